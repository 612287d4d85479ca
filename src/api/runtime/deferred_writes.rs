//! What the game lets a restricted script do. The world is only lent for reading then, so the bridge
//! holds these effects, and hands them over when the guard stage ends.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::host_memory;
use super::pack_runtime::PackRuntime;
use super::session::Session;
use crate::api::binding::call::{Access, Call};
use crate::api::binding::throw::{Result, Throw};
use crate::host::{Clock, Cue, DimensionInfo, Event, ItemStack, Name, Needs, Owner, Property};
use crate::limits::MAX_STORED_PROPERTY_BYTES;
use crate::ops::items::ItemSlot;
use crate::ops::labels::each_entity;
use crate::ops::{Ops, Part};
use crate::quota::ENTRY_BYTES;

/// The effects that wait for the world, in order.
#[derive(Default)]
pub(crate) struct Held(RefCell<Vec<(Rc<PackRuntime>, Effect)>>);

enum Effect {
    Show(Cue),
    Publish(Event),
    AddClock(Clock),
    AddDimension(DimensionInfo),
    SetStack(ItemSlot, Option<ItemStack>),
    /// The pack's [`DeferredProperties`] has something in it.
    StoreProperties,
}

/// The properties that a pack has written and the world has not yet been given.
#[derive(Default)]
pub(super) struct DeferredProperties(FxHashMap<Owner, Written>);

#[derive(Default)]
struct Written {
    /// `None` deletes a property.
    values: FxHashMap<Name, Option<Property>>,
    /// How many bytes these add to the owner's count.
    growth: isize,
}

impl Held {
    pub fn discard(&self) {
        self.0.take();
    }

    pub fn discard_from(&self, script: &PackRuntime) {
        self.0.borrow_mut().retain(|(owner, _)| !std::ptr::eq(&**owner, script));
        script.deferred_properties.take();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }
}

impl Session {
    /// Hands the held effects to the world.
    #[inline]
    pub fn release_effects(&self, ops: &mut Ops<'_>) {
        if !self.held.is_empty() {
            self.held.0.take().into_iter().for_each(|(script, effect)| effect.apply(&script, ops));
        }
    }
}

impl Effect {
    /// What an effect needs of the host was checked when the script caused it.
    fn apply(self, script: &PackRuntime, ops: &mut Ops<'_>) {
        match self {
            Self::Show(cue) => ops.world.show(cue),
            Self::Publish(event) => ops.log.record(event),
            Self::AddClock(clock) => _ = ops.add_clock(clock),
            Self::AddDimension(dimension) => ops.add_dimension(dimension),
            Self::SetStack(slot, stack) => {
                // After an abort the slot may hold another stack, which must not be overwritten.
                let before = slot.get(ops.world);
                ops.write_for_good(move |ops| {
                    if slot.get(ops.world) == before {
                        _ = ops.set_slot(slot, stack.clone());
                    }
                });
            }
            Self::StoreProperties => {
                let DeferredProperties(written) = script.deferred_properties.take();
                let pack = Name::new(script.storage_key());
                ops.write_for_good(move |ops| {
                    for (&owner, Written { values, .. }) in &written {
                        if matches!(owner, Owner::Entity(id) if ops.world.entity(id).is_none()) {
                            continue;
                        }
                        for (key, value) in values {
                            _ = ops.set_property(owner, &pack, key, value.clone());
                        }
                    }
                });
            }
        }
    }
}

impl Call<'_, '_> {
    fn cause(&mut self, effect: Effect) {
        let script = self.cx.script;
        if matches!(effect, Effect::Show(_) | Effect::Publish(_)) {
            host_memory::charge_effect(self.cx);
        }
        match self.ops() {
            Ok(mut ops) => effect.apply(script, &mut ops),
            Err(_) => script.session.held.0.borrow_mut().push((script.handle(), effect)),
        }
    }

    /// Shows something to players.
    pub fn show(&mut self, cue: Cue) {
        self.cause(Effect::Show(cue));
    }

    /// Raises an after-event that is the script's own doing, such as a script event.
    pub fn publish(&mut self, event: Event) {
        self.cause(Effect::Publish(event));
    }

    /// Gives the world a clock that the script has registered.
    pub fn add_clock(&mut self, clock: Clock) {
        self.cause(Effect::AddClock(clock));
    }

    /// Adds a dimension that a pack has registered.
    pub fn add_dimension(&mut self, dimension: DimensionInfo) {
        self.cause(Effect::AddDimension(dimension));
    }

