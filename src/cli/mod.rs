//! The `beforehand` command.

mod annotations;
mod check;
mod conformance;
mod coverage;
mod hard_stop;
mod init;
mod loaded;
mod options;
mod output;
mod parallel;
mod results;
mod run;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::output::{Format, Output};
use crate::pack::nesting::on_stack_of;

/// Room for the scripts' stack allowance and the bridge's own frames, on every platform, and for
/// Boa's parser on the deepest source that the limits allow. Only the part in use takes memory.
const STACK_BYTES: usize = 256 << 20;

/// Run Minecraft Bedrock (@minecraft/server) scripts outside the game.
///
/// Exit status: 0 clean; 1 a script, test or check failed; 2 bad usage or unreadable input, or output that cannot be written.
#[derive(Parser)]
#[command(
    name = "beforehand",
    version,
    after_help = "Examples:\n  beforehand check my_pack\n  beforehand init my_pack\n  \
                  beforehand test my_pack\n  beforehand run addon.mcaddon\n  \
                  beforehand conformance"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Test(test::Test),
    Check(check::Check),
    Conformance(conformance::Conformance),
    Init(init::Init),
}

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Clean = 0,
    Failed = 1,
    BadInput = 2,
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command } = Arguments::parse();
    let execute = move || match command {
        Command::Run(run) => run.execute(),
        Command::Test(test) => test.execute(),
        Command::Check(check) => check.execute(),
        Command::Conformance(conformance) => conformance.execute(),
        Command::Init(init) => init.execute(),
    };
    let exit = on_stack_of(STACK_BYTES, execute)
        .unwrap_or_else(|error| Output::new(Format::Text).refuse(&error));
    ExitCode::from(exit as u8)
}
