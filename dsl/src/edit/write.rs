//! Writes a script with its edits. What they do not touch is copied.
//!
//! Alternatives that shared a line still do where they end up side by side, and any other gets a line of its own.

use std::ops::Range;

use itertools::Itertools;

use super::first::{END, FIRST, First, HasLabels};
use super::{Editable, Edits};

pub(super) struct Writer<'a> {
    script: &'a Editable,
    edits: &'a Edits,
    pub text: String,
    /// Where each alternative has been written, unless it is dropped.
    pub places: Vec<Option<Range<usize>>>,
}

impl<'a> Writer<'a> {
    pub fn write(script: &'a Editable, edits: &'a Edits) -> Self {
        let mut writer =
            Self { script, edits, text: String::new(), places: vec![None; script.alternatives.len()] };
        let original = script.source.text();
        let mut done = 0;
        for (&number, value) in &edits.values {
            let written = &script.constants[number].code;
            writer.code(done..written.start);
            writer.text += value;
            done = written.end;
        }
        writer.code(done..original.len());
        writer
    }

    fn original(&self) -> &'a str {
        self.script.source.text()
    }

    /// Writes a part of the script that cuts through no `first`.
    fn code(&mut self, part: Range<usize>) {
        let firsts = &self.script.firsts;
        let mut done = part.start;
        loop {
            let index = firsts.partition_point(|first| first.code.start < done);
            let Some(first) = firsts.get(index).filter(|first| first.code.end <= part.end) else { break };
            self.text += &self.original()[done..first.code.start];
            let start = self.text.len();
            match &self.edits.orders[index][..] {
                order if order.iter().copied().eq(first.alternatives.clone()) => self.unchanged(first),
                &[only] if self.can_stand_in(first, only) => self.alternative(only),
                order => self.rearranged(first, order),
            }
            self.keep_column(first, start);
            done = first.code.end;
        }
        self.text += &self.original()[done..part.end];
    }

    fn alternative(&mut self, number: usize) {
        let start = self.text.len();
        self.code(self.script.alternatives[number].code.clone());
        self.places[number] = Some(start..self.text.len());
    }

    fn unchanged(&mut self, first: &First) {
        let mut done = first.code.start;
        for number in first.alternatives.clone() {
            let code = &self.script.alternatives[number].code;
            self.text += &self.original()[done..code.start];
            self.alternative(number);
            done = code.end;
        }
        self.text += &self.original()[done..first.code.end];
    }

    /// Whether `first A end` can become `A` with no label or comment lost.
    fn can_stand_in(&self, first: &First, number: usize) -> bool {
        let at = number - first.alternatives.start;
        let comments = [
            &first.gaps[0].line_end,
            &first.gaps[at].lead,
            &first.gaps[at + 1].before_semicolon,
            &first.gaps[at + 1].line_end,
            &first.gaps[first.gaps.len() - 1].lead,
        ];
        let labels = self.script.alternatives[number].action;
        labels.is_some_and(|labels| labels == HasLabels::No || first.labels == HasLabels::No)
            && comments.iter().all(|comment| comment.is_empty())
            && first.sections.iter().all(|section| !section.members.contains(&at))
    }

    fn rearranged(&mut self, first: &First, order: &[usize]) {
        let gaps = &first.gaps;
        let tail = &gaps[gaps.len() - 1];
        self.text += &self.original()[first.code.start..][..FIRST.len()];
        self.text += &gaps[0].line_end;
        let mut previous = None;
        let places = order.iter().map(|number| number - first.alternatives.start).collect_vec();
        for (count, &at) in (1..).zip(&places) {
            let section = first.sections.iter().find(|section| section.members.contains(&at));
            let heading = section.filter(|it| it.leader(&places) == Some(at)).map_or("", |it| &it.heading);
            let lead = format!("{heading}{}", gaps[at].lead);
            self.text += &self.space_between(first, previous, at, &lead);
            self.text += &lead;
            self.alternative(first.alternatives.start + at);
            self.end_alternative(first, at, count < order.len() || tail.has_semicolon);
            previous = Some(at);
        }
        let ends_in_comment = previous.is_some_and(|at| !gaps[at + 1].line_end.is_empty());
        self.text += &match tail.indentation() {
            None if ends_in_comment => format!("\n{}", self.indentation_of(first)),
            None => " ".into(),
            Some(_) => tail.space.clone(),
        };
        self.text += &tail.lead;
        self.text += &self.original()[first.code.end - END.len()..first.code.end];
    }

    /// The space before the alternative that stood `at` this place, which now follows the `previous` one and has this `lead`.
    fn space_between(&self, first: &First, previous: Option<usize>, at: usize, lead: &str) -> String {
        let gaps = &first.gaps;
        let own_line = || {
            let usual = gaps[..gaps.len() - 1].iter().find_map(|gap| gap.indentation());
            usual.map_or_else(|| format!("\n{}  ", self.indentation_of(first)), |usual| format!("\n{usual}"))
        };
        let has_comment_above = lead.contains('\n');
        let Some(previous) = previous else {
            return match gaps[0].indentation() {
                Some(_) => gaps[0].space.clone(),
                None if has_comment_above => own_line(),
                None => " ".into(),
            };
        };
        let between = &gaps[previous.min(at) + 1..=previous.max(at)];
        let shared_a_line = between.iter().all(|gap| gap.indentation().is_none());
        if previous + 1 == at {
            gaps[at].space.clone()
        } else if shared_a_line && !has_comment_above && gaps[previous + 1].line_end.is_empty() {
            " ".into()
        } else if between.iter().any(|gap| gap.has_blank_line()) {
            format!("\n{}", own_line())
        } else {
            own_line()
        }
    }

    /// Writes the semicolon and the comments after an alternative. One in a column of comments stays in it.
    fn end_alternative(&mut self, first: &First, at: usize, has_semicolon: bool) {
        let gap = &first.gaps[at + 1];
        self.text += &gap.before_semicolon;
        self.text += if has_semicolon { ";" } else { "" };
        let column = |at: usize| {
            let end = self.script.alternatives[first.alternatives.start + at].code.end;
            let comment = (!first.gaps[at + 1].line_end.is_empty())
                .then(|| self.original()[end..].find(['{', '(', '/']));
            Some(self.script.source.position(end + comment??).column)
        };
        let is_in_column = has_semicolon != gap.has_semicolon
            && column(at).is_some()
            && (0..first.alternatives.len()).any(|other| other != at && column(other) == column(at));
        if is_in_column && gap.has_semicolon {
            self.text.push(' ');
        }
        let is_narrower = is_in_column && has_semicolon && gap.line_end.starts_with("  ");
        self.text += &gap.line_end[usize::from(is_narrower)..];
    }

    /// Pads a `first` on one line that has become shorter, if what follows it was set apart as in a table.
    fn keep_column(&mut self, first: &First, start: usize) {
        let old = &self.original()[first.code.clone()];
        let following = self.original()[first.code.end..].lines().next().unwrap_or_default();
        if !old.contains('\n') && following.starts_with("  ") && !following.trim().is_empty() {
            let lost = old.chars().count().saturating_sub(self.text[start..].chars().count());
            self.text += &" ".repeat(lost);
        }
    }

    /// That of the line on which `first` begins.
    fn indentation_of(&self, first: &First) -> String {
        let line = &self.original()[self.script.source.line_around(first.code.start)];
        line.chars().take_while(|it| it.is_whitespace()).join("")
    }
}
