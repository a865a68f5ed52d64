//! Names every public item with its signature, so that removing or changing one fails to compile.
//!
//! Only ever add to this file. Whatever is `#[doc(hidden)]` is not promised.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::Deref;

use nqueens_core::{
    Algorithm, Board, Count, Event, Landmark, Line, MAX_SIZE, OptionError, Options, Order,
    ParseError, ParsedBoard, Queens, Reason, RowSet, Search, Solved, Square, Stats, Stop, Timeline,
    count, parse_board, parse_boards, solve,
};

type Checked<T> = Result<T, OptionError>;

/// The struct or variant at `$path` has these public fields, of these types.
macro_rules! has_fields {
    ($path:path { $($field:ident: $type:ty),* }) => {
        let _ = |value| {
            #[allow(irrefutable_let_patterns, reason = "a struct always matches")]
            if let $path { $($field,)* .. } = value {
                $(let _: $type = $field;)*
            }
        };
    };
}

/// Each of these types has these traits.
macro_rules! have_traits {
    ($($type:ty),* => $($bounds:tt)*) => {{
        fn check<T: $($bounds)*>() {}
        $(check::<$type>();)*
    }};
}

#[test]
fn boards() {
    const _: usize = MAX_SIZE;
    const _: Square = Square::new(0, 0);
    let _: fn(u8, u8) -> Square = |row, col| Square { row, col };
    let _: fn(Square, Square) -> Option<Line> = Square::line_to;
    // Callers may match a line with no wildcard, so there can be no fifth.
    let _ = |line| match line {
        Line::Row | Line::Column | Line::Diagonal | Line::AntiDiagonal => (),
    };

    let _: fn(usize) -> Checked<Board> = Board::new;
    let _: fn(Board, &[Square]) -> Checked<Board> = Board::with_pins;
    let _: fn(Board, &[Square]) -> Checked<Board> = Board::with_blocked;
    let _: fn(&Board) -> usize = Board::size;
    let _: fn(&Board) -> Vec<Square> = Board::pins;
    let _: fn(&Board) -> Vec<Square> = Board::blocked;

    let _: fn(RowSet) -> Vec<u8> = |rows| rows.iter().collect();
    let _: fn(RowSet) -> usize = RowSet::len;
    let _: fn(RowSet) -> bool = RowSet::is_empty;
    let _: fn(&Queens) -> Vec<Square> = Queens::squares;
    have_traits!(Queens => Deref<Target = [u8]>);
}

#[test]
fn options() {
    let _: fn(usize) -> Checked<Options> = Options::new;
    has_fields!(Options { board: Board, algorithm: Algorithm, stop: Stop, order: Order });
    has_fields!(Options { seed: u32, start: Option<Vec<u8>>, restarts: Option<u32> });
    has_fields!(Options { sideways: u32, temperature: f64, cooling: f64 });
    has_fields!(Options { population: u32, mutation: f64 });
    let _ = [Stop::All, Stop::First];
    let _ = [Order::InOrder, Order::FewestFirst];
    let _: fn(&OptionError) -> &str = OptionError::option;
}

#[test]
fn algorithms() {
    let _: fn(Algorithm) -> &'static str = Algorithm::id;
    let all: &'static [Algorithm] = Algorithm::ALL;
    for (algorithm, id) in [
        (Algorithm::Backtracking, "backtracking"),
        (Algorithm::LookupArrays, "lookup-arrays"),
        (Algorithm::Bitmask, "bitmask"),
        (Algorithm::BruteForce, "brute-force"),
        (Algorithm::Permutations, "permutations"),
        (Algorithm::ForwardChecking, "forward-checking"),
        (Algorithm::Ac3, "ac3"),
        (Algorithm::BranchAndBound, "branch-and-bound"),
        (Algorithm::MinConflicts, "min-conflicts"),
        (Algorithm::HillClimbing, "hill-climbing"),
        (Algorithm::Annealing, "annealing"),
        (Algorithm::Genetic, "genetic"),
        (Algorithm::GeneticTextbook, "genetic-textbook"),
        (Algorithm::NoDiagonalCheck, "no-diagonal-check"),
        (Algorithm::NoUndo, "no-undo"),
    ] {
        assert_eq!(algorithm.id(), id);
        assert!(all.contains(&algorithm));
    }
}

