//! What was assumed in reading a position, and what its findings rest on.

use saolei_core::{Position, Side, Sides};
use saolei_formats::Assumption;
use saolei_solver::partial::{Assessment, Density};

use super::files::sign;
use super::{Lang, names, numbers, t};

/// More signs than this are not named one by one.
const MOST_SIGNS: usize = 8;

fn list(items: impl Iterator<Item = String>, lang: Lang) -> String {
    items.reduce(|a, b| t!(lang, "hint-list", first = a, second = b)).unwrap_or_default()
}

pub fn assumption(assumption: &Assumption, lang: Lang) -> String {
    match assumption {
        Assumption::Closed(signs) => {
            let named = signs.iter().take(MOST_SIGNS).map(|it| sign(it, lang));
            let more = (signs.len() > MOST_SIGNS).then(|| "…".to_owned());
            t!(lang, "position-read-closed", signs = list(named.chain(more), lang))
        }
        Assumption::Zero(zero) => t!(lang, "position-read-zero", sign = sign(zero, lang)),
        Assumption::Total(total) => t!(lang, "position-read-total", total = *total),
        Assumption::NoTotal(line) => t!(lang, "position-read-no-total", line = *line),
        _ => t!(lang, "position-read-labels"),
    }
}

pub fn side(side: Side, lang: Lang) -> String {
    match side {
        Side::Top => t!(lang, "side-top"),
        Side::Right => t!(lang, "side-right"),
        Side::Bottom => t!(lang, "side-bottom"),
        Side::Left => t!(lang, "side-left"),
    }
}

pub fn cut(sides: Sides, lang: Lang) -> String {
    t!(lang, "position-cut", sides = list(sides.iter().map(|it| side(it, lang)), lang))
}

/// Whether knowing the total could settle more cells, or sharpen their chances.
pub fn total_would_tell(position: &Position, found: &Assessment) -> bool {
    let is_open_question =
        |cell| found.analysis.probability(cell).is_some_and(|it| it > 0.0 && it < 1.0);
    let is_whole = position.cut().is_empty() && !found.is_taken_as_cut;
    position.mines().is_none() && is_whole && position.size().cells().any(is_open_question)
}

/// What `found` rests on, a sentence for each thing. A position with a total needs none.
pub fn conditions(
    position: &Position,
    found: &Assessment,
    density: Density,
    lang: Lang,
) -> Vec<String> {
    let (mut notes, density) = (Vec::new(), numbers::chance(density.get()));
    if total_would_tell(position, found) {
        notes.push(t!(lang, "position-no-total", density = density));
    } else if found.is_taken_as_cut || !position.cut().is_empty() {
        notes.push(if found.is_taken_as_cut {
            t!(lang, "position-taken-as-cut")
        } else {
            cut(position.cut(), lang)
        });
        notes.push(t!(lang, "position-density", density = density));
    }
    notes
}

/// That some cells may have been misread.
pub fn unsure(cells: &[saolei_core::Cell], lang: Lang) -> Option<String> {
    (!cells.is_empty())
        .then(|| t!(lang, "position-unsure", cells = names::cells(cells.iter().copied(), lang)))
}
