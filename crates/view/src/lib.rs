//! What the visualiser shows, as plain data, with no knowledge of the web.
//!
//! A [`Widget`] takes options, input and elapsed time. It gives back markup ([`Node`]), pictures
//! ([`Scene`]) and requests to its host ([`Effect`]). This crate serves `nqueens-wasm` alone, and
//! is no part of the public API.

mod board;
mod context;
mod controls;
mod draw;
mod host;
mod markup;
mod modes;
mod panels;
mod playback;
mod settings;
mod state;
mod widget;
mod words;

pub use board::search_svg;
pub use draw::{Figure, Ink, Point, QUEEN_PATH, Scene, Shape, Viewport, palette_css};
pub use host::{Effect, Frame, Gesture, GiantBoard, Job, JobResult, Rows};
pub use markup::Node;
pub use playback::{Command, landmark_named};
pub use settings::Settings;
pub use state::{RunState, State};
pub use widget::Widget;
