//! Turns a board's history into steps that the timeline can play.

use nqueens_core::Square;
use nqueens_core::recording::Step;

use crate::board::{Cursor, Moment};
use crate::trace::Trace;
use crate::{limits, puzzle};

/// A step, and when the program took it.
#[derive(Clone, Debug)]
pub struct Taken {
    pub step: Step,
    pub beat: usize,
}

#[derive(Debug, Default)]
pub struct Steps {
    pub all: Vec<Taken>,
    /// Whether queens move about a full board, rather than being placed and lifted.
    pub is_walk: bool,
    /// Whether there were more than could be kept.
    pub is_cut: bool,
    /// The column that is filled at each depth, if that is always the same.
    pub order: Option<Vec<u8>>,
}

impl Steps {
    pub fn of(trace: &Trace, moments: &[Moment], cursor: Option<&Cursor>, size: usize) -> Self {
        let mut steps = Self { is_walk: is_walk(moments, size), ..Self::default() };
        if steps.is_walk {
            steps.walk(moments, size);
        } else {
            steps.search(moments, size);
            steps.order = steps.column_order(size);
            if let Some(all) = cursor.and_then(|cursor| steps.with_passes(trace, cursor, size)) {
                steps.all = all;
            }
        }
        steps.is_cut |= steps.all.len() > limits::STEPS;
        steps.all.truncate(limits::STEPS);
        steps
    }

    /// For a program that gives a solution as soon as it finds a square for the last queen, without
    /// putting her down: that square was taken, and not passed over.
    pub fn with_last_queens(self, size: usize) -> Self {
        let mut all = Vec::new();
        self.for_each(|index, step, queens| {
            let steps = match *step {
                Step::Pass(last) if puzzle::is_solution(&[queens, &[last]].concat(), size) => {
                    &[Step::Place(last), Step::Check, Step::Lift]
                }
                _ => std::slice::from_ref(step),
            };
            let beat = self.all[index].beat;
            all.extend(steps.iter().map(|step| Taken { step: step.clone(), beat }));
        });
        let is_cut = self.is_cut || all.len() > limits::STEPS;
        all.truncate(limits::STEPS);
        Self { all, is_cut, ..self }
    }

    /// The position just after the last step taken by this beat.
    pub fn position_at(&self, beat: usize) -> usize {
        self.all.partition_point(|taken| taken.beat <= beat)
    }

    /// Calls `visit` with each step's index and the queens before it, until that gives something.
    pub fn find_map<T>(
        &self,
        mut visit: impl FnMut(usize, &Step, &[Square]) -> Option<T>,
    ) -> Option<T> {
        let mut queens = Vec::new();
        for (index, Taken { step, .. }) in self.all.iter().enumerate() {
            if let Some(found) = visit(index, step, &queens) {
                return Some(found);
            }
            match step {
                Step::Place(square) => queens.push(*square),
                Step::Lift => queens.truncate(queens.len().saturating_sub(1)),
                Step::Restart(rows) => {
                    queens = (0..).zip(rows).map(|(col, &row)| Square { row, col }).collect()
                }
                Step::Move(square) => queens[usize::from(square.col)] = *square,
                Step::Pass(_) | Step::Check => {}
            }
        }
        None
    }

    /// Calls `visit` with each step's index and the queens before it.
    pub fn for_each(&self, mut visit: impl FnMut(usize, &Step, &[Square])) {
        self.find_map(|index, step, queens| {
            visit(index, step, queens);
            None::<()>
        });
    }

    /// Only the last queen can be lifted, so any that were placed after a lost one are placed again.
    fn search(&mut self, moments: &[Moment], size: usize) {
        let mut queens: Vec<Square> = Vec::new();
        for &Moment { beat, ref board } in moments {
            if self.all.len() > limits::STEPS {
                break;
            }
            let kept = queens.iter().take_while(|queen| board.contains(queen)).count();
            let mut steps = vec![Step::Lift; queens.drain(kept..).count()];
            let added: Vec<Square> =
                board.iter().copied().filter(|queen| !queens.contains(queen)).collect();
            queens.extend(&added);
            steps.extend(added.iter().copied().map(Step::Place));
            steps.extend((!added.is_empty() && queens.len() == size).then_some(Step::Check));
            self.all.extend(steps.into_iter().map(|step| Taken { step, beat }));
        }
    }

