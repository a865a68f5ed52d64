//! What passes between a widget and whatever hosts it.

use nqueens_core::giant::Repair;
use nqueens_core::options::OptionName;
use serde::Serialize;

/// A slice of time, lent by the host.
pub struct Frame<'a> {
    /// Milliseconds since the last frame.
    pub elapsed: f64,
    /// Milliseconds of work that this frame allows.
    pub allowance: f64,
    /// Whether any of that allowance is left.
    pub has_time: &'a mut dyn FnMut() -> bool,
    /// Off screen, only a seek that somebody waits for goes on.
    pub is_visible: bool,
}

/// What a pointer did at some point of a canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A mouse moved there.
    Hover,
    /// The pointer, or the keyboard focus, left the canvas.
    Leave,
    /// A click or a tap.
    Tap,
    /// The later part of a double click or a double tap. A mode gets it as a `Tap`, or not at all.
    TapAgain,
    /// The picture was dragged by this many pixels, right and down.
    Drag(f32, f32),
    /// The picture was magnified by this factor.
    Zoom(f32),
}

/// A key that the widget may have a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its key")]
pub enum Key {
    Arrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Space,
    Enter,
    Escape,
}

/// A way to go on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its way")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// One step this way: how far down, and how far right.
    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

/// A request to the host. The widget queues these, so that none runs while it is borrowed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Effect {
    /// Write an attribute, or remove it. The change comes back through `Widget::configure`.
    SetOption { name: &'static str, value: Option<String> },
    /// Dispatch `nq-change`.
    Change,
    /// Dispatch `nq-done`.
    Done,
    /// Dispatch `nq-answer`.
    Answer { correct: bool, position: u64, score: u32, asked: u32 },
    /// Keep this text, or with none forget it. After a reload it goes to `Widget::restore`.
    Remember { key: String, text: String },
    /// Enter or leave full screen.
    Fullscreen,
    /// Scroll the board into view.
    RevealBoard,
    /// Put text on the clipboard.
    Copy { text: String },
    /// Open the Export dialog, with these formats and panels on offer for so many boards, and
    /// this range and pace to start with.
    Export {
        formats: &'static [&'static str],
        panels: &'static [&'static str],
        boards: usize,
        from: u64,
        to: u64,
        pace: f64,
    },
    /// Drop any job that is running, and start this one if there is one.
    Run { job: Option<Job> },
}

impl Effect {
    pub(crate) fn set_option(name: OptionName, value: Option<&str>) -> Self {
        Self::SetOption { name: name.id(), value: value.map(Into::into) }
    }
}

/// Long work that the host does off the main thread, or in slices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Job {
    /// Count the solutions of an empty board.
    Count { size: u32 },
    /// Solve a giant board, and verify it.
    Solve { size: u32, seed: u32 },
    /// Download the last giant board.
    Csv,
}

/// News of the running [`Job`].
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum JobResult {
    /// It has done this `fraction` of its work in so many `milliseconds`.
    Progress { fraction: f64, milliseconds: f64 },
    /// A count has finished.
    Counted { solutions: u64, distinct: u64, milliseconds: f64 },
    /// A giant board is solved.
    Solved(GiantBoard),
    /// A download has been handed to the browser.
    Saved,
    /// It failed, for this reason.
    Failed(String),
}

/// A solved giant board, and how it came to be.
pub struct GiantBoard {
    /// The solution.
    pub rows: Box<dyn Rows>,
    /// The moves that led from the greedy start to the solution.
    pub repairs: Vec<Repair>,
    /// The attacking pairs of the greedy start.
    pub starting_conflicts: u32,
    /// Whether the separate checker agreed.
    pub is_verified: bool,
    /// How long it all took.
    pub milliseconds: f64,
}

/// A board too large to copy, which stays with the host.
pub trait Rows {
    /// Fills `rows` with those of the columns from `first_col` on.
    fn read(&self, first_col: u32, rows: &mut [u32]);
}
