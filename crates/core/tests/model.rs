//! The rules and measures against a plain model that is written to be obviously right.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saolei_core::{
    BbbvCounter, Cell, FirstClick, Game, Layout, Mark, Move, Rng, Size, Spec, Status, Tile,
};

#[derive(Clone)]
struct Model {
    cells: Vec<Cell>,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    marks: BTreeMap<Cell, Mark>,
    exploded: Option<Cell>,
}

impl Model {
    fn new(layout: &Layout) -> Self {
        let (cells, mines) = (layout.size().cells().collect(), layout.mine_cells().collect());
        Self { cells, mines, open: BTreeSet::new(), marks: BTreeMap::new(), exploded: None }
    }

    fn around(&self, cell: Cell) -> Vec<Cell> {
        self.cells.iter().copied().filter(|other| other.distance(cell) == 1).collect()
    }

    fn number(&self, cell: Cell) -> usize {
        self.around(cell).iter().filter(|near| self.mines.contains(near)).count()
    }

    fn is_zero(&self, cell: Cell) -> bool {
        !self.mines.contains(&cell) && self.number(cell) == 0
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.marks.get(&cell) == Some(&Mark::Flag)
    }

    fn status(&self) -> Status {
        match self.exploded {
            Some(mine) => Status::Lost(mine),
            None if self.open.is_empty() => Status::Ready,
            None if self.open.len() + self.mines.len() == self.cells.len() => Status::Won,
            None => Status::Playing,
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        match self.open.contains(&cell) {
            true => Tile::Open(self.number(cell) as u8),
            false => Tile::Closed(self.marks.get(&cell).copied().unwrap_or(Mark::Blank)),
        }
    }

    fn reveal(&mut self, cell: Cell) {
        if self.is_flagged(cell) {
            return;
        }
        if self.mines.contains(&cell) {
            self.exploded.get_or_insert(cell);
        } else if self.open.insert(cell) && self.is_zero(cell) {
            self.around(cell).into_iter().for_each(|near| self.reveal(near));
        }
    }

    fn apply(&mut self, action: Move) {
        let cell = action.cell();
        if self.status().is_over() || !self.cells.contains(&cell) {
            return;
        }
        let flags = self.around(cell).into_iter().filter(|&near| self.is_flagged(near)).count();
        match (action, self.open.contains(&cell)) {
            (Move::Open(_), _) => self.reveal(cell),
            (Move::Chord(_), true) if flags == self.number(cell) => {
                self.around(cell).into_iter().for_each(|near| self.reveal(near));
            }
            (Move::Mark(_, mark), false) => drop(self.marks.insert(cell, mark)),
            _ => {}
        }
    }

    /// Clicks every zero that is still closed, then every cell that is: openings, and 3BV.
    fn clicks_to_win(&self) -> (usize, usize) {
        let mut model = Self { open: BTreeSet::new(), marks: BTreeMap::new(), ..self.clone() };
        let mut openings = 0;
        for &cell in self.cells.iter().filter(|&&cell| self.is_zero(cell)) {
            openings += usize::from(!model.open.contains(&cell));
            model.reveal(cell);
        }
        (openings, openings + self.cells.len() - self.mines.len() - model.open.len())
    }
}

fn layouts() -> impl Strategy<Value = Layout> {
    (1..12_usize, 1..12_usize, 0..40_usize, any::<u64>()).prop_map(
        |(width, height, percent, seed)| {
            let size = Size::new(width, height).expect("small sides");
            let spec = Spec::new(size, size.area() * percent / 100).expect("few mines");
            Layout::random(spec, FirstClick::Any, size.centre(), &mut Rng::new(seed))
        },
    )
}

/// Mostly sound moves, so that games last, on cells that include a rim off the board.
fn random_move(layout: &Layout, rng: &mut Rng) -> Move {
    let mut along = |side: u16| rng.below(usize::from(side) + 1) as u16;
    let cell = Cell::new(along(layout.size().height()), along(layout.size().width()));
    match rng.below(20) {
        0 => Move::Open(cell),
        1..=4 => Move::Mark(cell, [Mark::Blank, Mark::Flag, Mark::Question][rng.below(3)]),
        5..=11 => Move::Chord(cell),
        _ if layout.is_mine(cell) => Move::Mark(cell, Mark::Flag),
        _ => Move::Open(cell),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(300) })]

    #[test]
    fn any_game_goes_as_the_model_says(layout in layouts(), seed: u64) {
        let (mut game, mut model, mut rng) = (Game::new(layout.clone()), Model::new(&layout), Rng::new(seed));
        let mut bbbv = BbbvCounter::new(&layout);
        for _ in 0..60 {
            let (action, before) = (random_move(&layout, &mut rng), (game.view().clone(), game.status()));
            let changed = game.apply(action);
            model.apply(action);
            let tiles: Vec<Tile> = model.cells.iter().map(|&cell| model.tile(cell)).collect();
            let flags = tiles.iter().filter(|&&tile| tile == Tile::FLAG).count();
            prop_assert_eq!(game.view().tiles(), tiles);
            prop_assert_eq!(game.status(), model.status());
            prop_assert_eq!(game.view().mines_left(), model.mines.len() as i64 - flags as i64);
            prop_assert_eq!(changed, before != (game.view().clone(), game.status()));
            bbbv.open(game.last_opened());
            prop_assert_eq!(bbbv.solved(), layout.solved_bbbv(game.view()));
        }
    }

    #[test]
    fn the_3bv_is_the_fewest_clicks_that_win(layout in layouts()) {
        let measures = layout.measures();
        prop_assert_eq!((measures.openings, measures.bbbv), Model::new(&layout).clicks_to_win());
        prop_assert!((1..=measures.bbbv).contains(&layout.zini()));

        let mut game = Game::new(layout.clone());
        let zeros = layout.size().cells().filter(|&cell| layout.number(cell) == Some(0));
        let mut clicks = 0;
        for cell in zeros.chain(layout.size().cells().filter(|&cell| !layout.is_mine(cell))) {
            clicks += usize::from(game.apply(Move::Open(cell)));
            prop_assert_eq!(layout.solved_bbbv(game.view()), clicks);
            prop_assert_eq!(game.view().bbbv_in_sight(), clicks);
        }
        prop_assert_eq!(BbbvCounter::new(&layout).total(), measures.bbbv);
    }
}
