//! A random look for every kind of cell.

use image::RgbImage;

use crate::canvas::{Canvas, Point, Shape};
use crate::digits::digits;
use crate::icons::{self, Icon};
use crate::random::{Colour, Random, lighter, mix};

/// What a cell is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A printed digit, from 0 to 9.
    Digit(u8),
    /// Open, with nothing in it.
    Empty,
    /// Closed, with no mark.
    Closed,
    /// Closed, with a flag.
    Flag,
    /// A mine that a loss shows.
    Mine,
    /// A wrong flag that a loss crosses out.
    WrongFlag,
    /// Closed, with a question mark.
    Question,
    /// Text or lines that no board has.
    Text,
}

/// The background of the open or the closed cells.
struct Ground {
    colour: Colour,
    /// How much lighter every other cell is.
    chequer: f32,
    tile: Shape,
    /// How much lighter the top of a tile is than its bottom.
    shading: f32,
    trim: Icon,
    /// How much lighter or darker the specks of its texture are.
    specks: f32,
}

impl Ground {
    fn random(colour: Colour, is_closed: bool, random: &mut Random) -> Self {
        let (mut tile, mut trim, mut chequer) = (Shape::tile(0.0, 0.0), Icon::new(), 0.0);
        let towards_grey = if colour.iter().sum::<f32>() > 380.0 { -1.0 } else { 1.0 };
        let line = lighter(colour, towards_grey * random.range(20.0, 120.0));
        match random.0.below(8) {
            0..3 if is_closed => trim = bevel(colour, 1.0, random),
            0 if random.chance(0.5) => trim = bevel(colour, -1.0, random),
            0..4 => {
                let (w, far) = (random.range(0.04, 0.08), random.chance(0.3));
                let corner = [(0.0, 0.0), (1.0, 0.0), (1.0, w), (w, w), (w, 1.0), (0.0, 1.0)];
                let corner = corner.map(|(x, y)| if far { (1.0 - x, 1.0 - y) } else { (x, y) });
                trim = vec![(Shape::polygon(&corner), line)];
            }
            4 => chequer = towards_grey * random.range(7.0, 18.0),
            5 | 6 => tile = Shape::tile(random.range(0.025, 0.09), random.range(0.0, 0.3)),
            _ => {
                let outline = match random.chance(0.3) {
                    true => Shape::circle((0.5, 0.5), random.range(0.4, 0.47)),
                    false => Shape::tile(random.range(0.03, 0.12), random.range(0.0, 0.2)),
                };
                trim = vec![(outline.stroked(random.range(0.03, 0.06), true), line)];
            }
        }
        if is_closed && random.chance(0.06) {
            let dot = Shape::circle((0.5, 0.5), random.range(0.04, 0.11));
            trim.push((if random.chance(0.5) { dot.stroked(0.03, true) } else { dot }, line));
        }
        if random.chance(if is_closed { 0.25 } else { 0.04 }) {
            trim.extend(gloss(colour, random));
        }
        if is_closed && random.chance(0.1) {
            trim.extend(hatching(mix(colour, line, random.range(0.3, 0.8)), random));
        }
        if is_closed && random.chance(0.15) {
            let outline = Shape::tile(random.range(0.05, 0.13), random.range(0.0, 0.25));
            trim.push((
                outline.stroked(random.range(0.02, 0.06), true),
                random.colour_unlike(colour, 30.0),
            ));
        }
        let shading = if random.chance(0.25) { random.range(-20.0, 60.0) } else { 0.0 };
        let specks = match is_closed {
            true if random.chance(0.25) => random.range(8.0, 120.0),
            false if random.chance(0.08) => random.range(5.0, 20.0),
            _ => 0.0,
        };
        Self { colour, chequer, tile, shading, trim, specks }
    }

