//! Times the bridge beside what a host author would otherwise write. See docs/speed.md.
//!
//! `cargo bench -- S1 S4` runs only the rows whose names start so.

#[cfg(feature = "quickjs")]
mod explosion;
#[cfg(feature = "quickjs")]
mod hurt;
mod measure;
#[cfg(feature = "quickjs")]
mod plain;
mod rays;
mod stage;

use measure::Table;

fn main() {
    let table = Table::from_arguments();
    #[cfg(feature = "quickjs")]
    {
        hurt::run(&table);
        explosion::run(&table);
    }
    rays::run(&table);
}
