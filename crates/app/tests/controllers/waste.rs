//! The efficiency review.

use saolei_app::controller::Controller;
use saolei_app::review::{Commentary, GameReview, Intent, ReplayController};
use saolei_app::speed::WasteKind::{self, *};
use saolei_app::text::Lang;
use saolei_core::{
    Button, Cell, Event, FirstClick, Game, Input, Layout, Level, Mark, Move, Point, Replay, Rng,
    Status, Tile,
};
use saolei_records::Record;

use crate::harness::settle;

fn record(layout: Layout, inputs: impl IntoIterator<Item = Input>) -> Record {
    let events = (0..).step_by(100).zip(inputs).map(|(time_ms, input)| Event { time_ms, input });
    Record::from_file(Replay::new(layout, events.collect()))
}

fn layout(rows: &str) -> Layout {
    saolei_formats::read_board(rows.replace('/', "\n").as_bytes(), None).unwrap().layout
}

/// `moves` are such as `o12`: open, chord, flag or unflag, at a row and column from 1.
fn game(rows: &str, moves: &str) -> Record {
    let inputs = moves.split(' ').map(str::as_bytes).map(|word| {
        let cell = Cell::new((word[1] - b'1').into(), (word[2] - b'1').into());
        Input::Direct(match word[0] {
            b'o' => Move::Open(cell),
            b'c' => Move::Chord(cell),
            b'f' => Move::Mark(cell, Mark::Flag),
            _ => Move::Mark(cell, Mark::Blank),
        })
    });
    record(layout(rows), inputs)
}

/// The event, the kind and the cost of each.
fn wasted(record: &Record) -> Vec<(usize, WasteKind, u32)> {
    let review = GameReview::new(record, &|_| {}, &|| false).unwrap();
    review.wasted.iter().map(|waste| (waste.event, waste.kind, waste.clicks)).collect()
}

const BOARD: &str = "...*./...../...*.";
const SLOPPY: &str = "o11 c13 o11 f24 u24 f14 c13 f34 o15 o25 o35";

#[test]
fn each_kind_of_waste_is_found_where_it_happened() {
    assert_eq!(wasted(&game(BOARD, "o11 o24 o15 o25 o35")), []);
    let expected =
        [(1, EmptyChord, 1), (2, EmptyClick, 1), (3, UnusedFlag, 1), (4, RemovedFlag, 1)];
    assert_eq!(wasted(&game(BOARD, SLOPPY)), [&expected[..], &[(8, MissedChord, 2)]].concat());
    assert_eq!(wasted(&game(BOARD, "o11 f14 o24 o15 o25 o35")), [(3, MissedChord, 1)]);
    assert_eq!(
        wasted(&game(BOARD, "o15 o25 o35 o24 f14 o13 o11")),
        [(4, UnusedFlag, 1), (5, OpeningEdge, 1)]
    );
}

#[test]
fn a_chord_is_not_missed_if_its_mines_could_not_be_seen() {
    assert_eq!(wasted(&game("*.*/.../*..", "o33 o12 o21")), []);
    assert_eq!(wasted(&game("*..*/..../.*../...*", "o12 o13 o21 o22 o23")), []);
}

#[test]
fn a_flag_is_not_blamed_if_the_game_ended_before_it_could_be_used() {
    assert_eq!(wasted(&game(BOARD, "o11 f14 o34")), []);
}

#[test]
fn clicks_are_counted_as_the_buttons_count_them() {
    let (number, mine) = (Point::from(Cell::new(0, 2)), Point::from(Cell::new(0, 3)));
    let click = |button, point| [Input::Press(button, point), Input::Release(button, point)];
    let forgotten = [click(Button::Right, mine), click(Button::Right, mine)].concat();
    let both = [Input::Press(Button::Right, number), Input::Press(Button::Left, number)];
    let inputs = (forgotten.into_iter())
        .chain(click(Button::Left, Cell::new(0, 0).into()))
        .chain(both)
        .chain([Input::Release(Button::Left, number), Input::Release(Button::Right, number)])
        .chain(click(Button::Left, Point::OFF_BOARD));
    assert_eq!(wasted(&record(layout(BOARD), inputs)), [(8, EmptyChord, 1), (11, EmptyClick, 1)]);
}

