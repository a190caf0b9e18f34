//! What an editor is told, short of any protocol. `@` marks the cursor.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudocube_api::editor::{Edit, File, Point, WordKind, Workspace};
use sudocube_dsl::BUNDLED;

const UNIT: &str =
    "unit Mine;\n{ Fish up to a size. }\nprocedure Go(most: Integer);\nbegin Fish(2..most) end;\nend.";

fn file(name: &str) -> File {
    File::Path(std::path::Path::new("/nowhere").join(name))
}

/// With `marked` as `p.pas`, beside the unit.
fn open(marked: &str) -> (Workspace, Point) {
    let before = marked.split('@').next().unwrap();
    let character = before.rsplit('\n').next().unwrap().encode_utf16().count() as u32;
    let mut workspace = Workspace::new().unwrap();
    workspace.write(&file("mine.pas"), UNIT);
    workspace.write(&file("p.pas"), &marked.replace('@', ""));
    (workspace, Point { line: before.matches('\n').count() as u32, character })
}

fn offered(marked: &str) -> Vec<String> {
    let (workspace, point) = open(marked);
    workspace.script(&file("p.pas")).unwrap().complete(point).items.into_iter().map(|it| it.label).collect()
}

fn help(marked: &str) -> String {
    let (workspace, point) = open(marked);
    workspace.script(&file("p.pas")).unwrap().help(point).map(|help| help.markdown()).unwrap_or_default()
}

/// The texts that change, in the order of their files' names.
fn renamed(marked: &str, other: &str, name: &str) -> Result<Vec<String>, String> {
    let (mut workspace, point) = open(marked);
    workspace.write(&file("q.pas"), other);
    let edits = workspace.script(&file("p.pas")).unwrap().rename(point, name)?;
    Ok(edits.iter().map(|(file, edits)| Edit::apply(edits, workspace.text(file).unwrap())).collect())
}

#[test]
fn completion_offers_just_what_fits() {
    for (marked, wanted) in [
        ("@", "program unit puzzle"),
        ("program P; uses @", "Mine Common Clues Wings Sets Lines Shapes"),
        ("program P; uses Mine, Co@; begin end.", "Mine Common Clues Wings Sets Lines Shapes"),
        ("program P; var n: @", "Integer Real"),
        ("program P; grades Easy, Hard; begin Single as @ end.", "Hard Easy"),
        ("program P; const Most = 3; begin Fish(@", "2 3 4 Most"),
        ("program P; begin for a in [Row] do HiddenSingle(@) end.", "Box Row Column a"),
        ("program P; procedure Q(n: @", "Integer Real Axis"),
        ("program P; pattern Q; var a: @", "Cell Digit House Row Column Box Line set"),
        ("program P; pattern Q; var a: set @", "of"),
        ("program P; pattern Q; var a: set of @", "Cell Digit House Row Column Box Line"),
        ("program P; procedure @", ""),
        ("puzzle P; @", "uses const rule begin"),
        ("unit U; rule R(d: @", "Integer array"),
        ("unit U; rule R(d: array of @", "Digit"),
        (
            "unit U; rule R(d: array of Digit) as @",
            "Line Arrow Cage Circles Circle Shade Outside Frame Dot Sign Nothing",
        ),
        ("program P; example XWing @", "on"),
        ("program P; example XWing on '1@", ""),
        ("program P; example XWing on '1' @", "gives"),
        ("program P; example XWing on '1' gives @", "nothing"),
        ("program P; example on '1' @", "where"),
        ("program P; begin { Sin@ } end.", ""),
        ("program P; begin // Sin@", ""),
    ] {
        let sorted = |words: Vec<&str>| words.into_iter().sorted().join(" ");
        let offered = offered(marked);
        let offered = sorted(offered.iter().map(String::as_str).collect());
        assert_eq!(offered, sorted(wanted.split_whitespace().collect()), "{marked}");
    }
    for (marked, wanted, unwanted) in [
        ("program P; uses Mine; begin repeat Poi@ng", "Pointing Go Stuck until", "most uses Pearl"),
        ("puzzle P; uses Lines; begin Grid(6); @ end.", "DutchWhisper KillerCage Given", "XWing repeat"),
        (
            "unit U; rule R(d: array of Digit); begin begin end; @ end; end.",
            "d require Length Abs",
            "XWing while",
        ),
        ("program P; uses Mine; begin best @ end.", "XWing assume Refute", "Go Stuck repeat"),
        ("program P; pattern Q; var a: Cell; begin @ end; begin end.", "a Sees truth", "XWing repeat"),
        ("program P; pattern Q; var a: Cell; begin truth Digits(a) end; begin @", "Q XWing", "a Sees"),
        ("program P; uses Mine; example @", "Go XWing on", "repeat gives"),
        ("program P; grades Easy; example on '1' where @", "Grade Easy Count not", "repeat gives"),
        ("program P; var x: Real; rating @", "max sum x Available", "XWing Stuck"),
        ("program P; var x: Real; rating 1 + @", "x Steps Abs", "repeat"),
        ("program P; procedure Q; var k: Real; begin Single rated @ end; begin end.", "k Empty", "XWing Row"),
        ("program P; var x: Real; procedure Q; var k: Real; begin end; begin @ end.", "x div Min", "k Label"),
        ("program P; const Small = [XWing, @", "XYWing", "repeat"),
        ("program P;\nproc@\nbegin end.", "procedure begin", "XWing"),
    ] {
        let offered = offered(marked);
        let has = |word: &str| offered.iter().any(|label| label == word);
        assert!(wanted.split(' ').all(has) && !unwanted.split(' ').any(has), "{marked}: {offered:?}");
    }
}

