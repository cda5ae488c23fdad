//! `saolei club`: making, joining, playing and looking after a club.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use saolei_app::text::{Lang, t};
use saolei_online::api::{
    ChangeClub, ClubChange, CreateClub, Invite, JoinClub, Membership, ShowAccount, ShowClub,
    ShowReplay,
};
use saolei_online::link::{Link, Target};
use saolei_online::race::Match;
use saolei_online::{Problem, to_json};
use saolei_records::Name;
use serde_json::json;

use super::{joining, play, race};
use crate::cli::ClubArgs;
use crate::context::Context;
use crate::online::{Api, Device, Entry, Failure};
use crate::tui::{self, Start};
use crate::{output, report};

pub fn run(args: &ClubArgs, context: Context) -> Result<()> {
    let (lang, as_json) = (context.lang, args.front_end.json);
    let mut device = Device::load(&context.records_folder, lang)?;
    let explain = |failure: Failure| failure.explain(lang);
    let say = |value: String, text: String| output::say(&[if as_json { value } else { text }]);
    let (api, membership) = match (&args.create, &args.join) {
        (Some(club), _) => create(club, args, &mut device, lang)?,
        (_, Some(link)) => join(link, args, &mut device, lang)?,
        _ => find(args, &device, lang)?,
    };
    let club = membership.club;
    let change = |change| {
        api.call(&ChangeClub { club, change }).map_err(|failure| match failure {
            Failure::Refused(Problem::Malformed) => anyhow!(t!(lang, "club-no-such-member")),
            failure => explain(failure),
        })
    };
    if args.leave {
        return say(to_json(&change(ClubChange::Leave)?), t!(lang, "club-left"));
    }
    if membership.is_waiting {
        return say(to_json(&membership), t!(lang, "club-asked", club = membership.name.as_str()));
    }
    if args.play {
        let entry =
            Entry::to_club(api, club).ok_or_else(|| anyhow!(t!(lang, "online-no-account")))?;
        return race::play(entry, &args.front_end, context);
    }
    let show = || api.call(&ShowClub { club, day: args.day }).map_err(explain);
    if let Some(member) = args.replay {
        let replay = api.call(&ShowReplay { club, member, day: show()?.day }).map_err(explain)?;
        if as_json {
            return output::say(&[to_json(&replay)]);
        }
        play::require_terminal(lang)?;
        return tui::run(
            Start::Replay(Box::new(replay.record()), None),
            args.front_end.theme,
            context,
        );
    }
    let removal = args
        .remove_result
        .map(|member| show().map(|it| ClubChange::RemoveResult { member, day: it.day }));
    let changes = [
        args.approval.map(ClubChange::Approves),
        args.admit.map(ClubChange::Admit),
        args.remove.map(ClubChange::Remove),
        removal.transpose()?,
    ];
    changes.into_iter().flatten().try_for_each(|asked| change(asked).map(drop))?;

    let mut out = output::stdout();
    if args.invite || args.create.is_some() {
        let made = api.call(&Invite { club }).map_err(explain)?;
        let server = made.site.unwrap_or(api.server);
        let link = Link { server, target: Target::Invitation(made.secret) }.reveal();
        say(
            json!({ "id": club, "link": link }).to_string(),
            format!("{}\n{link}", t!(lang, "club-invite-how")),
        )?;
        if output::is_terminal() && !as_json {
            report::share::show_qr_code(&mut out, &link, lang)?;
        }
    } else if as_json {
        output::json_line(&mut out, &show()?)?;
    } else {
        report::print(&mut out, &report::club::page(&show()?, lang))?;
    }
    Ok(out.flush()?)
}

fn create(
    club: &str,
    args: &ClubArgs,
    device: &mut Device,
    lang: Lang,
) -> Result<(Api, Membership)> {
    let server =
        args.server.clone().map_or_else(|| device.account(None).map(|api| api.server), Ok)?;
    let own_zone = || jiff::tz::TimeZone::system().iana_name().unwrap_or("UTC").into();
    let request = CreateClub {
        club: Name::new(club),
        name: joining::own_name(args.name.as_deref(), args.front_end.json, device, lang)?,
        level: args.level.unwrap_or(Match::default().level),
        zone: args.zone.clone().unwrap_or_else(own_zone),
        approves: args.approval.unwrap_or(false),
    };
    let (api, _) = device.enter(&server, None)?;
    let made = api.call(&request).map_err(|failure| failure.explain(lang))?;
    Ok((api, Membership { club: made.id, name: made.name, is_waiting: false }))
}

fn join(link: &str, args: &ClubArgs, device: &mut Device, lang: Lang) -> Result<(Api, Membership)> {
    let Some(Link { server, target: Target::Invitation(invitation) }) = Link::parse(link) else {
        return Err(joining::wrong_link(Link::parse(link), lang));
    };
    let request = JoinClub {
        invitation,
        name: joining::own_name(args.name.as_deref(), args.front_end.json, device, lang)?,
    };
    let (api, _) = device.enter(&server, None)?;
    let membership = api.call(&request).map_err(|failure| failure.explain(lang))?;
    Ok((api, membership))
}

/// The club that is named, on whichever server it is.
fn find(args: &ClubArgs, device: &Device, lang: Lang) -> Result<(Api, Membership)> {
    let is_named = |it: &Membership| {
        args.club.as_deref().map(str::trim).is_none_or(|name| {
            name == it.club.to_string() || name.to_lowercase() == it.name.as_str().to_lowercase()
        })
    };
    let (mut all, mut found, mut failure) = (Vec::new(), Vec::new(), None);
    for api in
        device.accounts().filter(|api| args.server.as_ref().is_none_or(|it| *it == api.server))
    {
        match api.call(&ShowAccount {}) {
            Ok(account) => {
                found.extend(
                    account
                        .clubs
                        .iter()
                        .filter(|it| is_named(it))
                        .map(|it| (api.server.clone(), it.clone())),
                );
                all.extend(
                    account.clubs.iter().map(|it| format!("{} ({})", it.name.as_str(), it.club)),
                );
            }
            Err(error) => failure = Some(error),
        }
    }
    match (found.as_slice(), failure) {
        ([(server, membership)], _) => Ok((device.account(Some(server))?, membership.clone())),
        ([], Some(failure)) => Err(failure.explain(lang)),
        _ if all.is_empty() => bail!(t!(lang, "club-none")),
        _ => bail!(t!(lang, "club-which", clubs = all.join(", "))),
    }
}
