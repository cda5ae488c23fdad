//! `saolei best`: the ten best games under each set of rules.

use std::io::Write;

use anyhow::Result;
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
    let mut categories = args.first_click.categories(&entries);
    categories.retain(|category| args.level.is_none_or(|level| level.spec() == category.spec()));
    let mut out = output::stdout();
    if args.json {
        for (place, entry) in
            categories.iter().flat_map(|&category| (1..).zip(list.games(&entries, category)))
        {
            output::json_line(&mut out, &JsonPlace { place, entry: entry.into() })?;
        }
    } else {
        report::print(&mut out, &report::best::lines(list, &categories, &entries, context.lang))?;
    }
    Ok(out.flush()?)
}
