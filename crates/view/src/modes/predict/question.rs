//! What the search does next, and whether a guess is as good.

use nqueens_core::square::attacking_pairs;
use nqueens_core::{Event, Search, Square};

use super::PredictAction;
use crate::board::{BoardPainter, marks_of, squares_of};
use crate::controls::button;
use crate::draw::Ink;
use crate::markup::{Node, nothing};
use crate::playback::Run;
use crate::say;
use crate::words::{Words, narrate};

/// Some squares of one column: one for a queen, several for a pruning, and none to go back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Answer {
    pub col: u8,
    /// One bit for each row.
    pub rows: u32,
}

impl Answer {
    /// The search backtracks, or is stuck.
    pub const RETREAT: Self = Self { col: 0, rows: 0 };

    pub fn at(square: Square) -> Self {
        Self { col: square.col, rows: 1 << square.row }
    }

    pub fn squares(self) -> Vec<Square> {
        let rows = (0..32).filter(|row| self.rows >> row & 1 == 1);
        rows.map(|row| Square { row, col: self.col }).collect()
    }

    /// The first of its squares.
    pub fn square(self) -> Option<Square> {
        (self.rows != 0).then(|| Square { row: self.rows.trailing_zeros() as u8, col: self.col })
    }
}

/// What the learner is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Where the next queen lands, unless the search backtracks.
    NextQueen,
    /// The best move on the whole board, unless the search is stuck.
    BestMove,
    /// The best row for this queen, which may be her own.
    BestRow(Square),
    /// The rows that this queen prunes from one column.
    Prune(Square),
}

pub(super) struct Question {
    pub task: Task,
    /// The search's own.
    pub answer: Answer,
    pub queens: Vec<Square>,
    /// The event that led here, and those between here and the answer.
    pub lead_up: Vec<Event>,
    /// The column that is being filled when the answer comes.
    pub column: Option<u8>,
    /// The search just after its answer.
    pub after: Search,
}

impl Question {
    /// Asks for the next move or, if `asks_pruning`, the next pruning. `None` if none is left.
    pub fn at(search: &Search, asks_pruning: bool) -> Option<Self> {
        let (mut after, mut lead_up) = (search.clone(), Vec::new());
        loop {
            let (column, previous) = (after.column(), after.event());
            lead_up.extend(previous);
            let (task, answer) = match (after.next()?, previous) {
                (Event::Place { row, col }, _) => {
                    (Task::NextQueen, Answer::at(after.shown_at(Square { row, col })))
                }
                (Event::Backtrack { .. }, _) => (Task::NextQueen, Answer::RETREAT),
                (Event::Move { row, col, from, .. }, Some(Event::Choose { .. })) => {
                    (Task::BestRow(Square { row: from, col }), Answer::at(Square { row, col }))
                }
                (Event::Move { row, col, .. }, _) => {
                    (Task::BestMove, Answer::at(Square { row, col }))
                }
                (Event::Stuck { .. } | Event::Restart { .. }, _) => {
                    (Task::BestMove, Answer::RETREAT)
                }
                (Event::Prune { col, rows, by }, _) if asks_pruning => {
                    let rows = rows.iter().fold(0, |rows, row| rows | 1 << row);
                    (Task::Prune(by), Answer { col, rows })
                }
                _ => continue,
            };
            let queens = squares_of(&search.queens());
            return Some(Self { task, answer, queens, lead_up, column, after });
        }
    }

    /// The position after the answer and what follows from it at once, such as a solution.
    pub fn settled_at(&self) -> u64 {
        let mut future = self.after.clone();
        let mut settled_at = future.at();
        while future.next().is_some_and(is_consequence) {
            settled_at += 1;
        }
        // A run may end in rejections, and then the last answer goes on to the end.
        let mut event = future.event().filter(|_| future.at() > settled_at);
        while event.is_some_and(|event| !is_move(event)) {
            event = future.next();
        }
        if event.is_some() { settled_at } else { future.at() }
    }

    /// Whether choosing this square can be an answer at all.
    pub fn takes(&self, square: Square) -> bool {
        match self.task {
            Task::NextQueen => true,
            Task::BestMove => !self.queens.contains(&square),
            Task::BestRow(_) | Task::Prune(_) => square.col == self.answer.col,
        }
    }

    /// A local search breaks ties by chance, so there any move that is as good is right.
    pub fn accepts(&self, guess: Answer) -> bool {
        match (self.task, guess.square(), self.answer.square()) {
            (Task::BestMove | Task::BestRow(_), Some(guess), Some(best)) => {
                self.price(guess) == self.price(best)
            }
            _ => guess == self.answer,
        }
    }

    /// The square that the search tests before a queen lands on `square`. It is the same, unless
    /// queens that were never taken back push her into a later column.
    pub fn as_tested(&self, square: Square) -> Square {
        match (self.answer.square(), self.column) {
            (Some(landing), Some(col)) if landing.col == square.col => Square { col, ..square },
            _ => square,
        }
    }

