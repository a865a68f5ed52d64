//! The truth that a program is held to.

use nqueens_core::{Event, Options, Queens, Search, Square};

/// Queens, in the order of their columns.
pub type Board = Vec<Square>;

/// How many solutions each size has, from 0 up (A000170).
const TOTALS: [u64; 15] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];
/// The same, but for rotations and reflections (A002562).
const UNIQUE: [u64; 15] = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752];

/// The largest size whose solutions are listed, to find which of them a program missed.
const MOST_LISTED: usize = 10;

pub fn total(size: usize) -> Option<u64> {
    TOTALS.get(size).copied()
}

pub fn unique(size: usize) -> Option<u64> {
    UNIQUE.get(size).copied()
}

pub fn sorted(mut board: Board) -> Board {
    board.sort_unstable_by_key(|queen| (queen.col, queen.row));
    board.dedup();
    board
}

pub fn transposed(board: &[Square]) -> Board {
    sorted(board.iter().map(|queen| queen.transposed()).collect())
}

/// The least of a board's rotations and reflections, which stands for them all.
pub fn least_image(board: &[Square], size: usize) -> Board {
    let flip = |board: &Board| {
        let mirror = |queen: &Square| Square { row: size as u8 - 1 - queen.row, ..*queen };
        sorted(board.iter().map(mirror).collect())
    };
    let mut image = sorted(board.to_vec());
    let mut least = image.clone();
    for turn in 0..8 {
        image = if turn % 2 == 0 { flip(&image) } else { transposed(&image) };
        least = least.min(image.clone());
    }
    least
}

/// The first of `queens` that attacks a square.
pub fn attacker(queens: &[Square], square: Square) -> Option<Square> {
    queens.iter().copied().find(|queen| queen.line_to(square).is_some())
}

/// The first queen that an earlier one attacks, as her place in the list.
pub fn first_attacked(queens: &[Square]) -> Option<usize> {
    (0..queens.len()).find(|&index| attacker(&queens[..index], queens[index]).is_some())
}

pub fn is_safe(queens: &[Square]) -> bool {
    first_attacked(queens).is_none()
}

pub fn is_solution(queens: &[Square], size: usize) -> bool {
    queens.len() == size && is_safe(queens)
}

/// Whether a board has one queen in each of the first few columns, or of the last few.
pub fn is_filled_in_order(board: &[Square], size: usize) -> bool {
    let starts_at = |start| (start..).zip(board).all(|(col, queen)| usize::from(queen.col) == col);
    starts_at(0) || starts_at(size.saturating_sub(board.len()))
}

/// Every solution of a small size, and none of a large one.
pub fn solutions(size: usize) -> Vec<Board> {
    let options = Options::new(size).ok().filter(|_| size <= MOST_LISTED);
    let search = options.and_then(|options| Search::new(&options).ok());
    let found = search.into_iter().flatten().filter_map(|event| match event {
        Event::Solution { queens, .. } => Some(queens),
        _ => None,
    });
    found.map(|queens: Queens| queens.squares()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_totals_agree_with_the_search() {
        for size in 1..=9 {
            assert_eq!(total(size), Some(solutions(size).len() as u64));
            assert!(solutions(size).iter().all(|board| is_solution(board, size)));
        }
    }
}
