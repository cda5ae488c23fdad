//! Typing a position's width, height and mines.

use crossterm::event::KeyCode::{BackTab, Backspace, Char, Down, Left, Right, Tab, Up};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::text::t;
use saolei_core::{Extent, Position, Size, Spec, SpecError};

use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::screens::{Fraction, Gesture};
use crate::tui::style;

/// As many digits as a field holds.
const LARGEST_NUMBER: usize = 9_999_999;

pub struct SizeForm {
    /// The width, height and mines as entered, which need not yet make a board.
    numbers: [Option<usize>; 3],
    /// What is known of the board if the mines are left empty.
    without_total: Extent,
    selected: usize,
    /// A digit now adds to the number, rather than starting it afresh.
    is_typing: bool,
    fraction: Fraction,
}

impl SizeForm {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        Self {
            numbers: [Some(size.width().into()), Some(size.height().into()), position.mines()],
            without_total: if position.mines().is_some() {
                Extent::Unknown
            } else {
                position.extent()
            },
            // A total that is missing is the likeliest thing to be typed.
            selected: if position.mines().is_some() { 0 } else { 2 },
            is_typing: false,
            fraction: Fraction::default(),
        }
    }

    pub fn board(&self) -> Result<(Size, Extent), SpecError> {
        let [width, height, mines] = self.numbers;
        let size = Size::new(width.unwrap_or(0), height.unwrap_or(0))?;
        Spec::new(size, mines.unwrap_or(0))?;
        Ok((size, mines.map_or(self.without_total, Extent::Total)))
    }

    pub fn handle(&mut self, gesture: Gesture) {
        if self.fraction.takes(gesture) {
            return;
        }
        let (number, fields) = (self.numbers[self.selected], self.numbers.len());
        let (value, typed) = (number.unwrap_or(0), number.filter(|_| self.is_typing).unwrap_or(0));
        let (selected, number, is_typing) = match gesture {
            Gesture::Key(Char(digit @ '0'..='9')) => {
                (self.selected, Some(typed * 10 + usize::from(digit as u8 - b'0')), true)
            }
            Gesture::Key(Backspace) => (self.selected, (value > 9).then_some(value / 10), true),
            Gesture::Key(Up | Char('+')) => (self.selected, Some(value + 1), false),
            Gesture::Key(Down | Char('-')) => (self.selected, Some(value.saturating_sub(1)), false),
            Gesture::Key(Tab | Right | Char(' ' | 'x' | '/')) => (self.selected + 1, number, false),
            Gesture::Key(BackTab | Left) => (self.selected + fields - 1, number, false),
            Gesture::Pick(field, _) => (field, number, false),
            _ => return,
        };
        self.numbers[self.selected] = number.min(Some(LARGEST_NUMBER));
        (self.selected, self.is_typing) = (selected % fields, is_typing);
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let lang = canvas.lang;
        let labels =
            [t!(lang, "setting-width"), t!(lang, "setting-height"), t!(lang, "setting-mines")];
        let fields = self
            .numbers
            .map(|number| format!(" {:<4} ", number.map_or(String::new(), |it| it.to_string())));
        let span: u16 = labels.iter().chain(&fields).map(|text| canvas::width(text) + 2).sum();
        let mut x = row.x + row.width.saturating_sub(span.saturating_sub(3)) / 2;
        for (index, (label, field)) in labels.iter().zip(&fields).enumerate() {
            let plain = Style::new().add_modifier(Modifier::UNDERLINED);
            let (style, hit) = (
                if index == self.selected { style::CHOSEN } else { plain },
                Hit::Item(index, None),
            );
            x = canvas.button(x, row.y, label, Style::new(), hit) + 1;
            x = canvas.button(x, row.y, field, style, hit) + 3;
        }
    }
}
