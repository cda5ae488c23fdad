//! `saolei export`: a record in one of the community's formats.

use std::path::Path;

use anyhow::Result;
use saolei_app::text::t;
use saolei_formats::Format;

use super::record;
use crate::context::Context;
use crate::files;
use crate::output::{self, Exit};

pub fn run(name: &Path, path: &Path, force: bool, context: &Context) -> Result<()> {
    let lang = context.lang;
    if path == Path::new("-") {
        return Err(Exit::Usage(t!(lang, "export-not-stdout")).into());
    }
    let format = files::extension(path).and_then(Format::from_extension);
    let format = format
        .ok_or_else(|| Exit::Usage(t!(lang, "export-unknown-format", file = files::name(path))))?;
    let mut replay = record::load(name, context)?.replay;
    // EVF has only UTC, while RAWVF can keep a date without a zone.
    if format == Format::Evf {
        files::date_to_utc(&mut replay);
    }
    let bytes = saolei_formats::write(format, &replay)
        .map_err(|error| files::failure(path, &saolei_app::text::files::describe(&error, lang)))?;
    let mut file = context.destination(path, force)?.create()?;
    file.write(&bytes)?;
    file.finish()?;
    if matches!(format, Format::Evf | Format::Rawvf) {
        output::warn(&t!(lang, "export-done", file = files::name(path)));
    }
    Ok(())
}
