//! Top tens, totals and the record of help.

use super::{SEED, TODAY, after, from, game, game_with, text_of, won_game};
use crate::level::ModeId;
use crate::rules::{Score, Seed};
use crate::save::format::Stored;
use crate::save::{Origin, Placing, PlayDetails, Records, Run, Totals};

#[test]
fn wins_rank_by_score_then_help_then_time_and_a_tie_goes_to_the_earlier() {
    let mut records = Records::default();
    let helped = PlayDetails { hints: 1, ..after(5) };
    let wins = [(0, after(20)), (0, after(10)), (1, after(30)), (0, helped), (1, after(30))];
    let placings = wins.map(|(quick, details)| {
        let Placing { rank, is_best_score, is_fastest } =
            records.add(&won_game(quick, details), "Mei", TODAY);
        (rank.unwrap(), is_best_score, is_fastest)
    });
    let expected =
        [(1, true, true), (1, false, true), (1, true, false), (4, false, true), (2, false, false)];
    assert_eq!(placings, expected);
}

#[test]
fn ten_wins_are_kept_and_the_fastest_besides() {
    let mut records = Records::default();
    let key = won_game(0, after(0)).key();
    records.add(&won_game(0, after(1)), "Mei", TODAY);
    for seconds in 10..20 {
        records.add(&won_game(1, after(seconds)), "Mei", TODAY);
    }
    assert_eq!(records.add(&won_game(1, after(20)), "Mei", TODAY), Placing::default());
    let times = records.top_ten(key).iter().map(|win| win.time().as_secs());
    assert!(times.eq(10..20));
    assert_eq!(records.fastest(key).unwrap().time().as_secs(), 1);
    records.clear(key);
    assert_eq!((records.top_ten(key).len(), records.totals(ModeId::Link).won), (0, 12));
}

#[test]
fn a_loss_counts_only_in_the_totals() {
    let mut records = Records::default();
    let lost = game_with(1, PlayDetails { timed_out: true, ..after(60) });
    assert_eq!(records.add(&lost, "Mei", TODAY), Placing::default());
    assert_eq!(
        records.totals(ModeId::Link),
        Totals { played: 1, won: 0, won_with_help: 0, milliseconds: 60_000 }
    );
    assert_eq!(records.boards().count(), 0);
}

#[test]
fn a_run_is_ranked_by_all_its_stages() {
    let run = Run::default().after(&won_game(0, PlayDetails { hints: 1, ..after(40) }), 2, 1);
    let last = game_with(1, PlayDetails { origin: Origin::Run(run), timed_out: true, ..after(20) });
    let mut records = Records::default();
    let placing = records.add(&last, "Mei", TODAY);
    assert_eq!(placing, Placing { rank: Some(1), is_best_score: true, is_fastest: false });
    let win = &records.top_ten(last.key())[0];
    assert_eq!((win.score, win.milliseconds), (Score(40), 60_000));
    assert_eq!((win.stages, win.helped), (Some(1), true));
}

#[test]
fn help_on_a_deal_outlasts_a_restart_and_the_clearing_of_records() {
    let mut records = Records::default();
    let key = game(0).key();
    assert_eq!(records.helped_seeds(key).next(), None);
    records.note_help(key, SEED);
    records.note_help(key, Seed(8));
    records.clear_all();
    let mut records = Records::decode(text_of(&records).as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(records.helped_seeds(key)), [SEED, Seed(8)]);
    let retry = won_game(0, PlayDetails { helped_before: true, ..from(Origin::Free) });
    records.add(&retry, "Mei", TODAY);
    assert!(records.top_ten(retry.key())[0].helped);
}

#[test]
fn any_name_comes_back_as_it_was_typed() {
    let mut records = Records::default();
    let name = "小\"#梅\\ \"), format: 9";
    records.add(&won_game(0, after(1)), name, TODAY);
    assert_eq!(Records::decode(text_of(&records).as_bytes()), Ok(records));
}

#[test]
fn a_daily_board_that_is_won_after_midnight_counts_for_its_own_day() {
    let mut records = Records::default();
    let game = won_game(0, from(Origin::Daily(TODAY)));
    records.add(&game, "Mei", crate::save::Day(TODAY.0 + 1));
    assert_eq!(records.top_ten(game.key())[0].day, TODAY);
}
