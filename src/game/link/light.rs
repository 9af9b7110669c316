//! The light that shows whether the board can still be cleared. It is off until the player asks,
//! since it gives much away.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::board::OnBoard;
use crate::game::input::Shortcut;
use crate::game::jobs::{Answer, Job};
use crate::game::persistence::Persistent;
use crate::game::play::{Help, Raced, Round, RoundStatus, Session, Winnability};
use crate::game::theme::binding::{says, shown_if, tinted};
use crate::game::theme::widgets::{LABEL, ONE_LINE, button, row, square};
use crate::game::theme::{palette, say};
use crate::rules::link::Link;
use crate::rules::{Budget, Cancel, Game, Verdict};
use crate::save::Settings;

#[derive(Component)]
pub(super) struct VerdictJob;

pub(super) fn switch() -> impl Bundle {
    let label = says(
        |settings: &Persistent<Settings>| {
            if settings.light { say!("light-off") } else { say!("light-on") }
        },
    );
    button(label, Shortcut::Key('L'), |world| {
        world.resource_mut::<Persistent<Settings>>().light ^= true
    })
}

pub(super) fn lamp() -> impl Bundle {
    let colour = || {
        tinted(|now: &RoundStatus| match now.winnability {
            Winnability::Winnable => palette::GOOD,
            Winnability::Lost => palette::BAD,
            Winnability::NotSearched | Winnability::Unknown => palette::MUTED,
        })
    };
    let words = says(|now: &RoundStatus| match now.winnability {
        Winnability::Winnable => say!("light-winnable"),
        Winnability::Lost => say!("light-lost"),
        Winnability::NotSearched => say!("light-thinking"),
        Winnability::Unknown => say!("light-unknown"),
    });
    let bulb = Node { border_radius: BorderRadius::MAX, ..square(12.0) };
    (
        row(8.0),
        shown_if(|settings: &Persistent<Settings>| settings.light),
        children![(bulb, colour()), (LABEL.sized(14.0).bundle(), words, colour(), ONE_LINE)],
    )
}

/// Searches one position at a time, so that a quick player never piles up work.
pub(super) fn seek_verdict(
    mut commands: Commands,
    boards: Query<(Entity, &Session<Link>)>,
    (settings, jobs): (Res<Persistent<Settings>>, OnBoard<With<VerdictJob>>),
) {
    for (board, session) in boards {
        if settings.light && session.verdict().is_none() && !jobs.any(board) {
            let about = session.game().clone();
            let work = move |cancel: &Cancel| Found {
                verdict: about.solve(Budget::QUICK.until(cancel)),
                about,
            };
            commands.spawn((Job::child_of(board, work, learn), VerdictJob));
        }
    }
}

/// Every deal says whether it can be won, so a light that was left on tells nothing before a move.
pub(super) fn count_as_help(
    boards: Query<(&Round, &Session<Link>, &mut Help), Without<Raced>>,
    settings: Res<Persistent<Settings>>,
    mut was_on: Local<Option<bool>>,
) {
    let is_just_asked = was_on.replace(settings.light) == Some(false);
    for (round, session, mut help) in boards {
        let tells = (is_just_asked || session.turn().0 > 0) && !session.game().status().is_over();
        if settings.light && tells && round.is_played() && !help.saw_verdict {
            help.saw_verdict = true;
        }
    }
}

struct Found {
    about: Arc<Link>,
    verdict: Verdict,
}

fn learn((In(board), In(found)): Answer<Found>, mut sessions: Query<&mut Session<Link>>) {
    if let Ok(mut session) = sessions.get_mut(board) {
        session.learn(&found.about, found.verdict);
    }
}
