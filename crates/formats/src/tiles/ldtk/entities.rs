//! Markers and links as entities, with a field for each property that one of their type has.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Cancelable;
use mapwright_map::{Entry, Fields, Map};
use serde_json::{Value as Json, json};

use super::{Ids, fill};
use crate::job::Identifiers;
use crate::tiles::objects::{Object, of_markers};
use crate::tiles::{PropertyType, TileMap, as_text, link_properties};

/// The definitions and the instances. `home` has the ids of the world, the level and the layer that they are in.
pub fn of_map(
    map: &Map,
    tiles: &TileMap,
    home: &[String; 3],
    ids: &mut Ids,
) -> (Vec<Json>, Vec<Json>) {
    let links = map.links.iter().map(|link| Object {
        kind: &link.kind,
        cell: link.from,
        properties: link_properties(link),
        bounds: None,
        references: Vec::new(),
    });
    let (mut by_type, mut iids) = (BTreeMap::<&String, Vec<(usize, Object)>>::new(), Vec::new());
    for (index, mut object) in of_markers(map).chain(links).enumerate().until_canceled(tiles.cancel)
    {
        // An identifier cannot spell every name.
        if Identifiers::default().of(object.kind) != *object.kind {
            object.properties.entry("type").or_insert(object.kind.as_str().into());
        }
        by_type.entry(object.kind).or_default().push((index, object));
        iids.push(ids.iid());
    }
    let (mut definitions, mut instances) = (Vec::new(), Vec::new());
    let (mut names, side) = (Identifiers::default(), tiles.size[0]);
    for (kind, things) in by_type.into_iter().until_canceled(tiles.cancel) {
        let (name, uid, color) = (names.of(kind), ids.uid(), Entry::new(kind).shown_color());
        let fields = FieldSet::new(things.iter().map(|(_, it)| &it.properties), ids);
        let references =
            BTreeSet::from_iter(things.iter().flat_map(|(_, it)| &it.references).map(|it| it.0));
        let references = Vec::from_iter(references.into_iter().map(|name| Field {
            name: name.to_owned(),
            uid: ids.uid(),
            kind: PropertyType::Text,
        }));
        let mut definition = definition(side);
        let all_fields = fields
            .definitions()
            .into_iter()
            .chain(references.iter().map(Field::definition_of_references));
        for (key, value) in [
            ("identifier", json!(name)),
            ("uid", json!(uid)),
            ("doc", json!(kind)),
            ("color", json!(color)),
            ("fieldDefs", all_fields.collect()),
        ] {
            definition[key] = value;
        }
        if things.iter().any(|(_, it)| it.bounds.is_some()) {
            fill(&mut definition, json!(true), "resizableX resizableY hollow");
            (definition["renderMode"], definition["fillOpacity"]) =
                (json!("Rectangle"), json!(0.08));
        }
        definitions.push(definition);
        for (index, object) in things.into_iter().until_canceled(tiles.cancel) {
            let (x, y) = tiles.grid.position(object.cell);
            let cells = object.bounds.unwrap_or([x as u32, y as u32, 1, 1]);
            let [left, top, width, height] = cells.map(|it| it * side);
            let referred = references.iter().map(|field| {
                let others =
                    object.references.iter().filter(|it| it.0 == field.name).flat_map(|it| &it.1);
                field.instance_of_references(
                    &Vec::from_iter(others.filter_map(|&other| iids.get(other))),
                    home,
                )
            });
            instances.push(json!({
                "__identifier": name, "defUid": uid, "iid": iids[index], "__grid": cells[..2],
                "px": [left, top], "__worldX": left, "__worldY": top, "width": width, "height": height,
                "__pivot": [0, 0], "__tags": [], "__tile": null, "__smartColor": color,
                "fieldInstances": Json::from_iter(fields.instances(&object.properties).into_iter().chain(referred)),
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

    fn definition_of_references(&self) -> Json {
        let mut definition = self.definition(&self.name);
        // Lines from everything to its room would hide the map.
        let display = if self.name == "opens" { "RefLinkBetweenCenters" } else { "Hidden" };
        for (key, value) in [
            ("__type", "Array<EntityRef>"),
            ("type", "F_EntityRef"),
            ("allowedRefs", "Any"),
            ("editorDisplayMode", display),
        ] {
            definition[key] = json!(value);
        }
        definition["isArray"] = json!(true);
        definition
    }

    fn instance_of_references(
        &self,
        iids: &[&String],
        [world, level, layer]: &[String; 3],
    ) -> Json {
        let value = iids.iter().map(|iid| json!({"entityIid": iid, "layerIid": layer, "levelIid": level, "worldIid": world}));
        let typed = iids.iter().map(|iid| json!({"id": "V_String", "params": [iid]}));
        json!({
            "__identifier": self.name, "defUid": self.uid, "__type": "Array<EntityRef>",
            "__value": Json::from_iter(value), "__tile": null, "realEditorValues": Json::from_iter(typed),
        })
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
