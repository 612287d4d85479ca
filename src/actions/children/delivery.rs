//! From the vanilla list to the world: dispatch, validation and insertion.

use std::any::TypeId;

use smallvec::SmallVec;

use super::arena::{Arena, Child};
use super::checks::ChildConstraints;
use super::{Birth, Listener, Pending, Refusal, SpawnsChildren};
use crate::actions::trigger_event;
use crate::host::catalog::EntityType;
use crate::host::{EntityId, Event, Love, Mob, Name, Owner, World};
use crate::pipeline::{Ops, Source, Stages, Transaction, Veto};
use crate::{Error, ErrorKind};

/// The vanilla children of one action, after all their random numbers have been drawn.
pub(in crate::actions) struct ChildList<'a> {
    pub parents: &'a [EntityId],
    pub children: SmallVec<Mob, 4>,
}

/// What was read of a parent to build the children. If a listener changes it, the children are stale.
#[derive(PartialEq)]
struct ParentState {
    mob: Mob,
    love: Love,
    is_alive: bool,
}

impl ParentState {
    fn of(world: &dyn World, id: EntityId) -> Option<Self> {
        let (host, is_alive) = (world.mobs()?, world.health(id).is_some_and(|it| it.is_alive()));
        Some(Self { mob: host.mob(id)?, love: host.love(id), is_alive })
    }
}

/// Runs the listeners of `A` on the children, and adds those that are left to the world. Gives the
/// first one that was added.
pub(in crate::actions) fn deliver<A: SpawnsChildren>(
    intent: &A,
    list: ChildList<'_>,
    stages: &mut Stages<'_>,
) -> Result<Option<EntityId>, Box<Veto>> {
    let (listeners, is_breeding) = (stages.pipeline.listeners::<A>(), list.parents.len() > 1);
    let mut insertion = Insertion { action: A::NAME, is_breeding, first: None };
    if listeners.is_none()
        && !stages.pipeline.scripts.as_ref().is_some_and(|all| all.has_guards(TypeId::of::<A>()))
    {
        let children = list.children.into_iter();
        insertion.run(stages, children, |mob| mob.info.kind.clone(), |ops, mob| ops.bear(mob));
        return Ok(insertion.first);
    }
    let settled = dispatch(intent, list, listeners.as_deref().map_or(&[], Vec::as_slice), stages);
    // This comes after the savepoint has closed, because restoring it must not undo these effects.
    stages.release_script_effects();
    insertion.run(stages, settled?.into_list(), |child| child.mob.mob().info.kind, admit);
    Ok(insertion.first)
}

/// Gives the list, frozen and valid. On any other way out the arena and the savepoint are dropped.
fn dispatch<A: SpawnsChildren>(
    intent: &A,
    ChildList { parents, children }: ChildList<'_>,
    listeners: &[Listener],
    stages: &mut Stages<'_>,
) -> Result<Arena, Box<Veto>> {
    let parent_states = |world: &dyn World| -> SmallVec<_, 2> {
        parents.iter().map(|&parent| ParentState::of(world, parent)).collect()
    };
    let before = parent_states(stages.world);
    let (Some(host), Some(first)) = (stages.world.mobs(), &before[0]) else { return Err(stale()) };
    let constraints =
        ChildConstraints { parent: first.mob.info.clone(), is_breeding: parents.len() > 1 };
    let mut arena = Arena::new(host.epoch(), children.len());
    for built in children.into_iter().filter_map(|mob| host.construct(mob)) {
        arena.insert(built).and_then(|place| arena.attach(place)).map_err(invalid)?;
    }
    let pending = Pending { intent: Box::new(*intent), constraints, arena: arena.into() };

    let savepoint = Transaction::lazy(stages.reborrow());
    let mut birth = Birth { savepoint, pending: &pending, parents, listener: 0, cancelled: None };
    for listener in listeners {
        listener.call(&mut birth).map_or(Ok(()), Err)?;
        birth.listener += 1;
    }
    birth.savepoint.run_script_guards::<A>(&pending).map_or(Ok(()), Err)?;

    let (world, arena) = (birth.world(), pending.arena.take());
    if parent_states(world) != before || world.mobs().map(|host| host.epoch()) != Some(arena.epoch)
    {
        return Err(stale());
    }
    if arena.list.is_empty() {
        return Err(veto("no child is left"));
    }
    let check = |&place| pending.constraints.check(&arena.get(place)?.mob.mob(), world);
    arena.list.iter().try_for_each(check).map_err(invalid)?;
    birth.savepoint.commit();
    Ok(arena)
}

fn veto(reason: impl Into<Name>) -> Box<Veto> {
    Veto::new(Source::native(Name::fixed("validation")), reason)
}

fn stale() -> Box<Veto> {
    veto("a parent or the world has changed since the children were built")
}

fn invalid(refusal: Refusal) -> Box<Veto> {
    veto(refusal.to_string())
}

/// Moves a child into the world, and installs its attachments.
fn admit(ops: &mut Ops<'_>, child: Child) -> Result<Option<EntityId>, Error> {
    let Some(id) = ops.admit(child.mob)? else { return Ok(None) };
    for tag in child.tags {
        ops.add_tag(id, tag)?;
    }
    for ((pack, key), value) in child.properties {
        ops.set_property(Owner::Entity(id), &pack, &key, Some(value))?;
    }
    Ok(Some(id))
}

struct Insertion {
    action: &'static str,
    is_breeding: bool,
    first: Option<EntityId>,
}

impl Insertion {
    /// Offers each child to the host once, in order, and logs what became of it.
    fn run<T>(
        &mut self,
        stages: &mut Stages<'_>,
        children: impl ExactSizeIterator<Item = T>,
        kind_of: impl Fn(&T) -> EntityType,
        join: impl Fn(&mut Ops<'_>, T) -> Result<Option<EntityId>, Error>,
    ) {
        let (action, total) = (self.action, children.len());
        let (cause, event) = if self.is_breeding {
            ("Born", trigger_event::BORN)
        } else {
            ("Spawned", trigger_event::SPAWNED)
        };
        let mut defined = Vec::new();
        for (index, child) in children.enumerate() {
            let kind = kind_of(&child);
            let failure_event = |name| {
                Event::new(name)
                    .with("action", action)
                    .with("index", index as u32)
                    .with("typeId", kind.id())
            };
            match join(&mut stages.ops(), child) {
                Ok(Some(id)) => {
                    self.first.get_or_insert(id);
                    stages.ops().announce_spawn(id, cause);
                    defined.extend((!kind.is_built_in()).then_some(id));
                }
                Ok(None) => stages.pipeline.log().record(failure_event("childRefused")),
                Err(error) => {
                    stages.pipeline.log().record(failure_event("childFailed"));
                    let progress =
                        format_args!("{action} stopped at child {} of {total}", index + 1);
                    stages.report(crate::Report::Error(
                        error.prefixed(progress).of_kind(ErrorKind::Recovery),
                    ));
                    break;
                }
            }
        }
        // Events can cause anything, so none runs until the whole list is in.
        defined.into_iter().for_each(|id| trigger_event::start_life(stages, id, None, event));
    }
}
