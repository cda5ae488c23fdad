//! A finished game, ready to be sent to a friend.

use saolei_app::share::{Sharing, qr_code};
use saolei_app::text::game::challenge_problem;
use saolei_records::challenge::Problem;
use saolei_records::{Name, Record};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::files::file_stem;
use crate::convert::{Result, from_bytes, to_js};
use crate::language::lang;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Shared {
    Message(Box<Message>),
    /// Only a win or a daily is worth a message.
    Nothing,
    Refused {
        problem: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    link: String,
    is_challenge: bool,
    lines: Vec<String>,
    /// The rows of a QR code, `true` for dark. A very long link has none.
    qr_code: Option<Vec<Vec<bool>>>,
    /// The rest is for the picture.
    name: String,
    title: Vec<String>,
    result: String,
    curve: Vec<(f64, f64)>,
    file_stem: String,
}

/// `site` is the page's address, without a fragment.
#[wasm_bindgen]
pub fn share(record: &[u8], name: &str, site: &str, answers_ms: Option<f64>) -> Result<Ts<Shared>> {
    let record: Record = from_bytes(record)?;
    // Someone else's replay keeps its own name.
    let name = Name::new(
        Some(record.replay.player.as_str()).filter(|own| !own.is_empty()).unwrap_or(name),
    );
    to_js(match Sharing::of(&record, name.clone(), answers_ms.map(|ms| ms as u64), lang()) {
        Ok(Sharing { fragment, is_challenge, lines, title, result, curve, .. }) => {
            let (link, name) = (format!("{site}#{fragment}"), name.as_str().into());
            let (qr_code, file_stem) = (qr_code(&link), file_stem(&record)?);
            Shared::Message(Box::new(Message {
                link,
                is_challenge,
                lines,
                qr_code,
                name,
                title,
                result,
                curve,
                file_stem,
            }))
        }
        Err(Problem::NotAWin) => Shared::Nothing,
        Err(problem) => Shared::Refused { problem: challenge_problem(problem, lang()) },
    })
}
