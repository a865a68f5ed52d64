//! A runner's log of lines, checked, and arranged so that any moment can be looked up at once.

use std::collections::HashMap;

use crate::limits;
use crate::protocol::{LineLog, LineStep, Shown, StepKind};

/// A moment at which the stepper can stop.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub kind: StepKind,
    pub line: u32,
    /// The innermost open call.
    pub call: usize,
    /// The stop before it in the same call, if there is one.
    pub previous: Option<usize>,
    /// What is returned or thrown.
    value: Option<usize>,
    /// The board's position.
    pub position: usize,
    /// How many characters have been printed.
    pub printed: usize,
}

/// Call 0 is the top level, whose variables are the globals.
#[derive(Debug, Default)]
pub struct Call {
    pub name: String,
    pub parent: usize,
    pub depth: usize,
    /// The line that made the call, or 0 if the lab did.
    pub calling_line: u32,
    /// Its first and last stops.
    pub start: usize,
    pub end: usize,
    /// In the order in which they first had a value.
    pub variables: Vec<Variable>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    /// Each stop at which it has a new value, or none any more.
    changes: Vec<(usize, Option<usize>)>,
}

/// It has at least one stop, every index in it is in range, and positions never fall.
#[derive(Debug)]
pub struct History {
    pub stops: Vec<Stop>,
    pub calls: Vec<Call>,
    values: Vec<Shown>,
}

impl History {
    /// Keeps the steps up to the first that makes no sense. `position_at` is given their `traced`.
    pub fn new(log: LineLog, position_at: impl Fn(usize) -> usize) -> Option<Self> {
        let LineLog { steps, values } = log;
        let known = |value: Option<usize>| value.filter(|&place| place < values.len());
        let (mut stops, mut calls) = (Vec::<Stop>::new(), vec![Call::default()]);
        // Each open call, with its latest stop.
        let mut open: Vec<(usize, Option<usize>)> = vec![(0, None)];
        let mut places = HashMap::new();
        for (index, step) in without_echoes(steps).into_iter().take(limits::LINES).enumerate() {
            let depth = step.depth;
            if step.kind == StepKind::Call && (1..=open.len()).contains(&depth) {
                open.truncate(depth);
                let (parent, from) = open[depth - 1];
                let calling_line = from.map_or(0, |stop| stops[stop].line);
                let name = step.name.unwrap_or_default();
                open.push((calls.len(), None));
                let start = index;
                calls.push(Call { name, parent, depth, calling_line, start, ..Call::default() });
            }
            let Some(&(call, previous)) = open.get(depth) else { break };
            open.truncate(depth + 1);
            open[depth].1 = Some(index);
            calls[call].end = index;

            for change in step.changes {
                let Some(&(owner, _)) = open.get(change.depth) else { continue };
                let variables = &mut calls[owner].variables;
                let place = *places.entry((owner, change.name.clone())).or_insert_with(|| {
                    variables.push(Variable { name: change.name, changes: Vec::new() });
                    variables.len() - 1
                });
                variables[place].changes.push((index, known(change.value)));
            }
            let position = position_at(step.traced).max(stops.last().map_or(0, |it| it.position));
            let (kind, line, printed) = (step.kind, step.line, step.printed);
            let value = known(step.value);
            stops.push(Stop { kind, line, call, previous, value, position, printed });
        }
        (!stops.is_empty()).then_some(Self { stops, calls, values })
    }

    /// Adds a stop for after the last line, where the top level returns.
    pub fn finish(&mut self, position: usize) {
        let position = position.max(self.stops[self.last()].position);
        let previous = self.stops.iter().rposition(|stop| stop.call == 0);
        let (kind, printed) = (StepKind::Return, usize::MAX);
        self.stops.push(Stop { kind, line: 0, call: 0, previous, value: None, position, printed });
    }

    /// Has the board reach a position by this stop, ahead of the line that takes it there.
    pub fn show_early(&mut self, from: usize, position: usize) {
        for stop in self.stops[from..].iter_mut().take_while(|stop| stop.position < position) {
            stop.position = position;
        }
    }

    pub fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn call_at(&self, stop: usize) -> &Call {
        &self.calls[self.stops[stop].call]
    }

    /// The calls that are open at a stop, from the innermost to the top level.
    pub fn open_calls(&self, stop: usize) -> impl Iterator<Item = &Call> {
        let caller = |call: &&Call| (call.depth > 0).then(|| &self.calls[call.parent]);
        std::iter::successors(Some(self.call_at(stop)), caller)
    }

    /// The first stop by which the board has reached a position, or one past the last.
    pub fn reaching(&self, position: usize) -> usize {
        self.stops.partition_point(|stop| stop.position < position)
    }

    pub fn value_of(&self, variable: &Variable, stop: usize) -> Option<&Shown> {
        let so_far = variable.changes.partition_point(|&(at, _)| at <= stop);
        Some(&self.values[variable.changes[..so_far].last()?.1?])
    }

    /// What is returned or thrown at a stop.
    pub fn result_at(&self, stop: usize) -> Option<&Shown> {
        Some(&self.values[self.stops[stop].value?])
    }
}

/// A runner may stop twice on one line, as on a loop's head before and after it assigns. If nothing
/// happens between the second and the next line, it is dropped, and its changes are the next line's.
fn without_echoes(steps: Vec<LineStep>) -> Vec<LineStep> {
    let place = |step: &LineStep| (step.kind, step.depth, step.line);
    let mut kept: Vec<LineStep> = Vec::new();
    for mut step in steps {
        if let [.., first, echo] = &mut kept[..]
            && (echo.kind == StepKind::Line && place(first) == place(echo))
            && (step.depth == echo.depth && place(&step) != place(echo) && step.changes.is_empty())
        {
            step.changes = std::mem::take(&mut echo.changes);
            kept.pop();
        }
        kept.push(step);
    }
    kept
}
