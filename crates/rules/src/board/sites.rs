//! Boards of scattered or listed points.

use mapwright_core::{CancelToken, Cancelable, Canceled, Problem, Rng, key};
use mapwright_map::Cell;
use rstar::RTree;
use serde_json::json;

use super::voronoi::{Plane, Region};
use super::{Board, Cloud, plus, squared_gap};
use crate::Settings;
use crate::recipe::MOST_SITES;
use crate::symmetry::{Offset, Symmetry};

/// Unit squares or cubes for each site, where the recipe gives no count.
const SQUARES_A_SITE: u64 = 4;
/// Each scattered site is the loneliest of so many random points, which spreads sites evenly.
const CANDIDATES: u32 = 12;
/// Listed points that are nearer to each other than this are one point.
const SAME_POINT: f64 = 0.01;

/// The map's box, less all that symmetry would carry out of it.
struct SiteBox<'a> {
    settings: &'a Settings,
    symmetry: &'a Symmetry,
    /// From the box's corner to its center.
    halves: [f64; 3],
    walls: Region,
}

/// The sites so far. A tree of three dimensions cannot part points that lie in a plane.
enum Placed {
    Flat(RTree<[f64; 2]>),
    Deep(RTree<Offset>),
}

impl Placed {
    fn new(settings: &Settings) -> Self {
        if settings.depth.is_none() { Self::Flat(RTree::new()) } else { Self::Deep(RTree::new()) }
    }

    fn insert(&mut self, site @ [east, north, _]: Offset) {
        match self {
            Self::Flat(tree) => tree.insert([east, north]),
            Self::Deep(tree) => tree.insert(site),
        }
    }

    fn nearest(&self, point @ [east, north, up]: Offset) -> Option<Offset> {
        match self {
            Self::Flat(tree) => tree.nearest_neighbor([east, north]).map(|&[x, y]| [x, y, up]),
            Self::Deep(tree) => tree.nearest_neighbor(point).copied(),
        }
    }
}

