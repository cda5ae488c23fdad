//! Racing a recorded win.

use saolei_core::{Cell, Replay, Status};
use saolei_records::Name;
use saolei_records::challenge::Challenge;

use super::CountedPlay;

/// How a recorded win went.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// The first cell that it opened.
    pub start: Cell,
    /// The time on the clock and the share of the 3BV solved, after each move.
    steps: Vec<(u64, f64)>,
    time_ms: u64,
    /// Who sent it, if it came with a challenge.
    pub rival: Option<Rival>,
}

/// The sender of a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub name: Name,
    pub time_ms: u64,
    pub helped: bool,
    /// The time that they were sent, if this is their answer.
    pub answers_ms: Option<u64>,
    /// The player has had a try at this challenge already.
    pub was_tried: bool,
}

/// The time on the clock and the share of the 3BV solved, after each move.
pub fn solved_over_time(replay: &Replay) -> Vec<(u64, f64)> {
    let mut counted = CountedPlay::new(&replay.layout);
    let after = |&event| {
        counted.feed(event).filter(|_| counted.play().game().status() != Status::Ready)?;
        Some((
            counted.play().time_ms(),
            counted.bbbv().solved() as f64 / counted.bbbv().total() as f64,
        ))
    };
    replay.events.iter().filter_map(after).collect()
}

/// How a race stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race {
    /// The share of the 3BV that the player has solved.
    pub yours: f64,
    /// The same for the ghost, at the same time on the clock.
    pub ghost: f64,
    /// The ghost's time for the whole board.
    pub ghost_ms: u64,
    /// How much later the ghost got to where the player is. It is negative while the ghost leads.
    pub lead_ms: i64,
    pub is_finished: bool,
}

impl Ghost {
    /// `None` unless the game was won.
    pub fn of(replay: &Replay) -> Option<Self> {
        let (end, mut play) = (replay.play(), replay.play_to(0));
        let opened = |&event| play.feed(event).filter(|_| play.game().status() != Status::Ready);
        let first =
            replay.events.iter().find_map(opened).filter(|_| end.game().status() == Status::Won)?;
        let steps = solved_over_time(replay);
        Some(Self { start: first.cell(), steps, time_ms: end.time_ms(), rival: None })
    }

    pub fn of_challenge(challenge: &Challenge) -> Option<Self> {
        let (name, helped, answers_ms) =
            (challenge.name.clone(), challenge.helped, challenge.answers_ms);
        let rival = Some(Rival {
            name,
            time_ms: challenge.time_ms(),
            helped,
            answers_ms,
            was_tried: false,
        });
        Some(Self { rival, ..Self::of(&challenge.replay())? })
    }

    /// The race against a player who has solved the share `yours` in `time_ms`.
    pub fn race(&self, yours: f64, time_ms: u64, status: Status) -> Race {
        let time_of = |step: usize| self.steps.get(step).map_or(self.time_ms, |step| step.0);
        let made = self.steps.partition_point(|step| step.0 <= time_ms && status != Status::Ready);
        let arrived = time_of(self.steps.partition_point(|step| step.1 < yours));
        let went_on = time_of(self.steps.partition_point(|step| step.1 <= yours));
        // For as long as the ghost stayed at the player's share, the two are level.
        let ghost_ms =
            if status == Status::Won { self.time_ms } else { time_ms.clamp(arrived, went_on) };
        Race {
            yours,
            ghost: self.steps[..made].last().map_or(0.0, |step| step.1),
            ghost_ms: self.time_ms,
            lead_ms: ghost_ms.wrapping_sub(time_ms).cast_signed(),
            is_finished: status == Status::Won,
        }
    }
}
