//! Killing the server, or restarting its database, in the middle of a race and of a sync.

use std::process::{Command, Stdio};

use saolei_online::race::{self, Place};
use serde_json::json;

use crate::site::{Site, eventually, random};
use crate::socket::{Socket, hello, winning};
use crate::sync::paired;
use crate::terminal::{Home, Racer};

fn restart_first_instance(site: &mut Site, meanwhile: &mut dyn FnMut()) {
    site.kill(0);
    meanwhile();
    site.revive(0);
}

fn restart_postgres(_: &mut Site, meanwhile: &mut dyn FnMut()) {
    let control =
        |verb| Command::new(std::env::var("SAOLEI_POSTGRES_CONTROL").unwrap()).arg(verb).status();
    assert!(control("stop").unwrap().success());
    meanwhile();
    assert!(control("start").unwrap().success());
}

type Fault = fn(&mut Site, &mut dyn FnMut());

fn race_through(fault: Fault) {
    let (mut site, homes) = (Site::start(), [Home::new(), Home::new()]);
    let mut host = Racer::start(
        homes[0].command(&format!("race --server {} --level expert --name Ann", site.url(0))),
    );
    let link = host.event("room")["link"].as_str().unwrap().replace(&site.url(0), &site.url(1));
    let mut guest = Racer::start(homes[1].command(&format!("race {link} --name Bo")));
    guest.event("room");
    host.type_line("start");
    let mut boards = [host.event("board"), guest.event("board")];
    for _ in 0..2 {
        // Some moves are stored, some are on their way, and some are made with no server.
        boards = [host.solve(boards[0].take(), 15), guest.solve(boards[1].take(), 15)];
        fault(&mut site, &mut || boards[0] = host.solve(boards[0].take(), 15));
        std::thread::sleep(std::time::Duration::from_millis(600));
    }
    let [first, second] = boards;
    assert!(
        host.solve(first, 1000)["status"] == "won" && guest.solve(second, 1000)["status"] == "won"
    );
    let standings = host.final_standings();
    assert_eq!(standings, guest.final_standings());
    assert_eq!(
        Vec::from_iter(standings.iter().map(|it| (&it["result"], &it["score"]))),
        [(&json!("won"), &json!(2)), (&json!("won"), &json!(1))]
    );
    [host, guest].into_iter().for_each(Racer::quit);
    assert_eq!(homes.map(|home| home.json("history").len()), [1, 1]);
}

fn sync_through(fault: Fault) {
    const ATTEMPTS: usize = 4000;
    let mut site = Site::start();
    let [laptop, phone] = paired(&site);
    let mut trainer = saolei_records::backup::Contents::default();
    let attempt = |at| {
        saolei_records::Attempt::new(
            saolei_records::AttemptKind::Rush,
            saolei_records::PuzzleId(7),
            saolei_solver::hint::Technique::Basic,
            at,
        )
    };
    trainer.attempts.extend((1..=ATTEMPTS as u64).map(attempt));
    let (begun, file) =
        (saolei_records::backup::Writer::begin(trainer), laptop.0.path().join("many.saolei"));
    std::fs::write(&file, begun.text + &begun.writer.finish()).unwrap();
    laptop.import(&file);
    (1..=3).for_each(|seed| laptop.play(seed));

    let mut syncing = laptop.command("sync").stdout(Stdio::null()).spawn().unwrap();
    eventually(|| (site.count("items") > 0).then_some(()));
    fault(&mut site, &mut || ());
    assert!(syncing.wait().unwrap().success());
    eventually(|| phone.try_run("sync", "").status.success().then_some(()));
    assert_eq!(site.count("items"), ATTEMPTS + 3);
    assert!(laptop.backup() == phone.backup());
}

#[test]
fn a_race_goes_on_after_a_kill() {
    race_through(restart_first_instance);
}

#[test]
fn a_sync_goes_on_after_a_kill() {
    sync_through(restart_first_instance);
}

#[test]
#[ignore = "it stops PostgreSQL, so with-services.sh runs it alone"]
fn a_race_and_a_sync_go_on_after_a_restart_of_postgresql() {
    race_through(restart_postgres);
    sync_through(restart_postgres);
}

#[test]
fn acknowledged_moves_outlast_a_kill_and_the_logs_being_cut_short() {
    let mut site = Site::start();
    let greeting = hello(Place::Room(site.open_room("expert", 1)), random(), "Ann");
    let (mut socket, _) = Socket::greet(site.address(0), &greeting).welcomed();
    socket.send(race::Command::Start);
    let dealt = socket.board();
    let moves = &winning(&dealt.board)[..20];
    socket.play(&dealt, 0, &moves[..10]);
    socket.stored(10);
    // Each joining takes a row, and enough of them bring a snapshot.
    for _ in 0..260 {
        socket = Socket::greet(site.address(0), &greeting).welcomed().0;
    }
    socket.play(&dealt, 10, &moves[10..]);
    socket.stored(20);
    assert!(site.count("room_log") < 200);
    site.kill(0);
    // With two instances, the one that is killed stays dead.
    if site.instances.len() == 1 {
        site.revive(0);
    }
    assert_eq!(Socket::greet(site.address(1), &greeting).board().moves, moves);
}
