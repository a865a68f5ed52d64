//! Which boards a log offers as solutions. It never says, so that is told from how it goes on.

use std::collections::HashSet;

use super::read::{Flaw, Log};
use crate::finding::Doubt;
use crate::goal::Goal;
use crate::phrase::{Phrase, phrase};
use crate::puzzle::{self, Board};

/// What the program behind a log seems to seek, and to have found.
pub struct Claims {
    pub goal: Goal,
    pub boards: Vec<Board>,
    /// Why it would not be fair to call them wrong.
    pub doubt: Option<(Doubt, Flaw)>,
}

impl Log {
    /// Whether it shows only full boards, and so nothing of how they were reached.
    pub fn is_answers(&self) -> bool {
        self.boards.iter().all(|(_, board)| board.len() == self.size)
    }

    /// `is_walk` says that queens move about a full board.
    pub fn claims(&self, is_walk: bool) -> Claims {
        let (size, is_answers) = (self.size, self.is_answers());
        // The steps that put a queen down. A program that never goes on from an attacked queen is
        // only testing the last one; any other stands by each full board.
        let (mut tries, mut is_lax, mut before) = (Vec::new(), false, &Board::new());
        for (line, board) in &self.boards {
            if is_answers || board.iter().any(|queen| !before.contains(queen)) {
                tries.push((*line, board));
                is_lax |= board.len() > before.len() && !puzzle::is_safe(before);
            }
            before = board;
        }
        let is_solution = |board: &Board| puzzle::is_solution(board, size);
        let full = tries.iter().map(|&(_, board)| board).filter(|board| board.len() == size);
        let full: Vec<Board> = full.cloned().collect();
        let solutions: Vec<Board> = full.iter().filter(|it| is_solution(it)).cloned().collect();
        let ends_on_solution = tries.last().is_some_and(|(_, board)| is_solution(board));
        let last_line = self.boards.last().map(|(line, _)| *line);
        let doubt = |doubt, line, message: Phrase| Claims {
            goal: Goal::All,
            boards: solutions.clone(),
            doubt: Some((doubt, Flaw { line, message })),
        };

        let accepts_all = is_lax || is_answers;
        let first_false = tries.iter().find(|(_, it)| it.len() == size && !is_solution(it));
        let has_removals = self.boards.windows(2).any(|two| two[1].1.len() < two[0].1.len());
        let is_broken_off = self.is_told && has_removals && (1..size).contains(&before.len());
        // A search that improves a board may print its result once more.
        let is_repeated = first_false.is_some() && solutions.iter().all(|it| *it == solutions[0]);
        if ends_on_solution && (solutions.len() == 1 || is_repeated) {
            Claims { goal: Goal::One, boards: solutions[..1].to_vec(), doubt: None }
        } else if let Some(&(line, _)) = first_false
            && full.len() > 1
            && (is_walk || is_answers || is_lax && is_exhaustive(&full, size))
        {
            let mut claims = doubt(Doubt::NoAnswer, Some(line), phrase!("lab-log-which-boards"));
            // Those that it tried prove nothing, even if every solution is among them.
            claims.boards.clear();
            claims
        } else if accepts_all && first_false.is_some() && !is_broken_off {
            Claims {
                goal: if full.len() == 1 { Goal::One } else { Goal::All },
                boards: full,
                doubt: None,
            }
        } else if ends_on_solution && is_start_of_all(&solutions, size) {
            doubt(
                Doubt::WhichGoal,
                last_line,
                phrase!("lab-log-first-few", count = solutions.len()),
            )
        } else if is_broken_off {
            doubt(Doubt::NoAnswer, last_line, phrase!("lab-log-broken-off"))
        } else {
            let goal = if is_answers && is_one_of_each(&solutions, size) {
                Goal::Unique
            } else {
                Goal::All
            };
            Claims { goal, boards: solutions, doubt: None }
        }
    }
}

/// Whether there are as many boards as permutations, as when only full boards are tested.
fn is_exhaustive(boards: &[Board], size: usize) -> bool {
    let permutations = (1..=size).try_fold(1_usize, usize::checked_mul);
    let distinct = Some(boards.iter().collect::<HashSet<_>>().len());
    distinct == permutations || distinct == size.checked_pow(size as u32)
}

/// Whether they are the first that a search in order finds, by rows or by columns. Those of a
/// large size are given the benefit of the doubt.
fn is_start_of_all(solutions: &[Board], size: usize) -> bool {
    let all = puzzle::solutions(size);
    let turned: Vec<Board> = solutions.iter().map(|board| puzzle::transposed(board)).collect();
    all.is_empty() || all.starts_with(solutions) || all.starts_with(&turned)
}

/// Whether there is one of each group of rotations and reflections.
fn is_one_of_each(solutions: &[Board], size: usize) -> bool {
    let least_image = |board: &Board| puzzle::least_image(board, size);
    Some(solutions.len() as u64) == puzzle::unique(size)
        && solutions.iter().map(least_image).collect::<HashSet<_>>().len() == solutions.len()
}
