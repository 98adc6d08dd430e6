//! What a recipe may leave out. The resolved recipe states it, so none of it changes a stored one.

use mapwright_recipe::{Color, Node, Table};
use serde_json::{Value as Json, json};

use crate::recipe::Icon;

/// Colors that are easy to tell apart, each with the icon that it suits.
const COLORS: [(Icon, u32); 12] = [
    (Icon::Swords, 0x7a6a58),
    (Icon::Question, 0x3f7cac),
    (Icon::Skull, 0xb5402f),
    (Icon::Purse, 0x2f8f6b),
    (Icon::Flame, 0xdd7f26),
    (Icon::Shield, 0x7a54b5),
    (Icon::Chest, 0xc2b02e),
    (Icon::Crown, 0x6b1d3d),
    (Icon::Heart, 0xe0609a),
    (Icon::Gem, 0x35bfd0),
    (Icon::Flag, 0x66a82a),
    (Icon::Star, 0x243470),
];
/// Colors whose squared distance is less look alike.
const ALIKE: i32 = 40 * 40;

/// Completes a recipe that is not yet resolved.
pub fn expand(tree: &mut Node) {
    if tree.get("revision").is_some() {
        return;
    }
    let on = Node::from_json(&json!(true), &tree.place);
    let Some(settings) = tree.table_mut() else { return };
    settings.entry("keep_widths".to_owned()).or_insert(on);
    let Some(types) = settings.get_mut("types").and_then(Node::table_mut) else { return };
    give_colors(types);
    give_symbols(types);
}

fn text(kind: &Node, key: &str) -> Option<String> {
    Some(kind.get(key)?.text().ok()?.to_owned())
}

fn put(kind: &mut Node, key: &str, value: Json) {
    let value = Node::from_json(&value, &kind.place);
    kind.table_mut().map(|table| table.insert(key.to_owned(), value));
}

/// A type whose initial is taken gets another letter of its id.
fn give_symbols(types: &mut Table) {
    let mut taken = String::from_iter(types.values().filter_map(|kind| text(kind, "symbol")));
    for (id, kind) in types.iter_mut().filter(|(_, kind)| kind.get("symbol").is_none()) {
        let letters = id.chars().flat_map(|it| [it.to_ascii_uppercase(), it.to_ascii_lowercase()]);
        let mut free =
            letters.enumerate().filter(|it| it.1.is_alphanumeric() && !taken.contains(it.1));
        if let Some((rank, letter)) = free.next() {
            taken.push(letter);
            (rank > 0).then(|| put(kind, "symbol", json!(letter)));
        }
    }
}

fn give_colors(types: &mut Table) {
    let stated = types.values().filter_map(|kind| Color::try_from(text(kind, "color")?).ok());
    let mut taken = Vec::from_iter(stated);
    let mut plain = Vec::from_iter(types.values_mut().filter(|kind| kind.get("color").is_none()));
    plain.sort_by_key(|kind| kind.get("icon").is_none());
    for kind in plain.into_iter().take(u64::BITS as usize) {
        let color = unlike(&taken, text(kind, "icon"));
        taken.push(color);
        put(kind, "color", json!(color));
    }
}

/// The icon's own color, or another of the list, or else the one that is farthest from all.
fn unlike(taken: &[Color], icon: Option<String>) -> Color {
    let gap = |Color(own): &Color| {
        let to = |Color(other): &Color| {
            own.iter().zip(other).map(|(&one, &other)| i32::from(one.abs_diff(other)).pow(2)).sum()
        };
        taken.iter().map(to).min().unwrap_or(ALIKE)
    };
    let suited = COLORS.iter().filter(|(own, _)| json!(own) == json!(icon));
    let mut listed = suited.chain(&COLORS).map(|&(_, rgb)| Color::hex(rgb));
    listed.find(|color| gap(color) >= ALIKE).unwrap_or_else(|| {
        let cube =
            (0..216).map(|at: u8| Color([at / 36, at / 6 % 6, at % 6].map(|it| 20 + 42 * it)));
        cube.max_by_key(gap).unwrap_or_default()
    })
}
