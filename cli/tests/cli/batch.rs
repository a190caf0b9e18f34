//! Streaming, order, and files.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::{EASY, HARD, MEDIUM, command, folder, puzzles, run, run_in};

const RATE: [&str; 5] = ["rate", "-s", "basics", "-f", "line"];

fn rate<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&RATE, more].concat()
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let puzzles = puzzles(3000);
    let one = run(&rate(&["-j", "1"]), puzzles.clone()).out;
    assert!(one.lines().map(|line| &line[..81]).eq(puzzles.lines()));
    assert!(one == run(&rate(&["-j", "7"]), puzzles).out);
}

#[test]
fn a_bad_line_or_file_is_named_and_the_rest_still_runs() {
    let folder = folder(&[("some.txt", &format!("{EASY}\n{}\n{HARD}\n", &EASY[2..]))]);
    let ran = run_in(folder.path(), &rate(&["none.txt", "some.txt", MEDIUM]), "");
    assert_eq!((ran.status, ran.out.lines().count()), (2, 3));
    assert!(ran.err.starts_with("none.txt: ") && ran.err.contains("\nsome.txt:2: "), "{ran:?}");
    assert!(ran.err.contains("4 puzzles in ") && ran.err.contains("2 solved, 1 invalid, 1 stuck"), "{ran:?}");
}

#[test]
fn where_keeps_what_passes() {
    let kept = |condition| run(&rate(&["--where", condition]), format!("{EASY}\n{MEDIUM}\n{HARD}\n"));
    assert!(kept("Stuck").out.lines().map(|line| &line[..81]).eq([HARD]));
    assert!(kept("Solved and (Rating > 2.3)").out.lines().map(|line| &line[..81]).eq([MEDIUM]));
    assert!(kept("XWing").status == 2 && kept("XWing").err.contains("Count(XWing) > 0"));
}

#[test]
fn a_program_that_writes_one_puzzle_gets_its_answer() {
    let mut child = command()
        .args(RATE)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for puzzle in [EASY, MEDIUM].repeat(20) {
        writeln!(input, "{puzzle}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{puzzle} solved")));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = folder(&[("many.txt", &format!("{EASY}\n").repeat(20_000))]);
    let mut rating = command();
    rating.current_dir(&folder).args(rate(&["many.txt"])).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = rating.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn an_output_file_is_replaced_only_by_a_complete_one() {
    let folder = folder(&[("in.txt", EASY), ("out.txt", "good"), ("junk.txt", "junk")]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for (arguments, error) in [
        (&["-o", "./in.txt", "in.txt"][..], "also an input"),
        (&["-o", "out.txt", "none.txt"], "none.txt"),
        (&["-o", "out.txt", "junk.txt"], "junk.txt"),
        (&["-o", "out.txt", "--where", "?", "in.txt"], "expected"),
    ] {
        let ran = run_in(folder.path(), &rate(arguments), "");
        assert!(ran.status == 2 && ran.err.contains(error), "{ran:?}");
        assert_eq!((read("in.txt").as_str(), read("out.txt").as_str()), (EASY, "good"));
    }
    assert_eq!(run_in(folder.path(), &rate(&["-o", "out.txt", "in.txt"]), "").status, 0);
    assert!(read("out.txt").starts_with(EASY));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn a_formula_in_a_label_stays_text_in_csv() {
    let table = run(&["rate", "-s", "basics", "-f", "csv"], format!("{EASY} # =SUM(1,2)\n")).out;
    assert!(
        table.starts_with("puzzle,source,label,outcome,") && table.contains(",\"'=SUM(1,2)\",solved,"),
        "{table}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_old_file_and_whole_lines() {
    let folder = folder(&[("out.txt", "good")]);
    // A test that runs in the background inherits an ignored Ctrl-C.
    let mut rating = std::process::Command::new("env");
    rating.arg("--default-signal").arg(command().get_program());
    rating.current_dir(&folder).args(rate(&["-o", "out.txt"])).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = rating.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // This is more than a pipe and the reader hold, so results are being written by the time it is taken.
    input.write_all(format!("{EASY}\n").repeat(20_000).as_bytes()).unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let partial = fs::read_to_string(message.split_once("so far are in ").unwrap().1.trim_end()).unwrap();
    assert_eq!(
        (output.status.code(), fs::read(folder.path().join("out.txt")).unwrap()),
        (Some(130), b"good".into())
    );
    assert!(partial.ends_with('\n') && partial.lines().all(|line| line == partial.lines().next().unwrap()));
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_whole_lines_and_a_message() {
    // A limit on file size fails a write midway, as a full disk does.
    let folder = folder(&[("many.txt", &format!("{EASY}\n").repeat(5000))]);
    let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" {} many.txt > out.txt", RATE.join(" "));
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_sudocube")]).output().unwrap();
    let written = fs::read_to_string(folder.path().join("out.txt")).unwrap();
    assert!(
        output.status.code() == Some(2) && output.stderr.starts_with(b"error: standard output: "),
        "{output:?}"
    );
    assert!(written.ends_with('\n') && written.lines().all(|line| line == written.lines().next().unwrap()));
}
