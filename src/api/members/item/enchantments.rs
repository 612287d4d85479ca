//! `EnchantmentType`, and the component that puts one on an item.

use super::stack::{OwnStack, reader};
use crate::api::members::prelude::*;
use crate::host::catalog::{EnchantmentType, bare};
use crate::host::{ItemStack, Name};

type Kind = Either<Text, Native<EnchantmentType>>;

interface! {
    struct Enchantment as "Enchantment" { level: i32 = "level", kind: EnchantmentType = "type" }
}

from_script!(EnchantmentType as "EnchantmentType", |cx, value| cx.read(value).map(|Native(kind)| *kind));
into_script!(EnchantmentType, |kind, call| {
    named_object(call, "EnchantmentType", Name::fixed(bare_id(kind)), kind, |_, id| {
        Ok([("id", id)])
    })
});
into_script!(Enchantment, |Enchantment { level, kind }, call| {
    call.object(&[("type", call.value(kind)?), ("level", call.value(level)?)])
});

/// `EnchantmentSlot`, by the spelling of item files.
const SLOTS: [(&str, &str); 20] = [
    ("armor_feet", "ArmorFeet"),
    ("armor_head", "ArmorHead"),
    ("armor_legs", "ArmorLegs"),
    ("armor_torso", "ArmorTorso"),
    ("axe", "Axe"),
    ("bow", "Bow"),
    ("carrot_stick", "CarrotStick"),
    ("cosmetic_head", "CosmeticHead"),
    ("crossbow", "Crossbow"),
    ("elytra", "Elytra"),
    ("fishing_rod", "FishingRod"),
    ("flintsteel", "Flintsteel"),
    ("hoe", "Hoe"),
    ("melee_spear", "MeleeSpear"),
    ("pickaxe", "Pickaxe"),
    ("shears", "Shears"),
    ("shield", "Shield"),
    ("shovel", "Shovel"),
    ("spear", "Spear"),
    ("sword", "Sword"),
];

pub(crate) fn register(members: &mut Members) {
    members
        .class("EnchantmentType")
        .add("constructor", construct)
        .add("id", |_: &mut Call, kind: Native<EnchantmentType>| Ok(bare_id(*kind)))
        .add("maxLevel", |_: &mut Call, kind: Native<EnchantmentType>| Ok(kind.max_level()));
    members
        .class("EnchantmentTypes")
        .add("get", |_: &mut Call, (): (), id: Text| Ok(EnchantmentType::vanilla(&id)))
        .add("getAll", |_: &mut Call, (): ()| Ok(EnchantmentType::all().collect::<Vec<_>>()));
    members
        .class("ItemEnchantableComponent")
        .add("slots", reader::<OwnStack, _>(slots))
        .add("getEnchantments", reader::<OwnStack, _>(|stack| all(&stack).collect::<Vec<_>>()))
        .add("getEnchantment", get)
        .add("hasEnchantment", |call: &mut Call, stack: OwnStack, kind: Kind| {
            Ok(get(call, stack, kind)?.is_some())
        })
        .add("canAddEnchantment", can_add)
        .add("addEnchantment", |call: &mut Call, stack: OwnStack, enchantment: Enchantment| {
            add_all(call, stack, vec![enchantment])
        })
        .add("addEnchantments", add_all)
        .add("removeEnchantment", |_: &mut Call, stack: OwnStack, kind: Kind| {
            let kind = resolve(kind)?;
            stack.borrow_mut().details_mut().enchantments.retain(|(own, _)| *own != kind);
            Ok(())
        })
        .add("removeAllEnchantments", |_: &mut Call, stack: OwnStack| {
            stack.borrow_mut().details_mut().enchantments.clear();
            Ok(())
        });
}

/// Scripts see these ids without their namespace.
fn bare_id(kind: EnchantmentType) -> &'static str {
    bare(kind.id())
}

