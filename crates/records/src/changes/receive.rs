//! Merging what sync has fetched. Unlike an import, it cannot be undone.

use std::ops::Range;

use super::{Cursor, Report, dailies};
use crate::backup::Item;
use crate::plan::{Draft, Operation};
use crate::{Local, Row, Summary};

pub struct Receive {
    pub items: Vec<Item>,
    pub now_unix_ms: u64,
}

#[derive(Debug)]
pub struct Received {
    pub report: Report,
    /// Those about a game that is being played here. They should be offered again later.
    pub waiting: Vec<Item>,
    /// The part of the change log that this merge fills, if that holds only what was offered. It
    /// need not be sent back.
    pub echo: Option<Range<Cursor>>,
}

impl Operation for Receive {
    type Outcome = Received;

    fn apply(&self, records: &mut Draft) -> Received {
        let (mut report, mut waiting) = (Report::default(), Vec::new());
        for item in &self.items {
            let in_use = report.in_use;
            report.take(records, item, self.now_unix_ms);
            waiting.extend((report.in_use > in_use).then(|| item.clone()));
        }
        dailies::settle(records);

        let was_offered = |row: &Row| self.items.iter().any(|item| is_same(item, row));
        let is_echo = records.changed_rows().all(|(_, _, row)| row.is_none_or(was_offered));
        let logged = records.changed_rows().count()
            + records.changed_seen().count()
            + records.changed_attempts().count();
        let before = records.last_logged();
        let echo = is_echo.then_some(Cursor(before)..Cursor(before + logged as u64));
        Received { report, waiting, echo }
    }
}

fn is_same(offered: &Item, stored: &Row) -> bool {
    match (offered, stored) {
        (Item::Game(game), Row::Live(stored)) if game.summary.id == stored.id => {
            game.summary == Summary { local: Local::default(), ..stored.clone() }
        }
        (Item::Deletion(offered), Row::Deleted { deletion, .. }) => offered == deletion,
        _ => false,
    }
}
