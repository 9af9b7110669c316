//! How often "Can I win?" is answered, over the positions of real games.
//!
//! `cargo test --release --no-default-features --lib answer_rate -- --ignored --nocapture`

use cpu_time::ThreadTime;

use super::*;
use crate::rules::{History, Player};

/// The search was tuned on seeds below 100.
const SEEDS: std::ops::Range<u64> = 1000..1200;

/// The searches are bounded by work, so the shares are the same on every machine. The times are
/// only printed.
#[test]
#[ignore = "it plays 2,600 games, which takes minutes"]
fn ninety_nine_positions_in_a_hundred_are_answered_under_each_shift() {
    for shift in Shift::ALL {
        let setup = Setup { shift: shift.into(), ..blank(18, 8, 36) };
        let mut tally = Tally::default();
        for seed in SEEDS {
            tally.play(&setup, Seed(seed));
        }
        let Tally { positions, searched, unanswered, worst_seconds } = tally;
        let share = 100.0 - 100.0 * f64::from(unanswered) / f64::from(positions);
        println!(
            "{:>15}: {share:.2}% of {positions} positions; {searched} searched, \
             {unanswered} unanswered, worst {worst_seconds:.2} s",
            format!("{shift:?}")
        );
        assert!(share >= 99.0, "{shift:?}");
    }
}

#[derive(Default)]
struct Tally {
    positions: u32,
    /// Those whose answer did not follow from the one before, or from a shuffle.
    searched: u32,
    /// Those that stayed unknown.
    unanswered: u32,
    worst_seconds: f64,
}

impl Tally {
    /// Has the typical bot play a deal to its end, and keeps each answer as the window does.
    fn play(&mut self, setup: &Setup, seed: Seed) {
        let mut history = History::new(Link::deal(setup, seed));
        let mut rng = Rng::new(seed.branch(1));
        while let Some(action) = history.game().choose(Player::Typical, &mut rng) {
            let shuffle = matches!(action, Action::Shuffle(_)).then(|| history.game().shuffle());
            history.play(action).unwrap();
            if history.game().status().is_over() {
                break;
            }
            if let Some(shuffle) = shuffle {
                history.learn(&history.game().clone(), shuffle.unwrap().verdict);
            }
            if history.verdict().is_none() {
                self.ask(&mut history);
            }
            self.positions += 1;
            if history.verdict() == Some(&Verdict::Unknown) {
                self.unanswered += 1;
            }
        }
    }

    fn ask(&mut self, history: &mut History<Link>) {
        let start = ThreadTime::now();
        let verdict = CanWin::of(history).answer(&Cancel::default());
        let seconds = start.elapsed().as_secs_f64();
        if let Verdict::Solved(_) = verdict {
            assert_wins(history.game(), &verdict);
        }
        history.learn(&history.game().clone(), verdict);
        self.searched += 1;
        self.worst_seconds = self.worst_seconds.max(seconds);
    }
}
