//! No flag is taken and ignored: in each format, it changes the output or is refused.

use itertools::Itertools;

use crate::{EASY, HARD, Ran, folder, run, run_in};

/// A command, its formats, and for each flag a use that must show. `--check-proofs` shows only with an unsound plugin.
const FOLLOWED_OR_REFUSED: &[(&str, &str, &[&str])] = &[
    (
        "solve",
        "text line csv json forum html pdf",
        &[
            "-s basics",
            "--brief",
            "--prune",
            "--words",
            "--fields puzzle",
            "--show Steps",
            "--where Rating<2",
        ],
    ),
    ("solve", "text line csv json forum html pdf", &["--rules x", TIMEOUT]),
    ("solve", "text line csv json forum html pdf", BOOKLET),
    (
        "rate",
        "text line csv json pdf",
        &["-s basics", "--fields puzzle", "--show Steps", "--where Rating<2", "--rules x", TIMEOUT],
    ),
    ("rate", "text line csv json pdf", BOOKLET),
    (
        "hint",
        "text line csv json html svg",
        &["-s original", "-t Pointing", "--digit 9", "--all", "--level where", "--words", "--fields puzzle"],
    ),
    ("count", "text line csv json", &["--limit 1", "--list", "--fields puzzle", "--rules x"]),
    ("draft", "text json", &["--fields puzzle", "--rules x", TIMEOUT]),
    (
        "compare -s basics -s human",
        "text line csv json markdown",
        &["--list 0", "--steps", "--brief", "--fields puzzle", "--where Rating<2", "--rules x", TIMEOUT],
    ),
    ("profile", "text csv json", &["-s basics", "--fields call", "--where Rating<2", "--rules x"]),
    (
        "generate --seed 1",
        "text line csv json svg pdf",
        &["--symmetry mirror", "--givens 40", "--rules 4x4", "--position", "--solution", "--fields puzzle"],
    ),
    ("generate --seed 1", "text line csv json svg pdf", &["--show Steps"]),
    ("generate --seed 1", "text line csv json svg pdf", BOOKLET),
    ("techniques XWing", "text json markdown", &["--fields name"]),
];
const TIMEOUT: &str = "--timeout 0.000000001";
const BOOKLET: &[&str] = &["--per-page 1", "--paper letter", "--title T", "--no-solutions"];

/// These formats do anyway what the flag asks for.
const ALREADY_SO: &[(&str, &str)] =
    &[("--brief", "forum"), ("--prune", "forum"), ("--words", "html"), ("--words", "svg")];

fn sudocube(command: &str, input: &str) -> Ran {
    run(&command.split_whitespace().collect_vec(), input)
}

/// The output without the times that some commands report.
fn timeless(command: &str, out: &str) -> String {
    let has_times = command.starts_with("profile") || command.ends_with("human -f text");
    if !has_times {
        return out.into();
    }
    let words = out.split([' ', ',', ':', '\n']).filter(|word| !word.is_empty());
    words.filter(|word| !word.contains('.') && !["s", "ms", "µs"].contains(word)).join(" ")
}

#[test]
fn in_each_format_a_flag_shows_or_is_refused_by_name() {
    for (command, formats, flags) in FOLLOWED_OR_REFUSED {
        let input = if *command == "hint" { HARD.into() } else { format!("{EASY}\n{HARD}") };
        for format in formats.split(' ') {
            let command = format!("{command} -f {format}");
            let plain = sudocube(&command, &input);
            assert!(plain.status < 2, "{command}: {plain:?}");
            for flag in *flags {
                let name = flag.split(' ').next().unwrap();
                let ran = sudocube(&format!("{command} {flag}"), &input);
                if ran.status == 2 {
                    assert!(
                        ran.err.contains(name) && ran.err.contains("-f "),
                        "{command} {flag}: {}",
                        ran.err
                    );
                } else {
                    let shows = timeless(&command, &ran.out) != timeless(&command, &plain.out);
                    assert_eq!(shows, !ALREADY_SO.contains(&(name, format)), "{command} {flag}");
                }
            }
        }
    }
}

#[test]
fn flags_that_do_not_go_together_are_refused_with_both_names() {
    for (command, message) in [
        ("solve --brief -f csv", "--brief needs -f text or -f forum, not -f csv"),
        ("solve --font f.ttf", "--font needs -f pdf, not -f text"),
        ("solve --prune -f json --fields rating,grade", "or --words, not --fields rating,grade"),
        ("hint --words --level 2", "--words needs --level step, not --level where"),
        ("hint -s human --why", "--why needs -t"),
        ("hint -t MWing --why -f csv", "--why needs -f text or -f json, not -f csv"),
        ("generate --show Steps --position", "--show with --position needs -f line, -f csv or -f json"),
        ("hint --one-step --all", "--one-step cannot be used with --all"),
        ("generate --timeout 5", "--timeout needs -s, --grade, "),
        ("compare -s basics -s human --list 3 -f markdown", "--list needs -f text, not -f markdown"),
    ] {
        let ran = sudocube(command, HARD);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(message), "{command}: {ran:?}");
    }
    for command in [
        "hint --words --level 3",
        "solve --prune -f json --fields steps.text",
        "generate --timeout 5 -s human",
    ] {
        assert_eq!(sudocube(command, HARD).status, 0, "{command}");
    }
}

#[test]
fn a_flag_keeps_its_field_whichever_are_named() {
    for (command, field) in [
        ("solve --words", "steps"),
        ("solve --show Steps", "shown"),
        ("rate --show Steps", "shown"),
        ("count --list", "list"),
        ("generate --seed 1 --show Steps", "shown"),
        ("generate --seed 1 --position", "start"),
    ] {
        let record = sudocube(&format!("{command} -f json --fields puzzle"), HARD).records().remove(0);
        assert_eq!(
            record.as_object().unwrap().keys().sorted().collect_vec(),
            ["puzzle", field].into_iter().sorted().collect_vec()
        );
    }
}

#[test]
fn a_book_says_which_of_its_keys_have_no_effect() {
    let toml = "title = 'T'\nsolutions = false\nsolutions_title = 'S'\n\
        [[chapter]]\ntitle = 'One'\nfile = 'p.txt'\nseed = 1\nsolutions_per_page = 4\n";
    let folder = folder(&[("b.toml", toml), ("p.txt", EASY)]);
    let ran = run_in(folder.path(), &["book", "b.toml"], "");
    assert_eq!(ran.status, 0);
    for place in ["b.toml:3: solutions_title", "b.toml:7: seed", "b.toml:8: solutions_per_page"] {
        assert!(ran.err.contains(&format!("{place}: it has no effect")), "{ran:?}");
    }
    let ran = run_in(folder.path(), &["book", "--seed", "2", "b.toml"], "");
    assert!(ran.status == 2 && ran.err.contains("--seed needs a chapter"), "{ran:?}");
}
