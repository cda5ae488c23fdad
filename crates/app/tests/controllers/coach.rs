//! The coach, tried on made-up players with one habit each.

use saolei_app::coach::{
    Advice, Cause, CoachReport, Coached, GameAnalysis, Insight, Trend, games_to_analyse, words,
};
use saolei_app::jobs::{Job, ReviewRequest};
use saolei_app::play::{Branch, Session};
use saolei_app::text::Lang;
use saolei_app::train::{Activity, Technique};
use saolei_core::{Cell, Event, Game, Input, Layout, Level, Mark, Move, Replay, Rng, Tile, View};
use saolei_records::{Attempt, AttemptKind, Ending, Entry, GameId, Outcome, PuzzleId, Record};
use saolei_solver::{analyze, no_guess, puzzle};

use crate::trainer::{ONE_ONE, analysis, game};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    None,
    /// Stops for three seconds wherever no single number helps.
    SlowAtPatterns,
    /// Goes to any safe cell, and not to the nearest.
    Wanders,
    SlowClicks,
    /// Flags every mine, and chords numbers that have nothing left to open.
    Wasteful,
}

/// A won game. The hand takes 150 ms for a click and 120 ms for each bit of travel.
fn play(habit: Habit, pace: f64, rng: &mut Rng) -> Replay {
    let (spec, mut at) = (Level::Intermediate.spec(), Cell::new(8, 8));
    let layout = no_guess::generate(spec, at, rng, &|| false).unwrap();
    let (mut game, mut events, mut time_ms) = (Game::new(layout.clone()), Vec::new(), 0.0);
    let mut moves = vec![(Move::Open(at), 0.0)];
    while !game.status().is_over() {
        for (action, thought) in moves {
            let to = action.cell();
            let cells =
                f64::hypot(at.row.abs_diff(to.row).into(), at.column.abs_diff(to.column).into());
            let click = if habit == Habit::SlowClicks { 650.0 } else { 150.0 };
            time_ms +=
                pace * (click + 120.0 * (1.0 + cells).log2() + thought + rng.below(120) as f64);
            events.push(Event { time_ms: time_ms as u64, input: Input::Direct(action) });
            (_, at) = (game.apply(action), to);
        }
        moves = if game.status().is_over() {
            Vec::new()
        } else {
            next_moves(game.view(), at, habit, rng)
        };
    }
    Replay::new(layout, events)
}

fn next_moves(view: &View, at: Cell, habit: Habit, rng: &mut Rng) -> Vec<(Move, f64)> {
    let found = analyze(view).unwrap();
    let safe = found.safe_cells();
    let nearest = *safe.iter().min_by_key(|cell| cell.distance(at)).unwrap();
    let cell = if habit == Habit::Wanders { safe[rng.below(safe.len())] } else { nearest };
    let is_pattern = puzzle::technique_of(view, cell, &|| false) != Some(Technique::Basic);
    let mut moves = vec![(
        Move::Open(cell),
        if is_pattern && habit == Habit::SlowAtPatterns { 3000.0 } else { 0.0 },
    )];
    if habit == Habit::Wasteful {
        let unflagged = found
            .mine_cells()
            .iter()
            .filter(|&&it| it.distance(cell) == 1 && view.tile(it) == Some(Tile::BLANK));
        moves.extend(unflagged.map(|&mine| (Move::Mark(mine, Mark::Flag), 0.0)));
        moves.extend((rng.below(2) == 0).then_some((Move::Open(cell), 0.0)));
    }
    moves
}

fn entry(index: usize, replay: &Replay, outcome: Outcome) -> Entry {
    let (play, bbbv) = (replay.play(), replay.layout.measures().bbbv);
    Entry {
        id: GameId::from_bits(0, index as u64),
        header: Record::from_file(replay.clone()).header,
        began_unix_ms: index as u64,
        imported_name: None,
        revision: 0,
        end: Ending {
            outcome,
            ended_unix_ms: index as u64,
            time_ms: play.time_ms(),
            bbbv,
            solved: bbbv,
            clicks: play.clicks().total(),
            blame: None,
            no_flags: false,
            fingerprint: 0,
        },
        trail: None,
        local: Default::default(),
    }
}

