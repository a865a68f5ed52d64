//! The live stats line.

use nqueens_core::Algorithm;
use nqueens_core::internals::{Family, Measure, grouped};

use super::total::Total;
use crate::controls::{stat, stats_line, tally};
use crate::markup::Node;
use crate::playback::{Reel, Run};
use crate::words::{counted, factorial, large, plural, power};

pub(super) fn markup(run: &Run, total: &Total) -> Node {
    let (stats, method) = (run.search().stats(), run.options.algorithm.method());
    let figure = |measure: Measure| match measure.name().strip_suffix('s') {
        Some(noun) => tally(measure.of(stats), noun),
        None => stat(&large(measure.of(stats) as f64), measure.name()),
    };
    let length = run.end().map_or("events".into(), |end| format!("of {}", counted(end, "event")));
    let mut line = stats_line()
        .child(stat(&grouped(run.position()), &length))
        .child(figure(Measure::Attempts));
    if method.family != Family::Local {
        line.push(figure(Measure::Backtracks));
    }
    if let Some(&own) = method.measures.first().filter(|&&own| own != Measure::Boards) {
        line.push(figure(own));
    }
    line.child(solutions(run, total)).child(boards(run))
}

fn solutions(run: &Run, total: &Total) -> Node {
    let found = grouped(run.search().stats().solutions);
    let (count, source) = match *total {
        Total::Counted(total) => (total, ""),
        Total::Published(total) => (total, " (published)"),
        _ => return tally(run.search().stats().solutions, "solution"),
    };
    let total = large(count as f64);
    let figure = match run.options.algorithm.method().family {
        Family::Bug => stat(&found, &format!("claimed; really {total}{source}")),
        _ => stat(&found, &format!("of {total} {}{source}", plural(count, "solution"))),
    };
    // The label on a published figure must never be cut off.
    figure.class_if(!source.is_empty(), "wide")
}

/// The boards that brute force would check, or how many of its own a whole-board method has.
fn boards(run: &Run) -> Node {
    let (board, checked) = (&run.options.board, grouped(run.search().stats().boards));
    let empty_columns = board.size().saturating_sub(board.pins().len()) as u32;
    let algorithm = run.options.algorithm;
    let count = match algorithm {
        Algorithm::Permutations => factorial(empty_columns),
        _ => power(board.size() as f64, empty_columns),
    };
    let (all, boards) = (large(count), plural(count as u64, "board"));
    let at_most = if board.blocked().is_empty() { "" } else { "at most " };
    match algorithm {
        Algorithm::BruteForce | Algorithm::Permutations => {
            stat(&checked, &format!("of {at_most}{all} {boards}"))
        }
        _ => stat(&all, &format!("brute-force {boards}")),
    }
}
