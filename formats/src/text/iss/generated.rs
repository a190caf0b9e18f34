//! The items that hold an equation, a table or an automaton as data. Each becomes the text of a rule.

use std::collections::HashMap;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use sudocube_core::notation::list;
use sudocube_core::variant::{Cell, Digit, Digits, Refusal};

use super::automaton::Automaton;
use super::item::Item;
use super::object::Object;
use crate::limits::LONGEST_PUZZLE;

/// The field between two segments of a list of cells.
const SEGMENT_BREAK: &str = "-";

/// Says whether the item is of one of these types.
pub(super) fn add(item: &Item<'_>, object: &mut Object) -> Result<bool, Refusal> {
    match item.kind {
        "Sum" => add_sum(item, object)?,
        "EqualSum" => add_equal_sum(item, object)?,
        "ContainAtLeast" | "ContainExact" | "LookAndSay" => add_counts(item, object)?,
        "Pair" | "PairX" | "Binary" | "BinaryX" => add_pairs(item, object)?,
        "Regex" => add_regex(item, object)?,
        "NFA" => add_automaton(item, object)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// A rule but for its name.
struct Declaration {
    /// From its `(` to its `;`.
    heading: &'static str,
    statement: String,
    /// From its `var` or `begin` on.
    body: String,
}

impl Declaration {
    fn of_line(statement: String, statements: &str) -> Self {
        Self { heading: "(d: array of Digit);", statement, body: format!("begin\n  {statements}\nend;") }
    }

    fn of_arrow(statement: String, statements: &str) -> Self {
        Self { heading: "(d: array of Digit) as Arrow;", ..Self::of_line(statement, statements) }
    }

    /// Its index among the rules of `object`.
    fn declare(&self, name: &str, item: &Item<'_>, object: &mut Object) -> Result<usize, Refusal> {
        const MOST_RULES: usize = 200;
        let Self { heading, statement, body } = self;
        // A statement may quote a pattern that has braces.
        let index = object.rule(name, &format!("{heading}\n// {statement}\n{body}"));
        // What is read must also read back once it is written.
        if index >= MOST_RULES || object.text_length() > LONGEST_PUZZLE / 2 {
            return Err(item.refuse("with it, the puzzle's rules are too many or too large"));
        }
        Ok(index)
    }
}

/// `Sum~TOTAL~cells`, where the total may go on with `_=_` and a weight for each cell.
fn add_sum(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (numbers, cells) = item.split_first()?;
    let cells = item.cells(cells)?;
    let Some((total, weights)) = numbers.split_once("_=_") else {
        object.add_bundled("SumCage", Some(item.number(numbers)?), &cells);
        return Ok(());
    };
    let weights: Vec<i32> = weights.split('_').map(|weight| item.number(weight)).try_collect()?;
    if weights.len() != cells.len() {
        return Err(item.refuse(format_args!("it has {} weights for {} cells", weights.len(), cells.len())));
    }
    let term = |(weight, place): (&i32, usize)| {
        let sign = if *weight < 0 { "- " } else { "+ " };
        let factor =
            if weight.unsigned_abs() == 1 { String::new() } else { format!("{} * ", weight.unsigned_abs()) };
        format!("{sign}{factor}d[{place}]")
    };
    let sum = weights.iter().zip(1..).map(term).join(" ");
    let statement = format!(
        "The digits on the line, from its number on and times {}, add up to that number.",
        list(&weights)
    );
    let declaration = Declaration {
        heading: "(n: Integer; d: array of Digit);",
        ..Declaration::of_line(statement, &format!("require {} = n", sum.trim_start_matches("+ ")))
    };
    let rule = declaration.declare("WeightedSum", item, object)?;
    object.add_clue(rule, Some(item.number(total)?), &cells);
    Ok(())
}

/// The cells of all segments, and how many each has.
fn segments(item: &Item<'_>, fields: &[&str]) -> Result<(Vec<Cell>, Vec<usize>), Refusal> {
    let cells = item.cells(&fields.iter().copied().filter(|&field| field != SEGMENT_BREAK).collect_vec())?;
    let lengths = fields.split(|&field| field == SEGMENT_BREAK).map(<[_]>::len).collect_vec();
    if lengths.contains(&0) {
        Err(item.refuse("one of its segments has no cells"))
    } else {
        Ok((cells, lengths))
    }
}

fn add_equal_sum(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (cells, lengths) = segments(item, &item.fields)?;
    let mut places = (1..).map(|place| format!("d[{place}]"));
    let totals = lengths.iter().map(|&length| places.by_ref().take(length).join(" + ")).collect_vec();
    let equations = totals[1..].iter().map(|total| format!("require {total} = {}", totals[0])).join(";\n  ");
    let statement =
        format!("The line falls into stretches of {} cells, which have one total.", list(&lengths));
    let rule = Declaration::of_line(statement, &equations).declare("EqualSumLine", item, object)?;
    object.add_clue(rule, None, &cells);
    Ok(())
}

/// The cells hold some digits so many times each: `1_1_2` lists the digits, and `2112` says "two 1s, one 2".
fn add_counts(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (clue, cells) = item.split_first()?;
    let counts: Vec<(usize, Digit)> = if item.kind == "LookAndSay" {
        if clue.is_empty() || clue.len() % 2 == 1 || !clue.bytes().all(|figure| figure.is_ascii_digit()) {
            return Err(item.refuse("its clue must be pairs of a count and a digit"));
        }
        let pair = |at: usize| Ok((item.count(&clue[at..=at])? as usize, item.digit(&clue[at + 1..at + 2])?));
        (0..clue.len()).step_by(2).map(pair).collect::<Result<_, Refusal>>()?
    } else {
        let digits: Vec<Digit> = clue.split('_').map(|digit| item.digit(digit)).try_collect()?;
        digits.into_iter().sorted().dedup_with_count().collect()
    };
    let (relation, how) = if item.kind == "ContainAtLeast" { (">=", "at least") } else { ("=", "exactly") };
    let check = |&(count, digit): &(usize, Digit)| {
        let counting =
            format!("for i := 1 to Length(d) do\n    if d[i] = {} then count := count + 1", digit.value());
        format!("count := 0;\n  {counting};\n  require count {relation} {count}")
    };
    let amounts = counts.iter().map(|(count, digit)| format!("{count} of the digit {}", digit.value()));
    let declaration = Declaration {
        heading: "(d: array of Digit) as Shade;",
        statement: format!("The cells hold {how} {}.", list(amounts)),
        body: format!(
            "var count: Integer;\nbegin\n  {}\nend;",
            counts.iter().unique().map(check).join(";\n  ")
        ),
    };
    let rule = declaration.declare("CountedArea", item, object)?;
    object.add_clue(rule, None, &item.cells(cells)?);
    Ok(())
}

/// The lists of cells after an item's data, each with its name. An empty field ends a list, and `_name` names those after it.
fn groups<'a>(fields: &[&'a str]) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut groups = vec![("", Vec::new())];
    for &field in fields {
        let last = groups.len() - 1;
        match field.strip_prefix('_') {
            Some(name) => groups.push((name, Vec::new())),
            None if field.is_empty() => groups.push((groups[last].0, Vec::new())),
            None => groups[last].1.push(field),
        }
    }
    groups.retain(|(_, cells)| !cells.is_empty());
    groups
}

