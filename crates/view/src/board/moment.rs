//! Draws one moment of a search. Motion comes from two boards and a fraction, so it works
//! backwards too.

use nqueens_core::methods::{Avoids, Family, MethodState};
use nqueens_core::square::attacking_pairs;
use nqueens_core::{Event, Line, Reason, Search, Square};

use super::BoardPainter;
use super::passed::passed_over;
use crate::draw::Ink;
use crate::playback::RunDescription;

pub(crate) struct Moment<'a> {
    pub search: &'a Search,
    pub run: &'a RunDescription,
    /// The row for each column before the last move.
    pub before: &'a [Option<u8>],
    /// Off while a learner is asked to work the attacks out.
    pub shows_attacks: bool,
}

/// The squares of a board that is given as the row for each column.
pub(crate) fn squares_of(rows: &[Option<u8>]) -> Vec<Square> {
    (0..).zip(rows).filter_map(|(col, row)| Some(Square { row: (*row)?, col })).collect()
}

/// The queens that have been placed and not lifted, in the order placed.
pub(crate) fn standing_queens(search: &Search) -> impl Iterator<Item = Square> {
    search.branches().iter().filter(|branch| branch.is_open()).map(|branch| branch.square)
}

/// Every queen on the board. A learner's program may have several in one column.
pub(crate) fn queens_on_show(search: &Search, run: &RunDescription) -> Vec<Square> {
    match run.recording {
        Some(_) if !run.is_local() => standing_queens(search).collect(),
        _ => squares_of(&search.queens_shown()),
    }
}

