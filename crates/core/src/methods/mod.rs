//! The registry of methods. A new one is a file that defines a [`Method`], and a row here.

mod attacks;
mod local;
mod machine;
mod method;
mod systematic;

pub use local::{Genes, History, Member};
pub(crate) use machine::Machine;
pub use machine::MethodState;
pub use method::{Avoids, Family, Method, Traits};
pub(crate) use systematic::Limit;

macro_rules! registry {
    ($($(#[$doc:meta])* $variant:ident => $method:expr,)*) => {
        /// A method of searching.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)*
        }

        impl Algorithm {
            /// Every method.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Their names in links, in the same order.
            pub(crate) const IDS: &[&str] = &[$($method.id,)*];

            /// The method's description.
            #[doc(hidden)]
            pub fn method(self) -> &'static Method {
                match self {
                    $(Self::$variant => &$method,)*
                }
            }
        }
    };
}

registry! {
    /// Tests each square by scanning the placed queens.
    Backtracking => systematic::backtracking::METHOD,
    /// Tests each square in three boolean arrays.
    LookupArrays => systematic::lookup_arrays::METHOD,
    /// Finds all free rows at once from three masks.
    Bitmask => systematic::bitmask::METHOD,
    /// Builds and checks all Nᴺ boards.
    BruteForce => systematic::whole_boards::BRUTE_FORCE,
    /// Builds and checks the N! boards with one queen in each row.
    Permutations => systematic::whole_boards::PERMUTATIONS,
    /// Prunes later columns after each placement.
    ForwardChecking => systematic::forward_checking::METHOD,
    /// Keeps every pair of columns arc consistent.
    Ac3 => systematic::ac3::METHOD,
    /// Minimises attacking pairs.
    BranchAndBound => systematic::branch_and_bound::METHOD,
    /// Moves an attacked queen to her least attacked row.
    MinConflicts => local::min_conflicts::METHOD,
    /// Takes the best single move.
    HillClimbing => local::hill_climbing::METHOD,
    /// Takes random moves, and bad ones ever more rarely.
    Annealing => local::annealing::METHOD,
    /// Breeds permutations by PMX crossover and swap mutation.
    Genetic => local::genetic::METHOD,
    /// Breeds strings of rows, as Russell and Norvig do.
    GeneticTextbook => local::genetic::TEXTBOOK,
    /// Backtracking that forgets the diagonals: a bug, on purpose.
    NoDiagonalCheck => systematic::no_diagonal_check::METHOD,
    /// Backtracking that never takes a queen back: a bug, on purpose.
    NoUndo => systematic::no_undo::METHOD,
}

impl Algorithm {
    /// The name used in links and attributes, such as `forward-checking`.
    pub fn id(self) -> &'static str {
        self.method().id
    }
}
