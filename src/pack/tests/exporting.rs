use image::{ImageFormat, Rgb, RgbImage};

use super::*;
use crate::picture::judge;
use crate::rules::Cancel;
use crate::save::Home;

const MANIFEST: &str = r#"Pack(title: "T", chapters: [(levels: ["冬天/b.ron", "a.ron"])])"#;
const LEVELS: [&str; 3] = ["a.ron", "冬天/b.ron", "draft.ron"];

fn export(folder: &TempDir, zip: &Path) -> Result<(), LevelError> {
    open(folder).export(zip, Overwrite::EarlierExport)
}

fn picture(file: &Path, red: u8) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let pixels = RgbImage::from_pixel(4, 4, Rgb([red, 0, 0]));
    pixels.save_with_format(file, ImageFormat::Png).unwrap();
}

#[test]
fn an_export_holds_what_is_listed_and_counts_an_edition_for_each_change() {
    let folder = folder(MANIFEST, &LEVELS);
    let zip = folder.path().join("out.zip");
    for (pairs, edition) in [(1, 1), (1, 1), (7, 2)] {
        if pairs > 1 {
            fs::write(folder.path().join("a.ron"), level(pairs)).unwrap();
        }
        export(&folder, &zip).unwrap();
        let exported = open(&zip);
        assert_eq!((&*contents(&exported), exported.unlisted.len()), ("b a", 0));
        assert_eq!((exported.outline.edition, exported.id()), (edition, open(&folder).id()));
    }
}

#[test]
fn an_export_replaces_only_an_earlier_export_of_the_same_pack() {
    let ours = folder(MANIFEST, &LEVELS);
    let zip = ours.path().join("out.zip");
    export(&folder(MANIFEST, &LEVELS), &zip).unwrap();
    let another_pack = fs::read(&zip).unwrap();
    open(&ours).save(&mut disk_writes()).unwrap();
    let mut backup = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in LEVELS.into_iter().chain(["pack.ron"]) {
        backup.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::copy(&mut fs::File::open(ours.path().join(name)).unwrap(), &mut backup).unwrap();
    }
    for content in [another_pack, backup.finish().unwrap().into_inner(), b"photographs".into()] {
        fs::write(&zip, &content).unwrap();
        assert_refused(export(&ours, &zip), "no earlier export of this pack");
        assert_eq!(fs::read(&zip).unwrap(), content);
        open(&ours).export(&zip, Overwrite::Anything).unwrap();
        assert_eq!(open(&zip).id(), open(&ours).id());
    }
}

#[test]
fn a_folder_with_no_chapters_exports_later_levels_too_and_an_older_copy_replaces_no_export() {
    let folder = folder("", &["a.ron"]);
    let zip = folder.path().join("out.zip");
    export(&folder, &zip).unwrap();
    let first_manifest = fs::read(folder.path().join("pack.ron")).unwrap();
    fs::write(folder.path().join("b.ron"), level(2)).unwrap();
    export(&folder, &zip).unwrap();
    assert_eq!(contents(&open(&zip)), "a b");
    fs::write(folder.path().join("pack.ron"), first_manifest).unwrap();
    assert_refused(export(&folder, &zip), "no earlier export");
}

#[test]
fn what_check_calls_an_error_is_not_exported() {
    for (file, content, cause) in [
        ("a.ron", "Link(", "a.ron:1:5"),
        ("a.ron", r#"Link(board: ["1 2", "2 1"], shuffles: 0)"#, "a.ron:1:"),
        ("tiles/1.png", "half a picture", "the picture is damaged"),
    ] {
        let folder = folder(MANIFEST, &LEVELS);
        fs::create_dir(folder.path().join("tiles")).unwrap();
        fs::write(folder.path().join(file), content).unwrap();
        let zip = folder.path().join("out.zip");
        assert_refused(export(&folder, &zip), cause);
        assert!(!zip.exists());
        assert_eq!(fs::read_to_string(folder.path().join("pack.ron")).unwrap(), MANIFEST);
    }
}

#[test]
fn pictures_travel_whatever_their_folder_and_their_files_are_called() {
    for (manifest, within, shown) in [
        ("", "tiles", 2),
        ("Pack()", "Tiles", 2),
        (r#"Pack(tile_set: Pictures("my/art"))"#, "My/ART", 2),
        (r#"Pack(tile_set: Pictures("café"))"#, "cafe\u{301}", 2),
        ("Pack(tile_set: Mahjong)", "tiles", 0),
    ] {
        let folder = folder(manifest, &["one/a.ron"]);
        picture(&folder.path().join(within).join("1.jfif"), 50);
        picture(&folder.path().join(within).join("2"), 200);
        let zip = folder.path().join("out.zip");
        export(&folder, &zip).unwrap();
        let exported = open(&zip);
        assert_eq!(exported.pictures().unwrap().len(), shown, "{manifest}");
        assert_eq!(exported.pictures_to_hand_over().unwrap().len(), 2, "{manifest}");
    }
}

#[test]
fn a_sheet_is_checked_and_travels_whole_through_export_and_install() {
    let folder = folder("", &["a.ron"]);
    let sheet = |name: &str| folder.path().join("tiles").join(name);
    fs::create_dir(sheet("")).unwrap();
    let pixels = RgbImage::from_fn(128, 64, |x, _| Rgb([if x < 64 { 50 } else { 200 }, 0, 0]));
    pixels.save(sheet("sheet.png")).unwrap();
    let [uncut] = &open(&folder).picture_faults()[..] else { panic!("there is not one fault") };
    assert!(uncut.error.to_string().contains("is not cut up as a sprite sheet"));

    let zip = folder.path().join("out.zip");
    fs::rename(sheet("sheet.png"), sheet("sheet-3x1.png")).unwrap();
    assert_refused(export(&folder, &zip), "do not divide into 3 columns");
    fs::rename(sheet("sheet-3x1.png"), sheet("sheet-2x1.png")).unwrap();
    export(&folder, &zip).unwrap();

    let home = TempDir::new().unwrap();
    let installed = Shelf::of(&Home::at(home.path())).install(&open(&zip)).unwrap();
    let judgement = judge(open(installed.zip).pictures().unwrap(), &Cancel::default());
    assert_eq!(judgement.kinds.iter().flatten().count(), 2);
}

/// Unzipping on Linux leaves such names, and other systems refuse them.
#[cfg(target_os = "linux")]
#[test]
fn files_with_gbk_names_all_travel_under_their_own_names() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder("", &[]);
    let in_gbk = |name: &str| {
        folder.path().join(std::ffi::OsStr::from_bytes(&encoding_rs::GBK.encode(name).0))
    };
    for (name, pairs) in ["冬天", "春天"].into_iter().zip(1..) {
        fs::write(in_gbk(&format!("{name}.ron")), level(pairs)).unwrap();
        picture(&in_gbk(&format!("tiles/{name}.png")), 100 * pairs as u8);
    }
    let zip = folder.path().join("out.zip");
    export(&folder, &zip).unwrap();
    let exported = open(&zip);
    assert_eq!(contents(&exported), contents(&open(&folder)));
    assert!(["冬天", "春天"].iter().all(|name| contents(&exported).contains(name)));
    assert_eq!(exported.pictures().unwrap().len(), 2);
}
