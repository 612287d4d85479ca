//! The built-in world as bytes.
//!
//! `Sim` and its parts derive `serde`'s traits, so a new field is saved unless it says `skip`.

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::catalog::Catalog;
use crate::state::format;
use crate::{Error, ErrorKind};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
struct Stamped<World> {
    release: String,
    world: World,
}

impl Sim {
    /// All that lasts of the world, the bridge's [records](crate::host::Storage) included. It is meant
    /// for tests of a restart: only the same release of this crate can read it.
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if an item or a sign holds a value that only an event can have.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let bytes = format::encode(&Stamped { release: RELEASE.to_owned(), world: self });
        bytes.map_err(|error| error.prefixed("the world cannot be saved"))
    }

    /// The world that [`to_bytes`](Self::to_bytes) saved, with the types of `catalog`.
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if the bytes are damaged, are those of another release, or name a
    /// type that `catalog` lacks.
    pub fn from_bytes(bytes: &[u8], catalog: &Catalog) -> Result<Self, Error> {
        let unreadable = |error: Error| error.prefixed("the saved world cannot be read");
        let Stamped::<Self> { release, mut world } =
            catalog.deserializing(|| format::decode(bytes)).map_err(unreadable)?;
        if release != RELEASE {
            let why = format!("release {release} saved it, and this is {RELEASE}");
            return Err(unreadable(Error::new(ErrorKind::Input, why)));
        }
        world.offline.values_mut().for_each(|(_, entity)| entity.apply_groups(catalog));
        world.unloaded.values_mut().for_each(|entity| entity.apply_groups(catalog));
        world.entities.values_mut().for_each(|entity| entity.apply_groups(catalog));
        world.entities.rebuild_grid();
        Ok(world)
    }
}
