//! A run as the page gets it: the core's recording, with each step's line, frame and output.

use nqueens_core::Event;
use nqueens_core::recording::{Step, replay, transposed};
use serde::Serialize;

use crate::session::{Host, News};
use crate::steps::Steps;
use crate::trace::Trace;

/// Events are sent in batches, so that the page can take in each within a frame or two.
const BATCH: usize = 4000;

/// A run that the timeline can play.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    size: usize,
    /// The steps fill columns, so a program that fills rows is shown turned.
    fills_rows: bool,
    is_walk: bool,
    /// Whether the run went on after the last step.
    is_cut: bool,
    /// The texts of calls, such as `solve(row=2)`.
    labels: Vec<String>,
    #[serde(skip)]
    columns: Columns,
}

/// The long lists, which cross to the page as typed arrays.
#[derive(Debug, Default)]
struct Columns {
    steps: Vec<u8>,
    lines: Vec<u32>,
    printed: Vec<u32>,
    frames: Vec<u32>,
    frame_parents: Vec<u32>,
    frame_labels: Vec<u32>,
}

/// An event of a report.
#[derive(Serialize)]
pub struct LinedEvent {
    #[serde(flatten)]
    event: Event,
    line: u32,
}

impl Recording {
    pub(crate) fn new(
        trace: &Trace,
        steps: &Steps,
        size: usize,
        fills_rows: bool,
        output: &str,
    ) -> Self {
        let mut columns = Columns::default();
        let units = utf16_offsets(output);
        for (index, taken) in steps.all.iter().enumerate() {
            let beat = &trace.beats[taken.beat];
            // A solution is printed after its last queen is placed, and before the next step.
            let printed = match (&taken.step, steps.all.get(index + 1)) {
                (Step::Check, Some(next)) => trace.beats[next.beat].printed,
                (_, None) if !steps.is_cut => u32::MAX,
                _ => beat.printed,
            };
            taken.step.write(&mut columns.steps);
            columns.lines.push(beat.line);
            columns.frames.push(beat.frame);
            columns.printed.push(units[(printed as usize).min(units.len() - 1)]);
        }
        let frames = &trace.frames[..=columns.frames.iter().copied().max().unwrap_or(0) as usize];
        columns.frame_parents = frames.iter().map(|frame| frame.parent).collect();
        columns.frame_labels = frames.iter().map(|frame| frame.label).collect();
        let labels = trace.labels.iter().map(|label| label.chars().take(80).collect()).collect();
        Self { size, fills_rows, is_walk: steps.is_walk, is_cut: steps.is_cut, labels, columns }
    }

    /// The long lists, by their names in `www/lab/types.ts`.
    pub fn columns(&self) -> [(&'static str, Vec<u32>); 6] {
        let Columns { steps, lines, printed, frames, frame_parents, frame_labels } = &self.columns;
        [
            ("steps", steps.iter().map(|&byte| byte.into()).collect()),
            ("lines", lines.clone()),
            ("printed", printed.clone()),
            ("frames", frames.clone()),
            ("frameParents", frame_parents.clone()),
            ("frameLabels", frame_labels.clone()),
        ]
    }

    /// Plays the recording, and sends its events in the program's own rows and columns. A move is
    /// always within a column, so a walk is never turned.
    pub fn tell_events(&self, host: &mut impl Host) {
        let is_turned = self.fills_rows && !self.is_walk;
        let events = replay(self.size, &self.columns.steps).into_iter().flatten();
        let lined = events.zip(&self.columns.lines).map(|(event, &line)| LinedEvent {
            event: if is_turned { transposed(event) } else { event },
            line,
        });
        for batch in lined.collect::<Vec<_>>().chunks(BATCH) {
            host.tell(&News::Events(batch));
        }
    }
}

/// Runners count what is printed in code points, and the page in UTF-16.
fn utf16_offsets(text: &str) -> Vec<u32> {
    let ends = text.chars().scan(0, |units, each| {
        *units += each.len_utf16() as u32;
        Some(*units)
    });
    [0].into_iter().chain(ends).collect()
}
