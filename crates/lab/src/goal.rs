//! What a program is trying to do: told from its answers, unless somebody says.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::answer::Answer;
use crate::puzzle;

/// At one size alone, more boards than this are not taken for the first few.
const FEW: u64 = 10;

/// From the narrowest to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(from = "Written", into = "Written")]
pub enum Goal {
    /// Any one solution.
    One,
    /// This many, or all if there are fewer.
    First(u32),
    /// One of each group of rotations and reflections, or their number.
    Unique,
    /// Every solution once, or their number.
    All,
}

/// A goal as the `goal` option has it.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    One,
    Unique,
    All,
    #[serde(untagged)]
    First(u32),
}

impl From<Written> for Goal {
    fn from(written: Written) -> Self {
        match written {
            Written::One => Self::One,
            Written::Unique => Self::Unique,
            Written::All => Self::All,
            Written::First(most) => Self::First(most),
        }
    }
}

impl From<Goal> for Written {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::One => Self::One,
            Goal::Unique => Self::Unique,
            Goal::All => Self::All,
            Goal::First(most) => Self::First(most),
        }
    }
}

impl Goal {
    /// The widest goal that these answers meet at every size. A list or a count of one is the
    /// first 1, as it has room for more.
    pub(crate) fn met_by(answers: &[(usize, Answer)]) -> Option<Self> {
        let most = answers.iter().filter_map(|(_, answer)| answer.found()).max()?;
        let few = u32::try_from(most).ok().filter(|&most| most > 0);
        let few = few.filter(|&most| answers.len() > 2 || u64::from(most) <= FEW);
        let is_bare = |(_, answer): &(usize, Answer)| is_bare(answer);
        let narrow =
            if answers.iter().all(is_bare) { Some(Self::One) } else { few.map(Self::First) };
        // On a small board, one solution is all that there is but for symmetry.
        let unique = (most > 1).then_some(Self::Unique);
        let is_met = |goal: &Self| answers.iter().all(|(size, it)| goal.is_met(it, *size));
        [Some(Self::All), unique, narrow].into_iter().flatten().find(is_met)
    }

    /// The goal that wrong answers seem to aim at.
    pub(crate) fn aimed_at(answers: &[(usize, Answer)]) -> Self {
        let is_single =
            |(_, answer): &(usize, Answer)| is_bare(answer) || answer.boards().is_empty();
        let has_bare = answers.iter().any(|(_, answer)| is_bare(answer));
        if has_bare && answers.iter().all(is_single) { Self::One } else { Self::All }
    }

    /// Whether it takes a search of the whole board.
    pub(crate) fn is_exhaustive(self) -> bool {
        self >= Self::Unique
    }

    /// How many solutions it asks for at a size, if that is known.
    pub(crate) fn expected(self, size: usize) -> Option<u64> {
        let first = |most: u64| Some(puzzle::total(size).map_or(most, |total| total.min(most)));
        match self {
            Self::One => first(1),
            Self::First(most) => first(most.into()),
            Self::Unique => puzzle::unique(size),
            Self::All => puzzle::total(size),
        }
    }

    pub(crate) fn is_met(self, answer: &Answer, size: usize) -> bool {
        let are_sound = match answer {
            Answer::Boards(given) if self == Self::Unique => {
                let groups: HashSet<_> =
                    given.boards.iter().map(|board| puzzle::least_image(board, size)).collect();
                given.are_sound(size) && groups.len() == given.boards.len()
            }
            Answer::Boards(given) => given.are_sound(size),
            _ => true,
        };
        let found = answer.found().and_then(|found| u64::try_from(found).ok());
        are_sound && found.is_some() && found == self.expected(size)
    }
}

/// Whether it is one board, in no list.
fn is_bare(answer: &Answer) -> bool {
    matches!(answer, Answer::Boards(given) if given.count == 1 && !given.is_list)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::Boards;

    fn met_by(answer: impl Fn(usize) -> Answer) -> Option<Goal> {
        Goal::met_by(&(4..=8).map(|size| (size, answer(size))).collect::<Vec<_>>())
    }

    fn first(size: usize, most: u64, is_list: bool) -> Answer {
        let boards = puzzle::solutions(size).into_iter().take(most as usize).collect();
        Answer::Boards(Boards { is_list, ..Boards::of(boards) })
    }

    #[test]
    fn the_goal_is_told_from_the_answers() {
        assert_eq!(met_by(|size| first(size, 99, true)), Some(Goal::All));
        assert_eq!(met_by(|size| first(size, 1, false)), Some(Goal::One));
        assert_eq!(met_by(|size| first(size, 1, true)), Some(Goal::First(1)));
        assert_eq!(met_by(|size| first(size, 3, false)), Some(Goal::First(3)));
        assert_eq!(met_by(|size| Answer::Count([1, 2, 1, 6, 12][size - 4])), Some(Goal::Unique));
        assert_eq!(met_by(|size| Answer::Count([2, 5, 4, 7, 8][size - 4])), None);
        assert_eq!(met_by(|_| Answer::Nothing), None);
    }

    #[test]
    fn unique_solutions_must_come_from_different_groups() {
        assert_eq!(met_by(|size| first(size, puzzle::unique(size).unwrap(), true)), None);
    }

    #[test]
    fn a_goal_is_written_as_a_word_or_a_number() {
        for (goal, json) in [(Goal::All, "\"all\""), (Goal::First(3), "3")] {
            assert_eq!(serde_json::to_string(&goal).unwrap(), json);
            assert_eq!(serde_json::from_str::<Goal>(json).unwrap(), goal);
        }
    }
}
