//! Choosing the board, the rules, the controls, the look and the language. Each change is saved at once.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use saolei_app::Millis;
use saolei_app::preferences::{Choice, Setting, Settings, Value};
use saolei_app::setup::Setup;
use saolei_app::text::{Lang, names, t};
use saolei_core::{Level, Size, Spec};
use saolei_records::Rules;

use super::keys::KeysScreen;
use super::{Action, Fraction, Gesture, Screen, Shared, reader};
use crate::context;
use crate::report::{Line, Tone};
use crate::tui::canvas::{self, Canvas, Hit, KeyHint, key};
use crate::tui::{style, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Setting(Setting),
    /// The width, the height or the mines, by its place in [`SettingsScreen::numbers`].
    Number(usize),
    Keys,
}

const ROWS: [Row; 16] = [
    Row::Setting(Setting::Level),
    Row::Number(0),
    Row::Number(1),
    Row::Number(2),
    Row::Setting(Setting::Mode),
    Row::Setting(Setting::Difficulty),
    Row::Setting(Setting::FirstClick),
    Row::Setting(Setting::Motion),
    Row::Setting(Setting::Counters),
    Row::Keys,
    Row::Setting(Setting::LeftChords),
    Row::Setting(Setting::Flags),
    Row::Setting(Setting::QuestionMarks),
    Row::Setting(Setting::CursorFollowsMouse),
    Row::Setting(Setting::Theme),
    Row::Setting(Setting::Language),
];

/// The rows, the gaps between their groups, and the note below them.
const FORM_ROWS: u16 = 24;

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
    fraction: Fraction,
    problem: Option<String>,
}

fn numbers_of(spec: Spec) -> [usize; 3] {
    [spec.size().width().into(), spec.size().height().into(), spec.mines()]
}

/// The settings, with the theme and the language that are in use even if they were not chosen.
fn in_use(shared: &Shared) -> Settings {
    Settings { theme: Some(shared.theme), language: Some(shared.lang()), ..*shared.settings() }
}

impl Row {
    fn label(self, lang: Lang) -> String {
        match self {
            Self::Setting(setting) => setting.label(lang),
            Self::Number(0) => t!(lang, "setting-width"),
            Self::Number(1) => t!(lang, "setting-height"),
            Self::Number(_) => t!(lang, "setting-mines"),
            Self::Keys => t!(lang, "help-keys-title"),
        }
    }

    /// The names of its buttons, and which of them is chosen.
    fn choices(self, shared: &Shared) -> (Vec<String>, Option<usize>) {
        let lang = shared.lang();
        match self {
            Self::Setting(setting) => {
                let choices = in_use(shared).choices(setting, lang);
                let chosen = choices.iter().position(|choice| choice.is_chosen);
                (choices.into_iter().map(short_name).collect(), chosen)
            }
            Self::Number(_) => (STEPS.iter().map(|step| format!("{step:+}")).collect(), None),
            Self::Keys => (vec![t!(lang, "keys-change") + "..."], None),
        }
    }

    fn explanation(self, shared: &Shared) -> String {
        let lang = shared.lang();
        match self {
            Self::Setting(setting) => {
                shared.settings().explanation(setting, lang).unwrap_or_default()
            }
            Self::Number(_) => t!(lang, "explain-number"),
            Self::Keys => t!(lang, "explain-keys"),
        }
    }
}

/// With this level's full name, its row would not fit 80 columns.
fn short_name(choice: Choice) -> String {
    let level = Level::Beginner8x8;
    match choice.value {
        Value::Text(word) if word == level.keyword() => level.spec().size().to_string(),
        _ => choice.name,
    }
}

impl SettingsScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rules_before: shared.settings().rules(),
            selected: 0,
            numbers: numbers_of(shared.settings().board),
            is_typing: false,
            fraction: Fraction::default(),
            problem: None,
        }
    }

    fn board(&self, lang: Lang) -> Result<Spec, String> {
        let [width, height, mines] = self.numbers;
        let board = Size::new(width, height).and_then(|size| Spec::new(size, mines));
        board.map_err(|error| names::spec_error(&error, lang))
    }

    fn choose(&mut self, choice: usize, shared: &mut Shared) {
        match ROWS[self.selected] {
            Row::Setting(setting) => {
                let mut now = in_use(shared);
                let value = now.choices(setting, shared.lang()).swap_remove(choice).value;
                now.choose(setting, &value);
                shared.theme = now.theme.unwrap_or(shared.theme);
                shared.context.lang = now.language.unwrap_or(shared.lang());
                if setting == Setting::Level {
                    self.numbers = numbers_of(now.board);
                }
                let saved = shared.change(|settings| settings.choose(setting, &value));
                self.problem = saved.err().map(|error| error.to_string());
            }
            Row::Number(which) => {
                self.numbers[which] = self.numbers[which].saturating_add_signed(STEPS[choice]);
                self.apply_numbers(shared);
            }
            Row::Keys => self.problem = None,
        }
    }

    fn has_new_rules(&self, shared: &Shared) -> bool {
        shared.settings().rules() != self.rules_before
            || self.numbers != numbers_of(self.rules_before.spec)
    }

    fn apply_numbers(&mut self, shared: &mut Shared) {
        if let Ok(board) = self.board(shared.lang()) {
            self.problem = shared
                .change(|settings| settings.choose_board(board))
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
            if is_airy
                && matches!(row, Row::Setting(Setting::Mode | Setting::Motion | Setting::Theme))
            {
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
        let is_pointing = matches!(gesture, Gesture::Mouse(_)) && gesture.wheel().is_none();
        if is_pointing || self.fraction.takes(gesture) {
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
