//! Judges each move of a recorded game on what the player could see.

mod nearest;
mod tracker;

use saolei_core::{Cell, Move, Replay, Status, View};

use self::tracker::Tracker;
use crate::analysis::{Analysis, analyze_with};
use crate::cancel::Cancel;
use crate::play::is_unavoidable_with;

/// Chances that differ by less than this are the same but for rounding.
const ROUNDING: f64 = 1e-10;

/// Up to this many cells, counting the whole board at each guess is as quick as keeping the count.
const SMALL_BOARD: usize = 1000;

/// What opening a cell was, given what could be known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Nothing was open yet.
    First,
    /// The cell was provably safe.
    Safe,
    /// No cell was provably safe.
    ForcedGuess,
    /// Another cell was provably safe.
    NeedlessGuess,
    /// The cell was provably a mine.
    Blunder,
}

impl Kind {
    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Safe => "safe",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::Blunder => "blunder",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Every safe cell was opened.
    Won,
    /// The record stops before the end.
    Unfinished,
    /// A chord hit a mine.
    WrongFlag,
    /// A click of this kind hit a mine. [`Judgement::is_mistake`] says whether it is to blame.
    Lost(Kind),
}

impl Verdict {
    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::WrongFlag => "wrong-flag",
            Self::Lost(kind) => kind.keyword(),
        }
    }
}

/// One cell that a click or chord opened directly.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The index of the event that opened it: [`Replay::play_to`] of this is the position before.
    pub event: usize,
    /// The cell.
    pub cell: Cell,
    /// What opening it was.
    pub kind: Kind,
    /// The chance that it was a mine. For the first click it is the board's density, since a
    /// replay does not say whether that click was protected.
    pub mine_probability: f64,
    /// False if the cell was not proved safe and the position was too wide to count.
    pub exact: bool,
    /// Whether it was a 50/50 that nothing could have settled, so that waiting gained nothing.
    pub unavoidable: bool,
    /// Whether a chord opened it.
    pub chord: bool,
    /// The safest cell on offer and its chance of a mine; of several, the nearest to the click.
    /// `None` for [`Kind::First`] and [`Kind::Safe`].
    pub safest: Option<(Cell, f64)>,
}

impl Judgement {
    /// The verdict on a game that this move lost.
    pub fn verdict(&self) -> Verdict {
        if self.chord { Verdict::WrongFlag } else { Verdict::Lost(self.kind) }
    }

    /// Whether the player could have done better: a needless guess or a blunder, but never an
    /// unavoidable 50/50, nor a move in a position that was too wide to count.
    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, Kind::NeedlessGuess | Kind::Blunder) && self.exact && !self.unavoidable
    }

    fn safe(event: usize, action: Move, cell: Cell) -> Self {
        Self {
            event,
            cell,
            kind: Kind::Safe,
            mine_probability: 0.0,
            exact: true,
            unavoidable: false,
            chord: matches!(action, Move::Chord(_)),
            safest: None,
        }
    }

    /// Judges a move that is not known to be safe. `analysis` is that of `view`, unless nothing
    /// is open.
    fn with_analysis(self, view: &View, analysis: Option<&Analysis>, cancel: Cancel) -> Self {
        let Some(analysis) = analysis else {
            let density = view.spec().mines() as f64 / view.size().area() as f64;
            return Self { kind: Kind::First, mine_probability: density, ..self };
        };
        let class = classify(view, analysis, self.cell, cancel);
        if class.kind == Kind::Safe {
            return self;
        }
        let safest = safest(view, analysis, self.cell);
        self.with_class(class, analysis.is_exact(), safest)
    }

    fn with_class(self, class: Classification, exact: bool, safest: Option<(Cell, f64)>) -> Self {
        let Classification { kind, mine_probability, unavoidable } = class;
        Self { kind, mine_probability, exact, unavoidable, safest, ..self }
    }
}

/// What opening a cell is in a position, with the meanings that [`Judgement`] gives these fields.
pub(crate) struct Classification {
    pub kind: Kind,
    pub mine_probability: f64,
    pub unavoidable: bool,
}

impl Classification {
    /// Reviews and fair mode both decide by this, so that they cannot disagree about a guess.
    fn new(mine_probability: f64, any_safe: bool, is_unavoidable: impl FnOnce() -> bool) -> Self {
        let kind = match mine_probability {
            0.0 => Kind::Safe,
            1.0 => Kind::Blunder,
            _ if any_safe => Kind::NeedlessGuess,
            _ => Kind::ForcedGuess,
        };
        let unavoidable = (mine_probability - 0.5).abs() < ROUNDING && is_unavoidable();
        Self { kind, mine_probability, unavoidable }
    }
}

