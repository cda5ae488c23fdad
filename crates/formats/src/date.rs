//! Dates as replay files write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// The end of the year 9999.
const LAST_MS: u64 = 253_402_300_799_999;

/// When a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    pub(crate) unix_ms: u64,
    /// The file names no zone, so `unix_ms` is a clock's reading taken as if it were UTC.
    pub(crate) is_local: bool,
}

impl Date {
    /// Programs write 0 for a date that they do not know.
    pub(crate) fn from_unix_ms(unix_ms: u64) -> Option<Self> {
        (1..=LAST_MS).contains(&unix_ms).then_some(Self { unix_ms, is_local: false })
    }

    /// From the year, month, day, hour, minute and second.
    pub(crate) fn local(fields: [u16; 6]) -> Option<Self> {
        let [month, day, hour, minute, second] =
            [1, 2, 3, 4, 5].map(|index| i8::try_from(fields[index]).unwrap_or(-1));
        let reading =
            DateTime::new(fields[0].try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
        Self::at(reading, None)
    }

    /// Reads Unix time, ISO 8601 with or without a zone, or Arbiter's `day.month.year.h:m:s`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Ok(count) = text.parse::<u64>() {
            // Seconds, milliseconds and microseconds do not overlap for any date after 1973.
            return Self::from_unix_ms(match count {
                ..100_000_000_000 => count * 1000,
                100_000_000_000..100_000_000_000_000 => count,
                _ => count / 1000,
            });
        }
        let (reading, offset) = iso_8601(text).or_else(|| other_forms(text))?;
        Self::at(reading, offset)
    }

    /// To the second, since that is all that a file can be written with.
    fn at(reading: DateTime, offset: Option<Offset>) -> Option<Self> {
        let moment = offset.unwrap_or(Offset::UTC).to_timestamp(reading).ok()?;
        let unix_ms = u64::try_from(moment.as_second()).ok()? * 1000;
        Some(Self { is_local: offset.is_none(), ..Self::from_unix_ms(unix_ms)? })
    }

    /// Unix time, or for a local date ISO 8601 without a zone.
    pub(crate) fn text(self) -> String {
        let seconds = self.unix_ms / 1000;
        match Timestamp::from_second(seconds.cast_signed()) {
            Ok(moment) if self.is_local => Offset::UTC.to_datetime(moment).to_string(),
            _ => seconds.to_string(),
        }
    }
}

/// A clock's reading, and its offset from UTC if the text names one.
type Reading = (DateTime, Option<Offset>);

fn iso_8601(text: &str) -> Option<Reading> {
    let pieces = Pieces::parse(text).ok()?;
    Some((pieces.date().to_datetime(pieces.time().unwrap_or_default()), pieces.to_numeric_offset()))
}

fn other_forms(text: &str) -> Option<Reading> {
    // With slashes and the year last, nothing says whether the day or the month comes first.
    const DATES: [&str; 5] = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d-%m-%Y"];
    const TIMES: [&str; 5] = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S", "%H.%M.%S", "%H:%M"];
    let (date, rest) = DATES.iter().find_map(|format| {
        let (fields, length) = BrokenDownTime::parse_prefix(format, text).ok()?;
        let date = fields.to_date().ok().filter(|date| date.year() >= 1970)?;
        Some((date, text.get(length..)?.trim_start_matches(['T', ' ', '.', '-'])))
    })?;
    if rest.is_empty() {
        return Some((date.into(), None));
    }
    let (time, rest) = TIMES.iter().find_map(|format| {
        let (fields, length) = BrokenDownTime::parse_prefix(format, rest).ok()?;
        Some((fields.to_time().ok()?, rest.get(length..)?))
    })?;
    // Parts of a second may follow, and then a zone such as `UTC` or `GMT+1`.
    let zone = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ".: ".contains(c));
    let offset = match zone.trim_start_matches(['Z', 'U', 'T', 'C', 'G', 'M']) {
        _ if zone.is_empty() => None,
        "" => Some(Offset::UTC),
        short if short.len() == 2 => Some(Offset::from_hours(short.parse().ok()?).ok()?),
        long => Some(
            BrokenDownTime::parse("%:::z", long)
                .or_else(|_| BrokenDownTime::parse("%z", long))
                .ok()?
                .offset()?,
        ),
    };
    Some((date.to_datetime(time), offset))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_a_date_gives_the_same_moment() {
        let dates = [
            ("1634400384", false),
            ("1634400384000", false),
            ("1634400384000000", false),
            ("2021-10-16T16:06:24.825Z", false),
            ("2021-10-16 16:06:24 UTC", false),
            ("2021-10-17T00:06:24+08:00", false),
            ("2021-10-16T12:36:24-0330", false),
            ("2021-10-16 17:06:24 GMT+1", false),
            ("2021/10/17 0:06:24 GMT+08:00", false),
            ("16.10.2021 12:36:24 -0330", false),
            ("2021/10/17 00:06:24+08", false),
            ("2021-10-16T16:06:24", true),
            ("2021.10.16 16:6:24", true),
            ("2021/10/16 4:06:24 PM", true),
            ("16.10.2021.16:06:24:5503", true),
        ];
        for (text, is_local) in dates {
            let date = Date { unix_ms: 1_634_400_384_000, is_local };
            assert_eq!(Date::parse(text), Some(date), "{text}");
            assert_eq!(Date::parse(&date.text()), Some(date), "{text}");
        }
    }

    #[test]
    fn an_impossible_or_ambiguous_date_is_none() {
        for text in ["", "0", "yesterday", "2021-02-30", "10/11/2021", "2021-10-16T25:00", "1:é"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
