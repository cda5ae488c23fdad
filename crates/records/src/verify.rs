//! Working a game's result and figures out from its moves. All that comes from outside goes through here.

use saolei_core::{Event, Input, Layout, Mark, Mode, Move, Play, Rng, Status};

use crate::{
    Blame, Ending, Figures, Game, GameId, Header, Local, MOST_MS, Moves, Name, Outcome, Reason,
    Rejection, Summary, Trail, codec,
};

/// What someone says of a game, apart from its moves. It has no result and no figures.
#[derive(Clone, Debug)]
pub struct Claim {
    pub id: GameId,
    pub header: Header,
    pub began_unix_ms: u64,
    /// `None` if the game is said to be unfinished.
    pub ended_unix_ms: Option<u64>,
    pub blame: Option<Blame>,
    pub imported_name: Option<Name>,
    pub revision: u32,
}

impl From<Summary> for Claim {
    fn from(summary: Summary) -> Self {
        let Summary { id, header, began_unix_ms, imported_name, revision, end, .. } = summary;
        let (ended_unix_ms, blame) =
            (end.map(|end| end.ended_unix_ms), end.and_then(|end| end.blame));
        Self { id, header, began_unix_ms, ended_unix_ms, blame, imported_name, revision }
    }
}

/// Plays `events` on `layout`, and gives the game that they make. The claim's marks are kept.
pub fn verify(claim: Claim, layout: Option<&Layout>, events: &[Event]) -> Result<Game, Rejection> {
    let Claim { id, mut header, began_unix_ms, ended_unix_ms, blame, imported_name, revision } =
        claim;
    let spec = header.rules.spec;
    if layout.is_some_and(|layout| layout.spec() != spec) {
        return Err(Rejection::Layout);
    }
    if header.start.is_some_and(|start| !spec.size().contains(start)) {
        return Err(Rejection::Board);
    }
    let times = events.iter().map(|event| event.time_ms);
    if times.chain([began_unix_ms]).chain(ended_unix_ms).any(|ms| ms > MOST_MS) {
        return Err(Rejection::Range);
    }

    let start = layout.cloned().map(saolei_core::Game::new);
    let mut play = Play::new(start.unwrap_or_else(|| saolei_core::Game::unlaid(spec)));
    let (mut openings, mut last_move) = (Openings::default(), None);
    for (index, &event) in events.iter().enumerate() {
        let made = play.feed(event);
        last_move = made.map(|made| (index, made)).or(last_move);
        openings.add(made, &play);
    }
    let status = play.game().status();
    let may_go_on = ended_unix_ms.is_none() && imported_name.is_none();
    // Fair mode stores a click on a mine before it decides whether to move the mine.
    let is_undecided = header.rules.mode() == Mode::Fair
        && matches!(status, Status::Lost(_))
        && matches!(last_move, Some((index, Move::Open(_))) if index + 1 == events.len());
    let end = match status {
        Status::Ready if imported_name.is_some() => return Err(Rejection::NothingOpened),
        Status::Ready => None,
        _ if may_go_on && (status == Status::Playing || is_undecided) => None,
        _ => Figures::of(&play).and_then(|figures| openings.ending(&play, &figures)),
    };
    let end = end.map(|end| Ending {
        ended_unix_ms: ended_unix_ms.unwrap_or((began_unix_ms + end.time_ms).min(MOST_MS)),
        blame: blame.filter(|_| end.outcome == Outcome::Lost),
        ..end
    });

    header.helped |= events.iter().any(|event| matches!(event.input, Input::AutoFlag(_)));
    // That depends on the other games in a store, so each store's own games decide it.
    header.practice.set(Reason::LaterDaily, false);
    let trail = Some(Trail::default().extended(events, status != Status::Ready));
    let local = Local::default();
    let mut summary =
        Summary { id, header, began_unix_ms, imported_name, revision, end, trail, local };
    summary.judge_help();
    Ok(Game { summary, moves: Moves::new(layout, events) })
}

/// Follows the moves of a game for what its last position cannot show.
#[derive(Clone, Debug, Default)]
pub struct Openings {
    /// The cells that were opened or chorded, by their places in reading order.
    cells: Vec<u64>,
    has_flagged: bool,
}

impl Openings {
    /// Takes what `play` returned for an event.
    pub fn add(&mut self, made: Option<Move>, play: &Play) {
        match made {
            Some(Move::Open(cell) | Move::Chord(cell)) => {
                self.cells.push(play.game().view().size().index(cell) as u64);
            }
            Some(Move::Mark(_, mark)) => self.has_flagged |= mark == Mark::Flag,
            None => {}
        }
    }

    /// The ending of the game if it stops here, without a date. `None` unless a cell is open.
    pub fn ending(&self, play: &Play, figures: &Figures) -> Option<Ending> {
        let outcome = match play.game().status() {
            Status::Ready => return None,
            Status::Playing => Outcome::Abandoned,
            Status::Won => Outcome::Won,
            Status::Lost(_) => Outcome::Lost,
        };
        let layout = play.game().layout()?;
        let size = [layout.size().width(), layout.size().height()].map(u64::from);
        let mines = codec::pack(layout).into_iter().map(u64::from);
        let words = size.into_iter().chain(mines).chain(self.cells.iter().copied());
        Some(Ending {
            outcome,
            ended_unix_ms: 0,
            time_ms: figures.time_ms,
            bbbv: figures.measures.bbbv,
            solved: figures.solved,
            clicks: figures.clicks.total(),
            blame: None,
            no_flags: !self.has_flagged,
            fingerprint: Rng::from_words(words).next_u64() >> 11,
        })
    }
}
