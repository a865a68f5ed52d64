//! One suite for every method in the registry.

mod support;

use nqueens_core::methods::Family;
use nqueens_core::{Algorithm, Event, Order, Search, Square, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use support::*;

fn family(family: Family) -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(move |algorithm| algorithm.method().family == family)
}

#[test]
fn complete_methods_find_exactly_the_known_solutions() {
    for size in 1..=7 {
        let expected = Oracle::run(size, &[], &[]).solutions;
        for algorithm in family(Family::Complete) {
            assert_eq!(solutions_of(&options(algorithm, size)), expected, "{algorithm:?} {size}");
        }
    }
}

#[test]
fn local_searches_solve_8_by_8_on_nearly_every_seed() {
    // The textbook's genetic algorithm is weak, and has its own figure.
    for algorithm in family(Family::Local).filter(|&one| one != Algorithm::GeneticTextbook) {
        let mut options = options(algorithm, 8);
        let mut solved = 0;
        for seed in 0..400 {
            options.seed = seed;
            for solution in solutions_of(&options) {
                assert_eq!(attacking_pairs(&solution), 0, "{algorithm:?}, seed {seed}");
                solved += 1;
            }
        }
        assert!((388..=400).contains(&solved), "{algorithm:?} solved {solved} of 400");
    }
}

#[test]
fn every_method_ends_on_the_smallest_boards() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(solutions_of(&options(algorithm, 1)), [[0]], "{algorithm:?}");
        for size in [2, 3].into_iter().filter(|_| algorithm != Algorithm::NoDiagonalCheck) {
            assert_eq!(finished(&options(algorithm, size)).stats().solutions, 0, "{algorithm:?}");
        }
    }
}

#[test]
fn every_method_runs_at_its_largest_size_and_refuses_a_larger() {
    for &algorithm in Algorithm::ALL {
        let most = algorithm.method().max_size;
        assert!(Search::new(&options(algorithm, most)).unwrap().take(20_000).count() > 100);
        if most < 32 {
            let error = Search::new(&options(algorithm, most + 1)).unwrap_err();
            assert_eq!(error.option(), "size");
        }
    }
}

#[test]
fn local_searches_refuse_pins_and_wrong_starts() {
    for algorithm in family(Family::Local) {
        let mut pinned = options(algorithm, 4);
        pinned.board = pinned.board.with_pins(&[Square::new(1, 0)]).unwrap();
        assert_eq!(Search::new(&pinned).unwrap_err().option(), "pins");

        let mut started = options(algorithm, 4);
        for wrong in [vec![0, 1, 2], vec![0, 1, 2, 4]] {
            started.start = Some(wrong);
            assert_eq!(Search::new(&started).unwrap_err().option(), "start");
        }
        started.start = Some(vec![1, 3, 0, 2]);
        assert_eq!(finished(&started).at(), 1, "{algorithm:?} starts on a solution");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn complete_methods_honour_pins_and_blocks(
        size in 1..=6usize,
        pins in vec(any::<(u8, u8)>(), 0..3),
        blocked in vec(any::<(u8, u8)>(), 0..8),
        order in prop::sample::select(&[Order::InOrder, Order::FewestFirst]),
    ) {
        let (pins, blocked) = (squares(size, &pins), squares(size, &blocked));
        let expected = Oracle::run(size, &pins, &blocked).solutions;
        for algorithm in family(Family::Complete) {
            let mut options = options(algorithm, size);
            options.board = options.board.with_pins(&pins)?.with_blocked(&blocked)?;
            options.order = order;
            let mut found = solutions_of(&options);
            found.sort();
            prop_assert_eq!(&found, &expected, "{:?}", algorithm);
            let stats = *finished(&options).stats();
            prop_assert_eq!(stats.placements, stats.backtracks);
        }
    }

    #[test]
    fn seeking_going_back_and_cloning_agree_with_stepping(
        algorithm in prop::sample::select(Algorithm::ALL),
        size in 1..=8usize,
        seed: u32,
        targets in vec(0..3_000usize, 1..6),
    ) {
        let mut options = options(algorithm, size);
        options.seed = seed;
        let stepped = |position: usize| {
            let mut search = Search::new(&options).unwrap();
            search.by_ref().take(position).for_each(drop);
            search
        };
        let mut timeline = Timeline::new(&options)?;
        for target in targets {
            let expected = stepped(target);
            timeline.seek(target as u64);
            prop_assert_eq!(snapshot(timeline.search()), snapshot(&expected));

            let resumed: Vec<Event> = timeline.search().clone().take(50).collect();
            let unbroken: Vec<Event> = Search::new(&options)?.skip(target).take(50).collect();
            prop_assert_eq!(resumed, unbroken);

            timeline.back();
            let before = stepped((expected.at() as usize).saturating_sub(1));
            prop_assert_eq!(snapshot(timeline.search()), snapshot(&before));
        }
    }
}
