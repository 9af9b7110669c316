//! What a player is told when no pair is left, or when a win is plainly out of reach. The board
//! stays in sight. With no pair left, it gives up the focus to the tools that can help.

use bevy::prelude::*;

use crate::game::board::BoardArea;
use crate::game::play::{RoundStatus, Session, StandingNotice, UsualDisplay, Winnability};
use crate::game::widgets::Widgets;
use crate::game::words::{Phrase, say};
use crate::rules::Verdict;
use crate::rules::link::Link;

/// Such a game needs no search to be known as lost, so Rewind is offered at once.
pub(super) fn note_goal_out_of_reach(
    sessions: Query<&mut Session<Link>, (Changed<Session<Link>>, With<UsualDisplay>)>,
) {
    for mut session in sessions {
        if session.verdict() != Some(&Verdict::Unsolvable) && session.game().is_out_of_reach() {
            let game = session.game().clone();
            session.learn(&game, Verdict::Unsolvable);
        }
    }
}

pub(super) fn offer_ways_out(
    areas: Query<(Entity, &BoardArea)>,
    mut boards: Query<(&Session<Link>, &RoundStatus, &mut StandingNotice), With<UsualDisplay>>,
    mut widgets: Widgets,
) {
    for (area, &BoardArea(board)) in areas {
        let Ok((session, now, mut notice)) = boards.get_mut(board) else { continue };
        widgets.set_enabled(area, !now.is_stuck());
        notice.set_if_neq(StandingNotice(advice(session.game(), now)));
    }
}

/// What is wrong, if anything is. It names only the help that the player still has.
fn advice(game: &Link, now: &RoundStatus) -> Option<Phrase> {
    // A deal that is lost from the start has a notice of its own.
    let has_become_lost = now.can_act && now.has_past && now.winnability == Winnability::Lost;
    let mut sentences = Vec::new();
    if has_become_lost && game.is_out_of_reach() {
        sentences.push(say!("stuck-out-of-reach"));
    } else if now.is_stuck() {
        sentences.push(say!("stuck-title"));
        sentences.extend((now.shuffles_left != Some(0)).then(|| say!("stuck-shuffle")));
    } else {
        return None;
    }
    if now.can_undo() {
        sentences.push(if now.has_way_back { say!("stuck-rewind") } else { say!("stuck-undo") });
    }
    Some(Phrase::sentences(sentences))
}
