//! Min-conflicts repairs: move an attacked queen to the least attacked row of her column.
//!
//! Only a handful of queens are ever in conflict, so they are kept in a list of suspects. A taken
//! line holds either one queen, or the suspects that stand on it; that gives exact numbers of
//! attackers with no counter for each line. The one costly step is to learn who else stands on a
//! line that a queen has just joined, which takes a pass over the columns.

use super::lines::{LineId, Lines, SLOPES};
use crate::random::Random;

/// How many columns one step of a hunt looks at.
const COLUMNS_PER_HUNT_STEP: usize = 1 << 19;

/// One move of an attacked queen within her column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The column of the queen that moved.
    pub col: u32,
    /// The row that she left.
    pub from: u32,
    /// The row that she moved to, never the same as `from`.
    pub to: u32,
    /// The column of one queen that attacked her before the move.
    pub attacker_col: u32,
    /// The attacking pairs on the whole board after the move.
    pub conflicts_left: u32,
}

/// A queen who is, or lately was, under attack.
#[derive(Clone, Copy, Debug)]
struct Suspect {
    col: u32,
    lines: [LineId; 3],
}

/// A search along one line for the queen who was there before a newcomer.
#[derive(Clone, Copy, Debug)]
struct Hunt {
    newcomer_col: usize,
    /// Where the line meets column 0. It wraps round if that is above the board.
    first_row: u32,
    slope: i32,
    next_col: usize,
}

/// The conflicts on a board, and the repairs made to it so far.
#[derive(Debug, Default)]
pub(super) struct Repairer {
    /// Once the hunts are over, this includes every queen who shares a line.
    suspects: Vec<Suspect>,
    hunts: Vec<Hunt>,
    pub log: Vec<Repair>,
}

impl Repairer {
    /// Takes note of a queen who is about to take her lines, some of which may be taken already.
    pub fn note_arrival(&mut self, row: u32, col: u32, lines: &Lines) {
        for (line, slope) in lines.through(row, col).into_iter().zip(SLOPES) {
            if lines.is_taken(line) && self.suspects_on(line) == 0 {
                let first_row = row.wrapping_add_signed(-slope * col as i32);
                self.hunts.push(Hunt { newcomer_col: col as usize, first_row, slope, next_col: 0 });
            }
        }
        self.suspect(row, col, lines);
    }

    /// Spends one step on finding an unknown attacker. False if they are all known.
    pub fn hunt(&mut self, queens: &[u32], lines: &Lines) -> bool {
        let Some(hunt) = self.hunts.pop() else { return false };
        let end = queens.len().min(hunt.next_col + COLUMNS_PER_HUNT_STEP);
        let row = hunt.first_row.wrapping_add_signed(hunt.slope * hunt.next_col as i32);
        let col = hunt.next_col + columns_to_queen(&queens[hunt.next_col..end], row, hunt.slope);
        if col == end {
            self.hunts.push(Hunt { next_col: end, ..hunt });
        } else if col == hunt.newcomer_col {
            self.hunts.push(Hunt { next_col: col + 1, ..hunt });
        } else {
            self.suspect(queens[col], col as u32, lines);
        }
        true
    }

    /// The number of attacking pairs. The hunts must be over.
    pub fn conflicts(&self) -> u32 {
        let mut attacks = 0;
        for suspect in &self.suspects {
            for &line in &suspect.lines {
                attacks += self.suspects_on(line) - 1;
            }
        }
        attacks / 2
    }

    /// Picks a suspect at random and, if she is attacked, gives her one of her least attacked
    /// rows, which may be the one she has. There must be a conflict, and the hunts must be over.
    pub fn repair(&mut self, queens: &mut [u32], lines: &mut Lines, random: &mut Random) {
        let conflicts = self.conflicts();
        let queen = self.suspects.swap_remove(random.below(self.suspects.len() as u32) as usize);
        let attacker = self.suspects.iter().find(|other| other.shares_a_line_with(&queen));
        let Some(&Suspect { col: attacker_col, .. }) = attacker else { return };

        for &line in &queen.lines {
            if self.suspects_on(line) == 0 {
                lines.release(line);
            }
        }
        let (col, from) = (queen.col, queens[queen.col as usize]);
        let to = self.least_attacked_row(col, queens.len() as u32, lines, random);
        if to != from {
            let conflicts_left =
                conflicts + self.attackers(to, col, lines) - self.attackers(from, col, lines);
            self.log.push(Repair { col, from, to, attacker_col, conflicts_left });
        }
        queens[col as usize] = to;
        self.note_arrival(to, col, lines);
        lines.take_all_through(to, col);
    }

    /// One of the least attacked rows of a column whose queen has been lifted off the board.
    fn least_attacked_row(&self, col: u32, size: u32, lines: &Lines, random: &mut Random) -> u32 {
        // A safe square needs an empty row, and only a repair can have emptied one.
        for repair in &self.log {
            if self.attackers(repair.from, col, lines) == 0 {
                return repair.from;
            }
        }
        // Failing that, one attacker is the best there can be, and such rows are common. Starting
        // anywhere breaks ties by chance.
        let first = random.below(size);
        let (mut best, mut fewest) = (first, u32::MAX);
        for row in (0..size).map(|step| (first + step) % size) {
            let attackers = self.attackers(row, col, lines);
            if attackers < fewest {
                (best, fewest) = (row, attackers);
            }
            if fewest <= 1 {
                break;
            }
        }
        best
    }

    /// How many queens attack a square in an empty column.
    fn attackers(&self, row: u32, col: u32, lines: &Lines) -> u32 {
        let queens_on = |&line| self.suspects_on(line).max(lines.is_taken(line).into());
        lines.through(row, col).iter().map(queens_on).sum()
    }

    fn suspects_on(&self, line: LineId) -> u32 {
        self.suspects.iter().filter(|suspect| suspect.stands_on(line)).count() as u32
    }

    fn suspect(&mut self, row: u32, col: u32, lines: &Lines) {
        if self.suspects.iter().all(|suspect| suspect.col != col) {
            self.suspects.push(Suspect { col, lines: lines.through(row, col) });
        }
    }
}

impl Suspect {
    fn stands_on(&self, line: LineId) -> bool {
        let [row, diagonal, anti_diagonal] = self.lines;
        line == row || line == diagonal || line == anti_diagonal
    }

    fn shares_a_line_with(&self, other: &Self) -> bool {
        other.lines.iter().any(|&line| self.stands_on(line))
    }
}

/// Follows a line from `row`, and counts the columns before it meets one of `queens`: all of
/// them if it never does.
fn columns_to_queen(queens: &[u32], mut row: u32, slope: i32) -> usize {
    let mut meets = |queen: u32| {
        let here = row;
        row = row.wrapping_add_signed(slope);
        queen == here
    };
    queens.iter().position(|&queen| meets(queen)).unwrap_or(queens.len())
}
