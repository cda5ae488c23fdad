//! Where the lines between cells run, for one size of cell.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::edges::{Scan, repeats};
use crate::picture::Area;

/// Evenly spaced lines: line `n` lies at `origin + n * pitch`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    pub origin: f32,
    pub pitch: f32,
}

impl Lines {
    pub fn at(self, line: i32) -> f32 {
        self.origin + line as f32 * self.pitch
    }

    pub fn shifted(self, cells: f32) -> Self {
        Self { origin: self.origin + cells * self.pitch, ..self }
    }

    pub fn nearest(self, pixel: f32) -> i32 {
        ((pixel - self.origin) / self.pitch).round() as i32
    }
}

/// A grid without end. `[0]` has the upright lines, and `[1]` the level ones.
pub(crate) type Lattice = [Lines; 2];

/// The part of the picture in which edges repeat both ways at these distances.
pub(crate) fn repeating_area(scans: &[Scan; 2], sides: [f32; 2]) -> Option<Area> {
    let [columns, rows] = [0, 1].map(|axis| (scans[axis].length as f32 / sides[axis]) as usize + 1);
    let mut votes = vec![[0.0; 2]; columns * rows];
    for (axis, scan) in scans.iter().enumerate() {
        let (side, across) = (sides[axis], sides[1 - axis]);
        for (index, line) in scan.lines.iter().enumerate() {
            for (first, edge) in line.iter().enumerate() {
                let (mut in_step, mut by_chance) = (false, false);
                for distance in repeats(&line[first..]).take_while(|&it| it < 2.1 * side) {
                    let is_at = |cells: f32| is_cells_away(distance, cells, side);
                    in_step |= is_at(1.0) || is_at(2.0);
                    // In a photograph or a text, edges repeat just as often at any other distance.
                    by_chance |= is_at(0.72) || is_at(1.45);
                }
                let mut place =
                    [(edge.at + side / 2.0) / side, (index * scan.spacing) as f32 / across];
                place.rotate_left(axis);
                let cell = (place[1] as usize).min(rows - 1) * columns
                    + (place[0] as usize).min(columns - 1);
                votes[cell][axis] +=
                    (f32::from(in_step) - f32::from(by_chance)) * scan.spacing as f32 / across;
            }
        }
    }
    let gains: Vec<f32> =
        votes.iter().map(|&[a, b]| if a.min(b) > 0.3 { 1.0 } else { -0.3 }).collect();
    let (across, down) = best_rectangle(&gains, columns)?;
    Some(Area {
        left: across.start as f32 * sides[0],
        top: down.start as f32 * sides[1],
        width: (across.len() + 1) as f32 * sides[0],
        height: (down.len() + 1) as f32 * sides[1],
    })
}

/// The columns and rows of the rectangle with the greatest sum, if that is more than 2.
fn best_rectangle(gains: &[f32], columns: usize) -> Option<(Range<usize>, Range<usize>)> {
    let (mut best, mut greatest) = (None, 2.0);
    let rows = || gains.chunks_exact(columns).enumerate();
    for (top, _) in rows().filter(|(_, row)| row.iter().any(|&gain| gain > 0.0)) {
        let mut sums = vec![0.0; columns];
        for (bottom, row) in rows().skip(top) {
            let (mut left, mut run) = (0, 0.0);
            for (right, (sum, gain)) in sums.iter_mut().zip(row).enumerate() {
                *sum += gain;
                run += *sum;
                if run <= 0.0 {
                    (left, run) = (right + 1, 0.0);
                } else if run > greatest {
                    (best, greatest) = (Some((left..right + 1, top..bottom + 1)), run);
                }
            }
        }
    }
    best
}

/// The grid that best fits the edges in `area`, with cells that differ from these `sides` by at
/// most the share `slack` and half a pixel.
pub(crate) fn fit(scans: &[Scan; 2], area: Area, sides: [f32; 2], slack: f32) -> Lattice {
    let spans = [area.left..area.left + area.width, area.top..area.top + area.height];
    [0, 1].map(|axis| {
        let (all, long) =
            profiles(&scans[axis], &spans[axis], &spans[1 - axis], [sides[axis], sides[1 - axis]]);
        let pitch = sharpest_pitch(&all, sides[axis], slack, spans[axis].end - spans[axis].start);
        Lines { origin: origin(&long, pitch), pitch }
    })
}

