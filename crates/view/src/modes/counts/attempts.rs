//! How many attempts backtracking makes at each size, found by seeking to the end of its run.

use nqueens_core::{Options, Timeline};

/// The next size would take the page several seconds.
const LARGEST_MEASURED: usize = 15;

#[derive(Default)]
pub(super) struct Attempts {
    /// From size 1.
    measured: Vec<u64>,
    next: Option<Timeline>,
}

impl Attempts {
    /// The attempts at a size, and whether that figure is exact. Beyond the sizes measured, the
    /// factor from one size to the next is taken to keep rising by the same amount.
    pub fn at(&self, size: u32) -> Option<(f64, bool)> {
        if let Some(&exact) = self.measured.get(size as usize - 1) {
            return Some((exact as f64, true));
        }
        let &[.., third_last, second_last, last] = self.measured.get(..LARGEST_MEASURED)? else {
            return None;
        };
        let factor = last as f64 / second_last as f64;
        let rise = factor - second_last as f64 / third_last as f64;
        let steps = 1..=size - LARGEST_MEASURED as u32;
        Some((
            steps.fold(last as f64, |attempts, step| attempts * (factor + rise * f64::from(step))),
            false,
        ))
    }

    pub fn is_behind(&self, size: usize) -> bool {
        self.measured.len() < size.min(LARGEST_MEASURED)
    }

    pub fn catch_up(&mut self, size: usize, has_time: &mut dyn FnMut() -> bool) {
        while self.is_behind(size) && has_time() {
            match &mut self.next {
                Some(timeline) if timeline.end().is_some() => {
                    self.measured.push(timeline.explored().attempts);
                    self.next = None;
                }
                Some(timeline) => _ = timeline.explore(),
                None => {
                    self.next = Options::new(self.measured.len() + 1)
                        .and_then(|options| Timeline::new(&options))
                        .ok()
                }
            }
        }
    }
}
