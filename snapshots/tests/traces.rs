//! Locks the trace of each bundled strategy on its puzzles in `puzzles/`, and of each technique and bundled pattern on its examples.
//!
//! After a change, `INSTA_UPDATE=always cargo test -p sudocube-snapshots` rewrites `traces/`. Read the diff.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};
use sudocube::plugin::Technique;
use sudocube::{Board, variant};
use sudocube_dsl::example::Claim;
use sudocube_dsl::{BUNDLED, Compiler};

const BRIEF: &str = " brief";

/// One snapshot file, `traces/<folder>/<name>.snap`.
struct Case {
    folder: &'static str,
    name: String,
    text: Box<dyn FnOnce() -> String + Send>,
}

fn path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn trace(strategy: &sudocube::Strategy, puzzle: &str, is_brief: bool) -> (String, sudocube::Report) {
    let puzzle: Board = puzzle.parse().unwrap();
    let report = strategy.runner().check_proofs(true).solve(&puzzle);
    assert_ne!(report.outcome.name(), "unsound", "{}", report.message().unwrap_or_default());
    let text = if is_brief { sudocube::brief_trace } else { sudocube::trace };
    (text(&puzzle, &report), report)
}

fn variant_trace(strategy: &sudocube::Strategy, puzzle: &str) -> (String, sudocube::Report<variant::Board>) {
    let puzzle = variant::read(puzzle, "").unwrap();
    let report = strategy.runner().check_proofs(true).solve(&puzzle);
    assert_ne!(report.outcome.name(), "unsound", "{}", report.message().unwrap_or_default());
    (sudocube::trace(&puzzle, &report), report)
}

/// Under its other name, `human` has the puzzles that are not classic.
fn strategies() -> impl Iterator<Item = &'static str> {
    BUNDLED.iter().filter(|script| !script.is_unit()).map(|script| script.name).chain(["variant"])
}

fn puzzles(strategy: &str) -> String {
    fs::read_to_string(path(format!("puzzles/{strategy}.txt"))).unwrap_or_default()
}

/// Each line of `puzzles/<strategy>.txt` is a puzzle, then the name of its snapshot, then perhaps `brief`.
fn strategy_cases(strategy: &'static str) -> Vec<Case> {
    let case = |line: &str| {
        let is_brief = line.ends_with(BRIEF);
        let (puzzle, name) = line.trim_end_matches(BRIEF).split_once(' ').expect("a puzzle, then a name");
        let puzzle = puzzle.to_owned();
        let text = Box::new(move || match sudocube::strategy(strategy).unwrap() {
            script if strategy == "variant" => variant_trace(&script, &puzzle).0,
            script => trace(&script, &puzzle, is_brief).0,
        });
        Case { folder: "strategies", name: format!("{strategy}-{name}"), text }
    };
    puzzles(strategy).lines().map(case).collect()
}

