//! What the compiler is given, and the order in which it takes definitions.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{Expr, Formula, Node, is_name};
use mapwright_noise::Noise;

use super::wrap::Wrap;
use crate::Image;

/// The most definitions. Each is checked along with all that it uses, so the work is quadratic.
const MAX_DEFINITIONS: usize = 4096;

/// What an expression may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Noises, images and names.
    Parameter,
    /// Names only.
    Derived,
}

#[derive(Clone, Debug)]
pub(super) struct Definition {
    pub expr: Expr,
    pub key: KeyPath,
    pub access: Access,
    /// The channel of the overlay that it names. The expression is then the base.
    pub channel: Option<usize>,
}

/// The noises, images and named expressions that make up a set of fields.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub(super) noises: BTreeMap<String, Noise>,
    pub(super) images: BTreeMap<String, Image>,
    pub(super) constants: Vec<(&'static str, f64)>,
    pub(super) wrap: Wrap,
    definitions: BTreeMap<String, Definition>,
}

impl Sources {
    /// Adds the function `noise.NAME`.
    pub fn noise(&mut self, name: &str, noise: Noise) {
        self.noises.insert(name.to_owned(), noise);
    }

    /// Makes every field repeat after so many blocks along x and z, unless that is 0.
    pub fn wrap(&mut self, periods: [u32; 2]) {
        self.wrap.periods = periods;
    }

    /// Where fields repeat, a noise fades into its beginning over so many blocks.
    pub fn fade_over(&mut self, noise: &str, blocks: f64) {
        self.wrap.bands.insert(format!("noise.{noise}"), blocks);
    }

    /// Adds the function `image.NAME`.
    pub fn image(&mut self, name: &str, image: Image) {
        self.images.insert(name.to_owned(), image);
    }

    /// Adds a built-in number, which a definition may shadow.
    pub fn constant(&mut self, name: &'static str, value: f64) {
        self.constants.push((name, value));
    }

    /// Names the formula at `key`. Definitions may use each other in any order, but not in a cycle.
    pub fn define(
        &mut self,
        name: &str,
        formula: &Formula,
        key: KeyPath,
        access: Access,
    ) -> Result<(), Problem> {
        if !is_name(name) {
            return Err(Problem::new(key, format!("an expression cannot spell the name `{name}`"))
                .help(
                    "start with a letter, go on with 0-9, a-z and _, and avoid words like `if`",
                ));
        }
        if let Some(earlier) = self.definitions.get(name) {
            let help = format!("rename this or `{}`", earlier.key);
            return Err(Problem::new(key, format!("`{name}` is defined twice")).help(help));
        }
        if self.definitions.len() == MAX_DEFINITIONS {
            let message = format!("there are more than {MAX_DEFINITIONS} named expressions");
            return Err(Problem::new(key, message).help("write the short ones where they are used"));
        }
        let expr = formula.parse(&key)?;
        self.definitions.insert(name.to_owned(), Definition { expr, key, access, channel: None });
        Ok(())
    }

    /// Names a channel of the [`Overlay`](crate::Overlay) over the base at `key`.
    pub fn channel(
        &mut self,
        name: &str,
        channel: usize,
        base: &Formula,
        key: KeyPath,
    ) -> Result<(), Problem> {
        self.define(name, base, key, Access::Derived)?;
        self.definitions.entry(name.to_owned()).and_modify(|named| named.channel = Some(channel));
        Ok(())
    }

    /// Whether a definition has this name.
    pub fn defines(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    /// Every definition, after those that it uses. A loop, since chains may be long.
    pub(super) fn in_order_of_use(&self) -> Result<Vec<(&str, &Definition)>, Problem> {
        let (mut ordered, mut done) = (Vec::new(), BTreeSet::new());
        for root in self.definitions.keys() {
            let mut path = vec![(root.as_str(), self.uses(root))];
            while let Some((name, uses)) = path.last_mut() {
                let name = *name;
                let Some((used, place)) = uses.find(|(used, _)| !done.contains(used)) else {
                    if done.insert(name) {
                        ordered.push((name, &self.definitions[name]));
                    }
                    path.pop();
                    continue;
                };
                if let Some(start) = path.iter().position(|(open, _)| *open == used) {
                    let cycle = Vec::from_iter(path[start..].iter().map(|(name, _)| *name));
                    let message =
                        format!("`{used}` needs itself: {} -> {used}", cycle.join(" -> "));
                    let problem = place.problem(&self.definitions[name].key, message);
                    return Err(problem.help("give the part that they share a name of its own"));
                }
                path.push((used, self.uses(used)));
            }
        }
        Ok(ordered)
    }

    /// The definitions that one uses, and where.
    fn uses<'a>(&'a self, name: &str) -> impl Iterator<Item = (&'a str, &'a Expr)> + use<'a> {
        self.definitions[name].expr.walk().filter_map(|part| match &part.node {
            Node::Name(used) if self.definitions.contains_key(used) => Some((used.as_str(), part)),
            _ => None,
        })
    }

    /// The names of all definitions.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().map(String::as_str)
    }
}
