//! The player and its advice.

mod common;

use std::collections::{BTreeMap, HashMap};

use common::{around, layouts, position, spec};
use saolei_core::{
    Cell, FirstClick, Game, Layout, Level, Mark, Move, Rng, Size, Spec, Status, View,
};
use saolei_solver::{Effort, Player, Reason, analyze, best_guess, is_unavoidable};

fn deal(spec: Spec, rule: FirstClick, seed: u64) -> (Game, Cell) {
    let start = Player::start(spec, rule);
    (Game::new(Layout::random(spec, rule, start, &mut Rng::new(seed))), start)
}

/// The positions in which the player guessed, with its guesses. It never did so needlessly.
fn guesses(player: &mut Player, spec: Spec, rule: FirstClick, seed: u64) -> Vec<(View, Cell)> {
    let (mut game, start) = deal(spec, rule, seed);
    let cells = player.play(&mut game.clone(), start);
    let mut guesses = Vec::new();
    for cell in cells {
        let analysis = analyze(game.view()).expect("a real position");
        if game.view().opened() > 0 && !analysis.safe_cells().contains(&cell) {
            assert_eq!(analysis.safe_cells(), []);
            guesses.push((game.view().clone(), cell));
        }
        assert!(game.apply(Move::Open(cell)));
    }
    assert!(game.status().is_over());
    guesses
}

#[test]
fn the_advice_is_the_players_own_guess() {
    for effort in [Effort::Fast, Effort::Strong] {
        let mut player = Player::new(effort);
        let specs = [Level::Expert.spec(), Level::Beginner.spec(), spec(8, 8, 20), spec(9, 1, 3)];
        for (seed, spec) in (0..160).zip(specs.into_iter().cycle()) {
            for (view, cell) in guesses(&mut player, spec, FirstClick::Safe, seed) {
                assert_eq!(best_guess(&view, effort).unwrap().unwrap().cell, cell, "seed {seed}");
            }
        }
    }
}

/// Tries every cell in every set of layouts, with none of the real search's short cuts.
struct Plain {
    size: Size,
    known: HashMap<Vec<u64>, usize>,
}

impl Plain {
    fn wins(&mut self, layouts: &[u64]) -> usize {
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let wins =
            self.size.cells().filter_map(|cell| self.wins_by(layouts, cell)).fold(1, usize::max);
        self.known.insert(layouts.to_vec(), wins);
        wins
    }

    /// `None` if opening `cell` changes nothing.
    fn wins_by(&mut self, layouts: &[u64], cell: Cell) -> Option<usize> {
        let mut by_number: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|&&mines| mines >> self.size.index(cell) & 1 == 0) {
            by_number
                .entry((mines & around(self.size, cell)).count_ones())
                .or_default()
                .push(mines);
        }
        let tells = by_number.values().all(|part| part.len() < layouts.len());
        tells.then(|| by_number.values().map(|part| self.wins(part)).sum())
    }
}

/// Stalled positions on small boards, with their layouts.
fn small_guesses() -> impl Iterator<Item = (View, Vec<u64>)> {
    let mut player = Player::new(Effort::Fast);
    let specs = [spec(4, 4, 3), spec(5, 4, 6), spec(8, 2, 5), spec(6, 3, 5), spec(4, 4, 7)];
    let games = (0..1200).zip(specs.into_iter().cycle());
    let stalls =
        games.flat_map(move |(seed, spec)| guesses(&mut player, spec, FirstClick::Safe, seed));
    let stalls = stalls.filter(|(view, _)| view.size().area() - view.opened() < 16);
    stalls.map(|(view, _)| (view.clone(), layouts(&view))).filter(|(_, all)| all.len() <= 60)
}

