//! A room's log in the database.

use saolei_online::race::Outcome;
use saolei_online::to_json;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AnyPool, query, query_as};

use super::room::{Entry, Room};
use super::round::Racer;
use crate::failure::Result;
use crate::shared::now_ms;

/// One row of the log. Running servers and stored rooms depend on the names in it.
#[derive(Default, Serialize, Deserialize)]
pub struct Batch {
    /// By this its writer knows it, should the answer to the write have been lost.
    pub id: u64,
    /// The room before these entries, so that the earlier rows can go.
    pub snapshot: Option<Room>,
    pub entries: Vec<Entry>,
}

/// `account` is given for a club's attempt, which goes with that account.
pub async fn create(
    id: &str,
    room: Room,
    account: Option<i64>,
    db: &mut AnyConnection,
) -> Result<()> {
    query("INSERT INTO rooms VALUES ($1, $2)").bind(id).bind(account).execute(&mut *db).await?;
    let first = to_json(&Batch { snapshot: Some(room), ..Batch::default() });
    let add = query("INSERT INTO room_log VALUES ($1, 1, $2, $3)");
    add.bind(id).bind(now_ms()).bind(first).execute(db).await?;
    Ok(())
}

/// The rows after `last`, or `None` if there is no such room.
pub async fn read(id: &str, last: i64, pool: &AnyPool) -> Result<Option<Vec<(i64, Batch)>>> {
    // The last known row is listed too, which shows that the room is still there.
    let rows = query_as(
        "SELECT number, CASE WHEN number = $2 THEN '' ELSE batch END FROM room_log
         WHERE room = $1 AND number >= $2 ORDER BY number",
    );
    let rows: Vec<(i64, String)> = rows.bind(id).bind(last).fetch_all(pool).await?;
    let new = rows.iter().filter(|(number, _)| *number > last);
    let read = new.map(|(number, batch)| Ok((*number, serde_json::from_str(batch)?)));
    (!rows.is_empty()).then(|| read.collect()).transpose()
}

/// Adds the batch, unless `last` is no longer the last row.
pub async fn append(id: &str, last: i64, batch: &Batch, pool: &AnyPool) -> Result<bool> {
    let add = query(
        "INSERT INTO room_log SELECT room, number + 1, $3, $4 FROM room_log WHERE room = $1 AND number = $2
         ON CONFLICT DO NOTHING",
    );
    let added = add.bind(id).bind(last).bind(now_ms()).bind(to_json(batch)).execute(pool).await?;
    if added.rows_affected() > 0 && batch.snapshot.is_some() {
        let forget = query("DELETE FROM room_log WHERE room = $1 AND number <= $2");
        forget.bind(id).bind(last).execute(pool).await?;
    }
    Ok(added.rows_affected() > 0)
}

/// Gives a club's attempt its result.
pub async fn report(id: &str, racer: &Racer, pool: &AnyPool) -> Result<()> {
    let win = racer.finish.filter(|finish| finish.outcome == Outcome::Won);
    let report = query(
        "UPDATE attempts SET progress = $2, win_ms = $3, finish = $4, moves = $5 WHERE room = $1",
    );
    let report = report.bind(id).bind(i64::from(racer.progress));
    let report = report.bind(win.map(|win| win.time_ms.cast_signed()));
    report.bind(to_json(&racer.finish)).bind(to_json(&racer.moves)).execute(pool).await?;
    Ok(())
}
