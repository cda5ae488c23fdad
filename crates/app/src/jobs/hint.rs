//! Hints: the solver's, together with what the rules of a game add to them.

use saolei_core::{Cell, Layout, View};
use saolei_solver::hint::{Explanation, Hint, Proof, Technique};
use saolei_solver::{Effort, cancellable};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::text::explain::{self, HintPage};
use crate::text::numbers::chance;
use crate::text::{Lang, names, t};
use crate::{Cancelled, Progress};

/// A hint in one piece, for a reader who sees no highlights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintSummary {
    pub cell: Cell,
    pub safe: bool,
    pub mine_probability: f64,
    pub exact: bool,
    pub clues: Vec<Cell>,
    pub uses_mine_count: bool,
    pub text: String,
    pub win_probability: Option<f64>,
    /// The keyword of a proof's hardest step, or of a guess.
    pub technique: Option<String>,
    /// For a cell that could be either: a layout with a mine there, and one without.
    pub examples: Option<[Layout; 2]>,
}

impl HintSummary {
    fn safe(cell: Cell, text: String) -> Self {
        Self {
            cell,
            safe: true,
            mine_probability: 0.0,
            exact: true,
            clues: Vec::new(),
            uses_mine_count: false,
            text,
            win_probability: None,
            technique: None,
            examples: None,
        }
    }

    fn proved(proof: &Proof, view: &View, lang: Lang) -> Self {
        Self {
            safe: !proof.is_mine(),
            mine_probability: f64::from(proof.is_mine()),
            clues: proof.clues().to_vec(),
            uses_mine_count: proof.uses_mine_count(),
            technique: Some(proof.technique().keyword().into()),
            ..Self::safe(proof.cell(), explain::proof_text(proof, view, lang))
        }
    }

    pub fn new(hint: &Hint, view: &View, lang: Lang) -> Self {
        match hint {
            Hint::Safe(proof) => Self::proved(proof, view, lang),
            Hint::Guess(guess) => Self {
                safe: false,
                mine_probability: guess.mine_probability,
                exact: guess.exact,
                win_probability: guess.win_probability,
                technique: Some(Technique::Guess.keyword().into()),
                ..Self::safe(guess.cell, explain::text(hint, view, lang))
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What successive requests for the hint show; never empty.
    pub pages: Vec<HintPage>,
    pub summary: HintSummary,
}

impl Advice {
    /// The answer to "why not here?".
    pub fn about(cell: Cell, explanation: Explanation, view: &View, lang: Lang) -> Self {
        match explanation {
            Explanation::Proved(proof) => Self {
                pages: explain::answer_pages(&proof, view, lang),
                summary: HintSummary::proved(&proof, view, lang),
            },
            Explanation::Unsettled { mine_probability, examples } => {
                let pages = explain::either_pages(cell, mine_probability, examples.as_ref(), lang);
                let text = match examples {
                    Some(_) => t!(
                        lang,
                        "layout-either",
                        cell = names::cell(cell),
                        risk = chance(mine_probability)
                    ),
                    None => pages[0].text.clone(),
                };
                let (exact, rest) = (examples.is_some(), HintSummary::safe(cell, text));
                Self {
                    pages,
                    summary: HintSummary { safe: false, mine_probability, exact, examples, ..rest },
                }
            }
        }
    }

    /// For a first click that the rules make safe, which needs no solver.
    pub(crate) fn safe_start(cell: Cell, lang: Lang) -> Self {
        let text = t!(lang, "first-click-is-safe", cell = names::cell(cell));
        let page = HintPage { safe: vec![cell], ..HintPage::saying(text.clone()) };
        Self { pages: vec![page], summary: HintSummary::safe(cell, text) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintRequest {
    pub view: View,
    /// Among equally easy moves, the nearest to this cell is chosen.
    pub near: Cell,
    pub is_fair: bool,
    pub lang: Lang,
}

impl HintRequest {
    /// `None` if cancelled, or if nothing is left to open.
    fn run(&self, cancelled: Cancelled) -> Option<Advice> {
        let Self { view, near, is_fair, lang } = self;
        let hint =
            cancellable::easiest_hint(view, Some(*near), Effort::default(), cancelled)?.ok()??;
        let pages = match &hint {
            Hint::Guess(guess) if *is_fair => {
                let news = match guess.exact {
                    true => t!(lang, "fair-guess-is-safe"),
                    false => t!(lang, "fair-cannot-protect"),
                };
                explain::guess_pages(guess, &news, view, *lang)
            }
            _ => explain::hint_pages(&hint, view, *lang),
        };
        Some(Advice { pages, summary: HintSummary::new(&hint, view, *lang) })
    }
}

impl Job for HintRequest {
    const KIND: JobKind = JobKind::Hint;
    /// `None` if nothing is left to open.
    type Reply = Option<Advice>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}

/// Why this cell is safe or a mine, or why nobody can tell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExplainRequest {
    pub view: View,
    pub cell: Cell,
    pub lang: Lang,
}

impl ExplainRequest {
    pub(super) fn run(&self, cancelled: Cancelled) -> Option<Advice> {
        let found = cancellable::explain(&self.view, self.cell, cancelled)?.ok()??;
        Some(Advice::about(self.cell, found, &self.view, self.lang))
    }
}

impl Job for ExplainRequest {
    const KIND: JobKind = JobKind::Hint;
    /// `None` if the cell is open, or the position impossible.
    type Reply = Option<Advice>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}
