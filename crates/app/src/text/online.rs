//! What races, clubs and sync have to say in common.

use saolei_online::race::{CLEARED, Finish, Outcome};
use saolei_online::{Problem, limits};

use super::{Lang, numbers, t};

pub fn problem(problem: Problem, lang: Lang) -> String {
    match problem {
        Problem::OldClient => t!(lang, "online-old-client"),
        Problem::OldServer => t!(lang, "online-old-server"),
        Problem::Malformed => t!(lang, "online-malformed"),
        Problem::TooLarge => t!(lang, "online-too-large"),
        Problem::TooFast => t!(lang, "online-too-fast"),
        Problem::ServerFull => t!(lang, "online-server-full"),
        Problem::Unavailable | Problem::Restored => t!(lang, "online-unavailable"),
        Problem::Unreachable => t!(lang, "online-unreachable"),
        Problem::NotAServer => t!(lang, "online-not-a-server"),
        Problem::NoRoom => t!(lang, "online-no-room"),
        Problem::RoomFull => t!(lang, "online-room-full", most = limits::RACERS),
        Problem::Removed => t!(lang, "online-removed"),
        Problem::Replaced => t!(lang, "online-replaced"),
        Problem::OnlyHost => t!(lang, "online-only-host"),
        Problem::NotNow => t!(lang, "online-not-now"),
        Problem::NoReplay => t!(lang, "online-no-replay"),
        Problem::UnknownDevice => t!(lang, "online-unknown-device"),
        Problem::Revoked => t!(lang, "online-revoked"),
        Problem::WrongCode => t!(lang, "online-wrong-code", minutes = limits::CODE_MINUTES),
        Problem::TooManyDevices => t!(lang, "online-too-many-devices", most = limits::DEVICES),
        Problem::AccountFull => t!(lang, "online-account-full", gib = limits::ACCOUNT_BYTES >> 30),
        Problem::WrongInvitation => t!(lang, "online-wrong-invitation"),
        Problem::NotMember => t!(lang, "online-not-member"),
        Problem::OnlyOwner => t!(lang, "online-only-owner"),
        Problem::ClubFull => t!(lang, "online-club-full", most = limits::MEMBERS),
        Problem::TooManyClubs => t!(lang, "online-too-many-clubs", most = limits::CLUBS),
        Problem::PlayFirst => t!(lang, "online-play-first"),
    }
}

/// A win's time, or how far the racer came.
pub fn result(progress: u16, finish: Option<Finish>, lang: Lang) -> String {
    // Rounding down keeps 100% for a board that is cleared.
    let share = format!("{}%", 100 * u32::from(progress) / u32::from(CLEARED));
    match finish.map(|finish| (finish.outcome, finish.time_ms)) {
        None => share,
        Some((Outcome::Won, time_ms)) => numbers::seconds(time_ms, lang),
        Some((Outcome::Lost, _)) => t!(lang, "room-result-mine", share = share),
        Some((Outcome::TimeUp, _)) => t!(lang, "room-result-time-up", share = share),
        Some((Outcome::Left, _)) => t!(lang, "room-result-left", share = share),
    }
}

/// It accuses nobody: a careless player guesses too.
pub fn luck(finish: Finish, lang: Lang) -> Option<String> {
    let chance = f64::from(finish.survival.filter(|&chance| chance < 1.0)?);
    Some(t!(lang, "room-luck", chance = numbers::chance(chance)))
}
