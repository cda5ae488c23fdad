//! Judging an answer, in a puzzle or a review, and showing why it is right or wrong.

use saolei_core::{Cell, View};
use saolei_solver::hint::Explanation;
use saolei_solver::{Analysis, Effort, Quality, cancellable, puzzle};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::text::Lang;
use crate::text::explain::{self, HintPage};
use crate::{Cancelled, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FeedbackRequest {
    pub view: View,
    /// `None` if the player gave up.
    pub cell: Option<Cell>,
    /// The solution is looked for beside this cell, where a game went wrong.
    pub place: Option<Cell>,
    /// Those of a guess puzzle, and otherwise none.
    pub win_chances: Vec<(Cell, f64)>,
    pub lang: Lang,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Feedback {
    /// The cell is provably safe or, where none is, a guess that is not poor.
    pub is_good: bool,
    /// Why the cell is wrong if it is, and then the solution.
    pub pages: Vec<HintPage>,
}

impl FeedbackRequest {
    /// `None` if cancelled, or if the position is impossible.
    fn run(&self, cancelled: Cancelled) -> Option<Feedback> {
        let Self { view, cell, place, win_chances, lang } = self;
        let analysis = cancellable::analyze(view, cancelled)?.ok()?;
        let is_forced = analysis.safe_cells().is_empty();
        let (mut is_good, mut pages) = (false, Vec::new());
        match cell.and_then(|cell| Some((cell, analysis.probability(cell)?))) {
            None => {}
            Some((cell, 0.0)) => {
                let Explanation::Proved(proof) = explanation(view, cell, cancelled)? else {
                    return None;
                };
                return Some(Feedback {
                    is_good: true,
                    pages: explain::proof_pages(&proof, view, *lang),
                });
            }
            Some((cell, risk)) if is_forced && risk < 1.0 => {
                let review = cancellable::review_guess(view, cell, cancelled)?;
                is_good = review.is_none_or(|review| review.quality != Quality::Poor);
            }
            Some((cell, risk)) => {
                let mines = layout_with_mine(view, &analysis, cell, cancelled);
                pages.extend(mines.map(|mines| explain::refutation(cell, risk, mines, *lang)));
            }
        }
        pages.extend(solution(view, win_chances, *cell, *place, *lang, cancelled)?);
        Some(Feedback { is_good, pages })
    }
}

impl Job for FeedbackRequest {
    const KIND: JobKind = JobKind::Feedback;
    type Reply = Option<Feedback>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}

/// The proof of the easiest safe cell, or the best guess. `tried` is the player's own answer.
pub(crate) fn solution(
    view: &View,
    win_chances: &[(Cell, f64)],
    tried: Option<Cell>,
    place: Option<Cell>,
    lang: Lang,
    cancelled: Cancelled,
) -> Option<Vec<HintPage>> {
    if !win_chances.is_empty() {
        let analysis = cancellable::analyze(view, cancelled)?.ok()?;
        return Some(explain::win_pages(win_chances, &analysis, tried, view, lang));
    }
    let proof = match place {
        Some(place) => puzzle::solution_at(view, place, cancelled),
        None => puzzle::solution(view, cancelled),
    };
    if let Some(proof) = proof {
        return Some(explain::proof_pages(&proof, view, lang));
    }
    let hint = cancellable::easiest_hint(view, tried, Effort::default(), cancelled)?.ok()??;
    Some(explain::hint_pages(&hint, view, lang).pop().into_iter().collect())
}

fn explanation(view: &View, cell: Cell, cancelled: Cancelled) -> Option<Explanation> {
    cancellable::explain(view, cell, cancelled)?.ok()?
}

/// The mines of a layout that fits the position and has one in `cell`, which is not proved safe.
fn layout_with_mine(
    view: &View,
    analysis: &Analysis,
    cell: Cell,
    cancelled: Cancelled,
) -> Option<Vec<Cell>> {
    // A proved mine is in every layout, so the example of any other cell will do for it.
    let is_unsettled =
        |&cell: &Cell| analysis.probability(cell).is_some_and(|p| 0.0 < p && p < 1.0);
    let Some(unsettled) = [cell].into_iter().chain(view.size().cells()).find(is_unsettled) else {
        return Some(analysis.mine_cells().to_vec());
    };
    match explanation(view, unsettled, cancelled)? {
        Explanation::Unsettled { examples, .. } => Some(examples?[0].mine_cells().collect()),
        Explanation::Proved(_) => None,
    }
}
