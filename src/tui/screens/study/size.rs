//! Typing a position's width, height and mines.

use crossterm::event::KeyCode::{BackTab, Backspace, Char, Down, Left, Right, Tab, Up};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::text::t;
use saolei_core::{Size, Spec, SpecError};

use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::screens::{Fraction, Gesture};
use crate::tui::style;

/// As many digits as a field holds.
const LARGEST_NUMBER: usize = 9_999_999;

pub struct SizeForm {
    /// The width, height and mines as entered, which need not yet make a board.
    numbers: [usize; 3],
    selected: usize,
    /// A digit now adds to the number, rather than starting it afresh.
    is_typing: bool,
    fraction: Fraction,
}

impl SizeForm {
    pub fn new(spec: Spec) -> Self {
        let numbers = [spec.size().width().into(), spec.size().height().into(), spec.mines()];
        Self { numbers, selected: 0, is_typing: false, fraction: Fraction::default() }
    }

    pub fn spec(&self) -> Result<Spec, SpecError> {
        let [width, height, mines] = self.numbers;
        Spec::new(Size::new(width, height)?, mines)
    }

    pub fn handle(&mut self, gesture: Gesture) {
        if self.fraction.takes(gesture) {
            return;
        }
        let (number, fields) = (self.numbers[self.selected], self.numbers.len());
        let typed = if self.is_typing { number } else { 0 };
        let (selected, number, is_typing) = match gesture {
            Gesture::Key(Char(digit @ '0'..='9')) => {
                (self.selected, typed * 10 + usize::from(digit as u8 - b'0'), true)
            }
            Gesture::Key(Backspace) => (self.selected, number / 10, true),
            Gesture::Key(Up | Char('+')) => (self.selected, number + 1, false),
            Gesture::Key(Down | Char('-')) => (self.selected, number.saturating_sub(1), false),
            Gesture::Key(Tab | Right | Char(' ' | 'x' | '/')) => (self.selected + 1, number, false),
            Gesture::Key(BackTab | Left) => (self.selected + fields - 1, number, false),
            Gesture::Pick(field, _) => (field, number, false),
            _ => return,
        };
        self.numbers[self.selected] = number.min(LARGEST_NUMBER);
        (self.selected, self.is_typing) = (selected % fields, is_typing);
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let lang = canvas.lang;
        let labels =
            [t!(lang, "setting-width"), t!(lang, "setting-height"), t!(lang, "setting-mines")];
        let fields = self.numbers.map(|number| format!(" {number:<4} "));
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
