//! The site that a desktop's links lead to.

/// `scripts/package --site` sets the variable.
pub(crate) fn site_address() -> Option<String> {
    option_env!("DUILIAN_SITE").map(str::to_owned)
}
