//! A whole game's review.

use std::cmp::Reverse;

use saolei_records::keyword::Keyword;
use saolei_records::{Figures, Record};
use saolei_solver::review::{Kind, Verdict};
use saolei_solver::{GuessReview, cancellable};
use serde::{Deserialize, Serialize};

use super::loss::Loss;
use super::moves::{MoveReview, TimedMove, moves_before, random_start, set_up_events, timed_moves};
use super::wrong_flag::wrong_flag;
use crate::jobs::job::{Job, JobKind};
use crate::speed::{self, CountedPlay, Scores, Waste, WasteKind};
use crate::{Cancelled, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewRequest(pub Record);

impl Job for ReviewRequest {
    const KIND: JobKind = JobKind::Review;
    type Reply = GameReview;

    fn work(&self, progress: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        GameReview::new(&self.0, progress, cancelled)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost(Loss),
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// Each cell that a click or chord opened directly, in order.
    pub moves: Vec<MoveReview>,
    /// The events that changed the board, flags included, in order.
    pub timed: Vec<TimedMove>,
    pub ending: Ending,
    /// The move that placed the wrong flag behind a chord that lost, and the chance then that its
    /// cell was a mine.
    pub wrong_flag: Option<(TimedMove, f64)>,
    pub figures: Figures,
    pub scores: Scores,
    pub zini: usize,
    pub wasted: Vec<Waste>,
}

impl GameReview {
    /// `None` if cancelled.
    pub fn new(record: &Record, progress: Progress, cancelled: Cancelled) -> Option<Self> {
        let replay = &record.replay;
        Self::with_guesses_by(record, progress, cancelled, |guesses| {
            guesses.iter_mut().try_for_each(|guess| guess.find_best_guess(replay, cancelled))
        })
    }

    /// The same, but `weigh` is given the forced guesses a few at a time, and may call their
    /// [`MoveReview::find_best_guess`] in parallel.
    pub fn with_guesses_by(
        record: &Record,
        progress: Progress,
        cancelled: Cancelled,
        weigh: impl Fn(&mut [&mut MoveReview]) -> Option<()>,
    ) -> Option<Self> {
        const AT_A_TIME: usize = 16;
        // Comparing the guesses takes no time unless the best ones can be searched for.
        let first_part =
            if GuessReview::is_possible_on(record.replay.layout.size()) { 0.5 } else { 0.95 };
        let mut review = Self::judged(record, &|done| progress(first_part * done), cancelled)?;
        let forced = review.moves.iter_mut().filter(|reviewed| reviewed.kind == Kind::ForcedGuess);
        let mut forced: Vec<_> = forced.collect();
        let chunks = forced.len().div_ceil(AT_A_TIME) as f64;
        for (done, guesses) in (1..).zip(forced.chunks_mut(AT_A_TIME)) {
            weigh(guesses)?;
            progress(first_part + (1.0 - first_part) * f64::from(done) / chunks);
        }
        Some(review)
    }

    /// All but the best guesses.
    fn judged(record: &Record, progress: Progress, cancelled: Cancelled) -> Option<Self> {
        let replay = &record.replay;
        let events_done = |events| progress(events as f64 / replay.events.len() as f64);
        let review = cancellable::review_with_progress(replay, &events_done, cancelled)?;
        let set_up = set_up_events(&replay.events);
        let played = review.moves.iter().filter(|judged| judged.event >= set_up);
        let start = random_start(replay);
        let moves: Vec<MoveReview> = played.map(|judged| MoveReview::new(judged, start)).collect();
        let fatal = moves.iter().find(|reviewed| replay.layout.is_mine(reviewed.cell));
        let ending = match fatal {
            _ if review.verdict == Verdict::Won => Ending::Won,
            Some(fatal) => Ending::Lost(Loss::of(*fatal, record, cancelled)?),
            None => Ending::Unfinished,
        };
        let counted = CountedPlay::after(&replay.layout, &replay.events);
        let (figures, scores) = (Figures::of(counted.play())?, counted.scores());
        let zini = (!cancelled()).then(|| replay.layout.zini())?;
        let wrong_flag = wrong_flag(replay).and_then(|placed| {
            let analysis =
                cancellable::analyze(replay.play_to(placed.event).game().view(), cancelled);
            Some((placed, analysis?.ok()?.probability(placed.cell)?))
        });
        let (timed, wasted) = (timed_moves(replay), speed::wasted_clicks(replay));
        Some(Self { moves, timed, ending, wrong_flag, figures, scores, zini, wasted })
    }

    /// How many clicks were wasted in this way, or in any.
    pub fn wasted_clicks(&self, kind: Option<WasteKind>) -> u32 {
        let wasted = self.wasted.iter().filter(|waste| kind.is_none_or(|kind| kind == waste.kind));
        wasted.map(|waste| waste.clicks).sum()
    }

    /// Each way in which clicks were wasted, with how many.
    pub fn waste_by_kind(&self) -> impl Iterator<Item = (WasteKind, u32)> {
        let kinds = WasteKind::ALL.iter().map(|&kind| (kind, self.wasted_clicks(Some(kind))));
        kinds.filter(|&(_, clicks)| clicks > 0)
    }

    /// The solver's word for how the game ended.
    pub fn verdict(&self) -> Verdict {
        match (self.ending, self.moves.last()) {
            (Ending::Won, _) => Verdict::Won,
            (Ending::Lost(_), Some(last)) if last.chord => Verdict::WrongFlag,
            (Ending::Lost(_), Some(last)) => Verdict::Lost(last.kind),
            _ => Verdict::Unfinished,
        }
    }

    /// The moves that took a risk, by necessity or not, each with the time on the clock.
    pub fn risks(&self) -> impl DoubleEndedIterator<Item = (&MoveReview, u64)> {
        self.moves.iter().filter(|reviewed| reviewed.is_risky()).map(|reviewed| {
            let timed = self.timed.get(moves_before(&self.timed, reviewed.event));
            (reviewed, timed.map_or(0, |timed| timed.at_ms))
        })
    }

    /// The review of what `event` opened. Of a chord's cells, it is the riskiest.
    pub fn at_event(&self, event: usize) -> Option<&MoveReview> {
        let first = self.moves.partition_point(|reviewed| reviewed.event < event);
        let opened = self.moves[first..].iter().take_while(|reviewed| reviewed.event == event);
        opened.max_by(|a, b| a.risk.total_cmp(&b.risk))
    }

    /// The three moves that took the longest thought, longest first.
    pub fn longest_pauses(&self) -> Vec<TimedMove> {
        let mut slowest =
            Vec::from_iter(self.timed.iter().copied().filter(|timed| timed.thought_ms > 0));
        slowest.sort_by_key(|timed| Reverse(timed.thought_ms));
        slowest.truncate(3);
        slowest
    }
}
