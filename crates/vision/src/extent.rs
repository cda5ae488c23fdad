//! Which cells of a lattice are the board. It starts from the numbers, and takes in rows and
//! columns for as long as they look like cells.

use std::collections::BTreeSet;
use std::ops::Range;

use saolei_core::{Side, Sides};

use crate::cells::{Block, Cells, Place, beside};
use crate::network::Sign;
use crate::patch::{MIDDLE, SIDE};
use crate::picture::{Rgb, difference};

/// The least change of colour between two cells that is a line.
const FAINTEST_LINE: u32 = 10;
/// Two plain colours that differ by less are the same.
const SAME_COLOUR: u32 = 14;
/// A board has at most this many rows and columns.
pub(crate) const MOST_CELLS: usize = 200;

/// The board whose numbers lie in `around`; `None` if the lattice does not fit what is there.
pub(crate) fn board(cells: &Cells, around: &Block) -> Option<Block> {
    let mut block = largest_cluster(numbers(cells, around)?)?;
    loop {
        let before = block.clone();
        for side in Side::ALL {
            while is_ruled(cells, &block, side) && fits(&block) {
                block = block.join(&block.beyond(side));
            }
        }
        if block == before {
            let colours = Colours::of(cells, &block);
            match Side::ALL.into_iter().find_map(|side| plain_lines(cells, &block, side, &colours))
            {
                Some(more) => block = block.join(&more),
                None => return Some(block),
            }
        }
        if !fits(&block) {
            return None;
        }
    }
}

fn fits(block: &Block) -> bool {
    block.columns.len().max(block.rows.len()) <= MOST_CELLS
}

/// The places that show a number. It gives up as soon as most marks turn out to be no cells.
fn numbers(cells: &Cells, around: &Block) -> Option<BTreeSet<Place>> {
    // A scattered order makes the first few a fair sample.
    let in_turn =
        |turn| around.places().filter(move |&[x, y]| (7 * x + 3 * y).rem_euclid(11) == turn);
    let places = (0..11).flat_map(in_turn).filter(|&place| cells.is_shown(place));
    let (mut numbers, mut strange) = (BTreeSet::new(), 0);
    for (seen, place) in places.enumerate() {
        let look = cells.look(place);
        if look.is_number() {
            numbers.insert(place);
        }
        strange += usize::from(look.chances.best().0 == Sign::Other);
        if strange > 12 + 2 * numbers.len() + seen / 4 {
            return None;
        }
    }
    Some(numbers)
}

/// The block around the most numbers that touch one another.
fn largest_cluster(mut places: BTreeSet<Place>) -> Option<Block> {
    let mut largest: Vec<Place> = Vec::new();
    while let Some(first) = places.pop_first() {
        let (mut cluster, mut done) = (vec![first], 0);
        while let Some(&[x, y]) = cluster.get(done) {
            let around = Block { columns: x - 1..x + 2, rows: y - 1..y + 2 };
            cluster.extend(around.places().filter(|place| places.remove(place)));
            done += 1;
        }
        if cluster.len() > largest.len() {
            largest = cluster;
        }
    }
    largest.into_iter().map(Block::from).reduce(|a, b| a.join(&b))
}

/// Whether a line, a gap or a change of colour parts a cell from the next one towards `side`.
/// It looks at the stretch `along` of their border.
fn has_line(cells: &Cells, place: Place, side: Side, along: Range<usize>) -> bool {
    let (mut first, mut second) = (cells.look(place), cells.look(beside(place, side)));
    if matches!(side, Side::Top | Side::Left) {
        std::mem::swap(&mut first, &mut second);
    }
    let mean = |step: usize| -> Rgb {
        let (look, at) = if step < SIDE { (&first, step) } else { (&second, step - SIDE) };
        let mut sum = [0; 3];
        for other in along.clone() {
            let (x, y) =
                if matches!(side, Side::Left | Side::Right) { (at, other) } else { (other, at) };
            (0..3).for_each(|it| sum[it] += usize::from(look.patch.pixels[y][x][it]));
        }
        sum.map(|channel| (channel / along.len()) as u8)
    };
    let profile: [Rgb; 8] = std::array::from_fn(|step| mean(SIDE - 4 + step));
    profile.array_windows().any(|&[a, _, _, b]| difference(a, b) >= FAINTEST_LINE)
}

