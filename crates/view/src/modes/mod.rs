//! The six modes. Each keeps its own state, and turns it into markup and scenes.

mod compare;
mod counts;
mod giant;
mod play;
mod predict;
mod watch;

use nqueens_core::internals::Goal;
use nqueens_core::{OptionError, Square};

use crate::board::{BoardFacts, Easel};
use crate::context::Context;
use crate::draw::{Ink, Point, Scene, Viewport};
use crate::host::{Frame, Gesture, JobResult};
use crate::markup::Node;
use crate::playback::Reel;
use crate::settings::{ModeName, Settings};
use crate::state::State;
use crate::words::Sentence;

/// What the widget asks of a mode. Playback, menus and the square cursor are the widget's own.
#[allow(unused_variables, reason = "the defaults name their arguments for the reader")]
pub(crate) trait Mode {
    /// Takes changed options on board, or returns false if it must be started afresh.
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        old.runs() == cx.settings.runs()
    }

    /// What the playback controls move.
    fn reel(&mut self) -> Option<&mut dyn Reel> {
        None
    }

    /// One of the mode's own controls was used.
    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {}

    /// A square was clicked, tapped or chosen with Space. Returns false if that means nothing.
    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        false
    }

    /// The pointer did something on a canvas that is no board.
    fn touch(
        &mut self,
        scene: &str,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
    }

    /// An arrow key was pressed on such a canvas. The direction is (down, right).
    fn steer(&mut self, direction: (i8, i8), cx: &mut Context) {}

    /// News has come of the job that the mode started.
    fn hear(&mut self, result: JobResult, cx: &mut Context) {}

    /// Whether it has background work to do.
    fn is_busy(&self, cx: &Context) -> bool {
        false
    }

    /// Whether it has yet to get what it must show, so that `ready` must wait.
    fn is_preparing(&self) -> bool {
        false
    }

    /// Says where to open once it has.
    fn open_at(&mut self, goal: Goal) {}

    /// Does some of its background work.
    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {}

    /// The element has left the page, and its job is dropped. Frees what can be made again.
    fn sleep(&mut self) {}

    /// What is happening, for the narration line and the live region.
    fn sentence(&self, cx: &Context) -> Sentence;

    /// Whether that sentence is changing too often for a screen reader to be told each time.
    fn is_chatty(&self) -> bool {
        false
    }

    /// The stage and the panels, added to `layout`.
    fn markup(&self, layout: Node, cx: &Context) -> Node;

    /// What stands on the board with this index, if the mode has such a board.
    fn facts(&self, board: usize) -> Option<BoardFacts> {
        None
    }

    /// Draws that board, on an easel that already has the squares.
    fn draw(&self, board: usize, easel: &mut Easel) {}

    /// Draws any other canvas.
    fn scene(&mut self, name: &str, viewport: Viewport, cx: &Context) -> Scene {
        Scene::new(viewport, Ink::Surface)
    }

    fn state(&self) -> State;
}

pub(crate) fn start(settings: &Settings) -> Result<Box<dyn Mode>, OptionError> {
    Ok(match settings.mode {
        ModeName::Watch => Box::new(watch::Watch::new(settings)?),
        ModeName::Predict => Box::new(predict::Predict::new(settings)?),
        ModeName::Play => Box::new(play::Play::new(settings)),
        ModeName::Compare => Box::new(compare::Compare::new(settings)?),
        ModeName::Counts => Box::new(counts::Counts::new(settings)),
        ModeName::Giant => Box::new(giant::Giant::new(settings)),
    })
}
