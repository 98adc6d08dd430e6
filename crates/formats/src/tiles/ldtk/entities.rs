//! Markers and links as entities, with a field for each property that one of their type has.

use std::collections::BTreeMap;

use mapwright_core::Cancelable;
use mapwright_map::{Cell, Entry, Fields, Map};
use serde_json::{Value as Json, json};

use super::{Ids, fill};
use crate::job::Identifiers;
use crate::tiles::{PropertyType, TileMap, as_text, link_properties, properties};

/// The definitions and the instances.
pub fn of_map(map: &Map, tiles: &TileMap, ids: &mut Ids) -> (Vec<Json>, Vec<Json>) {
    let markers =
        map.markers.iter().map(|marker| (&marker.kind, marker.cell, properties(&marker.fields)));
    let links = map.links.iter().map(|link| (&link.kind, link.from, link_properties(link)));
    let mut by_type: BTreeMap<&String, Vec<(Cell, Fields)>> = BTreeMap::new();
    for (kind, cell, mut properties) in markers.chain(links).until_canceled(tiles.cancel) {
        // An identifier cannot spell every name.
        if Identifiers::default().of(kind) != *kind {
            properties.entry("type").or_insert(kind.as_str().into());
        }
        by_type.entry(kind).or_default().push((cell, properties));
    }
    let (mut definitions, mut instances) = (Vec::new(), Vec::new());
    let (mut names, side) = (Identifiers::default(), tiles.size[0]);
    for (kind, things) in by_type {
        let (name, uid, color) = (names.of(kind), ids.uid(), Entry::new(kind).shown_color());
        let fields = FieldSet::new(things.iter().map(|(_, properties)| properties), ids);
        let mut definition = definition(side);
        for (key, value) in [
            ("identifier", json!(name)),
            ("uid", json!(uid)),
            ("doc", json!(kind)),
            ("color", json!(color)),
            ("fieldDefs", fields.definitions().into()),
        ] {
            definition[key] = value;
        }
        definitions.push(definition);
        for (cell, properties) in things.into_iter().until_canceled(tiles.cancel) {
            let (x, y) = tiles.grid.position(cell);
            let corner @ [left, top] = [x, y].map(|along| along as u32 * side);
            instances.push(json!({
                "__identifier": name, "defUid": uid, "iid": ids.iid(), "__grid": [x, y],
                "px": corner, "__worldX": left, "__worldY": top, "width": side, "height": side,
                "__pivot": [0, 0], "__tags": [], "__tile": null, "__smartColor": color,
                "fieldInstances": fields.instances(&properties),
            }));
        }
    }
    (definitions, instances)
}

fn definition(side: u32) -> Json {
    let mut definition = json!({
        "width": side, "height": side, "renderMode": "Ellipse", "tileRenderMode": "FitInside",
        "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "showName": true,
        "tags": [], "nineSliceBorders": [], "tilesetId": null, "tileRect": null,
    });
    fill(
        &mut definition,
        json!(false),
        "exportToToc allowOutOfBounds resizableX resizableY keepAspectRatio hollow",
    );
    fill(&mut definition, json!(1), "tileOpacity fillOpacity lineOpacity");
    fill(&mut definition, json!(0), "maxCount pivotX pivotY");
    definition
}

/// The fields of one type of entity, or of the level, by the property that each holds.
pub struct FieldSet(BTreeMap<String, Field>);

struct Field {
    name: String,
    uid: u32,
    kind: PropertyType,
}

impl FieldSet {
    /// A property whose values are of several types gets one that holds them all.
    pub fn new<'a>(things: impl IntoIterator<Item = &'a Fields>, ids: &mut Ids) -> Self {
        let (mut fields, mut names) = (BTreeMap::new(), Identifiers::default());
        for (key, value) in things.into_iter().flatten() {
            let kind = PropertyType::of(value);
            let field = fields.entry(key.clone()).or_insert_with(|| Field {
                name: names.of(key),
                uid: ids.uid(),
                kind,
            });
            field.kind = match (field.kind, kind) {
                (old, new) if old == new => old,
                (
                    PropertyType::Whole | PropertyType::Number,
                    PropertyType::Whole | PropertyType::Number,
                ) => PropertyType::Number,
                _ => PropertyType::Text,
            };
        }
        Self(fields)
    }

    pub fn definitions(&self) -> Vec<Json> {
        self.0.iter().map(|(key, field)| field.definition(key)).collect()
    }

    pub fn instances(&self, properties: &Fields) -> Vec<Json> {
        self.0.iter().map(|(key, field)| field.instance(properties.get(key))).collect()
    }
}

impl Field {
    fn type_name(&self) -> &'static str {
        match self.kind {
            PropertyType::Flag => "Bool",
            PropertyType::Whole => "Int",
            PropertyType::Number => "Float",
            PropertyType::Text => "String",
        }
    }

    fn definition(&self, key: &str) -> Json {
        let mut definition = json!({
            "identifier": self.name, "doc": key, "uid": self.uid, "__type": self.type_name(),
            "type": format!("F_{}", self.type_name()), "canBeNull": self.kind != PropertyType::Flag,
            "editorDisplayMode": "Hidden", "editorDisplayPos": "Above", "editorDisplayScale": 1,
            "editorLinkStyle": "StraightArrow", "allowedRefs": "OnlySame", "allowedRefTags": [],
        });
        fill(
            &mut definition,
            json!(false),
            "isArray editorAlwaysShow useForSmartColor exportToToc searchable symmetricalRef",
        );
        fill(
            &mut definition,
            json!(true),
            "editorShowInWorld editorCutLongValues autoChainRef allowOutOfLevelRef",
        );
        definition
    }

    fn instance(&self, value: Option<&Json>) -> Json {
        let value = match (self.kind, value) {
            (PropertyType::Text, Some(value)) => Some(as_text(value).into()),
            (PropertyType::Flag, None) => Some(json!(false)),
            (_, value) => value.cloned(),
        };
        let typed = value
            .iter()
            .map(|value| json!({"id": format!("V_{}", self.type_name()), "params": [value]}));
        json!({
            "__identifier": self.name, "defUid": self.uid, "__type": self.type_name(),
            "__value": value, "__tile": null, "realEditorValues": typed.collect::<Json>(),
        })
    }
}
