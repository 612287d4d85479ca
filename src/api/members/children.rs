//! `event.children` of `mobSplit` and `babyEntitySpawn`, whose classes the game does not have.
//!
//! The objects hold only handles, which [`Children`] checks at every use. It does not matter how
//! long a script, or a collector that runs late, keeps one.

use std::rc::Rc;

use super::prelude::*;
use super::world::properties::{Holder, register_holder};
use crate::actions::children::{ChildId, Children, Editor, Refusal, Turn};
use crate::api::Access;
use crate::api::binding::live_event::EventData;
use crate::api::events::EVENTS_WITH_CHILDREN;
use crate::host::{DimensionId, Mob, Name, Property, Vec3};
use crate::table::{Member, MemberKind, Param};

const LIST: &str = "PendingChildren";
const CHILD: &str = "PendingChild";

type List = Native<Turn>;
type Child = Native<ChildId>;

const fn param(ty: &'static str) -> Param {
    Param { ty, bounds: None }
}

const NUMBER: Param = param("number");
const STRING: Param = param("string");
const PENDING: Param = param(CHILD);

/// A member's name and kind, how many arguments it requires, and its parameters.
type Row = (&'static str, MemberKind, u8, &'static [Param]);

const LIST_MEMBERS: &[Row] = &[
    ("length", MemberKind::Getter, 0, &[]),
    ("getAll", MemberKind::Method, 0, &[]),
    ("construct", MemberKind::Method, 1, &[STRING]),
    ("append", MemberKind::Method, 1, &[PENDING]),
    ("replace", MemberKind::Method, 2, &[PENDING, PENDING]),
    ("remove", MemberKind::Method, 1, &[PENDING]),
];

const CHILD_MEMBERS: &[Row] = &[
    ("isValid", MemberKind::Getter, 0, &[]),
    ("typeId", MemberKind::Getter, 0, &[]),
    ("location", MemberKind::Getter, 0, &[]),
    ("yaw", MemberKind::Getter, 0, &[]),
    ("yaw", MemberKind::Setter, 1, &[NUMBER]),
    ("size", MemberKind::Getter, 0, &[]),
    ("size", MemberKind::Setter, 1, &[NUMBER]),
    ("age", MemberKind::Getter, 0, &[]),
    ("age", MemberKind::Setter, 1, &[NUMBER]),
    ("color", MemberKind::Getter, 0, &[]),
    ("color", MemberKind::Setter, 1, &[NUMBER]),
    ("nameTag", MemberKind::Getter, 0, &[]),
    ("nameTag", MemberKind::Setter, 1, &[STRING]),
    ("teleport", MemberKind::Method, 1, &[param("Vector3"), param("Dimension | undefined")]),
    ("addTag", MemberKind::Method, 1, &[STRING]),
    ("getTags", MemberKind::Method, 0, &[]),
    ("getDynamicProperty", MemberKind::Method, 1, &[STRING]),
    ("getDynamicPropertyIds", MemberKind::Method, 0, &[]),
    ("getDynamicPropertyTotalByteCount", MemberKind::Method, 0, &[]),
    ("setDynamicProperty", MemberKind::Method, 1, &[STRING, param("unknown")]),
    ("setDynamicProperties", MemberKind::Method, 1, &[param("object")]),
    ("clearDynamicProperties", MemberKind::Method, 0, &[]),
];

pub(super) fn register(members: &mut Members) {
    for event in EVENTS_WITH_CHILDREN {
        members.class(event).add("children", |call: &mut Call, event: Native<EventData>| {
            let turn = lent(call).map(|list| list.turn).filter(|_| !event.has_ended());
            instance(call, LIST, LIST_MEMBERS, turn.ok_or(Refusal::Expired)?)
        });
    }
    members
        .class(LIST)
        .add("length", |call: &mut Call, list: List| list.with(call, |all| Ok(all.len())))
        .add("getAll", |call: &mut Call, list: List| list.with(call, |all| Ok(all.ids())))
        .add("construct", |call: &mut Call, list: List, kind: Text| {
            list.with(call, |all| Ok(all.construct(&kind)?.id().clone()))
        })
        .add("append", |call: &mut Call, list: List, child: Child| {
            list.with(call, |all| all.append(all.claim(&child)?))
        })
        .add("replace", |call: &mut Call, list: List, old: Child, new: Child| {
            list.with(call, |all| all.replace(&old, all.claim(&new)?))
        })
        .add("remove", |call: &mut Call, list: List, child: Child| {
            list.with(call, |all| all.remove(&child))
        });
    register_child(members.class(CHILD));
}

