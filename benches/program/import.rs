//! Times moving a lifetime of replays in, and what follows.

use saolei_core::{Button, Event, FirstClick, Input, Layout, Level, Point, Replay, Rng};
use saolei_formats::Format;

use crate::common::Home;
use crate::measure::{command, median, ms, once, report};

const GAMES: u64 = 10_000;
/// This gives a game about 9,000 events, as many as a real Expert replay has.
const MOVES_PER_CLICK: i32 = 36;

pub fn all() {
    let (home, other) = (Home::new(), Home::new());
    std::fs::create_dir(home.path("replays")).expect("a folder");
    let first_seed = jiff::Timestamp::now().as_second().cast_unsigned() * GAMES;
    for game in 0..GAMES {
        let mut replay = expert_win(&mut Rng::new(first_seed + game));
        replay.began_unix_ms = Some(1_500_000_000_000 + game * 20_000_000);
        let bytes = saolei_formats::write(Format::Evf, &replay).expect("a file");
        home.write(&format!("replays/{game}.evf"), bytes);
    }
    once("import, 10,000 Expert replays", "30 s, 200 MB", &home, "import replays");
    assert_eq!(home.json("stats")[0]["imported"], GAMES);
    for list in ["history", "stats", "best"] {
        report(&format!("  {list}"), "200 ms", &ms(median(9, || command(&home, list))));
    }
    let backup = other.path("backup");
    once("  backup", "", &home, "backup backup");
    std::fs::rename(home.path("backup"), &backup).expect("the backup");
    let megabytes = backup.metadata().expect("the backup").len() / 1_000_000;
    report("  its size", "", &format!("{megabytes} MB"));
    once("  import of that backup", "", &other, "import backup");
    one_click_games();
}

/// All these games are alike, so a merge must not compare each with the rest.
fn one_click_games() {
    for games in [2000, 20_000] {
        let (home, other) = (Home::new(), Home::new());
        home.run("text --size 3x3 --mines 8", "1\n1 1\n".repeat(games));
        other.write("backup", home.run("backup -", "").out);
        once(
            &format!("import, a backup of {games} one-click games"),
            "linear",
            &other,
            "import backup",
        );
    }
}

/// Opens the safe cells in reading order, with a pointer that wanders from each to the next.
fn expert_win(rng: &mut Rng) -> Replay {
    let spec = Level::Expert.spec();
    let layout = Layout::random(spec, FirstClick::Any, spec.size().centre(), rng);
    let mut replay = Replay::new(layout.clone(), Vec::new());
    let (mut play, mut from, mut time_ms) = (replay.play(), Point { x: 0, y: 0 }, 0);
    for cell in spec.size().cells().filter(|&cell| !layout.is_mine(cell)) {
        if play.game().view().tile(cell).is_some_and(|tile| tile.is_open()) {
            continue;
        }
        let to = Point::from(cell);
        let path = (0..MOVES_PER_CLICK).map(|step| {
            let x = from.x + (to.x - from.x) * step / MOVES_PER_CLICK;
            Input::Hover(Point { x, y: to.y + step % 3 })
        });
        for input in path.chain([Input::Press(Button::Left, to), Input::Release(Button::Left, to)])
        {
            time_ms += 2 + rng.below(12) as u64;
            replay.events.push(Event { time_ms, input });
            play.feed(Event { time_ms, input });
        }
        from = to;
    }
    replay
}
