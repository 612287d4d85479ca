//! A server with its own ids, block palette and item data, which saves its world to a file.
//!
//! `cargo run --example full_host` runs the conformance suite on it. A case that restarts the server
//! gets a new process for each start, so only the file carries anything over.

mod blocks;
mod data;
mod entities;
mod items;
mod players;
mod server;
mod settings;

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use beforehand::Engine;
use beforehand::conformance::{Case, CaseResult, Finding, Suite, Transcript};
use server::Server;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The life of one process: it reads the world, runs the case on it, and saves it.
fn serve(case: &Case, file: &Path) -> Result<Transcript> {
    // The types come first, since the saved world names them. A real server has them from
    // `bridge.catalog_with(&packs)`.
    let mut server = Server::open(file, case.catalog()?)?;
    let transcript = case.run_session(&mut server, Engine::default());
    server.save_to(file)?;
    Ok(transcript)
}

fn run_across_processes(case: &Case) -> Result<CaseResult> {
    let (folder, mut sessions) = (tempfile::tempdir()?, Vec::<Transcript>::new());
    while sessions.last().is_none_or(Transcript::asks_for_restart) {
        let (world, report) = (folder.path().join("world"), folder.path().join("transcript"));
        let mut child = Command::new(env::current_exe()?);
        if !child.arg(case.name()).args([&world, &report]).status()?.success() {
            return Err(format!("the server failed during {}", case.name()).into());
        }
        sessions.push(serde_json::from_slice(&fs::read(report)?)?);
    }
    Ok(case.judge_sessions(&sessions))
}

fn main() -> Result<ExitCode> {
    let suite = Suite::built_in();
    if let [name, world, report] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        let case = suite.cases().iter().find(|case| case.name() == name).ok_or("no such case")?;
        fs::write(report, serde_json::to_vec(&serve(case, world.as_ref())?)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut passed = 0;
    for case in suite.cases() {
        let result = match case.topic() {
            "restart" => run_across_processes(case)?,
            _ => case.run(&mut Server::new(case.catalog()?), Engine::default()),
        };
        match &result.finding {
            Finding::Passed => passed += 1,
            Finding::Skipped(part) => println!("{}: the host lacks `{part}`", case.name()),
            _ => result.faults().iter().for_each(|fault| println!("{}: {fault}", case.name())),
        }
    }
    println!("{passed} of {} cases passed", suite.cases().len());
    Ok(if passed == suite.cases().len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
