//! What every screen may use: the settings, the records and the threads.

use saolei_app::controller::Effect;
use saolei_app::preferences::{Settings, Theme};
use saolei_app::text::Lang;

use super::runner::Runner;
use super::theme;
use super::wake::{Wake, Waker};
use crate::context::Context;
use crate::output;
use crate::store::Journal;

/// The board and rules in its settings are those of the next game.
pub struct Shared {
    pub context: Context,
    pub theme: Theme,
    pub journal: Journal,
    pub jobs: Runner,
    pub waker: Waker,
    no_color: bool,
}

impl Shared {
    pub fn new(context: Context, asked: Option<Theme>, journal: Journal, waker: Waker) -> Self {
        let no_color = output::no_color();
        // NO_COLOR is a default, which an option or a setting overrides.
        let theme = asked.or(context.settings.theme).unwrap_or(if no_color {
            Theme::Mono
        } else {
            Theme::Default
        });
        let journal_waker = waker.clone();
        journal.attach_screen(move || _ = journal_waker.send(Wake::Background));
        Self { context, theme, journal, jobs: Runner::new(waker.clone()), waker, no_color }
    }

    pub fn lang(&self) -> Lang {
        self.context.lang
    }

    /// Under `NO_COLOR`, only asking for a theme that is made of colour brings any.
    pub fn has_colour(&self) -> bool {
        theme::needs_colour(self.theme) || !(self.no_color || self.theme == Theme::Mono)
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Changes a setting for this run, and saves it.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) -> anyhow::Result<()> {
        change(&mut self.context.settings);
        self.context.settings_file.update(change, self.context.lang)
    }

    /// Does what a controller asks for.
    pub fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, request) => self.jobs.run(id, request),
                Effect::Cancel(id) => self.jobs.cancel(id),
                Effect::Save(change) => self.journal.save(change),
                Effect::CheckSeen(game, layout) => self.journal.check_seen(game, layout),
            }
        }
    }
}
