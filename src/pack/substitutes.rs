//! Code that takes the place of some of a pack's modules, as a test's mocks do.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Pack;

/// Starts a specifier that is taken from the entry and is never redirected. Alone, it is the entry.
pub(crate) const ACTUAL: &str = "actual:";

#[derive(Default)]
pub(crate) struct Substitutes {
    /// By module name. Any module may import these by that name.
    pub code: FxHashMap<Arc<str>, Arc<str>>,
    /// The module that importers get in place of another.
    pub redirects: FxHashMap<Arc<str>, Arc<str>>,
}

impl Pack {
    #[cfg(feature = "cli")]
    pub(crate) fn with_substitutes(self, substitutes: Substitutes) -> Self {
        Self { substitutes: Some(substitutes.into()), ..self }
    }

    /// Only the pack of a test file has any.
    #[cfg(feature = "cli")]
    pub(crate) fn has_substitutes(&self) -> bool {
        self.substitutes.is_some()
    }

    pub(crate) fn substitute(&self, name: &str) -> Option<&Arc<str>> {
        self.substitutes.as_ref()?.code.get(name)
    }

    /// The module that `importer` gets when it asks for `name`. A stand-in gets the original.
    pub(crate) fn redirected(&self, importer: &str, name: Arc<str>) -> Arc<str> {
        let stand_in = self.substitutes.as_ref().and_then(|all| all.redirects.get(&name));
        stand_in.filter(|stand_in| ***stand_in != *importer).cloned().unwrap_or(name)
    }

    /// All that a module exports, with what `export *` passes on from other files.
    #[cfg(feature = "cli")]
    pub(crate) fn export_names(&self, name: &str) -> Result<Vec<Box<str>>, crate::Error> {
        let (mut names, mut files, mut next) = (Vec::new(), vec![Arc::<str>::from(name)], 0);
        while let Some(file) = files.get(next) {
            let module = self.transpiled(file)?;
            let own = module.linkage.exports.keys();
            names.extend(own.filter(|name| next == 0 || &***name != "default").cloned());
            for &star in &module.linkage.stars {
                if let Ok(super::Resolved::File(file)) =
                    self.target(&module, &module.linkage.requests[star])
                    && !files.contains(file)
                {
                    files.push(file.clone());
                }
            }
            next += 1;
        }
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }
}
