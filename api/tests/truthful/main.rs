//! Each fact that a step's text or its words state holds on the board that the reader has.
//!
//! Every figure in the words must stand in a claim that these tests know, so a new wording needs a new claim here.

mod clues;
mod mixed;
mod notation;
mod patterns;
mod reading;
mod samples;
mod supposed;
mod template;

use std::collections::BTreeSet;

use itertools::Itertools;
use sudocube_api::{self as sudocube, variant};
use sudocube_core::variant::RuleKind;
use sudocube_core::{AnyBoard, proof};

use crate::reading::{Log, Reading};
use crate::samples::{Sample, generated, on_examples, techniques};
use crate::template::each;

/// How often one sentence may go on with "then".
const MOST_THENS: usize = 8;
/// A Sudoku X with a single on one diagonal that the other one causes.
const NEEDS_THE_OTHER_DIAGONAL: &str =
    "..8.9..5...3.....8..18...3....7........9....7..........6..4...3.........4..1.5.9.";

fn check_words(Sample { board, step, words, solution, .. }: &Sample) -> Result<Log, String> {
    let first = each("r{N}c{N}", words).into_iter().next().ok_or("the words name no cell")?;
    let spelled = format!("r{0}c{1} (row {0}, column {1})", first[0], first[1]);
    let (before, after) = words.split_once(&spelled).ok_or("the first cell is not spelled out")?;
    let mut text = format!("{before}r{}c{}{after}", first[0], first[1]);
    for sentence in board.rules().sentences() {
        text = text.replace(&sentence, "");
    }
    if text.contains(['=', '<', '|', '[', '\n'])
        || text.split(". ").any(|it| it.matches(", then ").count() > MOST_THENS)
    {
        return Err("the words are not plain".into());
    }
    let mut reading = Reading::new(board, step, solution.as_ref());
    let unknown =
        reading.read(&text, &[patterns::DEADLY, patterns::CLAIMS, supposed::CLAIMS, clues::IN_WORDS])?;
    match (&unknown[..], reading.log.has_concluded) {
        ([], true) => Ok(reading.log),
        ([], false) => Err("the words do not say what to do".into()),
        _ => Err(format!("unknown claims at {unknown:?}")),
    }
}

fn check(sample: &Sample) -> Result<(), String> {
    let Sample { board, step, solution, .. } = sample;
    if step.has_plain_text {
        return clues::check_plain(sample).map(drop);
    }
    let log = check_words(sample)?;
    let mut reading = Reading::new(board, step, solution.as_ref());
    // What a text says after these holds only under a supposition. The words have checked that, if they agree.
    let outright =
        ["if r", "suppose r"].iter().fold(&*step.text, |text, start| text.split(start).next().unwrap());
    reading.read(&template::without_braces(outright), &[notation::CLAIMS, clues::IN_TEXTS])?;
    let links = notation::check_chains(&reading, outright)?;
    let supposes = outright != step.text || step.text.contains("||") || notation::is_whip(step);
    if supposes || step.argument.is_some() && !log.supposed.is_empty() {
        notation::check_one_argument(&reading, step, &log)?;
    } else if links > 6 {
        return Err("the words do not follow the chain".into());
    } else if links + reading.log.claims == 0 && !sample.is_inner {
        return Err("the text has no claim that is known".into());
    }
    Ok(())
}

fn assert_true(samples: &[Sample]) {
    let fault = |sample: &Sample| {
        let Sample { board, step, words, .. } = sample;
        let fault = check(sample).err()?;
        Some(format!(
            "{} {}: {fault}\n  {}\n  {words}\n  {:.200}",
            step.technique,
            step.effect,
            step.text,
            board.to_string()
        ))
    };
    let faults = samples.iter().filter_map(fault).collect_vec();
    let kinds = faults.iter().unique_by(|fault| fault.split(' ').next()).take(25).join("\n");
    assert!(faults.is_empty(), "{} of {} steps have faults, such as:\n{kinds}", faults.len(), samples.len());
}

