//! Choosing the board, the rules, the controls, the look and the language. Each change is saved at once.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use saolei_app::Millis;
use saolei_app::preferences::{self, Flagging, Theme};
use saolei_app::setup::Setup;
use saolei_app::text::{Lang, names, t};
use saolei_core::{FirstClick, Level, Mode, Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Rules};

use super::keys::KeysScreen;
use super::{Action, Gesture, Screen, Shared, reader};
use crate::context;
use crate::report::{Line, Tone};
use crate::tui::canvas::{self, Canvas, Hit, KeyHint, key};
use crate::tui::{style, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Level,
    /// The width, the height or the mines, by its place in [`SettingsScreen::numbers`].
    Number(usize),
    Mode,
    Difficulty,
    FirstClick,
    QuestionMarks,
    Cursor,
    Flags,
    LeftChords,
    Counters,
    Keys,
    Theme,
    Language,
}

const ROWS: [Row; 15] = [
    Row::Level,
    Row::Number(0),
    Row::Number(1),
    Row::Number(2),
    Row::Mode,
    Row::Difficulty,
    Row::FirstClick,
    Row::Counters,
    Row::Keys,
    Row::LeftChords,
    Row::Flags,
    Row::QuestionMarks,
    Row::Cursor,
    Row::Theme,
    Row::Language,
];

/// The rows, the gaps between their groups, and the note below them.
const FORM_ROWS: u16 = 23;

/// What the buttons beside a number add to it.
const STEPS: [isize; 4] = [-10, -1, 1, 10];

/// As many digits as a field holds.
const LARGEST_NUMBER: usize = 9_999_999;

pub struct SettingsScreen {
    rules_before: Rules,
    selected: usize,
    /// The width, height and mines as entered, which need not yet make a board.
    numbers: [usize; 3],
    /// A digit now adds to the number, rather than starting it afresh.
    is_typing: bool,
    problem: Option<String>,
}

fn numbers_of(spec: Spec) -> [usize; 3] {
    [spec.size().width().into(), spec.size().height().into(), spec.mines()]
}

fn grades() -> impl Iterator<Item = Option<Difficulty>> {
    [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some))
}

/// The names of all values of a kind, and which is `current`.
fn choices<K: Keyword>(
    current: Option<K>,
    name: impl Fn(K) -> String,
) -> (Vec<String>, Option<usize>) {
    (
        K::ALL.iter().copied().map(name).collect(),
        K::ALL.iter().position(|&value| Some(value) == current),
    )
}

impl Row {
    fn label(self, lang: Lang) -> String {
        match self {
            Self::Level => t!(lang, "setting-level"),
            Self::Number(0) => t!(lang, "setting-width"),
            Self::Number(1) => t!(lang, "setting-height"),
            Self::Number(_) => t!(lang, "setting-mines"),
            Self::Mode => t!(lang, "column-mode"),
            Self::Difficulty => t!(lang, "setting-difficulty"),
            Self::FirstClick => t!(lang, "setting-first-click"),
            Self::QuestionMarks => t!(lang, "setting-question-marks"),
            Self::Cursor => t!(lang, "setting-cursor"),
            Self::Flags => t!(lang, "setting-flags"),
            Self::LeftChords => t!(lang, "setting-left-chords"),
            Self::Counters => t!(lang, "setting-counters"),
            Self::Keys => t!(lang, "help-keys-title"),
            Self::Theme => t!(lang, "setting-theme"),
            Self::Language => t!(lang, "setting-language"),
        }
    }

