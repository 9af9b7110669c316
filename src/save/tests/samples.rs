//! The files under `tests/stored`, which every release must open. Add to them; never edit them.
//!
//! A failure here means that players' games would be lost: a change to how gems fall, are shuffled
//! or score needs a new `format`, with the old rules kept for the old one.

use std::fs;
use std::time::Duration;

use super::{Disk, LINK, level, sample, win};
use crate::level::ModeId;
use crate::rules::link::Link;
use crate::rules::swap::Swap;
use crate::rules::{Game, Score, Stars, Status, Turn, Verdict};
use crate::save::format::Stored;
use crate::save::record::Outcome;
use crate::save::writer::Loaded;
use crate::save::{
    Best, Day, LevelId, LevelResult, Origin, PlayDetails, Progress, Record, Records, Run, Settings,
    TileSet, Totals, UnsavedLevel, WindowSize,
};

/// A home as the first release left it.
fn first_home() -> Disk {
    let disk = Disk::new();
    for name in ["progress.ron", "settings.ron", "game-link.ron", "game-swap.ron"] {
        fs::copy(sample(&format!("1/{name}")), disk.path(name)).unwrap();
    }
    assert_eq!(disk.loaded().warnings, []);
    disk
}

fn loaded() -> Loaded {
    first_home().loaded()
}

fn game(mode: ModeId) -> Record {
    let disk = first_home();
    disk.game(disk.store().latest_game(mode).unwrap()).unwrap()
}

#[test]
fn stored_progress_still_belongs_to_its_levels() {
    let progress = loaded().progress;
    let bests =
        [ModeId::Link, ModeId::Swap].map(|mode| progress.best(game(mode).level().fingerprint()));
    assert_eq!(bests, [Some(Best { helped: true, ..win(240) }), Some(win(9500))]);
    assert_eq!([ModeId::Link, ModeId::Swap].map(|mode| progress.streak(mode, Day(20_812))), [2, 1]);
}

#[test]
fn stored_settings_still_hold() {
    let Settings { effects_volume, music_volume, interface_size, animation_speed, .. } =
        loaded().settings;
    assert_eq!([effects_volume, music_volume, interface_size, animation_speed], [3, 0, 125, 150]);
    let Settings { full_screen, reduced_motion, relaxed, light, language, window, .. } =
        loaded().settings;
    assert!(full_screen && reduced_motion && relaxed && light);
    assert_eq!(language.as_deref(), Some("zh-CN"));
    assert_eq!(window, Some(WindowSize { width: 1280, height: 800 }));
}

#[test]
fn a_stored_game_of_link_two_goes_on() {
    let record = game(ModeId::Link);
    let details = PlayDetails {
        origin: Origin::Campaign,
        played: Duration::from_millis(12_345),
        hints: 1,
        used_undo: true,
        ..PlayDetails::default()
    };
    assert_eq!((record.level().name(), record.details()), ("Quarry", details));
    let history = record.restore::<Link>().unwrap();
    assert_eq!(history.game().board().notation(), [". . . 3 4 .", ". . 2 # 1 4", "1 2 4 3 4 ."]);
    assert_eq!((history.game().shuffles_left(), history.next()), (Some(1), Some(Turn(5))));
    assert!(
        matches!(history.deal_verdict(), Some(Verdict::Solved(_)))
            && matches!(history.verdict(), Some(Verdict::Solved(_)))
    );
}

#[test]
fn a_stored_game_of_swap_three_goes_on() {
    let record = game(ModeId::Swap);
    assert_eq!((record.details().origin, record.details().relaxed), (Origin::Free, true));
    let history = record.restore::<Swap>().unwrap();
    let board = ["2 3 2 1 5", "5 5 2 3 4", "3 5 3 2 3", "2 4 3- # 5", "4 2 1+ 4 4"];
    assert_eq!(history.game().board().notation(), board);
    assert_eq!((history.turn(), history.actions().len()), (Turn(6), 8));
    assert!(
        matches!(history.deal_verdict(), Some(Verdict::Solved(_)))
            && matches!(history.verdict(), Some(Verdict::Solved(_)))
    );
}

/// Both hold a shuffle, and Swap Three's makes and sets off specials.
#[test]
fn stored_replays_still_win() {
    let [link, swap] = ["replay-link.ron", "replay-swap.ron"]
        .map(|name| Record::open(&sample(&format!("1/{name}"))).unwrap());
    let won = |score| Outcome { status: Status::Won, score: Score(score) };
    assert_eq!([link.outcome(), swap.outcome()], [won(230), won(11_760)]);
    assert_eq!(link.details().origin, Origin::Daily(Day(20_812)));
    let board = ["3 4 2 1 1", "4 1| 1 4 3", "1 1 2 4 1", "3 2 1 # 2", "4 4 2 3 1"];
    assert_eq!(swap.restore::<Swap>().unwrap().game().board().notation(), board);
}

