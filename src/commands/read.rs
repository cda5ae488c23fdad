//! `saolei read`: the position that a screenshot or a text shows.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use saolei_app::study::Edited;
use saolei_app::text::Lang;
use saolei_core::Side;
use serde::Serialize;

use super::position;
use crate::cli::PositionOptions;
use crate::output::{self, JsonExtent, json_cell};

#[derive(Serialize)]
struct JsonReading {
    #[serde(flatten)]
    extent: JsonExtent,
    rows: Vec<String>,
    unsure: Vec<[u16; 2]>,
    cut: Vec<&'static str>,
}

pub fn run(file: &Path, given: PositionOptions, json: bool, lang: Lang) -> Result<()> {
    let edited = position::load(file, given, lang)?;
    position::remarks(&edited, lang).iter().for_each(|remark| output::warn(remark));
    let (Edited { position, unsure, .. }, mut out) = (&edited, output::stdout());
    if json {
        let reading = JsonReading {
            extent: position.into(),
            rows: output::json_rows(position.shown()),
            unsure: unsure.iter().copied().map(json_cell).collect(),
            cut: position.cut().iter().map(Side::keyword).collect(),
        };
        output::json_line(&mut out, &reading)?;
    } else {
        out.write_all(saolei_formats::partial_text(position, unsure).as_bytes())?;
    }
    Ok(out.flush()?)
}
