//! The automatic player's next move.

use saolei_core::{Cell, View};
use saolei_records::by_keyword;
use saolei_solver::hint::Hint;
use saolei_solver::{Effort, cancellable};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::text::Lang;
use crate::text::explain::{self, HintPage};
use crate::{Cancelled, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotMoveRequest {
    pub view: View,
    pub near: Cell,
    #[serde(with = "by_keyword")]
    pub effort: Effort,
    pub lang: Lang,
}

/// A move of the automatic player, and its reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotMove {
    pub cell: Cell,
    /// The mines that the reasoning found on its way.
    pub mines: Vec<Cell>,
    pub reason: HintPage,
}

impl Job for BotMoveRequest {
    const KIND: JobKind = JobKind::BotMove;
    /// `None` if nothing is left to open.
    type Reply = Option<BotMove>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let hint = cancellable::hint(&self.view, Some(self.near), self.effort, cancelled)?;
        Some(hint.ok().flatten().and_then(|hint| bot_move(&hint, &self.view, self.lang)))
    }
}

fn bot_move(hint: &Hint, view: &View, lang: Lang) -> Option<BotMove> {
    let mut pages = explain::hint_pages(hint, view, lang);
    let mines = pages.iter().flat_map(|page| page.mines.iter().copied()).collect();
    Some(BotMove { cell: hint.cell(), mines, reason: pages.pop()? })
}
