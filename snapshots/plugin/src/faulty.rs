//! The command with an unsound M-Wing, which `build.rs` writes.

include!(concat!(env!("OUT_DIR"), "/faulty.rs"));

fn main() -> std::process::ExitCode {
    sudocube::main()
}
