//! A puzzle's prose as sentences of plain words, in which the many ways to say a thing have become one.

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::Size;
use sudocube_core::variant::rules::Quoted;

use super::{colours, pattern};

/// What comes after so many bytes of prose, or so many words of a sentence, is not looked at, and so not understood.
const LONGEST_PROSE: usize = 8000;
const LONGEST_SENTENCE: usize = 120;
/// It stands for what was not looked at.
const UNKNOWN_WORD: &str = "…";
/// A line of so few words with no full stop is the heading of the next.
const LONGEST_HEADING: usize = 4;

/// Spellings whose punctuation matters, replaced before the text is cut into words.
const SPELLINGS: [(&str, &str); 12] = [
    ("’", ""),
    ("'", ""),
    ("×", "x"),
    ("e.g.", "eg "),
    ("e.g", "eg"),
    (" eg.", " eg"),
    ("(eg.", "(eg"),
    ("i.e.", "ie "),
    (" ie.", " ie"),
    ("x-sum", "xsum"),
    ("x sums:", "xsum:"),
    ("&", " and "),
];

/// Each pattern is replaced by the words beside it, in this order.
const REWRITES: &[(&str, &str)] = &[
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("nine", "9"),
    ("ten", "10"),
    ("gray", "grey"),
    ("# x|by #", "nxn"),
    ("sum|sums|summed|summing|total|totals|totalling|totaling|add|adds|adding up?", "sum"),
    ("can|could|might", "may"),
    ("may or may not", "may"),
    ("cannot|cant|dont|doesnt|arent|isnt|mustnt|wont|never", "not"),
    ("may|must|do|does|should|will not", "not"),
    ("but? are? not necessarily consecutive*", ""),
    ("not including|counting the? 1 and the? # themselves?", ""),
    ("different lines may have different segment? sum|values for? n?", ""),
    ("even diagonally", "diagonally"),
    ("1|one greater|more|larger|higher than", "consecutive"),
    ("two|2|3 digit", "multidigit"),
    ("one of the 4|surrounding", "4"),
    ("xes", "xs"),
    ("difference equal to", "difference"),
    ("not apply|applied", "notapply"),
    ("no anti|antik*", "notapply"),
    ("non consecutive", "nonconsecutive"),
    ("anti knight*", "antiknight"),
    ("anti king*", "antiking"),
    ("little killer*", "littlekiller"),
    ("double arrow*", "doublearrow"),
    ("not|no|non|without be|contain|have|include? a|any? repeat*|repetition*|duplicate*", "norepeat"),
    ("no digit*|number* may|is|are? be? repeat*", "norepeat"),
    ("nonrepeat*", "norepeat"),
    ("may also? be? repeat*", "mayrepeat"),
    ("repeats|repetition* are|is? allowed|permitted", "mayrepeat"),
    ("other sudoku? rules|constraints", "rules"),
    ("may only repeat", "mayrepeat"),
    ("in other words", "ie"),
    ("any|some order", "anyorder"),
    ("number of", "numberof"),
    ("at least", "least"),
    ("or more|greater|higher|larger", "ormore"),
    ("1 2 3", "123"),
    ("4 5 6", "456"),
    ("7 8 9", "789"),
    ("1 4 7", "147"),
    ("2 5 8", "258"),
    ("3 6 9", "369"),
];

/// What starts an example, which runs to the end of its brackets or its sentence.
const EXAMPLES: [&str; 4] = ["eg", "for example|instance", "such as", "as an example"];

pub(super) struct Sentence {
    text: String,
    /// In lower case. Commas, colons and brackets are the word `,`.
    pub(super) words: Vec<String>,
}

impl Sentence {
    pub(super) fn quoted(&self) -> Quoted<'_> {
        Quoted(&self.text)
    }

    /// Whether it has one of these patterns.
    pub(super) fn has(&self, patterns: &[&str]) -> bool {
        patterns.iter().any(|it| pattern::occurs(it, &self.words))
    }
}

/// What an f-puzzles object says under `name` in its `metadata`, or in a cage that SudokuPad takes for a setting.
pub(super) fn setting<'a>(object: &'a Value, name: &'a str) -> impl Iterator<Item = &'a str> {
    let cages = object["cage"].as_array().into_iter().flatten();
    let in_cages =
        cages.filter_map(move |cage| cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':'));
    object["metadata"][name].as_str().into_iter().chain(in_cages).map(str::trim)
}

/// All the prose of an f-puzzles object.
pub(super) fn of(object: &Value) -> String {
    let texts = object["ruleset"].as_str().into_iter().chain(setting(object, "rules"));
    texts.map(str::trim).filter(|text| !text.is_empty()).unique().join("\n")
}

pub(super) fn sentences(prose: &str, size: Size) -> Vec<Sentence> {
    let (prose, rest) = prose.split_at(prose.floor_char_boundary(LONGEST_PROSE));
    let mut sentences = Vec::new();
    let mut heading = String::new();
    for line in prose.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let is_heading = heading.is_empty()
            && line.split_whitespace().count() <= LONGEST_HEADING
            && !line.ends_with(['.', '!', '?', ')']);
        if is_heading {
            heading = format!("{}: ", line.trim_end_matches(':'));
            continue;
        }
        let line = std::mem::take(&mut heading) + line;
        split(&line).into_iter().for_each(|text| add(&mut sentences, text, size));
    }
    add(&mut sentences, heading.trim_end_matches([':', ' ']), size);
    if !rest.is_empty() {
        sentences.push(Sentence { text: rest.trim().into(), words: vec![UNKNOWN_WORD.into()] });
    }
    sentences
}

