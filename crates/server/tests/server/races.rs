use std::time::{Duration, Instant};

use saolei_online::race::{Command, Kind, Message, Outcome, Pace, Place, Presence};
use saolei_online::{Problem, limits, to_json};
use serde_json::json;

use crate::site::{Site, random};
use crate::socket::{Socket, hello, losing, winning};
use crate::terminal::{Home, Racer};

#[test]
fn two_terminals_race_and_each_keeps_its_game_as_practice() {
    let (site, homes) = (Site::start(), [Home::new(), Home::new()]);
    let mut host = Racer::start(
        homes[0].command(&format!("race --server {} --level beginner --name 小明", site.url(0))),
    );
    let link = host.event("room")["link"].as_str().unwrap().replace(&site.url(0), &site.url(1));
    let mut guest = Racer::start(homes[1].command(&format!("race {link} --name <b>\u{1b}[2J")));
    assert_eq!(guest.event("room")["players"], json!(["小明", "<b>\u{fffd}[2J"]));
    for (line, error) in
        [("start", "Only the host"), ("1 1", "no board"), ("h", "Hints and odds are off")]
    {
        guest.type_line(line);
        assert!(guest.event("error")["error"].as_str().unwrap().contains(error), "{line}");
    }
    host.type_line("bot slow\nstart");
    let (board, other) = (host.event("board"), guest.event("board"));
    assert_eq!(board, other);
    assert!(
        board["status"] == "playing" && board["rows"][4].as_str().unwrap().as_bytes()[4] == b'0'
    );

    assert_eq!(guest.solve(other, 100)["status"], "won");
    host.until(|event| event["players"][0]["result"] == "won");
    host.solve(board, 100);
    let standings = host.final_standings();
    assert_eq!(standings, guest.final_standings());
    let people: Vec<_> =
        standings.iter().filter(|it| it["name"] != "Snail").map(|it| &it["name"]).collect();
    assert_eq!((people, standings.len()), (vec![&json!("<b>\u{fffd}[2J"), &json!("小明")], 3));
    assert!(
        standings
            .iter()
            .all(|it| it["bot"] == true && it["result"] == "won" && it["progress"] == 1.0)
    );

    host.quit();
    guest.until(|event| event["players"] == json!(["<b>\u{fffd}[2J", "Snail"]));
    guest.type_line("start");
    assert_ne!(guest.event("board")["status"], "won");
    guest.quit();
    for home in homes {
        let [game] = &home.json("history")[..] else { panic!("one game was played") };
        assert_eq!(
            (&game["result"], &game["practice_reasons"]),
            (&json!("won"), &json!(["bot", "race"]))
        );
        assert!(home.json("best").is_empty());
    }
}

#[test]
fn a_loss_in_line_mode_shows_no_mine_but_the_one_that_was_hit() {
    let (site, home) = (Site::start(), Home::new());
    let mut racer =
        Racer::start(home.command(&format!("race --server {} --level expert", site.url(0))));
    racer.event("room");
    racer.type_line("start");
    let mut board = racer.event("board");
    let cells = |board: &serde_json::Value| -> String {
        board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
    };
    while board["status"] == "playing" {
        let closed = cells(&board).find('H').unwrap();
        racer.type_line(&format!("{} {}", closed / 30 + 1, closed % 30 + 1));
        board = racer.event("board");
    }
    assert_eq!((&board["status"], cells(&board).matches('*').count()), (&json!("lost"), 1));
    racer.quit();
}

#[test]
fn the_server_keeps_the_board_until_the_start_and_believes_no_time() {
    let site = Site::start();
    let room = site.open_room("intermediate", 2);
    let [(mut host, _), (mut guest, guest_seat)] =
        [0, 1].map(|client| Socket::join(&site, client, room, "Ann"));
    let asked = Instant::now();
    host.send(Command::Start);
    host.send(Command::Start);
    let dealt = guest.until(|message| match message {
        Message::Board(dealt) => Some(dealt),
        other => {
            assert!(!to_json(&other).contains("mines"));
            None
        }
    });
    assert!(asked.elapsed() > Duration::from_millis(2900) && dealt.round == 1);
    assert_eq!(host.board().board, dealt.board);

    // A gap is passed over, and what is sent twice counts once.
    let moves = winning(&dealt.board);
    guest.play(&dealt, 5, &moves[5..]);
    guest.play(&dealt, 0, &moves[..4]);
    guest.play(&dealt, 0, &moves[..4]);
    guest.stored(4);
    host.send(Command::Replay(guest_seat));
    assert_eq!(host.problem(), Problem::NoReplay);
    std::thread::sleep(Duration::from_millis(1000));
    guest.play(&dealt, 2, &moves[2..]);
    // Moves after a mine change nothing.
    host.play(&dealt, 0, &[losing(&dealt.board), moves.clone()].concat());

    let (over, results) = host.results();
    let [(0, lost), (1000, won)] = results[..] else { panic!("{results:?}") };
    assert_eq!((lost.outcome, won.outcome), (Outcome::Lost, Outcome::Won));
    assert!(won.time_ms >= 650, "{won:?}");
    assert!(won.survival.unwrap() < 0.5, "it read the layout, and that shows");
    assert_eq!(Vec::from_iter(over.seats.iter().map(|seat| seat.score)), [0, 2]);
    host.send(Command::Replay(guest_seat));
    assert_eq!(
        host.until(|it| if let Message::Replay(it) = it { Some(it.moves) } else { None }),
        moves
    );

    host.send(Command::Start);
    let second = host.board();
    assert!(second.board != dealt.board && second.game != dealt.game);
    host.send(Command::EndRound);
    let (over, results) = host.results();
    assert!(results.iter().all(|(_, finish)| finish.outcome == Outcome::TimeUp));
    assert_eq!((over.seats[1].score, over.next_round), (2, 1));
}

