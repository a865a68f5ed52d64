//! N-Queens searches as resumable state machines.
//!
//! A [`Search`] is an iterator of [`Event`]s. It does a bounded amount of work for each one, and a
//! clone carries on from where it was made:
//!
//! ```
//! use nqueens_core::{Event, Options, Search};
//!
//! let mut search = Search::new(&Options::new(4)?)?;
//! assert_eq!(search.next(), Some(Event::Place { row: 0, col: 0 }));
//!
//! let solutions: Vec<Vec<u8>> = search
//!     .filter_map(|event| match event {
//!         Event::Solution { queens, .. } => Some(queens.to_vec()),
//!         _ => None,
//!     })
//!     .collect();
//! assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! # Ok::<(), nqueens_core::OptionError>(())
//! ```
//!
//! A [`Timeline`] adds stepping back, seeking and skipping. [`Algorithm`] lists the methods.
//! [`count`] counts solutions quickly, [`solve`] solves boards of millions of queens, and
//! [`parse_board`] reads a board that some other program printed.
//!
//! Every run is a pure function of its [`Options`]: the same options give the same events on every
//! platform and in every release.

mod board;
mod branches;
mod event;
mod queens;
mod random;
mod search;
mod stats;

// The visualiser's own crates also use what these modules hold. Only the items that are named
// again below are public API; the rest may change in any release.
#[doc(hidden)]
pub mod completion;
#[doc(hidden)]
pub mod count;
#[doc(hidden)]
pub mod giant;
#[doc(hidden)]
pub mod methods;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod quiz;
#[doc(hidden)]
pub mod recording;
#[doc(hidden)]
pub mod square;
#[doc(hidden)]
pub mod timeline;

pub use board::{Board, MAX_SIZE};
pub use count::{Count, count};
pub use event::{Event, Reason};
pub use giant::{Solved, solve};
pub use methods::Algorithm;
pub use notation::{ParseError, ParsedBoard, parse_board, parse_boards};
pub use options::{OptionError, Options, Order, Stop};
pub use queens::{Queens, RowSet};
pub use search::Search;
pub use square::{Line, Square};
pub use stats::Stats;
pub use timeline::{Landmark, Timeline};
