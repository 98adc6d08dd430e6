//! Objects: what they take from templates and tiles, and where they are drawn.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;

use mapwright_core::math;
use mapwright_map::MapError;
use serde_json::{Value as Json, json};

use super::tileset::find;
use super::{
    Beside, Geometry, Gid, TiledMap, TiledSet, class, flag, items, number, open, pair, property,
    text,
};

type Point = [f64; 2];

/// A visible object.
pub struct TiledObject {
    /// Its keys and properties, with those of its template and its tile that it lacks.
    pub json: Json,
    /// The corners of its box on the screen, clockwise from the top left before it was rotated.
    pub corners: [Point; 4],
    /// Its middle on the screen. A tile on an isometric map counts by its foot.
    pub middle: Point,
}

impl TiledObject {
    /// Its class, or else its name.
    pub fn kind(&self) -> Result<&str, MapError> {
        let kind =
            [class(&self.json), text(&self.json["name"])].into_iter().find(|it| !it.is_empty());
        kind.ok_or_else(|| self.fault("has neither a class nor a name"))
    }

    /// An error that names it.
    pub fn fault(&self, what: &str) -> MapError {
        MapError::new(format!(
            "the object {} {what}",
            self.json["id"].to_string().trim_matches('"')
        ))
    }
}

impl TiledMap {
    /// The cell under an object's middle.
    pub fn index_of(&self, object: &TiledObject) -> Result<usize, MapError> {
        self.index_at(object.middle, object)
    }

    /// The cell under a point of an object.
    pub fn index_at(&self, point: Point, object: &TiledObject) -> Result<usize, MapError> {
        self.index(self.geometry.cell_at(point)).ok_or_else(|| object.fault("lies outside the map"))
    }

    /// The columns and the rows under an object's box.
    pub fn cells_under(
        &self,
        object: &TiledObject,
    ) -> Result<[RangeInclusive<usize>; 2], MapError> {
        // A corner that only touches the next cell stays out of it.
        let inset = object.corners.map(|corner| {
            self.index_at(
                [0, 1].map(|axis| 0.98 * corner[axis] + 0.02 * object.middle[axis]),
                object,
            )
        });
        let (inside, width) =
            (inset.into_iter().collect::<Result<Vec<_>, _>>()?, self.size[0] as usize);
        Ok([0, 1].map(|axis| {
            let places = inside.iter().map(|index| [index % width, index / width][axis]);
            places.clone().min().unwrap_or(0)..=places.max().unwrap_or(0)
        }))
    }
}

/// A template's object, and the tileset that its tile is from.
type Template = (Json, Vec<(u32, TiledSet)>);

pub(super) struct ObjectReader<'a> {
    geometry: &'a Geometry,
    tilesets: &'a [(u32, TiledSet)],
    beside: Beside<'a>,
    templates: BTreeMap<String, Template>,
}

impl<'a> ObjectReader<'a> {
    pub fn new(
        geometry: &'a Geometry,
        tilesets: &'a [(u32, TiledSet)],
        beside: Beside<'a>,
    ) -> Self {
        Self { geometry, tilesets, beside, templates: BTreeMap::new() }
    }

