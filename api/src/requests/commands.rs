//! The request of each command that reads or makes puzzles. The doc comment of a field is its help.

use std::ops::RangeInclusive;
use std::time::Duration;

use sudocube_core::generate::Symmetry;
use sudocube_render::json::{Fields, Schema};
use sudocube_render::{Level, Medium};
use sudocube_rules::text::RuleList;

use super::{Constants, Drawing, PuzzleText, RequestError, Script, Target, request};

const RECORDS: &[&str] = &["text", "line", "csv", "json"];
const HUMAN: Option<&str> = Some("human, or variant for other sizes and rules");
const SCRIPT: Option<&str> = Some("NAME|FILE.pas");

request! {
    /// How puzzles are read. Every command on puzzles has it beside its own request.
    pub struct Reading {
        /// Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        /// antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P
        #[option(value_name = Some("LIST"))]
        pub rules: Option<RuleList>,
    }
}

request! {
    /// How long one puzzle may take.
    pub struct TimeLimit {
        /// Give up on a puzzle after this many seconds
        pub timeout: Option<Duration>,
    }
}

request! {
    /// The fields of JSON records.
    pub struct Selection {
        /// Keep only these fields of JSON records; a dot leads inside one, as in steps.text
        #[option(value_name = Some("LIST"), has_commas = true, formats = &["json"])]
        pub fields: Vec<String>,
    }
}

impl Selection {
    /// Those that are asked for, of a record with this `schema`.
    pub fn of(&self, schema: &Schema) -> Result<Fields, RequestError> {
        Fields::new(&self.fields, schema).map_err(|error| RequestError::value("fields", error))
    }
}

request! {
    /// How a strategy runs, and which of its results are kept.
    pub struct Running {
        /// Keep only the puzzles for which this condition holds after the run, such as 'Rating >= 8.3'
        #[option(value_name = Some("CONDITION"), is_command_only = true)]
        pub r#where: Option<String>,
        /// For each puzzle
        pub limit: TimeLimit,
        /// Pass each step through the proof checker, and name the technique of one that fails
        pub check_proofs: bool,
    }
}

request! {
    /// What `solve` is asked.
    pub struct SolveRequest {
        /// A bundled strategy, or a script
        #[option(value_name = SCRIPT, otherwise = HUMAN)]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// How to print the results
        #[option(default = Some("text"), words = &["text", "line", "csv", "json", "forum", "html", "pdf"])]
        pub format: Medium,
        /// Show each run of singles as one line, which does not depend on their order
        #[option(formats = &["text", "forum"])]
        pub brief: bool,
        /// Drop the eliminations that no later step needs
        #[option(formats = &["text", "csv", "json", "forum", "html"])]
        pub prune: bool,
        /// Explain each step in plain sentences
        #[option(formats = &["text", "json", "html"])]
        pub words: bool,
        /// Of JSON
        pub selection: Selection,
        /// Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'
        #[option(value_name = Some("NUMBER"), may_start_with_minus = true, formats = RECORDS)]
        pub show: Vec<String>,
        /// Of the strategy
        pub running: Running,
    }
}

request! {
    /// What `rate` is asked.
    pub struct RateRequest {
        /// A bundled strategy, or a script
        #[option(
            value_name = SCRIPT,
            otherwise = Some("explainer's ratings and human's grades, or variant for other sizes and rules")
        )]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// How to print the results
        #[option(default = Some("text"), words = &["text", "line", "csv", "json", "html", "pdf"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'
        #[option(value_name = Some("NUMBER"), may_start_with_minus = true, formats = RECORDS)]
        pub show: Vec<String>,
        /// Of the strategy
        pub running: Running,
    }
}

request! {
    /// What `hint` is asked.
    pub struct HintRequest {
        /// A bundled strategy, or a script, whose first step is the hint
        #[option(value_name = SCRIPT, otherwise = HUMAN)]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// Ask only this technique, such as 'Fish(3)', or this pattern or procedure of the script
        #[option(flag = Some("technique"), value_name = Some("CALL"))]
        pub techniques: Vec<String>,
        /// For the pattern that is asked, count the matches that each statement leaves, and say what became of the rest
        #[option(formats = &["text", "json"], conflicts = &["digit"])]
        pub why: bool,
        /// Keep to steps that place or eliminate this digit
        #[option(range = 1..=16)]
        pub digit: Option<u64>,
        /// List every step; of chains and the like, a shortest one for each conclusion
        #[option(formats = &["text", "line", "csv", "json", "html"])]
        pub all: bool,
        /// Go on to the first placement, with only the steps that it needs, even if the position has pencil marks
        #[option(conflicts = &["all"])]
        pub to_digit: bool,
        /// Give just the first step, even if the position has no pencil marks for it to erase
        #[option(conflicts = &["all", "to_digit"])]
        pub one_step: bool,
        /// How much to give away
        #[option(default = Some("step"))]
        pub level: Level,
        /// The puzzle that the position started from, where its format does not tell entries from givens
        #[option(value_name = Some("FILE|PUZZLE"))]
        pub givens: Option<PuzzleText>,
        /// How to print the results
        #[option(default = Some("text"), words = &["text", "line", "csv", "json", "html", "svg", "png"])]
        pub format: Medium,
        /// Explain each step in plain sentences
        #[option(formats = &["text", "json", "html", "svg", "png"])]
        pub words: bool,
        /// Of JSON
        pub selection: Selection,
        /// For each position
        pub limit: TimeLimit,
    }
}

