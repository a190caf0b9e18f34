//! The looks that tell lines apart where there is no colour. None has a spot as large as a dot, which is a clue of its own.

use itertools::Itertools;

use super::shape::{point, polyline};
use super::units::CELL;
use super::{Ink, Path, Picture, Point, Segment, Shape};

/// The greys of thin strokes and of broad ones. A digit stays legible on both.
const THIN_INK: Ink = Ink::Fixed(0x8c8c8c);
const BROAD_INK: Ink = Ink::Fixed(0xa8a8a8);
const THIN: f32 = 2.4;
/// How far an open pattern reaches to either side.
const REACH: f32 = 6.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LinePattern {
    Double,
    Triple,
    Framed,
    Ladder,
    Dark,
    Zigzag,
    Wavy,
    Dotted,
    Dashed,
    Stitched,
    Chain,
    Crosses,
}

impl LinePattern {
    pub const ALL: [Self; 12] = [
        Self::Double,
        Self::Triple,
        Self::Framed,
        Self::Ladder,
        Self::Dark,
        Self::Zigzag,
        Self::Wavy,
        Self::Dotted,
        Self::Dashed,
        Self::Stitched,
        Self::Chain,
        Self::Crosses,
    ];

    /// What stands between "a" and "line".
    pub fn name(self) -> &'static str {
        match self {
            Self::Double => "double",
            Self::Triple => "triple",
            Self::Framed => "framed",
            Self::Ladder => "ladder",
            Self::Dark => "dark",
            Self::Zigzag => "zigzag",
            Self::Wavy => "wavy",
            Self::Dotted => "dotted",
            Self::Dashed => "thick dashed",
            Self::Stitched => "stitched",
            Self::Chain => "chain",
            Self::Crosses => "criss-cross",
        }
    }

    /// Whether what lies beneath it shows through.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Double | Self::Triple | Self::Framed | Self::Ladder | Self::Dark)
    }

    /// A line through `points`. Only one that is not open takes the `width`, which is less where it lies on another.
    pub fn shapes(self, points: &[Point], width: f32) -> Vec<Shape> {
        let line = || polyline(points.iter().copied());
        let width = width.max(3.0 * THIN);
        let hollow = |ink| vec![line().stroked(width, THIN_INK), line().stroked(width - 2.0 * THIN, ink)];
        let marks = |period, mark: &dyn Fn(Point, Point) -> Path| -> Path {
            let pieces = pieces(points, period);
            pieces.flat_map(|[from, to]| [from, to].map(|at| mark(at, from.towards(to)))).dedup().collect()
        };
        let bar = |at: Point, half: Point| Path::line(at - half, at + half);
        match self {
            Self::Double => hollow(Ink::Paper),
            Self::Triple => {
                let width = width.max(5.0 * THIN);
                let layers = [(width, THIN_INK), (width - 2.0 * THIN, Ink::Paper), (THIN, THIN_INK)];
                layers.map(|(width, ink)| line().stroked(width, ink)).into()
            }
            Self::Framed => hollow(Ink::Fixed(0xcccccc)),
            Self::Ladder => {
                let rungs = marks(10.0, &|at, ahead| bar(at, ahead.turned() * (width / 2.0 - THIN)));
                [hollow(Ink::Paper), vec![rungs.stroked(THIN, THIN_INK)]].concat()
            }
            Self::Dark => vec![line().stroked(width, Ink::Fixed(0x909090))],
            Self::Zigzag => {
                let tooth = |[from, to]: [Point; 2]| {
                    let aside = from.towards(to).turned() * REACH;
                    polyline([from, from.blend(to, 0.25) + aside, from.blend(to, 0.75) - aside, to])
                };
                vec![pieces(points, 15.0).map(tooth).collect::<Path>().stroked(THIN, THIN_INK)]
            }
            Self::Wavy => {
                let wave = |[from, to]: [Point; 2]| {
                    let aside = from.towards(to).turned() * (2.0 * REACH);
                    Path(vec![
                        Segment::Move(from),
                        Segment::Quadratic([from.blend(to, 0.25) + aside, from.blend(to, 0.5)]),
                        Segment::Quadratic([from.blend(to, 0.75) - aside, to]),
                    ])
                };
                vec![pieces(points, 30.0).map(wave).collect::<Path>().stroked(2.0 * THIN, BROAD_INK)]
            }
            Self::Dotted => vec![marks(12.0, &|at, _| Path::circle(at, 3.6)).filled(THIN_INK)],
            Self::Dashed => {
                let halves = |[from, to]: [Point; 2]| {
                    [Path::line(from, from.blend(to, 0.22)), Path::line(from.blend(to, 0.78), to)]
                };
                vec![pieces(points, 30.0).flat_map(halves).collect::<Path>().stroked(8.0, BROAD_INK)]
            }
            Self::Stitched => {
                let stitches = marks(15.0, &|at, ahead| bar(at, ahead.turned() * REACH));
                vec![Path::from_iter([line(), stitches]).stroked(THIN, THIN_INK)]
            }
            Self::Chain => vec![marks(12.0, &|at, _| Path::circle(at, 6.0)).stroked(THIN, THIN_INK)],
            Self::Crosses => {
                let cross = |at, ahead: Point| {
                    let arms = [ahead + ahead.turned(), ahead - ahead.turned()];
                    arms.into_iter().map(|arm| bar(at, arm * 4.5)).collect::<Path>()
                };
                vec![marks(15.0, &cross).stroked(THIN, THIN_INK)]
            }
        }
    }

    /// A piece as long as a cell.
    pub fn sample(self) -> Picture {
        let shapes = self.shapes(&[Point::default(), point(CELL, 0.0)], 14.4);
        Picture { corner: point(-9.0, -11.0), size: point(CELL + 18.0, 22.0), shapes }
    }
}

/// The ends of pieces about `period` long. Each bend of the line is one of them.
fn pieces(points: &[Point], period: f32) -> impl Iterator<Item = [Point; 2]> {
    points.iter().copied().tuple_windows().flat_map(move |(from, to): (Point, Point)| {
        let count = (from.distance(to) / period).round().max(1.0);
        (0..count as usize).map(move |at| [at, at + 1].map(|end| from.blend(to, end as f32 / count)))
    })
}