    fn draw(&self, canvas: &mut Canvas, colour: Colour, is_odd: bool, random: &mut Random) {
        let colour = lighter(colour, if is_odd { self.chequer } else { 0.0 });
        canvas.fill_sharp(&self.tile, colour);
        for band in (0..6).filter(|_| self.shading != 0.0).map(|band| band as f32 / 6.0) {
            let shape = Shape::rectangle(0.1, 0.1 + band * 0.8, 0.9, 0.9);
            canvas.fill_sharp(&shape, lighter(colour, self.shading * (0.5 - band)));
        }
        for _ in (0..random.pick(&[4, 9, 16])).filter(|_| self.specks != 0.0) {
            let at = (random.range(0.1, 0.9), random.range(0.1, 0.9));
            let speck = Shape::circle(at, random.range(0.03, 0.08));
            let (light, tint) = (random.within(self.specks), random.within(self.specks / 2.0));
            canvas.fill(&speck, lighter([colour[0] + tint, colour[1], colour[2] - tint], light));
        }
        draw(canvas, &self.trim, (0.0, 0.0));
    }
}

/// Thin slanting lines across a tile.
fn hatching(colour: Colour, random: &mut Random) -> Icon {
    let (lines, width, is_rising) =
        (random.pick(&[4, 5, 6, 8]), random.range(0.015, 0.06), random.chance(0.5));
    let line = |index| {
        let along = 1.6 * index as f32 / lines as f32;
        let (near, far) = (0.1 + (along - 0.8).max(0.0), 0.1 + along.min(0.8));
        let ends =
            [(near, far), (far, near)].map(|(x, y)| (if is_rising { x } else { 1.0 - x }, y));
        (Shape::line(&ends, width), colour)
    };
    (1..lines).map(line).collect()
}

/// A soft highlight, as on a glassy button.
fn gloss(colour: Colour, random: &mut Random) -> Icon {
    let (strength, side) = (random.range(-25.0, 70.0), random.range(0.3, 0.65));
    let (x, y) = (random.within(0.75 - side) / 2.0, random.within(0.75 - side) / 2.0);
    let radius = random.range(0.05, 0.4);
    let ring = |step: f32| {
        let shape = Shape::tile(0.5 - side * (1.2 - 0.6 * step) / 2.0, radius).moved((x, y));
        (shape, lighter(colour, strength * step))
    };
    [0.25, 0.5, 0.75, 1.0].map(ring).into()
}

/// Light and dark sides that raise a tile, or sink it if `way` is negative.
fn bevel(colour: Colour, way: f32, random: &mut Random) -> Icon {
    let (w, strength) = (random.range(0.06, 0.15), way * random.range(30.0, 90.0));
    let upper = [(0.0, 0.0), (1.0, 0.0), (1.0 - w, w), (w, w), (w, 1.0 - w), (0.0, 1.0)];
    let lower = upper.map(|(x, y)| (1.0 - x, 1.0 - y));
    vec![
        (Shape::polygon(&upper), lighter(colour, strength)),
        (Shape::polygon(&lower), lighter(colour, -strength)),
    ]
}

pub(crate) fn draw(canvas: &mut Canvas, icon: &Icon, shift: Point) {
    for (shape, colour) in icon {
        canvas.fill(&shape.clone().moved(shift), *colour);
    }
}

/// The look of one made-up program.
pub struct Skin {
    /// What shows between tiles.
    pub(crate) backing: Colour,
    open: Ground,
    closed: Ground,
    digits: [Icon; 10],
    flag: Icon,
    mine: Icon,
    wrong_flag: Icon,
    question: Icon,
    /// How far the marks lie from the middle of their cells.
    shift: Point,
}

