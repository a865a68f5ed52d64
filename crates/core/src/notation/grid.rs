//! Boards that are drawn: picks the rows that make a square, and takes off labels and frames.

use super::cells::{self, BLANK, Cell, DOT, QUEEN, Row, count};
use super::pieces::{Bounds, Piece};
use super::tidy::{has, run_length};
use super::{ParseError, ParsedBoard, Reading, symbols};
use crate::MAX_SIZE;

pub(super) fn read(pieces: &[Piece]) -> Reading {
    if let Some(board) = read_indented(pieces)? {
        return Ok(Some(board));
    }
    let mut rows = cells::rows(pieces);
    if is_tiny(&rows) {
        let mut board = read_square(&rows)?;
        if rows.iter().all(|row| count(&row.cells, Cell::is_number) == 2) {
            board.note("The numbers were read as a 2×2 grid, not as two pairs.");
        }
        return Ok(Some(board));
    }
    rows.retain(|row| row.cells.len() > 2 && row.is_drawn());
    drop_rules(&mut rows);
    match &rows[..] {
        [] => Ok(None),
        [row] => read_flat(row),
        // Rows with no repeats, such as "a = 1", are not a broken grid.
        _ if !rows.iter().any(has_repeats) => Ok(None),
        _ => read_first_board(&mut rows).map(Some),
    }
}

/// Whether the rows are a 1×1 or 2×2 grid and nothing else. Among other rows, they would be noise.
fn is_tiny(rows: &[Row]) -> bool {
    let is_short = |row: &Row| row.cells.len() == 2 && count(&row.cells, Cell::is_above_one) == 0;
    match rows {
        [row] => matches!(row.cells[..], [QUEEN | DOT]),
        [top, bottom] => is_short(top) && is_short(bottom),
        _ => false,
    }
}

fn has_repeats(row: &Row) -> bool {
    row.cells.windows(2).any(|two| two[0] == two[1]) || row.cells.contains(&QUEEN)
}

/// Drops lines such as `-----`, unless they make the square or match a row in width and symbol.
fn drop_rules(rows: &mut Vec<Row>) {
    if rows.iter().all(|row| row.cells.len() == rows.len()) {
        return;
    }
    let sample = rows.iter().find(|row| !row.may_be_rule() && has_repeats(row));
    let sample = sample.map_or(Vec::new(), |row| row.cells.clone());
    rows.retain(|row| {
        !row.may_be_rule() || row.cells.len() == sample.len() && sample.contains(&row.cells[0])
    });
}

/// Reads the first run of rows of one width, and accounts for the rows around it.
fn read_first_board(rows: &mut [Row]) -> Result<ParsedBoard, ParseError> {
    let same_width = |two: &[Row]| two[0].cells.len() == two[1].cells.len();
    let start = rows.windows(2).position(same_width).unwrap_or(0);
    let width = rows[start].cells.len();
    let height = rows[start..].iter().take_while(|row| row.cells.len() == width).count();
    let (before, rest) = rows.split_at_mut(start);
    let (run, after) = rest.split_at_mut(height);
    if run.len() > MAX_SIZE && width > MAX_SIZE + 2 {
        return Err(ParseError::too_large(run[0].line));
    }

    // A neighbour of another width is a damaged row if it is drawn like the rest; else a title.
    let spacing = run.get(1).map_or(usize::MAX, |second| second.cuts - run[0].cuts);
    let is_kin = |row: &Row| {
        let is_known = |cell| run.iter().take(MAX_SIZE).any(|own| own.cells.contains(cell));
        row.cells.iter().skip(1).take(MAX_SIZE).all(is_known)
    };
    let above = before.last().filter(|row| run[0].cuts - row.cuts <= spacing);
    let below = after.first().filter(|row| row.cuts - run[height - 1].cuts <= spacing);
    for neighbour in [above, below] {
        if let Some(row) = neighbour.filter(|row| is_kin(row) && height < 2 * width) {
            return Err(ParseError::ragged(row.line, row.cells.len(), width));
        }
    }
    let has_more = before.last().is_some_and(is_kin) || after.first().is_some_and(is_kin);

    let labelled_size = drop_labels(run);
    let (run, size) = without_borders(run, labelled_size);
    if !starts_with_square(run, size) {
        return Err(ParseError::not_square(run[0].line, run.len(), size));
    }
    let mut board = read_square(&run[..size])?;
    if run.len() < height || size < labelled_size {
        board.note("A plain line at the edge was read as a border, not as empty squares.");
    }
    if has_more || run.len() > size {
        board.note_more_boards();
    }
    Ok(board)
}

