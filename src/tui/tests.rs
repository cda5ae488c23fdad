//! Snapshots of the screens, and what must hold in any window.

use std::sync::mpsc::{self, Receiver};

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use saolei_app::play::Session;
use saolei_app::preferences::{Motion, Settings, Theme};
use saolei_app::setup::{Setup, Source};
use saolei_app::text::{Lang, t};
use saolei_core::{Cell, FirstClick, Input, Level, Mode, Move, Replay};
use saolei_records::keyword::Keyword;
use saolei_records::{Record, Rules};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Start};
use super::wake::Wake;
use crate::context::Context;
use crate::settings_file::SettingsFile;
use crate::store::Journal;

/// The program, without a terminal. Its clock stands at 0.
struct TestApp {
    app: App,
    wakes: Receiver<Wake>,
    home: tempfile::TempDir,
}

fn context(home: &tempfile::TempDir, lang: Lang) -> Context {
    Context {
        lang,
        settings: Settings {
            board: Level::Expert.spec(),
            motion: Motion::Instant,
            ..Settings::default()
        },
        settings_file: SettingsFile(home.path().join("settings.toml")),
        settings_error: None,
        records_folder: home.path().into(),
    }
}

impl TestApp {
    fn new(level: Level, theme: Theme, lang: Lang, keys: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let context = context(&home, lang);
        let rules = Rules::new(level.spec(), FirstClick::Opening, Mode::Standard);
        let session =
            Session::deal(&Setup { source: Source::Seed(3), ..Setup::random(rules) }, 0, 0)
                .unwrap();
        let start = Start::Game {
            session: session.into(),
            journal: Journal::new(home.path().into()),
            cursor: None,
        };
        let (waker, wakes) = mpsc::channel();
        let mut test = Self { app: App::new(start, Some(theme), context, waker, 0), wakes, home };
        test.press(keys);
        test
    }

    /// Presses each key, and lets the solver finish before the next.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.app.handle(Event::Key(KeyCode::Char(key).into()), 0);
            while !self.app.is_idle() {
                self.wakes.recv().unwrap();
                self.app.tick(0);
            }
        }
    }

    fn draw(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer, 0);
        buffer
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let is_covered = |x: usize| x > 0 && cells[x - 1].symbol().width() > 1;
            let text: String =
                (0..cells.len()).filter(|&x| !is_covered(x)).map(|x| cells[x].symbol()).collect();
            text.trim_end().to_owned() + "\n"
        };
        self.draw(width, height).content.chunks(width.into()).map(row).collect()
    }

    /// The text, then the screen again with a letter for each style, then what the letters mean.
    fn snapshot(&mut self, width: u16, height: u16) -> String {
        let letter = |index: usize| {
            char::from(b" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[index])
        };
        let mut styles = vec![(Color::Reset, Color::Reset, Modifier::empty())];
        let mut snapshot = self.screen(width, height);
        for row in self.draw(width, height).content.chunks(width.into()) {
            let letters = row.iter().map(|cell| {
                let style = (cell.fg, cell.bg, cell.modifier);
                styles.extend((!styles.contains(&style)).then_some(style));
                letter(styles.iter().position(|&known| known == style).unwrap())
            });
            snapshot += &format!("{}\n", letters.collect::<String>().trim_end());
        }
        for (index, (fg, bg, modifier)) in styles.iter().enumerate().skip(1) {
            snapshot += &format!("{}: {fg} on {bg}, {modifier:?}\n", letter(index));
        }
        snapshot
    }
}

/// Opens the start and flags the top left corner.
const UNDER_WAY: &str = " g^f";

#[test]
fn every_theme_shows_a_game() {
    for &theme in Theme::ALL {
        let screen =
            TestApp::new(Level::Beginner, theme, Lang::English, UNDER_WAY).snapshot(80, 24);
        insta::assert_snapshot!(theme.keyword(), screen);
    }
}

