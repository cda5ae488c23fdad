use saolei_app::controller::{Controller, Effect};
use saolei_app::setup::{BoardSource, Setup};
use saolei_app::text::Lang;
use saolei_app::watch::{Intent, WatchController};
use saolei_core::Level;
use saolei_records::{Change, Daily};
use saolei_solver::Effort;

use crate::harness::run;

#[test]
fn the_bot_wins_a_daily_which_is_then_seen_and_stops_when_the_boards_run_out() {
    let daily = Daily::parse("2027-03-04").unwrap();
    let mut boards =
        [BoardSource::Seeded(Setup::daily(Level::Beginner, daily).deal(daily.seed()))].into_iter();
    let mut watch = WatchController::new(Effort::Fast, None, Lang::English);
    let (mut now, mut seen) = (0, 0);
    loop {
        let intent = match (watch.needs_board(), watch.next_tick(now)) {
            (true, _) => Intent::Board(boards.next()),
            (false, Some(wait)) => {
                now += wait;
                Intent::Tick
            }
            (false, None) => break,
        };
        let mut effects = watch.handle(intent, now);
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::Run(id, request) => effects.extend(watch.job_done(id, run(&request), now)),
                other => seen += usize::from(matches!(other, Effect::Save(Change::Seen(_)))),
            }
        }
    }
    let view = watch.view(now);
    assert_eq!((view.games, view.wins, view.has_run_out, seen), (1, 1, true, 1));
}
