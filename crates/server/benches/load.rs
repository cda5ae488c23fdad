//! The server under load, on loopback. It needs Linux, `taskset` and two cores: the server gets the
//! first. Name `races`, `delay` or `sync` to run only that.
//!
//! `cargo build --release && cargo bench -p saolei-server`

#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Child, Command as Program, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use saolei_core::{Button, Cell, Event, FirstClick, Input, Layout, Level, Mode, Point, Rng};
use saolei_online::board::Step;
use saolei_online::race::{CLEARED, Command, Dealt, Hello, Message, Place};
use saolei_online::secret::Secret;
use saolei_online::{PROTOCOL, to_json};
use saolei_records::backup::{Contents, Writer};
use saolei_records::{Claim, GameId, Header, Name, Rules, verify};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Barrier, mpsc};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, tungstenite};

const SERVER: &str = env!("CARGO_BIN_EXE_saolei-server");
const CLICK_EVERY: Duration = Duration::from_millis(200);
const CLICKS: usize = 100;

struct Server {
    process: Child,
    address: String,
    folder: tempfile::TempDir,
}

impl Server {
    fn start() -> Self {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), Program::new("taskset"));
        command.args(["-c", "0", SERVER, "--listen", "127.0.0.1:0"]).current_dir(&folder);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.replace("listening on http://", ""), folder }
    }

    fn open_room(&self) -> Secret {
        let request = ureq::post(format!("http://{}/api/v1/rooms/open", self.address));
        let reply =
            request.send(r#"{"level":"expert","rounds":1}"#).unwrap().body_mut().read_to_string();
        serde_json::from_str::<saolei_online::api::Made>(&reply.unwrap()).unwrap().secret
    }

    fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>()
            / 100.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// `None` once the process has ended.
fn peak_mb(process: &Child) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? * 1024 / 1_000_000)
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn join(address: &str, room: Secret, number: usize) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (url, config) = (
            format!("ws://{address}/api/socket"),
            WebSocketConfig::default().read_buffer_size(2048),
        );
        let mut socket = Self(
            tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await.unwrap().0,
        );
        let (token, name) =
            (room.derive(&number.to_string()), Name::new(&format!("Racer {number}")));
        let hello = Hello {
            protocol: PROTOCOL,
            place: Place::Room(room),
            token,
            name,
            bot: false,
            is_back: false,
        };
        socket.send(&hello).await;
        socket.text().await;
        socket
    }

    async fn send(&mut self, message: &impl serde::Serialize) {
        self.0.send(to_json(message).into()).await.unwrap();
    }

    async fn text(&mut self) -> tungstenite::Utf8Bytes {
        loop {
            if let tungstenite::Message::Text(text) = self.0.next().await.unwrap().unwrap() {
                return text;
            }
        }
    }

    async fn board(&mut self) -> Dealt {
        loop {
            let text = self.text().await;
            if text.starts_with(r#"{"board""#)
                && let Message::Board(dealt) = serde_json::from_str(&text).unwrap()
            {
                return dealt;
            }
        }
    }
}

fn click(cell: Cell, time_ms: u64) -> [Event; 2] {
    [Input::Press, Input::Release]
        .map(|kind| Event { time_ms, input: kind(Button::Left, cell.into()) })
}

/// The cells that clear the board, each with the progress after it. Openings come last, so there are many.
fn route(dealt: &Dealt) -> Vec<(Cell, u16)> {
    let (mut play, layout) = (dealt.board.play(), dealt.board.layout());
    let at_start = play.game().view().opened();
    let mut cells: Vec<_> = layout.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
    cells.sort_by_key(|&cell| layout.number(cell) == Some(0));
    let open = |cell| {
        play.game().view().tile(cell).filter(|tile| tile.can_open())?;
        click(cell, 0).into_iter().for_each(|event| _ = play.feed(event));
        let (done, all) =
            (play.game().view().opened() - at_start, layout.spec().safe_cells() - at_start);
        Some((cell, (usize::from(CLEARED) * done / all) as u16))
    };
    cells.into_iter().filter_map(open).collect()
}

/// For each racer of a room, the clicks that its watcher has yet to see: when, and the progress after them.
type Unseen = Arc<Mutex<Vec<Vec<(Instant, u16)>>>>;

