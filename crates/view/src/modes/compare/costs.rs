//! What each method costs to reach its first solution, measured by running it.

use nqueens_core::methods::Family;
use nqueens_core::timeline::Measure;
use nqueens_core::{Algorithm, Options, Search, Stop};

use crate::markup::{Node, el};
use crate::panels::panel;
use crate::playback::RunDescription;
use crate::say;
use crate::settings::is_local;
use crate::words::{Words, rounded};

/// A local search is run on this many seeds, from the chosen one.
const SEEDS: u32 = 50;
/// Each method may emit this many events in all: enough for brute force to solve 8×8.
const BUDGET: u64 = 5_000_000;
const EVENTS_AT_A_TIME: usize = 256;

const MEASURES: [Measure; 5] =
    [Measure::Handled, Measure::Events, Measure::Attempts, Measure::Backtracks, Measure::Checks];

pub(super) struct Costs(Vec<Trial>);

/// All the runs of one method.
struct Trial {
    options: Options,
    /// `None` once it is over.
    search: Option<Search>,
    /// The option that the method cannot take.
    unusable_option: Option<String>,
    counts_checks: bool,
    totals: [u64; MEASURES.len()],
    runs: u32,
    solved: u64,
    is_over_budget: bool,
}

impl Costs {
    pub fn new(options: &Options) -> Self {
        let honest =
            Algorithm::ALL.iter().filter(|algorithm| algorithm.method().family != Family::Bug);
        Self(honest.map(|&algorithm| Trial::new(options.clone(), algorithm)).collect())
    }

    pub fn is_measuring(&self) -> bool {
        self.0.iter().any(|trial| trial.search.is_some())
    }

    /// Takes turns, so that a slow method holds none of the others up.
    pub fn measure(&mut self, has_time: &mut dyn FnMut() -> bool) {
        loop {
            self.0.iter_mut().for_each(Trial::advance);
            if !self.is_measuring() || !has_time() {
                return;
            }
        }
    }

    /// The panel, with `footer` under its table.
    pub fn markup(&self, chosen: [&str; 2], footer: Node, words: Words) -> Node {
        let heading = |text: &str| el("th").attr("scope", "col").text(text);
        let mut head = el("tr").child(heading(&say!(words, "costs-method")));
        MEASURES
            .iter()
            .for_each(|measure| head.push(heading(&words.named("cost", measure.name()))));
        let largest = self.0.iter().flat_map(|trial| trial.costs()).max().unwrap_or(0);
        let mut body = el("tbody");
        for trial in &self.0 {
            body.push(
                trial
                    .row(largest, words)
                    .class_if(chosen.contains(&trial.options.algorithm.id()), "chosen"),
            );
        }
        let table = el("table")
            .child(el("thead").child(head.child(heading(&say!(words, "costs-outcome")))))
            .child(body);
        let key = el("p.empty").text(&say!(words, "costs-key", seeds = SEEDS));
        panel("costs", &say!(words, "costs-title"), &say!(words, "costs-hint")).child(
            el("div")
                .scrollable(&say!(words, "costs-name"))
                .child(table.class("grid"))
                .child(key)
                .child(footer),
        )
    }
}

impl Trial {
    fn new(mut options: Options, algorithm: Algorithm) -> Self {
        (options.algorithm, options.stop) = (algorithm, Stop::First);
        let started = Search::new(&options);
        let unusable_option = started.as_ref().err().map(|error| error.option().into());
        Self {
            options,
            counts_checks: started.as_ref().is_ok_and(|search| search.stats().checks.is_some()),
            search: started.ok(),
            unusable_option,
            totals: [0; MEASURES.len()],
            runs: 0,
            solved: 0,
            is_over_budget: false,
        }
    }

    fn advance(&mut self) {
        let Some(search) = &mut self.search else { return };
        search.nth(EVENTS_AT_A_TIME);
        self.is_over_budget = !search.is_done() && self.totals[1] + search.at() >= BUDGET;
        if !search.is_done() && !self.is_over_budget {
            return;
        }
        for (total, measure) in self.totals.iter_mut().zip(MEASURES) {
            *total += measure.of(search.stats());
        }
        self.solved += search.stats().solutions;
        self.runs += 1;
        self.options.seed = self.options.seed.wrapping_add(1);
        let has_more =
            is_local(self.options.algorithm) && self.runs < SEEDS && !self.is_over_budget;
        self.search = Search::new(&self.options).ok().filter(|_| has_more);
    }

    /// What one solution costs: all the work done, failed runs included, shared among the runs that
    /// succeeded. Before any run has finished, it is the first one's so far.
    fn costs(&self) -> [u64; MEASURES.len()] {
        match &self.search {
            Some(search) if self.runs == 0 => MEASURES.map(|measure| measure.of(search.stats())),
            _ => self.totals.map(|total| (total + self.solved / 2) / self.solved.max(1)),
        }
    }

    fn row(&self, largest: u64, words: Words) -> Node {
        let name = RunDescription::of(&self.options).name(words);
        let mut row = el("tr").child(el("th").attr("scope", "row").text(&name));
        let is_local = is_local(self.options.algorithm);
        // Only a complete search that ran to its end knows the cost of finding nothing.
        let is_unfinished = self.solved == 0 && self.runs > 0 && (is_local || self.is_over_budget);
        for (cost, measure) in self.costs().into_iter().zip(MEASURES) {
            let applies = match measure {
                Measure::Backtracks => !is_local,
                Measure::Checks => self.counts_checks,
                _ => true,
            };
            let length = libm::log10(cost as f64 + 1.0) / libm::log10(largest as f64 + 2.0);
            let text = match () {
                () if self.unusable_option.is_some() => String::new(),
                () if !applies => "–".into(),
                () if is_unfinished => format!("> {}", words.number(&cost)),
                () => words.number(&cost),
            };
            let bar = el("td.bar").attr("style", &format!("--filled:{}", rounded(length, 2)));
            // Where a row takes several lines, each figure shows its own heading.
            row.push(bar.attr("data-heading", &words.named("cost", measure.name())).text(&text));
        }
        row.child(el("td.words").text(&self.outcome(words)))
    }

    fn outcome(&self, words: Words) -> String {
        let (solved, runs, spent) = (self.solved, self.runs, self.is_over_budget);
        match self.unusable_option.as_deref() {
            Some(option) => say!(words, "costs-cannot-take", option),
            _ if self.search.is_some() => say!(words, "costs-running"),
            _ if is_local(self.options.algorithm) => say!(words, "costs-rate", solved, runs, spent),
            _ if spent => say!(words, "costs-spent"),
            _ if solved > 0 => say!(words, "costs-solved"),
            _ => say!(words, "costs-unsolvable"),
        }
    }
}
