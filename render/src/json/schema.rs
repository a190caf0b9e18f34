//! The fields of each record. `--fields` checks names against them, and the packages' types are made from them.

use itertools::{Itertools, chain};

use self::Shape::{
    Candidate, Cell, Flag, List, Map, Null, Number, Object, OrNull, Pair, Record, Text, Whole, Words,
};

/// One kind of record.
#[derive(Debug)]
pub struct Schema {
    pub name: &'static str,
    pub about: &'static str,
    /// It has all their fields too.
    pub extends: &'static [&'static Schema],
    /// It has all of this one's fields, or none.
    pub may_extend: Option<&'static Schema>,
    pub fields: &'static [Field],
    /// The fields that say the most of it.
    pub summary: &'static [&'static str],
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub is_optional: bool,
    /// It may be empty.
    pub about: &'static str,
}

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Text,
    Whole,
    Number,
    Flag,
    Null,
    /// One of these.
    Words(&'static [&'static str]),
    /// `[row, column]`
    Cell,
    /// `[row, column, digit]`
    Candidate,
    /// JSON in another program's format.
    Object,
    OrNull(&'static Shape),
    Pair(&'static Shape),
    List(&'static Shape),
    /// By name.
    Map(&'static Shape),
    /// A function, since a step holds steps.
    Record(fn() -> &'static Schema),
}

impl Schema {
    /// Its own fields, after those that it has from others.
    pub fn all_fields(&self) -> Vec<&'static Field> {
        let inherited = chain(self.extends.iter().copied(), self.may_extend).flat_map(Self::all_fields);
        inherited.chain(self.fields).collect()
    }

    /// Each field, and each inside a list of records as `steps.text`.
    pub(super) fn paths(&self) -> Vec<String> {
        let mut fields = self.all_fields();
        // Any puzzle may be unreadable.
        if fields.iter().any(|field| field.name == "source") {
            fields.extend(INVALID.fields);
        }
        let paths = |field: &Field| {
            let inside = match field.shape {
                List(Record(schema)) => schema().all_fields(),
                _ => Vec::new(),
            };
            let nested = inside.iter().map(|inner| format!("{}.{}", field.name, inner.name));
            chain([field.name.to_owned()], nested).collect_vec()
        };
        fields.into_iter().flat_map(paths).unique().collect()
    }
}

const PLAIN: Schema =
    Schema { name: "", about: "", extends: &[], may_extend: None, fields: &[], summary: &[] };

const fn always(name: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { name, shape, is_optional: false, about }
}

const fn optional(name: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { name, shape, is_optional: true, about }
}

pub const OUTCOMES: &[&str] = &["solved", "stuck", "ambiguous", "contradiction", "limit", "unsound"];

pub static HEAD: Schema = Schema {
    name: "Head",
    about: "What the record of any puzzle has.",
    fields: &[
        always("puzzle", Text, "A character a cell, with `.` for an empty one."),
        optional("start", Text, "The position, if it has pencil marks."),
        always("source", Text, ""),
        optional("label", Text, "The title or comment that came with the puzzle."),
        optional(
            "reading",
            Text,
            "The rules that were read from its prose and drawings, and what was not read.",
        ),
        optional("message", Text, "The cause, where there is one to give."),
        optional("rules", Object, "If the puzzle is not classic, its f-puzzles JSON."),
    ],
    ..PLAIN
};

pub static INVALID: Schema = Schema {
    name: "Invalid",
    about: "Stands in a list for a puzzle that cannot be read.",
    fields: &[
        always("puzzle", Null, ""),
        always("source", Text, ""),
        optional("label", Text, ""),
        always("outcome", Words(&["invalid"]), ""),
        always("message", Text, ""),
    ],
    summary: &["source", "message"],
    ..PLAIN
};

pub static LINK: Schema = Schema {
    name: "Link",
    about: "An inference from one candidate, or group of them, to another.",
    fields: &[
        always("from", List(&Candidate), ""),
        always("to", List(&Candidate), ""),
        always("strong", Flag, ""),
    ],
    ..PLAIN
};

pub static STEP: Schema = Schema {
    name: "Step",
    about: "A placement or some eliminations, with the reason.",
    fields: &[
        always("technique", Text, ""),
        always("place", List(&Candidate), ""),
        always("eliminate", List(&Candidate), ""),
        always(
            "truths",
            List(&Text),
            "The blocks that prove it: `r1c2` is a cell, and `r1n5` digit 5 in row 1.",
        ),
        always("assumes_unique", Flag, ""),
        always("rating", Number, ""),
        always("text", Text, "Why it holds, in the community's notation."),
        optional("words", Text, "The same in plain sentences, under the option `words`."),
        optional("line", Text, "The line of the script that took it, as `human.pas:12`."),
        optional("covers", List(&Text), "Blocks to shade."),
        optional(
            "roles",
            Map(&List(&Candidate)),
            "The candidates that are `pattern`, `extra`, `on` or `off`.",
        ),
        optional("links", List(&Record(|| &LINK)), ""),
        optional("inner", List(&Record(|| &STEP)), "For an assumption, the steps on the copy."),
        optional("highlight", List(&Cell), "In a hint, the cells to highlight at its level."),
        optional(
            "board",
            Text,
            "The position before it. Like `candidates`, only if the option `fields` names it.",
        ),
        optional("candidates", Text, ""),
    ],
    summary: &["technique", "place", "eliminate", "text"],
    ..PLAIN
};

pub static RUN: Schema = Schema {
    name: "Run",
    about: "The results of a strategy.",
    fields: &[
        always("outcome", Words(OUTCOMES), ""),
        optional("two_solutions", Pair(&Text), "If the outcome is `ambiguous`."),
        always("board", Text, "Where the run ended, a character a cell."),
        always("rating", Number, ""),
        always("pearl", Number, "The hardest step up to the first placement."),
        always("diamond", Number, "The first step."),
        always("grade", OrNull(&Text), ""),
        always("counts", Map(&Whole), "The number of steps of each name."),
        optional("shown", Map(&OrNull(&Number)), "The value of each number in the option `show`."),
    ],
    ..PLAIN
};

pub static RATE: Schema = Schema {
    name: "Rating",
    about: "The results of a strategy on a puzzle.",
    extends: &[&HEAD, &RUN],
    summary: &["outcome", "rating", "grade", "message"],
    ..PLAIN
};

pub static CLUE: Schema = Schema {
    name: "Clue",
    about: "A given, a cell's pencil marks, an item such as a cage, or a rule over the whole grid.",
    fields: &[
        always("name", Text, "As a player would say it."),
        always("cells", List(&Cell), "A rule over the whole grid has none."),
    ],
    summary: &["name", "cells"],
    ..PLAIN
};

pub static SUSPECT: Schema = Schema {
    name: "Suspect",
    about: "A given or clue without which a broken puzzle has a solution.",
    extends: &[&CLUE],
    fields: &[
        always("unique", Flag, "Whether it then has exactly one."),
        always(
            "instead",
            List(&Whole),
            "For a given, each digit that leaves exactly one solution in its place.",
        ),
    ],
    ..PLAIN
};

const SUSPECTS: Field =
    optional("suspects", List(&Record(|| &SUSPECT)), "If there is no solution. The likeliest come first.");
const SUSPECTS_INCOMPLETE: Field =
    optional("incomplete", List(&Text), "It holds `suspects` if their search was cut short.");

pub static SOLVE: Schema = Schema {
    name: "Report",
    about: "A rating with its steps.",
    extends: &[&RATE],
    fields: &[
        always("format", Whole, "The version of this layout."),
        always("candidates", Text, "The pencil marks where the run ended: for each cell, each digit or `.`."),
        always("steps", List(&Record(|| &STEP)), ""),
        SUSPECTS,
        SUSPECTS_INCOMPLETE,
    ],
    ..PLAIN
};

pub static MISTAKE: Schema = Schema {
    name: "Mistake",
    about: "What a player must put right.",
    fields: &[
        always("kind", Words(&["wrong_entry", "erased_mark", "stale_mark"]), ""),
        always("cell", Cell, ""),
        optional("digit", Whole, "That of a stale mark."),
    ],
    summary: &["kind", "cell", "digit"],
    ..PLAIN
};

pub static STATEMENT_COUNT: Schema = Schema {
    name: "StatementCount",
    about: "A statement of a pattern, and the matches that it leaves.",
    fields: &[
        always("line", Whole, ""),
        always("text", Text, ""),
        always("matches", Whole, "The choices of the variables named so far that meet it and all before it."),
        always("complete", Flag, "False if counting stopped early, so that there may be more."),
    ],
    summary: &["line", "text", "matches", "complete"],
    ..PLAIN
};

pub static BODY_COUNTS: Schema = Schema {
    name: "BodyCounts",
    about: "How one body of a pattern fares. The last four fields divide the matches of its last statement.",
    fields: &[
        always("pattern", Text, ""),
        always("file", Text, ""),
        always("line", Whole, "That of its `begin`."),
        always("statements", List(&Record(|| &STATEMENT_COUNT)), ""),
        always("give_a_step", Whole, ""),
        always("rule_out_nothing", Whole, ""),
        always("fewer_truths_suffice", Whole, ""),
        always("same_truths", Whole, "Those with the truths of an earlier match."),
    ],
    summary: &["pattern", "line", "give_a_step"],
    ..PLAIN
};

pub static HINT: Schema = Schema {
    name: "Hint",
    about: "The next step, or in `message` why there is none.",
    extends: &[&HEAD],
    fields: &[
        always("format", Whole, ""),
        always(
            "steps",
            List(&Record(|| &STEP)),
            "Below the level `step`, each has only its technique, its rating, its highlight and at `where` a text.",
        ),
        optional("sequence", Flag, "Whether each step builds on those before it."),
        optional("mistakes", List(&Record(|| &MISTAKE)), "What the player must put right first."),
        SUSPECTS,
        SUSPECTS_INCOMPLETE,
        optional(
            "why",
            List(&Record(|| &BODY_COUNTS)),
            "Under the option `why`, one for each body of each pattern.",
        ),
    ],
    summary: &["steps", "mistakes", "message"],
    ..PLAIN
};

pub static COUNT: Schema = Schema {
    name: "Count",
    about: "The number of solutions.",
    extends: &[&HEAD],
    fields: &[
        always("solutions", Whole, ""),
        always("complete", Flag, "False if the count reached its limit or ran out of time."),
        optional("list", List(&Text), ""),
    ],
    summary: &["solutions", "complete", "message"],
    ..PLAIN
};

pub static SUGGESTION: Schema = Schema {
    name: "Suggestion",
    about: "A cage or a dot that leaves a puzzle exactly one solution.",
    extends: &[&CLUE],
    fields: &[
        always("key", Text, "That of its kind in f-puzzles JSON."),
        always("item", Object, "What to add to the list under that key."),
    ],
    ..PLAIN
};

pub static DRAFT: Schema = Schema {
    name: "Draft",
    about: "What a setter asks of an unfinished puzzle. A list that does not apply is empty.",
    extends: &[&HEAD],
    fields: &[
        always("solutions", Whole, ""),
        always("complete", Flag, "False if the count reached its limit or ran out of time."),
        always(
            "possible",
            List(&List(&Whole)),
            "For each cell, row by row, the digits that it has in some solution.",
        ),
        always(
            "undecided",
            List(&Candidate),
            "The candidates that the time ran out on, which may be possible too.",
        ),
        always("unique_by", List(&Candidate), "With several solutions, each given that leaves exactly one."),
        always(
            "suggestions",
            List(&Record(|| &SUGGESTION)),
            "With several, a few clues that each leave exactly one.",
        ),
        always(
            "redundant",
            List(&Record(|| &CLUE)),
            "With one solution, each given or clue that can go by itself.",
        ),
        always(
            "clash",
            List(&Record(|| &CLUE)),
            "With none, some that have no solution together, and none of which can be left out.",
        ),
        always("suspects", List(&Record(|| &SUSPECT)), "With none, the likeliest first."),
        always("incomplete", List(&Text), "The names of the fields that the time ran out on."),
    ],
    summary: &["solutions", "complete", "message", "incomplete"],
    ..PLAIN
};

pub static CONVERT: Schema = Schema {
    name: "Converted",
    about: "A puzzle in another form.",
    extends: &[&HEAD],
    fields: &[always("converted", Text, "")],
    summary: &["puzzle", "label"],
    ..PLAIN
};

pub static GENERATE: Schema = Schema {
    name: "Generated",
    about: "A new puzzle. It has the results of a run if a strategy judged it.",
    extends: &[&HEAD],
    may_extend: Some(&RUN),
    fields: &[
        always("solution", Text, ""),
        always("givens", Whole, ""),
        optional(
            "steps",
            List(&Record(|| &STEP)),
            "Under the option `position`, the step to be found in `start`.",
        ),
    ],
    ..PLAIN
};

static NAMED_RUN: Schema = Schema {
    name: "NamedRun",
    about: "The results of one strategy among several.",
    extends: &[&RUN],
    fields: &[always("strategy", Text, ""), optional("message", Text, "")],
    ..PLAIN
};

pub static COMPARE: Schema = Schema {
    name: "Compared",
    about: "The results of each strategy on a puzzle.",
    extends: &[&HEAD],
    fields: &[always("results", List(&Record(|| &NAMED_RUN)), "")],
    ..PLAIN
};

pub static PROFILE: Schema = Schema {
    name: "ProfiledCall",
    about: "What one call of a script has cost.",
    fields: &[
        always("call", Text, ""),
        always("column", Whole, ""),
        always("file", Text, ""),
        always("hits", Whole, ""),
        always("line", Whole, ""),
        always("seconds", Number, ""),
        always("tries", Whole, ""),
    ],
    ..PLAIN
};

pub static TESTED: Schema = Schema {
    name: "Tested",
    about: "What came of one example of a script.",
    fields: &[
        always("file", Text, ""),
        always("line", Whole, ""),
        always("call", OrNull(&Text), "What it runs, unless that is the whole program."),
        always("passed", Flag, ""),
        always("expected", Text, "What stands after `gives` or `where`."),
        always(
            "got",
            List(&Text),
            "The step that fits, or else all steps. For `where`, the outcome and the values of the condition's parts.",
        ),
        optional("message", Text, "What else there is to know, such as that the time ran out."),
    ],
    summary: &["file", "line", "call", "passed"],
    ..PLAIN
};

pub static PARAMETER: Schema = Schema {
    name: "Parameter",
    about: "What a script can give a technique.",
    fields: &[always("name", Text, ""), always("values", Text, "")],
    ..PLAIN
};

pub static STEP_NAME: Schema = Schema {
    name: "StepName",
    about: "A name that steps bear, with their least rating.",
    fields: &[always("technique", Text, ""), always("rating", Number, "")],
    ..PLAIN
};

pub static TECHNIQUE: Schema = Schema {
    name: "Technique",
    about: "An entry of the reference.",
    fields: &[
        always("name", Text, ""),
        always("family", Text, ""),
        always("other_names", List(&Text), ""),
        always("description", Text, ""),
        always("parameters", List(&Record(|| &PARAMETER)), ""),
        always("steps", List(&Record(|| &STEP_NAME)), ""),
        always("assumes_unique", Flag, ""),
        always("examples", List(&Text), "Positions in which it has a step."),
    ],
    summary: &["name", "family"],
    ..PLAIN
};

pub static VERIFIED: Schema = Schema {
    name: "Verified",
    about: "How many steps were accepted, and on what grounds.",
    fields: &[
        always("proved", Whole, "The steps that follow from their truths."),
        always("by_solution", Whole, "The uniqueness steps, which only agree with the one solution."),
        always(
            "from_trusted_marks",
            Flag,
            "Whether the trace starts from pencil marks, which nothing proves.",
        ),
    ],
    summary: &["proved", "by_solution", "from_trusted_marks"],
    ..PLAIN
};

pub static BUNDLED: Schema = Schema {
    name: "Bundled",
    about: "A script that comes with the package.",
    fields: &[
        always("name", Text, ""),
        always("summary", Text, ""),
        always("unit", Flag, "Whether it is a unit, which scripts use, rather than a strategy."),
        always("text", Text, ""),
    ],
    summary: &["name", "summary"],
    ..PLAIN
};

pub static CHANGE: Schema = Schema {
    name: "Change",
    about: "One difference between a script and the tuned one.",
    fields: &[
        always("kind", Words(&["dropped", "moved", "set", "removed"]), ""),
        always("line", Whole, "In the old script."),
        always("text", Text, "What it has happened to, and how."),
    ],
    summary: &["kind", "line", "text"],
    ..PLAIN
};

pub static TUNED: Schema = Schema {
    name: "Tuned",
    about: "A tuned script, with its figures before and after.",
    fields: &[
        always("text", Text, "The new script."),
        always("goal", Text, "`time`, `size`, `rank correlation`, or the number as it was given."),
        always("before", Number, "The goal's figure: seconds, calls, the correlation or the sum."),
        always("after", Number, ""),
        always("puzzles", Whole, ""),
        always("solved_before", Whole, ""),
        always("solved_after", Whole, ""),
        always("calls_before", Whole, ""),
        always("calls_after", Whole, ""),
        always("ratings_changed", Whole, "How many of the puzzles that were solved get another rating."),
        always("grades_changed", Whole, "How many of them get another grade."),
        always("held_out", Whole, "How many puzzles a fit has held out."),
        always("held_out_before", OrNull(&Number), "The correlation on those."),
        always("held_out_after", OrNull(&Number), ""),
        always("changes", List(&Record(|| &CHANGE)), ""),
        always("runs", Number, "The work: how often a puzzle was run, on average."),
        always("stopped", Flag, "Whether the search was stopped, so that this is only the best so far."),
        always("failure", OrNull(&Text), "Why a fit has failed. The script then has its old constants."),
        always("warnings", List(&Text), "What to keep in mind about the new script."),
    ],
    summary: &["goal", "before", "after"],
    ..PLAIN
};