fn count(samples: &[Sample], phrase: &str) -> usize {
    samples.iter().filter(|sample| sample.words.contains(phrase)).count()
}

#[test]
fn every_technique_is_true_on_its_examples() {
    let mut all = Vec::new();
    for technique in techniques() {
        // A search for all the steps of these takes too long.
        let most = if ["NestedForcingNet", "GWhip", "GBraid"].contains(&technique.name()) { 1 } else { 6 };
        let samples = on_examples(technique.name(), most);
        assert!(!samples.is_empty(), "{}", technique.name());
        all.extend(samples);
    }
    assert_true(&all);
    for phrase in
        ["Lemma 1 takes as given", "Case 2", "Next, ", "Of those candidates", "Colour B", "the supposition"]
    {
        assert!(count(&all, phrase) > 0, "{phrase}");
    }
}

#[test]
fn the_words_for_patterns_over_sets_are_true() {
    let boards = sudocube_core::audit::positions_beyond_singles(0).filter(|board| board.open().len() < 150);
    let boards = boards.take(16).collect_vec();
    for (name, positions) in
        [("AnySubset", 6), ("AnyFish", 16), ("AlmostLockedPair", 16), ("AnySueDeCoq", 16), ("AnyAlsXZ", 2)]
    {
        let strategy =
            sudocube::compile("p.pas", &format!("program P; uses Sets; begin {name} end.")).unwrap();
        let samples = boards[..positions]
            .iter()
            .flat_map(|board| samples::of_hints(&strategy, board, 30))
            .collect_vec();
        assert!(!samples.is_empty(), "{name}");
        for sample in &samples {
            assert_eq!(check_words(sample).err(), None, "{}\n{}", sample.step.text, sample.words);
        }
    }
}

#[test]
fn classic_runs_are_true_whole_and_pruned_and_as_far_as_a_digit() {
    let named = [("human", 14), ("hodoku", 5), ("explainer", 6), ("depth", 3), ("cube", 3), ("whips", 3)];
    let named = named.map(|(name, puzzles)| (sudocube::strategy(name).unwrap(), puzzles));
    let mut all = Vec::new();
    for ((strategy, puzzles), first_seed) in
        named.into_iter().chain([(samples::sweeping(), 8), (samples::assuming(), 4)]).zip((0..).step_by(50))
    {
        let puzzles = samples::classic_puzzles(first_seed, puzzles);
        all.extend(puzzles.iter().flat_map(|puzzle| samples::of_classic_run(&strategy, puzzle)));
    }
    assert_true(&all);
    assert!(all.iter().any(|sample| sample.is_inner));
}

#[test]
fn variant_runs_are_true_whole_and_pruned_and_as_far_as_a_digit() {
    let rules = [
        "killer",
        "6x6,killer",
        "6x6,jigsaw,killer",
        "x",
        "7x7,jigsaw,x",
        "antiknight",
        "antiking",
        "disjoint",
        "windoku",
        "6x6,nonconsecutive",
        "5x5,latin",
    ];
    let puzzles = rules.into_iter().cartesian_product(0..2).map(|(rules, seed)| generated(rules, seed));
    let puzzles = puzzles.chain([variant::read(NEEDS_THE_OTHER_DIAGONAL, "x").unwrap()]);
    let puzzles = puzzles.chain(RuleKind::all().iter().map(|kind| samples::with_kind(kind)));
    let strategy = sudocube::strategy("human").unwrap();
    let all = puzzles.flat_map(|puzzle| samples::of_variant_run(&strategy, &puzzle)).collect_vec();
    assert_true(&all);
    for phrase in
        ["other diagonal", "ruled out by the", "ruled out earlier", "marks in the cell", "with the help of"]
    {
        assert!(count(&all, phrase) > 0, "{phrase}");
    }
}

