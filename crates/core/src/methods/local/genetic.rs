//! Two genetic algorithms on one frame. `genetic` breeds permutations, by tournaments, PMX
//! crossover and swaps. `genetic-textbook` is Russell and Norvig's: any string of rows, parents in
//! proportion to their fitness, one cut, and one changed digit.

use super::History;
use super::population::{Genes, Member, best_and_mean};
use crate::methods::{Avoids, Family, Machine, Method, MethodState, Traits};
use crate::options::OptionName;
use crate::random::Random;
use crate::stats::Measure;
use crate::{Event, MAX_SIZE, Options, Queens, Stats};

pub static METHOD: Method = Method {
    id: "genetic",
    family: Family::Local,
    max_size: MAX_SIZE,
    options: &[OptionName::Seed, OptionName::Start, OptionName::Population, OptionName::Mutation],
    measures: &[Measure::Generations],
    restarts: 0,
    traits: Traits { avoids: Avoids::SharedRows, ..Traits::LOCAL },
    start: |options| Box::new(Genetic::new(options, Genes::Permutation)),
};

pub static TEXTBOOK: Method = Method {
    id: "genetic-textbook",
    traits: Traits::LOCAL,
    start: |options| Box::new(Genetic::new(options, Genes::Digits)),
    ..METHOD
};

const MOST_GENERATIONS: u32 = 500;

#[derive(Clone)]
struct Genetic {
    genes: Genes,
    random: Random,
    mutation: f64,
    members: Vec<Member>,
    children: Vec<Member>,
    parents: Option<[u32; 2]>,
    /// The board on show: the fittest member, a first parent, or the newest child.
    shown: Member,
    next: Next,
    history: History,
}

#[derive(Clone, Copy)]
enum Next {
    Select,
    Cross([u32; 2]),
    Mutate,
    Succeed,
}

impl Genetic {
    fn new(options: &Options, genes: Genes) -> Self {
        let (size, mut random) = (options.board.size(), Random::new(options.seed));
        let mut members = Vec::new();
        for rows in options.starts() {
            members.push(Member::new(Queens::from_fn(size, |col| rows[col])));
        }
        while members.len() < options.population as usize {
            members.push(Member::new(genes.random_board(size, &mut random)));
        }
        let (best, mean) = best_and_mean(&members);
        let shows_start = options.start.is_some() && !best.is_solution();
        Self {
            genes,
            random,
            mutation: options.mutation,
            children: genes.survivors(best),
            parents: None,
            shown: if shows_start { members[0] } else { best },
            members,
            next: Next::Select,
            history: History::starting_at((best.fitness as f32, mean as f32)),
        }
    }

    fn select(&mut self) -> Event {
        let [first, second] = [(); 2].map(|()| self.genes.parent(&self.members, &mut self.random));
        self.parents = Some([first, second]);
        self.shown = self.members[first as usize];
        self.next = Next::Cross([first, second]);
        Event::Select { first, second }
    }

    fn cross(&mut self, parents: [u32; 2]) -> Event {
        let [first, second] = parents.map(|index| self.members[index as usize].queens);
        let (from, to, child) = self.genes.cross(&first, &second, &mut self.random);
        self.shown = Member::new(child);
        if self.random.happens(self.mutation) {
            self.next = Next::Mutate;
        } else {
            self.keep_child();
        }
        Event::Crossover { from, to, fitness: self.shown.fitness, queens: child }
    }

    fn mutate(&mut self) -> Event {
        let mut queens = self.shown.queens;
        let size = queens.len() as u32;
        let col = self.random.below(size) as u8;
        let (from, offset) = (queens[usize::from(col)], 1 + self.random.below(size - 1));
        let other_than = |index: u8| ((u32::from(index) + offset) % size) as u8;
        let (second, row) = (other_than(col), other_than(from));
        match self.genes {
            Genes::Permutation => queens.rows_mut().swap(col.into(), second.into()),
            Genes::Digits => queens.rows_mut()[usize::from(col)] = row,
        }
        self.shown = Member::new(queens);
        self.keep_child();
        match self.genes {
            Genes::Permutation => Event::Mutate { first: col, second, fitness: self.shown.fitness },
            Genes::Digits => Event::Move { row, col, from, cost: self.shown.cost() },
        }
    }

    fn keep_child(&mut self) {
        self.children.push(self.shown);
        let is_brood_full = self.children.len() == self.members.len();
        self.next = if is_brood_full { Next::Succeed } else { Next::Select };
    }

    fn succeed(&mut self) -> Event {
        let (best, mean) = best_and_mean(&self.children);
        self.members = std::mem::replace(&mut self.children, self.genes.survivors(best));
        (self.shown, self.parents, self.next) = (best, None, Next::Select);
        self.history.record((best.fitness as f32, mean as f32));
        Event::Generation { number: self.history.span(), best: best.fitness, mean }
    }
}

impl Machine for Genetic {
    fn step(&mut self, stats: &mut Stats) -> Event {
        if self.shown.is_solution() {
            return Event::Solution { index: 1, queens: self.shown.queens };
        }
        match self.next {
            Next::Select => self.select(),
            Next::Cross(parents) => {
                stats.attempts += 1;
                self.cross(parents)
            }
            Next::Mutate => self.mutate(),
            Next::Succeed => self.succeed(),
        }
    }

    fn is_done(&self) -> bool {
        self.history.span() == MOST_GENERATIONS
    }

    fn row_in(&self, col: u8) -> Option<u8> {
        Some(self.shown.queens[usize::from(col)])
    }

    fn method_state(&self) -> MethodState<'_> {
        let Self { members, parents, history, .. } = self;
        MethodState::Population {
            genes: self.genes,
            members,
            parents: *parents,
            born: self.children.len() as u32,
            history,
        }
    }
}
