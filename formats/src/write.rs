//! Writing puzzles of any size and rules. The plain forms of a classic position are in `sudocube_core::write`.

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::fpuzzles;
use sudocube_core::variant::{Board, Digits, RuleKind, Rules};

use crate::progress::{Progress, set_marks};

/// The f-puzzles object of a puzzle, with a player's entries and marks.
pub fn object(puzzle: &Board, progress: &Progress) -> Value {
    let mut object = fpuzzles::write(puzzle);
    progress.write_into(&mut object);
    object
}

/// Takes Sudocube's sentence on rows, columns and boxes out of the [`object`] of a puzzle with these `rules`.
pub fn remove_sentence_of_houses(object: &mut Value, rules: &Rules) {
    let sentence = rules.sentences().swap_remove(0);
    if let Some(Value::String(text)) = object.get_mut("ruleset") {
        *text = text.lines().filter(|line| *line != sentence).join("\n").trim_end().into();
    }
}

/// The `puzzle` file of a puzzle, with a player's entries and marks. It takes `label` as its title if it has none.
pub fn pascal(puzzle: &Board, progress: &Progress, label: Option<&str>) -> String {
    let mut object = Value::Object(fpuzzles::with_notes(puzzle));
    progress.write_into(&mut object);
    if let Some(label) = label.filter(|_| puzzle.rules().title().is_none()) {
        object["title"] = label.into();
    }
    sudocube_dsl::write_puzzle(&object, puzzle.size())
}

/// A link that shows the whole position in SudokuPad. It has pencil marks if any candidate is eliminated.
pub fn sudokupad_link(position: &Board) -> String {
    link_with(position, position.has_marks())
}

/// The same with pencil marks in every empty cell, so that a hint on it is one step.
pub fn sudokupad_link_with_marks(position: &Board) -> String {
    link_with(position, true)
}

fn link_with(position: &Board, has_marks: bool) -> String {
    let progress = Progress::of_board(position, has_marks);
    let mut object = object(position, &progress);
    // SudokuPad shows no entry, but it does show centre marks. So each entry is also its cell's one mark.
    for entry in progress.entries.iter() {
        set_marks(&mut object, entry.cell, Digits::only(entry.digit));
    }
    link_of_object(&object)
}

/// A link with only the rules and the position, which no title, drawing or wording changes. It names a snapshot.
pub fn bare_link(position: &Board) -> String {
    let has_marks = position.has_marks();
    let mut object = fpuzzles::write_rules(position);
    Progress::of_board(position, has_marks).write_into(&mut object);
    // Stored snapshots have an empty list for a cell with no candidate left.
    for cell in position.empty().iter().filter(|&cell| has_marks && position.digits(cell).is_empty()) {
        set_marks(&mut object, cell, Digits::NONE);
    }
    link_of_object(&object)
}

/// The link that opens an f-puzzles object in SudokuPad.
pub fn link_of_object(object: &Value) -> String {
    let packed = lz_str::compress_to_base64(object.to_string().as_str());
    let escaped = packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{escaped}")
}

/// What ends a line that has only the cells of a puzzle with further rules. The reader restores those, or refuses the line.
pub fn rules_note(rules: &Rules) -> Option<String> {
    let extras = rules.extras();
    (!extras.is_empty()).then(|| format!(" # {{rules: {}}}", extras.join(", ")))
}

/// What to tell the user if a line with a [`rules_note`] does not read back as `puzzle`, since a rule needs cells.
pub fn line_loss(puzzle: &Board) -> Option<&'static str> {
    let is_switch = |rule| RuleKind::with_key(rule).is_some_and(RuleKind::is_switch);
    let loss = "-f line cannot hold cages, regions, lines or other rules that name cells, so the lines of such puzzles \
                do not read back; -f text, csv and json keep them";
    puzzle.rules().extras().into_iter().any(|rule| !is_switch(rule)).then_some(loss)
}

/// The filled cells, a row to a line, with borders between the boxes if those are the usual ones.
pub fn grid(board: &Board) -> String {
    let size = board.size();
    let (height, width) = match board.rules().has_usual_boxes() && size.box_height() > 1 {
        true => (size.box_height(), size.box_width()),
        false => (size.side(), size.side()),
    };
    let symbols = board.to_string().chars().collect_vec();
    let row = |row: &[char]| row.chunks(width).map(|part| part.iter().join(" ")).join(" | ");
    let rule = vec!["-".repeat(2 * width - 1); size.side() / width].join("-+-");
    let band = |band: &[char]| band.chunks(size.side()).map(row).join("\n");
    symbols.chunks(height * size.side()).map(band).join(&format!("\n{rule}\n"))
}
