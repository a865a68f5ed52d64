//! Finds the pieces that may be rows of a grid.

use super::cells::{BLANK, Cell, QUEEN, cells, count, is_one_among_alike};
use super::choose::SMALLEST_TELLING;
use super::pieces::{Bounds, Piece};
use super::tidy::{has, run_length, split, trim};

/// A run of cells that may be a row of a grid.
pub(super) struct Row<'a> {
    pub cells: Vec<Cell>,
    /// How many boards it seems to cross, side by side.
    pub panes: usize,
    pub line: usize,
    pub piece: &'a Piece<'a>,
    /// Whether its piece holds a whole board.
    pub is_part: bool,
    /// Whether only blank lines and rules lie between it and the row before.
    pub is_next: bool,
}

impl Row<'_> {
    /// Whether it repeats one symbol that draws lines as often as it draws empty squares.
    pub fn may_be_rule(&self) -> bool {
        let first = self.cells[0];
        !first.is_number()
            && matches!(first.letter(), ' ' | '-' | '_' | '*' | '#' | '~')
            && self.cells.iter().all(|&cell| cell == first)
    }

    /// Tells a drawing from a formula such as "a + b".
    pub fn has_repeats(&self) -> bool {
        self.cells.windows(2).any(|two| two[0] == two[1]) || self.cells.contains(&QUEEN)
    }

    pub fn is_numeric(&self) -> bool {
        count(&self.cells, Cell::is_entry) == self.cells.len()
    }

    /// Whether it has too many large numbers for a row of a grid, even one with labels.
    pub fn is_list(&self) -> bool {
        // A loop that prints a separator after each number leaves one at the end.
        let cells = self.cells.strip_suffix(&[BLANK]).unwrap_or(&self.cells);
        let [left, middle @ .., right] = cells else { return false };
        let marks = cells.len() - count(cells, Cell::looks_empty);
        count(cells, Cell::is_entry) == cells.len()
            && !is_one_among_alike(cells)
            && (count(middle, Cell::is_above_one) > 0 && marks > 1
                || left != right && left.is_above_one() && right.is_above_one())
    }

    /// Whether it is drawn directly below the other.
    pub fn follows(&self, above: &Self) -> bool {
        std::ptr::eq(self.piece, above.piece)
            || !self.is_part && !above.is_part && self.piece.follows(above.piece)
    }
}

/// Every piece that is made of cells, as one row or, like `[".Q..", "...Q", ...]`, as several.
pub(super) fn rows<'a>(pieces: &'a [Piece<'a>]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut previous_line = 0;
    let mut rule = &[][..];
    for piece in pieces {
        if is_rule(piece.text) {
            rule = piece.text;
            continue;
        }
        let is_next = rows.last().is_some_and(|row: &Row| row.piece.line == previous_line);
        previous_line = piece.line;
        if piece.bounds == Bounds::Fragment && piece.tokens.len() < 3 {
            continue;
        }
        let text = without_label(piece.text);
        let mut line = piece.line;
        let cuts = [in_frames(piece.text, rule), between_bars(text), spaced_out(text)];
        let panes = cuts.iter().find_map(|panes| side_by_side(panes));
        if let Some((cells, panes)) = panes.filter(|_| !piece.is_bracketed()) {
            rows.push(Row { cells, panes, line, piece, is_part: false, is_next });
            continue;
        }
        let parts = row_texts(text, piece.is_bracketed());
        for part in &parts {
            if let Some(cells) = cells(part).filter(|cells| !cells.is_empty()) {
                rows.push(Row { cells, panes: 1, line, piece, is_part: parts.len() > 1, is_next });
            }
            line += usize::from(has(part, '\n'));
        }
    }
    rows
}

/// Whether it is a line of a frame or a table, such as `+---+---+` or `|:-:|:-:|`.
fn is_rule(text: &[char]) -> bool {
    let holds = |mark| has(text, mark);
    let is_table = || split(text, &['|']).len() > 3 && text.windows(2).any(|two| two == ['-'; 2]);
    text.iter().all(|mark| matches!(mark, '-' | '=' | '+' | '|' | ':' | ' '))
        && (holds('=') || holds(':') || holds('+') && holds('-') || is_table())
}

/// The parts of a line that lie between bars under the separate stretches of a rule.
fn in_frames<'a>(text: &'a [char], rule: &[char]) -> Vec<&'a [char]> {
    let (mut panes, mut start) = (Vec::new(), 0);
    for stretch in split(rule, &[' ']) {
        if let Some(pane @ ['|', .., '|']) = text.get(start..start + stretch.len()) {
            panes.push(pane);
        }
        start += stretch.len() + 1;
    }
    panes
}

/// The parts of a line between bars that hold several cells each.
fn between_bars(text: &[char]) -> Vec<&[char]> {
    let mut panes = split(text, &['|']);
    panes.retain(|pane| has(trim(pane), ' '));
    panes
}

/// The parts of a line between its widest gaps, if those are more than a space.
fn spaced_out(text: &[char]) -> Vec<&[char]> {
    let (mut panes, mut rest) = (Vec::new(), trim(text));
    let gap = rest.split(|&letter| letter != ' ').map(<[char]>::len).max().unwrap_or(0);
    while gap > 1 && !rest.is_empty() {
        let mut spaces = 0;
        let end = rest.iter().position(|&letter| {
            spaces = if letter == ' ' { spaces + 1 } else { 0 };
            spaces == gap
        });
        let (pane, after) = rest.split_at(end.unwrap_or(rest.len()));
        panes.push(pane);
        rest = trim(after);
    }
    panes
}

/// The cells of several rows of one width, and how many rows there are.
fn side_by_side(panes: &[&[char]]) -> Option<(Vec<Cell>, usize)> {
    let mut all = Vec::new();
    for (index, pane) in panes.get(..panes.len().max(2))?.iter().enumerate() {
        let pane = cells(pane).filter(|pane| pane.len() >= SMALLEST_TELLING)?;
        if all.len() != index * pane.len() {
            return None;
        }
        all.extend_from_slice(&pane);
    }
    Some((all, panes.len()))
}

/// Parts a piece that holds a whole board into its rows.
fn row_texts(text: &[char], is_bracketed: bool) -> Vec<&[char]> {
    let is_title = matches!(trim(text), ['=' | '-' | '*' | '#', ..]) && !has(text, 'q');
    for separator in [';', '|', ',', ' '] {
        let mut parts = split(text, &[separator]);
        parts.retain(|part| !trim(part).is_empty());
        let [first, .., last] = parts[..] else { continue };
        let width_of = |part| cells(part).map_or(0, |cells| cells.len());
        let width = width_of(first);
        let is_square = width == parts.len() && width == width_of(last);
        if is_square && (is_bracketed || width > 2 && !is_title)
            || width > 2 && is_bracketed && separator == ','
        {
            return parts;
        }
    }
    vec![text]
}

/// Drops a label in words, such as `Row 3:`, or a prompt that no line end followed.
fn without_label(text: &[char]) -> &[char] {
    let label = run_length(text, |letter| !matches!(letter, ':' | '=' | '?' | '>'));
    match (trim(text), text.get(label + 1..)) {
        // Lines that say they are columns must not pass for rows.
        (['c', 'o', 'l', ..], _) => text,
        (['a'..='z', 'a'..='z', ..], Some(rest)) => rest,
        _ => text,
    }
}
