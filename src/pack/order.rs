//! The order in which packs load and their listeners run.

use std::path::Path;

use super::{Opener, Pack, PackOptions};
use crate::{Error, ErrorKind};

impl Pack {
    /// Opens each path as [`open_with`](Self::open_with) does, and puts the packs in loading order:
    /// each after those that it depends on, and otherwise as given.
    ///
    /// # Errors
    ///
    /// As [`open_with`](Self::open_with); also if two packs have one uuid, packs depend on each
    /// other, or none of them has a script.
    pub fn open_all(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        options: &PackOptions,
    ) -> Result<Vec<Pack>, Error> {
        Opener { options: options.clone(), ..Opener::default() }.open_all(paths)
    }

    fn depends_on(&self, other: &Pack) -> bool {
        let wanted = self.manifest().map_or(&[][..], |manifest| &manifest.pack_dependencies);
        wanted.iter().any(|uuid| Some(uuid.as_str()) == other.uuid())
    }

    fn manifest_error(&self, message: String, uuid: Option<&str>) -> Error {
        let error = self.blame(Error::new(ErrorKind::Input, message));
        match self.manifest().zip(uuid) {
            Some((manifest, uuid)) => manifest.text.place_at_first(error, uuid),
            None => error,
        }
    }
}

/// Puts each pack after those that it depends on, and otherwise keeps the order given. As in the
/// game, a dependency that is not there is not missed.
pub(crate) fn order(mut waiting: Vec<Pack>) -> Result<Vec<Pack>, Error> {
    for (index, pack) in waiting.iter().enumerate() {
        let Some(uuid) = pack.uuid() else { continue };
        let mut earlier = waiting[..index].iter().filter_map(Pack::manifest);
        if let Some(twin) = earlier.find(|other| other.uuid.as_deref() == Some(uuid)) {
            let message = format!("duplicate pack: {} has the uuid {uuid} too", twin.text.name);
            return Err(pack.manifest_error(message, Some(uuid)));
        }
    }
    let mut ordered = Vec::with_capacity(waiting.len());
    while !waiting.is_empty() {
        // Follow the first pack's dependencies down to one that waits for nothing.
        let mut path = vec![0];
        let mut last = 0;
        while let Some(next) = waiting.iter().position(|other| waiting[last].depends_on(other)) {
            if let Some(start) = path.iter().position(|&index| index == next) {
                let cycle = path[start..].iter().chain([&next]);
                let names: Vec<&str> = cycle.map(|&index| &**waiting[index].name()).collect();
                let message = format!("dependency cycle between packs: {}", names.join(" → "));
                return Err(waiting[last].manifest_error(message, waiting[next].uuid()));
            }
            path.push(next);
            last = next;
        }
        ordered.push(waiting.remove(last));
    }
    Ok(ordered)
}
