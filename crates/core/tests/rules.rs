//! The cases that naive versions get wrong.

mod common;

use common::layout;
use saolei_core::{Cell, FirstClick, Game, Layout, Mark, Move, Rng, Size, Spec, Status, Tile};

#[test]
fn counts_do_not_wrap_around_the_edges() {
    let layout = layout(&["...*", "*...", "...."]);
    let numbers: String = layout
        .size()
        .cells()
        .map(|cell| layout.number(cell).map_or('*', |n| char::from(b'0' + n)))
        .collect();
    assert_eq!(numbers, concat!("111*", "*111", "1100"));
}

#[test]
fn neither_repeated_clicks_nor_flags_win() {
    let mut game = Game::new(layout(&[".*."]));
    game.apply(Move::Mark(Cell::new(0, 1), Mark::Flag));
    assert!(game.apply(Move::Open(Cell::new(0, 0))));
    assert!((0..10).all(|_| !game.apply(Move::Open(Cell::new(0, 0)))));
    assert_eq!(game.status(), Status::Playing);
    game.apply(Move::Open(Cell::new(0, 2)));
    assert_eq!(game.status(), Status::Won);
    assert!(!game.apply(Move::Mark(Cell::new(0, 1), Mark::Blank)));
}

#[test]
fn eighty_mines_on_nine_by_nine_are_won_in_one_click() {
    let spec = Spec::new(Size::new(9, 9).unwrap(), 80).unwrap();
    for start in spec.size().cells() {
        let mut game =
            Game::new(Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(3)));
        game.apply(Move::Open(start));
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_million_cells_flood_from_one_click() {
    let mut game = Game::new(Layout::from_fn(Size::new(1000, 1000).unwrap(), |_| false).unwrap());
    game.apply(Move::Open(Cell::new(0, 0)));
    assert_eq!((game.status(), game.last_opened().len()), (Status::Won, 1_000_000));
}

#[test]
fn a_flood_stops_at_flags_and_passes_question_marks() {
    let mut game = Game::new(layout(&["......*"]));
    game.apply(Move::Mark(Cell::new(0, 1), Mark::Question));
    game.apply(Move::Mark(Cell::new(0, 3), Mark::Flag));
    game.apply(Move::Open(Cell::new(0, 0)));
    assert_eq!(
        game.view().tiles()[..5],
        [Tile::Open(0), Tile::Open(0), Tile::Open(0), Tile::FLAG, Tile::BLANK]
    );
}

#[test]
fn mines_move_only_where_the_player_cannot_tell() {
    let mut game = Game::new(layout(&[".*..", "...."]));
    game.apply(Move::Open(Cell::new(0, 0)));
    assert!(game.lay(layout(&["...*", "...."])).is_err());
    assert!(game.lay(layout(&[".*.*", "...."])).is_err());
    assert!(game.lay(layout(&["....", "*..."])).is_ok());
    game.apply(Move::Open(Cell::new(1, 0)));
    assert_eq!(game.status(), Status::Lost(Cell::new(1, 0)));
}

#[test]
fn the_limits_are_exact() {
    assert!(Size::new(1, 1000).is_ok());
    assert!(
        [(0, 1), (1, 1001), (65_537, 1)]
            .iter()
            .all(|&(width, height)| Size::new(width, height).is_err())
    );
    let size = Size::new(2, 2).unwrap();
    assert_eq!([0, 3, 4].map(|mines| Spec::new(size, mines).is_ok()), [true, true, false]);
}

#[test]
fn islands_are_connected_diagonally_and_openings_too() {
    let count = |rows| {
        let measures = layout(rows).measures();
        (measures.openings, measures.islands, measures.bbbv)
    };
    assert_eq!(count(&["*.", ".*"]), (0, 1, 2));
    assert_eq!(count(&["...*", "....", "....", "*..."]), (1, 0, 1));
    assert_eq!(count(&[".*...*."]), (1, 2, 3));
}

#[test]
fn consecutive_seeds_deal_every_layout_equally_often() {
    const EACH: u64 = 400;
    let spec = Spec::new(Size::new(4, 3).unwrap(), 3).unwrap();
    let mut counts = std::collections::HashMap::new();
    // With a safe corner there are 165 layouts.
    for seed in 0..165 * EACH {
        let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), &mut Rng::new(seed));
        *counts.entry(Vec::from_iter(layout.mine_cells())).or_insert(0.0) += 1.0;
    }
    let chi_square: f64 = counts.values().map(|n| (n - EACH as f64).powi(2) / EACH as f64).sum();
    // Chance alone passes 226 one time in a thousand.
    assert!(counts.len() == 165 && chi_square < 226.0, "{chi_square}");
}
