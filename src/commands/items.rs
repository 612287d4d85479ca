//! Commands that give, take and change items.

use super::prelude::*;
use super::reader::look_up;
use super::slots::{self, ItemPattern};
use crate::definitions::loot;
use crate::definitions::loot::Occasion;
use crate::host::catalog::{EnchantmentType, bare};
use crate::host::{ContainerId, EquipmentSlot, ItemLockMode, ItemStack};
use crate::limits::MAX_LOOT_STEPS;
use crate::ops::items::ItemSlot;
use crate::{Error, ErrorKind};

/// The most items that one `give` hands out in the game.
const MOST_GIVEN: i32 = 32_767;

/// `item [amount] [data] [components]`, as one item and the amount.
fn stack(reader: &mut CommandReader) -> Result<(ItemStack, i32)> {
    let named = reader.item()?;
    let (amount, data) =
        (reader.optional(CommandReader::int)?, reader.optional(CommandReader::int)?);
    let kind = data.and_then(|data| named.variety(data)).unwrap_or(&named.kind);
    let mut item = ItemStack::new(kind.clone(), 1);
    item.set_data_value(data.unwrap_or(0).clamp(0, u16::MAX.into()) as u16);
    for (name, value) in reader.optional(CommandReader::json)?.unwrap_or_default() {
        let details = item.details_mut();
        let blocks = || {
            let names = value.get("blocks")?.as_array()?.iter();
            names.map(|name| name.as_str().map(Name::namespaced)).collect::<Option<Vec<_>>>()
        };
        let lock = || {
            let modes = [
                ("lock_in_inventory", ItemLockMode::Inventory),
                ("lock_in_slot", ItemLockMode::Slot),
            ];
            look_up(&modes, value.get("mode")?.as_str()?)
        };
        let applied = match bare(&name) {
            "can_destroy" => blocks().map(|blocks| details.can_destroy = blocks),
            "can_place_on" => blocks().map(|blocks| details.can_place_on = blocks),
            "item_lock" => lock().map(|mode| details.lock_mode = mode),
            "keep_on_death" => value.is_object().then(|| details.keep_on_death = true),
            _ => None,
        };
        let message = || format!("Syntax error in JSON: \"{name}\" is not a valid item component");
        applied.ok_or_else(|| Error::new(ErrorKind::Syntax, message()))?;
    }
    Ok((item, amount.unwrap_or(1)))
}

pub(super) fn give(reader: &mut CommandReader) -> Result<Run> {
    let (targets, (item, amount)) = (reader.selector()?, stack(reader)?);
    runs(move |shell, source| {
        shell.ops().require(Part::Inventories)?;
        if !(1..=MOST_GIVEN).contains(&amount) || item.kind.is_air() {
            return Ok(0);
        }
        let (players, full) = (shell.players(&targets, source)?, item.kind.max_amount().max(1));
        shell.each(players, |shell, player| {
            for left in (1..=amount).rev().step_by(full.into()) {
                shell.spend(Shell::INVENTORY_STEPS)?;
                let stack = item.with_amount(left.min(full.into()) as u8);
                stack.into_iter().for_each(|stack| shell.ops().give(player, stack));
            }
            Ok(true)
        })
    })
}

/// With a count of 0 it takes nothing, and only tests.
pub(super) fn clear(reader: &mut CommandReader) -> Result<Run> {
    let (targets, kind) = (reader.selector_or_source()?, reader.optional(CommandReader::item)?);
    let (data, most) = (reader.optional(CommandReader::int)?, reader.optional(CommandReader::int)?);
    let only = kind.map(|kind| ItemPattern(kind, data.unwrap_or(-1)));
    runs(move |shell, source| {
        shell.world().inventories().needs("Inventories")?;
        let players = shell.players(&targets, source)?;
        shell.each(players, |shell, player| {
            shell.spend(Shell::INVENTORY_STEPS)?;
            let (mut left, mut found) = (most.filter(|&most| most >= 0).unwrap_or(i32::MAX), false);
            for slot in slots::carried(shell.world(), player) {
                let is_wanted =
                    |stack: &ItemStack| only.as_ref().is_none_or(|only| only.matches(stack));
                let Some(stack) = slot.get(shell.world()).filter(is_wanted) else { continue };
                let taken = left.min(stack.amount.into());
                shell.ops().set_slot(slot, stack.with_amount(stack.amount - taken as u8))?;
                (left, found) = (left - taken, true);
            }
            Ok(found)
        })
    })
}

