use itertools::Itertools;

use crate::{EASY, HARD, folder, run, run_in};

#[test]
fn each_level_gives_more_away() {
    let hint = |level| run(&["hint", "--level", level, EASY], "").out;
    assert_eq!(hint("technique"), "HiddenSingle\n");
    assert!(hint("where").starts_with("HiddenSingle  look at box ") && !hint("where").contains('='));
    assert!(hint("3").contains('=') && hint("3").contains("has one place in box"));
    assert!(!run(&["hint", "--level", "2", "-f", "json", EASY], "").out.contains("place"));
}

#[test]
fn a_technique_and_a_digit_narrow_the_list() {
    let steps = |more: &[&str]| {
        let ran = run(&[&["hint", "--all", "-t", "Pointing", "-f", "json", HARD], more].concat(), "");
        ran.records()[0]["steps"].as_array().unwrap().clone()
    };
    let all = steps(&[]);
    let digit = &all[0]["eliminate"][0][2];
    let of_digit: Vec<_> = all.iter().filter(|step| step["eliminate"][0][2] == *digit).cloned().collect();
    assert!(all.iter().all(|step| step["technique"] == "Pointing") && of_digit.len() < all.len());
    assert_eq!(steps(&["--digit", &digit.to_string()]), of_digit);
}

#[test]
fn a_mistake_is_named_instead_of_a_step() {
    // The solution has 4 in r1c3.
    let entered = HARD.replacen('.', "8", 1);
    for (arguments, message) in [
        (vec![format!(":0000:x:{}:::", HARD.replacen('.', "+8", 1))], "the 8 in r1c3 is wrong\n"),
        (vec!["--givens".into(), HARD.into(), entered], "the 8 in r1c3 is wrong\n"),
        (vec![format!(":0000:x:{HARD}:413::")], "the right digit is erased from the marks of r1c3\n"),
    ] {
        let ran =
            run(&["hint"].into_iter().chain(arguments.iter().map(String::as_str)).collect::<Vec<_>>(), "");
        assert_eq!((ran.status, ran.out.as_str()), (1, message));
    }
}

/// `HARD` as a grid of pencil marks, with other contents in some cells.
fn marks_with(changes: &[(usize, &str)]) -> String {
    let candidates = run(&["convert", "--to", "candidates", HARD], "").out;
    let cell = |index: usize| match changes.iter().find(|(changed, _)| *changed == index) {
        Some((_, contents)) => contents.to_string(),
        None => candidates[9 * index..][..9].replace('.', ""),
    };
    (0..81).map(cell).chunks(9).into_iter().map(|mut row| row.join(" ")).join("\n")
}

#[test]
fn a_stale_mark_is_named() {
    // The given 2 of r1c1 sees r1c3.
    let position = marks_with(&[(2, "2478")]);
    for arguments in [&["hint"][..], &["hint", "--givens", HARD]] {
        let ran = run(arguments, position.clone());
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (1, "erase the mark 2 from r1c3, which sees the 2 in r1c1\n")
        );
    }
    let mistakes = &run(&["hint", "-f", "json"], position).records()[0]["mistakes"];
    assert_eq!(*mistakes, serde_json::json!([{ "kind": "stale_mark", "cell": [1, 3], "digit": 2 }]));
}

#[test]
fn a_last_mark_is_still_a_naked_single() {
    let hint = |position: String| run(&["hint", "-t", "NakedSingle"], position);
    let plain = hint(HARD.into()).out;
    assert!(plain.starts_with("NakedSingle   r7c1=8"));
    let marked = hint(marks_with(&[]));
    let advice = marked.out.strip_prefix(&plain).unwrap();
    assert!(
        marked.status == 0 && advice.starts_with("if r7c1 is filled already, erase the mark 8 from r"),
        "{advice}"
    );
}

#[test]
fn a_mark_is_not_blamed_for_a_wrong_entry() {
    let position = marks_with(&[(2, "8"), (54, ".")]);
    let ran = run(&["hint", "--givens", HARD], position);
    assert_eq!(ran.out, "the 8 in r1c3 is wrong\n");
}

