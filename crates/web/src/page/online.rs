//! Addresses, problems and clubs, for the screens that use a server.

use saolei_app::club::{ClubPage, Row};
use saolei_app::text::{names, online, t};
use saolei_core::Level;
use saolei_online::board::Replay;
use saolei_online::link::{Link, Server, Target};
use saolei_online::race::Pace;
use saolei_online::secret::Secret;
use saolei_online::{Problem, from_json, limits};
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, to_bytes, to_js};
use crate::language::lang;

/// The address that was typed, as requests use it.
#[wasm_bindgen(js_name = serverAddress)]
pub fn server_address(typed: &str) -> Option<String> {
    Server::parse(typed).map(|server| server.as_str().into())
}

/// The code in a pairing link, or else the text as it was typed.
#[wasm_bindgen(js_name = pairingCode)]
pub fn pairing_code(typed: &str) -> String {
    match Link::parse(typed) {
        Some(Link { target: Target::Pairing(code), .. }) => code.reveal(),
        _ => typed.into(),
    }
}

/// The secret of a room's or an invitation's link, without what a chat may have left after it.
#[wasm_bindgen(js_name = linkSecret)]
pub fn link_secret(text: &str) -> Option<String> {
    Secret::parse(text.get(..32)?).map(Secret::reveal)
}

#[wasm_bindgen(js_name = problemText)]
pub fn problem_text(keyword: &str) -> String {
    online::problem(Problem::from_keyword(keyword).unwrap_or(Problem::OldClient), lang())
}

#[derive(Serialize, Tsify)]
pub struct QrCode(Option<Vec<Vec<bool>>>);

#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(link: &str) -> Result<Ts<QrCode>> {
    to_js(QrCode(saolei_app::share::qr_code(link)))
}

/// What the forms offer. A pair is a keyword and its name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OnlineChoices {
    levels: Vec<(String, String)>,
    paces: Vec<(String, String)>,
    name_characters: usize,
    code_minutes: u64,
}

#[wasm_bindgen(js_name = onlineChoices)]
pub fn online_choices() -> Result<Ts<OnlineChoices>> {
    let levels = [Level::Beginner, Level::Casual, Level::Intermediate, Level::Expert, Level::Evil];
    let pace =
        |pace: &Pace| (pace.keyword().into(), t!(lang(), "room-pace", pace = pace.keyword()));
    to_js(OnlineChoices {
        levels: levels
            .map(|level| (level.keyword().into(), names::level(Some(level), lang())))
            .into(),
        paces: Pace::ALL.iter().map(pace).collect(),
        name_characters: limits::NAME_CHARACTERS,
        code_minutes: limits::CODE_MINUTES,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClubRow {
    member: i64,
    place: usize,
    name: String,
    is_you: bool,
    result: String,
    detail: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClubText {
    title: Vec<String>,
    today: String,
    play: Option<String>,
    /// Of the day, the week and all time, each with its title.
    tables: Vec<(String, Vec<ClubRow>)>,
    day_before: Option<String>,
    day_after: Option<String>,
}

/// `reply` is that of `clubs/show`.
#[wasm_bindgen(js_name = clubText)]
pub fn club_text(reply: &str) -> Result<Ts<ClubText>> {
    let club = from_json(reply).ok().context("a club")?;
    let ClubPage { title, today, play, tables } = ClubPage::of(&club, lang());
    let row = |Row { member, place, name, is_you, result, detail }| ClubRow {
        member,
        place,
        name,
        is_you,
        result,
        detail,
    };
    let day =
        |days| club.day.plus_days(days).filter(|&day| day <= club.today).map(|day| day.to_string());
    let tables =
        tables.map(|table| (table.title, table.rows.into_iter().map(row).collect())).into();
    to_js(ClubText { title, today, play, tables, day_before: day(-1), day_after: day(1) })
}

/// The record in a reply of `clubs/replay`, for a viewer.
#[wasm_bindgen(js_name = replayRecord)]
pub fn replay_record(reply: &str) -> Result<Vec<u8>> {
    to_bytes(&from_json::<Replay>(reply).ok().context("a replay")?.record())
}
