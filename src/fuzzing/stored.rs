//! Stored files: refused with a cause, or put to use and stored again.

use super::common::{assert_printable, assert_reopens, rng_for};
use super::play::play_on;
use crate::level::{ModeId, with_mode};
use crate::rules::{History, Rng, Turn};
use crate::save::{Day, Progress, Record, Recorded, Records, Settings, Stored};

/// Takes the content of the file of progress, of records, of settings, or of a game.
pub fn saves(input: &[u8]) {
    if let Some(progress) = read::<Progress>(input) {
        assert_reopens(&progress);
        assert_eq!(progress.merged(None, Some(&progress)).as_ref(), Some(&progress));
        for (mode, today) in ModeId::ALL.into_iter().zip([Day(20_812), Day(u32::MAX)]) {
            assert!(progress.streak(mode, today) <= input.len());
        }
    }
    if let Some(records) = read::<Records>(input) {
        assert_reopens(&records);
        let doubled = records.merged(None, Some(&records)).unwrap_or_default();
        assert!(doubled.boards().all(|(key, _)| doubled.top_ten(key).len() <= 10));
    }
    if let Some(settings) = read::<Settings>(input) {
        assert_reopens(&settings);
        assert!(Settings::VOLUMES.contains(&settings.music_volume));
        assert!(Settings::INTERFACE_SIZES.contains(&settings.interface_size));
    }
    if let Some(record) = read::<Record>(input) {
        with_mode!(&record.level().setup, |G, _| resume::<G>(&record, &mut rng_for(input)));
    }
}

/// Takes the content of a replay.
pub fn replays(input: &[u8]) {
    let Some(record) = read::<Record>(input).map(Record::without_redo) else { return };
    assert_printable(record.level().name());
    assert_reopens(&record);
    with_mode!(&record.level().setup, |G, _| watch::<G>(&record));
}

fn resume<G: Recorded>(record: &Record, rng: &mut Rng) {
    let mut history = restored::<G>(record);
    history.go_to(Turn(rng.below(history.actions().len() + 1)));
    play_on(record.level(), record.seed(), history, record.details(), rng);
}

fn watch<G: Recorded>(record: &Record) {
    let mut history = restored::<G>(record);
    history.go_to(Turn(0));
    while let Some(action) = history.next_action().cloned() {
        history.play(action).expect("a verified move is refused");
    }
    assert_eq!((history.turn(), history.game().score()), (record.turn(), record.outcome().score));
}

fn restored<G: Recorded>(record: &Record) -> History<G> {
    record.restore().expect("a game that was read does not play back")
}

fn read<T: Stored>(content: &[u8]) -> Option<T> {
    T::decode(content).inspect_err(|fault| assert_printable(&fault.to_string())).ok()
}
