//! Biome types.

use super::handle::bare;
use crate::tsv;

/// A vanilla biome, such as `minecraft:plains`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BiomeType(&'static str);

impl BiomeType {
    /// `minecraft:plains`.
    pub const PLAINS: Self = Self("minecraft:plains");

    /// Finds a biome by its id, with or without `minecraft:`.
    pub fn vanilla(id: &str) -> Option<Self> {
        Self::all().find(|biome| bare(biome.0) == bare(id))
    }

    /// Every vanilla biome.
    pub fn all() -> impl Iterator<Item = Self> {
        tsv::rows(include_str!("biomes.tsv")).map(|mut row| Self(row.text()))
    }

    /// Its tags, if it is one of the biomes of the built-in world.
    pub(crate) fn tags(self) -> Option<Vec<&'static str>> {
        let tags = match bare(self.0) {
            "plains" => "animal monster overworld plains bee_habitat",
            "hell" => {
                "nether nether_wastes spawn_endermen spawn_few_piglins spawn_ghast spawn_magma_cubes \
                 spawns_nether_mobs spawn_zombified_piglin spawns_warm_variant_farm_animals"
            }
            "the_end" => "the_end spawns_cold_variant_farm_animals spawns_cold_variant_frogs",
            _ => return None,
        };
        Some(tags.split(' ').collect())
    }

    /// Its id, with the namespace.
    pub fn id(self) -> &'static str {
        self.0
    }
}
