//! Backtracking's events, against a recursive oracle and the published figures.

mod support;

use nqueens_core::{Algorithm, Event, Options, Search, Square, Stop};
use proptest::collection::vec;
use proptest::prelude::*;
use support::*;

fn told(options: &Options) -> Vec<Told> {
    Search::new(options).unwrap().map(Told::from).collect()
}

#[test]
fn events_match_the_oracle() {
    for size in 1..=9 {
        let (oracle, options) = (Oracle::run(size, &[], &[]), Options::new(size).unwrap());
        assert_eq!(told(&options), oracle.events, "size {size}");
        assert_eq!(finished(&options).stats().checks, Some(oracle.checks), "size {size}");
    }
}

#[test]
fn totals_match_the_known_figures() {
    // size, then solutions, attempts, placements, dead ends and events
    let figures = [
        (1, [1, 1, 1, 0, 3]),
        (2, [0, 6, 2, 2, 8]),
        (3, [0, 18, 5, 3, 23]),
        (4, [2, 60, 16, 4, 78]),
        (5, [10, 220, 53, 4, 283]),
        (6, [4, 894, 152, 46, 1_050]),
        (8, [92, 15_720, 2_056, 644, 17_868]),
        (12, [14_200, 10_103_868, 856_188, 300_530, 10_974_256]),
    ];
    for (size, expected) in figures {
        let search = finished(&Options::new(size).unwrap());
        let stats = search.stats();
        let found =
            [stats.solutions, stats.attempts, stats.placements, stats.dead_ends, search.at()];
        assert_eq!(found, expected, "size {size}");
        assert_eq!(stats.backtracks, stats.placements);
    }
    for (size, checks) in [(4, 84), (5, 405), (6, 2_016), (8, 46_752)] {
        assert_eq!(finished(&Options::new(size).unwrap()).stats().checks, Some(checks));
    }
}

#[test]
fn stopping_at_the_first_solution_ends_on_it() {
    let figures: [(&[u8], u64, u64); 5] = [
        (&[0], 2, 1),
        (&[1, 3, 0, 2], 31, 26),
        (&[1, 3, 5, 0, 2, 4], 197, 171),
        (&[0, 4, 7, 5, 2, 6, 1, 3], 982, 876),
        (&[0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3], 3_316, 3_066),
    ];
    for (first, position, attempts) in figures {
        let mut options = Options::new(first.len()).unwrap();
        options.stop = Stop::First;
        let search = finished(&options);
        assert_eq!((search.at(), search.stats().attempts), (position, attempts));
        assert!(
            matches!(search.event(), Some(Event::Solution { queens, .. }) if *queens == *first)
        );
    }
}

#[test]
fn naucks_puzzle_has_two_completions() {
    let mut options = Options::new(8).unwrap();
    options.board = options.board.with_pins(&[Square::new(4, 1), Square::new(3, 3)]).unwrap();
    let search = finished(&options);
    assert_eq!((search.stats().solutions, search.at()), (2, 390));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pins_and_blocks_match_the_oracle(
        size in 1..=7usize,
        pins in vec(any::<(u8, u8)>(), 0..3),
        blocked in vec(any::<(u8, u8)>(), 0..8),
    ) {
        let (pins, blocked) = (squares(size, &pins), squares(size, &blocked));
        let oracle = Oracle::run(size, &pins, &blocked);
        for algorithm in [Algorithm::Backtracking, Algorithm::LookupArrays] {
            let mut options = options(algorithm, size);
            options.board = options.board.with_pins(&pins)?.with_blocked(&blocked)?;
            prop_assert_eq!(&told(&options), &oracle.events);
        }
    }
}
