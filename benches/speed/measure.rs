//! Measures pairs of things in turns, and prints their ratios.

use std::time::{Duration, Instant};

/// How long each row is measured for.
const ROW_TIME: Duration = Duration::from_millis(1200);

/// What a ratio must come to.
#[derive(Clone, Copy)]
pub enum Target {
    /// The baseline takes at least this many times as long.
    Faster(f64),
    /// The product takes at most this many times as long.
    Within(f64),
    /// The row is only for information.
    None,
}

/// One round of some work, which gives its time for each operation in nanoseconds.
pub type Round<'a> = &'a mut dyn FnMut() -> f64;

/// Times `work`, which does `operations` things. It is not inlined, so that a profiler can find it.
#[inline(never)]
pub fn time(operations: usize, work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9 / operations as f64
}

pub struct Table {
    filters: Vec<String>,
    /// Leaves the baselines out, for profiling.
    product_only: bool,
}

impl Table {
    pub fn from_arguments() -> Self {
        println!("{:<58} {:>10} {:>10} {:>8}  target", "", "product", "baseline", "ratio");
        Self {
            product_only: std::env::args().any(|argument| argument == "--product-only"),
            filters: std::env::args()
                .skip(1)
                .filter(|argument| !argument.starts_with('-'))
                .collect(),
        }
    }

    pub fn wants(&self, name: &str) -> bool {
        self.filters.is_empty()
            || self
                .filters
                .iter()
                .any(|filter| name.starts_with(filter) || filter.starts_with(name))
    }

    /// Prints the best round of each. They take turns, so that noise falls on both alike.
    pub fn compare(&self, name: &str, target: Target, product: Round<'_>, baseline: Round<'_>) {
        if !self.wants(name) {
            return;
        }
        let (mut ours, mut theirs, start) = (f64::MAX, f64::MAX, Instant::now());
        for _ in (0..).take_while(|&round| round < 5 || start.elapsed() < ROW_TIME) {
            ours = ours.min(product());
            if !self.product_only {
                theirs = theirs.min(baseline());
            }
        }
        if self.product_only {
            return println!("{name:<58} {:>10}", show(ours));
        }
        let verdict = |met| if met { "met" } else { "MISSED" };
        let (ratio, target) = match target {
            Target::Faster(least) => {
                (theirs / ours, format!("≥ {least}× faster: {}", verdict(theirs / ours >= least)))
            }
            Target::Within(most) => {
                (ours / theirs, format!("≤ {most}× the time: {}", verdict(ours / theirs <= most)))
            }
            Target::None => (ours / theirs, "(times the baseline's)".to_owned()),
        };
        println!("{name:<58} {:>10} {:>10} {ratio:>7.2}×  {target}", show(ours), show(theirs));
    }
}

fn show(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e4 => format!("{nanoseconds:.0} ns"),
        ..1e7 => format!("{:.1} µs", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}