fn report_on(games: &[(Entry, GameAnalysis)], attempts: &[Attempt]) -> CoachReport {
    CoachReport::of(
        &Vec::from_iter(games.iter().map(|(entry, analysis)| Coached { entry, analysis })),
        attempts,
    )
}

fn report(wins: &[Replay]) -> CoachReport {
    let game = |(index, replay): (usize, &Replay)| {
        (entry(index, replay, Outcome::Won), analysis(replay.clone()))
    };
    report_on(&Vec::from_iter(wins.iter().enumerate().map(game)), &[])
}

fn wins(habit: Habit, count: usize, seed: u64) -> Vec<Replay> {
    let rng = &mut Rng::new(seed);
    (0..count).map(|_| play(habit, 1.0, rng)).collect()
}

#[test]
fn each_planted_habit_is_found_with_about_the_time_that_it_costs() {
    let insight = |habit| report(&wins(habit, 8, 1)).insights.remove(0);
    let plain: Insight = insight(Habit::None);
    for (habit, cause) in [
        (Habit::SlowAtPatterns, Cause::Thinking),
        (Habit::Wanders, Cause::Travel),
        (Habit::SlowClicks, Cause::Clicking),
        (Habit::Wasteful, Cause::WastedClicks),
    ] {
        let found = insight(habit);
        let (change, cost) = (&found.change, found.split.total() - plain.split.total());
        println!("{habit:?}: {:?} saves {} of {cost:.0} ms", change.cause, change.saves_ms);
        assert_eq!(
            (change.cause, change.moments.len()),
            (cause, 3),
            "{habit:?}: {:?}",
            found.split
        );
        assert_eq!(change.technique.is_some(), habit == Habit::SlowAtPatterns);
        assert!((0.3..1.6).contains(&(change.saves_ms as f64 / cost)), "{habit:?}");
    }
}

#[test]
fn the_split_adds_up_to_the_time_and_finds_the_hand() {
    let games = wins(Habit::Wasteful, 5, 2);
    let (report, mean) = (report(&games), |of: &dyn Fn(&Replay) -> u64| {
        games.iter().map(of).sum::<u64>() as f64 / 5.0
    });
    let insight = &report.insights[0];
    let review = |replay: &Replay| {
        ReviewRequest(Record::from_file(replay.clone())).work(&|_| {}, &|| false).unwrap()
    };
    assert_eq!(
        insight.split.rounded().iter().sum::<u64>(),
        mean(&|it| it.play().time_ms()).round() as u64
    );
    assert_eq!(insight.wasted_clicks, mean(&|it| review(it).wasted_clicks(None).into()));
    let in_thirds: f64 = insight.thirds.iter().map(|third| third.total()).sum();
    assert!(
        (in_thirds - insight.split.total()).abs() < 0.01
            && insight.best.1.total() < insight.split.total()
    );
    let click_ms = insight.split[Cause::Clicking] / (insight.clicks - insight.wasted_clicks);
    assert!((140.0..215.0).contains(&click_ms), "{click_ms}");
    assert_eq!((report.advice, report.drill()), (Advice::Speed, Activity::FewestClicks));

    let target = insight.target(Some(insight.split.total() as u64 / 2));
    assert!((target.clicks / insight.clicks - 0.5).abs() < 0.001);
    for &lang in Lang::ALL {
        let said = [words::advice(&report, lang), words::target(insight, None, lang)].concat();
        assert!(!said.contains(['{', '$', '\n']), "{said}");
    }
}

#[test]
fn a_trend_is_reported_only_beyond_the_noise() {
    let rng = &mut Rng::new(3);
    let mut games = Vec::from_iter((0..24).map(|index| {
        let replay = play(Habit::None, 0.8 + rng.below(40) as f64 / 100.0, rng);
        (entry(index, &replay, Outcome::Won), analysis(replay))
    }));
    for _ in 0..40 {
        (1..games.len()).for_each(|index| games.swap(index, rng.below(index + 1)));
        let report = report_on(&games, &[]);
        assert_eq!(report.insights[0].trend, Some(Trend::Steady));
        assert!(report.rows.iter().all(|row| row.trend.is_none_or(|trend| trend == Trend::Steady)));
    }
    let quicker = (0..24).map(|_| play(Habit::None, 0.6, rng));
    games.extend(quicker.map(|replay| (entry(99, &replay, Outcome::Won), analysis(replay))));
    assert_eq!(report_on(&games, &[]).insights[0].trend, Some(Trend::Better));
}

