//! The answers to the page's calls.

mod answer;

mod caches;
mod flights;
mod requests;
mod worlds;

use mapwright::{CancelToken, Format, PlayerOption};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

pub(crate) use answer::Answer;
use caches::Caches;
use requests::{Download, Job, Kind, Replacement, Sight, Source, Viewing};

use crate::folder::Folder;
use crate::recipe_file::RecipeFile;
use crate::refusal::Refusal;

pub(crate) struct Engine {
    folder: Folder,
    file: Option<RecipeFile>,
    caches: Caches,
    flights: flights::Flights,
}

impl Engine {
    pub fn new(folder: Folder, file: Option<RecipeFile>, threads: usize) -> Self {
        Self {
            caches: Caches::new(folder.clone(), threads),
            flights: flights::Flights::default(),
            folder,
            file,
        }
    }

    pub fn call(&self, name: &str, body: &[u8], cancel: &CancelToken) -> Result<Answer, Refusal> {
        match name {
            "presets" => presets(),
            "schema" => {
                let schema = mapwright::internal::plain_schema(Some(&read::<Kind>(body)?.kind))?;
                Ok(Answer::json_text(schema.to_string()))
            }
            "describe" => self.describe(&read(body)?),
            "map" => self.map(&read(body)?, cancel),
            "picture" => self.picture(&read(body)?, cancel),
            "steps" => self.steps(&read(body)?, cancel),
            "see" => self.see(&read(body)?, cancel),
            "export" => self.export(&read(body)?, cancel),
            "structures" => self.structures(&read(body)?, cancel),
            "numbers" => self.numbers(&read(body)?, cancel),
            "fly" => self.fly(&read(body)?),
            "column" => self.column(&read(body)?),
            "locate" => self.locate(&read(body)?),
            "create-save" => self.create_save(&read(body)?),
            "read-file" => Ok(self.read_file()),
            "write-file" => self.write_file(&read(body)?),
            _ => Err(Refusal::of(format!("there is no call `{name}`"))),
        }
    }

    fn describe(&self, source: &Source) -> Result<Answer, Refusal> {
        let loaded = self.caches.load_afresh(source)?;
        let recipe = &loaded.recipe;
        let form = |option: &PlayerOption| option.to_json().parse::<Json>().expect("it is JSON");
        Ok(Answer::json(&json!({
            "kind": recipe.kind(),
            "digest": loaded.digest.to_string(),
            "recipe": loaded.settings,
            "seed": recipe.seed().map(|seed| seed.to_string()),
            "options": Vec::from_iter(recipe.player_options().iter().map(form)),
            "takesDefaults": loaded.takes_defaults,
            "dimensions": recipe.dimensions(),
            "stages": recipe.stages(),
            "views": recipe.views(),
            "warnings": recipe.warnings(),
        })))
    }

    fn map(&self, job: &Job, cancel: &CancelToken) -> Result<Answer, Refusal> {
        let map = self.caches.map(job, cancel)?;
        let describe = |format: Format| {
            json!({
                "name": format.name(),
                "extension": format.extension(),
                "description": format.description(),
                "blocks": format.needs_blocks(),
            })
        };
        let formats = Json::from_iter(map.formats().into_iter().map(describe));
        let about = json!({"formats": formats, "warnings": Vec::from_iter(map.warnings())});
        Ok(Answer::parcel(&about, map.to_json().as_bytes()))
    }

    fn picture(
        &self,
        Viewing { job, look }: &Viewing,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        if let Some(step) = look.step
            && let Some((_, picture)) = self.caches.steps(job, cancel)?.get(step)
        {
            return Ok(Answer::picture(picture));
        }
        let map = self.caches.map(job, cancel)?;
        Ok(Answer::picture(&map.picture(&look.export(&map, cancel)?)?))
    }

    fn steps(&self, job: &Job, cancel: &CancelToken) -> Result<Answer, Refusal> {
        if job.region.is_some() {
            return self.world_steps(job);
        }
        Ok(Answer::json(&Vec::from_iter(
            self.caches.steps(job, cancel)?.iter().map(|(name, _)| name),
        )))
    }

    fn see(&self, Sight { job, cell }: &Sight, cancel: &CancelToken) -> Result<Answer, Refusal> {
        Ok(Answer::json(&self.caches.fog(job, cancel)?.visible_from(*cell)))
    }

    /// The files are only sent, so their name reaches no disk.
    fn export(
        &self,
        Download { job, look, name }: &Download,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        let map = self.caches.map(job, cancel)?;
        Ok(Answer::files(&map.export(name, &look.export(&map, cancel)?)?))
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

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::of(format!("the request is malformed: {error}")))
}

fn presets() -> Result<Answer, Refusal> {
    let describe = |preset: mapwright::Preset| {
        Ok(json!({
            "name": preset.name(),
            "kind": preset.kind()?,
            "description": preset.description(),
            "text": preset.text(),
        }))
    };
    Ok(Answer::json(
        &mapwright::presets().into_iter().map(describe).collect::<Result<Json, Refusal>>()?,
    ))
}
