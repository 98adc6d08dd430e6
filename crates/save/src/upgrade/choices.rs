//! What a new recipe takes over from the save: the seed, and the options that the player chose.

use mapwright_recipe::player_options::{PlayerOption, SetBy, VALUES};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::{Error, Generators, Save};

/// A new recipe, with the save's own choices in it.
pub(super) struct Carried {
    pub next: Generators,
    pub kept: Vec<Kept>,
    /// The ids of the options that are the player's own.
    pub choices: Vec<String>,
}

/// A value of the save's that stands in place of the new recipe's.
#[derive(Serialize)]
pub(super) struct Kept {
    pub key: String,
    pub value: Json,
    pub passed_over: Json,
}

impl Generators {
    /// The ids of the options that were set over the recipe, as a player's are.
    pub(crate) fn overridden(&self) -> Vec<String> {
        let overrides = self.set_by.iter().filter(|(_, by)| **by == SetBy::Override);
        overrides.map(|(id, _)| id.clone()).collect()
    }
}

impl Save {
    pub(super) fn carry_choices_into(&self, next: Generators) -> Result<Carried, Error> {
        let recorded = self.with_store(|store| store.choices(self.current.version))?;
        let (mut kept, mut choices) = (Vec::new(), next.overridden());
        let now = self.generators();
        let mut json = Json::clone(&next.recipe);
        for new in &next.options {
            let olds = &now.options;
            let Some(old) = olds.iter().find(|old| old.id() == new.id()) else { continue };
            let set_by = next.set_by.get(new.id());
            if set_by == Some(&SetBy::Override) {
                continue;
            }
            let was_set = old.is_required() || old.value() != old.default();
            let was_chosen =
                recorded.as_ref().map_or(was_set, |ids| ids.contains(&old.id().into()));
            if was_chosen {
                choices.push(new.id().to_owned());
            }
            // A resolved recipe states every value, but only one that is not the default says
            // anything. Then it is the save's own recipe, edited.
            let stays = match (set_by, next.revision.is_some()) {
                (Some(SetBy::File), false) => was_chosen,
                (Some(SetBy::File), true) if new.value() != new.default() => false,
                _ => was_chosen || was_set || new.is_required(),
            };
            if stays && json!(old.value()) != json!(new.value()) {
                require_allowed(old, new)?;
                json[VALUES][new.id()] = json!(old.value());
                let (value, passed_over) = (json!(old.value()), json!(new.value()));
                kept.push(Kept { key: new.key().to_owned(), value, passed_over });
            }
        }
        if let Some(seed) = next.stated_seed.as_ref().filter(|&seed| *seed != now.seed) {
            let (value, passed_over) = (json!(now.seed.as_str()), json!(seed.as_str()));
            kept.push(Kept { key: "seed".to_owned(), value, passed_over });
        }
        match (&now.stated_seed, json.as_object_mut()) {
            (Some(stated), _) => json["seed"] = json!(stated.as_str()),
            (None, table) => drop(table.and_then(|table| table.remove("seed"))),
        }
        let next = if json == *next.recipe {
            next
        } else {
            let name = "the new recipe, with the save's options";
            (self.load)(name, &format!("{json:#}"), now.seed.as_str()).map_err(Error::Input)?
        };
        Ok(Carried { next, kept, choices })
    }
}

fn require_allowed(old: &PlayerOption, new: &PlayerOption) -> Result<(), Error> {
    if new.allows(old.value()) {
        return Ok(());
    }
    let (id, value, kind) = (old.id(), old.value(), new.kind());
    Err(Error::advice(
        format!("the save has the option `{id}` at {value}, and in the new recipe it is {kind}"),
        format!("choose anew, as in `--set {id}={}`", new.value()),
    ))
}
