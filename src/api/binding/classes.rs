//! Builds the table's classes in a realm, each when it is first needed.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::context::RealmContext;
use super::dispatch::{Binding, Bound, FreeFunction};
use super::named_objects::NamedObjects;
use super::recycler::Recycler;
use super::throw::{Result, Throw};
use crate::api::runtime::globals;
use crate::engine::{Accessor, Completion, Instance, Key, NativeId, Property, Value};
use crate::host::{BlockAt, EntityId, World};
use crate::table::{ClassId, Constant, Member, MemberKind};

/// A pack's classes, native functions and long-lived objects. Every value in here is kept.
#[derive(Default)]
pub(crate) struct Classes {
    built: RefCell<Vec<Option<Built>>>,
    /// The classes that are not in the table, whose ids follow the table's.
    added: RefCell<Vec<&'static str>>,
    pub bindings: elsa::FrozenVec<Box<Binding>>,
    stable: RefCell<FxHashMap<(ClassId, u64), Value>>,
    pub entities: RefCell<FxHashMap<EntityId, Value>>,
    /// The objects that belong to an entity, which are let go with its handle.
    parts: RefCell<FxHashMap<(EntityId, ClassId), Value>>,
    pub(super) named: RefCell<FxHashMap<ClassId, NamedObjects>>,
    /// The Rust sides of `Block`s, which scripts make by the hundred.
    pub(super) blocks: RefCell<Recycler<BlockAt>>,
    /// How many entity handles the last sweep left.
    swept: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Built {
    pub constructor: Value,
    pub prototype: Value,
}

impl RealmContext<'_> {
    pub(crate) fn function(
        self,
        name: &str,
        length: u8,
        binding: impl Into<Binding>,
    ) -> Completion {
        let binding = binding.into();
        let is_constructor = match &binding {
            Binding::Member(bound) => bound.member.kind == MemberKind::Constructor,
            Binding::FreeFunction(
                FreeFunction::NoConstructor(_) | FreeFunction::BareConstructor(_),
            ) => true,
            _ => false,
        };
        self.realm.function(name, length, self.native(binding), is_constructor)
    }

    fn native(self, binding: Binding) -> NativeId {
        let bindings = &self.script.classes.bindings;
        bindings.push(Box::new(binding));
        (bindings.len() - 1) as NativeId
    }

    pub(crate) fn constant(self, constant: Constant) -> Completion {
        match constant {
            Constant::Number(number) => Ok(Value::number(number)),
            Constant::Bool(flag) => Ok(Value::bool(flag)),
            Constant::Text(text) => self.realm.string(text),
        }
    }

    #[inline]
    pub(crate) fn class(self, id: ClassId) -> Completion<Built> {
        let built = self.script.classes.built.borrow().get(usize::from(id.0)).copied().flatten();
        built.map_or_else(|| self.build_from_table(id), Ok)
    }

    pub fn class_id(self, name: &str) -> Result<ClassId> {
        self.script
            .surface
            .class_id(name)
            .ok_or_else(|| Throw::unmodelled(format!("this version of the API has no {name}")))
    }

    /// A class that the table lacks; `members` is asked for the first time only.
    pub(crate) fn added_class(
        self,
        name: &'static str,
        members: impl FnOnce() -> Vec<Member>,
    ) -> Completion<ClassId> {
        let added = &self.script.classes.added;
        let known = added.borrow().iter().position(|known| *known == name);
        let id = ClassId(
            (self.script.surface.classes().len() + known.unwrap_or(added.borrow().len())) as u16,
        );
        if known.is_none() {
            self.build(id, name, None, &members())?;
            added.borrow_mut().push(name);
        }
        Ok(id)
    }

    #[cold]
    fn build_from_table(self, id: ClassId) -> Completion<Built> {
        let class = self.script.surface.class(id);
        if !class.is_error {
            return self.build(
                id,
                class.name,
                class.parent.map(|parent| self.class(parent)).transpose()?,
                class.members,
            );
        }
        // An error's fields are its own properties, so the class has no accessors to hide them.
        let constructor = self.intrinsics().error;
        let parent =
            Built { constructor, prototype: self.realm.get(constructor, Key::Fixed("prototype"))? };
        let built = self.build(id, class.name, Some(parent), &[])?;
        self.realm.define(
            built.prototype,
            Key::Fixed("name"),
            Property::Hidden(self.realm.string(class.name)?),
        )?;
        Ok(built)
    }

