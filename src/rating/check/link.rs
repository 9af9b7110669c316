//! The checks of a Link Two level.

use super::Checked;
use super::deals::Sample;
use super::report::Report;
use crate::level::{Part, listed};
use crate::rules::link::{Link, Setup};

impl Checked for Link {
    fn check(setup: &Setup, report: &mut Report) {
        let sealed = setup.sealed_in();
        if let Some(&first) = sealed.first() {
            report.error(
                Part::Cell(first),
                format!("the level cannot be won: no path can ever free {}", listed(&sealed)),
                "open a way through the walls, or leave these cells empty",
            );
        } else {
            let fix = "move some tiles or walls, or write `?` for tiles that the dealer may choose";
            let sample = Sample::<Self>::of(setup);
            sample.report_unwon(report, Part::Field("board"), fix);
            sample.report_first_move(report);
        }
        report.stars_above(setup.best_score(), "a game of nothing but quick pairs scores");
    }
}