/// `black%20dot` with the ending `Pair` is `BlackDotPair`. With no words, it is `unnamed`.
fn rule_name(written: &str, ending: &str, unnamed: &str) -> String {
    const LONGEST: usize = 40;
    let text = percent_decode_str(&written[..written.floor_char_boundary(3 * LONGEST)]).decode_utf8_lossy();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..].to_ascii_lowercase()).join("");
    let name = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if name.is_empty() { unnamed.into() } else { format!("{}{ending}", &name[..name.len().min(LONGEST)]) }
}

/// The key has a bit for each pair of digits, the lowest bit of each character first.
fn add_pairs(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (key, fields) = item.split_first()?;
    let is_old = item.kind.starts_with("Binary");
    // The older types have the last two characters of base 64 the other way round.
    let sextets =
        item.sextets(key)?.into_iter().map(|it| if is_old && it >= 62 { it ^ 1 } else { it }).collect_vec();
    let digits = item.size.digits();
    let allows = |one: Digit, other: Digit| {
        let bit = one.index() * item.size.side() + other.index();
        sextets.get(bit / 6).is_some_and(|sextet| sextet >> (bit % 6) & 1 == 1)
    };
    let is_for_all_pairs = item.kind.ends_with('X');
    let (loops, earlier, which) = match is_for_all_pairs {
        true => ("for i := 2 to Length(d) do for j := 1 to i - 1 do", "d[j]", "Any two digits"),
        false => ("for i := 2 to Length(d) do", "d[i - 1]", "Neighbours"),
    };
    let check = |one: Digit| {
        let partners: Digits = digits.iter().filter(|&other| allows(one, other)).collect();
        format!(
            "if {earlier} = {} then require d[i] in [{}]",
            one.value(),
            partners.iter().map(Digit::value).join(", ")
        )
    };
    let checks = format!("{loops}\n  begin\n    {}\n  end", digits.iter().map(check).join(";\n    "));

    let pairs = digits.iter().cartesian_product(digits.iter().collect_vec()).collect_vec();
    let is_symmetric = pairs.iter().all(|&(one, other)| allows(one, other) == allows(other, one));
    let distinct_pairs = pairs.into_iter().filter(|(one, other)| !is_symmetric || one <= other);
    let (allowed, barred): (Vec<_>, Vec<_>) = distinct_pairs.partition(|&(one, other)| allows(one, other));
    let (how_many, shown) = if allowed.len() <= barred.len() { ("one", allowed) } else { ("none", barred) };
    let shown = shown.iter().map(|(one, other)| format!("{}{}", one.symbol(), other.symbol())).join(" ");
    let order = if is_symmetric { "either way round" } else { "in its direction" };
    let statement = format!("{which} on the line are {how_many} of these pairs, {order}: {shown}.");
    let declaration = if is_symmetric {
        Declaration::of_line(statement, &checks)
    } else {
        Declaration::of_arrow(statement, &checks)
    };
    for (name, cells) in groups(fields) {
        let rule = declaration.declare(&rule_name(name, "Pair", "PairLine"), item, object)?;
        object.add_clue(rule, None, &item.cells(&cells)?);
    }
    Ok(())
}

