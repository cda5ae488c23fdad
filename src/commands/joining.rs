//! What joining a room and joining a club have in common.

use anyhow::{Result, anyhow};
use saolei_app::text::{Lang, t};
use saolei_online::link::{Link, Target};
use saolei_records::Name;

use super::question;
use crate::online::Device;

/// The name that is given, or else the last one. A person who has never given one is asked.
pub fn own_name(
    given: Option<&str>,
    is_program: bool,
    device: &mut Device,
    lang: Lang,
) -> Result<Name> {
    let asks =
        given.is_none() && !device.has_name() && !is_program && question::has_someone_to_ask();
    let typed =
        asks.then(|| question::ask_as_typed(&[], &t!(lang, "room-ask-name"))).transpose()?;
    Ok(device.name(given.or(typed.as_deref())))
}

/// Why a text is not the link that a command wanted.
pub fn wrong_link(link: Option<Link>, lang: Lang) -> anyhow::Error {
    let command = match link.map(|link| link.target) {
        None => return anyhow!(t!(lang, "online-bad-link")),
        Some(Target::Room(_)) => "saolei race LINK",
        Some(Target::Invitation(_)) => "saolei club --join LINK",
        Some(Target::Pairing(_)) => "saolei sync --pair LINK",
    };
    anyhow!(t!(lang, "online-other-link", command = command))
}