fn technique_case(name: &'static str, examples: &'static [&'static str]) -> Case {
    let on_example = move |example: &&str| {
        let (text, report) = trace(&sudocube::techniques(&[name]).unwrap(), example, false);
        let truths = report.steps.first().expect("a technique fires on its example").step.truths;
        format!("{text}truths: {truths}\n")
    };
    let text = Box::new(move || examples.iter().map(on_example).collect::<Vec<_>>().join("\n"));
    Case { folder: "techniques", name: name.into(), text }
}

/// As `technique_case` and `words_case`, for a technique that needs other rules.
fn variant_case(name: &'static str, examples: &'static [&'static str]) -> Case {
    let on_example = move |example: &&str| {
        let (text, report) = variant_trace(&sudocube::techniques(&[name]).unwrap(), example);
        let truths = &report.steps.first().expect("a technique fires on its example").step.truths;
        let names: Vec<String> = truths.iter().map(|truth| truth.name(report.board.rules())).collect();
        let words = sudocube::words(&variant::read(example, "").unwrap(), &report.steps[0].step);
        format!("{text}truths: {}\n{}\n", names.join(" "), words.replace(". ", ".\n"))
    };
    let text = Box::new(move || examples.iter().map(on_example).collect::<Vec<_>>().join("\n"));
    Case { folder: "techniques", name: name.into(), text }
}

/// The words of a technique's first step on each of its examples.
fn words_case(name: &'static str, examples: &'static [&'static str]) -> Case {
    let on_example = move |example: &&str| {
        let position: Board = example.parse().unwrap();
        let hint = sudocube::techniques(&[name]).unwrap().hint(&position);
        let step = hint.expect("a technique fires on its example").step;
        format!(
            "{}  {}\n{}\n",
            step.technique,
            step.effect,
            sudocube::words(&position, &step).replace(". ", ".\n")
        )
    };
    let text = Box::new(move || examples.iter().map(on_example).collect::<Vec<_>>().join("\n"));
    Case { folder: "words", name: name.into(), text }
}

/// The first step of each pattern of `Sets` on each of its examples, with its truths and its words. The patterns of
/// `Wings` are techniques, and are locked as those.
fn sets_case() -> Case {
    let text = Box::new(|| {
        let compiler = Compiler::new(sudocube_techniques::registry().unwrap());
        let analysis = compiler.analyse(compiler.find(Path::new("sets")).unwrap());
        let told = analysis.examples().iter().filter_map(|example| {
            let Claim::Gives { effect: Some(_), strategy: Some(strategy), .. } = &example.claim else {
                return None;
            };
            let (text, report) = trace(strategy, &example.position.text, false);
            let step = &report.steps.first().expect("a pattern fires on its example").step;
            let words = sudocube::words(&example.position.text.parse::<Board>().unwrap(), step);
            Some(format!("{text}truths: {}\n{}\n", step.truths, words.replace(". ", ".\n")))
        });
        told.collect::<Vec<_>>().join("\n")
    });
    Case { folder: "techniques", name: "unit-Sets".into(), text }
}

fn trial(Case { folder, name, text }: Case) -> Trial {
    Trial::test(format!("{folder}/{name}"), move || {
        let snapshot_path = path("traces").join(folder);
        insta::with_settings!({ snapshot_path => snapshot_path, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, text());
        });
        Ok(())
    })
}

/// A brief trace would leave its order of singles unlocked.
fn every_strategy_has_puzzles() -> Result<(), Failed> {
    match strategies().find(|strategy| puzzles(strategy).lines().all(|line| line.ends_with(BRIEF))) {
        Some(strategy) => {
            Err(format!("the strategy {strategy} needs a full trace in puzzles/{strategy}.txt").into())
        }
        None => Ok(()),
    }
}

fn every_file_has_an_owner(owned: &BTreeSet<PathBuf>) -> Result<(), Failed> {
    for folder in ["puzzles", "traces/strategies", "traces/techniques", "traces/words"] {
        for file in fs::read_dir(path(folder))? {
            let file = file?.path();
            if !owned.contains(&file) && file.extension().is_none_or(|extension| extension != "new") {
                return Err(
                    format!("{} belongs to no strategy or technique; delete it", file.display()).into()
                );
            }
        }
    }
    Ok(())
}

fn main() {
    let (other, classic): (Vec<&Technique>, Vec<_>) =
        sudocube_techniques::registry().unwrap().techniques().iter().partition(|it| it.needs_other_rules());
    let cases: Vec<Case> = (strategies().flat_map(strategy_cases))
        .chain(classic.iter().map(|it| technique_case(it.name(), it.example_positions())))
        .chain(classic.iter().map(|it| words_case(it.name(), it.example_positions())))
        .chain(other.iter().map(|it| variant_case(it.name(), it.example_positions())))
        .chain([sets_case()])
        .collect();
    let owned = (cases.iter().map(|case| path(format!("traces/{}/{}.snap", case.folder, case.name))))
        .chain(strategies().map(|strategy| path(format!("puzzles/{strategy}.txt"))))
        .collect();
    let mut trials: Vec<Trial> = cases.into_iter().map(trial).collect();
    trials.push(Trial::test("every_strategy_has_puzzles", every_strategy_has_puzzles));
    trials.push(Trial::test("every_file_has_an_owner", move || every_file_has_an_owner(&owned)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
