//! Writes the faulty twin of the example plugin, which forgets that a target must see the tip too.

use std::path::Path;
use std::{env, fs};

const EXAMPLE: &str = "../../examples/plugin/src/lib.rs";

fn main() {
    println!("cargo::rerun-if-changed={EXAMPLE}");
    let sound = fs::read_to_string(EXAMPLE).unwrap();
    let faulty = sound.replace("wing.peers() & tip.peers()", "wing.peers()");
    // `include!` takes no comment on the crate.
    let faulty = faulty.replace("//!", "//");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("faulty.rs"), faulty).unwrap();
}
