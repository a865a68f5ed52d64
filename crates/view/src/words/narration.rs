//! One plain sentence for each event.

use nqueens_core::internals::{Working, attacking_pairs, decimal_text, grouped};
use nqueens_core::{Algorithm, Event, Options, Queens, Reason, Search, Square};

use super::Tone::{Bad, Good, Now, Plain};
use super::{Naming, Sentence, counted, outcome};

/// What has just happened, or how the run starts, or how it ended.
pub(crate) fn narrate(search: &Search, options: &Options, names: Naming) -> Sentence {
    match search.event() {
        Some(Event::Solution { index, queens }) => solution(search, index, queens, names),
        _ if search.is_done() => outcome::describe(search, options, names),
        None => Plain.say("", search.algorithm().method().idea),
        Some(event) => systematic(event, search, names)
            .or_else(|| local(event, names))
            .unwrap_or_else(|| Plain.say(event.kind(), ".")),
    }
}

fn pairs(cost: u32) -> String {
    counted(cost.into(), "attacking pair")
}

fn solution(search: &Search, index: u64, queens: Queens, names: Naming) -> Sentence {
    let index = grouped(index);
    if let Some((first, second, along)) = attacking_pairs(&queens.squares()).next() {
        return Bad.say(
            &format!("False solution {index}"),
            &format!(": {}.", names.clash(first, second, along)),
        );
    }
    let ending = if search.is_done() { " The search stops here." } else { "" };
    let rest = " every column has a queen, and no two attack each other.";
    Good.say(&format!("Solution {index}"), &format!(":{rest}{ending}"))
}

fn systematic(event: Event, search: &Search, names: Naming) -> Option<Sentence> {
    let at = |row, col| names.square(Square { row, col });
    Some(match event {
        Event::Place { row, col } => Now.say(
            "Place",
            &format!(" a queen at {}{}.", at(row, col), why_placed(search, col, names)),
        ),
        Event::Reject { row, col, by: Some(by), along: Some(along) } => {
            let (attacker, line) = (names.square(by), Naming::line(along));
            let cause = match search.working() {
                Working::Arrays { .. } => {
                    format!("its {line} is marked, by the queen at {attacker}")
                }
                _ => format!("the queen at {attacker} shares its {line}"),
            };
            Bad.say("Reject", &format!(" {}: {cause}.", at(row, col)))
        }
        Event::Reject { row, col, .. } => {
            Bad.say("Reject", &format!(" {}: it is blocked.", at(row, col)))
        }
        Event::Backtrack { row, col, reason } => backtrack(search, &at(row, col), reason),
        Event::Clash { row, col, by, along } => {
            let (board, clash) =
                (grouped(search.stats().boards), names.clash(by, Square { row, col }, along));
            Bad.say(&format!("Board {board} fails"), &format!(": {clash}."))
        }
        Event::Prune { col, rows, by } => {
            let (rows, col, by) = (names.rows(rows), names.col(col), names.square(by));
            Now.say("Prune", &format!(" {rows} from {col}: attacked by the queen at {by}."))
        }
        Event::Revise { col, against, rows } => {
            let (col, against) = (names.col(col), names.col(against));
            let finding = match rows.is_empty() {
                true => "every row has support there".into(),
                false => {
                    format!("drop {}, which would attack all that is left there", names.rows(rows))
                }
            };
            Now.say("Revise", &format!(" {col} against {against}: {finding}."))
        }
        Event::Wipeout { col } => Bad.say(
            "Wipeout",
            &format!(": {} has no rows left, so this cannot work.", names.col(col)),
        ),
        Event::Restore { count } => Plain.say(
            "Restore",
            &format!(" the {} that the last queen ruled out.", counted(count.into(), "square")),
        ),
        Event::Cut { row, col, cost, bound, best } => {
            let (square, cost) = (at(row, col), pairs(cost));
            let verdict =
                if best == 0 { "a solution has 0".into() } else { format!("the best has {best}") };
            Bad.say(
                "Cut",
                &format!(
                    " {square}: it would make {cost}, with at least {bound} to come; {verdict}."
                ),
            )
        }
        Event::Best { cost, .. } => Now.say(
            "Best yet",
            &format!(": this board has {}. Only a better one will do now.", pairs(cost)),
        ),
        _ => return None,
    })
}

