//! Flags, mines and the other marks that a cell can show.

use std::f32::consts::TAU;

use tiny_skia::Transform;

use crate::canvas::Shape;
use crate::fonts;
use crate::random::{Colour, Random, lighter};

/// Shapes in the order of their drawing.
pub(crate) type Icon = Vec<(Shape, Colour)>;

const RED: Colour = [235.0, 20.0, 10.0];

fn symbol(choices: &[char], colour: Colour, random: &mut Random) -> Icon {
    let symbol = random.pick(choices);
    let shape = fonts::outline(fonts::font_with(symbol, random), &symbol.to_string());
    vec![(shape.fitted(random.range(0.4, 0.8), random.range(0.9, 1.2)), colour)]
}

fn mostly(usual: Colour, ground: Colour, random: &mut Random) -> Colour {
    let difference: f32 = (0..3).map(|at| (usual[at] - ground[at]).abs()).sum();
    match difference > 150.0 && random.chance(0.6) {
        true => lighter(usual, random.within(30.0)),
        false => random.colour_unlike(ground, 40.0),
    }
}

pub(crate) fn flag(ground: Colour, random: &mut Random) -> Icon {
    let cloth = mostly(RED, ground, random);
    if random.chance(0.15) {
        return symbol(&['⚑', '⚐', '🚩', '🚩', '🏁', '✔', '✓', 'F', 'P', '!'], cloth, random);
    }
    let pole = if random.chance(0.4) { cloth } else { mostly([0.0; 3], ground, random) };
    let has_base = random.chance(0.6);
    let (reach, drop) = (random.range(0.4, 0.8), random.range(0.4, 0.7));
    let x =
        if has_base && random.chance(0.6) { random.range(0.35, 0.5) } else { 0.5 - reach / 2.0 };
    let (tip, wave) = (x + reach.min(1.0 - x), random.range(0.0, 0.12));
    let middle = (x + tip) / 2.0;
    let outline = match random.0.below(6) {
        0 => vec![(tip, 0.0), (tip, drop)],
        1 => vec![(tip, 0.0), (tip - 0.18, drop / 2.0), (tip, drop)],
        2 => vec![
            (middle, 0.0),
            (middle, wave),
            (tip, wave),
            (tip, drop + wave),
            (middle, drop + wave),
            (middle, drop),
        ],
        _ => vec![(tip, drop * random.range(0.4, 0.7))],
    };
    let width = random.range(0.05, 0.15);
    let cloth_shape = Shape::polygon(
        &[&[(x - width / 2.0, 0.0)], &outline[..], &[(x - width / 2.0, drop)]].concat(),
    );
    let mut parts = vec![(Shape::rectangle(x - width / 2.0, 0.0, x + width / 2.0, 1.0), pole)];
    if has_base {
        let (half, rise) = (random.range(0.15, 0.45), random.range(0.08, 0.3));
        let (top, step) = (half * random.range(0.1, 1.0), 1.0 - rise * random.range(0.0, 0.7));
        let side =
            |way: f32| [(x + way * top, 1.0 - rise), (x + way * half, step), (x + way * half, 1.0)];
        let corners: Vec<_> = side(1.0).into_iter().chain(side(-1.0).into_iter().rev()).collect();
        parts.push((Shape::polygon(&corners), pole));
    }
    parts.push((
        if random.chance(0.08) { cloth_shape.stroked(width, true) } else { cloth_shape },
        cloth,
    ));
    let size = random.range(0.36, 0.85);
    // A flag of one colour that stands on a base and points left cannot be told from a 1.
    let way = if random.chance(0.5) && !(has_base && pole == cloth) { -1.0 } else { 1.0 };
    let turn = if random.chance(0.2) { random.within(18.0) } else { 0.0 };
    let place = Transform::from_translate(-0.5, -0.5)
        .post_scale(way * size * random.range(0.85, 1.1), size)
        .post_rotate(turn)
        .post_translate(0.5, 0.5);
    parts.into_iter().map(|(shape, colour)| (shape.transformed(place), colour)).collect()
}

