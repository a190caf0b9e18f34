use sudocube_core::{Board, Shuffle};

use crate::{HARD, puzzles, run};

fn shuffled(lines: &str) -> String {
    let image =
        |(line, seed): (&str, u64)| format!("{}\n", Shuffle::from_seed(seed).apply(&line.parse().unwrap()));
    lines.lines().zip(0..).map(image).collect()
}

#[test]
fn shuffled_copies_have_the_same_minlex() {
    let minlex = |lines: String| run(&["convert", "--to", "minlex"], lines).out;
    let forms = minlex(puzzles(20));
    assert_eq!(forms.lines().count(), 20);
    assert_eq!(minlex(shuffled(&puzzles(20))), forms);
}

#[test]
fn unique_keeps_the_first_of_each_kind_as_it_was() {
    let originals = puzzles(300);
    let input = format!("{originals}12345\n{}{originals}", shuffled(&originals));
    for threads in ["1", "3"] {
        let ran = run(&["convert", "--unique", "-j", threads], input.clone());
        assert_eq!((ran.status, &ran.out), (2, &originals));
    }
}

#[test]
fn unique_tells_positions_apart_by_their_marks() {
    let bare: Board = HARD.parse().unwrap();
    let mut marked = bare.clone();
    marked.eliminate(&bare.open().first().unwrap().into());
    let ran = run(&["convert", "--unique"], format!("{bare:?}\n{marked:?}\n{marked:?}\n"));
    assert_eq!(ran.out.lines().count(), 2);
    assert!(ran.err.contains("2 kept"), "{ran:?}");
}
