//! Cuts a block of rows into square boards, without its labels and margins.

use super::cells::{BLANK, Cell, ONE, QUEEN, count};
use super::choose::{Candidate, Form};
use super::pieces::Text;
use super::rows::Row;
use super::tidy::trim;
use super::{Fault, Note, ParseError, symbols};
use crate::MAX_SIZE;

/// The boards of one block, which may lie below or beside each other.
pub(super) fn read(rows: &[&Row], text: &Text, boards: &mut Vec<Candidate>) {
    let first = rows[0];
    let twins = rows.windows(2).find(|two| two[0].cells.len() == two[1].cells.len());
    let full_width = twins.map_or(first, |two| two[0]).cells.len();
    let (left, width) = without_labels(rows, full_width);
    if let Some(odd) = rows.iter().position(|row| row.cells.len() != full_width) {
        // The whole boards on either side of a damaged one are still boards.
        if rows.len() >= 2 * width && rows.len().is_multiple_of(width) {
            return rows.chunks(width).for_each(|board| read(board, text, boards));
        }
        let fault = Fault::Ragged { width: rows[odd].cells.len(), expected: full_width };
        return boards.push(damaged(rows, width, rows[odd].line, fault));
    }

    let has_several = count(&first.cells, |cell| cell == QUEEN) > 1 || rows.len() == 1;
    let is_flat = |&side: &usize| {
        first.cells.contains(&QUEEN) && count(&first.cells, Cell::looks_empty) > 0 && has_several
            || side > 3 && count(&first.cells, |cell| cell == ONE) == side
            || width > MAX_SIZE + 2
            || text.expected == Some(side)
    };
    let side = (3..=MAX_SIZE).find(|side| side * side == width && rows.len() != width);
    if let Some(side) = side.filter(is_flat) {
        for row in rows {
            boards.push(drawn(&row.cells[left..][..width], side, &[row], Some(Note::OneLine)));
        }
        return;
    }

    let is_paned = rows.len() != width && rows.iter().all(|row| row.panes == first.panes);
    let panes = if is_paned && width == full_width { first.panes } else { 1 };
    let (inner, left, size, note) = without_margins(rows, left, width / panes, text);
    // A row or two too many is one damaged board, and not the start of a second.
    for square in inner.chunks(if inner.len() < 2 * size { inner.len() } else { size }) {
        if square.len() != size {
            let fault = Fault::NotSquare { rows: square.len(), cols: size };
            return boards.push(damaged(square, size, square[0].line, fault));
        }
        for pane in 0..panes {
            boards.push(read_square(square, left + pane * size, note));
        }
    }
}

/// Where the squares start in each row, and how many there are between any row labels.
fn without_labels(rows: &[&Row], width: usize) -> (usize, usize) {
    let counts_to = |col: usize, size: usize| {
        let label = |row: usize| rows.get(row)?.cells.get(col)?.ordinal();
        let runs_on = |first: usize| {
            (0..size).all(|row| label(row) == Some(first + row))
                || (0..size).all(|row| label(size - 1 - row) == Some(first + row))
        };
        // Among numbers, a column that starts 0, 1 is more likely to belong to a 3×3 grid.
        (size > 2 || size == 2 && !rows[0].is_numeric()) && (runs_on(0) || runs_on(1))
    };
    if counts_to(0, width - 2) && counts_to(width - 1, width - 2) {
        (1, width - 2)
    } else if counts_to(0, width - 1) {
        (1, width - 1)
    } else {
        (0, width - usize::from(counts_to(width - 1, width - 1)))
    }
}

/// Leaves out plain rows and blank columns at the edges, while they keep the block from being
/// square. Gives the rows, the first column and the width that are left, and a note if any went.
fn without_margins<'a, 'b>(
    mut rows: &'a [&'b Row<'b>],
    mut left: usize,
    mut width: usize,
    text: &Text,
) -> (&'a [&'b Row<'b>], usize, usize, Option<Note>) {
    let all = rows;
    let is_blank = |col: usize| all.iter().all(|row| row.cells[col] == BLANK);
    let mut note = None;
    // A sheet with a title is wider and taller than its board, and may be square by chance.
    let filled = rows.iter().filter(|row| !row.may_be_rule()).count();
    if rows.len() == width
        && filled + 1 == width
        && is_blank(left + width - 1)
        && has_title(rows[0], text)
    {
        (width, note) = (filled, Some(Note::Margin));
    }
    while !rows.len().is_multiple_of(width) && rows.len() < 2 * width {
        match rows {
            [edge, rest @ ..] | [rest @ .., edge] if rows.len() > width && edge.may_be_rule() => {
                rows = rest;
            }
            _ if rows.len() > width || rows.len() < 3 => break,
            _ if is_blank(left + width - 1) => width -= 1,
            _ if is_blank(left) => (left, width) = (left + 1, width - 1),
            _ => break,
        }
        note = note.or(Some(Note::Border));
    }
    (rows, left, width, note)
}

/// Whether the line above is a title in a spreadsheet, which pads it with empty cells.
fn has_title(top: &Row, text: &Text) -> bool {
    let index = text.pieces.partition_point(|piece| piece.line + 1 < top.line);
    let is_padded = |above: &[char]| matches!(above, [.., ',' | ';' | '\t', ',' | ';' | '\t']);
    text.pieces.get(index).is_some_and(|it| it.line < top.line && is_padded(trim(it.text)))
}

/// The board that is as wide as there are rows, from the column `left` on.
pub(super) fn read_square(rows: &[&Row], left: usize, note: Option<Note>) -> Candidate {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend_from_slice(&row.cells[left..][..rows.len()]);
    }
    drawn(&cells, rows.len(), rows, note)
}

fn drawn(cells: &[Cell], size: usize, rows: &[&Row], note: Option<Note>) -> Candidate {
    let mut board = symbols::to_board(cells, size, rows[0].line);
    if let (Ok(board), Some(note)) = (&mut board, note) {
        board.note(note);
    }
    Candidate::new(Form::Drawn, size, lines(rows), board)
}

fn damaged(rows: &[&Row], size: usize, line: usize, fault: Fault) -> Candidate {
    Candidate::new(Form::Drawn, size, lines(rows), Err(ParseError::at(line, fault)))
}

fn lines(rows: &[&Row]) -> (usize, usize) {
    (rows[0].line, rows[rows.len() - 1].piece.last_line)
}
