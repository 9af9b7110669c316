//! Which files make pictures for tiles. The game, the workbench, `check` and `export` all ask here.
//!
//! Kind N is the Nth picture in the order of the names. A file is known by its content, since
//! files are often named for another format.

mod glance;
#[cfg(test)]
mod tests;

use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use image::imageops::overlay;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgba, RgbaImage,
};

pub(crate) use glance::Glance;

use crate::level::{is_hidden, printable_path, sort_naturally};
use crate::rules::{Cancel, link};
use crate::storage::Storage;

/// The most pixels of a file's picture, across or down.
pub(crate) const MOST_PIXELS: u32 = 6000;
pub(crate) const MOST_MIB: usize = 16;
const MOST_BYTES: usize = MOST_MIB << 20;
/// One for each kind of tile.
pub(crate) const MOST_PICTURES: usize = link::MAX_KINDS as usize;
/// So many of a file's first bytes tell its format.
pub(crate) const SIGNATURE_BYTES: usize = 16;
/// A larger picture is shrunk to this many pixels, which is twice what a tile can show.
const KEPT_PIXELS: u32 = 512;
/// What is put behind art that is too pale to be seen on a tile.
const SLATE: Rgba<u8> = Rgba([52, 64, 84, 255]);

/// A file that is meant as a picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureFile {
    pub(crate) path: PathBuf,
    /// Its bytes, or why they cannot be read.
    pub(crate) content: Result<Vec<u8>, String>,
}

/// A picture that is fit for a tile.
pub(crate) struct Picture {
    pub(crate) pixels: RgbaImage,
    pub(crate) glance: Glance,
}

/// Why a file is on no tile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unfit {
    #[error("the picture cannot be read: {0}")]
    Unreadable(String),
    #[error("the picture is damaged")]
    Damaged,
    #[error("the picture has more than {MOST_PIXELS} pixels a side")]
    TooManyPixels,
    #[error("the picture is larger than {MOST_MIB} MiB")]
    TooManyBytes,
    #[error("the picture is clear all over")]
    Blank,
    #[error("the picture looks the same as {}", printable_path(.0.file_name().unwrap_or_default()))]
    SameAs(PathBuf),
    #[error("the picture is no PNG or JPEG")]
    OtherFormat,
    #[error("the picture comes after the first {MOST_PICTURES}, and there are no more kinds")]
    PastTheLastKind,
}

/// What came of some files.
#[derive(Default)]
pub(crate) struct Judgement {
    /// By kind. A picture that is at fault keeps its place, so that mending it repaints no other.
    pub(crate) kinds: Vec<Option<Picture>>,
    pub(crate) refusals: Vec<Refusal>,
}

pub(crate) struct Refusal {
    pub(crate) file: PathBuf,
    pub(crate) cause: Unfit,
}

impl Unfit {
    /// Whether the file is at fault, and not merely of no use.
    pub(crate) fn is_error(&self) -> bool {
        !matches!(self, Self::SameAs(_) | Self::OtherFormat | Self::PastTheLastKind)
    }

    pub(crate) fn fix(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "check its permissions",
            Self::Damaged | Self::OtherFormat => "save it again as a PNG or a JPEG",
            Self::TooManyPixels | Self::TooManyBytes => "save it at a smaller size",
            Self::Blank | Self::SameAs(_) => "put another picture in its place",
            Self::PastTheLastKind => "move it out of the folder",
        }
    }
}

/// Whether a file with this name and these first bytes is meant as a picture, of whatever format.
pub(crate) fn is_meant(path: &Path, start: &[u8]) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let has_its_ending =
        ImageFormat::from_extension(&ending).is_some() || ending == "svg" || ending == "heic";
    has_its_ending || image::guess_format(start).is_ok_and(is_read)
}

fn is_read(format: ImageFormat) -> bool {
    matches!(format, ImageFormat::Png | ImageFormat::Jpeg)
}

