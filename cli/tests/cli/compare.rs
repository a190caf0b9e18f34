use crate::{EASY, HARD, MEDIUM, folder, puzzles, run, run_in};

#[test]
fn its_records_are_those_of_rate() {
    let input = puzzles(40);
    let compared = run(&["compare", "-s", "original", "-s", "human", "-f", "json", "-j3"], &*input).records();
    assert_eq!(compared.len(), 40);
    for (at, strategy) in ["original", "human"].into_iter().enumerate() {
        for (record, rated) in
            compared.iter().zip(run(&["rate", "-s", strategy, "-f", "json"], &*input).records())
        {
            for field in ["outcome", "rating", "grade", "counts"] {
                assert_eq!(record["results"][at][field], rated[field]);
            }
        }
    }
}

#[test]
fn the_summary_lists_what_only_one_solves_and_goes_past_a_bad_line() {
    let ran = run(&["compare", "-s", "basics", "-s", "human"], [EASY, &EASY[1..], HARD, MEDIUM].join("\n"));
    assert!(ran.status == 2 && ran.err.contains("<stdin>:2: "), "{ran:?}");
    let row = |name: &str| ran.out.lines().find(|line| line.starts_with(name)).unwrap().split_whitespace();
    assert!(row("basics").take(4).eq(["basics", "2", "66.7%", "1"]), "{ran:?}");
    assert!(
        ran.out.ends_with(&format!("human solves 1 puzzle that basics does not:\n  {HARD}  <stdin>:3\n")),
        "{ran:?}"
    );
}

#[test]
fn a_change_of_ratings_and_grades_is_listed() {
    let script = |rating| {
        format!("program P; grades A <= 3, B; begin while Single or Pointing rated {rating} do end.")
    };
    let folder = folder(&[("old.pas", &script(3)), ("new.pas", &script(4))]);
    let ran = run_in(folder.path(), &["compare", "-s", "old.pas", "-s", "new.pas", EASY, MEDIUM], "");
    for (title, detail) in [("grades 1 puzzle otherwise", "A -> B"), ("rates 1 puzzle higher", "3.0 -> 4.0")]
    {
        assert!(
            ran.out
                .contains(&format!("new.pas {title} than old.pas:\n  {MEDIUM}  <argument 2>:1  {detail}\n")),
            "{ran:?}"
        );
    }
}

#[test]
fn of_one_puzzle_it_shows_where_the_traces_part() {
    let singles = "program P; begin while Single do end.";
    let folder = folder(&[("a.pas", singles), ("b.pas", &singles.replace("Single", "Single or Pointing"))]);
    let compare = |puzzle| run_in(folder.path(), &["compare", "-s", "a.pas", "-s", "b.pas", puzzle], "");
    let stuck = sudocube::compile("a.pas", singles).unwrap().solve(&MEDIUM.parse().unwrap());
    let ran = compare(MEDIUM);
    assert!(
        ran.out.contains(&format!("part after {} steps, here:\n\n{:?}\n", stuck.steps.len(), stuck.board)),
        "{ran:?}"
    );
    assert!(ran.out.contains("b.pas\n# b.pas:1\nPointing "), "{ran:?}");
    assert!(compare(EASY).out.contains("a.pas and b.pas make the same"));
    assert_eq!((ran.status, compare(HARD).status), (0, 1));
}

#[test]
fn it_needs_two_strategies() {
    let ran = run(&["compare", "-s", "human", EASY], "");
    assert!(ran.status == 2 && ran.err.contains("two strategies"));
}
