//! A room's sockets on this instance, and what each has yet to be told.

use axum::extract::ws::Utf8Bytes;
use saolei_online::board::Replay;
use saolei_online::link::Server;
use saolei_online::race::{self, Finish, Message, SeatId, Update};
use saolei_online::{Problem, to_json};
use tokio::sync::mpsc;

use super::room::Room;

/// A client takes a longer silence for a lost connection, and so does nginx.
const SILENCE_MS: i64 = 5000;

/// A socket. Dropping this closes it.
pub struct Listener {
    connection: u64,
    outbox: mpsc::Sender<Utf8Bytes>,
    site: Option<Server>,
    /// `None` until its joining is in the log.
    seat: Option<SeatId>,
    /// The round whose board it has, and how many of its moves it knows to be stored.
    board_of: Option<u32>,
    stored: usize,
}

impl Listener {
    pub fn new(connection: u64, outbox: mpsc::Sender<Utf8Bytes>, site: Option<Server>) -> Self {
        Self { connection, outbox, site, seat: None, board_of: None, stored: 0 }
    }

    /// False if it has gone, or has left too much unread.
    fn send(&self, message: &Message) -> bool {
        self.outbox.try_send(to_json(message).into()).is_ok()
    }
}

/// What all who have been welcomed know.
#[derive(Default)]
struct Told {
    room: Option<race::Room>,
    progress: Vec<u16>,
    finishes: Vec<Option<Finish>>,
    at: i64,
}

#[derive(Default)]
pub struct Audience {
    listeners: Vec<Listener>,
    told: Told,
    /// Those dropped since the last telling.
    slow_readers: u64,
}

impl Audience {
    pub fn add(&mut self, listener: Listener) {
        self.listeners.push(listener);
    }

    pub fn remove(&mut self, connection: u64) {
        self.listeners.retain(|listener| listener.connection != connection);
    }

    pub fn connections(&self) -> Vec<u64> {
        self.listeners.iter().map(|listener| listener.connection).collect()
    }

    pub fn send(&mut self, connection: u64, message: &Message) {
        let is_failing = |it: &mut Listener| it.connection == connection && !it.send(message);
        let dropped = self.listeners.extract_if(.., is_failing);
        self.slow_readers += dropped.filter(|it| !it.outbox.is_closed()).count() as u64;
    }

    pub fn close(&mut self, connection: u64, problem: Problem) {
        self.send(connection, &Message::Closed(problem));
        self.remove(connection);
    }

    pub fn close_all(&mut self, problem: Problem) {
        self.listeners.drain(..).for_each(|listener| _ = listener.send(&Message::Closed(problem)));
    }

    /// A replay shows the board, so there is none until the round is over.
    pub fn send_replay(&mut self, connection: u64, of: SeatId, room: &Room) {
        if self.listeners.iter().all(|listener| listener.connection != connection) {
            return;
        }
        let replay = || {
            let round = room.round.as_ref().filter(|round| round.is_over)?;
            let name =
                room.seat(connection).and(room.seats.iter().find(|it| it.id == of))?.name.clone();
            Some(Replay { name, board: round.board.clone(), moves: round.racer(of)?.moves.clone() })
        };
        self.send(
            connection,
            &replay().map_or(Message::Refused(Problem::NoReplay), Message::Replay),
        );
    }

    /// Tells each what has changed. Returns how many were dropped for not reading.
    pub fn tell(&mut self, room: &Room, now: i64) -> u64 {
        let (view, racers) = (room.view(now), room.round.iter().flat_map(|round| &round.racers));
        let round_id = |room: &race::Room| room.round.as_ref().map(|round| round.id);
        if self.told.room.as_ref().and_then(round_id) != round_id(&view) {
            self.told = Told::default();
        }
        let (progress, finishes): (Vec<_>, Vec<_>) =
            racers.map(|it| (it.progress, it.finish)).unzip();
        let is_new_room = self.told.room.as_ref() != Some(&view);
        let is_news = is_new_room
            || (&progress, &finishes) != (&self.told.progress, &self.told.finishes)
            || now - self.told.at >= SILENCE_MS;
        let finishes_since = |known: &[Option<Finish>]| {
            let numbered =
                finishes.iter().enumerate().filter(|&(at, it)| known.get(at) != Some(it));
            numbered.filter_map(|(at, finish)| Some((at, (*finish)?))).collect()
        };
        let elapsed_ms = room.round.as_ref().map_or(0, |round| now - round.starts_at);
        let room_text =
            std::cell::LazyCell::new(|| Utf8Bytes::from(to_json(&Message::Room(view.clone()))));

        let mut slow_readers = std::mem::take(&mut self.slow_readers);
        self.listeners.retain_mut(|listener| {
            let seat = match (room.seat(listener.connection), listener.seat) {
                (Some(seat), _) => seat.id,
                (None, None) => return true,
                (None, Some(earlier)) => {
                    let is_taken = room.seats.iter().any(|seat| seat.id == earlier);
                    listener.send(&Message::Closed(if is_taken {
                        Problem::Replaced
                    } else {
                        Problem::Removed
                    }));
                    return false;
                }
            };
            let is_new = listener.seat.replace(seat).is_none();
            let mut is_sent = !is_new
                || listener.send(&Message::Welcome { you: seat, site: listener.site.clone() });
            if is_new || is_new_room {
                is_sent &= listener.outbox.try_send(room_text.clone()).is_ok();
            }
            let stored =
                room.round.as_ref().and_then(|it| it.racer(seat)).map_or(0, |it| it.moves.len());
            if is_new | is_news | (std::mem::replace(&mut listener.stored, stored) != stored) {
                let finishes = finishes_since(if is_new { &[] } else { &self.told.finishes });
                let update = Update { elapsed_ms, stored, progress: progress.clone(), finishes };
                is_sent &= listener.send(&Message::Update(update));
            }
            if listener.board_of != round_id(&view)
                && let Some(dealt) = room.dealt(seat, now)
            {
                listener.board_of = Some(dealt.round);
                is_sent &= listener.send(&Message::Board(dealt));
            }
            slow_readers += u64::from(!is_sent && !listener.outbox.is_closed());
            is_sent
        });
        if is_news {
            self.told = Told { room: Some(view.clone()), progress, finishes, at: now };
        }
        slow_readers
    }
}
