//! Verifying the games that an earlier release stored. It believed what a backup claimed.

use super::dailies;
use crate::plan::{Draft, Operation};
use crate::{GameId, Reason, Row, Summary, verify};

/// Works out the results and figures of these games again. A damaged game stays as it is.
pub struct VerifyStored(pub Vec<GameId>);

impl Operation for VerifyStored {
    type Outcome = ();

    fn apply(&self, records: &mut Draft) {
        for id in &self.0 {
            // Asking for both at once saves a round.
            records.stored_moves(id);
            let Some(row) = verified_row(records, id) else { continue };
            let daily = row.daily();
            records.put(row);
            daily.into_iter().for_each(|date| dailies::settle_date(records, date));
        }
    }
}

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
