//! One round: the server plays each racer's moves itself, and times them.

use saolei_core::{Play, Replay, Status};
use saolei_online::board::{Board, Step};
use saolei_online::limits;
use saolei_online::race::{CLEARED, Finish, Outcome, SeatId};
use saolei_solver::review::{Kind, review};
use serde::{Deserialize, Serialize};

/// No more than this is taken off for the round trip, since a ping can be delayed on purpose.
const MOST_LATENCY_MS: u32 = 350;

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub id: u32,
    pub number: u8,
    pub of: u8,
    pub board: Board,
    /// When the board is sent.
    pub starts_at: i64,
    pub is_over: bool,
    /// Seats up to this one were taken before the round, and so may come into it late.
    pub last_seat: SeatId,
    pub racers: Vec<Racer>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Racer {
    pub seat: SeatId,
    pub moves: Vec<Step>,
    /// For one of the server's bots, all the moves that it will make.
    script: Option<Vec<Step>>,
    pub progress: u16,
    pub finish: Option<Finish>,
    /// The game after `moves`, and how many cells were open at its start.
    #[serde(skip)]
    game: Option<(Play, usize)>,
}

impl Racer {
    pub fn new(seat: SeatId, script: Option<Vec<Step>>) -> Self {
        Self { seat, moves: Vec::new(), script, progress: 0, finish: None, game: None }
    }

    pub fn is_bot(&self) -> bool {
        self.script.is_some()
    }

    /// Plays the moves until the game ends. Its time is at least `measured_ms`.
    fn play(&mut self, board: &Board, steps: impl Iterator<Item = Step>, measured_ms: u64) {
        let (play, at_start) = self.game.get_or_insert_with(|| {
            let mut play = board.play();
            let at_start = play.game().view().opened();
            self.moves
                .iter()
                .filter_map(|step| step.event())
                .for_each(|event| _ = play.feed(event));
            (play, at_start)
        });
        for step in steps.take(limits::MOVES - self.moves.len()) {
            if play.game().status().is_over() {
                break;
            }
            step.event().into_iter().for_each(|event| _ = play.feed(event));
            self.moves.push(step);
        }
        let view = play.game().view();
        let (done, all) = (view.opened() - *at_start, view.spec().safe_cells() - *at_start);
        self.progress = (usize::from(CLEARED) * done / all) as u16;
        let time_ms = measured_ms.max(play.time_ms());
        match play.game().status() {
            Status::Won => self.end(Outcome::Won, time_ms),
            Status::Lost(_) => self.end(Outcome::Lost, time_ms),
            Status::Ready | Status::Playing => {}
        }
    }

    pub fn end(&mut self, outcome: Outcome, time_ms: u64) {
        self.finish.get_or_insert(Finish { outcome, time_ms, survival: None });
        self.game = None;
    }
}

impl Round {
    pub fn elapsed_ms(&self, now: i64) -> u64 {
        (now - self.starts_at).max(0).cast_unsigned().min(self.board.time_limit_ms())
    }

    pub fn is_time_up(&self, now: i64) -> bool {
        self.elapsed_ms(now) == self.board.time_limit_ms()
    }

    pub fn racer(&self, seat: SeatId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.seat == seat)
    }

    /// Whether moves that arrive now, and end with this number, would add anything.
    pub fn wants(&self, seat: SeatId, end: usize, now: i64) -> bool {
        let is_open = !self.is_over && !self.is_time_up(now);
        let is_new = |racer: &Racer| racer.finish.is_none() && racer.moves.len() < end;
        is_open && end <= limits::MOVES && self.racer(seat).is_some_and(is_new)
    }

    /// Moves that it has already are passed over, and so are those that would leave a gap.
    pub fn take(&mut self, seat: SeatId, first: usize, moves: &[Step], now: i64, latency_ms: u32) {
        let measured_ms =
            self.elapsed_ms(now).saturating_sub(latency_ms.min(MOST_LATENCY_MS).into());
        if self.wants(seat, first + moves.len(), now)
            && let Some(racer) = self.racers.iter_mut().find(|racer| racer.seat == seat)
            && let Some(known) = racer.moves.len().checked_sub(first)
        {
            racer.play(&self.board, moves[known..].iter().copied(), measured_ms);
        }
    }

    /// Bots' moves are not in the log, since they follow from the time.
    pub fn play_bots(&mut self, elapsed_ms: u64) {
        for racer in self.racers.iter_mut().filter(|racer| racer.finish.is_none()) {
            let rest = racer.script.iter().flatten().skip(racer.moves.len()).copied();
            let due: Vec<Step> = rest.take_while(|step| u64::from(step.0) <= elapsed_ms).collect();
            if !due.is_empty() {
                racer.play(&self.board, due.into_iter(), 0);
            }
        }
    }

    /// For each person's win, the chance of surviving the guesses that it did not need.
    pub fn survivals(&self) -> Vec<(SeatId, f32)> {
        let has_won = |racer: &&Racer| racer.progress == CLEARED && !racer.is_bot();
        let survival = |racer: &Racer| {
            let replay = Replay::new(self.board.layout().clone(), self.board.events(&racer.moves));
            let moves = review(&replay).moves.into_iter();
            let guesses = moves.filter(|made| made.kind == Kind::NeedlessGuess);
            (racer.seat, guesses.map(|guess| 1.0 - guess.mine_probability).product::<f64>() as f32)
        };
        self.racers.iter().filter(has_won).map(survival).collect()
    }
}