fn why_placed(search: &Search, col: u8, names: Naming) -> String {
    let listed_in = search.stats().placements - 1;
    match (search.algorithm(), search.working()) {
        (Algorithm::NoUndo, _) if listed_in != u64::from(col) => {
            format!(", but the unpopped list puts her in {}", names.col(listed_in as u8))
        }
        (Algorithm::NoDiagonalCheck, _) => ": no queen shares her row".into(),
        (Algorithm::BruteForce | Algorithm::Permutations, _) => ", with no check yet".into(),
        (_, Working::Arrays { .. }) => ", and mark her row and both diagonals".into(),
        (_, Working::Masks { .. }) => ": the lowest untried bit of the free mask".into(),
        (_, Working::Domains { .. }) => ": the first untried row that this column has left".into(),
        (_, Working::Bound { cost, .. }) => format!(": {} so far", pairs(cost)),
        _ => ": no queen attacks it".into(),
    }
}

fn backtrack(search: &Search, square: &str, reason: Reason) -> Sentence {
    if search.algorithm() == Algorithm::NoUndo {
        return Bad.say(
            "Backtrack",
            &format!(" from {square}, but the bug leaves that queen on the board."),
        );
    }
    let (tone, lead, cause) = match (reason, search.working()) {
        (Reason::Solution, _) => (Plain, "Backtrack", "to look for another solution"),
        (Reason::Exhausted, _) => {
            (Plain, "Backtrack", "since all that could follow her has been tried")
        }
        (_, Working::Domains { .. }) => (Bad, "Dead end", "since she left a column with no rows"),
        (_, Working::Bound { .. }) => (Bad, "Dead end", "since nothing better can follow her"),
        _ if search.stats().boards > 0 => (Bad, "Dead end", "to build the next board"),
        _ => (Bad, "Dead end", "since the next column had no safe row"),
    };
    tone.say(lead, &format!(": lift the queen at {square}, {cause}."))
}

fn local(event: Event, names: Naming) -> Option<Sentence> {
    Some(match event {
        Event::Choose { row, col, conflicts } => {
            let (queen, others) =
                (names.square(Square { row, col }), counted(conflicts.into(), "other"));
            Now.say(
                "Choose",
                &format!(
                    " the queen at {queen}, attacked by {others}. Count the attacks on each row."
                ),
            )
        }
        Event::Survey { cost, best, ties } => {
            let (cost, ties) = (pairs(cost), counted(ties.into(), "move"));
            Now.say(
                "Price",
                &format!(
                    " every move. The board has {cost}; {ties} would leave {best}, the lowest."
                ),
            )
        }
        Event::Propose { row, col, delta, chance, temperature, .. } => {
            let change = match delta {
                0 => "no change in cost, so it is taken".into(),
                ..0 => format!("{} better, so it is taken", -delta),
                _ => {
                    let percent = match chance {
                        ..0.001 => "under 0.1".into(),
                        _ => decimal_text(chance * 100.0, 1),
                    };
                    format!(
                        "{delta} worse; at temperature {} its chance is {percent}%",
                        decimal_text(temperature, 2)
                    )
                }
            };
            Now.say("Propose", &format!(" {}: {change}.", names.square(Square { row, col })))
        }
        Event::Refuse { .. } => {
            Bad.say("Refuse", " the move: chance was against it, and the board stays.")
        }
        Event::Move { row, col, from, cost } if row == from => Plain.say(
            "Stay",
            &format!(": no row of {} is better. Still {}.", names.col(col), pairs(cost)),
        ),
        Event::Move { row, col, from, cost } => {
            let (col, from, to) = (names.col(col), names.row(from), names.row(row));
            Now.say(
                "Move",
                &format!(" the queen of {col} from {from} to {to}, leaving {}.", pairs(cost)),
            )
        }
        Event::Stuck { cost } => Bad.say(
            "Stuck",
            &format!(" at a local minimum: {}, and no single move is better.", pairs(cost)),
        ),
        Event::Restart { cost, .. } => {
            Now.say("Restart", &format!(" from a random board, with {}.", pairs(cost)))
        }
        Event::Select { first, second } => {
            let (first, second) = (first + 1, second + 1);
            Now.say(
                "Select",
                &format!(" members {first} and {second} as parents: each the fitter of two drawn."),
            )
        }
        Event::Crossover { from, to, fitness, .. } => {
            let segment = names.col_range(from, to);
            Now.say(
                "Cross",
                &format!(
                    ": {segment} from parent A, the rest from B. The child's fitness is {fitness}."
                ),
            )
        }
        Event::Mutate { first, second, fitness } => {
            let (first, second) = (names.col(first), names.col(second));
            Now.say(
                "Mutate",
                &format!(
                    ": swap the queens' rows in {first} and {second}. Fitness is now {fitness}."
                ),
            )
        }
        Event::Generation { number, best, mean } => Now.say(
            &format!("Generation {number}"),
            &format!(": the best fitness is {best}, and the mean {}.", decimal_text(mean, 1)),
        ),
        _ => return None,
    })
}
