//! The components through which entities hold items, and the calls that hand items out.

use super::container;
use crate::api::members::block::basics::require_loaded;
use crate::api::members::entity::components::EntityComponent;
use crate::api::members::prelude::*;
use crate::host::catalog::ArmorSlot;
use crate::host::{
    ContainerId, DamageCause, Datum, Defence, DimensionId, EntityId, EquipmentSlot, ItemStack, Vec3,
};
use crate::ops::items::{self, ItemSlot};

type Component = Native<EntityComponent>;

pub(crate) fn register(members: &mut Members) {
    members.class("Dimension").add("spawnItem", spawn_item);
    members.class("Entity").add("addItem", add_item);
    members
        .class("EntityInventoryComponent")
        .add("container", container_of(ContainerId::Entity))
        .add("inventorySize", |call: &mut Call, this: Component| {
            container::size(call, ContainerId::Entity(this.entity))
        })
        .add("containerType", setting("container_type", |id| container_type(id).into()))
        .add("canBeSiphonedFrom", setting("can_be_siphoned_from", |id| is_vehicle(id).into()))
        .add(
            "additionalSlotsPerStrength",
            setting("additional_slots_per_strength", |id| {
                if id.ends_with("llama") { 3 } else { 0 }.into()
            }),
        )
        .add("private", setting("private", |id| id.starts_with("minecraft:villager").into()))
        .add("restrictToOwner", setting("restrict_to_owner", |_| false.into()));
    members
        .class("EntityEnderInventoryComponent")
        .add("container", container_of(ContainerId::EnderChest));
    members.class("EntityItemComponent").add("itemStack", |call: &mut Call, this: Component| {
        items::dropped(call.world(), this.entity).ok_or_else(Throw::stale)
    });
    members
        .class("PlayerCursorInventoryComponent")
        .add("item", |call: &mut Call, this: Component| Ok(call.stack(cursor(call, &this)?)))
        .add("clear", |call: &mut Call, this: Component| {
            cursor(call, &this).and_then(|slot| call.set_stack(slot, None))
        });
    members
        .class("EntityEquippableComponent")
        .add("totalArmor", |call: &mut Call, this: Component| Ok(defence(call, &this)?.armor))
        .add("totalToughness", |call: &mut Call, this: Component| {
            Ok(defence(call, &this)?.toughness)
        })
        .add("getEquipmentSlot", |call: &mut Call, this: Component, slot: EquipmentSlot| {
            equipment(call, &this, slot)
        })
        .add("getEquipment", |call: &mut Call, this: Component, slot: EquipmentSlot| {
            Ok(call.stack(equipment(call, &this, slot)?))
        })
        .add("setEquipment", set_equipment);
}

/// Whether the world has a container.
pub(crate) fn has_container(call: &Call, id: ContainerId) -> Result<bool> {
    Ok(call.world().inventories().needs("Inventories")?.size(id).is_some())
}

fn container_of(
    container: fn(EntityId) -> ContainerId,
) -> impl Fn(&mut Call, Component) -> Result<ContainerId> {
    move |call, this| call.entity(this.entity).map(|_| container(this.entity))
}

/// A field of the entity's `minecraft:inventory`; if no file sets it, `usual` for the entity's id.
fn setting(
    field: &'static str,
    usual: fn(&str) -> Datum,
) -> impl Fn(&mut Call, Component) -> Result<Datum> {
    move |call, this| {
        let id = call.entity(this.entity)?.kind.id();
        Ok(this.field(call, field)?.unwrap_or_else(|| usual(&id)))
    }
}

fn container_type(id: &str) -> &'static str {
    match id.strip_prefix("minecraft:") {
        Some("player") => "inventory",
        Some("chest_boat") => "chest_boat",
        Some("chest_minecart") => "minecart_chest",
        Some("hopper_minecart") => "minecart_hopper",
        Some("camel" | "donkey" | "horse" | "llama" | "mule" | "trader_llama") => "horse",
        _ => "none",
    }
}

fn is_vehicle(id: &str) -> bool {
    matches!(container_type(id), "chest_boat" | "minecart_chest" | "minecart_hopper")
}

fn cursor(call: &Call, this: &Component) -> Result<ItemSlot> {
    let id = ContainerId::Cursor(this.entity);
    container::size(call, id).map(|_| ItemSlot::Container(id, 0))
}

fn defence(call: &Call, this: &Component) -> Result<Defence> {
    this.entity.check(call)?;
    Ok(call.world().equipment().needs("Equipment")?.defence(this.entity, DamageCause::None))
}

#[inline]
fn equipment(call: &Call, this: &Component, slot: EquipmentSlot) -> Result<ItemSlot> {
    call.world().entity(this.entity).ok_or_else(Throw::stale)?;
    call.world().equipment().needs("Equipment")?;
    Ok(ItemSlot::equipment(call.world(), this.entity, slot))
}

fn fits(slot: EquipmentSlot, stack: Option<&ItemStack>) -> bool {
    let worn = match slot {
        EquipmentSlot::Head => ArmorSlot::Head,
        EquipmentSlot::Chest => ArmorSlot::Chest,
        EquipmentSlot::Legs => ArmorSlot::Legs,
        EquipmentSlot::Feet => ArmorSlot::Feet,
        EquipmentSlot::Body => return false,
        EquipmentSlot::Mainhand | EquipmentSlot::Offhand => return true,
    };
    stack.is_none_or(|stack| stack.kind.armor().is_some_and(|armor| armor.slot == worn))
}

fn set_equipment(
    call: &mut Call,
    this: Component,
    slot: EquipmentSlot,
    stack: Option<ItemStack>,
) -> Result<bool> {
    let place = equipment(call, &this, slot)?;
    let fits = fits(slot, stack.as_ref());
    if fits {
        call.set_stack(place, stack)?;
    }
    Ok(fits)
}

fn add_item(call: &mut Call, entity: EntityId, stack: ItemStack) -> Result<Option<ItemStack>> {
    if !has_container(call, ContainerId::Entity(entity))? {
        let message = "Attempting to access invalid entity component minecraft:inventory.";
        return Err(Throw::new("InvalidEntityComponentError", message));
    }
    container::add(call, ContainerId::Entity(entity), stack)
}

fn spawn_item(
    call: &mut Call,
    dimension: DimensionId,
    stack: ItemStack,
    location: Vec3,
) -> Result<EntityId> {
    crate::ops::require_in_reach(location)?;
    require_loaded(call, dimension, location)?;
    let mut ops = call.ops()?;
    ops.require(Part::Lifecycle)?;
    ops.require(Part::Inventories)?;
    ops.drop_item(dimension, location, stack)
        .ok_or_else(|| Throw::error("The world has no room for another item."))
}
