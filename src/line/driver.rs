//! Driving the game's controller for typed commands, with every job run at once.

use std::collections::VecDeque;

use saolei_app::controller::{Controller, Effect};
use saolei_app::play::{self, GameController, GameView, Intent, Notice, Session};
use saolei_app::preferences::Preferences;
use saolei_app::text::{Lang, t};
use saolei_records::Player;

use crate::context::now;
use crate::output;
use crate::store::{Journal, SaveStatus};

/// Passes on to standard error that saving has stopped or gone on, each time it does.
pub struct SaveWarnings<'a> {
    journal: &'a Journal,
    lang: Lang,
    told: SaveStatus,
}

impl<'a> SaveWarnings<'a> {
    pub fn new(journal: &'a Journal, lang: Lang) -> Self {
        Self { journal, lang, told: SaveStatus::Saved }
    }

    pub fn update(&mut self) {
        let status = self.journal.status();
        if std::mem::discriminant(&status) != std::mem::discriminant(&self.told) {
            let warning = self.journal.warning(self.lang);
            output::warn(&warning.unwrap_or_else(|| t!(self.lang, "records-caught-up")));
            self.told = status;
        }
    }
}

/// Dropping it stops the clock and lets go of the game.
pub struct Driver<'a> {
    controller: GameController,
    journal: &'a Journal,
    lang: Lang,
}

impl<'a> Driver<'a> {
    pub fn new(session: Session, player: Player, journal: &'a Journal, lang: Lang) -> Self {
        let preferences =
            Preferences { player, lang, offers_way_back: false, ..Preferences::default() };
        let (controller, effects) = GameController::new(session, preferences, now());
        let mut driver = Self { controller, journal, lang };
        driver.perform(effects);
        driver
    }

    pub fn session(&self) -> &Session {
        self.controller.session()
    }

    pub fn view(&self) -> GameView<'_> {
        self.controller.view(now())
    }

    pub fn send(&mut self, intent: Intent) {
        let effects = self.controller.handle(intent, now());
        self.perform(effects);
    }

    /// Makes a move. The error says why nothing happened.
    pub fn play(&mut self, intent: Intent) -> Result<(), String> {
        self.send(intent);
        match self.view() {
            GameView { ignored: Some(why), .. } => Err(play::words::ignored(why, self.lang)),
            GameView { notice: Some(why @ Notice::Refused(..)), .. } => {
                Err(play::words::notice(why, self.lang))
            }
            _ => Ok(()),
        }
    }

    /// Turns to the hint's next page, near the latest move.
    pub fn next_hint(&mut self) {
        let centre = self.session().view().size().centre();
        self.send(Intent::Hint(self.session().play().pointer().unwrap_or(centre)));
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut queue = VecDeque::from(effects);
        while let Some(effect) = queue.pop_front() {
            match effect {
                Effect::Run(id, request) => {
                    let reply = request.run(&|| false);
                    queue.extend(
                        reply
                            .into_iter()
                            .flat_map(|reply| self.controller.job_done(id, reply, now())),
                    );
                }
                Effect::Cancel(_) => {}
                Effect::Save(change) => self.journal.save(change),
                Effect::CheckSeen(game, layout) => self.journal.check_seen(game, layout),
            }
            for receipt in self.journal.take_receipts() {
                queue.extend(self.controller.handle(Intent::Receipt(receipt), now()));
            }
        }
    }
}

impl Drop for Driver<'_> {
    fn drop(&mut self) {
        let effects = self.controller.close(now());
        self.perform(effects);
    }
}
