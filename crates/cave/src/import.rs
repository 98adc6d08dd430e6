//! What is worked out before a recipe is read, so that the resolved one has plain values.
//!
//! A number given as `small` and `large` moves between them by equal factors: at 113 x 113, 2 and
//! 32 give 8. Two whole numbers give a whole number. A long strip counts as no larger than a square
//! of twice its shorter side.

use mapwright_core::math;
use mapwright_grid::import::put_under;
use mapwright_recipe::{Diagnostic, Node, Value};
use serde_json::json;

use crate::Settings;

/// The sides of the squares that are as large as the maps for which `small` and `large` stand.
const SMALL: f64 = 32.0;
const LARGE: f64 = 400.0;
const ENDS: [&str; 2] = ["small", "large"];

/// Reads the files that the recipe names, and gives each value that follows the map's size.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    if tree.get("revision").is_none() {
        let usual = Node::from_json(&json!({"fit_pieces": true}), &tree.place);
        put_under(tree, &[], usual);
        let along = largeness(tree);
        let settings = tree.table_mut().into_iter().flatten();
        for (key, node) in settings.filter(|(key, _)| !["width", "height"].contains(&key.as_str()))
        {
            follow_size(node, key, along)?;
        }
    }
    mapwright_grid::import::expand(tree)
}

/// From 0 for a small map to 1 for a large one. A strip counts as less than its area.
fn largeness(tree: &Node) -> f64 {
    let side = |key| tree.get(key).and_then(number).unwrap_or(Settings::default().width.into());
    let (width, height) = (side("width").max(1.0), side("height").max(1.0));
    let side = (width * height).sqrt().min(2.0 * width.min(height));
    math::ln(side.clamp(SMALL, LARGE) / SMALL) / math::ln(LARGE / SMALL)
}

fn follow_size(node: &mut Node, key: &str, along: f64) -> Result<(), Diagnostic> {
    let is_end = |end: &Node| !matches!(end.value, Value::Table(_));
    if key == "data" || key == "export" {
        return Ok(());
    }
    if !ENDS.iter().filter_map(|end| node.get(end)).any(is_end) {
        for (inner, node) in node.table_mut().into_iter().flatten() {
            follow_size(node, inner, along).map_err(|error| error.under(key))?;
        }
        return Ok(());
    }
    let keys = node.table_mut().map_or(0, |table| table.len());
    let value = match ENDS.map(|end| node.get(end)) {
        [Some(small), Some(large)] if keys == 2 => between(small, large, along),
        _ => None,
    };
    node.value = value.ok_or_else(|| {
        Diagnostic::new(
            "a value that follows the map's size needs a `small` and a `large` of one kind",
        )
        .at(&node.place)
        .under(key)
        .help("write `{ small = 2, large = 6 }` or `{ small = [1, 2], large = [4, 7] }`")
    })?;
    Ok(())
}

/// Like steps in size multiply a value by like factors. From or to 0 they add like amounts.
fn between(small: &Node, large: &Node, along: f64) -> Option<Value> {
    if let (Value::List(small), Value::List(large)) = (&small.value, &large.value) {
        let item = |(small, large): (&Node, &Node)| {
            Some(Node::new(between(small, large, along)?, small.place.clone()))
        };
        let items = small.iter().zip(large).map(item).collect::<Option<_>>()?;
        return (small.len() == large.len()).then_some(Value::List(items));
    }
    let (from, to) = (number(small)?, number(large)?);
    let value = match along {
        0.0 => return Some(small.value.clone()),
        1.0 => return Some(large.value.clone()),
        _ if from > 0.0 && to > 0.0 => from * math::exp(along * math::ln(to / from)),
        _ => from + along * (to - from),
    };
    Some(match (&small.value, &large.value) {
        (Value::Integer(_), Value::Integer(_)) => Value::Integer(value.round() as i128),
        _ => Value::Float(((value * 1e6).round() / 1e6).clamp(from.min(to), from.max(to))),
    })
}

fn number(node: &Node) -> Option<f64> {
    match node.value {
        Value::Integer(whole) => Some(whole as f64),
        Value::Float(number) => Some(number),
        _ => None,
    }
}