/// Where the long edges gather, which is around the lines between cells.
fn origin(long: &Profile, pitch: f32) -> f32 {
    // In cells, from -0.5 to 0.5.
    let offset = |at: f32, from: f32| (at / pitch - from + 1.5).fract() - 0.5;
    let near = |from: f32| {
        let offsets = long.iter().map(move |&(at, weight)| (offset(at, from), weight));
        offsets.filter(|(offset, _)| offset.abs() < 0.28)
    };
    let weight = |from: f32| {
        near(from).map(|(offset, weight)| weight * (0.2 - offset * offset)).sum::<f32>()
    };
    let tried = (0..24).map(|step| step as f32 / 24.0).map(|from| (from, weight(from)));
    let densest = tried.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(from, _)| from);
    let (sum, total) =
        near(densest).fold((0.0, 1e-6), |(sum, total), it| (sum + it.0 * it.1, total + it.1));
    (densest + sum / total) * pitch
}

/// Whether a repeat `distance` pixels on lies so many `cells` of this `side` away.
fn is_cells_away(distance: f32, cells: f32, side: f32) -> bool {
    (distance - cells * side).abs() < 0.8 + 0.015 * side
}

/// Places along the lines, each with a weight.
type Profile = Vec<(f32, f32)>;

/// How much edge there is at each place: of any length, and of those that run on for most of a
/// cell across the lines.
fn profiles(
    scan: &Scan,
    along: &Range<f32>,
    across: &Range<f32>,
    [side, cell]: [f32; 2],
) -> (Profile, Profile) {
    let mut sums = vec![[0.0; 2]; 2 * scan.length + 2];
    let (mut runs, mut next) = (vec![0.0f32; scan.length + 2], vec![0.0f32; scan.length + 2]);
    let is_inside = |(index, _): &(usize, _)| across.contains(&((index * scan.spacing) as f32));
    for (_, line) in scan.lines.iter().enumerate().filter(is_inside) {
        next.fill(0.0);
        for (at, edge) in line.iter().enumerate().filter(|(_, edge)| along.contains(&edge.at)) {
            let (pixel, weight) = (edge.at.round() as usize, (edge.strength.min(80) as f32).sqrt());
            let before = runs[pixel].max(runs[(2.0 * edge.at) as usize - pixel]);
            next[pixel] = before + scan.spacing as f32 / cell;
            let sum = &mut sums[(2.0 * edge.at + 0.5) as usize];
            let mut distances = repeats(&line[at..]).take_while(|&it| it < 2.1 * side);
            let is_in_step =
                distances.any(|it| is_cells_away(it, 1.0, side) || is_cells_away(it, 2.0, side));
            // A window's own lines do not repeat.
            let weight = if is_in_step { weight } else { 0.15 * weight };
            sum[0] += weight;
            sum[1] += weight * (next[pixel] / 0.85).min(1.0).powi(6);
        }
        std::mem::swap(&mut runs, &mut next);
    }
    let profile = |kind: usize| {
        let places = sums.iter().enumerate().filter(|(_, sum)| sum[kind] > 0.0);
        places.map(|(at, sum)| (at as f32 / 2.0, sum[kind])).collect()
    };
    (profile(0), profile(1))
}

/// The first few Fourier coefficients of a profile that repeats every `pitch`.
fn waves(profile: &Profile, pitch: f32) -> [(f32, f32); 6] {
    let mut waves = [(0.0, 0.0); 6];
    for &(at, weight) in profile {
        let (sin, cos) = (TAU * (at / pitch).fract()).sin_cos();
        let mut turned = (weight, 0.0);
        // A shorter wave than three pixels would follow the pixels and not the cells.
        for wave in waves.iter_mut().take((pitch / 3.0) as usize) {
            turned = (turned.0 * cos - turned.1 * sin, turned.0 * sin + turned.1 * cos);
            *wave = (wave.0 + turned.0, wave.1 + turned.1);
        }
    }
    waves
}

/// The pitch near `about` at which the profile's cells line up best.
fn sharpest_pitch(profile: &Profile, about: f32, slack: f32, length: f32) -> f32 {
    let sharpness = |pitch| waves(profile, pitch).iter().map(|(a, b)| a * a + b * b).sum::<f32>();
    let reach = 0.5 + slack * about;
    let search = |middle: f32, step: f32, steps: i32| {
        let tried = (-steps..=steps).map(|at| middle + at as f32 * step);
        let scored = tried.filter(|it| (it - about).abs() <= reach).map(|it| (it, sharpness(it)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(middle, |(pitch, _)| pitch)
    };
    // One step moves the far end by a tenth of a cell.
    let step = (0.1 * about * about / length).min(reach);
    search(search(about, step, (reach / step).min(100.0) as i32), step / 6.0, 4)
}
