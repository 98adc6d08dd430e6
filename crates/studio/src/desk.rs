//! The calls that need the disk. The engine answers all others.

use mapwright::{Area, CancelToken, Loader, Options, Save, World, WorldExport};
use mapwright_studio_engine::{Answer, Engine, Job, Refusal, read};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::folder::Folder;
use crate::recipe_file::RecipeFile;

#[derive(Deserialize)]
struct Replacement {
    path: String,
    text: String,
    before: Option<String>,
}

#[derive(Deserialize)]
struct Creation {
    job: Job,
    name: String,
    /// Without it, a save.
    export: Option<Exporting>,
}

#[derive(Deserialize)]
struct Exporting {
    format: Game,
    area: (i32, i32, u32, u32),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Game {
    Anvil,
    Luanti,
}

pub(crate) struct Desk {
    folder: Folder,
    file: Option<RecipeFile>,
    engine: Engine,
    threads: usize,
}

impl Desk {
    pub fn new(folder: Folder, file: Option<RecipeFile>, threads: usize) -> Self {
        Self { engine: Engine::new(Loader::new(folder.clone()), threads), folder, file, threads }
    }

    pub fn call(&self, name: &str, body: &[u8], cancel: &CancelToken) -> Result<Answer, Refusal> {
        match name {
            "create-world" => self.create_world(&read(body)?, cancel),
            "read-file" => Ok(self.read_file()),
            "write-file" => self.write_file(&read(body)?),
            _ => self.engine.call(name, body, cancel),
        }
    }

    fn create_world(
        &self,
        Creation { job, name, export }: &Creation,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        let (recipe, mut path) = (self.engine.recipe(&job.source)?, self.folder.place_for(name)?);
        if let Some(&Exporting { ref format, area: (x, z, width, depth) }) = export.as_ref() {
            if path.is_symlink() {
                return Err(Refusal::new(
                    format!("`{name}` is a link to another folder"),
                    "choose another name",
                ));
            }
            let export = match format {
                Game::Anvil => WorldExport::minecraft,
                Game::Luanti => WorldExport::luanti,
            };
            let options = Options::new().threads(self.threads).cancel(cancel);
            World::new(&recipe, &job.seed)?.export(
                &path,
                &export(Area::new(x, z, width, depth)),
                &options,
            )?;
        } else {
            path.as_mut_os_string().push(".save");
            Save::create(&path, &recipe, &job.seed)?;
        }
        Ok(Answer::json(&path.to_string_lossy()))
    }

    fn read_file(&self) -> Answer {
        let file = self.file.as_ref().map(RecipeFile::read);
        Answer::json(&json!({"file": file, "stamp": self.folder.stamp()}))
    }

    fn write_file(&self, asked: &Replacement) -> Result<Answer, Refusal> {
        let none = || Refusal::new("no file is open", "start the studio with the file's name");
        let file = self.file.as_ref().ok_or_else(none)?;
        file.replace(&asked.path, asked.before.as_deref(), &asked.text)?;
        Ok(Answer::json(&Json::Null))
    }
}
