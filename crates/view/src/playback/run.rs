//! One search on show.

use nqueens_core::internals::Goal;
use nqueens_core::{Algorithm, Event, Landmark, OptionError, Options, Search, Timeline};

use super::Reel;
use crate::board::{BoardFacts, Moment, squares_of};
use crate::words::{Naming, Sentence, narrate};

/// A timeline that remembers the board before its last move, so that the move can be animated.
pub(crate) struct Run {
    pub options: Options,
    pub timeline: Timeline,
    before: Vec<Option<u8>>,
    position_before: u64,
}

impl Run {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        /// Enough to know the length of most small runs before they are first drawn.
        const STRIDES_AT_ONCE: usize = 40;
        let mut timeline = Timeline::new(options)?;
        if options.board.size() <= 8 {
            for _ in 0..STRIDES_AT_ONCE {
                timeline.explore();
            }
        }
        Ok(Self {
            options: options.clone(),
            before: timeline.search().queens(),
            position_before: 0,
            timeline,
        })
    }

    pub fn search(&self) -> &Search {
        self.timeline.search()
    }

    pub fn moment(&self, shows_attacks: bool) -> Moment<'_> {
        Moment {
            search: self.search(),
            board: &self.options.board,
            before: &self.before,
            shows_attacks,
        }
    }

    pub fn facts(&self, tells_attacks: bool) -> BoardFacts {
        let (queens, board) = (squares_of(&self.search().queens()), &self.options.board);
        BoardFacts { queens, pins: board.pins(), blocked: board.blocked(), tells_attacks }
    }

    pub fn sentence(&self, names: Naming) -> Sentence {
        narrate(self.search(), &self.options, names)
    }

    /// Call before each move.
    pub fn remember_board(&mut self) {
        (self.before, self.position_before) = (self.search().queens(), self.position());
    }

    /// Whether the last move went anywhere.
    pub fn has_moved(&self) -> bool {
        self.position_before != self.position()
    }

    /// The events to come, without going there.
    pub fn future(&self) -> Search {
        self.search().clone()
    }
}

impl Reel for Run {
    fn position(&self) -> u64 {
        self.search().at()
    }

    fn end(&self) -> Option<u64> {
        self.timeline.end()
    }

    fn reach(&self) -> u64 {
        self.timeline.reach()
    }

    fn travel(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.remember_board();
        self.timeline.travel(goal, has_time)
    }

    fn advance(&mut self, position: u64, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.remember_board();
        self.timeline.advance(Goal::position(position), has_time)
    }

    fn explore(&mut self) {
        self.timeline.explore();
    }

    fn goal_of(&mut self, landmark: Landmark, forwards: bool) -> Goal {
        self.timeline.goal_of(landmark, forwards)
    }

    fn event(&self) -> Option<Event> {
        self.search().event()
    }

    fn marks(&self) -> &[u64] {
        // Green marks would vouch for its false solutions.
        if self.options.algorithm == Algorithm::NoDiagonalCheck {
            &[]
        } else {
            self.timeline.solution_marks()
        }
    }
}
