//! Where the ink of a shape lies.

use crate::draw::{Path, Pen, Point, Segment, Text};

/// A rectangle, by its top left and bottom right corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub start: Point,
    pub end: Point,
}

impl Bounds {
    /// `None` if the path is empty.
    pub fn of_path(path: &Path, pen: Pen) -> Option<Self> {
        let reach = match pen {
            Pen::Fill => 0.0,
            Pen::Solid(width) | Pen::Dashed(width) => width / 2.0,
        };
        let reach = Point { x: reach, y: reach };
        let ends = chords(path).into_iter().flatten();
        ends.map(|at| Self { start: at - reach, end: at + reach }).reduce(Self::union)
    }

    /// With room for accents and descenders.
    pub fn of_text(text: &Text) -> Self {
        let width = text.weight.width(&text.content) * text.size;
        let left = text.at.x - if text.is_centred { width / 2.0 } else { 0.0 };
        Self {
            start: Point { x: left, y: text.at.y - 0.95 * text.size },
            end: Point { x: left + width, y: text.at.y + 0.25 * text.size },
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            start: Point { x: self.start.x.min(other.start.x), y: self.start.y.min(other.start.y) },
            end: Point { x: self.end.x.max(other.end.x), y: self.end.y.max(other.end.y) },
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn size(self) -> Point {
        self.end - self.start
    }

    pub fn centre(self) -> Point {
        self.start.blend(self.end, 0.5)
    }
}

/// Whether filling a path inks this point.
pub(super) fn encloses(path: &Path, at: Point) -> bool {
    let turns =
        chords(path).into_iter().filter(|[from, to]| (from.y < at.y) != (to.y < at.y)).map(|[from, to]| {
            let crossing = from.blend(to, (at.y - from.y) / (to.y - from.y));
            if crossing.x < at.x {
                0
            } else if to.y > from.y {
                1
            } else {
                -1
            }
        });
    turns.sum::<i32>() != 0
}

/// Straight lines that follow a path closely.
fn chords(path: &Path) -> Vec<[Point; 2]> {
    const PER_CURVE: u8 = 8;
    let parts = (1..=PER_CURVE).map(|step| f32::from(step) / f32::from(PER_CURVE));
    let quadratic = |[a, b, c]: [Point; 3], part| a.blend(b, part).blend(b.blend(c, part), part);
    let mut chords = Vec::new();
    let mut start = Point::default();
    let mut last = start;
    for &segment in &path.0 {
        if let Segment::Move(to) = segment {
            start = to;
            last = to;
        }
        let from = last;
        let mut line_to = |to| chords.push([std::mem::replace(&mut last, to), to]);
        match segment {
            Segment::Move(_) => {}
            Segment::Line(to) => line_to(to),
            Segment::Close => line_to(start),
            Segment::Quadratic([a, to]) => {
                parts.clone().for_each(|part| line_to(quadratic([from, a, to], part)))
            }
            Segment::Cubic([a, b, to]) => parts.clone().for_each(|part| {
                line_to(quadratic([from, a, b], part).blend(quadratic([a, b, to], part), part));
            }),
        }
    }
    chords
}
