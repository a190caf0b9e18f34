//! Turning by any angle, with arithmetic alone: a library's sine may differ from machine to machine.

use super::Point;

/// A turn about the origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    cosine: f32,
    sine: f32,
}

impl Turn {
    /// Clockwise, by at most a full turn.
    pub fn by(degrees: f32) -> Self {
        /// So many terms of the power series are exact to the last place of an `f32`.
        const TERMS: u8 = 32;
        let radians = f64::from(degrees).to_radians();
        let mut sums = [0.0; 4];
        let mut term = 1.0;
        for power in 0..TERMS {
            sums[usize::from(power % 4)] += term;
            term *= radians / f64::from(power + 1);
        }
        Self { cosine: (sums[0] - sums[2]) as f32, sine: (sums[1] - sums[3]) as f32 }
    }

    pub fn of(self, at: Point) -> Point {
        at * self.cosine + at.turned() * self.sine
    }
}

#[test]
fn a_turn_agrees_with_the_library() {
    for degrees in (0..=360).map(|degrees| degrees as f32) {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let turned = Turn::by(degrees).of(Point { x: 1.0, y: 0.0 });
        assert!(turned.distance(Point { x: cosine, y: sine }) < 1e-5, "{degrees}");
    }
}
