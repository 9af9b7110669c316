//! `duilian pack` and `duilian export`: a folder of levels to a pack, and a pack to a zip.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::output::{Failure, Outcome, colour, print, say};
use crate::level::{Severity, counted, plain, printable, printable_path};
use crate::pack::{self, ListChange, Overwrite, TITLE_CHARACTERS, Writes, is_zip};
use crate::platform::Disk;

#[derive(Args)]
#[command(after_help = "Example:\n  duilian pack winter --title \"Winter Tales\" --author Lin")]
pub(super) struct Pack {
    /// A folder of levels; each folder in it becomes a chapter
    folder: PathBuf,
    /// What the pack is called [default: as it is, or after the folder]
    #[arg(long, value_parser = one_line)]
    title: Option<String>,
    /// Who made it
    #[arg(long, value_parser = one_line)]
    author: Option<String>,
}

#[derive(Args)]
#[command(after_help = "Example:\n  duilian export winter")]
pub(super) struct Export {
    /// A pack, or any folder of levels
    folder: PathBuf,
    /// The file to write [default: FOLDER.zip]
    zip: Option<PathBuf>,
    /// Write over a file that is no earlier export of this pack
    #[arg(long)]
    force: bool,
}

fn one_line(typed: &str) -> Result<String, String> {
    let line = plain(typed);
    let fits = (1..=TITLE_CHARACTERS).contains(&line.chars().count());
    fits.then_some(line).ok_or_else(|| format!("give 1 to {TITLE_CHARACTERS} characters"))
}

/// Opens a pack that is to be changed or exported.
pub(super) fn open_folder(folder: &Path) -> Result<pack::Pack, Failure> {
    let shown = printable_path(folder);
    if is_zip(&Disk, folder) {
        return Err(Failure::Input(format!("{shown} is a zip; unpack it, and name its folder")));
    }
    if folder.is_file() && !pack::Pack::is_meant(folder) {
        return Err(Failure::Input(format!("{shown} is a file; name a folder of levels")));
    }
    Ok(pack::Pack::open(folder)?)
}

impl Pack {
    pub(super) fn run(self) -> Outcome {
        let mut pack = open_folder(&self.folder)?;
        let changes = pack.update_list();
        pack.has_levels()?;
        if let Some(title) = self.title {
            let old = std::mem::replace(&mut pack.outline.title, title.clone());
            pack.retranslate(&old, &title);
        }
        pack.outline.author = self.author.or(pack.outline.author);
        let mut writes = Writes::new(pack.storage());
        let file = pack.save(&mut writes)?;
        for change in &changes {
            say(describe(change));
        }
        warn_of(&open_folder(&self.folder)?);
        report(&pack, file)
    }
}

impl Export {
    pub(super) fn run(self) -> Outcome {
        let pack = open_folder(&self.folder)?;
        let zip = self.zip.unwrap_or_else(|| pack.usual_zip());
        if !is_zip(&Disk, &zip) {
            let cause = format!("{} must be a file whose name ends in `.zip`", printable_path(zip));
            return Err(Failure::WrongCall(cause));
        }
        pack.export(&zip, if self.force { Overwrite::Anything } else { Overwrite::EarlierExport })?;
        warn_of(&pack);
        report(&pack, zip)
    }
}

fn warn_of(pack: &pack::Pack) {
    if let Some(manifest) = pack.manifest() {
        for warning in pack.warnings() {
            say(format_args!("{}\n", manifest.render(&warning, Severity::Warning, colour())));
        }
    }
    for fault in pack.picture_faults() {
        say(format_args!("{}\n", fault.error.render_as(fault.severity, colour())));
    }
}

fn describe(change: &ListChange) -> String {
    printable(&match change {
        ListChange::Listed(file) => format!("{file} is new, and now listed"),
        ListChange::Renamed { from, to } => format!("{from} is now {to}"),
        ListChange::Gone(file) => format!("{file} is gone, and no longer listed"),
        ListChange::StillLeftOut(file) => {
            format!("{file} stays left out, until a chapter lists it")
        }
    })
}

fn report(pack: &pack::Pack, written: PathBuf) -> Outcome {
    print(format_args!(
        "{}: {}, {} in {}",
        printable_path(written),
        printable(&pack.outline.title),
        counted(pack.entries().count(), "level"),
        counted(pack.outline.chapters.len(), "chapter"),
    ))?;
    Ok(ExitCode::SUCCESS)
}
