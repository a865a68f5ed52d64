//! The local searches: start from a full board and improve it by seeded chance.

pub(super) mod annealing;
pub(super) mod genetic;
pub(super) mod hill_climbing;
pub(super) mod min_conflicts;

mod history;
mod population;
mod walk;

pub use history::History;
pub use population::{Genes, Member};