#[test]
fn a_seat_is_taken_again_with_its_moves_and_a_removed_one_is_not() {
    let site = Site::start();
    let room = site.open_room("expert", 1);
    let (mut host, _) = Socket::join(&site, 0, room, "Ann");
    let greeting = hello(Place::Room(room), random(), "Bo");
    let (mut first, seat) = Socket::greet(site.address(1), &greeting).welcomed();
    host.send(Command::Start);
    let dealt = first.board();
    first.play(&dealt, 0, &winning(&dealt.board)[..3]);
    first.stored(3);

    let (mut again, same_seat) = Socket::greet(site.address(0), &greeting).welcomed();
    let resumed = again.board();
    assert_eq!((same_seat, &resumed.game, resumed.moves.len()), (seat, &dealt.game, 3));
    assert_eq!(first.problem(), Problem::Replaced);
    let (mut late, late_seat) = Socket::join(&site, 1, room, "Cy");
    assert!(!late.room(|_| true).round.unwrap().racers.contains(&late_seat));

    again.send(Command::Remove(late_seat));
    assert_eq!(again.problem(), Problem::OnlyHost);
    host.send(Command::Remove(seat));
    assert_eq!(again.problem(), Problem::Removed);
    assert_eq!(Socket::greet(site.address(1), &greeting).problem(), Problem::Removed);
    drop(host);
    let after = late.room(|room| room.host == Some(late_seat));
    assert_eq!(after.seats[0].presence, Presence::Away);
}

#[test]
fn a_class_of_a_hundred_and_its_teacher_fit_behind_one_address() {
    let site = Site::start();
    let room = site.open_room("beginner", 1);
    let (mut teacher, _) = Socket::join(&site, 0, room, "Teacher");
    teacher.send(Command::Watch(true));
    teacher.room(|room| room.seats[0].presence == Presence::Watching);
    let greet = |client| {
        Socket::greet(site.address(client), &hello(Place::Room(room), site.device(None), "Pupil"))
    };
    let mut class: Vec<_> = Vec::from_iter((0..limits::RACERS).map(greet))
        .into_iter()
        .map(|it| it.welcomed().0)
        .collect();
    assert_eq!(greet(0).problem(), Problem::RoomFull);
    teacher.send(Command::AddBot(Pace::Slow));
    assert_eq!(teacher.problem(), Problem::RoomFull);

    teacher.send(Command::Start);
    for pupil in &mut class {
        let dealt = pupil.board();
        pupil.play(&dealt, 0, &winning(&dealt.board));
    }
    let (over, results) = teacher.results();
    assert_eq!(
        results.iter().filter(|(_, finish)| finish.outcome == Outcome::Won).count(),
        limits::RACERS
    );
    assert!(over.seats.iter().all(|seat| seat.kind == Kind::Person));
}

#[test]
fn a_client_that_breaks_the_protocol_is_told_why_and_dropped() {
    let site = Site::start();
    let room = site.open_room("beginner", 1);
    let first_messages = [
        (r#"{"protocol":0,"nickname":"old"}"#.into(), Problem::OldClient),
        (r#"{"protocol":99}"#.into(), Problem::OldServer),
        ("hello".into(), Problem::Malformed),
        (to_json(&hello(Place::Room(room), random(), " ")), Problem::Malformed),
        (to_json(&hello(Place::Room(random()), random(), "Ann")), Problem::NoRoom),
    ];
    for (text, problem) in first_messages {
        let mut socket = Socket::connect(site.address(0));
        socket.send_text(&text);
        assert_eq!(socket.problem(), problem, "{text}");
    }
    let moves = |steps: &str| format!(r#"{{"moves":{{"round":1,"first":0,"moves":[{steps}]}}}}"#);
    let later_messages = [
        (moves("[1,200,0,0]"), Problem::Malformed),
        (moves(&["[1,9,0,0]"; limits::MOVES_AT_ONCE + 1].join(",")), Problem::TooLarge),
        (r#"{"choose":{"level":"expert","rounds":0}}"#.into(), Problem::Malformed),
        (" ".repeat(limits::MESSAGE_BYTES + 1), Problem::TooLarge),
    ];
    for (text, problem) in later_messages {
        let (mut socket, _) = Socket::join(&site, 0, room, "Ann");
        socket.send_text(&text);
        assert_eq!(socket.problem(), problem, "{text:.60}");
    }
    let (mut socket, _) = Socket::join(&site, 0, room, "Ann");
    let _ = (0..20_000).try_for_each(|_| socket.0.send(moves("").into()));
    assert_eq!(socket.problem(), Problem::TooFast);
    assert_eq!(site.get("healthz").0, 200);
}