#[test]
fn the_other_screens_look_as_they_should() {
    let screen = |level, lang, keys, width, height| {
        TestApp::new(level, Theme::Ascii, lang, keys).snapshot(width, height)
    };
    insta::assert_snapshot!("expert", screen(Level::Expert, Lang::Simplified, UNDER_WAY, 80, 24));
    insta::assert_snapshot!("scrolled", screen(Level::Expert, Lang::English, " G", 40, 14));
    insta::assert_snapshot!("settings", screen(Level::Beginner, Lang::Traditional, "s", 80, 24));
    insta::assert_snapshot!("hint", screen(Level::Beginner, Lang::English, " ttt", 80, 24));
    insta::assert_snapshot!("study", screen(Level::Beginner, Lang::English, " a", 80, 24));
    insta::assert_snapshot!("result", screen(Level::Beginner, Lang::English, " g^ll ", 80, 24));
    insta::assert_snapshot!("help", screen(Level::Beginner, Lang::English, "?", 80, 24));
}

#[test]
fn every_screen_draws_in_any_window_and_comes_back_the_same() {
    let lose = " g^".to_owned() + &" l".repeat(30);
    let lost = TestApp::new(Level::Expert, Theme::Ascii, Lang::English, &lose).screen(80, 24);
    assert!(lost.contains(&t!(Lang::English, "you-lose")), "{lost}");
    let (review, export) = (lose.clone() + "v", lose.clone() + "e");
    for keys in [
        " ",
        " p",
        " ott",
        "s",
        "sGkkkkkk ",
        "?",
        "i",
        " a",
        " as",
        &lose,
        &review,
        &export,
        &(lose.clone() + "b"),
        &(review.clone() + "c"),
    ] {
        for (theme, lang) in [(Theme::Default, Lang::Simplified), (Theme::Ascii, Lang::English)] {
            let mut test = TestApp::new(Level::Expert, theme, lang, keys);
            let before = test.screen(80, 24);
            for width in [1, 2, 3, 7, 13, 14, 15, 27, 40, 66, 120, 200] {
                for height in (1..=12).chain([23, 40, 60]) {
                    test.screen(width, height);
                }
            }
            assert_eq!(test.screen(80, 24), before, "{keys}");
        }
    }
}

#[test]
fn a_race_with_counters_draws_in_any_window() {
    let mut test = TestApp::new(Level::Beginner, Theme::Ascii, Lang::English, "");
    let layout = saolei_formats::read_board(b"..*.", None).unwrap().layout;
    let open = |(time_ms, column)| {
        let input = Input::Direct(Move::Open(Cell::new(0, column)));
        saolei_core::Event { time_ms, input }
    };
    let record = Record::from_file(Replay::new(layout, [(0, 0), (900, 3)].map(open).into()));
    let (mut context, (waker, wakes)) = (context(&test.home, Lang::English), mpsc::channel());
    context.settings.counters = true;
    test.app = App::new(Start::Replay(record.into(), None), Some(Theme::Ascii), context, waker, 0);
    test.wakes = wakes;
    test.press("r ");
    for (width, height) in (1..=30).flat_map(|width| (1..=12).map(move |height| (width, height))) {
        test.screen(width, height);
    }
    let screen = test.screen(80, 24);
    for said in ["Ghost", "0.900 s", "Even", "Clicks 1", "practice"] {
        assert!(screen.contains(said), "no {said} in\n{screen}");
    }
}

#[test]
fn cells_grow_with_the_window() {
    let mut test = TestApp::new(Level::Expert, Theme::Default, Lang::English, "");
    let mut columns = |(width, height): (u16, u16)| {
        let frame = test.draw(width, height);
        let is_tile = |x, y| matches!(frame[(x, y)].bg, Color::Indexed(111 | 153));
        let tiled: Vec<u16> = (0..width).filter(|&x| (0..height).any(|y| is_tile(x, y))).collect();
        tiled[tiled.len() - 1] - tiled[0] + 1
    };
    assert_eq!([(80, 24), (120, 30), (120, 40), (200, 60)].map(&mut columns), [60, 90, 119, 179]);
}

