//! The operations on the list, for every kind of listener.

use std::cell::RefMut;

use super::arena::{Arena, ArenaSlot, Turn};
use super::checks::{ChildConstraints, require};
use super::{ChildId, Editor, Refusal, Token};
use crate::debug::debug_fields;
use crate::host::{Mob, World};
use crate::pipeline::Resources;

/// The children that will join the world, in order, as one listener borrows them.
///
/// An operation that is refused has changed nothing. Each that takes a handle first refuses one that
/// is [`Foreign`](Refusal::Foreign), [`Expired`](Refusal::Expired) or [`Removed`](Refusal::Removed).
pub struct Children<'a> {
    pub(super) arena: RefMut<'a, Arena>,
    pub(super) constraints: &'a ChildConstraints,
    pub(super) world: &'a dyn World,
    pub(super) resources: &'a Resources,
    pub(crate) turn: Turn,
}

debug_fields!(Children<'_>: turn);

impl Children<'_> {
    /// How many are in the list.
    pub fn len(&self) -> usize {
        self.arena.list.len()
    }

    /// Whether none is. If it stays so, the action ends as if it had been cancelled.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The child at this place in the list.
    ///
    /// # Errors
    /// [`Refusal::Unattached`] past its end.
    pub fn at(&self, index: usize) -> Result<ChildId, Refusal> {
        self.arena.list.get(index).map(|&place| self.id(place)).ok_or(Refusal::Unattached)
    }

    /// Those in the list now.
    pub fn ids(&self) -> Vec<ChildId> {
        self.arena.list.iter().map(|&place| self.id(place)).collect()
    }

    /// What a child is now.
    ///
    /// # Errors
    /// The handle is refused.
    pub fn get(&self, child: &ChildId) -> Result<Mob, Refusal> {
        Ok(self.arena.get(self.place(child)?)?.mob.mob())
    }

    /// Borrows a child, attached or not, to change it.
    ///
    /// # Errors
    /// The handle is refused.
    pub fn edit(&mut self, child: &ChildId) -> Result<Editor<'_>, Refusal> {
        let place = self.place(child)?;
        Ok(Editor {
            arena: &mut self.arena,
            place,
            constraints: self.constraints,
            world: self.world,
        })
    }

    /// Builds an unattached child where the parent is; for a breeding, a baby. `kind` is the id of a
    /// vanilla mob or of one that a pack defines.
    ///
    /// # Errors
    /// [`Refusal::Kind`] or [`Refusal::OverBudget`].
    pub fn construct(&mut self, kind: &str) -> Result<Token, Refusal> {
        let kind = self.resources.definitions.catalog.entity(kind);
        let mob = self.constraints.newborn(kind.ok_or(Refusal::Kind)?)?;
        let built = self.world.mobs().and_then(|host| host.construct(mob)).ok_or(Refusal::Kind)?;
        let place = self.arena.insert(built)?;
        Ok(Token(self.id(place)))
    }

    /// Another token for a child that is still unattached, as after a refused `append`.
    ///
    /// # Errors
    /// The handle is refused, or [`Refusal::Owned`].
    pub fn claim(&self, child: &ChildId) -> Result<Token, Refusal> {
        self.unattached(child).map(|_| Token(child.clone()))
    }

    /// Puts a child at the end of the list.
    ///
    /// # Errors
    /// The token is refused, [`Refusal::Owned`] or [`Refusal::Full`].
    pub fn append(&mut self, Token(child): Token) -> Result<ChildId, Refusal> {
        let place = self.unattached(&child)?;
        require(self.len() < self.constraints.capacity(), Refusal::Full)?;
        self.arena.attach(place).map(|()| child)
    }

    /// Destroys `old`, and puts a child in its position.
    ///
    /// # Errors
    /// A handle is refused, [`Refusal::Owned`] or [`Refusal::Unattached`].
    pub fn replace(&mut self, old: &ChildId, Token(new): Token) -> Result<ChildId, Refusal> {
        let (old, place) = (self.place(old)?, self.unattached(&new)?);
        let index =
            self.arena.list.iter().position(|&own| own == old).ok_or(Refusal::Unattached)?;
        self.arena.attach(place)?;
        self.arena.list.swap_remove(index);
        self.arena.take(old).map(|_| new)
    }

    /// Destroys a child, attached or not.
    ///
    /// # Errors
    /// The handle is refused.
    pub fn remove(&mut self, child: &ChildId) -> Result<(), Refusal> {
        let place = self.place(child)?;
        self.arena.list.retain(|&own| own != place);
        self.arena.take(place).map(drop)
    }

    pub(crate) fn id(&self, place: ArenaSlot) -> ChildId {
        ChildId { turn: self.turn.clone(), place }
    }

    fn place(&self, child: &ChildId) -> Result<ArenaSlot, Refusal> {
        self.turn.admits(&child.turn)?;
        self.arena.get(child.place).map(|_| child.place)
    }

    fn unattached(&self, child: &ChildId) -> Result<ArenaSlot, Refusal> {
        let place = self.place(child)?;
        require(!self.arena.get(place)?.is_attached, Refusal::Owned).map(|()| place)
    }
}
