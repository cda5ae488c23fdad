//! A win as a code, and back.

use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Level, Mark, Mode, Move, Play, Rng, Status,
};
use saolei_records::challenge::{Challenge, MOST_CHARACTERS, Problem};
use saolei_records::{Header, Name, Record, Rules};

/// A win by cells in a random order, with right and wrong flags and chords. A move takes up to `most_ms`.
fn win(level: Level, seed: u64, most_ms: u64, has_flags: bool) -> Record {
    let (spec, rng) = (level.spec(), &mut Rng::new(seed));
    let layout = Layout::random(spec, FirstClick::Safe, spec.size().centre(), rng);
    let (mut play, mut events, mut time_ms) = (Play::new(Game::new(layout.clone())), Vec::new(), 0);
    let mut wrong_flag: Option<Cell> = None;
    while play.game().status() != Status::Won {
        let cell = spec.size().cell(rng.next_u64() as usize % spec.size().area());
        let is_open = play.game().view().tile(cell).is_some_and(|tile| tile.is_open());
        let action = match (layout.is_mine(cell), wrong_flag) {
            (true, _) if has_flags => Move::Mark(cell, Mark::Flag),
            (true, _) => continue,
            (false, Some(flagged)) if flagged == cell => {
                Move::Mark(wrong_flag.take().unwrap_or(cell), Mark::Blank)
            }
            (false, None) if has_flags && is_open => Move::Chord(cell),
            (false, None) if has_flags && rng.next_u64() % 8 == 0 => {
                Move::Mark(*wrong_flag.insert(cell), Mark::Flag)
            }
            // Numbers come before openings, which makes the most moves.
            _ if !has_flags && layout.number(cell) == Some(0) && rng.next_u64() % 50 > 0 => {
                continue;
            }
            _ => Move::Open(cell),
        };
        let event =
            Event { time_ms: time_ms + rng.next_u64() % most_ms, input: Input::Direct(action) };
        if play.feed(event).is_some() {
            time_ms = event.time_ms;
            events.push(event);
        }
    }
    Record::new(Header::new(Rules::new(spec, FirstClick::Safe, Mode::Standard)), layout, events)
}

fn code(record: &Record, name: &str) -> String {
    Challenge::of(record, Name::new(name)).and_then(|challenge| challenge.code()).expect("a win")
}

#[test]
fn a_code_keeps_the_board_the_name_and_the_exact_time_and_is_short_on_expert() {
    let name = "雷".repeat(Name::MOST_CHARACTERS);
    for seed in 0..40 {
        let level = [Level::Expert, Level::Beginner][seed as usize / 20];
        let record = win(level, seed, [300, 4000, 600_000][seed as usize % 3], seed % 2 == 0);
        let code = code(&record, &name);
        assert!(code.len() <= 1440 && code.ends_with('A'), "seed {seed}: {}", code.len());
        let read = Challenge::read(&code).unwrap();
        let (original, ghost) = (record.replay.play(), read.replay().play());
        assert_eq!((read.layout(), read.name.as_str()), (&record.replay.layout, name.as_str()));
        assert_eq!(
            (read.time_ms(), ghost.time_ms()),
            (original.time_ms(), original.time_ms()),
            "seed {seed}"
        );
        assert_eq!(ghost.game().status(), Status::Won);
    }
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let code = code(&win(Level::Beginner, 1, 900, true), "Ann");
    for at in 0..code.len() {
        let other = if &code[at..=at] == "B" { "C" } else { "B" };
        for broken in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])]
        {
            assert_eq!(Challenge::read(&broken), Err(Problem::Damaged), "{broken}");
        }
    }
    assert_eq!(Challenge::read(&"A".repeat(MOST_CHARACTERS + 1)), Err(Problem::TooLong));
}

#[test]
fn only_a_win_makes_a_challenge() {
    let mut record = win(Level::Beginner, 1, 900, false);
    record.replay.events.pop();
    assert_eq!(Challenge::of(&record, Name::default()), Err(Problem::NotAWin));
}
