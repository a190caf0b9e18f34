//! `-f markdown` of `snapshot` and `compare`.

use itertools::Itertools;
use sudocube::Rating;
use sudocube_render::scorecard::{Outline, Ratings, Scorecard};

use crate::{EASY, HARD, MEDIUM, Ran, folder, puzzles, run_in};

const OLD: &str = "program P; grades A <= 3, B;\nbegin\n  while Single or\n    Pointing rated 3 do\nend.";
const NEW: &str = "program P; uses Common; grades A <= 3, B;\nbegin\n  while Single or\n    assume(Singles) rated 4 do\nend.";

fn scripts() -> tempfile::TempDir {
    folder(&[("old.pas", OLD), ("new.pas", NEW)])
}

fn sudocube(folder: &tempfile::TempDir, command: &str, input: &str) -> Ran {
    run_in(folder.path(), &command.split(' ').collect_vec(), input)
}

#[test]
fn a_comment_says_what_moved_and_which_line_took_the_first_other_step() {
    let folder = scripts();
    let input = [EASY, MEDIUM, HARD].join("\n");
    sudocube(&folder, "snapshot -s old.pas --dir t --update --brief", &input);
    let locked = sudocube(&folder, "snapshot -s new.pas --dir t -f markdown", &input);
    let compared = sudocube(&folder, "compare -s old.pas -s new.pas --brief -f markdown", &input);
    assert_eq!((locked.status, compared.status), (1, 0));
    for comment in [&locked.out, &compared.out] {
        for part in [
            "**2 of 3 traces changed.**",
            "\n\n**Mixed: it solves 1 more puzzle",
            "| Puzzles solved, of 3 | 2 | 3 | +1 |",
            "- Outcomes: 1 `stuck` → `solved`",
            "- Grades: 1 `A` → `B`",
            ":2</code> | `solved` | `A` → `B` | 3.0 → 4.0 |",
            "It first differs on line 4.",
            "The new step is from `new.pas:4` (`assume(Singles) rated 4 do`).\n\n```diff\n-Pointing ",
            "<details><summary>Diff: ",
        ] {
            assert!(comment.contains(part), "{part} in {comment}");
        }
    }
    assert!(compared.out.contains("The old step is from `old.pas:4`"));
    let same = sudocube(&folder, "snapshot -s old.pas --dir t -f markdown", &input);
    assert_eq!(
        (same.status, &*same.out),
        (0, "### Traces of `old.pas` in `t`\n\n**0 of 3 traces changed.**\n")
    );
}

