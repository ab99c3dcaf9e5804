//! Stretches and upright boxes, in pixels. Pixel `n` lies between the lines `n` and `n + 1`.

use std::ops::{Index, IndexMut};

/// A stretch of one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub from: f64,
    pub to: f64,
}

impl Span {
    pub fn new(from: f64, to: f64) -> Self {
        Self { from, to }
    }

    pub fn length(self) -> f64 {
        self.to - self.from
    }

    pub fn ends(self) -> [f64; 2] {
        [self.from, self.to]
    }

    /// The point that lies `share` of the way along.
    pub fn at(self, share: f64) -> f64 {
        self.from + share * self.length()
    }

    /// The part between two shares of the way along.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self::new(self.at(from), self.at(to))
    }

    /// What is left when `margin` is taken off each end.
    pub fn inset(self, margin: f64) -> Self {
        Self::new(self.from + margin, self.to - margin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }
}

/// Something for each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Axes<T> {
    pub x: T,
    pub y: T,
}

impl<T> Axes<T> {
    pub fn from_fn(mut of: impl FnMut(Axis) -> T) -> Self {
        Self { x: of(Axis::X), y: of(Axis::Y) }
    }

    /// With another value for one axis.
    pub fn with(mut self, axis: Axis, value: T) -> Self {
        self[axis] = value;
        self
    }
}

impl<T> Index<Axis> for Axes<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        if axis == Axis::X { &self.x } else { &self.y }
    }
}

impl<T> IndexMut<Axis> for Axes<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        if axis == Axis::X { &mut self.x } else { &mut self.y }
    }
}

/// An upright box.
pub(super) type Rect = Axes<Span>;

impl Rect {
    /// All of a picture.
    pub fn whole((width, height): (u32, u32)) -> Self {
        Self { x: Span::new(0.0, width.into()), y: Span::new(0.0, height.into()) }
    }

    /// Where the columns and the rows cross, row by row.
    pub fn crossings(columns: &[Span], rows: &[Span]) -> Vec<Self> {
        rows.iter().flat_map(|&y| columns.iter().map(move |&x| Self { x, y })).collect()
    }

    pub fn overlaps(self, other: Self) -> bool {
        Axis::BOTH
            .into_iter()
            .all(|at| self[at].from < other[at].to && other[at].from < self[at].to)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [[f64; 2]; 4] {
        let Self { x, y } = self;
        [[x.from, y.from], [x.to, y.from], [x.to, y.to], [x.from, y.to]]
    }
}

/// The nearest whole number. Unlike `round`, `floor` is one instruction in wasm.
#[inline]
pub(super) fn nearest(at: f64) -> f64 {
    (at + 0.5).floor()
}
