//! Accounts and their devices. An account has no name or password: it is whoever has a device's token.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::{Extension, Json};
use saolei_online::api::{
    Account, DeleteAccount, Device, Done, Enter, MadeCode, MakeCode, Membership, Revoke,
    ShowAccount,
};
use saolei_online::race::short_name;
use saolei_online::secret::{Code, Secret};
use saolei_online::{Problem, limits};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::chance;
use crate::failure::{Body, Failure, Reply, Result, require};
use crate::guard::Client;
use crate::shared::{Shared, State, now_ms};

const ACCOUNTS: i64 = 100_000;
/// So many revoked devices of an account are still told that they were revoked.
const REVOKED_KEPT: i64 = 100;

/// The device that makes a request.
pub struct Caller {
    pub account: i64,
    pub device: i64,
    /// The highest head that it has been told.
    pub told: i64,
}

impl Caller {
    pub async fn with(token: Secret, db: &mut AnyConnection) -> Result<Self> {
        let found = query_as("SELECT account, number, told, revoked FROM devices WHERE token = $1");
        let found = found.bind(token.hash()).fetch_optional(db).await?;
        let (account, device, told, revoked): (_, _, _, i64) =
            found.ok_or(Problem::UnknownDevice)?;
        require(revoked == 0, Problem::Revoked)?;
        Ok(Self { account, device, told })
    }

    pub async fn devices(&self, db: &mut AnyConnection) -> Result<Vec<Device>> {
        let rows = query_as(
            "SELECT number, name, added FROM devices WHERE account = $1 AND revoked = 0 ORDER BY number",
        );
        let device = |(id, name, added): (i64, String, i64)| Device {
            id,
            name: name.into(),
            added_unix_ms: added.cast_unsigned(),
            is_this: id == self.device,
        };
        Ok(rows.bind(self.account).fetch_all(db).await?.into_iter().map(device).collect())
    }

    async fn account(&self, db: &mut AnyConnection) -> Result<Account> {
        let clubs = query_as(
            "SELECT id, clubs.name, state FROM members JOIN clubs ON id = club
             WHERE account = $1 AND state <> 'removed' ORDER BY clubs.name, id",
        );
        let clubs = clubs.bind(self.account).fetch_all(&mut *db).await?;
        let membership = |(club, name, state): (i64, String, String)| Membership {
            club,
            name: name.into(),
            is_waiting: state == "waiting",
        };
        let code = query("SELECT 1 FROM codes WHERE account = $1 AND recovery = 1");
        Ok(Account {
            has_recovery_code: code.bind(self.account).fetch_optional(&mut *db).await?.is_some(),
            clubs: clubs.into_iter().map(membership).collect(),
            devices: self.devices(db).await?,
        })
    }
}

fn token(headers: &HeaderMap) -> Result<Secret> {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let token = value.and_then(|value| Secret::parse(value.strip_prefix("Bearer ")?));
    Ok(token.ok_or(Problem::UnknownDevice)?)
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self> {
        Self::with(token(&request.headers)?, &mut *shared.database.pool.acquire().await?).await
    }
}

/// Make an account, or join one with a code
#[utoipa::path(post, path = "/account/enter", request_body = Enter, responses((status = OK, body = Account)))]
pub async fn enter(
    shared: State,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(Enter { device, code }): Body<Enter>,
) -> Reply<Account> {
    let token = token(&headers)?;
    let code = code.map(|code| Code::parse(&code).ok_or(Problem::WrongCode)).transpose()?;
    if code.as_ref().is_some_and(|code| !code.is_recovery()) {
        shared.guard.pairing_code(client)?;
    }
    let mut db = shared.database.pool.begin().await?;
    let known = match Caller::with(token, &mut db).await {
        Err(Failure(Problem::UnknownDevice)) => None,
        found => Some(found?.account),
    };
    let account = match (code, known) {
        (Some(code), _) => use_code(&code, &mut db).await?,
        (None, Some(account)) => account,
        (None, None) => {
            shared.guard.creation(client)?;
            let all: i64 =
                query_scalar("SELECT COUNT(*) FROM accounts").fetch_one(&mut *db).await?;
            require(all < ACCOUNTS, Problem::ServerFull)?;
            let create = query_scalar("INSERT INTO accounts (id) VALUES ($1) RETURNING id");
            create.bind(chance::id()).fetch_one(&mut *db).await?
        }
    };
    if known != Some(account) {
        let raise = query_scalar(
            "UPDATE accounts SET devices_added = devices_added + 1 WHERE id = $1 RETURNING devices_added",
        );
        let number: i64 = raise.bind(account).fetch_one(&mut *db).await?;
        require(device_count(account, &mut db).await? < limits::DEVICES, Problem::TooManyDevices)?;
        query("DELETE FROM devices WHERE token = $1").bind(token.hash()).execute(&mut *db).await?;
        let add = query(
            "INSERT INTO devices (token, account, number, name, added) VALUES ($1, $2, $3, $4, $5)",
        );
        let name = short_name(&device).as_str().to_owned();
        let add = add.bind(token.hash()).bind(account).bind(number).bind(name).bind(now_ms());
        add.execute(&mut *db).await?;
        if let Some(earlier) = known
            && device_count(earlier, &mut db).await? == 0
        {
            take_over(earlier, account, &mut db).await?;
        }
    }
    let shown = Caller::with(token, &mut db).await?.account(&mut db).await?;
    db.commit().await?;
    Ok(Json(shown))
}

async fn use_code(code: &Code, db: &mut AnyConnection) -> Result<i64> {
    let find = query_scalar(match code.is_recovery() {
        true => "SELECT account FROM codes WHERE hash = $1 AND expires > $2",
        false => "DELETE FROM codes WHERE hash = $1 AND expires > $2 RETURNING account",
    });
    Ok(find.bind(code.hash()).bind(now_ms()).fetch_optional(db).await?.ok_or(Problem::WrongCode)?)
}

