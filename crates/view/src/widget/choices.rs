//! From what the reader chose or typed to the options that must change.

use nqueens_core::options::{OptionName, Values, digit_rows, rows_text, squares_text};
use nqueens_core::{MAX_SIZE, Square};

use super::Context;
use crate::say;
use crate::settings::Place;
use crate::words::Naming;

/// The panels that the reader last chose, as opposed to those that a link lists.
const CHOSEN_PANELS: &str = "panels";

impl Context {
    /// Changes an option, and whatever cannot stay as it is beside the new value.
    pub(super) fn choose(&mut self, name: OptionName, value: &str) {
        use OptionName::*;
        if name == Panels {
            self.remember(CHOSEN_PANELS, value);
        }
        match (name, value.parse::<u64>()) {
            (Labels | Fill | Theme | Speed | Steps | Panels | Language, _) => {
                self.set_options(&[(name, value)])
            }
            (Mode, _) => self.choose_mode(value),
            (Size, Ok(size)) => {
                let fitting = |mut squares: Vec<Square>| {
                    squares.retain(|square| u64::from(square.row.max(square.col)) < size);
                    squares_text(&squares)
                };
                let board = &self.settings.options.board;
                let (pins, blocked) = (fitting(board.pins()), fitting(board.blocked()));
                // On a board of another size, a puzzle's queens are no longer that puzzle.
                self.start_run(&[
                    (Size, value),
                    (Start, ""),
                    (Givens, ""),
                    (Pins, &pins),
                    (Blocked, &blocked),
                ]);
            }
            // A shared link lists the panels that the site chose, which suit only its own method.
            (Algorithm, _) if self.has_the_sites_panels() => {
                self.start_run(&[(name, value), (Panels, "")]);
            }
            _ if matches!(name.values(), Values::Decimal(..)) => self.choose_decimal(name, value),
            _ => self.start_run(&[(name, &self.words().ungrouped(value))]),
        }
    }

    fn has_the_sites_panels(&self) -> bool {
        let settings = &self.settings;
        let is_chosen = settings.text.get(OptionName::Panels) == Some(self.recall(CHOSEN_PANELS));
        settings.place == Place::Site
            && !is_chosen
            && settings.panels == settings.usual_site_panels()
    }

    /// Some phones' keypads have a decimal comma and no point.
    fn choose_decimal(&mut self, name: OptionName, typed: &str) {
        match typed.trim().split_once(',') {
            Some((whole, fraction)) if !typed.contains('.') => {
                if fraction.len() == 3 && !whole.trim_start_matches('0').is_empty() {
                    return self.alert(say!(self.words(), "comma-unclear", typed, whole, fraction));
                }
                self.start_run(&[(name, &format!("{whole}.{fraction}"))]);
            }
            _ => self.start_run(&[(name, typed)]),
        }
    }

    /// Takes a local search's first board, or a population's with semicolons between them. The
    /// board takes their size.
    pub(super) fn start_from(&mut self, typed: &str) {
        let (mut boards, mut size) = (Vec::new(), self.naming().size.into());
        // Semicolons may also stand between the rows of one board.
        let is_one_board = typed.split(';').all(|part| part.trim().len() <= 2);
        for board in typed
            .split(|letter| letter == ';' && !is_one_board)
            .filter(|board| !board.trim().is_empty())
        {
            let rows = digit_rows(board).or_else(|| labelled_rows(board, self.naming()));
            let Some(rows) = rows.filter(|rows| (1..=MAX_SIZE).contains(&rows.len())) else {
                let size = self.naming().size;
                let [first, last] = [0, size - 1].map(|row| self.naming().row_label(row));
                return self.alert(say!(self.words(), "start-unclear", size, first, last));
            };
            size = rows.len();
            boards.push(rows_text(&rows));
        }
        let (size, boards) = (size.to_string(), boards.join(";"));
        self.start_run(&[(OptionName::Size, &size), (OptionName::Start, &boards)]);
    }
}

/// Reads the label of each queen's row, on a board with as many rows as there are labels.
fn labelled_rows(typed: &str, naming: Naming) -> Option<Vec<u8>> {
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    let labels: Vec<&str> = typed.split(is_gap).filter(|label| !label.is_empty()).collect();
    let naming = Naming { size: labels.len().min(MAX_SIZE) as u8, ..naming };
    let row_of = |label: &&str| {
        (0..naming.size).find(|&row| naming.row_label(row).eq_ignore_ascii_case(label))
    };
    labels.iter().map(row_of).collect()
}
