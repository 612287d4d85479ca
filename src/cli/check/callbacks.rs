//! Which of the packs' listeners, hooks, commands and tasks ran in play.

use serde_json::{Value as Json, json};

use crate::pack::coverage::Role;
use crate::{Location, Pack};

const ROLES: [(Role, &str); 4] = [
    (Role::Listener, "listener"),
    (Role::Hook, "hook"),
    (Role::Command, "command"),
    (Role::Task, "task"),
];

struct Callback {
    role: Role,
    name: String,
    place: Option<Location>,
    has_run: bool,
}

pub(super) struct Callbacks(Vec<Callback>);

impl Callbacks {
    pub fn of(packs: &[Pack]) -> Self {
        let mut all = Vec::new();
        for pack in packs {
            for (it, has_run) in pack.coverage().map(|it| it.callbacks()).unwrap_or_default() {
                let place = pack.locate(&it.module, it.line, 1);
                all.push(Callback { role: it.role, name: it.name, place, has_run });
            }
        }
        Self(all)
    }

    /// For each role, its noun, how many ran and how many there are.
    fn counts(&self) -> [(&str, usize, usize); 4] {
        ROLES.map(|(role, noun)| {
            let own = || self.0.iter().filter(|it| it.role == role);
            (noun, own().filter(|it| it.has_run).count(), own().count())
        })
    }

    fn missed(&self) -> impl Iterator<Item = (&str, &Callback)> {
        let missed = self.0.iter().filter(|it| !it.has_run);
        missed.map(|it| (ROLES[it.role as usize].1, it))
    }

    pub fn missed_count(&self) -> usize {
        self.missed().count()
    }

    pub fn missed_lines(&self) -> impl Iterator<Item = String> {
        self.missed().map(|(noun, Callback { name, place, .. })| {
            let place = place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
            format!("never ran: {place}{noun} {name}").trim_end().to_owned()
        })
    }

    pub fn missed_json(&self) -> impl Iterator<Item = Json> {
        self.missed().map(|(noun, Callback { name, place, .. })| {
            let (file, line) = place.as_ref().map(|at| (&*at.file, at.line)).unzip();
            json!({ "kind": "neverRan", "role": noun, "name": name, "file": file, "line": line })
        })
    }

    /// Such as `3 of 4 listeners, 1 of 1 task`.
    pub fn summary(&self) -> String {
        let counts = self.counts().into_iter().filter(|&(_, _, all)| all > 0);
        let part = |(noun, ran, all)| format!("{ran} of {}", super::report::counted(all, noun));
        let parts: Vec<_> = counts.map(part).collect();
        if parts.is_empty() {
            "nothing, as the packs register no callback".to_owned()
        } else {
            parts.join(", ")
        }
    }

    pub fn summary_json(&self) -> Json {
        let part =
            |(noun, ran, all)| (format!("{noun}s"), json!({ "ran": ran, "registered": all }));
        Json::Object(self.counts().into_iter().map(part).collect())
    }
}
