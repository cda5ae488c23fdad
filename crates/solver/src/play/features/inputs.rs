//! The network's inputs, by name.
//!
//! Each is scaled to be roughly between 0 and 1, which helps training. **The order of the fields is
//! the order of the weights in `network.bin`**, so adding, moving or rescaling one means training
//! the network again.
//!
//! Some terms:
//!
//! - A cell is *blocked* if it will never show a number: it is a mine, or off the board.
//! - An unknown neighbour of a cell is *covered* if it belongs to a clue whose unknown cells all
//!   touch that cell too. Their sum is known already, so the cell's number would only tell about
//!   its *uncovered* neighbours.

use crate::play::graph::Graph;

/// Declares a struct of `f32` inputs, and its conversion to the array that the network reads.
macro_rules! inputs {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])+ $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(C)]
        pub(crate) struct $name {
            $($(#[$field_doc])+ pub $field: f32,)*
        }

        impl $name {
            /// The number of inputs.
            pub const LEN: usize = [$(stringify!($field)),*].len();

            /// The inputs in the order of their declaration.
            #[inline]
            pub fn to_array(self) -> [f32; Self::LEN] {
                [$(self.$field),*]
            }
        }
    };
}

inputs! {
    /// The inputs of one closed cell. Those about its group, its clues' needs and its component are
    /// 0 off the frontier.
    struct CellInputs {
        /// Always 1, so that its weights act as a bias.
        bias,
        /// The chance that the cell is a mine.
        risk,
        /// How near that chance is to even: 1 at 50%, and 0 at certainty.
        uncertainty,
        /// The number of uncovered neighbours that touch a clue.
        frontier_neighbours,
        /// The number of uncovered neighbours that touch no clue.
        interior_neighbours,
        /// The number of covered neighbours.
        covered_neighbours,
        /// The variance of the mines among the uncovered neighbours that touch a clue.
        frontier_variance,
        /// The chance that all uncovered neighbours are safe; 0 if there are none.
        all_clear,
        /// 1 if there is no uncovered neighbour, so that the cell's number would tell nothing.
        dead,
        /// The number of safe neighbours, up to 4, whose numbers are still to come.
        safe_neighbours,
        /// The number of open neighbours.
        open_neighbours,
        /// The chance that the cell ends up in a 50/50 of two cells.
        pair_chance,
        /// The chance that all uncovered neighbours are mines; 0 if there are none.
        all_mined,
        /// 1 over the number of cells in its group.
        group_share,
        /// 1 on the edge of the board.
        on_edge,
        /// A rough chance that the cell ends up in a 50/50 of 2×2 cells.
        square_chance,
        /// The number of other one-cell groups in its component with the same risk, up to 2.
        same_risk,
        /// The number of one-cell groups in its component with 1 minus its risk, up to 2.
        opposite_risk,
        /// 1 over the fewest safe cells that one of its clues has left to find.
        safe_scarcity,
        /// 1 over the fewest mines that one of its clues has left to find.
        mine_scarcity,
        /// Inversely proportional to the number of cells in its component.
        component_smallness,
        /// 1 if no cell of its component has an interior neighbour, falling with the number that do.
        component_isolation,
        /// The share of its component's cells that have a safe neighbour.
        component_beside_safe,
        /// The least risk in its component.
        component_least_risk,
        /// The expected number of mines among the uncovered neighbours.
        expected_mines,
        /// The number of unknown cells above, below, left and right of it.
        unknown_sides,
        /// The expected number of its four sides on which all three neighbours are blocked.
        blocked_walls,
        /// The expected number of blocked cells above, below, left and right of it.
        blocked_sides,
        /// The expected number of blocked cells diagonally next to it.
        blocked_diagonals,
        /// Highest one cell in from the nearest edge; 0 on the edge, and from three cells in.
        near_edge,
        /// Highest in a corner of the board; 0 from four cells away.
        near_corner,
        /// 1 for an unknown cell as safe as the safest useful guess, falling with the difference.
        near_safest,
    }
}

inputs! {
    /// The inputs of the position as a whole. A *useful* guess is a cell that is not dead.
    struct BoardInputs {
        /// Always 1, so that its weights act as a bias.
        bias,
        /// The base-2 logarithm of the number of layouts that fit.
        entropy,
        /// 1 if one layout is left, falling with the entropy.
        few_layouts,
        /// The number of unknown cells, up to 500.
        unknown_cells,
        /// 1 if no cell is unknown, falling with their number.
        few_unknown_cells,
        /// The share of the unknown cells that are mines.
        density,
        /// The risk of a cell that touches no clue; 50% if there is none.
        interior_risk,
        /// 1 if every unknown cell touches a clue, falling with the number that do not.
        few_interior_cells,
        /// The number of unknown cells that touch a clue, up to 120.
        frontier_cells,
        /// The risk of the safest useful guess.
        least_risk,
        /// The risk of the second safest.
        second_least_risk,
        /// The risk of the fourth safest.
        fourth_least_risk,
        /// The chance of losing to one of the two-cell 50/50s that may form.
        fifty_fifty_loss,
        /// 1 if a two-cell 50/50 is all but certain.
        has_fifty_fifty,
        /// The number of unknown cells on the edge that touch no clue, up to 90.
        interior_edge_cells,
        /// The number of those with at most three unknown neighbours, as in a corner, up to 6.
        interior_corner_cells,
        /// 1 if no mine is left to find, falling with their number.
        few_mines,
        /// Falls with the number of safe cells whose numbers are still to come.
        few_safe_cells,
        /// The number of components of the frontier, up to 10.
        components,
        /// The unknown cells times the density squared, which tracks the guesses still ahead.
        difficulty,
    }
}

/// A position as the network sees it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    /// The cells of the frontier, and then the interior cells that are hemmed in.
    pub unknown: Vec<CellInputs>,
    /// The safe cells that touch an unknown one, so that opening them gives information.
    pub safe: Vec<CellInputs>,
    /// Links the cells, numbered with `unknown` first and then `safe`.
    pub graph: Graph,
    pub board: BoardInputs,
    /// The chance of surviving the 50/50s in sight and, if no cell is safe, the next guess. It is
    /// not an input: the network's output is multiplied by it.
    pub survival: f32,
}