pub(crate) fn mine(ground: Colour, random: &mut Random) -> Icon {
    let colour = mostly([0.0; 3], ground, random);
    if random.chance(0.2) {
        return symbol(&['💣', '💣', '💥', '✹', '✸', '☀', '✿', '*', '☢'], colour, random);
    }
    let radius = random.range(0.18, 0.33);
    let mut parts = vec![(Shape::circle((0.5, 0.5), radius), colour)];
    let (spikes, width) = (random.pick(&[0, 4, 6, 8, 8, 8, 8]), random.range(0.04, 0.11));
    let lengths = [radius + random.range(0.04, 0.14), radius + random.range(0.02, 0.12)];
    for spike in 0..spikes {
        let (sin, cos) = (TAU * spike as f32 / spikes as f32).sin_cos();
        let length = lengths[spike % 2] - width / 2.0;
        let end = (0.5 + length * cos, 0.5 + length * sin);
        parts.push((Shape::line(&[(0.5, 0.5), end], width), colour));
    }
    if random.chance(0.7) {
        let at = 0.5 - radius * random.range(0.0, 0.45);
        let shine = lighter(colour, random.range(80.0, 255.0));
        parts.push((Shape::circle((at, at), radius * random.range(0.15, 0.35)), shine));
    }
    parts
}

/// What a loss draws over a wrong flag.
pub(crate) fn cross(ground: Colour, random: &mut Random) -> Icon {
    let colour = mostly(RED, ground, random);
    let (near, width) = (random.range(0.12, 0.27), random.range(0.06, 0.15));
    let far = 1.0 - near;
    [[(near, near), (far, far)], [(near, far), (far, near)]]
        .map(|ends| (Shape::line(&ends, width), colour))
        .into()
}

pub(crate) fn question(ground: Colour, random: &mut Random) -> Icon {
    symbol(&['?'], random.colour_unlike(ground, 40.0), random)
}

/// A letter, a word or a longer number, as found around a board.
pub(crate) fn text(ground: Colour, random: &mut Random) -> Icon {
    let (symbols, length) = match random.chance(0.4) {
        true => ("ACEHKMNRUVWYacdehkmnruvwy/:=+%&", 1),
        false => ("0123456789012345678901234567890:.aeMinstr", random.pick(&[2, 2, 3, 4, 6])),
    };
    let text: String = (0..length).map(|_| char::from(random.pick(symbols.as_bytes()))).collect();
    let shape = fonts::outline(fonts::text_font(random), &text).fitted(random.range(0.3, 0.7), 1.0);
    vec![(shape, random.colour_unlike(ground, 40.0))]
}

/// Lines that run right through a cell, as those of a window's frame do.
pub(crate) fn bars(ground: Colour, random: &mut Random) -> Icon {
    let is_upright = random.chance(0.7);
    let bar = |_| {
        let from = random.range(0.2, 0.7);
        let to = from + random.range(0.05, 0.3);
        let shape = match is_upright {
            true => Shape::rectangle(from, 0.0, to, 1.0),
            false => Shape::rectangle(0.0, from, 1.0, to),
        };
        (shape, random.colour_unlike(ground, 30.0))
    };
    (0..2).map(bar).collect()
}

/// A mouse pointer whose tip lies at the origin.
pub(crate) fn pointer(size: f32) -> Icon {
    let corners = [(0.0, 0.0), (0.65, 0.65), (0.38, 0.68), (0.5, 1.0), (0.22, 0.72), (0.0, 0.9)];
    let arrow = Shape::polygon(&corners).transformed(Transform::from_scale(size, size));
    vec![(arrow.stroked(size * 0.1, true), [0.0; 3]), (arrow, [255.0; 3])]
}
