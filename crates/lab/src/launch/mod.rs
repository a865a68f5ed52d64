//! The ways to start a program at a size of the lab's choosing.
//!
//! Names only put them in order. Which of them is believed is settled by what they give.

mod calls;
mod literals;
mod names;

use crate::limits;
use crate::phrase::{Phrase, phrase};
use crate::protocol::{Call, Job, Outline};
use calls::Argument;
use literals::Resizing;

/// How often a program may wait for Enter.
const PAUSES: usize = 100;
/// How many sizes a program that is run as written may be taken to have.
const MOST_OWN_SIZES: usize = 3;
const CHESSBOARD: usize = 8;

/// One way to start a program.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    /// Names it among a program's launches, and still does after most edits.
    pub id: String,
    pub basis: Basis,
    /// The size that the program has as it is written, if this launch is right about that.
    pub own_size: Option<usize>,
    /// Whether it calls a function that an earlier launch's function calls.
    pub is_helper: bool,
    pub description: Phrase,
    /// As in a [`Job`].
    numbers: Vec<(usize, i32)>,
    supply: Supply,
}

/// How much of a launch is the lab's own idea, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// It makes up arguments or input, or replaces a number on which others may depend.
    Guess,
    /// It replaces a number such as that of `N = 8`, and no other seems to depend on it.
    Setting,
    /// The program asks for a size, and is given one.
    Asked,
    /// It changes nothing, and so has only one size.
    AsWritten,
}

#[derive(Clone, Debug, PartialEq)]
enum Supply {
    /// Nothing but Enter, as often as it asks.
    Pauses,
    /// The size as a line of input, after other lines, and perhaps before presses of Enter.
    Input {
        before: &'static str,
        pauses: usize,
    },
    /// The size as the first argument, before these.
    Arguments(&'static [&'static str]),
    Call {
        function: usize,
        constructor: Vec<Argument>,
        arguments: Vec<Argument>,
    },
}

impl Launch {
    fn new(id: impl Into<String>, basis: Basis, supply: Supply, description: Phrase) -> Self {
        let (id, numbers) = (id.into(), Vec::new());
        Self { id, basis, own_size: None, is_helper: false, description, numbers, supply }
    }

    /// The same, with the size in place of some of the program's numbers.
    fn resized(self, resizing: &Resizing) -> Self {
        Self {
            id: format!("{} {}", self.id, resizing.id),
            basis: self.basis.min(resizing.basis),
            own_size: resizing.own_size,
            numbers: resizing.numbers.clone(),
            ..self
        }
    }

    /// Whether it calls a function, in place of the program's own driver.
    pub fn is_call(&self) -> bool {
        matches!(self.supply, Supply::Call { .. })
    }

    /// Whether it gives the size to a function, and nothing to any object that it is called on.
    pub fn asks_a_method(&self) -> bool {
        matches!(&self.supply, Supply::Call { constructor, arguments, .. }
            if constructor.is_empty() && arguments[..] == [Argument::Size])
    }

    /// Whether it gives a program that asks for them its arguments or its input.
    pub fn gives_what_is_asked(&self) -> bool {
        matches!(self.supply, Supply::Input { .. } | Supply::Arguments(_))
    }

    pub fn gives_size_as_input(&self) -> bool {
        matches!(self.supply, Supply::Input { .. })
    }

    /// Whether the size is all the input that there is.
    pub fn gives_size_alone(&self) -> bool {
        matches!(self.supply, Supply::Input { before: "", pauses: 0 })
    }

    /// Whether it answers a program's first question with anything but the size.
    pub fn makes_up_input(&self) -> bool {
        !matches!(self.supply, Supply::Input { before: "", .. } | Supply::Call { .. })
    }

    pub fn replaces_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// An unwatched run.
    pub fn job(&self, size: usize, seed: u32, most_work: u64) -> Job {
        let values = |arguments: &[Argument]| arguments.iter().map(|each| each.at(size)).collect();
        let numbers = self.numbers.clone();
        let mut job =
            Job { size, seed, numbers, most_work, most_output: limits::OUTPUT, ..Job::default() };
        job.input = "\n".repeat(PAUSES);
        match &self.supply {
            Supply::Pauses => {}
            Supply::Input { before, pauses } => {
                job.input = format!("{before}{size}\n{}", "\n".repeat(*pauses));
            }
            Supply::Arguments(others) => {
                job.arguments.push(size.to_string());
                job.arguments.extend(others.iter().map(|other| other.to_string()));
            }
            Supply::Call { function, constructor, arguments } => {
                job.input.insert_str(0, &format!("{size}\n"));
                let (constructor, arguments) = (values(constructor), values(arguments));
                job.call = Some(Call { function: *function, constructor, arguments, again: false });
            }
        }
        job
    }
}

