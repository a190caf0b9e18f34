//! `pattern` means what docs/patterns.md says.

use std::time::Duration;

use itertools::Itertools;
use sudocube::{Board, Step};
use sudocube_core::audit;

use crate::analysis::errs;
use crate::{HARD, folder, run, run_in};

const PIVOT: &str = "pattern Pivot rated 4.2; var p, a, b: Cell; x, y, z: Digit; begin truth Digits(p) = [x, y]; \
    truth Digits(a) = [x, z]; truth Digits(b) = [y, z]; Sees(p, a) and Sees(p, b) end;";
const ROWS: &str = "pattern Rows; var d: Digit; r, s: Row; u, v: Column; \
    begin truth Places(d, r) <= u + v; truth Places(d, s) <= u + v end;";
const TRIPLE: &str = "pattern Triple; var a, b, c: Cell; x, y, z: Digit; h: House; begin [a, b, c] <= h; \
    truth Digits(a) = [x, y, z]; truth Digits(b) <= [x, y, z]; truth Digits(c) <= [x, y, z] end;";
const LOOSE: &str = "pattern Loose; var a, b, c, d, e, f, g: Cell; begin truth Digits(a); truth Digits(b); \
    truth Digits(c); truth Digits(d); truth Digits(e); truth Digits(f); truth Digits(g) end;";

fn strategy(declarations: &str, body: &str) -> sudocube::Strategy {
    sudocube::compile("p.pas", &format!("program P; {declarations} begin {body} end.")).unwrap()
}

fn steps(strategy: &sudocube::Strategy, board: &Board) -> Vec<Step> {
    strategy.runner().check_proofs(true).all_hints(board).steps.into_iter().map(|it| it.step).collect()
}

fn example(technique: &str) -> Board {
    sudocube_techniques::registry().unwrap().callee(technique).unwrap().technique().example_positions()[0]
        .parse()
        .unwrap()
}

#[test]
fn a_pattern_finds_what_its_technique_does() {
    let [pattern, technique] = [strategy(PIVOT, "Pivot"), strategy("", "XYWing")];
    let mut count = 0;
    for board in audit::positions_beyond_singles(0).take(30) {
        let theirs = steps(&technique, &board);
        // Where the three cells share a house they are a naked triple, and prove more than the technique takes.
        for step in steps(&pattern, &board) {
            let twin = theirs.iter().find(|it| it.truths == step.truths);
            assert!(
                twin.is_some_and(|it| it.effect == step.effect) || step.text.starts_with("continuous loop")
            );
            assert_eq!((step.technique, step.rating.tenths()), ("Pivot", 42));
            count += 1;
        }
        assert!(theirs.iter().all(|step| steps(&pattern, &board).iter().any(|it| it.truths == step.truths)));
    }
    assert!(count > 5, "{count}");
}

#[test]
fn a_step_reads_as_a_chain_or_a_loop_or_else_in_words() {
    let first = |pattern, name| {
        let strategy = strategy(pattern, name);
        audit::positions_beyond_singles(0).find_map(|board| strategy.hint(&board)).unwrap().step
    };
    let chain = first(PIVOT, "Pivot");
    assert_eq!((chain.text.as_str(), chain.links.len()), ("(1=5)r2c1-(5=3)r2c7-(3=1)r3c8", 5));
    let words = "r2c1 is 1 or 5; r2c3 is 1, 3 or 5; r2c7 is 3 or 5; every way to settle this rules it out";
    assert_eq!(first(TRIPLE, "Triple").text, words);
    let ring = steps(&strategy("uses Wings;", "MWing"), &example("MWing")).swap_remove(1);
    assert_eq!(ring.text, "continuous loop (8)r3c7=r3c1-(8=9)r5c1-r5c7=(9-8)r3c7");
}

#[test]
fn a_pattern_is_a_technique_like_any_other() {
    let board = example("XYWing");
    for body in ["Pivot", "best Pivot", "sweep Pivot", "if Finds(Pivot) and (Count(Pivot) = 0) then Pivot"] {
        let strategy = strategy(PIVOT, body);
        let report = strategy.runner().check_proofs(true).solve(&board);
        assert_eq!(
            (report.steps[0].step.technique, &report.board),
            ("Pivot", &strategy.rate(&board).board),
            "{body}"
        );
        assert!(strategy.filter("Count(Pivot) > 0").unwrap().holds(&report));
    }
    let deep =
        strategy(&format!("uses Common; {PIVOT} procedure Q; begin Pivot; Singles end;"), "sweep assume(Q)");
    let report = deep.runner().check_proofs(true).solve(&board);
    assert!(report.steps.iter().flat_map(|it| &it.step.inner).any(|inner| inner.technique == "Pivot"));
}

#[test]
fn the_commands_know_a_pattern_of_a_unit() {
    let unit = format!("unit Mine; {} end.", PIVOT.replace("Pivot", "Fish"));
    let script = "program P; uses Common, Mine; begin repeat first Basics; Fish end until Stuck end.";
    let folder = folder(&[("mine.pas", &unit), ("p.pas", script)]);
    let ran = |command: &str, input: &str| {
        let ran = run_in(folder.path(), &command.split(' ').collect_vec(), input);
        assert_eq!(ran.status, 0, "{command}: {ran:?}");
        ran.out
    };
    let puzzle = ran("generate -s p.pas --needs fish --seed 1", "");
    assert!(ran("solve -s p.pas", &puzzle).contains("\nFish "));
    assert!(ran("solve -s p.pas -f html", &puzzle).contains("pattern"));
    assert!(ran("profile -s p.pas -f csv", &puzzle).contains("p.pas,1,58,Fish,"));
    assert_eq!(ran("rate -s p.pas --where Count(Fish)>0 -f line", &puzzle).lines().count(), 1);
    ran("verify", &ran("solve -s p.pas -f json", &puzzle));
}

