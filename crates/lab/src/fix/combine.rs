//! Which edits to try together, when none works alone.

use std::collections::{BTreeMap, HashSet};

use super::edits::{Edit, joined};
use crate::answer::Answer;
use crate::finding::Obstacle;
use crate::limits;
use crate::protocol::Splice;
use crate::verdict::{Judgement, Trial};

/// How many edits that only help are tried with a second one, and how many second ones each.
const PAIRING: (usize, usize) = (6, 400);
/// In how many places one edit may be made, and how many lines they may span.
const MOST_REPEATS: usize = 4;
const REACH: u32 = 25;
/// An edit with no more than this cost is a likely half of a pair, even if it does no visible good.
const PLAINLY_LIKELY: i32 = 10;
/// The same, even if it changes nothing that can be seen.
const ALL_BUT_SURE: i32 = 2;

/// `None` if two of them overlap.
pub fn splices_of(edits: &[&Edit]) -> Option<Vec<Splice>> {
    joined(edits.iter().flat_map(|edit| edit.splices.clone()).collect())
}

/// A misunderstanding is written out wherever it applies, so each replacement is also made in
/// several neighbouring places at once.
pub fn repeated<'e>(edits: &'e [Edit], source: &str) -> Vec<Vec<&'e Edit>> {
    let mut alike: BTreeMap<(&str, &str), Vec<&Edit>> = BTreeMap::new();
    for edit in edits {
        if let [Splice { start, end, text }] = &edit.splices[..]
            && start < end
        {
            alike.entry((&source[*start..*end], text)).or_default().push(edit);
        }
    }
    let mut groups = Vec::new();
    for mut places in alike.into_values() {
        places.sort_by_key(|edit| edit.splices[0].start);
        for length in 2..=MOST_REPEATS {
            groups.extend(places.windows(length).map(<[_]>::to_vec));
        }
    }
    groups.retain(|group| group[group.len() - 1].line - group[0].line <= REACH);
    groups.retain(|group| splices_of(group).is_some());
    groups.sort_by_key(|group| group.iter().map(|edit| edit.cost.max(5)).sum::<i32>());
    groups.truncate(limits::EDITS / 3);
    groups
}

/// For two faults: each edit that helps, with each of the likeliest others. `trials` are theirs alone.
pub fn pairs<'e>(edits: &'e [Edit], trials: &[Trial], faulty: &Trial) -> Vec<Vec<&'e Edit>> {
    // A second edit to one that seemed to work could only hide from the full trial what is wrong.
    let seems_right = |trial: &Trial| {
        trial.judgement.is_right()
            || matches!(trial.judgement, Judgement::Unclear(Obstacle::Unreadable, _))
    };
    let mut tried: Vec<(&Edit, &Trial)> = edits.iter().zip(trials).collect();
    tried.retain(|(_, trial)| !seems_right(trial));
    let helpers = helpful(&tried, faulty);
    let mut pairs: Vec<(usize, Vec<&Edit>)> = Vec::new();
    for (place, &first) in helpers.iter().enumerate() {
        let others =
            tried.iter().map(|(edit, _)| *edit).take(PAIRING.1).chain(helpers.iter().copied());
        for (rank, second) in others.enumerate().filter(|(_, it)| !std::ptr::eq(*it, first)) {
            let rank = if rank < PAIRING.1 { rank + 1 } else { 0 };
            pairs.push((rank * (place + 1), vec![first, second]));
        }
    }
    pairs.retain(|(_, pair)| splices_of(pair).is_some());
    pairs.sort_by_key(|(rank, _)| *rank);
    pairs.into_iter().take(limits::EDITS).map(|(_, pair)| pair).collect()
}

/// The edits that are likeliest to mend one of two faults: those that bring the answer nearer.
fn helpful<'e>(tried: &[(&'e Edit, &Trial)], faulty: &Trial) -> Vec<&'e Edit> {
    let behaviour = |trial: &Trial| {
        trial
            .runs
            .first()
            .map(|run| (run.work, run.output.clone(), trial.answer_at(run.size).found()))
    };
    let before = nearness(faulty);
    let mut scored: Vec<(i32, &Edit, &Trial)> = Vec::new();
    for &(edit, trial) in tried {
        let gain = nearness(trial) - before;
        if gain > 0
            || edit.cost <= ALL_BUT_SURE
            || (gain > -3 && edit.cost <= PLAINLY_LIKELY && behaviour(trial) != behaviour(faulty))
        {
            scored.push((edit.cost - 4 * gain, edit, trial));
        }
    }
    scored.sort_by_key(|(cost, ..)| *cost);
    let mut seen = HashSet::new();
    scored.retain(|(_, edit, trial)| seen.insert(behaviour(trial)) || edit.cost <= ALL_BUT_SURE);
    scored.into_iter().take(PAIRING.0).map(|(_, edit, _)| edit).collect()
}

/// How much is right about the run at the smallest size.
fn nearness(trial: &Trial) -> i32 {
    let Some(run) = trial.runs.first() else { return 0 };
    let (size, answer) = (run.size, trial.answer_at(run.size));
    let expected = trial.goal.expected(size).unwrap_or(0) as i64;
    let found = answer.found().unwrap_or(0);
    let signs = [
        (!run.is_idle(), 2),
        (run.has_ended() && !run.is_idle(), 3),
        (found > 0, 1),
        (found == expected, 2),
        (answer.has_solution(size), 2),
        (matches!(answer, Answer::Boards(given) if found > 0 && given.are_sound(size)), 1),
        (trial.goal.is_met(answer, size), 1),
    ];
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}
