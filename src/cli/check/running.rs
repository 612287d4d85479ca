//! Finds faults by firing what the packs listen to, with the probes of js/check.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::probes::{PROBES_NAME, Probes, findings};
use super::reading::{Finding, sources};
use super::words::Words;
use crate::api::events::Timing;
use crate::cli::hard_stop::supervise;
use crate::cli::results::Case;
use crate::cli::test::case::{Conditions, Declared, Evaluation};
use crate::cli::test::library::LIBRARY;
use crate::commands::{CustomCommand, Parameter, ParameterType};
use crate::engine::CodeCache;
use crate::{Engine, Error, ErrorKind, Pack};

const PROBES: &str = include_str!("../../../js/check/probes.js");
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
        // They are `joining`, the events, the commands, and `making way`.
        let commands = tests.len() - 1 - self.commands..tests.len() - 1;
        let probes = Probes { conditions: conditions.clone(), packs: all, tests };
        probes.run(1..commands.start, 1, &mut self.findings)?;
        let modules = packs.iter().flat_map(sources::reachable);
        let bytes: usize = modules.map(|module| module.text.source.len()).sum();
        probes.run(commands, (bytes / BYTES_FOR_A_COMMAND).max(1), &mut self.findings)
    }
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
