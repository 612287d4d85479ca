//! `BlockFilter`.

use super::args::{Text, from_script};
use super::context::RealmContext;
use super::throw::Result;
use crate::engine::Value;
use crate::host::Name;
use crate::host::catalog::Permutation;

/// Admits a block that no exclusion names and, if there are inclusions, one of them does.
#[derive(Default)]
pub(crate) struct BlockFilter {
    included: Names,
    excluded: Names,
}

/// Three ways to name blocks.
#[derive(Default)]
struct Names {
    permutations: Vec<Permutation>,
    tags: Vec<Name>,
    types: Vec<Name>,
}

from_script!(BlockFilter as "BlockFilter", |cx, value| {
    let object = cx.interface(value)?;
    Ok(Self {
        excluded: Names::read(cx, object, ["excludePermutations", "excludeTags", "excludeTypes"])?,
        included: Names::read(cx, object, ["includePermutations", "includeTags", "includeTypes"])?,
    })
});

impl BlockFilter {
    #[inline]
    pub fn admits(&self, block: &Permutation) -> bool {
        !self.excluded.cover(block) && (self.included.is_empty() || self.included.cover(block))
    }
}

impl Names {
    fn read(
        cx: RealmContext<'_>,
        object: Value,
        [permutations, tags, types]: [&'static str; 3],
    ) -> Result<Self> {
        let ids = |ids: Vec<Text>| ids.iter().map(|id| Name::namespaced(id)).collect();
        Ok(Self {
            permutations: cx.field::<Option<_>>(object, permutations)?.unwrap_or_default(),
            tags: cx.field::<Option<_>>(object, tags)?.unwrap_or_default(),
            types: cx.field::<Option<_>>(object, types)?.map(ids).unwrap_or_default(),
        })
    }

    fn is_empty(&self) -> bool {
        self.permutations.is_empty() && self.tags.is_empty() && self.types.is_empty()
    }

    fn cover(&self, block: &Permutation) -> bool {
        let kind = block.block_type().definition();
        self.types.contains(&kind.id)
            || self.permutations.contains(block)
            || self.tags.iter().any(|tag| kind.tags.contains(tag))
    }
}
