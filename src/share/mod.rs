//! Links that hold a deal, or a game to race against, and so need no server.
//!
//! A link is the site's address, `#` and a code. The code alone can be pasted into the game too.

mod code;
mod invitation;
mod site;
#[cfg(test)]
mod tests;

pub(crate) use code::{BadLink, MOST_CHARACTERS, has_code};
pub(crate) use invitation::Invitation;
pub(crate) use site::Site;
