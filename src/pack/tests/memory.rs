use super::*;
use crate::save::Home;
use crate::storage::MemoryStorage;

#[test]
fn a_pack_is_edited_exported_and_installed_with_nothing_on_the_disk() {
    let on_disk = TempDir::new().unwrap();
    let folder = on_disk.path().join("winter");
    let home = Home::in_memory(MemoryStorage::new());
    let storage = home.storage();
    storage.write(&folder.join("1-frost/a.ron"), level(1).as_bytes()).unwrap();

    let mut pack = Pack::read(storage, &folder).unwrap();
    let mut writes = Writes::new(storage);
    pack.add(0, "b", level(2).into(), &mut writes).unwrap();
    pack.save(&mut writes).unwrap();
    let pack = Pack::read(storage, &folder).unwrap();
    assert_eq!(contents(&pack), "Frost: a b-1");

    let zip = pack.usual_zip();
    pack.export(&zip, Overwrite::EarlierExport).unwrap();
    let shelf = Shelf::of(&home);
    let installed = shelf.install(&Pack::read(storage, &zip).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(shelf.packs().map(|pack| contents(&pack))), ["Frost: a b-1"]);
    assert!(!installed.zip.exists() && on_disk.path().read_dir().unwrap().next().is_none());
}

#[test]
fn a_level_finds_the_folder_and_the_pace_of_one_and_the_same_pack() {
    let memory = MemoryStorage::new();
    memory.write("slow/pack.ron", "Pack(pace: 0.5)").unwrap();
    memory.write("painted/tiles/1.png", "").unwrap();
    let storage: Arc<dyn Storage> = Arc::new(memory);
    for (path, folder, is_slow) in [
        ("slow", Some("/slow"), true),
        ("slow/new/a.ron", Some("/slow"), true),
        ("slow/../a.ron", None, false),
        ("painted/a.ron", Some("/painted"), false),
    ] {
        assert_eq!(Pack::folder_around(&storage, path.as_ref()), folder.map(PathBuf::from));
        let pace = Pack::pace_around(storage.as_ref(), path.as_ref()).unwrap();
        assert_eq!(pace != Speed::TYPICAL, is_slow, "{path}");
    }
}
