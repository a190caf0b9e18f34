//! A puzzle as each program or habit writes it.

use itertools::Itertools;

use crate::rows;

const RULE: &str = "+-------+-------+-------+";

/// A way to write several puzzles in one file.
#[derive(Debug)]
pub struct Layout {
    pub name: &'static str,
    head: &'static str,
    pub puzzle: fn(&str) -> String,
    between: &'static str,
    foot: &'static str,
}

impl Layout {
    pub fn file(&self, puzzles: &[String]) -> String {
        let head =
            if self.name == "81 columns" { format!("id,{}\n", (0..81).join(",")) } else { self.head.into() };
        format!("{head}{}{}", puzzles.join(self.between), self.foot)
    }
}

const fn lines(name: &'static str, puzzle: fn(&str) -> String) -> Layout {
    Layout { name, head: "", puzzle, between: "\n", foot: "\n" }
}

const fn blocks(name: &'static str, puzzle: fn(&str) -> String) -> Layout {
    Layout { between: "\n\n", ..lines(name, puzzle) }
}

pub const LAYOUTS: &[Layout] = &[
    lines("line", str::to_owned),
    lines("labelled line", |it| format!("{it} Monday")),
    lines("titled line", |it| format!("Monday\n{it}")),
    lines("sentence", |it| format!("Try {}.", zeros(it))),
    lines("bold", |it| format!("**{it}**")),
    lines("line and solution", |it| format!("{},{}", zeros(it), solution(it))),
    lines("library line", |it| format!(":0000:x:{it}:::")),
    lines("marks line", marks),
    lines("wrapped marks", |it| marks(it).as_bytes().chunks(81).map(String::from_utf8_lossy).join("\n")),
    lines("plain link", |it| format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", zeros(it))),
    lines("S9B", |it| format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", two_digits(it))),
    lines("short link", |it| format!("https://sudokuexchange.com/play/?s={}", exchange(it))),
    lines("commas link", |it| {
        format!("https://sudokuexchange.com/play/?s={}", zeros(it).chars().join("%2C"))
    }),
    lines("Solo", |it| format!("3x3:{}", solo(it))),
    lines("run of grids", |it| grid(it, "@@@@@@@@@", ".")),
    lines("run of sheets", |it| grid(it, "@,@,@,@,@,@,@,@,@", "0")),
    lines("titled grids", |it| format!("Grid 01\n{}", grid(it, "@@@@@@@@@", "0"))),
    lines("commented grids", |it| format!("# Monday\n{}", grid(it, "@@@@@@@@@", "."))),
    lines("SadMan", |it| format!("[Puzzle]\n{0}\n[State]\n{0}", grid(it, "@@@@@@@@@", "."))),
    blocks("spaced grids", |it| grid(it, "@ @ @ @ @ @ @ @ @", ".")),
    blocks("bordered grids", bordered),
    blocks("sheets", |it| grid(it, "@;@;@;@;@;@;@;@;@", "")),
    blocks("NumPy", |it| format!("[{}]", grid(it, "[@. @. @. @. @. @. @. @. @.]", "0"))),
    blocks("savetxt", |it| grid(it, &["@.000000000000000000e+00"; 9].join(" "), "0")),
    blocks("minus one", |it| grid(it, "@ @ @ @ @ @ @ @ @", "-1")),
    blocks("HTML", |it| {
        format!("<table>\n{}\n</table>", grid(it, &format!("<tr>{}</tr>", "<td>@</td>".repeat(9)), ""))
    }),
    lines("YAML", |it| format!("- name: Monday\n  puzzle: \"{it}\"\n  solution: \"{}\"", solution(it))),
    lines("YAML rows", |it| {
        format!("- name: Monday\n  puzzle:\n{}", grid(it, "  - [@, @, @, @, @, @, @, @, @]", "0"))
    }),
    lines("YAML cells", |it| {
        format!("- grid:\n{}", grid(it, &format!("  - - @{}", "\n    - @".repeat(8)), "0"))
    }),
    lines("JSON Lines", |it| format!(r#"{{"input": "{}", "output": "{}"}}"#, zeros(it), solution(it))),
    lines("JSON rows", |it| format!("[{}]", rows(it, "[@,@,@,@,@,@,@,@,@]", "-1").join(","))),
    lines("cell objects", |it| {
        format!("[{}]", zeros(it).chars().map(|it| format!(r#"{{"val": {it}}}"#)).join(", "))
    }),
    Layout { head: "label,puzzle\n", ..lines("table", |it| format!("#1,{it}")) },
    lines("81 columns", |it| format!("a,{}", zeros(it).chars().join(","))),
    Layout {
        head: "<opensudoku>\n",
        foot: "\n</opensudoku>",
        ..lines("OpenSudoku", |it| {
            let cells = zeros(it).chars().map(|it| format!("{it}|0|{}|", u8::from(it == '0'))).join("");
            format!(r#"<game data="version: 3&#10;{cells}"/>"#)
        })
    },
];

pub fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

pub fn solution(puzzle: &str) -> String {
    let solutions = sudocube_core::exact::solutions(&crate::board(puzzle));
    sudocube_core::Board::from_givens(solutions.unique().unwrap()).to_string()
}

pub fn grid(puzzle: &str, row: &str, blank: &str) -> String {
    rows(puzzle, row, blank).join("\n")
}

pub fn bordered(puzzle: &str) -> String {
    let rows = rows(puzzle, "| @ @ @ | @ @ @ | @ @ @ |", ".");
    format!("{RULE}\n{}\n{RULE}", rows.chunks(3).map(|band| band.join("\n")).join(&format!("\n{RULE}\n")))
}

fn marks(puzzle: &str) -> String {
    crate::written(sudocube_core::write::Form::Candidates, &crate::board(puzzle))
}

pub fn two_digits(puzzle: &str) -> String {
    zeros(puzzle).chars().map(|digit| format!("0{digit}")).collect()
}

fn exchange(puzzle: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut numbers: Vec<usize> = Vec::new();
    for digit in zeros(puzzle).bytes().map(|it| usize::from(it - b'0')) {
        match numbers.last_mut() {
            Some(last) if digit == 0 && *last < 50 => *last += 10,
            _ => numbers.push(digit),
        }
    }
    numbers.into_iter().map(|number| alphabet[number]).collect()
}

pub fn solo(puzzle: &str) -> String {
    let run = |(is_blank, mut cells): (bool, itertools::Group<_, std::str::Chars, _>)| match is_blank {
        true => char::from(b'a' + cells.count() as u8 - 1).to_string(),
        false => cells.join("_"),
    };
    puzzle.chars().chunk_by(|&cell| cell == '.').into_iter().map(run).collect()
}
