//! The structures that scripts and commands have made or opened. All packs share them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::format::decode;
use crate::definitions::structure::{Structure, bounds};
use crate::host::catalog::Catalog;
use crate::host::{BlockPos, Name, script_enum};
use crate::{Error, ErrorKind};

script_enum! {
    /// Whether a structure outlasts the process.
    pub(crate) enum SaveMode as "StructureSaveMode" { Memory = "Memory", World = "World" }
}

#[derive(Default)]
pub(crate) struct Structures {
    by_id: BTreeMap<Name, StoredStructure>,
    /// The blocks of all of them together.
    volume: u64,
    last_serial: u64,
    /// The records of the saved structures that have not been used since the world started.
    unopened: BTreeMap<Name, Vec<u8>>,
    /// The volume of each structure that the world has saved, and their sum.
    saved: BTreeMap<Name, u64>,
    saved_volume: u64,
    /// Those that the host has yet to be given, or with `None` told to delete.
    unsaved: BTreeMap<Name, Option<Rc<Structure>>>,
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

    pub fn has(&self, id: &str) -> bool {
        self.by_id.contains_key(id) || self.unopened.contains_key(id)
    }

    /// The ids of those that are not just a pack's files, in order.
    pub fn world_ids(&self) -> Vec<Name> {
        let made = self.by_id.iter().filter(|(_, stored)| stored.source == StructureSource::Made);
        let mut ids: Vec<_> = made.map(|(id, _)| id).chain(self.unopened.keys()).cloned().collect();
        ids.sort();
        ids
    }

    /// As [`get`](Self::get), but a saved structure is read if this is its first use. If that fails,
    /// as when the pack of one of its blocks is gone, its record stays as it is.
    pub fn open(&mut self, id: &Name, catalog: &Catalog) -> Result<Option<StoredStructure>, Error> {
        let Some(bytes) = self.unopened.get(id) else { return Ok(self.get(id).cloned()) };
        let context = format_args!("the saved structure {id} cannot be used");
        let structure = read(bytes, catalog).map_err(|error| error.prefixed(context))?;
        Ok(Some(self.insert(id.clone(), structure, StructureSource::Made)))
    }

    /// Saves a structure that is kept, as it is now.
    pub fn save(&mut self, id: Name) {
        let Some(stored) = self.by_id.get_mut(&id) else { return };
        stored.source = StructureSource::Made;
        let structure = stored.structure.clone();
        self.count_as_saved(id.clone(), structure.volume());
        self.unsaved.insert(id, Some(structure));
    }

    pub(super) fn restore(&mut self, id: Name, volume: u64, bytes: Vec<u8>) {
        self.count_as_saved(id.clone(), volume);
        self.unopened.insert(id, bytes);
    }

    fn count_as_saved(&mut self, id: Name, volume: u64) {
        self.saved_volume = self.saved_volume_without(&id).saturating_add(volume);
        self.saved.insert(id, volume);
    }

    pub(super) fn take_unsaved(&mut self) -> BTreeMap<Name, Option<Rc<Structure>>> {
        std::mem::take(&mut self.unsaved)
    }

    /// The blocks of all saved structures but the one with this id.
    pub fn saved_volume_without(&self, id: &str) -> u64 {
        self.saved_volume.saturating_sub(self.saved.get(id).copied().unwrap_or(0))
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
        self.unopened.remove(&id);
        let stored =
            StoredStructure { structure: Rc::new(structure), source, serial: self.last_serial };
        self.by_id.insert(id, stored.clone());
        stored
    }

    /// Removes a structure, saved or not, and says whether there was one.
    pub fn remove(&mut self, id: &Name) -> bool {
        (self.volume, self.saved_volume) = (self.volume_without(id), self.saved_volume_without(id));
        if self.saved.remove(id).is_some() {
            self.unsaved.insert(id.clone(), None);
        }
        self.by_id.remove(id).is_some() | self.unopened.remove(id).is_some()
    }
}

fn read(bytes: &[u8], catalog: &Catalog) -> Result<Structure, Error> {
    let mut structure: Structure = catalog.deserializing(|| decode(bytes))?;
    let BlockPos { x, y, z } = structure.size;
    if x.min(y).min(z) < 1 || bounds(structure.size).volume() != structure.volume() {
        return Err(Error::new(ErrorKind::Input, "its blocks do not fill its size"));
    }
    for entity in &mut structure.entities {
        let kind = catalog.entity_with_groups(&entity.kind.id(), &entity.state.groups);
        entity.kind = kind.unwrap_or_else(|| entity.kind.clone());
    }
    Ok(structure)
}
