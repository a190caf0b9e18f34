//! The edits that `tune` makes to a script's text.

use sudocube_dsl::edit::Editable;
use sudocube_dsl::{Compiler, Source};

/// `script` with each alternative of these names at another place in its `first`, or at none.
fn moved(script: &str, moves: &[(&str, Option<usize>)]) -> String {
    let editable = Editable::new(Source::new("p.pas", script)).unwrap();
    let mut edits = editable.no_edits();
    for (name, to) in moves {
        edits = edits.moving(editable.alternatives().iter().position(|it| it.name == *name).unwrap(), *to);
    }
    editable.edited(&edits).source.text().into()
}

/// The same for the statements of a program.
fn in_body(body: &str, moves: &[(&str, Option<usize>)]) -> String {
    let text = moved(&format!("program P; begin\n{body}\nend."), moves);
    text.strip_prefix("program P; begin\n").unwrap().strip_suffix("\nend.").unwrap().into()
}

#[test]
fn on_one_line_the_semicolons_stay_between() {
    let body = "first A; B(2) rated 3; sweep C end";
    assert_eq!(in_body(body, &[]), body);
    assert_eq!(in_body(body, &[("sweep C", Some(0))]), "first sweep C; A; B(2) rated 3 end");
    assert_eq!(in_body(body, &[("sweep C", None)]), "first A; B(2) rated 3 end");
    assert_eq!(in_body(body, &[("A", None)]), "first B(2) rated 3; sweep C end");
    assert_eq!(in_body("FIRST A; ; B; END", &[("B", Some(0))]), "FIRST B; A; END");
}

#[test]
fn a_comment_goes_where_its_alternative_goes() {
    let body = "\
first  { the loop }
  { about A }
  A;     { after A }
  Bb;    // after Bb,
         // and more
  (* about C *)
  Cccc   { after C }
  { the end }
end";
    let last_first = "\
first  { the loop }
  (* about C *)
  Cccc;  { after C }
  { about A }
  A;     { after A }
  Bb     // after Bb,
         // and more
  { the end }
end";
    assert_eq!(in_body(body, &[("Cccc", Some(0))]), last_first);
    let only_last = "first  { the loop }\n  (* about C *)\n  Cccc   { after C }\n  { the end }\nend";
    assert_eq!(in_body(body, &[("A", None), ("Bb", None)]), only_last);
}

#[test]
fn a_heading_stays_with_what_is_left_of_its_section() {
    let body = "\
first
  A;

  // --- Shapes ---
  { the simplest }
  B;
  C; D;

  { Chains }
  E;
  F
end";
    let dropped = "first\n  A;\n\n  // --- Shapes ---\n  D;\n\n  { Chains }\n  F\nend";
    assert_eq!(in_body(body, &[("B", None), ("C", None), ("E", None)]), dropped);
    let moved = "first\n  { the simplest }\n  B;\n\n  A;\n\n  // --- Shapes ---\n  C; D\nend";
    assert_eq!(in_body(body, &[("B", Some(0)), ("E", None), ("F", None)]), moved);
    let only_last = in_body(body, &["A", "B", "C", "D", "E"].map(|name| (name, None)));
    assert_eq!(only_last, "first\n  { Chains }\n  F\nend");
    assert_eq!(in_body("first\n  { A is quick. }\n  A;\n  B\nend", &[("A", None)]), "B");
}

#[test]
fn comments_within_a_line_keep_their_side() {
    let body = "first { a } A; B { b; end }; { c } C; D; { d } end";
    assert_eq!(
        in_body(body, &[("A", Some(3)), ("D", Some(0))]),
        "first D { d }; B { b; end }; { c } C; { a } A; end"
    );
    assert_eq!(in_body(body, &[("B", None), ("D", None)]), "first { a } A; { c } C; end");
}

#[test]
fn a_line_comment_never_swallows_code() {
    let body = "  first A;  // a\n    B; C end";
    assert_eq!(in_body(body, &[("A", Some(2))]), "  first B; C;\n    A  // a\n  end");
    assert_eq!(in_body("first A; B  // b\nend", &[("B", Some(0))]), "first B;  // b\n  A\nend");
}

#[test]
fn rows_and_paragraphs_stay_together() {
    let body = "first\n  A; B; C;\n  D; E;\n\n  F; G\nend";
    assert_eq!(in_body(body, &[("B", None), ("F", None)]), "first\n  A; C;\n  D; E;\n\n  G\nend");
    assert_eq!(in_body(body, &[("E", Some(1))]), "first\n  A;\n  E;\n  B; C;\n  D;\n\n  F; G\nend");
}

#[test]
fn an_inner_first_is_edited_inside_the_one_that_moves() {
    let body = "first\n  first A; B; C end  as X;\n  for n := 1 to 2 do first D(n); E end\nend";
    let moves = [("B", None), ("E", Some(0)), ("first A; B; C end as X", Some(1))];
    assert_eq!(
        in_body(body, &moves),
        "first\n  for n := 1 to 2 do first E; D(n) end;\n  first A; C end     as X\nend"
    );
}

#[test]
fn a_first_of_one_action_becomes_that_action_unless_something_would_be_lost() {
    let without_b = |body| in_body(body, &[("B", None)]);
    assert_eq!(without_b("first\n  sweep A;\n  B\nend as X"), "sweep A as X");
    assert_eq!(without_b("first A rated 2; B end as X"), "first A rated 2 end as X");
    assert_eq!(without_b("first A { a }; B end"), "first A { a } end");
    assert_eq!(without_b("first for n := 1 to 2 do A(n); B end"), "first for n := 1 to 2 do A(n) end");
}

#[test]
fn only_a_constants_value_is_replaced() {
    let script = "program P; const A = 1 + 1 { two } in 0..9; B = 3;\nbegin end.";
    let editable = Editable::new(Source::new("p.pas", script)).unwrap();
    let mut edits = editable.no_edits();
    edits.values.insert(0, "7".into());
    assert_eq!(editable.edited(&edits).source.text(), script.replace("1 + 1", "7"));
}

#[test]
fn what_is_no_longer_used_goes_with_its_comments() {
    let script = "\
program P;  { Mine. }

uses Common, Wings;

const Small = 2;  { for pairs }
      Large = 4;  { for quads }

{ The longest chain. }
const Links = 6;

{ Never used. }
procedure Spare; begin XWing end;

{ Two lines
  of comment. }
procedure Hard;
begin
  Subset(Small); Aic(Links); MWing
end;  { Hard }

begin
  first Singles; Subset(Large); Hard end
end.
";
    let expected = "\
program P;  { Mine. }

uses Common;

const Large = 4;  { for quads }

{ Never used. }
procedure Spare; begin XWing end;

begin
  first Singles; Subset(Large) end
end.
";
    let compiler = Compiler::new(sudocube_techniques::registry().unwrap());
    let original = compiler.analyse(Source::new("p.pas", script));
    let tidied = compiler.remove_unused(Source::new("p.pas", &moved(script, &[("Hard", None)])), &original);
    assert_eq!(tidied.analysis.source().text(), expected);
    let removed: Vec<_> = tidied.removed.iter().map(|it| (it.name.as_str(), it.line)).collect();
    assert_eq!(removed, [("Hard", 16), ("Wings", 3), ("Small", 5), ("Links", 9)]);
}
