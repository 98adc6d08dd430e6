//! The keys for markers and ways.

use mapwright_expr::Span;
use mapwright_recipe::{Table, Value};

use super::{Outcome, Reader};
use crate::language::dialect::split;

const MARKER_OPTIONS: [&str; 10] = [
    "at",
    "count",
    "symmetric",
    "on",
    "spacing",
    "min_distance",
    "max_distance",
    "equal_within",
    "owned",
    "color",
];

impl Reader<'_> {
    pub(super) fn marker(&mut self, span: Span) -> Outcome {
        let (name, at) = self.definition("markers", span, "gate = [0;h/2]")?;
        self.put(&["markers", name, "at"], self.written(at));
        Ok(())
    }

    /// A type, and then its options.
    pub(super) fn marker_with_options(&mut self, parts: &[Span]) -> Outcome {
        let name = &self.text[parts[0].clone()];
        if parts.len() == 1 || name.contains('=') {
            let message = "expected a type of marker, and then its options".to_owned();
            return Err(self.error(
                parts[0].clone(),
                message,
                "write `health; count = 4; spacing = 6`",
            ));
        }
        for part in &parts[1..] {
            let (key, value) = self.option(part.clone(), &MARKER_OPTIONS)?;
            self.put(&["markers", name, &key], value);
        }
        Ok(())
    }

    pub(super) fn way(&mut self, span: Span) -> Outcome {
        self.push("ways", self.node(Value::Table(self.ends(span.clone())?), span));
        Ok(())
    }

    /// A way, and perhaps how far apart its two are.
    pub(super) fn two_ways(&mut self, parts: &[Span]) -> Outcome {
        let mut keys = self.ends(parts[0].clone())?;
        keys.insert("count".to_owned(), self.node(Value::Integer(2), parts[0].clone()));
        for part in &parts[1..] {
            keys.extend([self.option(part.clone(), &["apart"])?]);
        }
        self.push("ways", self.node(Value::Table(keys), parts[0].clone()));
        Ok(())
    }

    /// `from, to`, and perhaps `, states`.
    fn ends(&self, span: Span) -> Outcome<Table> {
        let parts = split(self.text, span.clone(), ',');
        if !(2..=3).contains(&parts.len()) {
            let help = "write `gate, tower`, or with the states between them `gate, tower, {0;1}`";
            return Err(self.error(span, "expected two markers".to_owned(), help));
        }
        let keys = ["from", "to", "over"].into_iter().zip(parts);
        Ok(keys.map(|(key, part)| (key.to_owned(), self.written(part))).collect())
    }
}