#[test]
fn the_endgame_is_optimal() {
    let mut not_the_safest = 0;
    for (view, layouts) in small_guesses() {
        let guess = best_guess(&view, Effort::Strong).unwrap().unwrap();
        let mut plain = Plain { size: view.size(), known: HashMap::new() };
        let wins = plain.wins(&layouts);
        assert_eq!(guess.win_probability, Some(wins as f64 / layouts.len() as f64), "{view:?}");
        assert_eq!(plain.wins_by(&layouts, guess.cell), Some(wins), "{view:?}");
        let analysis = analyze(&view).unwrap();
        let mut chances = view.size().cells().filter_map(|cell| analysis.probability(cell));
        not_the_safest += usize::from(chances.any(|other| other < guess.mine_probability - 1e-9));
    }
    assert!(not_the_safest > 10);
}

/// The best possible counts come from an exhaustive search, which also gives the 961 published at
/// codegolf.stackexchange.com/q/34276.
#[test]
fn deep_plays_small_boards_perfectly_on_every_layout() {
    let cases =
        [(4, 4, 1, 1365, 961), (4, 5, 1, 3003, 1461), (4, 6, 1, 5005, 1584), (5, 3, 0, 2024, 1798)];
    let mut player = Player::new(Effort::Deep);
    for (side, mines, column, all, best) in cases {
        let (size, start) = (spec(side, side, mines).size(), Cell::new(0, column));
        let fits = |set: &u32| set.count_ones() as usize == mines && set >> column & 1 == 0;
        let is_won = |set: u32| {
            let layout = Layout::from_fn(size, |cell| set >> size.index(cell) & 1 == 1).unwrap();
            let mut game = Game::new(layout);
            player.play(&mut game, start);
            game.status() == Status::Won
        };
        let results: Vec<bool> = (0..1 << size.area()).filter(fits).map(is_won).collect();
        assert_eq!((results.len(), results.iter().filter(|&&won| won).count()), (all, best));
    }
}

#[test]
fn a_fifty_fifty_is_unavoidable_exactly_if_swapping_it_changes_nothing_outside() {
    let mut found = 0;
    for (view, layouts) in small_guesses() {
        let size = view.size();
        for cell in size.cells() {
            let bit = |mines: u64, cell: Cell| mines >> size.index(cell) & 1;
            let is_tied = |&other: &Cell| {
                let relation = |&mines: &u64| bit(mines, cell) ^ bit(mines, other);
                layouts.iter().all(|mines| relation(mines) == relation(&layouts[0]))
            };
            let tied: u64 = size.cells().filter(is_tied).map(|c| 1 << size.index(c)).sum();
            let is_hidden = layouts.iter().all(|&mines| {
                let mut outside = size.cells().filter(|&c| bit(mines | tied, c) == 0);
                let number = |mines: u64, c| (mines & around(size, c)).count_ones();
                layouts.contains(&(mines ^ tied))
                    && outside.all(|c| number(mines, c) == number(mines ^ tied, c))
            });
            assert_eq!(is_unavoidable(&view, cell), is_hidden, "{cell} {view:?}");
            found += usize::from(is_hidden);
        }
    }
    assert!(found > 200);
}

#[test]
fn a_fifty_fifty_is_taken_at_once_though_other_cells_are_safer() {
    let rest = "?".repeat(40);
    let rows = [format!("?12?{rest}"), format!("?12?{rest}")];
    let guess = best_guess(&position(12, &[&rows[0], &rows[1]]), Effort::Fast).unwrap().unwrap();
    assert_eq!((guess.cell, guess.reason), (Cell::new(0, 0), Reason::Unavoidable));
}

#[test]
fn odd_boards_are_played_to_the_end() {
    let mut player = Player::new(Effort::Strong);
    let sizes = [
        (1, 1, 0),
        (2, 1, 1),
        (1, 60, 9),
        (5, 5, 24),
        (20, 20, 380),
        (60, 60, 700),
        (150, 150, 3500),
    ];
    for (width, height, mines) in sizes {
        for (seed, &rule) in (0..6).zip(FirstClick::ALL.iter().cycle()) {
            let (mut game, start) = deal(spec(width, height, mines), rule, seed);
            game.apply(Move::Mark(start, Mark::Flag));
            assert_eq!(player.play(&mut game, start)[0], start);
            assert!(game.status().is_over());
        }
    }
}
