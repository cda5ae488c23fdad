//! What one game says about the player's techniques.

use saolei_core::{Cell, Move, Replay, View};
use saolei_records::{Record, by_keyword};
use saolei_solver::hint::Technique;
use saolei_solver::review::{Judgement, Kind};
use saolei_solver::{cancellable, puzzle};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use super::mistake::{Mistake, MistakeKind};
use crate::jobs::review::{MoveReview, set_up_events};
use crate::{Cancelled, Progress};

/// A long pause lasts at least this long, and this many times the game's median.
const LONG_PAUSE_MS: u64 = 5000;
const LONG_PAUSE_FACTOR: u64 = 5;
/// More from one game would crowd out the other games.
const MOST_MISTAKES: usize = 3;
/// Each move costs a look at the whole board, so larger games are left out.
const LARGEST_AREA: usize = 10_000;

/// The moves of a game at which one technique was the easiest way on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechniqueTally {
    #[serde(with = "by_keyword")]
    pub technique: Technique,
    /// The time since the cell before was opened, for each move that found a way on.
    pub times_ms: Vec<u32>,
    /// The other moves: needless guesses, proved mines, and poor guesses.
    pub missed: u32,
    /// How many of those lost the game.
    pub fatal: u32,
    pub long_pauses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameAnalysis {
    pub tallies: Vec<TechniqueTally>,
    pub mistakes: Vec<Mistake>,
}

/// An event that opened cells, other than the first.
struct Opening {
    event: usize,
    /// The riskiest of the cells that it opened.
    cell: Cell,
    technique: Technique,
    /// Since the opening before, and the longest stretch of that without even a flag.
    time_ms: u64,
    pause_ms: u64,
    is_missed: bool,
    is_fatal: bool,
}

/// What a finished game gives the coach, and the player's list of mistakes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnalysisRequest(pub Record);

impl Job for AnalysisRequest {
    const KIND: JobKind = JobKind::Analysis;
    type Reply = GameAnalysis;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        GameAnalysis::of(&self.0.replay, cancelled)
    }
}

impl GameAnalysis {
    /// A stored analysis of another version is made again.
    pub const VERSION: u32 = 2;

    /// `None` if cancelled.
    pub fn of(replay: &Replay, cancelled: Cancelled) -> Option<Self> {
        let mut analysis = Self::default();
        if replay.layout.size().area() > LARGEST_AREA {
            return Some(analysis);
        }
        let openings = openings(replay, cancelled)?;
        let mut pauses: Vec<u64> = openings.iter().map(|opening| opening.pause_ms).collect();
        pauses.sort_unstable();
        let median = pauses.get(pauses.len().saturating_sub(1) / 2).filter(|_| pauses.len() > 2);
        let long = LONG_PAUSE_MS.max(LONG_PAUSE_FACTOR * median.unwrap_or(&0));
        let mut faults = Vec::new();
        for opening in &openings {
            let is_long = opening.pause_ms >= long;
            analysis.count(opening, is_long);
            let kind = match opening {
                Opening { is_fatal: true, .. } => MistakeKind::Died,
                _ if opening.technique == Technique::Guess => continue,
                Opening { is_missed: true, .. } => MistakeKind::Guessed,
                _ if is_long => MistakeKind::Stalled,
                _ => continue,
            };
            faults.push((kind, std::cmp::Reverse(opening.pause_ms), opening.event, opening.cell));
        }
        faults.sort_unstable();
        for (kind, _, event, cell) in faults.into_iter().take(MOST_MISTAKES) {
            let found =
                puzzle::from_position_at(replay.play_to(event).game().view(), cell, cancelled);
            analysis.mistakes.extend(found.map(|found| Mistake::new(kind, &found.position, cell)));
        }
        (!cancelled()).then_some(analysis)
    }

    fn count(&mut self, opening: &Opening, is_long: bool) {
        let technique = opening.technique;
        let index = self.tallies.partition_point(|tally| tally.technique < technique);
        if self.tallies.get(index).is_none_or(|tally| tally.technique != technique) {
            let times_ms = Vec::new();
            let empty = TechniqueTally { technique, times_ms, missed: 0, fatal: 0, long_pauses: 0 };
            self.tallies.insert(index, empty);
        }
        let tally = &mut self.tallies[index];
        let time_ms = u32::try_from(opening.time_ms).unwrap_or(u32::MAX);
        tally.times_ms.extend((!opening.is_missed).then_some(time_ms));
        tally.missed += u32::from(opening.is_missed);
        tally.fatal += u32::from(opening.is_fatal);
        tally.long_pauses += u32::from(is_long);
    }
}

fn openings(replay: &Replay, cancelled: Cancelled) -> Option<Vec<Opening>> {
    let review = cancellable::review(replay, cancelled)?;
    let set_up = set_up_events(&replay.events);
    let played = &review.moves[review.moves.partition_point(|judged| judged.event < set_up)..];
    let mut judged = played.chunk_by(|a, b| a.event == b.event).peekable();
    let (mut play, mut openings) = (replay.play_to(0), Vec::new());
    let (mut opened_ms, mut moved_ms, mut pause_ms) = (0, 0, 0);
    for (event, &input) in replay.events.iter().enumerate() {
        let cells = judged.next_if(|cells| cells[0].event == event);
        let found = cells.and_then(|cells| judge(play.game().view(), cells, cancelled));
        let Some(action) = play.feed(input) else { continue };
        let now_ms = play.time_ms();
        pause_ms = pause_ms.max(now_ms - std::mem::replace(&mut moved_ms, now_ms));
        if !matches!(action, Move::Mark(..)) {
            let time_ms = now_ms - std::mem::replace(&mut opened_ms, now_ms);
            let pause_ms = std::mem::take(&mut pause_ms);
            let has_lost = cells.into_iter().flatten().any(|j| replay.layout.is_mine(j.cell));
            openings.extend(found.map(|(cell, technique, is_missed)| {
                let is_fatal = is_missed && has_lost;
                Opening { event, cell, technique, time_ms, pause_ms, is_missed, is_fatal }
            }));
        }
    }
    (!cancelled()).then_some(openings)
}

/// The riskiest of `cells`, the technique that `view` called for, and whether opening them missed
/// it. What was missed is looked for beside that cell. `None` for a move that says nothing of
/// technique: the first, a 50/50 taken early, or one that is too wide to judge.
fn judge(
    view: &View,
    cells: &[Judgement],
    cancelled: Cancelled,
) -> Option<(Cell, Technique, bool)> {
    let riskiest = cells.iter().max_by(|a, b| a.mine_probability.total_cmp(&b.mine_probability))?;
    let is_early = riskiest.unavoidable && riskiest.kind == Kind::NeedlessGuess;
    if riskiest.kind == Kind::First || !riskiest.exact || is_early {
        return None;
    }
    let mut reviewed = MoveReview::from(riskiest);
    reviewed.weigh_guess(view, cancelled)?;
    let is_missed = reviewed.is_mistake || cells.iter().any(Judgement::is_mistake);
    let technique = match is_missed {
        true => puzzle::missed_technique(view, riskiest.cell, cancelled),
        false => puzzle::easiest_technique(view, cancelled),
    };
    Some((riskiest.cell, technique?, is_missed))
}
