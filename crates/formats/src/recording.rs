//! What the replay readers share: from a file's mouse events to a [`Replay`].

use saolei_core::{Button, Cell, Event, Input, Layout, Mark, Mode, Move, Point, Replay};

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
    /// The name of a rule that we cannot play by. The board is still good.
    pub(crate) other_rules: Option<String>,
    /// A cell's side in the file's pixels; never 0.
    pub(crate) cell_pixels: u16,
    held: [bool; 3],
    any_button_yet: bool,
}

impl Recording {
    pub(crate) fn new(layout: Layout) -> Self {
        let replay = Replay::new(layout, Vec::new());
        Self { replay, other_rules: None, cell_pixels: 16, held: [false; 3], any_button_yet: false }
    }

    /// Old files use whatever code page the player had, so this may be lossy.
    pub(crate) fn set_player(&mut self, name: &[u8]) {
        self.replay.player = text::printable(&String::from_utf8_lossy(name));
    }

    /// Takes a mode as EVF and RMV number them.
    pub(crate) fn set_mode(&mut self, mode: u16) {
        match mode {
            1 | 2 => self.replay.practice = true,
            5 | 6 | 9 => self.replay.mode = Mode::NoGuess,
            7 | 8 | 10 => self.replay.mode = Mode::Fair,
            11..=16 | u16::MAX => self.other_rules = Some(format!("mode {mode}")),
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
