//! Hints for a game in progress: the solver's, together with what the rules add to them.

use saolei_core::{Cell, Mode, View};
use saolei_solver::hint::{Hint, hint};
use saolei_solver::{Effort, analyze};
use serde::Serialize;

use crate::explain::{self, Page};
use crate::i18n::{Lang, names, t};
use crate::midend::Session;
use crate::output::json_cell;

/// A hint as JSON has it.
#[derive(Clone, Debug, Serialize)]
pub struct JsonHint {
    cell: [u16; 2],
    safe: bool,
    mine_probability: f64,
    exact: bool,
    clues: Vec<[u16; 2]>,
    uses_mine_count: bool,
    text: String,
    win_probability: Option<f64>,
}

impl JsonHint {
    fn safe(cell: Cell, text: String) -> Self {
        Self {
            cell: json_cell(cell),
            safe: true,
            mine_probability: 0.0,
            exact: true,
            clues: Vec::new(),
            uses_mine_count: false,
            text,
            win_probability: None,
        }
    }

    pub fn new(hint: &Hint, view: &View, lang: Lang) -> Self {
        let text = explain::text(hint, view, lang);
        match hint {
            Hint::Safe(proof) => Self {
                clues: proof.clues().iter().copied().map(json_cell).collect(),
                uses_mine_count: proof.uses_mine_count(),
                ..Self::safe(proof.cell(), text)
            },
            Hint::Guess(guess) => Self {
                safe: false,
                mine_probability: guess.mine_probability,
                exact: guess.exact,
                win_probability: guess.win_probability,
                ..Self::safe(guess.cell, text)
            },
        }
    }
}

/// A request for a hint. It owns its position, so that another thread can answer it.
pub struct Question {
    view: View,
    near: Cell,
    safe_start: Option<Cell>,
    is_fair: bool,
}

#[derive(Clone, Debug)]
pub struct Advice {
    /// What successive presses of the hint key show; never empty.
    pub pages: Vec<Page>,
    pub json: JsonHint,
}

impl Question {
    /// Asking makes the game practice.
    pub fn ask(session: &mut Session, near: Cell) -> Self {
        session.mark_practice();
        Self {
            view: session.view().clone(),
            near,
            safe_start: session.safe_start(near),
            is_fair: session.header().rules.mode() == Mode::Fair,
        }
    }

    /// `None` when nothing is left to open.
    pub fn answer(self, lang: Lang) -> Option<Advice> {
        if let Some(cell) = self.safe_start {
            let text = t!(lang, "first-click-is-safe", cell = names::cell(cell));
            let page = Page { text: text.clone(), safe: vec![cell], ..Page::default() };
            return Some(Advice { pages: vec![page], json: JsonHint::safe(cell, text) });
        }
        let hint = hint(&self.view, Some(self.near), Effort::default()).ok()??;
        let mut pages = explain::lesson(&hint, &self.view, lang);
        if let (Hint::Guess(guess), true) = (&hint, self.is_fair) {
            pages[0].text = match guess.exact {
                true => t!(lang, "fair-guess-is-safe"),
                false => t!(lang, "fair-cannot-protect"),
            };
        }
        Some(Advice { pages, json: JsonHint::new(&hint, &self.view, lang) })
    }
}

/// Whether the session is in fair mode, in a position too wide for it to keep its promise.
pub fn is_unprotected(session: &Session) -> bool {
    session.header().rules.mode() == Mode::Fair
        && !session.status().is_over()
        && analyze(session.view()).is_ok_and(|analysis| !analysis.is_exact())
}
