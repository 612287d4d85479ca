//! Gives a pack the same object each time for something that has a name, so that `===` holds.

use std::any::Any;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::call::Call;
use super::throw::Result;
use crate::engine::Value;
use crate::host::Name;

/// The objects of one class that a pack has been given. Each value is kept.
#[derive(Default)]
pub(super) struct NamedObjects {
    /// By name, and by a number that tells apart things of one name.
    objects: FxHashMap<(Name, u64), Value>,
    /// How many the last sweep left.
    swept: usize,
}

/// The one instance of `class` for something that always exists, such as a `BlockType`.
/// `own_fields` is given the name as a string, and is called only the first time.
pub(crate) fn named_object<T: Any, const N: usize>(
    call: &Call<'_, '_>,
    class: &str,
    name: Name,
    data: T,
    own_fields: impl FnOnce(&T, Value) -> Result<[(&'static str, Value); N]>,
) -> Result<Value> {
    let (cx, class, key) = (call.cx, call.cx.class_id(class)?, (name, 0));
    let named = &cx.script.classes.named;
    if let Some(&known) = named.borrow().get(&class).and_then(|all| all.objects.get(&key)) {
        return Ok(known);
    }
    let own_fields = own_fields(&data, call.value(&key.0)?)?;
    let object = cx.realm.keep(cx.instance(class, Rc::new(data), &own_fields)?);
    named.borrow_mut().entry(class).or_default().objects.insert(key, object);
    Ok(object)
}

/// The same for something that can be deleted, such as a scoreboard objective. Packs can make and
/// delete these without end, so the objects of those that no longer exist are let go now and then.
pub(crate) fn deletable_object<T: Any + PartialEq>(
    call: &Call<'_, '_>,
    class: &str,
    key: (Name, u64),
    data: T,
    own_fields: &[(&'static str, Value)],
    exists: fn(&T, &Call<'_, '_>) -> bool,
) -> Result<Value> {
    let (cx, class) = (call.cx, call.cx.class_id(class)?);
    let data_of = |object: Value| cx.instance_of(object)?.data.downcast::<T>().ok();
    let mut named = cx.script.classes.named.borrow_mut();
    let NamedObjects { objects, swept } = named.entry(class).or_default();
    if let Some(&known) = objects.get(&key)
        && data_of(known).is_some_and(|own| *own == data)
    {
        return Ok(known);
    }
    // Sweeping only when the objects have doubled keeps the cost constant for each.
    if objects.len() > 2 * *swept + 256 {
        let is_gone = |object: Value| data_of(object).is_none_or(|own| !exists(&own, call));
        let gone = objects.extract_if(|_, object| is_gone(*object));
        gone.for_each(|(_, object)| cx.realm.release(object));
        *swept = objects.len();
    }
    let object = cx.realm.keep(cx.instance(class, Rc::new(data), own_fields)?);
    if let Some(replaced) = objects.insert(key, object) {
        cx.realm.release(replaced);
    }
    Ok(object)
}
