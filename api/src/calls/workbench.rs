//! What a page needs to know of a board and its steps.

use itertools::Itertools;
use serde_json::json;
use sudocube_render::player_name;

use super::{Failure, FailureKind};
use crate::jobs::{Argument, Purpose};

/// For each cell as they are read, the numbers of those that must differ from it.
pub(super) fn peers(text: &[u8]) -> Result<String, Failure> {
    let puzzle = Argument::only(text).unpack(None, Purpose::Solving);
    let puzzle = puzzle.map_err(|cause| Failure::new(FailureKind::Puzzle, cause))?;
    let rules = puzzle.rules();
    let cells = || rules.size().cells();
    let peers_of = |cell| cells().positions(|other| rules.peers(cell).contains(other)).collect_vec();
    Ok(json!(cells().map(peers_of).collect_vec()).to_string())
}

/// What players call the steps that records call `technique`.
pub(super) fn name_for_players(technique: &[u8]) -> String {
    player_name(&String::from_utf8_lossy(technique))
}
