//! The files that SQLite keeps beside a save, and whose they are.
//!
//! SQLite applies any log that has the right name. So each log begins with a random *stamp*, and
//! with the stamp that the save had until then. A save has one of the two, whether or not the log
//! was already copied into it. Any other save, and any older copy of this one, has neither.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::StoreError;

const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";
const JOURNAL: &str = "-journal";

/// What SQLite adds to a save's name for each file beside it.
pub const SUFFIXES: [&str; 3] = [LOG, LOG_INDEX, JOURNAL];

/// The first bytes of a log, but for one that tells the byte order.
const LOG_MAGIC: [u8; 3] = [0x37, 0x7f, 0x06];

/// A log's header, and one page with its own header. A shorter log holds no change.
const FIRST_PAGE_END: usize = 32 + 24 + 4096;

/// What each stamp begins with. Logs of format 1 have none.
const STAMP_PREFIX: &str = "mapwright log ";

/// The stamp of a save that has no log. All stamps are as long, so each overwrites the last.
pub(crate) const CLOSED: &str = "mapwright log 00000000000000000000000000000000";

/// Gives the save a new stamp.
pub(crate) fn stamp_anew(connection: &Connection) -> Result<(), StoreError> {
    let mut update = connection
        .prepare_cached("UPDATE log SET previous = stamp, stamp = ? || hex(randomblob(16))")?;
    Ok(update.execute([STAMP_PREFIX]).map(drop)?)
}

/// The save's stamp. One of format 1 has none.
pub(crate) fn stamp(connection: &Connection) -> Option<String> {
    connection.query_row("SELECT stamp FROM log", [], |row| row.get(0)).ok()
}

/// What lies beside a save under the name of its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Log {
    Absent,
    /// It holds no change, but at most its stamp.
    Empty,
    /// It continues this very file.
    Own,
    /// It belongs to another save, or to another copy of this one.
    Stray,
    /// It has no stamp, nor has the save: only their contents can tell.
    Unstamped,
}

impl Log {
    pub fn beside(save: &Path, stamp: Option<&str>) -> Result<Self, StoreError> {
        let path = with_suffix(save, LOG);
        let log = match fs::read(&path) {
            Ok(log) => log,
            Err(_) if !path.exists() => return Ok(Self::Absent),
            Err(error) => {
                let cause = format!("`{}`: {}", path.display(), error.kind());
                return Err(StoreError::Unreadable(cause));
            }
        };
        let holds = |bytes: &[u8], text: &str| {
            bytes.windows(text.len()).any(|window| window == text.as_bytes())
        };
        Ok(match stamp {
            _ if !log.is_empty() && !log.starts_with(&LOG_MAGIC) => Self::Stray,
            _ if log.len() < FIRST_PAGE_END => Self::Empty,
            _ if log.len() == FIRST_PAGE_END && holds(&log, STAMP_PREFIX) => Self::Empty,
            Some(stamp) if stamp != CLOSED && holds(&log, stamp) => Self::Own,
            None if !holds(&log[..FIRST_PAGE_END], STAMP_PREFIX) => Self::Unstamped,
            _ => Self::Stray,
        })
    }
}

/// The files beside a save that SQLite would apply to it, and must not. Mapwright writes no journal.
pub(crate) fn strays(save: &Path, log: Log) -> Vec<PathBuf> {
    let journal = Some(with_suffix(save, JOURNAL)).filter(|journal| journal.exists());
    Vec::from_iter((log == Log::Stray).then(|| with_suffix(save, LOG)).into_iter().chain(journal))
}

/// Gives a stray file a name that SQLite ignores. It may be all that is left of another save's edits.
pub(crate) fn set_aside(stray: &Path) -> io::Result<PathBuf> {
    let free = free_name(stray, "stray");
    fs::rename(stray, &free).map(|()| free)
}

/// The first of `PATH.WORD-1`, `PATH.WORD-2` and so on that no file has.
pub(crate) fn free_name(path: &Path, word: &str) -> PathBuf {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".{word}-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("numbers do not end")
}

/// Removes what holds no change: an empty log, and the index of any.
pub(crate) fn clear(save: &Path, log: Log) -> io::Result<()> {
    if log != Log::Absent {
        // No connection here reads an index, so one that stays does no harm.
        let _ = fs::remove_file(with_suffix(save, LOG_INDEX));
    }
    match (log == Log::Empty).then(|| fs::remove_file(with_suffix(save, LOG))) {
        Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
