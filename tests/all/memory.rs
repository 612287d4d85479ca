//! The memory benchmark, scaled down.

#[path = "../../benches/memory/soak.rs"]
mod soak;

#[test]
fn actions_and_reloads_leave_next_to_nothing_allocated() {
    const RELOADS: usize = 20;
    const ROUNDS: usize = 5;
    let mut soak = soak::Soak::new();
    soak.growth(3, ROUNDS * soak::ROUND);
    // The type of each entity that has gone is remembered, up to a limit that is far off.
    let remembered = (RELOADS * ROUNDS * 100) as i64;
    let growth = soak.growth(RELOADS, ROUNDS * soak::ROUND);
    assert!(growth <= remembered, "{growth} bytes");
}