#[test]
fn completion_has_own_names_first_and_common_techniques_before_rare_ones() {
    let offered = offered("program P; procedure Mine; begin end; begin @ end.");
    let wanted = ["Mine", "HiddenSingle", "Pointing", "XWing", "Aic", "Steps", "Braid"];
    assert_eq!(offered.iter().filter(|label| wanted.contains(&label.as_str())).collect_vec(), wanted);
}

#[test]
fn a_name_with_spaces_is_one_problem_and_is_completed_whole() {
    let (workspace, point) = open("program P;\nbegin Hidden Sin@gle end.");
    let script = workspace.script(&file("p.pas")).unwrap();
    let [problem] = &script.problems()[..] else { panic!("{:?}", script.problems()) };
    assert!(problem.message.ends_with("did you mean 'HiddenSingle'?"));
    assert_eq!(script.complete(point).range, problem.range);

    let (workspace, point) = open("program P; begin x-w@ end.");
    let first = workspace.script(&file("p.pas")).unwrap().complete(point).items.remove(0);
    assert_eq!((first.label.as_str(), first.spelling.as_deref()), ("XWing", Some("x-wing")));
    // Neither a keyword nor a variable starts such a name.
    for marked in ["begin while Single do u@ end.", "var x, w: Integer; begin x := x - w@ end."] {
        assert!(offered(&format!("program P; {marked}")).contains(&"Steps".into()), "{marked}");
    }
}

#[test]
fn a_step_inside_a_unit_names_the_line_of_the_program_that_called_it() {
    let script =
        "program P; uses Common;\nprocedure Own;\nbegin Basics end;\nbegin\nSingle;\nOwn;\nBasics\nend.";
    let strategy = sudocube::compile("p.pas", script).unwrap();
    let puzzle = "..47.6...1.3.9..78....5.3..4......27..53.29..98......3..6.2....57..6.4.2...8.37..";
    let steps = strategy.solve(&puzzle.parse().unwrap()).steps;
    let lines = steps.iter().map(|step| (step.line.to_string(), step.caller)).dedup().collect_vec();
    assert_eq!(lines, [("p.pas:5".into(), None), ("common.pas:5".into(), Some(3))]);
}

