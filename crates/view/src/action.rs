//! What the reader can ask for. A control holds its action, so a click is never text.

use nqueens_core::Landmark;
use nqueens_core::options::OptionName;

use crate::controls::Menu;
use crate::modes::{CountsAction, GiantAction, PlayAction, PredictAction};
use crate::panels::PanelAction;
use crate::playback::Command;

/// The widget handles the first kinds itself, and hands the rest to the mode.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Navigate(Command),
    /// Chooses a value for an option, with all that follows from it. An empty one removes it.
    Choose(OptionName, String),
    /// Removes a wrong option, and nothing else.
    LeaveOut(OptionName),
    /// Keeps some text in the element's memory, under a key.
    Remember(&'static str, &'static str),
    /// Sets several options at once, for an example.
    StartRun(&'static [(OptionName, &'static str)]),
    NewSeed,
    RemovePins,
    /// The first board of a local search, as it was typed.
    StartFrom(String),
    /// Skips forwards (`true`) or back, and keeps the landmark for the skip button.
    Skip(Landmark, bool),
    ToggleMenu(Menu),
    /// Closes any menu and message.
    Dismiss,
    Fullscreen,
    /// Opens the Export dialog.
    Export,

    /// Starts or cancels Compare's experiment.
    Experiment,
    Panel(PanelAction),
    Predict(PredictAction),
    Play(PlayAction),
    Counts(CountsAction),
    Giant(GiantAction),
}

impl Action {
    /// Whether it uses up a question that the reader has been asked.
    pub fn is_answer(&self) -> bool {
        use PredictAction::{Check, Continue, Retreat};
        matches!(self, Self::Predict(Retreat | Check | Continue))
    }
}

/// How a control's value becomes an action.
#[derive(Clone, Debug)]
pub(crate) enum Binding {
    /// A button or a switch, which has no value.
    Press(Action),
    /// A select or a field whose value is an option's.
    Option(OptionName),
    /// A slider, or a select whose values are indices.
    Number(fn(u64) -> Action),
    /// A field of free text.
    Text(fn(String) -> Action),
}

impl Binding {
    /// `None` if the control cannot have given this value.
    pub fn action(&self, value: &str) -> Option<Action> {
        Some(match self {
            Self::Press(action) => action.clone(),
            Self::Option(name) => Action::Choose(*name, value.into()),
            Self::Number(action) => action(value.parse().ok()?),
            Self::Text(action) => action(value.into()),
        })
    }
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wraps!(
    Navigate(Command),
    Panel(PanelAction),
    Predict(PredictAction),
    Play(PlayAction),
    Counts(CountsAction),
    Giant(GiantAction)
);
