//! A rating for programs.

use std::path::Path;

use serde_json::{Value, json};

use super::names::{AIMS, name};
use crate::level::Level;
use crate::rating::{Aim, Limit, Rating, Tally};
use crate::rules::Seed;

pub(super) fn object(path: &Path, level: &Level, seed: Seed, rating: &Rating) -> Value {
    let limit = rating.limit();
    let players = rating.tallies().map(|(player, tally)| (name(player), figures(tally, limit)));
    let by_aim = |suggest: fn(&Rating, Aim) -> Option<u32>| {
        AIMS.iter().map(|&(aim, word)| (word, suggest(rating, aim))).collect::<Value>()
    };
    json!({
        "level": path.to_string_lossy(),
        "name": level.name(),
        "seed": seed.0,
        "limit": limit.moves(),
        "players": players.collect::<Value>(),
        "difficulty": rating.difficulty(),
        "suggested": {
            "moves": by_aim(Rating::suggested_moves),
            "seconds": by_aim(Rating::suggested_seconds),
            "stars": rating.suggested_stars().map(|stars| [stars.two.0, stars.three.0]),
        },
    })
}

fn figures(tally: &Tally, limit: Limit) -> Value {
    let score = |percent| tally.score(percent).map(|score| score.0);
    json!({
        "plays": tally.plays(),
        "wins": tally.wins(),
        "moves": tally.moves(),
        "stuck": tally.stuck(),
        "interval": tally.interval().into_inner(),
        "moves_to_spare": tally.moves_to_spare(limit),
        "scores": { "p10": score(10), "p50": score(50), "p90": score(90) },
    })
}
