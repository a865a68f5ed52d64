//! Predict agrees with the board in every depth-first method, and its reasons are true.

mod host;

use host::Host;
use nqueens_core::methods::Family;
use nqueens_core::{Algorithm, Event, Options, Search, Square};
use nqueens_view::{Canvas, Figure, Viewport};

/// The methods that Predict asks where the next queen lands.
fn depth_first() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.method().family != Family::Local)
}

fn search_of(algorithm: Algorithm, size: u8) -> Search {
    let mut options = Options::new(size.into()).unwrap();
    options.algorithm = algorithm;
    Search::new(&options).unwrap()
}

/// Where a queen next appears on the board, unless a backtrack comes first.
fn next_landing(mut search: Search) -> Option<Square> {
    let before = search.queens();
    search.find(|event| matches!(event, Event::Place { .. } | Event::Backtrack { .. }));
    (0..).zip(search.queens()).find_map(|(col, row)| {
        row.filter(|_| before[usize::from(col)].is_none()).map(|row| Square { row, col })
    })
}

#[test]
fn the_square_where_the_queen_appears_is_right() {
    for (algorithm, mode) in depth_first().flat_map(|id| [(id, ""), (id, "&questions=8")]) {
        let query = format!("mode=predict&algorithm={}&size=4{mode}", algorithm.id());
        let mut host = Host::open(&query);
        for _ in 0..40 {
            let state = host.run();
            if state.done {
                break;
            } else if host.narration().contains("prunes from") {
                (0..4).for_each(|col| host.tap(4, 0, col));
                host.click("Check");
            } else {
                let mut search = search_of(algorithm, 4);
                search.by_ref().take(state.position as usize).for_each(drop);
                match next_landing(search) {
                    Some(Square { row, col }) => host.tap(4, row, col),
                    None => host.click("Backtrack"),
                }
                assert!(host.narration().starts_with("Right"), "{query}: {}", host.narration());
            }
            if !mode.is_empty() && !host.run().done {
                host.click("Next");
                host.finish_work();
            }
        }
        assert!(host.run().asked >= Some(4), "{query}");
    }
}

fn explanation(query: &str, size: u8, square: Square) -> String {
    let mut host = Host::open(&format!("mode=predict&size={size}&{query}"));
    host.tap(size, square.row, square.col);
    host.narration()
}

#[test]
fn every_safe_row_is_said_to_be_tried_only_when_it_was() {
    let mut claims = 0;
    for algorithm in depth_first().filter(|&algorithm| algorithm != Algorithm::NoUndo) {
        let mut search = search_of(algorithm, 6);
        while search.next().is_some() && search.at() < 200 {
            let Some(Event::Backtrack { col, .. }) = search.event() else { continue };
            let queens = (0..).zip(search.queens());
            let queens: Vec<_> =
                queens.filter_map(|(col, row)| Some(Square::new(row?, col))).collect();
            let is_untried = |square: &Square| {
                queens.iter().all(|queen| queen.line_to(*square).is_none())
                    && search.branches().iter().all(|branch| branch.square != *square)
            };
            let untried = (0..6).map(|row| Square { row, col }).find(is_untried);
            let query = format!("algorithm={}&at={}", algorithm.id(), search.at());
            let said = explanation(&query, 6, untried.unwrap_or(Square { row: 0, col }));
            let is_claimed = said.contains("Every safe row") || said.contains("no safe row");
            assert!(!is_claimed || untried.is_none(), "{query}: {said}");
            claims += u32::from(is_claimed);
        }
    }
    assert!(claims > 10);
}

#[test]
fn arc_consistency_and_the_unpopped_list_are_named_as_reasons() {
    for (query, size, (row, col), reason) in [
        ("algorithm=ac3&at=190", 6, (0, 2), "Arc consistency ruled that square out, and column 2"),
        ("algorithm=no-undo&at=9", 4, (3, 1), "The search is filling column 1, but the unpopped"),
        ("algorithm=no-undo&at=9", 4, (1, 2), "The search tests that row in column 1, where the"),
        ("algorithm=no-undo&at=9", 4, (2, 2), "That row of column 1 has been tried already."),
    ] {
        let said = explanation(query, size, Square { row, col });
        assert!(said.starts_with(&format!("Not quite. {reason}")), "{said}");
    }
}

#[test]
fn each_node_of_the_tree_has_as_many_queens_as_the_board_had() {
    for algorithm in depth_first() {
        let (mut search, mut queens) = (search_of(algorithm, 4), 0);
        while let Some(event) = search.next() {
            if event.kind() == "place" {
                queens += search.queens().iter().flatten().count();
            }
        }
        let mut host =
            Host::open(&format!("algorithm={}&size=4&at=end&panels=tree", algorithm.id()));
        host.finish_work();
        let roomy = Viewport { width: 40_000.0, height: 800.0, density: 1.0 };
        let shapes = host.widget.scene(Canvas::Tree, roomy).shapes;
        let drawn = shapes.iter().filter(|shape| matches!(shape.figure, Figure::Queen { .. }));
        assert_eq!(drawn.count(), queens, "{algorithm:?}");
    }
}
