//! Random values, all from the system's cryptographic generator.

use saolei_core::{Level, Rng};
use saolei_online::board::Board;
use saolei_online::secret::Secret;
use saolei_records::Difficulty;
use saolei_solver::no_guess;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

pub fn secret() -> Secret {
    Secret(bytes())
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}

/// JavaScript's numbers hold it exactly.
pub fn id() -> i64 {
    (number() >> 11).cast_signed()
}

/// Each board has a seed of its own, which is never kept, so none says anything of another.
pub fn board(level: Level) -> Board {
    let (spec, start) = (level.spec(), level.spec().size().centre());
    let grade = Difficulty::of_level(level).map(|grade| no_guess::Difficulty::ALL[grade as usize]);
    loop {
        let rng = &mut Rng::new(number());
        let layout = match grade {
            Some(grade) => no_guess::generate_graded(spec, start, grade, rng, &|| false),
            None => no_guess::generate(spec, start, rng, &|| false),
        };
        if let Some(board) = layout.ok().and_then(|layout| Board::new(level, layout)) {
            return board;
        }
    }
}