/// The last racer of each room notes how late it hears of each click.
async fn race(
    mut socket: Socket,
    index: usize,
    unseen: Unseen,
    offset: Duration,
    ready: Arc<Barrier>,
) -> Vec<Duration> {
    ready.wait().await;
    if index == 0 {
        socket.send(&Command::Start).await;
    }
    let (dealt, mut delays) = (socket.board().await, Vec::new());
    let (is_watcher, began) = (index + 1 == unseen.lock().unwrap().len(), Instant::now());
    let mut clicks = route(&dealt).into_iter().take(CLICKS).enumerate();
    for turn in 0..CLICKS as u32 + 10 {
        let mut due = std::pin::pin!(sleep_until(began + offset + CLICK_EVERY * turn));
        while let Some(text) =
            tokio::select! { text = socket.text() => Some(text), () = &mut due => None }
        {
            if is_watcher && let Message::Update(update) = serde_json::from_str(&text).unwrap() {
                for (unseen, progress) in unseen.lock().unwrap().iter_mut().zip(update.progress) {
                    delays.extend(
                        unseen.extract_if(.., |it| it.1 <= progress).map(|it| it.0.elapsed()),
                    );
                }
            }
        }
        if let Some((number, (cell, progress))) = clicks.next() {
            unseen.lock().unwrap()[index].push((Instant::now(), progress));
            let moves = click(cell, began.elapsed().as_millis() as u64).map(Step::of).into();
            socket.send(&Command::Moves { round: dealt.round, first: 2 * number, moves }).await;
        }
    }
    delays
}

async fn races(racers: usize, in_room: usize) {
    let (server, ready, mut tasks) =
        (Server::start(), Arc::new(Barrier::new(racers + 1)), Vec::new());
    let rng = &mut Rng::new(1);
    let rooms = Vec::from_iter(
        (0..racers / in_room)
            .map(|_| (server.open_room(), Unseen::new(vec![Vec::new(); in_room].into()))),
    );
    for index in 0..in_room {
        for (room, unseen) in &rooms {
            let (socket, offset) = (
                Socket::join(&server.address, *room, index).await,
                Duration::from_millis(rng.below(200) as u64),
            );
            tasks.push(tokio::spawn(race(socket, index, unseen.clone(), offset, ready.clone())));
        }
    }
    ready.wait().await;
    sleep(Duration::from_secs(7)).await;
    let before = server.cpu_seconds();
    sleep(Duration::from_secs(15)).await;
    let (cpu, mut delays) = ((server.cpu_seconds() - before) / 15.0, Vec::new());
    for task in tasks {
        delays.extend(task.await.unwrap());
    }
    delays.sort();
    assert_eq!(delays.len(), racers * CLICKS, "every click is seen");
    let [median, late] = [50, 99].map(|percent| delays[delays.len() * percent / 100].as_millis());
    let (cpu, peak) = (100.0 * cpu, peak_mb(&server.process).unwrap());
    println!(
        "{racers} racers in rooms of {in_room}: median {median} ms, 99th {late} ms, CPU {cpu:.1}%, {peak} MB"
    );
}

/// Listens on a new port, and passes one connection on with `delay` in each direction.
async fn delayed(to: String, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    tokio::spawn(async move {
        let ends = [listener.accept().await.unwrap().0, TcpStream::connect(to).await.unwrap()];
        ends.iter().for_each(|end| end.set_nodelay(true).unwrap());
        let [(from_client, to_client), (from_server, to_server)] = ends.map(TcpStream::into_split);
        for (mut from, mut to) in [(from_client, to_server), (from_server, to_client)] {
            let (sender, mut queue) = mpsc::unbounded_channel::<(Instant, Vec<u8>)>();
            tokio::spawn(async move {
                let mut buffer = [0; 4096];
                while let Ok(length @ 1..) = from.read(&mut buffer).await {
                    let _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
                }
            });
            tokio::spawn(async move {
                while let Some((due, bytes)) = queue.recv().await {
                    sleep_until(due).await;
                    let _ = to.write_all(&bytes).await;
                }
            });
        }
    });
    address
}

/// The game takes four seconds from the board's arrival. It claims no time, so the server's counts.
async fn timed_game(server: &Server, delay_ms: u64) -> u64 {
    let address = delayed(server.address.clone(), Duration::from_millis(delay_ms)).await;
    let mut socket = Socket::join(&address, server.open_room(), 0).await;
    socket.send(&Command::Start).await;
    let dealt = socket.board().await;
    let end = Instant::now() + Duration::from_secs(4);
    let moves: Vec<_> =
        route(&dealt).into_iter().flat_map(|(cell, _)| click(cell, 0)).map(Step::of).collect();
    while tokio::time::timeout_at(end, socket.text()).await.is_ok() {}
    for (first, moves) in (0..).step_by(400).zip(moves.chunks(400)) {
        socket.send(&Command::Moves { round: dealt.round, first, moves: moves.into() }).await;
    }
    loop {
        if let Message::Update(update) = serde_json::from_str(&socket.text().await).unwrap()
            && let [(_, finish)] = update.finishes[..]
        {
            return finish.time_ms;
        }
    }
}

