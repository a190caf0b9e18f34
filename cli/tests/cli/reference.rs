use crate::run;

#[test]
fn the_technique_reference_is_fresh() {
    let stored = std::fs::read_to_string("../docs/techniques.md").unwrap().replace("\r\n", "\n");
    let is_fresh = run(&["techniques", "-f", "markdown"], "").out == stored;
    assert!(is_fresh, "run: cargo run -- techniques -f markdown > docs/techniques.md");
}

#[test]
fn a_pattern_is_shown_with_an_example_of_its_own() {
    let shown = run(&["techniques", "swordfish"], "").out;
    assert!(shown.lines().last().unwrap().starts_with("Swordfish "), "{shown}");
    assert!(run(&["techniques", "Swordfsh"], "").err.contains("did you mean 'Swordfish'?"));
}
