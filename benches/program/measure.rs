use std::time::{Duration, Instant};

use crate::common::Home;
use crate::common::pty::{self, LEFT, Pty, RIGHT, Spot};

const EXPERT: &str = "--level expert";
const LARGEST: &str = "--size 1000x1000 --mines 150000";
/// The middle of the board in an 80×24 window, where the cursor starts.
const MIDDLE: Spot = (40, 10);

pub fn all() {
    let crowded = home_with_100_000_games();
    report("first frame, first launch", "20 ms", &ms(median(21, || first_frame(&Home::new()))));
    let used = Home::new();
    report("first frame, no games stored", "20 ms", &ms(median(21, || first_frame(&used))));
    report(
        "first frame, 100,000 games stored",
        "the same",
        &ms(median(21, || first_frame(&crowded))),
    );
    report("opening click drawn, Expert", "2 ms", &ms(median(21, || first_click(EXPERT).0)));
    for mines in [1, 1000] {
        let options = format!("--size 1000x1000 --mines {mines}");
        report(
            &format!("flood drawn, 1000x1000/{mines}"),
            "50 ms",
            &ms(median(9, || first_click(&options).0)),
        );
        report("  peak memory", "64 MiB", &format!("{:.1} MiB", first_click(&options).1));
    }
    for (name, options) in [("Expert", EXPERT), ("1000x1000", LARGEST)] {
        let (stored, unstored) = (flag(options, true), flag(options, false));
        report(&format!("flag drawn, {name}"), "2 ms", &ms(stored));
        report("  of which storing", "1 ms", &ms(stored.saturating_sub(unstored)));
    }
    let (cpu_share, bytes_a_second) = idle();
    report("clock running, CPU", "0.1%", &format!("{:.3}%", cpu_share * 100.0));
    report("clock running, output", "1000 B/s", &format!("{bytes_a_second:.0} B/s"));
    for list in ["stats", "history"] {
        report(
            &format!("{list}, 100,000 games"),
            "2 s",
            &ms(median(9, || command(&crowded, list))),
        );
    }
    let coached = home_with_10_000_analysed_games();
    report("coach, 10,000 Expert games", "200 ms", &ms(median(9, || command(&coached, "coach"))));
}

pub fn report(what: &str, target: &str, measured: &str) {
    println!("{what:<36}{measured:>12}   target: {target}");
}

pub fn ms(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0)
}

pub fn median(runs: usize, mut run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| run()).collect();
    times.sort();
    times[runs / 2]
}

/// Waits for the next frame, each of which ends by resetting the colours.
pub fn frame(pty: &Pty) {
    while !pty.output.recv().expect("a frame").ends_with(b"\x1b[0m") {}
}

pub fn drain(pty: &Pty, quiet: Duration) -> usize {
    std::iter::from_fn(|| pty.output.recv_timeout(quiet).ok()).map(|bytes| bytes.len()).sum()
}

pub fn until_drawn(pty: &mut Pty, act: impl FnOnce(&mut Pty)) -> Duration {
    drain(pty, Duration::from_millis(5));
    let began = Instant::now();
    act(pty);
    frame(pty);
    began.elapsed()
}

fn first_frame(home: &Home) -> Duration {
    let began = Instant::now();
    let pty = Pty::spawn(pty::command(home, ""), 80, 24);
    frame(&pty);
    let time = began.elapsed();
    pty.quit();
    time
}

fn settled(command: portable_pty::CommandBuilder) -> Pty {
    let pty = Pty::spawn(command, 80, 24);
    frame(&pty);
    drain(&pty, Duration::from_millis(100));
    pty
}

/// The time from the release to its frame, laying the mines included, and the peak memory in MiB.
fn first_click(options: &str) -> (Duration, f64) {
    let home = Home::new();
    let mut pty = settled(pty::command(&home, options));
    until_drawn(&mut pty, |pty| pty.press(LEFT, MIDDLE));
    let time = until_drawn(&mut pty, |pty| pty.release(LEFT, MIDDLE));
    (time, pty.child.process_id().and_then(peak_mib).expect("a peak"))
}

/// `None` once the process has ended.
pub fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn process(pty: &Pty) -> std::path::PathBuf {
    format!("/proc/{}", pty.child.process_id().expect("a process")).into()
}

fn flag(options: &str, is_stored: bool) -> Duration {
    let home = Home::new();
    let mut command = pty::command(&home, &format!("{options} --seed 1"));
    if !is_stored {
        command.env("SAOLEI_HOME", home.path("board.txt/no-folder"));
    }
    let mut pty = settled(command);
    until_drawn(&mut pty, |pty| pty.keys(" "));
    median(201, || {
        let time = until_drawn(&mut pty, |pty| pty.press(RIGHT, (12, 3)));
        pty.release(RIGHT, (12, 3));
        time
    })
}

