//! The `sudocube` command.

fn main() -> std::process::ExitCode {
    sudocube::main()
}