fn add_regex(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (encoded, fields) = item.split_first()?;
    let pattern: String = if encoded.contains('%') {
        percent_decode_str(encoded).decode_utf8_lossy().into()
    } else {
        let byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        item.bits(encoded)?.chunks(8).map(byte).map(char::from).collect()
    };
    let pattern: String = pattern.split_whitespace().collect();
    if pattern.contains(|symbol: char| !symbol.is_ascii_alphanumeric() && !".[]^-(){},|*+?".contains(symbol))
    {
        return Err(item.refuse("its pattern has a character that is no part of a regular expression"));
    }
    let statement = format!("The digits along the arrow match the pattern {pattern}");
    let declaration = Declaration::of_arrow(statement, &format!("require Matches(d, '{pattern}')"));
    let rule = declaration.declare("PatternLine", item, object)?;
    for (_, cells) in groups(fields) {
        object.add_clue(rule, None, &item.cells(&cells)?);
    }
    Ok(())
}

fn add_automaton(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (encoded, fields) = item.split_first()?;
    let automaton = Automaton::read(&item.bits(encoded)?)
        .ok_or_else(|| item.refuse("its automaton is damaged or empty"))?;
    let mut rules = HashMap::new();
    for (name, fields) in groups(fields) {
        let (cells, lengths) = segments(item, &fields)?;
        // Only where the segments break makes a difference to the rule.
        let before_breaks = lengths[..lengths.len() - 1].to_vec();
        let key = (name, before_breaks);
        if !rules.contains_key(&key) {
            let lines = automaton
                .table(item.size, &key.1, &mut object.moves_left)
                .ok_or_else(|| item.refuse("its automaton is too large"))?;
            let lines = lines.iter().map(|line| format!("'{line}'")).join(",\n    ");
            let statement = "The digits along the arrow, in order, are accepted by the setter's automaton.";
            let declaration =
                Declaration::of_arrow(statement.into(), &format!("require Accepts(d,\n    {lines})"));
            rules.insert(
                key.clone(),
                declaration.declare(&rule_name(name, "Line", "AutomatonLine"), item, object)?,
            );
        }
        object.add_clue(rules[&key], None, &cells);
    }
    Ok(())
}
