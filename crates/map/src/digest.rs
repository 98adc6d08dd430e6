//! The fingerprint of a map's content.
//!
//! It follows the values and not their spelling, so it survives a program that reorders keys or
//! writes `1.0` as `1`. Stored maps state it, so the order of the bytes here may not change.

use mapwright_core::{Digest, Digester};
use serde_json::{Value as Json, json};

use crate::{Cells, Map};

impl Map {
    /// The digest of the space, layers, markers, links and volume.
    pub fn digest(&self) -> Digest {
        let mut digester = Digester::new();
        add_json(&mut digester, &json!([self.space, self.markers, self.links]));
        for (name, layer) in &self.layers {
            add_json(&mut digester, &json!([name, layer.legend, layer.fields]));
            match &layer.cells {
                Cells::Whole(cells) => add_all(&mut digester, cells, i32::to_le_bytes),
                Cells::Fractional(cells) => {
                    add_all(&mut digester, cells, |n| (n + 0.0).to_le_bytes())
                }
            }
        }
        if let Some(volume) = &self.volume {
            add_json(
                &mut digester,
                &json!([volume.origin, volume.size, volume.legend, volume.fields]),
            );
            add_all(&mut digester, &volume.runs, u32::to_le_bytes);
        }
        digester.finish()
    }
}

fn add_all<T: Copy, const N: usize>(
    digester: &mut Digester,
    items: &[T],
    bytes: impl Fn(T) -> [u8; N],
) {
    digester.integer((items.len() * N) as i64);
    for batch in items.chunks(4096) {
        digester.bytes(batch.iter().map(|&item| bytes(item)).collect::<Vec<_>>().as_flattened());
    }
}

fn add_json(digester: &mut Digester, json: &Json) {
    match json {
        Json::Null => digester.bytes(b"0"),
        Json::Bool(flag) => digester.bytes(if *flag { b"t" } else { b"f" }),
        Json::Number(number) => {
            digester.bytes(b"n");
            digester.number(number.as_f64().unwrap_or_default());
        }
        Json::String(text) => {
            digester.bytes(b"s");
            digester.text(text);
        }
        Json::Array(items) => {
            digester.bytes(b"[");
            items.iter().for_each(|item| add_json(digester, item));
            digester.bytes(b"]");
        }
        Json::Object(table) => {
            // A game that turns on serde_json's `preserve_order` turns it on here too.
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(key, _)| *key);
            digester.bytes(b"{");
            for (key, value) in entries {
                digester.text(key);
                add_json(digester, value);
            }
            digester.bytes(b"}");
        }
    }
}
