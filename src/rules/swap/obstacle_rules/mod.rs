//! What obstacles do on a board: how much of each is left (`counts`), what breaks them (`damage`),
//! and the rule of its own that one may have (`moss`, `honey`, `treasures` and their `hiding`).

mod counts;
mod damage;
mod hiding;
mod honey;
mod moss;
mod treasures;

pub(super) use damage::Damage;
pub(super) use honey::HoneyTrail;
