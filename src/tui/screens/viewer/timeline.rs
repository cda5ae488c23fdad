//! The viewer's bar of time, with the guesses and mistakes marked on it.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::tape::Tape;
use crate::report::Tone;
use crate::report::review::{Study, is_notable, steps_before};
use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::theme;

/// Draws the bar after `status`. A click on it picks the step that was next at that time.
pub fn draw(canvas: &mut Canvas, row: Rect, status: &str, tape: &Tape, study: Option<&Study>) {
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
    let total_ms = tape.steps.last().map_or(0, |step| step.at_ms).max(1);
    let column_of = |ms: u64| {
        (u128::from(ms.min(total_ms)) * u128::from(columns - 1) / u128::from(total_ms)) as u16
    };
    let now = column_of(tape.play().time_ms());
    for column in 0..columns {
        let step = tape.steps.partition_point(|step| column_of(step.at_ms) < column);
        let (symbol, style) = if column <= now { ("=", theme::KEY) } else { ("-", theme::FAINT) };
        canvas.button(start + column, row.y, symbol, style, Hit::Item(step, None));
    }
    let mut marks: Vec<_> =
        study.iter().flat_map(|study| &study.review.moves).filter(|m| is_notable(m)).collect();
    // Where marks share a column, a mistake is drawn last.
    marks.sort_by_key(|judgement| judgement.is_mistake());
    for judgement in marks {
        let step = steps_before(&tape.steps, judgement.event);
        let (symbol, style) = match judgement.is_mistake() {
            true => ("!", theme::tone(Tone::Bad)),
            false => ("?", Style::new().add_modifier(Modifier::BOLD)),
        };
        let x = start + column_of(tape.steps.get(step).map_or(total_ms, |step| step.at_ms));
        canvas.button(x, row.y, symbol, style, Hit::Item(step, None));
    }
}
