//! Slow work as plain data: a request, its reply, and the function that runs one.
//!
//! Line mode runs a request at once, the full-screen game on a thread and the page in a worker.

pub(crate) mod analysis;
pub mod feedback;
pub mod hint;
pub(crate) mod lesson;
pub(crate) mod mistake;
pub(crate) mod puzzle;
pub(crate) mod review;

use std::sync::atomic::{AtomicU32, Ordering};

use saolei_core::{Cell, Layout, Rng, View};
use saolei_records::{Record, by_keyword};
use saolei_solver::hint::Hint;
use saolei_solver::{Conflict, Effort, Rescue, cancellable};
use serde::{Deserialize, Serialize};

use crate::board::Odds;
use crate::jobs::analysis::GameAnalysis;
use crate::jobs::feedback::{Feedback, FeedbackRequest};
use crate::jobs::hint::{Advice, HintRequest};
use crate::jobs::lesson::LessonRequest;
use crate::jobs::puzzle::{Puzzle, PuzzleRequest};
use crate::jobs::review::{GameReview, Loss};
use crate::setup::{Deal, Refusal};
use crate::text::Lang;
use crate::text::explain::{self, HintPage};
use crate::{Cancelled, Progress};

/// A front end runs at most one job of each kind at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum JobKind {
    Deal,
    Rescue,
    Hint,
    Odds,
    Verdict,
    Review,
    Insight,
    BotMove,
    Puzzle,
    Feedback,
    Analysis,
    Study,
}

/// Unique in the program, so that a reply is never taken for another controller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId {
    pub kind: JobKind,
    pub number: u32,
}

impl JobId {
    pub fn next(kind: JobKind) -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        Self { kind, number: ISSUED.fetch_add(1, Ordering::Relaxed) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Deal(Deal),
    /// In fair mode the player has clicked a mine: was the guess forced?
    Rescue {
        view: View,
        cell: Cell,
        layout: Layout,
    },
    Hint(HintRequest),
    /// Why this cell is safe or a mine, or why nobody can tell. The reply is a hint.
    Explain {
        view: View,
        cell: Cell,
        lang: Lang,
    },
    Puzzle(PuzzleRequest),
    Lesson(LessonRequest),
    Feedback(FeedbackRequest),
    /// What a finished game gives the coach, and the player's list of mistakes.
    Analysis(Record),
    Odds(View),
    /// Why was this game lost?
    Verdict(Record),
    Review(Record),
    /// The odds of a position in a replay, and the proof of one of its cells.
    Insight {
        view: View,
        prove: Option<Cell>,
        lang: Lang,
    },
    /// The odds and the best move of a position that may be impossible.
    Study {
        view: View,
        #[serde(with = "by_keyword")]
        effort: Effort,
        lang: Lang,
    },
    /// Any of the layouts that fit a position.
    Sample {
        view: View,
        seed: u64,
    },
    /// The automatic player's next move.
    BotMove {
        view: View,
        near: Cell,
        #[serde(with = "by_keyword")]
        effort: Effort,
        lang: Lang,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Deal(Result<Layout, Refusal>),
    Rescue(Rescued),
    /// `None` if nothing is left to open.
    Hint(Option<Advice>),
    Puzzle(Option<Puzzle>),
    /// The lesson's example, and its pages.
    Lesson(Option<(Puzzle, Vec<HintPage>)>),
    Feedback(Option<Feedback>),
    Analysis(GameAnalysis),
    /// `None` for an impossible position.
    Odds(Option<Odds>),
    /// `None` unless the game was lost.
    Verdict(Option<Loss>),
    Review(GameReview),
    Insight {
        odds: Option<Odds>,
        proof: Vec<HintPage>,
    },
    BotMove(Option<BotMove>),
    Study(Findings),
    /// `None` if the position is impossible, or too wide to count.
    Sample(Option<Layout>),
}

/// What fair mode makes of a click on a mine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Rescued {
    /// The guess was forced, and the cell is safe in this layout.
    Yes(Layout),
    No,
    /// The position is too wide to tell, so the mine goes off.
    TooWide,
}

/// What the solver makes of a position that someone has set up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Findings {
    /// There is no advice if nothing is left to open.
    Possible { odds: Odds, advice: Option<Advice> },
    /// Why no layout fits, with the numbers that disagree as its clues.
    Impossible(HintPage),
}

/// A move of the automatic player, and its reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotMove {
    pub cell: Cell,
    /// The mines that the reasoning found on its way.
    pub mines: Vec<Cell>,
    pub reason: HintPage,
}