/// Classifies opening `cell`, given the analysis of `view`.
pub(crate) fn classify(
    view: &View,
    analysis: &Analysis,
    cell: Cell,
    cancel: Cancel,
) -> Classification {
    let chance = analysis.probability(cell).unwrap_or(0.0);
    Classification::new(chance, !analysis.safe_cells().is_empty(), || {
        is_unavoidable_with(view, cell, cancel)
    })
}

fn safest(view: &View, analysis: &Analysis, click: Cell) -> Option<(Cell, f64)> {
    let chances = view.size().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    let least = chances.clone().map(|(_, chance)| chance).min_by(f64::total_cmp)?;
    let safest = chances.filter(|&(_, chance)| chance <= least * (1.0 + ROUNDING));
    safest.min_by_key(|&(cell, _)| crate::hint::distance_key(cell, click))
}

/// A game's moves and its end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each cell that a click or chord opened directly, in order.
    pub moves: Vec<Judgement>,
    /// How the game ended.
    pub verdict: Verdict,
}

/// Judges every move. Deduction and counting follow the game, so the cost grows in step with it.
pub fn review(replay: &Replay) -> Review {
    review_with(replay, &|_| {}, Cancel::NEVER)
}

/// Tells `progress` how many events are done.
pub(crate) fn review_with(replay: &Replay, progress: &dyn Fn(usize), cancel: Cancel) -> Review {
    let (mut play, mut tracker) = (replay.play_to(0), Tracker::new(replay.layout.spec()));
    let mut moves = Vec::new();
    for (index, &event) in replay.events.iter().enumerate() {
        if cancel.poll_after(16 + play.game().last_opened().len()) {
            break;
        }
        if let Some(action) = play.peek(event.input) {
            progress(index);
            judge_move(index, action, play.game().view(), &mut tracker, &mut moves, cancel);
        }
        if play.feed(event).is_some() {
            tracker.follow(play.game());
        }
    }
    let verdict = match play.game().status() {
        Status::Won => Verdict::Won,
        Status::Lost(_) => moves.last().map_or(Verdict::Unfinished, Judgement::verdict),
        Status::Ready | Status::Playing => Verdict::Unfinished,
    };
    Review { moves, verdict }
}

fn judge_move(
    event: usize,
    action: Move,
    view: &View,
    tracker: &mut Tracker,
    moves: &mut Vec<Judgement>,
    cancel: Cancel,
) {
    let mut analysis = None;
    for cell in view.targets(action) {
        let judgement = Judgement::safe(event, action, cell);
        if tracker.is_safe(cell, cancel) {
            moves.push(judgement);
            continue;
        }
        let keeps_count = view.size().area() > SMALL_BOARD && view.opened() > 0;
        if keeps_count
            && analysis.is_none()
            && let Some(judged) = tracker.judge(&judgement, view, cancel)
        {
            moves.push(judged);
            continue;
        }
        let analysis = analysis.get_or_insert_with(|| analysis_of(view, cancel));
        // Remember the cells that the count proved safe, so that clicking them needs no new count.
        tracker.learn_safe(analysis.as_ref().map_or(&[], Analysis::safe_cells));
        moves.push(judgement.with_analysis(view, analysis.as_ref(), cancel));
    }
}

/// The analysis of `view`; `None` before the first click, which needs none.
fn analysis_of(view: &View, cancel: Cancel) -> Option<Analysis> {
    (view.opened() > 0 && !cancel.poll()).then(|| analyze_with(view, cancel).ok()).flatten()
}

/// Judges only the move that lost, at the cost of one position; `None` unless the game is lost.
pub fn fatal_move(replay: &Replay) -> Option<Judgement> {
    fatal_move_with(replay, Cancel::NEVER)
}

pub(crate) fn fatal_move_with(replay: &Replay, cancel: Cancel) -> Option<Judgement> {
    let events = || replay.events.iter().take_while(|_| !cancel.poll_after(16));
    let mut play = replay.play_to(0);
    let (event, action, mine) = events().enumerate().find_map(|(index, &event)| {
        match (play.feed(event), play.game().status()) {
            (Some(action), Status::Lost(mine)) => Some((index, action, mine)),
            _ => None,
        }
    })?;
    let mut before = replay.play_to(0);
    events().take(event).for_each(|&event| _ = before.feed(event));
    let view = before.game().view();
    Some(Judgement::safe(event, action, mine).with_analysis(
        view,
        analysis_of(view, cancel).as_ref(),
        cancel,
    ))
}
