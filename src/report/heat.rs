//! A position's mine probabilities as a heat map.

use std::io::{self, Write};

use crossterm::style::{Color, Stylize};
use saolei_app::board::{HEAT_LEVELS, heat_level};
use saolei_app::text::{Lang, names, numbers, t};
use saolei_core::{Cell, Tile, View};
use saolei_solver::Analysis;
use saolei_solver::partial::Assessment;

/// The colour, of the 256, that stands behind black text for this chance of a mine.
pub fn colour(chance: f64) -> u8 {
    const COLOURS: [u8; HEAT_LEVELS] = [77, 151, 187, 222, 215, 209, 203];
    COLOURS[heat_level(chance)]
}

/// The flags that stand on cells proved safe.
pub fn wrong_flags<'a>(view: &'a View, analysis: &'a Analysis) -> impl Iterator<Item = Cell> + 'a {
    analysis.safe_cells().iter().copied().filter(|&cell| view.tile(cell) == Some(Tile::FLAG))
}

pub fn print(out: &mut impl Write, view: &View, found: &Assessment, lang: Lang) -> io::Result<()> {
    let (analysis, coloured) = (&found.analysis, crate::output::has_colour());
    super::grid(out, view.size(), 4, |out, cell, pitch| {
        let chance = analysis.probability(cell);
        let mut label = match (chance, view.tile(cell)) {
            (_, Some(Tile::Open(0))) => ".".into(),
            (_, Some(Tile::Open(number))) => number.to_string(),
            (Some(0.0), Some(Tile::FLAG)) => "F!".into(),
            (Some(0.0), _) => "ok".into(),
            (Some(1.0), _) => "*".into(),
            (chance, _) => numbers::cell_chance(chance.unwrap_or(0.0)),
        };
        label.extend(found.if_whole.binary_search(&cell).ok().map(|_| '?'));
        let label = format!("{label:>pitch$}");
        match chance.filter(|_| coloured).map(colour) {
            Some(colour) => {
                write!(out, "{}", label.with(Color::AnsiValue(16)).on(Color::AnsiValue(colour)))
            }
            None => write!(out, "{label}"),
        }
    })?;
    writeln!(out, "{}", t!(lang, "analyze-legend"))?;
    conclusions(view, found, lang).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn conclusions(view: &View, found: &Assessment, lang: Lang) -> Vec<String> {
    let analysis = &found.analysis;
    let list =
        |cells: &[Cell]| (!cells.is_empty()).then(|| names::cells(cells.iter().copied(), lang));
    let split = |cells: &[Cell]| -> (Vec<Cell>, Vec<Cell>) {
        cells.iter().partition(|cell| found.if_whole.binary_search(cell).is_err())
    };
    let ((safe, safe_if_whole), (mines, mines_if_whole)) =
        (split(analysis.safe_cells()), split(analysis.mine_cells()));
    let wrong: Vec<Cell> =
        wrong_flags(view, analysis).filter(|cell| safe.binary_search(cell).is_ok()).collect();
    let none_safe = if analysis.is_exact() {
        t!(lang, "analyze-none-safe")
    } else {
        t!(lang, "analyze-none-found")
    };
    let lines = [
        (!analysis.is_exact()).then(|| t!(lang, "analyze-estimates")),
        analysis.safe_cells().is_empty().then_some(none_safe),
        list(&safe).map(|cells| t!(lang, "analyze-safe", cells = cells)),
        list(&mines).map(|cells| t!(lang, "analyze-mines", cells = cells)),
        list(&wrong).map(|cells| t!(lang, "analyze-wrong-flags", cells = cells)),
        list(&safe_if_whole).map(|cells| t!(lang, "analyze-safe-if-whole", cells = cells)),
        list(&mines_if_whole).map(|cells| t!(lang, "analyze-mines-if-whole", cells = cells)),
    ];
    lines.into_iter().flatten().collect()
}
