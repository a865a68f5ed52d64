//! Every cause, with its name in a report and its sentence.

use nqueens_core::{Line, Square};

use super::{Doubt, Edge, Pattern};
use crate::phrase::{Phrase, phrase};
use crate::protocol::Undefined;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// `pattern` fits every attack that the run overlooked, and none that it saw.
    UnsafeQueen {
        queen: Square,
        attacker: Square,
        pattern: Option<Pattern>,
    },
    /// The variable `name` has the number `value` for a square, and a line's start at `first`.
    OffBoard {
        name: String,
        value: i64,
        first: i64,
    },
    /// No queen is ever put on `edge`.
    SkippedSquare {
        square: Square,
        edge: Option<Edge>,
    },
    /// The test `name` returns nothing for a safe square.
    TestReturnsNothing {
        square: Square,
        name: String,
    },
    /// The variable `name` keeps a trace of `queen`, and `skipped` is then passed over.
    NotUndone {
        queen: Square,
        name: String,
        skipped: Square,
    },
    /// The grid `name` still has `queen` on it when a solution is reached.
    NeverCleared {
        queen: Square,
        name: String,
    },
    /// No queen is ever taken off the list `name`.
    NeverLifted {
        name: String,
    },
    NeverBacktracks {
        untried: Square,
    },
    StoppedEarly {
        untried: Square,
    },
    ChangedSolution,
    RepeatedSolution,
    /// It reached a solution, and gave an empty answer.
    LostAnswer,
    /// It reached a solution and gave nothing, as its search never came to its call of `name`.
    CallNotReached {
        name: String,
    },
    /// It reached a solution, and dropped what a call of `name` returned.
    DroppedResult {
        name: String,
    },
    /// It had its answer, and the function `name` that was asked for it returned nothing.
    Unreturned {
        name: String,
    },
    /// Every line of the grid `name` is the same list.
    SharedLines {
        name: String,
    },
    /// It gave no answer, and nothing calls its recursive function `name`.
    NeverCalled {
        name: String,
    },
    /// It gave no answer, and did too little to have searched.
    NeverSearches,
    /// It gave a full board that is no solution.
    FalseSolution,
    /// It gave a board with too few queens, or too many.
    WrongQueens {
        queens: usize,
    },
    /// It gave a board with a row of too few squares, or too many.
    WrongRow {
        squares: usize,
    },
    /// It gave the wrong number, although its search reached every solution.
    Miscounted {
        found: i64,
        expected: u64,
    },
    WrongCount {
        found: i64,
        expected: u64,
    },

    Syntax {
        error: String,
    },
    /// Its compiler refused it, for its syntax, a name or a type.
    NotCompiled {
        error: String,
    },
    /// It did not parse, and looks like this other language, which the lab can run.
    OtherLanguage {
        name: &'static str,
    },
    TooLong {
        most: usize,
    },
    Exception {
        error: String,
    },
    UndefinedBehaviour(Undefined),
    /// Its calls filled the stack, and got nowhere.
    FullStack,
    /// Its calls filled the stack while the search was still getting on.
    TooDeep,
    Endless,
    /// It used up its memory, and got nowhere.
    EndlessGrowth,

    /// There is no verdict. The phrase says what would help.
    Unclear(Doubt, Phrase),
}

