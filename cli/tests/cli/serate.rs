//! `sudocube serate`. The expected lines are what Sukaku Explainer 1.18.1 prints for these puzzles of ours.

use crate::{EASY, folder, puzzles, run, run_in};

/// With the techniques of version 1.2.1.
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

/// With no flags.
const BY_SUKAKU: &str = "\
.......6...94....8.46..3.5..14...2.6.....93.7.....8.4..2.8....3...7.5....57...6.. 2.0/1.2/1.2|Direct Hidden Pair|DP
..63...7.8....65..9.......3.......9...7641...4...35...3.8...9.......8..1...1..7.5 4.0/1.2/1.2|Skyscraper 011|SS011
.56..9.....9643...1.........2.4...7.....16.29..4.........5...67..1...2.8....34.1. 4.3/1.2/1.2|Grouped 2 Strong links 101|g2SL101
91.7..2.........81.....83.9.9...1.6.2..8..4...6.27.......9.6.3..7......4..4.1.... 5.6/1.2/1.2|BUG type 1|BUG1
......7.886...2.......51.3...73...4...3.....5.5.2.....1...9.....74..36......1...3 5.6/1.2/1.2|WXYZ-Wing 137|WXY137
...2..1.5.4......865...9.4.43...1.....7..6...9.....2.1..1684..........9.8...3.... 6.6/1.2/1.2|UVWXYZ-Wing 2314|UXY2314
..8..7..3........4623....1..9...156...1.....84....2..7........1.6..734....42...8. 6.9/1.2/1.2|Bidirectional Y-Cycle|BiYCy
4...7..9.....81...7.....1.3.81..39.....6......7..12.4..62...81............5124... 8.4/1.2/1.2|Region Forcing Chains|RFC
...3...98..6....2....92..6..4...1...79..3.4...8.7...........1.28..5.....5...178.. 6.3/1.2/1.2|VWXYZ-Wing 2412|VXY2412
3...725...47.5.9....64..1.8..8...75..7.3.........86....2...4.3........9...3...8.. 4.3/1.2/1.2|Grouped Skyscraper 111|gSS111
6...7.8.9...2..6.......6.7.7....9.1.....8.2..4.1....8..8.15...23...6..4.........7 4.1/1.2/1.2|2-String Kite 012|2SK012
.8....36.1.563......3.....4......8.......871...2....4531.4.2.....935....5...86.9. 5.5/1.2/1.2|(3 Strong Links) X-Loop 0121|3XL0121
.....49...2.93....5.......8......3.58.2...6.........94..1.7.5...8..5..134.3.2.... 4.6/1.2/1.2|Unique Loop 6 type 1|UL61
....83...5....713..79..........4.6....83...45.14.6.....3......8.......73...5.19.. 4.1/1.2/1.2|2 Strong links 001|2SL001
.7.62......6..4879....9....1.3...76....5.3........7....1..7.23..42....8..3.8..9.. 5.7/1.2/1.2|Grouped 3 Skyscrapers 1111|g3SS1111
.......4.........3562..........7......6.8.....3..429.721..3..7.3....92.6..9..43.1 5.7/1.2/1.2|Grouped 3-String Kite 2112|g3SK2112
....2.......1.5.78..27...6..3.4...5..8..3...257...23.......71..813..........4.... 5.5/1.2/1.2|3 Strong links 0011|3SL0011
8...6..1..768...941..4.2.......5.1....1..4..6.....1.72634..9.......25............ 5.7/1.2/1.2|(3 Strong Links) Grouped X-Loop 1012|g3XL1012
.5...6.7.8...1.....938............68..7.6.........271.61...54.....9.8..17......5. 5.7/1.2/1.2|Grouped 3 Strong links 1102|g3SL1102
.5.....7.6.23..9..17..8.......1...49.2...3...8..52....71...2..6.95...1...3....7.. 5.4/1.2/1.2|3 Skyscrapers 0111|3SS0111
8..7....2.......4..2..14..764.1..27..38...9........6..1.3.7....2..8......5.6...1. 4.3/1.2/1.2|Grouped 2-String Kite 112|g2SK112
41......2.......3....316...9..53..1.....24..8..6......1...8572.8.5....9...4...8.. 5.5/1.2/1.2|3-String Kite 0112|3SK0112
";

/// With the `--techs` that starts the line.
const BY_TECHS: &str = "\
1000111111011101010011101011100110100101011000 .....5...1...9.2...5.2..17.4..6..8.5.7....6....3.5.....9......1..79.654...81....6 5.5/1.2/1.2|3 Strong links 0000
1000111111011101010011101011100110100101011000 .56..9.....9643...1.........2.4...7.....16.29..4.........5...67..1...2.8....34.1. 5.7/1.2/1.2|Grouped 3 Strong links 1001
1000111111011101010011101011100110100101011000 ......7.886...2.......51.3...73...4...3.....5.5.2.....1...9.....74..36......1...3 5.7/1.2/1.2|Grouped 3 Strong links 1012
1111111010001110111111011111101111100111111000 .56..9.....9643...1.........2.4...7.....16.29..4.........5...67..1...2.8....34.1. 4.3/1.2/1.2|(2 Strong Links) Grouped X-Loop 101
1111111010001110111111011111101111100111111000 8..1...5..2...84.1..4.2..7.....3....2.3.........5..6..7....38..6..71..2...9.5...4 3.4/1.2/1.2|Hidden Pair
1111111010001110111111011111101111100111111000 .9.7....45.7.9..2..1...8.3.....326...7.45...3...1.......3.8.....51...8....62..... 3.6/1.2/1.2|Generalized Naked Triplet
";

