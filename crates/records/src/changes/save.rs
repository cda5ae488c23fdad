//! Storing what the player does: the moves of a game, verdicts, seen layouts and answers.

use serde::{Deserialize, Serialize};

use super::verified::verified_row;
use super::{dailies, standing};
use crate::best::Standing;
use crate::plan::{Draft, Operation, Write};
use crate::{
    Attempt, AttemptKind, Blame, Change, Daily, Game, GameId, GameKey, Local, Moves, Outcome,
    Practice, Reason, Receipt, Row, SeenBy, SeenLayout, Summary, Trail,
};

/// A change that is ready for any store. One that cannot be stored at once waits in this form, and a
/// later release may be the one to read it. Storing it twice is the same as storing it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pending {
    Progress(Box<Progress>),
    Blame { id: GameId, blame: Blame },
    Discard { id: GameId, trail: Trail },
    Seen(SeenLayout),
    Attempt(Attempt),
}

/// The latest moves of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The game after these moves, dated as if it had begun with them.
    pub game: Summary,
    /// The input that the stored game must have. `None` for a new game.
    pub follows: Option<Trail>,
    /// Only the new events, and the layout only if it has changed.
    pub moves: Moves,
    pub newly_seen: Option<SeenLayout>,
}

impl Pending {
    /// `id` is the controller's current game. `None` if there is nothing to store.
    pub fn new(change: Change, id: &GameId, now_unix_ms: u64) -> Option<Self> {
        let id = id.clone();
        Some(match change {
            Change::Update(update) => Self::Progress(Box::new(Progress {
                game: Summary {
                    id,
                    header: update.header,
                    began_unix_ms: now_unix_ms,
                    imported_name: None,
                    revision: 0,
                    end: update.end,
                    trail: Some(update.trail),
                    local: Local { number: None, played_unix_ms: Some(now_unix_ms) },
                },
                follows: update.follows,
                moves: Moves::new(update.layout.as_ref(), &update.events),
                newly_seen: update.newly_seen,
            })),
            Change::Blame(blame) => Self::Blame { id, blame },
            Change::Discard(trail) => Self::Discard { id, trail },
            Change::Close => return None,
            Change::Seen(layout) => Self::Seen(layout),
            Change::Attempt(attempt) => Self::Attempt(attempt),
            Change::Hint(position, technique) => {
                Self::Attempt(Attempt::new(AttemptKind::Hint, position, technique, now_unix_ms))
            }
        })
    }

    /// A finished game that was not stored move by move.
    pub fn whole(Game { summary, moves }: Game) -> Self {
        let played_unix_ms = summary.end.map(|end| end.ended_unix_ms);
        let game = Summary { local: Local { number: None, played_unix_ms }, ..summary };
        Self::Progress(Box::new(Progress { game, follows: None, moves, newly_seen: None }))
    }

    /// Notes the player's own date with a daily. `offset_s` gives how far their clock is ahead of UTC.
    pub fn in_zone(mut self, offset_s: impl FnOnce() -> i32) -> Self {
        match &mut self {
            Self::Progress(progress) if progress.game.header.daily.is_some() => {
                progress.game.header.began_on = Daily::at(progress.game.began_unix_ms, offset_s());
            }
            Self::Attempt(attempt) if attempt.daily.is_some() => {
                attempt.began_on = Daily::at(attempt.began_unix_ms, offset_s());
            }
            _ => {}
        }
        self
    }

    /// The game that it is about.
    pub fn game(&self) -> Option<&GameId> {
        match self {
            Self::Progress(progress) => Some(&progress.game.id),
            Self::Blame { id, .. } | Self::Discard { id, .. } => Some(id),
            Self::Seen(_) | Self::Attempt(_) => None,
        }
    }
}

/// What came of storing one change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saved {
    Stored,
    /// The game is practice for reasons that the change did not have.
    Practice(Practice),
    /// The game is a win whose time counts.
    Ranked(Standing),
    /// The stored game has gone on without this window, so the change was dropped.
    Overtaken,
}

impl Saved {
    /// What to tell the controller that has the game under `key`.
    pub fn receipt(self, key: GameKey) -> Option<Receipt> {
        match self {
            Self::Practice(practice) => Some(Receipt::Practice(key, practice)),
            Self::Ranked(standing) => Some(Receipt::Ranked(key, standing)),
            Self::Stored | Self::Overtaken => None,
        }
    }
}

/// Stores changes in the order given.
pub struct Save(pub Vec<Pending>);

impl Operation for Save {
    type Outcome = Vec<Saved>;

    fn apply(&self, records: &mut Draft) -> Vec<Saved> {
        let saved = self.0.iter().map(|change| save(records, change)).collect();
        dailies::settle(records);
        saved
    }
}

/// Asks whether a daily on this layout would be practice, before its first cell is opened.
pub struct HasSeen(pub SeenLayout);

impl Operation for HasSeen {
    type Outcome = Saved;

    fn apply(&self, records: &mut Draft) -> Saved {
        records.seen(&self.0).map_or(Saved::Stored, |_| Saved::Practice(Reason::SeenDaily.into()))
    }
}

