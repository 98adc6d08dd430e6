//! The keys for rewriting and collapse.

use mapwright_core::suggest;
use mapwright_expr::Span;
use mapwright_recipe::{Node, Table, Value};

use super::{Outcome, Reader};
use crate::language::dialect::{plain, split, trim};

impl Reader<'_> {
    pub(super) fn wrap(&mut self, span: Span) -> Outcome {
        let choices = ["none", "x", "y", "both"];
        let Some(bits) = choices.iter().position(|&it| it == plain(&self.text[span.clone()]))
        else {
            return Err(self.error(
                span,
                "expected the sides that wrap".to_owned(),
                "write `x`, `y`, `both` or `none`",
            ));
        };
        let flags = [1, 2].map(|bit| self.node(Value::Bool(bits & bit != 0), span.clone()));
        self.put(&["wrap"], self.node(Value::List(flags.into()), span));
        Ok(())
    }

    /// `all(steps = 3, chance = 0.5): 01 -> 11; 10 -> 00`, or the rules alone.
    pub(super) fn rewrite(&mut self, span: Span) -> Outcome {
        let (mut keys, mut rules) = (Table::new(), span.clone());
        if let [head, _, ..] = &split(self.text, span.clone(), ':')[..] {
            rules.start = head.end + self.text[head.end..].find(':').map_or(0, |at| at + 1);
            let word = self.text[head.clone()].split('(').next().unwrap_or_default();
            keys.insert("apply".to_owned(), self.node(Value::Text(plain(word)), head.clone()));
            let unclosed = || {
                self.error(
                    head.clone(),
                    "expected `)` before the `:`".to_owned(),
                    "write `all(steps = 3): 01 -> 11`",
                )
            };
            let options = if word.len() < head.len() {
                self.arguments(&plain(word), head).ok_or_else(unclosed)?
            } else {
                Vec::new()
            };
            for option in options {
                keys.extend([
                    self.option(option, &["steps", "chance", "where", "rotate", "mirror"])?
                ]);
            }
        }
        let rules =
            split(self.text, rules, ';').into_iter().map(|rule| self.written(rule)).collect();
        keys.insert("rules".to_owned(), self.node(Value::List(rules), span.clone()));
        self.push("rewrite", self.node(Value::Table(keys), span));
        Ok(())
    }

    /// A file, and then options between semicolons.
    pub(super) fn collapse(&mut self, span: Span) -> Outcome {
        let end = self.text[span.clone()].find(';').map_or(span.end, |at| span.start + at);
        let file = trim(self.text, span.start..end);
        let path = self.text[file.clone()].trim_matches(['"', '“', '”']);
        let is_tileset = [".tsx", ".tsj"].iter().any(|it| path.to_lowercase().ends_with(it));
        self.put(
            &["collapse", if is_tileset { "tileset" } else { "example" }],
            self.node(Value::Text(path.to_owned()), file),
        );
        for option in split(self.text, span.end.min(end + 1)..span.end, ';')
            .into_iter()
            .filter(|it| !it.is_empty())
        {
            let (key, value) =
                self.option(option, &["size", "rotate", "mirror", "wraps", "terrain"])?;
            self.put(&["collapse", &key], value);
        }
        Ok(())
    }

    pub(super) fn limit(&mut self, table: &str, span: Span) -> Outcome {
        let (name, value) = self.definition(table, span, "water = w*h/4")?;
        self.put(&["collapse", table, name], self.written(value));
        Ok(())
    }

    /// `name = value`, or a name alone for one that is on.
    pub(super) fn option(&self, span: Span, known: &[&str]) -> Outcome<(String, Node)> {
        let sign = self.text[span.clone()].find('=').map_or(span.end, |at| span.start + at);
        let (name, value) = (
            plain(&self.text[span.start..sign]),
            trim(self.text, span.end.min(sign + 1)..span.end),
        );
        let name = known.iter().find(|it| plain(it) == name).map_or(name, |&it| it.to_owned());
        let value = match (name.as_str(), plain(&self.text[value.clone()]).as_str()) {
            (name, _) if !known.contains(&name) => {
                return Err(self.error(
                    span,
                    format!("unknown option `{name}`"),
                    &suggest(name, known),
                ));
            }
            (
                "size" | "count" | "spacing" | "min_distance" | "max_distance" | "equal_within"
                | "apart",
                _,
            ) => self.count(value)?,
            ("chance", _) => self.number(value)?,
            (
                "rotate" | "mirror" | "wraps" | "symmetric" | "owned",
                flag @ ("" | "true" | "false"),
            ) => self.node(Value::Bool(flag != "false"), span),
            _ => self.written(value),
        };
        Ok((name, value))
    }
}
