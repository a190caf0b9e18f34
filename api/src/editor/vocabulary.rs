//! What the language's own words mean.

/// A keyword or a built-in name.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub name: &'static str,
    /// How it is written.
    pub form: &'static str,
    pub meaning: &'static str,
}

const fn word(name: &'static str, form: &'static str, meaning: &'static str) -> Word {
    Word { name, form, meaning }
}

pub(super) fn find(lists: &[&[Word]], name: &str) -> Option<Word> {
    lists.iter().copied().flatten().copied().find(|word| word.name.eq_ignore_ascii_case(name))
}

/// The keyword that this is, if it is no name.
pub(super) fn keyword(name: &str) -> Option<Word> {
    find(
        &[HEADINGS, DECLARATIONS, STATEMENTS, LOGIC, DIVISIONS, RATINGS, PARAMETER_TYPES, PATTERN_KEYWORDS],
        name,
    )
    .or_else(|| find(&[SET_OF, &[ON, GIVES, NOTHING, WHERE, REQUIRE, ARRAY]], name))
}

pub(super) const HEADINGS: &[Word] = &[
    word("program", "program Name;", "Starts a strategy."),
    word("unit", "unit Name;", "Starts a file of declarations, which other scripts can use."),
    word("puzzle", "puzzle Name;", "Starts a puzzle, which any command takes as its input."),
];

#[rustfmt::skip]
pub(super) const DECLARATIONS: &[Word] = &[
    word("uses", "uses Common, Mine;", "Takes in the names of units: files beside the script, or bundled ones."),
    word("const", "const Largest = 4;", "Names a number, an axis or a set of techniques. `in 2..4` after a number gives its range."),
    word("procedure", "procedure P(n: Integer; a: Axis);", "Names some statements. A call is true if it changed the board."),
    word("pattern", "pattern Name rated 4.5;", "Declares a technique by its truths. What they rule out is worked out."),
    word("rule", "rule Name(n: Integer; d: array of Digit);", "Declares a kind of clue, as a check on the digits of a list of cells. The comment after its heading is its statement."),
    word("example", "example P on '…' gives 'r4c9<>2';", "Says what a call or the whole program does with a position. Only `sudocube test` runs it."),
    word("rating", "rating sum;", "How a puzzle is rated: by the `max` or the `sum` of its steps, or by a number that is worked out at the end."),
    word("grades", "grades Easy <= 800, Hard;", "The grades, easiest first, each with the highest rating that it holds."),
    word("var", "var n: Integer; x: Real;", "Numbers that start at 0. In a pattern, its cells, digits and houses, of which those of one list differ."),
];

#[rustfmt::skip]
pub(super) const STATEMENTS: &[Word] = &[
    word("begin", "begin A; B end", "Each statement in turn."),
    word("end", "end", "Closes a `begin`, a `first` or a unit."),
    word("first", "first A; B end", "Each statement in turn, until one changes the board."),
    word("repeat", "repeat A; B until C", "Rounds until `C` holds, or one changes nothing."),
    word("until", "repeat A; B until C", "Rounds until `C` holds, or one changes nothing."),
    word("while", "while C do A", "Rounds while `C` holds, and each changes something."),
    word("do", "while C do A", "Starts the body of a `while` or a `for`."),
    word("if", "if C then A else B", "Chooses by a condition. An action is true if it changed the board."),
    word("then", "if C then A", "Starts what is done if the condition holds."),
    word("else", "if C then A else B", "Starts what is done otherwise. No `;` comes before it."),
    word("for", "for n := 2 to 4 do A", "A round for each value. Directly inside `first`, each is an alternative."),
    word("to", "for n := 2 to 4 do A", "Counts up."),
    word("downto", "for n := 4 downto 2 do A", "Counts down."),
    word("best", "best T", "Applies the step of `T` that removes most candidates."),
    word("sweep", "sweep T", "Finds every step of `T` on the board as it stands, then applies them all."),
    word("before", "best T before P", "Applies the step of `T` after which `P`, run on a copy, gets furthest."),
    word("rated", "A rated 4.5", "Gives the steps of `A` this rating, which is worked out before `A` runs."),
    word("as", "A as Hard", "Gives the steps of `A` this grade."),
    ASSUME,
];

