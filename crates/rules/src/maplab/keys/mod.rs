//! What each MapLab key sets in the recipe.

mod arena;
mod patterns;

use std::sync::Arc;

use mapwright_core::suggest;
use mapwright_expr::Span;
use mapwright_recipe::{Diagnostic, Node, Place, Source, Table, Value};

use super::{Line, gap};
use crate::language::dialect::{plain, split, trim};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// Text that goes to this key of the recipe as it stands.
    Text(&'static [&'static str]),
    /// A whole number that goes to this key.
    Count(&'static [&'static str]),
    MapType,
    Dimensions,
    Replace,
    Smooth,
    Let,
    States,
    Sites,
    Neighbours,
    Seed,
    Wrap,
    Rewrite,
    Collapse,
    /// Definitions that go into this table of `collapse`.
    Counts(&'static str),
    Markers,
    Way,
    TwoWays,
    Marker,
    StartAt,
}

const KEYS: [(&str, Key); 35] = [
    ("MapType", Key::MapType),
    ("Dimensions", Key::Dimensions),
    ("ProcStart", Key::Text(&["walk", "start"])),
    ("ProcEnd", Key::Text(&["walk", "end"])),
    ("ProcDirection", Key::Text(&["walk", "direction"])),
    ("FirstState", Key::Text(&["first_state"])),
    ("ProcAlgorithm", Key::Text(&["algorithm"])),
    ("Symmetry", Key::Text(&["symmetry"])),
    ("Replace", Key::Replace),
    ("ProcSet", Key::Text(&["legal"])),
    ("Connect", Key::Text(&["connect"])),
    ("Let", Key::Let),
    ("States", Key::States),
    ("Smooth", Key::Smooth),
    ("Sites", Key::Sites),
    ("Neighbours", Key::Neighbours),
    ("Players", Key::Count(&["players"])),
    ("StartOn", Key::Text(&["starts", "on"])),
    ("StartRoom", Key::Count(&["starts", "room"])),
    ("Patience", Key::Count(&["walk", "patience"])),
    ("Seed", Key::Seed),
    ("Wrap", Key::Wrap),
    ("Rewrite", Key::Rewrite),
    ("Collapse", Key::Collapse),
    ("Least", Key::Counts("least")),
    ("Most", Key::Counts("most")),
    ("Markers", Key::Markers),
    ("Marker", Key::Marker),
    ("Way", Key::Way),
    ("TwoWays", Key::TwoWays),
    ("PassageWidth", Key::Count(&["passage_width"])),
    ("StartAt", Key::StartAt),
    ("Teams", Key::Count(&["starts", "teams"])),
    ("TeamRadius", Key::Count(&["starts", "team_radius"])),
    ("HiddenBy", Key::Text(&["starts", "hidden_by"])),
];

const MAP_TYPES: [(&str, &str); 4] =
    [("SqrMap", "square"), ("HexMap", "hex"), ("GlobeMap", "globe"), ("SiteMap", "sites")];

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        let name = plain(name).replace("neighbors", "neighbours");
        KEYS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|(_, key)| key)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        KEYS.into_iter().map(|(name, _)| name)
    }

    /// Whether each further line adds to the earlier ones.
    pub fn adds_up(self) -> bool {
        matches!(
            self,
            Self::Let
                | Self::States
                | Self::Smooth
                | Self::Rewrite
                | Self::Counts(_)
                | Self::Markers
                | Self::Marker
                | Self::Way
                | Self::TwoWays
        )
    }
}

type Outcome<T = ()> = Result<T, Diagnostic>;

