//! The flags that mean something only beside others. Without those they are refused, so that none is ignored.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;

use crate::error::{Failure, Result};

/// With all of `flags`, one of `needs` must hold.
struct Rule {
    /// With none, it is for each command that has these flags.
    commands: &'static [&'static str],
    flags: &'static [&'static str],
    /// A flag that must be given, or a flag and the value that it must have, if only by default.
    needs: &'static [&'static str],
}

const EVERY_COMMAND: &[&str] = &[];
const PDF: &[&str] = &["-f pdf"];
/// Each of these has `generate` run a strategy.
const A_RUN: &[&str] =
    &["-s", "--grade", "--needs", "--where", "--not-solved-by", "--position", "--show", "-f pdf"];
const BOOKLETS: &[&str] = &["solve", "rate", "generate"];

#[rustfmt::skip]
const RULES: &[Rule] = &[
    rule(EVERY_COMMAND, &["--fields"],             &["-f json"]),
    rule(EVERY_COMMAND, &["--show"],               &["-f text", "-f line", "-f csv", "-f json"]),
    rule(&["solve"],    &["--words"],              &["-f text", "-f json", "-f html"]),
    rule(&["solve"],    &["--brief"],              &["-f text", "-f forum"]),
    rule(&["solve"],    &["--prune"],              &["-f text", "-f csv", "-f json", "-f forum", "-f html"]),
    rule(&["solve"],    &["--prune", "--fields"],  &["--fields steps", "--fields counts", "--fields all", "--words"]),
    rule(&["hint"],     &["--words"],              &["-f text", "-f json", "-f html", "-f svg", "-f png"]),
    rule(&["hint"],     &["--words"],              &["--level step"]),
    rule(&["generate"], &["--solution"],           &["-f svg", "-f png"]),
    rule(&["generate"], &["--show", "--position"], &["-f line", "-f csv", "-f json"]),
    rule(&["generate"], &["--timeout"],            A_RUN),
    rule(&["compare"],  &["--brief"],              &["-f text", "-f markdown"]),
    rule(&["compare"],  &["--steps"],              &["-f text", "-f markdown"]),
    rule(&["compare"],  &["--list"],               &["-f text"]),
    rule(BOOKLETS,      &["--per-page"],           PDF),
    rule(BOOKLETS,      &["--paper"],              PDF),
    rule(BOOKLETS,      &["--title"],              PDF),
    rule(BOOKLETS,      &["--no-solutions"],       PDF),
    rule(BOOKLETS,      &["--font"],               PDF),
    rule(BOOKLETS,      &["--bold-font"],          PDF),
];

const fn rule(
    commands: &'static [&'static str],
    flags: &'static [&'static str],
    needs: &'static [&'static str],
) -> Rule {
    Rule { commands, flags, needs }
}

/// Refuses a command line that breaks a rule.
pub(crate) fn check(app: &Command, matches: &ArgMatches) -> Result<()> {
    let Some((name, matches)) = matches.subcommand() else { return Ok(()) };
    let line = CommandLine { command: app.find_subcommand(name).expect("it was parsed"), matches };
    let is_broken = |rule: &&Rule| {
        (rule.commands.is_empty() || rule.commands.contains(&name))
            && rule.flags.iter().all(|flag| line.has(flag))
            && !rule.needs.iter().any(|need| line.meets(need))
    };
    RULES.iter().find(is_broken).map_or(Ok(()), |rule| Err(line.refusal(rule)))
}

struct CommandLine<'a> {
    command: &'a Command,
    matches: &'a ArgMatches,
}

impl CommandLine<'_> {
    fn has(&self, flag: &str) -> bool {
        let source = |argument: &Arg| self.matches.value_source(argument.get_id().as_str());
        argument(self.command, flag).and_then(source) == Some(ValueSource::CommandLine)
    }

    fn meets(&self, need: &str) -> bool {
        let Some((flag, wanted)) = need.split_once(' ') else { return self.has(need) };
        // `steps.text` is a part of the field `steps`.
        self.values(flag).iter().any(|value| value.trim().split('.').next() == Some(wanted))
    }

    /// The values that a flag has, given or by default. An alias counts as the word that it stands for.
    fn values(&self, flag: &str) -> Vec<String> {
        let Some(argument) = argument(self.command, flag) else { return Vec::new() };
        let words = argument.get_possible_values();
        let values = self.matches.get_raw(argument.get_id().as_str()).into_iter().flatten();
        let spelled = |value: &str| {
            words
                .iter()
                .find(|word| word.matches(value, true))
                .map_or(value, |word| word.get_name())
                .to_owned()
        };
        values.map(|value| spelled(&value.to_string_lossy())).collect()
    }

    /// `--brief needs -f text or -f forum, not -f csv`.
    fn refusal(&self, Rule { flags, needs, .. }: &Rule) -> Failure {
        let (last, others) = needs.split_last().expect("a rule needs something");
        let mut choices = others.join(", ");
        choices += if others.is_empty() { "" } else { " or " };
        let instead = needs[0]
            .split_once(' ')
            .map(|(flag, _)| format!(", not {flag} {}", self.values(flag).iter().format(",")));
        let flags = flags.join(" with ");
        Failure::new(format_args!("{flags} needs {choices}{last}{}", instead.unwrap_or_default()))
    }
}

/// The argument that is written `-f` or `--brief`.
fn argument<'a>(command: &'a Command, flag: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|argument| {
        argument.get_long().is_some_and(|long| flag == format!("--{long}"))
            || argument.get_short().is_some_and(|short| flag == format!("-{short}"))
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::app::App;

    /// A misspelt rule would never apply, or never be met.
    #[test]
    fn each_rule_names_flags_and_values_of_its_commands() {
        let app = App::command();
        for Rule { commands, flags, needs } in RULES {
            let is_meant = |command: &&Command| match commands {
                [] => argument(command, flags[0]).is_some(),
                names => names.contains(&command.get_name()),
            };
            let meant = app.get_subcommands().filter(is_meant).collect_vec();
            assert!(meant.len() >= commands.len().max(1), "{commands:?} {flags:?}");
            for (command, text) in meant.iter().cartesian_product(flags.iter().chain(*needs)) {
                let (flag, value) = text.split_once(' ').unwrap_or((text, ""));
                let words = argument(command, flag).expect(text).get_possible_values();
                let is_known = words.iter().any(|word| word.get_name() == value);
                assert!(value.is_empty() || words.is_empty() || is_known, "{} {text}", command.get_name());
            }
        }
    }
}