impl Moment<'_> {
    pub fn draw(&self, painter: &mut BoardPainter) {
        let rows = self.search.queens_shown();
        let queens = queens_on_show(self.search, self.run);
        if self.shows_attacks {
            self.shade(painter, &rows, &queens);
            for square in passed_over(self.search, self.run) {
                if !self.run.board.blocked().contains(&square) && !queens.contains(&square) {
                    painter.passed_over(square);
                }
            }
        }
        if self.links_attacking_pairs() {
            painter.attacks(&queens);
        }
        if let Some(event) = self.search.event() {
            self.mark_lines(painter, event);
            self.mark_systematic(painter, event, &queens);
            mark_local(painter, event, &queens);
        }
        if let Some(col) = self.column().filter(|_| self.shows_attacks) {
            painter.frame_columns(col, col, Ink::Accent);
        }
        self.draw_queens(painter, &rows, &queens);
        if let Some((position, square)) = self.run.recording.as_ref().and_then(|run| run.fault)
            && position == self.search.at()
        {
            let square = painter.grid.names.on_screen(square);
            painter.frame(square, square, Ink::Conflict);
        }
    }

    /// The column that the last event was about.
    fn column(&self) -> Option<u8> {
        match self.search.event() {
            _ if self.search.is_done() => None,
            Some(
                Event::Prune { col, .. } | Event::Revise { col, .. } | Event::Choose { col, .. },
            ) => Some(col),
            Some(Event::Wipeout { .. }) => None,
            _ => self.search.column(),
        }
    }

    fn shade(&self, painter: &mut BoardPainter, rows: &[Option<u8>], queens: &[Square]) {
        // Some methods never look at attacks until the board is full, and a full board is better
        // read from the lines between its queens.
        if self.run.traits.judges_only_full_boards || !rows.contains(&None) {
            return;
        }
        let (blocked, state) = (self.run.board.blocked(), self.search.method_state());
        for square in painter.grid.squares() {
            let is_out = match (rows[usize::from(square.col)], state) {
                (None, MethodState::Domains { rows, .. }) => {
                    rows[usize::from(square.col)] >> square.row & 1 == 0
                }
                _ => queens.iter().any(|queen| queen.line_to(square).is_some()),
            };
            if is_out && !blocked.contains(&square) && !queens.contains(&square) {
                painter.shade(square);
            }
        }
    }

    /// Whether queens on the board may attack each other without an event that points it out.
    fn links_attacking_pairs(&self) -> bool {
        match (self.run.family, self.search.event()) {
            (_, Some(Event::Survey { .. } | Event::Stuck { .. })) => false,
            (Family::Bug, event) => matches!(event, None | Some(Event::Solution { .. })),
            (Family::Local, _) | (_, None) => true,
            _ => {
                self.run.traits.avoids == Avoids::Nothing
                    && !self.run.traits.judges_only_full_boards
            }
        }
    }

    /// Ties the three array entries that an event touched to their lines on the board.
    fn mark_lines(&self, painter: &mut BoardPainter, event: Event) {
        let (Event::Place { row, col }
        | Event::Reject { row, col, by: Some(_), .. }
        | Event::Backtrack { row, col, .. }) = event
        else {
            return;
        };
        if matches!(self.search.method_state(), MethodState::Arrays { .. }) {
            for line in [Line::Row, Line::Diagonal, Line::AntiDiagonal] {
                painter.ray(Square { row, col }, line, Ink::Accent);
            }
        }
    }

    fn mark_systematic(&self, painter: &mut BoardPainter, event: Event, queens: &[Square]) {
        match event {
            Event::Reject { row, col, by, .. } => {
                painter.refusal(Square { row, col });
                if let Some(by) = by {
                    painter.ring(by, Ink::Conflict);
                    painter.link(by, Square { row, col }, Ink::Conflict);
                }
            }
            Event::Cut { row, col, .. } => painter.refusal(Square { row, col }),
            Event::Clash { row, col, by, .. } => {
                painter.ring(by, Ink::Conflict);
                painter.ring(Square { row, col }, Ink::Conflict);
                painter.link(by, Square { row, col }, Ink::Conflict);
            }
            Event::Backtrack { .. } if self.search.is_done() => {}
            Event::Backtrack { row, col, .. } if !self.run.traits.takes_queens_back => {
                painter.ring(self.search.shown_at(Square { row, col }), Ink::Conflict);
            }
            Event::Backtrack { row, col, reason: Reason::DeadEnd } => {
                self.cross_out_dead_column(painter, Square { row, col });
                painter.lifted(Square { row, col }, Ink::Conflict);
            }
            Event::Backtrack { row, col, .. } => painter.lifted(Square { row, col }, Ink::Muted),
            Event::Solution { .. } if attacking_pairs(queens).next().is_none() => {
                queens.iter().for_each(|&queen| painter.solved(queen));
            }
            Event::Prune { col, rows, by } => {
                painter.ring(by, Ink::Accent);
                for row in rows.iter() {
                    painter.cross_out(Square { row, col });
                    painter.link(by, Square { row, col }, Ink::Conflict);
                }
            }
            Event::Revise { col, against, rows } => {
                painter.frame_columns(against, against, Ink::Muted);
                painter.frame_columns(col, col, Ink::Accent);
                for row in rows.iter() {
                    self.show_lost_support(painter, Square { row, col }, against);
                }
            }
            Event::Wipeout { col } => cross_out_column(painter, col),
            _ => {}
        }
    }

    /// Where the search tests one column at a time, the dead end was the next empty one.
    fn cross_out_dead_column(&self, painter: &mut BoardPainter, lifted: Square) {
        let rows = self.search.queens();
        let next = (lifted.col + 1..rows.len() as u8).find(|&col| rows[usize::from(col)].is_none());
        if let (true, Some(col)) = (self.run.shows_dead_columns(), next) {
            cross_out_column(painter, col);
        }
    }

    /// Crosses a dropped row out, and links it to all that the other column has left.
    fn show_lost_support(&self, painter: &mut BoardPainter, dropped: Square, against: u8) {
        let MethodState::Domains { rows, .. } = self.search.method_state() else { return };
        for row in (0..rows.len() as u8).filter(|row| rows[usize::from(against)] >> row & 1 == 1) {
            painter.link(dropped, Square { row, col: against }, Ink::Conflict);
        }
        painter.cross(dropped, Ink::Conflict);
    }

    fn draw_queens(&self, painter: &mut BoardPainter, rows: &[Option<u8>], queens: &[Square]) {
        let (event, pins, motion) = (self.search.event(), self.run.board.pins(), painter.motion);
        let is_solved = matches!(event, Some(Event::Solution { .. }))
            && attacking_pairs(queens).next().is_none();
        let usual = if is_solved { Ink::Solution } else { Ink::Queen };
        let newest = match event {
            Some(Event::Place { row, col } | Event::Move { row, col, .. }) => {
                Some(self.search.shown_at(Square { row, col }).col)
            }
            _ => None,
        };
        for (col, (&before, &now)) in (0..).zip(self.before.iter().zip(rows)) {
            let at = |row| Square { row, col };
            let ink = if newest == Some(col) { Ink::Accent } else { usual };
            match (before.map(at), now.map(at)) {
                (_, Some(queen)) if pins.contains(&queen) => {}
                (Some(from), Some(to)) => painter.moving_queen(from, to, 0.0, ink.fill()),
                (None, Some(to)) => painter.moving_queen(to, to, 1.0 - motion, ink.tint(motion)),
                (Some(from), None)
                    if motion < 1.0 && !matches!(event, Some(Event::Backtrack { .. })) =>
                {
                    painter.moving_queen(from, from, motion, ink.tint(1.0 - motion));
                }
                _ => {}
            }
        }
        for &queen in queens.iter().filter(|queen| rows[usize::from(queen.col)] != Some(queen.row))
        {
            painter.queen(queen, usual.fill());
        }
        pins.into_iter().for_each(|pin| painter.pin(pin, usual));
    }
}