/// Builds the tree, line by line.
pub struct Reader<'a> {
    source: &'a Arc<Source>,
    /// The source's text without its comments.
    text: &'a str,
    tree: Node,
    /// The key of the line that is being read.
    key_place: Place,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, text: &'a str) -> Self {
        let key_place = Place::new(source, 0..0);
        let kind = Node::new(Value::Text("rules".to_owned()), key_place.clone());
        let tree = Node::new(Value::Table([("kind".to_owned(), kind)].into()), key_place.clone());
        Self { source, text, tree, key_place }
    }

    pub fn into_tree(mut self) -> Node {
        if let Some((span, filled)) = gap::filled(&self.tree) {
            let written = &self.text[span.clone()];
            self.warn(
                span.clone(),
                format!("`{written}` is read as `{filled}`, with the states between"),
            );
            self.put(&["legal"], self.node(Value::Text(filled), span));
        }
        self.tree
    }

    pub fn warn(&mut self, span: Span, message: String) {
        self.push(Node::WARNINGS, self.node(Value::Text(message), span));
    }

    pub(super) fn set(&mut self, line: &Line) -> Outcome {
        self.key_place = Place::new(self.source, line.name.clone());
        let written =
            self.text[line.value.clone()].trim_end_matches(|c: char| c == ';' || c.is_whitespace());
        let value = line.value.start..line.value.start + written.len();
        if written.is_empty() {
            let message = format!("`{}` has no value", self.key_place.text());
            return Err(self.error(line.name.clone(), message, "give one, or leave the line out"));
        }
        let parts = split(self.text, value.clone(), ';');
        let mut each = |read: fn(&mut Self, Span) -> Outcome| match plain(written).as_str() {
            "none" => Ok(()),
            _ => parts.iter().try_for_each(|part| read(self, part.clone())),
        };
        match line.key {
            Key::Replace => return each(Self::replace),
            Key::Smooth => return each(Self::smooth),
            Key::Let => return each(Self::named_value),
            Key::States => return each(Self::state),
            Key::Sites if written.starts_with('[') => return each(Self::site),
            Key::Markers => return each(Self::marker),
            Key::Marker => return self.marker_with_options(&parts),
            Key::Way => return each(Self::way),
            Key::TwoWays => return self.two_ways(&parts),
            Key::StartAt => {
                let starts = parts.into_iter().map(|part| self.written(part)).collect();
                self.put(&["starts", "at"], self.node(Value::List(starts), value));
            }
            Key::Rewrite => return self.rewrite(value),
            Key::Collapse => return self.collapse(value),
            Key::Wrap => return self.wrap(value),
            Key::Counts(table) => {
                return parts.into_iter().try_for_each(|part| self.limit(table, part));
            }
            Key::Dimensions => return self.dimensions(value),
            Key::Neighbours => return self.neighbours(value),
            Key::Sites => self.put(&["sites", "count"], self.count(value)?),
            Key::MapType => self.put(&["map"], self.map_type(value)?),
            Key::Seed => self.put(&["seed"], self.seed(value)),
            Key::Text(path) => self.put(path, self.written(value)),
            Key::Count(path) => self.put(path, self.count(value)?),
        }
        Ok(())
    }

    /// Without a remark after it, and without the quotes that TOML would want.
    fn seed(&self, span: Span) -> Node {
        let written = &self.text[span.clone()];
        let bare = written.split_once(" #").map_or(written, |(seed, _)| seed.trim_end());
        let quoted = bare.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
        self.node(Value::Text(quoted.unwrap_or(bare).to_owned()), span)
    }

    fn map_type(&self, span: Span) -> Outcome<Node> {
        let written = &self.text[span.clone()];
        let is_meant = |name: &str| name.eq_ignore_ascii_case(&plain(written));
        let found = MAP_TYPES.into_iter().find(|(name, id)| is_meant(name) || is_meant(id));
        found.map(|(_, id)| self.node(Value::Text(id.to_owned()), span.clone())).ok_or_else(|| {
            let help = suggest(written, MAP_TYPES.map(|(name, _)| name));
            self.error(span, format!("unknown map type `{written}`"), &help)
        })
    }

    fn dimensions(&mut self, span: Span) -> Outcome {
        let is_sign = |letter: &char| "xX×*✕хХ".contains(*letter);
        let sign = self.text[span.clone()].chars().find(is_sign).unwrap_or('x');
        let sides = split(self.text, span.clone(), sign);
        if !(2..=3).contains(&sides.len()) {
            let help = "write `20x10`; sites may also have a depth, as in `20x10x5`";
            return Err(self.error(span, "expected a width and a height".to_owned(), help));
        }
        for (name, side) in ["width", "height", "depth"].into_iter().zip(sides) {
            self.put(&[name], self.count(side)?);
        }
        Ok(())
    }

    fn neighbours(&mut self, span: Span) -> Outcome {
        match (
            plain(&self.text[span.clone()]).as_str(),
            self.arguments("nearest", &span).as_deref(),
        ) {
            ("4" | "edges" | "triangulation", _) => {}
            ("8", _) => self.put(&["diagonals"], self.node(Value::Bool(true), span)),
            (_, Some([count])) => self.put(&["sites", "nearest"], self.count(count.clone())?),
            _ => {
                let help =
                    "write `edges`, `8` for squares, or for sites `triangulation` or `nearest(5)`";
                return Err(self.error(span, "expected a kind of neighbors".to_owned(), help));
            }
        }
        Ok(())
    }

    fn replace(&mut self, span: Span) -> Outcome {
        let [state, with] = self.pair("replace", &span, "replace(state, new state)")?;
        let entries = [("state", self.written(state)), ("with", self.written(with))];
        self.push("replace", self.table(entries, span));
        Ok(())
    }

    fn smooth(&mut self, span: Span) -> Outcome {
        let rule = if self.text[span.clone()].starts_with(|c: char| c.is_ascii_digit()) {
            self.table([("passes", self.count(span.clone())?)], span)
        } else {
            let [passes, with] = self.pair("smooth", &span, "smooth(passes, new state)")?;
            self.table([("passes", self.count(passes)?), ("with", self.written(with))], span)
        };
        self.push("smooth", rule);
        Ok(())
    }

    fn named_value(&mut self, span: Span) -> Outcome {
        let (name, value) = self.definition("values", span, "name = expression")?;
        self.put(&["values", name], self.written(value));
        Ok(())
    }

    fn state(&mut self, span: Span) -> Outcome {
        let (name, rest) = self.definition("states", span, "water = 0 #3a6ea5")?;
        let hash = self.text[rest.clone()].find('#').map_or(rest.end, |at| rest.start + at);
        self.put(&["states", name, "value"], self.number(trim(self.text, rest.start..hash))?);
        if hash < rest.end {
            self.put(&["states", name, "color"], self.written(hash..rest.end));
        }
        Ok(())
    }

    fn site(&mut self, span: Span) -> Outcome {
        let written = &self.text[span.clone()];
        if !(written.starts_with('[') && written.ends_with(']')) {
            return Err(self.error(span, "expected a point".to_owned(), "write `[2;3];[8;1.5]`"));
        }
        let separator = if written.contains(';') { ';' } else { ',' };
        let parts = split(self.text, span.start + 1..span.end - 1, separator);
        let numbers = parts.into_iter().map(|part| self.number(part)).collect::<Outcome<_>>()?;
        let point = self.node(Value::List(numbers), span);
        self.push_at(&["sites", "points"], point);
        Ok(())
    }

    /// The two sides of `name = value`, if the name is new.
    fn definition(&self, table: &str, span: Span, usage: &str) -> Outcome<(&'a str, Span)> {
        let Some(sign) = self.text[span.clone()].find('=').map(|at| span.start + at) else {
            return Err(self.error(
                span,
                "expected a name and `=`".to_owned(),
                &format!("write `{usage}`"),
            ));
        };
        let name = trim(self.text, span.start..sign);
        let written = &self.text[name.clone()];
        if self.tree.get(table).is_some_and(|names| names.get(written).is_some()) {
            return Err(self.error(name, format!("`{written}` is defined twice"), "keep one"));
        }
        Ok((written, trim(self.text, sign + 1..span.end)))
    }

    fn pair(&self, name: &str, span: &Span, usage: &str) -> Outcome<[Span; 2]> {
        let Some(arguments) = self.arguments(name, span) else {
            let help = "close every bracket, and put `;` between rules";
            return Err(self.error(span.clone(), format!("expected `{usage}`"), help));
        };
        arguments.try_into().map_err(|found: Vec<_>| {
            let message = format!("`{name}` takes 2 arguments, not {}", found.len());
            self.error(span.clone(), message, &format!("write `{usage}`; a half is 0.5"))
        })
    }

    /// The arguments, if the text is a call of `name`.
    fn arguments(&self, name: &str, span: &Span) -> Option<Vec<Span>> {
        let (called, _) = self.text[span.clone()].strip_suffix(')')?.split_once('(')?;
        let inside = span.start + called.len() + 1..span.end - 1;
        (plain(called) == name).then(|| split(self.text, inside, ','))
    }

    fn count(&self, span: Span) -> Outcome<Node> {
        let written = &self.text[span.clone()];
        match written.parse() {
            Ok(number) => Ok(self.node(Value::Integer(i64::into(number)), span)),
            Err(_) => {
                let message = format!("expected a whole number, found `{written}`");
                Err(self.error(span, message, "write digits alone, as in 1000"))
            }
        }
    }

    fn number(&self, span: Span) -> Outcome<Node> {
        let written = &self.text[span.clone()];
        match written.replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite()) {
            Some(number) => Ok(self.node(Value::Float(number), span)),
            None => {
                let message = format!("expected a number, found `{written}`");
                Err(self.error(span, message, "write a fraction with a decimal point, as in 0.5"))
            }
        }
    }

    fn written(&self, span: Span) -> Node {
        self.node(Value::Text(self.text[span.clone()].to_owned()), span)
    }

    fn table<const N: usize>(&self, entries: [(&str, Node); N], span: Span) -> Node {
        self.node(Value::Table(entries.map(|(key, node)| (key.to_owned(), node)).into()), span)
    }

    fn node(&self, value: Value, span: Span) -> Node {
        Node { value, place: Place::new(self.source, span), key_place: self.key_place.clone() }
    }

    fn put(&mut self, path: &[&str], node: Node) {
        *self.entry(path) = node;
    }

    fn push(&mut self, key: &str, item: Node) {
        self.push_at(&[key], item);
    }

    fn push_at(&mut self, path: &[&str], item: Node) {
        match &mut self.entry(path).value {
            Value::List(items) => items.push(item),
            other => *other = Value::List(vec![item]),
        }
    }

    /// The node at a path, which is an empty table if it is new.
    fn entry(&mut self, path: &[&str]) -> &mut Node {
        let empty = || Node::new(Value::Table(Table::new()), self.key_place.clone());
        path.iter().fold(&mut self.tree, |node, &key| {
            let table = node.table_mut().expect("only tables lie on the way to a key");
            table.entry(key.to_owned()).or_insert_with(empty)
        })
    }

    fn error(&self, span: Span, message: String, help: &str) -> Diagnostic {
        Diagnostic::new(message).at(&Place::new(self.source, span)).help(help)
    }
}
