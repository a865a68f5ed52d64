//! The textbook N-Queens count, which the benchmarks compare the visualiser against: recursion,
//! three bitmasks and mirror symmetry, on one thread.
//!
//! `yardstick 8` prints `{"solutions":92,"ms":0.012}`.

use std::process::ExitCode;
use std::time::Instant;

fn main() -> ExitCode {
    let Some(size @ 1..=32) = std::env::args().nth(1).and_then(|text| text.parse().ok()) else {
        eprintln!("Usage: yardstick N, where N is a board size from 1 to 32");
        return ExitCode::FAILURE;
    };
    let start = Instant::now();
    let solutions = count(size);
    let ms = start.elapsed().as_secs_f64() * 1000.0;
    println!(r#"{{"solutions":{solutions},"ms":{ms:.3}}}"#);
    ExitCode::SUCCESS
}

/// Counts the solutions. Those that start in the bottom half mirror those that start in the top.
fn count(size: u32) -> u64 {
    let all = u32::MAX >> (32 - size);
    let starting_in = |row: u32| {
        let queen = 1 << row;
        completions(all, queen, queen << 1, queen >> 1)
    };
    let top_half: u64 = (0..size / 2).map(starting_in).sum();
    let middle = if size % 2 == 1 { starting_in(size / 2) } else { 0 };
    2 * top_half + middle
}

/// Counts the ways to fill the remaining columns, given the rows attacked in the next one.
fn completions(all: u32, rows: u32, down: u32, up: u32) -> u64 {
    if rows == all {
        return 1;
    }
    let mut total = 0;
    let mut safe = all & !(rows | down | up);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += completions(all, rows | queen, (down | queen) << 1, (up | queen) >> 1);
    }
    total
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_published_counts() {
        let counts: Vec<u64> = (1..=10).map(super::count).collect();
        assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
    }
}
