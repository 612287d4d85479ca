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

    /// Its id, with the namespace.
    pub fn id(self) -> &'static str {
        self.0
    }
}
