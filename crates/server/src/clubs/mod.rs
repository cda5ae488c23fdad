//! Clubs: standing groups with a board for each day.

pub mod attempts;
pub mod members;
pub mod tables;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use saolei_core::Level;
use saolei_online::Problem;
use saolei_records::keyword::Keyword;
use saolei_records::{Daily, Name};
use sqlx::{AnyConnection, query_as};

use crate::accounts::Caller;
use crate::failure::{Failure, Result};

/// A club, as one of its members has it. There is no other way to one, so no request can forget the check.
pub struct Visit {
    club: i64,
    account: i64,
    name: Name,
    level: Level,
    zone: String,
    approves: bool,
    invitations: u64,
    today: Daily,
    /// Members' numbers.
    you: i64,
    owner: i64,
    own_name: Name,
}

impl Visit {
    pub async fn by(caller: &Caller, club: i64, db: &mut AnyConnection) -> Result<Self> {
        let find = query_as(
            "SELECT clubs.name, level, zone, approves, invitations, number, members.name,
                    (SELECT MIN(number) FROM members WHERE club = $1 AND state = 'member')
             FROM members JOIN clubs ON id = club WHERE club = $1 AND account = $2 AND state = 'member'",
        );
        type Row = (String, String, String, i64, i64, i64, String, i64);
        let row: Option<Row> = find.bind(club).bind(caller.account).fetch_optional(db).await?;
        let (name, level, zone, approves, invitations, you, own_name, owner) =
            row.ok_or(Problem::NotMember)?;
        Ok(Self {
            club,
            account: caller.account,
            name: name.into(),
            level: Level::from_keyword(&level).ok_or_else(|| Failure::internal("unknown level"))?,
            today: day_in(&zone, Timestamp::now())
                .ok_or_else(|| Failure::internal("unknown zone"))?,
            zone,
            approves: approves != 0,
            invitations: invitations.cast_unsigned(),
            you,
            owner,
            own_name: own_name.into(),
        })
    }
}

fn day_in(zone: &str, moment: Timestamp) -> Option<Daily> {
    let offset = TimeZone::get(zone).ok()?.to_offset(moment);
    Daily::at(moment.as_millisecond().cast_unsigned(), offset.seconds())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_day_turns_at_the_clubs_own_midnight() {
        let day =
            |zone, at: &str| super::day_in(zone, at.parse().unwrap()).map(|it| it.to_string());
        assert_eq!(day("Asia/Shanghai", "2027-01-01T15:59:59Z").unwrap(), "2027-01-01");
        assert_eq!(day("Asia/Shanghai", "2027-01-01T16:00:00Z").unwrap(), "2027-01-02");
        assert_eq!(day("Europe/London", "2027-06-30T23:30:00Z").unwrap(), "2027-07-01");
        assert_eq!(day("Nowhere/Town", "2027-01-01T00:00:00Z"), None);
    }
}
