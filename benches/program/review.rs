//! Times reviews and the replay viewer, on games that no earlier run has seen.

use std::time::{Duration, Instant};

use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Level, Move, Replay, Rng, Size, Spec,
};
use saolei_formats::Format;
use saolei_solver::{Effort, Player};

use crate::common::Home;
use crate::common::pty::{self, Pty};
use crate::measure::{drain, frame, median, ms, report, until_drawn};

const EXPERT_GAMES: usize = 2000;

pub fn all() {
    let home = Home::new();
    let rng = &mut Rng::new(jiff::Timestamp::now().as_second().cast_unsigned());
    let mut player = Player::new(Effort::Fast);
    let mut times: Vec<Duration> = (0..EXPERT_GAMES)
        .map(|_| {
            let spec = Level::Expert.spec();
            let start = Player::start(spec, FirstClick::Safe);
            let layout = Layout::random(spec, FirstClick::Safe, start, rng);
            let cells = player.play(&mut Game::new(layout.clone()), start);
            write(&home, layout, cells);
            review_on_one_core(&home)
        })
        .collect();
    times.sort();
    report("review, Expert, median", "", &ms(times[EXPERT_GAMES / 2]));
    report("  99th percentile", "50 ms", &ms(times[EXPERT_GAMES * 99 / 100]));
    report("  slowest", "", &ms(times[EXPERT_GAMES - 1]));

    for side in [100, 316] {
        let size = Size::new(side, side).expect("a size");
        let spec = Spec::new(size, size.area() / 4).expect("a board");
        let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), rng);
        let cells = size.cells().filter(|&cell| !layout.is_mine(cell)).collect();
        write(&home, layout, cells);
        let time = median(3, || review_on_one_core(&home));
        report(&format!("review, {side}x{side}, a quarter mines"), "", &ms(time));
        let [back, forward] = steps(&home, time);
        report("  a step back in the viewer", "a step forward", &ms(back));
        report("  a step forward", "", &ms(forward));
    }
}

fn write(home: &Home, layout: Layout, cells: Vec<Cell>) {
    let event = |(time_ms, cell)| Event { time_ms, input: Input::Direct(Move::Open(cell)) };
    let replay = Replay::new(layout, (0..).zip(cells).map(event).collect());
    home.write("game.rawvf", saolei_formats::write(Format::Rawvf, &replay).expect("a file"));
}

fn review_on_one_core(home: &Home) -> Duration {
    let began = Instant::now();
    let output = home.command("review --json game.rawvf").env("RAYON_NUM_THREADS", "1").output();
    assert!(output.expect("the program").status.success());
    began.elapsed()
}

/// The mean times of 100 steps back from the end of the game, and of the same steps forward.
fn steps(home: &Home, review_time: Duration) -> [Duration; 2] {
    const STEPS: u32 = 100;
    let mut pty = Pty::spawn(pty::command(home, "replay game.rawvf"), 80, 24);
    frame(&pty);
    pty.keys("G");
    drain(&pty, review_time.max(Duration::from_secs(1)));
    ["h", "l"].map(|key| {
        let step = |_| {
            // The odds of the position before must not be taken for the next frame.
            drain(&pty, Duration::from_millis(100));
            until_drawn(&mut pty, |pty| pty.keys(key))
        };
        (0..STEPS).map(step).sum::<Duration>() / STEPS
    })
}
