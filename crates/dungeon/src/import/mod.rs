//! Turns the files that a recipe names into plain keys, so that the resolved recipe stands alone.

mod ldtk;
mod route;
mod tiled;

use mapwright_grid::import::{Carrier, at, entries, not_opened, put_under, spot_of, unreadable};
use mapwright_grid::{Point, STEPS, Size, plus};
use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, Node, Value, decode_text};
use serde_json::{Value as Json, json};

/// More than any drawing may have, so that the usual error reports the size.
const LONGEST_SIDE: usize = 512;

/// Rewrites each room's `file` as its drawing, and `plan.route` as rooms and ways.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    for (id, _) in entries(tree.get("rooms").cloned()) {
        read_room(tree, &id).map_err(|error| error.under("file").under(&id).under("rooms"))?;
    }
    route::expand(tree).map_err(|error| error.under("route").under("plan"))
}

/// A room from an editor.
struct Sketch {
    size: Size,
    /// `#`, `.` or `+` for each cell.
    cells: Vec<char>,
    markers: Vec<Json>,
}

impl Sketch {
    fn new(width: usize, height: usize) -> Result<Self, MapError> {
        if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
            return Err(MapError::new(format!(
                "it has {width} x {height} cells, which is no size for a room"
            )));
        }
        Ok(Self {
            size: Size { width, height },
            cells: vec!['#'; width * height],
            markers: Vec::new(),
        })
    }

    fn mark(&mut self, kind: &str, index: usize, data: Json) {
        self.markers.push(json!({"marker": kind, "at": self.size.point(index), "data": data}));
    }

    /// Of some cells, those that hang together with the rim.
    fn outside(&self, is_among: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut pending: Vec<Point> =
            self.size.points().filter(|&at| self.size.inset(at) == 0).collect();
        let mut outside = vec![false; self.size.count()];
        while let Some(at) = pending.pop() {
            if let Some(index) =
                self.size.find(at).filter(|&index| !outside[index] && is_among(index))
            {
                outside[index] = true;
                pending.extend(STEPS.map(|step| plus(at, step)));
            }
        }
        outside
    }

    fn keys(self) -> Json {
        let rows = self.cells.chunks(self.size.width).map(|row| String::from_iter(row) + "\n");
        json!({"drawing": String::from_iter(rows), "markers": self.markers})
    }
}

/// What a class, a terrain or the name of a layer stands for in a drawing.
fn symbol_of(name: &str) -> Option<char> {
    let name = name.to_lowercase();
    match name.trim_end_matches('s') {
        _ if mapwright_grid::tiled::is_wall(&name) => Some('#'),
        "floor" | "ground" => Some('.'),
        "door" | "doorway" | "entrance" => Some('+'),
        _ => None,
    }
}

/// The ids of the recipe's furniture.
struct Known(Vec<String>);

impl Known {
    /// The id that a name stands for, in any case. Editors capitalize names by themselves.
    fn find(&self, name: &str) -> Option<&str> {
        let own = crate::assemble::OWN_MARKERS.into_iter();
        self.0
            .iter()
            .map(String::as_str)
            .chain(own)
            .find(|id| id.to_lowercase() == name.to_lowercase())
    }
}

fn read_room(tree: &mut Node, id: &str) -> Result<(), Diagnostic> {
    let known = Known(entries(tree.get("furniture").cloned()).into_keys().collect());
    let Some(room) = at(tree, &["rooms", id]) else { return Ok(()) };
    let Some(file) = room.take("file").filter(|it| !matches!(it.value, Value::Null)) else {
        return Ok(());
    };
    if room.get("drawing").is_some() {
        let error =
            Diagnostic::new("a room has a `drawing` or a `file`, not both").at(&file.key_place);
        return Err(error.help("delete one, or take an inherited drawing away with `remove`"));
    }
    let (path, room) = (spot_of(&file)?, room.clone());
    let wrong = |cause| unreadable(&path, cause, &file.place);
    let bytes = path.read().map_err(not_opened).map_err(wrong)?;
    let kinds = match path.extension().as_str() {
        "tmx" | "xml" | "tmj" | "json" => {
            let keeps_tiles =
                !matches!(room.get("keep_tiles"), Some(Node { value: Value::Bool(false), .. }));
            let mut tilesets = Carrier::new(tree, &file, &path, &bytes);
            vec![(
                id.to_owned(),
                tiled::read(&bytes, &known, &path, keeps_tiles.then_some(&mut tilesets))
                    .map_err(wrong)?,
            )]
        }
        "ldtk" => {
            let level = room.get("level").map(Node::text).transpose()?;
            let levels = ldtk::read(&bytes, level, &known, &path).map_err(wrong)?;
            let is_one = levels.len() == 1;
            Vec::from_iter(levels.into_iter().map(|(name, keys)| {
                (if is_one { id.to_owned() } else { format!("{id}/{name}") }, keys)
            }))
        }
        _ => vec![(id.to_owned(), json!({"drawing": decode_text(&bytes, path.path())?}))],
    };
    let names = Vec::from_iter(kinds.iter().map(|it| it.0.clone()));
    at(tree, &["rooms"]).and_then(|rooms| rooms.take(id));
    for (name, keys) in kinds {
        let mut drawn = Node::from_json(&keys, &file.place);
        let lists = [room.get("markers"), drawn.get("markers")].into_iter().flatten();
        let markers = Node::new(
            Value::List(lists.flat_map(Node::one_or_many).cloned().collect()),
            file.place.clone(),
        );
        let mut own = room.clone();
        own.take("markers");
        drawn.table_mut().expect("it is a table").insert("markers".to_owned(), markers);
        put_under(tree, &["rooms", &name], own);
        put_under(tree, &["rooms", &name], drawn);
    }
    rename_in_furniture(tree, id, &names);
    Ok(())
}

/// Furniture for a kind of room is for each of the kinds that it has become.
fn rename_in_furniture(tree: &mut Node, id: &str, names: &[String]) {
    let all = at(tree, &["furniture"])
        .and_then(Node::table_mut)
        .into_iter()
        .flat_map(|it| it.values_mut());
    for rooms in all.filter_map(|furniture| at(furniture, &["rooms"])) {
        let renamed = rooms.one_or_many().iter().flat_map(|it| match it.text() {
            Ok(name) if name == id => {
                names.iter().map(|name| Node::from_json(&json!(name), &it.place)).collect()
            }
            _ => vec![it.clone()],
        });
        rooms.value = Value::List(renamed.collect());
    }
}
