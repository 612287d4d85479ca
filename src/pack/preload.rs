//! Transpiles a large pack on the other cores while the engine compiles what is ready.

use std::convert::Infallible;
use std::num::NonZero;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use rustc_hash::FxHashSet;

use super::{Pack, Resolved};

/// Less source than this is transpiled sooner than a thread would help.
const BYTES_WORTH_A_THREAD: usize = 32 << 10;

#[derive(Default)]
struct Work {
    /// A stack, so that modules are ready in about the order in which an engine asks for them.
    pending: Vec<Arc<str>>,
    seen: FxHashSet<Arc<str>>,
    workers: usize,
}

#[derive(Clone)]
struct Preloader {
    pack: Pack,
    work: Arc<Mutex<Work>>,
    /// The channel closes as the last thread ends.
    _busy: mpsc::Sender<Infallible>,
}

/// The threads that [`Pack::preload`] started. Dropping it leaves them running.
pub(crate) struct Preloading(mpsc::Receiver<Infallible>);

impl Preloading {
    pub(crate) fn wait(self) {
        _ = self.0.recv();
    }
}

impl Pack {
    /// Starts transpiling all that the entry imports, and returns. The threads end when that is
    /// done; a small pack starts none. Errors are kept for whoever asks for the module.
    pub(crate) fn preload(&self) -> Preloading {
        let (_busy, ended) = mpsc::channel();
        if let Some(entry) = &self.entry
            && !self.contents.modules.preloaded.swap(true, Ordering::Relaxed)
        {
            Preloader { pack: self.clone(), work: Arc::default(), _busy }.start(entry);
        }
        Preloading(ended)
    }
}

impl Preloader {
    fn start(self, entry: &str) {
        let mut bytes = self.transpile(entry);
        while bytes < BYTES_WORTH_A_THREAD {
            let Some(name) = self.work().pending.pop() else { return };
            bytes += self.transpile(&name);
        }
        // The engine's thread transpiles whatever it reaches first, so it counts as one.
        self.hire(thread::available_parallelism().map_or(1, NonZero::get) - 1);
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues the module's imports, and returns the size of its source.
    fn transpile(&self, name: &str) -> usize {
        let Ok(module) = self.pack.transpiled(name) else { return 0 };
        for request in module.linkage.requests.iter().rev() {
            if let Ok(Resolved::File(name)) = self.pack.target(&module, request) {
                let mut work = self.work();
                if work.seen.insert(name.clone()) {
                    work.pending.push(name.clone());
                }
            }
        }
        module.text.source.len()
    }

    fn hire(&self, most: usize) {
        let mut work = self.work();
        while work.workers < most.min(work.pending.len()) {
            let worker = self.clone();
            // With no thread to be had, the engine's own does the work.
            if thread::Builder::new().spawn(move || worker.drain(most)).is_err() {
                return;
            }
            work.workers += 1;
        }
    }

    fn drain(&self, most_workers: usize) {
        loop {
            let mut work = self.work();
            let Some(name) = work.pending.pop() else {
                work.workers -= 1;
                return;
            };
            drop(work);
            self.transpile(&name);
            self.hire(most_workers);
        }
    }
}
