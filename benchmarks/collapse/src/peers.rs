//! The same job for the peers: the 3 x 3 windows of an example that wraps, in all eight poses.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use ghx_proc_gen::generator::RngMode;
use ghx_proc_gen::generator::builder::GeneratorBuilder;
use ghx_proc_gen::generator::model::ModelCollection;
use ghx_proc_gen::generator::rules::RulesBuilder;
use ghx_proc_gen::generator::socket::{SocketCollection, SocketsCartesian2D};
use ghx_proc_gen::ghx_grid::cartesian::coordinates::Cartesian2D;
use ghx_proc_gen::ghx_grid::cartesian::grid::CartesianGrid;
use rand::SeedableRng;
use rand::rngs::StdRng;
use wfc::overlapping::OverlappingPatterns;
use wfc::wrap::WrapNone;
use wfc::{RunOwn, Size};

/// One attempt with a side and a seed. It says whether it gave a map.
pub type Attempt = Box<dyn Fn(u32, u64) -> bool>;

pub fn wfc(rows: &[&[u8]]) -> Attempt {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let example = grid_2d::Grid::new_fn(size, |at| rows[at.y as usize][at.x as usize]);
    let stats = OverlappingPatterns::new_all_orientations(example, NonZeroU32::new(3).unwrap())
        .global_stats();
    Box::new(move |side, seed| {
        let rng = &mut StdRng::seed_from_u64(seed);
        RunOwn::new_wrap(Size::new(side, side), &stats, WrapNone, rng).collapse(rng).is_ok()
    })
}

/// It has no overlapping model, so each window is a tile, with a socket for each strip that it shares.
pub fn ghx_proc_gen(rows: &[&[u8]]) -> Attempt {
    let mut counts = BTreeMap::<[u8; 9], f32>::new();
    for (x, y) in (0..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (x, y))) {
        let mut window: [u8; 9] =
            std::array::from_fn(|it| rows[(y + it / 3) % rows.len()][(x + it % 3) % rows[0].len()]);
        for pose in 0..8 {
            *counts.entry(window).or_default() += 1.0;
            window = std::array::from_fn(|it| {
                window[if pose % 2 == 0 { it % 3 * 3 + it / 3 } else { it / 3 * 3 + 2 - it % 3 }]
            });
        }
    }
    let (mut sockets, mut models, mut known) =
        (SocketCollection::new(), ModelCollection::<Cartesian2D>::new(), BTreeMap::new());
    for (window, count) in counts {
        let strips =
            [[1, 2, 4, 5, 7, 8], [0, 1, 3, 4, 6, 7], [3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5]];
        let [x_pos, x_neg, y_pos, y_neg] = strips.map(|strip| {
            *known.entry(strip.map(|it| window[it])).or_insert_with(|| {
                let socket = sockets.create();
                sockets.add_connection(socket, vec![socket]);
                socket
            })
        });
        models.create(SocketsCartesian2D::Simple { x_pos, x_neg, y_pos, y_neg }).with_weight(count);
    }
    let rules =
        std::sync::Arc::new(RulesBuilder::new_cartesian_2d(models, sockets).build().unwrap());
    Box::new(move |side, seed| {
        let grid = CartesianGrid::new_cartesian_2d(side, side, false, false);
        let builder = GeneratorBuilder::new().with_shared_rules(rules.clone()).with_grid(grid);
        builder
            .with_max_retry_count(0)
            .with_rng(RngMode::Seeded(seed))
            .build()
            .unwrap()
            .generate()
            .is_ok()
    })
}
