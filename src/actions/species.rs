//! What breeds with what, on which food, and what comes of it.

use crate::host::catalog::EntityType;
use crate::host::{EntityInfo, Mob, Random};

/// How a species has young.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Young {
    Live,
    /// Live, and only once tamed.
    LiveIfTamed,
    /// The block of this id.
    Nest(&'static str),
    /// The item of this id.
    Egg(&'static str),
}

pub(super) struct Species {
    pub young: Young,
    /// Item ids without `minecraft:`, between spaces.
    foods: &'static str,
}

const SEEDS: &str =
    "wheat_seeds beetroot_seeds melon_seeds pumpkin_seeds torchflower_seeds pitcher_pod";
const FLOWERS: &str = "dandelion poppy blue_orchid allium azure_bluet red_tulip orange_tulip \
    white_tulip pink_tulip oxeye_daisy cornflower lily_of_the_valley wither_rose sunflower lilac \
    rose_bush peony torchflower pitcher_plant pink_petals";
const MEATS: &str = "beef cooked_beef chicken cooked_chicken mutton cooked_mutton porkchop \
    cooked_porkchop rabbit cooked_rabbit rotten_flesh";

/// Two values of `minecraft:color`, the lower first, and what their dyes mix to.
const MIXES: [(u8, u8, u8); 9] = [
    (0, 7, 8),
    (0, 11, 3),
    (0, 13, 5),
    (0, 14, 6),
    (0, 15, 7),
    (4, 14, 1),
    (6, 10, 2),
    (11, 13, 9),
    (11, 14, 10),
];

impl Species {
    /// `None` for what does not breed.
    pub fn of(kind: &EntityType) -> Option<Self> {
        let (young, foods) = match vanilla_name(&kind.definition().id)? {
            "armadillo" => (Young::Live, "spider_eye"),
            "axolotl" => (Young::Live, "tropical_fish_bucket"),
            "bee" => (Young::Live, FLOWERS),
            "camel" => (Young::Live, "cactus"),
            "cat" => (Young::LiveIfTamed, "cod salmon"),
            "chicken" => (Young::Live, SEEDS),
            "cow" | "goat" | "mooshroom" | "sheep" => (Young::Live, "wheat"),
            "donkey" | "horse" => {
                (Young::LiveIfTamed, "golden_carrot golden_apple enchanted_golden_apple")
            }
            "fox" => (Young::Live, "sweet_berries glow_berries"),
            "frog" => (Young::Nest("frog_spawn"), "slime_ball"),
            "hoglin" => (Young::Live, "crimson_fungus"),
            "llama" | "trader_llama" => (Young::LiveIfTamed, "hay_block"),
            "nautilus" => (Young::LiveIfTamed, "cod salmon tropical_fish pufferfish"),
            "ocelot" => (Young::Live, "cod salmon"),
            "panda" => (Young::Live, "bamboo"),
            "pig" => (Young::Live, "carrot potato beetroot"),
            "rabbit" => (Young::Live, "carrot golden_carrot dandelion"),
            "sniffer" => (Young::Egg("sniffer_egg"), "torchflower_seeds"),
            "strider" => (Young::Live, "warped_fungus"),
            "turtle" => (Young::Nest("turtle_egg"), "seagrass"),
            "villager" | "villager_v2" => (Young::Live, ""),
            "wolf" => (Young::LiveIfTamed, MEATS),
            _ => return None,
        };
        Some(Self { young, foods })
    }

    pub fn eats(&self, item: &str) -> bool {
        self.foods.split_ascii_whitespace().any(|food| Some(food) == vanilla_name(item))
    }

    pub fn lays_eggs(&self) -> bool {
        matches!(self.young, Young::Nest(_) | Young::Egg(_))
    }

    /// Whether it is an animal that a player breeds, for which there is experience.
    pub fn is_fed(&self) -> bool {
        !self.foods.is_empty()
    }
}

fn vanilla_name(id: &str) -> Option<&str> {
    id.strip_prefix("minecraft:")
}

/// The kind of the young of two kinds, if they mate.
pub(super) fn cross(first: &EntityType, second: &EntityType) -> Option<EntityType> {
    match (vanilla_name(&first.id())?, vanilla_name(&second.id())?) {
        ("horse", "donkey") | ("donkey", "horse") => EntityType::vanilla("mule"),
        ("llama", "trader_llama") | ("trader_llama", "llama") => Some(first.clone()),
        _ => (first == second).then(|| first.clone()),
    }
}

/// The baby of two parents. A lamb's colour is the mix of theirs, or else a draw picks one of them.
pub(super) fn baby(kind: EntityType, [first, second]: &[Mob; 2], random: &mut Random) -> Mob {
    let plain = Mob::new(EntityInfo { kind, ..first.info });
    let color = first.color.zip(second.color).map(|(a, b)| {
        let mix = MIXES.iter().find(|&&(low, high, _)| (low, high) == (a.min(b), a.max(b)));
        mix.map_or_else(|| if random.below(2) == 1 { a } else { b }, |&(.., mixed)| mixed)
    });
    Mob { age: Mob::NEWBORN, color: color.or(plain.color), ..plain }
}