/// Expert wins with the pointer's path, about 9,000 events each, as other programs record them.
fn write_backup(file: &Path, seeds: std::ops::Range<u64>) {
    let (spec, mut begun) = (Level::Expert.spec(), Writer::begin(Contents::default()));
    let mut out = BufWriter::new(std::fs::File::create(file).unwrap());
    out.write_all(begun.text.as_bytes()).unwrap();
    for seed in seeds {
        let layout =
            Layout::random(spec, FirstClick::Opening, spec.size().centre(), &mut Rng::new(seed));
        let (mut game, mut events) = (saolei_core::Game::new(layout.clone()), Vec::new());
        for cell in spec.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            if game.apply(saolei_core::Move::Open(cell)) {
                let (at, time_ms) = (Point::from(cell), 8 * events.len() as u64);
                let hover = |step: i32| Event {
                    time_ms: time_ms + 8 * step as u64,
                    input: Input::Hover(Point { x: at.x + step % 7, ..at }),
                };
                events.extend((0..36).map(hover).chain(click(cell, time_ms + 8 * 36)));
            }
        }
        let claim = Claim {
            id: GameId::from_bits(1, seed),
            header: Header::new(Rules::new(spec, FirstClick::Safe, Mode::Standard)),
            began_unix_ms: 1_700_000_000_000 + 100_000 * seed,
            ended_unix_ms: None,
            blame: None,
            imported_name: None,
            revision: 0,
        };
        out.write_all(begun.writer.game(verify(claim, Some(&layout), &events).unwrap()).as_bytes())
            .unwrap();
    }
    out.write_all(begun.writer.finish().as_bytes()).unwrap();
}

fn sync() {
    let server = Server::start();
    let run = |home: &str, arguments: &str| {
        let (mut command, began) =
            (Program::new(Path::new(SERVER).with_file_name("saolei")), Instant::now());
        command.args(arguments.split(' ')).current_dir(&server.folder).env("SAOLEI_HOME", home);
        let (mut process, mut peak) =
            (command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(), 0);
        while process.try_wait().unwrap().is_none() {
            peak = peak_mb(&process).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(1));
        }
        let said = String::from_utf8(process.wait_with_output().unwrap().stdout)
            .unwrap()
            .trim()
            .to_owned();
        (format!("{} ms, {peak} MB, {said}", began.elapsed().as_millis()), said)
    };
    let add = |home, seeds| {
        write_backup(&server.folder.path().join("games.saolei"), seeds);
        run(home, "import games.saolei --yes");
    };
    let turn_on = format!("sync --json --server {}", server.address);
    for (games, [first, second]) in [(10, ["a", "b"]), (10_000, ["c", "d"])] {
        add(first, 0..games);
        let bytes = std::fs::metadata(server.folder.path().join("games.saolei")).unwrap().len();
        println!("{games} games of {} MB, sent: {}", bytes / 1_000_000, run(first, &turn_on).0);
        println!(
            "  received: {}",
            run(second, &format!("{turn_on} --pair {}", run(first, "sync --code").1)).0
        );
        add(first, games..games + 1);
        println!(
            "  one more, sent: {}; received: {}",
            run(first, "sync --json").0,
            run(second, "sync --json").0
        );
    }
    println!("  the server: {} MB", peak_mb(&server.process).unwrap());
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let names: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let own = std::process::id().to_string();
    assert!(Program::new("taskset").args(["-pc", "1", &own]).output().unwrap().status.success());
    for (racers, in_room) in [(200, 100), (2000, 100), (200, 10), (2000, 10)] {
        if is_wanted("races") {
            races(racers, in_room).await;
        }
    }
    for delay_ms in [0, 100, 200].into_iter().filter(|_| is_wanted("delay")) {
        println!(
            "a game of 4000 ms, delayed {delay_ms} ms each way: {} ms",
            timed_game(&Server::start(), delay_ms).await
        );
    }
    if is_wanted("sync") {
        sync();
    }
}