#[test]
fn the_wings_are_sound_and_the_same_by_either_name() {
    let registry = sudocube_techniques::registry().unwrap();
    for name in ["MWing", "SWing", "LWing", "HWing"] {
        assert!(audit::technique(name, registry, 6).unwrap() > 6);
        let board = example(name);
        let by_name = steps(&sudocube::techniques(&[name]).unwrap(), &board);
        assert_eq!(by_name, steps(&strategy("uses Wings;", name), &board));
        assert_eq!(
            registry.callee(name).unwrap().calls(&[], registry).unwrap()[0].rating(),
            by_name[0].rating
        );
        assert!(by_name.iter().all(|step| step.truths.len() == 3 && step.links.len() >= 5), "{by_name:?}");
    }
}

#[test]
fn a_loose_pattern_earns_a_warning_and_stops_in_time() {
    let warnings = |declarations: &str, body| {
        let folder = folder(&[("p.pas", &format!("program P; {declarations} begin {body} end."))]);
        run_in(folder.path(), &["check", "p.pas"], "").err
    };
    assert!(warnings(LOOSE, "Loose").contains("likely to be slow"));
    assert!(warnings(PIVOT, "").contains("this pattern is never called"));
    assert_eq!(warnings(&[PIVOT, ROWS, TRIPLE].concat(), "Pivot; Rows; Triple"), "");
    let report = strategy(LOOSE, "Loose")
        .runner()
        .timeout(Some(Duration::from_millis(20)))
        .rate(&HARD.parse::<sudocube::Board>().unwrap());
    assert_eq!(report.outcome.name(), "limit");
}

#[test]
fn an_error_names_its_cause_and_place() {
    for (rest, words) in [
        ("var a, @b: Cell; begin truth Digits(a) end", "nothing binds the variable 'b'"),
        (
            "var a, b: Cell; begin truth @Digits(a) = [a, b] end",
            "a set of digits cannot be compared with a set of cells",
        ),
        ("var a: @Cel; begin truth Digits(a) end", "did you mean 'Cell'?"),
        ("var a: Cell; begin truth @Digit(a) end", "did you mean 'Digits'?"),
        ("var a: Cell; begin truth Digits(@b) end", "unknown name 'b'"),
        ("var a, @A: Cell; begin truth Digits(a) end", "already declared"),
        ("var a: Cell; begin truth @Peers(a) end", "a truth is Digits(c) or Places(d, h)"),
        ("var a: Cell; begin not @truth Digits(a) end", "under 'not' or 'or'"),
        ("var a: Cell; begin truth Digits(a); @Size(Digits(a)) end", "expected a condition, found a number"),
        ("var a: Cell; begin truth Digits(a); a in @Digits(a) end", "a cell cannot be in a set of digits"),
        ("var a: Cell; begin truth Digits(a) = [@1] end", "this is a number"),
        ("var a, b: Cell; begin truth Digits(a); @a < b end", "no order"),
        ("var x: Digit; h: House; begin truth @Places(h, x) end", "a digit and a house"),
        ("var a: Cell; begin truth Digits(a)\n@Sees(a, a) end", "expected ';' or 'end', found 'Sees'"),
        ("var a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, @q: Cell; begin end", "16 variables"),
    ] {
        let marked = format!("program P; pattern Q; {rest}; begin Q end.");
        errs(&marked);
        let error = sudocube::compile("p.pas", &marked.replace('@', "")).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    errs("program P; pattern @Q; var a, b: Cell; begin Sees(a, b) end; begin Q end.");
    errs(&format!("program P; {PIVOT} begin Pivot(@2) end."));
}

#[test]
fn a_pattern_has_limits() {
    let compile = |claim: String| {
        sudocube::compile(
            "p.pas",
            &format!("program P; pattern Q; var a: Cell; begin truth Digits(a); {claim} end; begin Q end."),
        )
    };
    let long = compile(format!("a in {}", ["Peers(a)"; 5_000].join(" - "))).unwrap_err();
    assert!(long.to_string().contains("limit of 500 parts"));
    let deep = compile(format!("a in {}[a]{}", "(".repeat(60), ")".repeat(60))).unwrap();
    assert!(deep.hint(&HARD.parse().unwrap()).is_none());
}

#[test]
fn the_new_words_are_not_reserved() {
    let declarations = "const Size = 2; pattern = 1; var = 3; pattern Truth rated Size; var truth: Cell; var, cell: Digit; \
        begin truth Digits(truth) = [var, cell]; truth in Places(var); Size(Digits(truth)) = Size * pattern end;";
    assert!(strategy(declarations, "Truth").hint(&HARD.parse().unwrap()).is_none());
}

#[test]
fn fmt_lays_out_a_pattern() {
    let untidy = "program P;\n PATTERN Q RATED 4 ;\n  VAR a,B:cell;\nx:DIGIT;\n BEGIN\nTRUTH digits( A )<=[ X ]+digits(b);\n\
        NOT(A IN peers(b))\nOR size([])=0\n END\n OR\n begin truth Digits(a) end;\nbegin q end.";
    let tidy = "program P;\npattern Q rated 4;\nvar a, B: Cell;\n  x: Digit;\nbegin\n  truth Digits(a) <= [x] + Digits(B);\n  \
        not (a in Peers(B))\n    or Size([]) = 0\nend\nor\nbegin truth Digits(a) end;\nbegin Q end.\n";
    assert_eq!([run(&["fmt", "-"], untidy).out, run(&["fmt", "-"], tidy).out], [tidy, tidy]);
}
