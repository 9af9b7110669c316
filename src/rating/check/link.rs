//! The checks of a Link Two level.

use super::deals::Sample;
use super::{Report, list};
use crate::level::Part;
use crate::rules::link::{Link, Setup, Token};

pub(super) fn check(setup: &Setup, report: &mut Report) {
    let sealed = setup.sealed_in();
    if let Some(&first) = sealed.first() {
        report.error(
            Part::Cell(first),
            format!("the level cannot be won: no path can ever free {}", list(&sealed)),
            "open a way through the walls, or leave these cells empty",
        );
    } else {
        let has_dealt_cells = setup.board.iter().any(|(_, &token)| token == Token::Dealt);
        let deal = if has_dealt_cells { Sample::<Link>::of_seeds } else { Sample::of_typed };
        let fix = "move some tiles or walls, or write `?` for tiles that the dealer may choose";
        let sample = deal(setup);
        sample.report_unwon(report, Part::Field("board"), fix);
        sample.report_first_move(report);
    }
    report.stars_above(setup.best_score(), "a game of nothing but quick pairs scores");
}
