//! The course's first game: a tiny board on which each control is asked for in turn.

use saolei_core::{Cell, Game, Layout, Move, Size, Tile, View};
use saolei_records::PuzzleId;
use saolei_records::keyword::Keyword;
use serde::{Deserialize, Serialize};

use super::activity::Device;
use super::view::Mood;
use crate::board::{Region, has_only_mines_left};
use crate::text::explain::{HintPage, Sign};
use crate::text::{Lang, names, t};

/// Single numbers lead from the first cell to the last.
const MINES: [Cell; 4] = [Cell::new(2, 2), Cell::new(2, 5), Cell::new(4, 2), Cell::new(4, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Open,
    Read,
    Flag,
    OpenSafe,
    Chord,
}

/// Each step with the number that it speaks of, and the cell that it asks for.
const STEPS: [(Step, Option<Cell>, Cell); 5] = [
    (Step::Open, None, Cell::new(0, 0)),
    (Step::Read, Some(Cell::new(1, 1)), Cell::new(1, 1)),
    (Step::Flag, Some(Cell::new(1, 1)), MINES[0]),
    (Step::OpenSafe, Some(Cell::new(2, 1)), Cell::new(3, 2)),
    (Step::Chord, Some(Cell::new(1, 3)), Cell::new(1, 3)),
];

/// A slip ends nothing here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Slip {
    OtherCell,
    OpenedMine,
    FlaggedSafe,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FirstGame {
    pub id: PuzzleId,
    pub position: View,
    pub region: Region,
    layout: Layout,
    steps_done: usize,
    slip: Option<Slip>,
    pub shows_hint: bool,
}

impl FirstGame {
    pub fn new() -> Self {
        let layout =
            Size::new(6, 5).and_then(|size| Layout::from_fn(size, |cell| MINES.contains(&cell)));
        let layout = layout.expect("the board is fixed");
        let (position, region) = (View::new(layout.spec()), Region::whole(layout.size()));
        let id = PuzzleId::of(&position);
        Self { id, position, region, layout, steps_done: 0, slip: None, shows_hint: false }
    }

    pub fn is_won(&self) -> bool {
        self.position.opened() == self.layout.spec().safe_cells()
    }

    pub fn is_guided(&self) -> bool {
        self.steps_done < STEPS.len()
    }

    /// A tap, or with `flags` the gesture that flags.
    pub fn act(&mut self, cell: Cell, flags: bool) {
        let Some(tile) = self.position.tile(cell) else { return };
        self.slip = None;
        if let Some(&(step, _, wanted)) = STEPS.get(self.steps_done) {
            if cell != wanted || flags != (step == Step::Flag) {
                // The second half of a double tap lands on a cell that is open by then.
                self.slip = (!tile.is_open()).then_some(Slip::OtherCell);
                return;
            }
            self.steps_done += 1;
        }
        match (tile, flags, self.layout.is_mine(cell)) {
            (Tile::Open(_), false, _) => self.open(self.position.targets(Move::Chord(cell))),
            (Tile::BLANK, false, false) => self.open(vec![cell]),
            (Tile::BLANK, true, false) => self.slip = Some(Slip::FlaggedSafe),
            (Tile::BLANK, _, true) => {
                self.position.set(cell, Tile::FLAG);
                self.slip = (!flags).then_some(Slip::OpenedMine);
            }
            _ => {}
        }
        if self.is_won() {
            MINES.iter().for_each(|&mine| self.position.set(mine, Tile::FLAG));
        }
    }

    fn open(&mut self, cells: Vec<Cell>) {
        let mut game = Game::new(self.layout.clone());
        cells.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
        for (cell, &tile) in self.layout.size().cells().zip(game.view().tiles()) {
            if tile.is_open() {
                self.position.set(cell, tile);
            }
        }
    }

    pub fn headline(&self, lang: Lang) -> (String, Mood) {
        match self.slip {
            _ if self.is_won() => (t!(lang, "first-won"), Mood::Right),
            Some(Slip::OtherCell) => (t!(lang, "first-other-cell"), Mood::Wrong),
            Some(Slip::OpenedMine) => (t!(lang, "first-opened-mine"), Mood::Wrong),
            Some(Slip::FlaggedSafe) => (t!(lang, "first-flagged-safe"), Mood::Wrong),
            None => (String::new(), Mood::Plain),
        }
    }

    pub fn page(&self, device: Device, lang: Lang) -> Option<HintPage> {
        let guided = STEPS.get(self.steps_done).copied();
        let Some((step, number, cell)) = guided.or_else(|| self.next_move()) else {
            return (!self.is_won()).then(|| HintPage::saying(t!(lang, "first-finish")));
        };
        let (row, column, device) = (cell.row + 1, cell.column + 1, device.keyword());
        let how = match step {
            Step::Flag => t!(lang, "how-to-flag", device = device, row = row, column = column),
            _ => t!(lang, "how-to-open", device = device, row = row, column = column),
        };
        let shown = number.and_then(|at| self.layout.number(at)).unwrap_or(0);
        let sign = if step == Step::Flag { Sign::Focus } else { Sign::Safe };
        let write = |number: String, cell: String| match step {
            Step::Open => t!(lang, "first-open", cell = cell, how = &how),
            Step::Read => t!(lang, "first-read", number = number, how = &how),
            Step::Flag if guided.is_some() => {
                t!(lang, "first-flag", number = number, cell = cell, how = &how)
            }
            Step::Flag => t!(lang, "first-flag-again", number = number, cell = cell, how = &how),
            Step::OpenSafe => {
                t!(lang, "first-safe", number = number, count = shown, cell = cell, how = &how)
            }
            Step::Chord => t!(lang, "first-chord", number = number, how = &how),
        };
        let at = number.map(names::cell).unwrap_or_default();
        let mut page = HintPage::saying(write(
            t!(lang, "first-number-at", number = shown, cell = at),
            names::cell(cell),
        ));
        page.brief = Some(write(
            t!(lang, "first-number", number = Sign::Round(shown).written(false)),
            sign.written(false),
        ));
        page.signs.extend(number.map(|at| (at, Sign::Round(shown))));
        page.clues.extend(
            number.filter(|_| step == Step::Flag).into_iter().flat_map(|at| self.open_around(at)),
        );
        match step {
            Step::Read | Step::Chord => page.clues.push(cell),
            Step::Flag => page.focus.push(cell),
            Step::Open | Step::OpenSafe => page.safe.push(cell),
        }
        page.signs.extend((number != Some(cell)).then_some((cell, sign)));
        Some(page)
    }

    /// The first flag's page lights up all that its number touches.
    fn open_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        let is_shown = move |&cell: &Cell| {
            (self.is_guided() || cell == number)
                && self.position.tile(cell).is_some_and(Tile::is_open)
        };
        self.layout.size().block(number).filter(is_shown)
    }

    /// A move that one number proves, if the player has asked for it.
    fn next_move(&self) -> Option<(Step, Option<Cell>, Cell)> {
        let (view, size) = (&self.position, self.layout.size());
        let safe = |number| {
            Some((Step::OpenSafe, Some(number), *view.targets(Move::Chord(number)).first()?))
        };
        let mine = |number| {
            let unflagged =
                size.neighbours(number).find(|&near| view.tile(near) == Some(Tile::BLANK))?;
            has_only_mines_left(view, number).then_some((Step::Flag, Some(number), unflagged))
        };
        size.cells()
            .find_map(safe)
            .or_else(|| size.cells().find_map(mine))
            .filter(|_| self.shows_hint)
    }
}