fn register_child(members: &mut Members) {
    let byte = |number: i32| Some(u8::try_from(number).unwrap_or(u8::MAX));
    members
        .add("isValid", |call: &mut Call, child: Child| Ok(child.mob(call).is_ok()))
        .add("typeId", |call: &mut Call, child: Child| Ok(child.mob(call)?.info.kind.id()))
        .add("location", |call: &mut Call, child: Child| Ok(child.mob(call)?.info.location))
        .add("yaw", |call: &mut Call, child: Child| Ok(child.mob(call)?.yaw))
        .add("size", |call: &mut Call, child: Child| Ok(child.mob(call)?.size))
        .add("age", |call: &mut Call, child: Child| Ok(child.mob(call)?.age))
        .add("color", |call: &mut Call, child: Child| Ok(child.mob(call)?.color))
        .add("nameTag", |call: &mut Call, child: Child| Ok(child.mob(call)?.name_tag))
        .setter("yaw", |call: &mut Call, child: Child, yaw: f32| {
            child.update(call, |mob| mob.yaw = yaw)
        })
        .setter("age", |call: &mut Call, child: Child, age: i32| {
            child.update(call, |mob| mob.age = age)
        })
        .setter("size", move |call: &mut Call, child: Child, size: i32| {
            child.update(call, |mob| mob.size = byte(size))
        })
        .setter("color", move |call: &mut Call, child: Child, color: i32| {
            child.update(call, |mob| mob.color = byte(color))
        })
        .setter("nameTag", |call: &mut Call, child: Child, name: Name| {
            child.update(call, |mob| mob.name_tag = name)
        })
        .add(
            "teleport",
            |call: &mut Call, child: Child, to: Vec3, dimension: Option<DimensionId>| {
                child.update(call, |Mob { info, .. }| {
                    (info.location, info.dimension) = (to, dimension.unwrap_or(info.dimension))
                })
            },
        )
        .add("addTag", |call: &mut Call, child: Child, tag: Text| {
            child.edit(call, |it| it.add_tag(&tag))
        })
        .add("getTags", |call: &mut Call, child: Child| {
            child.edit(call, |it| Ok(it.tags().to_vec()))
        });
    register_holder::<Child>(members);
}

fn instance(
    call: &Call,
    class: &'static str,
    rows: &[Row],
    data: impl std::any::Any,
) -> Result<Value> {
    let member = |&(name, kind, required, params): &Row| Member {
        kind,
        required,
        params,
        ..Member::added_getter(class, name)
    };
    let class = call.cx.added_class(class, || rows.iter().map(member).collect())?;
    Ok(call.cx.instance(class, Rc::new(data), &[])?)
}

into_script!(ChildId, |id, call| instance(call, CHILD, CHILD_MEMBERS, id));

impl From<Refusal> for Throw {
    fn from(refusal: Refusal) -> Self {
        Self::new("PendingChildError", format!("Refused: {refusal}."))
            .with("reason", format!("{refusal:?}"))
    }
}

/// The children of the action that the running guard is asked about, if that has any.
fn lent<'a>(call: &'a Call) -> Option<Children<'a>> {
    let Access::Shared { event: Some(live), .. } = &*call.access else { return None };
    live.children()
}

impl List {
    fn with<T>(
        &self,
        call: &Call,
        body: impl FnOnce(&mut Children<'_>) -> Result<T, Refusal>,
    ) -> Result<T> {
        let mut children = lent(call).ok_or(Refusal::Expired)?;
        children.turn.admits(self)?;
        Ok(body(&mut children)?)
    }
}

impl Child {
    fn mob(&self, call: &Call) -> Result<Mob> {
        Ok(lent(call).ok_or(Refusal::Expired)?.get(self)?)
    }

    fn edit<T>(
        &self,
        call: &Call,
        body: impl FnOnce(&mut Editor<'_>) -> Result<T, Refusal>,
    ) -> Result<T> {
        Ok(body(&mut lent(call).ok_or(Refusal::Expired)?.edit(self)?)?)
    }

    fn update(&self, call: &Call, change: impl FnOnce(&mut Mob)) -> Result<()> {
        self.edit(call, |child| child.update(change))
    }
}

impl Holder for Child {
    fn get(&self, call: &Call, key: &str) -> Result<Option<Property>> {
        self.edit(call, |child| Ok(child.property(call.cx.script.storage_key(), key).cloned()))
    }

    fn set(&self, call: &mut Call, key: &str, value: Option<Property>) -> Result<()> {
        self.edit(call, |child| child.set_property(call.cx.script.storage_key(), key, value))
    }

    fn keys(&self, call: &Call) -> Result<Vec<Name>> {
        self.edit(call, |child| Ok(child.property_keys(call.cx.script.storage_key())))
    }
}
