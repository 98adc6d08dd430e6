//! What can go wrong with a save.

use rusqlite::ErrorCode;

/// The message continues a sentence that begins with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// `create` found a file there.
    #[error("exists already")]
    Exists,
    /// The file cannot be opened at all.
    #[error("cannot be opened: {0}")]
    Unreadable(String),
    /// It is something else.
    #[error("is not a Mapwright save")]
    NotASave,
    /// A later release wrote it.
    #[error("has save format {0}, and this release reads up to {VERSION}", VERSION = crate::VERSION)]
    Newer(u32),
    /// Another program has it open.
    #[error("is in use by another program")]
    InUse,
    /// It was closed while something still worked on it.
    #[error("is closed")]
    Closed,
    /// It has another recipe than when it was opened.
    #[error("has been upgraded since it was opened")]
    Upgraded,
    /// The system does not let this user change the file, or its folder.
    #[error("cannot be written: {0}")]
    ReadOnly(String),
    /// The disk is full, or fails.
    #[error("cannot be written: {0}")]
    Unwritable(String),
    /// The file's own structure is broken.
    #[error("is damaged: {0}")]
    Damaged(String),
    /// It was parted from its log in the middle of a write.
    #[error("was being written when it was copied or moved, and its `-wal` file is not here")]
    Torn,
    /// One chunk is damaged, of this dimension.
    #[error("has a damaged chunk at {}, {} of {}", .1[0], .1[1], .0)]
    DamagedChunk(String, [i32; 2]),
    /// Its table of names has no room left.
    #[error("would hold more than 65536 names of one kind")]
    TooManyNames,
}

impl StoreError {
    /// What to do about it.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Exists => "name another file, or delete this one",
            Self::Unreadable(_) => "check the path",
            Self::NotASave => "make one with `mapwright world create`",
            Self::Newer(_) => "update Mapwright",
            Self::InUse => "wait for that program to end; a save has one writer at a time",
            Self::ReadOnly(_) => {
                "a save can be read there; to change one, keep it in a folder that you may write to"
            }
            Self::Unwritable(_) => "make room on the disk; all that was stored is still there",
            Self::Closed | Self::Upgraded => "open it again",
            Self::Damaged(_) => "try `mapwright world repair`, or restore the file from a backup",
            Self::Torn => "bring that file along under this one's name, or restore a backup",
            Self::DamagedChunk(..) => {
                "other chunks still load; `mapwright world verify` lists all that do not, and `world repair` makes them again"
            }
            Self::TooManyNames => "give the blocks fewer states",
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotASave,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::InUse,
            Some(ErrorCode::DiskFull) => Self::Unwritable("the disk is full".to_owned()),
            Some(ErrorCode::ReadOnly) => Self::ReadOnly("it is read-only".to_owned()),
            Some(ErrorCode::SystemIoFailure) => {
                Self::Unwritable("the disk is full or failing".to_owned())
            }
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::Unreadable(error.to_string())
            }
            _ => Self::Damaged(error.to_string()),
        }
    }
}
