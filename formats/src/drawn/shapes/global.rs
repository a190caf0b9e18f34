//! Rules that have no drawing.

use serde_json::Value;
use sudocube_core::variant::drawing::Colour;

use super::{Find, marks};
use crate::drawn::kinds::DENIALS;
use crate::drawn::naming::Naming;
use crate::drawn::picture::{Figure, Picture};
use crate::drawn::prose::Sentence;

const DOTS: &[&str] = &["dot*|kropki"];
const WHITE: &[&str] = &["white"];
const BLACK: &[&str] = &["black"];
const X: &[&str] = &["x|xs|xv|xvs"];
const V: &[&str] = &["v|vs|xv|xvs"];
const ANY_MARK: &[&str] = &["dot*|kropki|x|xs|v|vs|xv|xvs"];

fn rule(item: impl Into<Value>) -> Find {
    Find::new(vec![item.into()], Vec::new(), None)
}

/// The prose alone is enough.
pub(in crate::drawn) fn everywhere(_: &Picture, _: &Naming) -> Vec<Find> {
    vec![rule(true)]
}

pub(in crate::drawn) fn no_x_or_v(_: &Picture, _: &Naming) -> Vec<Find> {
    vec![rule("xv")]
}

pub(in crate::drawn) fn all_white_dots(picture: &Picture, naming: &Naming) -> Vec<Find> {
    let is_described = naming.prose.iter().any(|it| it.has(&["consecutive", "differ* .. 1|one"]));
    let has_dots = is_described || has_dots(picture, "difference", Colour::WHITE);
    Vec::from_iter(all_dots(picture, naming, WHITE, BLACK, rule(true)).filter(|_| has_dots))
}

pub(in crate::drawn) fn all_black_dots(picture: &Picture, naming: &Naming) -> Vec<Find> {
    let is_described = naming.prose.iter().any(|it| it.has(&["ratio|double|twice|black"]));
    let has_dots = is_described || has_dots(picture, "ratio", Colour::BLACK);
    Vec::from_iter(all_dots(picture, naming, BLACK, WHITE, rule("ratio")).filter(|_| has_dots))
}

/// There is no kind of rule for one of the two letters alone.
pub(in crate::drawn) fn all_x_and_v(_: &Picture, naming: &Naming) -> Vec<Find> {
    let mut subjects = subjects(naming);
    subjects.retain(|subject| subject.sentence.has(X) || subject.sentence.has(V));
    let has = |letter| subjects.iter().any(|subject| subject.sentence.has(letter));
    let is_certain = subjects.iter().all(|subject| subject.is_certain);
    Vec::from_iter((has(X) && has(V)).then(|| stated_by(rule("xv"), &subjects).certain_if(is_certain)))
}

fn stated_by(find: Find, subjects: &[Subject]) -> Find {
    Find { sentences: Some(subjects.iter().map(|subject| subject.stated_at).collect()), ..find }
}

fn has_dots(picture: &Picture, key: &str, colour: Colour) -> bool {
    picture.states(key) || marks::dot_colours(picture).any(|it| it == colour)
}

/// `find`, if the prose says that all dots of the `own` colour are given.
fn all_dots(picture: &Picture, naming: &Naming, own: &[&str], other: &[&str], find: Find) -> Option<Find> {
    let mut subjects = subjects(naming);
    subjects.retain(|it| it.sentence.has(DOTS) && (it.sentence.has(own) || !it.sentence.has(other)));
    let has_denial = naming.prose.iter().any(|it| it.has(DENIALS) && it.has(DOTS));
    // The negative rules bar only a difference of 1 and a ratio of 2.
    let is_number_on_edge =
        |it: &Figure| it.text.parse::<u8>().is_ok() && picture.cells_meeting_at(it.centre).len() == 2;
    let has_other_numbers = picture.figures.iter().any(is_number_on_edge)
        || naming
            .prose
            .iter()
            .any(|it| it.has(DOTS) && it.has(&["3|4|5|6|7|8", "difference|differ of|by 2"]));
    let is_certain = |it: &Subject| it.is_certain && (it.sentence.has(own) || !has_denial);
    let is_certain = !has_other_numbers && subjects.iter().any(is_certain);
    (!subjects.is_empty()).then(|| stated_by(find, &subjects).certain_if(is_certain))
}

/// A sentence that says which marks are all given.
struct Subject<'a> {
    sentence: &'a Sentence,
    is_certain: bool,
    /// The place of the sentence that says that they are.
    stated_at: usize,
}

/// `All such pairs are given` is about the sentences right above it, and certainly about the nearest.
fn subjects<'a>(naming: &Naming<'a>) -> Vec<Subject<'a>> {
    let prose = naming.prose;
    let mut subjects = Vec::new();
    for &at in &naming.places {
        if prose[at].has(ANY_MARK) {
            subjects.push(Subject { sentence: &prose[at], is_certain: true, stated_at: at });
            continue;
        }
        let above = prose[..at].iter().rev().take_while(|it| it.has(ANY_MARK) && !it.has(DENIALS)).take(2);
        let is_about_marks = |it: &&Sentence| !it.has(&["given|shown"]);
        let above = above.take_while(is_about_marks).zip(0..);
        subjects.extend(above.map(|(sentence, back)| Subject {
            sentence,
            is_certain: back == 0,
            stated_at: at,
        }));
    }
    subjects
}
