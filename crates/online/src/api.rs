//! The HTTP API. Each request is a POST of JSON to `/api/v1/PATH`, and its reply is JSON. All but
//! opening a room carry the device's token as `Authorization: Bearer`.

use saolei_core::Level;
use saolei_records::{Daily, Name, by_keyword};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::board::Replay;
use crate::link::Server;
use crate::race::{Finish, Match};
use crate::secret::Secret;

pub trait Request: Serialize {
    const PATH: &'static str;
    type Reply: DeserializeOwned;
}

macro_rules! requests {
    ($($path:literal: $request:ty => $reply:ty,)*) => {$(
        impl Request for $request {
            const PATH: &'static str = $path;
            type Reply = $reply;
        }
    )*};
}

requests! {
    "rooms/open": Match => Made,
    "account/enter": Enter => Account,
    "account/show": ShowAccount => Account,
    "account/code": MakeCode => MadeCode,
    "account/revoke": Revoke => Done,
    "account/delete": DeleteAccount => Done,
    "sync/pull": Pull => Pulled,
    "sync/push": Push => Pushed,
    "clubs/create": CreateClub => Club,
    "clubs/join": JoinClub => Membership,
    "clubs/show": ShowClub => Club,
    "clubs/invite": Invite => Made,
    "clubs/change": ChangeClub => Done,
    "clubs/replay": ShowReplay => Replay,
}

/// Gives each type the same derives. `as Type` after a field says what it is in JSON.
macro_rules! bodies {
    ($($(#[$outer:meta])* pub struct $name:ident {
        $($(#[$inner:meta])* $field:ident: $kind:ty $([as $json:ty])?,)*
    })*) => {$(
        $(#[$outer])*
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        pub struct $name {$(
            $(#[$inner])*
            $(#[cfg_attr(feature = "schema", schema(value_type = $json))])?
            pub $field: $kind,
        )*}
    )*};
}

bodies! {
    pub struct Done {}

    /// The secret of a room or an invitation. The server keeps only its hash.
    pub struct Made {
        secret: Secret [as String],
        /// The address for its link, if the client's own would not do for others.
        site: Option<Server> [as Option<String>],
    }

    /// Makes the token that the client has chosen a device's. Sending it again changes nothing.
    pub struct Enter {
        device: Name [as String],
        /// A pairing or recovery code of the account to join. Without one, a new account is made.
        code: Option<String>,
    }

    pub struct ShowAccount {}

    pub struct Account {
        devices: Vec<Device>,
        clubs: Vec<Membership>,
        has_recovery_code: bool,
    }

    pub struct Device {
        id: i64,
        name: Name [as String],
        added_unix_ms: u64,
        /// It is the one that asks.
        is_this: bool,
    }

    /// Makes a code, in place of the account's earlier one of that kind.
    pub struct MakeCode {
        recovery: bool,
    }

    pub struct MadeCode {
        code: String,
        site: Option<Server> [as Option<String>],
    }

    pub struct Revoke {
        device: i64,
    }

    pub struct DeleteAccount {}

    pub struct Pull {
        after: u64,
        /// The highest `head` that this device has been told. From it the server can tell that it
        /// has been restored from an older copy.
        head: u64,
    }

    pub struct Pulled {
        /// Each is a line of a backup.
        items: Vec<String>,
        /// What to pull after next time.
        cursor: u64,
        /// The number of the account's latest item.
        head: u64,
        devices: Vec<Device>,
    }

    pub struct Push {
        items: Vec<String>,
        head: u64,
    }

    pub struct Pushed {
        /// The head before the items, and after them.
        before: u64,
        head: u64,
        /// The games that the server did not have, and the items that it could not verify.
        games: usize,
        refused: usize,
    }

    pub struct CreateClub {
        club: Name [as String],
        /// The owner's name in it.
        name: Name [as String],
        #[serde(with = "by_keyword")]
        level: Level [as String],
        /// An IANA time zone, such as `Asia/Shanghai`.
        zone: String,
        /// New members wait for the owner's approval.
        approves: bool,
    }

    pub struct JoinClub {
        invitation: Secret [as String],
        name: Name [as String],
    }

    pub struct Membership {
        club: i64,
        name: Name [as String],
        /// The owner has yet to approve.
        is_waiting: bool,
    }

    pub struct ShowClub {
        club: i64,
        /// By default, today in the club's time zone.
        day: Option<Daily> [as Option<String>],
    }

    pub struct Club {
        id: i64,
        name: Name [as String],
        #[serde(with = "by_keyword")]
        level: Level [as String],
        zone: String,
        approves: bool,
        /// Goes up with each new invitation, so that a device can tell whether the link it kept still works.
        invitations: u64,
        today: Daily [as String],
        day: Daily [as String],
        you: i64,
        owner: i64,
        /// Only the owner is told of those who wait.
        members: Vec<Member>,
        attempt: Attempt,
        may_watch: bool,
        /// Those of `day`, of its week and of all time, each in order of place.
        results: Vec<DayResult>,
        week: Vec<Total>,
        all_time: Vec<Total>,
    }

    pub struct Member {
        id: i64,
        name: Name [as String],
        is_waiting: bool,
    }

    pub struct DayResult {
        place: usize,
        member: i64,
        /// In thousandths.
        progress: u16,
        finish: Finish,
    }

    pub struct Total {
        place: usize,
        member: i64,
        played: u64,
        wins: u64,
        /// Of the wins.
        mean_time_ms: Option<u64>,
    }

    /// Makes a new invitation. The earlier one stops working.
    pub struct Invite {
        club: i64,
    }

    pub struct ChangeClub {
        club: i64,
        change: ClubChange,
    }

    pub struct ShowReplay {
        club: i64,
        member: i64,
        day: Daily [as String],
    }
}

/// How the asker's attempt at today's board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Unused,
    UnderWay,
    Spent,
}

/// All but `leave` are the owner's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ClubChange {
    Leave,
    Approves(bool),
    Admit(i64),
    Remove(i64),
    RemoveResult {
        member: i64,
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        day: Daily,
    },
}
