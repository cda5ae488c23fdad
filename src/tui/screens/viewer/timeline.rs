//! The viewer's bar of time, with the guesses and mistakes or the wasted clicks marked on it.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::review::{ReplayController, moves_before};

use crate::report::Tone;
use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::style;

/// Draws the bar after `status`. A click on it picks the move that was next at that time, and
/// one on a wasted click has the index of that as its choice.
pub fn draw(
    canvas: &mut Canvas,
    row: Rect,
    status: &str,
    controller: &ReplayController,
    shows_waste: bool,
) {
    let cursor = controller.cursor();
    let span = row.width.min(78);
    let (left, Some(columns)) =
        ((row.width - span) / 2, span.checked_sub(canvas::width(status) + 1))
    else {
        return;
    };
    if row.is_empty() || columns == 0 {
        return;
    }
    let start = canvas.text(left, row.y, status, Style::new()) + 1;
    let total_ms = cursor.duration_ms().max(1);
    let column_of = |ms: u64| {
        (u128::from(ms.min(total_ms)) * u128::from(columns - 1) / u128::from(total_ms)) as u16
    };
    let now = column_of(cursor.play().time_ms());
    for column in 0..columns {
        let index = cursor.moves().partition_point(|timed| column_of(timed.at_ms) < column);
        let (symbol, style) = if column <= now { ("=", style::KEY) } else { ("-", style::FAINT) };
        canvas.button(start + column, row.y, symbol, style, Hit::Item(index, None));
    }
    if shows_waste {
        let wasted = controller.review().map_or(&[][..], |review| &review.wasted);
        let mut first = 0;
        for here in wasted.chunk_by(|a, b| column_of(a.at_ms) == column_of(b.at_ms)) {
            let clicks = here.iter().map(|waste| waste.clicks).sum::<u32>();
            let symbol = char::from_digit(clicks, 10).unwrap_or('+').to_string();
            let (x, hit) = (start + column_of(here[0].at_ms), Hit::Item(0, Some(first)));
            canvas.button(x, row.y, &symbol, style::tone(Tone::Bad), hit);
            first += here.len();
        }
        return;
    }
    let mut marks: Vec<_> = controller.review().iter().flat_map(|review| review.risks()).collect();
    // Marks that would share a column move aside. If there are more than columns, guesses go.
    if marks.len() > columns.into() {
        marks.sort_by_key(|(risk, _)| !risk.is_mistake);
        marks.truncate(columns.into());
        marks.sort_by_key(|(risk, _)| risk.event);
    }
    let (mut first_free, mut last_free) = (0, columns - marks.len() as u16);
    for (risk, at_ms) in marks {
        let column = column_of(at_ms).clamp(first_free, last_free);
        (first_free, last_free) = (column + 1, last_free + 1);
        let (symbol, style) = match risk.is_mistake {
            true => ("!", style::tone(Tone::Bad)),
            false => ("?", Style::new().add_modifier(Modifier::BOLD)),
        };
        let hit = Hit::Item(moves_before(cursor.moves(), risk.event), None);
        canvas.button(start + column, row.y, symbol, style, hit);
    }
}
