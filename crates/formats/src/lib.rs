//! Readers and writers for Minesweeper boards, positions and replays.
