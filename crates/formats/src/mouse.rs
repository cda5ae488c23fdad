//! A replay as plain mouse events, which is all that other programs can play.
//!
//! Keys, question marks, one-button chords and pauses have no event in their files. So the input is
//! cut into *gestures*, each from no button held to no button held. A gesture that every program
//! interprets as we do is copied. Any other is replaced by one simple click for each click that it
//! counted.

use saolei_core::{
    Button, Cell, Clicks, Game, Input, Move, Play, Point, Replay, Size, Status, Tile,
};

use crate::recording::{Action, COMMON_ACTIONS};

/// One of the seven events that every format has.
#[derive(Clone, Copy)]
pub(crate) struct MouseEvent {
    pub(crate) time_ms: u64,
    action: Action,
    point: Point,
    /// The cell that this event puts a flag on.
    pub(crate) flags: Option<Cell>,
}

impl MouseEvent {
    fn new(time_ms: u64, action: Action, point: Point) -> Self {
        Self { time_ms, action, point, flags: None }
    }

    /// Its place in [`COMMON_ACTIONS`].
    pub(crate) fn common_index(self) -> usize {
        COMMON_ACTIONS.iter().position(|&(_, action)| action == self.action).unwrap_or(0)
    }

    /// Its point; all that are off the board become the one just past the far corner.
    pub(crate) fn point_on(self, size: Size) -> Point {
        let [x, y] = [size.width(), size.height()].map(|side| i32::from(side) * Point::PER_CELL);
        if self.point.cell(size).is_some() { self.point } else { Point { x, y } }
    }
}

/// Events that give the same result, time and click counts as `replay`, and the game at its end.
/// There is at least one, and their times never fall.
pub(crate) fn events(replay: &Replay) -> (Vec<MouseEvent>, Play) {
    let mut play = Play::new(Game::new(replay.layout.clone()));
    let (mut events, mut gesture) = (Vec::new(), Gesture::default());
    let (mut time_ms, mut point) = (0, Point::OFF_BOARD);
    for event in &replay.events {
        time_ms = event.time_ms.max(time_ms);
        point = point_of(event.input).unwrap_or(point);
        gesture.feed(&mut play, time_ms, event.input, point);
        if play.game().status().is_over() {
            break;
        }
        if ![Button::Left, Button::Right, Button::Middle].iter().any(|&held| play.is_held(held)) {
            gesture.finish(&mut events);
            if counts_nothing(&play) {
                events.clear();
            }
        }
    }
    gesture.finish(&mut events);
    // An unfinished game lasts until its last event, whatever that was.
    if events.last().is_none_or(|last| last.time_ms < time_ms) {
        events.push(MouseEvent::new(time_ms, Action::Move, point));
    }
    if let Some(&first @ MouseEvent { action: Action::Down(Button::Middle), .. }) = events.first() {
        // ms_toollib cannot begin with the middle button.
        events.insert(0, MouseEvent { action: Action::Move, ..first });
    }
    (events, play)
}

fn counts_nothing(play: &Play) -> bool {
    play.game().status() == Status::Ready && play.game().view().flags() == 0
}

fn point_of(input: Input) -> Option<Point> {
    match input {
        Input::AutoFlag(cell) => Some(cell.into()),
        _ => input.point(),
    }
}

#[derive(Default)]
struct Gesture {
    /// The events as they came.
    copy: Vec<MouseEvent>,
    /// Whether `copy` would be played differently.
    is_special: bool,
    /// The pointer's moves, and an [`Action::Down`] for each whole click.
    simple: Vec<MouseEvent>,
    /// The place in `simple` of the latest right press, which may turn out to be half of a chord.
    right_press: Option<usize>,
}

impl Gesture {
    fn feed(&mut self, play: &mut Play, time_ms: u64, input: Input, point: Point) {
        let (clicks, flags) = (play.clicks(), play.game().view().flags());
        let action = plain_action(play, input);
        let made = play.feed(saolei_core::Event { time_ms, input });
        let view = play.game().view();
        let toggles_flag = view.flags() != flags;
        let flagged = made.map(Move::cell).filter(|&cell| view.tile(cell) == Some(Tile::FLAG));
        let event = |action, point| MouseEvent { time_ms, action, point, flags: flagged };

        match action {
            Some(action) => self.copy.push(event(action, point)),
            None => self.is_special = true,
        }
        // Two clicks have to miss the board: one that only sets or clears a question mark, and one
        // on a flag before the start, after which ms_toollib would think that the button is held.
        let is_early_left =
            play.clicks().left > clicks.left && play.game().status() == Status::Ready;
        self.is_special |= is_early_left || (matches!(made, Some(Move::Mark(..))) && !toggles_flag);

        let Clicks { left, right, chords, .. } = play.clicks();
        if right < clicks.right && !counts_nothing(play) {
            // What would have been the wasted click stays as a move of the pointer.
            if let Some(press) = self.right_press.take() {
                self.simple[press].action = Action::Move;
            }
        }
        if toggles_flag || right > clicks.right {
            if matches!(input, Input::Press(..)) {
                self.right_press = Some(self.simple.len());
            }
            let tile = point.cell(view.size()).and_then(|cell| view.tile(cell));
            let hits = toggles_flag || tile.is_some_and(Tile::is_open);
            let point = if hits { point } else { Point::OFF_BOARD };
            self.simple.push(event(Action::Down(Button::Right), point));
        } else if left > clicks.left {
            let point = if is_early_left { Point::OFF_BOARD } else { point };
            self.simple.push(event(Action::Down(Button::Left), point));
        } else if chords > clicks.chords {
            self.simple.push(event(Action::Down(Button::Middle), point));
        } else if point_of(input).is_some() {
            self.simple.push(event(Action::Move, point));
        }
    }

    fn finish(&mut self, events: &mut Vec<MouseEvent>) {
        if self.is_special {
            for &event in &self.simple {
                events.push(event);
                if let Action::Down(button) = event.action {
                    events.push(MouseEvent::new(event.time_ms, Action::Up(button), event.point));
                }
            }
        } else {
            events.extend(&self.copy);
        }
        self.copy.clear();
        self.simple.clear();
        (self.is_special, self.right_press) = (false, None);
    }
}

/// The event for `input`, if every program would now take it as we do.
fn plain_action(play: &Play, input: Input) -> Option<Action> {
    let size = play.game().view().size();
    let is_ready = play.game().status() == Status::Ready;
    let others_held = play.is_held(Button::Left) || play.is_held(Button::Right);
    match input {
        Input::Hover(_) => Some(Action::Move),
        Input::Press(button, _) if play.is_held(button) || play.is_held(Button::Middle) => None,
        Input::Press(Button::Middle, _) if others_held => None,
        // Before the start, ms_toollib loses track of a second button and of a press off the board.
        Input::Press(_, point) if is_ready && (others_held || point.cell(size).is_none()) => None,
        Input::Press(button, _) => Some(Action::Down(button)),
        Input::Release(button, _) if !play.is_held(button) => None,
        Input::Release(Button::Middle, point) if point.cell(size).is_none() => None,
        Input::Release(Button::Left, _)
            if !play.is_held(Button::Right) && matches!(play.peek(input), Some(Move::Chord(_))) =>
        {
            None
        }
        Input::Release(button, _) => Some(Action::Up(button)),
        _ => None,
    }
}