/// Sites at random, yet evenly spread, each with all its images.
pub fn scattered(
    settings: &Settings,
    symmetry: &Symmetry,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Board, Canceled> {
    let site_box = SiteBox::new(settings, symmetry);
    let usual = (settings.squares() / SQUARES_A_SITE).clamp(1, MOST_SITES.into()) as u32;
    let reach = [0, 1, 2].map(|axis| {
        let corners = site_box.walls.corners().map(|corner| corner[axis].abs());
        corners.fold(0.0, f64::max).min(site_box.halves[axis])
    });
    let (mut sites, mut index) = (Vec::new(), Placed::new(settings));
    while sites.len() < settings.sites.count.unwrap_or(usual) as usize {
        cancel.check()?;
        let draws = std::iter::repeat_with(|| reach.map(|far| rng.between(-far, far)));
        let candidates =
            draws.filter(|&point| site_box.margin(point) > 0.0).take(CANDIDATES as usize);
        let room = |point: Offset| {
            let others = site_box.images(point).skip(1).chain(index.nearest(point));
            // Without this, the loneliest points would all hug the walls.
            let wall = 3.0 * site_box.margin(point);
            others.map(|other| squared_gap(point, other)).fold(wall * wall, f64::min)
        };
        let best = candidates.map(|point| (room(point), point)).max_by(|a, b| a.0.total_cmp(&b.0));
        for image in site_box.images(best.expect("there are candidates").1) {
            sites.push(image);
            index.insert(image);
        }
    }
    site_box.board(sites, cancel)
}

/// The recipe's points in their order, and then those of their images that it does not list.
pub fn listed(settings: &Settings, symmetry: &Symmetry) -> Result<Board, Problem> {
    let site_box = SiteBox::new(settings, symmetry);
    let is_same = |a: Offset, b: Offset| squared_gap(a, b) < SAME_POINT * SAME_POINT;
    let (mut sites, mut unlisted) = (Vec::<Offset>::new(), Vec::<Offset>::new());
    for (index, written) in settings.sites.points.iter().enumerate() {
        let fault =
            |message, help| Problem::new(key!["sites", "points", index], message).help(help);
        let point = site_box.offset(written);
        if sites.iter().any(|&site| is_same(site, point)) {
            return Err(fault("this site is listed twice", "keep sites 0.01 or more apart"));
        } else if site_box.margin(point) < -1e-9 {
            return Err(fault("symmetry carries this site off the map", "move it inward"));
        } else if let Some(image) = unlisted.iter().position(|&image| is_same(image, point)) {
            sites.push(unlisted.remove(image));
            continue;
        }
        // A point that is all but on a mirror or the center is put on it.
        let own = Vec::from_iter(site_box.images(point).filter(|&image| is_same(image, point)));
        let point =
            own.iter().fold([0.0; 3], |sum, &image| plus(sum, image, 1.0 / own.len() as f64));
        let mut orbit = Vec::new();
        for image in site_box.images(point) {
            if orbit.iter().all(|&known| squared_gap(known, image) > 1e-16) {
                orbit.push(image);
            }
        }
        sites.push(point);
        unlisted.extend(&orbit[1..]);
        if sites.len() + unlisted.len() > MOST_SITES as usize {
            return Err(fault("with their images, there are too many sites", "list fewer"));
        }
    }
    Ok(site_box
        .board([sites, unlisted].concat(), &CancelToken::new())
        .expect("nothing cancels planning"))
}

impl<'a> SiteBox<'a> {
    fn new(settings: &'a Settings, symmetry: &'a Symmetry) -> Self {
        let sides = [settings.width, settings.height, settings.depth.unwrap_or(0)];
        let halves = sides.map(|side| f64::from(side) / 2.0);
        let whole = Self::solid(halves);
        let mut walls = whole.clone();
        for motion in symmetry.motions() {
            for wall in whole.planes() {
                walls.cut(Plane { normal: motion.apply(wall.normal), ..wall }, None);
            }
        }
        Self { settings, symmetry, halves, walls }
    }

    /// A flat map is a thin slab.
    fn solid([east, north, up]: [f64; 3]) -> Region {
        Region::of_box([east, north, up.max(0.01)])
    }

    fn offset(&self, point: &[f64]) -> Offset {
        let [east, south, up] =
            [0, 1, 2].map(|axis| point.get(axis).unwrap_or(&0.0) - self.halves[axis]);
        [east, -south, up]
    }

    fn coordinates(&self, [east, north, up]: Offset) -> [f64; 3] {
        plus(self.halves, [east, -north, up], 1.0)
    }

    /// A point and its images.
    fn images(&self, point: Offset) -> impl Iterator<Item = Offset> {
        self.symmetry.motions().iter().map(move |motion| motion.apply(point))
    }

    /// How far a point lies inside the nearest wall.
    fn margin(&self, point: Offset) -> f64 {
        let is_flat = self.settings.depth.is_none();
        let walls = self.walls.planes().filter(|wall| !is_flat || wall.normal[2] == 0.0);
        walls.map(|wall| -wall.height(point)).fold(f64::MAX, f64::min)
    }

    fn board(&self, sites: Vec<Offset>, cancel: &CancelToken) -> Result<Board, Canceled> {
        let Settings { width, height, depth, sites: choices, .. } = self.settings;
        let size = [*width, *height, depth.unwrap_or(1)];
        let mut cloud = Cloud::new(sites, size, |offset| self.coordinates(offset));
        cloud.is_flat = depth.is_none();
        if cloud.is_flat && choices.nearest.is_none() {
            let corners =
                self.walls.top().iter().map(|&corner| json!(self.coordinates(corner)[..2]));
            cloud.fields.insert("outline".to_owned(), corners.collect());
        }
        let image = |cell: Cell, motion: &crate::symmetry::Motion| {
            let moved = motion.apply(cloud.offsets[cell.index()]);
            cloud.nearest(moved).next().map_or(cell, |(image, _)| image)
        };
        let cells = (0..cloud.offsets.len() as u32).map(Cell);
        let images =
            self.symmetry.motions().iter().map(|motion| {
                cells.clone().map(|cell| image(cell, motion)).collect_or_cancel(cancel)
            });
        let images = images.collect::<Result<Vec<_>, _>>()?;
        // One site of an orbit finds its neighbors and the others copy them, so rounding
        // cannot make them differ.
        let mut pairs = Vec::new();
        for cell in cells.filter(|&cell| images.iter().all(|images| images[cell.index()] >= cell)) {
            cancel.check()?;
            let found = match choices.nearest {
                Some(count) => nearest(&cloud, cell, count as usize),
                None => self.delaunay_neighbours(&cloud, cell),
            };
            for images in &images {
                pairs.extend(
                    found.iter().map(|other| (images[cell.index()], images[other.index()])),
                );
            }
        }
        Ok(cloud.into_board(pairs))
    }

    fn delaunay_neighbours(&self, cloud: &Cloud, cell: Cell) -> Vec<Cell> {
        let (site, mut region) = (cloud.offsets[cell.index()], self.walls.clone());
        for (other, squared) in cloud.nearest(site).filter(|&(other, _)| other != cell) {
            if region.corners().all(|corner| 4.0 * squared_gap(corner, site) < squared) {
                break;
            }
            region.cut(Plane::between(site, cloud.offsets[other.index()]), Some(other));
        }
        region.neighbours().collect()
    }
}

/// The `count` nearest sites, and any that are as near as the last of those.
fn nearest(cloud: &Cloud, cell: Cell, count: usize) -> Vec<Cell> {
    let (mut found, mut furthest) = (Vec::new(), 0.0);
    for (other, squared) in cloud.nearest(cloud.offsets[cell.index()]) {
        if found.len() >= count && squared > furthest * (1.0 + 1e-9) {
            break;
        } else if other != cell {
            found.push(other);
            furthest = squared;
        }
    }
    found
}
