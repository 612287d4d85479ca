//! A host on `bevy_ecs`, with its own components and systems, and the conformance suite run on it.
//!
//! `cargo run --example bevy_host --features bevy-example`

mod game;
mod server;

use std::process::ExitCode;

use beforehand::conformance::{self, Host};
use server::Server;

impl Host for Server {}

fn main() -> ExitCode {
    let results = conformance::run(Server::default);
    print!("{results}");
    if results.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn it_passes_every_case_that_it_has_the_parts_for() {
    let results = conformance::run(Server::default);
    assert!(results.is_ok(), "{results}");
}

#[test]
fn it_has_the_parts_for_the_core_topics() {
    let core = ["hurt", "effect", "explosion", "privilege", "timing", "host"];
    // These two need players and entity files, which this host leaves out.
    let others = ["host/broken-block-hears-on-break.js", "host/spawned-mob-runs-its-event.js"];
    let suite = conformance::Suite::built_in()
        .filter(|case| core.contains(&case.topic()) && !others.contains(&case.name()));
    let results = suite.run(Server::default);
    assert_eq!(results.passed(), suite.cases().len(), "{results}");
}
