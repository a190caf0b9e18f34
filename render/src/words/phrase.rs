//! The parts of sentences. Cells are named one by one, so that `r1c2` is all the notation there is.

use itertools::{Either, Itertools};
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, Family, House, Rules, Term, Truth,
};

use crate::houses::Houses;

/// Whether every player looks at such houses without being told.
pub(super) fn is_basic(family: Family) -> bool {
    matches!(family, Family::Row | Family::Column | Family::Box | Family::Region)
}

/// `row, column or box`: the basic kinds of house that there are.
pub(super) fn basic_houses(rules: &Rules) -> String {
    let families = rules.houses().iter().map(|house| house.family()).unique();
    alternatives(families.filter(|&family| is_basic(family)).map(Family::noun))
}

/// What no filling of a step's truths may do.
pub(super) fn breaking_a_rule(rules: &Rules) -> String {
    match rules.kinds() {
        [] => format!("repeating a digit in a {}", basic_houses(rules)),
        _ => "breaking a rule".into(),
    }
}

/// `a 5`, or `an 8`.
pub(super) fn a_digit(digit: Digit) -> String {
    format!("{} {digit}", if matches!(digit.value(), 8 | 11) { "an" } else { "a" })
}

pub(super) fn capitalised(mut text: String) -> String {
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// `the cage at r1c2`, or `the sum from rows 1 and 2`.
pub(crate) fn clue_name(rules: &Rules, truth: &Truth) -> String {
    match truth {
        Truth::Block(block) => block.to_string(),
        Truth::House(house) => house.to_string(),
        Truth::Clue(id) => rules.clue_name(*id),
        Truth::Same(ledger) => format!("the leftovers of {}", terms_name(rules, &ledger.plus)),
        Truth::Sum(ledger) => format!("the sum from {}", terms_name(rules, &ledger.plus)),
    }
}

/// `rows 1 and 2`, `the cages at r1c1 and r1c4`, or a count of many.
fn terms_name(rules: &Rules, terms: &[Term]) -> String {
    const MOST_NAMED: usize = 6;
    let (houses, clues): (Vec<_>, Vec<_>) = terms.iter().partition_map(|term| match *term {
        Term::House(house) => Either::Left(house),
        Term::Clue(id) => Either::Right(rules.clue(id)),
    });
    let houses = (!houses.is_empty()).then(|| Houses::from_iter(houses).to_string());
    let kinds = clues.iter().map(|clue| clue.label()).unique_by(|label| label.noun).map(|label| {
        let name = rules.kind_of(label).map_or("clue", |kind| kind.name());
        let alike = clues.iter().filter(|clue| clue.label().noun == label.noun);
        match &alike.filter_map(|clue| clue.first_cell()).sorted().collect_vec()[..] {
            [cell] => format!("the {name} at {cell}"),
            cells if cells.len() > MOST_NAMED => format!("{} there", counted(cells.len(), name)),
            cells => format!("the {name}s at {}", list(cells)),
        }
    });
    list(houses.into_iter().chain(kinds))
}

/// A small number as a word, so that it is not taken for a digit of the puzzle.
pub(super) fn number(count: usize) -> String {
    const WORDS: &[&str] = &["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// `one cell`, or `two cells`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// `r1c2 can only be 3 or 5`.
pub(super) fn choices(board: &Board, cell: Cell) -> String {
    format!("{cell} can only be {}", alternatives(board.digits(cell).iter()))
}

/// `in row 1, 5 can only go in r1c2 or r1c7`, with a capital.
pub(super) fn places(board: &Board, house: House, digit: Digit) -> String {
    let places = board.places(digit) & board.rules().cells_of(house);
    format!("In {house}, {digit} can only go in {}", alternatives(places.iter()))
}

/// `3 and 5 from r1c2; 7 from r1c3 and r1c4`.
pub(super) fn removal(victims: &Candidates) -> String {
    let parts = victims
        .by_cells()
        .into_iter()
        .map(|(digits, cells)| format!("{} from {}", list(digits.iter()), list(cells.iter())));
    match &parts.collect_vec()[..] {
        [one, other] => format!("{one}, and {other}"),
        parts => parts.join("; "),
    }
}

/// `3 or 5 in r1c2, or 7 in r1c3 or r1c4`.
pub(super) fn any_of(candidates: &Candidates) -> String {
    let part = |(digits, cells): (Digits, Cells)| {
        format!("{} in {}", alternatives(digits.iter()), alternatives(cells.iter()))
    };
    candidates.by_cells().into_iter().map(part).join(", or ")
}

/// `there is no 3 or 5 in r1c2`, unless there are no candidates.
pub(super) fn absence(candidates: &Candidates) -> Option<String> {
    (!candidates.is_empty()).then(|| format!("there is no {}", any_of(candidates)))
}

/// The sentence that opens a lemma, with the clauses that it takes as `given`.
pub(super) fn premises(number: &str, given: &[String]) -> String {
    match given {
        [] => format!("Lemma {number} takes nothing as given."),
        _ => format!("Lemma {number} takes as given that {}.", list(given)),
    }
}

/// `3 and 5 in r1c2; 7 in r1c3 and r1c4`.
pub(super) fn all_of(candidates: &Candidates) -> String {
    let part =
        |(digits, cells): (Digits, Cells)| format!("{} in {}", list(digits.iter()), list(cells.iter()));
    candidates.by_cells().into_iter().map(part).join("; ")
}

/// That one of a group is true, or that none is: `r1c2 or r1c3 is 5`, `neither r1c2 nor r1c3 is 5`.
pub(super) fn group_supposition(group: &Candidates, is_on: bool) -> String {
    let Some(digit) = group.digits().single() else {
        return format!("there is {}{}", if is_on { "" } else { "no " }, any_of(group));
    };
    match group.iter().collect_vec()[..] {
        [only] => supposition(only, is_on),
        _ if is_on => format!("{} is {digit}", alternatives(group.cells().iter())),
        [one, other] => format!("neither {} nor {} is {digit}", one.cell, other.cell),
        _ => format!("none of {} is {digit}", list(group.cells().iter())),
    }
}

/// `r1c2 is 5`, or `r1c2 is not 5`.
pub(crate) fn supposition(Candidate { cell, digit }: Candidate, is_on: bool) -> String {
    format!("{cell} is {}{digit}", if is_on { "" } else { "not " })
}

/// That a block has run empty, or a clue is broken.
pub(crate) fn dead_end(rules: &Rules, truth: &Truth) -> String {
    match truth {
        Truth::Block(Block::Cell(cell)) => format!("no digit is left for {cell}"),
        Truth::Block(Block::House(house, digit)) => format!("no place is left for {digit} in {house}"),
        _ => format!("{} cannot hold", clue_name(rules, truth)),
    }
}

/// Follows the first cell that a text names with its row and column, which teaches how to read the others.
pub(super) fn with_first_cell_spelled_out(mut text: String) -> String {
    let starts_a_cell = |&(at, _): &(usize, &str)| text[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let Some((start, _)) = text.match_indices('r').find(starts_a_cell) else { return text };
    let end = text[start..].find(|it: char| !it.is_ascii_alphanumeric()).map_or(text.len(), |it| start + it);
    if let Some((row, column)) = text[start + 1..end].split_once('c') {
        let spelled = format!(" (row {row}, column {column})");
        text.insert_str(end, &spelled);
    }
    text
}
