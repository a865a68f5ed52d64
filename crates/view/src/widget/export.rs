//! Starts exports of what the widget shows.

use nqueens_core::OptionError;
use nqueens_core::notation::Notation;
use nqueens_core::timeline::Measure;

use super::{Context, Widget};
use crate::export::{Export, ExportRequest, FASTEST_PACE, FORMATS};
use crate::host::Effect;
use crate::modes::{self, Mode};
use crate::settings::{ModeName, PanelChoice, Place};

/// The dialog starts with a range of this many steps, which is two sheets of paper.
const USUAL_RANGE: u64 = 31;

impl Widget {
    pub(super) fn open_export_dialog(&mut self) {
        // The moment must stay as the preview shows it.
        self.cx.player.set_playing(false);
        let formats = self.export_formats();
        self.with_mode(|mode, cx| {
            let now = mode.seekable().map_or(0, |seekable| seekable.position());
            // A queen comes or goes about twice for every column of squares that is tried.
            let events_per_step = match cx.settings.steps {
                Measure::Changes if formats.len() > 6 => u64::from(cx.settings.size / 2).max(1),
                _ => 1,
            };
            let usual = USUAL_RANGE * events_per_step;
            let to = if now > 0 { now } else { usual };
            cx.request(Effect::Export {
                formats,
                panels: match formats.len() {
                    7 => &["code", "state"],
                    8 => &["code", "state", "tree"],
                    _ => &[],
                },
                boards: mode.facts(0).map_or(0, |_| cx.settings.runs().len().max(1)),
                from: if to > 3 * usual { to - usual } else { 0 },
                to,
                pace: cx.settings.speed.min(FASTEST_PACE),
            });
        });
    }

    /// Copies the first board as it looks on screen: as a list (0), a grid (1) or FEN.
    pub fn copy(&mut self, form: usize) {
        let notation = [Notation::List, Notation::Grid, Notation::Fen][form.min(2)];
        if let Some(facts) = self.shown_mode().and_then(|mode| mode.facts(0)) {
            self.cx.request(Effect::Copy { text: self.cx.naming().write(&facts.queens, notation) });
        }
    }

    /// The names of the formats that can be exported now.
    fn export_formats(&mut self) -> &'static [&'static str] {
        let count = self.with_mode(|mode, cx| {
            // A quiz has nothing to seek in, so it offers only what is on the screen.
            match mode.seekable().map(|seekable| seekable.run()) {
                Some(Some(run)) => FORMATS.len() - usize::from(run.description.is_local()),
                Some(None) if cx.settings.mode == ModeName::Compare => 6,
                _ => 2,
            }
        });
        &FORMATS[..count.unwrap_or(0)]
    }

    /// Starts on a file, or says what is wrong with the request or the options.
    pub fn export(&mut self, request: &ExportRequest) -> Result<Option<Export>, OptionError> {
        let offer = self.export_formats();
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let Some(mode) = self.mode.as_deref_mut() else { return Ok(None) };
        let mut cx = Context::new(self.cx.settings.clone(), self.cx.catalogue);
        cx.settings.place = Place::File;
        cx.memory = self.cx.memory.clone();
        let copy = if offer.len() > 2 { Some(copy_of(mode, &cx)?) } else { None };
        Export::new(request, mode, copy, offer, cx).map(Some)
    }
}

/// A run is copied with its checkpoints. A comparison is started again.
fn copy_of(mode: &mut dyn Mode, cx: &Context) -> Result<Box<dyn Mode>, OptionError> {
    match mode.seekable().and_then(|seekable| seekable.run()) {
        Some(run) => Ok(modes::watching(run.clone())),
        None => modes::start(cx),
    }
}

impl Context {
    /// For an export's own context, whose panels need not be those on the page.
    pub fn show_panels(&mut self, panels: PanelChoice) {
        self.settings.panels = panels;
    }
}
