//! The world's folder, and the journal that it holds until the export has ended.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use mapwright_core::Digest;
use mapwright_map::MapError;

use crate::{Error, Job, Land};

/// Its first line tells which export it is of, and each further one a step that is done.
const JOURNAL: &str = "unfinished-export.txt";

pub(crate) struct Folder {
    path: PathBuf,
    /// It is locked, which keeps a second export out.
    journal: File,
    done: BTreeSet<String>,
}

impl Folder {
    /// Makes the folder, or goes on with the same export in it.
    pub fn open(job: &Job, game: &str, lands: &[&Land]) -> Result<Self, Error> {
        let (path, journal_path) = (job.folder, job.folder.join(JOURNAL));
        let occupied = |what: &str, help: &str| {
            Error::Occupied(
                MapError::new(format!("cannot write into `{}`: {what}", path.display())).help(help),
            )
        };
        let is_empty = match fs::read_dir(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                fs::create_dir(path).map(|()| true)
            }
            found => found.map(|mut entries| entries.next().is_none()),
        };
        if !is_empty.map_err(at(path))? && !job.overwrites && !journal_path.exists() {
            let is_world = ["level.dat", "world.mt"].iter().any(|name| path.join(name).exists());
            let what = if is_world { "it holds a world" } else { "it is not empty" };
            return Err(occupied(
                what,
                "choose another folder, or replace the area's chunks with `--overwrite`",
            ));
        }
        let options = File::options().read(true).append(true).create(true).clone();
        let mut journal = options.open(&journal_path).map_err(at(&journal_path))?;
        if let Err(fs::TryLockError::WouldBlock) = journal.try_lock() {
            return Err(occupied("another export is at work there", "wait until it has ended"));
        }
        let mut text = String::new();
        journal.read_to_string(&mut text).map_err(at(&journal_path))?;
        let lands = Vec::from_iter(lands.iter().map(|land| &land.name));
        let asked = format!(
            "{game} {} {} {lands:?} {:?}",
            env!("CARGO_PKG_VERSION"),
            job.world,
            job.chunks
        );
        let export = Digest::of(&(asked, job.settings)).to_string();
        let mut folder = Self { path: path.to_owned(), journal, done: BTreeSet::new() };
        if text.lines().next() == Some(&export) {
            folder.done = text.lines().map(str::to_owned).collect();
        } else if text.is_empty() || job.overwrites {
            File::create(&journal_path).map_err(at(&journal_path))?;
            folder.note(&export)?;
        } else {
            let help = "give the same world, seed and area to go on with that one, or choose another folder";
            return Err(occupied("it holds an unfinished export of something else", help));
        }
        Ok(folder)
    }

    pub fn has(&self, step: &str) -> bool {
        self.done.contains(step)
    }

    pub fn note(&mut self, step: &str) -> Result<(), Error> {
        let noted = self.journal.write_all(format!("{step}\n").as_bytes());
        noted.and_then(|()| self.journal.sync_data()).map_err(at(&self.path.join(JOURNAL)))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Nothing, if there is no such file.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        match fs::read(self.path(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read.map_err(at(&self.path(name))),
        }
    }

    /// Writes a file whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let (path, part) = (self.path(name), self.path(&format!("{JOURNAL}.part")));
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
            let mut file = File::create(&part)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&part, &path)
        };
        write().map_err(at(&path))
    }

    /// The same, for a file that the game changes in play: one that is there stays.
    pub fn write_new(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        if self.path(name).exists() { Ok(()) } else { self.write(name, bytes) }
    }

    pub fn finish(self) -> Result<(), Error> {
        let path = self.path(JOURNAL);
        drop(self.journal);
        fs::remove_file(&path).map_err(at(&path))
    }
}

pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::Disk(path.to_owned(), error)
}
