//! What is wrong with a program, or why that cannot be told.

use nqueens_core::{Line, Square};
use serde::Serialize;

use crate::phrase::{Phrase, phrase};
use crate::protocol::{End, Ending};

/// The longest that a program's own error message is quoted.
const MOST_QUOTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    UnsafeQueen {
        queen: Square,
        attacker: Square,
    },
    SkippedSquare {
        square: Square,
    },
    /// The variable `name` keeps a trace of `queen`, and `skipped` is then passed over.
    NotUndone {
        queen: Square,
        name: String,
        skipped: Square,
    },
    /// No queen is ever taken off the list `name`.
    NeverLifted {
        name: String,
    },
    ChangedSolution,
    RepeatedSolution,
    StoppedEarly {
        untried: Square,
    },
    /// Every line of the grid `name` is the same list.
    SharedLines {
        name: String,
    },
    /// It gave no answer, and nothing calls its recursive function `name`.
    NeverCalled {
        name: String,
    },
    /// It gave a full board that is no solution.
    FalseSolution,
    /// It gave a board with too few queens, or too many.
    WrongQueens {
        queens: usize,
    },
    /// It gave the wrong number. `reached` is how many solutions were seen on its board.
    WrongCount {
        found: u64,
        expected: u64,
        reached: Option<u64>,
    },
    Ended(Ending),
    Python2,
    /// It did not parse, and looks like this other language, which the lab can run.
    OtherLanguage {
        name: &'static str,
    },
    /// It is in a language that the lab cannot run.
    Foreign {
        name: &'static str,
    },
    TooLong {
        most: usize,
    },
    Empty,
    /// There is no verdict. The phrase says what would help.
    Unclear(Doubt, Phrase),
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// We cannot run its language, or a module or a feature that it uses.
    Unsupported,
    /// Its answers are right for one goal and wrong for another, and either may be meant.
    WhichGoal,
    /// It gave no answer that could be read.
    NoAnswer,
    /// No way was found to give it a size.
    NoSize,
    /// It wanted more input than a size.
    Input,
    /// It reached a limit while it was still making progress.
    Slow,
    /// It searches by chance, and may only have been unlucky.
    Chance,
}

/// What kept a trial from a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It gave no answer.
    Silent,
    Unreadable,
    /// No way was found to give it a size.
    Size,
    /// It wanted more input than a size.
    Input,
    /// It finished at no size, but was still making progress.
    Slow,
    /// It searches by chance, and never got as far as a solution.
    Chance,
    /// What it printed disagrees with what it returned or did.
    Conflict,
    /// It completes a board that has one queen already, and says so.
    FirstQueen,
    /// A log has no steps in it.
    NoSteps,
    /// A log goes through every full board, and does not say which it accepts.
    EveryBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub cause: Cause,
    pub size: Option<usize>,
    pub line: Option<u32>,
    pub position: Option<usize>,
}

/// A finding as the page gets it, with squares in the program's own rows and columns.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reported {
    pub kind: Option<&'static str>,
    pub doubt: Option<Doubt>,
    pub size: Option<usize>,
    pub line: Option<u32>,
    pub position: Option<usize>,
    pub square: Option<Square>,
    pub message: Phrase,
}

impl Finding {
    pub fn of(cause: Cause) -> Self {
        Self { cause, size: None, line: None, position: None }
    }

    pub fn of_ending(ending: &Ending, size: Option<usize>) -> Self {
        let says = |words: &[&str]| words.iter().any(|word| ending.message.contains(word));
        let cause = match ending.kind {
            End::Syntax if says(&["Missing parentheses in call to", "exception types must be"]) => {
                Cause::Python2
            }
            _ => Cause::Ended(ending.clone()),
        };
        Self { cause, size, line: ending.line.filter(|&line| line > 0), position: None }
    }

    pub fn reported(&self, fills_rows: bool) -> Reported {
        let turn = |square: Square| if fills_rows { square.transposed() } else { square };
        let square = match self.cause {
            Cause::UnsafeQueen { queen, .. } | Cause::NotUndone { queen, .. } => Some(queen),
            Cause::SkippedSquare { square } | Cause::StoppedEarly { untried: square } => {
                Some(square)
            }
            _ => None,
        };
        let mut message = self.cause.phrase(&turn);
        message.args.insert("size", self.size.unwrap_or(0).into());
        message.args.insert("line", self.line.unwrap_or(0).into());
        let Self { size, line, position, .. } = *self;
        Reported {
            kind: self.cause.kind(),
            doubt: self.cause.doubt(),
            size,
            line,
            position,
            square: square.map(turn),
            message,
        }
    }
}

