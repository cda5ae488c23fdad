//! From buttons to moves and click counts.
//!
//! The counting follows the community's convention, as set by ms_toollib, so that figures such as
//! efficiency can be compared with those of other programs.

use crate::{Button, Cell, Input, Mark, Move, Point, Tile, View};

/// The clicks of a game, counted whether or not they achieved anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clicks {
    /// Clicks to open.
    pub left: u32,
    /// Clicks to mark.
    pub right: u32,
    /// Chords, however they were made.
    pub chords: u32,
}

impl Clicks {
    /// All three kinds together.
    pub const fn total(self) -> u32 {
        self.left + self.right + self.chords
    }
}

/// What the left button is about to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Left {
    #[default]
    Up,
    Opening,
    Chording,
    /// Still down after a two-button chord, so its release must not open.
    Spent,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controls {
    left: Left,
    right: bool,
    middle: bool,
    /// The right press marked nothing: if a chord follows, it was half of that and no click.
    refund: bool,
    question_marks: bool,
    left_chords: bool,
    pub(crate) pointer: Option<Cell>,
    pub(crate) clicks: Clicks,
}

impl Controls {
    pub(crate) fn interpret(&mut self, input: Input, view: &View) -> Option<Move> {
        match input {
            Input::Hover(point) => self.point(point, view),
            Input::Press(button, point) => {
                self.point(point, view);
                return self.press(button, view);
            }
            Input::Release(button, point) => {
                self.point(point, view);
                return self.release(button, view);
            }
            Input::ShiftPress(point) => {
                self.point(point, view);
                if self.left == Left::Up {
                    self.left = Left::Chording;
                }
            }
            Input::LetGo => {
                (self.left, self.right, self.middle, self.refund) = Default::default();
            }
            Input::Direct(action) => {
                self.point(action.cell().into(), view);
                match action {
                    Move::Open(_) => self.clicks.left += 1,
                    Move::Mark(..) => self.clicks.right += 1,
                    Move::Chord(_) => self.clicks.chords += 1,
                }
                return Some(action);
            }
            Input::AutoFlag(cell) => return Some(Move::Mark(cell, Mark::Flag)),
            Input::QuestionMarks(on) => self.question_marks = on,
            Input::LeftChords(on) => self.left_chords = on,
        }
        None
    }

    /// A click that is forgotten must not be refunded out of a later one.
    pub(crate) fn forget_clicks(&mut self) {
        (self.clicks, self.refund) = Default::default();
    }

    pub(crate) fn is_held(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left != Left::Up,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    pub(crate) fn is_pressed(&self, cell: Cell, view: &View) -> bool {
        let Some(pointer) = self.pointer else { return false };
        let reach = match self.left {
            _ if self.middle || self.left_would_chord(view) => 1,
            Left::Opening => 0,
            Left::Up | Left::Chording | Left::Spent => return false,
        };
        cell.distance(pointer) <= reach && view.tile(cell).is_some_and(Tile::can_open)
    }

    fn point(&mut self, point: Point, view: &View) {
        self.pointer = point.cell(view.size());
    }

    fn under_pointer(&self, view: &View) -> Option<Tile> {
        view.tile(self.pointer?)
    }

    fn left_would_chord(&self, view: &View) -> bool {
        let on_number = self.left_chords && self.under_pointer(view).is_some_and(Tile::is_open);
        match self.left {
            Left::Up => false,
            Left::Chording => true,
            Left::Opening => self.right || on_number,
            Left::Spent => self.right,
        }
    }

    fn press(&mut self, button: Button, view: &View) -> Option<Move> {
        if self.is_held(button) {
            return None;
        }
        match button {
            Button::Left => self.left = Left::Opening,
            Button::Middle => self.middle = true,
            Button::Right => {
                self.right = true;
                self.refund = false;
                if self.left == Left::Up {
                    self.clicks.right += 1;
                    if let Some(Tile::Closed(mark)) = self.under_pointer(view) {
                        return Some(Move::Mark(self.pointer?, mark.next(self.question_marks)));
                    }
                    self.refund = true;
                }
            }
        }
        None
    }

    fn release(&mut self, button: Button, view: &View) -> Option<Move> {
        match button {
            Button::Left => {
                let chords = self.left_would_chord(view);
                let was = std::mem::take(&mut self.left);
                if chords && self.right {
                    self.two_button_chord()
                } else if chords {
                    self.chord()
                } else if was == Left::Opening {
                    self.clicks.left += 1;
                    self.pointer.map(Move::Open)
                } else {
                    None
                }
            }
            Button::Right => {
                if !std::mem::take(&mut self.right) || self.left == Left::Up {
                    return None;
                }
                self.left = Left::Spent;
                self.two_button_chord()
            }
            // Recordings may lack the middle press, so its release alone chords.
            Button::Middle => {
                self.middle = false;
                self.chord()
            }
        }
    }

    fn two_button_chord(&mut self) -> Option<Move> {
        if std::mem::take(&mut self.refund) {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        self.chord()
    }

    fn chord(&mut self) -> Option<Move> {
        let cell = self.pointer?;
        self.clicks.chords += 1;
        Some(Move::Chord(cell))
    }
}
