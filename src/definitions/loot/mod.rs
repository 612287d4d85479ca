//! Loot tables, and their seeded rolls.

mod blocks;
mod condition;
mod enchanting;
mod function;
mod vanilla;
mod victim;

use serde_json::Value;

pub(crate) use self::blocks::{can_harvest, of_block};
use self::condition::Condition;
use self::function::Function;
pub(crate) use self::victim::Victim;
use super::json::{self, Notes};
use super::{Definitions, PackDefinitions};
use crate::host::catalog::EnchantmentType;
use crate::host::{ItemStack, Name, Random};
use crate::limits::{MAX_LOOT_NESTING, MAX_LOOT_STEPS};

pub(crate) struct Table {
    /// Without the folder and the extension, as in `entities/creeper`.
    pub path: Name,
    pools: Vec<Pool>,
}

struct Pool {
    conditions: Vec<Condition>,
    rolls: Rolls,
    entries: Vec<Entry>,
}

enum Rolls {
    /// This many entries are drawn by weight.
    Weighted(Range),
    /// One entry is picked by its place: one of the first few, and then maybe a later one.
    Tiered { initial_range: u32, bonus_rolls: u32, bonus_chance: f64 },
}

struct Entry {
    gives: Gives,
    weight: f64,
    conditions: Vec<Condition>,
    functions: Vec<Function>,
    pools: Vec<Pool>,
}

enum Gives {
    Nothing,
    Item(Name),
    Table(Name),
}

/// The least and the most of something.
#[derive(Clone, Copy)]
struct Range(f64, f64);

impl Range {
    fn read(json: &Value, default: f64) -> Self {
        let (least, most) = json::range(json).unwrap_or((default, default));
        Self(least, most)
    }

    fn draw(self, random: &mut Random) -> i32 {
        let (least, most) = (self.0 as i32, self.1 as i32);
        let spread = most.abs_diff(least).saturating_add(1);
        if spread == 1 { least } else { least.saturating_add_unsigned(random.below(spread)) }
    }
}

/// A path as scripts give it, from one as files do.
fn short(path: &str) -> &str {
    let path = path.strip_prefix("loot_tables/").unwrap_or(path);
    path.strip_suffix(".json").unwrap_or(path)
}

pub(crate) fn read(pack: &mut PackDefinitions, path: &str, file: &Value, notes: &mut Notes) {
    let path = Name::new(short(path));
    pack.loot.insert(path.clone(), Table { path, pools: Pool::read_all(file, notes) });
}

impl Pool {
    fn read_all(owner: &Value, notes: &mut Notes) -> Vec<Self> {
        let read = |json: &Value| {
            let rolls = match json.get("tiers") {
                None => Rolls::Weighted(Range::read(&json["rolls"], 1.0)),
                Some(tiers) => Rolls::Tiered {
                    initial_range: notes.number(tiers, "initial_range").unwrap_or(1.0) as u32,
                    bonus_rolls: notes.number(tiers, "bonus_rolls").unwrap_or(0.0) as u32,
                    bonus_chance: notes.number(tiers, "bonus_chance").unwrap_or(0.0),
                },
            };
            let entries =
                json::list(&json["entries"]).iter().map(|it| Entry::read(it, notes)).collect();
            Self { conditions: Condition::read_all(json, notes), rolls, entries }
        };
        json::list(&owner["pools"]).iter().map(read).collect()
    }
}

impl Entry {
    fn read(json: &Value, notes: &mut Notes) -> Self {
        let gives = match (json["type"].as_str(), json["name"].as_str()) {
            (Some("empty"), _) => Gives::Nothing,
            (Some("item") | None, Some(id)) => Gives::Item(Name::new(id)),
            (Some("loot_table"), Some(path)) => Gives::Table(Name::new(path)),
            (kind, _) => {
                let forms = "`empty`, or an `item` or a `loot_table` with a `name`";
                let message = format!("a loot entry must be {forms}; this one gives nothing");
                notes.invalid(kind.unwrap_or("entries"), message);
                Gives::Nothing
            }
        };
        Self {
            gives,
            weight: notes.number(json, "weight").unwrap_or(1.0).max(0.0),
            conditions: Condition::read_all(json, notes),
            functions: Function::read_all(json, notes),
            pools: Pool::read_all(json, notes),
        }
    }
}

