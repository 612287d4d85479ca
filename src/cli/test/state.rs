//! What the test library keeps while one test runs.

use std::cell::RefCell;
use std::rc::Rc;

use super::case::Progress;
use super::clock::Clock;
use super::sim::{Awaited, InUse, Recording};
use crate::api::Session;

#[derive(Default)]
pub(super) struct TestState {
    pub progress: Rc<RefCell<Progress>>,
    pub clock: Rc<RefCell<Clock>>,
    pub recording: Rc<RefCell<Recording>>,
    pub items_in_use: Rc<RefCell<InUse>>,
    pub restart: Rc<RefCell<Awaited>>,
}

impl TestState {
    /// It belongs to the session, so that it outlives the realms that a restart ends.
    pub fn of(session: &Session) -> Rc<Self> {
        let mut slot = session.library_state.borrow_mut();
        let state = slot.get_or_insert_with(|| Rc::new(Self::default()));
        state.clone().downcast().expect("a bridge has one library")
    }
}
