//! Taking back the last import: each of its changes, unless the player has built on it since.

use serde::{Deserialize, Serialize};

use super::{copies, dailies};
use crate::plan::{Draft, Import, Operation, Read, Write};
use crate::{AttemptKey, GameId, Moves, Row, SeenBy, SeenLayout, Summary, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    /// Undoing it leaves deletions, since the games may have reached other devices.
    Replays,
    /// Undoing it leaves none, or they would delete the games on the device that they came from.
    Backup,
}

/// What one batch of an import changed. Stores keep it as JSON, and their migrations write it too.
#[derive(Serialize, Deserialize)]
struct Batch {
    source: Source,
    games: Vec<ChangedGame>,
    attempts: Vec<AttemptKey>,
    seen: Vec<SeenLayout>,
}

#[derive(Serialize, Deserialize)]
struct ChangedGame {
    id: GameId,
    before: Option<Row>,
    /// Those of `before`, if the import removed them.
    moves: Option<Moves>,
    after: Option<State>,
    /// The import brought it back after the player had deleted it, or a copy of it.
    #[serde(default)]
    was_deleted: bool,
}

/// Enough of a row to tell whether it has been played on, deleted or restored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct State {
    is_live: bool,
    revision: u32,
    /// Only of an unfinished game, since no other can be played on.
    unfinished: Option<Trail>,
}

impl State {
    fn of(row: &Row) -> Self {
        let unfinished = row.live().filter(|game| game.end.is_none()).and_then(|game| game.trail);
        Self { is_live: row.live().is_some(), revision: row.revision(), unfinished }
    }

    /// A game that was deleted and restored again is still the one that the import left.
    fn is_as_left(self, left: Self) -> bool {
        self == Self { revision: if self.is_live { self.revision } else { left.revision }, ..left }
    }
}

/// Keeps what is needed to undo the changes in `records`.
pub(super) fn remember(records: &mut Draft, import: &Import, source: Source) {
    let game = |(id, before, after): (&GameId, Option<&Row>, Option<&Row>)| ChangedGame {
        id: id.clone(),
        before: before.cloned(),
        moves: records.removes_moves(id).then(|| records.stored_moves(id).cloned()).flatten(),
        after: after.map(State::of),
        was_deleted: source == Source::Replays
            && after
                .and_then(Row::live)
                .and_then(|game| copies::last_stored_deletion(records, game))
                .is_some_and(|last| !last.by_undo),
    };
    let batch = Batch {
        source,
        games: records.changed_rows().map(game).collect(),
        attempts: records.changed_attempts().collect(),
        seen: records.changed_seen().cloned().collect(),
    };
    if !(batch.games.is_empty() && batch.attempts.is_empty() && batch.seen.is_empty()) {
        let text = serde_json::to_string(&batch).expect("every key is a string");
        let number = records.last_logged() + 1;
        // Another window may have undone the earlier batches, and the import with them.
        records.write(Write::Import(import.clone()));
        records.write(Write::Undo { import: import.id, number, text });
    }
}

/// Takes back the last import. To ask the player first, make the plan and do not write it.
pub struct Undo {
    /// Nothing is done unless the last import has this id, so that one yes takes back only one.
    pub only: Option<u64>,
}

/// What an undo does. The first four counts are games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    pub import: Import,
    pub removed: usize,
    /// Put back as they were before the import brought them up to date.
    pub reverted: usize,
    /// Back again, after the import had deleted them.
    pub returned: usize,
    /// Left alone, since they have been played on.
    pub played_on: usize,
    pub attempts: usize,
    pub seen: usize,
}

impl Operation for Undo {
    /// `None` if there is no such import.
    type Outcome = Option<Undone>;

    fn apply(&self, records: &mut Draft) -> Option<Undone> {
        let import =
            records.last_import().filter(|last| self.only.is_none_or(|id| id == last.id))?;
        let (mut played_on, mut attempts, mut seen) = (0, 0, 0);
        let texts = records.texts(Read::Undo(import.id)).iter().rev();
        for batch in texts.filter_map(|(_, text)| serde_json::from_str::<Batch>(text).ok()) {
            for game in batch.games.iter().rev() {
                played_on += usize::from(undo_game(records, game, batch.source).is_err());
            }
            for key in batch.attempts {
                attempts += usize::from(records.attempt(key).is_some());
                records.set_attempt(key, None);
            }
            for layout in &batch.seen {
                if records.seen(layout) == Some(SeenBy::Import) {
                    records.set_seen(layout, None);
                    seen += 1;
                }
            }
        }
        let count = |was_live: bool, is_live: bool| {
            let live = |row: Option<&Row>| row.and_then(Row::live).is_some();
            let rows = records.changed_rows();
            rows.filter(|&(_, old, new)| (live(old), live(new)) == (was_live, is_live)).count()
        };
        let (removed, reverted, returned) =
            (count(true, false), count(true, true), count(false, true));
        records.write(Write::RemoveImport(import.id));
        dailies::settle(records);
        Some(Undone {
            import: import.clone(),
            removed,
            reverted,
            returned,
            played_on,
            attempts,
            seen,
        })
    }
}

struct PlayedOn;

fn undo_game(records: &mut Draft, game: &ChangedGame, source: Source) -> Result<(), PlayedOn> {
    let now = records.row(&game.id);
    match (now.as_ref().map(State::of), game.after) {
        (None, None) => {}
        (Some(now), Some(left)) if now.is_as_left(left) => {
            if now.unfinished.is_some() && records.is_in_use(&game.id) {
                return Err(PlayedOn);
            }
        }
        (Some(State { is_live: true, .. }), Some(State { unfinished: Some(_), .. })) => {
            return Err(PlayedOn);
        }
        // The player has deleted or restored it since, and that stands.
        _ => return Ok(()),
    }

    if let (Source::Replays, Some(Row::Live(added))) = (source, &now) {
        let kept = game.before.as_ref().and_then(Row::kept).cloned();
        if let Some(deletion) = added.deletion(!game.was_deleted) {
            records.put(Row::Deleted { deletion, kept });
        }
        return Ok(());
    }
    let Some(mut before) = game.before.clone() else {
        records.forget(&game.id);
        return Ok(());
    };
    let has_moves = game.moves.is_some() || now.as_ref().and_then(Row::game).is_some();
    match &mut before {
        Row::Deleted { kept, .. } => _ = kept.take_if(|_| !has_moves),
        Row::Live(_) if !has_moves => return Ok(()),
        Row::Live(earlier) => match (&now, game.after) {
            // It has been deleted and restored since, and that deletion may still arrive.
            (Some(now), Some(left)) if now.revision() > left.revision => {
                earlier.revision = now.revision();
            }
            // Another copy took its place, and the player has deleted that one.
            (None, _) if is_deleted_by_player(records, earlier) => return Ok(()),
            _ => {}
        },
    }
    if game.moves.is_some() {
        records.set_moves(&game.id, game.moves.clone());
    }
    records.put(before);
    Ok(())
}

fn is_deleted_by_player(records: &Draft, game: &Summary) -> bool {
    copies::last_stored_deletion(records, game).is_some_and(|last| last.revision > game.revision)
}