    fn choices(self, shared: &Shared) -> (Vec<String>, Option<usize>) {
        let (settings, lang) = (shared.settings(), shared.lang());
        let switch = |on| (vec![t!(lang, "off"), t!(lang, "on")], Some(usize::from(on)));
        match self {
            Self::Level => choices(settings.board.level(), |level| match level {
                // With its full name, the row would not fit 80 columns.
                Level::Beginner8x8 => level.spec().size().to_string(),
                _ => names::level(Some(level), lang),
            }),
            Self::Number(_) => (STEPS.iter().map(|step| format!("{step:+}")).collect(), None),
            Self::Mode => choices(Some(settings.mode), |mode| names::mode(mode, lang)),
            Self::Difficulty => (
                grades().map(|grade| names::difficulty(grade, lang)).collect(),
                grades().position(|grade| grade == settings.rules().difficulty()),
            ),
            Self::FirstClick => {
                choices(Some(settings.rules().first_click()), |rule| names::first_click(rule, lang))
            }
            Self::QuestionMarks => switch(settings.question_marks),
            Self::Cursor => switch(settings.cursor_follows_mouse),
            Self::Flags => {
                choices(Some(settings.flags), |flags| preferences::words::flagging(flags, lang))
            }
            Self::LeftChords => switch(settings.left_chords),
            Self::Counters => switch(settings.counters),
            Self::Keys => (vec![t!(lang, "keys-change") + "..."], None),
            Self::Theme => choices(Some(shared.theme), |theme| match theme {
                Theme::Default => t!(lang, "theme-default"),
                Theme::Dark => t!(lang, "theme-dark"),
                Theme::Classic => t!(lang, "theme-classic"),
                Theme::Ascii => "ASCII".into(),
                Theme::Mono => t!(lang, "theme-mono"),
            }),
            Self::Language => choices(Some(lang), |lang| lang.own_name().into()),
        }
    }

    fn explanation(self, shared: &Shared) -> String {
        let (rules, lang) = (shared.settings().rules(), shared.lang());
        match self {
            Self::Level => names::board(rules.spec, lang),
            Self::Number(_) => t!(lang, "explain-number"),
            Self::Mode => names::explain_mode(rules.mode(), lang),
            Self::Difficulty => names::explain_difficulty(rules.difficulty(), lang),
            Self::FirstClick => names::explain_first_click(rules, lang),
            Self::QuestionMarks => t!(lang, "explain-question-marks"),
            Self::Cursor => t!(lang, "explain-cursor"),
            Self::Flags => preferences::words::explain_flagging(shared.settings().flags, lang),
            Self::LeftChords => t!(lang, "explain-left-chords"),
            Self::Counters => t!(lang, "explain-counters"),
            Self::Keys => t!(lang, "explain-keys"),
            Self::Theme | Self::Language => String::new(),
        }
    }
}

