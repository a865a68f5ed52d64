//! How much a history looks like that of a search's board.

use std::collections::HashSet;

use super::{Moment, Reading};
use crate::puzzle;

/// A search that stops within this many boards may have had no chance to reach a last square.
const FEW_BOARDS: usize = 4;

/// What a history passes through. Each board counts once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub solutions: usize,
    /// Boards with no attack on them. Those with gaps count half, if a queen was just placed.
    pub safe: f64,
    /// The most queens on a safe board.
    pub most_queens: usize,
    /// Attacked boards that were reached by placing one queen, as by a lax test.
    attacked: usize,
    /// Full boards that were reached by moving one queen.
    moves: usize,
    boards: usize,
    /// Whether its first board has one queen.
    starts_empty: bool,
    /// Whether a queen is ever on the last square of her line. None is if numbers that count from 0
    /// are read from 1.
    has_last_square: bool,
    /// The share of changes that bring at most one new queen.
    smoothness: f64,
    /// The share of new queens that make a board not seen before. A search never comes back to a
    /// board from below, but a loop that checks or copies one does.
    freshness: f64,
    /// The share of changes that clear most of the board at once.
    collapses: f64,
}

impl Score {
    pub fn of(moments: &[Moment], size: usize) -> Self {
        let mut score = Self::default();
        let mut seen = HashSet::new();
        let mut before: &[_] = &[];
        let (mut smooth, mut advances, mut fresh, mut collapses) = (0, 0, 0, 0);
        for Moment { board, .. } in moments {
            let added = board.iter().filter(|queen| !before.contains(*queen)).count();
            score.has_last_square |= board.iter().any(|queen| usize::from(queen.row) + 1 == size);
            smooth += u32::from(added <= 1);
            collapses += u32::from(before.len() > board.len() + 2);
            advances += u32::from(added > 0);
            if !board.is_empty() && seen.insert(board) {
                fresh += u32::from(added > 0);
                score.moves +=
                    usize::from(added == 1 && board.len() == size && before.len() == size);
                let is_placed = added == 1 && board.len() == before.len() + 1;
                let is_in_order = puzzle::is_filled_in_order(board, size);
                if puzzle::is_safe(board) {
                    score.most_queens = score.most_queens.max(board.len());
                    score.solutions += usize::from(board.len() == size);
                    score.safe += if is_in_order {
                        1.0
                    } else if is_placed {
                        0.5
                    } else {
                        0.0
                    };
                } else if is_placed && is_in_order {
                    score.attacked += 1;
                }
            }
            before = board;
        }
        Self {
            boards: seen.len(),
            starts_empty: moments.first().is_some_and(|moment| moment.board.len() == 1),
            smoothness: f64::from(smooth) / moments.len().max(1) as f64,
            freshness: f64::from(fresh) / f64::from(advances.max(1)),
            collapses: f64::from(collapses) / moments.len().max(1) as f64,
            ..score
        }
    }

    /// Whether it builds a board up from nothing, moves queens about one, or reaches a solution.
    pub fn is_like_a_search(&self) -> bool {
        self.starts_empty || self.moves >= FEW_BOARDS || self.solutions > 0
    }

    /// The weights were chosen by trying them on real programs.
    pub fn total(&self, reading: &Reading, most_solutions: usize) -> f64 {
        let is_search = self.freshness > 0.8 && self.smoothness > 0.95 && self.collapses < 0.1;
        let preference = match reading {
            Reading::Variable { depth: None, .. } => 1.05,
            // Cut short by the right number, any list at all makes some safe boards.
            Reading::Variable { .. } if !is_search => 0.0,
            Reading::Variable { .. } => 1.1,
            Reading::Calls { .. } => 1.0,
        };
        let merit = 6.0 * self.solutions.min(most_solutions) as f64
            + self.safe
            + 0.3 * self.attacked as f64
            + 0.5 * self.moves.min(16) as f64
            + (self.boards as f64).ln_1p();
        let range = if self.has_last_square || self.boards < FEW_BOARDS { 1.0 } else { 0.4 };
        merit * preference * range * (0.5 + 0.5 * self.smoothness) * (0.5 + 0.5 * self.freshness)
    }
}
