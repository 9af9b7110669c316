//! The Twemoji on Link Two's tiles.

/// A level with few kinds takes the first few, so those least alike in colour and outline lead.
pub(super) const PICTURES: [&str; 48] = [
    "🐼", "🦊", "🐸", "🐳", "🍇", "🍎", "🌻", "🐷", "🦉", "🦋", "🌵", "🍋", "🐧", "🥕", "🍄", "🐘",
    "🍉", "🐢", "🐙", "🐝", "🌸", "🦀", "🍍", "🐰", "🍒", "🥑", "🐵", "🦚", "🍆", "🐯", "🦩", "🍀",
    "🐌", "🥥", "🐍", "🌷", "🦓", "🦒", "🐞", "🌴", "🦇", "🌽", "🌶", "🦆", "🪻", "🐿", "🐜", "🍊",
];
