//! Marks the boards that a program printed: right, wrong or repeated, and which solutions are missing.

use nqueens_core::Square;
use nqueens_core::notation::Found;
use nqueens_core::square::attacking_pairs;

/// Above this size, listing the solutions would keep the page waiting.
pub(super) const LARGEST_COUNTED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// A solution that has not come before.
    Right,
    /// Some of its queens attack each other.
    Wrong,
    /// The same solution as the board with this index.
    Repeated(usize),
    /// Safe so far, but short of queens.
    Unfinished,
    Unread,
    /// A solution that is not in the text.
    Missing,
}

pub(super) struct Marks {
    /// One for each board of the text, and then for each that is missing.
    pub verdicts: Vec<Verdict>,
    /// The solutions of the boards' sizes that are not among them, if all are small enough to list.
    pub missing: Option<Vec<Vec<Square>>>,
}

impl Marks {
    pub fn of(boards: &[Found]) -> Self {
        // The solutions so far, in order of their squares, each with its index.
        let mut seen: Vec<(&[Square], usize)> = Vec::new();
        let (mut verdicts, mut sizes) = (Vec::new(), Vec::new());
        for (index, found) in boards.iter().enumerate() {
            let Ok(board) = &found.board else {
                verdicts.push(Verdict::Unread);
                continue;
            };
            if !sizes.contains(&board.size) {
                sizes.push(board.size);
            }
            let queens = &board.squares[..];
            verdicts.push(match seen.binary_search_by(|solution| solution.0.cmp(queens)) {
                Ok(place) => Verdict::Repeated(seen[place].1),
                Err(_) if attacking_pairs(queens).next().is_some() => Verdict::Wrong,
                Err(_) if queens.len() < board.size => Verdict::Unfinished,
                Err(place) => {
                    seen.insert(place, (queens, index));
                    Verdict::Right
                }
            });
        }
        if sizes.iter().any(|&size| size > LARGEST_COUNTED) {
            return Self { verdicts, missing: None };
        }
        let mut missing = Vec::new();
        for size in sizes {
            each_solution(size, &mut Vec::new(), [0; 3], &mut |queens| {
                if seen.binary_search_by(|solution| solution.0.cmp(queens)).is_err() {
                    missing.push(queens.to_vec());
                    verdicts.push(Verdict::Missing);
                }
            });
        }
        Self { verdicts, missing: Some(missing) }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    /// The first board after this one, going round, that is wrong, repeated, unreadable or missing.
    pub fn next_fault(&self, after: usize) -> Option<usize> {
        let total = self.verdicts.len();
        let mut indices = (1..=total).map(|step| (after + step) % total);
        indices.find(|&index| !matches!(self.verdicts[index], Verdict::Right | Verdict::Unfinished))
    }
}

/// Fills the rows below `queens`, which attack the next along these columns and diagonals. A
/// `Search` would take ten million events for the largest size.
fn each_solution(
    size: usize,
    queens: &mut Vec<Square>,
    [cols, left, right]: [u32; 3],
    visit: &mut dyn FnMut(&[Square]),
) {
    if queens.len() == size {
        return visit(queens);
    }
    let mut free = !(cols | left | right) & ((1 << size) - 1);
    while free != 0 {
        let col = free.trailing_zeros();
        let bit = 1 << col;
        free ^= bit;
        queens.push(Square::new(queens.len() as u8, col as u8));
        each_solution(size, queens, [cols | bit, (left | bit) >> 1, (right | bit) << 1], visit);
        queens.pop();
    }
}