#[test]
fn events() {
    let _: fn(&Event) -> &'static str = Event::kind;
    let _ = [Reason::DeadEnd, Reason::Exhausted, Reason::Solution];
    has_fields!(Event::Place { row: u8, col: u8 });
    has_fields!(Event::Reject { row: u8, col: u8, by: Option<Square>, along: Option<Line> });
    has_fields!(Event::Backtrack { row: u8, col: u8, reason: Reason });
    has_fields!(Event::Solution { index: u64, queens: Queens });
    has_fields!(Event::Clash { row: u8, col: u8, by: Square, along: Line });
    has_fields!(Event::Prune { col: u8, rows: RowSet, by: Square });
    has_fields!(Event::Revise { col: u8, against: u8, rows: RowSet });
    has_fields!(Event::Wipeout { col: u8 });
    has_fields!(Event::Restore { count: u32 });
    has_fields!(Event::Cut { row: u8, col: u8, cost: u32, bound: u32, best: u32 });
    has_fields!(Event::Best { cost: u32, queens: Queens });
    has_fields!(Event::Choose { row: u8, col: u8, conflicts: u32 });
    has_fields!(Event::Survey { cost: u32, best: u32, ties: u32 });
    has_fields!(Event::Propose { row: u8, col: u8, from: u8 });
    has_fields!(Event::Propose { delta: i32, chance: f64, temperature: f64 });
    has_fields!(Event::Refuse { row: u8, col: u8 });
    has_fields!(Event::Move { row: u8, col: u8, from: u8, cost: u32 });
    has_fields!(Event::Stuck { cost: u32 });
    has_fields!(Event::Restart { cost: u32, queens: Queens });
    has_fields!(Event::Select { first: u32, second: u32 });
    has_fields!(Event::Crossover { from: u8, to: u8, fitness: u32, queens: Queens });
    has_fields!(Event::Mutate { first: u8, second: u8, fitness: u32 });
    has_fields!(Event::Generation { number: u32, best: u32, mean: f64 });
}

#[test]
fn searches() {
    let _: fn(&Options) -> Checked<Search> = Search::new;
    let _: fn(&Search) -> u64 = Search::at;
    let _: fn(&Search) -> bool = Search::is_done;
    let _: fn(&Search) -> Option<Event> = Search::event;
    let _: fn(&Search) -> &Stats = Search::stats;
    let _: fn(&Search) -> Vec<Option<u8>> = Search::queens;
    let _: fn(&Search) -> Algorithm = Search::algorithm;
    have_traits!(Search => FusedIterator<Item = Event>);

    has_fields!(Stats { attempts: u64, placements: u64, rejections: u64, backtracks: u64 });
    has_fields!(Stats { dead_ends: u64, solutions: u64, checks: Option<u64> });
    has_fields!(Stats { boards: u64, lookups: u64, pruned: u64, revisions: u64 });
    has_fields!(Stats { cuts: u64, moves: u64, restarts: u64, generations: u64 });
}

#[test]
fn timelines() {
    let _: fn(&Options) -> Checked<Timeline> = Timeline::new;
    let _: fn(&Timeline) -> &Search = Timeline::search;
    let _: fn(&Timeline) -> Option<u64> = Timeline::end;
    let _: fn(&mut Timeline) -> Option<Event> = Timeline::step;
    let _: fn(&mut Timeline) = Timeline::back;
    let _: fn(&mut Timeline, u64) = Timeline::seek;
    let _: fn(&mut Timeline, u64) = Timeline::seek_solution;
    let _: fn(&mut Timeline, Landmark) = Timeline::skip;
    let _: fn(&mut Timeline, Landmark) = Timeline::skip_back;
    let _ = [Landmark::Solution, Landmark::DeadEnd, Landmark::Backtrack];
}

#[test]
fn counting_solving_and_parsing() {
    let _: fn(&Board) -> Checked<Count> = count;
    has_fields!(Count { solutions: u64, distinct: Option<u64> });

    let _: fn(usize, u32) -> Checked<Solved> = solve;
    has_fields!(Solved { queens: Vec<u32>, repairs: u32 });

    let _: fn(&str) -> Result<ParsedBoard, ParseError> = parse_board;
    let _: fn(&str) -> Result<Vec<ParsedBoard>, ParseError> = parse_boards;
    has_fields!(ParsedBoard { size: usize, squares: Vec<Square>, notes: Vec<String> });
    let _: fn(&ParseError) -> Option<usize> = ParseError::line;
}

#[test]
fn traits() {
    have_traits!(Search, Timeline => Clone + Debug + Send + Sync);
    have_traits!(Options => Clone + Debug + PartialEq + Send + Sync);
    have_traits!(Board, ParsedBoard, Solved => Clone + Debug + Eq + Send + Sync);
    have_traits!(Event => Copy + Debug + PartialEq + Send + Sync);
    have_traits!(Count, Landmark, Order, Stats, Stop => Copy + Debug + Eq + Send + Sync);
    have_traits!(Algorithm, Line, Reason, RowSet => Copy + Debug + Eq + Hash);
    have_traits!(Queens, Square => Copy + Debug + Ord + Hash);
    have_traits!(Stats => Default);
    have_traits!(OptionError, ParseError => Error + Clone + Eq + Send + Sync + 'static);
    #[cfg(feature = "serde")]
    have_traits!(Event, Line, ParsedBoard, Queens, Reason, RowSet, Square => serde::Serialize);
}
