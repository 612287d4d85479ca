//! Gives a pack the same object each time for something that can later stop existing.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::prelude::*;
use crate::api::Callback;

/// The objects that a pack has been given, so that it gets the same one every time.
struct Handles<T> {
    objects: FxHashMap<T, Callback>,
    /// How many the last sweep left.
    swept: usize,
}

impl<T> Default for Handles<T> {
    fn default() -> Self {
        Self { objects: FxHashMap::default(), swept: 0 }
    }
}

/// The one object for `data`. Packs make and delete these without end, so stale ones are swept out.
pub(super) fn handle<T: Clone + Eq + Hash + 'static>(
    call: &Call,
    class: &str,
    data: T,
    baked: &[(&'static str, Value)],
    is_valid: fn(&T, &Call) -> bool,
) -> Result<Value> {
    let (cx, handles) = (call.cx, call.cx.script.state::<Handles<T>>());
    let Handles { objects, swept } = &mut *handles.borrow_mut();
    if let Some(known) = objects.get(&data) {
        return Ok(known.value);
    }
    if objects.len() > 2 * *swept + 256 {
        objects.retain(|data, _| is_valid(data, call));
        *swept = objects.len();
    }
    let object = cx.instance(cx.class_id(class)?, Rc::new(data.clone()), baked)?;
    objects.insert(data, Callback::new(cx, object));
    Ok(object)
}
