//! The trim size and the margins.

use sudocube_render::pdf::{Page, Paper};

use super::BookError;
use super::keys::BookKeys;
use super::source::Source;

pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
/// The longest side that a PDF page may have.
const LONGEST: f32 = 200.0 * INCH;
/// Any less, and the knife may cut the print.
const LEAST_MARGIN: f32 = 3.0 * MILLIMETRE;

pub(super) fn read(source: Source<'_>, keys: &BookKeys) -> Result<Page, BookError> {
    let [width, height] = source.parsed(&keys.trim, trim)?.unwrap_or([6.0 * INCH, 9.0 * INCH]);
    let outer = source.parsed(&keys.margin, margin)?.unwrap_or(0.5 * INCH);
    let inner_margin = source.parsed(&keys.inner_margin, margin)?.unwrap_or(outer + 0.25 * INCH);
    let page = Page { width, height, inner_margin, margin: outer };
    if page.room().iter().zip(Page::LEAST_ROOM).all(|(&room, least)| room >= least) {
        return Ok(page);
    }
    let [room, least] = [page.room(), Page::LEAST_ROOM].map(|size| {
        format!("{:.0} by {:.0} mm", size[0].max(0.0) / MILLIMETRE, size[1].max(0.0) / MILLIMETRE)
    });
    let blamed = if keys.inner_margin.is_some() && inner_margin > 1.25 * INCH {
        &keys.inner_margin
    } else if outer > 0.5 * INCH {
        &keys.margin
    } else {
        &keys.trim
    };
    Err(source.error(blamed, format_args!("the margins leave {room} of the page, and it needs {least}")))
}

/// What stands before a unit, and that unit in points.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    let units = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];
    units.into_iter().find_map(|(name, points)| Some((text.trim().strip_suffix(name)?, points)))
}

/// A length with its own unit, or else in `unit`.
fn length(text: &str, unit: Option<f32>) -> Option<f32> {
    let (number, unit) = split_unit(text).or(unit.map(|unit| (text, unit)))?;
    Some(number.trim().parse::<f32>().ok()? * unit).filter(|points| (0.0..=LONGEST).contains(points))
}

fn margin(text: &str) -> Result<f32, &'static str> {
    let points = length(text, None).ok_or("expected a length such as \"0.75in\" or \"20mm\"")?;
    if points >= LEAST_MARGIN { Ok(points) } else { Err("a margin is at least 3 mm") }
}

fn trim(text: &str) -> Result<[f32; 2], &'static str> {
    let of_paper = |paper: Paper| Some([paper.page().width, paper.page().height]);
    let measured = |text: &str| {
        let (width, height) = text.split_once(['x', '×'])?;
        Some([length(width, Some(split_unit(height)?.1))?, length(height, None)?])
    };
    let size = match text.trim().to_lowercase().as_str() {
        "a4" => of_paper(Paper::A4),
        "letter" => of_paper(Paper::Letter),
        "a5" => measured("148x210mm"),
        "b5" => measured("176x250mm"),
        text => measured(text),
    };
    size.ok_or("expected a4, a5, b5, letter, or a size such as \"6x9in\" or \"130x200mm\"")
}
