//! The plainest store that there can be.

use std::collections::BTreeMap;
use std::convert::Infallible;

use saolei_records::backup::{Beginning, Contents, Writer};
use saolei_records::plan::{Fact, Import, MOST_ALIKE, Operation, Plan, Read, Write, plan_with};
use saolei_records::{
    Attempt, AttemptKey, Entry, Game, GameId, Moves, Row, SeenBy, SeenLayout, history,
};

use crate::Device;

#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    pub rows: BTreeMap<GameId, Row>,
    pub moves: BTreeMap<GameId, Moves>,
    pub seen: BTreeMap<SeenLayout, SeenBy>,
    pub attempts: BTreeMap<AttemptKey, Attempt>,
    /// The games that another window is playing.
    pub in_use: Vec<GameId>,
    /// How many rows it has given to operations.
    pub rows_read: usize,
    imports: BTreeMap<u64, (Import, Vec<(u64, String)>)>,
    log: BTreeMap<String, u64>,
}

impl MemoryStore {
    /// The live game with this id.
    pub fn game(&self, id: &GameId) -> Option<Game> {
        Some(Game { summary: self.rows.get(id)?.live()?.clone(), moves: self.moves[id].clone() })
    }

    /// The finished games, in the order they ended.
    pub fn entries(&self) -> Vec<Entry> {
        let live = self.rows.values().filter_map(Row::live);
        let mut entries: Vec<_> = live.filter_map(|game| game.clone().finished()).collect();
        history::sort(&mut entries);
        entries
    }

    fn answer(&mut self, read: &Read) -> Fact {
        let mut rows = |most| {
            let mut rows: Vec<_> = match read {
                Read::Row(id) => self.rows.get(id).into_iter().collect(),
                _ => self.rows.values().filter(|row| read.admits(row)).collect(),
            };
            rows.sort_by_key(|row| row.likeness().map(|likeness| likeness.time_ms));
            rows.truncate(most);
            self.rows_read += rows.len();
            Fact::Rows(rows.into_iter().cloned().collect())
        };
        match read {
            Read::Row(_) | Read::Daily(_) | Read::Kept => rows(usize::MAX),
            Read::Alike(_) => rows(MOST_ALIKE),
            Read::Wins { most, .. } => rows(*most),
            Read::Moves(id) => Fact::Moves(self.moves.get(id).cloned()),
            Read::InUse(id) => Fact::InUse(self.in_use.contains(id)),
            Read::LastEnded => {
                Fact::Number(self.rows.values().filter_map(Row::ended_here_unix_ms).max())
            }
            Read::Seen(layout) => Fact::Seen(self.seen.get(layout).copied()),
            Read::Attempt(key) => Fact::Attempt(self.attempts.get(key).copied()),
            Read::LastImport => {
                Fact::Import(self.imports.values().last().map(|last| last.0.clone()))
            }
            Read::Undo(import) => Fact::Texts(self.imports[import].1.clone()),
            Read::LastLogged => Fact::Number(self.log.values().copied().max()),
            Read::Log { after, most } => {
                let by_number: BTreeMap<_, _> =
                    self.log.iter().map(|(key, &n)| (n, key.clone())).collect();
                Fact::Texts(
                    by_number.into_iter().filter(|entry| entry.0 > *after).take(*most).collect(),
                )
            }
        }
    }

    fn write(&mut self, write: Write) {
        match write {
            Write::Row(row) => _ = self.rows.insert(row.id().clone(), *row),
            Write::RemoveRow(id) => _ = self.rows.remove(&id),
            Write::RemoveMoves(id) => _ = self.moves.remove(&id),
            Write::Moves(id, moves) => {
                assert!(self.moves.insert(id, moves).is_none(), "it had moves")
            }
            Write::Layout(id, layout) => self.moves_of(id).layout = Some(layout),
            Write::Append { id, first, events } => {
                let moves = self.moves_of(id);
                let earlier = moves.events().expect("its own input");
                assert_eq!(earlier.len(), first);
                moves.input = Moves::new(None, &[earlier, events].concat()).input;
            }
            Write::Seen(layout, Some(by)) => _ = self.seen.insert(layout, by),
            Write::Seen(layout, None) => _ = self.seen.remove(&layout),
            Write::Attempt(attempt) => _ = self.attempts.insert(attempt.key(), attempt),
            Write::RemoveAttempt(key) => _ = self.attempts.remove(&key),
            Write::Import(import) => {
                _ = self.imports.entry(import.id).or_insert((import, Vec::new()))
            }
            Write::Undo { import, number, text } => {
                self.imports.get_mut(&import).expect("the import").1.push((number, text));
            }
            Write::RemoveImport(id) => _ = self.imports.remove(&id),
            Write::Log { key, number } => _ = self.log.insert(key, number),
        }
    }

    fn moves_of(&mut self, id: GameId) -> &mut Moves {
        self.moves.entry(id).or_insert_with(|| Moves::new(None, &[]))
    }
}

impl Device for MemoryStore {
    fn run<O: Operation>(&mut self, operation: &O) -> O::Outcome {
        let Ok(Plan { writes, outcome }) =
            plan_with(operation, |read| Ok::<_, Infallible>(self.answer(read)));
        writes.into_iter().for_each(|write| self.write(write));
        outcome
    }

    fn backup(&self) -> String {
        let with_moves = self.rows.values().filter_map(Row::game).map(|game| &game.id);
        assert!(with_moves.eq(self.moves.keys()), "a game and its moves have come apart");
        let Beginning { mut writer, mut text, games } = Writer::begin(Contents {
            rows: self.rows.values().cloned().collect(),
            attempts: self.attempts.values().copied().collect(),
            seen: self.seen.keys().cloned().collect(),
        });
        text.extend(
            games.iter().filter_map(|game| self.game(&game.id)).map(|game| writer.game(game)),
        );
        text + &writer.finish()
    }
}
