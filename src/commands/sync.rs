//! `saolei sync`: turning sync on, syncing, and looking after the account's devices.

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use saolei_app::text::typed::normalise;
use saolei_app::text::{Lang, t};
use saolei_online::api::{DeleteAccount, MakeCode, Revoke, ShowAccount};
use saolei_online::link::{Link, Server, Target};
use saolei_online::secret::Code;
use saolei_online::{Problem, limits};
use serde_json::json;

use super::question;
use crate::cli::SyncArgs;
use crate::context::Context;
use crate::online::{Api, Device, Failure, sync};
use crate::{output, report};

pub fn run(args: &SyncArgs, context: &Context) -> Result<()> {
    let (lang, folder) = (context.lang, &context.records_folder);
    let mut device = Device::load(folder, lang)?;
    let explain = |failure: Failure| failure.explain(lang);
    let say = |text: String| if args.json { Ok(()) } else { output::say(&[text]) };
    if args.off {
        device.set_sync(None)?;
        return say(t!(lang, "sync-turned-off"));
    }
    let account = || device.account(args.server.as_ref());
    if args.devices {
        return list_devices(&account()?, args.json, lang);
    }
    if let Some(number) = args.revoke {
        account()?.call(&Revoke { device: number }).map_err(|failure| match failure {
            Failure::Refused(Problem::Malformed | Problem::NotNow) => {
                anyhow!(t!(lang, "sync-no-such-device"))
            }
            failure => explain(failure),
        })?;
        return say(t!(lang, "sync-revoked"));
    }
    if args.delete_account {
        let api = account()?;
        ensure!(args.yes || is_confirmed(lang)?, t!(lang, "sync-delete-needs-yes"));
        api.call(&DeleteAccount {}).map_err(explain)?;
        device.forget(&api.server)?;
        return say(t!(lang, "sync-deleted"));
    }

    let (server, code) = match &args.pair {
        Some(typed) => {
            pairing(typed, args.server.as_ref(), &device, lang).map(|(a, b)| (Some(a), Some(b)))?
        }
        None => (args.server.clone(), None),
    };
    if let Some(server) = &server {
        device.enter(server, code.as_ref())?;
        if code.is_some() || !device.has_synced_with(server) {
            sync::start_over(folder).map_err(|error| error.explain(folder, lang))?;
        }
        device.set_sync(Some(server))?;
    }
    if args.code || args.recovery_code {
        return print_code(&device.account(server.as_ref())?, args, lang);
    }
    let api = device.syncing().ok_or_else(|| anyhow!(t!(lang, "sync-is-off")))?;
    let bar = output::progress_bar(0, !args.json);
    let tally =
        sync::run(&api, folder, |tally| bar.set_position((tally.sent + tally.received) as u64));
    bar.finish_and_clear();
    let tally = tally.map_err(|error| error.explain(folder, lang))?;
    device.news(&api.server, &tally.devices).iter().for_each(|news| output::warn(news));
    if tally.left_out > 0 {
        output::warn(&t!(lang, "sync-left-out", count = tally.left_out));
    }
    output::say(&[match args.json {
        true => json!({ "sent": tally.sent, "received": tally.received }).to_string(),
        false => t!(lang, "sync-result", sent = tally.sent, received = tally.received),
    }])
}

/// The server and the code that `--pair` means. It may be a whole link.
fn pairing(
    typed: &str,
    server: Option<&Server>,
    device: &Device,
    lang: Lang,
) -> Result<(Server, Code)> {
    if let Some(Link { server, target: Target::Pairing(code) }) = Link::parse(typed) {
        return Ok((server, code));
    }
    let code = Code::parse(&normalise(typed))
        .ok_or_else(|| Failure::from(Problem::WrongCode).explain(lang))?;
    Ok((server.cloned().map_or_else(|| device.account(None).map(|api| api.server), Ok)?, code))
}

fn is_confirmed(lang: Lang) -> Result<bool> {
    let ask = || question::ask(&[t!(lang, "sync-delete-ask")], &t!(lang, "sync-delete-question"));
    Ok(question::has_someone_to_ask() && matches!(ask()?.as_str(), "y" | "yes"))
}

fn print_code(api: &Api, args: &SyncArgs, lang: Lang) -> Result<()> {
    let made =
        api.call(&MakeCode { recovery: args.recovery_code }).map_err(|it| it.explain(lang))?;
    let code =
        Code::parse(&made.code).ok_or_else(|| Failure::from(Problem::NotAServer).explain(lang))?;
    let (server, text) = (made.site.unwrap_or_else(|| api.server.clone()), code.reveal());
    if args.json {
        return output::say(&[json!({ "code": text }).to_string()]);
    }
    let mut out = output::stdout();
    writeln!(out, "{text}")?;
    if output::is_terminal() && args.recovery_code {
        writeln!(out, "\n{}", t!(lang, "sync-recovery-how"))?;
    } else if output::is_terminal() {
        writeln!(out, "\n{}", t!(lang, "sync-code-how", minutes = limits::CODE_MINUTES))?;
        writeln!(out, "saolei sync --server {} --pair {text}", server.as_str())?;
        let link = Link { server, target: Target::Pairing(code) }.reveal();
        writeln!(out, "{link}")?;
        report::share::show_qr_code(&mut out, &link, lang)?;
    }
    Ok(out.flush()?)
}

fn list_devices(api: &Api, as_json: bool, lang: Lang) -> Result<()> {
    let devices = api.call(&ShowAccount {}).map_err(|failure| failure.explain(lang))?.devices;
    let row = |device: &saolei_online::api::Device| {
        let added = jiff::Timestamp::from_millisecond(device.added_unix_ms.cast_signed())
            .unwrap_or_default();
        [
            device.id.to_string(),
            device.name.as_str().into(),
            added.to_zoned(jiff::tz::TimeZone::system()).strftime("%F %R").to_string(),
            if device.is_this { t!(lang, "sync-this-device") } else { String::new() },
        ]
    };
    output::say(&match as_json {
        true => devices.iter().map(saolei_online::to_json).collect(),
        false => report::table(&devices.iter().map(row).collect::<Vec<_>>()),
    })
}
