//! The scripts that an entry leads to.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Module, Pack, Resolved};

impl Pack {
    /// The entry, then every script that it leads to. One that does not load is left out.
    pub(crate) fn reachable(&self) -> Vec<Arc<Module>> {
        self.preload();
        self.entry().map(|entry| self.reachable_from(entry)).unwrap_or_default()
    }

    pub(crate) fn reachable_from(&self, entry: &str) -> Vec<Arc<Module>> {
        let mut pending = vec![Arc::<str>::from(entry)];
        let mut seen = FxHashSet::default();
        let mut modules = Vec::new();
        while let Some(name) = pending.pop() {
            if name.ends_with(".json") || !seen.insert(name.clone()) {
                continue;
            }
            let Ok(module) = self.module(&name) else { continue };
            for request in module.requests() {
                if let Ok(Resolved::File(target)) = self.resolve(&name, &request.specifier) {
                    pending.push(target);
                }
            }
            modules.push(module);
        }
        modules
    }
}
