//! Which attempt at a daily counts: the one begun first, of those by a player who had not seen it.

use std::collections::{BTreeSet, HashMap};

use super::verified::verified_row;
use crate::plan::{Draft, Read};
use crate::{Daily, Reason, Row};

/// Brings every daily up to date whose attempts the draft has changed.
pub(super) fn settle(records: &mut Draft) {
    let is_later = |row: &Row| {
        row.live().is_some_and(|game| game.header.practice.contains(Reason::LaterDaily))
    };
    let standing = |row: Option<&Row>| {
        let row = row.filter(|row| row.daily_start().is_some() || is_later(row))?;
        Some((row.daily_start(), row.live().is_some(), is_later(row)))
    };
    let changed = records.changed_rows().filter(|&(_, old, new)| standing(old) != standing(new));
    let rows = changed.flat_map(|(_, old, new)| old.into_iter().chain(new));
    for date in rows.filter_map(Row::daily).collect::<BTreeSet<_>>() {
        settle_date(records, date);
    }
}

pub(super) fn settle_date(records: &mut Draft, date: Daily) {
    let rows = records.rows(Read::Daily(date));
    let attempts: Vec<Row> =
        rows.iter().filter_map(|row| verified_row(records, row.id())).collect();
    let mut first = HashMap::new();
    for row in &attempts {
        let Some(start) = row.daily_start() else { continue };
        let this = (start.began_unix_ms, row.id());
        let earliest = first.entry(start.rules).or_insert(this);
        *earliest = this.min(*earliest);
    }
    for game in attempts.iter().filter_map(Row::live) {
        let earliest = game.daily_start().and_then(|start| first.get(&start.rules));
        let is_later = earliest.is_some_and(|&(_, id)| *id != game.id);
        if is_later != game.header.practice.contains(Reason::LaterDaily) {
            let mut game = game.clone();
            game.header.practice.set(Reason::LaterDaily, is_later);
            records.put(Row::Live(game));
        }
    }
}
