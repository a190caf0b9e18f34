//! `tune`: its goals, its promises, and what it refuses.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use sudocube::tune::{ChangeKind, Goal, Host, Tuned, Tuning};
use sudocube::{Board, Token};

use crate::{EASY, HARD, MEDIUM, Ran, folder, puzzles, run_in};

const BEYOND: &str = "Steps - Count(Single)";
const MANY: &str = "Single; Pointing; Claiming; LockedPair; NakedPair; HiddenPair; XWing; XYWing; Jellyfish";

fn program(alternatives: &str) -> String {
    format!("program P; begin repeat first {alternatives} end until Stuck end.")
}

fn tuning(script: &str, goal: Goal, lines: &str) -> Tuning {
    let mut tuning = Tuning::new(&sudocube::compile("p.pas", script).unwrap(), goal).unwrap();
    for line in lines.lines() {
        tuning.add(line[..81].parse().unwrap(), line.get(82..)).unwrap();
    }
    tuning
}

fn tuned(script: &str, goal: Goal, lines: &str) -> Tuned {
    tuning(script, goal, lines).run(&Token::new()).unwrap()
}

/// For each puzzle, whether the script solves it, and the value of `number`.
fn results(script: &str, number: &str, lines: &str) -> Vec<(bool, f64)> {
    let strategy = sudocube::compile("p.pas", script).unwrap();
    let quantity = strategy.quantity(number).unwrap();
    let reports = lines.lines().map(|line| strategy.rate(&line[..81].parse::<Board>().unwrap()));
    reports.map(|report| (report.outcome.is_solved(), quantity.of(&report).unwrap())).collect()
}

fn warnings(script: &str) -> Vec<String> {
    let compiler = sudocube_dsl::Compiler::new(sudocube_techniques::registry().unwrap());
    let warnings = compiler.check(sudocube_dsl::Source::new("p.pas", script)).unwrap();
    warnings.iter().map(|warning| warning.message().to_owned()).collect()
}

/// Runs `tune` on a script, which is saved as p.pas.
fn tune(script: &str, flags: &str, input: &str) -> Ran {
    let folder = folder(&[("p.pas", script)]);
    run_in(
        folder.path(),
        &["tune", "-s", "p.pas"].into_iter().chain(flags.split_whitespace()).collect_vec(),
        input,
    )
}

fn alternatives() -> impl Strategy<Value = String> {
    let calls = "Pointing|Claiming as B|NakedPair|sweep HiddenPair|Subset(Most)|XYWing rated 3|Crossings|Counted|\
        n := n + 1|if n > 1 then XWing|for k := 2 to 3 do NakedSubset(k)|first Skyscraper; { w } WWing end|\
        while Claiming do|begin Pointing; Single end|best [Pointing, Claiming] before Crossings";
    let gaps =
        vec!["; ", ";\n  ", "; { a }\n  ", " { b }; ", "; // c\n\n  { d }\n  ", "\n; ", "; ; (* e *) "];
    let part = (prop::sample::select(calls.split('|').collect_vec()), prop::sample::select(gaps));
    prop::collection::vec(part, 2..6)
        .prop_map(|parts| parts.iter().map(|(call, gap)| format!("{gap}{call}")).join(""))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(16) })]

    #[test]
    fn a_tuned_script_passes_check_keeps_its_puzzles_and_has_the_figures_of_its_report(
        alternatives in alternatives(),
        goal in prop::sample::select(vec!["size", BEYOND, "Steps + n", "Empty"]),
    ) {
        let script = format!(
            "program P; grades A, B; const Most = 2 in 2..3; var n: Integer;\n\
             procedure Crossings; begin first Claiming; Pointing end end;\n\
             procedure Counted; begin n := n + 1; NakedPair end;\n\
             begin n := n + 1; repeat first sweep Single{alternatives} end until Stuck end."
        );
        let lines = puzzles(10);
        let tuned = tuned(&script, Goal::minimizing(goal), &lines);
        let number = if goal == "size" { "0" } else { goal };
        let [old, new] = [&script, &tuned.text].map(|script| results(script, number, &lines));
        prop_assert!(old.iter().zip(&new).all(|(old, new)| new.0 || !old.0), "{}", tuned.text);
        prop_assert_eq!(new.iter().filter(|it| it.0).count(), tuned.solved_after);
        if goal != "size" {
            prop_assert_eq!(new.iter().map(|it| it.1).sum::<f64>(), tuned.after, "{}", tuned.text);
        }
        prop_assert!(tuned.after <= tuned.before);
        let [old, new] = [&script, &tuned.text].map(|script| results(script, "Rating", &lines));
        let rated_anew = old.iter().zip(&new).filter(|(old, new)| old.0 && old.1 != new.1);
        prop_assert_eq!(rated_anew.count(), tuned.ratings_changed, "{}", tuned.text);
        let allowed = warnings(&script);
        prop_assert!(warnings(&tuned.text).iter().all(|it| allowed.contains(it)), "{}", tuned.text);
    }
}

