//! The markers and the links of a dungeon.

use mapwright_core::math::lerp;
use mapwright_grid::Point;
use mapwright_map::{Cell, Link, Map, Marker};
use mapwright_recipe::Data;
use serde_json::json;

use super::{Frame, LEDGE, PIT, STAIRS};
use crate::Plan;
use crate::furnish::{Furnished, Thing};
use crate::layout::{Barrier, KeyId, Level, Passing, Way};
use crate::recipe::KeyStyle;

pub(super) struct Marking<'a> {
    pub level: &'a Level,
    pub plan: &'a Plan,
    pub frame: &'a Frame,
}

impl Marking<'_> {
    /// Passages also get their tiles.
    pub fn add_all(&self, map: &mut Map, tiles: &mut [u8], furnished: &Furnished) {
        let depths = self.level.depths();
        let things = furnished.things.iter().map(|&(at, room, thing)| {
            self.thing(self.frame.cell(at), room, depths[room], thing).with("room", room)
        });
        map.markers = things.collect();
        let middles = Vec::from_iter(map.markers_of("room").map(|room| room.cell));
        for (way, &doors) in self.level.ways.iter().zip(&furnished.doors) {
            self.add_passages(way, map, tiles);
            self.add_doors(way, doors, map);
            let link = Link::new("way", middles[way.rooms[0]], middles[way.rooms[1]])
                .with("rooms", way.rooms.to_vec());
            map.links.push(match way.barrier {
                Barrier::None => link,
                Barrier::Gate(key) => link.with("needs", self.name_and_style(key).0),
                Barrier::Secret => link.with("secret", true),
                Barrier::OneWay => link.with("one_way", true),
            });
        }
    }

    fn name_and_style(&self, key: KeyId) -> (String, KeyStyle) {
        match key {
            KeyId::Stated(id) => (self.plan.keys[id].0.clone(), self.plan.keys[id].1.style),
            KeyId::Shortcut(number) => (format!("shortcut_{number}"), KeyStyle::Switch),
        }
    }

    fn bounds(&self, marker: Marker, [first, last]: [Point; 2]) -> Marker {
        let (x, y) = self.frame.position(first);
        marker.with("bounds", vec![x, y, last.0 - first.0 + 1, last.1 - first.1 + 1])
    }

    fn thing(&self, cell: Cell, room: usize, depth: f64, thing: Thing) -> Marker {
        let plan = self.plan;
        match thing {
            Thing::Start => Marker::new("start", cell),
            Thing::Exit => Marker::new("exit", cell),
            Thing::Room => self.room(cell, room),
            Thing::Key(key) => {
                let (name, style) = self.name_and_style(key);
                let marker =
                    Marker::new("key", cell).with("name", name).with("style", json!(style));
                let marker =
                    if style == KeyStyle::Small { marker.with("spent", true) } else { marker };
                if let KeyId::Stated(id) = key {
                    marker.data(&plan.keys[id].1.data)
                } else {
                    marker
                }
            }
            Thing::Furniture(id) => {
                self.furniture(&plan.furniture[id].0, cell, depth, &Data::new())
            }
            Thing::Drawn(index) => {
                let drawn = &plan.kinds[self.level.rooms[room].kind].settings.markers[index];
                self.furniture(&drawn.marker, cell, depth, &drawn.data)
            }
        }
    }

    /// A drawn marker has the level and the data of the furniture that it is named for, under its own.
    fn furniture(&self, name: &str, cell: Cell, depth: f64, own: &Data) -> Marker {
        let stated = self.plan.settings.furniture.get(name);
        let data =
            Data::from_iter(stated.into_iter().flat_map(|it| it.data.clone()).chain(own.clone()));
        let level = stated
            .and_then(|it| it.level)
            .map(|[first, last]| lerp(first.into(), last.into(), depth).round() as i64);
        level
            .into_iter()
            .fold(Marker::new(name, cell).data(&data), |marker, it| marker.with("level", it))
    }

    fn room(&self, cell: Cell, id: usize) -> Marker {
        let (plan, room) = (self.plan, &self.level.rooms[id]);
        let node = plan.graph.as_ref().zip(room.planned).map(|(graph, node)| &graph.rooms[node]);
        let ((role, settings), kind) = (&plan.roles[room.role], &plan.kinds[room.kind]);
        let data = [&kind.settings.data, &settings.data].into_iter().chain(node.map(|it| &it.data));
        let marker = Marker::new("room", cell)
            .with("role", &**role)
            .with("kind", &*kind.id)
            .with("depth", room.depth);
        let names = [
            ("name", node.map(|it| &*it.name)),
            ("theme", room.theme.map(|it| &*plan.themes[it].0)),
        ];
        let marker = names
            .into_iter()
            .filter_map(|(key, name)| Some((key, name?)))
            .fold(marker, |marker, (key, name)| marker.with(key, name));
        self.bounds(marker, room.bounds()).data(&data.flat_map(Data::clone).collect())
    }

    fn add_passages(&self, way: &Way, map: &mut Map, tiles: &mut [u8]) {
        let walker = self.plan.walker;
        let mut add =
            |style: &str, ends: [Point; 2], tile: u8, cells: &mut dyn Iterator<Item = Point>| {
                cells.for_each(|at| tiles[self.frame.cell(at).index()] = tile);
                map.links.push(
                    Link::new("passage", self.frame.cell(ends[0]), self.frame.cell(ends[1]))
                        .with("style", style),
                );
            };
        match (way.passing, way.barrier) {
            (Passing::Stairs(ends), Barrier::OneWay) => {
                add("pit", ends, PIT, &mut walker.covers(ends[0]))
            }
            (Passing::Stairs([a, b]), _) => [[a, b], [b, a]]
                .into_iter()
                .for_each(|ends| add("stairs", ends, STAIRS, &mut walker.covers(ends[0]))),
            (Passing::Doors([(door, side), _]), Barrier::OneWay) => {
                add(
                    "ledge",
                    [side + 2, side].map(|side| walker.beyond(door, side)),
                    LEDGE,
                    &mut walker.span(door, side, 0),
                );
            }
            (Passing::Doors(_), _) => {}
        }
    }

    /// A gate stands at the second room of its way, and any other barrier at the first. A doorway
    /// that two rooms share has one marker at most.
    fn add_doors(&self, way: &Way, wanted: [bool; 2], map: &mut Map) {
        let Passing::Doors(doors) = way.passing else { return };
        let barred = usize::from(matches!(way.barrier, Barrier::Gate(_)));
        let ends = if doors[0].0 == doors[1].0 { barred..=barred } else { 0..=1 };
        for end in ends {
            let ((door, side), cell) = (doors[end], self.frame.cell(doors[end].0));
            let marker = match if end == barred { way.barrier } else { Barrier::None } {
                Barrier::Gate(key) => {
                    let (name, style) = self.name_and_style(key);
                    Marker::new("gate", cell).with("needs", name).with("style", json!(style))
                }
                Barrier::Secret => Marker::new("secret_door", cell),
                Barrier::None if wanted[end] => Marker::new("door", cell),
                Barrier::None | Barrier::OneWay => continue,
            };
            let last = self.plan.walker.span(door, side, 0).last().unwrap_or(door);
            map.markers.push(self.bounds(marker, [door, last]).with("room", way.rooms[end]));
        }
    }
}
