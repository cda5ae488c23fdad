//! What the solver makes of the move that comes next in a replay.

use saolei_core::{Replay, View};
use saolei_solver::hint::prove;
use saolei_solver::review::{Judgement, Kind};
use saolei_solver::{Analysis, analyze};

use crate::explain::{self, Page};
use crate::i18n::Lang;
use crate::report::{Line, review};
use crate::tui::lesson::Lesson;

#[derive(Default)]
pub struct Insight {
    pub analysis: Option<Analysis>,
    pub comment: Option<Line>,
    /// The cells that the comment speaks of.
    pub pointer: Page,
    /// The proof that the player missed or, for a safe move, the one they saw.
    pub lesson: Lesson,
}

impl Insight {
    /// `view` is the position before the move; there is no judgement of one that opens nothing.
    pub fn new(replay: &Replay, view: &View, judgement: Option<Judgement>, lang: Lang) -> Self {
        let analysis = (view.opened() > 0).then(|| analyze(view).ok()).flatten();
        let Some(judgement) = judgement else { return Self { analysis, ..Self::default() } };
        let best = review::better_guess(replay, &judgement);
        let missed = judgement.safest.filter(|&(_, risk)| risk == 0.0).map(|(cell, _)| cell);
        let proved = match judgement.kind {
            Kind::Safe | Kind::Blunder => Some(judgement.cell),
            _ => missed,
        };
        // The cursor stands on the number that was chorded, not on the cell at risk.
        let risked = (judgement.chord && review::is_notable(&judgement)).then_some(judgement.cell);
        let proof = proved.and_then(|cell| prove(view, cell));
        Self {
            analysis,
            comment: Some(review::comment(&judgement, best.as_ref(), lang)),
            pointer: Page { safe: missed.into_iter().collect(), guess: risked, ..Page::default() },
            lesson: Lesson::new(
                proof.map(|proof| explain::reasoning(&proof, view, lang)).unwrap_or_default(),
            ),
        }
    }
}