#[test]
fn the_result_card_is_whole_in_every_usual_window_and_leaves_the_board_in_place() {
    for level in [Level::Beginner, Level::Intermediate, Level::Expert, Level::Evil] {
        let lose = " g^".to_owned() + &" l".repeat(30) + &" j".repeat(16);
        for (width, height) in [(80, 24), (120, 30), (120, 40), (200, 60)] {
            for (&theme, &lang) in Theme::ALL.iter().zip(Lang::ALL.iter().cycle()) {
                let lost = TestApp::new(level, theme, lang, &lose).screen(width, height);
                let words =
                    [t!(lang, "you-lose"), t!(lang, "review-duration"), t!(lang, "key-quit")];
                for said in words.iter().map(String::as_str).chain([" 3 --start"]) {
                    assert!(lost.contains(said), "no {said} in\n{lost}");
                }
                let face = |screen: &str, face| screen.lines().position(|line| line.contains(face));
                let before = TestApp::new(level, theme, lang, "").screen(width, height);
                assert_eq!(face(&lost, "x_x"), face(&before, "^_^"));
            }
        }
    }
}

#[test]
fn a_wave_changes_only_colours_only_in_the_themes_of_tiles_and_the_next_move_ends_it() {
    for &theme in Theme::ALL {
        let [mut animated, mut instant] =
            [(); 2].map(|()| TestApp::new(Level::Expert, theme, Lang::English, ""));
        animated.press("sjjjjjjjls");
        [&mut animated, &mut instant].into_iter().for_each(|test| test.press(" "));
        assert_eq!(animated.screen(120, 40), instant.screen(120, 40));
        let moves = matches!(theme, Theme::Default | Theme::Dark);
        assert_eq!(animated.draw(120, 40) != instant.draw(120, 40), moves, "{theme:?}");
        assert_eq!(animated.app.next_tick(300), instant.app.next_tick(300));
        [&mut animated, &mut instant].into_iter().for_each(|test| test.press("g^f"));
        assert_eq!(animated.draw(120, 40), instant.draw(120, 40));
    }
}

#[test]
fn today_begins_a_daily_and_goes_on_with_one_that_was_left() {
    let mut test = TestApp::new(Level::Beginner, Theme::Ascii, Lang::English, "Dh");
    assert!(test.screen(80, 24).contains("does not mend a streak"));
    test.press("lj");
    let enter = |test: &mut TestApp, now| {
        test.app.handle(Event::Key(KeyCode::Enter.into()), now);
        test.press("z");
    };
    enter(&mut test, 0);
    test.press(" D");
    assert!(test.screen(80, 24).contains("16x16, 40 mines     Under way"));
    enter(&mut test, 1000);
    test.press("Dj");
    enter(&mut test, 2000);
    let resumed = test.screen(80, 24);
    assert!(
        resumed.contains("Intermediate") && !resumed.contains("Cannot set a record: practice"),
        "{resumed}"
    );
}

#[test]
fn the_smallest_odds_differ_from_the_figures_next_to_them() {
    for &theme in Theme::ALL {
        let frame = TestApp::new(Level::Expert, theme, Lang::English, " go").draw(80, 24);
        let is_figure =
            |x: u16, y| [x, x + 1].iter().all(|&x| frame[(x, y)].symbol().parse::<u8>().is_ok());
        let figures: Vec<_> = (10..70)
            .step_by(2)
            .flat_map(|x| (2..18).map(move |y| (x, y)))
            .filter(|&(x, y)| is_figure(x, y))
            .collect();
        let is_reversed = |at: (u16, u16)| {
            frame[at].modifier.contains(Modifier::REVERSED) || frame[at].bg == Color::Indexed(237)
        };
        let pairs: Vec<_> = figures
            .iter()
            .flat_map(|&(x, y)| [((x, y), (x + 2, y)), ((x, y), (x, y + 1))])
            .filter(|(_, next)| figures.contains(next))
            .collect();
        assert!(
            !pairs.is_empty() && pairs.iter().all(|&(a, b)| is_reversed(a) != is_reversed(b)),
            "{theme:?}"
        );
    }
}

