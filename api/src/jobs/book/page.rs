//! The trim size and the margins.

use sudocube_render::pdf::limits::{HEIGHTS, LEAST_TYPE, WIDTHS};
use sudocube_render::pdf::{Page, Paper};

use super::BookError;
use super::keys::{BookKeys, setting};
use super::source::Source;

pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
/// The longest side that a PDF page may have.
const LONGEST: f32 = 200.0 * INCH;
/// Any less, and the knife may cut the print.
const LEAST_MARGIN: f32 = 3.0 * MILLIMETRE;
const LARGEST_TYPE: f32 = 24.0;

pub(super) fn read(source: Source<'_>, keys: &BookKeys) -> Result<Page, BookError> {
    let [width, height] = source.parsed(&keys.trim, trim)?.unwrap_or([6.0 * INCH, 9.0 * INCH]);
    let outer = source.parsed(&keys.margin, margin)?.unwrap_or(0.5 * INCH);
    let inner_margin = source.parsed(&keys.inner_margin, margin)?.unwrap_or(outer + 0.25 * INCH);
    let least_type = source.parsed(&keys.type_size, type_size)?.unwrap_or(LEAST_TYPE);
    let page = Page { width, height, inner_margin, margin: outer, least_type };
    if has_room(page) {
        return Ok(page);
    }
    let written = setting(&keys.trim).map(|trim| trim.trim().to_lowercase());
    let is_metric = written.is_some_and(|trim| !trim.ends_with("in") && trim != "letter");
    let unit = if is_metric { Unit::MILLIMETRES } else { Unit::INCHES };
    let [room, least] = [page.room(), page.least_room()].map(|size| {
        let [width, height] = size.map(|length| unit.rounded(length.max(0.0)));
        format!("{width} by {height} {}", unit.name)
    });
    let cause = format!("the margins leave {room} of the page, and it needs {least}");
    let blamed = if has_room(Page { least_type: LEAST_TYPE, ..page }) {
        &keys.type_size
    } else if keys.inner_margin.is_some() && inner_margin > 1.25 * INCH {
        return Err(source.error(&keys.inner_margin, cause));
    } else if outer > 0.5 * INCH {
        return Err(source.error(&keys.margin, cause));
    } else {
        &keys.trim
    };
    let [width, height] = least_trim(page).map(|length| unit.rounded_up(length));
    Err(source.error(blamed, format_args!("{cause}; trim = \"{width}x{height}{}\" has room", unit.name)))
}

fn has_room(page: Page) -> bool {
    page.room().iter().zip(page.least_room()).all(|(&room, least)| room >= least)
}

/// The smallest size from this page's upwards that has room within its margins, and that a print shop takes.
fn least_trim(page: Page) -> [f32; 2] {
    let lack = |axis: usize| (page.least_room()[axis] - page.room()[axis]).max(0.0);
    [(page.width + lack(0)).max(*WIDTHS.start()), (page.height + lack(1)).max(*HEIGHTS.start())]
}

/// The unit in which an error gives lengths.
#[derive(Clone, Copy)]
struct Unit {
    name: &'static str,
    points: f32,
    /// Into how many parts it is divided for a measure, and for a size to order.
    fine_parts: f32,
    coarse_parts: f32,
}

impl Unit {
    const INCHES: Self = Self { name: "in", points: INCH, fine_parts: 100.0, coarse_parts: 4.0 };
    const MILLIMETRES: Self = Self { name: "mm", points: MILLIMETRE, fine_parts: 1.0, coarse_parts: 1.0 };

    fn rounded(self, length: f32) -> f32 {
        (length / self.points * self.fine_parts).round() / self.fine_parts
    }

    fn rounded_up(self, length: f32) -> f32 {
        (length / self.points * self.coarse_parts).ceil() / self.coarse_parts
    }
}

fn type_size(text: &str) -> Result<f32, String> {
    let size = length(text, Some(1.0)).filter(|size| (LEAST_TYPE..=LARGEST_TYPE).contains(size));
    size.ok_or_else(|| format!("expected a size from \"{LEAST_TYPE}pt\" to \"{LARGEST_TYPE}pt\""))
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
