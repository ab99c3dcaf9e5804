//! Points, turns, and the perspective in which a board is seen.

use std::f32::consts::FRAC_1_SQRT_2 as ROOT;

pub type Point = [f32; 2];

pub fn minus(to: Point, from: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

fn cross(first: Point, second: Point) -> f32 {
    first[0] * second[1] - first[1] * second[0]
}

/// How many of each of two steps make up `way`.
pub fn in_steps(way: Point, [across, down]: [Point; 2]) -> Point {
    [cross(way, down), cross(across, way)].map(|area| area / cross(across, down))
}

/// Whether a point is within four corners that go clockwise.
pub fn encloses(corners: &[Point; 4], point: Point) -> bool {
    (0..4)
        .all(|at| cross(minus(corners[(at + 1) % 4], corners[at]), minus(point, corners[at])) > 0.0)
}

/// How far the writing is turned clockwise, in eighths. The net allows for what lies between.
#[derive(Clone, Copy)]
pub struct Turn(pub usize);

impl Turn {
    pub const NONE: Self = Self(0);

    /// From coordinates in which the writing is upright, to the plane's.
    pub fn apply(self, [x, y]: Point) -> Point {
        const COSINES: [f32; 8] = [1.0, ROOT, 0.0, -ROOT, -1.0, -ROOT, 0.0, ROOT];
        let (cos, sin) = (COSINES[self.0], COSINES[(self.0 + 6) % 8]);
        [x * cos - y * sin, x * sin + y * cos]
    }

    pub fn undo(self, point: Point) -> Point {
        Self((8 - self.0) % 8).apply(point)
    }
}

/// A homography from columns and rows to pixels.
#[derive(Clone, Copy)]
pub struct Perspective {
    origin: Point,
    terms: [f32; 8],
}

impl Perspective {
    /// Where this column and row are.
    pub fn at(&self, [column, row]: Point) -> Point {
        let sum = |first: usize| self.terms[first] * column + self.terms[first + 1] * row;
        let depth = 1.0 + sum(6);
        [0, 1].map(|axis| self.origin[axis] + (sum(3 * axis) + self.terms[3 * axis + 2]) / depth)
    }

    /// The ways to the next column and to the next row, around a place.
    pub fn steps(&self, [column, row]: Point) -> [Point; 2] {
        let step =
            |x: f32, y: f32| minus(self.at([column + x, row + y]), self.at([column - x, row - y]));
        [step(0.5, 0.0), step(0.0, 0.5)]
    }
}

/// The least-squares fit of a [`Perspective`], which takes its points one at a time.
pub struct Fit {
    origin: Point,
    /// The normal equations, each with its right-hand side.
    equations: [[f64; 9]; 8],
}

impl Fit {
    /// A fit for a board near `origin`. It leans towards a view from straight above, so that three
    /// points are enough: by as much as one point would, if `leaning` is the pitch of the cells.
    pub fn new(origin: Point, leaning: f32) -> Self {
        let mut equations = [[0.0; 9]; 8];
        for term in [6, 7] {
            equations[term][term] = f64::from(leaning * leaning);
        }
        Self { origin, equations }
    }

    pub fn add(&mut self, [column, row]: Point, point: Point) {
        for (axis, at) in minus(point, self.origin).into_iter().enumerate() {
            let mut factors = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -column * at, -row * at, at];
            factors[3 * axis..][..3].copy_from_slice(&[column, row, 1.0]);
            for (equation, first) in self.equations.iter_mut().zip(factors) {
                for (sum, second) in equation.iter_mut().zip(factors) {
                    *sum += f64::from(first) * f64::from(second);
                }
            }
        }
    }

    /// By Gauss-Jordan elimination, which needs no pivoting on normal equations. `None` if the
    /// points are all in a line.
    pub fn solve(&self) -> Option<Perspective> {
        /// A smaller pivot is rounding error.
        const LEAST_PIVOT: f64 = 1e-6;
        let mut equations = self.equations;
        for term in 0..8 {
            let pivot = Some(equations[term][term]).filter(|&pivot| pivot > LEAST_PIVOT)?;
            let unit = equations[term].map(|factor| factor / pivot);
            for equation in &mut equations {
                let times = equation[term];
                equation.iter_mut().zip(unit).for_each(|(factor, unit)| *factor -= times * unit);
            }
            equations[term] = unit;
        }
        Some(Perspective { origin: self.origin, terms: equations.map(|terms| terms[8] as f32) })
    }
}
