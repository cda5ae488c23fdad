//! Results that must be the same on every platform. CI runs these on wasm32 too.

use saolei_core::{Cell, FirstClick, Game, Layout, Level, Rng, Size};
use saolei_solver::hint::Technique;
use saolei_solver::no_guess::{Difficulty, generate, generate_graded};
use saolei_solver::puzzle::{self, Filter};
use saolei_solver::{Effort, Player};

fn some_start(size: Size, seed: u64) -> Cell {
    [size.centre(), Cell::new(0, 0), size.cell(Rng::new(!seed).below(size.area()))]
        [seed as usize % 3]
}

/// Players share these seeds, so the numbers below must never change.
#[test]
fn the_boards_of_the_levels_are_fixed_for_good() {
    let digest = |level: Level| {
        let size = level.spec().size();
        let boards = (0..3000).map(|seed| {
            generate(level.spec(), some_start(size, seed), &mut Rng::new(seed), &|| false)
        });
        let mines = boards.flat_map(|board| board.unwrap().mine_cells().collect::<Vec<_>>());
        Rng::from_words(mines.map(|cell| size.index(cell) as u64)).next_u64()
    };
    let levels = [Level::Beginner, Level::Casual, Level::Intermediate, Level::Expert];
    assert_eq!(
        levels.map(digest),
        [16018671200815284154, 1039993550025742148, 6461198800246299118, 13972638896941651528]
    );
}

/// A change here is a change of play: it needs a paired test, and new figures in docs/autoplay.md.
#[test]
fn signature() {
    let signature = |effort| {
        let (mut player, mut words) = (Player::new(effort), Vec::new());
        for seed in 0..400 {
            let level = [Level::Expert, Level::Expert, Level::Intermediate, Level::Beginner];
            let rule = [FirstClick::Safe, FirstClick::Opening, FirstClick::Safe];
            let (spec, rule) = (level[seed % 4].spec(), rule[seed % 3]);
            let start = Player::start(spec, rule);
            let mut game = Game::new(Layout::random(spec, rule, start, &mut Rng::new(seed as u64)));
            let cells = player.play(&mut game, start);
            words.extend(cells.iter().map(|&cell| game.view().size().index(cell) as u64));
        }
        Rng::from_words(words).next_u64()
    };
    const PINNED: [u64; 2] = [3885676659308141131, 16179972798840131636];
    assert_eq!([signature(Effort::Fast), signature(Effort::Strong)], PINNED);
}

/// Players share these seeds too.
#[test]
fn the_graded_boards_of_the_levels_are_fixed_for_good() {
    let mut words = Vec::new();
    for level in [Level::Beginner, Level::Casual, Level::Intermediate, Level::Expert, Level::Evil] {
        for (seed, &grade) in (0..12).zip(Difficulty::ALL.iter().cycle()) {
            let (spec, size) = (level.spec(), level.spec().size());
            let board =
                generate_graded(spec, some_start(size, seed), grade, &mut Rng::new(seed), &|| {
                    false
                });
            words.extend(board.unwrap().mine_cells().map(|cell| size.index(cell) as u64));
        }
    }
    assert_eq!(Rng::from_words(words).next_u64(), 11400642422289012332);
}

/// Links hold the seeds of 8×8 boards, and links that players already have hold those of Evil's size.
#[test]
fn the_boards_of_the_later_levels_are_fixed_for_good() {
    let digest = |(level, grades, seeds): (Level, &[Difficulty], u64)| {
        let (spec, size) = (level.spec(), level.spec().size());
        let boards = (0..seeds).map(|seed| {
            let (start, rng) = (some_start(size, seed), &mut Rng::new(seed));
            match grades.iter().cycle().nth(seed as usize) {
                Some(&grade) => generate_graded(spec, start, grade, rng, &|| false),
                None => generate(spec, start, rng, &|| false),
            }
        });
        let mines = boards.flat_map(|board| board.unwrap().mine_cells().collect::<Vec<_>>());
        Rng::from_words(mines.map(|cell| size.index(cell) as u64)).next_u64()
    };
    let cases = [
        (Level::Beginner8x8, &[][..], 3000),
        (Level::Beginner8x8, Difficulty::ALL, 48),
        (Level::Evil, &[][..], 120),
    ];
    assert_eq!(
        cases.map(digest),
        [5604853899857038466, 11348094232698297421, 14615625654498242947]
    );
}

/// A change here changes the daily puzzles.
#[test]
fn puzzles_are_the_same_everywhere() {
    let mut words = Vec::new();
    for (seed, &technique) in (0..).zip(Technique::ALL) {
        let filter = Filter { technique: Some(technique), depth: None, rating: Some(1450) };
        let found = puzzle::generate(filter, &mut Rng::new(seed), &|| false).unwrap();
        words.extend(found.answers.iter().map(|&cell| found.position.size().index(cell) as u64));
        words.push(found.rating.into());
    }
    assert_eq!(Rng::from_words(words).next_u64(), 17652124889824922518);
}