#[test]
fn an_unmarked_cell_has_all_its_candidates() {
    let position = marks_with(&[(2, "."), (3, "."), (54, "."), (80, ".")]);
    let hinted = run(&["hint", "-f", "json"], position.clone());
    assert_eq!(hinted.records()[0]["steps"], run(&["hint", "-f", "json", HARD], "").records()[0]["steps"]);
    assert_eq!(run(&["verify"], hinted.out).status, 0);
    assert_eq!(run(&["hint", "-f", "svg"], position).status, 0);
}

#[test]
fn the_givens_may_come_from_a_file() {
    let folder =
        folder(&[("one.txt", &format!("Monday\n{HARD}\n")), ("two.txt", &format!("{HARD}\n{EASY}\n"))]);
    let hint = |more: &[&str]| {
        run_in(folder.path(), &[&["hint", "--givens"], more].concat(), HARD.replacen('.', "8", 1))
    };
    assert_eq!(hint(&["one.txt"]).out, "the 8 in r1c3 is wrong\n");
    for (arguments, cause) in [
        (&["two.txt"][..], "--givens: two.txt:2: several puzzles"),
        (&["absent.txt"], "--givens: absent.txt: "),
        (&[&HARD[1..]], "80 cells where 81"),
        (&["one.txt", "-o", "one.txt"], "also an input"),
    ] {
        let ran = hint(arguments);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn text_lists_a_chain_once_and_loses_no_conclusion() {
    let position = run(&["solve", "-s", "basics", "-f", "json", HARD], "").records()[0]["candidates"].clone();
    let list = |format| {
        let techniques =
            ["-t", "TurbotFish", "-t", "XChain", "-t", "Aic", "-t", "GroupedAic", "-t", "AlsAic"];
        run(&[&["hint", "--all", "-f", format], &techniques[..]].concat(), position.as_str().unwrap())
    };
    let text = list("text").out;
    let every = list("json").records()[0]["steps"].as_array().unwrap().clone();
    assert!(!every.iter().map(|step| step["text"].as_str()).all_unique());
    assert!(text.lines().map(|line| line.split_whitespace().skip(1).join(" ")).all_unique(), "{text}");
    let conclusions: Vec<_> = text.lines().flat_map(str::split_whitespace).collect();
    for line in list("line").out.lines() {
        assert!(line.split(' ').skip(2).all(|effect| conclusions.contains(&effect)), "{line}");
    }
}

#[test]
fn text_lists_every_step_that_is_no_chain() {
    let list = |format| {
        run(&["hint", "--all", "-s", "basics", "-f", format], crate::puzzles(10)).out.lines().count()
    };
    assert_eq!(list("text"), list("line"));
}

#[test]
fn no_hint_is_status_1() {
    let ran = run(&["hint", "-t", "Jellyfish", &".".repeat(81)], "");
    assert!(ran.status == 1 && ran.out.contains("several solutions"), "{ran:?}");
}

#[test]
fn the_record_of_a_save_keeps_its_entries_apart() {
    const SAVED: &str = ".6....54.3......9...82.....5...624....6.3.1....249...5.....78...1......4.95....6.";
    let record =
        |entry: char| run(&["hint", "-f", "json"], format!(":0000:x:+{entry}{}:::", &SAVED[1..])).out;
    assert_eq!(run(&["hint"], record('1')).out, "the 1 in r1c1 is wrong\n");
    let verified = run(&["verify"], record('9'));
    assert!(verified.status == 0 && format!("{verified:?}").contains("1 steps proved"), "{verified:?}");
}

#[test]
fn the_record_of_a_save_with_prose_has_its_entries() {
    let mut save: serde_json::Value =
        serde_json::from_str(&run(&["convert", "--to", "fpuzzles", EASY], "").out).unwrap();
    let empty = EASY.find('.').unwrap();
    save["grid"][empty / 9][empty % 9]["value"] = 9.into();
    save["ruleset"] = "Normal sudoku rules apply.".into();
    let record = run(&["convert", "-f", "json"], save.to_string()).out;
    let record: serde_json::Value = serde_json::from_str(&record).unwrap();
    assert_eq!(record["rules"]["grid"][empty / 9][empty % 9], serde_json::json!({ "value": 9 }));
}
