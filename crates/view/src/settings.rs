//! Every option of the element, read from text.

use nqueens_core::count::MAX_FREE_COLUMNS;
use nqueens_core::giant::MAX_QUEENS;
use nqueens_core::methods::Family;
use nqueens_core::options::{Advice, OptionName, TextOptions};
use nqueens_core::timeline::{Goal, Measure};
use nqueens_core::{Algorithm, Board, OptionError, Options, Order, Search, Square, Stop};

use crate::playback::Recording;
use crate::words::{Labels, Naming};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeName {
    Watch,
    Predict,
    Play,
    Compare,
    Counts,
    Giant,
    Program,
}

impl ModeName {
    /// Its word in the `mode` option.
    pub fn id(self) -> &'static str {
        OptionName::Mode.words()[self as usize]
    }

    pub fn of(text: &TextOptions) -> Result<Self, OptionError> {
        use ModeName::*;
        text.choice(OptionName::Mode, &[Watch, Predict, Play, Compare, Counts, Giant, Program])
    }
}

/// Where an element stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In an author's page.
    Embedded,
    /// In the Share dialog, where it starts no long count.
    Preview,
    /// On our own site. There the address follows the position, so Reset goes to 0 and not to `at`.
    Site,
    /// In an exported file, which has no editor to show a learner's program.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controls {
    Full,
    Minimal,
    None,
}

/// Which panels are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PanelChoice {
    pub code: bool,
    pub state: bool,
    pub tree: bool,
    pub solutions: bool,
}

impl PanelChoice {
    /// In the order of the option's words.
    pub fn flags(self) -> [bool; 4] {
        [self.code, self.state, self.tree, self.solutions]
    }

    /// The `panels` option with the panel of this index switched on or off.
    pub fn toggled(self, index: usize) -> String {
        let mut flags = self.flags();
        flags[index] ^= true;
        let shown = OptionName::Panels.words().iter().zip(flags).filter(|&(_, is_on)| is_on);
        let shown: Vec<&str> = shown.map(|(id, _)| *id).collect();
        if shown.is_empty() { "none".into() } else { shown.join(" ") }
    }
}

/// The element's options, checked.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The options of the run.
    pub options: Options,
    pub(crate) text: TextOptions,
    pub(crate) mode: ModeName,
    /// The `size` option. In `counts` and `giant` it is not the size of `options.board`.
    pub(crate) size: u32,
    pub(crate) versus: Algorithm,
    pub(crate) versus_order: Order,
    pub(crate) clock: Measure,
    /// The moment to open at.
    pub at: Goal,
    pub(crate) until: Goal,
    /// What grows with each of the reader's steps: `Events`, or `Changes` for `steps="queens"`.
    pub(crate) steps: Measure,
    /// How many questions the quiz has, if the mode is `predict` and one is set.
    pub(crate) questions: Option<usize>,
    /// In `play`, those of the board's pins that are a puzzle's own.
    pub(crate) givens: Vec<Square>,
    /// The part of a giant board to show: its first row, its first column and its width.
    pub(crate) view: Option<[u64; 3]>,
    /// Events a second; infinite for `max`.
    pub(crate) speed: f64,
    pub(crate) autoplay: bool,
    pub(crate) loops: bool,
    pub(crate) controls: Controls,
    pub(crate) panels: PanelChoice,
    /// Whether the tree shows the nodes that are still to come.
    pub(crate) shows_future: bool,
    pub(crate) theme: &'static str,
    pub(crate) naming: Naming,
    pub(crate) place: Place,
}

impl Default for Settings {
    fn default() -> Self {
        Self::parse(&TextOptions::default(), Place::Embedded)
            .unwrap_or_else(|_| unreachable!("the defaults are right"))
    }
}

impl Settings {
    /// Reads and checks every option, and reports the first that is wrong.
    pub fn parse(text: &TextOptions, place: Place) -> Result<Self, OptionError> {
        use OptionName as Name;
        if text.whole(Name::V)?.is_some_and(|version| version > 1) {
            return Err(text.error(Name::V, Advice::NewerFormat));
        }
        let mode = ModeName::of(text)?;
        let (mut options, size) = read_problem(text, mode)?;
        let givens = match mode {
            ModeName::Play => pin_givens(text, &mut options.board)?,
            _ => Vec::new(),
        };
        let questions = text.whole(Name::Questions)?.filter(|_| mode == ModeName::Predict);
        // A giant board is too large for chess's names, and is never turned.
        let is_giant = mode == ModeName::Giant;
        let chess = if is_giant { Labels::FromOne } else { Labels::Chess };
        let controls = [Controls::Full, Controls::Minimal, Controls::None];
        let settings = Self {
            mode,
            size,
            controls: text.choice(Name::Controls, &controls)?,
            clock: text.choice(Name::Clock, &[Measure::Handled, Measure::Events])?,
            versus: Options::rival_from_text(text)?,
            versus_order: Options::rival_order_from_text(text)?.unwrap_or(options.order),
            at: text.moment(Name::At)?.unwrap_or(Goal::position(0)),
            until: text.moment(Name::Until)?.unwrap_or(Goal::END),
            steps: text.choice(Name::Steps, &[Measure::Events, Measure::Changes])?,
            questions: questions.map(|count| count as usize),
            givens,
            view: text.view()?,
            speed: read_speed(text)?,
            autoplay: text.flag(Name::Autoplay),
            loops: text.flag(Name::Loop),
            panels: read_panels(text)?.unwrap_or(usual_panels(place, mode, options.algorithm)),
            shows_future: text.flag(Name::Future),
            theme: text.choice(Name::Theme, Name::Theme.words())?,
            naming: Naming {
                size: options.board.size() as u8,
                labels: text.choice(Name::Labels, &[Labels::FromZero, Labels::FromOne, chess])?,
                is_transposed: text.choice(Name::Fill, &[false, !is_giant])?,
            },
            place,
            options,
            text: text.clone(),
        };
        text.check_goal()?;
        text.choice(Name::Hints, Name::Hints.words())?;
        settings.check_language()?;
        settings.check_methods()?;
        Ok(settings)
    }

