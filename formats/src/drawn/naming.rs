//! Which kinds of rule each sentence names, and whether it says anything else.
//!
//! A sentence is understood if it has a cue of a kind, and no word that the usual statements of that kind lack. So
//! `Digits along an arrow multiply to the circled total` is not, though it has an arrow and a total.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use sudocube_core::variant::drawing::Colour;

use super::kinds::{CHANGES_OF_RULES, COMMON_WORDS, DrawnKind, KINDS, REMARKS, Wording};
use super::prose::Sentence;
use super::{colours, pattern};

/// The picture is searched anew for each colour of a kind.
const MOST_COLOURS: usize = 5;

/// What the prose makes of one sentence.
struct Meaning {
    is_understood: bool,
    /// The kinds that it names, by their place in the table.
    kinds: Vec<usize>,
}

pub(super) struct Namings<'a> {
    sentences: &'a [Sentence],
    meanings: Vec<Meaning>,
}

/// What the prose says of one kind of rule, or of those of its drawings that have one colour.
pub(super) struct Naming<'a> {
    pub(super) kind: &'static DrawnKind,
    pub(super) colour: Option<Colour>,
    /// The places of the sentences that name the kind with this colour, or with none.
    pub(super) places: Vec<usize>,
    /// All the sentences of the prose.
    pub(super) prose: &'a [Sentence],
}

impl Naming<'_> {
    pub(super) fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.places.iter().map(|&at| &self.prose[at])
    }

    /// Whether one of its sentences has one of these patterns.
    pub(super) fn has(&self, patterns: &[&str]) -> bool {
        self.sentences().any(|sentence| sentence.has(patterns))
    }

    /// The small numbers in its sentences. Those of a sentence with its colour stand for all.
    pub(super) fn numbers(&self) -> Vec<i32> {
        let numbers = |with_colour: bool| {
            let sentences = self.sentences().filter(|it| !with_colour || colours_in(it).next().is_some());
            let numbers = sentences.flat_map(|it| &it.words).filter_map(|word| word.parse().ok());
            numbers.filter(|number| (1..16).contains(number)).unique().collect_vec()
        };
        Some(numbers(true)).filter(|own| !own.is_empty()).unwrap_or_else(|| numbers(false))
    }
}

impl<'a> Namings<'a> {
    /// In a sentence that is not understood, a cue is enough to name a kind. Only a solution can then confirm it.
    pub(super) fn of(sentences: &'a [Sentence], has_solution: bool) -> Self {
        let mut meanings: Vec<Meaning> = Vec::new();
        for sentence in sentences {
            let before = meanings.last().filter(|it| it.is_understood).map_or(&[][..], |it| &it.kinds);
            let understood = understand(&sentence.words, before);
            let is_understood = understood.is_some();
            let mut kinds = understood.unwrap_or_default();
            // No grid obeys a global rule by chance, so that may also hide in a sentence about another.
            let may_be_named =
                |kind: &DrawnKind| if kind.is_global() { has_solution } else { !is_understood };
            kinds.extend(
                KINDS.iter().positions(|it| may_be_named(it) && it.wording.is_cued_by(&sentence.words)),
            );
            meanings.push(Meaning { is_understood, kinds });
        }
        Self { sentences, meanings }
    }

    pub(super) fn is_all_understood(&self) -> bool {
        self.meanings.iter().all(|meaning| meaning.is_understood)
    }