    /// Fills or empties a slot. A restricted script gets here only for an item's dynamic properties.
    pub fn set_stack(&mut self, slot: ItemSlot, stack: Option<ItemStack>) -> Result<()> {
        let script = self.cx.script;
        if let Access::Full(stages) = self.access {
            stages.ops().require(match slot {
                ItemSlot::Container(..) => Part::Inventories,
                ItemSlot::Equipment(..) => Part::Equipment,
            })?;
        }
        script.session.held.0.borrow_mut().retain(|(owner, effect)| {
            !matches!(effect, Effect::SetStack(own, _) if *own == slot && std::ptr::eq(&**owner, script))
        });
        self.cause(Effect::SetStack(slot, stack));
        Ok(())
    }

    /// What is in a slot, with any held write.
    #[inline]
    pub fn stack(&self, slot: ItemSlot) -> Option<ItemStack> {
        let held = self.cx.script.session.held.0.borrow();
        let written = held.iter().rev().find_map(|(_, effect)| match effect {
            Effect::SetStack(own, stack) if *own == slot => Some(stack.clone()),
            _ => None,
        });
        Some(self.catalog().refresh_item(written.unwrap_or_else(|| slot.get(self.world()))?))
    }

    pub fn set_property(&mut self, owner: Owner, key: &str, value: Option<Property>) -> Result<()> {
        let script = self.cx.script;
        self.check_property_quota(key, value.as_ref())?;
        if let Access::Full(stages) = self.access {
            // Someone who reads the log keeps every value until then, so these count as memory.
            if stages.log().wants_writes() {
                host_memory::charge_effect(self.cx);
            }
            return Ok(stages.ops().set_property(owner, script.storage_key(), key, value)?);
        }
        let bytes =
            |value: Option<&Property>| value.map_or(0, |it| it.byte_count(key).cast_signed());
        let growth = bytes(value.as_ref()) - bytes(self.property(owner, key)?.as_ref());
        let deferred = &script.deferred_properties;
        if deferred.borrow().0.is_empty() {
            self.cause(Effect::StoreProperties);
        }
        let mut deferred = deferred.borrow_mut();
        let written = deferred.0.entry(owner).or_default();
        written.values.insert(Name::new(key), value);
        written.growth += growth;
        Ok(())
    }

    /// A deletion that is held takes room too, but is never refused.
    fn check_property_quota(&self, key: &str, value: Option<&Property>) -> Result<()> {
        let Some(value) = value else {
            if matches!(self.access, Access::Shared { .. }) {
                host_memory::charge_effect(self.cx);
            }
            return Ok(());
        };
        let measure = || {
            let mut bytes = self.stored_bytes(Owner::World);
            each_entity(self.world(), |id| bytes += self.stored_bytes(Owner::Entity(id)));
            bytes
        };
        let (script, bytes) = (self.cx.script, ENTRY_BYTES + value.byte_count(key));
        let mut quota = script.host_memory.properties.borrow_mut();
        if quota.admits(bytes, MAX_STORED_PROPERTY_BYTES, script.session.tick.get(), measure) {
            return Ok(());
        }
        Err(Throw::past_limit("bytes in a pack's dynamic properties", MAX_STORED_PROPERTY_BYTES))
    }

    fn stored_bytes(&self, owner: Owner) -> usize {
        let bytes =
            |key: &Name| Some(ENTRY_BYTES + self.property(owner, key).ok()??.byte_count(key));
        self.property_keys(owner).unwrap_or_default().iter().filter_map(bytes).sum()
    }

    /// A dynamic property, with the script's own held writes.
    pub fn property(&self, owner: Owner, key: &str) -> Result<Option<Property>> {
        let script = self.cx.script;
        if !script.session.held.is_empty()
            && let Some(written) = script
                .deferred_properties
                .borrow()
                .0
                .get(&owner)
                .and_then(|own| own.values.get(key))
        {
            return Ok(written.clone());
        }
        Ok(self.world().properties().needs("Properties")?.property(
            owner,
            script.storage_key(),
            key,
        ))
    }

    /// The bytes that the game counts for the pack's dynamic properties on one owner.
    pub fn property_bytes(&self, owner: Owner) -> Result<usize> {
        let script = self.cx.script;
        let stored =
            self.world().properties().needs("Properties")?.byte_count(owner, script.storage_key());
        let growth = script.deferred_properties.borrow().0.get(&owner).map_or(0, |own| own.growth);
        Ok(stored.saturating_add_signed(growth))
    }

    /// The keys of the pack's dynamic properties on one owner, sorted.
    pub fn property_keys(&self, owner: Owner) -> Result<Vec<Name>> {
        let mut keys = self
            .world()
            .properties()
            .needs("Properties")?
            .keys(owner, self.cx.script.storage_key());
        if let Some(Written { values: written, .. }) =
            self.cx.script.deferred_properties.borrow().0.get(&owner)
        {
            keys.retain(|key| !written.contains_key(key));
            keys.extend(
                written.iter().filter(|(_, value)| value.is_some()).map(|(key, _)| key.clone()),
            );
        }
        keys.sort_unstable();
        Ok(keys)
    }
}
