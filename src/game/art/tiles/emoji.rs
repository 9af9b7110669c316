//! The Twemoji of the standard tile set.

use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg_twemoji_asset;

/// Picks them while compiling. A look-up at run time would put all of Twemoji into the binary.
macro_rules! twemoji {
    ($($emoji:tt,)*) => { [$(svg_twemoji_asset!($emoji),)*] };
}

/// A level with few kinds takes the first few, so those least alike in colour and outline lead.
pub(super) static EMOJI: [&SvgTwemojiAsset; 48] = twemoji![
    "🐼", "🦊", "🐸", "🐳", "🍇", "🍒", "🌻", "🌸", "🐿", "🐧", "🦀", "🌽", "🦋", "🌶", "🐞", "🦒",
    "🐜", "🦓", "🍊", "🥥", "🪻", "🦆", "🐝", "🐯", "🥕", "🐍", "🌴", "🍋", "🐢", "🍉", "🥑", "🦇",
    "🦉", "🍄", "🦩", "🍍", "🍎", "🐌", "🐰", "🦚", "🌷", "🍆", "🐙", "🌵", "🐵", "🐷", "🍀", "🐘",
];