fn is_between_lines(cells: &Cells, place: Place, outward: Side, along: Range<usize>) -> bool {
    let ends = [outward.clockwise(), outward.clockwise().opposite()];
    ends.into_iter()
        .all(|end| has_line(cells, place, end, along.clone()) || ends_picture(cells, place, end))
}

fn ends_picture(cells: &Cells, place: Place, side: Side) -> bool {
    cells.shown(place) > 0.0 && cells.shown(beside(place, side)) < 0.15
}

fn has_far_line(cells: &Cells, place: Place, side: Side) -> bool {
    ends_picture(cells, place, side) || has_line(cells, place, side, MIDDLE)
}

fn share(line: &Block, test: impl Fn(Place) -> bool) -> f32 {
    line.places().filter(|&place| test(place)).count() as f32 / line.places().count() as f32
}

/// Whether most of the line beyond `side` has numbers, or cells with lines around them.
fn is_ruled(cells: &Cells, block: &Block, side: Side) -> bool {
    let line = block.beyond(side);
    let is_cell = |place| {
        let look = cells.look(place);
        look.is_number()
            || (is_between_lines(cells, place, side, MIDDLE)
                && has_far_line(cells, place, side)
                && (matches!(look.chances.best().0, Sign::Flag | Sign::Mine)
                    || repeats(cells, block, place)))
    };
    line.places().all(|place| cells.is_shown(place)) && share(&line, is_cell) >= 0.6
}

/// Whether a cell looks like one nearby, or like one of the board, as a photograph's would not.
fn repeats(cells: &Cells, block: &Block, [x, y]: Place) -> bool {
    let look = cells.look([x, y]);
    let (patch, is_strange) = (&look.patch, look.chances.best().0 == Sign::Other);
    let limit = 8.0 + 0.7 * patch.contrast();
    let near = [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
        [x - 2, y],
        [x + 2, y],
        [x, y - 2],
        [x, y + 2],
    ];
    let mut others = block
        .places()
        .take(2000)
        .chain(near.into_iter().filter(|&it| !is_strange && cells.is_shown(it)));
    others.any(|other| cells.look(other).patch.distance(patch) < limit)
}

/// The colours that a board's cells have, as far as it has been found.
struct Colours {
    /// Behind the numbers.
    open: Vec<Rgb>,
    /// Those that the skin may draw over several cells with no lines between them.
    unruled: Vec<Rgb>,
    /// No closed cell has been seen yet, so those may have any colour.
    lacks_closed: bool,
}

impl Colours {
    fn of(cells: &Cells, block: &Block) -> Self {
        let ground = |place| cells.look(place).patch.ground;
        let is_blank = |place| cells.look(place).chances.best().0 == Sign::Blank;
        let is_number = |place| cells.look(place).is_number();
        let is_ruled = |is_pair: &dyn Fn(Place, Place) -> bool| {
            let sides =
                block.places().flat_map(|place| [(place, Side::Right), (place, Side::Bottom)]);
            let pairs = sides.filter(|&(it, side)| {
                block.contains(beside(it, side)) && is_pair(it, beside(it, side))
            });
            let lines = pairs
                .take(60)
                .map(|(place, side)| if has_line(cells, place, side, MIDDLE) { 2 } else { -3 });
            lines.sum::<i32>() > 0
        };
        let open: Vec<Rgb> = block.places().filter(|&it| is_number(it)).map(ground).collect();
        let is_closed = |place| is_blank(place) && !is_among(&open, ground(place));
        let mut unruled = Vec::new();
        if !is_ruled(&|a, b| is_number(a) && is_number(b)) {
            unruled.extend(&open);
        }
        if !is_ruled(&|a, b| is_closed(a) && is_closed(b)) {
            unruled.extend(block.places().filter(|&it| is_closed(it)).map(ground));
        }
        let numbers = Vec::from_iter(block.places().filter(|&it| is_number(it)).take(20));
        let empties = Vec::from_iter(numbers.iter().map(|&it| cells.look(it).patch.without_mark()));
        let looks_open =
            |place| empties.iter().any(|it| it.distance(&cells.look(place).patch) < 10.0);
        let lacks_closed = block.places().filter(|&it| is_blank(it)).all(looks_open);
        Self { open, unruled, lacks_closed }
    }
}

