//! Shows that a million actions and a thousand reloads leave memory flat.
//!
//! It is a program of its own because it counts every allocation, which would slow the timed rows.

mod soak;

/// The types of the last 65,536 entities that have gone are remembered, so memory grows until then.
const SETTLED_AFTER: usize = 700_000;

fn main() {
    // `cargo bench -- S1` gives its filter to every benchmark.
    let filters = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    if !filters.is_empty() && !filters.iter().any(|filter| "S8 memory".starts_with(filter)) {
        return;
    }
    let (mut soak, mut total, mut late) = (soak::Soak::new(), 0, 0);
    println!("{:>10} {:>8} {:>16}", "actions", "reloads", "bytes allocated");
    for step in 1..=10 {
        let (growth, actions) = (soak.growth(100, 1_000), step * 100_000);
        total += growth;
        late += if actions > SETTLED_AFTER { growth } else { 0 };
        println!("{actions:>10} {:>8} {total:>16}", step * 100);
    }
    let verdict = if late <= 64 << 10 { "met" } else { "MISSED" };
    println!(
        "S8 memory: {late} bytes more after the first {SETTLED_AFTER} actions; flat: {verdict}"
    );
}
