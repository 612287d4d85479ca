//! Where the bridge keeps its own share of a world.

use std::collections::BTreeMap;

use crate::Error;

/// Records that a host saves with its world, and gives back after a restart.
///
/// They hold saved structures, the areas of `/tickingarea`, scheduled functions, the timers of blocks
/// and the number of the tick. A host need not look inside them. In a world with no storage, a call
/// that promises to outlast the process fails, and names this trait.
///
/// A `BTreeMap<String, Vec<u8>>` implements it, so the least that a host can do is to keep one beside
/// its chunks, and to call [`Bridge::save`](crate::Bridge::save) before it writes them all to disk.
pub trait Storage {
    /// Every record, with its key. The bridge asks once, before it writes any.
    ///
    /// # Errors
    /// The records cannot be read. The bridge then loads no pack, and writes nothing.
    fn records(&mut self) -> Result<Vec<(String, Vec<u8>)>, Error>;

    /// Stores a record, or deletes it if `bytes` is `None`. A key can hold any text, since packs name
    /// their structures, so do not use it as a path.
    fn set_record(&mut self, key: &str, bytes: Option<&[u8]>);
}

impl Storage for BTreeMap<String, Vec<u8>> {
    fn records(&mut self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        Ok(self.clone().into_iter().collect())
    }

    fn set_record(&mut self, key: &str, bytes: Option<&[u8]>) {
        match bytes {
            Some(bytes) => self.insert(key.to_owned(), bytes.to_vec()),
            None => self.remove(key),
        };
    }
}
