//! Freeciv's files: `[section]`, then `key=value,value` or `key={` and a table.

use std::collections::BTreeMap;

use mapwright_map::MapError;

/// A whole row of the map is one value, so real files lie far below these.
const MOST_VALUES: usize = 4_000_000;
const LONGEST_SECTION_NAME: usize = 64;

/// What stands after a key: one row, or a table's heading and its rows.
pub struct Entry {
    pub line: usize,
    pub rows: Vec<Vec<String>>,
}

/// Entries by `section.key`.
pub struct Sections(BTreeMap<String, Entry>);

impl Sections {
    pub fn parse(text: &str) -> Result<Self, MapError> {
        let (mut reader, mut section) = (Reader { rest: text, line: 1, values: 0 }, None);
        let mut entries = BTreeMap::new();
        while reader.skip(true).is_some() {
            if reader.eat("[") {
                section = Some(reader.until("]\n")).filter(|it| it.len() <= LONGEST_SECTION_NAME);
                reader.expect("]")?;
                continue;
            }
            let (line, key) = (reader.line, reader.until("=\n").trim());
            let section = section.ok_or_else(|| reader.fault("a section such as `[scenario]`"))?;
            reader.expect("=")?;
            entries.insert(format!("{section}.{key}"), Entry { line, rows: reader.rows()? });
        }
        Ok(Self(entries))
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.0.get(key)
    }

    /// The values after a key; none, if it is not there.
    pub fn list(&self, key: &str) -> &[String] {
        self.get(key).and_then(|entry| entry.rows.first()).map_or(&[], Vec::as_slice)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.list(key).first().map(String::as_str)
    }

    /// Some columns of each row of a table. A value that is missing is empty.
    pub fn table<const N: usize>(&self, key: &str, columns: [&str; N]) -> Vec<[&str; N]> {
        let places = columns.map(|column| self.list(key).iter().position(|title| title == column));
        let rows = self.get(key).into_iter().flat_map(|entry| entry.rows.iter().skip(1));
        rows.map(|row| {
            places.map(|place| place.and_then(|place| row.get(place)).map_or("", String::as_str))
        })
        .collect()
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    values: usize,
}

impl<'a> Reader<'a> {
    fn rows(&mut self) -> Result<Vec<Vec<String>>, MapError> {
        self.skip(true);
        if !self.eat("{") {
            return Ok(vec![self.row()?]);
        }
        let mut rows = Vec::new();
        while self.skip(true).ok_or_else(|| self.fault("`}`"))? != '}' {
            rows.push(self.row()?);
        }
        self.take(1);
        Ok(rows)
    }

    /// A comma carries a row over to the next line.
    fn row(&mut self) -> Result<Vec<String>, MapError> {
        let mut values = vec![self.value()?];
        while self.skip(false) == Some(',') {
            self.take(1);
            self.skip(true);
            values.push(self.value()?);
        }
        Ok(values)
    }

    fn value(&mut self) -> Result<String, MapError> {
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(MapError::new(format!("it holds more than {MOST_VALUES} values")));
        }
        let is_translated = self.eat("_(");
        if self.eat("$") {
            let script = self.until("$");
            return self.expect("$").map(|()| script.to_owned());
        }
        if !self.eat("\"") {
            let word = self.until(", \t\r\n;#}");
            return if word.is_empty() { Err(self.fault("a value")) } else { Ok(word.to_owned()) };
        }
        let mut text = self.until("\"\\").to_owned();
        while self.eat("\\") {
            text += self.take(self.rest.chars().next().map_or(0, char::len_utf8));
            text += self.until("\"\\");
        }
        self.expect(if is_translated { "\")" } else { "\"" }).map(|()| text)
    }

    /// Passes spaces and comments, and gives the character after them.
    fn skip(&mut self, lines_too: bool) -> Option<char> {
        loop {
            match self.rest.chars().next()? {
                ';' | '#' => self.until("\n"),
                ' ' | '\t' | '\r' => self.take(1),
                '\n' if lines_too => self.take(1),
                next => return Some(next),
            };
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        taken
    }

    fn until(&mut self, ends: &str) -> &'a str {
        self.take(self.rest.find(|next| ends.contains(next)).unwrap_or(self.rest.len()))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    fn expect(&mut self, text: &str) -> Result<(), MapError> {
        if self.eat(text) { Ok(()) } else { Err(self.fault(&format!("`{text}`"))) }
    }

    fn fault(&self, wanted: &str) -> MapError {
        let error = MapError::new(format!("line {}: expected {wanted}", self.line));
        error.help("the file must be a scenario or a saved game of Freeciv 3")
    }
}
