//! Which moves can lower the bound, so that a search need not try the others yet.
//!
//! The bound is the least of many entries: one for each taker and each choice of helpers. A move
//! changes only the entries that watch its robot. If it brings one down to `n`, then that move
//! followed by that game is itself an easier game that watches the robot, so such an entry was at
//! most `n + 1` before. A robot whose entries are all higher cannot bring the bound down to `n`.

use super::{Bound, cells_led_by};
use crate::search::{
    puzzle::{Piece, Puzzle},
    rounds::{MoveSet, moves_of},
};

impl Bound {
    /// The moves after which the bound may be below `left`, and the takers for which it may.
    #[inline(never)]
    pub fn prospects(&self, puzzle: &Puzzle, position: &[Piece], left: u32) -> (MoveSet, u32) {
        if self.walks.is_empty() {
            return (MoveSet::MAX, 1);
        }
        let (mut moves, mut takers) = (0, 0);
        for taker in (0..puzzle.takers).filter(|&taker| self.walk(position[taker]) <= left) {
            let cells = &cells_led_by(taker, position)[..position.len()];
            let hopeful = self.hopeful_moves(cells, left);
            if hopeful != 0 {
                // The first robot has the taker's place in `cells`.
                let of_first = hopeful >> (4 * taker) & moves_of(0);
                moves |= hopeful & !moves_of(0) | of_first | moves_of(taker);
                takers |= 1 << taker;
            }
        }
        (moves, takers)
    }

    /// The moves after which [`of_cells`](Self::of_cells) may be below `left`.
    #[inline]
    fn hopeful_moves(&self, cells: &[u32], left: u32) -> MoveSet {
        let Some(spare) = left.checked_sub(self.walks[cells[0] as usize]) else {
            return 0;
        };
        let all_if = |holds: bool| MoveSet::from(holds).wrapping_neg();
        let mut moves = 0;
        let mut weigh = |helpers: MoveSet, entry: u32| {
            moves |= all_if(entry < spare) | all_if(entry == spare) & (helpers | moves_of(0));
        };
        if let Some(database) = &self.database {
            database.entries(cells, weigh);
        } else {
            weigh(0, 0);
        }
        moves
    }
}