impl Request {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Deal(_) | Self::Sample { .. } => JobKind::Deal,
            Self::Rescue { .. } => JobKind::Rescue,
            Self::Hint(_) | Self::Explain { .. } => JobKind::Hint,
            Self::Puzzle(_) => JobKind::Puzzle,
            Self::Lesson(_) | Self::Feedback(_) => JobKind::Feedback,
            Self::Analysis(_) => JobKind::Analysis,
            Self::Odds(_) => JobKind::Odds,
            Self::Verdict(_) => JobKind::Verdict,
            Self::Review(_) => JobKind::Review,
            Self::Insight { .. } => JobKind::Insight,
            Self::BotMove { .. } => JobKind::BotMove,
            Self::Study { .. } => JobKind::Study,
        }
    }

    /// `None` if the job was cancelled.
    pub fn run(&self, cancelled: Cancelled) -> Option<Reply> {
        self.run_with_progress(&|_| {}, cancelled)
    }

    /// The same. Only a review knows how far it has come.
    pub fn run_with_progress(&self, progress: Progress, cancelled: Cancelled) -> Option<Reply> {
        let reply = match self {
            Self::Deal(deal) => Reply::Deal(deal.run(cancelled)),
            Self::Rescue { view, cell, layout } => {
                Reply::Rescue(rescue(view, *cell, layout, cancelled)?)
            }
            Self::Hint(request) => Reply::Hint(request.run(Effort::default(), cancelled)),
            Self::Explain { view, cell, lang } => {
                let explanation = cancellable::explain(view, *cell, cancelled)?.ok().flatten();
                Reply::Hint(explanation.map(|found| Advice::about(*cell, found, view, *lang)))
            }
            Self::Puzzle(request) => Reply::Puzzle(request.run(cancelled)),
            Self::Lesson(request) => Reply::Lesson(request.run(cancelled)),
            Self::Feedback(request) => Reply::Feedback(request.run(cancelled)),
            Self::Analysis(record) => Reply::Analysis(GameAnalysis::of(&record.replay, cancelled)?),
            Self::Odds(view) => Reply::Odds(odds(view, cancelled)),
            Self::Verdict(record) => Reply::Verdict(Loss::judge(record, cancelled)),
            Self::Review(record) => Reply::Review(GameReview::new(record, progress, cancelled)?),
            Self::Insight { view, prove, lang } => {
                let odds = (view.opened() > 0).then(|| odds(view, cancelled)).flatten();
                let pages = prove.and_then(|cell| {
                    let found = cancellable::explain(view, cell, cancelled)?.ok()??;
                    Some(Advice::about(cell, found, view, *lang).pages)
                });
                Reply::Insight { odds, proof: pages.unwrap_or_default() }
            }
            Self::Study { view, effort, lang } => {
                Reply::Study(study(view, *effort, *lang, cancelled)?)
            }
            Self::Sample { view, seed } => {
                Reply::Sample(cancellable::sample(view, *seed, cancelled)?)
            }
            Self::BotMove { view, near, effort, lang } => {
                let hint = cancellable::hint(view, Some(*near), *effort, cancelled)?;
                Reply::BotMove(hint.ok().flatten().and_then(|hint| bot_move(&hint, view, *lang)))
            }
        };
        // Work that was cut short may have left a reply that looks complete.
        (!cancelled()).then_some(reply)
    }
}

fn odds(view: &View, cancelled: Cancelled) -> Option<Odds> {
    Some(Odds::new(&cancellable::analyze(view, cancelled)?.ok()?, view.spec()))
}

fn study(view: &View, effort: Effort, lang: Lang, cancelled: Cancelled) -> Option<Findings> {
    Some(match cancellable::analyze(view, cancelled)? {
        Ok(analysis) => {
            let request =
                HintRequest { view: view.clone(), near: Cell::new(0, 0), is_fair: false, lang };
            Findings::Possible {
                odds: Odds::new(&analysis, view.spec()),
                advice: request.run(effort, cancelled),
            }
        }
        Err(conflict) => {
            let mut text = explain::conflict(&conflict, view, lang);
            text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            let clues = if let Conflict::Clues(clues) = conflict { clues } else { Vec::new() };
            Findings::Impossible(HintPage { clues, ..HintPage::saying(text) })
        }
    })
}

/// The new layout follows from the old one and the move alone, so a fixed board repeats, also when
/// the game has been resumed.
fn rescue(view: &View, cell: Cell, layout: &Layout, cancelled: Cancelled) -> Option<Rescued> {
    let index = |cell| layout.size().index(cell) as u64;
    let moment = [index(cell), view.opened() as u64];
    let rng = &mut Rng::from_words(layout.mine_cells().map(index).chain(moment));
    Some(match cancellable::rescue(view, cell, rng, cancelled)? {
        Rescue::Redrawn(layout) => Rescued::Yes(layout),
        Rescue::Undeserved => Rescued::No,
        _ => Rescued::TooWide,
    })
}

fn bot_move(hint: &Hint, view: &View, lang: Lang) -> Option<BotMove> {
    let mut pages = explain::hint_pages(hint, view, lang);
    let mines = pages.iter().flat_map(|page| page.mines.iter().copied()).collect();
    Some(BotMove { cell: hint.cell(), mines, reason: pages.pop()? })
}
