//! The jobs for a position that someone has set up, pasted or shown in a picture. It may be
//! impossible, have no total, or be only a part of its board.

use saolei_core::{Cell, Position};
use saolei_records::by_keyword;
use saolei_solver::hint::{Explanation, Hint, Proof};
use saolei_solver::partial::{self, Conditional, Density};
use saolei_solver::{Conflict, Effort};
use serde::{Deserialize, Serialize};

use super::hint::{Advice, HintSummary};
use super::job::{Job, JobKind};
use crate::board::Odds;
use crate::text::explain::{self, HintPage};
use crate::text::{Lang, positions, t};
use crate::{Cancelled, Progress};

/// The odds and the best move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StudyRequest {
    pub position: Position,
    /// Closed in `position`, though they may be open.
    pub unsure: Vec<Cell>,
    #[serde(with = "by_keyword")]
    pub effort: Effort,
    /// See [`Density`].
    pub density: f64,
    pub lang: Lang,
}

/// What the solver makes of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Findings {
    Possible {
        odds: Odds,
        /// There is none if nothing is left to open.
        advice: Option<Advice>,
        notes: Vec<String>,
        if_whole: Vec<Cell>,
    },
    /// Why no layout fits, with the numbers that disagree as its clues.
    Impossible(HintPage),
}

impl Job for StudyRequest {
    const KIND: JobKind = JobKind::Study;
    type Reply = Findings;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let Self { position, unsure, effort, density, lang } = self;
        let density = Density::new(*density).unwrap_or_default();
        Some(match partial::analyze(position, density, cancelled)? {
            Ok(found) => {
                let hint = next_move(position, unsure, density, *effort, cancelled)?.ok().flatten();
                Findings::Possible {
                    odds: Odds::new(&found.analysis, position.shown().spec()),
                    advice: hint.map(|hint| advise(&hint, position, *lang)),
                    notes: positions::conditions(position, &found, density, *lang),
                    if_whole: found.if_whole,
                }
            }
            Err(conflict) => {
                let mut text = explain::conflict(&conflict, position, *lang);
                text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                let clues = if let Conflict::Clues(clues) = conflict { clues } else { Vec::new() };
                Findings::Impossible(HintPage { clues, ..HintPage::saying(text) })
            }
        })
    }
}

/// Why this cell is safe or a mine, or why nobody can tell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WhyRequest {
    pub position: Position,
    pub cell: Cell,
    pub density: f64,
    pub lang: Lang,
}

impl Job for WhyRequest {
    const KIND: JobKind = JobKind::Hint;
    /// `None` if the cell is open, or the position impossible.
    type Reply = Option<Advice>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let density = Density::new(self.density).unwrap_or_default();
        let found = partial::explain(&self.position, self.cell, density, cancelled)?;
        Some(found.ok().flatten().map(|found| answer(self.cell, found, &self.position, self.lang)))
    }
}

/// The solver's hint. A cell in `unsure` may be open already, so another safe one comes first.
pub fn next_move(
    position: &Position,
    unsure: &[Cell],
    density: Density,
    effort: Effort,
    cancelled: Cancelled,
) -> Option<Result<Option<Conditional<Hint>>, Conflict>> {
    let hint = partial::hint(position, density, effort, cancelled)?;
    let Ok(Some(doubtful)) = &hint else { return Some(hint) };
    if !unsure.contains(&doubtful.found.cell()) {
        return Some(hint);
    }
    let other = || {
        let found = partial::analyze(position, density, cancelled)?.ok()?;
        let safe = found.analysis.safe_cells().iter().filter(|cell| !unsure.contains(cell));
        let cell = safe.min_by_key(|cell| found.if_whole.contains(cell))?;
        let why = partial::explain(position, *cell, density, cancelled)?.ok()??;
        let Explanation::Proved(proof) = why.found else { return None };
        Some(Conditional { found: Hint::Safe(proof), if_whole: why.if_whole })
    };
    Some(other().map_or(hint, |other| Ok(Some(other))))
}

/// A hint in words, with its conditions.
pub fn advise(hint: &Conditional<Hint>, position: &Position, lang: Lang) -> Advice {
    let (found, view) = (&hint.found, position.shown());
    let (pages, summary) =
        (explain::hint_pages(found, view, lang), HintSummary::new(found, view, lang));
    let beyond = if let Hint::Safe(proof) = found { beyond(proof, position, lang) } else { None };
    let whole = hint.if_whole.then(|| t!(lang, "position-only-if-whole"));
    with_remark(Advice { pages, summary }, beyond.or(whole), position, lang)
}

/// The answer to "why not here?", with its conditions.
pub fn answer(
    cell: Cell,
    explanation: Conditional<Explanation>,
    position: &Position,
    lang: Lang,
) -> Advice {
    let remark = match &explanation.found {
        _ if explanation.if_whole => Some(t!(lang, "position-only-if-whole")),
        Explanation::Proved(proof) => beyond(proof, position, lang),
        Explanation::Unsettled { .. } => {
            position.mines().is_none().then(|| t!(lang, "position-layouts-in-part"))
        }
    };
    with_remark(
        Advice::about(cell, explanation.found, position.shown(), lang),
        remark,
        position,
        lang,
    )
}

/// Tells where the cells lie that `proof` names and the position does not show, if there are any.
fn beyond(proof: &Proof, position: &Position, lang: Lang) -> Option<String> {
    let clues = proof.steps().iter().flat_map(|step| step.rule.clues());
    let mut cells = clues.flat_map(|clue| clue.unsettled.iter().chain(&clue.mines));
    cells.any(|&cell| !position.size().contains(cell)).then(|| t!(lang, "position-cells-beyond"))
}

fn with_remark(
    mut advice: Advice,
    remark: Option<String>,
    position: &Position,
    lang: Lang,
) -> Advice {
    advice.pages.iter_mut().for_each(|page| page.keep_within(position.size()));
    advice.summary.exact &=
        position.mines().is_some() || [0.0, 1.0].contains(&advice.summary.mine_probability);
    let Some(remark) = remark else { return advice };
    let last = advice
        .pages
        .last_mut()
        .into_iter()
        .flat_map(|page| page.brief.iter_mut().chain([&mut page.text]));
    for text in last.chain([&mut advice.summary.text]) {
        *text += &(t!(lang, "hint-sentence-gap") + &remark);
    }
    advice
}
