//! The stop at which a run makes its wrong decision.
//!
//! A test is a call that gives a yes or a no between two steps on the board. One that refuses a
//! safe square decides at the condition before its `return`. One that allows an attacked queen
//! decides at the condition that looks at her attacker or, if it never looks, at its `return`.

use std::ops::Range;

use super::history::{Call, History};
use super::plan::{Attack, Fault, Mistake};
use super::text_of;
use crate::protocol::StepKind;
use crate::value::Value;

pub struct Decision {
    pub stop: usize,
    /// The position to show there.
    pub position: usize,
    /// The stops that come before the program takes the board to that position.
    pub lead: Range<usize>,
    /// Where the test returns, if it was a call that decided.
    pub answer: Option<usize>,
}

/// There is none if the recording was cut short of the fault.
pub fn find(history: &History, source: &[String], fault: &Fault, is_cut: bool) -> Option<Decision> {
    let shows = history.reaching(fault.position);
    if is_cut && (shows > history.last() || matches!(fault.mistake, Mistake::Failed)) {
        return None;
    }
    let shows = shows.min(history.last());
    // A stop on either side is taken in, since a test's own return may be what moves the board.
    let span = match fault.tests_after_placing {
        true => {
            shows..history.stops.len().min(history.reaching(history.stops[shows].position + 1) + 1)
        }
        false => history.reaching(history.stops[shows.saturating_sub(1)].position)..shows + 1,
    };
    let search = Search { history, source, fault, span };
    let (stop, answer) = match &fault.mistake {
        Mistake::Failed => (search.last_run_of_line(0..history.stops.len()), None),
        Mistake::Other => (None, None),
        Mistake::Allowed(_) | Mistake::Refused => search.wrong_test(),
    };
    let stop = stop.unwrap_or_else(|| search.at_finding(shows));
    Some(Decision { stop, position: fault.position, lead: stop..shows, answer })
}

struct Search<'a> {
    history: &'a History,
    source: &'a [String],
    fault: &'a Fault,
    /// The stops among which the square was tested.
    span: Range<usize>,
}

