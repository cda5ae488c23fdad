//! What a game is called, and what it counts for.

use saolei_core::Mode;
use saolei_records::challenge::{MOST_CHARACTERS, Problem};
use saolei_records::{Figures, Header, NoBestTime, Reason};

use super::{Lang, names, t};

pub fn no_best_time(reason: NoBestTime, lang: Lang) -> String {
    match reason {
        NoBestTime::Practice(Reason::KnownBoard | Reason::SeenDaily) => {
            t!(lang, "no-best-time-practice")
        }
        NoBestTime::Practice(Reason::Race) => t!(lang, "no-best-time-race"),
        NoBestTime::Practice(Reason::Bot) => t!(lang, "no-best-time-bot"),
        NoBestTime::Practice(Reason::Continued) => t!(lang, "no-best-time-continued"),
        NoBestTime::Practice(Reason::LaterDaily) => t!(lang, "no-best-time-later-daily"),
        NoBestTime::Practice(Reason::MarkedInFile) => t!(lang, "no-best-time-marked"),
        NoBestTime::Practice(Reason::WonWithHelp) | NoBestTime::Helped => {
            t!(lang, "no-best-time-helped")
        }
        NoBestTime::Instant => t!(lang, "no-best-time-instant"),
        NoBestTime::TooEasy { least_bbbv } => t!(lang, "no-best-time-too-easy", least = least_bbbv),
        NoBestTime::Interrupted => t!(lang, "no-best-time-paused"),
    }
}

/// Which game this is: its board, and its mode and date if there is something to say of them.
pub fn title(header: &Header, lang: Lang) -> Vec<String> {
    let mode = header.rules.mode();
    let mut parts =
        vec![names::board_name(header.rules.spec, lang), names::size(header.rules.spec, lang)];
    parts.extend((mode != Mode::Standard).then(|| names::graded_mode(header.rules, lang)));
    parts.extend(header.daily.map(|daily| t!(lang, "daily-of", date = daily.to_string())));
    parts
}

/// The board's 3BV, after the part of it that was solved if that is less.
pub fn bbbv(figures: &Figures) -> String {
    match figures.measures.bbbv {
        all if all == figures.solved => all.to_string(),
        all => format!("{}/{all}", figures.solved),
    }
}

pub fn challenge_problem(problem: Problem, lang: Lang) -> String {
    match problem {
        Problem::NotAWin => t!(lang, "challenge-not-a-win"),
        Problem::Missing => t!(lang, "challenge-missing"),
        Problem::TooLong => t!(lang, "challenge-too-long", most = MOST_CHARACTERS.to_string()),
        Problem::Damaged => t!(lang, "challenge-damaged"),
        Problem::Newer => t!(lang, "challenge-newer"),
    }
}
