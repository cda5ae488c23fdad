//! `saolei best`: the ten best games under each set of rules.

use std::io::Write;

use anyhow::Result;
use saolei_records::Statistics;
use saolei_records::best::List;
use serde::Serialize;

use super::history::JsonEntry;
use crate::cli::BestArgs;
use crate::context::Context;
use crate::store::Store;
use crate::{output, report};

#[derive(Serialize)]
struct JsonPlace {
    place: usize,
    #[serde(flatten)]
    entry: JsonEntry,
}

pub fn run(args: &BestArgs, context: &Context) -> Result<()> {
    let entries = context.query(Store::entries)?;
    let (measure, flags) = (args.sort.unwrap_or_default(), args.flags.choice());
    let list = List { measure, flags, any_bbbv: args.any_3bv };
    let mut all_rules: Vec<_> =
        Statistics::of(&entries).into_tallies().iter().map(|tally| tally.rules).collect();
    all_rules.retain(|rules| args.level.is_none_or(|level| level.spec() == rules.spec));
    let mut out = output::stdout();
    if args.json {
        for (place, entry) in
            all_rules.iter().flat_map(|&rules| (1..).zip(list.games(&entries, rules)))
        {
            output::json_line(&mut out, &JsonPlace { place, entry: entry.into() })?;
        }
    } else {
        report::print(&mut out, &report::best::lines(list, &all_rules, &entries, context.lang))?;
    }
    Ok(out.flush()?)
}
