//! Posts and words have the names that players use, and tell each lemma before its use.

use itertools::Itertools;
use sudocube_render::player_name;

use crate::{HARD, folder, run, run_in};

/// The name of every bundled step. A new technique adds its own here, as players write it.
const NAMES: &str = "\
    Bivalue-Chain, Braid, g-Braid, g-Whip, t-Whip, Whip, z-Chain, Full House, Hidden Single, Naked Single, \
    Direct Pointing, Direct Claiming, Direct Hidden Pair, Direct Hidden Triple, Cage Combination, Neighbour, \
    Clue and Cell, Clue and House, Two Clues, Equal Cells, Leftovers, Set Equivalence, Sums, \
    Clue Filling, Innies and Outies, Required Digit, Common Rival, Large Subset, Pointing, Claiming, Locked Pair, \
    Locked Triple, Generalized Naked Pair, Generalized Naked Triple, Generalized Naked Quad, Naked Pair, \
    Naked Triple, Naked Quad, Hidden Pair, Hidden Triple, Hidden Quad, X-Wing, Swordfish, Jellyfish, Finned X-Wing, \
    Finned Swordfish, Finned Jellyfish, Finned Squirmbag, Finned Whale, Finned Leviathan, Sashimi X-Wing, \
    Sashimi Swordfish, Sashimi Jellyfish, Sashimi Squirmbag, Sashimi Whale, Sashimi Leviathan, Franken X-Wing, \
    Franken Swordfish, Franken Jellyfish, Franken Squirmbag, Franken Whale, Franken Leviathan, \
    Finned Franken X-Wing, Finned Franken Swordfish, Finned Franken Jellyfish, Finned Franken Squirmbag, \
    Finned Franken Whale, Finned Franken Leviathan, Mutant X-Wing, Mutant Swordfish, Mutant Jellyfish, \
    Mutant Squirmbag, Mutant Whale, Mutant Leviathan, Finned Mutant X-Wing, Finned Mutant Swordfish, \
    Finned Mutant Jellyfish, Finned Mutant Squirmbag, Finned Mutant Whale, Finned Mutant Leviathan, Kraken Fish, \
    Skyscraper, Two Strong Links, Three Strong Links, Four Strong Links, Five Strong Links, Six Strong Links, \
    2-String Kite, Turbot Fish, Empty Rectangle, Simple Colors, Multi-Colors, XY-Wing, W-Wing, XYZ-Wing, M-Wing, \
    S-Wing, H-Wing, L-Wing, WXYZ-Wing, VWXYZ-Wing, UVWXYZ-Wing, TUVWXYZ-Wing, Avoidable Rectangle type 1, \
    Avoidable Rectangle type 2, Unique Rectangle type 1, Unique Rectangle type 2, Unique Rectangle type 3, \
    Unique Rectangle type 4, Unique Rectangle type 5, Unique Rectangle type 6, BUG type 1, BUG type 2, BUG type 3, \
    BUG type 4, Nested Forcing Net level 1, Nested Forcing Net level 2, Nested Forcing Net level 3, \
    Nested Forcing Net level 4, Nested Forcing Net level 5, Nested Forcing Net level 6, Unique Loop, \
    Extended Rectangle, Hidden Rectangle, BUG-Lite, Aligned Pair Exclusion, Aligned Triplet Exclusion, Sue de Coq, \
    ALS-XZ, ALS-XY-Wing, ALS Chain, Death Blossom, Chain or Cycle, Nishio, Forcing Chain, Forcing Net, \
    Forcing Net (+), Remote Pair, X-Chain, AIC, 3D Medusa, XY-Chain, Grouped AIC, ALS-AIC, Broken Wing, \
    Bivalue Oddagon, Oddagon Chain, Tridagon, Tridagon Chain, Tridagon Net, Firework Pair, Firework Triple, \
    Firework Quad, Template, SK Loop, MSLS, Junior Exocet, Double Exocet";

const NESTING: &str = "program P;
    procedure Naked; begin repeat sweep NakedSingle; Pointing until Stuck end;
    procedure One; begin repeat sweep NakedSingle until not assume(Naked) end;
    begin repeat Single until Stuck; assume(One); repeat Single until Stuck end.";
/// Its first assumption there has a lemma within a lemma.
const NESTED: &str = "..4..58.....4..7...7...6....9.6.....1....3..5....17..82.83..........9...5...4.31.";

fn step_names() -> Vec<String> {
    let records = run(&["techniques", "-f", "json"], "").records();
    let steps = records.iter().flat_map(|record| record["steps"].as_array().unwrap());
    steps.map(|step| step["technique"].as_str().unwrap().to_owned()).unique().collect()
}

#[test]
fn every_bundled_step_has_a_name_that_players_use() {
    let known = NAMES.split(", ").collect_vec();
    let names = step_names().iter().map(|name| player_name(name)).collect_vec();
    let unknown = names.iter().filter(|name| !known.contains(&name.as_str())).collect_vec();
    let unused = known.iter().filter(|known| !names.iter().any(|name| name == *known)).collect_vec();
    assert!(unknown.is_empty() && unused.is_empty(), "unknown: {unknown:?}, unused: {unused:?}");
}

