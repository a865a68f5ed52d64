//! Picks the questions of a quiz from a run.
//!
//! A quiz is set by a link, so which questions a seed picks may never change.

use crate::random::Random;
use crate::stats::Goal;
use crate::{Event, Reason, Search};

/// Questions are drawn from no more than this many, the first of the run.
const MOST_CANDIDATES: usize = 2000;
const EVENTS_PER_SLICE: usize = 200;

/// Topics take turns, as long as each has a question left. Placements come twice, so that
/// answering Backtrack every time does not pay.
const TURNS: [Topic; 5] =
    [Topic::Placement, Topic::Prune, Topic::DeadEnd, Topic::Backtrack, Topic::Placement];

/// What the search does next, where a question is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// It places or moves a queen.
    Placement,
    /// It takes rows from a column.
    Prune,
    /// It lifts a queen that nothing could follow, or is stuck.
    DeadEnd,
    /// It lifts a queen for another reason.
    Backtrack,
}

/// One question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// Where it is asked.
    pub position: u64,
    /// What it is about.
    pub topic: Topic,
}

/// Reads through a run in slices, and then draws questions from it.
#[derive(Clone, Debug)]
pub struct Picker {
    search: Search,
    until: Goal,
    /// Whether the last move has reached `until`.
    is_over: bool,
    allows_level_moves: bool,
    /// The position after the last move, where the next one is asked for.
    last_move: u64,
    /// In the order of the run.
    candidates: Vec<Pick>,
}

impl Picker {
    /// Starts on a search at position 0. Nothing is asked at `until` or later.
    pub fn new(search: Search, until: Goal, allows_level_moves: bool) -> Self {
        let is_over = !until.is_ahead_of(search.stats());
        Self { search, until, is_over, allows_level_moves, last_move: 0, candidates: Vec::new() }
    }

    /// Does one short slice of work. True when the questions can be drawn.
    pub fn work(&mut self) -> bool {
        (0..EVENTS_PER_SLICE).any(|_| {
            self.candidates.len() == MOST_CANDIDATES || self.is_over || self.read_event().is_none()
        })
    }

    fn read_event(&mut self) -> Option<()> {
        let (before, previous) = (self.search.at(), self.search.event());
        let is_in_range = self.until.is_ahead_of(self.search.stats());
        let ran_out_of_level_moves = self.allows_level_moves
            && matches!(previous, Some(Event::Survey { cost, best, .. }) if best == cost);
        let topic = match self.search.next()? {
            Event::Prune { .. } if is_in_range => {
                self.candidates.push(Pick { position: before, topic: Topic::Prune });
                return Some(());
            }
            Event::Place { .. } | Event::Move { .. } => Some(Topic::Placement),
            // The board does not show how many level moves have been made, so that is not asked.
            Event::Stuck { .. } if ran_out_of_level_moves => None,
            Event::Stuck { .. } | Event::Backtrack { reason: Reason::DeadEnd, .. } => {
                Some(Topic::DeadEnd)
            }
            Event::Backtrack { .. } => Some(Topic::Backtrack),
            Event::Restart { .. } => None,
            _ => return Some(()),
        };
        if let Some(topic) = topic {
            let place = self.candidates.partition_point(|other| other.position < self.last_move);
            self.candidates.insert(place, Pick { position: self.last_move, topic });
        }
        self.last_move = self.search.at();
        self.is_over = !self.until.is_ahead_of(self.search.stats());
        Some(())
    }

    /// Draws `count` questions, or all that there are, in the order of the run. No two share a
    /// position, for one would give the other away.
    pub fn draw(mut self, count: usize, seed: u32) -> Vec<Pick> {
        let (mut random, mut picks) = (Random::new(seed), Vec::<Pick>::new());
        let mut turn = 0;
        while picks.len() < count && !self.candidates.is_empty() {
            let topic = TURNS[turn % TURNS.len()];
            turn += 1;
            let mut fitting = self.candidates.iter().filter(|pick| pick.topic == topic);
            let index = random.below(fitting.clone().count() as u32);
            let Some(&pick) = fitting.nth(index as usize) else { continue };
            self.candidates.retain(|other| other.position != pick.position);
            picks.insert(picks.partition_point(|other| other.position < pick.position), pick);
        }
        picks
    }
}
