//! Finds faults by firing what the packs listen to, with the probes of js/check.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use super::reading::{Finding, sources};
use super::words::Words;
use super::{Identity, identity};
use crate::api::events::Timing;
use crate::cli::hard_stop::supervise;
use crate::cli::parallel;
use crate::cli::results::Case;
use crate::cli::test::case::{Conditions, Declared, Evaluation};
use crate::cli::test::library::LIBRARY;
use crate::commands::{CustomCommand, Parameter, ParameterType};
use crate::engine::CodeCache;
use crate::{Engine, Error, ErrorKind, Pack};

const PROBES: &str = include_str!("../../../js/check/probes.js");
const PROBES_NAME: &str = "beforehand check";
/// A probe runs many callbacks, so it has much longer than one of them.
const PROBE_MILLISECONDS: u32 = 60_000;
/// How many values of one parameter are tried.
const MOST_VALUES: usize = 12;
/// One command may share a world for each this many bytes of script. With a load for each command,
/// the time would grow as the square of a pack's size.
const BYTES_FOR_A_COMMAND: usize = 512 << 10;

#[derive(Default)]
pub(super) struct Run {
    pub findings: Vec<Finding>,
    pub events: usize,
    pub commands: usize,
}

pub(super) fn run(packs: &[Pack], engine: Engine, seed: i64, hang: Duration) -> Run {
    let conditions = Conditions {
        engine,
        seed,
        timeout: PROBE_MILLISECONDS,
        hang: Some(hang),
        strict: false,
        library: &LIBRARY,
        cache: CodeCache::default(),
    };
    let mut run = Run::default();
    if let Err(error) = run.probe(packs, &conditions) {
        run.findings.push(Finding { error, event: None });
    }
    run
}

/// What the packs listen to once a player has joined, and how they then shut down.
struct Survey {
    events: Vec<&'static str>,
    commands: Vec<Json>,
    shutdown: Case,
}

impl Survey {
    /// Runs the first probe. There is no survey of packs that get stuck in it.
    fn take(
        conditions: &Conditions,
        packs: &[Pack],
        probe: &Declared,
    ) -> (Vec<Finding>, Option<Self>) {
        let mut first = Evaluation::new(conditions, None);
        let case = first.run(packs, probe);
        let has_hung = case.errors.iter().any(|error| error.kind() == ErrorKind::Hang);
        let mut joining = findings(case);
        // No player leads to a fault in a pack's files.
        for Finding { error, event } in &mut joining {
            let is_in_json = error.location().is_some_and(|at| at.file.ends_with(".json"));
            event.take_if(|_| !first.is_loaded || is_in_json);
        }
        if !first.is_loaded || has_hung {
            return (joining, None);
        }
        let subscribed = first.bridge.session.channels.subscribed().into_iter();
        let guarded = subscribed
            .filter(|(timing, channel)| *timing == Timing::Before && channel.shape.get().is_some());
        let events = guarded.map(|(_, channel)| channel.name).collect();
        let commands = first.bridge.custom_commands().iter().map(uses).collect();
        (joining, Some(Self { events, commands, shutdown: first.shut_down() }))
    }
}

impl Run {
    fn probe(&mut self, packs: &[Pack], conditions: &Conditions) -> Result<(), Error> {
        let prepare = |survey: &Json| {
            let probes = Pack::from_source(
                &format!("{PROBES_NAME}.js"),
                format!("{PROBES}probe({survey});"),
            );
            let (tests, _) = conditions.list(&probes)?;
            Ok::<_, Error>((Arc::<[_]>::from([packs, &[probes]].concat()), tests))
        };
        // Many packs subscribe only once a player is there, so the first probe comes before the survey.
        let (all, tests) = prepare(&json!({ "events": [], "commands": [] }))?;
        let own = conditions.clone();
        let (joining, survey) = supervise(move || Ok(Survey::take(&own, &all, &tests[0])))?;
        self.findings.extend(joining);
        let Some(Survey { mut events, commands, shutdown }) = survey else { return Ok(()) };
        self.findings.extend(findings(shutdown));
        let words = Words::of(packs);
        // The hooks of custom components are not subscriptions.
        if words.has_components {
            events.extend(["entityHurt", "playerPlaceBlock"]);
            events.sort_unstable();
            events.dedup();
        }
        (self.events, self.commands) = (events.len(), commands.len());
        let mut survey = json!(words);
        (survey["events"], survey["commands"]) = (events.into(), commands.into());
        let (all, tests) = prepare(&survey)?;
        let first_command = tests.len() - self.commands;
        let mut probes =
            Probes { conditions: conditions.clone(), packs: all, tests, known: Arc::default() };
        self.run_all(&probes, 1..first_command, 1)?;

        let leaves_it_running = |(_, kind): &Identity| {
            !matches!(
                kind,
                ErrorKind::Hang | ErrorKind::Memory | ErrorKind::Stack | ErrorKind::Limit
            )
        };
        probes.known =
            Arc::new(self.findings.iter().map(identity).filter(leaves_it_running).collect());
        let modules = packs.iter().flat_map(sources::reachable);
        let bytes: usize = modules.map(|module| module.text.source.len()).sum();
        self.run_all(
            &probes,
            first_command..probes.tests.len(),
            (bytes / BYTES_FOR_A_COMMAND).max(1),
        )
    }

