//! Markers as the objects of editors.

use mapwright_map::{Cell, Fields, Map, Marker};
use serde_json::Value as Json;

use super::properties;

pub(super) struct Object<'a> {
    pub kind: &'a String,
    pub cell: Cell,
    pub properties: Fields,
    /// The column, row, width and height of one that is no point.
    pub bounds: Option<[u32; 4]>,
    /// By name, other objects: their places among all.
    pub references: Vec<(&'static str, Vec<usize>)>,
}

/// One for each marker. In a dungeon, a gate refers to its keys, a key to its gates, and all to their room.
pub(super) fn of_markers(map: &Map) -> impl Iterator<Item = Object<'_>> {
    let grid = map.grid().ok().filter(|_| map.kind == "dungeon");
    let of_type = move |kind: &str| {
        Vec::from_iter(
            map.markers.iter().enumerate().filter(|it| grid.is_some() && it.1.kind == kind),
        )
    };
    let [keys, gates, rooms] = ["key", "gate", "room"].map(of_type);
    map.markers.iter().map(move |marker| {
        let alike = |all: &[(usize, &Marker)], theirs: &str, own: &str| {
            let value = marker.fields.get(own);
            Vec::from_iter(
                all.iter()
                    .filter(|it| value.is_some() && it.1.fields.get(theirs) == value)
                    .map(|it| it.0),
            )
        };
        let mut references = match marker.kind.as_str() {
            "gate" => vec![("opened_by", alike(&keys, "name", "needs"))],
            "key" => vec![("opens", alike(&gates, "needs", "name"))],
            _ => Vec::new(),
        };
        references
            .extend((marker.kind != "room").then(|| ("in_room", alike(&rooms, "room", "room"))));
        references.retain(|(_, others)| !others.is_empty());
        let extent = grid.zip(marker.bounds()).map(|(grid, _)| marker.extent(grid));
        let bounds = extent.map(|[columns, rows]| {
            [columns.start as u32, rows.start as u32, columns.len() as u32, rows.len() as u32]
        });
        // The names of references are taken, so that `data` keeps clear of them.
        let mut fields = marker.fields.clone();
        fields.extend(
            references
                .iter()
                .map(|it| it.0)
                .chain(bounds.map(|_| "bounds"))
                .map(|key| (key.to_owned(), Json::Null)),
        );
        let properties = properties(&fields);
        Object { kind: &marker.kind, cell: marker.cell, properties, bounds, references }
    })
}
