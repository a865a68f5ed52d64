//! Watches a right program at each size, to count its placements.

use super::watcher::{Watched, Watcher};
use crate::board::Candidate;
use crate::costs::{Costs, Measured};
use crate::limits;
use crate::session::Host;
use crate::verdict::Trial;

/// Costs are given up to the chessboard.
const LARGEST: usize = 8;

/// `recorded` is a run that has been watched already.
pub async fn costs(
    watcher: &mut Watcher<'_, '_, impl Host>,
    trial: &Trial,
    board: Option<&Candidate>,
    recorded: &Watched,
) -> Option<Costs> {
    let runs = || trial.runs.iter().filter(|run| run.size <= LARGEST);
    let mut measured = Vec::new();
    for run in runs().take_while(|run| run.work <= limits::COSTED_WORK) {
        let Some(board) = board else { break };
        let steps = match run.size == recorded.size {
            true => recorded.steps(board),
            false => watcher
                .watch(trial, Some(board), run.size, limits::RECORDING_ENTRIES)
                .await
                .steps(board),
        };
        measured.extend(Measured::of(&steps, run.size));
    }
    let sizes: Vec<usize> = runs().map(|run| run.size).collect();
    (!sizes.is_empty()).then(|| Costs::of(trial, sizes, &measured))
}
