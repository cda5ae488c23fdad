//! A chart with axes, in characters.

use saolei_records::progress::Chart;

use super::history::date;

const DAY_MS: i64 = 86_400_000;
/// A Braille character has two columns of four dots, and is one column wide in every terminal.
const BRAILLE_DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// What a character belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Axis,
    Dot,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Braille,
    Ascii,
}

impl Symbols {
    /// How a dot and the line look, for a legend.
    pub fn samples(self) -> [&'static str; 2] {
        match self {
            Self::Braille => ["⠂", "⠒⠒"],
            Self::Ascii => [".", "**"],
        }
    }
}

pub type Row = Vec<(char, Part)>;

/// The chart in at most `width` columns and `height` rows, with its axes. It is empty if they
/// leave no room.
pub fn rows(chart: &Chart, width: usize, height: usize, symbols: Symbols) -> Vec<Row> {
    let labels = tick_labels(&chart.ticks);
    let margin = labels.iter().map(String::len).max().unwrap_or(0).max(3) + 1;
    let (columns, steps) = (width.saturating_sub(margin + 1), labels.len() - 1);
    // Each tick gets the middle of a row, so the rows between two ticks must be a whole number.
    let rows_per_step = height.saturating_sub(3) / steps;
    if columns < 12 || rows_per_step == 0 {
        return Vec::new();
    }
    let mut dots = Dots::new(columns, rows_per_step * steps + 1);
    dots.draw(chart);

    let axis = |text: String| text.chars().map(|c| (c, Part::Axis)).collect::<Row>();
    let mut rows = Vec::new();
    for (index, cells) in dots.cells.chunks(columns).enumerate() {
        let mut row = axis(match index % rows_per_step {
            0 => format!("{:>1$} +", labels[steps - index / rows_per_step], margin - 1),
            _ => format!("{:margin$}|", ""),
        });
        row.extend(cells.iter().map(|&cell| symbol(cell, symbols)));
        rows.push(row);
    }
    let (rule, dates) = date_axis(chart, columns);
    rows.extend([format!("{:margin$}+{rule}", ""), format!("{:margin$} {dates}", "")].map(axis));
    rows
}

/// All with as many decimals as any of them needs.
fn tick_labels(ticks: &[f64]) -> Vec<String> {
    let decimals = |tick: &f64| tick.to_string().split_once('.').map_or(0, |(_, end)| end.len());
    let places = ticks.iter().map(decimals).max().unwrap_or(0);
    ticks.iter().map(|tick| format!("{tick:.places$}")).collect()
}

/// The rule with its marks, and the dates below them.
fn date_axis(chart: &Chart, columns: usize) -> (String, String) {
    let is_one_day = chart.date_at(1.0) - chart.date_at(0.0) < DAY_MS;
    let format = if is_one_day { "%m-%d %H:%M" } else { "%Y-%m-%d" };
    let (mut rule, mut dates) = ("-".repeat(columns), String::new());
    let gaps = (columns / 24).max(1);
    for across in (0..=gaps).map(|gap| gap as f64 / gaps as f64) {
        let label = date(chart.date_at(across), format);
        let column = (across * (columns - 1) as f64).round() as usize;
        let start = column.saturating_sub(label.len() / 2).min(columns - label.len());
        if dates.is_empty() || start > dates.len() {
            rule.replace_range(column..=column, "+");
            dates = format!("{dates:start$}{label}");
        }
    }
    (rule, dates)
}

fn symbol([wins, line]: [u8; 2], symbols: Symbols) -> (char, Part) {
    let braille = |dots: u8| char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ');
    match (wins, line, symbols) {
        (0, 0, _) => (' ', Part::Axis),
        (_, 0, Symbols::Braille) => (braille(wins), Part::Dot),
        (_, 0, Symbols::Ascii) => ('.', Part::Dot),
        (_, _, Symbols::Braille) => (braille(line), Part::Line),
        (_, _, Symbols::Ascii) => ('*', Part::Line),
    }
}

/// For each character, the dots of the wins and those of the line.
struct Dots {
    cells: Vec<[u8; 2]>,
    columns: usize,
    rows: usize,
}

impl Dots {
    fn new(columns: usize, rows: usize) -> Self {
        Self { cells: vec![[0; 2]; columns * rows], columns, rows }
    }

    fn draw(&mut self, chart: &Chart) {
        let (right, span) = ((2 * self.columns - 1) as f64, (4 * (self.rows - 1)) as f64);
        let down = |value| 1.5 + span * (1.0 - chart.height_of(value));
        let mut last: Option<(f64, f64)> = None;
        for point in &chart.points {
            let x = point.across * right;
            self.set(0, (x, down(point.dot)));
            let Some(to) = point.line.map(|value| (x, down(value))) else { continue };
            let from = last.replace(to).unwrap_or(to);
            let corner = if chart.is_stepped { (x, from.1) } else { from };
            self.join(from, corner);
            self.join(corner, to);
        }
    }

    fn join(&mut self, from: (f64, f64), to: (f64, f64)) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).ceil().max(1.0);
        for share in (0..=steps as usize).map(|step| step as f64 / steps) {
            self.set(1, (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)));
        }
    }

    fn set(&mut self, layer: usize, (x, y): (f64, f64)) {
        let (x, y) = (x.round() as usize, y.round() as usize);
        if let Some(cell) = self.cells.get_mut(y / 4 * self.columns + x / 2) {
            cell[layer] |= BRAILLE_DOTS[y % 4][x % 2];
        }
    }
}

#[cfg(test)]
mod tests {
    use saolei_records::progress::Point;

    use super::*;

    fn falling() -> Chart {
        let point = |across, dot, line| Point { across, ended_unix_ms: 0, dot, line: Some(line) };
        let points = vec![point(0.0, 1.0, 1.0), point(0.5, 0.5, 0.5), point(1.0, 1.0, 0.5)];
        Chart { points, ticks: vec![0.5, 1.0], is_stepped: true }
    }

    #[test]
    fn a_best_time_falls_in_steps_between_its_ticks() {
        let text = |row: &Row| row.iter().map(|&(symbol, _)| symbol).collect::<String>();
        let rows: Vec<_> = rows(&falling(), 17, 5, Symbols::Ascii).iter().map(text).collect();
        let expected =
            ["1.0 +*******    .", "    |      *     ", "0.5 +      ******", "    ++-----------"];
        assert_eq!(rows[..4], expected);
    }

    #[test]
    fn a_chart_never_outgrows_its_room() {
        for (width, height) in (0..60).flat_map(|width| (0..12).map(move |height| (width, height)))
        {
            let rows = rows(&falling(), width, height, Symbols::Braille);
            assert!(rows.len() <= height && rows.iter().all(|row| row.len() <= width));
        }
    }
}
