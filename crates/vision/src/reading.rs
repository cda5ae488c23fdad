//! From a picture to a position.

use saolei_core::{Cell, Extent, Position, Size, Tile};

use crate::cells::{Block, Cells};
use crate::draft::{Draft, Named};
use crate::edges::Scan;
use crate::lattice::{self, Lattice, Lines};
use crate::network::Sign;
use crate::picture::{Area, Picture};
use crate::{blanks, counter, extent, pitch, rules};

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The best guess for every cell, with the total if it is certain, and any sides that are cut.
    pub position: Position,
    /// The cells that may have been misread, in reading order.
    pub unsure: Vec<Cell>,
    /// For each cell in reading order, a number that it shares with the cells that look like it.
    pub groups: Vec<usize>,
    /// The picture shows mines, so its game is over. Their cells are closed in the position.
    pub is_lost: bool,
    /// Where the cells lie in the picture.
    pub area: Area,
}

/// Finds the board in a picture, and reads it. `None` if there is no board with an open number.
pub fn read(picture: &Picture) -> Option<Reading> {
    let scans = [Scan::rows(picture), Scan::columns(picture)];
    let fit = |sides| {
        let area = lattice::repeating_area(&scans, sides)?;
        Some((lattice::fit(&scans, area, sides, 0.01), area))
    };
    // A wrong lattice can see a few digits in parts of cells. It must not win because the right one,
    // which saw many more, could not be read.
    let mut most_numbers = 0;
    let mut attempt = |(lattice, area): (Lattice, Area)| {
        let found = read_lattice(picture, &scans, lattice, area)?;
        most_numbers = found.numbers.max(most_numbers);
        (found.is_board && 2 * found.numbers > most_numbers).then_some(found.reading)
    };
    let mut tried = Vec::new();
    let candidates = pitch::candidates(&scans[0], &scans[1]).into_iter().filter_map(fit);
    candidates.inspect(|&it| tried.push(it)).find_map(&mut attempt).or_else(|| {
        // Without lines between the cells, the longest edges may be the digits' own.
        let shifted = |(lattice, area): (Lattice, Area)| {
            let by = move |shift: [f32; 2]| [0, 1].map(|axis| lattice[axis].shifted(shift[axis]));
            [[0.5, 0.0], [0.0, 0.5], [0.5, 0.5]].map(|shift| (by(shift), area))
        };
        tried.into_iter().take(3).flat_map(shifted).find_map(attempt)
    })
}

/// The reading of one block of cells, which may be no board.
struct Attempt {
    reading: Reading,
    /// How many numbers are sure.
    numbers: usize,
    is_board: bool,
}

/// Reads a board of `size` cells that fills `area`, for when [`read`] finds the wrong grid or none.
/// `None` if the cells are too small, lie outside the picture, or mostly cannot be read.
pub fn read_grid(picture: &Picture, area: Area, size: Size) -> Option<Reading> {
    let (columns, rows) = (i32::from(size.width()), i32::from(size.height()));
    let lattice = [
        Lines { origin: area.left, pitch: area.width / columns as f32 },
        Lines { origin: area.top, pitch: area.height / rows as f32 },
    ];
    let is_shown = |corner| Cells::new(picture, lattice).shown(corner) > 0.3;
    let is_readable = lattice.iter().all(|lines| (5.0..2000.0).contains(&lines.pitch))
        && columns.max(rows) as usize <= extent::MOST_CELLS
        && [[0, 0], [columns - 1, rows - 1]].into_iter().all(is_shown);
    is_readable.then_some(())?;
    let read_with = |lattice| {
        let cells = Cells::new(picture, lattice);
        let block = cells.block(area);
        let fits = Size::new(block.columns.len(), block.rows.len()) == Ok(size);
        let found = fits.then(|| read_block(picture, &cells, &block, size))?;
        (found.numbers > 0 && 3 * found.reading.unsure.len() <= size.area())
            .then_some(found.reading)
    };
    // A finger cannot place the corners to the pixel, so the nearest grid that fits is tried too.
    let scans = [Scan::rows(picture), Scan::columns(picture)];
    let slack = 0.8 / columns.min(rows).max(8) as f32;
    let snapped = lattice::fit(&scans, area, lattice.map(|it| it.pitch), slack);
    [snapped, lattice].into_iter().filter_map(read_with).min_by_key(|reading| reading.unsure.len())
}

