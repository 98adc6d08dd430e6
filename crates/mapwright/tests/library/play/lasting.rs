//! Saves that are read while they are written, that are damaged, and whose writer is killed.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use mapwright::{Area, Edit, ErrorKind, Options, Save};
use mapwright_core::Stream;

use super::{name_at, put, workshop, workshop_recipe};

/// The chunks in which each edit of [`count_on`] writes its number.
const COUNTING: [[i32; 2]; 3] = [[0, 0], [50, -7], [-3, 900]];

fn count_on(save: &Save, number: u32, padding: usize) -> Result<(), mapwright::Error> {
    let mut rng = Stream::new(number.into()).rng();
    let noise = Vec::from_iter((0..padding).map(|_| rng.bits()));
    let edit = COUNTING.iter().fold(Edit::new(), |edit, &at| edit.chunk_data(at, &number));
    save.world().apply(edit.chunk_data([number as i32 % 500, 1], &noise))
}

/// The number of the last edit, which must be whole.
fn count(save: &Save) -> u32 {
    let counts =
        COUNTING.map(|[x, z]| save.world().chunk(x, z).unwrap().data().unwrap().unwrap_or(0));
    assert_eq!(counts, [counts[0]; 3]);
    counts[0]
}

/// The program that the tests below start. It prints the number of each edit that it has flushed.
#[test]
#[ignore = "the other tests run it"]
fn writer() {
    let Ok(path) = std::env::var("WRITER_SAVE") else { return };
    loop {
        let save = Save::open(&path).unwrap();
        let first = count(&save) + 1;
        for number in first..first + 12 {
            let explored = save.world().chunk(number as i32 % 300, 2).map(drop);
            let flushes = number % 3 != 0;
            match explored
                .and(count_on(&save, number, 400))
                .and_then(|()| if flushes { save.flush() } else { Ok(()) })
            {
                Ok(()) if flushes => println!("\nflushed {number}"),
                Ok(()) => {}
                Err(error) => return println!("\nrefused {:?} {}", error.kind(), error.message()),
            }
        }
        save.close().unwrap();
    }
}

fn start_writer(path: &Path, shell: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{shell} exec \"$0\" --ignored --nocapture --exact play::lasting::writer"),
    ]);
    let mut child = command
        .arg(std::env::current_exe().unwrap())
        .env("WRITER_SAVE", path)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines)
}

fn flushed(line: &str) -> Option<u32> {
    line.strip_prefix("flushed ")?.parse().ok()
}

/// `KILLS=1000` is the figure in the manual.
#[test]
#[cfg(unix)]
fn a_killed_writer_loses_nothing_that_it_flushed() {
    let (save, path, _folder) = workshop();
    drop(save);
    let mut rng = Stream::new(1).rng();
    for round in 0..std::env::var("KILLS").map_or(40, |kills| kills.parse().unwrap()) {
        let (mut child, lines) = start_writer(&path, "");
        let mut numbers = lines.filter_map(|line| flushed(&line));
        let first = numbers.nth(rng.below(8) as usize).expect("the writer goes on");
        std::thread::sleep(Duration::from_micros(rng.below(20_000).into()));
        child.kill().and_then(|()| child.wait()).unwrap();
        let last = numbers.last().unwrap_or(first);
        // Every other time, the next writer is the one to take the log in.
        if round % 2 == 0 {
            let save = Save::open_read_only(&path).unwrap();
            assert!(
                count(&save) >= last && save.warnings().is_empty(),
                "{round}: {:?}",
                save.warnings()
            );
        } else {
            assert!(count(&Save::open(&path).unwrap()) >= last, "{round}");
        }
    }
    assert!(Save::open(&path).unwrap().verify(&Options::new()).unwrap().passed());
}

#[test]
#[cfg(unix)]
fn a_full_disk_loses_nothing_that_was_flushed() {
    for blocks in [230, 300, 420, 700] {
        let (save, path, _folder) = workshop();
        drop(save);
        let (mut child, lines) =
            start_writer(&path, &format!("exec 2>&1; trap '' XFSZ; ulimit -f {blocks};"));
        let lines = Vec::from_iter(lines);
        child.wait().unwrap();
        assert!(lines.iter().any(|line| line.contains("the disk is full")), "{lines:?}");
        let save = Save::open(&path).unwrap();
        assert!(count(&save) >= lines.iter().rev().find_map(|line| flushed(line)).unwrap());
        assert!(save.verify(&Options::new()).unwrap().passed());
    }
}

