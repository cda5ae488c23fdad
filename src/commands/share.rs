//! `saolei share`: a win as a link that challenges a friend.

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use saolei_app::share::Sharing;
use saolei_app::text::game::challenge_problem;
use saolei_app::text::t;
use saolei_records::challenge::Problem;
use saolei_records::{Name, printable};
use serde::Serialize;

use super::record;
use crate::cli::ShareArgs;
use crate::context::Context;
use crate::{output, report};

#[derive(Serialize)]
struct JsonShare<'a> {
    link: &'a str,
    time_ms: u64,
    name: Option<&'a str>,
}

pub fn run(args: &ShareArgs, context: &Context) -> Result<()> {
    let (record, lang) = (record::load(&args.record, context)?, context.lang);
    let name = Name::new(args.name.as_deref().unwrap_or(&record.replay.player));
    let sharing = Sharing::of(&record, name.clone(), None, lang)
        .map_err(|problem| anyhow!(challenge_problem(problem, lang)))?;
    // An address that is copied from a browser may have a fragment of its own.
    let site =
        args.site.as_deref().and_then(|site| site.trim().split('#').next()).unwrap_or_default();
    let link = report::share::link(
        &printable(site),
        &sharing.fragment,
        sharing.is_challenge,
        &record.header,
    );
    let mut out = output::stdout();
    if args.json {
        ensure!(sharing.is_challenge, challenge_problem(Problem::NotAWin, lang));
        let name = Some(name.as_str()).filter(|name| !name.is_empty());
        output::json_line(&mut out, &JsonShare { link: &link, time_ms: sharing.time_ms, name })?;
        return Ok(out.flush()?);
    }
    if record.header.daily.is_some() || output::is_terminal() {
        sharing.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out, "{link}")?;
    match (output::is_terminal(), site) {
        (true, "") if sharing.is_challenge => writeln!(out, "\n{}", t!(lang, "share-how"))?,
        // A phone can do nothing with a fragment alone.
        (false, _) | (_, "") => {}
        (true, _) => report::share::show_qr_code(&mut out, &link, lang)?,
    }
    Ok(out.flush()?)
}
