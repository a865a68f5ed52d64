//! Holds edited copies of a program to the trial that the program itself had.

use super::{Judgement, Run, Trial};
use crate::goal::Goal;
use crate::launch::Launch;
use crate::protocol::Splice;
use crate::session::{Host, Session};

/// A way of starting a program, and a goal for it to meet.
pub struct Standard {
    pub launch: Launch,
    /// With none, each copy's is told from its answers.
    pub goal: Option<Goal>,
    /// Whether, with no goal, a list of one solution will do.
    pub may_stop_at_one: bool,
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
            let is_right = |index: &usize| trials[*index].judgement == Judgement::Correct;
            let left: Vec<usize> = (0..copies.len()).filter(is_right).collect();
            if left.is_empty() {
                break;
            }
            let job = self.launch.job(size, self.seed, most_work);
            let edits: Vec<_> = left.iter().map(|&index| copies[index].clone()).collect();
            for (index, outcome) in left.into_iter().zip(session.run_copies(&job, &edits).await) {
                trials[index].add(Run::of(&job, outcome));
                trials[index].judge();
                self.excuse(&mut trials[index]);
            }
        }
        trials
    }

    /// Holds a trial to finding just one, if that will do and is what it does.
    pub fn excuse(&self, trial: &mut Trial) {
        if self.may_stop_at_one && trial.set_goal.is_none() && trial.judgement != Judgement::Correct
        {
            let mut of_one = Trial { set_goal: Some(Goal::One), ..trial.clone() };
            of_one.judge();
            if of_one.judgement == Judgement::Correct {
                *trial = of_one;
            }
        }
    }
}
