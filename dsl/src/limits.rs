//! What keeps a hostile or mistaken script from exhausting time, memory or the stack.

pub(crate) const FILE_BYTES: usize = 1 << 20;
/// Of statements, conditions and parentheses in one file, and of `uses`.
pub(crate) const NESTING: usize = 64;
/// Of `assume` and of all that looks ahead.
pub(crate) const ASSUME_NESTING: usize = 4;
/// Once `for` loops and procedure calls are unrolled.
pub(crate) const STATEMENTS: usize = 100_000;
/// The parts of conditions, likewise.
pub(crate) const CONDITIONS: usize = 1_000_000;
/// Of statements, counted through procedure calls.
pub(crate) const UNROLLED_NESTING: usize = 512;
/// Low enough that the sum over any trace is exact, in JSON too.
pub(crate) const NUMBER: i64 = 100_000_000_000;
/// Where arithmetic saturates: above any such sum, and still exact in JSON.
pub(crate) const NUMBER_IN_A_RUN: i64 = 1000 * NUMBER;
pub(crate) const PARAMETERS: usize = 64;
/// Declared with `var` in a script, its units and their procedures. Each assumption copies them.
pub(crate) const SCRIPT_VARIABLES: usize = 1_000;
/// For one script, with its units.
pub(crate) const ERRORS: usize = 100;
/// Of each kind, for one script.
pub(crate) const WARNINGS: usize = 100;
pub(crate) const GRADES: usize = 1_000;
/// Of one pattern.
pub(crate) const VARIABLES: usize = 16;
/// The names, numbers and operations in one pattern's statements.
pub(crate) const PATTERN_PARTS: usize = 500;
/// In a script and its units.
pub(crate) const PATTERNS: usize = 200;
/// In characters.
pub(crate) const PATTERN_NAME: usize = 64;
/// A name is kept for as long as the process lives, so an editor's must not pile up without end.
pub(crate) const PATTERN_NAMES: usize = 100_000;
/// In a script and its units, and in a puzzle.
pub(crate) const RULES: usize = 200;
/// Declared with `var` in one rule.
pub(crate) const RULE_VARIABLES: usize = 100;
/// In the list of one clue.
pub(crate) const RULE_CELLS: usize = 256;
/// Of a graph, and of any one value on the way to it. A graph numbers its states with 16 bits.
pub(crate) const RULE_STATES: usize = 50_000;
/// Of all the diagrams that are made for one clue.
pub(crate) const RULE_NODES: usize = 400_000;
/// The steps of compiling one clue.
pub(crate) const RULE_WORK: usize = 10_000_000;
/// The same for all different clues of a puzzle.
pub(crate) const PUZZLE_WORK: usize = 4 * RULE_WORK;
/// In all graphs of a puzzle.
pub(crate) const PUZZLE_STATES: usize = 1_000_000;
/// The equations and graphs that a puzzle's own rules compile to.
pub(crate) const PUZZLE_CLUES: usize = 2_000;
/// The same with their bonds.
pub(crate) const PUZZLE_PARTS: usize = 50_000;
/// That the calls of a `puzzle` name, counted each time.
pub(crate) const PUZZLE_CELLS: usize = 20_000;
