//! Compute on another thread: requests, their ids, and their cancellation.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Action, Attempt, Compute, NoEffect, Step};
use crate::debug::debug_fields;

/// An action whose compute can run away from the world.
///
/// [`Stages::offload`](super::Stages::offload) takes the [`snapshot`](Self::snapshot), any thread can
/// [`work`](Self::work) on it, and [`Stages::admit`](super::Stages::admit) takes the result in.
pub trait Offload: Action {
    /// All that the work reads.
    type Snapshot: Send;
    /// What the work finds, with enough of its inputs to tell whether they have changed.
    type Computed: Send;

    /// Copies the inputs and makes the draws, exactly those of [`Action::compute`]. With `None`, it
    /// must have drawn nothing, and the action is computed when it is admitted.
    fn snapshot(&self, compute: &mut Compute<'_, Self>) -> Option<Self::Snapshot>;

    /// Does the expensive work. It asks `token` at checkpoints; once that is cancelled it may give
    /// anything, since the result is dropped.
    fn work(snapshot: Self::Snapshot, token: &CancellationToken) -> Self::Computed;

    /// Sets the slots that [`Action::compute`] would.
    ///
    /// # Errors
    /// [`NoEffect`] if the inputs have changed since the snapshot.
    fn accept(&self, computed: Self::Computed, compute: &mut Compute<'_, Self>) -> Step;
}

/// Names a request among those of its pipeline. They count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RequestId(pub u64);

/// Cancels one request, from any thread. Clones cancel the same one.
#[derive(Clone, Debug, Default)]
pub struct CancellationToken(Arc<AtomicBool>);

impl CancellationToken {
    /// Stops the work at its next checkpoint, and has its result dropped even if it is done.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the request has been cancelled.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// An action that has passed its cheap guards and waits for its [`Job`]. It stays with the world.
/// Dropping it cancels the job.
pub struct Request<A> {
    pub(super) attempt: Attempt<A>,
    pub(super) ticket: Ticket,
}

debug_fields!(<A> Request<A>: attempt);

/// The side of a request that cancels it when it goes.
pub(super) struct Ticket(RequestId, CancellationToken);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.1.cancel();
    }
}

impl<A: Offload> Request<A> {
    pub(super) fn new(
        id: RequestId,
        attempt: Attempt<A>,
        snapshot: Option<A::Snapshot>,
    ) -> (Self, Job<A>) {
        let token = CancellationToken::default();
        (Self { attempt, ticket: Ticket(id, token.clone()) }, Job { id, token, snapshot })
    }

    /// Its id, which its job and its result share.
    pub fn id(&self) -> RequestId {
        self.ticket.0
    }

    /// What cancels it.
    pub fn token(&self) -> &CancellationToken {
        &self.ticket.1
    }
}

impl Ticket {
    /// What was computed, if it may still be used.
    pub(super) fn redeem<A: Offload>(self, done: Done<A>) -> Result<Option<A::Computed>, NoEffect> {
        if !Arc::ptr_eq(&self.1.0, &done.token.0) {
            Err(NoEffect("the result is that of another request"))
        } else if self.1.is_cancelled() {
            Err(NoEffect("the request was cancelled"))
        } else {
            Ok(done.computed)
        }
    }
}

/// The work of a [`Request`], to send to another thread.
pub struct Job<A: Offload> {
    id: RequestId,
    token: CancellationToken,
    snapshot: Option<A::Snapshot>,
}

debug_fields!(<A: Offload> Job<A>: id);

impl<A: Offload> Job<A> {
    /// Does the work, unless or until the request is cancelled.
    pub fn run(self) -> Done<A> {
        let Self { id, token, snapshot } = self;
        let live = snapshot.filter(|_| !token.is_cancelled());
        Done { id, computed: live.map(|snapshot| A::work(snapshot, &token)), token }
    }
}

/// The result of a [`Job`], to send back and [admit](super::Stages::admit).
pub struct Done<A: Offload> {
    id: RequestId,
    token: CancellationToken,
    computed: Option<A::Computed>,
}

debug_fields!(<A: Offload> Done<A>: id);

impl<A: Offload> Done<A> {
    /// The id of its request.
    pub fn id(&self) -> RequestId {
        self.id
    }
}
