//! What one game says about the player's techniques and speed.

use saolei_core::{Cell, Input, Move, Replay, Status, Tile, View};
use saolei_records::{Reason, Record, by_keyword};
use saolei_solver::hint::Technique;
use saolei_solver::review::{Judgement, Kind};
use saolei_solver::{cancellable, puzzle};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use super::mistake::{Mistake, MistakeKind};
use super::timing::Timing;
use crate::board::has_only_mines_left;
use crate::jobs::review::{MoveReview, random_start, set_up_events};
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
    /// Only of a win.
    pub timing: Option<Timing>,
}

/// An event that opened cells, other than the first.
struct Opening {
    event: usize,
    /// The riskiest of the cells that it opened.
    cell: Cell,
    /// The easiest way on anywhere, and the one that this move took.
    technique: Technique,
    used: Technique,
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
        GameAnalysis::of(&self.0, cancelled)
    }
}

impl GameAnalysis {
    /// A stored analysis of another version is made again.
    pub const VERSION: u32 = 3;

    /// `None` if cancelled.
    pub fn of(record: &Record, cancelled: Cancelled) -> Option<Self> {
        let replay = &record.replay;
        let is_small = replay.layout.size().area() <= LARGEST_AREA;
        let (mut openings, is_won) = match is_small {
            true => openings(replay, cancelled)?,
            false => (Vec::new(), replay.play().game().status() == Status::Won),
        };
        let used: Vec<_> = openings.iter().map(|opening| (opening.event, opening.used)).collect();
        let mut analysis =
            Self { timing: is_won.then(|| Timing::of(replay, &used)), ..Self::default() };
        let first_own = first_own_event(record);
        openings.retain(|opening| opening.event >= first_own);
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

/// A game that goes on from an undo or a replay begins with moves of another game, which has counted
/// them already. A session takes a game over with these two inputs.
fn first_own_event(Record { header, replay }: &Record) -> usize {
    let is_takeover = |pair: &[saolei_core::Event]| {
        [pair[0].input, pair[1].input] == [Input::LetGo, Input::LeftChords(true)]
    };
    let is_continued = header.practice.contains(Reason::Continued);
    replay.events.windows(2).rposition(is_takeover).filter(|_| is_continued).unwrap_or(0)
}

/// Also returns whether the game was won.
fn openings(replay: &Replay, cancelled: Cancelled) -> Option<(Vec<Opening>, bool)> {
    let review = cancellable::review(replay, cancelled)?;
    let (set_up, start) = (set_up_events(&replay.events), random_start(replay));
    let played = &review.moves[review.moves.partition_point(|judged| judged.event < set_up)..];
    let mut judged = played.chunk_by(|a, b| a.event == b.event).peekable();
    let (mut play, mut openings) = (replay.play_to(0), Vec::new());
    let (mut opened_ms, mut moved_ms, mut pause_ms) = (0, 0, 0);
    for (event, &input) in replay.events.iter().enumerate() {
        let cells = judged.next_if(|cells| cells[0].event == event);
        let found = cells.and_then(|cells| judge(play.game().view(), cells, start, cancelled));
        let Some(action) = play.feed(input) else { continue };
        let now_ms = play.time_ms();
        pause_ms = pause_ms.max(now_ms - std::mem::replace(&mut moved_ms, now_ms));
        if !matches!(action, Move::Mark(..)) {
            let time_ms = now_ms - std::mem::replace(&mut opened_ms, now_ms);
            let pause_ms = std::mem::take(&mut pause_ms);
            let has_lost = cells.into_iter().flatten().any(|j| replay.layout.is_mine(j.cell));
            openings.extend(found.map(|(cell, [technique, used], is_missed)| {
                let is_fatal = is_missed && has_lost;
                Opening { event, cell, technique, used, time_ms, pause_ms, is_missed, is_fatal }
            }));
        }
    }
    (!cancelled()).then_some((openings, play.game().status() == Status::Won))
}

/// The riskiest of `cells`, the technique that `view` called for and the one that was used, and whether
/// opening them missed it. What was missed is looked for beside that cell. `None` for a move that says
/// nothing of technique: the first, a random start, a 50/50 taken early, or one that is too wide to judge.
fn judge(
    view: &View,
    cells: &[Judgement],
    random_start: usize,
    cancelled: Cancelled,
) -> Option<(Cell, [Technique; 2], bool)> {
    let riskiest = cells.iter().max_by(|a, b| a.mine_probability.total_cmp(&b.mine_probability))?;
    let (cell, mut reviewed) = (riskiest.cell, MoveReview::new(riskiest, random_start));
    let is_early = riskiest.unavoidable && riskiest.kind == Kind::NeedlessGuess;
    if riskiest.kind == Kind::First || !riskiest.exact || is_early || reviewed.seeks_opening {
        return None;
    }
    reviewed.weigh_guess(view, cancelled)?;
    if reviewed.is_mistake || cells.iter().any(Judgement::is_mistake) {
        return Some((cell, [puzzle::missed_technique(view, cell, cancelled)?; 2], true));
    }
    let used = match riskiest.kind {
        Kind::Safe if is_plainly_safe(view, cell) => Some(Technique::Basic),
        Kind::Safe => puzzle::technique_of(view, cell, cancelled),
        _ => Some(Technique::Guess),
    };
    let easiest = match used {
        Some(Technique::Basic) => Technique::Basic,
        _ => puzzle::easiest_technique(view, cancelled)?,
    };
    Some((cell, [easiest, used.unwrap_or(easiest.max(Technique::Chain))], false))
}

/// Whether a number beside `cell` has all its mines, each shown by one number. Most moves are such, and
/// this spares them a look at the whole board.
fn is_plainly_safe(view: &View, cell: Cell) -> bool {
    let size = view.size();
    let is_mine = |&near: &Cell| {
        near != cell
            && !view.tile(near).is_some_and(Tile::is_open)
            && size.neighbours(near).any(|number| has_only_mines_left(view, number))
    };
    size.neighbours(cell).any(|number| match view.tile(number) {
        Some(Tile::Open(mines)) => {
            size.neighbours(number).filter(is_mine).count() == usize::from(mines)
        }
        _ => false,
    })
}
