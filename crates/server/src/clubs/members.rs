//! Making a club, and who is in it.

use axum::http::HeaderMap;
use axum::{Extension, Json};
use saolei_online::api::{
    ChangeClub, Club, ClubChange, CreateClub, Done, Invite, JoinClub, Made, Membership,
};
use saolei_online::race::short_name;
use saolei_online::{Problem, limits};
use saolei_records::Name;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Visit, day_in, tables};
use crate::accounts::Caller;
use crate::chance;
use crate::failure::{Body, Reply, Result, require};
use crate::guard::Client;
use crate::shared::State;

fn stored(name: &Name) -> Result<String> {
    require(!name.as_str().is_empty(), Problem::Malformed)?;
    Ok(short_name(name).as_str().into())
}

/// Make a club, with the caller as its owner
#[utoipa::path(post, path = "/clubs/create", request_body = CreateClub, responses((status = OK, body = Club)))]
pub async fn create(
    shared: State,
    caller: Caller,
    Extension(client): Extension<Client>,
    Body(asked): Body<CreateClub>,
) -> Reply<Club> {
    require(day_in(&asked.zone, jiff::Timestamp::now()).is_some(), Problem::Malformed)?;
    shared.guard.creation(client)?;
    let (mut db, club) = (shared.database.pool.begin().await?, chance::id());
    let make =
        query("INSERT INTO clubs (id, name, level, zone, approves) VALUES ($1, $2, $3, $4, $5)");
    let make = make.bind(club).bind(stored(&asked.club)?).bind(asked.level.keyword());
    make.bind(asked.zone).bind(i64::from(asked.approves)).execute(&mut *db).await?;
    add(&caller, club, &asked.name, false, &mut db).await?;
    let shown = tables::describe(Visit::by(&caller, club, &mut db).await?, None, &mut db).await?;
    db.commit().await?;
    Ok(Json(shown))
}

async fn add(
    caller: &Caller,
    club: i64,
    name: &Name,
    waits: bool,
    db: &mut AnyConnection,
) -> Result<()> {
    // This also locks the club's row, so that two who join at once are counted one after the other.
    let raise = query_scalar(
        "UPDATE clubs SET members_added = members_added + 1 WHERE id = $1 RETURNING members_added",
    );
    let number: i64 = raise.bind(club).fetch_one(&mut *db).await?;
    let counts = query_as(
        "SELECT (SELECT COUNT(*) FROM members WHERE club = $1 AND state <> 'removed'),
                (SELECT COUNT(*) FROM members WHERE account = $2 AND state <> 'removed')",
    );
    let (members, clubs): (i64, i64) =
        counts.bind(club).bind(caller.account).fetch_one(&mut *db).await?;
    require((members as usize) < limits::MEMBERS, Problem::ClubFull)?;
    require((clubs as usize) < limits::CLUBS, Problem::TooManyClubs)?;
    let add = query(
        "INSERT INTO members VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club, account)
         DO UPDATE SET number = excluded.number, name = excluded.name, state = excluded.state",
    );
    let add = add.bind(club).bind(caller.account).bind(number).bind(stored(name)?);
    add.bind(if waits { "waiting" } else { "member" }).execute(db).await?;
    Ok(())
}

/// Join a club. Whoever has left it or was removed has to be approved
#[utoipa::path(post, path = "/clubs/join", request_body = JoinClub, responses((status = OK, body = Membership)))]
pub async fn join(shared: State, caller: Caller, Body(asked): Body<JoinClub>) -> Reply<Membership> {
    let mut db = shared.database.pool.begin().await?;
    let find = query_as(
        "SELECT id, name, approves, COALESCE((SELECT state FROM members WHERE club = id AND account = $2), '')
         FROM clubs WHERE invitation = $1",
    );
    let found = find.bind(asked.invitation.hash()).bind(caller.account).fetch_optional(&mut *db);
    let (club, name, approves, state): (i64, String, i64, String) =
        found.await?.ok_or(Problem::WrongInvitation)?;
    let is_waiting = state != "member" && (approves != 0 || !state.is_empty());
    if state.is_empty() || state == "removed" {
        add(&caller, club, &asked.name, is_waiting, &mut db).await?;
    }
    db.commit().await?;
    Ok(Json(Membership { club, name: name.into(), is_waiting }))
}

/// Make a new invitation. The earlier one stops working
#[utoipa::path(post, path = "/clubs/invite", request_body = Invite, responses((status = OK, body = Made)))]
pub async fn invite(
    shared: State,
    caller: Caller,
    headers: HeaderMap,
    Body(Invite { club }): Body<Invite>,
) -> Reply<Made> {
    let db = &mut *shared.database.pool.acquire().await?;
    let (visit, secret) = (Visit::by(&caller, club, db).await?, chance::secret());
    require(visit.you == visit.owner, Problem::OnlyOwner)?;
    let renew =
        query("UPDATE clubs SET invitation = $2, invitations = invitations + 1 WHERE id = $1");
    renew.bind(club).bind(secret.hash()).execute(db).await?;
    Ok(Json(Made { secret, site: shared.site(&headers) }))
}

/// Leave a club or, as its owner, admit or remove a member, or remove a result
#[utoipa::path(post, path = "/clubs/change", request_body = ChangeClub, responses((status = OK, body = Done)))]
pub async fn change(
    shared: State,
    caller: Caller,
    Body(ChangeClub { club, change }): Body<ChangeClub>,
) -> Reply<Done> {
    let mut db = shared.database.pool.begin().await?;
    if !matches!(change, ClubChange::Leave) {
        let visit = Visit::by(&caller, club, &mut db).await?;
        require(visit.you == visit.owner, Problem::OnlyOwner)?;
    }
    let statement = |text| query(text).bind(club);
    let (statement, otherwise) = match change {
        ClubChange::Leave => (
            statement(
                "UPDATE members SET state = 'removed', name = '' WHERE club = $1 AND account = $2
                 AND state <> 'removed'",
            )
            .bind(caller.account),
            Problem::NotMember,
        ),
        ClubChange::Approves(approves) => (
            statement("UPDATE clubs SET approves = $2 WHERE id = $1").bind(i64::from(approves)),
            Problem::NotMember,
        ),
        ClubChange::Admit(member) => (
            statement(
                "UPDATE members SET state = 'member' WHERE club = $1 AND number = $2 AND state <> 'removed'",
            )
            .bind(member),
            Problem::Malformed,
        ),
        ClubChange::Remove(member) => (
            statement(
                "UPDATE members SET state = 'removed', name = '' WHERE club = $1 AND number = $2
                 AND account <> $3",
            )
            .bind(member)
            .bind(caller.account),
            Problem::Malformed,
        ),
        ClubChange::RemoveResult { member, day } => (
            statement(
                "UPDATE attempts SET listed = 0 WHERE club = $1 AND day = $3
                 AND account IN (SELECT account FROM members WHERE club = $1 AND number = $2)",
            )
            .bind(member)
            .bind(day.to_string()),
            Problem::Malformed,
        ),
    };
    require(statement.execute(&mut *db).await?.rows_affected() > 0, otherwise)?;
    let close = query(
        "DELETE FROM clubs WHERE id = $1
         AND NOT EXISTS (SELECT 1 FROM members WHERE club = $1 AND state = 'member')",
    );
    close.bind(club).execute(&mut *db).await?;
    db.commit().await?;
    Ok(Json(Done {}))
}
