//! The verdict, from answers alone. How a program searches is never held against it.

mod goal;
mod trial;

pub use goal::Goal;
pub use trial::{Judgement, Run, Trial};

use crate::answer::Answer;
use crate::finding::Obstacle;
use crate::launch::{Launch, Trust};
use crate::protocol::{End, Outline};
use crate::session::{Host, Session};

/// Tries the launches in turn, until one of them settles the matter.
pub struct Court<'a, 's, H> {
    pub session: &'a mut Session<'s, H>,
    pub outline: &'a Outline,
    /// There is always one, and the last runs the program as it is written.
    pub launches: &'a [Launch],
    pub seed: u32,
}

impl<H: Host> Court<'_, '_, H> {
    pub async fn try_launch(&mut self, index: usize) -> Trial {
        Trial::hold(self.session, self.outline, (index, &self.launches[index]), self.seed).await
    }

    pub async fn decide(&mut self) -> Trial {
        let last = self.launches.len() - 1;
        let mut undecided: Option<Trial> = None;
        let mut suspect: Option<Trial> = None;
        let mut is_entry_silent = false;
        for index in 0..last {
            // A helper's right answer is of no use if the entry function drops it.
            if is_entry_silent && self.launches[index].is_helper {
                continue;
            }
            let trial = self.try_launch(index).await;
            is_entry_silent |= trial.judgement == Judgement::Unclear(Obstacle::Silent)
                && trial.launch.is_call()
                && trial.launch.trust == Trust::Firm;
            match (trial.judgement, self.trust_in(&trial)) {
                (Judgement::Correct, _) => return self.confirm(trial).await,
                (Judgement::Wrong(_), Trust::Firm) if suspect.is_none() => {
                    return self.appeal(trial).await;
                }
                // Its functions may do without what its driver needs, such as a way to draw.
                (Judgement::Failed(_), Trust::Firm | Trust::IfOwnSizeFails)
                    if trial.lacks_module() =>
                {
                    suspect.get_or_insert(trial);
                }
                (Judgement::Failed(_), Trust::Firm) if suspect.is_none() => return trial,
                (Judgement::Unclear(Obstacle::FirstQueen), Trust::Firm | Trust::IfOwnSizeFails) => {
                    return trial;
                }
                (Judgement::Unclear(Obstacle::Size), _) => {}
                (Judgement::Unclear(_), Trust::Firm | Trust::IfOwnSizeFails) => {
                    undecided.get_or_insert(trial);
                }
                // Its solutions show that the guess was right.
                (Judgement::Unclear(Obstacle::Chance), _)
                    if trial.runs.iter().any(Run::has_solved) =>
                {
                    undecided.get_or_insert(trial);
                }
                (Judgement::Wrong(_) | Judgement::Failed(_), Trust::IfOwnSizeFails) => {
                    let own = self.try_launch(last).await;
                    if self.confirms(&own, &trial) {
                        return self.smaller_of(trial, own);
                    }
                    suspect = Some(own);
                }
                _ => {}
            }
        }
        if let Some(trial) = suspect {
            return trial;
        }
        match undecided {
            Some(trial) if trial.launch.trust == Trust::Firm => trial,
            Some(trial) => Some(self.as_written(last).await)
                .filter(|own| own.judgement == Judgement::Correct)
                .unwrap_or(trial),
            None => self.as_written(last).await,
        }
    }

    /// An assertion, or a list that is too short, may hold a program to its own size.
    fn trust_in(&self, trial: &Trial) -> Trust {
        let is_other_size = |run: &&Run| trial.launch.own_size.is_some_and(|own| own != run.size);
        let error = trial.culprit().filter(is_other_size).map_or("", |run| &run.ending.message);
        match trial.launch.trust {
            Trust::Firm if error.starts_with("AssertionError") => Trust::IfOwnSizeFails,
            trust => trust,
        }
    }

    /// Whether the program as it is written bears out a failure at another size. Brute force may
    /// run out of work on an ordinary board, and that says nothing.
    fn confirms(&self, own: &Trial, resized: &Trial) -> bool {
        let is_stopped =
            |trial: &Trial| trial.culprit().is_some_and(|run| run.ending.kind.is_limit());
        let is_merely_slow =
            is_stopped(own) && !is_stopped(resized) && own.launch.own_size <= Some(8);
        own.launch.trust == Trust::Guess || (own.culprit().is_some() && !is_merely_slow)
    }

    /// A program that fails at its own size too is best explained at the smaller one, unless it
    /// fails there in another way, which the change of size may have caused.
    fn smaller_of(&self, resized: Trial, own: Trial) -> Trial {
        let ending = |trial: &Trial| trial.culprit().map(|run| run.ending.kind);
        if own.launch.trust == Trust::Guess || ending(&own).is_some_and(End::is_limit) {
            // Its own size is of no use.
            return resized;
        }
        let is_only_size = self.outline.numbers.iter().enumerate().all(|(index, number)| {
            let own = own.launch.own_size.unwrap_or(0) as i32;
            number.value < 3 || number.value > 2 * own || resized.launch.replaces(index)
        });
        if ending(&resized) == ending(&own) && is_only_size { resized } else { own }
    }

    /// With no known size, only an error says anything.
    async fn as_written(&mut self, index: usize) -> Trial {
        let mut trial = self.try_launch(index).await;
        if trial.launch.trust == Trust::Guess
            && !matches!(trial.judgement, Judgement::Failed(_) | Judgement::Correct)
        {
            trial.judgement = Judgement::Unclear(Obstacle::Size);
        }
        trial
    }

    /// The trial of the entry function, for a program that was judged by what its driver printed.
    async fn second_opinion(&mut self, trial: &Trial) -> Option<Trial> {
        let is_entry = |launch: &Launch| launch.is_call() && launch.trust == Trust::Firm;
        let index = self.launches.iter().position(is_entry).filter(|_| !trial.launch.is_call())?;
        Some(self.try_launch(index).await)
    }

    /// A driver may print only the first few of the solutions that its function returns.
    async fn confirm(&mut self, trial: Trial) -> Trial {
        if matches!(trial.goal, Goal::All | Goal::Unique)
            || trial.runs.iter().any(|run| run.is_random)
        {
            return trial;
        }
        let lists_many =
            |run: &Run| matches!(&run.answer, Answer::Boards(b) if !b.is_printed && b.count > 1);
        let other = self.second_opinion(&trial).await;
        other
            .filter(|other| {
                matches!(other.judgement, Judgement::Wrong(_)) && other.runs.iter().any(lists_many)
            })
            .unwrap_or(trial)
    }

    /// If the function returns every solution, its driver may have printed them more than once, or
    /// have been misread.
    async fn appeal(&mut self, mut trial: Trial) -> Trial {
        let is_right =
            |other: &Trial| other.judgement == Judgement::Correct && other.goal == Goal::All;
        let Some(other) = self.second_opinion(&trial).await.filter(is_right) else { return trial };
        if trial.runs.iter().all(|run| run.answer.covers_all(run.size)) {
            return other;
        }
        trial.judgement = Judgement::Unclear(Obstacle::Conflict);
        trial
    }
}
