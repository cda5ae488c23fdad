//! Every finished game in one value. IndexedDB reads that far faster than a row for each.

use std::cell::{Ref, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use saolei_records::changes::{Changes, Cursor, Logged, ReadLog};
use saolei_records::{Entry, Row, Summary, history};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_bytes, from_js, to_bytes};
use crate::store::{Planner, Rows};

/// It is only a cache, so one of another version is made again. Raise this when `Summary` changes.
const VERSION: u8 = 2;
/// With more changes than this, reading all rows at once is quicker than asking for each.
const MOST_CHANGES: usize = 500;

#[derive(Default)]
struct Cache {
    /// The change log has been taken in up to here.
    cursor: Cursor,
    /// In the order they ended.
    entries: Vec<Entry>,
}

impl Cache {
    fn add(&mut self, rows: impl Iterator<Item = Row>) {
        self.entries.extend(rows.filter_map(|row| row.live()?.clone().finished()));
        history::sort(&mut self.entries);
    }

    fn catch_up(&mut self, changes: Changes) -> &'static str {
        if changes.has_more {
            return "outdated";
        }
        if std::mem::replace(&mut self.cursor, changes.cursor) == changes.cursor {
            return "current";
        }
        let (mut rows, mut changed) = (Vec::new(), HashSet::new());
        for logged in changes.logged {
            match logged {
                Logged::Row(row, _) => rows.push(*row),
                Logged::Forgotten(id) => _ = changed.insert(id),
                Logged::Attempt(_) | Logged::Seen(_) => {}
            }
        }
        changed.extend(rows.iter().map(|row| row.id().clone()));
        self.entries.retain(|entry| !changed.contains(&entry.id));
        self.add(rows.into_iter());
        "changed"
    }
}

#[wasm_bindgen]
pub struct History(Rc<RefCell<Cache>>);

#[wasm_bindgen]
impl History {
    /// Takes all the rows, and the greatest number in the change log.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: Ts<Rows>, last_logged: f64) -> Result<Self> {
        let mut cache = Cache { cursor: Cursor(last_logged as u64), entries: Vec::new() };
        cache.add(from_js(&rows)?.readable());
        Ok(Self(Rc::new(RefCell::new(cache))))
    }

    /// `undefined` unless this version wrote the bytes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (cursor, games): (Cursor, Vec<Summary>) =
            from_bytes(bytes.strip_prefix(&[VERSION])?).ok()?;
        let entries = games.into_iter().filter_map(Summary::finished).collect();
        Some(Self(Rc::new(RefCell::new(Cache { cursor, entries }))))
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let cache = self.0.borrow();
        let summary = |entry: &Entry| entry.clone().with_end(Some(entry.end));
        to_bytes(&(VERSION, cache.cursor, cache.entries.iter().map(summary).collect::<Vec<_>>()))
    }

    /// Takes in what the change log has. If that is too much the history is `outdated`, and a new one
    /// must be made.
    #[wasm_bindgen(js_name = catchUp)]
    #[wasm_bindgen(unchecked_return_type = "Planning<\"current\" | \"changed\" | \"outdated\">")]
    pub fn catch_up(&self) -> Planner {
        let (cache, after) = (self.0.clone(), self.0.borrow().cursor);
        let read = ReadLog { after, until: None, most: MOST_CHANGES, with_moves: false };
        Planner::new(read, move |changes| Ok(cache.borrow_mut().catch_up(changes)))
    }
}

impl History {
    /// In the order they ended.
    pub fn entries(&self) -> Ref<'_, [Entry]> {
        Ref::map(self.0.borrow(), |cache| &cache.entries[..])
    }
}