    /// The keys of the kinds that a sentence spells out. `Normal killer rules apply` only names one.
    pub(super) fn stated_keys(&self) -> Vec<&'static str> {
        const FEWEST_WORDS: usize = 5;
        let spells_out = |(sentence, meaning): &(&Sentence, &Meaning)| {
            meaning.is_understood
                && sentence.words.len() >= FEWEST_WORDS
                && !sentence.has(&["rule|rules|constraint|constraints|apply|applies"])
        };
        let statements = self.sentences.iter().zip(&self.meanings).filter(spells_out);
        statements.flat_map(|(_, meaning)| &meaning.kinds).map(|&at| KINDS[at].key).collect()
    }

    /// One for each kind that is named, and for each colour that it is named with.
    pub(super) fn all(&self) -> Vec<Naming<'a>> {
        let mut namings = Vec::new();
        for (number, kind) in KINDS.iter().enumerate() {
            let places = self.meanings.iter().positions(|it| it.kinds.contains(&number)).collect_vec();
            let named =
                places.iter().flat_map(|&at| colours_in(&self.sentences[at])).filter(|_| !kind.is_global());
            let mut colours = named.unique_by(|colour| colour.0).take(MOST_COLOURS).map(Some).collect_vec();
            if colours.is_empty() && !places.is_empty() {
                colours.push(None);
            }
            for colour in colours {
                let is_of_colour = |&at: &usize| {
                    let own = colours_in(&self.sentences[at]).collect_vec();
                    own.is_empty() || colour.is_none_or(|colour| own.contains(&colour))
                };
                let places = places.iter().copied().filter(is_of_colour).collect();
                namings.push(Naming { kind, colour, places, prose: self.sentences });
            }
        }
        namings
    }

    /// The sentences that may state a rule, and that led to none. `used` has the places of those that did.
    pub(super) fn unread(&self, used: &HashSet<usize>) -> Vec<&'a Sentence> {
        let is_unread = |at: &usize| {
            let Meaning { is_understood, kinds } = &self.meanings[*at];
            !used.contains(at)
                && (!is_understood || !kinds.is_empty() && kinds.iter().all(|&it| KINDS[it].is_global()))
        };
        (0..self.sentences.len()).filter(is_unread).map(|at| &self.sentences[at]).collect()
    }

    pub(super) fn not_understood(&self) -> Vec<&'a Sentence> {
        self.sentences
            .iter()
            .zip(&self.meanings)
            .filter(|(_, it)| !it.is_understood)
            .map(|(sentence, _)| sentence)
            .collect()
    }

    pub(super) fn sentence_that_changes_rules(&self) -> Option<&'a Sentence> {
        self.sentences.iter().find(|sentence| sentence.has(CHANGES_OF_RULES))
    }
}

fn colours_in(sentence: &Sentence) -> impl Iterator<Item = Colour> {
    sentence.words.iter().filter_map(|word| colours::named(word))
}

/// The kinds that a sentence states, if it says nothing else. It may go on about the kinds of the sentence `before`.
///
/// One that states several is cut at its commas, each time after the longest run that one kind accounts for.
fn understand(words: &[String], before: &[usize]) -> Option<Vec<usize>> {
    let mut kinds: Vec<usize> = Vec::new();
    let mut current = before.to_vec();
    let mut rest = words;
    while !rest.is_empty() {
        let joints = rest.iter().positions(|word| word == "," || word == "and").filter(|&at| at > 0);
        // `A renban, or a palindrome` is not both.
        let joints = joints.filter(|&at| rest.get(at + 1).is_none_or(|next| next != "or"));
        let mut ends = joints.chain([rest.len()]).rev();
        let (end, stated) = ends.find_map(|end| Some((end, stated_in(&rest[..end], &current)?)))?;
        kinds.extend(&stated);
        current = stated;
        rest = &rest[end..];
    }
    Some(kinds)
}

fn stated_in(words: &[String], current: &[usize]) -> Option<Vec<usize>> {
    static COMMON: LazyLock<HashSet<&str>> = LazyLock::new(|| COMMON_WORDS.split(' ').collect());
    let telling = words.iter().filter(|word| !COMMON.contains(word.as_str())).collect_vec();
    let knows = |wording: &Wording, allows_colours: bool| {
        let is_known = |word: &&String| {
            wording.words.iter().any(|list| pattern::is_among(word, list))
                || allows_colours && colours::named(word).is_some()
        };
        telling.iter().all(is_known) && !wording.is_ruled_out_by(words)
    };
    let fits = |kind: &DrawnKind| knows(&kind.wording, !kind.is_global());
    let cued = KINDS.iter().positions(|kind| fits(kind) && kind.wording.is_cued_by(words)).collect_vec();
    if !cued.is_empty() {
        return Some(cued);
    }
    let continued = current.iter().copied().filter(|&at| fits(&KINDS[at])).collect_vec();
    if !continued.is_empty() {
        return Some(continued);
    }
    let is_remark =
        |remark: &Wording| knows(remark, true) && (remark.cues.is_empty() || remark.is_cued_by(words));
    REMARKS.iter().any(is_remark).then(Vec::new)
}

impl Wording {
    fn is_cued_by(&self, words: &[String]) -> bool {
        self.cues.iter().any(|cue| pattern::occurs(cue, words)) && !self.is_ruled_out_by(words)
    }

    fn is_ruled_out_by(&self, words: &[String]) -> bool {
        self.unless.iter().any(|it| pattern::occurs(it, words))
    }
}
