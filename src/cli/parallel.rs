//! Spreads work that runs scripts over the cores.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::STACK_BYTES;
use crate::Error;

/// Calls `work` for each index below `count`, on `jobs` threads or one for each core. `take` gets
/// the results in order, each as soon as those before it are in.
pub(super) fn in_order<T: Send>(
    count: usize,
    jobs: Option<NonZero<usize>>,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T),
) -> Result<(), Error> {
    let jobs = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, jobs.min(count)) {
            let worker = move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices
                    .take_while(|&index| index < count)
                    .for_each(|index| _ = sender.send((index, work(index))));
            };
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, worker)
                .map_err(Error::host)?;
        }
        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for (index, result) in finished {
            early.insert(index, result);
            while let Some(result) = early.remove(&taken) {
                take(result);
                taken += 1;
            }
        }
        Ok(())
    })
}