#[test]
fn every_technique_of_the_second_board_is_true_there() {
    let singles = sudocube::techniques(&["Single"]).unwrap();
    let rules = ["x", "antiknight", "jigsaw", "6x6,nonconsecutive", "6x6,killer"];
    let puzzles = rules.into_iter().cartesian_product(0..3).map(|(rules, seed)| generated(rules, seed));
    let stuck = puzzles
        .map(|puzzle| singles.runner().solve(&puzzle).board)
        .filter(|it| !it.is_solved())
        .collect_vec();
    let (mut all, mut silent) = (Vec::new(), BTreeSet::new());
    for technique in techniques().iter().filter(|it| !it.needs_other_rules()) {
        let strategy = sudocube::techniques(&[technique.name()]).unwrap();
        if !strategy.classic_only().is_empty() {
            continue;
        }
        let examples =
            technique.example_positions().iter().map(|it| variant::Board::from_classic(&it.parse().unwrap()));
        let boards = stuck.iter().cloned().chain(examples);
        let samples = boards.flat_map(|board| samples::of_hints(&strategy, &board, 1)).collect_vec();
        silent.extend(samples.is_empty().then(|| technique.name()));
        all.extend(samples);
    }
    assert_true(&all);
    assert_eq!(silent, BTreeSet::new());
}

#[test]
fn each_technique_for_clues_is_proved_and_true_among_many_clues() {
    let names =
        "CageCombination ClueFilling RequiredDigit ClueAndHouse ClueAndCell EqualCells TwoClues Innies Sums";
    let strategies = names.split(' ').map(|name| sudocube::techniques(&[name]).unwrap()).collect_vec();
    let mut all = Vec::new();
    for seed in 0..18 {
        let (mut board, solution) = mixed::mixed(seed);
        for strategy in strategies.iter().cycle().take(2 * strategies.len()) {
            for sample in samples::of_hints(strategy, &board.clone(), 4) {
                assert_eq!(proof::check(&sample.board, &sample.step), Ok(()), "{}", sample.step.text);
                assert!(!sample.step.effect.eliminated().intersects(&solution), "{}", sample.step.text);
                sample.step.effect.still_open(&board).iter().for_each(|effect| board.apply(effect));
                all.push(Sample { solution: Some(solution), ..sample });
            }
        }
    }
    assert_true(&all);
    assert_eq!(all.iter().map(|sample| sample.step.technique).unique().count(), strategies.len());
    let claims: usize = all.iter().map(|sample| clues::check_plain(sample).unwrap()).sum();
    assert!(claims > all.len(), "{claims} claims in {} steps", all.len());

    let bounded = all
        .iter()
        .find(|sample| sample.step.text.contains(" is at least 3") && !sample.step.text.contains("if "))
        .unwrap();
    let mut overstated = bounded.clone();
    overstated.step.text = bounded.step.text.replace(" is at least 3", " is at least 7");
    assert!(check(&overstated).is_err(), "{}", overstated.step.text);
}

#[test]
fn nets_with_lemmas_within_lemmas_are_true() {
    let nested = techniques().iter().find(|it| it.name() == "NestedForcingNet").unwrap();
    let position: sudocube::Board = nested.example_positions()[0].parse().unwrap();
    let all = samples::of_hints(&sudocube::techniques(&["NestedForcingNet(5)"]).unwrap(), &position, 30);
    assert_true(&all);
    let uses_one = |sample: &Sample| {
        sample.words.split_once("Now for the step").is_some_and(|it| it.0.contains(" applies "))
    };
    assert!(all.iter().any(uses_one));
}

