//! Timing single answers, and the positions to ask about.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The answers of one process that was asked one puzzle at a time.
pub struct Answers {
    pub lines: Vec<String>,
    sorted_seconds: Vec<f64>,
}

impl Answers {
    /// `command` must answer each line of its input with one line.
    pub fn collect(mut command: Command, questions: &[String]) -> Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = piped.spawn().with_context(|| format!("cannot start {piped:?}"))?;
        let (mut ask, replies) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut replies = BufReader::new(replies).lines();
        let (mut lines, mut sorted_seconds) = (Vec::new(), Vec::new());
        for question in questions {
            let start = Instant::now();
            ask.write_all(format!("{question}\n").as_bytes())?;
            lines.push(replies.next().with_context(|| format!("{command:?} did not answer {question}"))??);
            sorted_seconds.push(start.elapsed().as_secs_f64());
        }
        drop(ask);
        child.wait()?;
        ensure!(!lines.is_empty(), "there is nothing to ask");
        sorted_seconds.sort_by(f64::total_cmp);
        Ok(Self { lines, sorted_seconds })
    }

    pub fn seconds(&self) -> f64 {
        self.sorted_seconds.iter().sum()
    }

    /// The time within which this many of a hundred answers came.
    pub fn milliseconds(&self, percentile: usize) -> f64 {
        1e3 * self.sorted_seconds[(self.sorted_seconds.len() * percentile).div_ceil(100) - 1]
    }
}

/// A record of `solve -f json`.
#[derive(Deserialize)]
pub struct Trace {
    pub puzzle: String,
    pub outcome: String,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    place: Vec<[usize; 3]>,
    eliminate: Vec<[usize; 3]>,
}

impl Trace {
    /// The pencil marks before each step, as 729 characters.
    pub fn positions(&self) -> Vec<String> {
        let mut marks: Vec<char> = "123456789".repeat(81).chars().collect();
        for (cell, given) in self.puzzle.chars().enumerate() {
            if let Some(digit) = given.to_digit(10) {
                place(&mut marks, [cell / 9 + 1, cell % 9 + 1, digit as usize]);
            }
        }
        let mut positions = Vec::new();
        for step in &self.steps {
            positions.push(marks.iter().collect());
            step.place.iter().for_each(|&candidate| place(&mut marks, candidate));
            step.eliminate.iter().for_each(|&candidate| marks[index(candidate)] = '.');
        }
        positions
    }
}

fn index([row, column, digit]: [usize; 3]) -> usize {
    (row - 1) * 81 + (column - 1) * 9 + digit - 1
}

fn place(marks: &mut [char], placed: [usize; 3]) {
    let [row, column, digit] = placed;
    let (top, left) = ((row - 1) / 3 * 3 + 1, (column - 1) / 3 * 3 + 1);
    for n in 0..9 {
        let rivals = [
            [row, column, n + 1],
            [row, n + 1, digit],
            [n + 1, column, digit],
            [top + n / 3, left + n % 3, digit],
        ];
        for rival in rivals.into_iter().filter(|&rival| rival != placed) {
            marks[index(rival)] = '.';
        }
    }
}
