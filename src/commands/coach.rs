//! `saolei coach`: which techniques the player misses.

use std::io::Write;

use anyhow::Result;
use saolei_app::text::t;
use saolei_app::train::{CoachReport, CoachRow};
use serde::Serialize;

use crate::context::Context;
use crate::{output, report, training};

#[derive(Serialize)]
struct JsonRow {
    technique: &'static str,
    seen: usize,
    missed: usize,
    median_ms: Option<u32>,
    fatal: usize,
    long_pauses: usize,
}

pub fn run(json: bool, context: &Context) -> Result<()> {
    let (coach, lang) = (CoachReport::of(&training::analyse_all(context)?), context.lang);
    let mut out = output::stdout();
    if json {
        for CoachRow { technique, seen, missed, median_ms, fatal, long_pauses, .. } in coach.rows {
            let technique = technique.keyword();
            output::json_line(
                &mut out,
                &JsonRow { technique, seen, missed, median_ms, fatal, long_pauses },
            )?;
        }
    } else {
        report::print(&mut out, &report::coach::lines(&coach, lang))?;
        if let Some(next) = coach.next {
            writeln!(
                out,
                "{}",
                t!(lang, "line-coach-drill", technique = next.technique.keyword())
            )?;
        }
    }
    Ok(out.flush()?)
}
