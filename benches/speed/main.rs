//! Times the bridge beside what a host author would otherwise write. See docs/reference/speed.md.
//!
//! `cargo bench -- S1 S4` runs only the rows whose names start so.

// Most rows are for QuickJS, and so are their helpers.
#![cfg_attr(not(feature = "quickjs"), allow(dead_code))]

#[cfg(feature = "bevy-example")]
#[path = "../../examples/bevy_host"]
mod bevy_host {
    mod game;
    pub mod server;
}
#[cfg(feature = "quickjs")]
mod calls;
#[cfg(feature = "cli")]
mod command;
#[cfg(any(feature = "boa", feature = "deno-adapter"))]
mod engines;
#[cfg(feature = "quickjs")]
mod events;
#[cfg(feature = "quickjs")]
mod explosion;
#[cfg(feature = "quickjs")]
mod hurt;
mod measure;
#[cfg(feature = "quickjs")]
mod plain;
mod rays;
mod scale;
mod stage;
#[cfg(feature = "cli")]
mod testing;

use measure::Table;

fn main() {
    let table = Table::from_arguments();
    #[cfg(feature = "quickjs")]
    {
        hurt::run(&table);
        events::run(&table);
        explosion::run(&table);
        calls::run(&table);
    }
    rays::run(&table);
    scale::run(&table);
    #[cfg(feature = "cli")]
    command::run(&table);
    #[cfg(feature = "cli")]
    testing::run(&table);
    #[cfg(any(feature = "boa", feature = "deno-adapter"))]
    engines::run(&table);
}
