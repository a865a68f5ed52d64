//! Boards that are drawn: gathers rows into blocks, and keeps those that are drawings.

use super::cells::{BLANK, Cell, DOT, NULL, QUEEN, are_labels, count};
use super::choose::Candidate;
use super::pieces::Text;
use super::rows::{Row, rows};
use super::{Note, block};
use crate::MAX_SIZE;

pub(super) fn read(text: &Text) -> Vec<Candidate> {
    let mut rows = rows(&text.pieces);
    if let Some(tiny) = read_tiny(&rows, text) {
        return vec![tiny];
    }
    // As sets of bits, the widths of the lists and of the rows that are more than a plain line.
    let (mut listed, mut drawn) = (0, 0);
    let mut labels = Vec::new();
    let mut is_next = true;
    rows.retain_mut(|row| {
        row.is_next &= std::mem::replace(&mut is_next, false);
        if are_labels(&row.cells) {
            labels.push(row.piece);
        } else if row.is_list() {
            listed |= bit(row);
        } else if row.cells.len() >= text.expected.unwrap_or(0).max(3) {
            drawn |= if row.may_be_rule() { 0 } else { bit(row) };
            is_next = true;
        }
        is_next
    });
    rows.retain(|row| drawn == 0 || drawn & bit(row) != 0);

    let mut found = Vec::new();
    let mut rest = &rows[..];
    while !rest.is_empty() {
        let (block, after) = rest.split_at(block_height(rest));
        rest = after;
        let block = without_strays(block);
        let earlier = found.len();
        block::read(&block, text, &mut found);
        if is_drawing(&block, &found[earlier..], listed) {
            block.iter().for_each(|row| _ = row.piece.take());
        } else {
            found.truncate(earlier);
        }
    }
    // Column labels go with the grid that they touch; elsewhere they may be a list.
    for piece in labels.into_iter().filter(|piece| !piece.is_bracketed()) {
        let next = found.partition_point(|it| it.found.last_line + 2 < piece.line);
        if found.get(next).is_some_and(|it| it.found.first_line <= piece.line + 2) {
            piece.take();
        }
    }
    found
}

fn bit(row: &Row) -> u64 {
    1 << row.cells.len().min(63)
}

/// A 1×1 or 2×2 grid. Among other rows, it would be noise.
fn read_tiny(rows: &[Row], text: &Text) -> Option<Candidate> {
    let is_short = |row: &Row| row.cells.len() == 2 && count(&row.cells, Cell::is_above_one) == 0;
    let is_grid = match rows {
        [row] => text.is_bare && matches!(row.cells[..], [QUEEN | DOT]),
        [top, bottom] => {
            let is_blank = top.cells == [BLANK; 2] && bottom.cells == [BLANK; 2];
            is_short(top) && is_short(bottom) && (bottom.is_next || bottom.is_part) && !is_blank
        }
        _ => false,
    };
    let rows: Vec<&Row> = is_grid.then(|| rows.iter().collect())?;
    rows.iter().for_each(|row| _ = row.piece.take());
    let is_numbers = rows.iter().all(|row| count(&row.cells, Cell::is_number) == 2);
    Some(block::read_square(&rows, 0, is_numbers.then_some(Note::TinyGrid)))
}

/// How many of the rows make the first block. A gap does not end it if blank or ruled lines set
/// every row apart, or if the rows after the gap are needed to make a square.
fn block_height(rows: &[Row]) -> usize {
    let run =
        |start: usize| 1 + rows[start..].windows(2).take_while(|r| r[1].follows(&r[0])).count();
    let mut height = run(0);
    let mut is_spaced = height == 1;
    while let Some(next) = rows.get(height) {
        let (last, more) = (&rows[height - 1], run(height));
        is_spaced &= more == 1;
        let width = last.cells.len();
        let completes = (height + more) * last.panes <= width && next.cells.len() == width;
        let joins = if is_spaced { next.is_next } else { completes };
        if !joins || next.is_part || last.is_part {
            break;
        }
        height += more;
    }
    height
}

/// Whether the block is surely meant as these boards. Numbers may be lists instead, and a block
/// that makes no board may be any other text.
fn is_drawing(block: &[&Row], boards: &[Candidate], listed_widths: u64) -> bool {
    let is_sound = boards.iter().all(|it| it.found.board.is_ok());
    let is_binary = |row: &&Row| count(&row.cells, |c| c.is_above_one() || c == NULL) == 0;
    if block.iter().all(|row| row.is_numeric()) {
        let is_beside_lists = listed_widths & bit(block[0]) != 0;
        let is_tight = block.windows(2).all(|two| two[1].follows(two[0]));
        let is_binary = block.iter().all(is_binary);
        // A run of `[0, 0, 0, 0]` with no break is many lists, sooner than a few blank grids.
        let is_run_of_lists = block.len() > block[0].cells.len()
            && block[0].piece.is_bracketed()
            && block[0].piece.depth < 2
            && boards.iter().all(|it| it.squares().is_empty());
        return match (is_sound, is_beside_lists) {
            (true, false) => !is_run_of_lists,
            (true, true) => is_binary && is_tight,
            (false, false) => is_binary && block.len() > 1,
            (false, true) => false,
        };
    }
    let is_telling = |row: &&&Row| row.has_repeats() && !row.may_be_rule();
    match block {
        _ if is_sound => block.iter().any(|row| row.has_repeats() || row.cells.contains(&BLANK)),
        [row] => row.cells.contains(&QUEEN) && count(&row.cells, Cell::looks_empty) > 1,
        _ => block.iter().filter(is_telling).count() > 1,
    }
}

/// Leaves out the rules and titles of a block: the rows that are not drawn like the rest.
fn without_strays<'a>(block: &'a [Row<'a>]) -> Vec<&'a Row<'a>> {
    let mut rows = Vec::from_iter(block);
    let is_sample = |two: &&[Row]| {
        two[0].cells.len() == two[1].cells.len() && !two[1].may_be_rule() && two[1].has_repeats()
    };
    let is_square = block.iter().all(|row| row.cells.len() == block.len());
    let twin = block.windows(2).find(is_sample).map(|two| &two[1]);
    let sample = twin.or(block.iter().find(|row| !row.may_be_rule()));
    let Some(sample) = sample.filter(|_| !is_square) else { return rows };
    let symbols = &sample.cells[..sample.cells.len().min(MAX_SIZE)];
    rows.retain(|row| {
        let known = row.cells.iter().filter(|cell| symbols.contains(cell)).count();
        match (row.may_be_rule(), row.cells.len() == sample.cells.len()) {
            (true, is_as_wide) => is_as_wide && known > 0,
            (false, is_as_wide) => is_as_wide || known + 1 >= row.cells.len(),
        }
    });
    rows
}
