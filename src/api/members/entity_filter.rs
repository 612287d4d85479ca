//! `EntityFilter`.

use super::prelude::*;
use crate::host::{EntityId, Name, World};

/// Conditions on an entity, all of which must hold. An empty list asks for nothing.
#[derive(Default)]
pub(crate) struct EntityFilter {
    kind: Option<Name>,
    exclude_kinds: Vec<Name>,
    families: Vec<Text>,
    exclude_families: Vec<Text>,
    tags: Vec<Text>,
    exclude_tags: Vec<Text>,
    name: Option<Text>,
    exclude_names: Vec<Text>,
}

from_script!(EntityFilter as "EntityFilter", |cx, value| {
    let options = cx.interface(value)?;
    let list = |name| cx.field::<Option<Vec<Text>>>(options, name).map(Option::unwrap_or_default);
    Ok(Self {
        kind: cx.field::<Option<Text>>(options, "type")?.map(|id| Name::namespaced(&id)),
        exclude_kinds: list("excludeTypes")?.iter().map(|id| Name::namespaced(id)).collect(),
        families: list("families")?,
        exclude_families: list("excludeFamilies")?,
        tags: list("tags")?,
        exclude_tags: list("excludeTags")?,
        name: cx.field(options, "name")?,
        exclude_names: list("excludeNames")?,
    })
});

impl EntityFilter {
    pub fn matches(&self, id: EntityId, world: &dyn World) -> bool {
        let Some(entity) = world.entity(id) else { return false };
        let in_family =
            |family: &Text| entity.kind.families().iter().any(|own| own == family.as_str());
        let has_tag = |tag: &Text| world.tags().is_some_and(|tags| tags.has(id, tag));
        let is_named = |name: &Text| world.tags().is_some_and(|tags| tags.name_tag(id) == name);
        self.kind.as_ref().is_none_or(|kind| *kind == entity.kind.id())
            && !self.exclude_kinds.iter().any(|kind| *kind == entity.kind.id())
            && self.families.iter().all(in_family)
            && !self.exclude_families.iter().any(in_family)
            && self.tags.iter().all(has_tag)
            && !self.exclude_tags.iter().any(has_tag)
            && self.name.as_ref().is_none_or(is_named)
            && !self.exclude_names.iter().any(is_named)
    }
}
