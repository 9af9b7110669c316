//! What is wrong with a level that is well formed: the faults that only thought or play shows.

mod deals;
mod link;
mod report;
mod swap;

pub(crate) use report::Finding;

use crate::level::{Level, with_mode};
use crate::rules::Game;
use report::Report;

/// A game whose levels can be checked.
trait Checked: Game {
    fn check(setup: &Self::Setup, report: &mut Report);
}

/// Everything found wrong with `level`. It deals and plays, so keep it off the window's thread.
pub(crate) fn check(level: &Level) -> Vec<Finding> {
    let mut report = Report { level, findings: Vec::new() };
    with_mode!(&level.setup, |G, setup| G::check(setup, &mut report));
    report.stars_for_nothing();
    report.findings
}
