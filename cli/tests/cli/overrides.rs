//! `--set`, and constants with a range.

use itertools::Itertools;
use sudocube_api::Token;
use sudocube_api::calls::{Passed, Shell, call};

use crate::{EASY, Ran, folder, run_in};

const SCRIPT: &str = "program P; uses Mine;
const Weight = 1.5 in 0..5; Rounds = -1 { none } in -1..90; Along = Row; Third = 1 / 3; Twice = 2 * Weight; Some = [XWing];
begin for i := 1 to Rounds do Single rated Twice + Extra; Single(Along) rated Hidden end.";
const UNIT: &str = "unit Mine; const Extra = 0; Weight = 4; Hidden = Weight; end.";

fn sudocube(command: &str) -> Ran {
    let folder = folder(&[("p.pas", SCRIPT), ("mine.pas", UNIT)]);
    run_in(folder.path(), &command.split(' ').collect_vec(), EASY)
}

#[test]
fn a_value_reaches_what_is_made_of_it_and_the_constants_of_units() {
    for (flags, rating) in [
        ("--set Weight=5", 4.0),
        ("--set rounds=1 --set WEIGHT=2.5", 5.0),
        ("--set Rounds=1.0 --set Extra=10 --set Along=Box --set Third=0.25", 13.0),
    ] {
        assert_eq!(
            sudocube(&format!("rate -s p.pas -f json {flags}")).records()[0]["rating"],
            rating,
            "{flags}"
        );
    }
}

#[test]
fn every_command_with_a_strategy_takes_it() {
    for (command, sign) in [
        ("solve -s p.pas", "solved: rating 3.0"),
        ("hint -s p.pas -f json", r#""rating":3.0"#),
        ("compare -s basics -s p.pas -f line", "solved 3.0"),
        ("profile -s p.pas -f csv", ",Single,57,57,"),
        ("snapshot -s p.pas --dir d --update", "added"),
        ("generate --seed 1 -s p.pas", "solved: rating 3.0"),
        ("generate --seed 1 -s human --not-solved-by p.pas", "solved"),
    ] {
        let ran = sudocube(&format!("{command} --set Rounds=90"));
        let sign = sign.replace("57", &EASY.matches('.').count().to_string());
        assert!(ran.status == 0 && ran.out.contains(&sign), "{command}: {ran:?}");
        let ran = sudocube(&format!("{command} --set Round=90"));
        assert!(ran.status == 2 && ran.err.contains("did you mean 'Rounds'?"), "{command}: {ran:?}");
    }
}

#[test]
fn a_bad_name_or_value_is_refused_with_its_cause() {
    for (command, cause) in [
        (
            "rate -s p.pas --set Q=1",
            "--set: there is no constant 'Q' in p.pas (there are Extra, Weight, Hidden, Rounds,",
        ),
        ("rate --set Q=1", "in explainer.pas (there are none)"),
        ("hint -t XWing --set Q=1", "(there are none)"),
        ("rate -s p.pas --set Weight=1 --set WEIGHT=2.5", "--set: 'WEIGHT' is set twice"),
        ("generate --set Q=1", "--set needs -s"),
        ("rate -s p.pas --set Weight", "expected NAME=VALUE"),
        ("rate -s p.pas --set Weight=", "cannot be set to '': it is a number"),
        ("rate -s p.pas --set Weight=0.25", "one decimal place at most\n --> p.pas:2:7"),
        ("rate -s p.pas --set Weight=5.1", "'Weight' cannot be set to '5.1': its range is 0..5"),
        ("rate -s p.pas --set Rounds=1.5", "it is an integer"),
        ("rate -s p.pas --set Along=2", "it is an axis"),
        ("rate -s p.pas --set Some=2", "it is a set of techniques"),
        ("rate -s p.pas --set Hidden=-1", "a rating must be from 0"),
    ] {
        let ran = sudocube(command);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{command}: {ran:?}");
    }
}

#[test]
fn a_package_gives_a_dictionary() {
    let rate = |set: serde_json::Value| {
        let strategy = serde_json::json!({ "file": "p.pas", "text": SCRIPT, "units": { "Mine": UNIT } });
        let json = &serde_json::json!({ "strategy": strategy, "set": set }).to_string();
        let answer = call("rate", Passed { json, shell: Shell::Python }, EASY.as_bytes(), &Token::NEVER);
        answer.map_or_else(|failure| failure.json(), |answer| answer.text)
    };
    assert!(
        rate(serde_json::json!({ "Rounds": 1, "Weight": 4.5, "Along": "Box" })).contains(r#""rating":9.0"#)
    );
    assert!(rate(serde_json::json!({})).contains(r#""rating":4.0"#));
    assert!(rate(serde_json::json!({ "Rounds": true })).contains("set: expected a dictionary"));
}

#[test]
fn the_library_lists_ranged_constants_and_keeps_earlier_values() {
    let folder = folder(&[("p.pas", SCRIPT), ("mine.pas", UNIT)]);
    let strategy = sudocube::strategy(folder.path().join("p.pas")).unwrap();
    drop(folder);
    let strategy =
        strategy.with_constants([("Weight", 2.5)]).unwrap().with_constants([("Rounds", 3)]).unwrap();
    let listed = strategy
        .ranged_constants()
        .iter()
        .map(|it| format!("{} {} {:?}", it.name, it.text_of(it.value), it.range));
    assert_eq!(listed.collect_vec(), ["Weight 2.5 0.0..=5.0", "Rounds 3 -1.0..=90.0"]);
}
