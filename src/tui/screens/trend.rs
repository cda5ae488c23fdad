//! Drawing a trend with its title and legend.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::preferences::Theme;
use saolei_app::text::statistics::Trend;

use crate::report::plot::{self, Part, Symbols};
use crate::tui::canvas::{self, Canvas};
use crate::tui::style;

pub fn draw(canvas: &mut Canvas, area: Rect, Trend { title, dot_name, line_name, chart }: &Trend) {
    // Only colour tells the Braille dots of the line from those of the wins.
    let is_plain = matches!(canvas.theme, Theme::Ascii | Theme::Mono);
    let symbols = if is_plain { Symbols::Ascii } else { Symbols::Braille };
    let rows = plot::rows(chart, area.width.into(), area.height.saturating_sub(1).into(), symbols);
    if rows.is_empty() {
        return;
    }
    let end = canvas.text(area.x, area.y, title, Style::new().add_modifier(Modifier::BOLD));
    let [dot, line] = symbols.samples();
    let (dots, line) = (format!("{dot} {dot_name}   "), format!("{line} {line_name}"));
    let x = area.right().saturating_sub(canvas::width(&dots) + canvas::width(&line));
    if x > end {
        let x = canvas.text(x, area.y, &dots, Style::new());
        canvas.text(x, area.y, &line, style::KEY);
    }
    for (y, row) in (area.y + 1..).zip(rows) {
        for (x, (symbol, part)) in (area.x..).zip(row) {
            let look = match part {
                Part::Axis => style::FAINT,
                Part::Dot => Style::new(),
                Part::Line => style::KEY,
            };
            canvas.put(x, y, symbol, look);
        }
    }
}
