//! What each method costs to reach its first solution, measured by running it.

use nqueens_core::internals::{Family, Measure, decimal_text, grouped};
use nqueens_core::{Algorithm, Options, Search, Stop};

use crate::markup::{Node, el};
use crate::panels::panel;
use crate::settings::is_local;

/// A local search is run on this many seeds, from the chosen one.
const SEEDS: u32 = 50;
/// Each method may emit this many events in all: enough for brute force to solve 8×8.
const BUDGET: u64 = 5_000_000;
const EVENTS_AT_A_TIME: usize = 256;

const MEASURES: [(Measure, &str); 5] = [
    (Measure::Handled, "Placed or moved"),
    (Measure::Events, "Events"),
    (Measure::Attempts, "Attempts"),
    (Measure::Backtracks, "Backtracks"),
    (Measure::Checks, "Checks"),
];

pub(super) struct Costs(Vec<Trial>);

/// All the runs of one method.
struct Trial {
    options: Options,
    /// `None` once it is over.
    search: Option<Search>,
    /// The option that the method cannot take.
    refusal: Option<String>,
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

    pub fn markup(&self, chosen: [Algorithm; 2]) -> Node {
        let heading = |text: &str| el("th").attr("scope", "col").text(text);
        let mut head = el("tr").child(heading("Method"));
        MEASURES.iter().for_each(|(_, title)| head.push(heading(title)));
        let largest = self.0.iter().flat_map(|trial| trial.means()).max().unwrap_or(0);
        let mut body = el("tbody");
        for trial in &self.0 {
            body.push(
                trial.row(largest).class_if(chosen.contains(&trial.options.algorithm), "chosen"),
            );
        }
        let table =
            el("table").child(el("thead").child(head.child(heading("Outcome")))).child(body);
        let hint = "local searches show their mean over the seeds; bars are on a log scale";
        panel("costs", "Cost of the first solution", hint)
            .child(el("div").scrollable("Costs").child(table))
    }
}

impl Trial {
    fn new(mut options: Options, algorithm: Algorithm) -> Self {
        (options.algorithm, options.stop) = (algorithm, Stop::First);
        let started = Search::new(&options);
        let refusal = started.as_ref().err().map(|error| error.option().into());
        Self {
            options,
            search: started.ok(),
            refusal,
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
        for (total, (measure, _)) in self.totals.iter_mut().zip(MEASURES) {
            *total += measure.of(search.stats());
        }
        self.solved += search.stats().solutions;
        self.runs += 1;
        self.options.seed = self.options.seed.wrapping_add(1);
        let has_more =
            is_local(self.options.algorithm) && self.runs < SEEDS && !self.is_over_budget;
        self.search = Search::new(&self.options).ok().filter(|_| has_more);
    }

    /// The mean of each measure over the finished runs, or the first run's so far.
    fn means(&self) -> [u64; MEASURES.len()] {
        match (&self.search, u64::from(self.runs)) {
            (Some(search), 0) => MEASURES.map(|(measure, _)| measure.of(search.stats())),
            (_, runs) => self.totals.map(|total| (total + runs / 2) / runs.max(1)),
        }
    }

    fn row(&self, largest: u64) -> Node {
        let mut row = el("tr")
            .child(el("th").attr("scope", "row").text(self.options.algorithm.method().name));
        for mean in self.means() {
            let length = libm::log10(mean as f64 + 1.0) / libm::log10(largest as f64 + 2.0);
            let at_least = if self.is_over_budget && self.runs == 1 { "> " } else { "" };
            let text =
                if mean == 0 { "–".into() } else { format!("{at_least}{}", grouped(mean)) };
            row.push(
                el("td.bar")
                    .attr("style", &format!("--filled:{}", decimal_text(length, 2)))
                    .text(&text),
            );
        }
        row.child(el("td.words").text(&self.outcome()))
    }

    fn outcome(&self) -> String {
        let rate = format!("solved {} of {} seeds", self.solved, self.runs);
        match (&self.refusal, is_local(self.options.algorithm)) {
            (Some(option), _) => format!("cannot take this {option} option"),
            _ if self.search.is_some() => "running…".into(),
            (_, true) if self.is_over_budget => rate + "; hit its budget",
            (_, true) => rate,
            _ if self.is_over_budget => "hit its budget".into(),
            _ if self.solved > 0 => "solved".into(),
            _ => "proved that there is none".into(),
        }
    }
}