pub(super) const ASSUME: Word = word(
    "assume",
    "assume(P)",
    "Eliminates a candidate from which `P`, run on a copy, reaches a contradiction.",
);

pub(super) const ON: Word = word(
    "on",
    "example P on '…' gives nothing;",
    "Starts the position of an example, in any one-line format.",
);
pub(super) const GIVES: Word = word(
    "gives",
    "example P on '…' gives 'r1c78<>34 r2c1<>5';",
    "Holds if one step of `P` eliminates or places at least this.",
);
pub(super) const NOTHING: Word =
    word("nothing", "example P on '…' gives nothing;", "Holds if `P` has no step.");
pub(super) const WHERE: Word = word(
    "where",
    "example on '…' where Grade = Hard;",
    "Runs the whole program, and holds if the condition does afterwards, as `--where` judges it.",
);

pub(super) const LOGIC: &[Word] = &[
    word("not", "not C", "Holds if `C` does not."),
    word("and", "C and D", "Holds if both do."),
    word("or", "C or D", "Holds if either does. Between two bodies of a pattern, it joins its shapes."),
    word(
        "in",
        "v in S",
        "In a `for`, takes each value of a list. After a constant, gives its range. In a pattern, holds if `v` is a member of `S`.",
    ),
];

pub(super) const DIVISIONS: &[Word] = &[
    word("div", "m div n", "Divides two integers, and drops the fraction. Dividing by 0 gives 0."),
    word("mod", "m mod n", "What `m div n` leaves over."),
];

pub(super) const RATINGS: &[Word] = &[
    word("max", "rating max;", "A puzzle is rated by its hardest step."),
    word("sum", "rating sum;", "A puzzle is rated by the sum over its steps."),
];

const INTEGER: Word = word("Integer", "n: Integer", "A whole number.");
const REAL: Word = word("Real", "x: Real", "A number with up to nine decimal places.");

pub(super) const VARIABLE_TYPES: &[Word] = &[INTEGER, REAL];

pub(super) const PARAMETER_TYPES: &[Word] =
    &[INTEGER, REAL, word("Axis", "a: Axis", "`Digit`, `Row`, `Column` or `Box`.")];

/// The built-in names that stand for a number.
#[rustfmt::skip]
pub(super) const NUMBERS: &[&str] = &[
    "Count", "Available", "Min", "Max", "Abs", "Backdoor", "Givens", "Empty", "Candidates", "Steps", "Rating",
];

#[rustfmt::skip]
pub(super) const BUILT_IN: &[Word] = &[
    word("Digit", "Digit", "The axis along the digits of one cell."),
    word("Row", "Row", "The axis along a row."),
    word("Column", "Column", "The axis along a column."),
    word("Box", "Box", "The axis through the cells of a box."),
    word("Solved", "Solved", "Holds if every cell is filled."),
    word("Classic", "Classic", "Holds if the puzzle is a 9×9 with no other rule."),
    word("Stuck", "Stuck", "Holds if this round of the innermost loop has changed nothing so far."),
    word("Finds", "Finds(T)", "Holds if `T` has a step. Nothing is applied."),
    word("Refute", "Refute(P)", "The steps of `assume(P)`, a small and useful one first."),
    word("Count", "Count(T)", "The steps so far that bear a name which `T` can give."),
    word("Available", "Available(T)", "How many different candidates the steps of `T` would place or eliminate now."),
    word("Min", "Min(x, y)", "The smaller of two numbers."),
    word("Max", "Max(x, y)", "The larger of two numbers."),
    word("Abs", "Abs(x)", "A number without its sign."),
    word("Solves", "Solves(P)", "Holds if `P`, run on a copy, solves the board."),
    word("Backdoor", "Backdoor(P)", "The fewest digits of the solution after which `P` solves the board; 3 stands for more than 2."),
    word("Assumption", "Count(Assumption)", "The name of the steps of `assume`."),
    word("Givens", "Givens", "How many cells the puzzle came with."),
    word("Empty", "Empty", "How many cells are not yet filled."),
    word("Candidates", "Candidates", "How many candidates are open."),
    word("Steps", "Steps", "How many steps have been taken."),
    word("Rating", "Rating", "The rating of the steps so far."),
];

