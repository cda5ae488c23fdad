//! Sets of digits: from a font, or drawn with a random pen along the lines below.

use tiny_skia::{PathBuilder, Transform};

use crate::canvas::{Point, Shape};
use crate::fonts;
use crate::random::Random;

/// The ways to draw each digit. A point is two figures, across and down from 0 to 8. Spaces part
/// the points of a line, and a comma parts the lines. A corner is rounded unless `!` follows it.
const LINES: [&[&str]; 10] = [
    &["04 00 80 88 08 04"],
    &[
        "40 48",
        "22 40! 48",
        "12 40! 48,08 88",
        "12 40! 48,18 78",
        "20 40! 48,18 78",
        "21 40! 48",
        "12! 40! 48,12 42,08 88",
        "22! 40! 48,22 42,08 88",
    ],
    &[
        "02 00 80 83 06 08! 88",
        "00 80 84 04 08! 88",
        "02 00 80 84 08! 88",
        "01 00 80 83 07! 08! 88",
    ],
    &[
        "01 00 80 84 34,34 84 88 08 07",
        "00 80 84 34,34 84 88 08",
        "00 80! 33! 83 88 08 07",
        "00 80 88 08,24 84",
    ],
    &["68 60! 06! 86", "20 05! 85,60 68", "00 04! 84,80 88", "10 04! 84,60 68", "40 06! 86,63 68"],
    &[
        "80 10! 04! 23 83 88 08 07",
        "80 00! 04! 84 88 08",
        "80 00! 04! 84 88 08",
        "80 00! 03! 83 88 08 06",
    ],
    &["70 00 08 88 83 03 05", "80 00 08 88 84 04", "70 00 08 88 84 04", "60 04 08 88 83 23 05"],
    &["00 80! 38", "00 80! 82 45 48", "02 00! 80! 38", "00 80! 88", "00 80! 82 38"],
    &["44 14 10 70 74 44,44 04 08 88 84 44", "44 04 00 80 84 44,44 04 08 88 84 44"],
    &["18 88 80 00 05 85 83", "08 88 80 00 04 84"],
];

/// The digits 0 to 9, each centred in a cell. A digit may be several shapes.
pub(crate) fn digits(random: &mut Random) -> [Vec<Shape>; 10] {
    let height =
        if random.chance(0.25) { random.range(0.28, 0.45) } else { random.range(0.45, 0.86) };
    let slant = if random.chance(0.12) { random.range(-0.22, 0.0) } else { 0.0 };
    let slant = Transform::from_skew(slant, 0.0);
    if random.chance(0.5) {
        let (font, stretch) = (fonts::text_font(random), random.range(0.8, 1.3));
        let extra_weight = random.chance(0.35).then(|| height * random.range(0.02, 0.11));
        return std::array::from_fn(|digit| {
            let shape = fonts::outline(font, &digit.to_string()).transformed(slant);
            let shape = shape.fitted(height - extra_weight.unwrap_or(0.0), stretch);
            let edge = extra_weight.map(|weight| shape.stroked(weight, true));
            std::iter::once(shape).chain(edge).collect()
        });
    }
    let is_block = random.chance(0.4);
    let pen = Pen {
        aspect: if is_block { random.range(0.7, 1.05) } else { random.range(0.45, 0.75) },
        weight: if is_block { random.range(0.17, 0.36) } else { random.range(0.08, 0.26) },
        nib: random.range(1.0, if is_block { 1.6 } else { 1.9 }),
        rounding: if is_block { random.range(0.0, 0.3) } else { random.range(0.2, 0.5) },
        is_round: random.chance(0.35),
    };
    LINES.map(|ways| {
        vec![pen.draw(random.pick(ways), random).transformed(slant).fitted(height, 1.0)]
    })
}

struct Pen {
    /// The width of a digit over its height.
    aspect: f32,
    weight: f32,
    /// How much thicker upright strokes are.
    nib: f32,
    /// The share of each line that a rounded corner takes.
    rounding: f32,
    is_round: bool,
}

impl Pen {
    fn draw(&self, lines: &str, random: &mut Random) -> Shape {
        let mut steps =
            || -> [f32; 9] { std::array::from_fn(|at| (at as f32 + random.within(0.3)) / 8.0) };
        let (across, down) = (steps(), steps());
        let mut path = PathBuilder::new();
        for line in lines.split(',') {
            let point = |word: &str| {
                let [x, y] = [0, 1].map(|at| usize::from(word.as_bytes()[at] - b'0'));
                ((across[x] * self.aspect / self.nib, down[y]), word.ends_with('!'))
            };
            self.trace(&line.split(' ').map(point).collect::<Vec<_>>(), &mut path);
        }
        // A thicker pen would fill the holes of a narrow digit.
        let weight = self.weight.min(0.62 * self.aspect / self.nib);
        let shape = Shape(path.finish()).stroked(weight, self.is_round);
        shape.transformed(Transform::from_scale(self.nib, 1.0))
    }

    fn trace(&self, points: &[(Point, bool)], path: &mut PathBuilder) {
        let (first, last) = (points[0].0, points[points.len() - 1].0);
        path.move_to(first.0, first.1);
        for &[(before, _), ((x, y), is_sharp), (after, _)] in points.array_windows() {
            let share = if is_sharp { 0.0 } else { self.rounding };
            let towards = |to: Point| (x + (to.0 - x) * share, y + (to.1 - y) * share);
            let (from, to) = (towards(before), towards(after));
            path.line_to(from.0, from.1);
            if share > 0.0 {
                path.quad_to(x, y, to.0, to.1);
            }
        }
        path.line_to(last.0, last.1);
    }
}