fn construct(call: &mut Call, (): (), id: Text) -> Result<Value> {
    let kind = EnchantmentType::vanilla(&id)
        .ok_or_else(|| Throw::error("Unknown enchantment type ID."))?;
    let (class, id) = (call.cx.class_id("EnchantmentType")?, call.value(bare_id(kind))?);
    Ok(call.cx.instance(class, std::rc::Rc::new(kind), &[("id", id)])?)
}

fn resolve(kind: Kind) -> Result<EnchantmentType> {
    match kind {
        Either::Left(id) => EnchantmentType::vanilla(&id).ok_or_else(|| {
            Throw::new(
                "EnchantmentTypeUnknownIdError",
                format!("Unknown enchantment type ID '{id}'."),
            )
        }),
        Either::Right(kind) => Ok(*kind),
    }
}

fn slots(stack: ItemStack) -> Vec<&'static str> {
    let own = stack.kind.definition().enchantment_slot.as_deref();
    let matching = SLOTS.iter().filter(|(slot, _)| own == Some("all") || own == Some(slot));
    matching.map(|(_, spelling)| *spelling).collect()
}

fn all(stack: &ItemStack) -> impl Iterator<Item = Enchantment> {
    stack
        .details()
        .enchantments
        .iter()
        .map(|&(kind, level)| Enchantment { kind, level: level.into() })
}

fn get(_: &mut Call, stack: OwnStack, kind: Kind) -> Result<Option<Enchantment>> {
    let kind = resolve(kind)?;
    Ok(all(&stack.borrow()).find(|own| own.kind == kind))
}

/// The misspelling is the game's, which also reports a clash of enchantments in these words.
fn out_of_bounds(verb: &str, kind: EnchantmentType, level: i32) -> Throw {
    let (id, max) = (bare_id(kind), kind.max_level());
    let message = format!(
        "When trying to {verb} enchantment instance - Tyring to set enchantment level to \
         {level}, range for type {id} is [0 - {max}]."
    );
    Throw::new("EnchantmentLevelOutOfBoundsError", message)
}

/// The level to store, or `None` if the item does not take the enchantment.
fn admit(stack: &ItemStack, &Enchantment { kind, level }: &Enchantment) -> Result<Option<u8>> {
    let stored = u8::try_from(level).ok().filter(|&level| level <= kind.max_level());
    let stored = stored.ok_or_else(|| out_of_bounds("create", kind, level))?;
    match stack.kind.accepts(kind) {
        true if all(stack).any(|own| own.kind.excludes(kind)) => {
            Err(out_of_bounds("add", kind, level))
        }
        accepts => Ok(accepts.then_some(stored)),
    }
}

/// Unlike `addEnchantment`, it counts the level that the item already has.
fn can_add(_: &mut Call, stack: OwnStack, enchantment: Enchantment) -> Result<bool> {
    let (stack, kind) = (stack.borrow(), enchantment.kind);
    let Some(level) = admit(&stack, &enchantment)? else { return Ok(false) };
    let total = i32::from(level) + i32::from(stack.enchantment_level(kind));
    if total > kind.max_level().into() { Err(out_of_bounds("add", kind, total)) } else { Ok(true) }
}

/// Adds all of them, or none.
fn add_all(_: &mut Call, this: OwnStack, enchantments: Vec<Enchantment>) -> Result<()> {
    let mut stack = this.borrow().clone();
    for enchantment in enchantments {
        let kind = enchantment.kind;
        let level = admit(&stack, &enchantment)?.ok_or_else(|| {
            let message =
                format!("Enchantment of type {} is not compatible with item.", bare_id(kind));
            Throw::new("EnchantmentTypeNotCompatibleError", message)
        })?;
        let own = &mut stack.details_mut().enchantments;
        match own.iter_mut().find(|(own, _)| *own == kind) {
            Some(present) => present.1 = level,
            None => own.push((kind, level)),
        }
    }
    this.replace(stack);
    Ok(())
}
