//! The variable that runs along a line, trying its squares. It shows which were passed over.

use super::Moment;
use crate::coding::Numbering;
use crate::trace::{Beat, Trace};

#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    pub key: String,
    numbering: Numbering,
    /// The lines that move it on. It may have other uses elsewhere.
    lines: Vec<u32>,
}

impl Cursor {
    /// Of the variables that name each queen's square as she is placed, the one that tries most.
    pub fn find(trace: &Trace, moments: &[Moment], size: usize) -> Option<Self> {
        let mut placed = vec![None; trace.beats.len()];
        let mut before: &[_] = &[];
        for Moment { beat, board } in moments {
            let mut added = board.iter().filter(|queen| !before.contains(*queen));
            placed[*beat] = added.next().filter(|_| added.next().is_none()).map(|queen| queen.row);
            before = board;
        }
        let histories = trace.histories();
        let is_number =
            |variable: &usize| histories[*variable].iter().any(|value| value.number().is_some());
        let variables = (0..trace.variables.len()).rev().filter(is_number);
        let each =
            variables.flat_map(|variable| Numbering::ALL.map(|numbering| (variable, numbering)));
        let fitting = each.filter_map(|(variable, numbering)| {
            Self::fit(trace, &placed, variable, numbering, size)
        });
        fitting.max_by_key(|(_, tries)| *tries).map(|(cursor, _)| cursor)
    }

    fn fit(
        trace: &Trace,
        placed: &[Option<u8>],
        variable: usize,
        numbering: Numbering,
        size: usize,
    ) -> Option<(Self, usize)> {
        let (mut row, mut line, mut lines, mut hits) = (None, 0, Vec::new(), 0);
        for (beat, placed) in trace.beats.iter().zip(placed) {
            let before = (row, line);
            for note in trace.notes(beat).iter().filter(|note| note.variable == variable) {
                row = trace.number(note.value).and_then(|number| numbering.index(number, size));
                line = if note.is_assigned { beat.line } else { line };
            }
            // At a call, the choice is the caller's.
            let (row, line) = if beat.call.is_some() { before } else { (row, line) };
            if placed.is_some() && *placed == row {
                hits += 1;
                lines.extend((!lines.contains(&line)).then_some(line));
            }
        }
        let cursor = Self { key: trace.variables[variable].key.clone(), numbering, lines };
        let tries = trace.beats.iter().filter_map(|beat| cursor.tried(trace, variable, beat, size));
        let (tries, placements) = (tries.count(), placed.iter().flatten().count());
        (hits > 0 && hits * 10 >= placements * 9).then_some((cursor, tries))
    }

    /// The number of a line's first square, unless squares are bits.
    pub fn first(&self) -> Option<i64> {
        (self.numbering != Numbering::Bit).then(|| (self.numbering == Numbering::FromOne).into())
    }

    /// The row that it moved on to at a beat, if it did.
    pub fn tried(&self, trace: &Trace, variable: usize, beat: &Beat, size: usize) -> Option<u8> {
        let note =
            trace.notes(beat).iter().find(|note| note.variable == variable && note.is_assigned)?;
        let number = trace.number(note.value).filter(|_| self.lines.contains(&beat.line))?;
        self.numbering.index(number, size)
    }
}
