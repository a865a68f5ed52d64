//! The greedy start: shuffle the rows, then deal each column one whose diagonals are free.
//!
//! Throughout, `queens` is a permutation. The columns dealt so far hold their rows, and the rest
//! of it is the pool of unused rows.

use super::lines::Lines;
use crate::random::Random;

/// How many unused rows a column looks at before it settles for an attacked one.
const LONGEST_RUN: usize = 256;

/// Rows are tested this many at a time, which trades a few wasted tests for far fewer
/// mispredicted branches.
const GROUP: usize = 4;

/// Adds a shuffled block of new rows to `queens`, which brings it to `length` of the `size` rows.
///
/// One shuffle of millions of rows would miss the cache at every swap. Instead each block draws
/// its rows evenly from the whole board, and is shuffled on its own.
pub(super) fn shuffle_in_rows(queens: &mut Vec<u32>, length: u32, size: u32, random: &mut Random) {
    let stride = even_stride(size);
    let block_start = queens.len();
    let mut row = (block_start as u64 * u64::from(stride) % u64::from(size)) as u32;
    queens.resize(length as usize, 0);
    let block = &mut queens[block_start..];
    for queen in block.iter_mut() {
        *queen = row;
        row = (row + stride) % size;
    }
    random.shuffle(block);
}

/// A step that visits every row once, as it shares no factor with `size`, and spreads its visits
/// evenly, as it is close to the golden section of `size`.
fn even_stride(size: u32) -> u32 {
    let mut stride = (f64::from(size) * 0.618_033_988_749_895) as u32;
    while greatest_common_divisor(stride, size) != 1 {
        stride += 1;
    }
    stride
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Moves an unused row into `col`. Returns whether it found one that no queen attacks.
#[inline(always)]
pub(super) fn deal_row(queens: &mut [u32], col: u32, lines: &Lines) -> bool {
    // The pool is shuffled already, so a run of neighbours is as good as random draws. Each
    // column's run starts a little further on: past the rows just refused, but still in the cache.
    let unused = &mut queens[col as usize..];
    let length = unused.len().min(LONGEST_RUN);
    let offset = col as usize * GROUP % (unused.len() - length + 1);
    let safe = first_safe(&unused[offset..offset + length], col, lines);
    unused.swap(0, offset + safe.unwrap_or(0));
    safe.is_some()
}

/// The index of the first of `rows` that is safe in `col`.
#[inline(always)]
fn first_safe(rows: &[u32], col: u32, lines: &Lines) -> Option<usize> {
    let mut index = 0;
    while let Some(&[first, second, third, fourth]) = rows[index..].first_chunk::<GROUP>() {
        let attacked = is_attacked(first, col, lines) as u32
            | (is_attacked(second, col, lines) as u32) << 1
            | (is_attacked(third, col, lines) as u32) << 2
            | (is_attacked(fourth, col, lines) as u32) << 3;
        if attacked != 0b1111 {
            return Some(index + attacked.trailing_ones() as usize);
        }
        index += GROUP;
    }
    (index..rows.len()).find(|&index| !is_attacked(rows[index], col, lines))
}

/// Whether a square in an unused row lies on a queen's diagonal.
#[inline(always)]
fn is_attacked(row: u32, col: u32, lines: &Lines) -> bool {
    let [_, diagonal, anti_diagonal] = lines.through(row, col);
    lines.is_taken(diagonal) | lines.is_taken(anti_diagonal)
}
