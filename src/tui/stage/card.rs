//! The card that sums up a game. It stands below the board or beside it, and never covers or moves it.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::plan::{CARD_ROWS, Plan};
use crate::report::{Line, Tone};
use crate::tui::canvas::{self, Canvas, Hit, KeyHint};
use crate::tui::style;
use crate::tui::theme::Chrome;

/// The least and the most columns of a card below the board, and of one beside it.
const BELOW: (u16, u16) = (80, 120);
const BESIDE: (u16, u16) = (19, 28);

pub struct Card {
    /// Good or bad news.
    pub tone: Tone,
    pub headline: String,
    /// What stands out about the result, in a few words.
    pub remark: Option<String>,
    /// The most important first: those that do not fit are left out.
    pub figures: Vec<Figure>,
    /// What to do next.
    pub suggestion: KeyHint,
}

pub struct Figure {
    pub label: String,
    pub value: String,
}

impl Card {
    /// The card as text, for a window that has no room for it.
    pub(super) fn line(&self) -> Line {
        let figures = self.figures.iter().map(|Figure { label, value }| format!("{label} {value}"));
        let parts = [self.headline.clone()].into_iter().chain(self.remark.clone()).chain(figures);
        self.tone.line(parts.collect::<Vec<_>>().join("   "))
    }

    /// The fewest rows in which a card below the board shows all of `notes`.
    pub(super) fn rows_below(notes: &[Line], window_width: u16) -> u16 {
        2 + canvas::wrap_lines(notes, window_width.min(BELOW.0).saturating_sub(2)).len() as u16
    }

    /// Where the card goes if beside the board suits it better than below.
    pub(super) fn place_beside(&self, window: Rect, plan: &Plan) -> Option<Rect> {
        let room = window.right().saturating_sub(plan.panel.right() + 1);
        let gap = u16::from(room > BESIDE.0);
        let (x, width) = (plan.panel.right() + 1 + gap, (room - gap).min(BESIDE.1));
        let area = Rect::new(x, plan.bar.y, width, plan.bar.height + plan.panel.height);
        let fits_below = plan.message.height >= CARD_ROWS;
        (!fits_below && area.width >= BESIDE.0 && area.height >= 14).then_some(area)
    }

    pub(super) fn draw_beside(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        canvas.fill(area, ' ', chrome.card);
        let row = |y: u16| Rect { x: area.x + 1, y, width: area.width - 2, height: 1 };
        let (band, bold) = (style::band(self.tone), chrome.card.add_modifier(Modifier::BOLD));
        canvas.fill(Rect { height: 3, ..area }, ' ', band);
        canvas.centred(row(area.y + 1), &self.headline, band);
        let remark = self.remark.as_deref().unwrap_or_default();
        canvas.centred(row(area.y + 4), remark, chrome.card.patch(style::tone(self.tone)));

        let (top, bottom) = (area.y + if remark.is_empty() { 4 } else { 6 }, area.bottom() - 3);
        let pitch = if 2 * self.figures.len() <= usize::from(bottom - top) { 2 } else { 1 };
        for (Figure { label, value }, y) in self.figures.iter().zip((top..bottom).step_by(pitch)) {
            canvas.text(row(y).x, y, label, chrome.card.patch(style::FAINT));
            canvas.text(row(y).right().saturating_sub(canvas::width(value)), y, value, bold);
        }
        let x = area.x + area.width.saturating_sub(self.suggestion_width(canvas)) / 2;
        self.draw_suggestion(canvas, x, area.bottom() - 2, chrome.card.patch(style::KEY));
    }

    /// Draws it in `room`, with as many of the `notes` as fit.
    pub(super) fn draw_below(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        panel_width: u16,
        notes: &[Line],
        chrome: &Chrome,
    ) {
        let width = panel_width.clamp(BELOW.0, BELOW.1).min(room.width);
        let (mut lines, mut spare) = (Vec::new(), usize::from(room.height) - 2);
        for (index, note) in notes.iter().enumerate() {
            let wrapped = canvas::wrap_lines(std::slice::from_ref(note), width - 2);
            // Half of a command would mislead, where half of the first note still tells something.
            let taken =
                if wrapped.len() <= spare || index == 0 { wrapped.len().min(spare) } else { 0 };
            lines.extend(wrapped.into_iter().take(taken));
            spare -= taken;
        }
        let (figure_rows, padding) = (1 + u16::from(spare >= 1), u16::from(spare >= 4));
        let height = 1 + figure_rows + 2 * padding + lines.len() as u16;
        let area = Rect { x: room.x + (room.width - width) / 2, width, height, ..room };
        canvas.fill(area, ' ', chrome.card);
        self.draw_band(canvas, Rect { height: 1, ..area });
        let figures = Rect { y: area.y + 1 + padding, height: figure_rows, ..area };
        self.draw_figures(canvas, figures, chrome);
        for (line, y) in lines.iter().zip(figures.bottom() + padding..) {
            canvas.centred(
                Rect { y, ..area },
                &line.text,
                chrome.card.patch(style::tone(line.tone)),
            );
        }
    }

    fn draw_band(&self, canvas: &mut Canvas, row: Rect) {
        let band = style::band(self.tone);
        canvas.fill(row, ' ', band);
        let mut end = canvas.text(row.x + 2, row.y, &self.headline, band);
        if let Some(remark) = &self.remark {
            end = canvas.text(end + 3, row.y, remark, band);
        }
        let x = row.right().saturating_sub(self.suggestion_width(canvas) + 2);
        if x >= end + 2 {
            self.draw_suggestion(canvas, x, row.y, band);
        }
    }

    /// Spreads the figures evenly. In two rows each has its label below it, and in one before it.
    fn draw_figures(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let (faint, bold) =
            (chrome.card.patch(style::FAINT), chrome.card.add_modifier(Modifier::BOLD));
        let span = |Figure { label, value }: &Figure| match area.height {
            1 => canvas::width(label) + 1 + canvas::width(value),
            _ => canvas::width(label).max(canvas::width(value)),
        };
        let total = |figures: &[Figure]| figures.iter().map(span).sum::<u16>();
        let fits =
            |&count: &usize| total(&self.figures[..count]) + 2 * (count as u16 + 1) <= area.width;
        let figures = &self.figures[..(1..=self.figures.len()).rfind(fits).unwrap_or(0)];
        let (free, gaps) = (area.width - total(figures), figures.len() as u16 + 1);
        let mut x = area.x + free % gaps / 2;
        for figure in figures {
            let place = Rect { x: x + free / gaps, width: span(figure), ..area };
            if area.height == 1 {
                let end = canvas.text(place.x, place.y, &figure.label, faint);
                canvas.text(end + 1, place.y, &figure.value, bold);
            } else {
                canvas.centred(place, &figure.value, bold);
                canvas.centred(Rect { y: place.y + 1, ..place }, &figure.label, faint);
            }
            x = place.right();
        }
    }

    fn suggestion_text(&self, canvas: &Canvas) -> String {
        let KeyHint(code, label) = &self.suggestion;
        format!("[{}] {label}", canvas::key_name(*code, canvas.lang))
    }

    fn suggestion_width(&self, canvas: &Canvas) -> u16 {
        canvas::width(&self.suggestion_text(canvas))
    }

    fn draw_suggestion(&self, canvas: &mut Canvas, x: u16, y: u16, style: Style) {
        canvas.button(x, y, &self.suggestion_text(canvas), style, Hit::Key(self.suggestion.0));
    }
}
