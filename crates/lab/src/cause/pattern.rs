//! What all of a run's mistakes have in common, which says more about its test than the first does.

use nqueens_core::Square;
use nqueens_core::recording::Step;

use crate::finding::{Direction, Edge, Limit, Pattern};
use crate::steps::Steps;

/// A square that was tried, and the queens that attack it.
type Try = (Square, Vec<Square>);

/// The simplest pattern that fits every attack that a search went on from, and does not fit all the
/// attacks on any square that it refused.
pub fn of_missed_attacks(steps: &Steps, size: usize, seeks_one: bool) -> Option<Pattern> {
    let (accepted, refused) = tries(steps, size, seeks_one);
    let (queen, attackers) = accepted.iter().find(|(_, attackers)| !attackers.is_empty())?;
    let directions =
        [Direction::between(*queen, attackers[0]), Direction::EitherDiagonal, Direction::Any];
    let distances = (2..size as u8).rev().map(Limit::Beyond).chain([Limit::Adjacent]);
    let limits = Edge::ALL.map(Limit::Edge).into_iter().chain(distances).map(Some);
    let mut patterns = [None]
        .into_iter()
        .chain(limits)
        .flat_map(|limit| directions.map(|direction| Pattern { direction, limit }));
    patterns.find(|pattern| {
        let fits = |(square, attackers): &Try| {
            attackers.iter().all(|&attacker| pattern.fits(*square, attacker, size))
        };
        let is_telling = pattern.direction != Direction::Any || !refused.is_empty();
        is_telling && accepted.iter().all(fits) && !refused.iter().any(fits)
    })
}

/// An edge of the board on which a search never puts a queen, although it puts them elsewhere.
pub fn unused_edge(steps: &Steps, size: usize) -> Option<Edge> {
    let placed = steps.all.iter().filter_map(|taken| match taken.step {
        Step::Place(square) => Some(square),
        _ => None,
    });
    let is_unused = |edge: &Edge| placed.clone().all(|square| !edge.holds(square, size));
    [Edge::FirstRow, Edge::LastRow]
        .into_iter()
        .find(is_unused)
        .filter(|_| placed.clone().count() > 2 * size)
}

/// The squares that a search went on from, and the attacked ones that it left empty beside those.
/// A queen with nothing after her may have been tested only once she stood there, and is in neither.
fn tries(steps: &Steps, size: usize, seeks_one: bool) -> (Vec<Try>, Vec<Try>) {
    let attacked = |square: Square, queens: &[Square]| {
        (square, queens.iter().copied().filter(|it| it.line_to(square).is_some()).collect())
    };
    let (mut accepted, mut refused): (Vec<Try>, Vec<Try>) = Default::default();
    // For the empty board and each queen, those that were put down next.
    let mut followers: Vec<Vec<Square>> = vec![Vec::new()];
    steps.find_map(|_, step, queens| {
        match *step {
            Step::Place(square) => {
                if let (Some((last, earlier)), []) = (queens.split_last(), &followers.last()?[..]) {
                    accepted.push(attacked(*last, earlier));
                }
                followers.last_mut()?.push(square);
                followers.push(Vec::new());
            }
            Step::Pass(square) => refused.push(attacked(square, queens)),
            Step::Lift => {
                let placed = followers.pop()?;
                let col = placed.first()?.col;
                let line = (0..size as u8).map(|row| Square { row, col });
                let empty = line.filter(|square| !placed.contains(square));
                refused.extend(empty.map(|square| attacked(square, queens)));
            }
            // It does not come back to the squares after its solution's.
            Step::Check if seeks_one => return Some(()),
            _ => {}
        }
        None
    });
    refused.retain(|(_, attackers)| !attackers.is_empty());
    (accepted, refused)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::steps::Taken;

    /// The pattern in a search of size 6 that cannot see these attacks.
    fn pattern(is_missed: fn(Square, Square) -> bool) -> Option<(Direction, Option<Limit>)> {
        fn search(
            queens: &mut Vec<Square>,
            all: &mut Vec<Step>,
            is_missed: fn(Square, Square) -> bool,
        ) {
            let col = queens.len() as u8;
            for square in (0..6).filter(|_| col < 6).map(|row| Square { row, col }) {
                if queens.iter().all(|&it| it.line_to(square).is_none() || is_missed(square, it)) {
                    all.push(Step::Place(square));
                    queens.push(square);
                    search(queens, all, is_missed);
                    queens.pop();
                    all.push(Step::Lift);
                }
            }
        }
        let mut all = Vec::new();
        search(&mut Vec::new(), &mut all, is_missed);
        let all = all.into_iter().map(|step| Taken { step, beat: 0 }).collect();
        let found = of_missed_attacks(&Steps { all, ..Steps::default() }, 6, false)?;
        Some((found.direction, found.limit))
    }

    #[test]
    fn the_pattern_is_as_narrow_as_the_fault() {
        let upper_left = Direction::Towards(-1, -1);
        assert_eq!(pattern(|square, it| it.row < square.row), Some((upper_left, None)));
        assert_eq!(
            pattern(|square, it| it.row < square.row && it.col == 0),
            Some((upper_left, Some(Limit::Edge(Edge::FirstCol))))
        );
        assert_eq!(
            pattern(|square, it| it.row != square.row && square.col - it.col > 2),
            Some((Direction::EitherDiagonal, Some(Limit::Beyond(3))))
        );
    }

    #[test]
    fn a_fault_with_no_simple_pattern_is_given_none() {
        assert_eq!(pattern(|square, it| (square.row + it.col) % 3 == 0), None);
        assert_eq!(pattern(|_, _| false), None);
    }
}