request! {
    /// What `count` is asked.
    pub struct CountRequest {
        /// Stop at this many solutions. In text, a count that reaches it is shown with a +
        #[option(value_name = Some("N"), default = Some("2"), range = 1..=u64::MAX)]
        pub limit: u64,
        /// Give the solutions too, up to the limit and a million at most
        pub list: bool,
        /// How to print the results
        #[option(default = Some("text"), words = RECORDS)]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// For each puzzle
        pub time: TimeLimit,
    }
}

request! {
    /// What `draft` is asked.
    pub struct DraftRequest {
        /// Count solutions up to this many. The other answers hold for all solutions, however many there are
        #[option(value_name = Some("N"), default = Some("1000"), range = 2..=u64::MAX)]
        pub limit: u64,
        /// How to print the results. Several pictures get a numbered file each
        #[option(default = Some("text"), words = &["text", "json", "svg", "png"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// For each puzzle
        pub time: TimeLimit,
    }
}

request! {
    /// What `convert` is asked.
    pub struct ConvertRequest {
        /// The form to write. A picture has pencil marks if this is marks
        #[option(value_name = Some("FORM"), default = Some("line"))]
        pub to: Target,
        /// Drop each puzzle that has the same minlex as an earlier one
        #[option(is_command_only = true)]
        pub unique: bool,
        /// Write an equivalent puzzle in place of each, with its digits, rows and columns shuffled by this seed
        #[option(value_name = Some("SEED"))]
        pub shuffle: Option<u64>,
        /// Write each puzzle's solution in its place
        pub solution: bool,
        /// How to print the results. text and line print the form alone; several pictures get a numbered file each
        #[option(default = Some("text"), words = &["text", "line", "csv", "json", "svg", "png"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
    }
}

request! {
    /// What `generate` is asked.
    pub struct GenerateRequest {
        /// How many puzzles to make
        #[option(value_name = Some("N"), default = Some("1"), range = 1..=u64::MAX)]
        pub count: u64,
        /// The same seed and options give the same puzzles
        #[option(otherwise = Some("a random one, which is reported"))]
        pub seed: Option<u64>,
        /// Another size or other rules, with commas between them: a size such as 6x6, x, windoku, disjoint, antiknight,
        /// antiking, nonconsecutive, latin, jigsaw, killer, and boxes such as box3x2
        #[option(value_name = Some("LIST"))]
        pub rules: Option<RuleList>,
        /// A puzzle whose rules, clues and givens stay, and which gets further givens until it has one solution
        #[option(value_name = Some("FILE|PUZZLE"), conflicts = &["pattern"])]
        pub layout: Option<PuzzleText>,
        /// The pattern that the givens keep, and a killer's cages
        #[option(default = Some("none"))]
        pub symmetry: Symmetry,
        /// How many givens a puzzle has, or the least and the most
        #[option(value_name = Some("N|MIN..MAX"), otherwise = Some("as few as it can do with, and none in a killer"))]
        pub givens: Option<RangeInclusive<usize>>,
        /// Put the givens in exactly these cells: a drawing with x for a given and . for an empty cell, or r1c23,r2c147,…
        #[option(value_name = Some("FILE|CELLS"))]
        pub pattern: Option<Drawing>,
        /// The bundled strategy or script that must solve the puzzles, and rates them
        #[option(
            value_name = SCRIPT,
            otherwise = Some("explainer's ratings and human's grades, or variant for other sizes and rules")
        )]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// Keep only puzzles of this grade. With no strategy: Easy, Medium, Hard, Expert, Fiendish or Extreme
        #[option(value_name = Some("NAME"))]
        pub grade: Option<String>,
        /// Keep only puzzles on which the strategy is stuck, or rates higher, without this technique
        #[option(value_name = Some("TECHNIQUE"))]
        pub needs: Vec<String>,
        /// Keep only puzzles for which this condition holds after the run, such as 'Rating >= 8.3'
        #[option(value_name = Some("CONDITION"))]
        pub r#where: Option<String>,
        /// Keep only puzzles that this other strategy is stuck on
        #[option(value_name = SCRIPT)]
        pub not_solved_by: Vec<Script>,
        /// Give the position, with pencil marks, just before the wanted step, or else the hardest
        pub position: bool,
        /// Draw each puzzle's solution in its place
        #[option(conflicts = &["position"], formats = &["svg", "png"], is_command_only = true)]
        pub solution: bool,
        /// Give up after this many seconds
        #[option(otherwise = Some("after a minute without a find, or ten for Extreme"))]
        pub max_time: Option<Duration>,
        /// Of JSON
        pub selection: Selection,
        /// Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'
        #[option(value_name = Some("NUMBER"), may_start_with_minus = true, formats = RECORDS)]
        pub show: Vec<String>,
        /// For each run of a strategy
        pub limit: TimeLimit,
        /// How to print the puzzles
        #[option(
            default = Some("text"),
            words = &["text", "line", "csv", "json", "svg", "png", "pdf"],
            is_command_only = true
        )]
        pub format: Medium,
    }
}

