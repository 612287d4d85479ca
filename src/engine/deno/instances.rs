//! The Rust sides of native objects. An object holds its number here under a private symbol.
//!
//! Only a weak handle can tell that an object was collected, and one costs more than a whole
//! listener. So objects of one class come in batches, which share a token under a second symbol. A
//! batch is freed once its token is, and a live object so holds back at most the rest of its batch.

use std::cell::RefCell;
use std::num::NonZeroI32;

use deno_core::v8;
use rustc_hash::FxHashMap;

use super::{Kept, Local, persist};
use crate::engine::Instance;

const BATCH: usize = 32;
/// The least room that a sweep leaves, in batches.
const MIN_VACANT: usize = 64;

pub(super) struct Instances {
    number_key: Kept<v8::Private>,
    token_key: Kept<v8::Private>,
    table: RefCell<Table>,
}

#[derive(Default)]
struct Table {
    batches: Vec<Option<Batch>>,
    vacant: Vec<usize>,
    /// Each class's batch that has room, and its token.
    open: FxHashMap<u16, (usize, Kept<v8::Object>)>,
}

struct Batch {
    token: v8::Weak<v8::Object>,
    members: Vec<(Instance, Identity)>,
}

/// The stand-in lets `Object.create(native)` inherit a private symbol, which V8 does not.
type Identity = Option<NonZeroI32>;

#[inline]
fn identity(object: &v8::Object) -> Identity {
    cfg!(feature = "deno-stand-in").then(|| object.get_identity_hash())
}

impl Instances {
    pub fn new(scope: &mut v8::PinScope<'_, '_>) -> Self {
        let [number_key, token_key] =
            [(); 2].map(|()| v8::Private::new(scope, None)).map(|key| persist(scope, key));
        Self { number_key, token_key, table: RefCell::default() }
    }

    #[inline]
    pub fn attach(
        &self,
        scope: &mut v8::PinScope<'_, '_>,
        object: &v8::Object,
        instance: Instance,
    ) -> Option<()> {
        let (mut table, class) = (self.table.borrow_mut(), instance.class);
        let (index, token) = match table.open.get(&class) {
            Some(&(index, (token, _))) => (index, token),
            None => table.open_batch(scope, class)?,
        };
        let members = &mut table.batches[index].as_mut()?.members;
        let number = v8::Integer::new(scope, (index * BATCH + members.len()).try_into().ok()?);
        object.set_private(scope, self.token_key.0, token.into())?;
        object.set_private(scope, self.number_key.0, number.into())?;
        members.push((instance, identity(object)));
        if members.len() == BATCH {
            table.open.remove(&class);
        }
        Some(())
    }

    #[inline]
    pub fn of(&self, scope: &v8::PinScope<'_, '_>, object: &v8::Object) -> Option<Instance> {
        let number = object.get_private(scope, self.number_key.0)?.try_cast::<v8::Int32>().ok()?;
        let (number, table) = (number.value() as usize, self.table.borrow());
        let batch = table.batches.get(number / BATCH)?.as_ref()?;
        let (instance, owner) = batch.members.get(number % BATCH)?;
        (*owner == identity(object)).then(|| instance.clone())
    }
}

impl Table {
    #[cold]
    fn open_batch(
        &mut self,
        scope: &mut v8::PinScope<'_, '_>,
        class: u16,
    ) -> Option<(usize, Local<v8::Object>)> {
        if self.vacant.is_empty() {
            self.sweep(scope);
        }
        let (index, token) = (self.vacant.pop()?, v8::Object::new(scope));
        let members = Vec::with_capacity(BATCH);
        self.batches[index] = Some(Batch { token: v8::Weak::new(scope, token), members });
        let (token, owner) = persist(scope, token);
        self.open.insert(class, (index, (token, owner)));
        Some((index, token))
    }

    /// Frees the batches that were collected, and grows the table until half of it is vacant.
    fn sweep(&mut self, isolate: &mut v8::Isolate) {
        // V8 clears weak handles as it goes, the stand-in only when it is told to.
        if cfg!(feature = "deno-stand-in") && !self.batches.is_empty() {
            isolate.clear_kept_objects();
            isolate.request_garbage_collection_for_testing(v8::GarbageCollectionType::Full);
        }
        for batch in &mut self.batches {
            batch.take_if(|batch| batch.token.is_empty());
        }
        let live = self.batches.iter().flatten().count();
        self.batches.resize_with(self.batches.len().max(live + live.max(MIN_VACANT)), || None);
        self.vacant.extend((0..self.batches.len()).filter(|&index| self.batches[index].is_none()));
    }
}
