//! Pages that show whole layouts, or the chance of winning after each cell.

use saolei_core::{Cell, Layout, View};
use saolei_solver::Analysis;

use super::page::HintPage;
use super::sign::Sign;
use super::words::Words;
use crate::text::numbers::chance;
use crate::text::{Lang, t};

/// Why `cell` is a wrong answer: a layout that fits, with a mine there.
pub fn refutation(cell: Cell, risk: f64, mines: Vec<Cell>, lang: Lang) -> HintPage {
    let page = HintPage::about(cell, Sign::Asked, |cell| match risk {
        1.0 => t!(lang, "layout-always-mine", cell = cell),
        _ => t!(lang, "layout-not-proved", cell = cell, risk = chance(risk)),
    });
    HintPage { layout: mines, ..page }
}

/// That `cell` could be either, and a layout each way.
pub fn either_pages(
    cell: Cell,
    risk: f64,
    examples: Option<&[Layout; 2]>,
    lang: Lang,
) -> Vec<HintPage> {
    let Some([with, without]) = examples else {
        return vec![HintPage::about(cell, Sign::Asked, |cell| {
            t!(lang, "layout-too-wide", cell = cell, risk = chance(risk))
        })];
    };
    let first = HintPage::about(cell, Sign::Asked, |cell| {
        t!(lang, "layout-with", cell = cell, risk = chance(risk))
    });
    let second = HintPage::about(cell, Sign::Asked, |cell| t!(lang, "layout-without", cell = cell));
    let show = |page, layout: &Layout| HintPage { layout: layout.mine_cells().collect(), ..page };
    vec![show(first, with), show(second, without)]
}

/// Each cell's chance of winning, then the best cell, and how it differs from the safest.
pub fn win_pages(
    wins: &[(Cell, f64)],
    analysis: &Analysis,
    tried: Option<Cell>,
    view: &View,
    lang: Lang,
) -> Vec<HintPage> {
    let risk = |cell| analysis.probability(cell).unwrap_or(1.0);
    let most = wins.iter().map(|&(_, win)| win).fold(0.0, f64::max);
    let own = wins.iter().copied().find(|&(cell, _)| Some(cell) == tried);
    let Some((best, _)) = own.iter().chain(wins).copied().find(|&(_, win)| win == most) else {
        return Vec::new();
    };
    let words = Words::unlimited(view, lang);
    let shown = t!(lang, "wins-shown", best = chance(most));
    let figures = match own {
        Some((cell, win)) => HintPage::about(cell, Sign::Own, |cell| {
            words.sentences([t!(lang, "wins-yours", cell = cell, win = chance(win)), shown.clone()])
        }),
        None => HintPage::saying(shown),
    };
    let least = wins.iter().map(|&(cell, _)| risk(cell)).fold(1.0, f64::min);
    let mut choice = HintPage::about(best, Sign::Best, |cell| match risk(best) - least > 1e-9 {
        true => t!(
            lang,
            "wins-not-safest",
            cell = cell,
            risk = chance(risk(best)),
            least = chance(least)
        ),
        false => t!(lang, "wins-safest", cell = cell, risk = chance(risk(best))),
    });
    (choice.guess, choice.focus) = (Some(best), Vec::new());
    choice.signs.extend(own.filter(|&(cell, _)| cell != best).map(|(cell, _)| (cell, Sign::Own)));
    [figures, choice].map(|page| HintPage { wins: wins.to_vec(), ..page }).into()
}
