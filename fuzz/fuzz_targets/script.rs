//! Any text is refused with a message that can be shown, or makes a strategy that runs.

#![no_main]

use std::time::Duration;

use sudocube_dsl::{Compiler, Source};

libfuzzer_sys::fuzz_target!(|script: &str| {
    let compiler = Compiler::new(sudocube_techniques::registry().unwrap());
    let source = || Source::new("fuzz.pas", script);
    if let Ok(Some(formatted)) = compiler.format(&source()) {
        assert_eq!(compiler.format(&Source::new("fuzz.pas", &formatted)), Ok(None));
    }
    match compiler.check(source()) {
        Err(error) => return assert!(!error.to_string().is_empty()),
        Ok(warnings) => assert!(warnings.iter().all(|warning| !warning.to_string().is_empty())),
    }
    if let Ok(strategy) = compiler.compile(source()) {
        let mut runner = strategy.runner().timeout(Some(Duration::from_millis(5)));
        runner.solve(&sudocube_core::generate::puzzle(1));
    }
});
