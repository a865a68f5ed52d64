//! The textbook's genetic algorithm does what the book says.

mod support;

use nqueens_core::methods::{Member, MethodState};
use nqueens_core::options::TextOptions;
use nqueens_core::{Event, OptionError, Options, Search};
use support::attacking_pairs;

const BOOK: &str = "24748552;32752411;24415124;32543213";

fn search(pairs: &[(&str, &str)]) -> Result<Search, OptionError> {
    let usual = [("algorithm", "genetic-textbook"), ("size", "8"), ("population", "4")];
    Search::new(&Options::from_text(&TextOptions::from_pairs([&usual, pairs].concat()))?)
}

fn members(search: &Search) -> Vec<Member> {
    let MethodState::Population { members, .. } = search.method_state() else { panic!() };
    members.to_vec()
}

#[test]
fn the_books_population_has_its_fitness_and_is_drawn_with_its_chances() {
    let population = members(&search(&[("start", BOOK)]).unwrap());
    assert_eq!(population.iter().map(|one| one.fitness).collect::<Vec<_>>(), [24, 23, 20, 11]);
    let mut draws = [0.0; 4];
    for seed in 0..10_000 {
        let event = search(&[("start", BOOK), ("seed", &seed.to_string())]).unwrap().next();
        let Some(Event::Select { first, second }) = event else { panic!("{event:?}") };
        [first, second].into_iter().for_each(|index| draws[index as usize] += 1.0 / 200.0);
    }
    for ((member, drawn), percent) in population.iter().zip(draws).zip([31.0, 29.0, 26.0, 14.0]) {
        assert_eq!((member.chance_among(&population) * 100.0).round(), percent);
        assert!(f64::abs(drawn - percent) < 1.2, "{draws:?}");
    }
}

#[test]
fn a_child_is_one_cut_and_at_most_one_digit_from_its_parents_and_nobody_survives() {
    let mut search = search(&[("mutation", "0.5")]).unwrap();
    let (mut parents, mut children, mut cuts) = (Vec::new(), Vec::<Vec<u8>>::new(), [false; 8]);
    while let Some(event) = search.next() {
        let board: Vec<u8> = search.queens().into_iter().flatten().collect();
        let population: Vec<_> = members(&search).iter().map(|one| one.queens.to_vec()).collect();
        match event {
            Event::Select { first, second } => {
                parents = [first, second].map(|index| population[index as usize].clone()).to_vec();
            }
            Event::Crossover { from, to, fitness, .. } => {
                let cut = usize::from(to) + 1;
                assert_eq!(board, [&parents[0][..cut], &parents[1][cut..]].concat());
                assert_eq!((from, fitness), (0, 28 - attacking_pairs(&board)));
                cuts[cut] = true;
                children.push(board);
            }
            Event::Move { row, col, from, cost } => {
                let child = children.last_mut().unwrap();
                assert!(
                    std::mem::replace(&mut child[usize::from(col)], row) == from && row != from
                );
                assert_eq!((&*child, cost), (&board, attacking_pairs(&board)));
            }
            Event::Generation { .. } => assert_eq!(population, std::mem::take(&mut children)),
            _ => assert_eq!((event.kind(), attacking_pairs(&board)), ("solution", 0)),
        }
    }
    assert_eq!(cuts, [false, true, true, true, true, true, true, true]);
}

#[test]
fn start_takes_boards_in_either_form_up_to_the_population() {
    let book = members(&search(&[("start", BOOK)]).unwrap());
    let mixed = members(&search(&[("start", " [1, 3, 6, 3, 7, 4, 4, 1] ; 32752411;")]).unwrap());
    assert_eq!((&mixed[..2], mixed.len()), (&book[..2], 4));
    for (pairs, option) in [
        (&[("start", BOOK), ("population", "3")][..], "population"),
        (&[("start", "24748552;3275241")], "start"),
        (&[("start", "24748559")], "start"),
        (&[("start", "04748552")], "start"),
        (&[("start", "12345678;24748552"), ("algorithm", "genetic")], "start"),
    ] {
        assert_eq!(search(pairs).unwrap_err().option(), option, "{pairs:?}");
    }
}

#[test]
fn it_solves_8_by_8_on_few_seeds_as_the_docs_say() {
    let solves = |seed: &u32| {
        let search = search(&[("population", "16"), ("seed", &seed.to_string())]).unwrap();
        search.last().is_some_and(|event| event.kind() == "solution")
    };
    assert_eq!((0..400).filter(solves).count(), 37);
}