/// The files in `folder` that are meant as pictures, in order. Each is read when it is asked for.
pub(crate) fn files_in<'a>(
    storage: &'a dyn Storage,
    folder: &Path,
) -> io::Result<impl Iterator<Item = PictureFile> + use<'a>> {
    let start_of = |path: &Path| storage.read_at_most(path, SIGNATURE_BYTES).unwrap_or_default();
    let mut paths = storage.list(folder)?;
    paths
        .retain(|path| !path.file_name().is_some_and(is_hidden) && is_meant(path, &start_of(path)));
    sort_naturally(&mut paths);
    Ok(paths.into_iter().map(move |path| {
        let content = storage.read_at_most(&path, MOST_BYTES + 1);
        PictureFile { path, content: content.map_err(|error| error.to_string()) }
    }))
}

/// Takes `files` in the order of their names.
pub(crate) fn judge(files: impl IntoIterator<Item = PictureFile>, cancel: &Cancel) -> Judgement {
    let mut judgement = Judgement::default();
    let mut paths = Vec::new();
    for file in files.into_iter().take_while(|_| !cancel.is_cancelled()) {
        let picture = match paths.len() {
            MOST_PICTURES.. => Err(Unfit::PastTheLastKind),
            _ => Picture::of(&file),
        };
        let picture = picture.and_then(|new| match judgement.kind_like(&new.glance) {
            Some(kind) => Err(Unfit::SameAs(PathBuf::clone(&paths[kind]))),
            None => Ok(new),
        });
        let cause = picture.as_ref().err().cloned();
        // A file of another format, such as the drawing that a PNG was made from, takes no place.
        if !matches!(cause, Some(Unfit::OtherFormat | Unfit::PastTheLastKind)) {
            judgement.kinds.push(picture.ok());
            paths.push(file.path.clone());
        }
        judgement.refusals.extend(cause.map(|cause| Refusal { file: file.path, cause }));
    }
    judgement
}

impl Judgement {
    /// The index of the kind whose picture looks the same as `glance`.
    pub(crate) fn kind_like(&self, glance: &Glance) -> Option<usize> {
        let is_like = |picture: &Picture| picture.glance.looks_like(glance);
        self.kinds.iter().position(|picture| picture.as_ref().is_some_and(is_like))
    }
}

impl Picture {
    fn of(file: &PictureFile) -> Result<Self, Unfit> {
        let content = file.content.as_ref().map_err(|cause| Unfit::Unreadable(cause.clone()))?;
        let format = image::guess_format(content).or_else(|_| ImageFormat::from_path(&file.path));
        let format = format.ok().filter(|&format| is_read(format)).ok_or(Unfit::OtherFormat)?;
        if content.len() > MOST_BYTES {
            return Err(Unfit::TooManyBytes);
        }
        let mut pixels = decode(content, format).map_err(|error| match error {
            ImageError::Limits(_) => Unfit::TooManyPixels,
            ImageError::IoError(error) if error.kind() != ErrorKind::UnexpectedEof => {
                Unfit::Unreadable(error.to_string())
            }
            _ => Unfit::Damaged,
        })?;
        if pixels.pixels().all(|pixel| pixel[3] == 0) {
            return Err(Unfit::Blank);
        }
        if glance::is_pale(&pixels) {
            let mut ground = RgbaImage::from_pixel(pixels.width(), pixels.height(), SLATE);
            overlay(&mut ground, &pixels, 0, 0);
            pixels = ground;
        }
        Ok(Self { glance: Glance::of(&pixels), pixels })
    }
}

fn decode(content: &[u8], format: ImageFormat) -> Result<RgbaImage, ImageError> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MOST_PIXELS);
    limits.max_image_height = Some(MOST_PIXELS);
    let mut reader = ImageReader::with_format(Cursor::new(content), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    // A camera stores its photos sideways, with a note of the way up.
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if image.width().max(image.height()) > KEPT_PIXELS {
        image = image.thumbnail(KEPT_PIXELS, KEPT_PIXELS);
    }
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}
