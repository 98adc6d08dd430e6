//! A game's files, read through the engine so that those in an exported pack are found too.

use std::io;

use godot::classes::file_access::ModeFlags;
use godot::classes::{ClassDb, Engine, FileAccess};
use godot::prelude::*;
use mapwright::{Error, Files, MemoryFiles};

/// Deeper folders are taken for a loop of symbolic links.
const MOST_DEPTH: usize = 32;

/// Some files in memory, over those under `res://`, `user://` or the disk's root.
pub struct GameFiles {
    memory: MemoryFiles,
    scheme: &'static str,
}

impl GameFiles {
    /// The files among which `path` lies, and its path among them.
    pub fn around(path: &str, memory: Option<Variant>) -> Result<(Self, &str), Error> {
        let within = |scheme| Some((scheme, path.strip_prefix(scheme)?));
        let (scheme, path) = within("res://").or(within("user://")).unwrap_or(("res://", path));
        let memory = memory.as_ref().map(in_memory).transpose()?.unwrap_or_default();
        Ok((Self { memory, scheme }, path))
    }

    fn full(&self, path: &str) -> GString {
        let path = GString::from(path);
        if path.is_absolute_path() {
            path
        } else {
            format!("{}{path}", self.scheme).as_str().into()
        }
    }
}

impl Files for GameFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.memory.read(path).or_else(|absent| {
            let path = self.full(path);
            let mut file = FileAccess::open(&path, ModeFlags::READ).ok_or_else(|| {
                let cause = format!("{:?}", FileAccess::get_open_error());
                if FileAccess::file_exists(&path) { io::Error::other(cause) } else { absent }
            })?;
            let length = file.get_length() as i64;
            Ok(file.get_buffer(length).to_vec())
        })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.memory.list(folder).or_else(|absent| {
            let folder = self.full(folder);
            let exists = dir_access("dir_exists_absolute", &folder).booleanize();
            if exists { files_under(&folder, MOST_DEPTH) } else { Err(absent) }
        })
    }
}

fn in_memory(files: &Variant) -> Result<MemoryFiles, Error> {
    let wrong =
        |what: String| binding::input_error(what, "give a String or a PackedByteArray by path");
    let files: AnyDictionary =
        files.try_to().map_err(|_| wrong("`files` is no Dictionary".into()))?;
    files.iter_shared().try_fold(MemoryFiles::new(), |files, (path, content)| {
        let bytes = match content.get_type() {
            VariantType::STRING => content.to_string().into_bytes(),
            VariantType::PACKED_BYTE_ARRAY => content.to::<PackedByteArray>().to_vec(),
            _ => return Err(wrong(format!("the file `{path}` is neither text nor bytes"))),
        };
        Ok(files.with(&path.to_string(), bytes))
    })
}

fn files_under(folder: &GString, depth: usize) -> io::Result<Vec<String>> {
    let depth =
        depth.checked_sub(1).ok_or(io::Error::other("its folders are nested too deeply"))?;
    let names = |method| dir_access(method, folder).to::<PackedStringArray>().to_vec();
    let mut files = Vec::from_iter(names("get_files_at").iter().map(GString::to_string));
    for inner in names("get_directories_at") {
        let inside = files_under(&folder.path_join(&inner), depth)?;
        files.extend(inside.iter().map(|file| format!("{inner}/{file}")));
    }
    Ok(files)
}

// `DirAccess` and `ProjectSettings` are called by name: binding them means binding every class.

fn dir_access(method: &str, path: &GString) -> Variant {
    ClassDb::singleton().class_call_static("DirAccess", method, &[path.to_variant()])
}

/// The operating system's path for one that may begin with `user://`.
pub fn on_disk(path: &GString) -> String {
    let settings = Engine::singleton().get_singleton("ProjectSettings");
    let mut settings = settings.expect("every project has settings");
    settings.call("globalize_path", &[path.to_variant()]).to_string()
}
