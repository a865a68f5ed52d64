//! The modes. Each keeps its own state, and turns it into markup and scenes.

mod compare;
mod counts;
mod giant;
mod play;
mod predict;
mod program;
mod watch;

pub(crate) use counts::CountsAction;
pub(crate) use giant::GiantAction;
pub(crate) use play::PlayAction;
pub(crate) use predict::{PredictAction, quiz_buttons};

use nqueens_core::{OptionError, Square};

use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter};
use crate::draw::{Canvas, Ink, Point, Scene, Viewport};
use crate::host::{Direction, Frame, Gesture, JobResult};
use crate::markup::Node;
use crate::playback::{Command, Run, Seekable};
use crate::settings::{ModeName, Settings};
use crate::state::State;
use crate::widget::Context;
use crate::words::Sentence;

/// What the widget asks of a mode. Playback, menus and the square cursor are the widget's own.
#[allow(unused_variables, reason = "the defaults name their arguments for the reader")]
pub(crate) trait Mode {
    /// Takes changed options on board, or returns false if it must be started afresh.
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        old.runs() == cx.settings().runs()
    }

    /// What the playback controls move.
    fn seekable(&mut self) -> Option<&mut dyn Seekable> {
        None
    }

    /// Whether it can play by itself.
    fn can_play(&self) -> bool {
        false
    }

    /// Whether it moves only by the reader's answers, so that the playback keys must do nothing.
    fn is_asking(&self) -> bool {
        false
    }

    /// A reader or a script wants to move. Returns whether they may.
    fn allows(&mut self, command: Command, cx: &mut Context) -> bool {
        true
    }

    /// One of the mode's own controls was used.
    fn handle_action(&mut self, action: Action, cx: &mut Context) {}

    /// A square was clicked, tapped or chosen with Space. Returns false if that means nothing.
    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        false
    }

    /// The pointer did something on a canvas that is no board.
    fn handle_gesture(
        &mut self,
        canvas: Canvas,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
    }

    /// An arrow key was pressed on such a canvas.
    fn handle_arrow(&mut self, direction: Direction, cx: &mut Context) {}

    /// News has come of the job that the mode started.
    fn handle_job(&mut self, result: JobResult, cx: &mut Context) {}

    /// Whether it has background work to do.
    fn is_busy(&self, cx: &Context) -> bool {
        false
    }

    /// Whether it has yet to get what it must show, so that `ready` must wait.
    fn is_preparing(&self) -> bool {
        false
    }

    /// Does some of its background work.
    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {}

    /// Every move has been made, and the host is about to collect the requests.
    fn settle(&mut self, cx: &mut Context) {}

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

    /// Draws that board, on a painter that already has the squares.
    fn draw(&self, board: usize, painter: &mut BoardPainter) {}

    /// Draws any other canvas.
    fn scene(&mut self, canvas: Canvas, viewport: Viewport, cx: &Context) -> Scene {
        Scene::new(viewport, Ink::Surface)
    }

    fn state(&self) -> State;
}

/// Shows any run, as `watch` does.
pub(crate) fn watching(run: Run) -> Box<dyn Mode> {
    Box::new(watch::Watch::of(run))
}

pub(crate) fn start(cx: &Context) -> Result<Box<dyn Mode>, OptionError> {
    let settings = cx.settings();
    Ok(match settings.mode {
        ModeName::Watch => Box::new(watch::Watch::new(settings)?),
        ModeName::Predict => predict::start(cx)?,
        ModeName::Play => Box::new(play::Play::new(cx)),
        ModeName::Compare => Box::new(compare::Compare::new(settings)?),
        ModeName::Counts => Box::new(counts::Counts::new(cx)),
        ModeName::Program => Box::new(program::Program::new(cx)),
        ModeName::Giant => Box::new(giant::Giant::new(cx)),
    })
}
