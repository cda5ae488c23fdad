//! The race and the counters, between the board and the message.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use saolei_app::play::GameView;
use saolei_app::speed::{self, Race};
use saolei_app::text::{Lang, numbers, t};

use crate::report::{self, Line, Tone, summary};
use crate::tui::canvas::{self, Canvas};
use crate::tui::style;

/// The most columns that the race takes, and those of them that are for its right-hand text.
const RACE_COLUMNS: u16 = 78;
const STANDING_COLUMNS: u16 = 15;
/// So much of a challenger's name stands before their bar.
const NAME_CHARACTERS: usize = 12;

/// What fits in the rows that there are.
#[derive(Default)]
pub struct Pace {
    pub lines: Vec<Line>,
    /// To be drawn over the first two lines, which are blank.
    bars: Option<Race>,
    ghost_name: String,
}

fn standing(race: &Race, lang: Lang) -> Line {
    let tone = if race.lead_ms < 0 { Tone::Bad } else { Tone::Good };
    tone.line(speed::words::standing(race, lang))
}

impl Pace {
    pub fn new(view: &GameView, rows: usize, lang: Lang) -> Self {
        let bars = view.race.filter(|_| rows >= 2);
        let mut lines = match view.race {
            Some(_) if bars.is_some() => vec![report::blank(); 2],
            race => Vec::from_iter(race.map(|race| standing(&race, lang))),
        };
        let counters = view.counters.map(|counters| speed::words::counters(&counters, lang));
        lines.extend(counters.map(|counters| Tone::Plain.line(summary::steady_row(&counters))));
        lines.truncate(rows);
        let name = view.rival.map(|rival| {
            speed::words::rival_name(rival, lang).chars().take(NAME_CHARACTERS).collect()
        });
        Self { lines, bars, ghost_name: name.unwrap_or_else(|| t!(lang, "race-ghost")) }
    }

    pub fn draw_bars(&self, canvas: &mut Canvas, first_row: Rect) {
        let (Some(race), lang) = (self.bars, canvas.lang) else { return };
        let ghost_time = Tone::Faint.line(numbers::seconds(race.ghost_ms, lang));
        let bars = [
            (t!(lang, "race-you"), race.yours, style::KEY, standing(&race, lang)),
            (self.ghost_name.clone(), race.ghost, style::tone(Tone::Plain), ghost_time),
        ];
        let span = first_row.width.min(RACE_COLUMNS);
        let name_columns = bars.iter().map(|bar| canvas::width(&bar.0) + 1).max().unwrap_or(0);
        let columns = span.saturating_sub(name_columns + STANDING_COLUMNS);
        let left = (first_row.width - span) / 2;
        for ((name, share, look, note), y) in bars.into_iter().zip(first_row.y..) {
            let (x, done) = (left + name_columns, (share * f64::from(columns)).ceil() as u16);
            canvas.text(left, y, &name, look);
            canvas.fill(Rect::new(x, y, columns, 1), '-', style::FAINT);
            canvas.fill(Rect::new(x, y, done, 1), ' ', look.add_modifier(Modifier::REVERSED));
            canvas.text(x + columns + 1, y, &note.text, style::tone(note.tone));
        }
    }
}
