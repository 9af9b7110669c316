//! Where the web game is published.

use std::fmt;
use std::str::FromStr;

/// The address of a page that has the web game, with no fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a site's address starts with `https://` or `http://`, and has no space or `#` in it")]
pub(crate) struct NoAddress;

impl FromStr for Site {
    type Err = NoAddress;

    fn from_str(address: &str) -> Result<Self, NoAddress> {
        let address = address.trim().trim_end_matches('#');
        let place = address.strip_prefix("https://").or(address.strip_prefix("http://"));
        let ends_a_link =
            |letter: char| letter.is_whitespace() || letter.is_control() || letter == '#';
        match place {
            Some(place) if !place.is_empty() && !place.contains(ends_a_link) => {
                Ok(Self(address.to_owned()))
            }
            _ => Err(NoAddress),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Site {
    /// The site that this program's links lead to, if it knows of one.
    pub(crate) fn own() -> Option<Self> {
        crate::platform::site_address()?.parse().ok()
    }
}
