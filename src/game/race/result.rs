//! How a game of the race ended, and the ways on from there.

use std::time::Duration;

use bevy::prelude::*;

use super::finish::{Outcome, Outcomes, winner};
use super::{BestOf, Race, challenge_button, hud, is_racing, pause};
use crate::game::flow::Menu;
use crate::game::input::{Shortcut, Side};
use crate::game::persistence::SaveStore;
use crate::game::play::LatestRecord;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, PlaySound, Sound, grouped, palette, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), (count, spawn).chain().run_if(is_racing));
}

fn count(
    outcomes: Outcomes,
    mut race: ResMut<Race>,
    (own_game, saves): (Query<&LatestRecord>, Res<SaveStore>),
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(winner) = outcomes.both().map(winner).filter(|&winner| race.count(winner)) else {
        return;
    };
    // "My pace" is fitted to these.
    for latest in own_game.iter().filter(|it| !race.has_two_people() && it.record.turn().0 > 0) {
        saves.add_recent_game(latest.record.clone());
    }
    let is_lost = winner == Some(Side::Right) && !race.has_two_people();
    sounds.write(if is_lost { Sound::Loss } else { Sound::Win }.into());
}

fn spawn(mut commands: Commands, outcomes: Outcomes, race: Res<Race>) {
    let Some(both @ [left, right]) = outcomes.both() else { return };
    let title = title(&race, winner(both));
    wide_dialog(&mut commands, DespawnOnExit(Menu::Result), title, 540.0, |sheet| {
        sheet.spawn((
            grid(2, 10.0),
            Children::spawn(SpawnIter(
                Side::BOTH
                    .map(|side| figures(race.name(side), side, both[side as usize]))
                    .into_iter(),
            )),
        ));
        let has_missed_goal = both.iter().all(|it| it.time.is_none() && it.share_done.is_some());
        for remark in
            [has_missed_goal.then(|| say!("race-by-score")), race.tally()].into_iter().flatten()
        {
            sheet.spawn((BODY.text(remark), CENTRED));
        }
        if race.is_decided() {
            sheet.spawn(main_button(say!("race-rematch"), Shortcut::Enter, pause::rematch));
        } else {
            let next = |world: &mut World| world.resource::<Race>().clone().begin(world);
            sheet.spawn(main_button(say!("race-next"), Shortcut::Enter, next));
        }
        let was_cut_short = left.time.is_none() && right.time.is_some();
        if !was_cut_short && !race.has_two_people() {
            sheet.spawn(challenge_button(race.round.origin));
        }
        sheet.spawn(pause::ways_out(Shortcut::Escape));
    });
}

fn title(race: &Race, winner: Option<Side>) -> Phrase {
    let is_of_match = race.is_decided() && race.best_of != BestOf::One;
    match if is_of_match { race.leader() } else { winner } {
        None => say!("race-tie", whole = is_of_match.to_string()),
        Some(side) if race.is_you(side) => say!("race-you-win", whole = is_of_match.to_string()),
        Some(side) => say!("race-wins", name = race.name(side), whole = is_of_match.to_string()),
    }
}

/// The time, or how far the side got; and its score.
fn figures(name: Phrase, side: Side, outcome: Outcome) -> impl Bundle {
    let score = grouped(outcome.score.0);
    let (large, small): (Phrase, _) = match (outcome.time, outcome.share_done) {
        (Some(time), _) => (stopwatch(time).into(), say!("race-points", score = score)),
        (None, Some(share)) => {
            let percent = ((100.0 * share).round() as u32).min(99);
            (format!("{percent}%").into(), say!("race-points", score = score))
        }
        (None, None) => (score.into(), Phrase::default()),
    };
    let small = match outcome.hints {
        0 => small,
        hints => say!("two-lines", first = small, second = say!("race-hints", hints = hints)),
    };
    (
        Node { padding: UiRect::vertical(px(10)), ..centred(column(2.0)) },
        children![
            (LABEL.coloured(hud::colour(side)).text(name), ONE_LINE),
            FIGURE.sized(36.0).coloured(palette::INK).text(large),
            (BODY.text(small), CENTRED),
        ],
    )
}

fn stopwatch(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, time.subsec_millis() / 10)
}
