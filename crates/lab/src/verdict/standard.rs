//! Holds edited copies of a program to the trial that the program itself had.

use super::{Run, Trial};
use crate::goal::Goal;
use crate::launch::Launch;
use crate::protocol::Splice;
use crate::session::{Host, Session};

/// A way of starting a program, and a goal for it to meet.
pub struct Standard {
    pub launch: Launch,
    /// With none, each copy's is told from its answers.
    pub goal: Option<Goal>,
    pub seed: u32,
}

impl Standard {
    /// Judges each copy at these sizes, and runs it no further once it is wrong at one. Each size
    /// comes with the most work that a run of it may take.
    pub async fn judge_copies(
        &self,
        session: &mut Session<'_, impl Host>,
        copies: &[Vec<Splice>],
        sizes: impl IntoIterator<Item = (usize, u64)>,
    ) -> Vec<Trial> {
        let mut trials = vec![Trial::new(&self.launch, self.goal); copies.len()];
        for (size, most_work) in sizes {
            let is_right = |index: &usize| trials[*index].judgement.is_right();
            let left: Vec<usize> = (0..copies.len()).filter(is_right).collect();
            if left.is_empty() {
                break;
            }
            let job = self.launch.job(size, self.seed, most_work);
            let edits: Vec<_> = left.iter().map(|&index| copies[index].clone()).collect();
            for (index, outcome) in left.into_iter().zip(session.run_copies(&job, &edits).await) {
                trials[index].add(Run::of(&job, outcome));
                trials[index].judge();
            }
        }
        trials
    }
}
