use crate::{EASY, MEDIUM, folder, puzzles, run, run_in};

const SCRIPT: &str = "program P;
procedure Easy; begin Single end;
begin
  repeat
    first
      Easy;
      Pointing; if Empty > 81 then XWing
    end
  until Stuck
end.";

#[test]
fn tries_and_hits_agree_with_the_traces_on_any_number_of_threads() {
    let (folder, input) = (folder(&[("p.pas", SCRIPT)]), puzzles(300));
    let strategy = sudocube::compile("p.pas", SCRIPT).unwrap();
    let reports: Vec<_> = input.lines().map(|line| strategy.solve(&line.parse().unwrap())).collect();
    let steps = |line| reports.iter().flat_map(|it| &it.steps).filter(|it| it.line.number == line).count();
    let (singles, pointings) = (steps(2), steps(7));
    let misses = pointings + reports.iter().filter(|report| !report.outcome.is_solved()).count();
    let expected = serde_json::json!([
        ["Single", 2, singles + misses, singles],
        ["Easy", 6, singles + misses, singles],
        ["Pointing", 7, misses, pointings],
        ["XWing", 7, 0, 0],
    ]);
    for threads in ["-j1", "-j4"] {
        let records =
            run_in(folder.path(), &["profile", "-s", "p.pas", "-f", "json", threads], &*input).records();
        let figures =
            records.iter().map(|it| ["call", "line", "tries", "hits"].map(|field| it[field].clone()));
        assert_eq!(figures.collect::<serde_json::Value>(), expected);
        assert!(records[0]["seconds"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn a_call_that_never_fired_is_marked_even_beside_one_that_did() {
    let folder = folder(&[("p.pas", SCRIPT)]);
    let ran = run_in(folder.path(), &["profile", "-s", "p.pas", MEDIUM], "");
    assert!(SCRIPT.lines().all(|line| ran.out.contains(&format!("| {line}\n"))), "{ran:?}");
    let marked: Vec<_> = ran.out.lines().filter(|line| line.starts_with('!')).collect();
    assert!(matches!(marked[..], [line] if line.ends_with("> XWing")), "{ran:?}");
}

#[test]
fn puzzles_that_a_filter_leaves_out_are_not_counted() {
    let hits = |arguments: &[&str]| {
        let records = run(&[&["profile", "-f", "json"], arguments].concat(), "").records();
        records.iter().map(|it| it["hits"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(hits(&["--where", "Grade > Easy", EASY, MEDIUM]), hits(&[MEDIUM]));
    assert_ne!(hits(&[EASY, MEDIUM]), hits(&[MEDIUM]));
}
