//! Rooms.
//!
//! A room is a log in the database. Each instance that has one of its sockets reads the log, and
//! works out the same state from it. An instance adds to the log only if nobody else has meanwhile,
//! and tells a client nothing that is not in the log. So a room has no owner that could be lost.

mod audience;
mod bots;
mod log;
mod room;
mod round;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::HeaderMap;
use axum::{Extension, Json};
use saolei_online::Problem;
use saolei_online::api::Made;
use saolei_online::race::Match;
use tokio::sync::mpsc;

pub use audience::Listener;
pub use log::create;
pub use room::{Change, Entry, Room};
pub use task::Post;

use crate::chance;
use crate::failure::{Body, Reply, require};
use crate::guard::Client;
use crate::shared::{Shared, State};

const ROOMS: i64 = 20_000;
/// When so many posts wait for a room, its sockets are no longer read.
const INBOX: usize = 1024;

/// The rooms that this instance follows. A room's task ends with the last of its senders.
#[derive(Clone, Default)]
pub struct Rooms(Arc<Mutex<HashMap<String, mpsc::WeakSender<Post>>>>);

impl Rooms {
    pub fn inbox(&self, id: String, shared: &Arc<Shared>) -> mpsc::Sender<Post> {
        let mut rooms = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let live = |weak: &mpsc::WeakSender<Post>| weak.upgrade().filter(|it| !it.is_closed());
        rooms.get(&id).and_then(live).unwrap_or_else(|| {
            rooms.retain(|_, inbox| inbox.strong_count() > 0);
            let (sender, receiver) = mpsc::channel(INBOX);
            rooms.insert(id.clone(), sender.downgrade());
            shared.tasks.spawn(task::run(id, receiver, shared.clone()));
            sender
        })
    }
}

/// Open a room. Whoever joins it first is its host
#[utoipa::path(post, path = "/rooms/open", request_body = Match, responses((status = OK, body = Made)), security(()))]
pub async fn open(
    shared: State,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(chosen): Body<Match>,
) -> Reply<Made> {
    let (room, secret) = (Room::new(chosen.checked()?, chance::number()), chance::secret());
    shared.guard.creation(client)?;
    let mut db = shared.database.pool.begin().await?;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM rooms WHERE account IS NULL");
    let rooms: i64 = count.fetch_one(&mut *db).await?;
    require(rooms < ROOMS, Problem::ServerFull)?;
    create(&secret.hash(), room, None, &mut db).await?;
    db.commit().await?;
    Ok(Json(Made { secret, site: shared.site(&headers) }))
}
