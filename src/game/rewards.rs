//! What stars open. Whatever a player could choose before there were rewards needs none.

use crate::game::words::{Phrase, say};
use crate::save::{Frame, Progress, Settings, TileSet};

/// Something that a player can choose once they have enough stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    Frame(Frame),
    Tiles(TileSet),
}

impl Reward {
    /// In the order in which they open.
    pub(crate) const ALL: [Self; 8] = [
        Self::Frame(Frame::Plain),
        Self::Frame(Frame::Bamboo),
        Self::Tiles(TileSet::Feast),
        Self::Frame(Frame::Porcelain),
        Self::Tiles(TileSet::Journey),
        Self::Frame(Frame::Lacquer),
        Self::Tiles(TileSet::Playtime),
        Self::Frame(Frame::Gold),
    ];

    /// The stars that open it. They are not spent.
    pub(crate) fn stars(self) -> u32 {
        match self {
            Self::Frame(Frame::Plain)
            | Self::Tiles(TileSet::Standard | TileSet::Mahjong | TileSet::Shapes | TileSet::Own) => {
                0
            }
            Self::Frame(Frame::Bamboo) => 10,
            Self::Tiles(TileSet::Feast) => 25,
            Self::Frame(Frame::Porcelain) => 50,
            Self::Tiles(TileSet::Journey) => 85,
            Self::Frame(Frame::Lacquer) => 130,
            Self::Tiles(TileSet::Playtime) => 190,
            Self::Frame(Frame::Gold) => 270,
        }
    }

    pub(crate) fn is_open(self, progress: &Progress) -> bool {
        progress.stars() >= self.stars()
    }

    pub(crate) fn is_chosen(self, settings: &Settings) -> bool {
        self == Self::Frame(settings.frame) || self == Self::Tiles(settings.tile_set)
    }

    pub(crate) fn choose(self, settings: &mut Settings) {
        match self {
            Self::Frame(frame) => settings.frame = frame,
            Self::Tiles(set) => settings.tile_set = set,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::Frame(frame) => say!("frame-name", frame = format!("{frame:?}")),
            Self::Tiles(set) => say!("reward-tiles", name = tile_set_name(set)),
        }
    }
}

pub(crate) fn tile_set_name(set: TileSet) -> Phrase {
    match set {
        TileSet::Standard => say!("tiles-standard"),
        TileSet::Mahjong => say!("tiles-mahjong"),
        TileSet::Shapes => say!("tiles-shapes"),
        TileSet::Feast => say!("tiles-feast"),
        TileSet::Journey => say!("tiles-journey"),
        TileSet::Playtime => say!("tiles-playtime"),
        TileSet::Own => say!("tiles-own"),
    }
}
