//! The faults that reading can find, and their wording.

use std::sync::Arc;

use super::Finding;
use super::reader::{Analyzer, Phase};
use super::value::Value;
use crate::limits::MAX_READING_STEPS;
use crate::pack::{Module, Resolved};
use crate::table::{Member, MemberKind};
use crate::{Error, ErrorKind, Pack};

impl<'a> Analyzer<'a> {
    pub(super) fn check_privilege(&mut self, member: &Member, offset: u32) {
        let (event, when, hint) = match self.at.phase {
            _ if self.at.has_fallback => return,
            Phase::Early(event) if !member.allowed_early => (
                event,
                "early",
                "wait for the world: world.afterEvents.worldLoad.subscribe(() => { … })",
            ),
            Phase::Restricted(event) if !member.allowed_restricted => {
                let hint = match event {
                    "playerLeave" => {
                        "the player is gone by the time system.run calls back, so note what is owed in a dynamic property and act on it in playerSpawn"
                    }
                    "shutdown" => {
                        "nothing runs after shutdown, so do it sooner, or save what you need in a dynamic property"
                    }
                    _ => "defer it: system.run(() => { … })",
                };
                (Some(event), "restricted", hint)
            }
            _ => return,
        };
        let during =
            event.map_or("while the scripts load".to_owned(), |event| format!("during {event}"));
        let message = format!("{} cannot be used in {when} execution, {during}", describe(member));
        self.report(Error::new(ErrorKind::Privilege, message).with_hint(hint), event, offset);
    }

    pub(super) fn check_in_time(&mut self, receiver: Value, member: &Member, offset: u32) {
        if let (Value::Event(class), Phase::Later) = (receiver, self.at.phase) {
            let event = self.event_name(class);
            let message = format!(
                "{} has no effect here: {} has already ended",
                describe(member),
                event.unwrap_or("the event")
            );
            let hint = "do it in the listener itself, before any await and outside system.run";
            self.report(Error::new(ErrorKind::LateWrite, message).with_hint(hint), event, offset);
        }
    }

    /// Reports a use that fails if `value` is undefined, as a beta name is to a stable pack.
    pub(super) fn require(&mut self, value: Value, offset: u32) {
        if let Some(error) = self.absence(value) {
            self.report(error, None, offset);
        }
    }

    /// Reports `signal?.subscribe`, for a signal that is not there.
    pub(super) fn subscribe_if_there(&mut self, signal: Value, offset: u32) {
        let known = self.findings.len();
        if let Some(error) = self.absence(signal) {
            self.report(error.prefixed("this listener never runs"), None, offset);
        }
        self.findings[known..].iter_mut().for_each(|finding| finding.is_harmless = true);
    }

    fn absence(&self, value: Value) -> Option<Error> {
        match value {
            _ if self.at.is_in_try => None,
            Value::Absent(absence) => Some(absence.error()),
            Value::NoSuchMember(class, name) => {
                let class = self.api.class(class);
                let error = Error::new(
                    ErrorKind::Compatibility,
                    format!("{}.{name} does not exist", class.name),
                );
                let names: Vec<_> = class.members.iter().map(|member| member.name).collect();
                Some(match similar::get_close_matches(name, &names, 1, 0.6)[..] {
                    [near] => error.with_hint(format!("the nearest name is `{near}`")),
                    _ => error,
                })
            }
            _ => None,
        }
    }

    fn report(&mut self, error: Error, event: Option<&str>, offset: u32) {
        if self.reported.insert(self.place(offset)) {
            let callers = self
                .callers
                .iter()
                .rev()
                .map(|at| self.sources[at.module].text.location(at.offset));
            let error = self.source().text.place(error, offset).called_from(callers.collect());
            self.findings.push(Finding { error, event: event.map(Arc::from), is_harmless: false });
        }
    }
}

fn describe(Member { class, name, kind, .. }: &Member) -> String {
    match kind {
        MemberKind::Constructor => format!("new {class}()"),
        MemberKind::Method => format!("{class}.{name}()"),
        MemberKind::Setter => format!("setting {class}.{name}"),
        MemberKind::Getter | MemberKind::Constant(_) => format!("{class}.{name}"),
    }
}

/// Our gap rather than the author's fault, like an unmodelled member.
pub(super) fn unfinished() -> Finding {
    let message = format!(
        "the scripts were not read to the end: reading stops after {MAX_READING_STEPS} steps"
    );
    Finding { error: Error::new(ErrorKind::Unmodelled, message), event: None, is_harmless: false }
}

/// The static imports that would keep the pack from loading in the game.
pub(super) fn import_findings(pack: &Pack, modules: &[Arc<Module>]) -> Vec<Finding> {
    let mut errors = Vec::new();
    for module in modules {
        for request in module.requests().iter().filter(|request| request.is_static) {
            match &*request.specifier {
                name @ ("beforehand" | "beforehand/test") if pack.uuid().is_some() => {
                    let message = format!(
                        "the game has no module \"{name}\", so this pack would not load there"
                    );
                    let hint = "subscribe to world.beforeEvents instead, and import beforehand/test from test files only";
                    errors.push(module.text.place(
                        Error::new(ErrorKind::Import, message).with_hint(hint),
                        request.offset,
                    ));
                }
                specifier => {
                    for (name, &offset) in request.names.iter().zip(&request.name_offsets) {
                        let absence = pack.surface().absent_export(specifier, name);
                        errors.extend(absence.map(|it| module.text.place(it.error(), offset)));
                    }
                }
            }
        }
    }
    errors.into_iter().map(|error| Finding { error, event: None, is_harmless: false }).collect()
}

/// The scripts that only `import()` asks for and that would not load. The pack may be ready for that.
pub(super) fn unloadable(pack: &Pack, modules: &[Arc<Module>]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for module in modules {
        for request in module.requests().iter().filter(|request| !request.is_static) {
            let error = match pack.resolve(&module.text.name, &request.specifier) {
                Ok(Resolved::File(name)) => pack.module(&name).err(),
                other => other.err(),
            };
            findings.extend(error.map(|error| Finding { error, event: None, is_harmless: true }));
        }
    }
    findings
}
