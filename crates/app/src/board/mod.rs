//! What every screen with a board draws: its cells, the odds and the pages of an explanation.

mod odds;
mod pager;
mod region;
mod view;
pub mod words;

pub use odds::{HEAT_LEVELS, Odds, heat_level};
pub use pager::Pager;
pub use region::Region;
pub(crate) use view::has_only_mines_left;
pub use view::{
    BoardView, Content, Face, Highlight, highlights, next_frontier_cell, page_content,
    position_content,
};
