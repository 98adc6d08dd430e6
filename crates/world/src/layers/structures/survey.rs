//! Which pieces of a layout stand.
//!
//! A layout is planned on top views, which are cheap and know no caves. A piece then stands only
//! if the carved ground bears it and, in a structure with doors, it can be walked to; one that does
//! not takes with it all that grew from it. That is found when a chunk first needs the piece.
//! The ground is made to bear a graded piece, so that needs no survey.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Building, Structures};
use crate::layers::layouts::{Fitter, Layout, Link, PlacedPiece, Site};
use crate::layers::pieces::{Fit, OUTWARD};
use crate::layers::terrain::TopReader;
use crate::model::{Bounds, Chunk, Class, chunk_of};

impl Structures {
    /// Whether a site's first piece stands.
    pub(super) fn is_sound(&self, site: &Site) -> bool {
        let (settings, [x, y, z]) = (&self.plan.structure_of(site).settings, site.at);
        let is_over_a_hole = || {
            let ((chunk, column), ground) = (chunk_of(x, z), self.terrain().top(x, z).ground);
            y >= ground.into()
                && self.landscape.may_open(Bounds::at(site.at))
                && self.landscape.chunk(chunk).ground[column] != ground
        };
        site.first.ramp.is_some()
            || (!(settings.y_from == "ground" && is_over_a_hole()) && self.is_borne(&site.first))
    }

    pub(super) fn stands(&self, building: &Building, index: usize) -> bool {
        let layout = &*building.layout;
        *building.stands[index].get_or_init(|| match layout.pieces[index].link {
            None => self.is_sound(&layout.site),
            Some(link) => {
                (!self.plan.structure_of(&layout.site).has_doors
                    || self.is_reached(layout, index, link))
                    && self.stands(building, link.parent)
                    && self.is_borne(&layout.pieces[index])
            }
        })
    }

    fn is_borne(&self, placed: &PlacedPiece) -> bool {
        let piece = &self.plan.table.pieces[placed.piece];
        if piece.fit == Fit::Joint
            || placed.ramp.is_some()
            || !self.landscape.may_open(placed.bounds)
        {
            return true;
        }
        let landscapes: BTreeMap<_, Arc<Chunk>> =
            placed.bounds.chunks().map(|at| (at, self.landscape.chunk(at))).collect();
        let (mut tops, carved) = (TopReader::new(self.terrain()), |[x, z]: [i64; 2]| {
            let (chunk, column) = chunk_of(x, z);
            (&landscapes[&chunk], column)
        });
        if piece.fit == Fit::Drape {
            return self.columns_of(placed).into_iter().all(|at @ [x, z]| {
                let ((chunk, column), ground) = (carved(at), tops.at(x, z).ground);
                let under = chunk.blocks.get(column, ground - 1);
                chunk.ground[column] == ground
                    && under.is_none_or(|block| self.terrain().class(block) == Class::Solid)
            });
        }
        let highest = placed.bounds.columns().map(|[x, z]| tops.at(x, z).ground).max().unwrap_or(0);
        placed.bounds.columns().map(carved).all(|(chunk, column)| {
            highest.abs_diff(chunk.ground[column]) <= piece.max_rise
                && (piece.wet || chunk.water[column] == chunk.ground[column])
        })
    }

    /// Whether the way from its parent's own joint has steps of one block, if that way is a path
    /// or leads to a door.
    fn is_reached(
        &self,
        layout: &Layout,
        index: usize,
        Link { parent, from, to, .. }: Link,
    ) -> bool {
        let (table, parent) = (&self.plan.table, &layout.pieces[parent]);
        let piece = &table.pieces[layout.pieces[index].piece];
        let is_level = from[1].abs_diff(to[1]) <= 1;
        if table.pieces[parent.piece].fit != Fit::Drape || parent.ramp.is_some() {
            return is_level || !(piece.fit == Fit::Drape || piece.has_door);
        }
        let (mut left, mut tops) = (self.columns_of(parent), TopReader::new(self.terrain()));
        let [x, _, z] = parent.link.map_or(layout.site.at, |link| link.to);
        let mut open = vec![[x, z]];
        while let Some([x, z]) = open.pop() {
            if [x, z] == [from[0], from[2]] {
                return is_level;
            }
            let ground = tops.at(x, z).ground;
            let around = OUTWARD.into_iter().map(|[east, south]| [x + east, z + south]);
            open.extend(around.filter(|&[x, z]| {
                left.contains(&[x, z])
                    && tops.at(x, z).ground.abs_diff(ground) <= 1
                    && left.remove(&[x, z])
            }));
        }
        false
    }

    /// The columns in which a piece has anything.
    fn columns_of(&self, placed: &PlacedPiece) -> BTreeSet<[i64; 2]> {
        let (cells, mut fitter) =
            (&self.plan.table.pieces[placed.piece].cells, Fitter::new(&self.layouts));
        cells.iter().map(|&(at, _)| fitter.locate(placed, at)).map(|[x, _, z]| [x, z]).collect()
    }
}