/// They are built in, but mean something only in a filter.
pub(super) const OF_FILTERS: &[Word] = &[
    word("Pearl", "Pearl", "After a run, the highest rating up to the first placement."),
    word("Diamond", "Diamond", "After a run, the rating of the first step."),
    word("Grade", "Grade", "In a filter, the puzzle's grade."),
    word("Label", "Label", "In a filter, the first number in the puzzle's label."),
];

pub(super) const PATTERN_KEYWORDS: &[Word] = &[word(
    "truth",
    "truth Digits(a) = [x, y]",
    "Makes a block, or each block of a set, one of those that the step rests on. Each has two open candidates or more.",
)];

#[rustfmt::skip]
pub(super) const SET_OF: &[Word] = &[
    word("set", "cells: set of Cell", "In a pattern, any set that is not empty. It needs a bound: a house, or a `Size`."),
    word("of", "cells: set of Cell", "Says what the members of a set are: cells, digits or a kind of house. The list of a rule is an `array of Digit`."),
];

pub(super) const PATTERN_TYPES: &[Word] = &[
    word("Cell", "a: Cell", "Any cell, filled or not."),
    word("Digit", "x: Digit", "Any digit."),
    word("House", "h: House", "Any row, column or box."),
    word("Row", "r: Row", "Any row."),
    word("Column", "c: Column", "Any column."),
    word("Box", "b: Box", "Any box."),
    word("Line", "l: Line", "Any row or column."),
];

pub(super) const PATTERN_FUNCTIONS: &[Word] = &[
    word("Digits", "Digits(cell)", "The open digits of a cell, or of all cells of a set together."),
    word(
        "Places",
        "Places(digit, house)",
        "The cells in which a digit is open: all, or those of a house. Either may be a set.",
    ),
    word("Peers", "Peers(cell)", "The cells that see a cell."),
    word("Size", "Size(set)", "How many members a set has. Of a set of houses, it counts the houses."),
    word(
        "Sees",
        "Sees(cell, other)",
        "Holds if two cells must differ. No cell sees itself. Of sets, each cell of one must see each of the other.",
    ),
];

pub(super) const REQUIRE: Word =
    word("require", "require C", "In a rule, a filling for which `C` does not hold breaks it.");
pub(super) const ARRAY: Word =
    word("array", "d: array of Digit", "The digits in the cells of a clue, in their order.");
pub(super) const DIGIT_OF_RULE: Word =
    word("Digit", "d: array of Digit", "The digit in one cell of a clue. `d[1]` is the first.");
pub(super) const DRAWN_AS: Word =
    word("as", "rule Name(d: array of Digit) as Cage;", "Says how the clues of a rule are drawn.");

#[rustfmt::skip]
pub(super) const RULE_FUNCTIONS: &[Word] = &[
    word("Length", "Length(d)", "How many cells the clue has."),
    word("Size", "Size", "The size of the board, which is also its highest digit."),
    word("Odd", "Odd(x)", "Holds if the integer `x` is odd."),
    word("Matches", "Matches(d, 'pattern')", "Holds if all the digits, in order, match a regular expression such as `1[2-8]*9`."),
    word("Accepts", "Accepts(d, 'line', 'line')", "Holds if an automaton accepts the digits. Its lines are such as `start 0`, `accept 1` and `0: 135>1 24>0`."),
];

#[rustfmt::skip]
pub(super) const LOOKS: &[Word] = &[
    word("Line", "Line(colour)", "A thick line through the cells."),
    word("Arrow", "Arrow(colour)", "A thin line with a head at the last cell."),
    word("Cage", "Cage(colour)", "A dashed outline, with the number in its corner."),
    word("Circles", "Circles(colour)", "A circle in each cell."),
    word("Circle", "Circle(colour)", "A circle in the first cell alone."),
    word("Shade", "Shade(colour)", "A coloured ground in each cell."),
    word("Outside", "Outside(colour)", "The number outside the grid, before the first cell."),
    word("Frame", "Frame(colour)", "The number outside the grid, for the cells up to the first wall of a box."),
    word("Dot", "Dot(colour)", "A dot between each cell and the next."),
    word("Sign", "Sign('>')", "A text between each cell and the next, or else the number. `>` and `<` turn with the cells."),
    word("Nothing", "Nothing", "No drawing. The statement must then say which cells the rule is about."),
];
