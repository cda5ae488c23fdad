//! One client's socket: it checks and times what comes in, and passes that to the room.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use governor::RateLimiter;
use saolei_online::link::Server;
use saolei_online::race::{Command, Hello, Message, Place};
use saolei_online::{Problem, limits, to_json};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use crate::failure::{Failure, Result, require};
use crate::guard::{self, Counted};
use crate::rooms::{Change, Entry, Listener, Post, Rooms};
use crate::shared::{Shared, State, now_ms};
use crate::{chance, clubs};

const HELLO_WAIT: Duration = Duration::from_secs(10);
const PING_EVERY: Duration = Duration::from_secs(3);
/// A client that has not answered a ping, or not taken a message, is dropped after this long.
const PATIENCE: Duration = Duration::from_secs(20);
/// So many messages wait for a client before it is dropped.
const OUTBOX: usize = 64;

pub async fn upgrade(
    shared: State,
    Extension(rooms): Extension<Rooms>,
    Extension(counted): Extension<Arc<Counted>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_origin(&headers, shared.options.public_url.as_ref()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let (site, shared) = (shared.site(&headers), shared.0);
    let upgrade =
        upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(move |mut socket| {
        shared.tasks.clone().track_future(async move {
            shared.metrics.sockets.inc();
            if let Err(Failure(problem)) = serve(&mut socket, site, &rooms, &shared).await {
                send(&mut socket, Frame::Text(to_json(&Message::Closed(problem)).into())).await;
            }
            // Closing with unread input would reset the connection, and could lose the last message.
            let goodbye = async {
                let _ = socket.send(Frame::Close(None)).await;
                while let Some(Ok(_)) = socket.recv().await {}
            };
            let _ = timeout(Duration::from_secs(1), goodbye).await;
            shared.metrics.sockets.dec();
            drop(counted);
        })
    })
}

/// A browser names the page that opens a socket, and other programs name none.
fn is_own_origin(headers: &HeaderMap, public: Option<&Server>) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    text(header::ORIGIN).is_none_or(|origin| {
        let host = origin.split_once("://").map(|(_, host)| host);
        (host.is_some() && host == text(header::HOST))
            || public.is_some_and(|it| it.origin() == origin)
    })
}

async fn send(socket: &mut WebSocket, frame: Frame) -> bool {
    matches!(timeout(PATIENCE, socket.send(frame)).await, Ok(Ok(())))
}

async fn serve(
    socket: &mut WebSocket,
    site: Option<Server>,
    rooms: &Rooms,
    shared: &Arc<Shared>,
) -> Result<()> {
    let Ok(Some(Ok(Frame::Text(text)))) = timeout(HELLO_WAIT, socket.recv()).await else {
        return Err(Problem::Malformed.into());
    };
    let hello = Hello::read(&text)?;
    let (id, key, name) = match hello.place {
        Place::Room(secret) => (secret.hash(), hello.token.hash(), hello.name.clone()),
        Place::Club(club) => {
            // Any of the member's devices takes the one seat.
            let (id, name) = clubs::attempts::enter(shared, club, &hello).await?;
            (id, "member".into(), name)
        }
    };
    require(!name.as_str().is_empty(), Problem::Malformed)?;
    let (inbox, connection) = (rooms.inbox(id, shared), chance::number().max(1));
    let (sender, outbox) = mpsc::channel(OUTBOX);
    let entry = |change| Entry { at: now_ms(), connection, change };
    let join = entry(Change::Join { key, name, bot: hello.bot });
    let listener = Listener::new(connection, sender, site);
    inbox.send(Post::Join(listener, join)).await.map_err(|_| Problem::Unavailable)?;
    let outcome = relay(socket, outbox, &inbox, connection, shared).await;
    let _ = inbox.send(Post::Entry(entry(Change::Disconnect))).await;
    outcome
}

async fn relay(
    socket: &mut WebSocket,
    mut outbox: mpsc::Receiver<Utf8Bytes>,
    inbox: &mpsc::Sender<Post>,
    connection: u64,
    shared: &Shared,
) -> Result<()> {
    let (rate, mut pings) =
        (RateLimiter::direct(guard::MESSAGES), tokio::time::interval(PING_EVERY));
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut pinged, mut round_trips_ms): (Option<Instant>, [Option<u32>; 3]) = Default::default();
    loop {
        let to_send = tokio::select! {
            text = outbox.recv() => match text {
                Some(text) => Frame::Text(text),
                None => return Ok(()),
            },
            _ = pings.tick() => match pinged {
                Some(at) if at.elapsed() > PATIENCE => return Ok(()),
                Some(_) => continue,
                None => {
                    pinged = Some(Instant::now());
                    Frame::Ping(Default::default())
                }
            },
            frame = socket.recv() => {
                require(rate.check().is_ok(), Problem::TooFast)?;
                match frame {
                    Some(Ok(Frame::Text(text))) => {
                        shared.metrics.messages.inc();
                        let (at, command) = (now_ms(), Command::read(&text)?);
                        // One slow ping should not count as the connection's delay.
                        let latency_ms = round_trips_ms.into_iter().flatten().min().unwrap_or(0);
                        let change = Change::Command { command, latency_ms };
                        let posted = inbox.send(Post::Entry(Entry { at, connection, change }));
                        posted.await.map_err(|_| Problem::Unavailable)?;
                    }
                    Some(Ok(Frame::Pong(_))) => {
                        if let Some(at) = pinged.take() {
                            round_trips_ms.rotate_left(1);
                            round_trips_ms[2] = Some(at.elapsed().as_millis() as u32);
                        }
                    }
                    Some(Ok(Frame::Ping(_))) => {}
                    Some(Ok(Frame::Binary(_))) => return Err(Problem::Malformed.into()),
                    // A client that is still there to hear this has sent a frame past the limit.
                    Some(Err(_)) => return Err(Problem::TooLarge.into()),
                    Some(Ok(Frame::Close(_))) | None => return Ok(()),
                }
                continue;
            }
        };
        if !send(socket, to_send).await {
            return Ok(());
        }
    }
}