/// Every way to start the program: whole before in part, and its own way before ours. There is
/// always one.
pub fn launches(outline: &Outline) -> Vec<Launch> {
    let resizings = literals::resizings(outline);
    let mut launches = asking(outline);
    if outline.has_driver() {
        launches.extend(resizings.iter().map(|resizing| {
            let description = resizing.description.clone();
            Launch::new("whole", Basis::Setting, Supply::Pauses, description).resized(resizing)
        }));
        launches.extend(as_written(&resizings));
    }
    launches.extend(calls::calls(outline, &resizings));
    if launches.is_empty() {
        launches.extend(as_written(&resizings));
    }
    launches
}

/// For a program that reads its arguments or its input.
fn asking(outline: &Outline) -> Vec<Launch> {
    let mut launches = Vec::new();
    let mut add = |id, basis, supply, description| {
        launches.push(Launch::new(id, basis, supply, description));
    };
    if outline.reads_arguments {
        let (alone, among_others) = (Supply::Arguments(&[]), Supply::Arguments(&["1", "1"]));
        add("argument", Basis::Asked, alone, phrase!("lab-launch-arguments"));
        add("arguments", Basis::Guess, among_others, phrase!("lab-launch-more-arguments"));
    }
    if outline.reads_input {
        let input = |before, pauses| Supply::Input { before, pauses };
        add("input", Basis::Asked, input("", 0), phrase!("lab-launch-input"));
        add("pauses", Basis::Asked, input("", PAUSES), phrase!("lab-launch-pauses"));
        add("cases", Basis::Guess, input("1\n", PAUSES), phrase!("lab-launch-cases"));
    }
    launches
}

/// One launch for each size that the program may have as it stands.
fn as_written(resizings: &[Resizing]) -> Vec<Launch> {
    let mut sizes: Vec<usize> = resizings.iter().filter_map(|each| each.own_size).collect();
    sizes.dedup();
    sizes.truncate(MOST_OWN_SIZES);
    sizes.extend(sizes.is_empty().then_some(CHESSBOARD));
    let launch = |size: usize| {
        let (id, description) =
            (format!("written {size}"), phrase!("lab-launch-as-written", size = size));
        let launch = Launch::new(id, Basis::AsWritten, Supply::Pauses, description);
        Launch { own_size: Some(size), ..launch }
    };
    sizes.into_iter().map(launch).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn ids(outline: Value) -> Vec<(String, Basis)> {
        let launches = launches(&serde_json::from_value(outline).unwrap());
        launches.into_iter().map(|launch| (launch.id, launch.basis)).collect()
    }

    fn number(value: i32, role: &str, name: &str) -> Value {
        json!({ "value": value, "line": 1, "role": role, "name": name })
    }

    #[test]
    fn names_change_the_order_of_the_launches_and_nothing_else() {
        let named = |size, steps| {
            ids(json!({ "numbers": [number(20, "named", steps), number(8, "named", size)] }))
        };
        let (mut plain, mut odd) = (named("n", "max_steps"), named("limit", "n"));
        assert_eq!(plain[0], ("whole 8".into(), Basis::Setting));
        assert_eq!(odd[0], ("whole 20".into(), Basis::Setting));
        plain.sort();
        odd.sort();
        assert_eq!(plain, odd);
    }

    #[test]
    fn replacing_a_number_is_a_guess_if_others_may_depend_on_it() {
        let first = |other| ids(json!({ "numbers": [number(8, "named", "n"), other] })).remove(0).1;
        assert_eq!(first(number(4, "compared", "n")), Basis::Setting);
        assert_eq!(first(number(1000, "other", "")), Basis::Setting);
        assert_eq!(first(number(7, "other", "")), Basis::Guess);
        assert_eq!(first(number(92, "compared", "count")), Basis::Guess);
        assert_eq!(first(number(6, "named", "n")), Basis::Guess);
        let squares =
            ids(json!({ "numbers": [number(8, "named", "n"), number(64, "named", "k")] }));
        assert!(squares.contains(&("whole 64".into(), Basis::Guess)));
    }

    #[test]
    fn a_function_of_one_argument_asks_for_the_size_whatever_that_is_called() {
        let parameters = [json!({ "name": "board", "optional": false })];
        let function = json!({
            "name": "f", "parameters": parameters, "constructor": [], "calls": [], "lines": 9,
        });
        assert_eq!(ids(json!({ "functions": [function] }))[0], ("f(n)".into(), Basis::Asked));
    }
}
