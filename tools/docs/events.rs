//! Keeps the table of docs/reference/events.md, and `Slots` in the typings, equal to what the actions declare.

use std::any::type_name;

use super::keep_generated;
use crate::actions::{self, Registry};
use crate::api::events::hooks::{BLOCK_HOOKS, ITEM_HOOKS};
use crate::pipeline::{Action, SlotKind, SlotSpec};
use crate::table::{Class, Member, MemberKind, Versions, surface};

/// An action that scripts can guard.
struct Guardable {
    name: &'static str,
    intent: &'static str,
    is_cancellable: bool,
    rules: Vec<&'static str>,
    slots: Vec<&'static SlotSpec>,
}

impl Registry for Vec<Guardable> {
    fn add<A: Action>(&mut self) {
        self.push(Guardable {
            name: A::NAME,
            intent: type_name::<A>().rsplit("::").next().unwrap(),
            is_cancellable: A::CANCELLABLE,
            rules: A::RULES.iter().map(|rule| rule.name).collect(),
            slots: A::SLOTS.iter().filter(|slot| slot.scriptable).collect(),
        });
    }
}

/// By name, without those that are only there for the hook of a custom component.
fn all() -> Vec<Guardable> {
    let mut all = Vec::<Guardable>::new();
    actions::register(&mut all);
    let is_hooked = |name| BLOCK_HOOKS.iter().chain(ITEM_HOOKS).any(|hook| hook.event == name);
    all.retain(|action| action.signal(true).is_some() || !is_hooked(action.name));
    all.sort_by_key(|action| action.name);
    all
}

fn find(class: &Class, name: &str) -> Option<&'static Member> {
    class.members.iter().find(|member| member.name == name)
}

fn quoted(names: impl IntoIterator<Item = &'static str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

impl Guardable {
    /// The classes of its signal and its event, if the game has it on that version of the API.
    fn signal(&self, beta: bool) -> Option<[&'static Class; 2]> {
        let api = surface(if beta { Versions::beta() } else { Versions::stable() });
        let signal = find(api.class(api.class_id("WorldBeforeEvents")?), self.name)?;
        let signal = api.class_id(signal.ty)?;
        Some([signal, api.event_class(signal)?].map(|id| api.class(id)))
    }

    fn options(&self) -> Option<impl Iterator<Item = &'static str>> {
        let options = find(self.signal(true)?[0], "subscribe")?.params.get(1)?;
        let fields =
            surface(Versions::beta()).interface(options.ty.trim_end_matches(" | undefined"))?;
        Some(fields.iter().map(|&(name, _)| name))
    }

    /// Whether the game's event has no setter for a slot, neither of its own nor inherited.
    fn withholds(&self, slot: &SlotSpec) -> bool {
        let Some([_, event]) = self.signal(true) else { return false };
        let parent = |class: &&Class| Some(surface(Versions::beta()).class(class.parent?));
        let mut members = std::iter::successors(Some(event), parent).flat_map(|it| it.members);
        !members.any(|member| match member.kind {
            MemberKind::Setter => member.name == slot.name,
            _ => member.name.eq_ignore_ascii_case(&format!("set{}", slot.name)),
        })
    }

    fn row(&self) -> String {
        let note = match (self.signal(false), self.signal(true)) {
            (_, None) => " (`guard` only)",
            (None, _) => " (beta)",
            _ if !self.is_cancellable => " (no veto)",
            _ => "",
        };
        let slot = |slot: &&SlotSpec| {
            format!("`{}`{}", slot.name, if self.withholds(slot) { " (`guard` only)" } else { "" })
        };
        let cells = [
            format!("`{}`{note}", self.name),
            self.slots.iter().map(slot).collect::<Vec<_>>().join(", "),
            self.rules.join(", "),
            quoted(self.options().into_iter().flatten()),
            quoted([self.intent]),
        ];
        format!("| {} |\n", cells.join(" | "))
    }

    fn declaration(&self) -> Option<String> {
        let slot = |slot: &&SlotSpec| format!("{}: {}", slot.name, script_type(slot.kind));
        let slots = self.slots.iter().map(slot).collect::<Vec<_>>().join("; ");
        (!slots.is_empty()).then(|| format!("    {}: {{ {slots} }};\n", self.name))
    }
}

fn script_type(kind: SlotKind) -> String {
    match kind {
        SlotKind::Float | SlotKind::Int => "number",
        SlotKind::OneOf(name, _) => return format!("mc.{name}"),
        SlotKind::Text => "string",
        SlotKind::Blocks => "readonly mc.Block[]",
        SlotKind::Permutation => "mc.BlockPermutation",
        SlotKind::Item => "mc.ItemStack | undefined",
        SlotKind::Entities => "readonly mc.Entity[] | undefined",
        SlotKind::Any => "unknown",
    }
    .to_owned()
}

#[test]
fn the_table_of_events_is_up_to_date() {
    let rows: String = all().iter().map(Guardable::row).collect();
    keep_generated(
        "docs/reference/events.md",
        "|---|---|---|---|---|\n",
        Some("\nThe table is"),
        &rows,
    );
}

#[test]
fn the_typings_of_slots_are_up_to_date() {
    let lines: String = all().iter().filter_map(Guardable::declaration).collect();
    keep_generated("typings/beforehand.d.ts", "interface Slots {\n", Some("  }\n"), &lines);
}

#[test]
fn the_typings_declare_the_events_that_the_game_lacks() {
    let typings = include_str!("../../typings/beforehand.d.ts");
    let (_, events) = typings.split_once("interface Events").unwrap();
    for Guardable { name, .. } in all().iter().filter(|action| action.signal(true).is_none()) {
        let is_declared = events.contains(&format!("    {name}: {{"));
        assert!(is_declared, "add the fields of `{name}` to `Events` in typings/beforehand.d.ts");
    }
}
