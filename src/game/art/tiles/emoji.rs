//! The Twemoji of the standard tile set, and of those that stars open.

use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg_twemoji_asset;

/// Picks them while compiling. A look-up at run time would put all of Twemoji into the binary.
macro_rules! twemoji {
    ($($emoji:tt,)*) => { [$(svg_twemoji_asset!($emoji),)*] };
}

/// A level with few kinds takes the first few, so those least alike in colour and outline lead.
pub(super) type EmojiSet = [&'static SvgTwemojiAsset; 48];

/// The message `tile-name` names these, in this order.
pub(super) static STANDARD: EmojiSet = twemoji![
    "🐼", "🦊", "🐸", "🐳", "🍇", "🍒", "🌻", "🌸", "🐿", "🐧", "🦀", "🌽", "🦋", "🌶", "🐞", "🦒",
    "🐜", "🦓", "🍊", "🥥", "🪻", "🦆", "🐝", "🐯", "🥕", "🐍", "🌴", "🍋", "🐢", "🍉", "🥑", "🦇",
    "🦉", "🍄", "🦩", "🍍", "🍎", "🐌", "🐰", "🦚", "🌷", "🍆", "🐙", "🌵", "🐵", "🐷", "🍀", "🐘",
];

pub(super) static FEAST: EmojiSet = twemoji![
    "🍕", "🍵", "🍩", "🫐", "🦞", "🍳", "🧀", "🍡", "🍫", "🧁", "🥗", "🍔", "🍣", "🍦", "🥨", "🍷",
    "🍜", "🍬", "🥟", "🍟", "🍙", "🥦", "🥮", "🍭", "🥩", "🌮", "🍰", "🧋", "🍠", "🥡", "🍯", "🥐",
    "🍱", "🍹", "🫖", "🌭", "🍥", "🥝", "🥓", "🍺", "🍪", "🧃", "🍢", "🦪", "🧊", "🍗", "🥫", "🧇",
];

pub(super) static JOURNEY: EmojiSet = twemoji![
    "🚗", "🌋", "⚓", "🏝", "🚁", "🗽", "🎡", "🚜", "🚀", "⛵", "🚂", "🗻", "🏯", "🚕", "🎪", "🛸",
    "🚲", "🏠", "🚦", "🧭", "🛶", "🗼", "🏰", "🛵", "🗿", "⛺", "✈", "⛩", "🚢", "🏜", "🧳", "🚌",
    "🕌", "⛲", "🚠", "🗺", "🛰", "🏛", "⛽", "🌉", "🚧", "🎠", "🛣", "🏭", "🛟", "🌍", "🚄", "🏟",
];

pub(super) static PLAYTIME: EmojiSet = twemoji![
    "⚽", "🎈", "🎾", "🧸", "🔮", "🪁", "🎺", "🧩", "🎹", "🏀", "🎨", "🎁", "🎸", "🎯", "🛹", "👑",
    "🎮", "🏓", "🎄", "🎲", "🥁", "🎳", "🧧", "🪇", "🎻", "🎭", "🏆", "⛳", "🎬", "🏸", "🎀", "🤖",
    "🛷", "🎤", "🏈", "🎉", "🛼", "🏮", "🪃", "🎧", "♟", "🎏", "🪄", "🀄", "🎆", "🥋", "🪅", "🏹",
];
