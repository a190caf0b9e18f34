//! Mends a broken script until it parses, to find its further errors and a tree for what is sound.
//!
//! The grammar has no rules for errors. Where the parser stops, we try edits and keep the one after which it
//! gets furthest. In `begin Single Pointing end.` it stops at `Pointing`; a `;` there lets it reach the end.
//! So a new rule of the grammar needs nothing here, unless it has a new keyword or a new way to end.

mod damage;
mod edits;
mod probe;
mod tokens;

pub(crate) use self::damage::Damage;
use self::edits::Edit;
use self::probe::Probe;
pub(super) use self::tokens::Spelled;
use self::tokens::Token;
use super::{Rule, expected, nesting};
use crate::source::Source;
use crate::{Diagnostic, limits};

/// How many tokens before the parser stops the fault may lie.
const LOOK_BACK: usize = 3;
/// An edit is judged by so many tokens after it.
const LOOK_AHEAD: usize = 300;
/// An edit is sound if the parser gets so many tokens further. A stop before that is still the same fault.
const SOUND: usize = 3;
const MOST_EDITS: usize = 3 * limits::ERRORS;

pub(super) struct Repaired {
    pub script: Spelled,
    pub errors: Vec<Diagnostic>,
    pub damage: Damage,
}

/// Repairs a script in which the parser has found `first_error`.
pub(super) fn script(source: &Source, first_error: Diagnostic) -> Repaired {
    // Nothing can be said of what follows an open comment, or is nested too deeply.
    let cut = nesting::fault(source.text()).map(|(span, _)| span.start);
    let tokens = tokens::of(&source.text()[..cut.unwrap_or(source.text().len())]);
    let mut mender = Mender { source, damage: Damage::new(&tokens), tokens, probe: Probe::default() };
    let mut errors = mender.mend(cut.is_some());
    if errors.first().is_none_or(|error| !error.has_place_of(&first_error)) {
        errors.insert(0, first_error);
    }
    Repaired { script: Spelled::new(&mender.tokens), errors, damage: mender.damage }
}

struct Mender<'a> {
    source: &'a Source,
    tokens: Vec<Token<'a>>,
    probe: Probe<'a>,
    damage: Damage,
}

/// An edit, and how many of the author's tokens the parser then gets further.
struct Trial {
    edit: Edit,
    gain: usize,
}

