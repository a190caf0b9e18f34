//! `sudocube serate`. The expected lines are what Sukaku Explainer 1.18.1 prints for these puzzles of ours.

use crate::{EASY, folder, puzzles, run, run_in};

const RATED: &str = "\
....9.....4...3.26..37...1..8....6.4.....423.2.....9..8....7.......4...5..7.1.... 2.0/1.2/1.2 Direct Hidden Pair
..3....4...8......14..923...3.........452......2..8.9.41..6......615...8.7......4 1.2/1.2/1.2 Hidden Single
...83..6..8.....51...9...7..7..641...2.5....3..1......2....9..4..67....8......23. 4.2/1.2/1.2 XY-Wing
4...823.6.6..5.....8.1.....71......4..2..1.....5.....7..8..4........3.6.......81. 7.1/1.2/1.2 Forcing Chain
....48......71.6....9......5.....7.......246...14.....6..8.9..5...6.5.1.87..2..9. 7.1/1.2/1.2 Bidirectional Cycle
.8.34.26.3..8........9.1...7.568..414...1.5...1...56...23.....464..3....5........ 5.6/1.2/1.2 BUG type 1
.7.9.2.34.1..6.....9.7.32.6..5.2..7..........4.7....81........7..3...4..2....9... 6.6/1.2/1.2 Turbot Fish
..58.7...1..5............4..3.164.7..8..7..........2...4.....2.6.....8......5971. 4.5/1.5/1.5 Unique Rectangle type 1
2...6..4...8..4.3.....39...8.4.....1...6.....7...8...5....5.2.9..7...1.4..5.26.8. 2.6/1.2/1.2 Pointing
4....36.565.7....3....9......7.8.....49.........67.....1......98...69.31...2..4.. 2.3/1.2/1.2 Naked Single
2...79.4.4.1.....8.76.489......9..........7.6...6..12.1.29....5..3.562....7...... 6.7/1.2/1.2 Bidirectional Y-Cycle
.3..1.....97...268........1.5...3..76.....9....48....53....6.....81.7...2.....57. 2.8/1.2/1.2 Claiming
..436.....8...1....15.97.2.9......7.........1.....8392.7..8..3...3.....48...5...6 7.9/1.2/1.2 Nishio Forcing Chains
..57....9..........6...85.248..6..9.1.2.5.......4..1...1...3.......7.3.63..2.9... 6.7/1.2/1.2 Forcing X-Chain
.1..6.....5.39.4...6..58...........4...6..713..8...2.....4....9..3725.........3.. 2.5/1.2/1.2 Direct Hidden Triplet
7....9...4283.......6...4.1.6....57.2.....3...3...6...6.....1...5.97..3.1...2.... 3.4/1.2/1.2 Hidden Pair
.91.......5.7...8....2.9...1...6...5..4...8....3...76.9.53....7..264.....4..7..1. 8.4/1.2/1.2 Cell Forcing Chains
75.36......95...3.3..........7...6.4..5.......63498.5.....7..6.......9.52..95.8.7 8.3/1.2/1.2 Region Forcing Chains
...8.4.2...4..5.7.27......576..4...3.85.326....2.6....92.6...1....1....2..1...76. 4.5/1.2/1.2 Unique Rectangle type 3
....7..31.6.29........4..5..7.......9.45...13..6...2....14...6....1....43...6..2. 3.6/1.2/1.2 Naked Triplet
5..7...1.6........2.7.3.....9.....5...85..72...4..3...9.3..81.....21...38.......5 1.7/1.2/1.2 Direct Pointing
..91......1..9........35.8.....516..........28.2....9.4..7.......1...46.9...8.... 6.5/1.2/1.2 Bidirectional X-Cycle
.647.9..5......8.......1..4..21....698.5......56..3.9...1..4..3...2...8...39..... 3.0/1.2/1.2 Naked Pair
..7..2...3........51.....4.......38..8.....52....9.....3.9..7....8.76.2.1..84.... 4.4/1.2/1.2 XYZ-Wing
";

