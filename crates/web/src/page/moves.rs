//! What a game and a race have in common: the mouse going in, and what a move did coming out.

use saolei_app::play::Cue;
use saolei_core::{Button, Input, Point, Status};
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::Place;
use crate::convert::{Context, Result, expected};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum MouseAct {
    Hover = "hover",
    Press = "press",
    ShiftPress = "shift-press",
    Release = "release",
}

impl MouseAct {
    /// `button` is as in a `MouseEvent`, and `x` and `y` are in cells from the board's corner.
    pub fn input(self, button: u8, x: f64, y: f64) -> Result<Input> {
        let along = |cells: f64| (cells * f64::from(Point::PER_CELL)).floor() as i32;
        let point = Point { x: along(x), y: along(y) };
        let button = [Button::Left, Button::Middle, Button::Right]
            .get(usize::from(button))
            .copied()
            .context("a mouse button")?;
        Ok(match self {
            MouseAct::Hover => Input::Hover(point),
            MouseAct::Press => Input::Press(button, point),
            MouseAct::ShiftPress => Input::ShiftPress(point),
            MouseAct::Release => Input::Release(button, point),
            _ => return Err(expected("a known command")),
        })
    }
}

/// What the latest move did.
#[derive(Serialize, Tsify)]
pub struct MoveCue {
    serial: u32,
    #[tsify(type = "\"open\" | \"chord\" | \"flag\" | \"unflag\" | \"loss\" | \"win\"")]
    kind: &'static str,
    place: Place,
    opened: usize,
    number: u8,
}

impl From<Cue> for MoveCue {
    fn from(Cue { serial, kind, cell, opened, number }: Cue) -> Self {
        Self { serial, kind: kind.keyword(), place: cell.into(), opened, number }
    }
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost(_) => "lost",
    }
}
