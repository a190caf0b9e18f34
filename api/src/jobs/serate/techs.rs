//! The original's `--techs`: a switch for each of its techniques.

use std::str::FromStr;

use itertools::Itertools;
use sudocube_dsl::Strategy;

use crate::Error;

/// What a switch is called, and the statements that stand for it. Those without any do nothing in classic Sudoku.
const SWITCHES: [(&str, &str); 46] = [
    ("hidden single", "FullHouse; HiddenSingle"),
    ("direct pointing", "DirectPointing; DirectClaiming"),
    ("direct hidden pair", "DirectHiddenPair"),
    ("naked single", "NakedSingle"),
    ("non-consecutive forcing cell", ""),
    ("locked non-consecutive", ""),
    ("diagonally non-consecutive forcing cell", ""),
    ("locked diagonally non-consecutive", ""),
    ("direct hidden triplet", "DirectHiddenTriple"),
    ("pointing and claiming", "Pointing; Claiming"),
    ("generalized intersections", "Pointing rated 2.9; Claiming rated 2.9"),
    ("naked pair", "RoomyNakedPair"),
    ("generalized naked pair", "GeneralizedNakedPair"),
    ("X-Wing", "RoomyXWing"),
    ("hidden pair", "RoomyHiddenPair"),
    ("naked triplet", "RoomyNakedTriple"),
    ("generalized naked triplet", "GeneralizedNakedTriple"),
    ("swordfish", "RoomySwordfish"),
    ("hidden triplet", "RoomyHiddenTriple"),
    ("turbot fish", "TwoStrongLinks"),
    ("XY-Wing", "XYWing"),
    ("XYZ-Wing", "XYZWing"),
    ("WXYZ-Wing", "FourDigitWing"),
    ("unique loop", "UniqueLoop"),
    ("naked quad", "RoomyNakedQuad"),
    ("generalized naked quad", "GeneralizedNakedQuad"),
    ("jellyfish", "RoomyJellyfish"),
    ("hidden quad", "RoomyHiddenQuad"),
    ("three strong links", "ThreeStrongLinks"),
    ("generalized naked quintuplet", ""),
    ("generalized naked sextuplet", ""),
    ("VWXYZ-Wing", "FiveDigitWing"),
    ("BUG", "Bug1; Bug2; Bug4; Bug3"),
    ("four strong links", "FourStrongLinks"),
    ("aligned pair exclusion", "AlignedPairExclusion"),
    ("five strong links", "FiveStrongLinks"),
    ("six strong links", "SixStrongLinks"),
    ("UVWXYZ-Wing", "SixDigitWing"),
    ("forcing chains and cycles", "ChainOrCycle"),
    ("TUVWXYZ-Wing", "SevenDigitWing"),
    ("aligned triplet exclusion", "AlignedTripletExclusion"),
    ("Nishio", "Nishio"),
    ("multiple forcing chains", "ForcingChain"),
    ("dynamic forcing chains", "ForcingNet"),
    ("dynamic forcing chains (+)", "ForcingNetPlus"),
    ("nested forcing chains", "NestedForcingNet(1..6)"),
];

/// The switches whose technique is tried later than they are listed, each with the one that it follows.
const LATE: [(&str, &str); 3] = [
    ("WXYZ-Wing", "three strong links"),
    ("VWXYZ-Wing", "four strong links"),
    ("six strong links", "UVWXYZ-Wing"),
];

const EXPLAINER: &str = "1111111111010111011011011011000010100010111111";
const SUKAKU: &str = "1111111111010111011111111011100111100111111111";

/// The sets that a bundled script rates by, faster than one step at a time.
const BUNDLED: [(&str, &str); 2] = [("explainer", EXPLAINER), ("sukaku", SUKAKU)];

/// A set of Sukaku Explainer's techniques. It parses from 46 ones and zeros.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Techs {
    /// Their statements, in the order in which they are tried.
    statements: Vec<&'static str>,
}

impl FromStr for Techs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() != SWITCHES.len() || text.contains(|it| it != '0' && it != '1') {
            let list = (1..).zip(SWITCHES).map(|(at, (name, _))| format!("  {at:2} {name}")).join("\n");
            return Err(format!(
                "it must be {} ones and zeros, for:\n{list}\nOur default is {EXPLAINER},\nand --sukaku is {SUKAKU}.",
                SWITCHES.len()
            ));
        }
        let position = |name: &str| SWITCHES.iter().position(|switch| switch.0 == name);
        let turn = |name: &str| match LATE.iter().find(|(late, _)| *late == name) {
            Some((_, follows)) => (position(follows), true),
            None => (position(name), false),
        };
        let set =
            SWITCHES.iter().zip(text.chars()).filter(|(switch, bit)| *bit == '1' && !switch.1.is_empty());
        let in_turn = set.map(|(switch, _)| switch).sorted_by_key(|(name, _)| turn(name));
        Ok(Self { statements: in_turn.map(|&(_, statements)| statements).collect() })
    }
}

/// Which of the original's two repairs are on.
#[derive(Clone, Copy, Debug)]
pub struct Repairs {
    /// Its `--islkSudokuURUL`.
    pub of_unique_loops: bool,
    /// Its `--islkSudokuBUG`.
    pub of_bug: bool,
}

impl Repairs {
    /// The script, with the unrepaired form of each technique whose repair is off.
    fn applied_to(self, mut script: String) -> String {
        for (technique, is_repaired) in [("UniqueLoop", self.of_unique_loops), ("Bug", self.of_bug)] {
            if !is_repaired {
                script = script.replace(technique, &format!("Unrepaired{technique}"));
            }
        }
        script
    }
}

impl Techs {
    /// Those of Sudoku Explainer 1.2.1.
    pub fn explainer() -> Self {
        EXPLAINER.parse().expect("it has a digit for each switch")
    }

    /// The default ones of Sukaku Explainer 1.18.1.
    pub fn sukaku() -> Self {
        SUKAKU.parse().expect("it has a digit for each switch")
    }

    /// The strategy that rates with just these.
    pub fn strategy(&self, repairs: Repairs) -> Result<Strategy, Error> {
        let bundled = BUNDLED.iter().find(|(_, text)| text.parse().as_ref() == Ok(self));
        match bundled.and_then(|(name, _)| sudocube_dsl::Bundled::named(name)) {
            // By its name, so that a plugin's techniques do not hide ours.
            Some(script) if repairs.of_unique_loops && repairs.of_bug => crate::strategy(script.name),
            Some(script) => crate::compile(script.name, &repairs.applied_to(script.text.into())),
            None => {
                let statements = self.statements.join("; ");
                let script = format!("program Techs; begin repeat first {statements} end until Stuck end.");
                crate::compile("--techs", &repairs.applied_to(script))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPAIRED: Repairs = Repairs { of_unique_loops: true, of_bug: true };

    #[test]
    fn every_switch_compiles_and_so_does_none() {
        for bit in ["0", "1"] {
            assert_eq!(bit.repeat(46).parse::<Techs>().unwrap().strategy(REPAIRED).unwrap().name(), "Techs");
        }
    }

    #[test]
    fn switches_of_other_variants_do_not_hide_a_bundled_script() {
        for (name, text) in BUNDLED {
            let techs: Techs = format!("11110000{}", &text[8..]).parse().unwrap();
            assert!(techs.strategy(REPAIRED).unwrap().name().eq_ignore_ascii_case(name));
        }
    }
}
