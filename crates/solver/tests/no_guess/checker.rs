//! A plain player with complete logic, which shares nothing with the solver.

use std::collections::{BTreeMap, BTreeSet};

use saolei_core::{Cell, Layout};

/// So many mines lie among these cells.
#[derive(Clone)]
struct Clue {
    cells: Vec<Cell>,
    mines: usize,
}

/// Cells that are proved to be mines (true) or safe.
type Proved = Vec<(Cell, bool)>;

/// Whether logic wins `layout` from `start`. Panics if it ever proves something false.
pub fn wins(layout: &Layout, start: Cell) -> bool {
    let size = layout.size();
    let mut known = vec![None; size.area()];
    let (mut closed, mut mines_left) = (layout.spec().safe_cells(), layout.spec().mines());
    let (mut proved, mut numbers) = (vec![(start, false)], Vec::new());
    while !proved.is_empty() {
        for (cell, mine) in proved {
            assert_eq!(layout.is_mine(cell), mine, "at {cell}");
            if known[size.index(cell)].replace(mine).is_none() {
                *(if mine { &mut mines_left } else { &mut closed }) -= 1;
                numbers.extend(layout.number(cell).map(|number| (cell, usize::from(number))));
            }
        }
        if closed == 0 {
            return true;
        }
        let mut clues = BTreeMap::new();
        numbers.retain(|&(cell, number)| {
            let near =
                |state| size.neighbours(cell).filter(|&n| known[size.index(n)] == state).collect();
            let (cells, flags): (Vec<_>, Vec<_>) = (near(None), near(Some(true)));
            !cells.is_empty()
                && clues.insert(cell, Clue { cells, mines: number - flags.len() }).is_none()
        });
        proved = by_one_clue(&clues);
        if proved.is_empty() {
            proved = by_two_clues(&clues);
        }
        if proved.is_empty() {
            let unknown = size.cells().filter(|&cell| known[size.index(cell)].is_none());
            proved = by_enumeration(clues.into_values().collect(), unknown.collect(), mines_left);
        }
    }
    false
}

fn by_one_clue(clues: &BTreeMap<Cell, Clue>) -> Proved {
    let decisive = clues.values().filter(|clue| clue.mines == 0 || clue.mines == clue.cells.len());
    decisive.flat_map(|clue| clue.cells.iter().map(|&cell| (cell, clue.mines > 0))).collect()
}

fn by_two_clues(clues: &BTreeMap<Cell, Clue>) -> Proved {
    let own = |a: &Clue, b: &Clue| -> Vec<Cell> {
        a.cells.iter().copied().filter(|cell| !b.cells.contains(cell)).collect()
    };
    let mut proved = Vec::new();
    for (at, a) in clues {
        for row in at.row.saturating_sub(2)..=at.row + 2 {
            let span = Cell::new(row, at.column.saturating_sub(2))..=Cell::new(row, at.column + 2);
            for (_, b) in clues.range(span).filter(|(_, b)| a.mines == b.mines + own(a, b).len()) {
                proved.extend(own(a, b).into_iter().map(|cell| (cell, true)));
                proved.extend(own(b, a).into_iter().map(|cell| (cell, false)));
            }
        }
    }
    proved
}

/// For each number of mines that some linked cells can hold, those that can then be mines.
type Options = BTreeMap<usize, BTreeSet<Cell>>;

/// The cells of `unknown` that are safe in every layout that fits the clues and the total.
fn by_enumeration(mut clues: Vec<Clue>, mut unknown: BTreeSet<Cell>, mines: usize) -> Proved {
    let (mut parts, mut interior) = (Vec::new(), unknown.clone());
    while let Some(first) = clues.pop() {
        let (mut part, mut cells) = (vec![first.clone()], first.cells);
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            for clue in clues.extract_if(.., |clue| clue.cells.contains(&cell)) {
                let new: Vec<_> = clue.cells.iter().filter(|c| !cells.contains(c)).collect();
                cells.extend(new);
                part.push(clue);
            }
            interior.remove(&cell);
            next += 1;
        }
        let mut options = Options::new();
        search(&part, &cells, &mut Vec::new(), &mut options);
        parts.push(options);
    }
    parts.push((0..=interior.len().min(mines)).map(|n| (n, BTreeSet::new())).collect());
    for (index, part) in parts.iter().enumerate() {
        let mut sums = BTreeSet::from([0]);
        for other in parts[..index].iter().chain(&parts[index + 1..]) {
            sums = sums.iter().flat_map(|sum| other.keys().map(move |n| sum + n)).collect();
        }
        for (&n, cells) in part.iter().filter(|&(&n, _)| n <= mines && sums.contains(&(mines - n)))
        {
            let cells = if index == parts.len() - 1 && n > 0 { &interior } else { cells };
            unknown.retain(|cell| !cells.contains(cell));
        }
    }
    unknown.into_iter().map(|cell| (cell, false)).collect()
}

/// Tries every way to add mines among `open` to `mines`.
fn search(clues: &[Clue], open: &[Cell], mines: &mut Vec<Cell>, options: &mut Options) {
    let can_hold = |clue: &Clue| {
        let among = |set: &[Cell]| clue.cells.iter().filter(|cell| set.contains(cell)).count();
        (among(mines)..=among(mines) + among(open)).contains(&clue.mines)
    };
    if !clues.iter().all(can_hold) {
        return;
    }
    let Some((&cell, rest)) = open.split_first() else {
        return options.entry(mines.len()).or_default().extend(mines.iter());
    };
    search(clues, rest, mines, options);
    mines.push(cell);
    search(clues, rest, mines, options);
    mines.pop();
}
