//! The `beforehand` command.

fn main() -> std::process::ExitCode {
    beforehand::cli::main()
}