/// Rated 1.2/1.2/1.2, then 2.0/1.2/1.2.
const PEARL: &str = "..3....4...8......14..923...3.........452......2..8.9.41..6......615...8.7......4";
const NO_PEARL: &str = "....9.....4...3.26..37...1..8....6.4.....423.2.....9..8....7.......4...5..7.1....";

fn serate(arguments: &[&str], input: &str) -> String {
    let ran = run(&[&["serate"], arguments].concat(), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

#[test]
fn ratings_and_names_are_the_originals() {
    let input: String = RATED.lines().map(|line| format!("{}\n", &line[..81])).collect();
    assert_eq!(serate(&["--format=%g %r/%p/%d %R"], &input), RATED);
    let numbers = RATED.lines().map(|line| format!("{}\n", &line[82..93])).collect::<String>();
    assert_eq!(serate(&[], &input), numbers);
}

#[test]
fn a_line_is_echoed_as_it_stood_and_comments_are_not_counted() {
    let line = format!("{}  # Monday", PEARL.replace('.', "0"));
    let printed = serate(&["-f", "%n%t[%g]%l%% %q %"], &format!("# title\n\n{line}\r\n{EASY}"));
    assert_eq!(printed, format!("1\t[{line}]\n% q %\n2\t[{EASY}]\n% q %\n"));
    assert_eq!(serate(&["--format="], EASY), "");
}

#[test]
fn the_grid_is_where_the_rating_ended_and_a_full_one_rates_nothing() {
    let solution = serate(&["-f%i", PEARL], "");
    assert!(solution.len() == 82 && !solution.contains('.'));
    assert_eq!(serate(&["-f%r/%p/%d %R"], &solution), "0.0/0.0/0.0 No solution\n");
    assert!(serate(&["-pf%i", NO_PEARL], "").contains('.'));
}

#[test]
fn pearl_and_diamond_turn_down_what_rises_above_them() {
    let input = puzzles(300);
    let plain = serate(&[], &input);
    let expected = |is_diamond: bool| {
        let line = |line: &str| match line.split('/').collect::<Vec<_>>()[..] {
            [_, pearl, diamond] if is_diamond && pearl != diamond => format!("20.0/0.0/{diamond}\n"),
            [rating, pearl, diamond] if rating != pearl => format!("20.0/{pearl}/{diamond}\n"),
            _ => format!("{line}\n"),
        };
        plain.lines().map(line).collect::<String>()
    };
    assert_eq!(serate(&["--diamond", "--pearl"], &input), expected(false));
    assert_eq!(serate(&["-pd", "--threads=-1"], &input), expected(true));
    assert_eq!(serate(&["-p", "-f%R|%P", NO_PEARL], ""), "Beyond solver|Hidden Single\n");
}

#[test]
fn a_pearl_need_not_be_a_diamond() {
    let puzzle = ".9.....376...9..147...5.2..8.642.....2.91.3.........2...7..1......84.6..........1";
    assert_eq!(serate(&["-p", puzzle], ""), "3.0/3.0/2.6\n");
    assert_eq!(serate(&["-d", "-f%r/%p %P", puzzle], ""), "20.0/0.0 No solution\n");
}

#[test]
fn files_are_read_and_written_and_a_bad_line_is_reported() {
    let folder = folder(&[("in.txt", &format!("{PEARL}\n{}\n{NO_PEARL}\n", &EASY[1..]))]);
    let ran = run_in(folder.path(), &["serate", "--input=in.txt", "--output=out.txt", "-t2", "-f%n %r"], "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("in.txt:2:"), "{ran:?}");
    assert_eq!(std::fs::read_to_string(folder.path().join("out.txt")).unwrap(), "1 1.2\n2 2.0\n");
}

#[test]
fn a_puzzle_with_several_solutions_is_beyond_the_solver() {
    let ran = run(&["serate", "-f%r %R"], PEARL.replacen('3', ".", 1));
    assert_eq!((ran.status, ran.out.as_str()), (1, "20.0 Beyond solver\n"));
}

#[test]
fn what_we_lack_is_refused_by_name() {
    for (flag, name) in [("--after=%r", "--after"), ("-B1", "-B"), ("--techs=10", "--techs"), ("-f%S", "%S")]
    {
        let ran = run(&["serate", flag], EASY);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(name), "{ran:?}");
    }
}