#[test]
fn help_has_a_description_a_rating_and_an_example() {
    let x_wing = help("program P; begin XW@ing end.");
    for part in ["XWing rated 3.2", "`Fish(2)`", "```text\n", "<>"] {
        assert!(x_wing.contains(part), "{part} is not in {x_wing}");
    }
    assert!(
        help("program P; uses Mine; begin @Go(3) end.").contains("{ Fish up to a size. }\nprocedure Go(most")
    );
    assert!(
        help("program P;\nvar x: Real;  { Effort. }\nbegin @x := 1 end.").contains("x: Real;  { Effort. }")
    );
    assert!(help("program P; const N = 5 @mod 2; begin end.").contains("leaves over"));
    assert!(help("program P; begin sweep@ Single end.").contains("every step"));
    assert!(help("program P; begin Single(@Row) end.").contains("axis"));
    assert!(help("program P; pattern Q; var r: @Row; begin end; begin end.").contains("Any row"));
    assert_eq!(help("program P; begin { @XWing } end."), "");
}

#[test]
fn a_comment_cannot_break_out_of_its_help() {
    let help = help("program P;\n{\n```\n![x](y) }\nprocedure @Q; begin end; begin Q end.");
    assert!(help.starts_with("````pascal\n{\n```\n") && help.ends_with("\n````"), "{help}");
}

#[test]
fn every_word_of_the_bundled_scripts_has_a_colour_and_every_built_in_name_has_help() {
    for script in BUNDLED {
        let (workspace, _) = open(script.text);
        let lines = script.text.lines().collect_vec();
        let mut blanked = lines.iter().map(|line| line.encode_utf16().collect_vec()).collect_vec();
        for (range, _) in workspace.script(&file("p.pas")).unwrap().colours() {
            blanked[range.start.line as usize][range.start.character as usize..range.end.character as usize]
                .fill(32);
        }
        let left = String::from_utf16(&blanked.concat()).unwrap();
        assert!(
            !left.contains(char::is_alphanumeric),
            "{}: {}",
            script.name,
            left.split_whitespace().join(" ")
        );
    }
    let analysis = sudocube_api::jobs::compiler().unwrap().analyse(sudocube_dsl::Source::new("", ""));
    let names = analysis.names_in_scope(0);
    for name in names.iter().filter(|name| name.kind == sudocube_dsl::SymbolKind::BuiltIn) {
        assert_ne!(help(&format!("program P; begin if @{} then end.", name.name)), "", "{}", name.name);
    }
}

#[test]
fn a_call_shows_what_it_takes() {
    for (marked, wanted) in [
        ("program P; begin Fish(@", "size: 2 to 4"),
        ("program P; procedure Q(a, b: Integer; c: Axis); begin end; begin Q((1 + 1), @) end.", "b: Integer"),
        ("program P; pattern Q; var d: Digit; begin truth Places(d, @) end; begin end.", "house"),
    ] {
        let (workspace, point) = open(marked);
        let call = workspace.script(&file("p.pas")).unwrap().signature(point).expect(marked);
        assert_eq!(call.parameters[call.active], wanted);
    }
}