    /// The runs that the mode steps through: none, one, or two to compare.
    pub(crate) fn runs(&self) -> Vec<Options> {
        let mut first = self.options.clone();
        match self.mode {
            // A quiz's run is not the reader's to move or change.
            _ if self.questions.is_some() => Vec::new(),
            ModeName::Watch | ModeName::Predict => vec![first.essentials()],
            ModeName::Compare => {
                // Like with like: a local search stops at its first solution, so its rival must.
                if is_local(first.algorithm) || is_local(self.versus) {
                    first.stop = Stop::First;
                }
                let mut second = first.clone();
                (second.algorithm, second.order) = (self.versus, self.versus_order);
                vec![first.essentials(), second.essentials()]
            }
            _ => Vec::new(),
        }
    }

    /// Every panel that has something to show for this method.
    pub(crate) fn usual_site_panels(&self) -> PanelChoice {
        let mode = if self.mode == ModeName::Program { self.mode } else { ModeName::Watch };
        usual_panels(Place::Site, mode, self.options.algorithm)
    }

    /// In `program`, the run decides the size of the board and which way it is turned.
    pub(crate) fn fit(&mut self, recording: Option<&Recording>) -> Result<(), OptionError> {
        let board = Board::new(recording.map_or(self.size as usize, |recording| recording.size))?;
        self.naming.is_transposed = recording.is_some_and(|recording| recording.is_turned);
        (self.size, self.naming.size) = (board.size() as u32, board.size() as u8);
        self.options.board = board;
        Ok(())
    }

    /// Where Reset, `loop`, and Play at the end go.
    pub(crate) fn home(&self) -> Goal {
        if self.place == Place::Site { Goal::position(0) } else { self.at }
    }

    /// No position past this one is played. A named `until` may come sooner.
    pub(crate) fn last_position(&self) -> u64 {
        if self.until.measure == Measure::Events { self.until.count } else { u64::MAX }
    }

    /// Java can be listed but not run, and a log can be read but not listed.
    fn check_language(&self) -> Result<(), OptionError> {
        let allowed: &[&str] = match self.mode {
            ModeName::Program => &["python", "javascript", "java", "c", "cpp", "log"],
            _ => &["pseudocode", "python", "javascript", "java", "cpp"],
        };
        match self.text.get(OptionName::Language) {
            Some(chosen) if !allowed.iter().any(|id| chosen.eq_ignore_ascii_case(id)) => {
                Err(self.text.error(OptionName::Language, Advice::OneOf(allowed)))
            }
            _ => Ok(()),
        }
    }

    fn check_methods(&self) -> Result<(), OptionError> {
        let is_predictable = self.options.algorithm.method().traits.is_predictable;
        if self.mode == ModeName::Predict && !is_predictable {
            return Err(self.text.error(OptionName::Algorithm, Advice::Unpredictable));
        }
        self.runs().iter().try_for_each(|options| Search::new(options).map(drop))
    }
}

pub(crate) fn is_local(algorithm: Algorithm) -> bool {
    algorithm.method().family == Family::Local
}

/// The run's options and the size, which has its own limits in `counts` and `giant`.
fn read_problem(text: &TextOptions, mode: ModeName) -> Result<(Options, u32), OptionError> {
    let size = match mode {
        ModeName::Counts => text.size(MAX_FREE_COLUMNS)?.unwrap_or(12),
        ModeName::Giant => text.size(MAX_QUEENS)?.unwrap_or(1_000_000),
        _ => {
            let options = Options::from_text(text)?;
            let size = options.board.size() as u32;
            return Ok((options, size));
        }
    };
    if let Some(name) = text.first_constraint() {
        return Err(text.error(name, Advice::EmptyBoardsOnly));
    }
    let mut without_size = text.clone();
    without_size.set(OptionName::Size, None);
    Ok((Options::from_text(&without_size)?, size as u32))
}

/// Reads `givens`, and adds them to the board's pins.
fn pin_givens(text: &TextOptions, board: &mut Board) -> Result<Vec<Square>, OptionError> {
    let listed = text.squares(OptionName::Givens, board)?;
    *board = board.clone().with_pins(&[&board.pins()[..], &listed].concat())?;
    let mut givens = board.pins();
    givens.retain(|pin| listed.contains(pin));
    Ok(givens)
}

fn read_speed(text: &TextOptions) -> Result<f64, OptionError> {
    if text.get(OptionName::Speed).is_some_and(|speed| speed.eq_ignore_ascii_case("max")) {
        return Ok(f64::INFINITY);
    }
    Ok(text.decimal(OptionName::Speed)?.unwrap_or(4.0))
}

fn read_panels(text: &TextOptions) -> Result<Option<PanelChoice>, OptionError> {
    Ok(match text.listed(OptionName::Panels)?.as_deref() {
        Some(&[code, state, tree, solutions]) => Some(PanelChoice { code, state, tree, solutions }),
        _ => None,
    })
}

/// The site shows every panel that applies. In `predict` they would give the answer away.
fn usual_panels(place: Place, mode: ModeName, algorithm: Algorithm) -> PanelChoice {
    if mode == ModeName::Program {
        return PanelChoice { state: true, tree: place == Place::Site, ..PanelChoice::default() };
    }
    let state = place == Place::Site && mode == ModeName::Watch;
    let tree = state && !is_local(algorithm);
    PanelChoice { code: state, state, tree, solutions: tree }
}
