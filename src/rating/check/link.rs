//! The checks of a Link Two level.

use super::clock::check_clock;
use super::deals::{Lost, Sample};
use super::idle_link::check_idle_fields;
use super::report::Report;
use super::work;
use crate::level::{Part, listed};
use crate::rules::link::{Link, Setup};
use crate::rules::{Player, Verdict, WorkDeadline};

/// A board keeps going dead where the typical player runs out of pairs this often in a game.
const DEAD_ENDS: f64 = 1.5;
const GAMES: u32 = 20;

pub(super) fn check(setup: &Setup, report: &mut Report) {
    check_idle_fields(setup, report);
    let sealed = setup.sealed_in();
    if let Some(&first) = sealed.first() {
        report.error(
            Part::Cell(first),
            format!("the level cannot be won: no path can ever free {}", listed(&sealed)),
            "open a way through the walls, or leave these cells empty",
        );
    } else {
        let fix = "move some tiles or walls, or write `?` for tiles that the dealer may choose";
        let sample = Sample::<Link>::of(setup, report);
        let lost_is = what_lost_means(&sample, report);
        sample.report_unwon(report, Part::Field("board"), fix, lost_is);
        sample.report_first_move(report);
        check_dead_ends(setup, &sample, report);
        check_clock(&sample.trial(setup, report.level, report.cancel), report);
    }
    report.stars_above(setup.best_score(), "a game of nothing but quick pairs scores");
}

/// A shuffle before the first pair can give whatever a later one can, so only that one is tried.
fn what_lost_means(sample: &Sample<Link>, report: &Report) -> Lost {
    let may_be_saved = |game: &Link| {
        let shuffle = game.shuffle_until(report.cancel);
        shuffle.is_ok_and(|shuffle| shuffle.verdict != Verdict::Unsolvable)
    };
    let deadline = WorkDeadline::after(work::GAMES);
    let mut lost = sample.lost().take_while(|_| !deadline.has_passed());
    if lost.any(may_be_saved) { Lost::UntilShuffled } else { Lost::ForGood }
}

fn check_dead_ends(setup: &Setup, sample: &Sample<Link>, report: &mut Report) {
    let mut untimed = report.level.clone();
    untimed.time_limit = None;
    let deadline = WorkDeadline::after(work::GAMES);
    let tally = sample.trial(setup, &untimed, report.cancel).play_before(
        Player::Typical,
        0..GAMES,
        deadline,
    );
    let dead_ends = tally.share(tally.shuffles() + tally.stuck());
    if dead_ends >= DEAD_ENDS {
        report.warning(
            Part::Field("board"),
            format!("the board keeps going dead: no pair is left {dead_ends:.1} times a game"),
            "use fewer `kinds`, or open more ways for paths",
        );
    }
}
