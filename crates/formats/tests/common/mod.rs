//! What the tests share.
#![allow(dead_code, reason = "each test file uses a part")]

use saolei_core::{
    Button, Cell, Clicks, Event, FirstClick, Input, Layout, Mark, Move, Point, Replay, Rng, Size,
    Spec, Status, Tile,
};

/// All that an export has to keep.
#[derive(Debug, PartialEq, Eq)]
pub struct Figures {
    pub layout: Layout,
    pub status: Status,
    pub time_ms: u64,
    pub clicks: Clicks,
    pub position: String,
}

pub fn figures(replay: &Replay) -> Figures {
    let play = replay.play();
    Figures {
        layout: replay.layout.clone(),
        status: play.game().status(),
        time_ms: play.time_ms(),
        clicks: play.clicks(),
        position: saolei_formats::position_text(play.game().view()),
    }
}

pub fn layout(text: &str) -> Layout {
    saolei_formats::read_board(text.as_bytes(), None).expect("a test's board is sound").layout
}

/// A game with every kind of input in any order, by a player who mostly misses the mines.
pub fn wild_game(seed: u64) -> Replay {
    let rng = &mut Rng::new(seed);
    let size = Size::new(1 + rng.below(9), 1 + rng.below(7)).expect("small");
    let spec = Spec::new(size, rng.below(size.area().div_ceil(3))).expect("sparse");
    let layout = Layout::random(spec, FirstClick::Any, size.centre(), rng);
    let mut replay = Replay::new(layout, Vec::new());
    let mut play = replay.play();
    let (mut time_ms, mut point) = (rng.below(5000) as u64, Point::from(size.centre()));
    for _ in 0..rng.below(150) {
        let longest = [1, 40, 600, 200_000][rng.below(4)];
        time_ms += rng.below(longest) as u64;
        time_ms -= u64::from(time_ms > 0 && rng.below(30) == 0);
        if rng.below(2) == 0 {
            let mut along = |side: u16| rng.below(usize::from(side) * 16 + 8) as i32 - 4;
            point = Point { x: along(size.width()), y: along(size.height()) };
        }
        let input = wild_input(rng, point, point.cell(size).unwrap_or(Cell::new(0, 0)), &play);
        let targets = play.peek(input).map(|action| play.game().view().targets(action));
        let is_fatal = targets.iter().flatten().any(|&cell| replay.layout.is_mine(cell));
        if !is_fatal || rng.below(8) == 0 {
            replay.events.push(Event { time_ms, input });
            play.feed(Event { time_ms, input });
        }
    }
    replay
}

fn wild_input(rng: &mut Rng, point: Point, cell: Cell, play: &saolei_core::Play) -> Input {
    let button = [Button::Left, Button::Left, Button::Right, Button::Right, Button::Middle];
    let button = button[rng.below(button.len())];
    let is_open = play.game().view().tile(cell).is_some_and(Tile::is_open);
    match rng.below(40) {
        0 => Input::Press(button, point),
        1 => Input::Release(button, point),
        2 => Input::ShiftPress(point),
        3 | 4 => Input::LetGo,
        5 => Input::QuestionMarks(rng.below(3) > 0),
        6 => Input::LeftChords(rng.below(3) > 0),
        7 | 8 if is_open => Input::Direct(Move::Chord(cell)),
        7 => Input::Direct(Move::Open(cell)),
        8..=11 => {
            Input::Direct(Move::Mark(cell, [Mark::Blank, Mark::Flag, Mark::Question][rng.below(3)]))
        }
        12..=15 => Input::Hover(point),
        _ if play.is_held(button) => Input::Release(button, point),
        _ => Input::Press(button, point),
    }
}