/// A win by a player who knows the board, and clicks, flags and chords at random.
fn careless_win(rng: &mut Rng) -> (Layout, Vec<Move>) {
    let spec = Level::Beginner.spec();
    let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), rng);
    let (mut game, mut moves) = (Game::new(layout.clone()), Vec::new());
    while game.status() != Status::Won {
        let cell = spec.size().cell(if moves.is_empty() { 0 } else { rng.below(81) });
        let action = match (game.view().tile(cell).unwrap(), layout.is_mine(cell)) {
            (Tile::Open(_), _) if rng.below(8) == 0 => Move::Chord(cell),
            (Tile::FLAG, _) if rng.below(8) == 0 => Move::Mark(cell, Mark::Blank),
            (Tile::BLANK, true) => Move::Mark(cell, Mark::Flag),
            (Tile::BLANK, false) => Move::Open(cell),
            _ => continue,
        };
        game.apply(action);
        moves.push(action);
    }
    (layout, moves)
}

#[test]
fn taking_all_the_advice_wins_the_same_board_in_just_that_many_fewer_clicks() {
    let mut kinds = Vec::new();
    for seed in 0..150 {
        let (layout, moves) = careless_win(&mut Rng::new(seed));
        let played = record(layout.clone(), moves.iter().copied().map(Input::Direct));
        let review = GameReview::new(&played, &|_| {}, &|| false).unwrap();
        let mut better = Vec::new();
        for (event, &action) in moves.iter().enumerate() {
            let mut replaced = review.wasted.iter().flat_map(|waste| &waste.opened);
            match review.wasted.iter().find(|waste| waste.event == event) {
                Some(chord) if chord.kind == MissedChord => {
                    better.extend(chord.flags.iter().map(|&cell| Move::Mark(cell, Mark::Flag)));
                    better.push(Move::Chord(chord.cell.unwrap()));
                }
                Some(_) => {}
                None if replaced.any(|&cell| action == Move::Open(cell)) => {}
                None => better.push(action),
            }
        }
        assert_eq!(better.len(), moves.len() - review.wasted_clicks(None) as usize, "seed {seed}");
        let mut game = Game::new(layout);
        better.into_iter().for_each(|action| _ = game.apply(action));
        assert_eq!(game.status(), Status::Won, "seed {seed}");
        kinds.extend(review.wasted.iter().map(|waste| waste.kind));
    }
    for kind in [EmptyChord, UnusedFlag, RemovedFlag, OpeningEdge, MissedChord] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}

#[test]
fn the_viewer_shows_them_all_and_then_stops_at_each() {
    let (mut viewer, effects) = ReplayController::new(game(BOARD, SLOPPY), Lang::English, 0);
    settle(&mut viewer, effects);
    assert_eq!(viewer.view(0).wasted, None);
    let mut go = |intent| {
        viewer.handle(intent, 0);
        let view = viewer.view(0);
        let stop = match view.commentary {
            Commentary::Waste(waste) => Some(waste.kind),
            _ => None,
        };
        (stop, view.wasted.map(<[_]>::len), view.counters.clicks)
    };
    assert_eq!(go(Intent::ToggleWaste), (None, Some(5), 11));
    assert_eq!(go(Intent::NextRisk), (Some(EmptyChord), Some(0), 1));
    assert_eq!(go(Intent::NextRisk), (Some(EmptyClick), Some(1), 2));
    assert_eq!(go(Intent::PreviousRisk), (Some(EmptyChord), Some(0), 1));
    assert_eq!(go(Intent::SeekWaste(4)), (Some(MissedChord), Some(4), 8));
    assert_eq!(go(Intent::NextRisk), (None, Some(5), 11));
    assert_eq!(go(Intent::ToggleWaste), (None, None, 11));
}