fn read_lattice(
    picture: &Picture,
    scans: &[Scan; 2],
    lattice: Lattice,
    area: Area,
) -> Option<Attempt> {
    let mut cells = Cells::new(picture, lattice);
    let mut block = extent::board(&cells, &cells.block(area))?;
    // The whole board gives a better fit than the part that was found first.
    let area = cells.area(&block);
    let better = lattice::fit(
        scans,
        area.widened(0.15 * lattice[0].pitch),
        lattice.map(|it| it.pitch),
        0.01,
    );
    let drift = |axis: usize, pixel: f32| {
        (better[axis].at(better[axis].nearest(pixel)) - pixel).abs() / lattice[axis].pitch
    };
    let ends =
        [(0, area.left), (0, area.left + area.width), (1, area.top), (1, area.top + area.height)];
    if (0.05..0.35)
        .contains(&ends.map(|(axis, pixel)| drift(axis, pixel)).into_iter().fold(0.0, f32::max))
    {
        cells = Cells::new(picture, better);
        block = extent::board(&cells, &cells.block(area))?;
    }
    let size = Size::new(block.columns.len(), block.rows.len()).ok()?;
    if size.width().min(size.height()) < 3 || size.area() < 12 {
        return None;
    }
    Some(read_block(picture, &cells, &block, size))
}

fn read_block(picture: &Picture, cells: &Cells, block: &Block, size: Size) -> Attempt {
    let mut draft = Draft::new(size, block.places().map(|place| cells.look(place)).collect());
    blanks::name(&mut draft);
    let cut = rules::cut_sides(
        &draft,
        extent::visibly_cut(cells, block),
        extent::at_picture_edge(cells, block),
    );
    let conflicts = rules::reconcile(&mut draft, cut);
    if conflicts.is_none() {
        draft.cells.iter_mut().for_each(|named| named.is_sure &= !named.tile.is_open());
    }
    rules::guess_unsure(&mut draft, cut);
    let mut position = Position::new(size);
    size.cells().for_each(|cell| position.set(cell, draft.at(cell).tile));
    let unsure: Vec<Cell> = size.cells().filter(|&cell| !draft.at(cell).is_sure).collect();
    let numbers =
        draft.cells.iter().filter(|it| it.is_sure && matches!(it.tile, Tile::Open(1..))).count();
    let is_board = conflicts.is_some_and(|conflicts| 15 * conflicts <= numbers)
        && numbers >= if size.area() < 36 { 4 } else { 1 }
        && 4 * unsure.len() <= size.area()
        && unsure.len() <= 2 * numbers + 4
        && position.shown().opened() < size.area();
    let area = cells.area(block);
    if !cut.is_empty() {
        position = position.cut_at(cut);
    } else if is_board {
        position = with_total(picture, area, &draft, &position).unwrap_or(position);
    }
    let is_lost =
        draft.cells.iter().any(|it| it.chances.of(Sign::Mine) > 0.97 && it.sign == Sign::Mine);
    // A cell that is read as a 0 and one that is read as closed are never mended together.
    let groups =
        draft.cells.iter().map(|it| 2 * it.group + usize::from(it.tile.is_open())).collect();
    Attempt { reading: Reading { position, unsure, groups, is_lost, area }, numbers, is_board }
}

/// The position with the total that the counter gives, if that is certain and the numbers allow it.
fn with_total(
    picture: &Picture,
    area: Area,
    draft: &Draft,
    position: &Position,
) -> Option<Position> {
    // An unsure cell may be a flag, and a loss can leave the counter out of step with the flags.
    let is_countable = |it: &Named| it.is_sure && !matches!(it.sign, Sign::Mine | Sign::WrongFlag);
    draft.cells.iter().all(is_countable).then_some(())?;
    let total = counter::total(picture, area, position.shown())?;
    let whole = position.with_extent(Extent::Total(total)).ok()?;
    saolei_solver::analyze(whole.shown()).is_ok().then_some(whole)
}
