//! Dates as replay files write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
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
        let unix_ms = Offset::UTC.to_timestamp(reading).ok()?.as_millisecond().try_into().ok()?;
        Some(Self { is_local: true, ..Self::from_unix_ms(unix_ms)? })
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
        let (reading, east_minutes) = split_zone(text)?;
        let mut fields = [0; 6];
        let numbers = reading.split(['-', '/', '.', ':', 'T', ' ']).filter(|part| !part.is_empty());
        for (field, number) in fields.iter_mut().zip(numbers) {
            *field = number.parse().ok()?;
        }
        // With slashes, nothing says whether the day or the month comes first.
        if fields[0] <= 31 && !reading.contains('/') {
            fields.swap(0, 2);
        }
        if reading.ends_with("PM") || reading.ends_with("AM") {
            fields[3] = fields[3] % 12 + if reading.ends_with("PM") { 12 } else { 0 };
        }
        let local = Self::local(fields)?;
        match east_minutes {
            Some(east) => Self::from_unix_ms(local.unix_ms.checked_add_signed(-east * 60_000)?),
            None => Some(local),
        }
    }

    /// Unix time, or for a local date ISO 8601 without a zone.
    pub(crate) fn text(self) -> String {
        let seconds = self.unix_ms / 1000;
        let moment = Timestamp::from_second(seconds.cast_signed()).ok().filter(|_| self.is_local);
        let Some(at) = moment.map(|moment| Offset::UTC.to_datetime(moment)) else {
            return seconds.to_string();
        };
        // `DateTime`'s own `Display` brings all of jiff's error messages into the browser's download.
        let (year, month, day) = (at.year(), at.month(), at.day());
        format!("{year}-{month:02}-{day:02}T{:02}:{:02}:{:02}", at.hour(), at.minute(), at.second())
    }
}

/// The clock's reading, and the minutes that its zone is east of UTC, if it names one.
fn split_zone(text: &str) -> Option<(&str, Option<i64>)> {
    let time = text.find(':').unwrap_or(text.len());
    let zone = text[time..].find(['+', '-', 'Z', 'U', 'G']).map_or(text.len(), |at| time + at);
    let (reading, zone) = text.split_at(zone);
    let offset = zone.trim_start_matches(char::is_alphabetic);
    let Some((sign, digits)) = offset.split_at_checked(1) else {
        return Some((reading, (!zone.is_empty()).then_some(0)));
    };
    let number = i64::from(digits.replace(':', "").parse::<u16>().ok()?);
    let minutes = if digits.len() <= 2 { number * 60 } else { number / 100 * 60 + number % 100 };
    Some((reading, Some(if sign == "-" { -minutes } else { minutes })))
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
            ("2021-10-16T16:06:24", true),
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
