//! `Potions`, and the component that says what is in one.

use super::stack::{OwnStack, reader};
use crate::api::members::prelude::*;
use crate::host::catalog::{ItemType, PotionType};
use crate::host::{ItemStack, Name};

/// The Rust side of a `PotionDeliveryType`.
#[derive(Clone, Copy)]
pub(crate) struct Delivery {
    id: &'static str,
    item: &'static str,
}

const DELIVERIES: [Delivery; 3] = [
    Delivery { id: "Consume", item: "minecraft:potion" },
    Delivery { id: "ThrownSplash", item: "minecraft:splash_potion" },
    Delivery { id: "ThrownLingering", item: "minecraft:lingering_potion" },
];

impl Delivery {
    pub fn of(kind: &ItemType) -> Option<Self> {
        DELIVERIES.into_iter().find(|delivery| kind.id() == delivery.item)
    }

    fn named(id: &str) -> Option<Self> {
        DELIVERIES.into_iter().find(|delivery| delivery.id == id)
    }
}

into_script!(Delivery, |delivery, call| {
    named_object(call, "PotionDeliveryType", Name::fixed(delivery.id), delivery, |_, id| {
        Ok([("id", id)])
    })
});
into_script!(PotionType, |kind, call| {
    named_object(call, "PotionEffectType", Name::fixed(kind.id()), kind, |kind, id| {
        Ok([("id", id), ("durationTicks", call.value(kind.duration().unwrap_or(0))?)])
    })
});

pub(crate) fn register(members: &mut Members) {
    members
        .class("Potions")
        .add("getAllDeliveryTypes", |_: &mut Call, (): ()| Ok(DELIVERIES.to_vec()))
        .add("getAllEffectTypes", |_: &mut Call, (): ()| Ok(PotionType::all().collect::<Vec<_>>()))
        .add("getDeliveryType", |_: &mut Call, (): (), id: Text| Ok(Delivery::named(&id)))
        .add("getEffectType", |_: &mut Call, (): (), id: Text| Ok(effect_named(&id)))
        .add("resolve", resolve);
    members.class("PotionDeliveryType").add("id", |_: &mut Call, it: Native<Delivery>| Ok(it.id));
    members
        .class("PotionEffectType")
        .add("id", |_: &mut Call, kind: Native<PotionType>| Ok(kind.id()))
        .add("durationTicks", |_: &mut Call, kind: Native<PotionType>| {
            Ok(kind.duration().unwrap_or(0))
        });
    members
        .class("ItemPotionComponent")
        .add("potionDeliveryType", reader::<OwnStack, _>(|stack| Delivery::of(&stack.kind)))
        .add("potionEffectType", reader::<OwnStack, _>(|stack| stack.details().potion));
}

/// Unlike most ids, these need their namespace.
fn effect_named(id: &str) -> Option<PotionType> {
    PotionType::vanilla(id).filter(|kind| kind.id() == id)
}

/// A type, given by itself or by its id. `noun` is `Effect` or `Delivery`.
fn given<T: Copy>(
    kind: Either<Text, Native<T>>,
    named: fn(&str) -> Option<T>,
    error: &'static str,
    noun: &str,
) -> Result<T> {
    match kind {
        Either::Left(id) => named(&id).ok_or_else(|| {
            let advice = format!("Prefer to use MinecraftPotion{noun}Types enum.");
            Throw::new(error, format!("Potion{noun}Type <{id}> does not exist. {advice}"))
        }),
        Either::Right(kind) => Ok(*kind),
    }
}

fn resolve(
    call: &mut Call,
    (): (),
    effect: Either<Text, Native<PotionType>>,
    delivery: Either<Text, Native<Delivery>>,
) -> Result<Option<ItemStack>> {
    let effect = given(effect, effect_named, "InvalidPotionEffectTypeError", "Effect")?;
    let delivery = given(delivery, Delivery::named, "InvalidPotionDeliveryTypeError", "Delivery")?;
    Ok(call.catalog().item(delivery.item).map(|kind| {
        let mut stack = ItemStack::new(kind, 1);
        stack.details_mut().potion = effect;
        stack
    }))
}
