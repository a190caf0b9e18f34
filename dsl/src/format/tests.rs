use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sudocube_core::audit;
use sudocube_core::registry::Registry;

use crate::syntax::{self, Rule};
use crate::{BUNDLED, Source};

fn format(text: &str) -> String {
    super::script(&Source::new("test.pas", text), Registry::linked().unwrap(), &crate::loader::NoFiles)
        .unwrap()
}

/// The texts are bodies of a program.
#[track_caller]
fn check(before: &str, after: &str) {
    let program = |body: &str| format!("program P;\n{body}\n");
    assert_eq!(format(&program(before)), program(after));
    assert_eq!(format(&program(after)), program(after));
}

#[track_caller]
fn keeps(body: &str) {
    check(body, body);
}

#[test]
fn spacing_is_mended() {
    check(
        "const  N=2 ;\nprocedure Q ( a,b :integer ) ;begin for x IN[ 1,2 ]do F ( a .. b,x ) end ;\nbegin if not(N<3)then;end .",
        "const N = 2;\nprocedure Q(a, b: Integer); begin for x in [1, 2] do F(a..b, x) end;\nbegin if not (N < 3) then; end.",
    );
}

#[test]
fn indentation_follows_the_structure() {
    let tidy = "\
const
  A = 1;
begin
  repeat first
    X;
    for n := 1 to 2 do
    begin
      Y
        rated 3
    end;
    if X and
        Y then begin
      Z
    end
    else if Y then
      Z
    else
      first
        Z
      end
  end until Stuck
    or X
end.";
    check(&tidy.lines().map(str::trim).join("\n"), tidy);
    check(&tidy.lines().map(|line| format!("\t{}  ", line.trim())).join("\r\n"), tidy);
}

#[test]
fn names_are_spelled_as_they_are_declared() {
    check(
        "USES common;\nprocedure row(Size: AXIS); BEGIN ROW; size END;\ngrades easy;\nbegin SINGLES; Row AS Easy; for N := 1 TO 2 do n; n; stuck end.",
        "uses common;\nprocedure row(Size: Axis); begin Row; Size end;\ngrades easy;\nbegin Singles; row as easy; for N := 1 to 2 do N; n; Stuck end.",
    );
}

#[test]
fn comments_go_with_their_code() {
    check(
        "\n\n\n    { One\n        two }\nbegin // three  \nX(*4*);{5}Y\n{ six }\n end.\n\n\n// seven",
        "\n{ One\n    two }\nbegin  // three\n  X (*4*); {5} Y\n  { six }\nend.\n\n// seven",
    );
}

#[test]
fn columns_are_kept_and_lone_padding_is_not() {
    keeps("begin\n  X      rated   4 as A;  { x }\n\n  Longer rated 140 as B   { y }\nend.");
    check("begin\n  X;    Y   rated 4\nend.", "begin\n  X; Y rated 4\nend.");
    check("begin\nF( 1 )  as A;\nGee(22) as B\nend.", "begin\n  F(1)    as A;\n  Gee(22) as B\nend.");
}

#[test]
fn a_padded_row_joins_its_table() {
    check(
        "begin\n  X    as A;\n  Yes  as B;\n  Longest  as C;\n  Z  as D\nend.",
        "begin\n  X        as A;\n  Yes      as B;\n  Longest  as C;\n  Z        as D\nend.",
    );
}

#[test]
fn a_list_may_hang_from_its_first_item() {
    keeps("grades A,\n       B;\nbegin\n  while X\n        or Y do\nend.");
    check("grades A,\n     B;\nbegin end.", "grades A,\n  B;\nbegin end.");
}

/// Any script that parses, as its tokens with one space between them.
fn script() -> impl Strategy<Value = String> {
    let call = select(&["A", "Longer", "É名", "F ( 2 .. n , Row )", "sweep G ( )", "best assume ( A )"][..]);
    let labels = select(&["", "", "rated 4", "rated 12.5 as Hard", "as Easy"][..]);
    let action = (call, labels.clone()).prop_map(|(call, labels)| format!("{call} {labels}"));
    let simple = prop_oneof![action.clone(), Just("Stuck".into()), Just("Count ( A ) <= 10".into())];
    let condition = simple.prop_recursive(2, 4, 2, |inner| {
        (inner.clone(), select(&["and", "or not"][..]), inner)
            .prop_map(|(a, joint, b)| format!("{a} {joint} ( {b} )"))
    });
    let statement =
        prop_oneof![9 => action, 1 => Just(String::new()), 1 => Just("x := - x / 2 div Max ( 1 , N )".into())].prop_recursive(4, 24, 5, move |inner| {
            let list = prop::collection::vec(inner.clone(), 1..6).prop_map(|all| all.join(" ; "));
            (0..7, list, condition.clone(), labels.clone(), inner).prop_map(
                |(kind, list, test, labels, one)| match kind {
                    0 | 1 => format!("first {list} end {labels}"),
                    2 => format!("repeat {list} until {test}"),
                    3 => format!("while {test} do {one}"),
                    4 => format!("if {test} then begin {list} end else {one}"),
                    5 => format!("for n := 1 to 3 do {one}"),
                    _ => format!("for a in [ Row , Box ] do begin {list} end"),
                },
            )
        });
    (statement.clone(), statement).prop_map(|(one, other)| {
        format!(
            "program P ; uses Common , Mine ; var x , y : Real ; const N = 1 in 0 .. 4 ; Most = 20 ; rating sum ; grades Easy <= 8 , Hard ; \
             procedure Longer ( n : Integer ; a : Axis ) ; var k : Integer ; begin {one} end ; begin {other} end ."
        )
    })
}

