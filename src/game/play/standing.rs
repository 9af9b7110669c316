//! How the game stands, in terms that every screen can read, and the moment at which it ends.

use std::time::Duration;

use bevy::prelude::*;

use super::intent::Intents;
use super::{Clock, Holds, InPlay, Pilot, Playable, Round, Session};
use crate::game::board::motion::{Travel, Tween, Vanish};
use crate::game::flow::{Frame, Menu, Screen};
use crate::game::rest::{Need, Wake};
use crate::game::theme::{Phrase, binding};
use crate::save::Best;
use crate::{Score, Status, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().init_resource::<Help>();
    app.add_plugins((binding::plugin::<Standing>, binding::plugin::<Notice>));
    app.add_systems(OnExit(Screen::Playing), |mut commands: Commands| {
        commands.remove_resource::<Standing>()
    });
    let conclude = conclude.run_if(resource_exists::<Standing>.and_then(is_settled));
    app.add_systems(Update, conclude.in_set(Frame::Judge));
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, take_stock::<M>.in_set(Frame::Follow).in_set(InPlay::of::<M>()));
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    pub(crate) score: Score,
    pub(crate) outlook: Outlook,
    /// The outlook before the first move.
    pub(crate) deal: Outlook,
    /// Whether an earlier position is known to be winnable.
    pub(crate) has_way_back: bool,
    /// Whether the player is the one who moves.
    pub(crate) in_hand: bool,
    /// Whether to stop now would be a win, as in a game that is played for score.
    pub(crate) can_finish: bool,
    pub(crate) has_past: bool,
    pub(crate) has_future: bool,
    pub(crate) hints_left: Option<u32>,
    pub(super) time_earned: Duration,
}

impl Standing {
    pub(crate) fn can_undo(&self) -> bool {
        self.in_hand && self.has_past
    }
}

/// Whether the present position can still be won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlook {
    NotSearched,
    Winnable,
    Lost,
    Unknown,
}

impl From<Option<&Verdict>> for Outlook {
    fn from(verdict: Option<&Verdict>) -> Self {
        match verdict {
            None => Self::NotSearched,
            Some(Verdict::Solved(_)) => Self::Winnable,
            Some(Verdict::Unsolvable) => Self::Lost,
            Some(Verdict::Unknown) => Self::Unknown,
        }
    }
}

/// The help that the player has had in this round. An undo does not give it back.
#[derive(Resource, Default)]
pub(crate) struct Help {
    pub(crate) hints: u32,
    pub(crate) used_undo: bool,
    /// Whether the level is played without its clock.
    pub(crate) relaxed: bool,
    /// The result to beat.
    pub(crate) best_before: Option<Best>,
}

/// One line to the player, shown until they do something.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Notice(pub(crate) Option<Phrase>);

fn take_stock<M: Playable>(
    mut commands: Commands,
    session: Res<Session<M>>,
    (round, clock, help): (Res<Round>, Res<Clock>, Res<Help>),
    standing: Option<Res<Standing>>,
) {
    let game = session.game();
    let in_hand = round.pilot == Pilot::Player && !clock.has_run_out();
    let now = Standing {
        status: if clock.has_run_out() { game.status_at_time_up() } else { game.status() },
        score: game.score(),
        outlook: session.verdict().into(),
        deal: session.deal_verdict().into(),
        has_way_back: session.previous().and_then(|turn| session.last_line(turn)).is_some(),
        in_hand,
        can_finish: in_hand && game.status_at_time_up() == Status::Won,
        has_past: session.previous().is_some(),
        has_future: session.next().is_some(),
        hints_left: round.level.hints.map(|hints| hints.saturating_sub(help.hints)),
        time_earned: game.time_earned(),
    };
    if standing.as_deref() != Some(&now) {
        commands.insert_resource(now);
    }
}

type Unsettled = Or<(With<Holds>, With<Tween<Travel>>, With<Tween<Vanish>>)>;

/// Whether the board shows the position, and nothing that was asked for is still to come.
pub(super) fn is_settled(moving: Query<(), Unsettled>, intents: Res<Intents>) -> bool {
    moving.is_empty() && intents.0.is_empty()
}

fn conclude(
    standing: Res<Standing>,
    round: Res<Round>,
    mut menu: ResMut<NextState<Menu>>,
    mut wake: ResMut<Wake>,
) {
    match standing.status {
        Status::Playing => return,
        // Whoever watches a replay may want to step back through it.
        _ if round.pilot == Pilot::Replay => return,
        Status::Stuck if standing.in_hand => menu.set(Menu::Stuck),
        _ => menu.set(Menu::Result),
    }
    wake.need(Need::Frame);
}