    fn walk(&mut self, moments: &[Moment], size: usize) {
        let mut before: &[Square] = &[];
        for &Moment { beat, ref board } in moments.iter().filter(|m| is_whole(&m.board, size)) {
            let moved = board.iter().filter(|queen| !before.contains(queen));
            let mut steps: Vec<Step> = moved.copied().map(Step::Move).collect();
            if before.is_empty() || steps.len() > 2 {
                steps = vec![Step::Restart(board.iter().map(|queen| queen.row).collect())];
            }
            steps.extend((!steps.is_empty() && puzzle::is_safe(board)).then_some(Step::Check));
            self.all.extend(steps.into_iter().map(|step| Taken { step, beat }));
            before = board;
        }
    }

    fn column_order(&self, size: usize) -> Option<Vec<u8>> {
        let first = self.find_map(|_, step, _| match step {
            Step::Place(square) => Some(square.col),
            _ => None,
        });
        let mut order: Vec<u8> = (0..size as u8).collect();
        if first.is_some_and(|col| col > 0) {
            order.reverse();
        }
        let stray = self.find_map(|_, step, queens| match step {
            Step::Place(square) if order.get(queens.len()) != Some(&square.col) => Some(()),
            _ => None,
        });
        stray.is_none().then_some(order)
    }

    /// A square was passed over if the cursor went on from it, or the search went back, with no
    /// queen put there. The step belongs to the last beat of the cursor's own frame: the test.
    /// There are none if a square that seemed passed over is then taken.
    fn with_passes(&self, trace: &Trace, cursor: &Cursor, size: usize) -> Option<Vec<Taken>> {
        let (variable, order) = (trace.variable(&cursor.key)?, self.order.as_ref()?);
        let mut changes = self.all.iter().peekable();
        let mut all = Vec::new();
        // For each depth, the rows that have been tried there.
        let mut tried: Vec<u32> = vec![0];
        // The square being tried, with the beat and the frame of its test.
        let mut trying: Option<(Square, usize, u32)> = None;
        let pass = |(square, beat, _)| Taken { step: Step::Pass(square), beat };
        for (index, beat) in trace.beats.iter().enumerate() {
            if let Some(row) = cursor.tried(trace, variable, beat, size) {
                all.extend(trying.take().map(pass));
                let depth = tried.len() - 1;
                if let (Some(&col), 0) = (order.get(depth), tried[depth] & 1 << row) {
                    tried[depth] |= 1 << row;
                    trying = Some((Square { row, col }, index, beat.frame));
                }
            }
            while let Some(change) = changes.next_if(|change| change.beat == index) {
                let is_taken =
                    trying.is_some_and(|(square, ..)| change.step == Step::Place(square));
                all.extend(trying.take().filter(|_| !is_taken).map(pass));
                match change.step {
                    Step::Place(square) if !is_taken && tried.last()? & 1 << square.row != 0 => {
                        return None;
                    }
                    Step::Place(_) => tried.push(0),
                    Step::Lift => tried.truncate(tried.len() - 1),
                    _ => {}
                }
                all.push(change.clone());
            }
            if let Some((_, test, frame)) = &mut trying
                && beat.frame == *frame
                && (*test + 1 == index || beat.returns > 0)
            {
                *test = index;
            }
        }
        all.extend(trying.map(pass));
        Some(all)
    }
}

fn is_whole(board: &[Square], size: usize) -> bool {
    board.len() == size && puzzle::is_filled_in_order(board, size)
}

/// Whether a history is mostly of full boards, in no order. Brute force takes them in order.
fn is_walk(moments: &[Moment], size: usize) -> bool {
    let Some(first) = moments.iter().position(|moment| is_whole(&moment.board, size)) else {
        return false;
    };
    let later = &moments[first..];
    let whole: Vec<&[Square]> =
        later.iter().map(|m| &*m.board).filter(|b| is_whole(b, size)).collect();
    let nearly_whole = later.iter().filter(|moment| moment.board.len() + 1 >= size).count();
    let is_in_order = whole.is_sorted() && whole.len() > 4 * size;
    let is_built =
        first + 1 >= size && (whole.len() == 1 || whole.iter().all(|board| puzzle::is_safe(board)));
    nearly_whole * 10 >= later.len() * 9
        && whole.len() * 3 >= later.len()
        && !is_in_order
        && !is_built
}
