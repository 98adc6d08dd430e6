//! The keys that recipes of every kind have.

use std::collections::BTreeMap;

use mapwright_core::{Seed, suggest};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::{Attachments, Diagnostic, Node, Value};

/// The version of the recipe format.
pub const VERSION: u32 = 1;

/// What a recipe says beside its generator's settings.
#[derive(Clone, Debug)]
pub struct Envelope {
    /// The generator's name.
    pub kind: String,
    /// The revision of the generator that the recipe was resolved for, if it was.
    pub revision: Option<u32>,
    /// The seed to use when the caller gives none.
    pub seed: Option<Seed>,
    /// Other seeds for single stages.
    pub seeds: BTreeMap<String, Seed>,
    /// The files that the recipe carries, and those that its settings have named.
    pub files: Attachments,
}

impl Envelope {
    /// The keys that never reach a generator.
    pub const KEYS: [&str; 10] = [
        "extends", "packs", "remove", "kind", "version", "revision", "seed", "seeds", "files",
        "export",
    ];

    /// Reads the common keys of a merged recipe. `kinds` are the generators' names.
    pub fn read(tree: &Node, kinds: &[&str]) -> Result<Self, Diagnostic> {
        if let Some(node) = tree.get("version")
            && counter(node)? > VERSION
        {
            let message = format!("this recipe is newer than format version {VERSION}");
            return Err(Diagnostic::new(message).at(&node.place).help("update Mapwright"));
        }
        let seed = |node| {
            seed(node, if tree.get("revision").is_some() { Seed::stored } else { Seed::new })
        };
        let seeds = match tree.get("seeds") {
            None => Ok(BTreeMap::new()),
            Some(Node { value: Value::Table(table), .. }) => {
                table.iter().map(|(stage, node)| Ok((stage.clone(), seed(node)?))).collect()
            }
            Some(other) => Err(other.expected("a table of seeds by stage")),
        };
        Ok(Self {
            kind: kind(tree, kinds)?,
            revision: tree.get("revision").map(counter).transpose()?,
            seed: tree.get("seed").map(seed).transpose()?,
            seeds: seeds?,
            files: tree.get("files").map(Attachments::read).transpose()?.unwrap_or_default(),
        })
    }

    /// The resolved recipe: it stands alone, and holds every default.
    pub fn resolve(&self, revision: u32, settings: &impl Serialize) -> Json {
        let mut recipe = json!(settings);
        recipe["version"] = json!(VERSION);
        recipe["kind"] = json!(self.kind);
        recipe["revision"] = json!(revision);
        recipe["seeds"] = self.seeds.iter().map(|(stage, seed)| (stage, seed.as_str())).collect();
        if let Some(seed) = &self.seed {
            recipe["seed"] = json!(seed.as_str());
        }
        if let Some(files) = self.files.to_json() {
            recipe["files"] = files;
        }
        recipe
    }
}

fn kind(tree: &Node, kinds: &[&str]) -> Result<String, Diagnostic> {
    let Some(node) = tree.get("kind") else {
        let near = |key: &String| {
            ["extends", "kind"].into_iter().find(|right| suggest(key, [right]).ends_with('?'))
        };
        if let Value::Table(table) = &tree.value
            && let Some((key, node, right)) =
                table.iter().find_map(|(key, node)| Some((key, node, near(key)?)))
        {
            let error = Diagnostic::new(format!("unknown key `{key}`")).at(&node.key_place);
            return Err(error.help(format!("did you mean `{right}`?")));
        }
        let help = match tree.get("format").and(tree.get("recipe")) {
            Some(_) => "this is a map: save its `recipe` as a file of its own",
            None => "begin with a line such as `extends = \"overworld\"` or `kind = \"world\"`",
        };
        return Err(Diagnostic::new("the recipe has neither `extends` nor `kind`")
            .at(&tree.place)
            .help(help));
    };
    let name = node.text()?;
    if !kinds.contains(&name) {
        let error = Diagnostic::new(format!("unknown kind `{name}`")).at(&node.place);
        return Err(error.help(suggest(name, kinds)));
    }
    Ok(name.to_owned())
}

fn counter(node: &Node) -> Result<u32, Diagnostic> {
    let number = match node.value {
        Value::Integer(number) => u32::try_from(number).ok().filter(|&number| number > 0),
        // Godot writes every number of a JSON file with a point.
        Value::Float(number) => Some(number as u32).filter(|&it| it > 0 && f64::from(it) == number),
        _ => None,
    };
    number.ok_or_else(|| node.expected("a whole number from 1 up"))
}

fn seed(node: &Node, of_text: fn(&str) -> Seed) -> Result<Seed, Diagnostic> {
    match &node.value {
        // `--set seed=0x10` must mean what `--seed 0x10` does.
        Value::Integer(number) if !node.place.source.unquoted => Ok(Seed::new(&number.to_string())),
        _ if node.place.source.unquoted => node.text().map(Seed::new),
        _ => {
            node.text().map(of_text).map_err(|_| node.expected("a whole number or text in quotes"))
        }
    }
}