request! {
    /// What `compare` is asked.
    pub struct CompareRequest {
        /// A bundled strategy, or a script. Give two or more
        #[option(flag = Some("strategy"), value_name = SCRIPT)]
        pub strategies: Vec<Script>,
        /// Of those scripts
        pub constants: Constants,
        /// List this many puzzles for each kind of difference
        #[option(value_name = Some("N"), default = Some("3"), formats = &["text"])]
        pub list: u64,
        /// Add a table of the steps by technique. A comment always has one, and this adds the singles to it
        #[option(formats = &["text", "markdown"])]
        pub steps: bool,
        /// Take each run of singles as one step, whatever their order, and leave them out of ratings and grades
        #[option(formats = &["text", "markdown"])]
        pub brief: bool,
        /// Text is a summary, and markdown a comment on the traces; the others have a record for each puzzle
        #[option(default = Some("text"), words = &["text", "line", "csv", "json", "markdown"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// Of each strategy. The condition judges the first
        pub running: Running,
    }
}

request! {
    /// What `profile` is asked.
    pub struct ProfileRequest {
        /// A bundled strategy, or a script
        #[option(value_name = SCRIPT, otherwise = HUMAN)]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// Text is the script, annotated; the others have a record for each call
        #[option(default = Some("text"), words = &["text", "csv", "json"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// Of the strategy
        pub running: Running,
    }
}

request! {
    /// What `test` is asked, beside its scripts.
    pub struct TestRequest {
        /// Text tells the examples that fail, and json has a record for each example
        #[option(default = Some("text"), words = &["text", "json"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
        /// Fail an example after this many seconds
        pub timeout: Option<Duration>,
    }
}

request! {
    /// What `tune` is asked.
    pub struct TuneRequest {
        /// The script to improve, or a bundled strategy
        #[option(value_name = SCRIPT)]
        pub strategy: Script,
        /// What to lower: time, size (the calls), or the sum over the puzzles of a number such as 'Steps - Count(Single)'
        #[option(value_name = Some("GOAL"), may_start_with_minus = true, conflicts = &["fit"])]
        pub minimize: Option<String>,
        /// Move the constants so that the rating orders the puzzles as the numbers in their labels do
        pub fit: bool,
        /// These are written into the script, and not moved
        pub constants: Constants,
        /// The same seed and puzzles give the same script, unless the goal is time
        #[option(default = Some("1"))]
        pub seed: u64,
        /// Stop after this many seconds, with the best script so far
        pub max_time: Option<Duration>,
        /// For each run
        pub limit: TimeLimit,
        /// How to print the report. In JSON it holds the script too
        #[option(default = Some("text"), words = &["text", "json"])]
        pub format: Medium,
    }
}

request! {
    /// What `techniques` is asked, beside a name.
    pub struct TechniquesRequest {
        /// How to print them
        #[option(default = Some("text"), words = &["text", "json", "markdown"])]
        pub format: Medium,
        /// Of JSON
        pub selection: Selection,
    }
}

request! {
    /// What `snapshot` is asked, beside its folder.
    pub struct SnapshotRequest {
        /// A bundled strategy, or a script
        #[option(value_name = SCRIPT, otherwise = HUMAN)]
        pub strategy: Option<Script>,
        /// Of that script
        pub constants: Constants,
        /// Accept the traces as they are now, and remove those of puzzles that are gone
        pub update: bool,
        /// Compare with the folder as it is in this git revision, and not as it is on disk
        #[option(value_name = Some("REF"), conflicts = &["update"])]
        pub against: Option<String>,
        /// The input is only some of the puzzles: leave the traces of the others alone
        pub partial: bool,
        /// Lock brief traces, which do not depend on the order of singles. The folder remembers this
        #[option(conflicts = &["full"])]
        pub brief: bool,
        /// Lock full traces again, in a folder of brief ones
        pub full: bool,
        /// Text has a line or a diff for each trace, and markdown is a comment for a pull request
        #[option(default = Some("text"), words = &["text", "markdown"])]
        pub format: Medium,
        /// For each puzzle
        pub limit: TimeLimit,
    }
}
