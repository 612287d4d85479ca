//! What a broken block drops, and which tools can mine it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vanilla::range;
use super::{Occasion, Range, roll};
use crate::definitions::Definitions;
use crate::host::catalog::{BlockType, EnchantmentType, Permutation, StateValue, bare};
use crate::host::{ItemStack, Random};
use crate::tsv::{self, Row};

/// One thing that a vanilla block drops.
#[derive(Clone, Copy)]
struct Yield {
    /// A crop's state, and the values for which this applies.
    growth: Option<(&'static str, Range)>,
    item: &'static str,
    count: Range,
    fortune: Fortune,
    most: i32,
    chance: f64,
}

/// What Fortune does to a count.
#[derive(Clone, Copy)]
enum Fortune {
    Nothing,
    /// Each level raises the most by one.
    Adds,
    Multiplies,
    /// Three tries, and one more for each level, each give one more with a chance of 4 in 7.
    Sprouts,
}

static YIELDS: LazyLock<FxHashMap<&str, Vec<Yield>>> = LazyLock::new(|| {
    let mut yields = FxHashMap::<_, Vec<_>>::default();
    for mut row in tsv::rows(include_str!("block_drops.tsv")) {
        let (blocks, read) = (row.text(), Yield::read(row));
        blocks.split(' ').for_each(|block| yields.entry(block).or_default().push(read));
    }
    yields
});

impl Yield {
    fn read(mut row: Row) -> Self {
        Self {
            growth: row.text().split_once('=').map(|(state, values)| (state, range(values))),
            item: row.text(),
            count: range(row.text()),
            fortune: match row.text() {
                "adds" => Fortune::Adds,
                "multiplies" => Fortune::Multiplies,
                "sprouts" => Fortune::Sprouts,
                _ => Fortune::Nothing,
            },
            most: row.optional_number().unwrap_or(i32::MAX),
            chance: row.optional_number().unwrap_or(1.0),
        }
    }

    fn draw(&self, block: &Permutation, fortune: u8, random: &mut Random) -> i32 {
        let is_grown = self.growth.is_none_or(|(state, Range(least, most))| {
            matches!(block.state(state), Some(StateValue::Int(own)) if (least..=most).contains(&own.into()))
        });
        if !is_grown || self.chance < 1.0 && random.next_double() >= self.chance {
            return 0;
        }
        self.fortune.draw(self.count, fortune, random).min(self.most)
    }
}

impl Fortune {
    fn draw(self, count: Range, level: u8, random: &mut Random) -> i32 {
        match self {
            Self::Adds => Range(count.0, count.1 + f64::from(level)).draw(random),
            Self::Multiplies if level > 0 => {
                count.draw(random) * random.below(u32::from(level) + 2).max(1) as i32
            }
            Self::Sprouts => {
                let tries = 0..u32::from(level) + 3;
                count.draw(random) + tries.filter(|_| random.below(7) < 4).count() as i32
            }
            Self::Nothing | Self::Multiplies => count.draw(random),
        }
    }
}

/// Rolls the drops of a block, given that `tool` is good enough.
pub(crate) fn of_block(
    definitions: &Definitions,
    block: &Permutation,
    tool: Option<&ItemStack>,
    random: &mut Random,
) -> Vec<ItemStack> {
    let (kind, occasion) = (block.block_type(), Occasion { tool, victim: None });
    let stack = |id: &str, count: i32| {
        let kind = definitions.catalog.item(id).filter(|kind| !kind.is_air())?;
        ItemStack::new(kind, 1).with_amount(count.min(64) as u8)
    };
    let (id, fortune) = (kind.id(), occasion.level(EnchantmentType::FORTUNE));
    let yields = YIELDS.get(bare(&id)).filter(|_| !kind.is_custom());
    let is_crop = yields.is_some_and(|yields| yields[0].growth.is_some());
    if occasion.level(EnchantmentType::SILK_TOUCH) > 0
        && !is_crop
        && let Some(itself) = stack(&id, 1)
    {
        return vec![itself];
    }
    if let Some(path) = definitions.block(block).and_then(|file| file.loot(block)) {
        return roll(definitions, path, occasion, random);
    }
    if let Some(yields) = yields {
        let drawn = yields.iter().map(|it| stack(it.item, it.draw(block, fortune, random)));
        return drawn.flatten().collect();
    }
    let count = match bare(&id) {
        _ if kind.is_custom() => 1,
        id if id.ends_with("_ore") => Fortune::Multiplies.draw(Range(1.0, 1.0), fortune, random),
        id if id.ends_with("slab") && id.contains("double_") => 2,
        _ => 1,
    };
    kind.drop_item().and_then(|usual| stack(&usual, count)).into_iter().collect()
}

/// Whether a block that is mined with `tool` drops anything. Tags say which kind and tier it takes.
pub(crate) fn can_harvest(block: &BlockType, tool: Option<&ItemStack>) -> bool {
    const TIERS: [(&str, &[&str]); 3] = [
        ("diamond", &["diamond", "netherite"]),
        ("iron", &["iron", "diamond", "netherite"]),
        ("stone", &["stone", "copper", "iron", "diamond", "netherite"]),
    ];
    if !block.definition().needs_tool {
        return true;
    }
    let Some(tool) = tool else { return false };
    let demands = || block.tags().iter().filter_map(|tag| tag.strip_suffix("_destructible"));
    let is_right_kind =
        demands().filter_map(|it| it.strip_suffix("_item")).any(|kind| tool.kind.has_tag(kind));
    let tier = TIERS.iter().find(|(least, _)| {
        demands().any(|demand| bare(demand).strip_suffix("_tier") == Some(least))
    });
    let is_of = |tier: &&str| tool.kind.has_tag(&format!("minecraft:{tier}_tier"));
    is_right_kind && tier.is_none_or(|(_, enough)| enough.iter().any(is_of))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::catalog::ItemType;

    #[test]
    fn the_table_names_blocks_states_and_items_that_exist() {
        for (id, yields) in YIELDS.iter() {
            let block = Permutation::from(BlockType::vanilla(id).unwrap());
            for Yield { item, growth, .. } in yields {
                assert!(ItemType::vanilla(item).is_some(), "{item}");
                assert!(growth.is_none_or(|(state, _)| block.state(state).is_some()), "{id}");
            }
        }
    }

    #[test]
    fn some_tool_harvests_every_block() {
        let tools = ["netherite_pickaxe", "netherite_shovel", "shears"]
            .map(|id| ItemStack::new(ItemType::vanilla(id).unwrap(), 1));
        let is_stuck = |block: &BlockType| !tools.iter().any(|tool| can_harvest(block, Some(tool)));
        assert_eq!(BlockType::all().filter(is_stuck).collect::<Vec<_>>(), []);
    }
}
