//! Verifying the games that an earlier release stored.

use super::dailies;
use super::verified::verified_row;
use crate::GameId;
use crate::plan::{Draft, Operation};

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