/// Draws one of `choices`, each as often as its weight says. A lone one costs no draw.
pub(crate) fn weighted<'a, T>(
    choices: &'a [T],
    weight: impl Fn(&T) -> f64,
    random: &mut Random,
) -> Option<&'a T> {
    let total: f64 = choices.iter().map(&weight).sum();
    let mut left = if choices.len() > 1 { random.next_double() * total } else { 0.0 };
    choices.iter().find(|choice| {
        left -= weight(choice);
        left < 0.0
    })
}

/// How something came to drop its loot.
#[derive(Clone, Copy, Default)]
pub(crate) struct Occasion<'a> {
    pub tool: Option<&'a ItemStack>,
    pub victim: Option<&'a Victim>,
}

impl Occasion<'_> {
    /// The level of an enchantment on the tool.
    pub fn level(&self, kind: EnchantmentType) -> u8 {
        self.tool.map_or(0, |tool| tool.enchantment_level(kind))
    }
}

/// One use of a table.
struct Roll<'a> {
    definitions: &'a Definitions,
    occasion: Occasion<'a>,
    random: &'a mut Random,
    steps_left: u32,
    stacks: Vec<ItemStack>,
}

impl Definitions {
    /// The table at a path, with or without its folder and extension: a pack's, or else a mob's.
    pub fn loot_table(&self, path: &str) -> Option<&Table> {
        self.find(|pack| pack.loot.get(short(path))).or_else(|| vanilla::TABLES.get(short(path)))
    }
}

/// What an entity drops by its loot table.
pub(crate) fn of_entity(
    definitions: &Definitions,
    victim: &Victim,
    tool: Option<&ItemStack>,
    random: &mut Random,
) -> Vec<ItemStack> {
    let occasion = Occasion { tool, victim: Some(victim) };
    victim.table().map(|path| roll(definitions, path, occasion, random)).unwrap_or_default()
}

/// Rolls the table at `path`. One that no pack has gives nothing.
pub(crate) fn roll(
    definitions: &Definitions,
    path: &str,
    occasion: Occasion<'_>,
    random: &mut Random,
) -> Vec<ItemStack> {
    let mut roll =
        Roll { definitions, occasion, random, steps_left: MAX_LOOT_STEPS, stacks: Vec::new() };
    roll.table(path, 0);
    roll.stacks
}

/// Each method gives `None` once the roll has run out of steps.
impl Roll<'_> {
    fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    fn table(&mut self, path: &str, depth: u32) -> Option<()> {
        let table = self.definitions.loot_table(path);
        let pools = table.filter(|_| depth < MAX_LOOT_NESTING).map_or(&[][..], |it| &it.pools);
        pools.iter().try_for_each(|pool| self.pool(pool, depth))
    }

    fn pool(&mut self, pool: &Pool, depth: u32) -> Option<()> {
        self.step()?;
        if !self.meets(&pool.conditions) {
            return Some(());
        }
        match pool.rolls {
            Rolls::Weighted(rolls) => (0..rolls.draw(self.random)).try_for_each(|_| {
                self.step()?;
                let open: Vec<_> =
                    pool.entries.iter().filter(|it| self.meets(&it.conditions)).collect();
                let drawn = weighted(&open, |entry| entry.weight, self.random);
                drawn.map_or(Some(()), |entry| self.entry(entry, depth))
            }),
            Rolls::Tiered { initial_range, bonus_rolls, bonus_chance } => {
                let mut tier = self.random.below(initial_range) as usize;
                for _ in 0..bonus_rolls {
                    self.step()?;
                    tier += usize::from(self.random.next_double() < bonus_chance);
                }
                pool.entries.get(tier).map_or(Some(()), |entry| self.entry(entry, depth))
            }
        }
    }

    fn entry(&mut self, entry: &Entry, depth: u32) -> Option<()> {
        match &entry.gives {
            Gives::Nothing => {}
            Gives::Table(path) => self.table(path, depth + 1)?,
            Gives::Item(id) => self.item(id, &entry.functions)?,
        }
        entry.pools.iter().try_for_each(|pool| self.pool(pool, depth + 1))
    }

    /// An item that nobody defines is passed over, as in the game.
    fn item(&mut self, id: &str, functions: &[Function]) -> Option<()> {
        let kind = self.definitions.catalog.item_by_any_name(id).filter(|kind| !kind.is_air());
        let Some(kind) = kind else { return Some(()) };
        let (mut stack, mut count) = (ItemStack::new(kind, 1), 1);
        functions.iter().for_each(|function| self.apply(function, id, &mut stack, &mut count));
        while count > 0 {
            self.step()?;
            stack.amount = count.min(stack.kind.max_amount().into()) as u8;
            count -= i32::from(stack.amount);
            self.stacks.push(stack.clone());
        }
        Some(())
    }
}
