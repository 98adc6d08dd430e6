//! The answers to the calls of the studio's page.
//!
//! It has no socket and no disk, so the same code serves behind `mapwright studio` and, as
//! WebAssembly, in the workers of a static site.

mod answer;
mod caches;
mod flights;
mod refusal;
mod requests;
mod viewpoint;
mod worlds;

pub use answer::Answer;
use caches::Caches;
use mapwright::{CancelToken, Format, Loader, PlayerOption, Recipe};
pub use refusal::Refusal;
use requests::{Download, Kind, Sight, Viewing};
pub use requests::{Job, Source, read};
use serde_json::{Value as Json, json};

/// It keeps the last few recipes and maps, since several calls are about each.
pub struct Engine {
    caches: Caches,
    flights: flights::Flights,
}

impl Engine {
    /// Recipes find their files through `loader`. `threads` is 0 for all cores.
    pub fn new(loader: Loader, threads: usize) -> Self {
        Self { caches: Caches::new(loader, threads), flights: flights::Flights::default() }
    }

    /// The recipe as it was last described.
    pub fn recipe(&self, source: &Source) -> Result<Recipe, Refusal> {
        Ok(self.caches.load(source)?.recipe.clone())
    }

    /// Answers the method of `Engine`, in the page's `engine/types.ts`, that has this name.
    pub fn call(&self, name: &str, body: &[u8], cancel: &CancelToken) -> Result<Answer, Refusal> {
        match name {
            "presets" => presets(),
            "schema" => {
                let schema = mapwright::internal::plain_schema(Some(&read::<Kind>(body)?.kind))?;
                Ok(Answer::json_text(schema.to_string()))
            }
            "describe" => self.describe(&read(body)?),
            "resolve" => Ok(Answer::json_text(self.recipe(&read(body)?)?.to_json())),
            "map" => self.map(&read(body)?, cancel),
            "picture" => self.picture(&read(body)?, cancel),
            "steps" => self.steps(&read(body)?, cancel),
            "see" => self.see(&read(body)?, cancel),
            "export" => self.export(&read(body)?, cancel),
            "structures" => self.structures(&read(body)?, cancel),
            "numbers" => self.numbers(&read(body)?, cancel),
            "fly" => self.fly(&read(body)?),
            "gateways" => self.gateways(&read(body)?, cancel),
            "column" => self.column(&read(body)?),
            "viewpoint" => self.viewpoint(&read(body)?),
            "locate" => self.locate(&read(body)?, cancel),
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
        let suitable = map.formats();
        let describe = |format: Format| {
            json!({
                "name": format.name(),
                "extension": format.extension(),
                "description": format.description(),
                "blocks": format.needs_blocks(),
                "needsDesktop": !suitable.contains(&format),
            })
        };
        // WebAssembly has no SQLite, and the page says where to get what is lacking.
        let lacks = map.kind() == "world" && !suitable.contains(&Format::Luanti);
        let formats = suitable.iter().copied().chain(lacks.then_some(Format::Luanti));
        let formats = Json::from_iter(formats.map(describe));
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