fn save(records: &mut Draft, change: &Pending) -> Saved {
    match change {
        Pending::Progress(progress) => return advance(records, progress),
        Pending::Blame { id, blame } => {
            if let Some(Row::Live(mut game)) = records.row(id)
                && let Some(end) = game.end.as_mut().filter(|end| end.outcome == Outcome::Lost)
            {
                end.blame = Some(*blame);
                records.put(Row::Live(game));
            }
        }
        Pending::Discard { id, trail } => match verified_row(records, id) {
            Some(Row::Live(game)) if has_input(&game, Some(*trail)) => records.forget(id),
            Some(_) => return Saved::Overtaken,
            None => {}
        },
        Pending::Seen(layout) => _ = see(records, layout),
        Pending::Attempt(attempt) => records.set_attempt(attempt.key(), Some(*attempt)),
    }
    Saved::Stored
}

/// Returns whether the layout had been seen before.
fn see(records: &mut Draft, layout: &SeenLayout) -> bool {
    let before = records.seen(layout);
    if before != Some(SeenBy::Player) {
        records.set_seen(layout, Some(SeenBy::Player));
    }
    before.is_some()
}

/// A game from another device is played on here, so undoing its merge must not forget its layout.
fn see_stored(records: &mut Draft, game: &Summary) {
    let layout =
        records.stored_moves(&game.id).and_then(|it| it.layout(game.header.rules.spec).ok()?);
    layout.as_ref().and_then(SeenLayout::of).iter().for_each(|layout| _ = see(records, layout));
}

fn advance(records: &mut Draft, progress: &Progress) -> Saved {
    let Progress { follows, moves, newly_seen, .. } = progress;
    let mut game = progress.game.clone();
    let (id, known) = (game.id.clone(), game.header.practice);
    // The player has seen it, whatever becomes of the moves.
    let was_seen = newly_seen.as_ref().is_some_and(|layout| see(records, layout));
    // The controller only repeats this reason, and an undo may have taken it away since.
    game.header.practice.set(Reason::LaterDaily, false);
    match verified_row(records, &id) {
        None if follows.is_none() => {}
        Some(Row::Live(stored)) if has_input(&stored, *follows) => {
            game.header.add_marks(&stored.header);
            (game.revision, game.local.number) = (stored.revision, stored.local.number);
            let had_opened = stored.trail.is_some_and(|it| it.has_opened);
            // Attempts at a daily are put in order by their first open cell, and not by an early flag.
            if had_opened || game.header.daily.is_none() {
                (game.began_unix_ms, game.header.began_on) =
                    (stored.began_unix_ms, stored.header.began_on);
            }
            if had_opened && stored.local.played_unix_ms.is_none() {
                see_stored(records, &stored);
            }
        }
        Some(_) if has_stored(records, &game) => return Saved::Stored,
        _ => return Saved::Overtaken,
    }
    let Ok(events) = moves.events() else { return Saved::Overtaken };
    if was_seen && game.header.daily.is_some() {
        game.header.practice.set(Reason::SeenDaily, true);
    }
    if let Some(end) = &mut game.end {
        // A clock that was set back must not reorder the history, or `last` would be another game.
        let earliest = records.last_ended_unix_ms().map_or(0, |last| last + 1);
        end.ended_unix_ms = progress.game.last_played_unix_ms().max(earliest);
        game.local.played_unix_ms = Some(end.ended_unix_ms);
    }
    game.judge_help();

    let opened_daily = game.daily_start().filter(|_| newly_seen.is_some());
    records.put(Row::Live(game));
    if let Some(layout) = &moves.layout {
        records.extend_moves(&id, Write::Layout(id.clone(), layout.clone()));
    }
    if !events.is_empty() {
        let first = follows.map_or(0, |trail| trail.events);
        records.extend_moves(&id, Write::Append { id: id.clone(), first, events });
    }
    if let Some(start) = opened_daily {
        dailies::settle_date(records, start.date);
    }
    match records.row(&id) {
        Some(Row::Live(game)) if game.header.practice != known => {
            Saved::Practice(game.header.practice)
        }
        Some(Row::Live(game)) => standing::of(records, game).map_or(Saved::Stored, Saved::Ranked),
        _ => Saved::Stored,
    }
}

/// Whether `stored` is unfinished, and has just the input that a change expects.
fn has_input(stored: &Summary, expected: Option<Trail>) -> bool {
    stored.end.is_none() && stored.trail.zip(expected).is_some_and(|(a, b)| a.is_same_input(b))
}

/// Whether the stored input already begins with that of `game`. A page that is being closed cannot
/// learn that its last write went through, and leaves it for the next page too.
fn has_stored(records: &Draft, game: &Summary) -> bool {
    let events = records.stored_moves(&game.id).and_then(|moves| moves.events().ok());
    game.trail.zip(events).is_some_and(|(trail, events)| {
        let start = events.get(..trail.events);
        start.is_some_and(|start| Trail::default().extended(start, trail.has_opened) == trail)
    })
}