    /// Runs probes on every core, with at most `sharing` in one world.
    fn run_all(&mut self, probes: &Probes, all: Range<usize>, sharing: usize) -> Result<(), Error> {
        let run = |group: usize| {
            let start = all.start + group * sharing;
            probes.run(start..all.end.min(start + sharing))
        };
        parallel::in_order(all.len().div_ceil(sharing), None, run, |found| {
            self.findings.extend(found)
        })
    }
}

#[derive(Clone)]
struct Probes {
    conditions: Conditions,
    packs: Arc<[Pack]>,
    tests: Arc<[Declared]>,
    /// The findings that do not end a shared world.
    known: Arc<FxHashSet<Identity>>,
}

impl Probes {
    /// Only the first probe of a world is believed: a later one that finds something is run again,
    /// as the first of the next. So no finding comes of what another probe left behind.
    fn run(&self, mut rest: Range<usize>) -> Vec<Finding> {
        let mut found = Vec::new();
        while rest.len() > 1 {
            let (own, range) = (self.clone(), rest.clone());
            // It is not known which probe got stuck, so each is then run alone.
            let Ok((first, count)) = supervise(move || Ok(own.share_a_world(range))) else { break };
            found.extend(first);
            rest.start += count;
        }
        let alone = self.conditions.run(&self.packs, &self.tests, &Vec::from_iter(rest));
        found.extend(alone.into_iter().flat_map(findings));
        found
    }

    /// Runs probes until one finds something new. Gives the first's findings, and how many are done.
    fn share_a_world(&self, range: Range<usize>) -> (Vec<Finding>, usize) {
        let mut world = Evaluation::new(&self.conditions, None);
        let mut results =
            self.tests[range].iter().map(|test| findings(world.run(&self.packs, test)));
        let is_old = |found: &Vec<_>| found.iter().all(|one| self.known.contains(&identity(one)));
        let first = results.next().unwrap_or_default();
        let others = if is_old(&first) { results.take_while(is_old).count() } else { 0 };
        (first, 1 + others)
    }
}

/// What went wrong in a probe, less what the probe itself may have caused.
fn findings(case: Case) -> Vec<Finding> {
    // Those players have the packs' tags without whatever the packs set along with them.
    let tagged = case.name.strip_suffix(" > tagged");
    let (is_contrived, event) = (tagged.is_some(), Arc::<str>::from(tagged.unwrap_or(&case.name)));
    let is_ours = |error: &Error| {
        error.pack() == Some(PROBES_NAME)
            || error.location().is_some_and(|at| at.file.starts_with(PROBES_NAME))
    };
    // Past an unmodelled member, a script is in a state that the game would not leave it in.
    let mut is_sound = !is_contrived
        && case.warnings.iter().all(|warning| warning.kind() != ErrorKind::Unmodelled);
    let mut found = Vec::new();
    for error in case.errors.into_iter().chain(case.warnings) {
        let error = match error.kind() {
            _ if is_ours(&error) && is_contrived => continue,
            _ if is_ours(&error) => {
                Error::new(ErrorKind::Unmodelled, format!("{event}: {}", error.message()))
            }
            ErrorKind::Uncaught if !is_sound => continue,
            _ => error,
        };
        is_sound &= error.kind() != ErrorKind::Unmodelled;
        found.push(Finding { error, event: Some(event.clone()) });
    }
    found
}

/// Command lines: without the optional parameters, and then with each value of each parameter.
fn uses(command: &CustomCommand) -> Json {
    let values: Vec<_> = command.parameters.iter().map(samples).collect();
    let line = |count: usize, varied: usize, value: &str| {
        let words = values
            .iter()
            .take(count)
            .enumerate()
            .map(|(at, own)| if at == varied { value } else { own[0] });
        [&*command.name].into_iter().chain(words).collect::<Vec<_>>().join(" ")
    };
    let mandatory = command.parameters.iter().filter(|parameter| !parameter.optional).count();
    let mut lines = vec![line(mandatory, usize::MAX, "")];
    for (index, own) in values.iter().enumerate() {
        for count in [mandatory.max(index + 1), values.len()] {
            lines.extend(own.iter().map(|value| line(count, index, value)));
        }
    }
    lines.sort();
    lines.dedup();
    json!({ "name": &*command.name, "lines": lines })
}

fn samples(parameter: &Parameter) -> Vec<&str> {
    match parameter.kind {
        ParameterType::Enum if !parameter.values.is_empty() => {
            parameter.values.iter().take(MOST_VALUES).map(|value| &**value).collect()
        }
        ParameterType::Enum | ParameterType::String => vec!["example", "Bystander"],
        ParameterType::BlockType => vec!["stone"],
        ParameterType::Boolean => vec!["true", "false"],
        ParameterType::EntitySelector | ParameterType::PlayerSelector => {
            vec!["Bystander", "@s", "@a"]
        }
        ParameterType::EntityType => vec!["cow"],
        ParameterType::Float => vec!["1.5"],
        ParameterType::Integer => vec!["1", "10"],
        ParameterType::ItemType => vec!["stick"],
        ParameterType::Location => vec!["2 64 0"],
    }
}
