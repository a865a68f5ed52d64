//! One search on show.

use std::rc::Rc;

use nqueens_core::methods::MethodState;
use nqueens_core::recording::replay;
use nqueens_core::timeline::Goal;
use nqueens_core::{Board, Event, Landmark, OptionError, Options, Search, Square, Timeline};

use super::{Recording, RunDescription, Seekable};
use crate::board::{BoardFacts, Moment, queens_on_show};
use crate::state::RunState;
use crate::words::{Sentence, Words, narrate};

/// A timeline that remembers the board before its last move, so that the move can be animated.
#[derive(Clone)]
pub(crate) struct Run {
    pub description: RunDescription,
    pub timeline: Timeline,
    before: Vec<Option<u8>>,
    position_before: u64,
}

impl Run {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        Ok(Self::of(Timeline::new(options)?, RunDescription::of(options)))
    }

    /// A learner's run. Steps that cannot be played are shown as no steps at all.
    pub fn recorded(recording: Rc<Recording>, board: Board) -> Self {
        let search =
            [&recording.steps[..], &[]].into_iter().find_map(|steps| replay(board.size(), steps));
        let timeline = Timeline::of(search.expect("any board can play no steps"));
        Self::of(timeline, RunDescription::recorded(recording, board))
    }

    fn of(mut timeline: Timeline, description: RunDescription) -> Self {
        /// Enough to know the length of most small runs before they are first drawn.
        const STRIDES_AT_ONCE: usize = 40;
        if description.board.size() <= 8 {
            for _ in 0..STRIDES_AT_ONCE {
                timeline.explore();
            }
        }
        Self { description, before: timeline.search().queens_shown(), position_before: 0, timeline }
    }

    pub fn search(&self) -> &Search {
        self.timeline.search()
    }

    pub fn moment(&self, shows_attacks: bool) -> Moment<'_> {
        Moment {
            search: self.search(),
            run: &self.description,
            before: &self.before,
            shows_attacks,
        }
    }

    pub fn facts(&self, tells_attacks: bool) -> BoardFacts {
        let (queens, board) =
            (queens_on_show(self.search(), &self.description), &self.description.board);
        let lifted = match self.event() {
            Some(Event::Backtrack { row, col, .. })
                if self.description.traits.takes_queens_back =>
            {
                Some(Square { row, col })
            }
            _ => None,
        };
        let domains = match self.search().method_state() {
            MethodState::Domains { rows, .. } => rows.to_vec(),
            _ => Vec::new(),
        };
        let (pins, blocked) = (board.pins(), board.blocked());
        BoardFacts { queens, pins, blocked, tells_attacks, lifted, domains }
    }

    pub fn sentence(&self, words: Words) -> Sentence {
        narrate(self.search(), &self.description, words)
    }

    pub fn state(&self) -> RunState {
        RunState::of(&self.timeline, &self.description)
    }

    /// Call before each move.
    pub fn remember_board(&mut self) {
        (self.before, self.position_before) = (self.search().queens_shown(), self.position());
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

impl Seekable for Run {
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

    fn advance(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.remember_board();
        self.timeline.advance(goal, has_time)
    }

    fn explore(&mut self) {
        self.timeline.explore();
    }

    fn goal_of(&mut self, landmark: Landmark, forwards: bool) -> Goal {
        self.timeline.goal_of(landmark, forwards)
    }

    fn run(&self) -> Option<&Run> {
        Some(self)
    }

    fn event(&self) -> Option<Event> {
        self.search().event()
    }

    fn marks(&self) -> &[u64] {
        // Green marks would vouch for false solutions.
        if self.description.traits.has_true_solutions {
            self.timeline.solution_marks()
        } else {
            &[]
        }
    }
}
