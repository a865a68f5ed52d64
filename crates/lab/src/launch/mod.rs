//! The ways to start a program at a size of the lab's choosing, the most faithful first.

mod calls;
mod names;
mod sizes;

use crate::limits;
use crate::phrase::{Phrase, phrase};
use crate::protocol::{Call, Job, Number, Outline, Role, Watch};
use calls::{Argument, calls};
use sizes::Sizes;

/// How often a program that does not ask for its size may wait for Enter.
const PAUSES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub trust: Trust,
    /// The size that the program has as it is written, if that is known.
    pub own_size: Option<usize>,
    /// Whether it can only run at its own size.
    pub is_fixed: bool,
    /// Whether it calls one of the entry function's helpers, with arguments that are guessed.
    pub is_helper: bool,
    pub description: Phrase,
    /// As in a [`Job`].
    numbers: Vec<(usize, i32)>,
    supply: Supply,
}

/// Whether a program that fails when launched in some way is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Firm,
    /// Other numbers in it may depend on its own size, so it must be tried at that.
    IfOwnSizeFails,
    /// The launch is a guess, which only a right answer confirms.
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
enum Supply {
    /// Only through the launch's numbers.
    Numbers,
    /// As input, after these lines.
    Input(&'static str),
    Arguments,
    Call {
        function: usize,
        constructor: Vec<Argument>,
        arguments: Vec<Argument>,
    },
}

impl Launch {
    pub fn is_call(&self) -> bool {
        matches!(self.supply, Supply::Call { .. })
    }

    /// Whether it puts the size in place of this number of the outline's.
    pub fn replaces(&self, number: usize) -> bool {
        self.numbers.iter().any(|&(each, _)| each == number)
    }

    /// The sizes at which to judge it.
    pub fn sizes(&self) -> Vec<usize> {
        match self.own_size.filter(|_| self.is_fixed) {
            Some(size) => vec![size],
            None => (4..=8).collect(),
        }
    }

    pub fn job(&self, size: usize, seed: u32, watch: Option<Watch>, most_work: u64) -> Job {
        let values = |arguments: &[Argument]| arguments.iter().map(|each| each.at(size)).collect();
        let (mut input, mut arguments, mut call) = (String::new(), Vec::new(), None);
        match &self.supply {
            Supply::Numbers => input = "\n".repeat(PAUSES),
            Supply::Input(before) => input = format!("{before}{size}\n"),
            Supply::Arguments => arguments.push(size.to_string()),
            Supply::Call { function, constructor, arguments } => {
                input = format!("{size}\n");
                let (constructor, arguments) = (values(constructor), values(arguments));
                call = Some(Call { function: *function, constructor, arguments, again: false });
            }
        }
        let numbers = self.numbers.clone();
        Job {
            size,
            seed,
            numbers,
            input,
            arguments,
            call,
            watch,
            most_work,
            most_output: limits::OUTPUT,
        }
    }
}

/// Every way to start the program. The last runs it just as it is written.
pub fn launches(outline: &Outline) -> Vec<Launch> {
    let sizes = Sizes::of(outline);
    let script = |trust, supply, description| Launch {
        trust,
        own_size: sizes.own,
        is_fixed: false,
        is_helper: false,
        description,
        numbers: sizes.replaced(),
        supply,
    };
    let is_own = |name: &String| {
        outline.functions.iter().any(|f| f.name == *name || f.class.as_ref() == Some(name))
    };
    let has_driver = outline.functions.is_empty()
        || outline.calls.iter().any(|name| is_own(name) || name.is_empty());

    let mut launches = Vec::new();
    // A program that asks for its size may have another, as the room that it sets aside.
    let asking = |trust, supply, description| Launch {
        numbers: Vec::new(),
        own_size: None,
        ..script(trust, supply, description)
    };
    if outline.reads_arguments {
        launches.push(asking(Trust::Firm, Supply::Arguments, phrase!("lab-launch-arguments")));
    }
    if outline.reads_input {
        launches.push(asking(Trust::Firm, Supply::Input(""), phrase!("lab-launch-input")));
        launches.push(asking(Trust::Guess, Supply::Input("1\n"), phrase!("lab-launch-cases")));
    }
    let by_number = sizes.numbers.first().map(|&first| {
        let description = match outline.numbers[first] {
            Number { role: Role::Board, line, .. } => phrase!("lab-launch-board", line = line),
            Number { value, line, .. } => phrase!("lab-launch-number", value = value, line = line),
        };
        script(sizes.trust, Supply::Numbers, description)
    });
    let runs_once = has_driver && !sizes.are_several;
    launches.extend(by_number.clone().filter(|_| runs_once));
    if outline.reads_input {
        // Its input may be what sets the size, and then this launch gives it none.
        launches
            .iter_mut()
            .filter(|l| l.supply == Supply::Numbers)
            .for_each(|l| l.trust = Trust::Guess);
    }
    let is_driven = has_driver && !launches.is_empty();
    let (entry, guesses): (Vec<_>, Vec<_>) =
        calls(outline, &sizes, is_driven).into_iter().partition(|call| call.trust == Trust::Firm);
    launches.extend(entry);
    if let Some(own) = sizes.own.filter(|_| runs_once && !outline.reads_input) {
        let numbers = sizes::near(&outline.numbers, own);
        let description = match numbers.iter().all(|&(_, offset)| offset == 0) {
            true => phrase!("lab-launch-every", value = own),
            false => phrase!("lab-launch-near", value = own),
        };
        let every =
            Launch { numbers, ..script(Trust::IfOwnSizeFails, Supply::Numbers, description) };
        launches.extend((every.numbers.len() > sizes.numbers.len()).then_some(every));
    }
    launches.extend(guesses);
    launches.extend(by_number.filter(|_| !runs_once).map(|l| Launch { trust: Trust::Guess, ..l }));

    let is_judged = sizes.own.is_some_and(|own| own >= 4) && runs_once && !outline.reads_input;
    launches.push(Launch {
        trust: if is_judged { Trust::Firm } else { Trust::Guess },
        own_size: sizes.own.or(Some(8)),
        is_fixed: true,
        is_helper: false,
        description: phrase!("lab-launch-as-written"),
        numbers: Vec::new(),
        supply: Supply::Numbers,
    });
    launches
}