    fn build(
        self,
        id: ClassId,
        name: &'static str,
        parent: Option<Built>,
        members: &[Member],
    ) -> Completion<Built> {
        let realm = self.realm;
        // The typings name the classes of before-events so; the others that the table lacks are events too.
        let is_event = name.ends_with("BeforeEvent")
            || usize::from(id.0) >= self.script.surface.classes().len();
        let is_direct = |member: &Member| is_event && self.api().model(member).is_none();
        let bind = |member: &Member, name| {
            let binding = match member.kind {
                MemberKind::Getter if is_direct(member) => {
                    Binding::EventGetter(self.api().event_property(member))
                }
                MemberKind::Setter if is_direct(member) => {
                    Binding::EventSetter(self.api().event_property(member))
                }
                _ => Binding::Member(Bound::new(self, id, member)),
            };
            self.function(name, member.required, binding)
        };

        let find = |kind, name: &str| {
            members.iter().find(|member| member.kind == kind && member.name == name)
        };
        let constructor = match find(MemberKind::Constructor, "constructor") {
            Some(member) => bind(member, name)?,
            None => self.function(name, 0, FreeFunction::NoConstructor(name))?,
        };
        let prototype = realm.record(&[])?;
        if let Some(parent) = parent {
            realm.set_prototype(prototype, parent.prototype)?;
            realm.set_prototype(constructor, parent.constructor)?;
        }
        realm.define(constructor, Key::Fixed("prototype"), Property::Hidden(prototype))?;
        realm.define(prototype, Key::Fixed("constructor"), Property::Hidden(constructor))?;
        for member in members {
            let property = match member.kind {
                MemberKind::Constructor | MemberKind::Setter => continue,
                MemberKind::Constant(constant) => Property::ReadOnly(self.constant(constant)?),
                MemberKind::Method => Property::Plain(bind(member, member.name)?),
                MemberKind::Getter => Property::Accessor {
                    get: bind(member, "")?,
                    set: match find(MemberKind::Setter, member.name) {
                        Some(setter) => bind(setter, "")?,
                        None => self.function("", 1, FreeFunction::ReadOnly(member.name))?,
                    },
                },
            };
            let holder = if member.is_static { constructor } else { prototype };
            match (member.name, property) {
                ("[Symbol.iterator]", Property::Plain(method)) => {
                    globals::define_iterator(self, holder, method)?
                }
                _ => realm.define(holder, Key::Text(member.name), property)?,
            }
        }
        if is_event {
            self.cache_accessors(id, members)?;
        }
        let built =
            Built { constructor: realm.keep(constructor), prototype: realm.keep(prototype) };
        let mut classes = self.script.classes.built.borrow_mut();
        let length = classes.len().max(usize::from(id.0) + 1);
        classes.resize(length, None);
        classes[usize::from(id.0)] = Some(built);
        Ok(built)
    }

    /// Lets the engine reach an event's properties, its own and inherited ones, by its shortest path.
    fn cache_accessors(self, id: ClassId, own: &[Member]) -> Completion<()> {
        let inherited = self
            .script
            .surface
            .lineage(id)
            .skip(1)
            .flat_map(|id| self.script.surface.class(id).members);
        let members: Vec<_> = own
            .iter()
            .chain(inherited)
            .filter(|member| self.api().model(member).is_none())
            .collect();
        let accessor = |getter: &&Member| {
            let setter = members
                .iter()
                .find(|member| member.kind == MemberKind::Setter && member.name == getter.name);
            let set = setter.map_or(FreeFunction::ReadOnly(getter.name).into(), |setter| {
                Binding::EventSetter(self.api().event_property(setter))
            });
            Accessor {
                name: getter.name,
                get: self.native(Binding::EventGetter(self.api().event_property(getter))),
                set: self.native(set),
            }
        };
        let accessors: Vec<_> = members
            .iter()
            .filter(|member| member.kind == MemberKind::Getter)
            .map(accessor)
            .collect();
        if accessors.is_empty() { Ok(()) } else { self.realm.cache_accessors(id.0, &accessors) }
    }

    /// Whether `class` is `ancestor` or extends it.
    #[inline]
    pub(crate) fn is_a(self, class: u16, ancestor: ClassId) -> bool {
        class == ancestor.0 || self.script.surface.lineage(ClassId(class)).any(|id| id == ancestor)
    }

    /// A new native object. `own_fields` are its own read-only properties, as the game has for a few.
    #[inline(always)]
    pub fn instance(
        self,
        class: ClassId,
        data: Rc<dyn Any>,
        own_fields: &[(&'static str, Value)],
    ) -> Completion {
        self.realm.instance(
            self.class(class)?.prototype,
            Instance { class: class.0, data },
            own_fields,
        )
    }

    /// The object of `class` that `key` stands for: the same one every time, made by `make` at first.
    pub fn stable(
        self,
        class: ClassId,
        key: u64,
        make: impl FnOnce() -> Result<Value>,
    ) -> Result<Value> {
        let stable = &self.script.classes.stable;
        let known = stable.borrow().get(&(class, key)).copied();
        known.map_or_else(
            || {
                make().map(|made| {
                    *stable.borrow_mut().entry((class, key)).or_insert(self.realm.keep(made))
                })
            },
            Ok,
        )
    }

    /// The one object of `class` that belongs to an entity, such as a player's `camera`.
    pub fn part_of(
        self,
        entity: EntityId,
        class: ClassId,
        data: impl FnOnce() -> Rc<dyn Any>,
    ) -> Result<Value> {
        let parts = &self.script.classes.parts;
        if let Some(&known) = parts.borrow().get(&(entity, class)) {
            return Ok(known);
        }
        let made = self.realm.keep(self.instance(class, data(), &[])?);
        parts.borrow_mut().insert((entity, class), made);
        Ok(made)
    }

    /// The one instance of a class such as `World`.
    pub fn singleton(self, class: ClassId) -> Result<Value> {
        self.stable(class, 0, || Ok(self.instance(class, Rc::new(()), &[])?))
    }

    /// Lets go of the handles of entities that have left the world.
    pub fn sweep_entities(self, world: &dyn World) {
        let Classes { entities, parts, swept, .. } = &self.script.classes;
        parts
            .borrow_mut()
            .extract_if(|(id, _), _| world.entity(*id).is_none())
            .for_each(|(_, handle)| self.realm.release(handle));
        let mut entities = entities.borrow_mut();
        entities
            .extract_if(|id, _| world.entity(*id).is_none())
            .for_each(|(_, handle)| self.realm.release(handle));
        swept.set(entities.len());
    }
}

impl crate::api::PackRuntime {
    /// Sweeping only once the handles have doubled keeps its cost constant for each handle.
    pub fn needs_sweep(&self) -> bool {
        self.classes.entities.borrow().len() > 2 * self.classes.swept.get() + 256
    }
}
