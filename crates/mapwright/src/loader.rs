//! Loading recipes with overrides, from any files.

use std::sync::Arc;

use mapwright_recipe::{Diagnostic, LoggedFiles, Stack};

use crate::{Error, Files, MemoryFiles, Recipe, kinds, presets};

/// Loads recipes from some files, and applies `KEY=VALUE` overrides to them.
///
/// ```
/// use mapwright::{Loader, MemoryFiles};
///
/// let archive = MemoryFiles::new().with("maps/home.toml", "extends = 'overworld'");
/// let recipe = Loader::new(archive).set("seed=home").load("maps/home.toml")?;
/// assert_eq!(recipe.seed(), Some("home".into()));
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Loader {
    files: Arc<dyn Files>,
    assignments: Vec<String>,
    accept_defaults: bool,
}

/// A loader that sees the presets and no other file.
impl Default for Loader {
    fn default() -> Self {
        Self::new(MemoryFiles::new())
    }
}

impl Loader {
    /// A loader that sees the presets and these files.
    pub fn new(files: impl Files + 'static) -> Self {
        Self { files: Arc::new(files), assignments: Vec::new(), accept_defaults: false }
    }

    /// Adds an override, as `--set` takes it: `width=66`, `noises."hills.fine".octaves=3`. The id
    /// of a [`PlayerOption`](crate::PlayerOption) is a key too.
    #[must_use]
    pub fn set(mut self, assignment: impl Into<String>) -> Self {
        self.assignments.push(assignment.into());
        self
    }

    /// Gives a required option its default, in place of an error, where nothing sets it. Every
    /// preset then loads, for a gallery or for the first showing of a form.
    #[must_use]
    pub fn accept_defaults(mut self) -> Self {
        self.accept_defaults = true;
        self
    }

    /// Loads the preset with this name, or else the file with this path.
    pub fn load(&self, name: &str) -> Result<Recipe, Error> {
        self.stack(|stack| stack.push_named(name))
    }

    /// Loads a text as if it were the file `name`. Messages use the name, and paths in the text
    /// are relative to it.
    pub fn load_text(&self, name: &str, text: &str) -> Result<Recipe, Error> {
        self.stack(|stack| stack.push_text(name, text))
    }

    fn stack(
        &self,
        push: impl FnOnce(&mut Stack) -> Result<(), Diagnostic>,
    ) -> Result<Recipe, Error> {
        let files = LoggedFiles::new(&self.files);
        let mut stack = Stack::new(files.clone(), presets::built_in(), kinds::read_source);
        push(&mut stack).map_err(Error::input)?;
        stack.push_overrides(&self.assignments).map_err(Error::input)?;
        Recipe::resolve(stack.into_tree(), self.accept_defaults, || files.read_from_disk())
            .map_err(Error::input)
    }
}