#[test]
fn a_comment_names_what_it_could_not_compare() {
    let folder = scripts();
    sudocube(&folder, "snapshot --dir t --update", EASY);
    let comment = sudocube(&folder, "snapshot --dir t -f markdown", MEDIUM).out;
    assert!(comment.contains("no trace yet (1)") && comment.contains("puzzle is gone (1)"), "{comment}");
    let ran = sudocube(&folder, "snapshot --dir t -f markdown", &format!("{EASY}\n{}", &EASY[1..]));
    assert!(ran.status == 2 && ran.out.contains("could not be read"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn labels_and_names_of_scripts_stay_text() {
    let folder = folder(&[("old.pas", OLD), ("<i>@x.pas", NEW)]);
    let input = format!("{MEDIUM} </details> a|b `c` [d](e) @f");
    let comment = sudocube(&folder, "compare -s old.pas -s <i>@x.pas -f markdown", &input).out;
    assert!(
        comment.contains("&lt;i&gt;&#64;x.pas:4") && comment.matches("</details>").count() == 1,
        "{comment}"
    );
    assert!(["<i>", "a|b", "`c`", "[d]", "@f"].iter().all(|markup| !comment.contains(markup)), "{comment}");
}

#[test]
fn a_comment_fits_however_much_changed_and_says_what_it_left_out() {
    let folder = scripts();
    let comment = sudocube(&folder, "compare -s basics -s qqwing -f markdown", &puzzles(250)).out;
    assert!((40_000..=60_100).contains(&comment.len()), "{}", comment.len());
    let changed: usize =
        comment.split_once(" of 250 traces").unwrap().0.rsplit('*').next().unwrap().parse().unwrap();
    let (shown, folded) = (comment.matches("\n#### ").count(), comment.matches("<details>").count());
    let note =
        format!("the last {} traces, and all of {} more changed traces.\n", shown - folded, changed - shown);
    assert!(folded > 0 && comment.ends_with(&note), "{note}{:?}", comment.lines().last());

    let many = format!("compare -s basics{} -f markdown", " -s qqwing".repeat(8));
    let comment = sudocube(&folder, &many, &puzzles(30)).out;
    assert!(comment.len() <= 60_100 && comment.ends_with("2 more comparisons.\n"));
}

/// A solved run with these steps, or with no rating a stuck one.
fn outline(tenths: Option<u64>, steps: &[(&str, u64)]) -> Outline {
    let steps = steps.iter().map(|&(name, count)| (name.into(), count)).collect();
    Outline { is_solved: tenths.is_some(), rating: tenths.map(Rating::from_tenths), grade: None, steps }
}

#[test]
fn the_verdict_weighs_puzzles_steps_and_hardest_steps() {
    let chains = |tenths, count| outline(Some(tenths), &[("Aic", count), ("NakedSingle", 50 - count)]);
    let singles = |tenths| outline(Some(tenths), &[("NakedSingle", 50)]);
    let graded = |grade: &str, count| Outline { grade: Some(grade.into()), ..chains(70, count) };
    let stuck = || outline(None, &[]);
    for (runs, wanted) in [
        (vec![(stuck(), chains(70, 9))], "Better: it solves 1 more puzzle."),
        (vec![(chains(70, 9), stuck())], "Worse: it no longer solves 1 puzzle."),
        (
            vec![(stuck(), singles(23)), (stuck(), singles(23)), (singles(23), stuck())],
            "Mixed: it solves 2 new puzzles, but no longer solves 1 puzzle.",
        ),
        (
            vec![
                (chains(70, 28), chains(72, 10)),
                (chains(70, 10), chains(71, 10)),
                (chains(70, 10), chains(69, 10)),
            ],
            "Mixed: it takes 18 fewer steps beyond singles (48 → 30), but makes the hardest step harder on average \
             (7.00 → 7.07).",
        ),
        (
            vec![
                (chains(70, 1), chains(71, 1)),
                (chains(70, 1), chains(71, 1)),
                (chains(70, 1), outline(Some(32), &[("XWing", 1)])),
            ],
            "Mixed: it makes the hardest step easier on average (7.00 → 5.80), but makes the hardest step harder \
             in 2 puzzles (easier in 1).",
        ),
        (
            vec![(chains(70, 1), chains(70, 2)), (singles(23), singles(12))],
            "Worse: it takes 1 more step beyond singles (1 → 2).",
        ),
        (
            vec![(chains(70, 3), chains(10, 3)), (graded("Hard", 3), graded("Easy", 3))],
            "Rated differently: it changes the grade of 1 puzzle and the rating of 1 puzzle. It solves the same \
             puzzles, in as many steps beyond singles.",
        ),
        (
            vec![(graded("Hard", 3), graded("Easy", 2))],
            "Better: it takes 1 fewer step beyond singles (3 → 2). It changes the grade of 1 puzzle.",
        ),
        (
            vec![(chains(70, 3), chains(70, 3))],
            "Neither better nor worse: it solves the same puzzles, in as many steps beyond singles.",
        ),
    ] {
        let mut scorecard = Scorecard::new(Ratings::OfHardestStep);
        runs.iter().for_each(|(old, new)| scorecard.add(old, new));
        assert_eq!(scorecard.verdict(), wanted);
    }
}

#[test]
fn text_and_comments_have_one_verdict_and_the_largest_changes_first() {
    let folder = scripts();
    let input = puzzles(40);
    sudocube(&folder, "snapshot -s old.pas --dir t --update", &input);
    let comment = sudocube(&folder, "snapshot -s new.pas --dir t -f markdown", &input).out;
    let verdict = comment.split("**").nth(1).unwrap();
    for command in [
        "snapshot -s new.pas --dir t",
        "compare -s old.pas -s new.pas",
        "compare -s old.pas -s new.pas -f markdown",
    ] {
        assert!(sudocube(&folder, command, &input).out.contains(verdict), "{verdict} in {command}");
    }

    let comment = sudocube(&folder, "compare -s basics -s cube -f markdown", &input).out;
    let rows = comment.lines().skip_while(|line| !line.starts_with("| Steps in all 40 puzzles")).skip(2);
    let change = |row: &str| row.split('|').nth(4).unwrap().trim().parse().map_or(0, i64::abs);
    let changes = rows.take_while(|row| !row.is_empty()).map(change).collect_vec();
    assert!(changes.len() > 3 && changes[0] > 0 && changes.iter().rev().is_sorted(), "{comment}");
}

#[test]
fn techniques_whose_steps_did_not_change_share_a_row() {
    let run = |chains| outline(Some(70), &[("Aic", chains), ("Pointing", 4), ("XWing", 1)]);
    let mut scorecard = Scorecard::new(Ratings::OfHardestStep);
    scorecard.add(&run(3), &run(2));
    let text = scorecard.text(sudocube_render::text::Palette::PLAIN);
    let rows = text.lines().map(|row| row.split_whitespace().join(" ")).collect_vec();
    assert_eq!(rows[rows.len() - 2..], ["Aic 3 2 -1", "2 unchanged techniques 5 5"]);
}
