//! A rating for people: a row for each bot, and what follows from them.

use std::fmt::Display;

use super::names::{AIMS, name};
use crate::rating::{Limit, Rating, parts_of};
use crate::rules::Player;

pub(super) fn figures(rating: &Rating) -> String {
    let heads = ["bot", "wins", "95% interval", "to spare", "stuck", "score 10%", "50%", "90%"];
    let mut lines = vec![row(heads.map(str::to_owned))];
    for (player, tally) in rating.tallies() {
        let (low, high) = tally.interval().into_inner();
        lines.push(row([
            name(player).to_owned(),
            percent(tally.win_rate()),
            format!("{}-{}", percent(low).trim_end_matches('%'), percent(high)),
            or_dash(tally.moves_to_spare(rating.limit())),
            percent(tally.share(tally.stuck())),
            or_dash(tally.score(10)),
            or_dash(tally.score(50)),
            or_dash(tally.score(90)),
        ]));
    }
    lines.join("\n")
}

fn row([bot, wins, interval, spare, stuck, low, median, high]: [String; 8]) -> String {
    format!(
        "{bot:<6} {wins:>7} {interval:>13} {spare:>9} {stuck:>7} {low:>10} {median:>7} {high:>7}"
    )
}

pub(super) fn advice(rating: &Rating) -> String {
    let difficulty = match rating.difficulty() {
        Some(difficulty) => format!("Difficulty: {difficulty} of 10"),
        None => "Difficulty: needs all three bots; leave out `--player`".to_owned(),
    };
    let stars = rating
        .suggested_stars()
        .map(|stars| format!("Suggested stars: ({}, {})", stars.two, stars.three));
    let for_score = rating
        .is_played_for_score()
        .then(|| "The level has no goals, so every game played to its end is a win.".to_owned());
    let lines =
        [Some(difficulty), suggested_limit(rating), stars, limit(rating.limit()), for_score];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn suggested_limit(rating: &Rating) -> Option<String> {
    let casual = rating.tally(Player::Casual).filter(|_| rating.depends_on_moves())?;
    let (limit, reach) = (rating.limit(), rating.reach());
    let (field, other, most) = match limit {
        Limit::Clock(_) => ("seconds", "moves", reach * Limit::SECONDS_A_MOVE),
        _ => ("moves", "seconds", reach),
    };
    let (mut found, mut missed) = (Vec::new(), Vec::new());
    for (aim, word) in AIMS {
        match rating.suggested_moves(aim).or_else(|| rating.suggested_seconds(aim)) {
            Some(number) => found.push(format!("{number} for {word}")),
            None => missed.push(word),
        }
    }
    let cap = if reach < limit.horizon() {
        format!(" (all that `{other}` allows)")
    } else {
        String::new()
    };
    if found.is_empty() {
        let wins = percent(casual.curve(limit, reach));
        found.push(format!("none; the casual bot wins {wins} even with {most}{cap}"));
    } else if !missed.is_empty() {
        found.insert(0, format!("none up to {most}{cap} for {}", missed.join(" or ")));
    }
    Some(format!("Suggested {field}: {}", found.join(", ")))
}

/// Says where the bots stopped, if the level's file does not.
fn limit(limit: Limit) -> Option<String> {
    let why = match limit {
        Limit::Pairs(_) | Limit::Moves(_) => return None,
        Limit::Clock(_) => format!("one for every {} seconds", Limit::SECONDS_A_MOVE),
        Limit::Endless => "since the level has no limit".to_owned(),
    };
    Some(format!("Bots stop after {} moves, {why}.", limit.moves()))
}

fn percent(share: f64) -> String {
    format!("{:.1}%", f64::from(parts_of(1000, share)) / 10.0)
}

fn or_dash(figure: Option<impl Display>) -> String {
    figure.map_or_else(|| "-".to_owned(), |figure| figure.to_string())
}
