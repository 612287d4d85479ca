//! Reads the arguments of `sim`. The game's members round numbers and ignore what they do not
//! know; a test that relied on that would check something other than it says.

use std::marker::PhantomData;

use crate::api::RealmContext;
use crate::api::binding::args::FromScript;
use crate::api::binding::library::argument;
use crate::api::binding::throw::{Result, Throw};
use crate::engine::{Invocation, Key, Value, View};
use crate::host::EntityId;

/// What a method of `sim` can declare that it takes.
pub(super) trait Argument {
    type Read;

    fn read(
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
        index: usize,
        method: &str,
    ) -> Result<Self::Read>;
}

impl<T: FromScript> Argument for T {
    type Read = T;

    fn read(cx: RealmContext<'_>, call: &Invocation<'_>, index: usize, method: &str) -> Result<T> {
        let read = argument(cx, call, index, method)?;
        let Some(&value) = call.args.get(index).filter(|it| !it.is_nullish()) else {
            return Ok(read);
        };
        require_whole(value, T::RANGE, method)?;
        for key in if T::FIELDS.is_empty() { Vec::new() } else { cx.keys(value)? } {
            let Some((_, range)) = T::FIELDS.iter().find(|(name, _)| *name == key) else {
                let known: Vec<_> = T::FIELDS.iter().map(|(name, _)| *name).collect();
                let message = format!("{method} has no option {key}; it has {}", known.join(", "));
                return Err(Throw::type_error(message));
            };
            require_whole(cx.realm.get(value, Key::Text(&key))?, *range, method)?;
        }
        Ok(read)
    }
}

/// An entity that is in the world.
pub(super) struct Present;

impl Argument for Present {
    type Read = EntityId;

    fn read(
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
        index: usize,
        method: &str,
    ) -> Result<EntityId> {
        let id = argument(cx, call, index, method)?;
        let is_there = cx.with_world(|call| Ok(call.world().entity(id).is_some()))?;
        require(is_there, || format!("argument [{index}] of {method} is no longer in the world"))?;
        Ok(id)
    }
}

/// A player who is in the world.
pub(super) struct Player;

impl Argument for Player {
    type Read = EntityId;

    fn read(
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
        index: usize,
        method: &str,
    ) -> Result<EntityId> {
        let id = Present::read(cx, call, index, method)?;
        let is_player = cx.with_world(|call| Ok(id.is_player(call.world())))?;
        require(is_player, || format!("argument [{index}] of {method} must be a player"))?;
        Ok(id)
    }
}

/// One who is about to do something in the world, and so first closes the chat or a container.
pub(super) struct Acting<Who>(PhantomData<Who>);

impl<Who: Argument<Read = EntityId>> Argument for Acting<Who> {
    type Read = EntityId;

    fn read(
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
        index: usize,
        method: &str,
    ) -> Result<EntityId> {
        let id = Who::read(cx, call, index, method)?;
        cx.with_world(|call| Ok(call.ops()?.close_screen(id))).map(|_| id)
    }
}

/// A player, who may have left, or no argument at all. `undefined` is more likely a mistake.
pub(super) struct Viewer;

impl Argument for Viewer {
    type Read = Option<EntityId>;

    fn read(
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
        index: usize,
        method: &str,
    ) -> Result<Option<EntityId>> {
        (index < call.args.len()).then(|| argument(cx, call, index, method)).transpose()
    }
}

pub(super) fn require(condition: bool, otherwise: impl FnOnce() -> String) -> Result<()> {
    if condition { Ok(()) } else { Err(Throw::error(otherwise())) }
}

pub(super) fn require_no_more(call: &Invocation<'_>, most: usize, method: &str) -> Result<()> {
    let given = call.args.len();
    require(given <= most, || format!("{method} was given {given} arguments, and takes {most}"))
}

fn require_whole(value: Value, range: Option<(f64, f64)>, method: &str) -> Result<()> {
    match (value.view(), range) {
        (View::Number(number), Some((min, max)))
            if number.fract() != 0.0 || !(min..=max).contains(&number) =>
        {
            let message = format!("{method} needs a whole number from {min}, not {number}");
            Err(Throw::new("RangeError", message))
        }
        _ => Ok(()),
    }
}
