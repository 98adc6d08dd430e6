//! A written plan, checked, and put into the order in which its rooms are laid out.

use std::collections::{BTreeSet, VecDeque};

use mapwright_core::{KeyPath, Problem, key};

use mapwright_recipe::Data;

use super::level::{Barrier, KeyId};
use super::planar;
use crate::Plan;
use crate::recipe::{Place, PlannedRoom, PlannedWay, WrittenPlan};

const MOST_ROOMS: usize = 200;
const MOST_WAYS: usize = 400;
/// The checker has a bit for each key and each gate.
const MOST_KEYS: usize = 64;

#[derive(Debug)]
pub(crate) struct Node {
    pub name: String,
    pub role: Option<usize>,
    pub kind: Option<usize>,
    pub theme: Option<usize>,
    /// Its column and row, counted among those that have a room.
    pub at: Option<[usize; 2]>,
    pub data: Data,
    pub floor: usize,
    pub keys: Vec<KeyId>,
    /// Its ways on its own floor.
    pub doors: usize,
    /// Each neighbor, with the way to it.
    pub next: Vec<(usize, usize)>,
}

/// A room's turn to be placed.
#[derive(Debug)]
pub(super) struct Turn {
    pub room: usize,
    /// The earlier rooms that it leads to through later ones, each with the ways on that walk.
    pub pulls: Vec<(usize, u32)>,
}

#[derive(Debug)]
pub(crate) struct Graph {
    pub rooms: Vec<Node>,
    /// The first room of each way, and what bars it.
    pub(super) ways: Vec<(usize, Barrier)>,
    pub(super) turns: Vec<Turn>,
}

fn find<'a>(
    key: KeyPath,
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a String> + Clone,
) -> Result<usize, Problem> {
    known.clone().position(|it| it == name).ok_or_else(|| Problem::unknown(key, what, name, known))
}

impl Graph {
    pub fn new(written: &WrittenPlan, plan: &Plan) -> Result<Self, Problem> {
        let keys = written.rooms.values().map(|room| room.keys.len()).sum();
        let gates = written.ways.iter().filter(|way| way.needs.is_some()).count();
        for (what, count, most) in [
            ("rooms", written.rooms.len(), MOST_ROOMS),
            ("ways", written.ways.len(), MOST_WAYS),
            ("keys", keys, MOST_KEYS),
            ("gates", gates, MOST_KEYS),
        ] {
            if count > most {
                return Err(Problem::new(
                    key!["plan"],
                    format!("the plan has {count} {what}; the limit is {most}"),
                )
                .help("split it into two dungeons"));
            }
        }
        let rooms = written.rooms.iter().map(|(name, room)| node(name, room, plan));
        let mut graph =
            Self { rooms: rooms.collect::<Result<_, _>>()?, ways: Vec::new(), turns: Vec::new() };
        written.ways.iter().try_for_each(|way| graph.add_way(way, written, plan))?;
        let start = graph.only(Place::Start, plan)?;
        graph.only(Place::Exit, plan)?;
        graph.rooms.iter().try_for_each(|room| has_doors(room, plan))?;
        graph.is_planar()?;
        graph.rank_places(written)?;
        graph.order_from(start)?;
        Ok(graph)
    }

    fn add_way(
        &mut self,
        way: &PlannedWay,
        written: &WrittenPlan,
        plan: &Plan,
    ) -> Result<(), Problem> {
        let (index, at) = (self.ways.len(), key!["plan", "ways", self.ways.len()]);
        let from = find(at.join("from"), "room", &way.from, written.rooms.keys())?;
        let to = find(at.join("to"), "room", &way.to, written.rooms.keys())?;
        let refuse = |what: &str, help: &str| {
            Err(Problem::new(
                at.clone(),
                format!("the way from `{}` to `{}` {what}", way.from, way.to),
            )
            .help(help))
        };
        let barrier = match (&way.needs, way.one_way, way.secret) {
            (None, false, false) => Barrier::None,
            (None, true, false) => Barrier::OneWay,
            (None, false, true) => Barrier::Secret,
            (Some(key), false, false) => Barrier::Gate(KeyId::Stated(find(
                at.join("needs"),
                "key",
                key,
                plan.settings.keys.keys(),
            )?)),
            _ => {
                return refuse(
                    "has more than one of `needs`, `one_way` and `secret`",
                    "put a room between them",
                );
            }
        };
        if from == to || self.rooms[from].next.iter().any(|&(other, _)| other == to) {
            return refuse(
                "joins nothing new",
                "two rooms have at most one way: remove it, or put a room into it",
            );
        }
        match self.rooms[from].floor.abs_diff(self.rooms[to].floor) {
            0 => [from, to].into_iter().for_each(|room| self.rooms[room].doors += 1),
            1 if matches!(barrier, Barrier::None | Barrier::OneWay) => {}
            1 => {
                return refuse(
                    "is stairs, which have no door",
                    "put a room before the stairs, and bar the way to that",
                );
            }
            _ => {
                return refuse(
                    "passes through a floor",
                    "give it a room on each floor between them",
                );
            }
        }
        self.rooms[from].next.push((to, index));
        self.rooms[to].next.push((from, index));
        self.ways.push((from, barrier));
        Ok(())
    }

