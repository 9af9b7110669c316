//! What the main board's game adds to the player's progress and records.

use bevy::prelude::*;

use super::{LatestRecord, Origin, Playable, Round, Session};
use crate::Status;
use crate::game::persistence::{Persistent, SaveStore};
use crate::save::{Best, Day, LevelResult, Placing, Progress, Record, Records, Settings, Win};

/// On the main board, once its game is over and counted in the records.
#[derive(Component)]
pub(crate) struct Finished {
    game: Record,
    /// The game as a line of its top ten, whether or not it is good enough to be there.
    pub(crate) result: Win,
    pub(crate) placing: Placing,
    /// Whether the top ten held any result to beat.
    pub(crate) had_rivals: bool,
}

pub(super) fn keep_best<M: Playable>(
    board: Single<(&LatestRecord, &Session<M>, &Round), Changed<LatestRecord>>,
    progress: ResMut<Persistent<Progress>>,
) {
    let (latest, session, round) = *board;
    let (outcome, helped) = (latest.record.outcome(), latest.record.details().helped());
    // An endless game is never over, so its score counts as it grows.
    let is_endless = round.origin == Origin::Free
        && round.level.time_limit.is_none()
        && session.game().status_at_time_up() == Status::Won;
    if latest.is_kept && !round.is_run() && (outcome.status == Status::Won || is_endless) {
        let mut after = Progress::clone(&progress);
        let win = Best { score: outcome.score, helped };
        after.record(round.level.fingerprint(), win);
        if let Some(id) = round.level_id {
            after.record_level(id, LevelResult::of(win, &round.level));
        }
        if let Some(listed) = round.playlist.as_ref().and_then(|list| list.levels.get(list.index)) {
            listed.note_rules(&mut after);
        }
        if let Origin::Daily(day) = round.origin {
            after.record_daily(M::PROFILE.word, day);
        }
        progress.map_unchanged(|stored| &mut **stored).set_if_neq(after);
    }
}

pub(super) fn remember_help(
    board: Single<(&LatestRecord, &Round), Changed<LatestRecord>>,
    mut records: ResMut<Persistent<Records>>,
) {
    let (LatestRecord { record, .. }, round) = *board;
    if let Some(key) = round.key().filter(|_| record.details().helped())
        && records.helped_seeds(key).all(|seed| seed != round.seed)
    {
        records.note_help(key, round.seed);
    }
}

/// Counts a game once. A loss that is undone is no longer counted.
pub(super) fn count_game(
    mut commands: Commands,
    board: Single<(Entity, &LatestRecord, Option<&Finished>), Changed<LatestRecord>>,
    (saves, mut records): (Res<SaveStore>, ResMut<Persistent<Records>>),
    (progress, settings): (Res<Persistent<Progress>>, Res<Persistent<Settings>>),
) {
    let (board, LatestRecord { record, is_kept, .. }, finished) = *board;
    match (finished, *is_kept && record.is_finished()) {
        (None, true) => {
            let (player, today) = (settings.player_name.as_deref().unwrap_or(""), Day::today());
            commands.entity(board).insert(Finished {
                game: record.clone(),
                result: Win::of(record, player, today),
                had_rivals: !records.top_ten(record.key()).is_empty(),
                placing: records.add(record, player, today),
            });
            // The result goes to the disk first, so that no kill finds both it and the game gone.
            saves.save_progress(&progress);
            saves.save_records(&records);
            saves.finish_game(record.clone());
        }
        (Some(Finished { game, .. }), false) if game.outcome().status != Status::Won => {
            records.take_back_loss(game);
            commands.entity(board).remove::<Finished>();
        }
        // A win may have been undone, saved and won again before its result was shown.
        (Some(_), true) => saves.clear_game(record.clone()),
        (_, false) => {}
    }
}
