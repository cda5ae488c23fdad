//! Drawing a race.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use saolei_app::Millis;
use saolei_app::preferences::KeyAction;
use saolei_app::race::{Phase, Player, RaceView};
use saolei_app::share::qr_code;
use saolei_app::text::{Lang, t};
use saolei_online::race::Command;

use super::RaceScreen;
use crate::report::{self, Line, Tone, race};
use crate::tui::canvas::{self, Canvas, Hit, KeyHint, key};
use crate::tui::shared::Shared;
use crate::tui::stage::{self, Scene};
use crate::tui::{style, theme};

const WIDEST: u16 = 100;

/// Those in the list, in its order.
pub(super) fn listed<'a>(view: &'a RaceView) -> Vec<&'a Player> {
    let racers: Vec<_> = view.standings.iter().map(|standing| &standing.player).collect();
    let is_other = |player: &&Player| racers.iter().all(|racer| racer.seat != player.seat);
    racers.iter().copied().chain(view.players.iter().filter(is_other)).collect()
}

fn time_left(view: &RaceView, lang: Lang) -> Option<String> {
    let seconds = view.time_left_ms?.div_ceil(1000);
    Some(format!("{} {}:{:02}", t!(lang, "room-time-left"), seconds / 60, seconds % 60))
}

impl RaceScreen {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let (mut view, lang) = (self.race.client.view(now), canvas.lang);
        view.trouble = self.question(&view, lang).or(view.trouble);
        let Some(game) = view.game.filter(|_| view.phase == Phase::Playing) else {
            return self.draw_room(canvas, &view);
        };
        let key_of = |action| shared.settings().keys.key(action);
        let keys = [
            view.can_play_on.then(|| key(key_of(KeyAction::Undo), t!(lang, "key-take-over"))),
            view.has_results.then(|| KeyHint(KeyCode::Esc, t!(lang, "room-results"))),
            Some(key(
                key_of(KeyAction::FlagMode),
                if self.flag_mode { t!(lang, "key-dig") } else { t!(lang, "key-flags") },
            )),
            (view.is_host && !view.is_final).then(|| key('E', t!(lang, "room-end-round"))),
            Some(key('q', t!(lang, "key-quit"))),
        ];
        let cursor = self.cursor.or(Some(game.board.size().centre()));
        let plan = stage::fit(canvas, &mut self.viewport, game.board.size(), cursor);
        let note = view.trouble.clone().or(Some(view.headline.clone()).filter(|it| !it.is_empty()));
        let note = note
            .map_or(Tone::Faint.line(time_left(&view, lang).unwrap_or_default()), |it| {
                Tone::Heading.line(it)
            });

