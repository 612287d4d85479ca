//! Compiled modules, shared by realms that load the same code.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

/// Bytecode by module name. Only adapters fill it, so an engine never reads foreign bytes.
#[derive(Clone, Default)]
pub(crate) struct CodeCache(Arc<Mutex<FxHashMap<Box<str>, Compiled>>>);

struct Compiled {
    code: Arc<str>,
    bytecode: Arc<[u8]>,
}

#[allow(dead_code, reason = "not every adapter needs it")]
impl CodeCache {
    pub(super) fn get(&self, name: &str, code: &Arc<str>) -> Option<Arc<[u8]>> {
        let modules = self.modules();
        modules
            .get(name)
            .filter(|compiled| compiled.code == *code)
            .map(|compiled| compiled.bytecode.clone())
    }

    pub(super) fn insert(&self, name: &str, code: Arc<str>, bytecode: &[u8]) {
        self.modules().insert(name.into(), Compiled { code, bytecode: bytecode.into() });
    }

    fn modules(&self) -> MutexGuard<'_, FxHashMap<Box<str>, Compiled>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
