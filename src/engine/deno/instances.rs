//! The Rust sides of native objects. An object holds its index here under a private symbol.

use std::cell::RefCell;

use deno_core::v8;

use super::{Local, persist};
use crate::engine::Instance;

/// The least room that a sweep leaves.
const MIN_VACANT: usize = 256;

type Entry = (Instance, v8::Weak<v8::Object>);

pub(super) struct Instances {
    key: (Local<v8::Private>, v8::Global<v8::Private>),
    entries: RefCell<Vec<Option<Entry>>>,
    vacant: RefCell<Vec<u32>>,
}

impl Instances {
    pub fn new(scope: &mut v8::PinScope<'_, '_>) -> Self {
        let key = v8::Private::new(scope, None);
        Self { key: persist(scope, key), entries: RefCell::default(), vacant: RefCell::default() }
    }

    pub fn attach(
        &self,
        scope: &mut v8::PinScope<'_, '_>,
        object: v8::Local<'_, v8::Object>,
        instance: Instance,
    ) -> Option<bool> {
        if self.vacant.borrow().is_empty() {
            self.sweep(scope);
        }
        let index = self.vacant.borrow_mut().pop()?;
        self.entries.borrow_mut()[index as usize] = Some((instance, v8::Weak::new(scope, object)));
        object.set_private(scope, self.key.0, v8::Integer::new_from_unsigned(scope, index).into())
    }

    #[inline]
    pub fn of(&self, scope: &v8::PinScope<'_, '_>, object: &v8::Object) -> Option<Instance> {
        let index = object.get_private(scope, self.key.0)?.try_cast::<v8::Number>().ok()?.value();
        let entries = self.entries.borrow();
        let (instance, owner) = entries.get(index as usize)?.as_ref()?;
        // The stand-in lets `Object.create(native)` inherit a private symbol, which V8 does not.
        (*owner.to_local(scope)? == *object).then(|| instance.clone())
    }

    /// Frees the entries of collected objects, and grows the table until half of it is vacant.
    #[cold]
    fn sweep(&self, isolate: &mut v8::Isolate) {
        // V8 clears weak handles as it goes, the stand-in only when it is told to.
        if cfg!(feature = "deno-stand-in") && !self.entries.borrow().is_empty() {
            isolate.clear_kept_objects();
            isolate.request_garbage_collection_for_testing(v8::GarbageCollectionType::Full);
        }
        let (mut entries, mut vacant) = (self.entries.borrow_mut(), self.vacant.borrow_mut());
        let mut live = 0;
        for entry in entries.iter_mut() {
            entry.take_if(|(_, object)| object.is_empty());
            live += usize::from(entry.is_some());
        }
        let length = entries.len().max(live + live.max(MIN_VACANT));
        entries.resize_with(length, || None);
        vacant.extend((0..).zip(&*entries).filter(|(_, entry)| entry.is_none()).map(|(at, _)| at));
    }
}