#[test]
fn whatever_rules_out_a_best_time_is_shown_at_once_and_stays() {
    // `n` leaves the known board for one that counts.
    let sign = |keys: &str| {
        let screen =
            TestApp::new(Level::Beginner, Theme::Default, Lang::English, keys).screen(80, 24);
        screen.lines().map(str::trim).find(|line| line.contains("record")).map(String::from)
    };
    assert_eq!(sign("n"), None);
    assert_eq!(sign("").unwrap(), "Cannot set a record: practice on a known board");
    for keys in ["no", "nt", "n tt", "noo"] {
        assert_eq!(sign(keys).unwrap(), "Cannot set a record: you had help", "{keys}");
    }
    for keys in ["n p", "n pp", "n ??", "n ii"] {
        assert_eq!(
            sign(keys).unwrap(),
            "Cannot set a record: the clock was stopped during the game",
            "{keys}"
        );
    }
}

#[test]
fn the_second_of_two_quick_presses_does_not_reach_a_board_that_has_just_appeared() {
    let screen =
        |keys| TestApp::new(Level::Beginner, Theme::Ascii, Lang::English, keys).screen(80, 24);
    assert_eq!(screen(" g^llp  "), screen(" g^llp "));
    assert!(screen(" g^llp hl ").contains("You lose"));
}

#[test]
fn a_key_only_brings_a_cursor_that_is_out_of_sight_into_sight() {
    let mut test = TestApp::new(Level::Expert, Theme::Ascii, Lang::English, " G$ttt");
    let flags_left = |test: &mut TestApp| test.screen(40, 14).lines().next().unwrap().to_owned();
    let before = flags_left(&mut test);
    test.press("f");
    assert_eq!(flags_left(&mut test), before);
    test.press("f");
    assert_ne!(flags_left(&mut test), before);
}

#[test]
fn retry_says_how_to_go_back_and_a_width_of_9_point_5_is_9() {
    let screen =
        |keys| TestApp::new(Level::Beginner, Theme::Ascii, Lang::English, keys).screen(80, 24);
    assert!(screen(" r").contains("Press u to go back"));
    assert_eq!(screen(" ru"), screen(" pp"));
    assert_eq!(screen("sj9.5j"), screen("sj9j"));
}

#[test]
fn a_screen_that_is_copied_as_text_reads_back_in_every_theme() {
    for (level, (width, height)) in
        [(Level::Beginner, (80, 24)), (Level::Expert, (80, 24)), (Level::Expert, (130, 42))]
    {
        let read = |theme, lang| {
            let screen = TestApp::new(level, theme, lang, " g^f").screen(width, height);
            let found = saolei_formats::find_position(screen.as_bytes());
            (found.unwrap_or_else(|error| panic!("{error} in\n{screen}")).position, screen)
        };
        let (expected, _) = read(Theme::Ascii, Lang::English);
        assert!(expected.shown().spec() == level.spec() && expected.shown().opened() > 8);
        for (&theme, &lang) in Theme::ALL.iter().zip(Lang::ALL.iter().cycle()) {
            // The smallest tiles are only colour, so a copy has nothing of the closed cells.
            if matches!(theme, Theme::Default | Theme::Dark)
                && (level, width) == (Level::Expert, 80)
            {
                continue;
            }
            let (found, screen) = read(theme, lang);
            assert!(found == expected, "{screen}\n{}", saolei_formats::partial_text(&found, &[]));
        }
    }
}