impl Mender<'_> {
    fn mend(&mut self, is_cut: bool) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut last_gain = SOUND;
        let mut last_line = 0;
        for round in 0..=MOST_EDITS {
            let Some((stop, expected)) = self.next_stop() else { break };
            let token = self.tokens[stop];
            let line = self.source.position(token.span.start).line;
            let Trial { edit, gain } =
                if round == MOST_EDITS { self.give_up(stop) } else { self.best_edit(stop) };
            let is_new = last_gain >= SOUND || last_gain > 0 && line > last_line && !token.is_end();
            if is_new && !(is_cut && token.is_end()) {
                errors
                    .push(self.with_fix(expected::explain(self.source, token.span.start, &expected), &edit));
            }
            last_gain = gain;
            last_line = line;
            let faulty = edit.tokens.start.min(stop)..edit.tokens.end.max(stop + 1);
            self.damage.add(self.source, &self.tokens, faulty);
            let replacement = edit.replacement(&self.tokens);
            self.tokens.splice(edit.tokens, replacement);
        }
        errors
    }

    /// The next token that the parser refuses, and what it wanted instead.
    fn next_stop(&mut self) -> Option<(usize, Vec<Rule>)> {
        loop {
            let start = self.probe.passed;
            let end = self.tokens.len().min(start + LOOK_AHEAD);
            let reach = self.probe.reach(&self.tokens[start..end]);
            let stop = start + reach.accepted;
            if stop == self.tokens.len() || self.probe.is_spent() {
                return None;
            }
            self.probe.pass(&self.tokens[..stop.saturating_sub(LOOK_BACK)]);
            // The stretch may have ended in the middle of `:=` or `2.5`.
            if end == self.tokens.len() || stop + LOOK_BACK < end {
                return Some((stop, reach.expected));
            }
        }
    }

    fn best_edit(&mut self, stop: usize) -> Trial {
        let mut best = self.best_of(edits::small(&self.tokens, self.probe.passed, stop), stop, None);
        if let Some(trial) = best.take_if(|trial| trial.gain == LOOK_AHEAD) {
            return trial;
        }
        // Dropping tokens can hide a further error, so it comes last.
        let closers = self.closers(stop);
        best = self.best_of(edits::large(stop, &[stop], &closers), stop, best);
        if let Some(trial) = best.take_if(|trial| trial.gain >= SOUND || self.mends_its_line(trial, stop)) {
            return trial;
        }
        match self.best_of(edits::large(stop, &self.landmarks(stop), &closers), stop, best) {
            Some(trial) => trial,
            None if self.tokens[stop].is_end() => self.give_up(stop),
            None => Trial { edit: Edit::guess(stop..self.statement_end(stop), &[]), gain: 0 },
        }
    }

    /// Lines that each lack their `;` are as many errors, however short they are.
    fn mends_its_line(&self, trial: &Trial, stop: usize) -> bool {
        let line = |index: usize| self.source.position(self.tokens[index].span.start).line;
        trial.edit.is_fix && line(stop) < line(stop.max(trial.edit.tokens.end) + trial.gain)
    }

    /// The first of `edits` that gains most, if that is more than `best` does.
    fn best_of(&mut self, edits: Vec<Edit>, stop: usize, mut best: Option<Trial>) -> Option<Trial> {
        for edit in edits {
            let resumed = stop.max(edit.tokens.end);
            let end = self.tokens.len().min(resumed + LOOK_AHEAD);
            let before = &self.tokens[self.probe.passed..edit.tokens.start];
            let edited =
                [before, &edit.replacement(&self.tokens), &self.tokens[edit.tokens.end..end]].concat();
            let left_over = edited.len() - self.probe.reach(&edited).accepted;
            if left_over == 0 {
                return Some(Trial { edit, gain: LOOK_AHEAD });
            }
            let gain = (end - resumed).saturating_sub(left_over);
            if gain > best.as_ref().map_or(0, |best| best.gain) {
                best = Some(Trial { edit, gain });
            }
        }
        best
    }

    /// Where the script may make sense again: after the token `stop`, its statement, line or declaration.
    fn landmarks(&self, stop: usize) -> Vec<usize> {
        let statement_end = self.statement_end(stop);
        let heading_end = self.next(stop, |token| token.is_any(&["then", "do"])).min(statement_end);
        let mut landmarks = vec![self.next(stop, |_| true), heading_end, statement_end];
        if self.tokens[statement_end].text == ";" {
            landmarks.push(statement_end + 1);
        }
        if self.probe.is_among_declarations(&self.tokens[self.probe.passed..stop]) {
            landmarks.push(self.next(stop, |token| {
                token.is_any(&["uses", "const", "procedure", "pattern", "example", "rule", "begin"])
            }));
        }
        landmarks.dedup();
        landmarks
    }

    fn statement_end(&self, stop: usize) -> usize {
        let line = self.source.line_around(self.tokens[stop].span.start);
        self.next(stop, |token| token.span.start > line.end || token.is_any(&[";", "end", "until"]))
    }

    /// The first token after `stop` that is wanted, or else the end.
    fn next(&self, stop: usize, is_wanted: impl Fn(&Token<'_>) -> bool) -> usize {
        let end = self.tokens.len() - 1;
        (stop + 1..end).find(|&index| is_wanted(&self.tokens[index])).unwrap_or(end)
    }

    /// The words that would end the script before the token `stop`.
    fn closers(&mut self, stop: usize) -> Vec<&'static str> {
        let mut tokens = self.tokens[self.probe.passed..stop].to_vec();
        let mut closers = Vec::new();
        while closers.len() < 4 * limits::NESTING {
            let fits = |&word: &&'static str| {
                let longer = [&tokens[..], &[Token::made_up(word, 0)]].concat();
                self.probe.reach(&longer).accepted == longer.len()
            };
            let Some(word) = edits::CLOSERS.into_iter().find(fits) else { break };
            tokens.push(Token::made_up(word, 0));
            closers.push(word);
        }
        closers
    }

    /// Drops all from `stop` on.
    fn give_up(&mut self, stop: usize) -> Trial {
        Trial { edit: Edit::guess(stop..self.tokens.len() - 1, &self.closers(stop)), gain: 0 }
    }

    fn with_fix(&self, error: Diagnostic, edit: &Edit) -> Diagnostic {
        if !edit.is_fix {
            return error;
        }
        let text = edit.words.concat();
        if !edit.tokens.is_empty() {
            return error.fixed(self.source, self.tokens[edit.tokens.start].span, &text);
        }
        let span = edit.replacement(&self.tokens)[0].span;
        let space = if text.starts_with(char::is_alphabetic) || text.ends_with('=') { " " } else { "" };
        error.fixed(self.source, span, &format!("{space}{text}"))
    }
}
