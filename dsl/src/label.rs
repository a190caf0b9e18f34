//! `Label`: the first number in the text that came with a puzzle, read as people write numbers.

use crate::number::Number;

/// What may stand between two groups of figures in one number. The last three are spaces that typesetters use.
const MARKS: [char; 8] = ['.', ',', ':', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
const SECONDS_A_MINUTE: i64 = 60;

/// Why a label may not mean the number that it is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelDoubt {
    /// Another number follows, as in `5 30 s`.
    SeveralNumbers,
    /// One comma or point stands before three figures, as in `1,720`. Countries differ on what that means.
    ThousandsOrFraction,
}

/// The first number in a puzzle's label, as `Label` gives it to a filter: 312.5 of `time 312.5 s`, and 750 of `12:30`.
pub fn label_number(label: &str) -> Option<f64> {
    first_number(label).map(Number::to_f64)
}

/// Why that number may not be the one that was meant.
pub fn label_doubt(label: &str) -> Option<LabelDoubt> {
    let (_, written, rest) = read(label)?;
    if rest.contains(|letter: char| letter.is_ascii_digit()) {
        return Some(LabelDoubt::SeveralNumbers);
    }
    let is_either = matches!(written.marks[..], ['.' | ',']) && written.has_thousands();
    is_either.then_some(LabelDoubt::ThousandsOrFraction)
}

pub(crate) fn first_number(label: &str) -> Option<Number> {
    read(label).map(|(number, ..)| number)
}

/// The first number, how it is written, and the text after it.
///
/// A minus sign or a point before its figures counts only where no word ends there: `day-7` and `No.7` are both 7.
fn read(label: &str) -> Option<(Number, Figures<'_>, &str)> {
    let (mut before, rest) = label.split_at(label.find(|letter: char| letter.is_ascii_digit())?);
    let mut written = Figures::at_start_of(rest);
    let size = if let Some(before_point) = before.strip_suffix('.').filter(|before| !ends_a_word(before)) {
        before = before_point;
        written = written.first(1);
        Number::from_digits("", written.groups[0])
    } else if let Some(size) = written.value() {
        size
    } else {
        // It is a list or a date, which may start with a decimal.
        written = written.first(if written.marks[0] == '.' { 2 } else { 1 });
        written.value()?
    };
    let is_negative = before.strip_suffix(['-', '−']).is_some_and(|before| !ends_a_word(before));
    let after = &rest[written.length()..];
    Some((if is_negative { -size } else { size }, written, after))
}

/// Groups of figures, with one mark between each two.
struct Figures<'a> {
    groups: Vec<&'a str>,
    marks: Vec<char>,
}

impl<'a> Figures<'a> {
    fn at_start_of(text: &'a str) -> Self {
        let mut figures = Self { groups: vec![leading_digits(text)], marks: Vec::new() };
        let mut rest = &text[figures.length()..];
        while let Some(mark) = rest.chars().next().filter(|mark| MARKS.contains(mark))
            && let group = leading_digits(&rest[mark.len_utf8()..])
            && !group.is_empty()
        {
            figures.marks.push(mark);
            figures.groups.push(group);
            rest = &rest[mark.len_utf8() + group.len()..];
        }
        figures
    }

    /// In bytes.
    fn length(&self) -> usize {
        let groups = self.groups.iter().map(|group| group.len());
        groups.chain(self.marks.iter().map(|mark| mark.len_utf8())).sum()
    }

    fn first(&self, groups: usize) -> Self {
        Self { groups: self.groups[..groups].into(), marks: self.marks[..groups - 1].into() }
    }

    /// Nothing if they are not one number. `1,720` is a whole number, while `1.720` and `1,72` are not.
    fn value(&self) -> Option<Number> {
        let is_plain_decimal = self.marks == ['.'];
        self.whole().filter(|_| !is_plain_decimal).or_else(|| self.with_fraction())
    }

    fn with_fraction(&self) -> Option<Number> {
        let (point @ ('.' | ','), earlier) = self.marks.split_last()? else { return None };
        let whole = self.first(self.marks.len()).whole().filter(|_| !earlier.contains(point))?;
        Some((whole + Number::from_digits("", self.groups.last()?)).saturated())
    }

    fn whole(&self) -> Option<Number> {
        if self.marks.is_empty() || self.has_thousands() {
            return Some(Number::from_digits(&self.groups.concat(), ""));
        }
        let minute = Number::whole(SECONDS_A_MINUTE);
        let value = |group: &&str| Number::from_digits(group, "");
        let is_time = matches!(self.marks[..], [':'] | [':', ':'])
            && self.groups[1..].iter().all(|group| group.len() == 2 && value(group) < minute);
        let parts = self.groups.iter().map(value);
        is_time.then(|| parts.fold(Number::ZERO, |sum, part| sum.times(minute) + part).saturated())
    }

    fn has_thousands(&self) -> bool {
        self.marks.iter().all(|&mark| mark == self.marks[0] && mark != ':')
            && self.groups[0].len() <= 3
            && !self.groups[0].starts_with('0')
            && self.groups[1..].iter().all(|group| group.len() == 3)
    }
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn ends_a_word(text: &str) -> bool {
    text.ends_with(|last: char| last.is_alphanumeric() || last == '.')
}