/// A script laid out at random: anyhow, or in lines with stray padding, which makes near misses of columns.
fn untidy(tokens: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let comments = ["{ c }", " (* c\n   d  \n\te *) ", "  // c \n", "\n\t{c}{\td}\n", "    { c }\n"];
    let gap = prop_oneof![
        12 => select(&[" "][..]),
        4 => select(&["  ", "   ", "     ", "\t", "\u{a0}"][..]),
        2 => select(&["\n", "\n  ", "\n      ", "\n       ", "\r\n\r\n\r\n"][..]),
        1 => select(comments.to_vec()),
    ];
    let looks = prop::collection::vec((gap, any::<bool>()), 50..200);
    (tokens, looks, any::<bool>()).prop_map(|(tokens, looks, in_lines)| {
        let dress = |(token, (gap, shouts)): (&str, &(&str, bool))| {
            let gap = match gap {
                _ if in_lines && token == ";" && !shouts => "\n",
                _ if in_lines && gap.contains(['\n', '{']) => " ",
                _ => gap,
            };
            (if *shouts { token.to_uppercase() } else { token.into() }) + gap
        };
        tokens.split_whitespace().zip(looks.iter().cycle()).map(dress).join("")
    })
}

/// The parse tree with its leaves, and the names whose letter case shows in results or picks a file.
fn meaning(text: &str) -> Vec<(Rule, String, Vec<String>)> {
    let source = Source::new("test.pas", text);
    let tree = pest::iterators::Pairs::single(syntax::tree(&source).unwrap());
    let node = |pair: pest::iterators::Pair<'_, Rule>| {
        let (rule, parts) = (pair.as_rule(), pair.clone().into_inner().collect_vec());
        let is_leaf = parts.is_empty() && !matches!(rule, Rule::statement | Rule::claim | Rule::labels);
        let shape = if is_leaf { pair.as_str().to_lowercase() } else { parts.len().to_string() };
        let shown = parts.iter().filter(|it| {
            it.as_rule() == Rule::name && matches!(rule, Rule::program | Rule::grade | Rule::uses)
        });
        (rule, shape, shown.map(|name| name.as_str().into()).collect())
    };
    tree.flatten().map(node).collect()
}

/// Each comment's words, with the amount of code before it.
fn comments(text: &str) -> Vec<(usize, String)> {
    let words = syntax::words(text).filter(|word| !word.trim().is_empty()).enumerate();
    let comments = words.filter(|(_, word)| ["{", "(*", "//"].iter().any(|start| word.starts_with(start)));
    comments.map(|(at, comment)| (at, comment.split_whitespace().join(" "))).collect()
}

fn bundled() -> impl Strategy<Value = String> {
    select(BUNDLED).prop_map(|script| {
        let source = Source::new("test.pas", script.text);
        let tree = pest::iterators::Pairs::single(syntax::tree(&source).unwrap()).flatten();
        let leaves = tree.filter(|it| {
            !matches!(it.as_rule(), Rule::statement | Rule::rule_statement | Rule::claim | Rule::labels)
                && it.clone().into_inner().is_empty()
        });
        // `untidy` parts words at spaces, and a text in quotes must stay one.
        let word = |text: &str| if text.starts_with('\'') { text.replace(' ', "_") } else { text.into() };
        leaves.map(|leaf| word(leaf.as_str())).join(" ")
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(audit::cases(64, 256))
    })]

    #[test]
    fn formatting_keeps_the_meaning(text in untidy(prop_oneof![script(), bundled()])) {
        prop_assert_eq!(meaning(&format(&text)), meaning(&text));
    }

    #[test]
    fn formatting_keeps_the_comments_in_their_places(text in untidy(script())) {
        prop_assert_eq!(comments(&format(&text)), comments(&text));
    }

    #[test]
    fn formatting_is_idempotent(text in untidy(prop_oneof![script(), bundled()])) {
        let once = format(&text);
        prop_assert_eq!(format(&once), once);
    }
}