impl Skin {
    /// Makes up a skin.
    pub fn random(random: &mut Random) -> Self {
        let open = Ground::random(random.colour(), false, random);
        let mut closed = Ground::random(random.colour_unlike(open.colour, 25.0), true, random);
        if random.chance(0.25) {
            let (colour, trim) = (open.colour, bevel(open.colour, 1.0, random));
            closed = Ground { colour, trim, chequer: 0.0, tile: Shape::tile(0.0, 0.0), ..closed };
        }
        let backing = std::iter::repeat_with(|| random.colour_unlike(open.colour, 15.0))
            .find(|it| (0..3).map(|at| (it[at] - closed.colour[at]).abs()).sum::<f32>() > 45.0)
            .unwrap_or_default();
        let shadow =
            random.chance(0.12).then(|| (random.range(0.0, 0.04), random.range(0.01, 0.04)));
        let has_edge = random.chance(0.06);
        let digits = digits(random).map(|shapes| {
            let mut ink = random.colour_unlike(open.colour, 55.0);
            if random.chance(0.1) {
                ink = mix(open.colour, ink, random.range(0.35, 0.6));
            }
            let behind = lighter(open.colour, random.pick(&[-70.0, -40.0, 50.0]));
            let mut icon = Icon::new();
            for shape in &shapes {
                icon.extend(shadow.map(|by| (shape.clone().moved(by), behind)));
                icon.extend(has_edge.then(|| (shape.stroked(0.05, true), behind)));
            }
            icon.extend(shapes.into_iter().map(|shape| (shape, ink)));
            icon
        });
        let (flag, mine) = (icons::flag(closed.colour, random), icons::mine(open.colour, random));
        let crossed = random.pick(&[&mine, &mine, &flag, &Icon::new()]).clone();
        let off_centre = random.pick(&[0.03, 0.03, 0.05, 0.17]);
        Self {
            wrong_flag: [crossed, icons::cross(open.colour, random)].concat(),
            question: icons::question(closed.colour, random),
            shift: (random.within(off_centre), random.within(0.05)),
            backing,
            open,
            closed,
            digits,
            flag,
            mine,
        }
    }

    /// Draws rows of `columns` cells of `side` pixels, with nothing around them. Some get the tip
    /// of a pointer, and small cells may be drawn in whole pixels, as old programs have them.
    pub fn sheet(
        &self,
        faces: &[Face],
        columns: usize,
        side: u32,
        random: &mut Random,
    ) -> RgbImage {
        let (width, height) = (columns as u32 * side, (faces.len() / columns) as u32 * side);
        let mut canvas = Canvas::new(width, height, self.backing);
        canvas.is_smooth = side < 16 || random.chance(0.75);
        let side = side as f32;
        for (at, &face) in faces.iter().enumerate() {
            let (row, column) = (at / columns, at % columns);
            canvas.go_to((column as f32 * side, row as f32 * side), (side, side));
            self.draw_cell(&mut canvas, face, (row + column) % 2 == 1, random);
            if random.chance(0.01) {
                let tip = (random.range(0.6, 0.9), random.range(0.55, 0.9));
                draw(&mut canvas, &icons::pointer(random.range(0.4, 1.0)), tip);
            }
        }
        canvas.finish()
    }

    pub(crate) fn draw_cell(
        &self,
        canvas: &mut Canvas,
        face: Face,
        is_odd: bool,
        random: &mut Random,
    ) {
        let (text, nothing);
        let (ground, icon) = match face {
            Face::Digit(digit) => (&self.open, &self.digits[usize::from(digit)]),
            Face::Flag => (&self.closed, &self.flag),
            Face::Question => (&self.closed, &self.question),
            Face::Mine => (&self.open, &self.mine),
            Face::WrongFlag => (&self.open, &self.wrong_flag),
            Face::Text => {
                let make = if random.chance(0.7) { icons::text } else { icons::bars };
                text = make(self.open.colour, random);
                (&self.open, &text)
            }
            Face::Empty | Face::Closed => {
                nothing = Icon::new();
                (if face == Face::Empty { &self.open } else { &self.closed }, &nothing)
            }
        };
        let is_fatal = face == Face::Mine && random.chance(0.15);
        let colour =
            if is_fatal { mix(ground.colour, [255.0, 0.0, 0.0], 0.8) } else { ground.colour };
        ground.draw(canvas, colour, is_odd, random);
        draw(canvas, icon, self.shift);
    }
}