/// The sentences of a line. The full stop of an abbreviation or an example ends none.
fn split(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (at, mark) in line.match_indices(['.', '!', '?', ';']) {
        let end = at + mark.len();
        let last_word = line[start..at].rsplit([' ', '(']).next().unwrap_or_default();
        let is_abbreviation = ["e.g", "i.e", "eg", "ie"].iter().any(|it| last_word.eq_ignore_ascii_case(it));
        if line[end..].starts_with([' ', '\t', ')']) && !is_abbreviation {
            sentences.push(&line[start..end]);
            start = end;
        }
    }
    sentences.push(&line[start..]);
    sentences
}

fn add(sentences: &mut Vec<Sentence>, text: &str, size: Size) {
    let text = text.trim_start_matches([')', ' ', '-', '•', '*']).trim();
    let words = words(text, size);
    // The number of an item in a list says nothing.
    if words.iter().any(|word| word != "," && !pattern::is_among(word, "#")) {
        sentences.extend(
            clauses(&words).into_iter().map(|words| Sentence { text: text.into(), words: words.into() }),
        );
    }
}

fn words(text: &str, size: Size) -> Vec<String> {
    let text =
        SPELLINGS.iter().fold(format!(" {}", text.to_lowercase()), |text, (from, to)| text.replace(from, to));
    let mut words: Vec<String> = Vec::new();
    for (is_word, letters) in &text.chars().chunk_by(|letter| letter.is_alphanumeric()) {
        match is_word {
            true => words.push(letters.collect()),
            false => words.extend(letters.filter(|it| ",:()<>=+≠≤≥%".contains(*it)).map(String::from)),
        }
    }
    if words.len() > LONGEST_SENTENCE {
        words.truncate(LONGEST_SENTENCE);
        words.insert(0, UNKNOWN_WORD.into());
    }
    if pattern::length_at_start("# )", &words).is_some() {
        words.drain(..2);
    }
    remove_examples(&mut words);
    let mut words = with_plain_marks(words);
    REWRITES.iter().for_each(|(from, to)| rewrite(&mut words, from, to));
    let top = size.side();
    rewrite(&mut words, &format!("1 to|through|thru? {top}"), "range");
    rewrite(&mut words, &format!("1 and the? {top}"), "extremes");
    words
}

fn remove_examples(words: &mut Vec<String>) {
    let starts_example =
        |words: &[String]| EXAMPLES.iter().any(|it| pattern::length_at_start(it, words).is_some());
    while let Some(start) = (0..words.len()).find(|&at| starts_example(&words[at..])) {
        let is_in_brackets =
            words[..start].iter().rfind(|it| *it == "(" || *it == ")").is_some_and(|it| it == "(");
        let end = (start..words.len()).find(|&at| is_in_brackets && words[at] == ")");
        words.drain(start..end.unwrap_or(words.len()));
    }
}

/// Makes a comma of each mark, except between the numbers of a list or a ratio, and `nxn` of a size such as `3x3`.
fn with_plain_marks(words: Vec<String>) -> Vec<String> {
    let is_number = |word: &str| !word.is_empty() && pattern::is_among(word, "#");
    let is_between_numbers =
        |at: usize| at > 0 && is_number(&words[at - 1]) && words.get(at + 1).is_some_and(|it| is_number(it));
    let plain = |(at, word): (usize, &String)| match word.as_str() {
        "," | ":" if is_between_numbers(at) => None,
        ":" | "(" | ")" => Some(",".into()),
        _ if word.split_once('x').is_some_and(|(rows, columns)| is_number(rows) && is_number(columns)) => {
            Some("nxn".into())
        }
        _ => Some(word.clone()),
    };
    words.iter().enumerate().filter_map(plain).collect()
}

fn rewrite(words: &mut Vec<String>, from: &str, to: &str) {
    let mut at = 0;
    while at < words.len() {
        match pattern::length_at_start(from, &words[at..]) {
            Some(length) if to.is_empty() => _ = words.drain(at..at + length),
            Some(length) => {
                words.splice(at..at + length, [to.into()]);
                at += 1;
            }
            None => at += 1,
        }
    }
}

/// Cuts a sentence that speaks of two colours between them, so that each stays with its own rule.
fn clauses(words: &[String]) -> Vec<&[String]> {
    /// In `black and white dots`, both colours are of one thing.
    const SHORTEST_CLAUSE: usize = 3;
    let coloured = words.iter().positions(|word| colours::named(word).is_some());
    let cut = |(one, other): (usize, usize)| {
        let is_joint = |at: &usize| pattern::is_among(&words[*at], ", and while whereas");
        (one + SHORTEST_CLAUSE..other).rfind(is_joint).filter(|_| words[one] != words[other])
    };
    let cuts = coloured.tuple_windows().filter_map(cut);
    [0].into_iter()
        .chain(cuts)
        .chain([words.len()])
        .tuple_windows()
        .map(|(from, to)| &words[from..to])
        .collect()
}