impl From<Obstacle> for Cause {
    fn from(obstacle: Obstacle) -> Self {
        let (doubt, id) = match obstacle {
            Obstacle::Silent => (Doubt::NoAnswer, "lab-unclear-silent"),
            Obstacle::Unreadable => (Doubt::NoAnswer, "lab-unclear-unreadable"),
            Obstacle::Size => (Doubt::NoSize, "lab-unclear-size"),
            Obstacle::Input => (Doubt::Input, "lab-unclear-input"),
            Obstacle::Slow => (Doubt::Slow, "lab-unclear-slow"),
            Obstacle::Chance => (Doubt::Chance, "lab-unclear-chance"),
            Obstacle::Conflict => (Doubt::NoAnswer, "lab-unclear-conflict"),
            Obstacle::FirstQueen => (Doubt::WhichGoal, "lab-unclear-first-queen"),
            Obstacle::NoSteps => (Doubt::NoAnswer, "lab-unclear-no-steps"),
            Obstacle::EveryBoard => (Doubt::NoAnswer, "lab-unclear-every-board"),
        };
        Self::Unclear(doubt, phrase!(id))
    }
}

impl Cause {
    /// Why there is no verdict, if there is none.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unclear(doubt, _) => Some(*doubt),
            Self::Empty => Some(Doubt::NoAnswer),
            _ => None,
        }
    }

    /// Its name in the report. A doubt has none.
    pub fn kind(&self) -> Option<&'static str> {
        Some(match self {
            Self::UnsafeQueen { .. } => "unsafe-queen",
            Self::SkippedSquare { .. } => "skipped-square",
            Self::NotUndone { .. } | Self::NeverLifted { .. } => "not-undone",
            Self::ChangedSolution => "changed-solution",
            Self::RepeatedSolution => "repeated-solution",
            Self::StoppedEarly { .. } => "stopped-early",
            Self::SharedLines { .. }
            | Self::NeverCalled { .. }
            | Self::FalseSolution
            | Self::WrongQueens { .. }
            | Self::WrongCount { .. } => "wrong-answer",
            Self::Ended(ending) if ending.kind.is_limit() => "endless",
            Self::Ended(ending) if ending.kind != End::Syntax => "exception",
            Self::Ended(_)
            | Self::Python2
            | Self::OtherLanguage { .. }
            | Self::Foreign { .. }
            | Self::TooLong { .. } => "syntax",
            Self::Empty | Self::Unclear(..) => return None,
        })
    }

    fn phrase(&self, turn: &dyn Fn(Square) -> Square) -> Phrase {
        match self {
            Self::UnsafeQueen { queen, attacker } => {
                let (queen, attacker) = (turn(*queen), turn(*attacker));
                let along = queen.line_to(attacker).unwrap_or(Line::Row);
                phrase!("lab-unsafe-queen", square = queen, attacker = attacker, along = along)
            }
            Self::SkippedSquare { square } => phrase!("lab-skipped-square", square = turn(*square)),
            Self::NotUndone { queen, name, skipped } => {
                phrase!(
                    "lab-not-undone",
                    square = turn(*queen),
                    name = name,
                    skipped = turn(*skipped)
                )
            }
            Self::ChangedSolution => phrase!("lab-changed-solution"),
            Self::RepeatedSolution => phrase!("lab-repeated-solution"),
            Self::StoppedEarly { untried } => phrase!("lab-stopped-early", square = turn(*untried)),
            Self::NeverLifted { name } => phrase!("lab-never-lifted", name = name),
            Self::SharedLines { name } => phrase!("lab-shared-lines", name = name),
            Self::NeverCalled { name } => phrase!("lab-never-called", name = name),
            Self::FalseSolution => phrase!("lab-false-solution"),
            Self::WrongQueens { queens } => phrase!("lab-wrong-queens", queens = queens),
            Self::WrongCount { found, expected, reached } if *reached == Some(*expected) => {
                phrase!("lab-miscounted", found = found, expected = expected)
            }
            Self::WrongCount { found, expected, .. } => {
                phrase!("lab-wrong-count", found = found, expected = expected)
            }
            Self::Ended(ending) => phrase_of_ending(ending),
            Self::Python2 => phrase!("lab-python-2"),
            Self::OtherLanguage { name } => phrase!("lab-other-language", language = name),
            Self::Foreign { name } => phrase!("lab-foreign", language = name),
            Self::TooLong { most } => phrase!("lab-too-long", most = most),
            Self::Empty => phrase!("lab-empty"),
            Self::Unclear(_, phrase) => phrase.clone(),
        }
    }
}

fn phrase_of_ending(ending: &Ending) -> Phrase {
    let message: String = ending.message.chars().take(MOST_QUOTED).collect();
    let old_name = ["xrange", "raw_input"]
        .into_iter()
        .find(|name| message.contains(&format!("name '{name}' is not")));
    match (ending.kind, old_name) {
        (End::Exception, Some(name)) => phrase!("lab-python-2-name", name = name),
        (End::Syntax, _) => phrase!("lab-syntax", error = message),
        (End::Exception, _) => phrase!("lab-exception", error = message),
        (End::Module, _) => phrase!("lab-missing-module", name = message),
        (End::Foreign, _) => phrase!("lab-foreign", language = message),
        (End::Stack, _) => phrase!("lab-full-stack"),
        (End::Work, _) => phrase!("lab-endless"),
        (End::Output, _) => phrase!("lab-endless-output"),
        (End::Timeout, _) => phrase!("lab-timeout"),
        _ => phrase!("lab-crash"),
    }
}
