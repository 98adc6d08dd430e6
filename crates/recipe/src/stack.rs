//! Following `extends` and `packs`, and laying each file over those beneath it.

use std::io;
use std::sync::Arc;

use mapwright_core::suggest;

use crate::merge::{merge, remove};
use crate::player_options::{declared_ids, spelled_out};
use crate::read::read_assignment;
use crate::{Diagnostic, FilePath, Files, Node, Place, Reader, Source, Table, Value, decode_text};

/// How many files one recipe may merge, and how long a chain of `extends` may be.
const MOST_FILES: usize = 4096;
const LONGEST_CHAIN: usize = 32;

/// A built-in recipe: a TOML file at the top of the built-in files. Folders there are packs.
#[derive(Clone, Debug)]
pub struct Preset {
    /// The file's name without `.toml`.
    pub name: String,
    /// The file.
    pub file_path: FilePath,
}

/// The presets among the built-in files, by name.
pub fn presets(built_in: &Arc<dyn Files>) -> Vec<Preset> {
    let preset = |file_path: FilePath| {
        let name = file_path.path().strip_suffix(".toml").filter(|name| !name.contains('/'))?;
        Some(Preset { name: name.to_owned(), file_path })
    };
    FilePath::new(built_in.clone(), "").list().into_iter().flatten().filter_map(preset).collect()
}

/// The recipe so far. Each file or assignment that is pushed lies over the earlier ones.
#[derive(Clone)]
pub struct Stack {
    built_in: Arc<dyn Files>,
    /// What paths outside any file are relative to.
    start: FilePath,
    reader: Reader,
    tree: Node,
    /// The files that are being read, outermost first.
    chain: Vec<FilePath>,
    files_read: usize,
}

impl Stack {
    /// An empty recipe that finds the user's files in `files`, and presets in `built_in`.
    pub fn new(files: Arc<dyn Files>, built_in: Arc<dyn Files>, reader: Reader) -> Self {
        let tree = Node::new(Value::Table(Table::new()), Place::nowhere());
        let start = FilePath::new(files, "");
        Self { built_in, start, reader, tree, chain: Vec::new(), files_read: 0 }
    }

    /// Pushes a preset, or else the file with this path.
    pub fn push_named(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.push_recipe(name, &self.start.clone())
    }

    /// Pushes a text as if it were the file `name`.
    pub fn push_text(&mut self, name: &str, text: &str) -> Result<(), Diagnostic> {
        self.push_bytes(self.start.beside(name), text.as_bytes())
    }

    /// Pushes `KEY=VALUE`.
    pub fn push_assignment(&mut self, assignment: &str) -> Result<(), Diagnostic> {
        let (name, text) = ("--set".to_owned(), assignment.to_owned());
        let source = Source { name, text, file_path: Some(self.start.clone()), unquoted: true };
        let layer = read_assignment(&Arc::new(source))?;
        if let Some(parent) = layer.get("extends") {
            let error = Diagnostic::new("`extends` cannot be set from outside a file");
            return Err(error.at(&parent.key_place).help("name that recipe in place of this one"));
        }
        self.push_layer(layer, &self.start.clone())
    }

    /// Adds overrides, in which the id of a player's option is a key too.
    pub fn push_overrides(&mut self, assignments: &[String]) -> Result<(), Diagnostic> {
        if assignments.is_empty() {
            return Ok(());
        }
        // An override may itself bring a pack with options. Faults are left to the true reading.
        let mut trial = self.clone();
        assignments.iter().for_each(|assignment| drop(trial.push_assignment(assignment)));
        let tree = trial.into_tree();
        let ids = declared_ids(&tree);
        assignments.iter().try_for_each(|each| self.push_assignment(&spelled_out(each, &ids)))
    }

    /// The merged recipe.
    pub fn into_tree(self) -> Node {
        self.tree
    }

    fn push_recipe(&mut self, name: &str, from: &FilePath) -> Result<(), Diagnostic> {
        let presets = presets(&self.built_in);
        let preset = presets.iter().find(|preset| preset.name == name);
        let file_path = preset.map_or_else(|| from.beside(name), |preset| preset.file_path.clone());
        let bytes = file_path.read().map_err(|error| {
            if name.contains(['.', '/', '\\']) {
                return unreadable(&file_path, &error);
            }
            let help = suggest(name, presets.iter().map(|preset| &preset.name));
            Diagnostic::new(format!("`{name}` is neither a preset nor a file")).help(help)
        })?;
        self.push_bytes(file_path, &bytes)
    }

