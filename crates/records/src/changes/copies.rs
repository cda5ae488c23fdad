//! Which copy of a game stays, and which copies a deletion takes.
//!
//! Two games are copies if they have the same id. A game from a replay file is also a copy of any that
//! is alike. The choice depends only on the copies, so the order of merges does not matter.

use std::cmp::Reverse;

use crate::plan::{Draft, Read};
use crate::row::next_revision;
use crate::{Deletion, Game, Kept, Likeness, Local, Outcome, Reason, Row, Summary};

/// What came of a game or a deletion that was offered to the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taken {
    Added,
    /// It was further advanced than the stored copy.
    Updated,
    /// It had been deleted here.
    Restored,
    Duplicate,
    /// It has been deleted here, and stays so.
    StaysDeleted,
    /// It would have changed a game that another window is playing.
    InUse,
    /// A deletion took so many games.
    Deleted(usize),
}

fn are_alike(one: &Summary, other: &Summary) -> bool {
    one.likeness().zip(other.likeness()).is_some_and(|(one, other)| one.matches(other))
}

fn alike(records: &Draft, likeness: Option<Likeness>, imported: bool) -> Vec<Row> {
    let read = likeness.map(|likeness| Read::Alike(Likeness { imported, ..likeness }));
    read.map_or_else(Vec::new, |read| records.rows(read))
}

/// The rows under other ids that are copies of `game`, those played in saolei first.
fn other_copies(records: &Draft, game: &Summary) -> Vec<Row> {
    let played = alike(records, game.likeness().filter(|_| game.is_imported()), false);
    let all = played.into_iter().chain(alike(records, game.likeness(), true));
    all.filter(|row| *row.id() != game.id).collect()
}

/// The highest of the deletions that would take `game` if its revision were lower. A game that was
/// played in saolei is taken only by its own, since others that are alike may be other games.
pub(super) fn last_deletion(records: &Draft, game: &Summary) -> Option<Deletion> {
    let others = if game.is_imported() { other_copies(records, game) } else { Vec::new() };
    let rows = others.into_iter().chain(records.row(&game.id));
    rows.filter_map(|row| row.deletion().cloned()).max_by_key(Deletion::rank)
}

/// Likewise, as it was before the draft's changes.
pub(super) fn last_stored_deletion<'a>(
    records: &Draft<'a>,
    game: &Summary,
) -> Option<&'a Deletion> {
    let alike = |imported| game.likeness().map(|it| Read::Alike(Likeness { imported, ..it }));
    let reads = [alike(false), alike(true)].into_iter().flatten().filter(|_| game.is_imported());
    let rows = reads.flat_map(|read| records.stored_rows(read)).chain(records.stored_row(&game.id));
    rows.filter_map(Row::deletion).max_by_key(|it| it.rank())
}

/// Sort key for choosing among copies; the smallest is kept. A played game beats an import of it. Then
/// the copy that got furthest wins. Of two endings the earlier counts, since the later had seen it.
fn precedence(game: &Summary) -> impl Ord + use<> {
    let progress = match game.end {
        Some(end) => (u8::from(end.outcome == Outcome::Abandoned), end.ended_unix_ms),
        None => (2, 0),
    };
    let is_unmarked_import = game.is_imported() && !game.header.is_practice();
    let rest = (Reverse(game.trail), game.id.clone(), game.began_unix_ms);
    (game.is_imported(), is_unmarked_import, progress, rest)
}

/// Takes a game from a replay file. It never replaces a stored copy. A game that the player deleted
/// comes back only if its file `was_named`.
pub(super) fn take_replay(records: &mut Draft, game: &Game, was_named: bool) -> Taken {
    let mut copies = other_copies(records, &game.summary);
    copies.extend(records.row(&game.summary.id));
    if copies.iter().any(|row| row.live().is_some()) {
        return Taken::Duplicate;
    }
    let Some(deletion) = last_deletion(records, &game.summary) else {
        records.put(Row::Live(game.summary.clone()));
        records.set_moves(&game.summary.id, Some(game.moves.clone()));
        return Taken::Added;
    };
    if !deletion.by_undo && !was_named {
        return Taken::StaysDeleted;
    }
    let revision = next_revision(deletion.revision, deletion.by_undo);
    // A deletion from another device may be of another ending than the one that is kept here.
    let kept = copies.iter().filter_map(Row::game).find(|kept| are_alike(kept, &game.summary));
    if kept.is_none() {
        records.set_moves(&game.summary.id, Some(game.moves.clone()));
    }
    make_live(records, Summary { revision, ..kept.unwrap_or(&game.summary).clone() });
    if deletion.by_undo { Taken::Added } else { Taken::Restored }
}