#[test]
fn size_drops_what_the_puzzles_do_without_but_keeps_grades_and_examples() {
    let lines = format!("{EASY}\n{MEDIUM}");
    let small = tuned(&program("Single; XWing; Pointing; Jellyfish"), Goal::Size, &lines);
    assert_eq!((small.text, small.calls_before, small.calls_after), (program("Single; Pointing"), 4, 2));

    let graded = |calls| program(calls).replace("P;", "P; grades A, B, C;");
    let small = tuned(&graded("Single; XWing as B; Pointing; Jellyfish as C; Swordfish"), Goal::Size, &lines);
    assert_eq!(small.text, graded("Single; XWing as B; Pointing; Jellyfish as C"));

    let pinned = program("Single; XWing; Pointing")
        .replace("P;", &format!("P; example on '{MEDIUM}' where not Stuck;"));
    assert_eq!(tuned(&pinned, Goal::Size, EASY).text, pinned.replace("XWing; ", ""));
}

#[test]
fn a_sum_falls_by_a_better_order_and_not_by_giving_up() {
    let lines = puzzles(40);
    let tuned = tuned(&program(MANY), Goal::minimizing(BEYOND), &lines);
    assert!(tuned.after < 0.95 * tuned.before, "{tuned}");
    // The basics get stuck on this one, and would take no step at all without these.
    let stuck = self::tuned(&program("Single; Pointing; Claiming"), Goal::minimizing("Steps"), HARD);
    assert!(stuck.changes.iter().all(|change| change.kind != ChangeKind::Dropped), "{stuck}");
    // A counter cannot be moved out of the way.
    let counting = program("Single; n := n + 1; Pointing").replace("P;", "P; var n: Integer; rating n;");
    assert_eq!(self::tuned(&counting, Goal::minimizing("n"), MEDIUM).text, counting);
}

#[test]
fn a_constant_moves_within_its_range_unless_it_is_set() {
    let script = "program P; const A = 1.0 in 0..90; B = 5 in 1..9; C = 1; begin Single end.";
    let goal = "--minimize Abs(A-31.4)+B+C -q";
    assert_eq!(tune(script, goal, EASY).out, script.replace("1.0", "31.4").replace("B = 5", "B = 1"));
    let set = tune(script, &format!("{goal} --set b=7 --set C=2"), EASY);
    assert_eq!(set.out, script.replace("1.0", "31.4").replace("B = 5", "B = 7").replace("C = 1", "C = 2"));
}

#[test]
fn time_drops_a_search_that_only_costs() {
    let tuned = tuned(&program("if Finds(Aic) then; sweep Single"), Goal::Time, EASY);
    assert!(tuned.after < tuned.before && !tuned.text.contains("first if"), "{tuned}");
}

#[test]
fn a_fit_finds_planted_weights() {
    let script = |[a, b, c, d]: [&str; 4]| {
        format!(
            "program P; const A = {a} in 0.0..9.0; B = {b} in 0.0..9.0; C = {c} in 0..40; Idle = {d} in 0..9;\n\
             rating A * Givens + B * Count(NakedSingle) + Abs(Empty - C) + 0 * Idle;\n\
             begin repeat sweep Single until Stuck end."
        )
    };
    let lines = puzzles(100);
    let labels = results(&script(["6.0", "0.5", "25", "3"]), "Rating", &lines);
    let lines =
        lines.lines().zip(labels).map(|(line, (_, label))| format!("{line} took {label} s")).join("\n");
    let tuned = tuned(&script(["1.0", "3.0", "0", "3"]), Goal::Fit, &lines);
    assert!(tuned.before < 0.9 && tuned.after >= 0.99, "{tuned}");
    assert!(tuned.held_out == 20 && tuned.held_out_after >= Some(0.99), "{tuned}");
    assert!(tuned.text.contains("Idle = 3 in"), "{tuned}");
}

const WEIGHTED: &str =
    "program P; const A = 1.0 in 0.0..9.0; rating 500 + 3 * Givens + A * Count(NakedSingle);
    begin repeat sweep Single until Stuck end.";