fn cross_out_column(painter: &mut BoardPainter, col: u8) {
    for row in 0..painter.grid.names.size {
        painter.cross_out(Square { row, col });
    }
}

fn mark_local(painter: &mut BoardPainter, event: Event, queens: &[Square]) {
    let attacks_on = |square: Square| {
        let attackers = queens
            .iter()
            .filter(|queen| queen.col != square.col && queen.line_to(square).is_some());
        attackers.count() as u32
    };
    match event {
        Event::Choose { row, col, .. } => {
            let column: Vec<Square> =
                (0..queens.len() as u8).map(|row| Square { row, col }).collect();
            let fewest = column.iter().map(|&square| attacks_on(square)).min();
            for square in column.into_iter().filter(|square| square.row != row) {
                painter.number(square, attacks_on(square), Some(attacks_on(square)) == fewest);
            }
            painter.ring(Square { row, col }, Ink::Accent);
        }
        Event::Survey { cost, .. } | Event::Stuck { cost } => {
            for square in painter.grid.squares() {
                let queen = queens[usize::from(square.col)];
                let after = cost + attacks_on(square) - attacks_on(queen);
                if square != queen {
                    painter.number(
                        square,
                        after,
                        matches!(event, Event::Survey { best, .. } if best == after),
                    );
                } else if matches!(event, Event::Stuck { .. }) && attacks_on(queen) > 0 {
                    painter.ring(queen, Ink::Conflict);
                }
            }
        }
        Event::Propose { row, col, from, .. } => {
            painter.arrow(Square { row: from, col }, Square { row, col }, Ink::Accent);
            painter.queen(Square { row, col }, Ink::Accent.tint(0.45 * painter.motion));
        }
        Event::Refuse { row, col } => painter.refusal(Square { row, col }),
        Event::Move { row, col, from, .. } if row != from => {
            painter.arrow(Square { row: from, col }, Square { row, col }, Ink::Accent);
        }
        Event::Crossover { from, to, .. } => painter.frame_columns(from, to, Ink::Accent),
        Event::Mutate { first, second, .. } => {
            for col in [first, second] {
                painter.ring(queens[usize::from(col)], Ink::Accent);
            }
        }
        _ => {}
    }
}