/// Takes a game from another device.
pub(super) fn take_game(records: &mut Draft, offered: &Game) -> Taken {
    let game = &offered.summary;
    let (own, others) = (records.row(&game.id), other_copies(records, game));
    if last_deletion(records, game).is_some_and(|last| last.revision > game.revision) {
        return Taken::StaysDeleted;
    }
    let stored = own.as_ref().and_then(Row::game);
    let live: Vec<&Summary> = others.iter().filter_map(Row::live).collect();
    // Games that were played here are not copies of each other, so only one of them takes part.
    let played =
        live.iter().filter(|copy| !copy.is_imported()).min_by_key(|copy| copy.began_unix_ms);
    let rivals = played.into_iter().chain(live.iter().filter(|copy| copy.is_imported())).copied();
    let copies: Vec<&Summary> = stored.into_iter().chain(rivals).chain([game]).collect();
    let best = copies.iter().copied().min_by_key(|copy| precedence(copy)).unwrap_or(game);

    let mut kept = best.clone();
    for copy in &copies {
        kept.revision = kept.revision.max(copy.revision);
        // Of two devices, one may have learnt that the game is practice, or why it was lost.
        if (&copy.id, copy.trail) == (&kept.id, kept.trail) {
            // Both would have had this reason from their first move, so it is the guess of a version 1 backup.
            let was_seen =
                [&kept, *copy].iter().all(|it| it.header.practice.contains(Reason::SeenDaily));
            kept.header.add_marks(&copy.header);
            kept.header.practice.set(Reason::SeenDaily, was_seen);
            if let Some((end, other)) = kept.end.as_mut().zip(copy.end) {
                end.blame = end.blame.into_iter().chain(other.blame).min();
            }
        }
    }
    kept.judge_help();
    let was_live = own.as_ref().is_some_and(|row| row.live().is_some());
    let replaces_import = live.iter().any(|copy| copy.is_imported() && are_alike(copy, &kept));
    if was_live && stored == Some(&kept) && !replaces_import {
        return Taken::Duplicate;
    }
    if was_live && stored.is_some_and(|copy| copy.end.is_none()) && records.is_in_use(&game.id) {
        return Taken::InUse;
    }

    let is_offered_best = std::ptr::eq(best, game);
    if is_offered_best {
        let number = copies.iter().find_map(|copy| copy.local.number);
        kept.local = Local { number, played_unix_ms: None };
        records.set_moves(&game.id, Some(offered.moves.clone()));
    }
    let taken = match (was_live || !live.is_empty(), &own) {
        (true, _) if kept.id == game.id => Taken::Updated,
        (true, _) => Taken::Duplicate,
        (false, Some(Row::Deleted { deletion, .. })) if !deletion.by_undo => Taken::Restored,
        (false, _) => Taken::Added,
    };
    if own.is_some() && kept.id != game.id {
        records.forget(&game.id);
    }
    make_live(records, kept);
    taken
}

/// Brings a deleted game back. If it is an import of one that was played here, that one is enough.
pub(super) fn restore(records: &mut Draft, game: Summary) {
    let copies = other_copies(records, &game);
    let played = copies.iter().filter_map(Row::live).find(|copy| !copy.is_imported());
    let revision = played.map_or(0, |played| played.revision).max(game.revision);
    make_live(records, Summary { revision, ..played.cloned().unwrap_or(game) });
}

/// Stores `game` as the one live copy. Imports of it go, and so do their outdated deletions.
fn make_live(records: &mut Draft, game: Summary) {
    for row in alike(records, game.likeness(), true) {
        if *row.id() != game.id && (row.live().is_some() || row.revision() < game.revision) {
            records.forget(row.id());
        }
    }
    records.put(Row::Live(game));
}

/// Takes a deletion, from this device or another. The deleted games can be restored for a while.
pub(super) fn take_deletion(records: &mut Draft, deletion: &Deletion, now_unix_ms: u64) -> Taken {
    let (own, likeness) = (records.row(&deletion.id), Some(deletion.likeness));
    let imports = alike(records, likeness, true);
    let played = alike(records, likeness.filter(|_| deletion.likeness.imported), false);
    let copies = imports.iter().chain(&played).filter(|_| deletion.likeness.imported);
    let is_restored_since = |game: &Summary| game.revision >= deletion.revision;
    let was_live = own.as_ref().and_then(Row::live).is_some();
    let is_outdated = match &own {
        Some(Row::Live(game)) => is_restored_since(game),
        _ => copies.filter_map(Row::live).any(is_restored_since),
    };
    if is_outdated {
        return Taken::Deleted(0);
    }
    let (deletion_kept, kept) = match own {
        Some(Row::Live(game)) if game.end.is_none() && records.is_in_use(&game.id) => {
            return Taken::InUse;
        }
        Some(Row::Live(game)) => {
            (deletion.clone(), Some(Kept { game, since_unix_ms: now_unix_ms }))
        }
        Some(Row::Deleted { deletion: stored, kept }) => {
            (std::cmp::max_by_key(stored, deletion.clone(), Deletion::rank), kept)
        }
        None => (deletion.clone(), None),
    };
    records.put(Row::Deleted { deletion: deletion_kept, kept });
    let live = imports.iter().filter_map(Row::live);
    let taken: Vec<_> =
        live.filter(|game| game.id != deletion.id && !is_restored_since(game)).collect();
    for &game in &taken {
        let kept = Some(Kept { game: game.clone(), since_unix_ms: now_unix_ms });
        if let Some(own) = game.deletion(deletion.by_undo) {
            let deletion = Deletion { revision: deletion.revision, of_copy: true, ..own };
            records.put(Row::Deleted { deletion, kept });
        }
    }
    Taken::Deleted(taken.len() + usize::from(was_live))
}
