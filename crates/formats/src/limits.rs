//! The limit on the size of a file.

/// The most that a reader takes, and so the most that a writer gives.
pub const MAX_FILE_BYTES: usize = 32 << 20;
