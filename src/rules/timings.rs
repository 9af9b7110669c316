//! The speed that fits a person's games.

use std::iter::Sum;
use std::time::Duration;

use super::{Game, History, Player, Rng, Seed, Speed, Turn};

/// The time that a person took over some moves, and the typical player in the same positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timings {
    pub(crate) moves: usize,
    person: Duration,
    typical: Duration,
}

impl Timings {
    /// The times of single moves scatter so widely that fewer leave a speed more than a tenth off.
    pub(crate) const ENOUGH_MOVES: usize = 50;
    /// A move that took longer is taken for a break from the game.
    const BREAK: Duration = Duration::from_secs(120);
    /// How many times the typical player is asked in each position.
    const SAMPLES: u32 = 8;

    /// Of the moves of one game. Those with no time, with a hint or after a break are left out,
    /// and so are shuffles.
    pub(crate) fn of<G: Game>(history: &History<G>) -> Self {
        let hinted: Vec<_> = history.hinted_turns().collect();
        let mut replay = history.clone();
        let mut rng = Rng::new(Seed::default());
        let mut time_before = Some(Duration::ZERO);
        let made = history.actions().iter().zip(history.times()).enumerate();
        made.filter_map(|(turn, (action, time))| {
            let before = std::mem::replace(&mut time_before, time);
            let person = time?.checked_sub(before?).filter(|&taken| taken <= Self::BREAK)?;
            G::move_of(action).filter(|_| !hinted.contains(&Turn(turn)))?;
            replay.go_to(Turn(turn));
            let sample = |_| {
                Some(replay.game().next_action(Player::Typical, Speed::TYPICAL, &mut rng)?.after)
            };
            let samples: Duration = (0..Self::SAMPLES).map(sample).sum::<Option<_>>()?;
            Some(Self { moves: 1, person, typical: samples / Self::SAMPLES })
        })
        .sum()
    }

    /// The speed at which the typical player needs the person's time in all, given enough moves.
    pub(crate) fn speed(self) -> Option<Speed> {
        (self.moves >= Self::ENOUGH_MOVES)
            .then(|| Speed::times(self.typical.div_duration_f64(self.person)))
    }
}

impl Sum for Timings {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            moves: sum.moves + more.moves,
            person: sum.person + more.person,
            typical: sum.typical + more.typical,
        })
    }
}
