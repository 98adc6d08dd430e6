//! A recipe that is ready to run.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use mapwright_core::{Failure, Problem, Seeds, key};
use mapwright_grid::import::entries;
use mapwright_recipe::player_options::{SetBy, Settled};
use mapwright_recipe::{Diagnostic, Envelope, Node};
use serde_json::Value as Json;

use crate::kinds::{self, AnyKind, AnyPlan, Kind, Planned};
use crate::map::typed::other_kind;
use crate::{Error, Loader, PlayerOption, Preset, Seed};

/// A resolved and checked recipe. Clones are cheap, and any thread may use one.
#[derive(Clone)]
pub struct Recipe(pub(crate) Arc<Resolved>);

pub(crate) struct Resolved {
    pub kind: &'static dyn AnyKind,
    pub plan: Box<dyn AnyPlan>,
    pub json: Arc<Json>,
    /// The files on disk that it was read from, which no output may replace.
    pub inputs: Vec<PathBuf>,
    /// The revision that it stated, if it was resolved already when it was read.
    #[cfg_attr(not(feature = "saves"), expect(dead_code, reason = "only a save asks"))]
    pub revision: Option<u32>,
    /// What set each option that was set.
    #[cfg_attr(not(feature = "saves"), expect(dead_code, reason = "only an upgrade asks"))]
    pub set_by: BTreeMap<String, SetBy>,
    /// What was written, for placing the failures that only a run finds.
    tree: Node,
    seed: Option<mapwright_core::Seed>,
    overrides: BTreeMap<String, mapwright_core::Seed>,
    warnings: Vec<String>,
    options: Vec<PlayerOption>,
}

impl Recipe {
    /// A built-in recipe.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Loader::default().load(Preset::named(name)?.name())
    }

    /// A recipe from its text, which may extend a preset but names no file.
    /// [`Loader`] loads recipes that have files.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Loader::default().load_text("recipe", text)
    }

    /// The generator that it is for, such as `world`.
    pub fn kind(&self) -> &str {
        self.0.kind.name()
    }

    /// The seed that the recipe states, if any.
    pub fn seed(&self) -> Option<Seed> {
        self.0.seed.clone().map(Seed)
    }

    /// The stages that its `[seeds]` may name.
    pub fn stages(&self) -> &[&str] {
        self.0.kind.stages()
    }

    /// The views in which its maps can be drawn, the usual one first.
    pub fn views(&self) -> &[&str] {
        self.0.kind.views()
    }

    /// The names of a world's dimensions, the main one first. Other kinds have none.
    pub fn dimensions(&self) -> Vec<&str> {
        #[cfg(feature = "world")]
        if let Some(world) = self.0.plan.of_kind::<kinds::world::World>() {
            return world.plan.names().collect();
        }
        Vec::new()
    }

    /// What it lets a player choose, in the order to show them.
    ///
    /// ```
    /// use mapwright::{Loader, OptionKind, OptionValue};
    ///
    /// let text = "extends = 'continents'
    ///             players = 'options.rivals'
    ///             player_options.rivals = { type = 'integer', min = 2, max = 8, default = 4 }";
    /// let recipe = Loader::default().set("rivals=6").load_text("game", text)?;
    ///
    /// let option = &recipe.player_options()[0];
    /// assert!(matches!(option.kind(), OptionKind::Integer { min: 2, max: 8, .. }));
    /// assert_eq!((option.key(), option.value()), ("options.rivals", &OptionValue::Integer(6)));
    /// # Ok::<(), mapwright::Error>(())
    /// ```
    pub fn player_options(&self) -> &[PlayerOption] {
        &self.0.options
    }

    /// What the user should know, though it stops nothing.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// The resolved recipe. It stands alone, and with a seed gives the same map in every release.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", self.0.json)
    }

    /// `inputs` is asked last, as the settings name further files.
    pub(crate) fn resolve(
        mut tree: Node,
        accept_defaults: bool,
        inputs: impl FnOnce() -> Vec<PathBuf>,
    ) -> Result<Self, Diagnostic> {
        let noted = tree.take(Node::WARNINGS);
        let has_own_options = declares_own_option(&tree);
        let options = Settled::take_from(&mut tree, accept_defaults)?;
        let envelope = Envelope::read(&tree, &kinds::names())?;
        let kind = kinds::named(&envelope.kind).expect("the envelope holds one of these names");
        refuse_newer(kind, envelope.revision).map_err(|problem| tree.locate(problem))?;
        if let Some(stage) =
            envelope.seeds.keys().find(|stage| !kind.stages().contains(&stage.as_str()))
        {
            return Err(tree.locate(Problem::unknown(
                key!["seeds", stage],
                "stage",
                stage,
                kind.stages(),
            )));
        }
        kind.expand(&mut tree)?;
        let export =
            serde_json::json!(mapwright_formats::Settings::read(&mut tree, &envelope.files)?);
        kind.define_options(&mut tree, &options);
        let (plan, mut json) =
            kind.plan(&tree, &envelope).map_err(|error| options.advise(error))?;
        let mut warnings = Vec::from_iter(corrected(kind, &*plan, &envelope));
        // A stored recipe must open, and a player's other choices may give a setting its effect.
        if envelope.revision.is_none() && !has_own_options && options.set_by.is_empty() {
            refuse_idle(&*plan, &tree)?;
        }
        if export.as_object().is_some_and(|table| !table.is_empty()) {
            json["export"] = export;
        }
        let set_by = options.set_by.clone();
        let options = options.record(&mut json);
        let Envelope { seed, seeds: overrides, revision, .. } = envelope;
        let json = Arc::new(json);
        for note in noted.iter().flat_map(Node::one_or_many) {
            warnings.push(Diagnostic::new(note.text()?).at(&note.place).in_one_line());
        }
        warnings.extend(plan.warnings().iter().map(|each| tree.locate(each.clone()).in_one_line()));
        Ok(Self(Arc::new(Resolved {
            kind,
            plan,
            json,
            inputs: inputs(),
            revision,
            set_by,
            tree,
            seed,
            overrides,
            warnings,
            options,
        })))
    }

    /// Its settings and its plan in their own types, which must be those of this kind.
    pub(crate) fn planned<K: Kind>(&self) -> Result<&Planned<K>, Error> {
        self.0.plan.of_kind().ok_or_else(|| other_kind::<K>(self.kind(), "recipe"))
    }

    /// A map's seed, with this recipe's `[seeds]`.
    pub(crate) fn seeds(&self, seed: Seed) -> Seeds {
        Seeds::new(seed.0, self.0.overrides.clone())
    }

    /// The error for a failure of this recipe's generator.
    pub(crate) fn error(&self, failure: impl Into<Failure>) -> Error {
        Error::of_failure(failure.into(), &self.0.tree)
    }
}

