//! What block, item and entity types share: a cheap handle to a definition, and a vanilla list.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::host::Name;

/// An id without the namespace that may be left out.
pub(crate) fn bare(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

pub(super) trait Definition: 'static {
    fn id(&self) -> &Name;
}

/// Handles are equal when their ids are, so a pack's version of a vanilla type is still that type.
#[derive(Clone)]
pub(super) enum Handle<D: 'static> {
    Vanilla(&'static D),
    Custom(Arc<D>),
}

impl<D> Deref for Handle<D> {
    type Target = D;

    #[inline]
    fn deref(&self) -> &D {
        match self {
            Self::Vanilla(definition) => definition,
            Self::Custom(definition) => definition,
        }
    }
}

impl<D: Definition> PartialEq for Handle<D> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Vanilla(a), Self::Vanilla(b)) => std::ptr::eq(*a, *b),
            _ => self.id() == other.id(),
        }
    }
}

impl<D: Definition> Eq for Handle<D> {}

impl<D: Definition> Hash for Handle<D> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl<D: Definition> fmt::Debug for Handle<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

/// The vanilla definitions of one kind, which live as long as the process.
pub(super) struct Vanilla<D: 'static> {
    all: &'static [D],
    by_id: FxHashMap<&'static str, &'static D>,
}

impl<D: Definition> Vanilla<D> {
    pub(super) fn new(definitions: impl Iterator<Item = D>) -> Self {
        let all: &[D] = definitions.collect::<Vec<D>>().leak();
        Self { all, by_id: all.iter().map(|entry| (bare(entry.id()), entry)).collect() }
    }

    pub(super) fn get(&self, id: &str) -> Option<Handle<D>> {
        self.by_id.get(bare(id)).copied().map(Handle::Vanilla)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Handle<D>> + use<D> {
        self.all.iter().map(Handle::Vanilla)
    }
}

/// The names in a cell, which spaces separate.
pub(super) fn names(cell: &'static str) -> Vec<Name> {
    cell.split_ascii_whitespace().map(Name::fixed).collect()
}
