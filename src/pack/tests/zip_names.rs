//! Zips as other programs write them: the encodings of their names, and their compression.

use std::io::{Cursor, Write};

use encoding_rs::GBK;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use super::*;
use crate::pack::zip_names::{Reading, names};

/// Where an entry's flags and its method are: in its own header, and in the central directory.
const FLAGS: [usize; 2] = [6, 8];
const METHOD: [usize; 2] = [8, 10];

/// A zip that has a level under each of these names.
fn zip(names: &[impl AsRef<str>], options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(level(2).as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip whose names are these bytes, and are not flagged as UTF-8.
fn unflagged(system: System, names: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let names = Vec::from_iter(names.iter().map(AsRef::as_ref));
    let lettered = names.iter().zip('Q'..);
    let stand_ins =
        Vec::from_iter(lettered.map(|(name, letter)| letter.to_string().repeat(name.len())));
    let mut bytes = zip(&stand_ins, SimpleFileOptions::default().system(system));
    for (stand_in, name) in stand_ins.iter().zip(names) {
        rename(&mut bytes, stand_in, name);
    }
    bytes
}

/// Overwrites a name in a zip with as many other bytes.
fn rename(zip: &mut [u8], stand_in: &str, name: &[u8]) {
    while let Some(at) = zip.windows(name.len()).position(|run| run == stand_in.as_bytes()) {
        zip[at..at + name.len()].copy_from_slice(name);
    }
}

/// A deflated zip of one level, with a field of its two headers overwritten.
fn patched(field: [usize; 2], value: u8) -> Vec<u8> {
    let mut bytes = zip(&["a.ron"], SimpleFileOptions::default());
    let directory = bytes.windows(4).position(|run| run == b"PK\x01\x02").unwrap();
    bytes[field[0]] = value;
    bytes[directory + field[1]] = value;
    bytes
}

fn names_in(zip: Vec<u8>) -> Vec<String> {
    names(&ZipArchive::new(Cursor::new(zip)).unwrap(), Reading::Likelier).unwrap()
}

fn unzip(content: &[u8]) -> Result<Pack, LevelError> {
    Pack::unzip("levels.zip".as_ref(), content)
}

#[test]
fn a_short_gbk_name_from_windows_is_not_taken_for_utf8() {
    for name in ["图片/a.ron", "一.ron", "小山.ron"] {
        let gbk = GBK.encode(name).0;
        assert!(str::from_utf8(&gbk).is_ok());
        assert_eq!(names_in(unflagged(System::Dos, &[&gbk[..], b"pack.ron"])), [name, "pack.ron"]);
    }
    let pack = unzip(&unflagged(System::Dos, &[GBK.encode("小山.ron").0])).unwrap();
    assert_eq!(contents(&pack), "小山");
}

#[test]
fn names_are_recognised_together() {
    let typed = ["图片/一.png", "小山.ron", "冬天.ron"];
    for system in [System::Dos, System::Unix] {
        assert_eq!(names_in(unflagged(system, &typed.map(|name| GBK.encode(name).0))), typed);
        assert_eq!(names_in(unflagged(system, &typed)), typed);
    }
}

#[test]
fn a_short_gbk_name_is_recognised_however_often_it_is_repeated() {
    let typed = Vec::from_iter((0..10).map(|number| format!("图片/{number}.ron")));
    let gbk = Vec::from_iter(typed.iter().map(|name| GBK.encode(name).0));
    assert_eq!(names_in(unflagged(System::Dos, &gbk)), typed);
}

#[test]
fn gbk_is_the_other_reading_of_a_name_that_is_not_utf8() {
    let zip = unflagged(System::Dos, &[GBK.encode("獅子.ron").0]);
    let zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    assert_eq!(names(&zip, Reading::Other).unwrap(), ["獅子.ron"]);
}

#[test]
fn names_in_other_alphabets_are_not_taken_for_gbk() {
    let typed = ["café.ron", "зима.ron"];
    assert_eq!(names_in(unflagged(System::Unix, &typed)), typed);
    assert_eq!(names_in(zip(&typed, SimpleFileOptions::default().system(System::Dos))), typed);
    assert_eq!(names_in(unflagged(System::Dos, &[b"caf\x82.ron"])), ["café.ron"]);
}

#[test]
fn names_that_macos_decomposed_are_composed() {
    let decomposed = ["cafe\u{301}.ron", "\u{304B}\u{3099}.ron"];
    let composed = ["caf\u{E9}.ron", "\u{304C}.ron"];
    assert_eq!(names_in(unflagged(System::Unix, &decomposed)), composed);
    assert_eq!(names_in(zip(&decomposed, SimpleFileOptions::default())), composed);
}

#[test]
fn deflate64_and_bzip2_open() {
    let bzip2 = SimpleFileOptions::default().compression_method(CompressionMethod::Bzip2);
    // Deflate64 extends Deflate, and spells so short a file in the same way.
    for content in [zip(&["a.ron"], bzip2), patched(METHOD, 9)] {
        assert_eq!(contents(&unzip(&content).unwrap()), "a");
    }
}

#[test]
fn another_method_or_a_password_is_named() {
    for (method, name) in [(14, "Lzma"), (93, "Zstd"), (95, "Xz"), (98, "Ppmd")] {
        let cause = format!("`a.ron` in the zip uses the compression method {name}");
        assert_refused(unzip(&patched(METHOD, method)), &cause);
    }
    assert_refused(unzip(&patched(FLAGS, 1)), "`a.ron` in the zip is protected by a password");
}

#[test]
fn the_names_in_pack_ron_decide_between_two_readings() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = r#"Pack(title: "T", chapters: [(title: "A", levels: ["café.ron"])])"#;
    for (name, content) in [("pack.ron", manifest), ("cafQQ.ron", &level(2))] {
        zip.start_file(name, SimpleFileOptions::default().system(System::Dos)).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    rename(&mut bytes, "cafQQ", "café".as_bytes());
    assert_ne!(names_in(bytes.clone()), ["pack.ron", "café.ron"]);
    assert_eq!(contents(&unzip(&bytes).unwrap()), "A: café");
}
