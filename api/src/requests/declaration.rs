//! What is declared of an option.

use std::ops::RangeInclusive;

use super::Shell;

/// One of the few values that an option can have.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// As it is typed, in any letter case.
    pub name: &'static str,
    /// It may be empty.
    pub help: &'static str,
    /// Another way to type it.
    pub alias: Option<&'static str>,
}

/// What one value of an option is.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// Any text.
    Text,
    /// A whole number, in the option's `range`.
    Whole,
    /// A time above 0.
    Seconds,
    /// A whole number, or the least and the most.
    Range,
    /// One of these words.
    Choice(fn() -> Vec<Word>),
    /// A list of rules.
    Rules,
    /// A bundled strategy or a script.
    Strategy,
    /// Values for constants: `NAME=VALUE`, or in a package a dictionary.
    Overrides,
    /// One puzzle. The command also takes a file.
    Puzzle,
    /// A drawing of cells. The command also takes a file.
    Drawing,
}

/// How many values an option takes.
#[derive(Clone, Copy, Debug)]
pub enum Arity {
    /// None: it is on or off.
    Switch,
    /// One at most.
    One(Type),
    /// Any number.
    Many(Type),
}

/// All that is known of an option. In a request, `#[option(…)]` sets any of the fields after `arity`.
#[derive(Clone, Debug)]
pub struct Declaration {
    /// As its field is called.
    pub(crate) field: &'static str,
    /// Its doc comment.
    pub(crate) doc: &'static str,
    /// This comes from the type of its field.
    pub arity: Arity,
    /// The command's long flag, if that is not its name.
    pub flag: Option<&'static str>,
    /// What the command's help calls its value.
    pub value_name: Option<&'static str>,
    /// Its value if it is left out, as it would be typed.
    pub default: Option<&'static str>,
    /// What happens if it is left out, where no value can say that.
    pub otherwise: Option<&'static str>,
    /// Of a whole number.
    pub range: RangeInclusive<u64>,
    /// Those of its type's words that it takes, if not all.
    pub words: &'static [&'static str],
    /// Whether the command takes several values with commas between them.
    pub has_commas: bool,
    /// Whether its value can begin with a minus sign, which the command would else take for a flag.
    pub may_start_with_minus: bool,
    /// The formats that it has an effect in, if not all. In any other it is refused, so that it is never ignored.
    pub formats: &'static [&'static str],
    /// The options that it cannot be used with.
    pub conflicts: &'static [&'static str],
    /// Whether the packages lack it.
    pub is_command_only: bool,
}

impl Declaration {
    pub(crate) const PLAIN: Self = Self {
        field: "",
        doc: "",
        arity: Arity::Switch,
        flag: None,
        value_name: None,
        default: None,
        otherwise: None,
        range: 0..=u64::MAX,
        words: &[],
        has_commas: false,
        may_start_with_minus: false,
        formats: &[],
        conflicts: &[],
        is_command_only: false,
    };

    /// In snake case.
    pub fn name(&self) -> &'static str {
        self.field.trim_start_matches("r#")
    }

    /// One or two sentences, with no full stop at the end.
    pub fn help(&self) -> &'static str {
        self.doc.trim()
    }

    /// The words that it takes in `shell`, if it is a choice. The packages give only text, so no PNG or PDF.
    pub fn choices(&self, shell: Shell) -> Vec<Word> {
        let (Arity::One(Type::Choice(all)) | Arity::Many(Type::Choice(all))) = self.arity else {
            return Vec::new();
        };
        let is_taken = |word: &Word| {
            let is_binary = matches!(word.name, "png" | "pdf");
            (self.words.is_empty() || self.words.contains(&word.name))
                && (shell == Shell::Command || !is_binary)
        };
        all().into_iter().filter(is_taken).collect()
    }

    /// The one of those words that `text` stands for.
    pub(super) fn word_for(&self, text: &str, shell: Shell) -> Option<&'static str> {
        let is_meant = |word: &Word| word.name.eq_ignore_ascii_case(text) || word.alias == Some(text);
        self.choices(shell).into_iter().find(is_meant).map(|word| word.name)
    }

    /// Its value in `shell` if it is left out. The packages give records where the command gives text.
    pub fn default_in(&self, shell: Shell) -> Option<&'static str> {
        if self.name() == "format" && shell != Shell::Command { Some("json") } else { self.default }
    }
}
