//! Options: the table of them, their text forms, their errors, and those that decide a run.

mod error;
mod table;
mod text;

pub use error::{Advice, OptionError};
pub use table::{OptionName, Values};
pub use text::{TextOptions, digit_rows, read_whole, rows_text, squares_text};

use crate::methods::Family;
use crate::{Algorithm, Board, MAX_SIZE};

/// The options of one run. Start from [`Options::new`] and set the fields that differ.
///
/// A method ignores the options that it has no use for, unless that would change the problem.
///
/// ```
/// use nqueens_core::{Algorithm, Options, Search, Square};
///
/// let mut options = Options::new(8)?;
/// options.algorithm = Algorithm::ForwardChecking;
/// options.board = options.board.with_pins(&[Square::new(4, 1), Square::new(3, 3)])?;
///
/// let mut search = Search::new(&options)?;
/// search.by_ref().for_each(drop);
/// assert_eq!(search.stats().solutions, 2);
/// # Ok::<(), nqueens_core::OptionError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The size, pins and blocked squares.
    pub board: Board,
    /// The method.
    pub algorithm: Algorithm,
    /// Whether to go on after the first solution. Local searches never do.
    pub stop: Stop,
    /// Which column forward checking and arc consistency fill next.
    pub order: Order,
    /// Decides every random choice of a local search.
    pub seed: u32,
    /// A local search's first board, as the row for each column. `None` draws one from the seed.
    pub start: Option<Vec<u8>>,
    /// The further members of a genetic algorithm's first population, after `start`.
    pub more_starts: Vec<Vec<u8>>,
    /// How many level moves in a row hill climbing may make, up to 1,000.
    pub sideways: u32,
    /// How often a local search may begin again, up to 1,000. `None` is the method's own default.
    pub restarts: Option<u32>,
    /// Annealing's first temperature, from 0.01 to 1,000.
    pub temperature: f64,
    /// What annealing multiplies the temperature by after each proposal, from 0.5 to 0.9999.
    pub cooling: f64,
    /// How many boards the genetic algorithm keeps, from 2 to 200.
    pub population: u32,
    /// The chance that a child mutates, from 0 to 1.
    pub mutation: f64,
}

/// Where a systematic search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// When every possibility is explored.
    All,
    /// On its first solution.
    First,
}

/// How the next column is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Left to right.
    InOrder,
    /// Minimum remaining values: the column with the fewest rows left, and the leftmost of equals.
    FewestFirst,
}

const ORDERS: [Order; 2] = [Order::InOrder, Order::FewestFirst];

impl Options {
    /// Backtracking through every solution of an empty board, from 1×1 to 32×32.
    pub fn new(size: usize) -> Result<Self, OptionError> {
        Board::new(size).map(Self::for_board)
    }

    fn for_board(board: Board) -> Self {
        Self {
            board,
            algorithm: Algorithm::Backtracking,
            stop: Stop::All,
            order: Order::InOrder,
            seed: 1,
            start: None,
            more_starts: Vec::new(),
            sideways: 0,
            restarts: None,
            temperature: 1.0,
            cooling: 0.998,
            population: 16,
            mutation: 0.8,
        }
    }

    /// Reads the options from their text forms. Whether the method can take them is for
    /// [`Search::new`](crate::Search::new) to say.
    #[doc(hidden)]
    pub fn from_text(text: &TextOptions) -> Result<Self, OptionError> {
        use OptionName as Name;
        let whole = |name| text.whole(name).map(|number| number.map(|number| number as u32));
        let size = text.size(MAX_SIZE)?.unwrap_or(5);
        let usual = Self::new(size)?;
        let mut starts = text.boards(Name::Start)?.unwrap_or_default().into_iter();
        Ok(Self {
            stop: text.choice(Name::Stop, &[Stop::All, Stop::First])?,
            order: text.choice(Name::Order, &ORDERS)?,
            board: text.board(size)?,
            algorithm: text.algorithm(Name::Algorithm)?.unwrap_or(usual.algorithm),
            seed: whole(Name::Seed)?.unwrap_or(usual.seed),
            start: starts.next(),
            more_starts: starts.collect(),
            sideways: whole(Name::Sideways)?.unwrap_or(usual.sideways),
            restarts: whole(Name::Restarts)?,
            temperature: text.decimal(Name::Temperature)?.unwrap_or(usual.temperature),
            cooling: text.decimal(Name::Cooling)?.unwrap_or(usual.cooling),
            population: whole(Name::Population)?.unwrap_or(usual.population),
            mutation: text.decimal(Name::Mutation)?.unwrap_or(usual.mutation),
        })
    }

    /// The method that `compare` sets against the chosen one.
    #[doc(hidden)]
    pub fn rival_from_text(text: &TextOptions) -> Result<Algorithm, OptionError> {
        Ok(text.algorithm(OptionName::Versus)?.unwrap_or(Algorithm::ForwardChecking))
    }

    /// The `order` of that method, if it is not the chosen one's.
    #[doc(hidden)]
    pub fn rival_order_from_text(text: &TextOptions) -> Result<Option<Order>, OptionError> {
        let order = text.choice(OptionName::VersusOrder, &ORDERS)?;
        Ok(text.get(OptionName::VersusOrder).map(|_| order))
    }

    /// Every board that is given to start from.
    #[doc(hidden)]
    pub fn starts(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.start.iter().chain(&self.more_starts)
    }

    /// The options that are numbers, with the values that the method will use.
    #[doc(hidden)]
    pub fn numbers(&self) -> [(OptionName, f64); 7] {
        let restarts = self.restarts.unwrap_or(self.algorithm.method().restarts);
        [
            (OptionName::Seed, self.seed.into()),
            (OptionName::Sideways, self.sideways.into()),
            (OptionName::Restarts, restarts.into()),
            (OptionName::Temperature, self.temperature),
            (OptionName::Cooling, self.cooling),
            (OptionName::Population, self.population.into()),
            (OptionName::Mutation, self.mutation),
        ]
    }

    /// Whether the run ends on its first solution.
    #[doc(hidden)]
    pub fn stops_at_first(&self) -> bool {
        self.stop == Stop::First || self.algorithm.method().family == Family::Local
    }

    /// The same run, with every option that its method ignores put back to its default.
    #[doc(hidden)]
    pub fn essentials(&self) -> Self {
        let (method, usual) = (self.algorithm.method(), Self::for_board(self.board.clone()));
        let source = |name| if method.takes(name) { self } else { &usual };
        Self {
            board: self.board.clone(),
            algorithm: self.algorithm,
            stop: source(OptionName::Stop).stop,
            order: source(OptionName::Order).order,
            seed: source(OptionName::Seed).seed,
            start: source(OptionName::Start).start.clone(),
            more_starts: source(OptionName::Population).more_starts.clone(),
            sideways: source(OptionName::Sideways).sideways,
            restarts: source(OptionName::Restarts).restarts,
            temperature: source(OptionName::Temperature).temperature,
            cooling: source(OptionName::Cooling).cooling,
            population: source(OptionName::Population).population,
            mutation: source(OptionName::Mutation).mutation,
        }
    }

    /// Checks each value against its limits, and against what the method can take.
    pub(crate) fn check(&self) -> Result<(), OptionError> {
        match self.numbers().into_iter().find(|&(name, value)| !name.allows(value)) {
            Some((name, value)) => {
                Err(OptionError::new(name.id(), &value.to_string(), text::advice_for(name)))
            }
            None => self.algorithm.method().check(self),
        }
    }
}
