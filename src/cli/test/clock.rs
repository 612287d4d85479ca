//! The time that scripts see in `Date`, which follows the ticks.

use crate::api::RealmContext;
use crate::cli::test::state::TestState;

/// Noon UTC on 1 January 2025, in milliseconds since 1970.
const START: f64 = 1_735_732_800_000.0;
const TICK_MILLISECONDS: f64 = 50.0;
/// After this many readings in one tick each takes a millisecond, so that a loop which waits ends.
const STILL_READINGS: u32 = 1_000;

#[derive(Default)]
pub(super) struct Clock {
    /// How far the time is ahead of what the ticks alone would give.
    ahead: f64,
    tick: u64,
    readings: u32,
}

fn by_ticks(cx: RealmContext<'_>) -> f64 {
    START + cx.script.session.tick.get() as f64 * TICK_MILLISECONDS
}

pub(super) fn now(cx: RealmContext<'_>) -> f64 {
    let (state, tick) =
        (TestState::of(&cx.script.session).clock.clone(), cx.script.session.tick.get());
    let mut clock = state.borrow_mut();
    if clock.tick != tick {
        (clock.tick, clock.readings) = (tick, 0);
    }
    if clock.readings < STILL_READINGS {
        clock.readings += 1;
    } else {
        clock.ahead += 1.0;
    }
    by_ticks(cx) + clock.ahead
}

pub(super) fn reset(cx: RealmContext<'_>) {
    TestState::of(&cx.script.session).clock.take();
}

pub(super) fn set(cx: RealmContext<'_>, milliseconds: f64) {
    *TestState::of(&cx.script.session).clock.borrow_mut() =
        Clock { ahead: milliseconds.trunc() - by_ticks(cx), ..Clock::default() };
}