fn refuse_newer(kind: &dyn AnyKind, stated: Option<u32>) -> Result<(), Problem> {
    let (name, current) = (kind.name(), kind.revision());
    let Some(stated) = stated.filter(|&stated| stated > current) else { return Ok(()) };
    let message = format!(
        "the recipe is for revision {stated} of the {name} generator, and this is revision {current}"
    );
    Err(Problem::new(key!["revision"], message).help("update Mapwright"))
}

/// The warning for a recipe of an earlier revision, if a correction since then touches its maps.
fn corrected(kind: &dyn AnyKind, plan: &dyn AnyPlan, envelope: &Envelope) -> Option<String> {
    let stated = envelope.revision.filter(|&stated| stated < kind.revision())?;
    let mut corrections = plan.corrections();
    let has_locks = envelope.seeds.keys().any(|stage| kind.retried().contains(&stage.as_str()));
    corrections.extend(has_locks.then_some("a retry changes no locked stage"));
    (!corrections.is_empty()).then(|| {
        let (name, corrections) = (kind.name(), corrections.join("; "));
        format!(
            "the recipe is for revision {stated} of the {name} generator, and its map may differ now: {corrections}"
        )
    })
}

/// Whether the user gave an option more than another default.
fn declares_own_option(tree: &Node) -> bool {
    let options = entries(tree.get("player_options").cloned()).into_values();
    let mut keys = options.flat_map(|option| entries(Some(option)));
    keys.any(|(key, node)| key != "default" && node.is_own())
}

/// A preset's own settings may lose their effect to the user's, which is no mistake.
fn refuse_idle(plan: &dyn AnyPlan, tree: &Node) -> Result<(), Diagnostic> {
    let is_own =
        |problem: &Problem| matches!(tree.nearest(&problem.key), (node, true) if node.is_own());
    plan.idle().into_iter().find(is_own).map_or(Ok(()), |problem| Err(tree.locate(problem)))
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recipe").field("kind", &self.kind()).finish_non_exhaustive()
    }
}
