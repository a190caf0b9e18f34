//! What a `puzzle` file can call. Each call stands for a part of an f-puzzles object.

use std::sync::LazyLock;

use itertools::Itertools;
use sudocube_core::variant::rules::Contents;
use sudocube_core::variant::{Cell, RuleKind};

use crate::syntax;

/// The name of a puzzle that has no title.
pub(crate) const UNTITLED: &str = "Untitled";

/// The fields of an item that a call can fill, in the order of its arguments, each with a sample.
const FIELDS: [(&str, &str); 6] = [
    ("value", "number"),
    ("values", "[digits]"),
    ("cell", "cell"),
    ("cells", "[cells]"),
    ("cloneCells", "[other cells]"),
    ("lines", "[cells]"),
];

/// The words for the directions of a little killer, each with its step down and across.
pub(crate) const SLANTS: [(&str, (i32, i32)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// The call of a kind is its key. These are the keys that have more than their first letter in capitals.
#[rustfmt::skip]
const SPELLINGS: [&str; 22] = [
    "AntiKing", "AntiKnight", "BetweenLine", "BoxIndexer", "ColumnIndexer", "DisjointGroups", "DoubleArrow",
    "EntropicLine", "ExtraRegion", "KillerCage", "LittleKillerSum", "ModularLine", "NonConsecutive", "RegionSumLine",
    "RowIndexer", "SandwichSum", "SlowThermometer", "XSum", "XV", "ZipperLine", "FallingDiagonal", "RisingDiagonal",
];

/// A built-in name that a puzzle can call.
#[derive(Debug)]
pub struct PuzzleCall {
    /// As the manual spells it.
    pub name: String,
    /// How it is written.
    pub form: String,
    /// What it means.
    pub meaning: &'static str,
    pub(crate) action: Action,
}

#[derive(Debug)]
pub(crate) enum Action {
    Grid,
    /// A text under this key, with a line for each argument.
    Note(&'static str),
    Given,
    Givens,
    PencilMarks,
    Regions,
    NoBoxes,
    Json,
    Kind(&'static RuleKind, Arguments),
}

/// What the call of a kind takes.
#[derive(Debug)]
pub(crate) enum Arguments {
    None,
    Word,
    /// One for each of these fields, of which `value` may be left out and `lines` takes all the rest.
    Fields(Vec<&'static str>),
    /// A number and a whole row, column or diagonal, from the clue inwards.
    Outside {
        is_diagonal: bool,
    },
    Arrow,
}

#[rustfmt::skip]
const GENERAL: [(&str, &str, Action); 10] = [
    ("Grid(size)", "The size of the board, from 4 to 16. It is 9 unless this comes before any cell.", Action::Grid),
    ("Title('text')", "The title, if that is not the name after `puzzle`.", Action::Note("title")),
    ("Author('text')", "Who made the puzzle.", Action::Note("author")),
    ("Prose('line', 'line')", "Words for the player, above the sentences of the rules.", Action::Note("ruleset")),
    ("Given(digit, cell)", "A digit that the puzzle starts with.", Action::Given),
    ("Givens('row', 'row')", "All givens, row by row, with `.` for an empty cell.", Action::Givens),
    ("PencilMarks([digits], cell)", "The cell, or each of a list, holds one of these digits.", Action::PencilMarks),
    ("Regions('row', 'row')", "Jigsaw regions in place of the boxes: a symbol for each cell, row by row.", Action::Regions),
    ("NoBoxes", "Only rows and columns hold each digit once.", Action::NoBoxes),
    ("Json('{…}')", "Any other keys of f-puzzles JSON, or after a cell its further fields.", Action::Json),
];

/// The calls that need no declaration: the general ones, and one for each kind of rule whose form allows it.
pub fn puzzle_calls() -> &'static [PuzzleCall] {
    static CALLS: LazyLock<Vec<PuzzleCall>> = LazyLock::new(|| {
        let general = GENERAL.into_iter().map(|(form, meaning, action)| {
            let name = form.split('(').next().unwrap_or(form);
            PuzzleCall { name: name.into(), form: form.into(), meaning, action }
        });
        let of_kinds = RuleKind::all().iter().copied().filter_map(call_of);
        general.chain(of_kinds).unique_by(|call| call.name.to_lowercase()).collect()
    });
    &CALLS
}

/// The name of the call for the kind of rule with this key.
pub fn call_with_key(key: &str) -> Option<&'static str> {
    let has_key = |call: &&PuzzleCall| matches!(call.action, Action::Kind(kind, _) if kind.key() == key);
    puzzle_calls().iter().find(has_key).map(|call| call.name.as_str())
}

/// Whether the cells of an item are an area, and no path.
pub(crate) fn is_area(kind: &RuleKind) -> bool {
    let keys = ["killercage", "extraregion", "clone", "rowindexer", "columnindexer", "boxindexer"];
    kind.is_bundled() && keys.contains(&kind.key())
}

pub(crate) fn is_quadruple(kind: &RuleKind) -> bool {
    kind.is_bundled() && kind.key() == "quadruple"
}

/// Whether they are the four cells around a corner, in any order.
pub(crate) fn is_two_by_two(cells: &[Cell]) -> bool {
    cells.len() == 4 && cells.iter().tuple_combinations().all(|(&one, &other)| do_touch(one, other))
}

/// Whether they share a side or a corner.
pub(crate) fn do_touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) == 1
}

fn call_of(kind: &'static RuleKind) -> Option<PuzzleCall> {
    let word = match kind.key() {
        "diagonal-" => "fallingdiagonal",
        "diagonal+" => "risingdiagonal",
        key => key,
    };
    let name = match SPELLINGS.iter().find(|spelling| spelling.eq_ignore_ascii_case(word)) {
        Some(&spelling) => spelling.into(),
        None => word.get(..1)?.to_ascii_uppercase() + &word[1..],
    };
    let arguments = match (kind.contents(), kind.key()) {
        (Contents::Switch, _) => Arguments::None,
        (Contents::Words, _) => Arguments::Word,
        (_, "arrow") if kind.is_bundled() => Arguments::Arrow,
        (_, "littlekillersum") if kind.is_bundled() => Arguments::Outside { is_diagonal: true },
        (_, "sandwichsum" | "xsum" | "skyscraper") if kind.is_bundled() => {
            Arguments::Outside { is_diagonal: false }
        }
        (Contents::Items(fields), _) => {
            let known = FIELDS.iter().map(|(field, _)| *field).filter(|field| fields.contains(field));
            Arguments::Fields(Some(known.collect_vec()).filter(|known| !known.is_empty())?)
        }
    };
    let samples = match &arguments {
        Arguments::None => String::new(),
        Arguments::Word => "('word')".into(),
        Arguments::Fields(fields) => {
            let samples = FIELDS.iter().filter(|(field, _)| fields.contains(field)).map(|(_, sample)| sample);
            format!("({})", samples.format(", "))
        }
        Arguments::Outside { .. } => "(number, [cells from the clue inwards])".into(),
        Arguments::Arrow => "([the circle and then the shaft])".into(),
    };
    let call = |name: String| PuzzleCall {
        form: format!("{name}{samples}"),
        name,
        meaning: kind.description(),
        action: Action::Kind(kind, arguments),
    };
    Some(name).filter(|name| syntax::is_name(name)).map(call)
}

/// The place of a refusal that is about a clue of a puzzle's own rule.
pub(crate) fn place_of_clue(rule: &str, number: usize) -> String {
    format!("rule {rule}, clue {number}")
}

/// The row and the column in a name such as `r1c2`.
pub fn cell_numbers(name: &str) -> Option<(i32, i32)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse::<u16>().ok()?.into(), column.parse::<u16>().ok()?.into()))
}