#[test]
fn a_game_of_format_1_has_no_times_and_one_of_format_2_has_its_own() {
    let times = |name| {
        let history = Record::open(&sample(name)).unwrap().restore::<Link>().unwrap();
        history.times().map(|time| time.map(|time| time.as_millis())).take(3).collect::<Vec<_>>()
    };
    assert_eq!(times("1/replay-link.ron"), [None; 3]);
    assert_eq!(times("2/replay-link.ron"), [Some(1500), Some(2750), Some(4000)]);
    let swap = Record::open(&sample("2/replay-swap.ron")).unwrap().restore::<Swap>().unwrap();
    assert_eq!(swap.times().position(|time| time.is_some()), Some(2));
    assert_eq!(swap.hinted_turns().collect::<Vec<_>>(), [Turn(2)]);
}

#[test]
fn settings_of_format_2_still_hold() {
    let settings = Settings::decode(&fs::read(sample("2/settings.ron")).unwrap()).unwrap();
    let expected = Settings {
        maximised: true,
        player_name: Some("小梅".into()),
        tile_set: TileSet::Mahjong,
        free_play: [(ModeId::Link, r#"Link(board: ["? ? ? ?"], shift: Down)"#.into())]
            .into_iter()
            .collect(),
        ..loaded().settings
    };
    assert_eq!(settings, expected);
}

#[test]
fn stored_records_still_belong_to_their_boards() {
    let records = Records::decode(&fs::read(sample("2/records.ron")).unwrap()).unwrap();
    let [daily, run] =
        ["2/replay-link.ron", "2/game-run.ron"].map(|name| Record::open(&sample(name)).unwrap());
    let scores = |game: &Record| -> Vec<_> {
        records.top_ten(game.key()).iter().map(|win| (win.score.0, win.stages)).collect()
    };
    assert_eq!(scores(&daily), [(230, None), (180, None)]);
    assert_eq!(scores(&run), [(2400, Some(3))]);
    assert_eq!(
        records.totals(ModeId::Link),
        Totals { played: 4, won: 2, won_with_help: 0, milliseconds: 512_000 }
    );
    assert_eq!(records.races(ModeId::Swap, "champion").played, 3);
    assert_eq!(Vec::from_iter(records.helped_seeds(daily.key())), [daily.seed()]);
}

#[test]
fn a_stored_run_goes_on() {
    let details = Record::open(&sample("2/game-run.ron")).unwrap().details();
    let score = Score(1500);
    let milliseconds = 240_000;
    let run = Run { seed: 11, stage: 2, score, milliseconds, hints: 3, shuffles: 2, helped: false };
    assert_eq!((details.origin, details.helped_before), (Origin::Run(run), true));
}

#[test]
fn stars_and_records_that_are_kept_by_a_levels_id_still_belong_to_it() {
    let id = LevelId::in_campaign(ModeId::Link, "first-pairs");
    let retuned = level(LINK);
    let progress = Progress::decode(&fs::read(sample("3/progress.ron")).unwrap()).unwrap();
    let won = LevelResult { best: win(200), stars: Stars::Three };
    assert_eq!(progress.result(&retuned, Some(id)), Some(won));
    let records = Records::decode(&fs::read(sample("3/records.ron")).unwrap()).unwrap();
    assert_eq!((records.totals(ModeId::Link).played, records.totals(ModeId::Link).won), (3, 3));
}

#[test]
fn a_game_of_format_3_goes_on() {
    let record = Record::open(&sample("3/game-swap.ron")).unwrap();
    assert_eq!(
        (record.level().name(), record.details().origin),
        ("First Sparks", Origin::Campaign)
    );
    assert_eq!(record.restore::<Swap>().unwrap().turn(), Turn(1));
}

#[test]
fn a_stored_draft_still_has_its_edits() {
    let draft = UnsavedLevel::decode(&fs::read(sample("3/draft.ron")).unwrap()).unwrap();
    assert_eq!(draft.file, "/levels/pond.ron");
    assert_eq!([draft.saved_text, draft.text].map(|text| text.contains('#')), [false, true]);
}

#[test]
fn a_stored_game_keeps_the_board_of_a_row_that_is_now_an_error() {
    let text = fs::read_to_string(sample("2/replay-link.ron")).unwrap();
    let misread = text.replace(r#""? ? ? ? ? ?""#, r#"",?,?,?,?,?,?,""#);
    assert_ne!(misread, text);
    let clean = Record::decode(text.as_bytes()).unwrap();
    let misread = Record::decode(misread.as_bytes()).unwrap();
    assert_eq!(misread.level().fingerprint(), clean.level().fingerprint());
}

#[test]
fn settings_of_format_3_still_hold() {
    use crate::save::{Control, ControlSet, Frame, ThemeName, TileSet};

    let settings = Settings::decode(&fs::read(sample("3/settings.ron")).unwrap()).unwrap();
    let controls = [
        (ControlSet::Keyboard, [(Control::Hint, "J".into())].into()),
        (ControlSet::Gamepad, [(Control::Undo, "Select".into())].into()),
    ];
    let expected = Settings {
        tile_set: TileSet::Feast,
        theme: Some(ThemeName::Light),
        frame: Frame::Lacquer,
        controls: controls.into(),
        ..Settings::default()
    };
    assert_eq!(settings, expected);
}
