//! Which components an item has, and those that are a few plain facts.

use std::any::Any;
use std::rc::Rc;

use super::stack::{OwnStack, reader};
use super::{book, potions};
use crate::api::members::catalogued::{Kinds, Modelled, register_owner};
use crate::api::members::player;
use crate::api::members::prelude::*;
use crate::host::catalog::{Cooldown, Food, ItemType};
use crate::host::{Datum, EntityId, Name};
use crate::table::ComponentKind;

/// A component shares the Rust side of its stack, so that writes go through.
struct Items;

impl Kinds for Items {
    type Owner = OwnStack;
    type Kind = ItemType;

    const CUSTOM: &str = "ItemCustomComponentInstance";
    const TABLE: ComponentKind = ComponentKind::Item;
    const MODELLED: &[Modelled<ItemType>] = &[
        ("minecraft:book", book::is_book),
        ("minecraft:compostable", |kind| kind.definition().composting_chance.is_some()),
        ("minecraft:cooldown", |kind| kind.definition().cooldown.is_some()),
        ("minecraft:durability", |kind| kind.max_durability().is_some()),
        ("minecraft:dyeable", |kind| kind.definition().dyeable),
        ("minecraft:enchantable", ItemType::is_enchantable),
        ("minecraft:food", shows_food),
        ("minecraft:potion", |kind| potions::Delivery::of(kind).is_some()),
    ];

    fn kind(_: &Call, stack: &OwnStack) -> Result<ItemType> {
        Ok(stack.borrow().kind.clone())
    }

    fn datum(stack: &OwnStack) -> Datum {
        stack.borrow().clone().into()
    }

    fn data(stack: &OwnStack, _: Option<&'static str>) -> Rc<dyn Any> {
        stack.0.clone()
    }

    fn may_have(kind: &ItemType, id: &str) -> bool {
        id != "inventory" || kind.id().ends_with("bundle") || kind.is_custom()
    }
}

interface! {
    struct Rgb as "RGB" { blue: f32 = "blue", green: f32 = "green", red: f32 = "red" }
}

into_script!(Rgb, |Rgb { red, green, blue }, call| call.object(&[
    ("green", call.value(green)?),
    ("red", call.value(red)?),
    ("blue", call.value(blue)?),
]));

pub(crate) fn register(members: &mut Members) {
    register_owner::<Items>(members.class("ItemStack"));
    members
        .class("ItemDurabilityComponent")
        .add("maxDurability", reader::<OwnStack, _>(|stack| stack.kind.max_durability()))
        .add("damage", reader::<OwnStack, _>(|stack| stack.details().damage))
        .setter("damage", set_damage)
        .add("unbreakable", reader::<OwnStack, _>(|stack| stack.details().unbreakable))
        .setter("unbreakable", |_: &mut Call, stack: OwnStack, unbreakable: bool| {
            stack.borrow_mut().details_mut().unbreakable = unbreakable;
            Ok(())
        })
        .add("getDamageChance", |_: &mut Call, _: OwnStack, unbreaking: Option<i32>| {
            Ok(100 / (unbreaking.unwrap_or(0).max(0) + 1))
        });
    members
        .class("ItemFoodComponent")
        .add("nutrition", |_: &mut Call, stack: OwnStack| Ok(food(&stack)?.nutrition))
        .add("saturationModifier", |_: &mut Call, stack: OwnStack| {
            Ok(food(&stack)?.saturation_modifier)
        })
        .add(
            "usingConvertsTo",
            reader::<OwnStack, _>(|stack| {
                stack.kind.definition().leftover.clone().unwrap_or_default()
            }),
        )
        .add("canAlwaysEat", |_: &mut Call, stack: OwnStack| Ok(food(&stack)?.can_always_eat));
    members.class("ItemCompostableComponent").add(
        "compostingChance",
        reader::<OwnStack, _>(|stack| stack.kind.definition().composting_chance),
    );
    members
        .class("ItemDyeableComponent")
        .add(
            "defaultColor",
            reader::<OwnStack, _>(|stack| {
                let color = stack.kind.definition().default_color;
                color.map(|[red, green, blue]| Rgb { red, green, blue })
            }),
        )
        .add(
            "color",
            reader::<OwnStack, _>(|stack| {
                stack.details().color.map(|[red, green, blue]| Rgb { red, green, blue })
            }),
        )
        .setter("color", |_: &mut Call, stack: OwnStack, color: Option<Rgb>| {
            let color = color.map(|Rgb { red, green, blue }| [red, green, blue]);
            stack.borrow_mut().details_mut().color = color;
            Ok(())
        });
    members
        .class("ItemCooldownComponent")
        .add("cooldownCategory", |_: &mut Call, stack: OwnStack| Ok(cooldown(&stack)?.category))
        .add("cooldownTicks", |_: &mut Call, stack: OwnStack| Ok(cooldown(&stack)?.ticks))
        .add("isCooldownCategory", |_: &mut Call, stack: OwnStack, category: Text| {
            Ok(Name::namespaced(&cooldown(&stack)?.category) == Name::namespaced(&category))
        })
        .add("getCooldownTicksRemaining", |call: &mut Call, stack: OwnStack, player: EntityId| {
            cooldown_left(call, &cooldown(&stack)?, player)
        })
        .add("startCooldown", start_cooldown);
}

/// The game shows this component only on food that a file defines, and the apple is its only such.
fn shows_food(kind: &ItemType) -> bool {
    kind.is_food() && (kind.id() == "minecraft:apple" || kind.is_custom())
}

fn food(stack: &OwnStack) -> Result<Food> {
    stack.borrow().kind.food().ok_or_else(Throw::stale)
}

fn set_damage(_: &mut Call, stack: OwnStack, damage: i32) -> Result<()> {
    let mut stack = stack.borrow_mut();
    let why = match u32::try_from(damage) {
        Ok(damage) if Some(damage) <= stack.kind.max_durability() => {
            stack.details_mut().damage = damage;
            return Ok(());
        }
        Ok(_) => "greater than maxDurability",
        Err(_) => "negative",
    };
    let id = stack.kind.id();
    Err(Throw::error(format!(
        "Invalid damage value '{damage}' set on item '{id}'. Damage values cannot be {why}."
    )))
}

fn cooldown(stack: &OwnStack) -> Result<Cooldown> {
    stack.borrow().kind.definition().cooldown.clone().ok_or_else(Throw::stale)
}

fn cooldown_left(call: &Call, cooldown: &Cooldown, player: EntityId) -> Result<u32> {
    player.check(call)?;
    player::basics::cooldown(call, player, &cooldown.category)
}

fn start_cooldown(call: &mut Call, stack: OwnStack, player: EntityId) -> Result<()> {
    let Cooldown { category, ticks } = cooldown(&stack)?;
    player.check(call)?;
    Ok(call.ops()?.start_cooldown(player, category, ticks)?)
}
