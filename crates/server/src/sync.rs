//! Passing items between an account's devices.
//!
//! The server does not merge. It keeps each device's latest version of each item, and the devices
//! merge them all, so a late or outdated push can overwrite nothing.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::extract::{FromRequest, Request};
use saolei_online::api::{Pull, Pulled, Push, Pushed};
use saolei_online::{Problem, limits, secret};
use saolei_records::backup::Item;
use saolei_records::plan::LogKey;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::accounts::Caller;
use crate::failure::{Body, Failure, Reply, Result, require};
use crate::shared::{State, compute};

/// A pull ends with the item that takes it past this.
const PULL_BYTES: i64 = 1 << 20;
const PULL_ITEMS: i64 = 128;
/// What a row takes besides its line.
const ROW_BYTES: usize = 256;

/// An item that has been verified, and written again with the figures that its moves give.
struct Checked {
    name: String,
    revision: i64,
    is_game: bool,
    hash: String,
    line: String,
}

impl Checked {
    fn of(line: &str) -> Option<Self> {
        let item = Item::from_line(line)?;
        let (name, revision) = match &item {
            Item::Game(game) => (LogKey::Game(game.summary.id.clone()), game.summary.revision),
            Item::Deletion(deletion) => (LogKey::Game(deletion.id.clone()), deletion.revision),
            Item::Attempt(attempt) => (LogKey::Attempt(attempt.key()), 0),
            Item::Seen(layout) => (LogKey::Seen(layout.clone()), 0),
        };
        let (is_game, line) = (matches!(item, Item::Game(_)), item.into_line()?);
        let (name, hash) = (name.to_string(), secret::hash(&line));
        Some(Self { name, revision: revision.into(), is_game, hash, line })
    }
}

/// A device that knows of a later head than it was told has synced with a later copy of the database.
fn check_not_restored(caller: &Caller, claimed_head: u64) -> Result<()> {
    require(claimed_head <= caller.told.cast_unsigned(), Problem::Restored)
}

async fn tell(caller: &Caller, head: i64, db: &mut AnyConnection) -> Result<u64> {
    if head > caller.told {
        let note =
            query("UPDATE devices SET told = $3 WHERE account = $1 AND number = $2 AND told < $3");
        note.bind(caller.account).bind(caller.device).bind(head).execute(db).await?;
    }
    Ok(head.cast_unsigned())
}

/// Fetch the items after a cursor
#[utoipa::path(post, path = "/sync/pull", request_body = Pull, responses((status = OK, body = Pulled)))]
pub async fn pull(shared: State, caller: Caller, Body(asked): Body<Pull>) -> Reply<Pulled> {
    check_not_restored(&caller, asked.head.max(asked.after))?;
    let (db, after) = (&mut *shared.database.pool.acquire().await?, asked.after.cast_signed());
    // The head is raised in the transaction that adds the items, so all up to it can be read.
    let head = query_scalar("SELECT head FROM accounts WHERE id = $1").bind(caller.account);
    let head: i64 = head.fetch_optional(&mut *db).await?.ok_or(Problem::UnknownDevice)?;
    let sizes = query_as(
        "SELECT number, bytes FROM items WHERE account = $1 AND number > $2 AND number <= $3
         ORDER BY number LIMIT $4",
    );
    let sizes = sizes.bind(caller.account).bind(after).bind(head).bind(PULL_ITEMS);
    let (mut cursor, mut total) = (head, 0);
    for (number, bytes) in sizes.fetch_all(&mut *db).await? as Vec<(i64, i64)> {
        if total < PULL_BYTES {
            (cursor, total) = (number, total + bytes);
        }
    }
    let lines = query_scalar(
        "SELECT line FROM items WHERE account = $1 AND number > $2 AND number <= $3 ORDER BY number",
    );
    Ok(Json(Pulled {
        items: lines.bind(caller.account).bind(after).bind(cursor).fetch_all(&mut *db).await?,
        cursor: cursor.cast_unsigned(),
        head: tell(&caller, head, db).await?,
        devices: caller.devices(db).await?,
    }))
}

