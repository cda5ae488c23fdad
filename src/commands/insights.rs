//! `saolei insights`: where the seconds go on each board.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use saolei_app::coach::{Cause, Insight, LEAST_WINS, words};
use saolei_app::text::{Lang, t};
use saolei_records::keyword::Keyword;
use serde::Serialize;

use crate::cli::InsightsArgs;
use crate::context::Context;
use crate::output::{self, JsonSpec};
use crate::report::{self, Tone, coach};
use crate::training;

#[derive(Serialize)]
struct JsonInsight {
    #[serde(flatten)]
    spec: JsonSpec,
    games: usize,
    mean_time_ms: u64,
    mean_wasted_clicks: f64,
    time_ms: BTreeMap<&'static str, u64>,
    cause: Cause,
    technique: Option<&'static str>,
    saves_ms: u64,
    text: String,
    moments: Vec<JsonMoment>,
    target: JsonTarget,
}

#[derive(Serialize)]
struct JsonMoment {
    id: Option<u64>,
    time_ms: u64,
}

#[derive(Serialize)]
struct JsonTarget {
    time_ms: u64,
    bbbv_per_second: f64,
    clicks: u64,
}

pub fn run(args: &InsightsArgs, context: &Context) -> Result<()> {
    let (mut insights, lang, mut out) =
        (training::report(context)?.insights, context.lang, output::stdout());
    insights.retain(|insight| args.level.is_none_or(|level| level.spec() == insight.spec));
    if insights.is_empty() && !args.json {
        writeln!(out, "{}", t!(lang, "insights-too-few", wins = LEAST_WINS))?;
    }
    for (index, insight) in insights.iter().enumerate() {
        if args.json {
            output::json_line(&mut out, &json(insight, args.target, lang))?;
            continue;
        }
        let mut lines = vec![report::blank(); 2 * index.min(1)];
        lines.push(Tone::Heading.line(words::change(insight, lang)));
        lines.extend(coach::moments(insight, coach::replay_command, lang));
        lines.push(coach::drill_command(insight.drill(), lang));
        lines.extend(coach::figures(insight, args.target, lang));
        report::print(&mut out, &lines)?;
    }
    Ok(out.flush()?)
}

fn json(insight: &Insight, target_ms: Option<u64>, lang: Lang) -> JsonInsight {
    let (parts, change, target) =
        (insight.split.rounded(), &insight.change, insight.target(target_ms));
    JsonInsight {
        spec: insight.spec.into(),
        games: insight.games,
        mean_time_ms: parts.iter().sum(),
        mean_wasted_clicks: insight.wasted_clicks,
        time_ms: Cause::ALL.iter().map(|cause| cause.keyword()).zip(parts).collect(),
        cause: change.cause,
        technique: change.technique.map(Keyword::keyword),
        saves_ms: change.saves_ms,
        text: words::change(insight, lang),
        moments: change
            .moments
            .iter()
            .map(|it| JsonMoment { id: it.number, time_ms: it.at_ms })
            .collect(),
        target: JsonTarget {
            time_ms: target.time_ms,
            bbbv_per_second: target.bbbv_per_second,
            clicks: target.clicks as u64,
        },
    }
}
