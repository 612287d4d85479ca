//! Dynamic properties.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Sim;
use crate::host::{Name, Owner, Properties, PropertiesMut, Property};

/// The properties of one owner, by pack and key.
pub(super) type Store = BTreeMap<Name, FxHashMap<Name, Property>>;

impl Sim {
    fn pack_properties(&self, owner: Owner, pack: &str) -> Option<&FxHashMap<Name, Property>> {
        match owner {
            Owner::World => self.properties.get(pack),
            Owner::Entity(id) => self.entities.get(id)?.properties.get(pack),
        }
    }
}

impl Properties for Sim {
    fn property(&self, owner: Owner, pack: &str, key: &str) -> Option<Property> {
        self.pack_properties(owner, pack)?.get(key).cloned()
    }

    fn keys(&self, owner: Owner, pack: &str) -> Vec<Name> {
        let mut keys: Vec<_> = self
            .pack_properties(owner, pack)
            .into_iter()
            .flat_map(FxHashMap::keys)
            .cloned()
            .collect();
        keys.sort_unstable();
        keys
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
        let Some(value) = value else {
            store.get_mut(pack).and_then(|own| own.remove(key));
            return;
        };
        match store.get_mut(pack).and_then(|own| own.get_mut(key)) {
            Some(old) => *old = value,
            None => _ = store.entry(Name::new(pack)).or_default().insert(Name::new(key), value),
        }
    }
}
