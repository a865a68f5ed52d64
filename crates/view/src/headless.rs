//! A search with no element, for `createSearch`.

use nqueens_core::options::{Advice, OptionName, TextOptions};
use nqueens_core::timeline::Goal;
use nqueens_core::{Event, Landmark, OptionError, Timeline};

use crate::board::{BoardPainter, Moment, squares_of};
use crate::draw::{Ink, Viewport, svg_of};
use crate::playback::RunDescription;
use crate::settings::{ModeName, Place, Settings};
use crate::state::RunState;

/// A run whose seeks return only when they arrive.
pub struct HeadlessSearch {
    timeline: Timeline,
    description: RunDescription,
    settings: Settings,
}

impl HeadlessSearch {
    /// Opens at the moment `at`.
    pub fn new(text: &TextOptions) -> Result<Self, OptionError> {
        if ModeName::of(text) != Ok(ModeName::Watch) {
            return Err(text.error(OptionName::Mode, Advice::OneOf(&["watch"])));
        }
        let settings = Settings::parse(text, Place::Embedded)?;
        let mut timeline = Timeline::new(&settings.options)?;
        timeline.travel(settings.at, &mut || true);
        Ok(Self { timeline, description: RunDescription::of(&settings.options), settings })
    }

    /// Goes one event forward and returns it; `None` at the end.
    pub fn step(&mut self) -> Option<Event> {
        self.timeline.step()
    }

    /// Goes one event back, unless at the start.
    pub fn back(&mut self) {
        self.timeline.back();
    }

    /// Goes to a position or a solution.
    pub fn seek(&mut self, goal: Goal) {
        self.timeline.travel(goal, &mut || true);
    }

    /// Goes to just after the next such event, or the previous one.
    pub fn skip(&mut self, landmark: Landmark, forwards: bool) {
        self.seek(self.timeline.goal_of(landmark, forwards));
    }

    /// The current moment.
    pub fn state(&self) -> RunState {
        RunState::of(&self.timeline, &self.description)
    }

    /// The current board as SVG, in the theme's default colours.
    pub fn to_svg(&self) -> String {
        let (search, run, naming) =
            (self.timeline.search(), &self.description, self.settings.naming);
        let rows = search.queens_shown();
        let mut painter = BoardPainter::new(Viewport::EXPORT, naming, &run.board);
        Moment { search, run, before: &rows, shows_attacks: true }.draw(&mut painter);
        let colour_of = |ink: Ink| ink.default_colour(self.settings.theme == "dark").into();
        svg_of(&[painter.scene], &naming.description(&squares_of(&rows)), &colour_of)
    }
}
