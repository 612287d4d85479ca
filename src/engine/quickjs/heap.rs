//! The allocator behind a runtime, which is where a memory trip is latched.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use rquickjs::allocator::{Allocator, RustAllocator};
use rquickjs::qjs;

use crate::engine::{Trip, Watch};

/// Filling this much takes long enough to be worth reading the clock: the engine's own polls count
/// operations, whatever they cost.
const LARGE: usize = 64 * 1024;
/// Small requests are still served this far past the limit, so that the engine can build an error
/// and unwind without taking its out-of-memory paths.
const RESERVE: usize = 4 * 1024 * 1024;

pub(super) struct Heap {
    used: Cell<usize>,
    limit: Cell<usize>,
    /// The address of the newest block, and how many times in a row that was the next one freed.
    newest: Cell<usize>,
    streak: Cell<u32>,
    watch: Rc<Watch>,
}

impl Heap {
    pub fn new(watch: Rc<Watch>) -> Self {
        Self {
            used: Cell::new(0),
            limit: Cell::new(usize::MAX),
            newest: Cell::new(0),
            streak: Cell::new(0),
            watch,
        }
    }

    pub fn set_limit(&self, limit: usize) {
        self.limit.set(limit);
    }

    pub fn limit(&self) -> usize {
        self.limit.get()
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// Says, once for each streak, that one block keeps being made and freed.
    #[inline]
    pub fn take_thrashing(&self) -> bool {
        self.streak.get() > 64 && self.streak.take() > 0
    }

    fn admits(&self, growth: usize) -> bool {
        let total = self.used().saturating_add(growth);
        if total > self.limit.get() {
            self.watch.trip(Trip::Memory);
        }
        if growth >= LARGE {
            !self.watch.poll()
        } else {
            total <= self.limit.get().saturating_add(RESERVE)
        }
    }

    /// Counts `block`, which is null or from `RustAllocator`, in place of `freed` bytes.
    unsafe fn count(&self, block: *mut u8, freed: usize) -> *mut c_void {
        self.newest.set(block.addr());
        if !block.is_null() {
            // SAFETY: by the caller's promise.
            self.used.set(self.used() - freed + unsafe { RustAllocator::usable_size(block) });
        }
        block.cast()
    }
}

/// The opaque pointer of each is the runtime's `Heap`, and each block came from one of them.
pub(super) const FUNCTIONS: qjs::JSMallocFunctions = qjs::JSMallocFunctions {
    js_calloc: Some(calloc),
    js_malloc: Some(malloc),
    js_free: Some(free),
    js_realloc: Some(realloc),
    js_malloc_usable_size: Some(usable_size),
};

unsafe extern "C" fn calloc(
    heap: *mut c_void,
    count: qjs::size_t,
    size: qjs::size_t,
) -> *mut c_void {
    // SAFETY: see `FUNCTIONS`.
    unsafe {
        let (heap, count, size) = (&*heap.cast::<Heap>(), count as usize, size as usize);
        let admitted = heap.admits(count.saturating_mul(size));
        if admitted { heap.count(RustAllocator.calloc(count, size), 0) } else { ptr::null_mut() }
    }
}

unsafe extern "C" fn malloc(heap: *mut c_void, size: qjs::size_t) -> *mut c_void {
    // SAFETY: see `FUNCTIONS`.
    unsafe {
        let heap = &*heap.cast::<Heap>();
        if heap.admits(size as usize) {
            heap.count(RustAllocator.alloc(size as usize), 0)
        } else {
            ptr::null_mut()
        }
    }
}

unsafe extern "C" fn free(heap: *mut c_void, block: *mut c_void) {
    if !block.is_null() {
        // SAFETY: see `FUNCTIONS`.
        unsafe {
            let heap = &*heap.cast::<Heap>();
            heap.used.set(heap.used() - RustAllocator::usable_size(block.cast()));
            heap.streak.set(if heap.newest.get() == block.addr() {
                heap.streak.get().saturating_add(1)
            } else {
                0
            });
            RustAllocator.dealloc(block.cast());
        }
    }
}

unsafe extern "C" fn realloc(
    heap: *mut c_void,
    block: *mut c_void,
    size: qjs::size_t,
) -> *mut c_void {
    // SAFETY: see `FUNCTIONS`.
    unsafe {
        if block.is_null() {
            return malloc(heap, size);
        }
        let (heap, old, size) = (&*heap.cast::<Heap>(), usable_size(block) as usize, size as usize);
        let admitted = size <= old || heap.admits(size - old);
        if admitted {
            heap.count(RustAllocator.realloc(block.cast(), size), old)
        } else {
            ptr::null_mut()
        }
    }
}

unsafe extern "C" fn usable_size(block: *const c_void) -> qjs::size_t {
    if block.is_null() {
        return 0;
    }
    // SAFETY: see `FUNCTIONS`.
    unsafe { RustAllocator::usable_size(block.cast_mut().cast()) as _ }
}
