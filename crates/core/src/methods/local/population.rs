//! The members of a population, and the two ways of breeding them.

use crate::Queens;
use crate::methods::attacks::Attacks;
use crate::random::Random;

/// One board of the population.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// The row for each column.
    pub queens: Queens,
    /// How many pairs of queens do not attack each other.
    pub fitness: u32,
}

impl Member {
    pub(super) fn new(queens: Queens) -> Self {
        Self { queens, fitness: all_pairs(&queens) - Attacks::of(&queens.squares()).pairs() }
    }

    /// How many pairs of queens do attack each other.
    pub(super) fn cost(&self) -> u32 {
        all_pairs(&self.queens) - self.fitness
    }

    pub(super) fn is_solution(&self) -> bool {
        self.cost() == 0
    }

    /// Its chance of being drawn from `members`, where that is in proportion to fitness.
    pub fn chance_among(&self, members: &[Self]) -> f64 {
        match total_fitness(members) {
            0 => 1.0 / members.len() as f64,
            total => f64::from(self.fitness) / f64::from(total),
        }
    }
}

/// What a member may be, and so how members are bred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genes {
    /// Each row once.
    Permutation,
    /// Any row in each column, as in the textbook.
    Digits,
}

impl Genes {
    pub(super) fn random_board(self, size: usize, random: &mut Random) -> Queens {
        let mut queens = Queens::from_fn(size, |col| col as u8);
        match self {
            Self::Permutation => random.shuffle(queens.rows_mut()),
            Self::Digits => queens.rows_mut().fill_with(|| random.below(size as u32) as u8),
        }
        queens
    }

    /// Who goes into the next generation unchanged. In the textbook nobody does.
    pub(super) fn survivors(self, fittest: Member) -> Vec<Member> {
        if self == Self::Permutation { vec![fittest] } else { Vec::new() }
    }

    /// The index of one parent.
    pub(super) fn parent(self, members: &[Member], random: &mut Random) -> u32 {
        let (fitness, total) =
            (|index: u32| members[index as usize].fitness, total_fitness(members));
        // Where nobody is fit, a tournament gives everybody the same chance.
        if self == Self::Permutation || total == 0 {
            let [first, second] = [(); 2].map(|()| random.below(members.len() as u32));
            return if fitness(second) > fitness(first) { second } else { first };
        }
        // Each member holds as many tickets as its fitness.
        let (mut ticket, mut index) = (random.below(total), 0);
        while ticket >= fitness(index) {
            ticket -= fitness(index);
            index += 1;
        }
        index
    }

    /// The first and last of the columns that a child takes from its `first` parent, and the child.
    pub(super) fn cross(
        self,
        first: &Queens,
        second: &Queens,
        random: &mut Random,
    ) -> (u8, u8, Queens) {
        let size = first.len();
        if self == Self::Digits {
            let last = random.below(size as u32 - 1) as usize;
            let child =
                Queens::from_fn(size, |col| if col <= last { first[col] } else { second[col] });
            return (0, last as u8, child);
        }
        let ends = [(); 2].map(|()| random.below(size as u32) as u8);
        let (from, to) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        (from, to, partially_mapped(first, second, from.into(), to.into()))
    }
}

fn all_pairs(queens: &Queens) -> u32 {
    (queens.len() * (queens.len() - 1) / 2) as u32
}

fn total_fitness(members: &[Member]) -> u32 {
    members.iter().map(|member| member.fitness).sum()
}

/// The first of the fittest members, and the mean fitness.
pub(super) fn best_and_mean(members: &[Member]) -> (Member, f64) {
    let fitter =
        |best: Member, &next: &Member| if next.fitness > best.fitness { next } else { best };
    (
        members.iter().fold(members[0], fitter),
        f64::from(total_fitness(members)) / members.len() as f64,
    )
}

/// PMX: the second parent, with each row of the first parent's segment swapped into its place.
/// Swapping keeps the child a permutation.
fn partially_mapped(first: &Queens, second: &Queens, from: usize, to: usize) -> Queens {
    let mut child = *second;
    for col in from..=to {
        let holder = child.iter().position(|&row| row == first[col]).unwrap_or(col);
        child.rows_mut().swap(col, holder);
    }
    child
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pmx_keeps_the_segment_and_maps_the_displaced_rows() {
        let board = |rows: [u8; 8]| Queens::from_fn(8, |col| rows[col]);
        let (first, second) = (board([0, 1, 2, 3, 4, 5, 6, 7]), board([2, 6, 4, 0, 5, 7, 1, 3]));
        // Outside the segment, 4 maps through 5 to 7, and 3 maps to 0.
        assert_eq!(*partially_mapped(&first, &second, 3, 5), [2, 6, 7, 3, 4, 5, 1, 0]);
    }
}
