//! Maps, and the files that are made of them.

use binding::records::{LayerInfo, Link, MapInfo, Marker, Outline};
use godot::prelude::*;
use mapwright::{Map, check_with};

use crate::convert::{self, Settings, no_settings};
use crate::failure::Outcome;
use crate::play::MapwrightFog;
use crate::recipe::MapwrightRecipe;

/// A generated or loaded map. Cells are numbered from 0, on a grid row by row from the top left.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightMap {
    pub inner: Map,
    #[var(no_set)]
    kind: GString,
    #[var(no_set)]
    seed: GString,
    #[var(no_set)]
    shape: GString,
    #[var(no_set)]
    cell_count: i64,
    /// A grid's columns and rows; zero for a graph.
    #[var(no_set)]
    size: Vector2i,
    #[var(no_set)]
    layer_names: PackedStringArray,
}

impl MapwrightMap {
    pub fn of(inner: Map) -> Gd<Self> {
        let info = MapInfo::from(&inner);
        Gd::from_object(Self {
            kind: inner.kind().into(),
            seed: inner.seed().as_str().into(),
            shape: serde_json::json!(info.shape).as_str().unwrap_or_default().into(),
            cell_count: inner.cell_count() as i64,
            size: Vector2i::from_array(inner.size().unwrap_or_default().map(|side| side as i32)),
            layer_names: convert::strings(&info.layers),
            inner,
        })
    }
}

#[godot_api]
impl MapwrightMap {
    /// Reads a map document.
    #[func]
    fn from_json(text: String) -> Outcome<Gd<Self>> {
        Ok(Self::of(Map::from_json(&text)?))
    }

    /// The map document.
    #[func]
    fn to_json(&self) -> String {
        self.inner.to_json()
    }

    /// The properties, and `wrap`, `origin`, `scale`, `formats`, `warnings` and `volume`.
    #[func]
    fn get_info(&self) -> VarDictionary {
        convert::record(MapInfo::from(&self.inner))
    }

    /// The fingerprint of its content. Two machines that agree on it have the same map.
    #[func]
    fn get_digest(&self) -> String {
        self.inner.digest()
    }

    /// The recipe that it was made from.
    #[func]
    fn get_recipe(&self) -> Outcome<Gd<MapwrightRecipe>> {
        Ok(MapwrightRecipe::of(self.inner.recipe()?))
    }

    /// The metrics and promises that came with it.
    #[func]
    fn get_report(&self) -> VarDictionary {
        convert::parsed(&self.inner.report().to_json())
    }

    /// Measures its metrics and promises again.
    #[func]
    fn check(&self) -> Outcome<VarDictionary> {
        Ok(convert::parsed(&check_with(&self.inner, &binding::usual_options())?.to_json()))
    }

    /// The layer's `legend`, and its `values` as a packed array of ints, or else of floats.
    /// A rule map's layer has `states` in place of a legend.
    #[func]
    fn get_layer(&self, name: String) -> Outcome<VarDictionary> {
        let layer = self.inner.layer(&name)?;
        let mut record = convert::record(LayerInfo::from(layer));
        let values = match record.remove("whole").is_some_and(|whole| whole.booleanize()) {
            true => PackedInt32Array::from_iter(layer.values().map(|at| at as i32)).to_variant(),
            false => PackedFloat64Array::from_iter(layer.values()).to_variant(),
        };
        record.set("values", &values);
        Ok(record)
    }

    /// The things that sit on cells: all, or those of one type.
    #[func]
    fn get_markers(&self, #[opt(default = "")] kind: GString) -> Array<VarDictionary> {
        let markers = self.inner.markers().filter(|marker| kind.is_empty() || kind == marker.kind);
        markers.map(Marker::from).map(convert::record).collect()
    }

    /// The things that join two cells: all, or those of one type.
    #[func]
    fn get_links(&self, #[opt(default = "")] kind: GString) -> Array<VarDictionary> {
        let links = self.inner.links().filter(|link| kind.is_empty() || kind == link.kind);
        links.map(Link::from).map(convert::record).collect()
    }

    /// The center of each cell.
    #[func]
    fn get_positions(&self) -> PackedVector3Array {
        let positions = (0..self.inner.cell_count()).filter_map(|cell| self.inner.position(cell));
        positions.map(|at| Vector3::from_array(at.map(|along| along as real))).collect()
    }

    /// The cell in a column and a row, continued across a wrap; -1 outside the map.
    #[func]
    fn get_cell(&self, coords: Vector2i) -> i32 {
        self.inner.cell(coords.x, coords.y).map_or(-1, |cell| cell as i32)
    }

    /// The column and the row of a grid's cell; both are -1 if there is no such cell.
    #[func]
    fn get_coords(&self, cell: i32) -> Vector2i {
        match self.size.x > 0 && (0..self.cell_count).contains(&cell.into()) {
            true => Vector2i::new(cell % self.size.x, cell / self.size.x),
            false => -Vector2i::ONE,
        }
    }

    /// The cells that touch one.
    #[func]
    fn get_neighbours(&self, cell: i32) -> PackedInt32Array {
        convert::cells(self.inner.neighbours(cell as usize))
    }

    /// A world's blocks, if they were asked for, as indices of the legend in `get_info().volume`.
    #[func]
    fn get_blocks(&self) -> PackedInt32Array {
        convert::widened(
            binding::volume(&self.inner).map(|volume| volume.block_indices()).unwrap_or_default(),
        )
    }

    /// The borders on a hex map, each with its `owner` and `points`, given each cell's owner.
    #[func]
    fn get_outlines(&self, owners: PackedInt32Array) -> Outcome<Array<VarDictionary>> {
        Ok(convert::records(Outline::all(&self.inner, owners.to_vec())?))
    }

    /// The bytes of the file for `path`, and of any that its format needs beside it, by path.
    /// The options are `format`, `view`, `layer`, `pixels`, `window` and `fog`.
    #[func]
    fn export(
        &self,
        path: String,
        #[opt(default = no_settings())] options: Settings,
    ) -> Outcome<VarDictionary> {
        let mut export = binding::export(&options.json(&["fog"])?)?;
        if let Some(fog) = options.0.get("fog") {
            let wrong = |_| binding::input_error("`fog` is no MapwrightFog", "leave it out");
            export = export.fog(&fog.try_to::<Gd<MapwrightFog>>().map_err(wrong)?.bind().inner);
        }
        // The folder is kept aside, because Rust's paths lose a slash of `user://`.
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let mut files = VarDictionary::new();
        for file in self.inner.export(name, &export)? {
            let path = format!("{folder}{}", file.path.display()).replace('\\', "/");
            files.set(path.as_str(), &PackedByteArray::from(file.bytes));
        }
        Ok(files)
    }
}