/// With the flag that starts the line. Without it, each has another rating or name.
const UNREPAIRED: &str = "\
-U0 ..............39.2..4.2..5..9......1..5...8733.2.....51..37.6...7.5....84....6... 4.5 Unique Rectangle type 4
-U0 47.........5.6.....96..2....3...6..2..78..14.......38.9..5...64.8.39..1......48.. 4.7 Unique Rectangle type 3
-U0 ..29.5..8.8......71......3462..5....4.....7.1.....7..........83.....1...8..4.9.5. 6.6 Turbot Fish
-U0 .38......1...3..6..5......93...1...2.....2.7.52....8....18...9..7.6......8.7..2.3 6.7 Bidirectional Y-Cycle
-U0 .8..39.........5.9....27.6.39..7............675.6..1.314...........987........... 7.1 Forcing Chain
-G0 .7.2..3..8.4..7...3...9...2.6.9.2.1.....65...9.....4..4.....6.....4.1.9....5....3 6.6 Turbot Fish
-G0 ....4...37..9..2...9..52.....1..8.3...461...59......8.1...8.6....3.......6.....51 7.1 Forcing Chain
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
fn sukaku_has_the_originals_default_ratings_and_both_kinds_of_name() {
    let input: String = BY_SUKAKU.lines().map(|line| format!("{}\n", &line[..81])).collect();
    for flag in ["--sukaku", "--techs=1111111111010111011111111011100111100111111111"] {
        assert_eq!(serate(&[flag, "--format=%g %r/%p/%d|%R|%S"], &input), BY_SUKAKU);
    }
    assert_eq!(serate(&["-f%S %T %U", NO_PEARL], ""), "DP HS HS\n");
    assert_eq!(serate(&["-df%S %T %U", NO_PEARL], ""), "xx HS HS\n");
}

#[test]
fn any_set_of_techniques_rates_as_in_the_original() {
    for line in BY_TECHS.lines() {
        let (techs, rated) = line.split_once(' ').unwrap();
        assert_eq!(serate(&["-~", techs, "-f%g %r/%p/%d|%R", &rated[..81]], ""), format!("{rated}\n"));
    }
    assert_eq!(serate(&["--techs", &"0".repeat(46), PEARL], ""), "20.0/0.0/0.0\n");
}

#[test]
fn each_repair_can_be_turned_off_as_in_the_original() {
    // Without nested nets, which these puzzles do not need, a script is made for the set.
    let techs = "--techs=1111111111010111011011011011000010100010111110";
    for line in UNREPAIRED.lines() {
        let (flag, rated) = line.split_once(' ').unwrap();
        let rate = |flags: &[&str]| serate(&[flags, &["-f%g %r %R", &rated[..81]]].concat(), "");
        assert_eq!(rate(&[flag]).trim_end(), rated);
        assert_eq!(rate(&[flag, techs]).trim_end(), rated);
        let other_flag = if flag == "-U0" { "-G0" } else { "-U0" };
        assert_ne!(rate(&[]).trim_end(), rated);
        assert_eq!(rate(&[other_flag]), rate(&[]));
    }
}

#[test]
fn neutral_and_abbreviated_flags_change_nothing() {
    let flags =
        "--revisedRating=0 --batch=0 -U1 -G1 -Q1 --isX=0 -P 0 --after= --in=- --out=- --thr=1 --form=%r";
    assert_eq!(serate(&flags.split(' ').collect::<Vec<_>>(), NO_PEARL), "2.0\n");
}

#[test]
fn a_start_line_comes_first_and_the_total_time_last() {
    let printed = serate(&["--start=%n %i %r", "-f%r", "--totalTime"], PEARL);
    assert!(printed.starts_with(&format!("1 {PEARL} r\n1.2\ntotalTime: ")), "{printed}");
}

#[test]
fn empty_input_gives_empty_output() {
    assert_eq!(serate(&[], ""), "");
    let folder = folder(&[("in.txt", "\n \r\n"), ("out.txt", "stale")]);
    let ran = run_in(folder.path(), &["serate", "--input=in.txt", "--output=out.txt"], "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert_eq!(std::fs::read_to_string(folder.path().join("out.txt")).unwrap(), "");
}

#[test]
fn an_echoed_line_cannot_steer_a_terminal() {
    let printed = serate(&["-f%g"], &format!("{PEARL}\t# a\x1b[2Jb\x07\u{9b}c é"));
    assert_eq!(printed, format!("{PEARL}\t# a [2Jb  c é\n"));
}

#[test]
fn what_we_lack_is_refused_by_name() {
    let refusals = [
        ("--after=%r", "--after"),
        ("-B1", "--batch"),
        ("--revisedRating=1", "revised scale"),
        ("-Q0", "variant"),
        ("--techs=10", "46 ones and zeros"),
        ("--start=%M", "%M"),
    ];
    for (flag, name) in refusals {
        let ran = run(&["serate", flag], EASY);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(name), "{ran:?}");
    }
}