        // The leaders, as far as there is room, and always the player's own row.
        let rows = usize::from(plan.message.height.saturating_sub(2)).max(1);
        let own = view.standings.iter().position(|it| it.player.is_you).unwrap_or(0);
        let bars = race::standings(&view, usize::from(canvas.area().width / 4), lang);
        let is_shown =
            |&(index, _): &(usize, String)| index == own || index + usize::from(own >= rows) < rows;
        let bars: Vec<_> = bars.into_iter().enumerate().filter(is_shown).collect();
        let message = [vec![note], vec![report::blank(); bars.len()]].concat();
        let scene = Scene {
            board: game.board,
            cursor,
            message,
            signs: Vec::new(),
            keys: keys.into_iter().flatten().collect(),
        };
        let first = stage::draw(canvas, &mut self.viewport, &scene);
        let widest = bars.iter().map(|(_, bar)| canvas::width(bar)).max().unwrap_or(0);
        let x = canvas.area().width.saturating_sub(widest.next_multiple_of(16)) / 2;
        for ((index, bar), y) in
            bars.iter().zip(first.y + 1..canvas.area().height.saturating_sub(1))
        {
            canvas.text(x, y, bar, if *index == own { style::KEY } else { Style::new() });
        }
    }

    fn question(&self, view: &RaceView, lang: Lang) -> Option<String> {
        let Command::Remove(seat) = self.unconfirmed.as_ref()? else {
            return Some(t!(lang, "room-again-end"));
        };
        let player = view.players.iter().find(|player| player.seat == *seat)?;
        Some(t!(lang, "room-again-remove", name = &player.name))
    }

    fn draw_room(&self, canvas: &mut Canvas, view: &RaceView) {
        let (window, lang, link) = (canvas.area(), canvas.lang, self.race.client.link());
        let (top, heading) = (Rect { height: 1, ..window }, theme::heading(canvas.theme));
        canvas.fill(top, ' ', heading);
        canvas.centred(top, &view.title.join(" · "), heading);
        canvas.key_row(&keys(view, link.is_some(), lang));
        if let Some(code) = link.as_deref().filter(|_| self.shows_code).and_then(qr_code)
            && matches!(view.phase, Phase::Lobby | Phase::Results)
        {
            return draw_code(canvas, &code);
        }
        let mut lines = vec![Tone::Plain.line(&view.headline)];
        lines.extend(view.trouble.iter().map(|text| Tone::Bad.line(text)));
        lines.extend(match view.phase {
            Phase::Countdown(seconds) => Some(Tone::Good.line(format!("{seconds}..."))),
            Phase::Watching => time_left(view, lang).map(|text| Tone::Faint.line(text)),
            Phase::Lobby => link.map(|link| Tone::Heading.line(link)),
            Phase::Results if view.podium.len() > 1 => Some(Tone::Good.line(race::podium(view))),
            _ => None,
        });
        let width = window.width.min(WIDEST);
        let (lines, x): (Vec<Line>, _) =
            (canvas::wrap_lines(&lines, width), (window.width - width) / 2);
        for (line, y) in lines.iter().zip(2..window.height.saturating_sub(1)) {
            canvas.text(x, y, &line.text, style::tone(line.tone));
        }
        let mut rows =
            race::standings(view, if view.is_final { 0 } else { usize::from(width / 3) }, lang);
        rows.extend(listed(view).into_iter().skip(rows.len()).map(race::name));
        let places = 3 + lines.len() as u16..window.height.saturating_sub(2);
        let first = (self.selected + 1).saturating_sub(places.len());
        for ((index, row), y) in rows.iter().enumerate().skip(first).zip(places) {
            let look = if index == self.selected { style::CHOSEN } else { Style::new() };
            canvas.button(x, y, row, look, Hit::Item(index, None));
        }
    }
}

fn keys(view: &RaceView, has_link: bool, lang: Lang) -> Vec<KeyHint> {
    let is_choosing = view.start.is_some();
    let keys = [
        view.start.clone().map(|label| key('s', label)),
        view.is_final.then(|| key('v', t!(lang, "room-key-replay"))),
        view.can_play_on.then(|| key('u', t!(lang, "key-take-over"))),
        (view.is_host && view.phase == Phase::Watching)
            .then(|| key('E', t!(lang, "room-end-round"))),
        is_choosing.then(|| key('l', t!(lang, "room-key-level"))),
        is_choosing.then(|| key('r', t!(lang, "room-key-rounds"))),
        is_choosing.then(|| key('1', t!(lang, "room-key-bot"))),
        view.is_host.then(|| key('x', t!(lang, "room-remove"))),
        is_choosing.then(|| key('w', t!(lang, "room-key-watch"))),
        has_link.then(|| key('c', t!(lang, "room-key-code"))),
        Some(key('q', t!(lang, "key-quit"))),
    ];
    keys.into_iter().flatten().collect()
}

fn draw_code(canvas: &mut Canvas, code: &[Vec<bool>]) {
    let (window, lines) = (canvas.area(), report::share::qr_lines(code));
    let (columns, rows) = (code.len() as u16, lines.len() as u16);
    if columns > window.width || rows + 1 > window.height {
        let text = t!(canvas.lang, "share-window-too-small", columns = columns, rows = rows + 1);
        let lines = canvas::wrap_lines(&[Tone::Plain.line(text)], window.width);
        return lines
            .iter()
            .zip(2..)
            .for_each(|(line, y)| _ = canvas.text(0, y, &line.text, Style::new()));
    }
    for (line, y) in lines.iter().zip((window.height - 1 - rows) / 2..) {
        for (symbol, x) in line.chars().zip((window.width - columns) / 2..) {
            canvas.graphic(x, y, symbol, style::on(16, 231));
        }
    }
}
