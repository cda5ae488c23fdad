//! The records as an operation sees them: the facts, with its own changes laid over them.

use std::cell::RefCell;

use indexmap::{IndexMap, IndexSet};

use super::{Fact, Facts, Import, LogKey, Read, Write};
use crate::{Attempt, AttemptKey, GameId, Moves, Row, SeenBy, SeenLayout};

/// A fact that has not been read looks absent, and is noted. The draft is then thrown away.
pub struct Draft<'a> {
    facts: &'a Facts,
    missing: RefCell<IndexSet<Read>>,
    /// In the order of their first change, since the terminal numbers new games in that order.
    rows: IndexMap<GameId, Option<Row>>,
    moves: IndexMap<GameId, Vec<Write>>,
    seen: IndexMap<SeenLayout, Option<SeenBy>>,
    attempts: IndexMap<AttemptKey, Option<Attempt>>,
    others: Vec<Write>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(facts: &'a Facts) -> Self {
        let (missing, rows, moves, seen, attempts, others) = Default::default();
        let draft = Self { facts, missing, rows, moves, seen, attempts, others };
        // Nearly every plan needs it at its end, and asking now saves a round.
        draft.last_logged();
        draft
    }

    fn fact(&self, read: Read) -> Option<&'a Fact> {
        let fact = self.facts.get(&read);
        if fact.is_none() {
            self.missing.borrow_mut().insert(read);
        }
        fact
    }

    /// The rows that the store gives, without this draft's changes.
    pub(crate) fn stored_rows(&self, read: Read) -> &'a [Row] {
        if let Some(Fact::Rows(rows)) = self.fact(read) { rows } else { &[] }
    }

    pub(crate) fn stored_row(&self, id: &GameId) -> Option<&'a Row> {
        self.stored_rows(Read::Row(id.clone())).first()
    }

    pub(crate) fn row(&self, id: &GameId) -> Option<Row> {
        self.rows.get(id).map_or_else(|| self.stored_row(id), Option::as_ref).cloned()
    }

    /// In the order of their ids.
    pub(crate) fn rows(&self, read: Read) -> Vec<Row> {
        let stored = self.stored_rows(read.clone()).iter();
        let unchanged = stored.filter(|row| !self.rows.contains_key(row.id()));
        let changed = self.rows.values().flatten().filter(|row| read.admits(row));
        let mut rows: Vec<Row> = unchanged.chain(changed).cloned().collect();
        rows.sort_by(|a, b| a.id().cmp(b.id()));
        rows
    }

    /// The moves that the store has, without this draft's changes.
    pub(crate) fn stored_moves(&self, id: &GameId) -> Option<&'a Moves> {
        let Some(Fact::Moves(moves)) = self.fact(Read::Moves(id.clone())) else { return None };
        moves.as_ref()
    }

    pub(crate) fn is_in_use(&self, id: &GameId) -> bool {
        matches!(self.fact(Read::InUse(id.clone())), Some(Fact::InUse(true)))
    }

    pub(crate) fn last_ended_unix_ms(&self) -> Option<u64> {
        let changed = self.rows.values().flatten().filter_map(Row::ended_here_unix_ms);
        changed.chain(self.number(Read::LastEnded)).max()
    }

    pub(crate) fn last_logged(&self) -> u64 {
        self.number(Read::LastLogged).unwrap_or(0)
    }

    fn number(&self, read: Read) -> Option<u64> {
        if let Some(Fact::Number(number)) = self.fact(read) { *number } else { None }
    }

    pub(crate) fn seen(&self, layout: &SeenLayout) -> Option<SeenBy> {
        self.seen.get(layout).copied().unwrap_or_else(|| {
            if let Some(Fact::Seen(by)) = self.fact(Read::Seen(layout.clone())) {
                *by
            } else {
                None
            }
        })
    }

    pub(crate) fn attempt(&self, key: AttemptKey) -> Option<Attempt> {
        self.attempts.get(&key).copied().unwrap_or_else(|| match self.fact(Read::Attempt(key)) {
            Some(Fact::Attempt(attempt)) => *attempt,
            _ => None,
        })
    }

    pub(crate) fn last_import(&self) -> Option<&'a Import> {
        let Some(Fact::Import(import)) = self.fact(Read::LastImport) else { return None };
        import.as_ref()
    }

    pub(crate) fn texts(&self, read: Read) -> &'a [(u64, String)] {
        if let Some(Fact::Texts(texts)) = self.fact(read) { texts } else { &[] }
    }

    /// Stores the row. The moves go if it has no game.
    pub(crate) fn put(&mut self, row: Row) {
        if row.game().is_none() {
            self.set_moves(row.id(), None);
        }
        self.rows.insert(row.id().clone(), Some(row));
    }

    /// Removes the row and its moves, and leaves no deletion that could travel.
    pub(crate) fn forget(&mut self, id: &GameId) {
        self.set_moves(id, None);
        self.rows.insert(id.clone(), None);
    }

    pub(crate) fn set_moves(&mut self, id: &GameId, moves: Option<Moves>) {
        let had_moves = self.stored_row(id).and_then(Row::game).is_some();
        let remove = had_moves.then(|| Write::RemoveMoves(id.clone()));
        let add = moves.map(|moves| Write::Moves(id.clone(), moves));
        self.moves.insert(id.clone(), remove.into_iter().chain(add).collect());
    }

    /// Adds a [`Write::Layout`] or a [`Write::Append`] for the game.
    pub(crate) fn extend_moves(&mut self, id: &GameId, write: Write) {
        self.moves.entry(id.clone()).or_default().push(write);
    }

    pub(crate) fn set_seen(&mut self, layout: &SeenLayout, by: Option<SeenBy>) {
        self.seen.insert(layout.clone(), by);
    }

    pub(crate) fn set_attempt(&mut self, key: AttemptKey, attempt: Option<Attempt>) {
        self.attempts.insert(key, attempt);
    }

    /// Adds a write about an import.
    pub(crate) fn write(&mut self, write: Write) {
        self.others.push(write);
    }

    /// Each row that differs from the stored one, as it was and as it is now.
    pub(crate) fn changed_rows(
        &self,
    ) -> impl Iterator<Item = (&GameId, Option<&Row>, Option<&Row>)> {
        let pairs = self.rows.iter().map(|(id, row)| (id, self.stored_row(id), row.as_ref()));
        pairs.filter(|(_, before, after)| before != after)
    }

    /// Whether the moves that the store has are to be removed.
    pub(crate) fn removes_moves(&self, id: &GameId) -> bool {
        matches!(self.moves.get(id).and_then(|writes| writes.first()), Some(Write::RemoveMoves(_)))
    }

    pub(crate) fn changed_seen(&self) -> impl Iterator<Item = &SeenLayout> {
        self.seen.keys()
    }

    pub(crate) fn changed_attempts(&self) -> impl Iterator<Item = AttemptKey> {
        self.attempts.keys().copied()
    }

    /// Removals come first, so that a game can take the number of the copy that it replaces.
    pub(super) fn into_writes(mut self) -> Result<Vec<Write>, Vec<Read>> {
        let (mut removals, mut additions, mut logged) = (Vec::new(), Vec::new(), Vec::new());
        for (id, _, row) in self.changed_rows() {
            logged.push(LogKey::Game(id.clone()));
            match row {
                Some(row) => additions.push(Write::Row(Box::new(row.clone()))),
                None => removals.push(Write::RemoveRow(id.clone())),
            }
        }
        let first_number = self.last_logged() + 1;
        if !self.missing.get_mut().is_empty() {
            return Err(self.missing.into_inner().into_iter().collect());
        }
        let moves = self.moves.into_values().flatten();
        let (mut writes, new_moves): (Vec<_>, Vec<_>) =
            moves.partition(|write| matches!(write, Write::RemoveMoves(_)));
        writes.extend(removals.into_iter().chain(additions).chain(new_moves));
        for (layout, by) in self.seen {
            logged.push(LogKey::Seen(layout.clone()));
            writes.push(Write::Seen(layout, by));
        }
        for (key, attempt) in self.attempts {
            logged.push(LogKey::Attempt(key));
            writes.push(attempt.map_or(Write::RemoveAttempt(key), Write::Attempt));
        }
        let log = |(number, key): (u64, LogKey)| Write::Log { key: key.to_string(), number };
        writes.extend(self.others.into_iter().chain((first_number..).zip(logged).map(log)));
        Ok(writes)
    }
}
