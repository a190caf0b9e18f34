//! What Sukaku Explainer calls each step, in full and in short.

use sudocube_core::{Axis, Block, Candidates, Link, Rating, Role, Step};

/// A lock is rated so only under the switch of that name.
const GENERALIZED_INTERSECTION: Rating = Rating::from_tenths(29);

pub(super) struct Name {
    pub long: String,
    pub short: String,
}

impl Name {
    pub fn new(long: impl Into<String>, short: impl Into<String>) -> Self {
        Self { long: long.into(), short: short.into() }
    }
}

pub(super) fn of(step: &Step) -> Name {
    match step.technique.trim_start_matches("Roomy").trim_start_matches("Unrepaired") {
        "FullHouse" | "HiddenSingle" => Name::new("Hidden Single", "HS"),
        "NakedSingle" => Name::new("Naked Single", "NS"),
        "DirectPointing" => Name::new("Direct Pointing", "DP"),
        "DirectClaiming" => Name::new("Direct Claiming", "DC"),
        "DirectHiddenPair" => Name::new("Direct Hidden Pair", "DP"),
        "DirectHiddenTriple" => Name::new("Direct Hidden Triplet", "DT"),
        "Pointing" | "Claiming" if step.rating == GENERALIZED_INTERSECTION => {
            Name::new("Generalized Intersections", "gI")
        }
        "Pointing" => Name::new("Pointing", "Po"),
        "Claiming" => Name::new("Claiming", "Cl"),
        "NakedPair" => Name::new("Naked Pair", "NP"),
        "NakedTriple" => Name::new("Naked Triplet", "NT"),
        "NakedQuad" => Name::new("Naked Quad", "NQ"),
        "GeneralizedNakedPair" => Name::new("Generalized Naked Pair", "gNP"),
        "GeneralizedNakedTriple" => Name::new("Generalized Naked Triplet", "gNT"),
        "GeneralizedNakedQuad" => Name::new("Generalized Naked Quad", "gNQ"),
        "HiddenPair" => Name::new("Hidden Pair", "HP"),
        "HiddenTriple" => Name::new("Hidden Triplet", "HT"),
        "HiddenQuad" => Name::new("Hidden Quad", "HQ"),
        "XWing" => Name::new("X-Wing", "XW"),
        "Swordfish" => Name::new("Swordfish", "SF"),
        "Jellyfish" => Name::new("Jellyfish", "JF"),
        "XYWing" => Name::new("XY-Wing", "XYW"),
        "XYZWing" => Name::new("XYZ-Wing", "XYZW"),
        "FourDigitWing" => wing(step, "WXYZ", "WXY"),
        "FiveDigitWing" => wing(step, "VWXYZ", "VXY"),
        "SixDigitWing" => wing(step, "UVWXYZ", "UXY"),
        "SevenDigitWing" => wing(step, "TUVWXYZ", "TXY"),
        name if name.ends_with("StrongLinks") => strong_links(step),
        "UniqueLoop" => unique_loop(step),
        name if name.starts_with("Bug") => Name::new(name.replace("Bug", "BUG type "), name.to_uppercase()),
        "AlignedPairExclusion" => Name::new("Aligned Pair Exclusion", "APE"),
        "AlignedTripletExclusion" => Name::new("Aligned Triplet Exclusion", "ATE"),
        "ChainOrCycle" => chain(step),
        "Nishio" => Name::new("Nishio Forcing Chains", "NFC"),
        "ForcingChain" => forcing_chains(step),
        "ForcingNet" => net(step, "", ""),
        "ForcingNetPlus" => net(step, " (+)", "+"),
        "NestedForcingNet1" => net(step, " (+ Forcing Chains)", "+FC"),
        "NestedForcingNet2" => net(step, " (+ Multiple Forcing Chains)", "+MFC"),
        name if name.starts_with("NestedForcingNet") => net(step, " (+ Dynamic Forcing Chains)", "+DFC"),
        // The original has no such technique.
        name => Name::new(name, name),
    }
}