#[test]
fn a_lemma_of_an_assumption_follows_from_what_it_takes_as_given() {
    let mut deepest = 0;
    let nested = "..4..58.....4..7...7...6....9.6.....1....3..5....17..82.83..........9...5...4.31.";
    for strategy in [samples::assuming(), samples::nesting()] {
        for mut board in samples::classic_puzzles(0, 3).into_iter().chain([nested.parse().unwrap()]) {
            for traced in strategy.runner().check_proofs(false).solve(&board).steps {
                for lemma in sudocube_render::lemmas::lemmas(&board, &traced.step, "") {
                    let mut given = board.clone();
                    lemma.placed.iter().for_each(|&placed| given.place(placed));
                    given.eliminate(&lemma.eliminated);
                    assert!(lemma.board.live().is_subset(&given.live()), "{} in {board}", lemma.number);
                    assert!(proof::check(&given, lemma.step).is_ok(), "{} in {board}", lemma.number);
                    deepest = deepest.max(lemma.depth);
                }
                board.apply(&traced.step.effect);
            }
        }
    }
    assert_eq!(deepest, 2);
}

#[test]
fn a_wrong_cell_is_noticed() {
    let names = "HiddenSingle Pointing NakedSubset Skyscraper XYWing WWing Aic AlsXZ UniqueRectangle ForcingNetPlus \
                 NestedForcingNet Whip TridagonNet Medusa";
    for name in names.split(' ') {
        let sample = on_examples(name, 1).swap_remove(0);
        let given = sample.board.givens().first().unwrap().to_string();
        let cells = sample
            .words
            .match_indices('r')
            .filter(|(at, _)| template::matched("r{N}c{N}", &sample.words[*at..]).is_some());
        for (at, _) in cells {
            let words = [&sample.words[..at], &given, &sample.words[at + given.len()..]].concat();
            assert!(check(&Sample { words: words.clone(), ..sample.clone() }).is_err(), "{words}");
        }
    }
}

#[test]
fn a_skipped_inference_is_noticed() {
    let mut skipped = 0;
    for sample in ["ForcingNetPlus", "NestedForcingNet", "Braid", "XYChain"]
        .into_iter()
        .flat_map(|it| on_examples(it, 1))
    {
        for (at, _) in sample.words.match_indices(", then ").skip(1) {
            let end = at + 1 + sample.words[at + 1..].find([',', '.', ';']).unwrap();
            let words = [&sample.words[..at], &sample.words[end..]].concat();
            assert!(check(&Sample { words: words.clone(), ..sample.clone() }).is_err(), "{words}");
            skipped += 1;
        }
    }
    assert!(skipped > 5, "{skipped}");
}

#[test]
fn a_text_on_a_board_that_has_more_candidates_is_noticed() {
    for name in ["Pointing", "NakedSubset", "Fish", "Skyscraper", "AlsXZ", "Whip", "ForcingNet"] {
        let mut sample = on_examples(name, 1).swap_remove(0);
        let placed = sample.board.placed().within(sample.board.grounds(&sample.step.truths).cells());
        sample.board = variant::Board::new(sample.board.rules().clone(), &placed);
        assert!(check(&sample).is_err(), "{name}");
    }
}

#[test]
fn truths_alone_give_a_reason() {
    for name in ["Pointing", "Fish", "TwoStringKite", "XYZWing", "WWing", "Aic", "AlsXYWing", "ForcingNet"] {
        let mut sample = on_examples(name, 1).swap_remove(0);
        sample.step.argument = None;
        for keeps_links in [true, false] {
            sample.step.covers.clear();
            sample.step.roles.clear();
            sample.step.links.retain(|_| keeps_links);
            sample.words = sudocube::words(&sample.board, &sample.step);
            assert_eq!(check_words(&sample).err(), None, "{}", sample.words);
            assert!(!sample.words.contains("no way to"), "{}", sample.words);
        }
    }
}

#[test]
fn a_step_with_idle_truths_is_still_told_truly() {
    for name in ["NakedSubset", "HiddenSubset", "Fish", "XYWing"] {
        let mut sample = on_examples(name, 1).swap_remove(0);
        let filled = sample.board.placed().first().unwrap();
        sample.step.truths.extend(sample.board.rules().blocks_of(filled).take(2).map(Into::into));
        sample.words = sudocube::words(&sample.board, &sample.step);
        assert_eq!(check_words(&sample).err(), None, "{}", sample.words);
    }
}