    /// What a local search wants least of: the attacks on a square if its queen is chosen
    /// already, and otherwise the attacking pairs that moving there would leave.
    pub fn price(&self, square: Square) -> u32 {
        let attacks_on = |square: Square| {
            let attacks =
                |queen: &&Square| queen.col != square.col && queen.line_to(square).is_some();
            self.queens.iter().filter(attacks).count() as u32
        };
        match self.queens.get(usize::from(square.col)) {
            Some(&queen) if self.task == Task::BestMove => {
                attacking_pairs(&self.queens).count() as u32 + attacks_on(square)
                    - attacks_on(queen)
            }
            _ => attacks_on(square),
        }
    }

    /// Tells the learner what to do.
    pub fn prompt(&self, words: Words) -> String {
        match self.task {
            Task::NextQueen => say!(words, "ask-next-queen"),
            Task::BestMove => say!(words, "ask-best-move"),
            Task::BestRow(square) => say!(words, "ask-best-row", square),
            Task::Prune(square) => {
                say!(words, "ask-prune", square, column = words.col(self.answer.col))
            }
        }
    }

    /// The search's own answer, as it would narrate it.
    pub fn outcome(&self, run: &Run, words: Words) -> String {
        narrate(&self.after, &run.description, words).text()
    }

    /// Draws the question on its board. Once there is a `guess`, it shows the working and the answer.
    pub fn draw(&self, guess: Option<Answer>, run: &Run, painter: &mut BoardPainter) {
        run.moment(guess.is_some()).draw(painter);
        if let Task::BestRow(_) | Task::Prune(_) = self.task {
            painter.frame_columns(self.answer.col, self.answer.col, Ink::Accent);
        }
        let Some(guess) = guess else { return };
        if let Task::BestMove | Task::BestRow(_) = self.task {
            for square in painter.grid.squares() {
                if self.takes(square) && !self.queens.contains(&square) {
                    painter.number(square, self.price(square), self.accepts(Answer::at(square)));
                }
            }
            return guess.square().into_iter().for_each(|at| painter.frame(at, at, Ink::Text));
        }
        for square in self.answer.squares() {
            if let Task::Prune(queen) = self.task {
                painter.cross_out(square);
                painter.link(queen, square, Ink::Conflict);
            } else {
                painter.solved(square);
                painter.queen(square, Ink::Solution.tint(0.6));
            }
        }
        for square in guess.squares() {
            if self.task != Task::NextQueen {
                painter.frame(square, square, Ink::Text);
            } else if guess != self.answer {
                if let Some(attacker) = self.attacker_of(self.as_tested(square), run) {
                    painter.link(attacker, self.as_tested(square), Ink::Conflict);
                }
                painter.refusal(square);
            }
        }
    }
}

/// The key to what [`Question::draw`] draws. Until a guess `is_explained` no attacks are shaded,
/// so a plain square must not be called safe.
pub(super) fn marks(task: Option<Task>, is_explained: bool, run: &Run) -> &'static [&'static str] {
    let usual = marks_of(&run.description, run.search());
    match (task, is_explained) {
        (Some(Task::Prune(_)), false) => &["newest", "marked"],
        (Some(Task::Prune(_)), true) => &["pruned", "cut", "guess"],
        (Some(Task::BestMove | Task::BestRow(_)), true) => &["best", "guess", "attack"],
        (_, true) if usual.contains(&"pruned") => &["pruned", "right", "wrong"],
        (_, true) if usual.contains(&"attacked") => &["attacked", "right", "wrong"],
        (_, true) => &["attack", "right", "wrong"],
        _ if usual.contains(&"pruned") => &["newest", "cut", "attack"],
        _ if usual.contains(&"dead-end") => &["newest", "dead-end"],
        _ => &["newest", "attack"],
    }
}

/// What the answer that is no square is called.
pub(super) fn retreat_name(run: &Run, words: Words) -> String {
    say!(words, "predict-retreat", local = run.description.is_local())
}

/// The button for the answer that is no square, unless this task has none.
pub(super) fn retreat_button(task: Option<Task>, is_idle: bool, run: &Run, words: Words) -> Node {
    match task {
        Some(Task::BestRow(_)) => nothing(),
        _ => button(&retreat_name(run, words), PredictAction::Retreat).once().idle_if(is_idle),
    }
}

fn is_move(event: Event) -> bool {
    matches!(
        event,
        Event::Place { .. } | Event::Backtrack { .. } | Event::Move { .. } | Event::Stuck { .. }
    )
}

fn is_consequence(event: Event) -> bool {
    use Event::*;
    matches!(
        event,
        Solution { .. }
            | Clash { .. }
            | Best { .. }
            | Prune { .. }
            | Revise { .. }
            | Wipeout { .. }
            | Restart { .. }
    )
}
