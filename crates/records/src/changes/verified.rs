//! Reading a stored game that may be from an earlier release, which believed what a backup claimed.

use crate::plan::Draft;
use crate::{GameId, Reason, Row, Summary, verify};

/// The row with this id, with its game verified if it never was.
pub(super) fn verified_row(records: &Draft, id: &GameId) -> Option<Row> {
    let mut row = records.row(id)?;
    if let Some(game) = row.game_mut().filter(|game| game.trail.is_none())
        && let Some(verified) = verified(records, game)
    {
        *game = verified;
    }
    Some(row)
}

fn verified(records: &Draft, stored: &Summary) -> Option<Summary> {
    let moves = records.stored_moves(&stored.id)?;
    let layout = moves.layout(stored.header.rules.spec).ok()?;
    let mut game =
        verify(stored.clone().into(), layout.as_ref(), &moves.events().ok()?).ok()?.summary;
    let is_later = stored.header.practice.contains(Reason::LaterDaily);
    game.header.practice.set(Reason::LaterDaily, is_later);
    Some(Summary { local: stored.local, ..game })
}
