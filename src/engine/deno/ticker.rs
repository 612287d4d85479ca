//! V8 polls nobody, so a thread asks it to.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;
use std::{io, ptr};

use deno_core::v8;

const PERIOD: Duration = Duration::from_millis(2);

/// Interrupts an isolate once, shortly after it is armed. Sleeps while no script runs.
pub(super) struct Ticker {
    flags: Arc<Flags>,
    thread: Thread,
}

#[derive(Default)]
struct Flags {
    is_armed: AtomicBool,
    is_dropped: AtomicBool,
}

impl Ticker {
    pub fn start(
        isolate: v8::IsolateHandle,
        interrupt: unsafe extern "C" fn(v8::UnsafeRawIsolatePtr, *mut c_void),
    ) -> io::Result<Self> {
        let flags = Arc::new(Flags::default());
        let shared = flags.clone();
        let tick = move || {
            while !shared.is_dropped.load(Ordering::Acquire) {
                if shared.is_armed.load(Ordering::Acquire) {
                    thread::sleep(PERIOD);
                    shared.is_armed.store(false, Ordering::Release);
                    isolate.request_interrupt(interrupt, ptr::null_mut());
                } else {
                    thread::park();
                }
            }
        };
        let thread = thread::Builder::new().name("beforehand watchdog".into()).spawn(tick)?;
        Ok(Self { flags, thread: thread.thread().clone() })
    }

    #[inline]
    pub fn arm(&self) {
        if !self.flags.is_armed.load(Ordering::Acquire) {
            self.flags.is_armed.store(true, Ordering::Release);
            self.thread.unpark();
        }
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.flags.is_dropped.store(true, Ordering::Release);
        self.thread.unpark();
    }
}