impl SettingsScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rules_before: shared.settings().rules(),
            selected: 0,
            numbers: numbers_of(shared.settings().board),
            is_typing: false,
            problem: None,
        }
    }

    fn board(&self, lang: Lang) -> Result<Spec, String> {
        let [width, height, mines] = self.numbers;
        let board = Size::new(width, height).and_then(|size| Spec::new(size, mines));
        board.map_err(|error| names::spec_error(&error, lang))
    }

    fn choose(&mut self, choice: usize, shared: &mut Shared) {
        let saved = match ROWS[self.selected] {
            Row::Level => {
                self.numbers = numbers_of(Level::ALL[choice].spec());
                shared.change(|settings| settings.choose_level(Level::ALL[choice]))
            }
            Row::Number(which) => {
                self.numbers[which] = self.numbers[which].saturating_add_signed(STEPS[choice]);
                return self.apply_numbers(shared);
            }
            Row::Mode => shared.change(|settings| settings.mode = Mode::ALL[choice]),
            Row::Difficulty => {
                shared.change(|settings| settings.choose_difficulty(grades().nth(choice).flatten()))
            }
            Row::FirstClick if shared.settings().mode == Mode::NoGuess => Ok(()),
            Row::FirstClick => {
                shared.change(|settings| settings.first_click = FirstClick::ALL[choice])
            }
            Row::QuestionMarks => shared.change(|settings| settings.question_marks = choice == 1),
            Row::Cursor => shared.change(|settings| settings.cursor_follows_mouse = choice == 1),
            Row::Flags => shared.change(|settings| settings.flags = Flagging::ALL[choice]),
            Row::LeftChords => shared.change(|settings| settings.left_chords = choice == 1),
            Row::Counters => shared.change(|settings| settings.counters = choice == 1),
            Row::Keys => Ok(()),
            Row::Theme => {
                shared.theme = Theme::ALL[choice];
                shared.change(|settings| settings.theme = Some(Theme::ALL[choice]))
            }
            Row::Language => {
                shared.context.lang = Lang::ALL[choice];
                shared.change(|settings| settings.language = Some(Lang::ALL[choice]))
            }
        };
        self.problem = saved.err().map(|error| error.to_string());
    }

    fn has_new_rules(&self, shared: &Shared) -> bool {
        shared.settings().rules() != self.rules_before
            || self.numbers != numbers_of(self.rules_before.spec)
    }

    fn apply_numbers(&mut self, shared: &mut Shared) {
        if let Ok(board) = self.board(shared.lang()) {
            self.problem = shared
                .change(|settings| settings.board = board)
                .err()
                .map(|error| error.to_string());
        }
    }

    fn turn(&mut self, forward: bool, shared: &mut Shared) {
        let (names, current) = ROWS[self.selected].choices(shared);
        let choice = match (ROWS[self.selected], current) {
            (Row::Number(_), _) => 1 + usize::from(forward),
            (_, Some(current)) => {
                (current + if forward { 1 } else { names.len() - 1 }) % names.len()
            }
            (_, None) => 0,
        };
        self.choose(choice, shared);
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        index: usize,
        area: Rect,
        indent: u16,
        shared: &Shared,
    ) {
        let (row, is_selected) = (ROWS[index], index == self.selected);
        let label = format!("{} {}", if is_selected { '>' } else { ' ' }, row.label(canvas.lang));
        canvas.hits.push((area, Hit::Item(index, None)));
        canvas.text(area.x, area.y, &label, if is_selected { style::KEY } else { Style::new() });
        let mut x = area.x + indent;
        let mut plain = Style::new();
        if let Row::Number(which) = row {
            let field = format!(" {:<7}", self.numbers[which]);
            x = canvas.text(x, area.y, &field, if is_selected { style::CHOSEN } else { plain }) + 1;
            plain = style::FAINT;
        }
        let (names, current) = row.choices(shared);
        let fits =
            x + names.iter().map(|name| canvas::width(name) + 3).sum::<u16>() <= area.right();
        for (choice, name) in names.iter().enumerate() {
            let hit = Hit::Item(index, Some(choice));
            if current == Some(choice) {
                x = canvas.button(x, area.y, &format!(" {name} "), style::CHOSEN, hit) + 1;
            } else if fits {
                x = canvas.button(x, area.y, &format!(" {name} "), plain, hit) + 1;
            }
        }
    }

    fn note(&self, shared: &Shared) -> Line {
        match self.board(shared.lang()).err().or_else(|| self.problem.clone()) {
            Some(problem) => Tone::Bad.line(problem),
            None => Tone::Faint.line(ROWS[self.selected].explanation(shared)),
        }
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Millis) {
        let lang = canvas.lang;
        // Enter is how people confirm, so it costs the game only if they have asked for another.
        let enter_starts = self.has_new_rules(shared) && ROWS[self.selected] != Row::Keys;
        let new_game = if enter_starts { KeyCode::Enter } else { KeyCode::Char('n') };
        let keys =
            vec![KeyHint(new_game, t!(lang, "key-new-game")), key('d', t!(lang, "key-daily"))];
        let body = reader::frame(canvas, &t!(lang, "key-settings"), keys);
        let sample =
            theme::sample::size(canvas.theme, canvas.area(), body.height.saturating_sub(FORM_ROWS));
        let body = reader::settled(body, (FORM_ROWS + sample.map_or(0, |size| size.height)).into());
        if let Some(size) = sample {
            let x = body.x + body.width.saturating_sub(size.width) / 2;
            theme::sample::draw(canvas, Rect::new(x, body.y + FORM_ROWS, size.width, size.height));
        }
        let indent = ROWS.iter().map(|row| canvas::width(&row.label(lang)) + 4).max().unwrap_or(0);
        let is_airy = body.height >= FORM_ROWS - 3;
        let first = (self.selected + 1).saturating_sub(body.height.into());
        let mut rows = body.rows();
        for (index, row) in ROWS.into_iter().enumerate().skip(first) {
            if is_airy && matches!(row, Row::Mode | Row::Counters | Row::Theme) {
                rows.next();
            }
            if let Some(area) = rows.next() {
                self.draw_row(canvas, index, area, indent, shared);
            }
        }
        if let Some(area) = rows.nth(1) {
            // The note may run into the blank row above the keys.
            let below = Rect { x: area.x + 2, height: body.bottom() + 1 - area.y, ..area };
            reader::draw_lines(
                canvas,
                below,
                &canvas::wrap_lines(&[self.note(shared)], body.width.saturating_sub(2)),
            );
        }
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Millis) -> Option<Action> {
        use KeyCode::{BackTab, Backspace, Char, Enter, Esc, Left, Right, Tab};
        if matches!(gesture, Gesture::Mouse(_)) && gesture.wheel().is_none() {
            return None;
        }
        // A number counts once it is whole: on its way to 500, it is not to be saved as 50.
        let was_typing = std::mem::take(&mut self.is_typing);
        if was_typing && !matches!(gesture, Gesture::Key(Char('0'..='9') | Backspace)) {
            self.apply_numbers(shared);
        }
        match (gesture, ROWS[self.selected]) {
            (Gesture::Key(Esc | Char('s')), _) => return Some(Action::Close),
            (Gesture::Key(Enter | Right | Char('l' | ' ')), Row::Keys) => {
                return Action::open(KeysScreen::new(shared));
            }
            (Gesture::Pick(row, _), _) if ROWS[row] == Row::Keys => {
                self.selected = row;
                return Action::open(KeysScreen::new(shared));
            }
            (Gesture::Key(Enter), _) if !self.has_new_rules(shared) => return Some(Action::Close),
            (Gesture::Key(Enter | Char('n')), _) => {
                self.board(shared.lang()).ok()?;
                return Some(Action::NewGame(Setup::random(shared.settings().rules())));
            }
            (Gesture::Key(Char('d')), _) => {
                let daily = Setup::daily(
                    shared.settings().board.level().unwrap_or_default(),
                    context::today(),
                );
                return Some(Action::NewGame(daily));
            }
            (Gesture::Key(Char(digit @ '0'..='9')), Row::Number(which)) => {
                let digit = usize::from(digit as u8 - b'0');
                self.numbers[which] = if was_typing {
                    (self.numbers[which] * 10 + digit).min(LARGEST_NUMBER)
                } else {
                    digit
                };
                self.is_typing = true;
            }
            (Gesture::Key(Backspace), Row::Number(which)) => {
                self.numbers[which] /= 10;
                self.is_typing = true;
            }
            (Gesture::Key(Left | Char('h')), _) => self.turn(false, shared),
            (Gesture::Key(Right | Char('l' | ' ')), _) => self.turn(true, shared),
            (Gesture::Key(Tab), _) => self.selected = (self.selected + 1) % ROWS.len(),
            (Gesture::Key(BackTab), _) => {
                self.selected = (self.selected + ROWS.len() - 1) % ROWS.len()
            }
            (Gesture::Pick(row, choice), _) => {
                self.selected = row;
                self.choose(choice?, shared);
            }
            _ => {
                self.selected =
                    self.selected.saturating_add_signed(gesture.stride(4)?).min(ROWS.len() - 1);
            }
        }
        None
    }
}