#[test]
#[cfg(unix)]
fn a_viewer_and_backups_read_while_a_server_writes_and_restarts() {
    let (save, path, folder) = workshop();
    drop(save);
    let viewer = Save::open_read_only(&path).unwrap();
    let (mut child, lines) = start_writer(&path, "");
    for (index, number) in lines.filter_map(|line| flushed(&line)).take(60).enumerate() {
        assert!(viewer.world().chunk(0, 0).unwrap().data::<u32>().unwrap() >= Some(number));
        if index % 5 == 0 {
            let copy = folder.path().join(format!("{index}.save"));
            Save::open_read_only(&path).unwrap().backup(&copy).unwrap();
            let copy = Save::open(&copy).unwrap();
            assert!(
                count(&copy) >= number
                    && copy.warnings().is_empty()
                    && copy.verify(&Options::new()).unwrap().passed()
            );
        }
        if index == 59 {
            assert!(child.try_wait().unwrap().is_none());
            child.kill().unwrap();
        }
    }
    child.wait().unwrap();
}

#[test]
fn a_save_has_one_writer_and_any_number_of_readers() {
    let (mut writer, path, folder) = workshop();
    assert!(Save::open(&path).unwrap_err().message().contains("in use"));
    assert!(Save::repair(&path, &Options::new()).unwrap_err().message().contains("in use"));
    let reader = Save::open_read_only(&path).unwrap();
    put(writer.world(), [([1, 9, 1], "brick")]);
    writer.backup(folder.path().join("copy.save")).unwrap();
    assert_eq!(writer.backup(&path).unwrap_err().kind(), ErrorKind::Output);
    assert_eq!(name_at(reader.world(), [1, 9, 1]), "brick");

    let next = workshop_recipe(&["base.solid=brick"]).unwrap();
    writer.upgrade(writer.plan_upgrade(&next, &[]).unwrap(), &Options::new()).unwrap();
    assert!(reader.world().chunk(0, 0).unwrap_err().message().contains("upgraded"));
    writer.close().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    assert_eq!(
        name_at(Save::open(folder.path().join("copy.save")).unwrap().world(), [1, 9, 1]),
        "brick"
    );
}

#[test]
fn a_repair_makes_chunks_again_keeps_the_damaged_file_and_says_what_was_lost() {
    let (save, path, _folder) = workshop();
    save.world().pregenerate(Area::new(0, 0, 160, 160), &Options::new()).unwrap();
    put(save.world(), [([33, 9, 1], "brick"), ([40, 12, 5], "brick"), ([1, 9, 1], "brick")]);
    let mut rng = Stream::new(1).rng();
    let letters = String::from_iter((0..30_000).map(|_| char::from(b'a' + rng.below(26) as u8)));
    save.world().apply(Edit::new().block_data([34, 9, 2], &letters)).unwrap();
    save.close().unwrap();
    assert!(Save::repair(&path, &Options::new()).unwrap().kept().is_none());

    let sound = std::fs::read(&path).unwrap();
    let at = (10_000..)
        .find_map(|it| sound.windows(24).position(|bytes| bytes == &letters.as_bytes()[it..][..24]))
        .unwrap();
    for lost in [at..at + 1, at / 4096 * 4096..(at / 4096 + 1) * 4096] {
        let mut damaged = sound.clone();
        damaged[lost].fill(0);
        std::fs::write(&path, &damaged).unwrap();
        let repair = Save::repair(&path, &Options::new()).unwrap();
        let [chunk] = repair.chunks() else { panic!("{repair}") };
        assert_eq!(
            (chunk.chunk, chunk.edited, chunk.blocks, chunk.others),
            ([2, 0], Some(true), 2, 1)
        );
        assert!(repair.to_string().contains("from 33,9,1 to 40,12,5"), "{repair}");
        assert!(std::fs::read(repair.kept().unwrap()).unwrap() == damaged);
        let save = Save::open(&path).unwrap();
        assert!(
            save.verify(&Options::new()).unwrap().passed()
                && save.summary().unwrap().chunks() == 100
        );
        assert_eq!([[33, 9, 1], [1, 9, 1]].map(|at| name_at(save.world(), at)), ["air", "brick"]);
    }
}