/// Puzzles with the labels that `label` makes of each one's place and its rating under `WEIGHTED`.
fn labelled(count: u64, label: impl Fn(usize, f64) -> String) -> String {
    let lines = puzzles(count);
    let ratings = results(WEIGHTED, "Rating", &lines);
    let all = lines.lines().zip(ratings).enumerate();
    all.map(|(at, (line, (_, rating)))| format!("{line} {}", label(at, rating))).join("\n")
}

#[test]
fn a_fit_that_does_not_follow_the_labels_fails_and_writes_nothing() {
    let serial = labelled(40, |at, rating| format!("#{} {rating} s", at * 7 % 40));
    let backwards = labelled(40, |_, rating| format!("{}", 999.0 - rating));
    for input in [&serial, &backwards] {
        let folder = folder(&[("p.pas", WEIGHTED), ("new.pas", "older")]);
        let ran = run_in(folder.path(), &["tune", "-s", "p.pas", "--fit", "-q", "-o", "new.pas"], &**input);
        assert!(ran.status == 1 && ran.err.contains("does not follow the labels"), "{ran:?}");
        assert_eq!(fs::read_to_string(folder.path().join("new.pas")).unwrap(), "older");
    }
    let ran = tune(WEIGHTED, "--fit -f json", &serial);
    let record = &ran.records()[0];
    assert!(record["failure"].is_string() && record["text"] == WEIGHTED, "{ran:?}");
    assert_eq!(ran.err.matches("several numbers").count(), 1, "{ran:?}");
    assert!(ran.err.starts_with("warning: <stdin>:1: the label '0 "), "{ran:?}");
}

#[test]
fn a_fit_that_is_worse_on_the_puzzles_held_out_is_not_taken() {
    let lines = labelled(30, |at, rating| format!("{}.0", rating as usize + at * 7 % 11));
    let mut tuning = tuning(WEIGHTED, Goal::Fit, &lines);
    let mut rejected = 0;
    for seed in 1..=6 {
        tuning.seed = seed;
        let tuned = tuning.run(&Token::new()).unwrap();
        assert!(tuned.failure.is_none() && tuned.held_out_after >= tuned.held_out_before, "{tuned}");
        if tuned.warnings.iter().any(|it| it.contains("worse on the puzzles that were held out")) {
            assert_eq!(tuned.text, WEIGHTED);
            rejected += 1;
        }
    }
    assert!(rejected > 0);
}

#[test]
fn a_fit_takes_a_lone_0_or_1_for_a_label_and_names_one_that_has_two_readings() {
    let ran = tune(WEIGHTED, "--fit -q", &labelled(20, |_, rating| u8::from(rating > 590.0).to_string()));
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let ran = tune(WEIGHTED, "--fit -q", &labelled(20, |_, rating| format!("1,{rating} s")));
    assert!(ran.status == 0 && ran.err.contains("<stdin>:1: the label '1,"), "{ran:?}");
}

#[test]
fn the_report_counts_the_ratings_and_grades_that_change() {
    let script = program("Single; Pointing rated 2; Pointing rated 5").replace("P;", "P; grades A <= 3, B;");
    let tuned = tuned(&script, Goal::minimizing("0 - Rating"), &format!("{EASY}\n{MEDIUM}"));
    assert!(tuned.to_string().contains("for 2 of 2 solved puzzles, and the grade for 2."), "{tuned}");
}

#[test]
fn a_seed_gives_the_same_script_on_any_number_of_threads() {
    let lines = puzzles(24);
    let record =
        |threads| tune(&program(MANY), &format!("--minimize Steps -f json -j {threads}"), &lines).records();
    let one: Vec<Value> = record(1);
    assert!(one[0]["after"].as_f64() < one[0]["before"].as_f64());
    assert_eq!(one, record(3));
}

#[test]
fn a_stopped_search_gives_the_best_script_so_far() {
    /// Cancels the token when it is shown this many more lines.
    struct Impatient(AtomicUsize, Token);
    impl Host for Impatient {
        fn for_each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
            (0..count).rev().for_each(work);
        }
        fn show(&self, _: &str) {
            if self.0.fetch_sub(1, Ordering::Relaxed) == 1 {
                self.1.cancel();
            }
        }
    }
    let tuning = tuning(&program(MANY), Goal::Size, EASY);
    for (lines, calls) in [(1, 9), (4, 7)] {
        let host = Impatient(lines.into(), Token::new());
        let tuned = tuning.run_on(&host, &host.1).unwrap();
        assert_eq!((tuned.stopped, tuned.calls_after), (true, calls));
    }
}

