//! The list of finished games, to filter, sort, watch again and delete.

use std::collections::HashSet;
use std::ops::Range;

use crossterm::event::KeyCode;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use saolei_app::text::{Lang, records, t};
use saolei_records::changes::Delete;
use saolei_records::history::{self, Flags, Measure, Origin, Query};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, GameId, Outcome, RESTORE_DAYS};

use super::page::{Page, Place, Step};
use crate::report::history::{day_of, start_of};
use crate::report::{self, Tone};
use crate::store;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::screens::choices::{self, Choice, below, step, step_or_none};
use crate::tui::screens::list::List;
use crate::tui::screens::{Gesture, reader};
use crate::tui::shared::Shared;
use crate::tui::style;

/// The dates that one key can step through. `saolei history` takes any.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Period {
    LastDays(i16),
    Year(i16),
}

impl Period {
    fn label(period: Option<Self>, lang: Lang) -> String {
        match period {
            None => t!(lang, "filter-any-date"),
            Some(Self::LastDays(1)) => t!(lang, "filter-today"),
            Some(Self::LastDays(days)) => t!(lang, "filter-last-days", days = days),
            Some(Self::Year(year)) => year.to_string(),
        }
    }

    /// The first day, and the first that is too late.
    fn days(self) -> [Option<Date>; 2] {
        match self {
            Self::LastDays(days) => {
                let today = day_of(jiff::Timestamp::now().as_millisecond());
                [today.checked_sub((days - 1).days()).ok(), None]
            }
            Self::Year(year) => [year, year + 1].map(|year| Date::new(year, 1, 1).ok()),
        }
    }
}

pub struct History {
    entries: Vec<Entry>,
    query: Query,
    period: Option<Period>,
    /// The games that fit the query, and which of them each row of the list stands for.
    chosen: Vec<GameId>,
    lines: Vec<Range<usize>>,
    /// The games whose run of restarts has been opened.
    unfolded: HashSet<GameId>,
    heading: String,
    width: u16,
    list: List,
    /// The game that the player is being asked about.
    deleting: Option<GameId>,
}

impl History {
    pub fn new(entries: Vec<Entry>, lang: Lang) -> Self {
        let mut history = Self {
            entries,
            query: Query::default(),
            period: None,
            chosen: Vec::new(),
            lines: Vec::new(),
            unfolded: HashSet::new(),
            heading: String::new(),
            width: 0,
            list: List::new(Vec::new()),
            deleting: None,
        };
        history.fill(lang);
        history
    }

    fn fill(&mut self, lang: Lang) {
        let chosen = self.query.select(&self.entries);
        self.lines = self.query.lines(&chosen, |entry| self.unfolded.contains(&entry.id));
        let games: Vec<_> = self.lines.iter().map(|line| &chosen[line.clone()]).collect();
        let mut rows = report::history::table(&games, lang);
        self.width =
            self.width.max(rows.iter().map(|row| canvas::width(row) + 2).max().unwrap_or(0));
        self.heading = rows.remove(0);
        self.list.set_rows(rows);
        self.chosen = chosen.iter().map(|entry| entry.id.clone()).collect();
    }

    /// The games of the selected row.
    fn selected(&self) -> &[GameId] {
        self.lines.get(self.list.selected()).map_or(&[], |line| &self.chosen[line.clone()])
    }

    fn choices(&self, lang: Lang) -> [Choice; 6] {
        let Query { board, outcome, flags, origin, best_by, .. } = self.query;
        [
            ('l', records::board(board, lang), board.is_some()),
            ('r', records::outcome(outcome, lang), outcome.is_some()),
            ('f', records::flags(flags, lang), flags != Flags::Any),
            ('d', Period::label(self.period, lang), self.period.is_some()),
            ('o', records::origin(origin, lang), origin != Origin::Any),
            ('s', records::order(best_by, lang), best_by.is_some()),
        ]
        .map(|(key, label, is_changed)| Choice { key, label, is_changed })
    }

