//! What members see: the tables, and each other's replays.

use std::cmp::Reverse;

use axum::Json;
use saolei_online::Problem;
use saolei_online::api::{Attempt, Club, DayResult, Member, ShowClub, ShowReplay, Total};
use saolei_online::board::Replay;
use saolei_online::race::{Finish, Outcome, places, rank};
use saolei_records::Daily;
use sqlx::{AnyConnection, query_as};

use super::Visit;
use crate::accounts::Caller;
use crate::failure::{Body, Reply, Result, require};
use crate::shared::{State, now_ms};

/// Show a club's members and tables
#[utoipa::path(post, path = "/clubs/show", request_body = ShowClub, responses((status = OK, body = Club)))]
pub async fn show(shared: State, caller: Caller, Body(asked): Body<ShowClub>) -> Reply<Club> {
    let db = &mut *shared.database.pool.acquire().await?;
    Ok(Json(describe(Visit::by(&caller, asked.club, db).await?, asked.day, db).await?))
}

pub(super) async fn describe(
    visit: Visit,
    day: Option<Daily>,
    db: &mut AnyConnection,
) -> Result<Club> {
    let day = day.map_or(visit.today, |day| day.min(visit.today));
    let monday = day.plus_days(-i64::from(day.weekday())).unwrap_or(day);
    let sunday = monday.plus_days(6).unwrap_or(day);
    let members = query_as(
        "SELECT number, name, state FROM members WHERE club = $1 AND state <> 'removed' ORDER BY number",
    );
    let members = members.bind(visit.club).fetch_all(&mut *db).await?;
    let member = |(id, name, state): (i64, String, String)| Member {
        id,
        name: name.into(),
        is_waiting: state == "waiting",
    };
    let is_shown = |member: &Member| !member.is_waiting || visit.you == visit.owner;
    let attempt = visit.attempt(db).await?;
    Ok(Club {
        members: members.into_iter().map(member).filter(is_shown).collect(),
        attempt,
        may_watch: may_watch(&visit, attempt, day),
        results: results(&visit, day, db).await?,
        week: totals(&visit, [monday.to_string(), sunday.to_string()], db).await?,
        all_time: totals(&visit, ["0000-00-00".into(), "9999-99-99".into()], db).await?,
        id: visit.club,
        name: visit.name,
        level: visit.level,
        zone: visit.zone,
        approves: visit.approves,
        invitations: visit.invitations,
        today: visit.today,
        day,
        you: visit.you,
        owner: visit.owner,
    })
}

/// An attempt that is under way may be at yesterday's board, so it closes every replay.
fn may_watch(visit: &Visit, attempt: Attempt, day: Daily) -> bool {
    attempt == Attempt::Spent || (attempt == Attempt::Unused && day < visit.today)
}

async fn results(visit: &Visit, day: Daily, db: &mut AnyConnection) -> Result<Vec<DayResult>> {
    let rows = query_as(
        "SELECT number, progress, finish FROM attempts JOIN members USING (club, account)
         WHERE club = $1 AND day = $2 AND state = 'member' AND listed = 1
         AND (finish IS NOT NULL OR ends < $3) ORDER BY number",
    );
    let rows = rows.bind(visit.club).bind(day.to_string()).bind(now_ms()).fetch_all(db).await?;
    let left = Finish { outcome: Outcome::Left, time_ms: 0, survival: None };
    let result = |(member, progress, finish): (i64, i64, Option<String>)| {
        let finish = finish.map_or(Ok(left), |finish| serde_json::from_str(&finish))?;
        Ok(DayResult { place: 0, member, progress: progress as u16, finish })
    };
    let results = rows.into_iter().map(result).collect::<Result<_>>()?;
    let placed = places(results, |it| rank(it.progress, Some(it.finish)));
    Ok(placed.into_iter().map(|(place, result)| DayResult { place, ..result }).collect())
}

/// Most wins come first, and then the lowest mean time.
async fn totals(
    visit: &Visit,
    [first, last]: [String; 2],
    db: &mut AnyConnection,
) -> Result<Vec<Total>> {
    let rows = query_as(
        "SELECT number, COUNT(*), COUNT(win_ms), CAST(COALESCE(SUM(win_ms), 0) AS BIGINT)
         FROM attempts JOIN members USING (club, account)
         WHERE club = $1 AND day >= $2 AND day <= $3 AND state = 'member' AND listed = 1
         AND (finish IS NOT NULL OR ends < $4) GROUP BY number ORDER BY number",
    );
    let rows = rows.bind(visit.club).bind(first).bind(last).bind(now_ms()).fetch_all(db).await?;
    let total = |(member, played, wins, time_ms): (i64, i64, i64, i64)| Total {
        place: 0,
        member,
        played: played.cast_unsigned(),
        wins: wins.cast_unsigned(),
        mean_time_ms: time_ms.checked_div(wins).map(i64::cast_unsigned),
    };
    let placed =
        places(rows.into_iter().map(total).collect(), |it| (Reverse(it.wins), it.mean_time_ms));
    Ok(placed.into_iter().map(|(place, total)| Total { place, ..total }).collect())
}

/// Fetch a member's game, once the caller has played that board or its day is over
#[utoipa::path(post, path = "/clubs/replay", request_body = ShowReplay, responses((status = OK, body = Replay)))]
pub async fn replay(shared: State, caller: Caller, Body(asked): Body<ShowReplay>) -> Reply<Replay> {
    let db = &mut *shared.database.pool.acquire().await?;
    let visit = Visit::by(&caller, asked.club, db).await?;
    require(may_watch(&visit, visit.attempt(db).await?, asked.day), Problem::PlayFirst)?;
    let find = query_as(
        "SELECT name, board, moves FROM attempts JOIN members USING (club, account) JOIN boards USING (club, day)
         WHERE club = $1 AND day = $2 AND number = $3 AND state = 'member' AND listed = 1
         AND moves IS NOT NULL",
    );
    let found =
        find.bind(visit.club).bind(asked.day.to_string()).bind(asked.member).fetch_optional(db);
    let (name, board, moves): (String, String, String) = found.await?.ok_or(Problem::NoReplay)?;
    let (board, moves) = (serde_json::from_str(&board)?, serde_json::from_str(&moves)?);
    Ok(Json(Replay { name: name.into(), board, moves }))
}