fn is_among(colours: &[Rgb], colour: Rgb) -> bool {
    colours.iter().any(|&other| difference(colour, other) < SAME_COLOUR)
}

/// The last of the lines beyond `side` that belong to the board though no lines part their cells:
/// they have the board's colours, and they end on a line of the lattice.
fn plain_lines(cells: &Cells, block: &Block, side: Side, colours: &Colours) -> Option<Block> {
    let is_open = |place| is_among(&colours.open, cells.look(place).patch.ground);
    let is_cell = |place| match cells.look(place).chances.best().0 {
        Sign::Blank => cells.look(place).patch.is_plain(),
        sign => sign != Sign::Other,
    };
    let has_colour = |place| {
        is_among(&colours.unruled, cells.look(place).patch.ground)
            || (colours.lacks_closed && !is_open(place))
    };
    let mut line = block.beyond(side);
    for depth in 0..MOST_CELLS {
        if !line.places().all(|place| cells.is_shown(place)) || share(&line, is_cell) < 0.8 {
            return None;
        }
        if depth == 0 && line.places().any(|place| cells.look(place).is_number() && is_open(place))
        {
            return Some(line);
        }
        let is_ruled = |place| is_between_lines(cells, place, side, MIDDLE);
        if share(&line, |place| has_colour(place) || is_ruled(place)) < 0.8 {
            return None;
        }
        // An empty cell can have the colour of the window, and a bar of the window can lie on a
        // line of the lattice. Such a bar goes on past the board's ends.
        let is_bar = [side.clockwise(), side.clockwise().opposite()].into_iter().all(|end| {
            let past = |place| !cells.is_shown(place) || has_far_line(cells, place, side);
            line.beyond(end).places().all(past)
        });
        let may_be_window = is_bar && share(&line, is_open) > 0.9;
        if share(&line, |place| has_far_line(cells, place, side)) >= 0.6 && !may_be_window {
            return (share(&line, has_colour) >= 0.4).then_some(line);
        }
        line = line.beyond(side);
    }
    None
}

/// The sides on which parts of further cells can be seen.
pub(crate) fn visibly_cut(cells: &Cells, block: &Block) -> Sides {
    let is_cut = |&side: &Side| {
        let near = if matches!(side, Side::Top | Side::Left) { SIDE - 8..SIDE - 4 } else { 4..8 };
        let is_part = |place| {
            cells.shown(place) > 0.25
                && is_between_lines(cells, place, side, near.clone())
                && (!cells.is_shown(place) || repeats(cells, block, place))
        };
        share(&block.beyond(side), is_part) >= 0.7
    };
    Side::ALL.into_iter().filter(is_cut).collect()
}

/// The sides on which the picture ends before another row or column could show.
pub(crate) fn at_picture_edge(cells: &Cells, block: &Block) -> Sides {
    let is_at_edge =
        |&side: &Side| block.beyond(side).places().all(|place| cells.shown(place) <= 0.25);
    Side::ALL.into_iter().filter(is_at_edge).collect()
}
