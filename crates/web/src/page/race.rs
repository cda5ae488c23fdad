//! A race's client.

use saolei_app::board::BoardView;
use saolei_app::play;
use saolei_app::preferences::{Flagging, Preferences};
use saolei_app::race::{self, Intent, Phase, Player, RaceClient, SILENCE_MS, Standing};
use saolei_app::text::t;
use saolei_core::{Cell, Game, Input, Level, Play, Tile};
use saolei_online::PROTOCOL;
use saolei_online::link::Server;
use saolei_online::race::{Command, Hello, Place as Where};
use saolei_online::secret::Secret;
use saolei_records::Name;
use saolei_records::keyword::Keyword;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, Place, board_codes, cell_of};
use super::moves::{MouseAct, MoveCue, status};
use crate::convert::{Context, Result, expected, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::store::PendingRow;

/// Where to race, as whom, and with which settings.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RaceEntry {
    site: String,
    #[tsify(type = "{ room: string } | { club: number }")]
    place: Where,
    /// For a room, the secret that this browser's seats are derived from. For a club, the device's token.
    secret: String,
    name: String,
    is_back: bool,
    question_marks: bool,
    flags: String,
    left_chords: bool,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum RaceSignal {
    Connected = "connected",
    Disconnected = "disconnected",
    PlayOn = "play-on",
    ShowResults = "show-results",
    LetGo = "let-go",
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RaceOutput {
    Send {
        text: String,
    },
    Reconnect {
        ms: u64,
    },
    Store {
        change: PendingRow,
    },
    Review {
        #[tsify(type = "Uint8Array")]
        record: ByteBuf,
    },
}

#[derive(Serialize, Tsify)]
pub struct RaceOutputs(Vec<RaceOutput>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoomPlayer {
    seat: u32,
    place: usize,
    name: String,
    tags: Vec<String>,
    /// The one tag that is never left out.
    bot_tag: Option<String>,
    is_you: bool,
    points: String,
    can_remove: bool,
}

impl From<Player> for RoomPlayer {
    fn from(
        Player { seat, place, name, tags, is_you, is_bot, score, can_remove, .. }: Player,
    ) -> Self {
        let bot_tag = is_bot.then(|| t!(lang(), "room-bot"));
        Self {
            seat,
            place,
            name,
            tags,
            bot_tag,
            is_you,
            points: t!(lang(), "room-points", count = score),
            can_remove,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct RoomStanding {
    place: usize,
    player: RoomPlayer,
    progress: f64,
    #[tsify(type = "\"playing\" | \"won\" | \"lost\" | \"time-up\" | \"left\"")]
    outcome: &'static str,
    result: String,
    luck: Option<String>,
}

impl From<Standing> for RoomStanding {
    fn from(Standing { place, player, progress, finish, result, luck }: Standing) -> Self {
        let outcome = finish.map_or("playing", |finish| finish.outcome.keyword());
        Self { place, player: player.into(), progress, outcome, result, luck }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoomState {
    #[tsify(
        type = "\"joining\" | \"lobby\" | \"countdown\" | \"playing\" | \"watching\" | \"results\" | \"closed\""
    )]
    phase: &'static str,
    countdown: u64,
    title: Vec<String>,
    headline: String,
    trouble: Option<String>,
    link: Option<String>,
    board: BoardState,
    status: &'static str,
    cue: Option<MoveCue>,
    time_left_ms: Option<u64>,
    players: Vec<RoomPlayer>,
    standings: Vec<RoomStanding>,
    shows_score: bool,
    podium: Vec<(usize, String)>,
    level: &'static str,
    rounds: u8,
    start: Option<String>,
    is_host: bool,
    watches: bool,
    can_play_on: bool,
    has_results: bool,
    next_tick_ms: Option<u64>,
}

#[wasm_bindgen]
pub struct Race {
    client: RaceClient,
    socket: String,
    /// What shows while there is no board.
    blank: Play,
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(entry: Ts<RaceEntry>) -> Result<Self> {
        let RaceEntry { site, place, secret, name, is_back, question_marks, flags, left_chords } =
            from_js(&entry)?;
        let (server, name) = (Server::parse(&site).context("an address")?, Name::new(&name));
        let secret = Secret::parse(&secret).context("a secret")?;
        let token = match place {
            Where::Room(room) => secret.derive(&format!("{} {}", room.reveal(), name.as_str())),
            Where::Club(_) => secret,
        };
        let flags = Flagging::from_keyword(&flags).unwrap_or_default();
        let preferences = Preferences {
            lang: lang(),
            question_marks,
            flags,
            left_chords,
            ..Preferences::default()
        };
        let hello = Hello { protocol: PROTOCOL, place, token, name, bot: false, is_back };
        let (socket, blank) = (server.socket(), Play::new(Game::unlaid(Level::default().spec())));
        Ok(Self { client: RaceClient::new(server, hello, preferences), socket, blank })
    }

    pub fn socket(&self) -> String {
        self.socket.clone()
    }

    /// A socket that is silent for this long should be replaced.
    #[wasm_bindgen(js_name = silenceMs)]
    pub fn silence_ms() -> u32 {
        SILENCE_MS as u32
    }

    pub fn signal(&mut self, signal: RaceSignal, now: f64) -> Result<Ts<RaceOutputs>> {
        let intent = match signal {
            RaceSignal::Connected => Intent::Connected,
            RaceSignal::Disconnected => Intent::Disconnected,
            RaceSignal::PlayOn => Intent::PlayOn,
            RaceSignal::ShowResults => Intent::ShowResults,
            RaceSignal::LetGo => Intent::Play(play::Intent::Input(Input::LetGo)),
            _ => return Err(expected("a known signal")),
        };
        self.send(intent, now)
    }

    pub fn receive(&mut self, text: String, now: f64) -> Result<Ts<RaceOutputs>> {
        self.send(Intent::Received(text), now)
    }

    /// `command` is in the protocol's JSON.
    pub fn ask(&mut self, command: &str, now: f64) -> Result<Ts<RaceOutputs>> {
        self.send(Intent::Ask(Command::read(command).ok().context("a command")?), now)
    }

    pub fn cell(
        &mut self,
        marks: bool,
        row: u16,
        column: u16,
        now: f64,
    ) -> Result<Ts<RaceOutputs>> {
        let intent = if marks { play::Intent::CycleMark } else { play::Intent::OpenOrChord };
        self.send(Intent::Play(intent(Cell::new(row, column))), now)
    }

    #[wasm_bindgen(js_name = previewMark)]
    pub fn preview_mark(&mut self, place: Option<Ts<Place>>, now: f64) -> Result<Ts<RaceOutputs>> {
        self.send(Intent::Play(play::Intent::PreviewMark(cell_of(place)?)), now)
    }

    pub fn mouse(
        &mut self,
        act: MouseAct,
        button: u8,
        x: f64,
        y: f64,
        now: f64,
    ) -> Result<Ts<RaceOutputs>> {
        self.send(Intent::Play(play::Intent::Input(act.input(button, x, y)?)), now)
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, row: u16, column: u16) -> bool {
        let tile =
            self.client.session().and_then(|session| session.view().tile(Cell::new(row, column)));
        tile.is_some_and(Tile::is_open)
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        board_codes(
            &self.client.game(0).map_or(BoardView::of(&self.blank), |game| game.board),
            area,
        )
    }

    pub fn state(&self, now: f64) -> Result<Ts<RoomState>> {
        let view = self.client.view(now as u64);
        let board = view.game.map_or(BoardView::of(&self.blank), |game| game.board);
        let (phase, countdown) = match view.phase {
            Phase::Joining => ("joining", 0),
            Phase::Lobby => ("lobby", 0),
            Phase::Countdown(seconds) => ("countdown", seconds),
            Phase::Playing => ("playing", 0),
            Phase::Watching => ("watching", 0),
            Phase::Results => ("results", 0),
            Phase::Closed => ("closed", 0),
        };
        to_js(RoomState {
            phase,
            countdown,
            title: view.title,
            headline: view.headline,
            trouble: view.trouble,
            link: self.client.link(),
            board: (&board).into(),
            status: status(board.status()),
            cue: view.game.and_then(|game| game.cue).map(MoveCue::from),
            time_left_ms: view.time_left_ms,
            players: view.players.into_iter().map(Into::into).collect(),
            standings: view.standings.into_iter().map(Into::into).collect(),
            shows_score: view.shows_score,
            podium: view.podium,
            level: view.chosen.level.keyword(),
            rounds: view.chosen.rounds,
            start: view.start,
            is_host: view.is_host,
            watches: view.watches,
            can_play_on: view.can_play_on,
            has_results: view.has_results,
            next_tick_ms: self.client.next_tick(now as u64),
        })
    }
}

impl Race {
    fn send(&mut self, intent: Intent, now: f64) -> Result<Ts<RaceOutputs>> {
        let output = |output| {
            Some(match output {
                race::Output::Send(text) => Ok(RaceOutput::Send { text }),
                race::Output::Reconnect(ms) => Ok(RaceOutput::Reconnect { ms }),
                race::Output::Store(game) => Ok(RaceOutput::Store { change: PendingRow(game) }),
                race::Output::Review(record) => {
                    to_bytes(&record).map(|it| RaceOutput::Review { record: it.into() })
                }
                // The state says it.
                race::Output::Refused(_) => return None,
            })
        };
        let outputs = self.client.handle(intent, now as u64, js_sys::Date::now() as u64);
        to_js(RaceOutputs(outputs.into_iter().filter_map(output).collect::<Result<_>>()?))
    }
}