    /// A pack is the recipe files of a folder, in the order of their paths. A user's folder
    /// shadows a built-in pack, so that a new built-in one breaks nothing.
    fn push_pack(&mut self, name: &str, from: &FilePath) -> Result<(), Diagnostic> {
        let recipes = |folder: &FilePath| {
            let mut files = folder.list()?;
            files.retain(|file| ["toml", "json"].contains(&file.extension().as_str()));
            if files.is_empty() {
                Err(io::Error::other("it holds no .toml or .json file"))
            } else {
                Ok(files)
            }
        };
        let folder = from.beside(name);
        let built_in = || recipes(&FilePath::new(self.built_in.clone(), name));
        let files = recipes(&folder)
            .or_else(|error| built_in().map_err(|_| unreadable(&folder, &error)))?;
        files.into_iter().try_for_each(|file| {
            let bytes = file.read().map_err(|error| unreadable(&file, &error))?;
            self.push_bytes(file, &bytes)
        })
    }

    fn push_bytes(&mut self, file_path: FilePath, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.admit(&file_path)?;
        let prefix = if file_path.is_among(&self.built_in) { Source::BUILT_IN } else { "" };
        let name = format!("{prefix}{}", file_path.path());
        let text = decode_text(bytes, &name)?;
        let source = Source { name, text, file_path: Some(file_path.clone()), unquoted: false };
        let layer = (self.reader)(&Arc::new(source))?;
        self.chain.push(file_path.clone());
        self.push_layer(layer, &file_path)?;
        self.chain.pop();
        Ok(())
    }

    /// Refuses a cycle, and a recipe of too many files.
    fn admit(&mut self, file_path: &FilePath) -> Result<(), Diagnostic> {
        if let Some(first) = self.chain.iter().position(|open| open == file_path) {
            let cycle: Vec<_> =
                self.chain[first..].iter().chain([file_path]).map(FilePath::path).collect();
            let message = format!("recipes extend each other in a cycle: {}", cycle.join(" -> "));
            return Err(Diagnostic::new(message).help("let one of them extend a preset instead"));
        }
        self.files_read += 1;
        if self.files_read > MOST_FILES || self.chain.len() >= LONGEST_CHAIN {
            let message = format!("a recipe may merge {MOST_FILES} files, {LONGEST_CHAIN} deep");
            return Err(Diagnostic::new(message).help("join some of the files"));
        }
        Ok(())
    }

    fn push_layer(&mut self, mut layer: Node, from: &FilePath) -> Result<(), Diagnostic> {
        layer.take("$schema");
        let mut entries =
            |key| layer.take(key).map_or_else(Vec::new, |node| node.one_or_many().to_vec());
        for parent in entries("extends") {
            self.push_recipe(parent.text()?, from).map_err(|error| error.at(&parent.place))?;
        }
        for pack in entries("packs") {
            self.push_pack(pack.text()?, from).map_err(|error| error.at(&pack.place))?;
        }
        for entry in entries("remove") {
            remove(&mut self.tree, &entry)?;
        }
        if let (Some(old), Some(new)) = (self.tree.get("kind"), layer.get("kind"))
            && old.text()? != new.text()?
        {
            let message = format!("this recipe builds on one of the kind `{}`", old.text()?);
            return Err(Diagnostic::new(message).at(&new.place).help("leave `kind` out"));
        }
        merge(&mut self.tree, layer);
        Ok(())
    }
}

/// The error for a file or folder that a recipe names and that cannot be read.
pub(crate) fn unreadable(file_path: &FilePath, error: &io::Error) -> Diagnostic {
    let path = file_path.path();
    if error.kind() == io::ErrorKind::NotFound {
        let help = "check the path; one inside a recipe is relative to that recipe's file";
        return Diagnostic::new(format!("cannot read `{path}`: it does not exist")).help(help);
    }
    Diagnostic::new(format!("cannot read `{path}`: {error}"))
}
