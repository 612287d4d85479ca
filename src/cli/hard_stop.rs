//! Gives up on a script that its engine cannot interrupt.
//!
//! Scripts run on a thread of their own. One that is stuck is left behind, to end with the process,
//! and a new one takes the rest of the work.

use std::cell::{Cell, OnceCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::STACK_BYTES;
use crate::api::Heartbeat;
use crate::limits::HARD_STOP_MILLISECONDS;
use crate::{Bridge, Builder, Error, ErrorKind};

const GRACE: Duration = Duration::from_millis(HARD_STOP_MILLISECONDS);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    /// The thread that runs scripts for this one.
    static RUNNER: Cell<Option<Runner>> = const { Cell::new(None) };
    /// On a thread that runs scripts, the heartbeat that its supervisor watches.
    static HEARTBEAT: OnceCell<Arc<Heartbeat>> = const { OnceCell::new() };
}

struct Runner {
    work: mpsc::Sender<Box<dyn FnOnce() + Send>>,
    heartbeat: Arc<Heartbeat>,
}

impl Runner {
    fn start() -> Result<Self, Error> {
        let (work, queue) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        let heartbeat = Arc::<Heartbeat>::default();
        let own = heartbeat.clone();
        let serve = move || {
            HEARTBEAT.with(|heartbeat| _ = heartbeat.set(own));
            queue.into_iter().for_each(|work| work());
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(serve).map_err(Error::host)?;
        Ok(Self { work, heartbeat })
    }
}

/// Starts to configure a bridge that [`supervise`] can watch.
pub(super) fn bridge() -> Builder {
    Bridge::builder().heartbeat(HEARTBEAT.with(|heartbeat| heartbeat.get().cloned()))
}

/// Runs `work`, or fails once a script of one of its [bridges](bridge) is well past its hang limit.
pub(super) fn supervise<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let runner = RUNNER.take().map_or_else(Runner::start, Ok)?;
    let (sender, ended) = mpsc::channel();
    let work = move || _ = sender.send(panic::catch_unwind(AssertUnwindSafe(work)));
    runner.work.send(Box::new(work)).expect("a runner lasts as long as its queue");
    let (mut last_count, mut since) = (0, Instant::now());
    loop {
        if let Ok(result) = ended.recv_timeout(POLL_INTERVAL) {
            RUNNER.set(Some(runner));
            return result.unwrap_or_else(|payload| panic::resume_unwind(payload));
        }
        let (running, count) = runner.heartbeat.look();
        if count != last_count {
            (last_count, since) = (count, Instant::now());
        }
        if let Some((pack, limit)) = running.filter(|(_, limit)| since.elapsed() > *limit + GRACE) {
            return Err(stuck(pack, limit));
        }
    }
}

fn stuck(pack: Arc<str>, limit: Duration) -> Error {
    let limit = limit.as_millis();
    let message =
        format!("[Watchdog] {limit} ms hang detected in '{pack}', which could not be interrupted");
    let hint =
        "look for a built-in method that is called on a huge or sparse array, or a huge string";
    Error::new(ErrorKind::Hang, message).in_pack(pack).with_hint(hint)
}
