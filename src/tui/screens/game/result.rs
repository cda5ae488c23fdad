//! The result card, as the terminal draws it, and the screen that explains its figures.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::play::ResultCard;
use saolei_app::preferences::{KeyAction, Settings};
use saolei_app::speed;
use saolei_app::text::{Lang, t};

use crate::report::{self, Tone};
use crate::tui::canvas::{Canvas, key};
use crate::tui::screens::reader::Reader;
use crate::tui::screens::{Action, Gesture, Screen};
use crate::tui::shared::Shared;
use crate::tui::stage::{Card, Figure};

/// So many of the speed players' figures stand on the card. The rest follow in a line.
pub const ON_CARD: usize = 3;

pub fn card(result: ResultCard, settings: &Settings, lang: Lang) -> Card {
    let times =
        result.both_results.map_or(vec![[t!(lang, "review-duration"), result.time]], Vec::from);
    let asked_for =
        result.figures.into_iter().take(if settings.shows_figures { ON_CARD } else { 0 });
    let figures = times.into_iter().chain(asked_for.map(|figure| [figure.label, figure.value]));
    Card {
        tone: if result.is_won { Tone::Good } else { Tone::Bad },
        headline: result.headline,
        remark: result.remark,
        figures: figures.map(|[label, value]| Figure { label, value }).collect(),
        suggestion: key(settings.keys.key(KeyAction::NewGame), t!(lang, "key-new-game")),
    }
}

pub struct FiguresScreen {
    figures: Vec<speed::words::Figure>,
    reader: Reader,
}

impl FiguresScreen {
    pub fn new(figures: Vec<speed::words::Figure>, shared: &Shared) -> Self {
        let lang = shared.lang();
        let explained = figures.iter().flat_map(|figure| {
            [
                Tone::Heading.line(format!("{}   {}", figure.label, figure.value)),
                Tone::Plain.line(format!("  {}", figure.meaning)),
            ]
        });
        let switch = match shared.settings().shows_figures {
            true => t!(lang, "figures-hide"),
            false => t!(lang, "figures-always"),
        };
        let reader =
            Reader::new(t!(lang, "result-figures"), explained.chain([report::blank()]).collect());
        Self { reader: reader.with_key(key('a', switch)), figures }
    }
}

impl Screen for FiguresScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        self.reader.draw(canvas, shared, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        let Gesture::Key(KeyCode::Char('a')) = gesture else {
            return self.reader.handle(gesture, shared, now);
        };
        let shows_figures = !shared.settings().shows_figures;
        // If the settings cannot be saved, the game has said so, and the choice holds for this run.
        let _ = shared.change(|settings| settings.shows_figures = shows_figures);
        *self = Self::new(std::mem::take(&mut self.figures), shared);
        None
    }
}
