//! Takes a merged recipe's options out of it, and puts their values where they are used.

use std::borrow::Cow;
use std::collections::BTreeMap;

use mapwright_core::{Problem, key, suggest};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::declaration::read_value;
use super::uses::{Names, mentioned, substitute};
use super::{DECLARED, Declaration, OptionKind, OptionValue, PlayerOption, SetBy, VALUES};
use crate::{Attachments, Diagnostic, Node, Table, Value, ordered, settings};

/// A recipe's options, each with its value.
#[derive(Default)]
pub struct Settled {
    declarations: BTreeMap<String, Declaration>,
    options: Vec<PlayerOption>,
    names: Names,
    /// What set each option that was set.
    pub set_by: BTreeMap<String, SetBy>,
}

#[derive(Deserialize)]
struct Declared {
    #[serde(default)]
    player_options: BTreeMap<String, Declaration>,
}

impl Settled {
    /// Settles the options of a tree. With `accept_defaults`, a required one need not be set.
    pub fn take_from(tree: &mut Node, accept_defaults: bool) -> Result<Self, Diagnostic> {
        let declarations = read_declarations(tree)?;
        let mut values = match tree.take(VALUES) {
            None => Table::new(),
            Some(Node { value: Value::Table(table), .. }) => table,
            Some(other) => return Err(other.expected("a table of values by option")),
        };
        if let Some((id, node)) = values.iter().find(|(id, _)| !declarations.contains_key(*id)) {
            let error = Diagnostic::new(format!("unknown option `{id}`")).at(&node.key_place);
            return Err(error.help(suggest(id, declarations.keys())));
        }
        let mut settled = Self::default();
        for (id, declaration) in ordered(&declarations, |each| each.order) {
            let mut option = declaration.option(id, tree)?;
            let written = match values.remove(id) {
                Some(node) => {
                    let by = if node.place.source.unquoted { SetBy::Override } else { SetBy::File };
                    settled.set_by.insert(id.clone(), by);
                    node
                }
                None if option.required && !accept_defaults => return Err(unset(&option, tree)),
                None => tree.nearest(&key![DECLARED, id, "default"]).0.clone(),
            };
            option.value = read_value(id, &option.kind, &written)?;
            if let OptionValue::Text(choice) = &option.value
                && let (sets, true) = tree.nearest(&key![DECLARED, id, "choices", choice, "sets"])
            {
                let sets = sets.clone();
                super::sets::apply(tree, sets, &written)?;
            }
            settled.name(&option, &written);
            settled.options.push(option);
        }
        settled.declarations = declarations;
        tree.take(DECLARED);
        settled.put_values(tree);
        Ok(settled)
    }

    /// The options that are named within a node's texts and that an expression could use.
    pub fn mentioned_in(&self, node: &Node) -> Table {
        let mut found = Table::new();
        mentioned(node, &self.names, &mut found);
        found.retain(|_, node| !matches!(node.value, Value::Text(_)));
        found
    }

    /// Tells one who has written an option as if it were a setting where it belongs.
    pub fn advise(&self, error: Diagnostic) -> Diagnostic {
        let is_mistaken = |id: &&String| {
            *error.key() == key![*id] && error.message() == format!("unknown key `{id}`")
        };
        match self.declarations.keys().find(is_mistaken) {
            Some(id) => {
                error.help(format!("it is a player option: write `{}`", key!["options", id]))
            }
            None => error,
        }
    }

    /// Adds the declarations and the values to the resolved recipe.
    pub fn record(mut self, resolved: &mut Json) -> Vec<PlayerOption> {
        if !self.options.is_empty() {
            for each in self.declarations.values_mut().flat_map(|each| &mut each.uses) {
                each.value = resolved.pointer(&each.at).filter(|value| !value.is_null()).cloned();
            }
            resolved[DECLARED] = json!(self.declarations);
            resolved[VALUES] = self.options.iter().map(|it| (it.id(), json!(it.value))).collect();
        }
        self.options
    }

    fn name(&mut self, option: &PlayerOption, written: &Node) {
        let mut add = |name, value: Json| {
            self.names.insert(name, (option.id.clone(), Node::from_json(&value, &written.place)));
        };
        let name = format!("{VALUES}.{}", option.id);
        if let (OptionKind::Choice(choices), OptionValue::Text(chosen)) =
            (&option.kind, &option.value)
        {
            choices.iter().for_each(|it| add(format!("{name}.{}", it.id), json!(it.id == *chosen)));
        }
        add(name, json!(option.value));
    }

    fn put_values(&mut self, tree: &mut Node) {
        if self.options.is_empty() {
            return;
        }
        for earlier in self.declarations.values_mut().flat_map(|each| each.uses.drain(..)) {
            earlier.restore(tree);
        }
        let mut found = Vec::new();
        substitute(tree, "", &self.names, &mut found);
        for each in found {
            let declaration = self.declarations.get_mut(&self.names[&each.name].0);
            declaration.expect("each name is of a declared option").uses.push(each);
        }
    }
}

/// The ids of the options that a merged recipe declares.
pub(crate) fn declared_ids(tree: &Node) -> Vec<&str> {
    match tree.get(DECLARED).map(|node| &node.value) {
        Some(Value::Table(table)) => table.keys().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

/// An override, with `options.` before its key if that is one of these ids.
pub(crate) fn spelled_out(assignment: &str, ids: &[&str]) -> String {
    match assignment.split_once('=') {
        Some((id, value)) if ids.contains(&id.trim()) => {
            format!("{}={value}", key![VALUES, id.trim()])
        }
        _ => assignment.to_owned(),
    }
}

/// A resolved recipe as its generator reads it.
pub fn without_options(resolved: &Json) -> Cow<'_, Json> {
    let mut plain = Cow::Borrowed(resolved);
    for key in [DECLARED, VALUES].into_iter().filter(|key| resolved.get(key).is_some()) {
        plain.to_mut().as_object_mut().and_then(|table| table.remove(key));
    }
    plain
}

fn read_declarations(tree: &Node) -> Result<BTreeMap<String, Declaration>, Diagnostic> {
    let part = tree.get(DECLARED).map(|node| (DECLARED.to_owned(), node.clone()));
    let part = Node::new(Value::Table(Table::from_iter(part)), tree.place.clone());
    settings(&part, &Attachments::default()).map(|Declared { player_options }| player_options)
}

fn unset(option: &PlayerOption, tree: &Node) -> Diagnostic {
    let PlayerOption { id, key, kind, default, .. } = option;
    let help = format!("add `--set {id}={default}`, or `{key} = ...` in a recipe; it is {kind}");
    tree.locate(
        Problem::new(key![DECLARED, id], format!("the option `{id}` must be set")).help(help),
    )
}
