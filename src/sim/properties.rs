//! Dynamic properties.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::{Name, Owner, Properties, PropertiesMut, Property};

/// The properties of one owner, by pack and key.
pub(super) type Store = BTreeMap<Name, PackProperties>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PackProperties {
    values: FxHashMap<Name, Property>,
    /// The bytes that the game counts for all of them.
    bytes: usize,
}

impl PackProperties {
    fn set(&mut self, key: &str, value: Option<Property>) {
        self.bytes += value.as_ref().map_or(0, |new| new.byte_count(key));
        let old = match (self.values.get_mut(key), value) {
            (Some(stored), Some(new)) => Some(std::mem::replace(stored, new)),
            (None, Some(new)) => self.values.insert(Name::new(key), new),
            (_, None) => self.values.remove(key),
        };
        self.bytes -= old.map_or(0, |old| old.byte_count(key));
    }
}

impl Sim {
    fn pack_properties(&self, owner: Owner, pack: &str) -> Option<&PackProperties> {
        match owner {
            Owner::World => self.properties.get(pack),
            Owner::Entity(id) => self.entities.get(id)?.properties.get(pack),
        }
    }
}

impl Properties for Sim {
    fn property(&self, owner: Owner, pack: &str, key: &str) -> Option<Property> {
        self.pack_properties(owner, pack)?.values.get(key).cloned()
    }

    fn keys(&self, owner: Owner, pack: &str) -> Vec<Name> {
        let mut keys: Vec<_> = self
            .pack_properties(owner, pack)
            .into_iter()
            .flat_map(|own| own.values.keys())
            .cloned()
            .collect();
        keys.sort_unstable();
        keys
    }

    fn byte_count(&self, owner: Owner, pack: &str) -> usize {
        self.pack_properties(owner, pack).map_or(0, |own| own.bytes)
    }
}

impl PropertiesMut for Sim {
    fn set_property(&mut self, owner: Owner, pack: &str, key: &str, value: Option<Property>) {
        let store = match owner {
            Owner::World => &mut *self.properties,
            Owner::Entity(id) => match self.entities.get_mut(id) {
                Some(entity) => &mut entity.properties,
                None => return,
            },
        };
        match store.get_mut(pack) {
            Some(own) => own.set(key, value),
            None if value.is_some() => store.entry(Name::new(pack)).or_default().set(key, value),
            None => {}
        }
    }
}
