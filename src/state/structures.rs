//! The structures that scripts and commands have made or opened. All packs share them.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::definitions::structure::Structure;
use crate::host::Name;

#[derive(Default)]
pub(crate) struct Structures {
    by_id: BTreeMap<Name, StoredStructure>,
    /// The blocks of all of them together.
    volume: u64,
    last_serial: u64,
}

#[derive(Clone)]
pub(crate) struct StoredStructure {
    /// It is shared, so that it can be placed while the world's state is being written.
    pub structure: Rc<Structure>,
    pub source: StructureSource,
    /// Tells it from an earlier structure with the same id, whose script objects are no longer valid.
    pub serial: u64,
}

/// Where a structure came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StructureSource {
    PackFile,
    /// A script or a command made it.
    Made,
}

impl Structures {
    pub fn get(&self, id: &str) -> Option<&StoredStructure> {
        self.by_id.get(id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Structure> {
        Some(Rc::make_mut(&mut self.by_id.get_mut(id)?.structure))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &StoredStructure)> {
        self.by_id.iter()
    }

    /// The blocks of all structures but the one with this id.
    pub fn volume_without(&self, id: &str) -> u64 {
        self.volume - self.get(id).map_or(0, |stored| stored.structure.volume())
    }

    /// Adds a structure, in place of any with its id.
    pub fn insert(
        &mut self,
        id: Name,
        structure: Structure,
        source: StructureSource,
    ) -> StoredStructure {
        self.volume = self.volume_without(&id) + structure.volume();
        self.last_serial += 1;
        let stored =
            StoredStructure { structure: Rc::new(structure), source, serial: self.last_serial };
        self.by_id.insert(id, stored.clone());
        stored
    }

    /// Says whether there was a structure to remove.
    pub fn remove(&mut self, id: &str) -> bool {
        self.volume = self.volume_without(id);
        self.by_id.remove(id).is_some()
    }
}
