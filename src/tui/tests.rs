//! Snapshots of the screens, and what must hold in any window.

use std::time::Instant;

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use saolei_core::{FirstClick, Level, Mode};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::{Start, Theme};
use crate::context::Context;
use crate::i18n::Lang;
use crate::keyword::Keyword;
use crate::midend::{Rules, Session, Setup, Source};
use crate::settings::{Settings, SettingsFile};
use crate::store::Journal;

/// The program with a clock that stands still.
struct Bench {
    app: App,
    now: Instant,
    _home: tempfile::TempDir,
}

impl Bench {
    fn new(level: Level, theme: Theme, lang: Lang, keys: &str) -> Self {
        let (home, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let context = Context {
            lang,
            settings: Settings::default(),
            settings_file: SettingsFile(home.path().join("settings.toml")),
            settings_warning: None,
            records_folder: home.path().into(),
        };
        let rules = Rules::new(level.spec(), FirstClick::Opening, Mode::Standard);
        let session =
            Session::new(&Setup { rules, source: Source::Seed(3), start: None }, 0, now).unwrap();
        let start = Start::Game {
            session: session.into(),
            journal: Journal::new(home.path().into()).into(),
            cursor: None,
        };
        let app = App::new(start, Some(theme), context, std::sync::mpsc::channel().0, now);
        let mut bench = Self { app, now, _home: home };
        bench.press(keys);
        bench
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.app.handle(Event::Key(KeyCode::Char(key).into()), self.now);
        }
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer, self.now);
        let row = |cells: &[ratatui::buffer::Cell]| {
            let is_covered = |x: usize| x > 0 && cells[x - 1].symbol().width() > 1;
            let text: String =
                (0..cells.len()).filter(|&x| !is_covered(x)).map(|x| cells[x].symbol()).collect();
            text.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(width.into()).map(row).collect()
    }
}

/// Opens the start and flags the top left corner.
const UNDER_WAY: &str = " g^f";

#[test]
fn every_theme_shows_a_game() {
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::Dark) {
        let screen = Bench::new(Level::Beginner, theme, Lang::English, UNDER_WAY).screen(80, 24);
        insta::assert_snapshot!(theme.keyword(), screen);
    }
}

#[test]
fn the_other_screens_look_as_they_should() {
    let screen = |level, lang, keys, width, height| {
        Bench::new(level, Theme::Ascii, lang, keys).screen(width, height)
    };
    insta::assert_snapshot!("expert", screen(Level::Expert, Lang::Simplified, UNDER_WAY, 80, 24));
    insta::assert_snapshot!("scrolled", screen(Level::Expert, Lang::English, " G", 40, 14));
    insta::assert_snapshot!("settings", screen(Level::Beginner, Lang::Traditional, "s", 80, 24));
    insta::assert_snapshot!("help", screen(Level::Beginner, Lang::English, "?", 80, 24));
}

#[test]
fn every_screen_draws_in_any_window_and_comes_back_the_same() {
    let lose = " g^".to_owned() + &" l".repeat(30);
    let (review, export) = (lose.clone() + "v", lose.clone() + "e");
    for keys in [" ", " p", " ott", "s", "?", "i", &lose, &review, &export, &(lose.clone() + "b")] {
        for (theme, lang) in [(Theme::Default, Lang::Simplified), (Theme::Ascii, Lang::English)] {
            let mut bench = Bench::new(Level::Expert, theme, lang, keys);
            let before = bench.screen(80, 24);
            for width in [1, 2, 3, 7, 13, 14, 15, 27, 66, 200] {
                for height in (1..=12).chain([23, 60]) {
                    bench.screen(width, height);
                }
            }
            assert_eq!(bench.screen(80, 24), before, "{keys}");
        }
    }
}

#[test]
fn cells_grow_with_the_window() {
    let mut bench = Bench::new(Level::Beginner, Theme::Default, Lang::English, "");
    let edges = [(40, 16), (80, 24), (120, 40)]
        .map(|(width, height)| bench.screen(width, height).matches('▀').count());
    assert_eq!(edges, [0, 81 * 3, 81 * 5]);
}
