//! `saolei study`: the position editor, full screen.

use std::path::Path;

use anyhow::Result;
use saolei_app::preferences::Theme;
use saolei_app::study::Edited;
use saolei_core::View;

use super::play::require_terminal;
use super::position;
use crate::cli::PositionOptions;
use crate::context::Context;
use crate::output;
use crate::tui::{self, Start};

pub fn run(
    file: Option<&Path>,
    given: PositionOptions,
    theme: Option<Theme>,
    context: Context,
) -> Result<()> {
    let lang = context.lang;
    let edited: Edited = match file {
        Some(file) => position::load(file, given, lang)?,
        None => {
            let closed = View::new(context.settings.board).into();
            position::with_options(&closed, given, lang).map_err(anyhow::Error::msg)?.into()
        }
    };
    require_terminal(lang)?;
    position::remarks(&edited, lang).iter().for_each(|remark| output::warn(remark));
    tui::run(Start::Study(Box::new(edited), given.density.unwrap_or_default()), theme, context)
}
