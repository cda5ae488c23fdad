//! Boards that logic alone wins.