/// The share of a core used, and the bytes written a second, while only the clock changes.
fn idle() -> (f64, f64) {
    const SPAN: Duration = Duration::from_secs(20);
    let home = Home::new();
    let mut pty = settled(pty::command(&home, EXPERT));
    until_drawn(&mut pty, |pty| pty.keys(" "));
    drain(&pty, Duration::from_millis(100));
    let cpu_ns = || -> f64 {
        let threads = process(&pty).join("task").read_dir().expect("/proc").flatten();
        let run_time = |text: String| text.split(' ').next()?.parse::<f64>().ok();
        threads
            .filter_map(|thread| {
                run_time(std::fs::read_to_string(thread.path().join("schedstat")).ok()?)
            })
            .sum()
    };
    let before = cpu_ns();
    std::thread::sleep(SPAN);
    (
        (cpu_ns() - before) / SPAN.as_nanos() as f64,
        drain(&pty, Duration::ZERO) as f64 / SPAN.as_secs_f64(),
    )
}

pub fn command(home: &Home, arguments: &str) -> Duration {
    let began = Instant::now();
    assert_eq!(home.run(arguments, "").status, 0);
    began.elapsed()
}

/// A real game, copied with its layout and events, and with times and results that vary.
fn home_with_100_000_games() -> Home {
    let home = Home::new();
    home.run("text --size 3x3 --mines 8", "1\n1 1\n");
    let copy = "
        WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO games (id, width, height, mines, mode, first_click, began_at, practice, interrupted,
            digest, event_count, has_opened, bbbv, bbbv_solved, clicks, result, ended_at, time_ms, blame,
            given_uid, fingerprint, no_flags)
        SELECT i, width, height, mines, mode, first_click, began_at, 0, 0,
            digest, event_count, has_opened, bbbv, bbbv_solved, clicks, iif(i % 3, 'lost', 'won'),
            ended_at + i, 1 + i * 7919 % 99991, iif(i % 3, 'luck', NULL), hex(randomblob(16)), i, i % 2
            FROM n, games WHERE id = 1;
        INSERT INTO layouts SELECT id, layouts.mines FROM games, layouts WHERE id > 1 AND game = 1;
        INSERT INTO events SELECT id, number, events.time_ms, kind, x, y FROM games, events WHERE id > 1 AND game = 1;";
    rusqlite::Connection::open(home.path("records.db"))
        .and_then(|db| db.execute_batch(copy))
        .expect("the copies");
    home
}

/// An Expert game as a person's, copied with its analysis.
fn home_with_10_000_analysed_games() -> Home {
    let home = home_with_an_expert_game();
    let change = |sql| {
        let done = rusqlite::Connection::open(home.path("records.db"))
            .and_then(|db| db.execute_batch(sql));
        done.expect("the change");
    };
    // A long pause before every fiftieth move gives the game its three mistakes.
    change(
        "UPDATE games SET player = 'person'; UPDATE events SET time_ms = 300 * number + number / 50 * 9000",
    );
    command(&home, "coach");
    change(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
         INSERT INTO games (id, width, height, mines, mode, first_click, began_at, practice, interrupted,
             digest, event_count, has_opened, result, ended_at, time_ms, bbbv, bbbv_solved, clicks)
         SELECT i, width, height, mines, mode, first_click, began_at + i, 0, 0,
             digest, event_count, has_opened, result, ended_at + i, time_ms, bbbv, bbbv_solved, clicks
             FROM n, games WHERE id = 1;
         INSERT INTO analyses SELECT id, version, analysis FROM games, analyses WHERE id > 1 AND game = 1;",
    );
    home
}

/// The automatic player's first win, typed into line mode.
fn home_with_an_expert_game() -> Home {
    let home = Home::new();
    let options = |seed| format!("{EXPERT} --start 4,4 --seed {seed}");
    let seed = (0..).find(|&seed| {
        home.json(&format!("autoplay {} --games 1 --log log --force", options(seed)))[0]["wins"]
            == 1
    });
    let log: serde_json::Value = serde_json::from_slice(&home.read("log")).expect("a log");
    let moves: String =
        log["cells"].as_array().into_iter().flatten().map(|cell| format!("{cell}\n")).collect();
    home.run(&format!("text --json {}", options(seed.expect("a win"))), moves);
    assert_eq!(home.json("history")[0]["result"], "won");
    home
}

/// Times one run of a long command, and watches its memory.
pub fn once(what: &str, target: &str, home: &Home, arguments: &str) {
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut child = home.command(arguments).spawn().expect("the program");
    while child.try_wait().expect("its state").is_none() {
        peak = peak_mib(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(child.wait().expect("its end").success());
    report(what, target, &format!("{:.2} s, {peak:.0} MiB", began.elapsed().as_secs_f64()));
}
