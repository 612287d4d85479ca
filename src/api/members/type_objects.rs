//! Objects such as `BlockType`, of which a pack sees one for each id.

use std::any::Any;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::prelude::*;
use crate::host::Name;

/// Numbers the ids that a pack has been given a type object for.
#[derive(Default)]
struct Numbers(FxHashMap<Name, u64>);

impl Call<'_, '_> {
    /// The one instance of `class` for `id`. `baked` gives its own properties, the first time only.
    pub(super) fn type_object<T: Any, const N: usize>(
        &self,
        class: &'static str,
        id: Name,
        kind: T,
        baked: impl FnOnce(&T, Value) -> Result<[(&'static str, Value); N]>,
    ) -> Result<Value> {
        let class = self.cx.class_id(class)?;
        let numbers = self.cx.script.state::<Numbers>();
        let next = numbers.borrow().0.len() as u64;
        let number = *numbers.borrow_mut().0.entry(id.clone()).or_insert(next);
        self.cx.stable(class, number, || {
            let baked = baked(&kind, self.value(id)?)?;
            Ok(self.cx.instance(class, Rc::new(kind), &baked)?)
        })
    }
}
