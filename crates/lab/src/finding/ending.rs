//! Findings about runs that did not finish.

use super::{Cause, Doubt, Finding, Obstacle};
use crate::phrase::phrase;
use crate::protocol::{End, Ending};

/// The longest that a program's own error message is quoted.
const MOST_QUOTED: usize = 200;

pub fn quoted(message: &str) -> String {
    message.chars().take(MOST_QUOTED).collect()
}

impl Finding {
    /// A limit is taken to mean that the program would never have ended.
    pub fn of_ending(ending: &Ending, size: Option<usize>) -> Self {
        let words = quoted(&ending.message);
        let unsupported = |phrase| Cause::Unclear(Doubt::Unsupported, phrase);
        let cause = match ending.kind {
            End::Syntax => Cause::Syntax { error: words },
            End::Exception => Cause::Exception { error: words },
            End::UndefinedBehaviour => match &ending.undefined {
                Some(what) => Cause::UndefinedBehaviour(what.clone()),
                None => Obstacle::Ending.into(),
            },
            End::Stack => Cause::FullStack,
            End::Work | End::Timeout => Cause::Endless,
            End::Memory => Cause::EndlessGrowth,
            End::Module => unsupported(phrase!("lab-missing-module", name = words)),
            End::Unsupported => unsupported(phrase!("lab-missing-feature", name = words)),
            End::Foreign => Cause::foreign(&words),
            End::Finished | End::Input | End::Entries | End::Crash => Obstacle::Ending.into(),
        };
        Self { cause, size, line: ending.line.filter(|&line| line > 0), position: None }
    }
}

impl Cause {
    /// For a language that the lab cannot run.
    pub fn foreign(name: &str) -> Self {
        let phrase = match name {
            "Python 2" => phrase!("lab-python-2"),
            "TypeScript" => phrase!("lab-typescript"),
            _ => phrase!("lab-foreign", language = name),
        };
        Self::Unclear(Doubt::Unsupported, phrase)
    }
}
