//! What `check` finds in one level, one `pack.ron` or one picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use crate::cli::levels::BadFolder;
use crate::cli::output::colour;
use crate::level::{Level, Problem, Severity};
use crate::pack::{Entry, FacePictures, Pack, PictureFault};
use crate::platform::Disk;
use crate::rating::{self, Finding};
use crate::rules::Cancel;

/// For the file of each level in a pack, where its pictures are.
pub(super) struct FacesByLevel<'a>(HashMap<&'a Path, FacePictures>);

impl<'a> FacesByLevel<'a> {
    pub(super) fn of(packs: &'a [Pack]) -> Self {
        let mut by_level = HashMap::new();
        for pack in packs {
            let pictures = pack.face_pictures();
            by_level.extend(pack.entries().map(|entry| (entry.file.as_path(), pictures.clone())));
        }
        Self(by_level)
    }

    fn findings(&self, level: &Level) -> Vec<Finding> {
        let pictures = match self.0.get(level.file()) {
            Some(pictures) => pictures,
            None if !level.has_pictures() => return Vec::new(),
            None => &FacePictures::around(&Disk::shared(), level.file()),
        };
        let warning = |problem| Finding { severity: Severity::Warning, problem };
        let errors = pictures.problems(level).into_iter().map(error);
        errors.chain(pictures.warnings(level).into_iter().map(warning)).collect()
    }
}

/// What was found at one path.
pub(super) struct Report {
    pub(super) path: PathBuf,
    pub(super) findings: Vec<Finding>,
    /// The findings as a person reads them.
    pub(super) messages: Vec<String>,
}

impl Report {
    pub(super) fn on(
        file: Result<Entry, BadFolder>,
        faces: &FacesByLevel,
        progress: &ProgressBar,
    ) -> Self {
        file.map_or_else(Self::on_bad_folder, |entry| Self::on_file(entry, faces, progress))
    }

    fn on_file(
        Entry { file: path, level }: Entry,
        faces: &FacesByLevel,
        progress: &ProgressBar,
    ) -> Self {
        match level {
            Ok(level) => {
                let mut findings = rating::check(&level, &Cancel::default(), |seed| {
                    progress.set_message(format!("{}: searching seed {seed}", level.name()));
                });
                findings.extend(faces.findings(&level));
                let render =
                    |finding: &Finding| level.render(&finding.problem, finding.severity, colour());
                Self { path, messages: findings.iter().map(render).collect(), findings }
            }
            Err(refusal) => {
                let findings = refusal.problems().iter().cloned().map(error).collect();
                Self { path, findings, messages: vec![refusal.render(colour())] }
            }
        }
    }

    /// The warnings about a `pack.ron`. With none there is no report, so a sound pack has one a level.
    pub(super) fn on_pack(pack: &Pack) -> Option<Self> {
        let manifest = pack.manifest()?;
        let severity = Severity::Warning;
        let warnings = Some(pack.warnings()).filter(|warnings| !warnings.is_empty())?;
        Some(Self {
            path: manifest.path().into(),
            messages: warnings
                .iter()
                .map(|warning| manifest.render(warning, severity, colour()))
                .collect(),
            findings: warnings.into_iter().map(|problem| Finding { severity, problem }).collect(),
        })
    }

    pub(super) fn on_picture(PictureFault { severity, error }: PictureFault) -> Self {
        let problems = error.problems().iter().cloned();
        Self {
            path: error.file().into(),
            findings: problems.map(|problem| Finding { severity, problem }).collect(),
            messages: vec![error.render_as(severity, colour())],
        }
    }

    fn on_bad_folder(BadFolder { path, cause }: BadFolder) -> Self {
        let messages = vec![format!("error: {cause}")];
        let fix = "name a level file, or a folder that holds some".to_owned();
        Self { path, findings: vec![error(Problem { place: None, cause, fix })], messages }
    }
}

fn error(problem: Problem) -> Finding {
    Finding { severity: Severity::Error, problem }
}