/// It can do without `XWing`, and is slow on the next puzzle.
const SLOW: &str = "program P; uses Common; begin first OneDeep; XWing end; while best assume(TwoDeep) before TwoDeep do end.";
const HARDEST: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

#[cfg(unix)]
#[test]
fn ctrl_c_writes_the_script() {
    use std::io::Write;
    use std::process::Stdio;

    let folder = folder(&[("p.pas", SLOW)]);
    let mut command = crate::command();
    command.current_dir(&folder).args([
        "tune",
        "-s",
        "p.pas",
        "--minimize",
        "size",
        "-j",
        "1",
        "-o",
        "new.pas",
    ]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds, so the command has started by the time it is taken.
    child.stdin.take().unwrap().write_all(format!("{HARDEST}\n").repeat(2000).as_bytes()).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(1));
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("best one so far"), "{output:?}");
    assert_eq!(fs::read_to_string(folder.path().join("new.pas")).unwrap(), SLOW);
}

#[test]
fn time_limits_leave_a_puzzle_out_or_end_the_search() {
    let input = format!("{EASY}\n{HARDEST}");
    let ran = tune(SLOW, "--minimize size --timeout 0.2", &input);
    assert!(
        ran.status == 0 && !ran.out.contains("XWing") && ran.err.contains("left out 1 puzzle"),
        "{ran:?}"
    );
    let ran = tune(SLOW, "--minimize size --max-time 0.1", &input);
    assert!(ran.status == 0 && ran.out == SLOW && ran.err.contains("--max-time is up"), "{ran:?}");
}

#[test]
fn the_file_keeps_its_encoding_and_is_told_of_its_units() {
    let script = |calls| {
        format!("\u{feff}program P;  {{ Zoë }}\r\nuses Mine;\r\nbegin\r\n  first {calls} end\r\nend.\r\n")
    };
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let unit = "unit Mine; uses Common; procedure All; begin Singles end; end.";
    let folder = folder(&[("mine.pas", unit), ("p.txt", EASY)]);
    fs::write(folder.path().join("p.pas"), utf16(script("All { all }; XWing"))).unwrap();
    fs::create_dir(folder.path().join("other")).unwrap();
    let to = |path| {
        run_in(folder.path(), &["tune", "-q", "-s", "p.pas", "--minimize", "size", "-o", path, "p.txt"], "")
    };

    let ran = to("new.pas");
    assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "", ""));
    assert_eq!(fs::read(folder.path().join("new.pas")).unwrap(), utf16(script("All { all }")));
    assert!(to("other/new.pas").err.contains("other/new.pas needs mine.pas in its own folder"));
    for input in ["p.pas", "mine.pas", "p.txt"] {
        let ran = to(input);
        assert!(ran.status == 2 && ran.err.contains("is also an input"), "{ran:?}");
    }
}

#[test]
fn bad_input_is_named() {
    let plain = &program("Single; Pointing");
    let weighted = "program P; const A = 1 in 1..9; rating A * Givens; begin Single end.";
    let labelled = |one, other| format!("{EASY} {one}\n{MEDIUM} {other}");
    for (script, flags, input, message) in [
        (&**plain, "", EASY.into(), "needs --minimize or --fit"),
        (plain, "--minimize size --fit", EASY.into(), "--minimize cannot be used with --fit"),
        (plain, "--minimize 1+Stepz", EASY.into(), "--minimize: in '1+Stepz' at column 3: unknown name"),
        (plain, "--minimize size", String::new(), "no puzzle to tune on"),
        (plain, "--minimize size missing.txt", String::new(), "missing.txt: "),
        (plain, "--minimize size", HARD.into(), "p.pas solves none of the puzzles"),
        (plain, "--minimize Label", EASY.into(), "no puzzle can be used"),
        (plain, "--fit", labelled("4", "2"), "p.pas: it has no constant with a range"),
        (&program("Single"), "--minimize size", EASY.into(), "p.pas: there is nothing to tune"),
        (weighted, "--fit", labelled("4", "hard"), "<stdin>:2: the label 'hard' has no number"),
        (weighted, "--fit", labelled("3", "3.0 s"), "all have the number 3"),
        (weighted, "--fit --set B=1", labelled("4", "2"), "there is no constant 'B'"),
    ] {
        let ran = tune(script, flags, &input);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(message), "{flags}: {ran:?}");
    }
    let ran = tune(plain, "--minimize size", &format!("{}\n{EASY}", &EASY[1..]));
    assert!(
        ran.status == 2 && ran.err.starts_with("<stdin>:1: ") && !ran.out.contains("Pointing"),
        "{ran:?}"
    );
}