/// Store items. One that the account has already is not stored again
#[utoipa::path(post, path = "/sync/push", request_body = Push, responses((status = OK, body = Pushed)))]
pub async fn push(shared: State, caller: Caller, request: Request) -> Reply<Pushed> {
    let _turn = shared.pushes.acquire().await.map_err(Failure::internal)?;
    let Body(Push { items, head }) = Body::from_request(request, &()).await?;
    check_not_restored(&caller, head)?;
    require(items.len() <= limits::PUSH_ITEMS, Problem::TooLarge)?;
    let offered = items.len();
    let items =
        compute(move || Vec::from_iter(items.iter().filter_map(|it| Checked::of(it)))).await?;
    let refused = offered - items.len();

    let mut db = shared.database.pool.begin().await?;
    // This locks the account's row, so its items are committed in the order of their numbers.
    let lock = query_as("UPDATE accounts SET head = head WHERE id = $1 RETURNING head, bytes");
    let (before, bytes): (i64, i64) =
        lock.bind(caller.account).fetch_optional(&mut *db).await?.ok_or(Problem::UnknownDevice)?;
    let (mut head, mut growth, mut games) = (before, 0, 0);
    for item in items {
        let is_game = item.is_game;
        if let Some(added) = store(item, head + 1, &caller, &mut db).await? {
            (head, growth, games) = (head + 1, growth + added, games + usize::from(is_game));
        }
    }
    let all = shared.stored_bytes.load(Ordering::Relaxed).saturating_add_signed(growth);
    if growth > 0 {
        require((bytes + growth).cast_unsigned() <= limits::ACCOUNT_BYTES, Problem::AccountFull)?;
        require(all <= u64::from(shared.options.storage_mib) << 20, Problem::ServerFull)?;
    }
    let raise = query("UPDATE accounts SET head = $2, bytes = $3 WHERE id = $1");
    raise.bind(caller.account).bind(head).bind(bytes + growth).execute(&mut *db).await?;
    let told = tell(&caller, head, &mut db).await?;
    db.commit().await?;
    let grow = |all: u64| Some(all.saturating_add_signed(growth));
    let _ = shared.stored_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, grow);
    shared.metrics.items.inc_by((head - before).cast_unsigned());
    Ok(Json(Pushed { before: before.cast_unsigned(), head: told, games, refused }))
}

/// Returns by how many bytes the account grows, or `None` if the item is nothing new.
async fn store(
    item: Checked,
    number: i64,
    caller: &Caller,
    db: &mut AnyConnection,
) -> Result<Option<i64>> {
    let versions = query_as(
        "SELECT number, device, revision, hash, bytes FROM items WHERE account = $1 AND name = $2",
    );
    let versions: Vec<(i64, i64, i64, String, i64)> =
        versions.bind(caller.account).bind(item.name.clone()).fetch_all(&mut *db).await?;
    if versions.iter().any(|version| version.3 == item.hash) {
        return Ok(None);
    }
    let bytes = (item.line.len() + ROW_BYTES) as i64;
    let mut growth = bytes;
    for (number, device, revision, _, bytes) in versions {
        // A deleted game's moves go at once. A restored one comes with its moves again.
        let is_deleted = !item.is_game && revision < item.revision;
        if is_deleted || (device == caller.device && revision <= item.revision) {
            let remove = query("DELETE FROM items WHERE account = $1 AND number = $2");
            remove.bind(caller.account).bind(number).execute(&mut *db).await?;
            growth -= bytes;
        }
    }
    let add = query("INSERT INTO items VALUES ($1, $2, $3, $4, $5, $6, $7, $8)");
    let add = add.bind(caller.account).bind(number).bind(item.name).bind(caller.device);
    add.bind(item.revision).bind(item.hash).bind(bytes).bind(item.line).execute(db).await?;
    Ok(Some(growth))
}
