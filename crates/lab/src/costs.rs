//! What a right program costs, beside our own methods, and which of them it moves like.

use nqueens_core::recording::Step;
use nqueens_core::{Algorithm, Options, Search, Stats, Stop};
use serde::Serialize;

use crate::Goal;
use crate::phrase::{Phrase, phrase};
use crate::steps::Steps;
use crate::verdict::Trial;

/// How many of a program's functions have their calls listed.
const FUNCTIONS: usize = 2;
/// Two searches may agree by chance at fewer sizes than this.
const SIZES_ALIKE: usize = 2;
/// Above this size, our own searches of whole boards take too long to be counted here.
const LARGEST_WHOLE: usize = 6;

/// What watching one run showed.
pub struct Measured {
    size: usize,
    placements: u64,
    /// The full boards that it looked at.
    boards: u64,
    is_walk: bool,
}

#[derive(Debug, Serialize)]
pub struct Costs {
    sizes: Vec<usize>,
    rows: Vec<Row>,
    /// Which of our methods it moves like.
    likeness: Option<Phrase>,
    /// One thing to try next.
    advice: Phrase,
    /// The methods to watch: the one that it is like, if any, and then the one that is advised.
    methods: Vec<&'static str>,
    goal: Goal,
}

#[derive(Debug, Serialize)]
struct Row {
    name: Phrase,
    /// For each size, if it was counted.
    counts: Vec<Option<u64>>,
}

/// The ways of searching that can be told from their counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Likeness {
    Method(Algorithm),
    /// Backtracking that puts each queen down before it tests her.
    PlacesFirst,
    Repair,
}

impl Measured {
    /// `None` for a run that was not watched to its end.
    pub fn of(steps: &Steps, size: usize) -> Option<Self> {
        let count = |test: fn(&Step) -> bool| steps.all.iter().filter(|it| test(&it.step)).count();
        let placements = count(|step| matches!(step, Step::Place(_) | Step::Move(_))) as u64;
        let boards = count(|step| *step == Step::Check) as u64;
        (!steps.is_cut).then_some(Self { size, placements, boards, is_walk: steps.is_walk })
    }
}

impl Costs {
    pub fn of(trial: &Trial, sizes: Vec<usize>, measured: &[Measured]) -> Self {
        let goal = trial.goal;
        let row = |name, count: &dyn Fn(usize) -> Option<u64>| Row {
            name,
            counts: sizes.iter().map(|&size| count(size)).collect(),
        };
        let at = |size| measured.iter().find(|it| it.size == size);
        let ours = |algorithm, size| Some(stats(algorithm, size, goal)?.placements);
        let is_walk = measured.iter().any(|it| it.is_walk);
        let own =
            if is_walk { phrase!("lab-costs-moves") } else { phrase!("lab-costs-placements") };
        let mut rows = vec![
            row(own, &|size| Some(at(size)?.placements)),
            row(phrase!("lab-costs-backtracking"), &|size| ours(Algorithm::Backtracking, size)),
            row(phrase!("lab-costs-forward"), &|size| ours(Algorithm::ForwardChecking, size)),
        ];
        let mut busiest = sizes
            .last()
            .and_then(|&it| trial.run_at(it))
            .map_or(Vec::new(), |run| run.calls.clone());
        busiest.sort_by_key(|it| std::cmp::Reverse(it.count));
        for function in busiest.iter().filter(|it| it.count > 1).take(FUNCTIONS) {
            rows.push(row(phrase!("lab-costs-calls", name = function.name), &|size| {
                let calls = trial.run_at(size)?.calls.iter().find(|it| it.name == function.name);
                Some(calls.map_or(0, |calls| calls.count))
            }));
        }
        rows.retain(|row| row.counts.iter().any(Option::is_some));

        let likeness = likeness(measured, trial);
        let is_dearer =
            |it: &Measured| ours(Algorithm::Backtracking, it.size) < Some(it.placements);
        let next = match likeness {
            Some(Likeness::Method(Algorithm::Backtracking)) => Algorithm::ForwardChecking,
            Some(Likeness::Method(Algorithm::ForwardChecking)) => Algorithm::Ac3,
            Some(Likeness::Repair) => Algorithm::MinConflicts,
            Some(_) => Algorithm::Backtracking,
            None if measured.last().is_some_and(is_dearer) => Algorithm::Backtracking,
            None => Algorithm::ForwardChecking,
        };
        let (like, method) = match likeness {
            Some(Likeness::Method(method)) => (method.id(), Some(method.id())),
            Some(Likeness::PlacesFirst) => ("places-first", None),
            Some(Likeness::Repair) => ("repair", None),
            None => ("none", None),
        };
        Self {
            sizes,
            rows,
            likeness: (!measured.is_empty()).then(|| phrase!("lab-costs-like", method = like)),
            advice: phrase!("lab-costs-next", method = next.id()),
            methods: method.into_iter().chain([next.id()]).collect(),
            goal,
        }
    }
}

fn likeness(measured: &[Measured], trial: &Trial) -> Option<Likeness> {
    let agrees = |algorithm, largest, same: fn(&Measured, &Stats) -> bool| {
        let those: Vec<_> = measured.iter().filter(|it| it.size <= largest).collect();
        let is_same = |it: &&Measured| {
            stats(algorithm, it.size, trial.goal).is_some_and(|ours| same(it, &ours))
        };
        those.len() >= SIZES_ALIKE.min(trial.runs.len()) && those.iter().all(is_same)
    };
    for method in [Algorithm::Backtracking, Algorithm::ForwardChecking] {
        if agrees(method, usize::MAX, |theirs, ours| theirs.placements == ours.placements) {
            return Some(Likeness::Method(method));
        }
    }
    if agrees(Algorithm::Backtracking, usize::MAX, |theirs, ours| {
        theirs.placements == ours.attempts
    }) {
        return Some(Likeness::PlacesFirst);
    }
    for method in [Algorithm::BruteForce, Algorithm::Permutations] {
        if agrees(method, LARGEST_WHOLE, |theirs, ours| theirs.boards == ours.boards) {
            return Some(Likeness::Method(method));
        }
    }
    (trial.is_random() && measured.iter().any(|it| it.is_walk)).then_some(Likeness::Repair)
}

/// One of our own methods, run until it has met the same goal.
fn stats(algorithm: Algorithm, size: usize, goal: Goal) -> Option<Stats> {
    let mut options = Options::new(size).ok()?;
    (options.algorithm, options.stop) = (algorithm, Stop::All);
    let mut search = Search::new(&options).ok()?;
    let wanted = if goal.is_exhaustive() { u64::MAX } else { goal.expected(size)? };
    while search.stats().solutions < wanted && search.next().is_some() {}
    Some(*search.stats())
}