    /// `None` if `key` is no choice's.
    fn choose(&mut self, key: char) -> Option<()> {
        let query = &mut self.query;
        match key.to_ascii_lowercase() {
            'l' => query.board = step_or_none(&history::boards(&self.entries), query.board, key),
            'r' => query.outcome = step_or_none(Outcome::ALL, query.outcome, key),
            'f' => query.flags = step(Flags::ALL, &query.flags, key),
            'o' => query.origin = step(Origin::ALL, &query.origin, key),
            's' => query.best_by = step_or_none(Measure::ALL, query.best_by, key),
            'd' => {
                let year = |entry: &Entry| {
                    Period::Year(day_of(entry.end.ended_unix_ms.cast_signed()).year())
                };
                let mut periods = Vec::from([1, 7, 30].map(Period::LastDays));
                periods.extend(self.entries.iter().rev().map(year));
                periods.dedup();
                self.period = step_or_none(&periods, self.period, key);
                let days = self.period.map_or([None; 2], Period::days);
                [query.from_unix_ms, query.before_unix_ms] = days.map(|day| day.map(start_of));
            }
            _ => return None,
        }
        Some(())
    }

    fn delete(&mut self, id: GameId, shared: &Shared) -> Option<Step> {
        let delete = Delete { id, now_unix_ms: store::now_unix_ms() };
        if let Err(error) = shared.context.change(|store| store.run(&delete)) {
            return Some(Step::Fail(error));
        }
        self.entries.retain(|entry| entry.id != delete.id);
        self.fill(shared.lang());
        None
    }
}

impl Page for History {
    fn draw(&mut self, canvas: &mut Canvas) {
        let lang = canvas.lang;
        let mut keys = match (&self.deleting, self.selected()) {
            (Some(_), _) => vec![key('y', t!(lang, "history-delete"))],
            (None, []) => Vec::new(),
            (None, [_]) => vec![
                KeyHint(KeyCode::Enter, t!(lang, "key-review")),
                key('x', t!(lang, "history-delete")),
            ],
            (None, _) => vec![KeyHint(KeyCode::Enter, t!(lang, "history-unfold"))],
        };
        if self.deleting.is_none() {
            keys.extend([key('t', t!(lang, "best-title")), key('i', t!(lang, "stats-title"))]);
            keys.push(key('u', t!(lang, "deleted-title")));
        }
        let body = reader::frame(canvas, &t!(lang, "key-history"), keys);
        let width = body.width.max(self.width).min(canvas.area().width);
        let body = Rect { x: (canvas.area().width - width) / 2, width, ..body };
        let table = if self.entries.is_empty() {
            body
        } else {
            choices::draw(canvas, body, &self.choices(lang))
        };
        if self.lines.is_empty() {
            canvas.text(
                table.x + 1,
                table.y,
                &records::no_games(&self.entries, lang),
                style::FAINT,
            );
            return;
        }
        canvas.text(table.x + 1, table.y, &self.heading, style::FAINT);
        self.list.draw(canvas, below(table, 1));
        let (shown, all) = (self.chosen.len(), self.entries.len());
        let (note, tone) = match self.deleting {
            Some(_) => (t!(lang, "history-delete-question", days = RESTORE_DAYS), Tone::Bad),
            None => (t!(lang, "history-count", shown = shown, all = all), Tone::Faint),
        };
        canvas.centred(Rect { y: body.bottom(), ..body }, &note, style::tone(tone));
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Step> {
        match (self.deleting.clone(), gesture) {
            (Some(_), Gesture::Mouse(_)) => return None,
            (Some(id), answer) => {
                self.deleting = None;
                let is_yes = matches!(answer, Gesture::Key(KeyCode::Char('y' | 'Y')));
                return is_yes.then(|| self.delete(id, shared))?;
            }
            (None, Gesture::Key(KeyCode::Esc | KeyCode::Char('b'))) => return Some(Step::Close),
            (None, Gesture::Key(KeyCode::Char('i'))) => {
                return Some(Step::Turn(Place::Statistics(None)));
            }
            (None, Gesture::Key(KeyCode::Char('t'))) => return Some(Step::Turn(Place::Best(None))),
            (None, Gesture::Key(KeyCode::Char('u'))) => return Some(Step::Turn(Place::Deleted)),
            (None, Gesture::Key(KeyCode::Char('x') | KeyCode::Delete)) => {
                self.deleting = if let [id] = self.selected() { Some(id.clone()) } else { None };
                return None;
            }
            (None, Gesture::Key(KeyCode::Char(key))) if self.choose(key).is_some() => {
                self.list.select(0);
            }
            (None, _) => {
                self.list.handle(gesture)?;
                match self.selected() {
                    [id] => return Some(Step::Review(id.clone())),
                    run => self.unfolded.extend(run.to_vec()),
                }
            }
        }
        self.fill(shared.lang());
        None
    }
}