#[test]
fn any_other_name_is_parted_into_its_words() {
    for (name, wanted) in [
        ("GroupedWWing", "Grouped W-Wing"),
        ("TwoSets", "Two Sets"),
        ("ALSWWing", "ALSW-Wing"),
        ("my_hook2", "My Hook 2"),
        ("RoomyLoft", "Roomy Loft"),
        ("überÖlWing", "Über Öl Wing"),
        ("_", "_"),
    ] {
        assert_eq!(player_name(name), wanted);
    }
}

#[test]
fn posts_words_and_pictures_have_those_names_and_records_do_not() {
    for flags in ["--words", "-f svg", "-f html", "-f svg --level technique"] {
        let hint = run(&format!("hint {flags} {HARD}").split(' ').collect_vec(), "").out;
        assert!(hint.contains("Hidden Single"), "{flags}");
    }
    let post = run(&["solve", "-f", "forum", HARD], "").out;
    assert!(post.contains("X-Wing[/b]") && !post.contains("XWing"), "{post}");
    assert_eq!(
        run(&["hint", "--words", "-f", "json", HARD], "").records()[0]["steps"][0]["technique"],
        "HiddenSingle"
    );
}

#[test]
fn a_step_of_any_name_reads_back_as_no_puzzle() {
    for line in
        ["{}: a reason => -3 r8c6; 2 singles", "[b]1. {}[/b]: a reason => r2c2=4", "{}  r8c6<>3  a reason"]
    {
        let steps = step_names().iter().map(|name| line.replace("{}", &player_name(name))).join("\n");
        let ran = run(&["convert", "-q"], format!("{HARD}\n{steps}\n"));
        assert_eq!((ran.status, ran.out.trim(), ran.err.as_str()), (0, HARD, ""));
    }
    let labelled = run(&["convert", "-q"], format!("{HARD}\n{HARD} my note: easy => r1c1=1\n"));
    assert_eq!(labelled.out.lines().count(), 2);
}

/// Checks that each `lemma N` in a text comes after `Lemma N`, and gives the numbers that are referred to.
fn references(text: &str) -> Vec<String> {
    let mut proved = Vec::new();
    let mut used = Vec::new();
    for (at, _) in text.match_indices("emma ") {
        let number = text[at + 5..].split(|it: char| !it.is_ascii_digit() && it != '.').next().unwrap();
        if text[..at].ends_with('L') {
            proved.push(number);
        } else {
            assert!(proved.contains(&number), "lemma {number} is used before it is told in {text}");
            used.push(number.to_owned());
        }
    }
    assert!(proved.iter().all(|number| used.iter().any(|it| it == number)), "{text}");
    used
}

#[test]
fn nested_trials_and_the_lemmas_of_nets_come_first_and_read_back() {
    let net = run(&["techniques", "NestedForcingNet", "-f", "json"], "").records()[0]["examples"][0].clone();
    let netting = "program P; uses Common; begin NestedForcingNet(1); Singles end.";
    let folder = folder(&[("nest.pas", NESTING), ("net.pas", netting)]);
    for (script, puzzle, depth) in [("nest.pas", NESTED, 2), ("net.pas", net.as_str().unwrap(), 1)] {
        for flags in [&["--words"][..], &["-f", "forum"]] {
            let told = run_in(folder.path(), &[&["solve", "-s", script, puzzle], flags].concat(), "").out;
            let deepest = references(&told).iter().map(|number| number.split('.').count()).max();
            // A lemma's number starts with that of its step.
            assert_eq!(deepest, Some(depth + 1), "{told}");
            let read = run(&["convert", "-q"], told);
            assert_eq!((read.status, read.out), (0, run(&["convert", "-q", puzzle], "").out));
        }
    }
}

#[test]
fn in_words_and_on_the_page_lemmas_are_announced_by_their_step() {
    let folder = folder(&[("nest.pas", NESTING)]);
    let solve =
        |flags: &[&str]| run_in(folder.path(), &[&["solve", "-s", "nest.pas", NESTED], flags].concat(), "");
    let records = solve(&["-f", "json"]).records();
    let steps = records[0]["steps"].as_array().unwrap();
    let number = 1 + steps.iter().position(|step| step["technique"] == "Assumption").unwrap();

    let told = solve(&["--words", "--brief"]).out;
    let names = told.lines().filter(|line| line.starts_with("Step ") || line.starts_with("  Lemma "));
    let names = names.filter_map(|line| line.trim().split("  ").next()).collect_vec();
    assert_eq!(names[0], format!("Step {number}, lemmas"));
    assert!(names[1].starts_with(&format!("Lemma {number}.1, ")), "{told}");
    assert_eq!(names[names.len() - 1], format!("Step {number}, Assumption"));
    assert!(solve(&["-f", "html"]).out.contains("Each lemma is shown next"));
}