    fn only(&self, place: Place, plan: &Plan) -> Result<usize, Problem> {
        let role = plan.roles_at(place).next().expect("the roles have a start and an exit");
        match Vec::from_iter(
            (0..self.rooms.len()).filter(|&room| self.rooms[room].role == Some(role)),
        )[..]
        {
            [room] => Ok(room),
            ref rooms => {
                let message =
                    format!("{} rooms have the role `{}`", rooms.len(), plan.roles[role].0);
                Err(Problem::new(key!["plan", "rooms"], message).help("give it to exactly one"))
            }
        }
    }

    fn names(&self, rooms: impl IntoIterator<Item = usize>) -> String {
        Vec::from_iter(
            BTreeSet::from_iter(rooms)
                .into_iter()
                .map(|room| format!("`{}`", self.rooms[room].name)),
        )
        .join(", ")
    }

    fn is_planar(&self) -> Result<(), Problem> {
        let ways = self
            .rooms
            .iter()
            .enumerate()
            .flat_map(|(a, room)| room.next.iter().map(move |&(b, _)| [a, b]));
        let level = ways.filter(|&[a, b]| a < b && self.rooms[a].floor == self.rooms[b].floor);
        let Some(tangle) = planar::tangle(self.rooms.len(), level.collect()) else { return Ok(()) };
        let message = format!(
            "the ways between {} cannot lie on one floor without crossing",
            self.names(tangle.into_flattened())
        );
        Err(Problem::new(key!["plan", "ways"], message)
            .help("remove one of them, or move a room to another floor"))
    }

    /// The room that closes a loop soonest comes next, so that small loops are laid first.
    fn order_from(&mut self, start: usize) -> Result<(), Problem> {
        let mut placed = vec![false; self.rooms.len()];
        let mut next = Some(Turn { room: start, pulls: Vec::new() });
        while let Some(turn) = next {
            placed[turn.room] = true;
            self.turns.push(turn);
            let borders = |&room: &usize| {
                !placed[room] && self.rooms[room].next.iter().any(|&(it, _)| placed[it])
            };
            let turns = (0..self.rooms.len())
                .filter(borders)
                .map(|room| Turn { room, pulls: self.pulls(room, &placed) });
            next = turns.min_by_key(|turn| turn.pulls.get(1).map_or(u32::MAX, |&(_, ways)| ways));
        }
        if self.turns.len() < self.rooms.len() {
            let message = format!(
                "no way joins {} to the start",
                self.names((0..placed.len()).filter(|&room| !placed[room]))
            );
            return Err(Problem::new(key!["plan", "ways"], message).help("add one"));
        }
        Ok(())
    }

    /// The nearest come first.
    fn pulls(&self, room: usize, placed: &[bool]) -> Vec<(usize, u32)> {
        let (mut seen, mut pending, mut pulls) =
            (vec![false; placed.len()], VecDeque::from([(room, 0)]), Vec::new());
        seen[room] = true;
        while let Some((at, ways)) = pending.pop_front() {
            if placed[at] {
                pulls.push((at, ways));
                continue;
            }
            let unseen = self.rooms[at]
                .next
                .iter()
                .filter(|&&(it, _)| !std::mem::replace(&mut seen[it], true));
            pending.extend(unseen.map(|&(it, _)| (it, ways + 1)));
        }
        pulls
    }
}

fn node(name: &String, room: &PlannedRoom, plan: &Plan) -> Result<Node, Problem> {
    let (at, settings) = (key!["plan", "rooms", name], &plan.settings);
    Problem::unless_within(at.join("floor"), room.floor, 0..=15)?;
    let key = |(index, key): (usize, &String)| {
        find(at.join("keys").join(index), "key", key, settings.keys.keys()).map(KeyId::Stated)
    };
    Ok(Node {
        name: name.clone(),
        role: room
            .role
            .as_ref()
            .map(|it| find(at.join("role"), "role", it, settings.roles.keys()))
            .transpose()?,
        kind: room
            .kind
            .as_ref()
            .map(|it| find(at.join("kind"), "kind of room", it, settings.rooms.keys()))
            .transpose()?,
        theme: room
            .theme
            .as_ref()
            .map(|it| find(at.join("theme"), "theme", it, settings.themes.keys()))
            .transpose()?,
        at: None,
        data: room.data.clone(),
        floor: room.floor as usize,
        keys: room.keys.iter().enumerate().map(key).collect::<Result<_, _>>()?,
        doors: 0,
        next: Vec::new(),
    })
}

fn has_doors(room: &Node, plan: &Plan) -> Result<(), Problem> {
    let roles =
        room.role.map_or_else(|| plan.roles_at(Place::Anywhere).collect(), |role| vec![role]);
    let kinds = room.kind.map_or_else(
        || roles.iter().flat_map(|&role| plan.kinds_for(role)).collect(),
        |kind| vec![kind],
    );
    let most = kinds.into_iter().map(|kind| plan.most_doors(kind)).max().unwrap_or(0);
    if room.doors > most {
        let message = format!(
            "`{}` has {} ways on its floor, and its rooms have at most {most} doors",
            room.name, room.doors
        );
        return Err(Problem::new(key!["plan", "rooms", &room.name], message)
            .help("give it a larger kind or one with more doors, or fewer ways"));
    }
    Ok(())
}
