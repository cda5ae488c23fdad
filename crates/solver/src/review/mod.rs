//! Judging the moves of a recorded game.
