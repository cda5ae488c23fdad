//! The limits on a file.

/// The most that a reader takes, and so the most that a writer gives.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// The most games that one file may hold.
pub const MAX_GAMES: usize = 20_000;
