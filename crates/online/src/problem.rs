//! Why something could not be done. The client has the words for each.

use saolei_records::keyword_enum;
use serde::{Deserialize, Serialize};

keyword_enum! {
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    pub enum Problem {
        /// The client's protocol is older than the server's, or newer.
        OldClient = "old-client",
        OldServer = "old-server",
        Malformed = "malformed",
        TooLarge = "too-large",
        TooFast = "too-fast",
        /// The server has no room for more rooms, accounts, sockets or games.
        ServerFull = "server-full",
        /// The server's database does not answer.
        Unavailable = "unavailable",
        /// The next two are the client's own findings.
        Unreachable = "unreachable",
        NotAServer = "not-a-server",

        NoRoom = "no-room",
        RoomFull = "room-full",
        Removed = "removed",
        /// The same player has joined from another window.
        Replaced = "replaced",
        OnlyHost = "only-host",
        NotNow = "not-now",
        NoReplay = "no-replay",

        UnknownDevice = "unknown-device",
        Revoked = "revoked",
        WrongCode = "wrong-code",
        TooManyDevices = "too-many-devices",
        AccountFull = "account-full",
        /// The server holds less than it has told this device, which should sync from the start.
        Restored = "restored",

        WrongInvitation = "wrong-invitation",
        NotMember = "not-member",
        OnlyOwner = "only-owner",
        ClubFull = "club-full",
        TooManyClubs = "too-many-clubs",
        PlayFirst = "play-first",
    }
}

/// The body of every HTTP reply whose status is not 200.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Refusal {
    pub problem: Problem,
}

impl Problem {
    /// Whether the same request may succeed in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Unavailable | Self::Unreachable | Self::TooFast)
    }

    /// What an HTTP reply with this status and body says has gone wrong.
    pub fn of_reply(status: u16, body: &str) -> Self {
        // A proxy answers in its own words.
        let of_proxy = match status {
            413 => Self::TooLarge,
            429 => Self::TooFast,
            408 | 500.. if status != 501 => Self::Unreachable,
            _ => Self::NotAServer,
        };
        serde_json::from_str::<Refusal>(body).map_or(of_proxy, |it| it.problem)
    }
}
