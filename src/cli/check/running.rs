//! Finds faults by firing what the packs listen to, with the probes of js/check.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::reading::Finding;
use super::words::Words;
use crate::api::events::Timing;
use crate::cli::hard_stop::supervise;
use crate::cli::parallel;
use crate::cli::results::Case;
use crate::cli::test::case::{Conditions, Evaluation};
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

#[derive(Default)]
pub(super) struct Run {
    pub findings: Vec<Finding>,
    /// What the bridge reported as warnings about the packs' JSON.
    pub notes: Vec<Error>,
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
    /// `first` has run the first probe to its end.
    fn of(first: Evaluation<'_>) -> Self {
        let subscribed = first.bridge.session.channels.subscribed().into_iter();
        let guarded = subscribed
            .filter(|(timing, channel)| *timing == Timing::Before && channel.shape.get().is_some());
        let events = guarded.map(|(_, channel)| channel.name).collect();
        let commands = first.bridge.custom_commands().iter().map(uses).collect();
        Self { events, commands, shutdown: first.shut_down() }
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
        let (joining, is_loaded, survey) = supervise(move || {
            let mut first = Evaluation::new(&own, None);
            let joining = first.run(&all, &tests[0]);
            let is_loaded = first.is_loaded;
            let has_hung = joining.errors.iter().any(|error| error.kind() == ErrorKind::Hang);
            Ok((joining, is_loaded, (is_loaded && !has_hung).then(|| Survey::of(first))))
        })?;
        self.add(joining);
        // No player leads to a pack's failing to load, or to a fault in its files.
        for Finding { error, event } in &mut self.findings {
            let is_in_json = error.location().is_some_and(|at| at.file.ends_with(".json"));
            event.take_if(|_| !is_loaded || is_in_json);
        }
        let Some(Survey { mut events, commands, shutdown }) = survey else { return Ok(()) };
        self.add(shutdown);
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
        let run = |index: usize| conditions.run(&all, &tests, &[index + 1]);
        parallel::in_order(tests.len() - 1, None, run, |cases| {
            cases.into_iter().for_each(|case| self.add(case))
        })
    }

    fn add(&mut self, case: Case) {
        // Those players have the packs' tags without whatever the packs set along with them.
        let tagged = case.name.strip_suffix(" > tagged");
        let (is_contrived, event) =
            (tagged.is_some(), Arc::<str>::from(tagged.unwrap_or(&case.name)));
        let is_ours = |error: &Error| {
            error.pack() == Some(PROBES_NAME)
                || error.location().is_some_and(|at| at.file.starts_with(PROBES_NAME))
        };
        let notes = case.warnings.iter().filter(|warning| warning.kind() == ErrorKind::Input);
        self.notes.extend(notes.cloned());
        for error in case.errors.into_iter().chain(case.warnings) {
            let error = match error.kind() {
                _ if is_ours(&error) => {
                    Error::new(ErrorKind::Unmodelled, format!("{event}: {}", error.message()))
                }
                ErrorKind::Uncaught if is_contrived => error
                    .of_kind(ErrorKind::Unmodelled)
                    .prefixed("a player who was only given the pack's tags met this"),
                _ => error,
            };
            self.findings.push(Finding { error, event: Some(event.clone()) });
        }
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
