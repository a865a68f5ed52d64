//! Every option of the element, read from text.

use nqueens_core::internals::{Family, MAX_FREE_COLUMNS, MAX_QUEENS, Measure, TextOptions};
use nqueens_core::{Algorithm, OptionError, Options, Search, Stop};

use crate::words::{Labels, Naming};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeName {
    Watch,
    Predict,
    Play,
    Compare,
    Counts,
    Giant,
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
    pub(crate) clock: Measure,
    /// The position to open at.
    pub at: u64,
    pub(crate) until: Option<u64>,
    /// Events a second; infinite for `max`.
    pub(crate) speed: f64,
    pub(crate) autoplay: bool,
    pub(crate) loops: bool,
    pub(crate) controls: Controls,
    pub(crate) panels: PanelChoice,
    pub(crate) theme: &'static str,
    pub(crate) naming: Naming,
    /// On the site the address follows the position, so Reset goes to 0 and not to `at`.
    pub(crate) is_site: bool,
}

impl Settings {
    /// Reads and checks every option, and reports the first that is wrong.
    pub fn parse(text: &TextOptions) -> Result<Self, OptionError> {
        use ModeName::*;
        if text.whole("v", 1, u64::MAX)?.is_some_and(|version| version > 1) {
            let advice = "this copy reads format version 1, so open the link with a newer one";
            return Err(text.refuse("v", advice));
        }
        let modes = ["watch", "predict", "play", "compare", "counts", "giant"];
        let mode = [Watch, Predict, Play, Compare, Counts, Giant]
            [text.choice("mode", &modes)?.unwrap_or(0)];
        let (options, size) = read_problem(text, mode)?;

        let themes = ["auto", "light", "dark"];
        let controls = text.choice("controls", &["full", "minimal", "none"])?.unwrap_or(0);
        let clock = text.choice("clock", &["queens", "events"])?.unwrap_or(0);
        let labels = text.choice("labels", &["0", "1", "chess"])?.unwrap_or(0);
        // A giant board is too large for chess's names.
        let chess = if mode == Giant { Labels::FromOne } else { Labels::Chess };
        let is_site = text.flag("data-site");
        let settings = Self {
            mode,
            size,
            versus: Algorithm::from_text(text, "versus")?.unwrap_or(Algorithm::ForwardChecking),
            clock: [Measure::Handled, Measure::Events][clock],
            at: text.whole("at", 0, u64::MAX)?.unwrap_or(0),
            until: text.whole("until", 0, u64::MAX)?,
            speed: read_speed(text)?,
            autoplay: text.flag("autoplay"),
            loops: text.flag("loop"),
            controls: [Controls::Full, Controls::Minimal, Controls::None][controls],
            panels: read_panels(text)?.unwrap_or(site_panels(is_site, mode, options.algorithm)),
            theme: themes[text.choice("theme", &themes)?.unwrap_or(0)],
            naming: Naming {
                size: options.board.size() as u8,
                labels: [Labels::FromZero, Labels::FromOne, chess][labels],
                is_transposed: text.choice("fill", &["columns", "rows"])? == Some(1)
                    && mode != Giant,
            },
            is_site,
            options,
            text: text.clone(),
        };
        settings.check_methods()?;
        Ok(settings)
    }

    /// The runs that the mode steps through: none, one, or two to compare.
    pub(crate) fn runs(&self) -> Vec<Options> {
        let mut first = self.options.clone();
        match self.mode {
            ModeName::Watch | ModeName::Predict => vec![first.essentials()],
            ModeName::Compare => {
                // Like with like: a local search stops at its first solution, so its rival must.
                if is_local(first.algorithm) || is_local(self.versus) {
                    first.stop = Stop::First;
                }
                let mut second = first.clone();
                second.algorithm = self.versus;
                vec![first.essentials(), second.essentials()]
            }
            _ => Vec::new(),
        }
    }

    /// Where Reset, `loop`, and Play at the end go.
    pub(crate) fn home(&self) -> u64 {
        if self.is_site { 0 } else { self.at }
    }

    fn check_methods(&self) -> Result<(), OptionError> {
        if self.mode == ModeName::Predict && is_local(self.options.algorithm) {
            let advice = "a local search moves by chance, so predict needs a depth-first method";
            return Err(self.text.refuse("algorithm", advice));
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
        ModeName::Counts => text.whole("size", 1, MAX_FREE_COLUMNS as u64)?.unwrap_or(12),
        ModeName::Giant => text.whole("size", 1, MAX_QUEENS as u64)?.unwrap_or(1_000_000),
        _ => {
            let options = Options::from_text(text)?;
            let size = options.board.size() as u32;
            return Ok((options, size));
        }
    };
    for name in ["pins", "blocked"] {
        if text.get(name).is_some_and(|squares| !squares.is_empty()) {
            return Err(text.refuse(name, "this mode works on empty boards, so leave it out"));
        }
    }
    let mut without_size = text.clone();
    without_size.set("size", None);
    Ok((Options::from_text(&without_size)?, size as u32))
}

fn read_speed(text: &TextOptions) -> Result<f64, OptionError> {
    if text.get("speed").is_some_and(|speed| speed.eq_ignore_ascii_case("max")) {
        return Ok(f64::INFINITY);
    }
    let advice = "use a number of events a second from 0.25, or max";
    Ok(text.decimal("speed", |speed| speed >= 0.25, advice)?.unwrap_or(4.0))
}

fn read_panels(text: &TextOptions) -> Result<Option<PanelChoice>, OptionError> {
    let Some(words) = text.words("panels") else { return Ok(None) };
    let mut panels = PanelChoice::default();
    for word in &words {
        match word.to_ascii_lowercase().as_str() {
            "code" => panels.code = true,
            "state" => panels.state = true,
            "tree" => panels.tree = true,
            "solutions" => panels.solutions = true,
            "none" if words.len() == 1 => {}
            _ => {
                return Err(
                    text.refuse("panels", "use any of code, state, tree, solutions; or none")
                );
            }
        }
    }
    Ok(Some(panels))
}

/// The site shows every panel that applies. In `predict` they would give the answer away.
fn site_panels(is_site: bool, mode: ModeName, algorithm: Algorithm) -> PanelChoice {
    let state = is_site && mode == ModeName::Watch;
    let tree = state && !is_local(algorithm);
    PanelChoice { code: state, state, tree, solutions: tree }
}
