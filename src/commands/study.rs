//! `saolei study`: the position editor, full screen.

use std::path::Path;

use anyhow::Result;
use saolei_app::preferences::Theme;
use saolei_core::View;

use super::play::require_terminal;
use crate::context::Context;
use crate::files;
use crate::tui::{self, Start};

pub fn run(file: Option<&Path>, theme: Option<Theme>, context: Context) -> Result<()> {
    let position = match file {
        Some(file) => {
            files::read(file, context.lang, |bytes, _| saolei_formats::read_position(bytes))?
        }
        None => View::new(context.settings.board),
    };
    require_terminal(context.lang)?;
    tui::run(Start::Study(Box::new(position)), theme, context)
}
