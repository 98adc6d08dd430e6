//! Stopping, going on, and folders that hold something already.

use mapwright::{CancelToken, ErrorKind};

use super::*;

/// One chunk in each of four regions.
fn across_regions(export: fn(Area) -> WorldExport) -> WorldExport {
    export(Area::new(-16, -16, 32, 32))
}

/// An export that is canceled once it has made two chunks.
fn stop_early(world: &World, folder: &Path, export: &WorldExport) {
    let token = CancelToken::new();
    let options = alone()
        .threads(1)
        .cancel(&token)
        .on_progress(move |done, _| _ = (done >= 2).then(|| token.cancel()));
    assert_eq!(world.export(folder, export, &options).unwrap_err().kind(), ErrorKind::Canceled);
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        (
            path.file_name().unwrap().to_str().unwrap().to_owned(),
            fs::read(&path).unwrap_or_default(),
        )
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn a_stopped_export_is_no_world_yet_and_goes_on_to_the_same_files() {
    let (world, export) = (flat("options.features = true"), across_regions(WorldExport::minecraft));
    let (stopped, whole) = (fresh("stopped"), fresh("whole"));
    stop_early(&world, &stopped, &export);
    assert!(!stopped.join("level.dat").exists());
    let other = flat("").export(&stopped, &export, &alone()).unwrap_err();
    assert!(other.message().contains("an unfinished export of something else"), "{other}");

    let done = world.export(&stopped, &export, &alone()).unwrap();
    assert_eq!((done.kept, done.written), (2, 2));
    world.export(&whole, &export, &alone().threads(3)).unwrap();
    assert!(files(&stopped.join("region")) == files(&whole.join("region")));
    assert_eq!(Vec::from_iter(files(&stopped).into_keys()), ["entities", "level.dat", "region"]);
}

#[test]
fn a_world_for_luanti_goes_on_likewise() {
    let (world, export, folder) = (flat(""), across_regions(WorldExport::luanti), fresh("luanti"));
    stop_early(&world, &folder, &export);
    assert!(!folder.join("world.mt").exists());
    let done = world.export(&folder, &export, &Options::new()).unwrap();
    assert_eq!((done.kept, done.written, done.dimensions), (2, 2, vec!["overworld".to_owned()]));
    assert!(
        world
            .export(&folder, &export, &Options::new())
            .unwrap_err()
            .message()
            .contains("it holds a world")
    );
    let far = world.export(
        fresh("far"),
        &WorldExport::luanti(Area::new(40_000, 0, 64, 64)),
        &Options::new(),
    );
    assert!(far.unwrap_err().help().unwrap().contains("offset = [-40016, 0, -16]"));
}

#[test]
fn a_world_is_written_into_only_when_told_to_and_keeps_all_outside_the_area() {
    let (folder, sandy) = (fresh("played"), flat("options.layers = 'bedrock, 3*sand'"));
    flat("").export(&folder, &WorldExport::minecraft(Area::new(0, 0, 48, 16)), &alone()).unwrap();
    fs::write(folder.join("level.dat"), "the player's").unwrap();
    let (before, export) =
        (files(&folder.join("region")), WorldExport::minecraft(Area::new(0, 0, 16, 16)));
    let refusal = sandy.export(&folder, &export, &alone()).unwrap_err();
    assert!(
        refusal.kind() == ErrorKind::Output && refusal.message().contains("it holds a world"),
        "{refusal}"
    );
    assert!(before == files(&folder.join("region")) && files(&folder).len() == 3);

    sandy.export(&folder, &export.clone().overwrite(true), &alone()).unwrap();
    assert_eq!([15, 16].map(|x| block_at(&folder, [x, -62, 0])), ["sand", "dirt"]);
    assert_eq!(fs::read(folder.join("level.dat")).unwrap(), b"the player's");

    fs::write(folder.join("region/r.0.0.mca"), "cut").unwrap();
    assert!(
        sandy
            .export(&folder, &export.clone().overwrite(true), &alone())
            .unwrap_err()
            .message()
            .contains("is damaged")
    );
    let notes = fresh("notes");
    fs::create_dir(&notes).unwrap();
    fs::write(notes.join("todo.txt"), "").unwrap();
    assert!(
        sandy.export(&notes, &export, &alone()).unwrap_err().message().contains("it is not empty")
    );
    assert_eq!(
        sandy.export(notes.join("todo.txt"), &export, &alone()).unwrap_err().kind(),
        ErrorKind::Output
    );
}
