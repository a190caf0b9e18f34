//! The `sudocube` command, with the M-Wing.

// The linker leaves out a crate that nothing refers to, and its techniques with it.
use sudocube_m_wing as _;

fn main() -> std::process::ExitCode {
    sudocube::main()
}