    /// An object of a layer with this offset, unless it is hidden.
    pub fn read(&mut self, own: &Json, offset: Point) -> Result<Option<TiledObject>, MapError> {
        let (mut json, mut tilesets) = (own.clone(), self.tilesets);
        if !json.is_object() {
            return Err(MapError::new("an object is damaged"));
        }
        if let Some(path) = own["template"].as_str() {
            let (object, theirs) = match self.templates.entry(path.to_owned()) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(template(path, self.beside)?),
            };
            if own["gid"].is_null() {
                tilesets = theirs;
            }
            for (key, value) in object.as_object().into_iter().flatten() {
                if json[key].is_null() && !matches!(key.as_str(), "type" | "class" | "properties") {
                    json[key] = value.clone();
                }
            }
            inherit(&mut json, object);
        }
        let tile = number(&json["gid"]).and_then(|gid| find(tilesets, Gid(gid as u32)));
        let (corners, middle) = match tile {
            Some((tileset, id)) => {
                inherit(&mut json, tileset.tile(id));
                box_of_tile(&json, tileset, id, self.geometry)
            }
            None => box_of_shape(&json, self.geometry),
        };
        let anchor = self.geometry.on_screen(pair(&json, ["x", "y"]));
        let angle = number(&json["rotation"]).unwrap_or(0.0).to_radians();
        // Rounding makes quarter turns exact.
        let [sin, cos] = [math::sin(angle), math::cos(angle)].map(|it| (it * 1e12).round() / 1e12);
        let place = |[x, y]: Point| {
            [anchor[0] + offset[0] + x * cos - y * sin, anchor[1] + offset[1] + x * sin + y * cos]
        };
        let is_visible = flag(&json["visible"]) != Some(false);
        Ok(is_visible.then(|| TiledObject {
            corners: corners.map(place),
            middle: place(middle),
            json,
        }))
    }
}

fn template(path: &str, beside: Beside) -> Result<Template, MapError> {
    let file = open("template", path, beside)?;
    if !file["object"].is_object() {
        return Err(MapError::new(format!("the template `{path}` has no object")));
    }
    let tileset = file.get("tileset").map(|it| TiledSet::named_by(it, path, beside)).transpose()?;
    Ok((file["object"].clone(), Vec::from_iter(tileset)))
}

/// Gives an object the class and the properties of a template or a tile that it lacks.
fn inherit(object: &mut Json, from: &Json) {
    if class(object).is_empty() {
        object["type"] = json!(class(from));
    }
    let lacking = items(&from["properties"])
        .iter()
        .filter(|it| property(object, text(&it["name"])).is_null());
    let properties = lacking.chain(items(&object["properties"])).cloned().collect();
    object["properties"] = properties;
}

fn corners([left, top]: Point, [width, height]: Point) -> [Point; 4] {
    [[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

/// The corners and the middle, from the object's own place.
fn box_of_shape(object: &Json, geometry: &Geometry) -> ([Point; 4], Point) {
    let points = items(&object["polygon"]).iter().chain(items(&object["polyline"]));
    let bounds =
        points.map(|point| [pair(point, ["x", "y"]); 2]).reduce(|[least, most], [at, _]| {
            [
                [0, 1].map(|axis| least[axis].min(at[axis])),
                [0, 1].map(|axis| most[axis].max(at[axis])),
            ]
        });
    let [least, most] = bounds.unwrap_or([[0.0; 2], pair(object, ["width", "height"])]);
    let corners = corners(least, [0, 1].map(|axis| most[axis] - least[axis]));
    let middle = [0, 1].map(|axis| least[axis].midpoint(most[axis]));
    (corners.map(|corner| geometry.on_screen(corner)), geometry.on_screen(middle))
}

fn box_of_tile(
    object: &Json,
    tileset: &TiledSet,
    id: u32,
    geometry: &Geometry,
) -> ([Point; 4], Point) {
    let (natural, stated) = (tileset.size_of(id), pair(object, ["width", "height"]));
    let size = [0, 1].map(|axis| if stated[axis] > 0.0 { stated[axis] } else { natural[axis] });
    let alignment = match text(&tileset.json["objectalignment"]) {
        "" | "unspecified" if geometry.is_isometric => "bottom",
        "" | "unspecified" => "bottomleft",
        stated => stated,
    };
    let (shift, ends) =
        (pair(&tileset.json["tileoffset"], ["x", "y"]), [["left", "right"], ["top", "bottom"]]);
    let corner = [0, 1].map(|axis| {
        let share =
            ends[axis].iter().position(|end| alignment.contains(end)).map_or(0.5, |end| end as f64);
        (shift[axis] / natural[axis].max(1.0) - share) * size[axis]
    });
    let standing = if geometry.is_isometric { geometry.tile[1].min(size[1]) } else { size[1] };
    (corners(corner, size), [corner[0] + size[0] / 2.0, corner[1] + size[1] - standing / 2.0])
}
