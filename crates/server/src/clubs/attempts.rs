//! A member's one attempt at the day's board. It is played in a room of its own, like a race.

use saolei_online::api::Attempt;
use saolei_online::board::Board;
use saolei_online::race::Hello;
use saolei_online::{Problem, to_json};
use saolei_records::Name;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::Visit;
use crate::accounts::Caller;
use crate::chance;
use crate::failure::Result;
use crate::rooms::{self, Room};
use crate::shared::{Shared, compute, now_ms};

/// The round's own clock starts a moment after the attempt is stored.
const SPARE_MS: i64 = 10_000;

impl Visit {
    /// The room of an attempt that is under way. It may be yesterday's.
    async fn under_way(&self, db: &mut AnyConnection) -> Result<Option<String>> {
        let find = query_scalar(
            "SELECT room FROM attempts WHERE club = $1 AND account = $2 AND finish IS NULL AND ends > $3",
        );
        Ok(find.bind(self.club).bind(self.account).bind(now_ms()).fetch_optional(db).await?)
    }

    pub(super) async fn attempt(&self, db: &mut AnyConnection) -> Result<Attempt> {
        Ok(match (self.under_way(db).await?, self.todays_room(db).await?) {
            (Some(_), _) => Attempt::UnderWay,
            (None, Some(_)) => Attempt::Spent,
            (None, None) => Attempt::Unused,
        })
    }

    async fn todays_room(&self, db: &mut AnyConnection) -> Result<Option<String>> {
        let find =
            query_scalar("SELECT room FROM attempts WHERE club = $1 AND account = $2 AND day = $3");
        let find = find.bind(self.club).bind(self.account).bind(self.today.to_string());
        Ok(find.fetch_optional(db).await?)
    }
}

/// The room of the member's attempt, and their name. Asking spends today's attempt, unless
/// `hello` only comes back to one.
pub async fn enter(shared: &Shared, club: i64, hello: &Hello) -> Result<(String, Name)> {
    let pool = &shared.database.pool;
    let (visit, room) = {
        let db = &mut *pool.acquire().await?;
        let visit = Visit::by(&Caller::with(hello.token, db).await?, club, db).await?;
        let room = match (visit.under_way(db).await?, hello.is_back) {
            (Some(room), _) => Some(room),
            (None, false) => visit.todays_room(db).await?,
            (None, true) => {
                let latest = query_scalar(
                    "SELECT room FROM attempts WHERE club = $1 AND account = $2 ORDER BY day DESC LIMIT 1",
                );
                let latest = latest.bind(club).bind(visit.account).fetch_optional(&mut *db).await?;
                Some(latest.ok_or(Problem::NoRoom)?)
            }
        };
        (visit, room)
    };
    let room = match room {
        Some(room) => room,
        None => begin(shared, &visit).await?,
    };
    if hello.bot {
        let unlist = query("UPDATE attempts SET listed = 0 WHERE room = $1 AND finish IS NULL");
        unlist.bind(room.clone()).execute(pool).await?;
    }
    Ok((room, visit.own_name))
}

async fn begin(shared: &Shared, visit: &Visit) -> Result<String> {
    let (level, day) = (visit.level, visit.today.to_string());
    let dealt = compute(move || chance::board(level)).await?;
    let mut db = shared.database.pool.begin().await?;
    // The first to ask has dealt the day's board.
    let keep = query_as(
        "INSERT INTO boards VALUES ($1, $2, $3) ON CONFLICT (club, day) DO UPDATE SET day = $2 RETURNING board",
    );
    let keep = keep.bind(visit.club).bind(day.clone()).bind(to_json(&dealt));
    let (board,): (String,) = keep.fetch_one(&mut *db).await?;
    let board: Board = serde_json::from_str(&board)?;
    let room = chance::secret().hash();
    let spend = query(
        "INSERT INTO attempts (club, day, account, room, ends, listed) VALUES ($1, $2, $3, $4, $5, 1)
         ON CONFLICT DO NOTHING",
    );
    let ends = now_ms() + board.time_limit_ms().cast_signed() + SPARE_MS;
    let spend = spend.bind(visit.club).bind(day).bind(visit.account).bind(room.clone()).bind(ends);
    if spend.execute(&mut *db).await?.rows_affected() > 0 {
        rooms::create(
            &room,
            Room::for_attempt(board, chance::number()),
            Some(visit.account),
            &mut db,
        )
        .await?;
    }
    let room = visit.todays_room(&mut db).await?.ok_or(Problem::Unavailable)?;
    db.commit().await?;
    Ok(room)
}