async fn device_count(account: i64, db: &mut AnyConnection) -> Result<usize> {
    let count = query_scalar("SELECT COUNT(*) FROM devices WHERE account = $1 AND revoked = 0");
    let count: i64 = count.bind(account).fetch_one(db).await?;
    Ok(count as usize)
}

/// An account's only device has joined another, and takes its clubs along.
async fn take_over(earlier: i64, account: i64, db: &mut AnyConnection) -> Result<()> {
    let statements = [
        // Of two memberships of one club the older stays, since it may be the owner's.
        "DELETE FROM members WHERE account = $2 AND EXISTS (SELECT 1 FROM members other
         WHERE other.account = $1 AND other.club = members.club AND other.state = 'member'
         AND (other.number < members.number OR members.state <> 'member'))",
        "UPDATE members SET account = $2 WHERE account = $1
         AND club NOT IN (SELECT club FROM members WHERE account = $2)",
        // Of two attempts at one board, the later was made with the board known.
        "DELETE FROM attempts WHERE account = $2 AND EXISTS (SELECT 1 FROM attempts other
         WHERE other.account = $1 AND other.club = attempts.club AND other.day = attempts.day
         AND other.ends < attempts.ends)",
        "UPDATE attempts SET account = $2 WHERE account = $1 AND NOT EXISTS (SELECT 1 FROM attempts other
         WHERE other.account = $2 AND other.club = attempts.club AND other.day = attempts.day)",
        "UPDATE rooms SET account = $2 WHERE account = $1",
    ];
    for statement in statements {
        query(statement).bind(earlier).bind(account).execute(&mut *db).await?;
    }
    remove(earlier, db).await
}

/// Removes all that the account has, and the clubs of which it is the only member.
async fn remove(account: i64, db: &mut AnyConnection) -> Result<()> {
    let statements = [
        "DELETE FROM clubs WHERE id IN (SELECT club FROM members WHERE account = $1) AND NOT EXISTS
         (SELECT 1 FROM members WHERE club = clubs.id AND account <> $1 AND state = 'member')",
        "DELETE FROM accounts WHERE id = $1",
    ];
    for statement in statements {
        query(statement).bind(account).execute(&mut *db).await?;
    }
    Ok(())
}

/// List the account's devices and clubs
#[utoipa::path(post, path = "/account/show", request_body = ShowAccount, responses((status = OK, body = Account)))]
pub async fn show(shared: State, caller: Caller, _: Body<ShowAccount>) -> Reply<Account> {
    Ok(Json(caller.account(&mut *shared.database.pool.acquire().await?).await?))
}

/// Make a pairing code or a recovery code
#[utoipa::path(post, path = "/account/code", request_body = MakeCode, responses((status = OK, body = MadeCode)))]
pub async fn code(
    shared: State,
    caller: Caller,
    headers: HeaderMap,
    Body(MakeCode { recovery }): Body<MakeCode>,
) -> Reply<MadeCode> {
    let (length, expires) = match recovery {
        true => (Code::RECOVERY, i64::MAX),
        false => (Code::PAIRING, now_ms() + limits::CODE_MINUTES.cast_signed() * 60_000),
    };
    let code = Code::from_random(&chance::bytes::<{ Code::RECOVERY }>()[..length]);
    let (mut db, recovery) = (shared.database.pool.begin().await?, i64::from(recovery));
    let forget = query("DELETE FROM codes WHERE account = $1 AND recovery = $2");
    forget.bind(caller.account).bind(recovery).execute(&mut *db).await?;
    let add = query("INSERT INTO codes VALUES ($1, $2, $3, $4, $5)").bind(code.hash());
    let add = add.bind(caller.account).bind(caller.device).bind(recovery).bind(expires);
    add.execute(&mut *db).await?;
    db.commit().await?;
    Ok(Json(MadeCode { code: code.reveal(), site: shared.site(&headers) }))
}

/// Shut a device out, and void the codes that it made
#[utoipa::path(post, path = "/account/revoke", request_body = Revoke, responses((status = OK, body = Done)))]
pub async fn revoke(
    shared: State,
    caller: Caller,
    Body(Revoke { device }): Body<Revoke>,
) -> Reply<Done> {
    // An account with no device could never be deleted.
    require(device != caller.device, Problem::NotNow)?;
    let mut db = shared.database.pool.begin().await?;
    let revoke =
        query("UPDATE devices SET revoked = 1, name = '' WHERE account = $1 AND number = $2");
    let revoked = revoke.bind(caller.account).bind(device).execute(&mut *db).await?;
    require(revoked.rows_affected() > 0, Problem::Malformed)?;
    let void = query("DELETE FROM codes WHERE account = $1 AND device = $2");
    void.bind(caller.account).bind(device).execute(&mut *db).await?;
    let forget = query("DELETE FROM devices WHERE account = $1 AND revoked = 1 AND number < $2");
    forget.bind(caller.account).bind(device - REVOKED_KEPT).execute(&mut *db).await?;
    db.commit().await?;
    Ok(Json(Done {}))
}

/// Delete the account, with all that the server holds of it
#[utoipa::path(post, path = "/account/delete", request_body = DeleteAccount, responses((status = OK, body = Done)))]
pub async fn delete(shared: State, caller: Caller, _: Body<DeleteAccount>) -> Reply<Done> {
    let mut db = shared.database.pool.begin().await?;
    remove(caller.account, &mut db).await?;
    db.commit().await?;
    Ok(Json(Done {}))
}