impl Search<'_> {
    /// On the finding's own line, if that runs just before the board shows the fault, or while it does.
    fn at_finding(&self, shows: usize) -> usize {
        let history = self.history;
        let before = history.reaching(history.stops[shows.saturating_sub(1)].position)..shows;
        let during = shows..history.reaching(self.fault.position + 1);
        self.last_run_of_line(before).or(self.last_run_of_line(during)).unwrap_or(shows)
    }

    fn last_run_of_line(&self, mut stops: Range<usize>) -> Option<usize> {
        stops.rfind(|&stop| {
            self.is_line(stop) && Some(self.history.stops[stop].line) == self.fault.line
        })
    }

    /// The deciding stop, and the one at which the test answers.
    fn wrong_test(&self) -> (Option<usize>, Option<usize>) {
        let tests = self.tests();
        let Some(&last) = tests.last() else { return (self.condition_in_line(), None) };
        let stop = match &self.fault.mistake {
            Mistake::Allowed(attack) => self.look_at_attacker(&tests, attack),
            _ => self.condition_before_return(last),
        };
        let stop = stop.or(self.history.stops[last.end].previous).unwrap_or(last.end);
        let test = tests.iter().find(|test| (test.start..=test.end).contains(&stop));
        (Some(stop), test.map(|test| test.end))
    }

    /// The square's tests, in order. There are several if one is made for each other queen.
    fn tests(&self) -> Vec<&Call> {
        let history = self.history;
        let answer = |call: &Call| history.result_at(call.end).map(|shown| &shown.value);
        let is_within = |call: &&Call| {
            self.span.contains(&call.start)
                && self.span.contains(&call.end)
                && history.stops[call.end].kind == StepKind::Return
        };
        let calls: Vec<&Call> = history.calls[1..].iter().filter(is_within).collect();
        let sureness = |call: &Call| match answer(call)? {
            Value::Bool(_) => Some(2),
            Value::Int(0 | 1) => Some(1),
            Value::Null if matches!(self.fault.mistake, Mistake::Refused) => Some(0),
            _ => None,
        };
        // Of equals, the one that ends last is the outermost.
        let ranked = calls.iter().filter_map(|&call| Some((sureness(call)?, call.end, call)));
        let Some((.., best)) = ranked.max_by_key(|&(sureness, end, _)| (sureness, end)) else {
            return Vec::new();
        };
        // One that answered otherwise was of an earlier square.
        let fellows =
            calls.into_iter().filter(|it| it.parent == best.parent && it.name == best.name);
        let mut tests: Vec<&Call> =
            fellows.rev().take_while(|it| answer(it) == answer(best)).collect();
        tests.reverse();
        tests
    }

    /// For a search that tests squares itself.
    fn condition_in_line(&self) -> Option<usize> {
        let mut conditions = self.span.clone().filter(|&stop| self.is_condition(stop));
        match self.fault.mistake {
            _ if self.fault.tests_after_placing => conditions.next(),
            Mistake::Allowed(_) => conditions.rfind(|&stop| stop + 1 < self.span.end),
            _ => conditions.rfind(|&stop| Some(self.history.stops[stop].line) == self.fault.line),
        }
    }

    /// `return False` only reports what the line before it has found.
    fn condition_before_return(&self, test: &Call) -> Option<usize> {
        let stops = &self.history.stops;
        let returning = stops[test.end].previous?;
        let is_bare = matches!(
            self.words_at(returning)[..],
            ["return", "False" | "false" | "True" | "true" | "0" | "1"]
        );
        stops[returning].previous.filter(|&stop| is_bare && self.is_condition(stop))
    }

    /// Most tests have the condition for a row or a column first, and those for diagonals last.
    fn look_at_attacker(&self, tests: &[&Call], attack: &Attack) -> Option<usize> {
        let given = self.numbers(tests[0], tests[0].start);
        let names_queen = |first: &i64| {
            attack.queen.iter().all(|part| given.iter().any(|(_, number)| *number == part + first))
        };
        let first = [0, 1].into_iter().find(names_queen).unwrap_or(0);
        let [queen, [row, col]] = [attack.queen, attack.attacker].map(|it| it.map(|n| n + first));

        let stops = tests.iter().flat_map(|test| test.start..test.end);
        let seen: Vec<(usize, Vec<i64>)> = (stops.filter(|&stop| self.is_condition(stop)))
            .map(|stop| (stop, self.counters(stop, tests)))
            .collect();
        let has_pairs = seen.iter().any(|(_, counters)| counters.len() > 1);
        let has_grid = self.has_grid(tests[0].start);
        let looks = |(_, counters): &&(usize, Vec<i64>)| match counters[..] {
            [one, other, ..] if has_grid => {
                [one, other] == [row, col] || ([other, one] == [row, col] && [one, other] != queen)
            }
            [one, other, ..] if [one, other] == [row, col] || [other, one] == [row, col] => true,
            [index] if has_grid && has_pairs => {
                !attack.is_diagonal && index == attack.index + first
            }
            [index, ..] => index == attack.index + first,
            [] => false,
        };
        let mut looking = seen.iter().filter(looks).map(|(stop, _)| *stop);
        if attack.is_diagonal { looking.next_back() } else { looking.next() }
    }

    /// The numbers with which a test goes through the other queens: not those of its own square.
    fn counters(&self, stop: usize, tests: &[&Call]) -> Vec<i64> {
        let call = self.history.call_at(stop);
        let fixed = match tests {
            [only] => self.numbers(only, only.start),
            _ => self.numbers(&self.history.calls[tests[0].parent], stop),
        };
        let numbers = self.numbers(call, stop).into_iter();
        numbers.filter(|each| !fixed.contains(each)).map(|(_, number)| number).collect()
    }

    fn numbers<'c>(&self, call: &'c Call, stop: usize) -> Vec<(&'c str, i64)> {
        let each = call.variables.iter().filter_map(|variable| {
            match self.history.value_of(variable, stop)?.value {
                Value::Int(number) => Some((variable.name.as_str(), number)),
                _ => None,
            }
        });
        each.collect()
    }

    /// Whether a square list of lists is in sight, so that one number does not name a queen.
    fn has_grid(&self, stop: usize) -> bool {
        let variables = self.history.open_calls(stop).flat_map(|call| &call.variables);
        let mut lists = variables.filter_map(|it| self.history.value_of(it, stop)?.value.items());
        lists.any(|rows| rows.len() > 2 && rows.iter().all(|row| row.count() == rows.len() as u64))
    }

    fn is_line(&self, stop: usize) -> bool {
        self.history.stops[stop].kind == StepKind::Line
    }

    fn is_condition(&self, stop: usize) -> bool {
        let text = text_of(self.source, self.history.stops[stop].line);
        let has_if = self.words_at(stop).iter().any(|word| matches!(*word, "if" | "elif"));
        self.is_line(stop) && (has_if || text.contains("==") || text.contains("!="))
    }

    fn words_at(&self, stop: usize) -> Vec<&str> {
        let text = text_of(self.source, self.history.stops[stop].line);
        let code = text.split('#').next().and_then(|code| code.split("//").next()).unwrap_or("");
        code.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect()
    }
}
