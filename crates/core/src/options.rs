//! Everything that decides a run.

use crate::methods::Family;
use crate::text::{TextOptions, decimal_text, whole_number_advice};
use crate::{Algorithm, Board, MAX_SIZE, OptionError};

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
    /// The column with the fewest rows left; the leftmost of equals.
    FewestFirst,
}

/// A whole-number option and its limits.
struct Whole(&'static str, u64, u64);
const SIDEWAYS: Whole = Whole("sideways", 0, 1000);
const RESTARTS: Whole = Whole("restarts", 0, 1000);
const POPULATION: Whole = Whole("population", 2, 200);

/// A fractional option, its test, and that test in words.
struct Decimal(&'static str, fn(f64) -> bool, &'static str);
const TEMPERATURE: Decimal =
    Decimal("temperature", |t| (0.01..=1000.0).contains(&t), "use a number from 0.01 to 1,000");
const COOLING: Decimal =
    Decimal("cooling", |c| (0.5..=0.9999).contains(&c), "use a number from 0.5 to 0.9999");
const MUTATION: Decimal =
    Decimal("mutation", |m| (0.0..=1.0).contains(&m), "use a number from 0 to 1");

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
        let whole = |Whole(name, least, most)| {
            Ok::<_, OptionError>(text.whole(name, least, most)?.map(|number| number as u32))
        };
        let decimal = |Decimal(name, allows, advice)| text.decimal(name, allows, advice);
        let size = text.whole("size", 1, MAX_SIZE as u64)?.unwrap_or(5) as usize;
        let usual = Self::new(size)?;
        let stop = text.choice("stop", &["all", "first"])?.unwrap_or(0);
        let order = text.choice("order", &["in-order", "fewest-first"])?.unwrap_or(0);
        Ok(Self {
            board: text.board(size)?,
            algorithm: Algorithm::from_text(text, "algorithm")?.unwrap_or(usual.algorithm),
            stop: [Stop::All, Stop::First][stop],
            order: [Order::InOrder, Order::FewestFirst][order],
            seed: whole(Whole("seed", 0, u32::MAX.into()))?.unwrap_or(usual.seed),
            start: text.rows("start")?.filter(|rows| !rows.is_empty()),
            sideways: whole(SIDEWAYS)?.unwrap_or(usual.sideways),
            restarts: whole(RESTARTS)?,
            temperature: decimal(TEMPERATURE)?.unwrap_or(usual.temperature),
            cooling: decimal(COOLING)?.unwrap_or(usual.cooling),
            population: whole(POPULATION)?.unwrap_or(usual.population),
            mutation: decimal(MUTATION)?.unwrap_or(usual.mutation),
        })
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
            stop: source("stop").stop,
            order: source("order").order,
            seed: source("seed").seed,
            start: source("start").start.clone(),
            sideways: source("sideways").sideways,
            restarts: source("restarts").restarts,
            temperature: source("temperature").temperature,
            cooling: source("cooling").cooling,
            population: source("population").population,
            mutation: source("mutation").mutation,
        }
    }

    /// Checks each value against its limits, and against what the method can take.
    pub(crate) fn check(&self) -> Result<(), OptionError> {
        let restarts = self.restarts.unwrap_or(0);
        for (Whole(name, least, most), value) in
            [(SIDEWAYS, self.sideways), (RESTARTS, restarts), (POPULATION, self.population)]
        {
            if !(least..=most).contains(&value.into()) {
                let advice = whole_number_advice(least, most);
                return Err(OptionError::new(name, &value.to_string(), &advice));
            }
        }
        for (Decimal(name, allows, advice), value) in
            [(TEMPERATURE, self.temperature), (COOLING, self.cooling), (MUTATION, self.mutation)]
        {
            if !allows(value) {
                return Err(OptionError::new(name, &decimal_text(value, 6), advice));
            }
        }
        self.algorithm.method().check(self)
    }
}
