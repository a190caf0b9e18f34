//! Excel workbooks as input.

use std::io::{Cursor, Write};

use itertools::Itertools;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{EASY, HARD, run};

fn archive(files: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of sheets, each with its name and its XML.
fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    let relation = |id: &str, kind: &str, target: &str| {
        let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{id}" Type="{types}/{kind}" Target="{target}"/>"#)
    };
    let names = || sheets.iter().map(|(name, _)| *name);
    let listed = names().map(|name| format!(r#"<sheet name="{name}" r:id="{name}"/>"#)).join("");
    let related = names().map(|name| relation(name, "worksheet", &format!("worksheets/{name}.xml"))).join("");
    let root = relation("root", "officeDocument", "xl/workbook.xml");
    let parts = [
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")),
    ];
    let sheet = |(name, xml): &(&str, String)| {
        (format!("xl/worksheets/{name}.xml"), format!("<worksheet>{xml}</worksheet>"))
    };
    archive(parts.into_iter().chain(sheets.iter().map(sheet)))
}

/// The digits of `puzzle`, with its first cell at this column and row.
fn grid(puzzle: &str, column: u8, row: usize) -> String {
    let name = |at: usize| format!("{}{}", char::from(column + (at % 9) as u8), row + at / 9);
    let filled = puzzle.chars().enumerate().filter(|(_, digit)| *digit != '.');
    let cells = filled.map(|(at, digit)| format!(r#"<c r="{}"><v>{digit}</v></c>"#, name(at))).join("");
    format!(r#"<dimension ref="{}:{}"/><sheetData><row>{cells}</row></sheetData>"#, name(0), name(80))
}

#[test]
fn a_grid_is_read_wherever_it_stands_and_a_sheet_of_solutions_is_not() {
    let solution = run(&["convert", "--solution"], EASY).out;
    let empty_last_row = format!("{}.........", &HARD[..72]);
    let sheets = [
        ("Monday", grid(EASY, b'A', 1)),
        ("Solution", grid(solution.trim(), b'A', 1)),
        ("Tuesday", grid(&empty_last_row, b'G', 5)),
    ];
    let ran = run(&["convert", "-q"], workbook(&sheets));
    assert_eq!((ran.status, ran.out), (0, format!("{EASY}\n{empty_last_row}\n")), "{}", ran.err);
}

#[test]
fn a_column_of_puzzles_is_read_and_a_rounded_one_is_named() {
    let cells =
        format!(r#"<c r="A1" t="inlineStr"><is><t>{EASY}</t></is></c><c r="A2"><v>5.3007e80</v></c>"#);
    let ran = run(&["convert"], workbook(&[("Sheet", format!("<sheetData><row>{cells}</row></sheetData>"))]));
    assert!(
        ran.out == format!("{EASY}\n") && ran.err.contains(":2: `5.30070E+80` is a puzzle that"),
        "{ran:?}"
    );
}

#[test]
fn another_archive_is_named() {
    let ran = run(&["convert"], archive([("puzzles.txt".into(), EASY.into())]));
    assert!(ran.status == 2 && ran.err.contains("zip archive"), "{ran:?}");
}
