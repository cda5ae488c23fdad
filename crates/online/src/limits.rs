//! The limits that a client must know, or can tell its player of. docs/server.md lists them.

/// Those who race in one room, bots included. A host who only watches is not counted.
pub const RACERS: usize = 100;
pub const ROUNDS: u8 = 20;
/// The moves of one racer in one round, and in one message.
pub const MOVES: usize = 10_000;
pub const MOVES_AT_ONCE: usize = 400;
/// Of a message on a socket, and of any request but a push.
pub const MESSAGE_BYTES: usize = 16 << 10;
pub const NAME_CHARACTERS: usize = 32;

pub const MEMBERS: usize = 500;
/// Of one account.
pub const CLUBS: usize = 20;
pub const DEVICES: usize = 20;
pub const ACCOUNT_BYTES: u64 = 1 << 30;
pub const PUSH_BYTES: usize = 4 << 20;
pub const PUSH_ITEMS: usize = 64;
pub const CODE_MINUTES: u64 = 10;
