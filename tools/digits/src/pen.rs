//! Digits as a hand writes them with a pen or a marker.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::chance::Chance;

/// The ways to write each digit. A stroke is a smooth curve through points, each of which is a
/// column and a row from 0 to 9. A slash starts another stroke.
const HANDS: [&[&str]; 10] = [
    &["50 12 06 39 77 93 60 40", "40 13 17 49 87 82 50 21", "60 22 07 39 86 81 41"],
    &["50 55 59", "50 44 49", "23 60/60 65 69", "22 50/50 59/29 89", "05 60/60 69"],
    &[
        "12 40 71 74 47 09/09 48 99",
        "11 50 72 66 39 08 16 47 99",
        "21 50 72 56 28 07 26 57 98",
        "10 60 72 45 18 39 98",
        "03 21 60 83 19/19 99",
        "21 40 62 56 39 08 16 46 97",
        "20 41 53 47 19 07 36 76 98",
    ],
    &[
        "11 50 82 34/34 75 87 49 08",
        "10 80/80 34/34 75 87 49 08",
        "20 60 72 44 24/24 64 96 68 29 08",
        "12 40 71 63 44/44 76 68 39 17",
    ],
    &[
        "60 06/06 96/60 69",
        "20 13 05/05 45 95/70 75 69",
        "10 14 35 74/80 74 79",
        "40 23 06/06 96/63 69",
        "20 04 16 55 84/80 65 59",
    ],
    &[
        "20 14/14 53 86 68 39 08/20 90",
        "90 30 12 24 65 87 59 18",
        "30 24/24 65 77 49 17/30 61 90",
        "80 20/20 13 34 75 78 39 08",
    ],
    &["70 32 16 39 78 86 55 17", "50 23 17 49 87 74 46 49", "81 50 13 17 49 87 64 15"],
    &[
        "00 40 90/90 55 39",
        "00 90/90 64 39/25 85",
        "03 10/10 80/80 74 59",
        "01 41 80/80 75 69",
        "12 20 60 81 74 49",
    ],
    &["71 40 12 44 77 49 17 44 81", "40 12 44 72 40/44 17 49 87 44", "60 21 33 66 58 29 17 44 91"],
    &[
        "81 40 12 24 54 81/81 75 69",
        "82 50 12 24 64 82/82 86 59 18",
        "70 31 03 25 72/80 65 39",
        "71 40 11 14 44 72/71 75 89",
    ],
];
/// The ends of a display's seven segments, and the ones that each digit lights.
const SEGMENTS: [[[f32; 2]; 2]; 7] = [
    [[0.0, -0.5], [1.0, -0.5]],
    [[1.0, -0.5], [1.0, 0.0]],
    [[1.0, 0.0], [1.0, 0.5]],
    [[0.0, 0.5], [1.0, 0.5]],
    [[0.0, 0.0], [0.0, 0.5]],
    [[0.0, -0.5], [0.0, 0.0]],
    [[0.0, 0.0], [1.0, 0.0]],
];
const LIT: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
/// The columns and rows run from 0 to this.
const LAST: f32 = 9.0;

/// One writer. Lengths are in digit heights.
pub struct Pen {
    thickness: f32,
    digit_width: f32,
    /// How far a point strays.
    shake: f32,
}

impl Pen {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            thickness: chance.between(0.04, 0.2),
            digit_width: chance.between(0.4, 1.0),
            shake: chance.between(0.02, 0.09),
        }
    }

    pub fn digit(&self, digit: usize, chance: &mut Chance) -> Option<Path> {
        // A point strays alike each time that it is named, so that strokes which meet still do.
        let strays: Vec<[f32; 2]> =
            (0..100).map(|_| [chance.about(self.shake), chance.about(self.shake)]).collect();
        let (taper, waist) = (chance.about(0.5), chance.about(0.5));
        let point = |name: &str| {
            let index: usize = name.parse().expect("a point is two digits");
            let (x, y) = ((index / 10) as f32 / LAST - 0.5, (index % 10) as f32 / LAST - 0.5);
            let [dx, dy] = strays[index];
            [x * self.digit_width * (1.0 + taper * y) + dx, y + waist * (0.25 - y * y) + dy]
        };
        let strokes = chance.pick(HANDS[digit]).split('/');
        self.outline(strokes.map(|stroke| stroke.split(' ').map(point).collect()))
    }

    /// A digit of seven segments, which may have gaps between them.
    pub fn segments(&self, digit: usize, chance: &mut Chance) -> Option<Path> {
        let gap = chance.between(0.0, 1.1) * self.thickness;
        let stroke = |name: u8| {
            let [from, to] =
                SEGMENTS[usize::from(name - b'a')].map(|[x, y]| [x * self.digit_width, y]);
            let [x, y] = [0, 1].map(|axis| if to[axis] > from[axis] { gap } else { 0.0 });
            vec![[from[0] + x, from[1] + y], [to[0] - x, to[1] - y]]
        };
        self.outline(LIT[digit].bytes().map(stroke))
    }

    /// A few strokes at random.
    pub fn scribble(&self, chance: &mut Chance) -> Option<Path> {
        let count = 2 + chance.under(3);
        let mut point = || [chance.between(-0.5, 0.5), chance.between(-0.5, 0.5)];
        self.outline((0..count).map(|_| vec![point(), point(), point()]))
    }

    /// The outline of the ink along Catmull-Rom splines.
    fn outline(&self, strokes: impl Iterator<Item = Vec<[f32; 2]>>) -> Option<Path> {
        let mut path = PathBuilder::new();
        for points in strokes {
            path.move_to(points[0][0], points[0][1]);
            for end in 1..points.len() {
                let [before, from, to, after] =
                    [end.saturating_sub(2), end - 1, end, (end + 1).min(points.len() - 1)]
                        .map(|index| points[index]);
                let [x1, y1] = [0, 1].map(|axis| from[axis] + (to[axis] - before[axis]) / 6.0);
                let [x2, y2] = [0, 1].map(|axis| to[axis] - (after[axis] - from[axis]) / 6.0);
                path.cubic_to(x1, y1, x2, y2, to[0], to[1]);
            }
        }
        outline(&path.finish()?, self.thickness)
    }
}

/// The outline of a round nib's line along a path that is about one unit high.
pub fn outline(path: &Path, width: f32) -> Option<Path> {
    /// About the most pixels that a unit is drawn at.
    const RESOLUTION: f32 = 16.0;
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, RESOLUTION)
}
