//! The game's controller.

use saolei_app::board;
use saolei_app::controller::{Controller, Effect};
use saolei_app::play::{
    self, Branch, GameController, Ignored, Intent, Notice, ResultCard, Session, Waiting,
};
use saolei_app::preferences::{Flagging, Preferences};
use saolei_app::setup::link;
use saolei_app::speed::{self, Race};
use saolei_app::text::{self, numbers, t};
use saolei_core::{Cell, Input, Tile};
use saolei_records::GameKey;
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, Place, board_codes, cell_of};
use super::effects::{Effects, effects, job_done};
use super::links::Link;
use super::moves::{MouseAct, MoveCue, status};
use super::result::GameResult;
use super::rules::OwnRules;
use super::text::{PagerState, labelled};
use crate::convert::{Context, Result, expected, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::rules_row::RulesRow;
use crate::store::{Outcome, StoredGame};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum GameCommand {
    Pause = "pause",
    Unpause = "unpause",
    HintBack = "hint-back",
    ToggleOdds = "toggle-odds",
    PositionCopied = "position-copied",
    Dismiss = "dismiss",
    Retry = "retry",
    Undo = "undo",
    LeavePrevious = "leave-previous",
    LetGo = "let-go",
    Quit = "quit",
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum CellCommand {
    OpenOrChord = "open-or-chord",
    CycleMark = "cycle-mark",
    Hint = "hint",
    Explain = "explain",
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    /// Changes when another game takes the place of this one.
    key: u32,
    board: BoardState,
    rules: RulesRow,
    daily: Option<String>,
    #[tsify(type = "\"ready\" | \"playing\" | \"won\" | \"lost\"")]
    status: &'static str,
    /// A cell is open or flagged.
    is_touched: bool,
    is_paused: bool,
    /// The board shows an example layout, and takes no move.
    is_example: bool,
    /// It has just replaced a game that was under way, to which `undo` goes back.
    can_go_back: bool,
    /// What is said while it can.
    replaced: String,
    /// Its board is that of the game that it replaced.
    is_retry: bool,
    #[tsify(type = "\"board\" | \"click\" | \"advice\" | undefined")]
    waiting: Option<&'static str>,
    notice: Option<String>,
    /// Why a question about an open cell got no answer.
    already_open: Option<String>,
    hint: PagerState,
    shows_odds: bool,
    odds: Vec<String>,
    /// Why no best time can be set, and where fair mode cannot protect.
    signs: Vec<String>,
    result: Option<GameResult>,
    /// Until the clock shows another second.
    next_tick_ms: Option<u32>,
    /// There are counters or a race, which `pace` gives.
    has_pace: bool,
    /// Whose time is to be beaten, in a challenge.
    invitation: Option<String>,
    rival_ms: Option<u64>,
    cue: Option<MoveCue>,
}

/// What changes with the time as well as with the clicks.
#[derive(Serialize, Tsify)]
pub struct Pace {
    /// Labels and values.
    counters: Vec<(String, String)>,
    race: Option<RaceState>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RaceState {
    /// From 0 to 1.
    yours: f64,
    ghost: f64,
    ghost_name: String,
    ghost_time: String,
    standing: String,
    is_behind: bool,
}

#[wasm_bindgen]
pub struct Game {
    controller: GameController,
    /// What the controller asked for when it was made.
    first_effects: Vec<Effect>,
}

fn first_preferences() -> Preferences {
    Preferences { lang: lang(), ..Preferences::default() }
}

#[wasm_bindgen]
impl Game {
    /// The game of a link. Carry out `begin()` next, as for every new controller.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &Link, seed: f64, now: f64) -> Result<Self> {
        let setup = link.setup().context("a link to a game")?.clone();
        // A no-guess board must be searched for, and a blank one stands in for it meanwhile.
        let mut game = Self::of(Session::unlaid(setup.rules, seed as u64, now as u64), now);
        game.first_effects.extend(
            game.controller.handle(Intent::NewGame { setup, seed: seed as u64 }, now as u64),
        );
        Ok(game)
    }

    pub fn resume(stored: Ts<StoredGame>, now: f64) -> Result<Self> {
        Ok(Self::of(
            Session::resume(&from_js(&stored)?.game().context("a stored game")?, now as u64)
                .context("an unfinished game")?,
            now,
        ))
    }

    /// The practice game of a viewer's `playOn` or `race`.
    pub fn branch(branch: &[u8], now: f64) -> Result<Self> {
        Ok(Self::of(from_bytes::<Branch>(branch)?.start(now as u64), now))
    }

    pub fn begin(&mut self) -> Result<Ts<Effects>> {
        effects(std::mem::take(&mut self.first_effects))
    }

    /// Takes up the page's language too.
    pub fn configure(
        &mut self,
        question_marks: bool,
        flags: &str,
        left_chords: bool,
        counters: bool,
        now: f64,
    ) -> Result<Ts<Effects>> {
        let flags = Flagging::from_keyword(flags).unwrap_or_default();
        let preferences =
            Preferences { question_marks, flags, left_chords, counters, ..first_preferences() };
        self.send(Intent::SetPreferences(preferences), now)
    }

    #[wasm_bindgen(js_name = hasAttemptAt)]
    pub fn has_attempt_at(&self, link: &Link) -> bool {
        link.setup().is_some_and(|setup| self.controller.has_attempt_at(setup))
    }

    /// Takes up the challenge that `link` may have, if that is on this game's board.
    pub fn face(&mut self, link: &Link, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::Face(link.setup().context("a link to a game")?.clone()), now)
    }

    /// Replaces the game by that of `link`.
    pub fn replace(&mut self, link: &Link, seed: f64, now: f64) -> Result<Ts<Effects>> {
        self.send(
            Intent::NewGame {
                setup: link.setup().context("a link to a game")?.clone(),
                seed: seed as u64,
            },
            now,
        )
    }

    pub fn command(&mut self, command: GameCommand, now: f64) -> Result<Ts<Effects>> {
        let intent = match command {
            GameCommand::Pause => Intent::Pause,
            GameCommand::Unpause => Intent::Unpause,
            GameCommand::HintBack => Intent::HintBack,
            GameCommand::ToggleOdds => Intent::ToggleOdds,
            GameCommand::PositionCopied => Intent::PositionCopied,
            GameCommand::Dismiss => Intent::Dismiss,
            GameCommand::Retry => Intent::Retry,
            GameCommand::Undo => Intent::Undo,
            GameCommand::LeavePrevious => Intent::LeavePrevious,
            GameCommand::LetGo => Intent::Input(Input::LetGo),
            GameCommand::Quit => return effects(self.controller.close(now as u64)),
            _ => return Err(expected("a known command")),
        };
        self.send(intent, now)
    }

    pub fn cell(
        &mut self,
        command: CellCommand,
        row: u16,
        column: u16,
        now: f64,
    ) -> Result<Ts<Effects>> {
        let cell = Cell::new(row, column);
        let intent = match command {
            CellCommand::OpenOrChord => Intent::OpenOrChord(cell),
            CellCommand::CycleMark => Intent::CycleMark(cell),
            CellCommand::Explain => Intent::Explain(cell),
            CellCommand::Hint => Intent::Hint(cell),
            _ => return Err(expected("a known command")),
        };
        self.send(intent, now)
    }

    #[wasm_bindgen(js_name = previewMark)]
    pub fn preview_mark(&mut self, place: Option<Ts<Place>>, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::PreviewMark(cell_of(place)?), now)
    }

    /// Which game this is, and how its rules differ from the player's `own`.
    pub fn title(&self, own: Ts<OwnRules>) -> Result<Vec<String>> {
        Ok(play::words::title(self.controller.session(), from_js(&own)?.settings()?, lang()))
    }

    pub fn mouse(
        &mut self,
        act: MouseAct,
        button: u8,
        x: f64,
        y: f64,
        now: f64,
    ) -> Result<Ts<Effects>> {
        self.send(Intent::Input(act.input(button, x, y)?), now)
    }

    /// Takes what came of storing a change, or of a check, for the effect's `game`.
    pub fn receipt(&mut self, outcome: Ts<Outcome>, game: u32, now: f64) -> Result<Ts<Effects>> {
        let receipt = from_js(&outcome)?.0.receipt(GameKey(game));
        self.send(Intent::Receipt(receipt.context("an outcome with a receipt")?), now)
    }

    #[wasm_bindgen(js_name = jobDone)]
    pub fn job_done(&mut self, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
        job_done(&mut self.controller, answer, now)
    }

    pub fn state(&self, now: f64) -> Result<Ts<GameState>> {
        let (view, lang) = (self.controller.view(now as u64), lang());
        let position = view.board.position();
        let odds = view.board.odds.into_iter().flat_map(|odds| {
            let legend = board::words::odds_at(odds, None, lang);
            [
                Some(legend),
                board::words::interior_odds(position, odds, lang),
                board::words::wrong_flags(odds, position, lang),
            ]
        });
        let signs = [
            view.no_best_time.map(|why| text::game::no_best_time(why, lang)),
            view.is_unprotected.then(|| t!(lang, "fair-cannot-protect")),
        ];
        let start = view.board.start.map(|_| t!(lang, "play-start-here"));
        let ignored = view.ignored.filter(|why| matches!(why, Ignored::AlreadyOpen(_)));
        let already_open = ignored.map(|why| play::words::ignored(why, lang));
        // The page shows a resumed game as it was, which needs no words.
        let notice = view.notice.filter(|&notice| notice != Notice::Resumed);
        to_js(GameState {
            key: self.controller.key().0,
            board: (&view.board).into(),
            rules: view.header.rules.into(),
            daily: view.header.daily.map(|daily| daily.to_string()),
            is_example: view.is_example,
            can_go_back: view.can_go_back,
            replaced: play::words::replaced(&view, lang),
            is_retry: view.can_go_back && self.controller.session().game().layout().is_some(),
            status: status(view.board.status()),
            is_touched: self.controller.session().is_touched(),
            is_paused: view.board.is_hidden,
            waiting: view.waiting.map(|waiting| match waiting {
                Waiting::Board => "board",
                Waiting::Click => "click",
                Waiting::Advice => "advice",
            }),
            already_open,
            notice: notice.map(|notice| play::words::notice(notice, lang)).or(start),
            hint: view.hint.into(),
            shows_odds: view.shows_odds,
            odds: odds.flatten().collect(),
            signs: signs.into_iter().flatten().collect(),
            result: ResultCard::of(&view, lang).map(GameResult::from),
            next_tick_ms: self.controller.next_tick(now as u64).map(|ms| ms as u32),
            has_pace: view.counters.is_some() || view.race.is_some(),
            invitation: view.rival.map(|rival| speed::words::invitation(rival, lang)),
            rival_ms: view.rival.map(|rival| rival.time_ms),
            cue: view.cue.map(MoveCue::from),
        })
    }

    pub fn pace(&self, now: f64) -> Result<Ts<Pace>> {
        let (view, lang) = (self.controller.view(now as u64), lang());
        let counters = view.counters.map(|counters| speed::words::counters(&counters, lang));
        let race = |race: Race| RaceState {
            yours: race.yours,
            ghost: race.ghost,
            ghost_name: view
                .rival
                .map_or(t!(lang, "race-ghost"), |it| speed::words::rival_name(it, lang)),
            ghost_time: numbers::seconds(race.ghost_ms, lang),
            standing: speed::words::standing(&race, lang),
            is_behind: race.lead_ms < 0,
        };
        to_js(Pace { counters: labelled(counters.unwrap_or_default()), race: view.race.map(race) })
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        board_codes(&self.controller.view(0).board, area)
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, row: u16, column: u16) -> bool {
        self.controller.session().view().tile(Cell::new(row, column)).is_some_and(Tile::is_open)
    }

    /// The next closed cell beside a number, or the one before.
    pub fn frontier(&self, row: u16, column: u16, forward: bool) -> Result<Option<Ts<Place>>> {
        let next = board::next_frontier_cell(
            self.controller.session().view(),
            Cell::new(row, column),
            forward,
        );
        next.map(|cell| to_js(cell.into())).transpose()
    }

    /// The finished game, for a viewer or for the worker's `writeFile`.
    pub fn record(&self) -> Result<Option<Vec<u8>>> {
        let session = self.controller.session();
        session.record().filter(|_| session.status().is_over()).as_ref().map(to_bytes).transpose()
    }

    /// The fragment of a link to this board. There is none while it would give the mines away.
    #[wasm_bindgen(js_name = boardLink)]
    pub fn board_link(&self) -> Option<String> {
        let session = self.controller.session();
        let header = session.header();
        // The player could still go back to the real game on the board of a retry.
        let is_practice = header.is_practice() && !self.controller.view(0).can_go_back;
        let may_be_shown = session.status().is_over() || is_practice || header.daily.is_some();
        Some(link::to_board(header, session.game().layout().filter(|_| may_be_shown)?))
    }

    /// The fragment of a link to the position. During a game, follow it with `position-copied`.
    #[wasm_bindgen(js_name = positionLink)]
    pub fn position_link(&self) -> String {
        link::to_position(&self.controller.session().view().clone().into())
    }
}

impl Game {
    fn of(session: Session, now: f64) -> Self {
        let (controller, first_effects) =
            GameController::new(session, first_preferences(), now as u64);
        Self { controller, first_effects }
    }

    fn send(&mut self, intent: Intent, now: f64) -> Result<Ts<Effects>> {
        effects(self.controller.handle(intent, now as u64))
    }
}
