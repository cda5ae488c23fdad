//! What a finished game is shared as: a link, a few lines of text, and a QR code. None shows a mine.

use qrcodegen::{QrCode, QrCodeEcc};
use saolei_core::Status;
use saolei_records::challenge::{Challenge, Problem};
use saolei_records::{Name, Record};

use crate::setup::link;
use crate::speed::solved_over_time;
use crate::text::{self, Lang, names, numbers, t};

/// The row of squares in a daily's text has one for each tenth of the board.
const SQUARES: usize = 10;
/// The blank border that a scanner needs around a QR code.
const QUIET_MODULES: i32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    /// Of a challenge, or for a daily that was not won, of that board.
    pub fragment: String,
    pub is_challenge: bool,
    pub time_ms: u64,
    /// What goes before the link in a message.
    pub lines: Vec<String>,
    /// Which game it was, as a name and its details.
    pub title: Vec<String>,
    /// The time of a win, or else how far the player got.
    pub result: String,
    /// How the game went: shares of its time, each with the share of the board that was solved by then.
    pub curve: Vec<(f64, f64)>,
}

impl Sharing {
    /// Any win can be shared, and a daily whatever became of it. `answers_ms` is the time of the challenge
    /// that the game was played against.
    pub fn of(
        record: &Record,
        name: Name,
        answers_ms: Option<u64>,
        lang: Lang,
    ) -> Result<Self, Problem> {
        let Record { header, replay } = record;
        let (play, solved) = (replay.play(), solved_over_time(replay));
        let (is_won, time_ms) = (play.game().status() == Status::Won, play.time_ms());
        let fragment = match header.daily {
            Some(_) if !is_won => link::to_board(header, &replay.layout),
            _ => {
                let mut challenge = Challenge::of(record, name)?;
                challenge.answers_ms = answers_ms;
                link::to_challenge(&challenge)?
            }
        };
        let time = numbers::seconds(time_ms, lang);
        let reached = numbers::percent(solved.last().map_or(0.0, |step| step.1), 0);
        let result = match (is_won, header.helped) {
            (false, _) => t!(lang, "share-lost", share = reached),
            (true, true) => t!(lang, "time-with-help", time = time),
            (true, false) => time,
        };
        let board = names::board_name(header.rules.spec, lang);
        let lines = match (header.daily, answers_ms.map(|ms| numbers::seconds(ms, lang))) {
            (Some(date), _) => {
                let is_practice = header.is_practice() && !header.helped;
                let kind = if is_practice { "practice" } else { "attempt" };
                let heading =
                    t!(lang, "share-daily", date = date.to_string(), level = board, kind = kind);
                let outcome =
                    if is_won { t!(lang, "share-won", time = &result) } else { result.clone() };
                vec![
                    heading,
                    outcome,
                    squares(&solved, matches!(play.game().status(), Status::Lost(_))),
                ]
            }
            (None, Some(yours)) => vec![t!(lang, "share-answer", yours = yours, time = &result)],
            (None, None) => vec![t!(
                lang,
                "share-challenge",
                board = names::board(header.rules.spec, lang),
                time = &result
            )],
        };
        let curve =
            solved.iter().map(|&(ms, share)| (ms as f64 / time_ms.max(1) as f64, share)).collect();
        let title = text::game::title(header, lang);
        Ok(Self { fragment, is_challenge: is_won, time_ms, lines, title, result, curve })
    }
}

/// Green where a tenth of the board went quickly, and yellow and orange where it took longer.
fn squares(solved: &[(u64, f64)], is_lost: bool) -> String {
    let time_of =
        |part: usize| solved.iter().find(|step| step.1 * SQUARES as f64 >= part as f64 - 1e-9);
    let times: Vec<u64> = (0..=SQUARES).map_while(|part| Some(time_of(part)?.0)).collect();
    let mean_ms = times.last().map_or(0.0, |&ms| ms as f64 / (times.len() - 1).max(1) as f64);
    let done = times.windows(2).map(|pair| match pair[1].saturating_sub(pair[0]) as f64 {
        ms if ms <= 1.25 * mean_ms => '🟩',
        ms if ms <= 2.0 * mean_ms => '🟨',
        _ => '🟧',
    });
    done.chain(is_lost.then_some('💥')).chain(std::iter::repeat('⬜')).take(SQUARES).collect()
}

/// The rows of a QR code with its blank border, `true` for dark. `None` if the link is too long for one.
pub fn qr_code(link: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = -QUIET_MODULES..code.size() + QUIET_MODULES;
    Some(side.clone().map(|y| side.clone().map(|x| code.get_module(x, y)).collect()).collect())
}
