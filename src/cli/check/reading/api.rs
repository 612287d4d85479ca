//! What the API's members return, when they may be used, and when they call back.

use super::reader::{Analyzer, Phase};
use super::value::{Arguments, ObjectId, Value};
use crate::actions::{self, Registry};
use crate::api::events::Timing;
use crate::api::events::hooks::{BLOCK_HOOKS, ITEM_HOOKS};
use crate::pipeline::Action;
use crate::table::{Absence, ClassId, ComponentKind, ExportKind, Member, MemberKind, Surface};

/// The names that `guard` takes.
#[derive(Default)]
struct GuardNames(Vec<&'static str>);

impl Registry for GuardNames {
    fn add<A: Action>(&mut self) {
        self.0.push(A::NAME);
    }
}

/// The class that declares a member, and its place there. A value typed `Entity` is often a
/// `Player`, so subclasses are searched too.
fn find(
    api: &Surface,
    class: ClassId,
    wanted: impl Fn(&Member) -> bool,
) -> Option<(ClassId, usize)> {
    let all = (0..api.classes().len()).map(|index| ClassId(index as u16));
    let subclasses = all.filter(|&other| api.lineage(other).skip(1).any(|parent| parent == class));
    api.lineage(class)
        .chain(subclasses)
        .find_map(|class| Some((class, api.class(class).members.iter().position(&wanted)?)))
}

impl<'a> Analyzer<'a> {
    fn member_at(&self, (class, index): (ClassId, usize)) -> &'static Member {
        &self.api.class(class).members[index]
    }

    pub(super) fn native_export(&self, module: &'a str, name: &'a str) -> Option<Value<'a>> {
        if (module, name) == ("beforehand", "guard") {
            return Some(Value::Builtin(name));
        }
        let Some(export) = self.api.export(module, name) else {
            return self.api.absent_export(module, name).map(Value::Absent);
        };
        Some(match export.kind {
            ExportKind::Class(class) => Value::ApiClass(class),
            ExportKind::Object(class) => Value::Api(class),
            ExportKind::Enum(_) => Value::ApiEnum(name),
            ExportKind::Constant(_) | ExportKind::Function(_) => Value::Unknown,
        })
    }

    pub(super) fn absent_member(&self, class: ClassId, name: &str) -> Option<Absence> {
        self.api.absent_member(self.api.class(class).name, name)
    }

    pub(super) fn get_from_api(
        &mut self,
        receiver: Value<'a>,
        name: &'a str,
        offset: u32,
    ) -> Value<'a> {
        let (class, is_static) = match receiver {
            Value::ApiClass(class) if name == "prototype" => {
                return Value::Object(self.patch(class));
            }
            Value::ApiClass(class) => (class, true),
            Value::Api(class) | Value::Event(class) => (class, false),
            Value::Interface(interface) => {
                return self
                    .api
                    .interface_field(interface, name)
                    .map_or(Value::Unknown, |ty| self.of_type(ty));
            }
            Value::ApiEnum(enumeration) => {
                let absence = self.api.absent_member(enumeration, name);
                return absence.map_or(Value::Unknown, Value::Absent);
            }
            _ => return Value::Unknown,
        };
        if let Some(patch) = self.patch_with(class, name) {
            return self.get_field(patch, receiver, name, offset);
        }
        let wanted =
            |m: &Member| m.name == name && m.is_static == is_static && m.kind != MemberKind::Setter;
        match find(self.api, class, wanted) {
            Some((class, index)) if self.member_at((class, index)).kind == MemberKind::Method => {
                Value::ApiMethod(class, index)
            }
            Some(found) => {
                self.check_privilege(self.member_at(found), offset);
                self.of_type(self.member_at(found).ty)
            }
            None => match self.absent_member(class, name) {
                Some(absence) => Value::Absent(absence),
                None if !is_static && self.is_made_up(class, name) => {
                    Value::NoSuchMember(class, name)
                }
                None => Value::Unknown,
            },
        }
    }

    pub(super) fn set_on_api(
        &mut self,
        receiver: Value<'a>,
        name: &'a str,
        value: Value<'a>,
        offset: u32,
    ) {
        let Some(class) = receiver.api_class() else { return };
        let patch = self.patch_with(class, name);
        if patch.is_some() || matches!(value, Value::Function(_)) {
            let patch = patch.unwrap_or_else(|| self.patch(class));
            self.set_field(patch, receiver, name, value, offset);
        } else if let Some(found) =
            find(self.api, class, |m| m.name == name && m.kind == MemberKind::Setter)
        {
            self.check_privilege(self.member_at(found), offset);
            self.check_in_time(receiver, self.member_at(found), offset);
        }
    }

    fn patch(&mut self, class: ClassId) -> ObjectId {
        *self.patches.entry(class).or_insert_with(|| self.heap.derive(None))
    }

    /// The additions to a class's prototype that define `name`, which then hide the API's own.
    fn patch_with(&self, class: ClassId, name: &str) -> Option<ObjectId> {
        let player = self
            .api
            .class_id("Player")
            .filter(|&player| self.api.class(player).parent == Some(class));
        let mut patches =
            self.api.lineage(class).chain(player).filter_map(|class| self.patches.get(&class));
        patches.find(|&&patch| self.heap.field(patch, name).is_some()).copied()
    }

    pub(super) fn construct_api(&mut self, class: ClassId, offset: u32) -> Value<'a> {
        if let Some(constructor) =
            self.api.class(class).members.iter().find(|m| m.kind == MemberKind::Constructor)
        {
            self.check_privilege(constructor, offset);
        }
        Value::Api(class)
    }

    pub(super) fn call_api(
        &mut self,
        class: ClassId,
        index: usize,
        this: Value<'a>,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        let member = self.member_at((class, index));
        self.check_privilege(member, offset);
        arguments.values.iter().for_each(|&argument| self.require(argument, offset));
        let (first, second) = (arguments.get(0), arguments.get(1));
        match (member.class, member.name) {
            ("System", "run" | "runTimeout" | "runInterval") => {
                self.schedule(first, &[], Phase::Later, offset)
            }
            (_, "subscribe") => self.subscribe(class, first, offset),
            (_, "registerCommand") => {
                let origin = self.of_type("CustomCommandOrigin");
                self.schedule(second, &[origin], Phase::Restricted("a custom command"), offset);
            }
            (_, "registerCustomComponent") => self.register_component(second, offset),
            (_, "setImpactedBlocks") => self.check_in_time(this, member, offset),
            (owner, "getComponent") => {
                let kind = match owner {
                    "Block" => ComponentKind::Block,
                    "Entity" => ComponentKind::Entity,
                    _ => ComponentKind::Item,
                };
                if let Value::Text(id) = first {
                    return self.api.component_class(kind, id).map_or(Value::Unknown, Value::Api);
                }
            }
            _ => {}
        }
        self.of_type(member.ty)
    }

    /// The name and signal class of each before-event.
    fn before_events(&self) -> impl Iterator<Item = (&'static str, ClassId)> + use<> {
        let api = self.api;
        let holders = ["WorldBeforeEvents", "SystemBeforeEvents"]
            .into_iter()
            .filter_map(|name| api.class_id(name));
        holders
            .flat_map(|holder| api.class(holder).members)
            .filter_map(|m| Some((m.name, api.class_id(m.ty)?)))
    }

    pub(super) fn event_name(&self, event: ClassId) -> Option<&'static str> {
        let mut hooks = BLOCK_HOOKS.iter().chain(ITEM_HOOKS);
        let hook = hooks.find(|hook| hook.class == self.api.class(event).name);
        let signal =
            self.before_events().find(|&(_, signal)| self.api.event_class(signal) == Some(event));
        signal.map(|(name, _)| name).or(hook.map(|hook| hook.name))
    }

    fn subscribe(&mut self, signal: ClassId, callback: Value<'a>, offset: u32) {
        let Some(event) = self.api.event_class(signal) else { return };
        let (event, phase) = match self.before_events().find(|&(_, class)| class == signal) {
            Some((name @ "startup", _)) => (Value::Api(event), Phase::Early(Some(name))),
            Some((name, _)) => (Value::Event(event), Phase::Restricted(name)),
            None => (Value::Api(event), Phase::Later),
        };
        self.schedule(callback, &[event], phase, offset);
    }

    pub(super) fn register_guard(&mut self, arguments: &Arguments<'a>, offset: u32) -> Value<'a> {
        let mut names = GuardNames::default();
        actions::register(&mut names);
        let name = names.0.into_iter().find(|&name| Value::Text(name) == arguments.get(0));
        if let (Some(name), Some(&callback)) = (name, arguments.values.last()) {
            // An event that the game lacks has no class.
            let signal = self.before_events().find(|&(known, _)| known == name);
            let class = signal.and_then(|(_, signal)| self.api.event_class(signal));
            let event = class.map_or(Value::Unknown, Value::Event);
            self.schedule(callback, &[event], Phase::Restricted(name), offset);
        }
        Value::Unknown
    }

    fn register_component(&mut self, component: Value<'a>, offset: u32) {
        for hook in BLOCK_HOOKS.iter().chain(ITEM_HOOKS) {
            if let (Value::Function(callback), Some(class)) =
                (self.get(component, hook.name, offset), self.api.class_id(hook.class))
            {
                let (event, phase) = match hook.timing {
                    Timing::Before => (Value::Event(class), Phase::Restricted(hook.name)),
                    Timing::After => (Value::Api(class), Phase::Later),
                };
                let callback = self.bound(callback, component);
                self.schedule(callback, &[event], phase, offset);
            }
        }
    }

    /// A value of a type as the API table writes it.
    fn of_type(&mut self, ty: &'static str) -> Value<'a> {
        let ty = ty.strip_suffix(" | undefined").unwrap_or(ty);
        if let Some(item) = ty.strip_suffix("[]") {
            let item = self.of_type(item.trim_matches(['(', ')']));
            return self.heap.list(vec![item], false);
        }
        match self.api.class_id(ty) {
            Some(class) => Value::Api(class),
            None if ty.starts_with(char::is_uppercase) && !ty.contains(['<', '|']) => {
                Value::Interface(ty)
            }
            None => Value::Unknown,
        }
    }
}
