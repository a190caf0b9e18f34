//! Says in the user's words what the parser expected.

use itertools::Itertools;
use pest::error::{Error, ErrorVariant, InputLocation};
use sudocube_core::notation::alternatives;
use sudocube_core::read::{LOST_LETTER, NOT_UTF8};

use super::Rule;
use super::nesting::token_length;
use crate::Diagnostic;
use crate::source::{Source, Span};

/// Where the parser stopped, and the rules that it tried there.
pub(super) fn of(error: Error<Rule>) -> (usize, Vec<Rule>) {
    let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
    match error.variant {
        ErrorVariant::ParsingError { positives, .. } => (start, positives),
        ErrorVariant::CustomError { .. } => (start, Vec::new()),
    }
}

pub(super) fn explain(source: &Source, start: usize, rules: &[Rule]) -> Diagnostic {
    let is_in_rule = rules.contains(&Rule::REQUIRE);
    let wants_statement = rules.contains(&Rule::action) || is_in_rule;
    let follows_a_call = rules.contains(&Rule::ahead) || rules.contains(&Rule::BEFORE);
    let wants_text = [Rule::quoted, Rule::term, Rule::term_all].iter().any(|rule| rules.contains(rule));
    let ends_an_argument = rules.contains(&Rule::OPEN_INDEX) && rules.contains(&Rule::CLOSE);
    let follows_a_name = rules.contains(&Rule::BECOMES);
    let is_noise = |rule: Rule| only_extends(rule) || wants_statement && starts_statement(rule);
    let needed = rules.iter().filter(|rule| !is_noise(**rule)).collect_vec();
    let rules = if needed.is_empty() { rules.iter().collect() } else { needed };
    // Punctuation first: a missing `;` is the likeliest fault.
    let words = rules.into_iter().map(|rule| describe(*rule)).unique();
    let expected = alternatives(words.sorted_by_key(|word| word.contains(char::is_alphabetic)));

    let rest = &source.text()[start..];
    let Some(length) = token_length(rest) else {
        let end = source.text().trim_end().len();
        return Diagnostic::error(
            source,
            Span { start: end, end },
            format!("expected {expected}, but the text ends"),
        );
    };
    let span = Span { start, end: start + length };
    // A word ends at a lost letter, and may then pass for a keyword.
    if rest.starts_with(LOST_LETTER) || rest[length..].starts_with(LOST_LETTER) {
        return Diagnostic::error(source, span, format!("this is {NOT_UTF8}"));
    }
    let found: String = rest[..length].chars().take(40).collect();
    let advice = match found.to_lowercase().as_str() {
        "else" if wants_statement => "; a ';' before 'else' ends the 'if'",
        "-" if follows_a_call => "; a name has no hyphen",
        "\"" | "“" | "„" | "‘" if wants_text => "; a text stands in single quotes",
        "." if ends_an_argument && rest.starts_with("..") => {
            "; a range stands in brackets, as in [r1c1..r1c4]"
        }
        _ if wants_text && found.starts_with('\'') => "; its quote is not closed on this line",
        "while" | "repeat" if is_in_rule => "; the only loop of a rule is 'for'",
        "var" if wants_statement => "; variables are declared before 'begin'",
        "=" if follows_a_name => "; an assignment is written ':='",
        _ => "",
    };
    let message = format!("expected {expected}, found '{found}'{advice}");
    Diagnostic::error(source, span, message)
}

fn starts_statement(rule: Rule) -> bool {
    matches!(rule, Rule::BEGIN | Rule::FIRST | Rule::REPEAT | Rule::WHILE | Rule::IF | Rule::FOR | Rule::name)
}

/// Whether a rule merely could have carried on what came before. Listing those would bury what is missing.
fn only_extends(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, OPEN | RATED | AS | ELSE | AND | OR | THROUGH | AT_MOST | relation | constant)
        || matches!(rule, BEFORE | ahead | ADD | SUBTRACT | MULTIPLY | MEMBER | SET | variable_list)
        || matches!(rule, DIVIDE | DIV | MOD | BECOMES | variable_group | OPEN_INDEX)
}

fn describe(rule: Rule) -> String {
    use Rule::*;
    let words = match rule {
        EOI => "nothing more",
        file => "'program', 'unit' or 'puzzle'",
        name | constant | grade | parameters | reference => "a name",
        number => "a number",
        operand | product | bracketed | NEGATIVE => "a value",
        technique_set => "'['",
        ahead => "'before'",
        ADD => "'+'",
        SUBTRACT => "'-'",
        MULTIPLY => "'*'",
        DIVIDE => "'/'",
        argument => "an argument",
        statement | action | assignment | first | repeat | while_loop | choice | for_loop => "a statement",
        condition | conjunction | negation | comparison => "a condition",
        uses | constants | rating | grades | procedure | USES | CONST | RATING | GRADES | PROCEDURE => {
            "a declaration"
        }
        example | EXAMPLE | rule_declaration | RULE => "a declaration",
        lone_rule => "'rule'",
        rule_parameter | term_name | clue => "a name",
        rule_block | puzzle_block => "'begin'",
        rule_statement | rule_choice | rule_loop | rule_assignment | requirement => "a statement",
        term | term_all | term_not | term_test | term_sum | term_product | term_range | term_group => {
            "a value"
        }
        term_list | OPEN_INDEX => "'['",
        quoted => "a text in quotes",
        pattern | PATTERN | variables => "a declaration",
        variable_list | variable_group | formula_call => "a name",
        form => "'begin'",
        claim | formula | formula_all | formula_not | formula_truth | formula_test | truth_ahead => {
            "a condition"
        }
        formula_sum | formula_product | formula_list | formula_group => "a set, a number or a variable",
        MEMBER => "'in'",
        relation => "a comparison",
        block => "'begin'",
        assumption => "'assume'",
        INTEGER => "'Integer'",
        REAL => "'Real'",
        AXIS => "'Axis'",
        SEMICOLON => "';'",
        COMMA => "','",
        COLON => "':'",
        DOT => "'.'",
        THROUGH => "'..'",
        ASSIGN | BECOMES => "':='",
        EQUALS => "'='",
        AT_MOST => "'<='",
        OPEN => "'('",
        CLOSE => "')'",
        OPEN_LIST => "'['",
        CLOSE_LIST => "']'",
        keyword => return format!("'{keyword:?}'").to_lowercase(),
    };
    words.into()
}
