//! The rules in words, for a player.

use super::{RuleKind, Rules};
use crate::variant::Family;

impl Rules {
    /// All the rules: the houses, then each kind, then any given pencil marks.
    pub fn sentences(&self) -> Vec<String> {
        let has = |family| self.houses.iter().any(|house| house.family() == family);
        let houses = match (has(Family::Box), has(Family::Region)) {
            (true, _) => "row, column and box",
            (_, true) => "row, column and outlined region",
            _ => "row and column",
        };
        let mut sentences =
            vec![format!("Each {houses} holds each number from 1 to {} once.", self.size.side())];
        sentences.extend(self.kinds.iter().flat_map(|kind| self.sentences_of(kind)));
        if !self.pencil_marks.is_empty() {
            sentences.push("A cell that starts with pencil marks holds one of them.".into());
        }
        sentences
    }

    /// One kind of rule: as this puzzle has it, or else by its description. A plugin's kind may have only its key.
    pub fn sentences_of(&self, kind: &RuleKind) -> Vec<String> {
        if let Some(wording) = &kind.wording {
            return vec![wording.sentence.clone()];
        }
        let stated = self.stated.iter().filter(|(key, _)| *key == kind.key());
        let stated: Vec<String> = stated.map(|(_, sentence)| sentence.clone()).collect();
        match kind.description() {
            _ if !stated.is_empty() => stated,
            "" => vec![format!("It has the rule {}.", kind.key())],
            description => vec![description.into()],
        }
    }
}
