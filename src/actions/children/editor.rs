//! Changes one pending child.

use std::any::Any;

use super::Refusal;
use super::arena::{Arena, ArenaSlot, Child};
use super::checks::{ChildConstraints, check_text, require};
use crate::debug::debug_fields;
use crate::host::{Mob, Name, PendingMob, Property, World};
use crate::limits::MAX_ATTACHED_BYTES;
use crate::quota::ENTRY_BYTES;

const CHECKED: &str = "an editor borrows the arena from the check of its handle on";

/// One pending child, borrowed from [`Children`](super::Children).
///
/// Tags and dynamic properties are attachments: they are installed if the child joins the world,
/// and are otherwise dropped with it.
pub struct Editor<'a> {
    pub(super) arena: &'a mut Arena,
    pub(super) place: ArenaSlot,
    pub(super) constraints: &'a ChildConstraints,
    pub(super) world: &'a dyn World,
}

debug_fields!(Editor<'_>: place);

impl Editor<'_> {
    /// Changes the child: all that `change` does, or none of it.
    ///
    /// # Errors
    /// The result would be of another kind, in another dimension, not finite, outside the world, of
    /// a size or colour that its species lacks, too long in its name or, for a breeding, no baby.
    pub fn update(&mut self, change: impl FnOnce(&mut Mob)) -> Result<(), Refusal> {
        let old = self.child().mob.mob();
        let mut mob = old.clone();
        change(&mut mob);
        require(mob.info.kind == old.info.kind, Refusal::Kind)?;
        if mob.name_tag != old.name_tag {
            check_text(&mob.name_tag)?;
        }
        self.constraints.check(&mob, self.world)?;
        self.child_mut().mob.update(mob);
        Ok(())
    }

    /// The host's own mob, if it is a `T`. What is done to it is checked when all have listened.
    pub fn downcast<T: PendingMob>(&mut self) -> Option<&mut T> {
        (&mut *self.child_mut().mob as &mut dyn Any).downcast_mut()
    }

    /// Its tags.
    pub fn tags(&self) -> &[Name] {
        &self.child().tags
    }

    /// Attaches a tag, and says whether it is new.
    ///
    /// # Errors
    /// [`Refusal::TooLong`], [`Refusal::OverBudget`] or [`Refusal::Unsupported`].
    pub fn add_tag(&mut self, tag: &str) -> Result<bool, Refusal> {
        require(self.world.tags().is_some(), Refusal::Unsupported)?;
        check_text(tag)?;
        let is_new = !self.tags().iter().any(|own| own == tag);
        if is_new {
            self.charge(tag.len())?;
            self.child_mut().tags.push(Name::new(tag));
        }
        Ok(is_new)
    }

    /// One of its dynamic properties. `pack` is as for [`Properties`](crate::host::Properties).
    pub fn property(&self, pack: &str, key: &str) -> Option<&Property> {
        self.child().properties.get(&(Name::new(pack), Name::new(key)))
    }

    /// The keys of a pack's dynamic properties on it, sorted.
    pub fn property_keys(&self, pack: &str) -> Vec<Name> {
        let all = self.child().properties.keys();
        all.filter(|(own, _)| own == pack).map(|(_, key)| key.clone()).collect()
    }

    /// Attaches a dynamic property, or with `None` takes it off.
    ///
    /// # Errors
    /// [`Refusal::OverBudget`] or [`Refusal::Unsupported`].
    pub fn set_property(
        &mut self,
        pack: &str,
        key: &str,
        value: Option<Property>,
    ) -> Result<(), Refusal> {
        require(self.world.properties().is_some(), Refusal::Unsupported)?;
        let name = (Name::new(pack), Name::new(key));
        match value {
            Some(value) => {
                self.charge(value.byte_count(key))?;
                self.child_mut().properties.insert(name, value)
            }
            None => self.child_mut().properties.remove(&name),
        };
        Ok(())
    }

    fn charge(&mut self, bytes: usize) -> Result<(), Refusal> {
        let total = self.arena.attached_bytes + ENTRY_BYTES + bytes;
        require(total <= MAX_ATTACHED_BYTES, Refusal::OverBudget)?;
        self.arena.attached_bytes = total;
        Ok(())
    }

    fn child(&self) -> &Child {
        self.arena.get(self.place).expect(CHECKED)
    }

    fn child_mut(&mut self) -> &mut Child {
        self.arena.get_mut(self.place).expect(CHECKED)
    }
}
