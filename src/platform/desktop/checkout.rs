//! Finding the levels of the checkout that the program was built from.

use std::path::PathBuf;

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");

/// While the binary lies where cargo built it, it reads the checkout's levels, so that an edit shows
/// without a rebuild. Once installed or copied, it depends on no folder.
pub(crate) fn checkout() -> Option<PathBuf> {
    let binary = std::env::current_exe().ok()?;
    let is_in_target = binary.ancestors().any(|folder| folder.join(".cargo-lock").exists());
    Some(PathBuf::from(LEVELS)).filter(|folder| is_in_target && folder.is_dir())
}