fn chain(step: &Step) -> Name {
    // A chain of six nodes has two strong links, or three if it ends in a placement.
    let has_six_nodes = step.truths.len() == 2 + usize::from(step.effect.placed().is_some());
    match step.variant {
        "X-chain" if has_six_nodes => Name::new("Turbot Fish", "TF"),
        "X-chain" => Name::new("Forcing X-Chain", "FXC"),
        "X-cycle" if step.truths.len() == 2 => Name::new("Generalized X-Wing", "GXW"),
        "X-cycle" => Name::new("Bidirectional X-Cycle", "BiXCy"),
        "Y-cycle" => Name::new("Bidirectional Y-Cycle", "BiYCy"),
        "cycle" => Name::new("Bidirectional Cycle", "BiCy"),
        _ => Name::new("Forcing Chain", "FC"),
    }
}

fn forcing_chains(step: &Step) -> Name {
    match step.variant {
        "cell" => Name::new("Cell Forcing Chains", "LFC"),
        "region" => Name::new("Region Forcing Chains", "RFC"),
        "double" => Name::new("Double Forcing Chains", "dFC"),
        _ => Name::new("Contradiction Forcing Chains", "CFC"),
    }
}

fn net(step: &Step, lemmas: &str, short_lemmas: &str) -> Name {
    let Name { long, short } = forcing_chains(step);
    Name::new(format!("Dynamic {long}{lemmas}"), format!("D{short}{short_lemmas}"))
}

fn unique_loop(step: &Step) -> Name {
    let number = step.variant.trim_start_matches("type ");
    match pattern(step).cells().len() {
        4 => Name::new(format!("Unique Rectangle type {number}"), format!("UR{number}")),
        length => Name::new(format!("Unique Loop {length} type {number}"), format!("UL{length}{number}")),
    }
}

fn pattern(step: &Step) -> Candidates {
    step.roles.iter().filter(|(role, _)| *role == Role::Pattern).map(|&(_, body)| body).collect()
}

/// Its code is the number of links, the candidates of its fullest cell, and those of all but the bivalue cell.
fn wing(step: &Step, letters: &str, short: &str) -> Name {
    let body = pattern(step);
    let links = if step.variant == "doubly linked" { 2 } else { 1 };
    let fullest = body.cells().iter().map(|cell| body.digits_at(cell).len()).max().unwrap_or(0);
    let code = format!("{links}{fullest}{}", body.len().saturating_sub(2));
    Name::new(format!("{letters}-Wing {code}"), format!("{short}{code}"))
}

/// Its code is the number of links with more than two places, then their shape.
fn strong_links(step: &Step) -> Name {
    let links: Vec<&Link> = step.links.iter().filter(|link| link.strong).collect();
    let count = links.len();
    let grouped = links.iter().filter(|link| (link.from | link.to).len() > 2).count();
    let shape = shape(step, &links);
    let (long_prefix, short_prefix) = if grouped > 0 { ("Grouped ", "g") } else { ("", "") };
    let name = |long: String, short: String| {
        Name::new(format!("{long} {grouped}{shape}"), format!("{short_prefix}{short}{grouped}{shape}"))
    };
    match (shape.contains('0'), shape.contains('2'), count) {
        _ if step.variant == "loop" => {
            name(format!("({count} Strong Links) {long_prefix}X-Loop"), format!("{count}XL"))
        }
        (false, false, 2) => name(format!("{long_prefix}Skyscraper"), "SS".into()),
        (false, false, _) => name(format!("{long_prefix}{count} Skyscrapers"), format!("{count}SS")),
        (false, true, 2 | 3) => name(format!("{long_prefix}{count}-String Kite"), format!("{count}SK")),
        _ => name(format!("{long_prefix}{count} Strong links"), format!("{count}SL")),
    }
}

/// A digit for each link's house: 0 for a box, and 1 and 2 for the two kinds of line. It is read from the end,
/// and with the lines numbered, so as to come out lowest.
fn shape(step: &Step, links: &[&Link]) -> String {
    let axis = |link: &Link| {
        step.truths.iter().find_map(|truth| match truth {
            Block::House(house, _) if (link.from | link.to).cells().is_subset(house.cells()) => {
                Some(house.axis())
            }
            Block::House(..) | Block::Cell(_) => None,
        })
    };
    let readings = [Axis::Row, Axis::Column].into_iter().flat_map(|first| {
        let digit = |link: &&Link| match axis(link) {
            Some(Axis::Box) | None => '0',
            Some(line) if line == first => '1',
            Some(_) => '2',
        };
        [links.iter().map(digit).collect::<String>(), links.iter().rev().map(digit).collect()]
    });
    readings.min().unwrap_or_default()
}
