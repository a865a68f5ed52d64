//! Quizzes, taken by a student who works each answer out from the board alone.

mod host;

use host::{Host, VIEWPORT};
use nqueens_core::{Event, Reason};
use nqueens_view::{Canvas, Command, Direction, Effect, Key};

type Queen = (u8, u8);

#[derive(Clone, Debug, PartialEq)]
enum Answer {
    /// Any of these squares is right.
    AnyOf(Vec<Queen>),
    Press(&'static str),
    Prune(Vec<Queen>),
}

fn attacks((row, col): Queen, (other_row, other_col): Queen) -> bool {
    col != other_col && (row == other_row || row.abs_diff(other_row) == col.abs_diff(other_col))
}

fn pairs(queens: &[Queen]) -> usize {
    queens.iter().map(|&a| queens.iter().filter(|&&b| attacks(a, b)).count()).sum::<usize>() / 2
}

/// The number that follows `words` in a sentence.
fn number_after(sentence: &str, words: &str) -> Option<u8> {
    let rest = sentence.split_once(words)?.1;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// The oracle. It shares no code with the searches.
fn work_out(host: &mut Host) -> Answer {
    let (state, sentence) = (host.run(), host.narration());
    let size = state.queens.len() as u8;
    let queens: Vec<Queen> =
        (0..).zip(&state.queens).filter_map(|(col, row)| Some(((*row)?, col))).collect();
    let column = |col| (0..size).map(move |row| (row, col));
    let is_safe = |square, queens: &[Queen]| !queens.iter().any(|&queen| attacks(queen, square));
    let pairs_after = |square: Queen| {
        let mut moved = queens.clone();
        moved[usize::from(square.1)] = square;
        pairs(&moved)
    };
    let cheapest = |squares: Vec<Queen>| {
        let least = squares.iter().map(|&square| pairs_after(square)).min().unwrap();
        (least, squares.into_iter().filter(|&square| pairs_after(square) == least).collect())
    };
    match host.option("algorithm").unwrap_or("backtracking") {
        "hill-climbing" => {
            let moves = (0..size).flat_map(column).filter(|square| !queens.contains(square));
            let (least, ties) = cheapest(moves.collect());
            if least < pairs(&queens) { Answer::AnyOf(ties) } else { Answer::Press("Stuck") }
        }
        "min-conflicts" => {
            let question = sentence.rsplit("queen at").next().unwrap();
            Answer::AnyOf(cheapest(column(number_after(question, "column ").unwrap()).collect()).1)
        }
        _ if sentence.contains("prunes") => {
            let (&newest, earlier) = queens.split_last().unwrap();
            let squares = column(number_after(&sentence, "from column ").unwrap());
            Answer::Prune(
                squares.filter(|&at| is_safe(at, earlier) && attacks(newest, at)).collect(),
            )
        }
        method => {
            let col = queens.len() as u8;
            let first_row = match state.event {
                Some(Event::Backtrack { row, .. }) => row + 1,
                _ => 0,
            };
            let is_doomed = method == "forward-checking"
                && (col..size).any(|col| !column(col).any(|square| is_safe(square, &queens)));
            match column(col).find(|&at| at.0 >= first_row && is_safe(at, &queens)) {
                Some(square) if col < size && !is_doomed => Answer::AnyOf(vec![square]),
                _ => Answer::Press("Backtrack"),
            }
        }
    }
}

fn give(host: &mut Host, answer: &Answer) {
    let size = host.run().queens.len() as u8;
    match answer {
        Answer::AnyOf(ties) => host.tap(size, ties[ties.len() - 1].0, ties[ties.len() - 1].1),
        Answer::Press(name) => host.click(name),
        Answer::Prune(squares) => {
            squares.iter().for_each(|&(row, col)| host.tap(size, row, col));
            host.click("Check");
        }
    }
}

fn go_on(host: &mut Host) {
    let name = if host.run().done { "Review" } else { "Next" };
    host.click(name);
    host.finish_work();
}

fn open(query: &str) -> Host {
    Host::open(&format!("mode=predict&{query}"))
}

fn score(host: &mut Host) -> (u32, u32) {
    let state = host.run();
    (state.score.unwrap(), state.asked.unwrap())
}

/// Answers the rest rightly, and gives each question's position and answer.
fn take(host: &mut Host) -> Vec<(u64, Answer)> {
    let mut paper = Vec::new();
    while !host.run().done {
        let answer = work_out(host);
        paper.push((host.run().position, answer.clone()));
        give(host, &answer);
        assert!(host.narration().starts_with("Right"), "{answer:?}: {}", host.narration());
        go_on(host);
    }
    paper
}

/// The positions of the questions, as the review lists them.
fn positions(query: &str) -> String {
    let mut host = open(query);
    host.click("Settings");
    host.click("End the quiz, and give up the rest");
    let review = host.text("review");
    let numbers = review.split("(position ").skip(1).map(|rest| rest.split(')').next().unwrap());
    numbers.collect::<Vec<_>>().join(" ").replace(',', "")
}

/// Homework has been set with these links. If this fails, mend the code.
#[test]
fn a_seed_picks_the_same_questions_for_ever() {
    for line in include_str!("quizzes.txt").lines() {
        let (query, expected) = line.split_once(": ").unwrap();
        assert_eq!(format!("{query}: {}", positions(query)), format!("{query}: {expected}"));
    }
}

#[test]
fn a_perfect_student_gets_full_marks() {
    let methods = ["backtracking", "bitmask", "forward-checking", "hill-climbing", "min-conflicts"];
    for (algorithm, size, seed) in
        methods.iter().flat_map(|&id| [(id, 5, 3), (id, 8, 1), (id, 9, 2)])
    {
        let mut host = open(&format!("algorithm={algorithm}&size={size}&seed={seed}&questions=20"));
        let paper = take(&mut host);
        let count = paper.len() as u32;
        assert!(paper.is_sorted_by(|a, b| a.0 < b.0));
        assert_eq!((score(&mut host), host.count(&Effect::Done)), ((count, count), 1));
        assert_eq!(host.text("quiz-title").contains("has only"), count < 20, "{algorithm}");
    }
}

#[test]
fn a_short_quiz_has_every_kind_of_question() {
    for (algorithm, count) in [("backtracking", 3), ("forward-checking", 4)] {
        for seed in 0..10 {
            let run = format!("algorithm={algorithm}&size=6&seed={seed}");
            let mut kinds = Vec::new();
            for (position, answer) in take(&mut open(&format!("{run}&questions={count}"))) {
                let mut watch = Host::open(&format!("{run}&at={position}"));
                let mut events = std::iter::from_fn(|| watch.widget.handle_command(Command::Step));
                kinds.push(match (answer, events.find(|event| event.kind() == "backtrack")) {
                    (Answer::AnyOf(_), _) => "placement",
                    (Answer::Prune(_), _) => "prune",
                    (_, Some(Event::Backtrack { reason: Reason::DeadEnd, .. })) => "dead end",
                    _ => "backtrack",
                });
            }
            kinds.sort();
            assert_eq!(kinds, ["backtrack", "dead end", "placement", "prune"][..count]);
        }
    }
}

#[test]
fn exactly_the_best_moves_are_right() {
    for algorithm in ["hill-climbing", "min-conflicts"] {
        for mode in ["", "&questions=50"] {
            let query = format!("algorithm={algorithm}&size=8&start=4 5 6 3 4 5 6 5{mode}&until=1");
            let Answer::AnyOf(ties) = work_out(&mut open(&query)) else { panic!("not stuck") };
            // The textbook's board has eight moves that leave 12 attacking pairs.
            assert!(algorithm != "hill-climbing" || ties.len() == 8);
            for square in (0..8).flat_map(|row| (0..8).map(move |col| (row, col))) {
                let mut host = open(&query);
                host.tap(8, square.0, square.1);
                assert_eq!(score(&mut host).0 == 1, ties.contains(&square), "{query} {square:?}");
            }
        }
    }
}

#[test]
fn a_local_search_can_be_predicted_to_its_end() {
    for algorithm in ["hill-climbing", "min-conflicts"] {
        let mut host = open(&format!("algorithm={algorithm}&size=6&seed=4"));
        let mut asked = 0;
        while !host.run().done {
            let answer = work_out(&mut host);
            give(&mut host, &answer);
            asked += 1;
            assert_eq!(score(&mut host), (asked, asked), "{}", host.narration());
        }
        assert!(host.narration().ends_with(&format!("with {asked} of {asked} right.")));
    }
    assert!(open("algorithm=annealing&questions=5").widget.error().is_some());
}

#[test]
fn a_pruning_must_be_marked_exactly() {
    let query = "algorithm=forward-checking&size=8&questions=2&until=2";
    // Position 0 asks for the first queen, and position 1 for what she prunes from column 1.
    for (rows, is_right) in
        [(&[0, 1][..], true), (&[0], false), (&[0, 1, 2], false), (&[2, 0, 1, 2], true)]
    {
        let mut host = open(query);
        host.tap(8, 0, 0);
        host.click("Next");
        host.click("Check");
        host.tap(8, 5, 5);
        assert_eq!(score(&mut host), (1, 1), "nothing is marked yet");
        give(&mut host, &Answer::Prune(rows.iter().map(|&row| (row, 1)).collect()));
        assert_eq!(score(&mut host), (1 + u32::from(is_right), 2), "{rows:?}");
    }
}

#[test]
fn nothing_shows_the_answer_or_asks_again() {
    let mut host = open("algorithm=forward-checking&size=8&questions=5&panels=code state tree");
    let view = |host: &mut Host| {
        (host.run(), host.narration(), host.widget.scene(Canvas::Board(0), VIEWPORT))
    };
    let before = view(&mut host);
    for key in [Key::Home, Key::End, Key::Space, Key::Arrow(Direction::Right)] {
        host.widget.handle_key(key, None);
    }
    for command in [Command::Step, Command::Back, Command::Reset, Command::Play] {
        host.command(command);
    }
    host.click("Next");
    host.set("at", Some("500"));
    host.finish_work();
    assert!(view(&mut host) == before);

    host.click("Settings");
    let markup = format!("{:?}", host.widget.markup());
    for giveaway in ["\"panel", "Export", "Show me", "Reset", "Algorithm", "Board size", "Seed"] {
        assert!(!markup.contains(giveaway), "{giveaway}");
    }
    host.widget.handle_key(Key::Arrow(Direction::Right), Some(Canvas::Board(0)));
    assert!(!host.announcement().contains("ttack"), "{}", host.announcement());
}

#[test]
fn answers_outlive_a_reload_and_a_visit_to_another_quiz() {
    let mut host = open("size=8&questions=4&seed=9");
    let right = work_out(&mut host);
    let wrong = if right == Answer::Press("Backtrack") {
        Answer::AnyOf(vec![(0, 0)])
    } else {
        Answer::Press("Backtrack")
    };
    give(&mut host, &wrong);
    give(&mut host, &right);
    assert_eq!(score(&mut host), (0, 1));

    for (name, other, usual) in [("size", "6", Some("8")), ("algorithm", "ac3", None)] {
        host.set(name, Some(other));
        host.finish_work();
        host.tap(6, 0, 0);
        host.set(name, usual);
        host.finish_work();
        assert!(host.narration().starts_with("Question 2 of 4."), "{}", host.narration());
    }
    let mut host = host.reload();
    assert_eq!((take(&mut host).len(), score(&mut host)), (3, (3, 4)));

    let mut host = host.reload();
    assert!(host.narration().starts_with("Finished: 3 of 4 right."));
    host.click("Copy the result");
    let Some(Effect::Copy { text }) = host.effects.last() else { panic!("nothing was copied") };
    assert!(
        include_str!("../../../docs/quiz.md").contains(&format!("```text\n{text}\n```")),
        "{text}"
    );
    assert_eq!(host.count(&Effect::Done), 0, "a reload must not hand the quiz in again");
}

#[test]
fn a_damaged_memory_does_no_harm() {
    let mut host = open("size=8&questions=3&labels=chess");
    host.click("Backtrack");
    for damage in ["= 18446744073709551615 65281 1 1 1 1", "= x", "nonsense"] {
        host.memory.values_mut().for_each(|text| *text = damage.into());
        let mut host = host.reload();
        assert!(score(&mut host).1 <= 3);
        assert!(host.narration().starts_with(['F', 'Q']));
    }
}

#[test]
fn a_run_with_too_few_questions_says_so() {
    // The 4×4 search places 16 queens, and lifts each again.
    let mut host = open("size=4&questions=50");
    assert!(host.text("quiz-title").ends_with("has only 32 of the 50 questions asked for."));
    assert_eq!(take(&mut host).len(), 32);
    assert!(open("size=4&pins=0,0 1,1&questions=5").narration().starts_with("No questions"));
    for count in ["0", "51", "many"] {
        assert!(open(&format!("questions={count}")).widget.error().is_some());
    }
}

#[test]
fn questions_on_a_large_board_are_picked_in_slices() {
    let mut host = open("size=32&algorithm=ac3");
    host.set("questions", Some("50"));
    host.wait(10);
    assert!(host.narration().starts_with("Preparing"));
    host.finish_work();
    assert!(host.narration().starts_with("Question 1 of 50."));
}

#[test]
fn starting_a_quiz_never_opens_an_old_one() {
    let give_up = |host: &mut Host| {
        host.finish_work();
        assert!(host.narration().starts_with("Question 1 of 5."), "{}", host.narration());
        host.click("Settings");
        host.click("End the quiz, and give up the rest");
    };
    let mut host = open("size=6&questions=5&seed=2");
    give_up(&mut host);
    let mut host = host.visit("mode=predict&size=6");
    host.click("Settings");
    host.click("Start a quiz of 5 questions");
    give_up(&mut host);
    host.click("Another quiz");
    give_up(&mut host);
    host.click("Leave");
    host.click("Settings");
    host.click("Start a quiz of 5 questions");
    give_up(&mut host);
    assert_eq!(host.option("seed"), Some("4"));
    assert!(
        host.visit("mode=predict&size=6&questions=5&seed=1").narration().starts_with("Finished")
    );
}
