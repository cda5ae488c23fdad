//! What the replay readers share: from a file's mouse events to a [`Replay`].

use saolei_core::{Button, Cell, Event, Input, Layout, Mark, Mode, Move, Point, Replay, Status};

use crate::date::Date;
use crate::error::{Cause, Result};
use crate::text;

/// A mouse event as files name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move,
    Down(Button),
    Up(Button),
    ShiftDown,
    /// The other of left and right goes down.
    SecondDown,
    /// Up if it is down, and down if it is up.
    Flip(Button),
    /// A flag that was placed before the recording began.
    EarlyFlag,
}

/// The events that every format has. EVF and RMV number them from 1, in this order.
pub(crate) const COMMON_ACTIONS: [(&str, Action); 7] = [
    ("mv", Action::Move),
    ("lc", Action::Down(Button::Left)),
    ("lr", Action::Up(Button::Left)),
    ("rc", Action::Down(Button::Right)),
    ("rr", Action::Up(Button::Right)),
    ("mc", Action::Down(Button::Middle)),
    ("mr", Action::Up(Button::Middle)),
];

impl Action {
    pub(crate) fn from_common_code(code: u8) -> Option<Self> {
        COMMON_ACTIONS.get(usize::from(code).checked_sub(1)?).map(|&(_, action)| action)
    }
}

/// A replay as it is being read.
pub(crate) struct Recording {
    pub(crate) replay: Replay,
    /// Why we cannot play the game. Its board is still good.
    pub(crate) unplayable: Option<Cause>,
    /// The player's name, if it is in the Windows code page of the machine that recorded it.
    pub(crate) code_page_player: Option<Vec<u8>>,
    /// A cell's side in the file's pixels; never 0.
    pub(crate) cell_pixels: u16,
    held: [bool; 3],
    any_button_yet: bool,
}

impl Recording {
    pub(crate) fn new(layout: Layout, program: &str) -> Self {
        let mut replay = Replay::new(layout, Vec::new());
        replay.recorded_by = Some(text::printable(program));
        Self {
            replay,
            unplayable: None,
            code_page_player: None,
            cell_pixels: 16,
            held: [false; 3],
            any_button_yet: false,
        }
    }

    pub(crate) fn finish(mut self, decode_name: &dyn Fn(&[u8]) -> String) -> Result<Replay> {
        if let Some(cause) = self.unplayable {
            return Err(cause.into());
        }
        if let Some(name) = self.code_page_player {
            self.replay.player = text::printable(&decode_name(&name));
        }
        if !self.replay.events.is_sorted_by_key(|event| event.time_ms) {
            trust_first_and_last_move(&mut self.replay);
        }
        Ok(self.replay)
    }

    /// Takes a name in UTF-8.
    pub(crate) fn set_player(&mut self, name: &[u8]) {
        self.replay.player = text::printable(&String::from_utf8_lossy(name));
    }

    pub(crate) fn set_date(&mut self, date: Option<Date>) {
        self.replay.began_unix_ms = date.map(|date| date.unix_ms);
        self.replay.began_is_local = date.is_some_and(|date| date.is_local);
    }

    /// Takes a mode as EVF and RMV number them.
    pub(crate) fn set_mode(&mut self, mode: u16) {
        match mode {
            1 => self.replay.practice = true,
            2 => (self.replay.practice, self.replay.helped) = (true, true),
            5 | 6 | 9 => self.replay.mode = Mode::NoGuess,
            7 | 8 | 10 => self.replay.mode = Mode::Fair,
            11..=16 | u16::MAX => self.unplayable = Some(Cause::OtherRules(format!("mode {mode}"))),
            _ => {}
        }
    }

    /// Call this before any event.
    pub(crate) fn set_question_marks(&mut self, on: bool) {
        if on {
            self.push(0, Input::QuestionMarks(true));
        }
    }

    pub(crate) fn push(&mut self, time_ms: u64, input: Input) {
        self.replay.events.push(Event { time_ms, input });
    }

    pub(crate) fn early_flag(&mut self, time_ms: u64, cell: Cell) {
        self.push(time_ms, Input::Direct(Move::Mark(cell, Mark::Flag)));
    }

    /// Adds a mouse event at `x` and `y` pixels from the board's corner.
    pub(crate) fn mouse(&mut self, time_ms: u64, action: Action, [x, y]: [i32; 2]) {
        let scale = |pixels: i32| {
            // Most programs have cells of this size, and a division for each event is slow.
            if i64::from(self.cell_pixels) == i64::from(Point::PER_CELL) {
                return pixels;
            }
            let units = i64::from(pixels) * i64::from(Point::PER_CELL);
            i32::try_from(units.div_euclid(self.cell_pixels.into())).unwrap_or(-1)
        };
        self.act(time_ms, action, Point { x: scale(x), y: scale(y) });
    }

    fn act(&mut self, time_ms: u64, action: Action, point: Point) {
        match action {
            Action::Move => self.push(time_ms, Input::Hover(point)),
            Action::Down(button) => {
                self.hold(button, true);
                self.push(time_ms, Input::Press(button, point));
            }
            Action::Up(button) => {
                // Some programs start to record at the release that starts the clock.
                if button == Button::Left && !self.any_button_yet {
                    self.push(time_ms, Input::Press(button, point));
                }
                self.hold(button, false);
                self.push(time_ms, Input::Release(button, point));
            }
            Action::ShiftDown => {
                self.hold(Button::Left, true);
                self.push(time_ms, Input::ShiftPress(point));
            }
            Action::SecondDown => {
                for button in [Button::Left, Button::Right] {
                    if !self.held[button as usize] {
                        self.act(time_ms, Action::Down(button), point);
                    }
                }
            }
            Action::Flip(button) if self.held[button as usize] => {
                self.act(time_ms, Action::Up(button), point);
            }
            Action::Flip(button) => self.act(time_ms, Action::Down(button), point),
            Action::EarlyFlag => {
                if let Some(cell) = point.cell(self.replay.layout.size()) {
                    self.early_flag(time_ms, cell);
                }
            }
        }
    }

    fn hold(&mut self, button: Button, down: bool) {
        self.held[button as usize] = down;
        self.any_button_yet = true;
    }
}

/// Some programs stamp a press later than its release. Time never runs backward in a game, so such
/// a stamp would start or stop the clock late, unless it is brought back to the move that follows.
fn trust_first_and_last_move(replay: &mut Replay) {
    /// A last move that is further behind than this is the faulty one, and must not set a record.
    const MOST_BEHIND_MS: u64 = 100;
    let mut play = replay.play_to(0);
    for index in 0..replay.events.len() {
        let (event, before) = (replay.events[index], play.game().status());
        play.feed(event);
        let after = play.game().status();
        let earlier = &mut replay.events[..index];
        let starts = before == Status::Ready && after != Status::Ready;
        let is_close = |other: &Event| other.time_ms <= event.time_ms + MOST_BEHIND_MS;
        if starts || (after.is_over() && earlier.iter().all(is_close)) {
            earlier.iter_mut().for_each(|other| other.time_ms = other.time_ms.min(event.time_ms));
        }
        if after.is_over() {
            return;
        }
    }
}