#[test]
fn one_who_does_not_win_hears_of_deaths_then_hints_then_puzzles() {
    let lost = entry(0, &wins(Habit::None, 1, 4)[0], Outcome::Lost);
    let [died, stalled, quick] = [(1, 1, 4), (20, 3, 4), (1, 3, 4)]
        .map(|click| (lost.clone(), game(ONE_ONE, &[(0, 1, 1), click])));
    let games = [vec![died; 4], vec![stalled; 4], vec![quick.clone(); 8]].concat();
    let report = report_on(&games, &[]);
    let [row] = report.rows[..] else { panic!("only one technique came up") };
    assert_eq!(
        (row.technique, row.seen, row.missed, row.long_pauses, row.median_ms),
        (Technique::OneOne, 16, 4, 4, Some(1000))
    );
    assert!(matches!(report.advice, Advice::Fatal(row) if row.fatal == 4));

    let attempt = |kind, puzzle| Attempt::new(kind, PuzzleId(puzzle), Technique::Hole, 5);
    let hints = Vec::from_iter((0..60).map(|position| attempt(AttemptKind::Hint, position % 50)));
    let report = report_on(std::slice::from_ref(&quick), &hints);
    assert!(words::advice(&report, Lang::English).contains("Hole. You took 50 hints"));
    assert_eq!(
        words::table(&report.rows, Lang::English)[0],
        ["Technique", "Seen", "Hints", "Median"]
    );
    assert!(matches!(report_on(&[], &[attempt(AttemptKind::Rated, 1)]).advice, Advice::Puzzles(_)));
    assert_eq!(report_on(&[quick], &[]).advice, Advice::Nothing);
}

#[test]
fn the_moves_before_an_undo_are_not_counted_again() {
    let replay = wins(Habit::None, 1, 5).remove(0);
    let seen =
        |analysis: GameAnalysis| analysis.tallies.iter().map(|it| it.times_ms.len()).sum::<usize>();
    let session: Session = Branch::PlayOn(Record::from_file(replay.clone()), 20).start(0);
    let mut record = session.record().unwrap();
    record.replay.events.extend(&replay.events[20..]);
    assert_eq!(seen(GameAnalysis::of(&record, &|| false).unwrap()), seen(analysis(replay)) - 19);
}

#[test]
fn a_long_history_needs_only_its_latest_games_and_wins() {
    let replay = &wins(Habit::None, 1, 6)[0];
    let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| entry(0, replay, outcome));
    let entries = Vec::from_iter(
        (0..10_000).map(|index| if index % 10 == 0 { won.clone() } else { lost.clone() }),
    );
    assert_eq!(games_to_analyse(&entries).len(), 200 + 150 - 20);
}

#[test]
fn quick_clicks_before_the_first_large_opening_are_no_mistakes() {
    // The 1s prove the third row's first cells safe, and the last click is far from them.
    let size = Level::Intermediate.spec().size();
    let layout = Layout::from_fn(size, |cell| {
        cell == Cell::new(1, 0) || (cell.row > 2 && cell.column % 3 == 0) || cell == Cell::new(0, 3)
    })
    .unwrap();
    let last_move = |gap_ms: u64| {
        let click = |(index, (row, column))| Event {
            time_ms: index * gap_ms,
            input: Input::Direct(Move::Open(Cell::new(row, column))),
        };
        let replay =
            Replay::new(layout.clone(), (0..).zip([(0, 0), (0, 1), (9, 9)]).map(click).collect());
        let review =
            ReviewRequest(Record::from_file(replay.clone())).work(&|_| {}, &|| false).unwrap();
        let last = review.moves[2];
        (last.kind.keyword(), last.is_mistake, last.seeks_opening, analysis(replay).mistakes.len())
    };
    assert_eq!(last_move(300), ("needless-guess", false, true, 0));
    assert_eq!(last_move(2000), ("needless-guess", true, false, 1));
}
