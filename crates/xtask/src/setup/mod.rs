//! Getting what the commands need.
//!
//! Each function is quick and silent when its tool is already there. Otherwise it says what it is
//! installing, tries the quickest route first, and fails with advice.

pub mod chromium;
pub mod rust;
pub mod tool;
