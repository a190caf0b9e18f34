//! `-f line`: the puzzle's cells, then its results.

use sudocube_core::Rating;
use sudocube_core::write::Form;
use sudocube_dsl::Report;

use crate::Rendered;

/// `<puzzle> solved 7.1/1.2/1.2 Hard`. This is the bulk path, so it does without `std::fmt`.
pub fn run<B: Rendered>(puzzle: &B, report: &Report<B>, out: &mut Vec<u8>) {
    puzzle.write(Form::Line, out);
    out.push(b' ');
    out.extend_from_slice(report.outcome.name().as_bytes());
    for (separator, value) in [(b' ', report.rating), (b'/', report.pearl), (b'/', report.diamond)] {
        out.push(separator);
        rating(value, out);
    }
    if let Some(grade) = &report.grade {
        out.push(b' ');
        out.extend_from_slice(grade.as_bytes());
    }
    out.push(b'\n');
}

#[inline]
fn rating(rating: Rating, out: &mut Vec<u8>) {
    match rating.tenths() {
        tenths @ 0..100 => out.extend_from_slice(&[b'0' + tenths as u8 / 10, b'.', b'0' + tenths as u8 % 10]),
        _ => crate::put!(out, "{rating}"),
    }
}