impl Cause {
    /// Its name in the report. A doubt has none.
    pub fn kind(&self) -> Option<&'static str> {
        Some(match self {
            Self::UnsafeQueen { .. } => "unsafe-queen",
            Self::OffBoard { .. } => "off-board",
            Self::SkippedSquare { .. } | Self::TestReturnsNothing { .. } => "skipped-square",
            Self::NotUndone { .. } | Self::NeverCleared { .. } | Self::NeverLifted { .. } => {
                "not-undone"
            }
            Self::NeverBacktracks { .. } => "never-backtracks",
            Self::StoppedEarly { .. } => "stopped-early",
            Self::ChangedSolution => "changed-solution",
            Self::RepeatedSolution => "repeated-solution",
            Self::LostAnswer
            | Self::CallNotReached { .. }
            | Self::DroppedResult { .. }
            | Self::Unreturned { .. } => "lost-answer",
            Self::SharedLines { .. }
            | Self::NeverCalled { .. }
            | Self::NeverSearches
            | Self::FalseSolution
            | Self::WrongQueens { .. }
            | Self::WrongRow { .. }
            | Self::Miscounted { .. }
            | Self::WrongCount { .. } => "wrong-answer",
            Self::Syntax { .. }
            | Self::NotCompiled { .. }
            | Self::OtherLanguage { .. }
            | Self::TooLong { .. } => "syntax",
            Self::Exception { .. } | Self::FullStack | Self::TooDeep => "exception",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::Endless | Self::EndlessGrowth => "endless",
            Self::Unclear(..) => return None,
        })
    }

    /// Whether the program was refused before it ran.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Syntax { .. } | Self::NotCompiled { .. })
    }

    /// The name that had no value, if that is the error.
    pub fn undefined_name(&self) -> Option<&str> {
        let Self::Exception { error } = self else { return None };
        let (kind, words) = error.split_once(": ")?;
        let quoted = || words.split('\'').nth(1);
        match kind {
            "NameError" | "UnboundLocalError" => quoted(),
            "ReferenceError" => quoted().or(words.split(' ').next()),
            _ => None,
        }
    }

    /// Why there is no verdict, if there is none.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unclear(doubt, _) => Some(*doubt),
            _ => None,
        }
    }

    /// The square to mark.
    pub(super) fn square(&self) -> Option<Square> {
        match *self {
            Self::UnsafeQueen { queen, .. }
            | Self::NotUndone { queen, .. }
            | Self::NeverCleared { queen, .. } => Some(queen),
            Self::SkippedSquare { square, .. } | Self::TestReturnsNothing { square, .. } => {
                Some(square)
            }
            Self::NeverBacktracks { untried } | Self::StoppedEarly { untried } => Some(untried),
            _ => None,
        }
    }

    pub(super) fn phrase(&self, turn: &dyn Fn(Square) -> Square) -> Phrase {
        let square = self.square().map(turn);
        match self {
            Self::UnsafeQueen { queen, attacker, .. } => {
                let attacker = turn(*attacker);
                let along = turn(*queen).line_to(attacker).unwrap_or(Line::Row);
                phrase!("lab-unsafe-queen", square = square, attacker = attacker, along = along)
            }
            Self::OffBoard { name, value, first } => {
                phrase!("lab-off-board", name = name, value = value, first = first)
            }
            Self::SkippedSquare { .. } => phrase!("lab-skipped-square", square = square),
            Self::TestReturnsNothing { name, .. } => {
                phrase!("lab-test-returns-nothing", square = square, name = name)
            }
            Self::NotUndone { name, skipped, .. } => {
                phrase!("lab-not-undone", square = square, name = name, skipped = turn(*skipped))
            }
            Self::NeverCleared { name, .. } => {
                phrase!("lab-never-cleared", square = square, name = name)
            }
            Self::NeverLifted { name } => phrase!("lab-never-lifted", name = name),
            Self::NeverBacktracks { .. } => phrase!("lab-never-backtracks", square = square),
            Self::StoppedEarly { .. } => phrase!("lab-stopped-early", square = square),
            Self::ChangedSolution => phrase!("lab-changed-solution"),
            Self::RepeatedSolution => phrase!("lab-repeated-solution"),
            Self::LostAnswer => phrase!("lab-lost-answer"),
            Self::CallNotReached { name } => phrase!("lab-call-not-reached", name = name),
            Self::DroppedResult { name } => phrase!("lab-dropped-result", name = name),
            Self::Unreturned { name } => phrase!("lab-unreturned", name = name),
            Self::SharedLines { name } => phrase!("lab-shared-lines", name = name),
            Self::NeverCalled { name } => phrase!("lab-never-called", name = name),
            Self::NeverSearches => phrase!("lab-never-searches"),
            Self::FalseSolution => phrase!("lab-false-solution"),
            Self::WrongQueens { queens } => phrase!("lab-wrong-queens", queens = queens),
            Self::WrongRow { squares } => phrase!("lab-wrong-row", squares = squares),
            Self::Miscounted { found, expected } => {
                phrase!("lab-miscounted", found = found, expected = expected)
            }
            Self::WrongCount { found, expected } => {
                phrase!("lab-wrong-count", found = found, expected = expected)
            }
            Self::Syntax { error } => phrase!("lab-syntax", error = error),
            Self::NotCompiled { error } => phrase!("lab-not-compiled", error = error),
            Self::OtherLanguage { name } => phrase!("lab-other-language", language = name),
            Self::TooLong { most } => phrase!("lab-too-long", most = most),
            Self::Exception { error } => phrase!("lab-exception", error = error),
            Self::UndefinedBehaviour(what) => what.phrase(),
            Self::FullStack => phrase!("lab-full-stack"),
            Self::TooDeep => phrase!("lab-too-deep"),
            Self::Endless => phrase!("lab-endless"),
            Self::EndlessGrowth => phrase!("lab-endless-growth"),
            Self::Unclear(_, phrase) => phrase.clone(),
        }
    }

    pub(super) fn detail(&self, fills_rows: bool) -> Option<Phrase> {
        match self {
            Self::UnsafeQueen { pattern, .. } => {
                Some(pattern.map_or(phrase!("lab-misses-it"), |it| it.phrase(fills_rows)))
            }
            Self::SkippedSquare { edge, .. } => {
                Some(phrase!("lab-never-uses", edge = edge.as_ref()?.name(fills_rows)))
            }
            _ => None,
        }
    }
}