/// Leaves out plain rows at the top or bottom, or a blank last column, if they are too many for a
/// square. Gives the rows and the width that are left.
fn without_borders(mut run: &[Row], width: usize) -> (&[Row], usize) {
    if run.len() + 1 == width && run.iter().all(|row| row.cells.last() == Some(&BLANK)) {
        return (run, width - 1);
    }
    while (width + 1..2 * width).contains(&run.len()) {
        run = match run {
            [edge, rest @ ..] | [rest @ .., edge] if edge.may_be_rule() => rest,
            _ => break,
        };
    }
    (run, width)
}

/// Whether the run is a whole number of boards, or has a clear gap after the first.
fn starts_with_square(run: &[Row], size: usize) -> bool {
    let gap_above = |index: usize| run[index].cuts - run[index - 1].cuts;
    run.len().is_multiple_of(size)
        || run.len() > size && (1..size).all(|index| gap_above(index) < gap_above(size))
}

/// Takes off row labels on the left, the right or both, and gives the width that is left.
fn drop_labels(run: &mut [Row]) -> usize {
    let width = run[0].cells.len();
    let counts_to = |col: usize, size: usize| {
        let label = |row: usize| run.get(row)?.cells[col].ordinal();
        let runs_on = |first: usize| {
            (0..size).all(|row| label(row) == Some(first + row))
                || (0..size).all(|row| label(size - 1 - row) == Some(first + row))
        };
        // Among numbers, a column that starts 0, 1 is more likely to belong to a 3×3 grid.
        (size > 2 || size == 2 && count(&run[0].cells, Cell::is_number) < width)
            && (runs_on(0) || runs_on(1))
    };
    let is_on_both = counts_to(0, width - 2) && counts_to(width - 1, width - 2);
    let is_on_left = is_on_both || counts_to(0, width - 1);
    let is_on_right = is_on_both || !is_on_left && counts_to(width - 1, width - 1);
    for row in run.iter_mut() {
        row.cells.truncate(width - usize::from(is_on_right));
        if is_on_left {
            row.cells.remove(0);
        }
    }
    run[0].cells.len()
}

fn read_square(rows: &[Row]) -> Result<ParsedBoard, ParseError> {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend_from_slice(&row.cells[..rows.len()]);
    }
    symbols::to_board(&cells, rows.len(), rows[0].line)
}

/// A board with all its rows on one line. Up to 32 numbers are a list of rows instead.
fn read_flat(row: &Row) -> Reading {
    let length = row.cells.len();
    let has_queen = row.cells.contains(&QUEEN) && count(&row.cells, Cell::looks_empty) > 0;
    match (3..=MAX_SIZE).find(|size| size * size == length) {
        Some(size) if has_queen || length > MAX_SIZE => {
            let mut board = symbols::to_board(&row.cells, size, row.line)?;
            board.note("The line was read as a whole board, row after row.");
            Ok(Some(board))
        }
        _ if has_queen && has_repeats(row) && count(&row.cells, Cell::is_above_one) == 0 => {
            Err(ParseError::not_square(row.line, 1, length))
        }
        _ => Ok(None),
    }
}

/// A grid whose empty squares are spaces: one queen to a line, placed by her indent alone.
fn read_indented(pieces: &[Piece]) -> Reading {
    let mut indents = Vec::new();
    for piece in pieces {
        let is_spaced = piece.bounds == Bounds::Line && !has(piece.text, '\t');
        if is_spaced && matches!(&piece.tokens[..], [only] if only.is("q")) {
            indents.push(run_length(piece.text, |&letter| letter == ' '));
        }
    }
    let size = indents.len();
    if size < 4 || size + 2 < pieces.len() {
        return Ok(None);
    }
    let line = pieces[0].line;
    let mut board = ParsedBoard::empty(size, line)?;
    let left = indents.iter().fold(usize::MAX, |least, &indent| least.min(indent));
    let fits = |step: usize| {
        indents.iter().all(|indent| (indent - left) % step == 0 && (indent - left) / step < size)
    };
    let Some(step) = (1..=4).find(|&step| fits(step)) else {
        return Err(ParseError::at(line, "The queens do not line up; draw empty squares as dots."));
    };
    for (row, indent) in indents.iter().enumerate() {
        board.place(row, (indent - left) / step);
    }
    board.note("Spaces were read as empty squares, with the leftmost queen in the first column.");
    Ok(Some(board))
}
