//! Russell and Norvig's experiment: hill climbing from many random boards, with and without
//! sideways moves.

use nqueens_core::{Algorithm, Options, Search};

use crate::action::Action;
use crate::controls::{button, progress_bar};
use crate::markup::{Node, el, nothing};
use crate::say;
use crate::words::{Words, decimal};

/// Enough boards to put each share within one point, 19 times in 20.
const SEEDS: u32 = 10_000;
/// The book's board, and its limits on sideways moves in a row.
const SIZE: usize = 8;
const SIDEWAYS: [u32; 2] = [0, 100];

/// The hill climbing so far. Both climbers start from the same boards, and never restart.
#[derive(Default)]
pub(super) struct Climbs {
    pub is_running: bool,
    first_seed: u32,
    runs: u32,
    tallies: [Tally; 2],
}

#[derive(Clone, Copy, Default)]
struct Tally {
    solved: u32,
    moves: u32,
}

impl Climbs {
    /// Cancels, keeping what has been counted, or starts afresh from this seed.
    pub fn toggle(&mut self, first_seed: u32) {
        match self.is_running {
            true => self.is_running = false,
            false => *self = Self { is_running: true, first_seed, ..Self::default() },
        }
    }

    pub fn run(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while self.is_running {
            let seed = self.first_seed.wrapping_add(self.runs);
            for (tally, sideways) in self.tallies.iter_mut().zip(SIDEWAYS) {
                let Some(search) = climb(seed, sideways) else { continue };
                tally.solved += search.stats().solutions as u32;
                tally.moves += search.stats().moves as u32;
            }
            self.runs += 1;
            self.is_running = self.runs < SEEDS;
            if !has_time() {
                return;
            }
        }
    }

    pub fn markup(&self, words: Words) -> Node {
        let name = say!(words, "climbs-run");
        let toggle = if self.is_running { say!(words, "cancel") } else { name.clone() };
        let progress = progress_bar(&name, f64::from(self.runs) / f64::from(SEEDS));
        let buttons = el("div.row")
            .child(button(&toggle, Action::Experiment).once())
            .child(if self.is_running { progress } else { nothing() });
        let mut results = el("div").attr("role", "status").state("aria-busy", self.is_running);
        if self.runs > 0 {
            let (runs, seed) = (self.runs, self.first_seed.to_string());
            results.push(el("p.empty").text(&say!(words, "climbs-method", runs, seed)));
            for (tally, sideways) in self.tallies.iter().zip(SIDEWAYS) {
                let per_run = |total: u32| f64::from(total) / f64::from(runs);
                let (share, moves) = (per_run(tally.solved), decimal(per_run(tally.moves), 1));
                let percent = decimal(share * 100.0, 1);
                let line = el("p.bar").attr("style", &format!("--filled:{share}"));
                results.push(line.text(&say!(words, "climbs-result", sideways, percent, moves)));
            }
        }
        let title = el("p.title").child(el("b").text(&say!(words, "climbs-title")));
        el("div.experiment").child(title).child(buttons).child(results)
    }
}

/// One climb, taken to its end.
fn climb(seed: u32, sideways: u32) -> Option<Search> {
    let mut options = Options::new(SIZE).ok()?;
    (options.algorithm, options.restarts) = (Algorithm::HillClimbing, Some(0));
    (options.seed, options.sideways) = (seed, sideways);
    let mut search = Search::new(&options).ok()?;
    while search.next().is_some() {}
    Some(search)
}