#[test]
fn each_fix_leaves_a_script_without_problems() {
    for (text, title, wanted) in [
        ("program P; begin {😀} Pointng end.", "Change to 'Pointing'", "{😀} Pointing end"),
        ("\u{feff}program P; begin Single XWing end.", "Insert ';'", "Single; XWing"),
        (
            "program P; { So. }\r\nbegin Basics end.",
            "Use the unit Common",
            "{ So. }\r\nuses Common;\r\nbegin",
        ),
        ("program P; uses Common; begin Basics; Go(2) end.", "Use the unit Mine", "uses Common, Mine;"),
        ("program P; begin Hidden Single end.", "Change to 'HiddenSingle'", "begin HiddenSingle end"),
        ("program P; begin best XY-Wing rated 2 end.", "Change to 'XYWing'", "best XYWing rated"),
        ("program P; begin naked pair; Single end.", "Change to 'NakedPair'", "NakedPair; Single"),
        ("program P; begin Unique Rectangle type 1 end.", "Change to 'UniqueRectangle1'", "Rectangle1 end"),
        ("program P; begin 2-String Kite end.", "Change to 'TwoStringKite'", "begin TwoStringKite end"),
        ("program P;\nprocedure Q;\nbegin end;\n\nbegin Single end.", "Remove 'Q'", "P;\nbegin Single"),
    ] {
        let (mut workspace, _) = open(text);
        let fix = workspace.script(&file("p.pas")).unwrap().fixes().swap_remove(0);
        let mended = Edit::apply(&[fix.edit], text);
        assert!(fix.title == title && mended.contains(wanted), "{}: {mended}", fix.title);
        workspace.write(&file("p.pas"), &mended);
        assert_eq!(workspace.problems()[&file("p.pas")], []);
    }
}

#[test]
fn a_fault_of_a_unit_shows_there_and_where_it_is_used_until_it_is_mended() {
    let (mut workspace, _) = open("program P;\nuses Mine;\nbegin Go(9) end.");
    let problems = workspace.problems();
    let [cause, effect] = ["mine.pas", "p.pas"].map(|name| &problems[&file(name)][0]);
    assert_eq!((cause.range.start.line, effect.range.start.line), (3, 1));
    assert_eq!(effect.message, format!("mine.pas:4: {}", cause.message));
    workspace.write(&file("mine.pas"), &UNIT.replace("2..most", "most - 7"));
    assert!(workspace.problems().values().all(Vec::is_empty));
}

#[test]
fn renaming_reaches_every_script_of_the_folder_and_no_other_name() {
    let other = "program Q; uses Mine; procedure R(go: Integer); begin Fish(go) end; begin GO(3); R(2) end.";
    let texts = renamed("program P; uses Mine; begin g@o(2) { Go } end.", other, "Angle").unwrap();
    let program = "program P; uses Mine; begin Angle(2) { Go } end.";
    assert_eq!(texts, [&UNIT.replace("Go", "Angle"), program, &other.replace("GO", "Angle")]);
    let script = "program P; var @sum: Real; rating sum; procedure Q; var sum: Real; begin sum := 1 end; begin sum := 2 end.";
    let wanted =
        "program P; var x: Real; rating x; procedure Q; var sum: Real; begin sum := 1 end; begin x := 2 end.";
    assert_eq!(renamed(script, "", "x").unwrap(), [wanted]);
    let texts = renamed("program P; grades Easy; begin Single as @easy end.", "", "Mild").unwrap();
    assert_eq!(texts, ["program P; grades Mild; begin Single as Mild end."]);
}

#[test]
fn renaming_is_refused_if_it_would_change_a_meaning() {
    let user = "program P; uses Mine; begin @Go(2) end.";
    for (marked, other, name, reason) in [
        (user, "", "begin", "reserved"),
        (user, "", "a b", "no name"),
        (user, "", "", "no name"),
        (user, "program Q; uses Mine; begin XWing end.", "XWing", "clash with another name in q.pas"),
        (user, "program Q; uses Mine; begin ) Go Go ] end.", "Angle", "mend the errors of q.pas"),
        ("program P; const @A = 2; begin for n := 2 to 3 do Fish(A..n) end.", "", "N", "clash"),
        ("program P; const @A = 2; B = 3; begin Fish(A) end.", "", "B", "clash"),
        ("program P; uses Common; begin @Basics end.", "", "Easy", "comes with"),
        ("program P; begin @XWing end.", "", "Easy", "comes with"),
        ("program P; uses @Mine; begin end.", "", "Yours", "its file"),
    ] {
        let refusal = renamed(marked, other, name).unwrap_err();
        assert!(refusal.contains(reason), "{marked}: {refusal}");
    }
}