pub(super) fn replace_item(reader: &mut CommandReader) -> Result<Run> {
    enum Holder {
        Block(Position),
        Entities(Box<Selector>, slots::Area),
    }
    let holder = if reader.choice(&[("block", true), ("entity", false)])? {
        let place = reader.position()?;
        reader.choice(&[("slot.container", Holder::Block as fn(_) -> _)])?(place)
    } else {
        Holder::Entities(reader.selector()?.into(), reader.area()?)
    };
    let index = reader.value(|word| word.parse::<usize>().ok())?;
    let keeps =
        reader.maybe(|word| look_up(&[("destroy", false), ("keep", true)], word)) == Some(true);
    let (item, amount) = stack(reader)?;
    let item = item.with_amount(amount.clamp(0, item.kind.max_amount().into()) as u8);
    runs(move |shell, source| {
        shell.world().inventories().needs("Inventories")?;
        let slots: Vec<_> = match &holder {
            _ if !(1..=64).contains(&amount) => return Ok(0),
            Holder::Block(place) => {
                slots::stored(shell.world(), ContainerId::Block(place.block(source)))
                    .nth(index)
                    .into_iter()
                    .collect()
            }
            Holder::Entities(targets, area) => {
                let found = shell.select(targets, source)?.into_iter();
                found.filter_map(|id| area.slots(shell.world(), id).get(index).copied()).collect()
            }
        };
        shell.each(slots, |shell, slot| match keeps && slot.get(shell.world()).is_some() {
            true => Ok(false),
            false => Ok(shell.ops().set_slot(slot, item.clone()).map(|()| true)?),
        })
    })
}

/// `loot spawn … loot TABLE` and `loot give … loot TABLE`, for the tables of the loaded packs.
pub(super) fn loot(reader: &mut CommandReader) -> Result<Run> {
    let other_form = || unmodelled("this form of the command `loot`");
    let (place, targets) = if reader.keyword("spawn") {
        (reader.position()?, None)
    } else if reader.keyword("give") {
        (Position::HERE, Some(reader.selector()?))
    } else {
        return Err(other_form());
    };
    let table = reader.keyword("loot").then(|| reader.text()).transpose()?;
    let table = table.filter(|_| reader.is_done()).ok_or_else(other_form)?;
    runs(move |shell, source| {
        shell.ops().require(Part::Inventories)?;
        if shell.stages.definitions().loot_table(&table).is_none() {
            return Err(unmodelled(format_args!("the loot table `{table}`, which no pack has,")));
        }
        let receivers = match &targets {
            Some(targets) => shell.players(targets, source)?.into_iter().map(Some).collect(),
            None => vec![None],
        };
        shell.each(receivers, |shell, player| {
            let (random, definitions) = shell.stages.random_and_definitions();
            let stacks = loot::roll(definitions, &table, Occasion::default(), random);
            shell.spend(MAX_LOOT_STEPS as usize / 16 + stacks.len() * Shell::INVENTORY_STEPS)?;
            let (mut ops, at) = (shell.ops(), place.resolve(source));
            for stack in stacks {
                match player {
                    Some(player) => ops.give(player, stack),
                    None => _ = ops.drop_item(source.dimension, at, stack),
                }
            }
            Ok(true)
        })
    })
}

fn enchantment(word: &str) -> Option<EnchantmentType> {
    word.parse().map_or_else(|_| EnchantmentType::vanilla(word), EnchantmentType::by_number)
}

pub(super) fn enchant(reader: &mut CommandReader) -> Result<Run> {
    let (targets, kind) = (reader.selector()?, reader.value(enchantment)?);
    let level = reader.optional(CommandReader::int)?.unwrap_or(1);
    runs(move |shell, source| {
        let Ok(level @ 1..) = u8::try_from(level) else { return Ok(0) };
        let found = shell.select(&targets, source)?;
        shell.each(found, |shell, id| {
            let hand = ItemSlot::equipment(shell.world(), id, EquipmentSlot::Mainhand);
            let Some(mut held) = hand.get(shell.world()) else { return Ok(false) };
            let clashes = |&(own, _): &(EnchantmentType, u8)| own != kind && own.excludes(kind);
            if level > kind.max_level()
                || level <= held.enchantment_level(kind)
                || !held.kind.accepts(kind)
                || held.details().enchantments.iter().any(clashes)
            {
                return Ok(false);
            }
            let enchantments = &mut held.details_mut().enchantments;
            enchantments.retain(|&(own, _)| own != kind);
            enchantments.push((kind, level));
            shell.ops().set_slot(hand, Some(held))?;
            Ok(true)
        })
    })
}
