//! The options of the commands that take a position.

use std::path::PathBuf;

use clap::Args;
use saolei_core::Sides;
use saolei_solver::partial::Density;

use super::values::{self, number};

/// What the user knows of a position's board. It overrides what the file says.
#[derive(Args, Clone, Copy)]
pub struct PositionOptions {
    #[arg(id = "total", long = "mines", value_name = "N", value_parser = number::<usize>)]
    pub mines: Option<usize>,
    #[arg(long, value_name = "P", value_parser = values::density)]
    pub density: Option<Density>,
    #[arg(long, value_name = "SIDES", value_parser = values::sides)]
    pub cut: Option<Sides>,
}

#[derive(Args)]
pub struct PositionsArgs {
    #[arg(required_unless_present = "stream", value_name = "POSITION")]
    pub positions: Vec<PathBuf>,
    #[arg(
        id = "stream",
        long = "positions",
        value_name = "FILE",
        requires = "json",
        conflicts_with = "positions"
    )]
    pub stream: Option<PathBuf>,
    #[command(flatten)]
    pub given: PositionOptions,
    #[arg(long)]
    pub json: bool,
}
