//! Two runs on one clock.

use nqueens_core::timeline::{Goal, Measure};
use nqueens_core::{Event, Landmark};

use super::{Progress, Run, Seekable};

/// Flat out, the two are kept within this many ticks of each other.
const TICKS_AT_A_TIME: u64 = 16;

/// At position `t`, each run has just counted `t` on the clock, or has ended.
pub(crate) struct Pair {
    pub runs: [Run; 2],
    pub clock: Measure,
    position: u64,
    skips_forwards: bool,
}

impl Pair {
    pub fn new(runs: [Run; 2], clock: Measure) -> Self {
        Self { runs, clock, position: 0, skips_forwards: true }
    }

    /// What the clock has counted so far, and what it will have by the end, if that is known.
    /// Unlike positions, these leave out a last tick that places no queen.
    pub fn reading(&self) -> (u64, Option<u64>) {
        let [first, second] = &self.runs;
        let higher = |first, second| self.clock.of(first).max(self.clock.of(second));
        let total = higher(first.timeline.explored(), second.timeline.explored());
        (self.position.min(total), self.end().map(|_| total))
    }

    /// The furthest tick known of one run. Events after its last queen take one more tick.
    fn reach_of(&self, run: &Run) -> u64 {
        let stats = run.timeline.explored();
        let ends_on_a_queen = run.description.stops_at_first && stats.solutions > 0;
        let has_tail = self.clock != Measure::Events
            && run.end().is_some()
            && run.reach() > 0
            && !ends_on_a_queen;
        self.clock.of(stats) + u64::from(has_tail)
    }

    fn go_to(&mut self, tick: u64, may_jump: bool, has_time: &mut dyn FnMut() -> bool) -> bool {
        let (clock, mut reached) = (self.clock, tick);
        let goal = Goal { measure: clock, count: tick };
        for run in &mut self.runs {
            let timeline = &mut run.timeline;
            if !(if may_jump {
                timeline.travel(goal, has_time)
            } else {
                timeline.advance(goal, has_time)
            }) {
                reached = reached.min(clock.of(run.search().stats()));
            } else if clock != Measure::Events
                && matches!(run.future().next(), Some(Event::Solution { .. }))
            {
                // The queen that completes a solution is shown with it.
                run.timeline.step();
            }
        }
        self.position = reached.min(self.end().unwrap_or(u64::MAX));
        reached == tick
    }
}

impl Seekable for Pair {
    fn position(&self) -> u64 {
        self.position
    }

    fn end(&self) -> Option<u64> {
        self.runs.iter().all(|run| run.end().is_some()).then(|| self.reach())
    }

    fn reach(&self) -> u64 {
        self.reach_of(&self.runs[0]).max(self.reach_of(&self.runs[1]))
    }

    fn travel(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.runs.iter_mut().for_each(Run::remember_board);
        if goal.measure == Measure::Events {
            return self.go_to(goal.count, true, has_time);
        }
        // A skip follows the first run. A backtrack falls between two ticks of the queens' clock.
        if !self.runs[0].timeline.travel(goal, has_time) {
            return false;
        }
        let stats = self.runs[0].search().stats();
        let is_between = self.clock != Measure::Events && goal.measure != Measure::Solutions;
        let tick = self.clock.of(stats) + u64::from(is_between && self.skips_forwards);
        let tick = if goal.is_ahead_of(stats) { u64::MAX } else { tick };
        let has_arrived = self.go_to(tick, true, has_time);
        // A named moment is where a skip forwards would lead.
        self.skips_forwards |= has_arrived;
        has_arrived
    }

    fn advance(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.runs.iter_mut().for_each(Run::remember_board);
        loop {
            self.go_to(goal.count.min(self.position + TICKS_AT_A_TIME), false, &mut || true);
            if self.position == goal.count || self.is_done() {
                return true;
            }
            if !has_time() {
                return false;
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress { position: self.position, ..self.runs[0].progress() }
    }

    fn explore(&mut self) {
        self.runs.iter_mut().for_each(Run::explore);
    }

    fn goal_of(&mut self, landmark: Landmark, forwards: bool) -> Goal {
        self.skips_forwards = forwards;
        self.runs[0].goal_of(landmark, forwards)
    }

    fn event(&self) -> Option<Event> {
        self.runs[0].event().filter(|_| self.runs[0].has_moved())
    }
}
