//! A position's mine probabilities as a heat map.

use std::io::{self, Write};

use crossterm::style::{Color, Stylize};
use saolei_app::board::{HEAT_LEVELS, heat_level};
use saolei_app::text::{Lang, names, numbers, t};
use saolei_core::{Cell, Tile, View};
use saolei_solver::Analysis;

/// The colour, of the 256, that stands behind black text for this chance of a mine.
pub fn colour(chance: f64) -> u8 {
    const COLOURS: [u8; HEAT_LEVELS] = [77, 151, 187, 222, 215, 209, 203];
    COLOURS[heat_level(chance)]
}

/// The flags that stand on cells proved safe.
pub fn wrong_flags<'a>(view: &'a View, analysis: &'a Analysis) -> impl Iterator<Item = Cell> + 'a {
    analysis.safe_cells().iter().copied().filter(|&cell| view.tile(cell) == Some(Tile::FLAG))
}

pub fn print(out: &mut impl Write, view: &View, analysis: &Analysis, lang: Lang) -> io::Result<()> {
    let coloured = crate::output::has_colour();
    super::grid(out, view.size(), 4, |out, cell, pitch| {
        let chance = analysis.probability(cell);
        let label = match (chance, view.tile(cell)) {
            (_, Some(Tile::Open(0))) => ".".into(),
            (_, Some(Tile::Open(number))) => number.to_string(),
            (Some(0.0), Some(Tile::FLAG)) => "F!".into(),
            (Some(0.0), _) => "ok".into(),
            (Some(1.0), _) => "*".into(),
            (chance, _) => numbers::cell_chance(chance.unwrap_or(0.0)),
        };
        let label = format!("{label:>pitch$}");
        match chance.filter(|_| coloured).map(colour) {
            Some(colour) => {
                write!(out, "{}", label.with(Color::AnsiValue(16)).on(Color::AnsiValue(colour)))
            }
            None => write!(out, "{label}"),
        }
    })?;
    writeln!(out, "{}", t!(lang, "analyze-legend"))?;
    conclusions(view, analysis, lang).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn conclusions(view: &View, analysis: &Analysis, lang: Lang) -> Vec<String> {
    let list = |cells: &[Cell]| names::cells(cells.iter().copied(), lang);
    let wrong: Vec<Cell> = wrong_flags(view, analysis).collect();
    let mut lines = Vec::new();
    if !analysis.is_exact() {
        lines.push(t!(lang, "analyze-estimates"));
    }
    lines.push(match analysis.safe_cells() {
        [] if analysis.is_exact() => t!(lang, "analyze-none-safe"),
        [] => t!(lang, "analyze-none-found"),
        safe => t!(lang, "analyze-safe", cells = list(safe)),
    });
    if !analysis.mine_cells().is_empty() {
        lines.push(t!(lang, "analyze-mines", cells = list(analysis.mine_cells())));
    }
    if !wrong.is_empty() {
        lines.push(t!(lang, "analyze-wrong-flags", cells = list(&wrong)));
    }
    lines
}
