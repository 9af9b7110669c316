//! A rating for programs.

use std::path::Path;

use serde_json::{Value, json};

use super::name;
use crate::level::Level;
use crate::rating::{Aim, Limit, Rating, Tally};
use crate::rules::Seed;

pub(super) fn object(path: &Path, level: &Level, seed: Seed, rating: &Rating) -> Value {
    let limit = rating.limit();
    let players = rating.tallies().map(|(player, tally)| (name(player), figures(tally, limit)));
    json!({
        "level": path.to_string_lossy(),
        "name": level.name(),
        "seed": seed.0,
        "limit": limit.moves(),
        "players": players.collect::<Value>(),
        "difficulty": rating.difficulty(),
        "suggested": {
            "moves": {
                "easy": rating.suggested_moves(Aim::Easy),
                "medium": rating.suggested_moves(Aim::Medium),
                "hard": rating.suggested_moves(Aim::Hard),
            },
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