#[test]
fn the_outline_has_what_a_broken_script_declares() {
    let (workspace, _) =
        open("program P; const N = 2; grades Easy;\nprocedure Q(n: Integer); begin Fish( end;");
    let outline = workspace.script(&file("p.pas")).unwrap().outline();
    assert_eq!(
        outline.iter().map(|heading| (heading.kind, heading.detail.as_str())).collect_vec(),
        [
            (WordKind::Module, "program P"),
            (WordKind::Constant, "const N = 2"),
            (WordKind::Grade, "grade Easy"),
            (WordKind::Procedure, "procedure Q(n: Integer)")
        ]
    );
}

#[test]
fn formatting_touches_only_the_lines_that_need_it() {
    let text = "program P;\r\nbegin\r\nxwing;\r\n  Single\r\nend.\r\n";
    let edits = open(text).0.format(&file("p.pas")).unwrap();
    assert_eq!(
        edits.iter().map(|edit| (edit.range.start.line, &*edit.text)).collect_vec(),
        [(2, "  XWing;\r\n")]
    );
    assert!(open("program P;\nbegin (").0.format(&file("p.pas")).unwrap_err().starts_with("line 2: "));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: sudocube_core::audit::cases(40, 150), rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_question_about_a_damaged_script_has_an_answer_within_it(
        name in prop::sample::select(&["common", "wings", "original", "qqwing"][..]),
        cuts in prop::collection::vec((0..1500usize, 0..30usize, "[{}();:,.=\r\n\u{feff}é😀a1 ]{0,3}"), 0..4),
        line in 0..40u32,
        character in 0..40u32,
    ) {
        let mut text = sudocube_dsl::Bundled::named(name).unwrap().text.to_owned();
        for (start, length, junk) in cuts {
            let start = start % text.len().max(1);
            text.replace_range(text.floor_char_boundary(start)..text.floor_char_boundary(start + length), &junk);
        }
        let (workspace, _) = open(&text);
        let script = workspace.script(&file("p.pas")).unwrap();
        let point = Point { line, character };
        script.signature(point);
        let mut ranges = vec![script.complete(point).range];
        ranges.extend(script.help(point).map(|help| help.range));
        ranges.extend(script.occurrences(point));
        ranges.extend(script.problems().iter().map(|problem| problem.range));
        ranges.extend(script.fixes().iter().map(|fix| fix.edit.range));
        ranges.extend(script.outline().iter().map(|heading| heading.extent));
        ranges.extend(script.colours().iter().map(|colour| colour.0));
        ranges.extend(workspace.format(&file("p.pas")).iter().flatten().map(|edit| edit.range));
        ranges.extend(script.rename(point, "Fresh").iter().flat_map(|it| it.values()).flatten().map(|it| it.range));
        let lines = text.replace("\r\n", "\n").split(['\r', '\n']).map(|it| it.encode_utf16().count()).collect_vec();
        for range in ranges {
            prop_assert!(range.start <= range.end && range.end.character as usize <= lines[range.end.line as usize]);
        }
    }
}

#[test]
fn an_example_has_its_problems_colours_and_help_and_is_renamed_with_the_rest() {
    let script = "program P; const Most = 2; grades Easy; procedure Go; begin end; \
                  example Go on '1.....2..3.....4' gives nothing; \
                  example on '1.....2..3.....4' where (Grade = Easy) and (Backdoor(Go) < Most); begin Go end.";
    for name in ["Most", "Easy", "Go"] {
        let marked = script.replacen(name, &format!("@{name}"), 1);
        assert_eq!(renamed(&marked, "", "New").unwrap(), [script.replace(name, "New")]);
    }
    assert!(help(&script.replace("gives", "gi@ves")).contains("at least"));

    let (workspace, _) = open("unit U; example XWing on '{' gives nothing; end.");
    let script = workspace.script(&file("p.pas")).unwrap();
    let [problem] = &script.problems()[..] else { panic!("{:?}", script.problems()) };
    assert!(problem.message.starts_with("this position cannot be read"));
    assert!(script.colours().contains(&(problem.range, WordKind::Text)));
}
