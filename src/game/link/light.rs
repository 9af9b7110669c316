//! The light that shows whether the board can still be cleared. It is off until the player asks,
//! since it gives much away.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::kept::Kept;
use crate::game::play::{Outlook, Session, Standing};
use crate::game::theme::binding::{says, shown_if, tinted};
use crate::game::theme::widgets::{LABEL, ONE_LINE, button, row, square};
use crate::game::theme::{palette, say};
use crate::rules::link::Link;
use crate::rules::{Budget, Game, Verdict};
use crate::save::Settings;

#[derive(Component)]
pub(super) struct Seeking;

pub(super) fn switch() -> impl Bundle {
    let label = says(
        |settings: &Kept<Settings>| {
            if settings.light { say!("light-off") } else { say!("light-on") }
        },
    );
    button(label, Shortcut::Key('L'), |world| world.resource_mut::<Kept<Settings>>().light ^= true)
}

pub(super) fn lamp() -> impl Bundle {
    let colour = || {
        tinted(|standing: &Standing| match standing.outlook {
            Outlook::Winnable => palette::GOOD,
            Outlook::Lost => palette::BAD,
            Outlook::NotSearched | Outlook::Unknown => palette::MUTED,
        })
    };
    let words = says(|standing: &Standing| match standing.outlook {
        Outlook::Winnable => say!("light-winnable"),
        Outlook::Lost => say!("light-lost"),
        Outlook::NotSearched => say!("light-thinking"),
        Outlook::Unknown => say!("light-unknown"),
    });
    let bulb = Node { border_radius: BorderRadius::MAX, ..square(12.0) };
    (
        row(8.0),
        shown_if(|settings: &Kept<Settings>| settings.light),
        children![(bulb, colour()), (LABEL.sized(14.0).bundle(), words, colour(), ONE_LINE)],
    )
}

/// Searches one position at a time, so that a quick player never piles up work.
pub(super) fn seek_verdict(
    mut commands: Commands,
    (settings, session): (Res<Kept<Settings>>, Res<Session<Link>>),
    seeking: Query<(), With<Seeking>>,
) {
    if settings.light && session.verdict().is_none() && seeking.is_empty() {
        let game = session.game().clone();
        let job =
            Job::new(move || Answer { verdict: game.solve(Budget::Quick), about: game }, learn);
        commands.spawn((Seeking, job, DespawnOnExit(Screen::Playing)));
    }
}

struct Answer {
    about: Arc<Link>,
    verdict: Verdict,
}

fn learn(In(Answer { about, verdict }): In<Answer>, mut session: ResMut<Session<Link>>) {
    session.learn(&about, verdict);
}
