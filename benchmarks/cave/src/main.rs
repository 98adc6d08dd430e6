//! Whole caves, beside a textbook walker loop and the crate `mapgen`.

mod textbook;

use harness::{Entrant, Row, Table};
use mapgen::MapBuilder;
use mapgen::filter::{
    AreaStartingPosition, CellularAutomata, CullUnreachable, DistantExit, NoiseGenerator, XStart,
    YStart,
};
use mapwright::{Loader, generate};
use rand::SeedableRng;
use rand::rngs::StdRng;

const SIDE: usize = 400;
const OPEN_SHARE: f64 = 0.35;
/// The side of a map with ten times the cells.
const TENFOLD: usize = 1265;
/// Each turn of Mapwright makes the maps of so many seeds.
const SEEDS: u32 = 4;
/// The peer that does the least.
const FASTEST: &str = "`mapgen`: cellular automaton alone";

fn main() {
    let mut peers = Table::new("400 x 400 cells", "maps a second").rounds(2);
    let rows = [
        (
            "Textbook DLA, carving alone",
            Entrant::new("Peer", 1.0, || textbook::carve(SIDE, OPEN_SHARE, 0)),
        ),
        (
            "The same with a 3 x 3 brush",
            Entrant::new("Peer", 1.0, || textbook::carve(SIDE, OPEN_SHARE, 1)),
        ),
        (FASTEST, Entrant::new("Peer", 1.0, || cellular(false))),
        ("`mapgen`: one piece, start and exit", Entrant::new("Peer", 1.0, || cellular(true))),
    ];
    for (label, peer) in rows {
        let rates = peers.row(label, vec![mapwright("Mapwright `caves`", "caves", SIDE), peer]);
        if label == FASTEST {
            Row::new("A whole cave, 400 × 400", 1000.0 / rates[0].1, "ms")
                .as_fast_as("`mapgen`'s bare cellular automaton", rates[0].1 / rates[1].1)
                .add();
        }
    }
    println!("{peers}");

    let mut sizes = Table::new("Growth", "maps a second").rounds(5);
    for preset in ["caves", "tunnels", "caverns"] {
        let side = |side| mapwright(&format!("{side} x {side}"), preset, side);
        let rates = sizes.row(format!("`{preset}`"), vec![side(SIDE), side(TENFOLD)]);
        Row::new(format!("`{preset}` with ten times the cells"), 1000.0 / rates[1].1, "ms")
            .as_long_as("400 × 400", rates[0].1 / rates[1].1)
            .aim(11.0)
            .add();
    }
    println!("{sizes}");
}

/// Every stage, and the checker.
fn mapwright(name: &str, preset: &str, side: usize) -> Entrant<'static> {
    let loader = Loader::default().set(format!("width={side}")).set(format!("height={side}"));
    let recipe = loader.load(preset).expect("the preset loads");
    Entrant::new(name, SEEDS.into(), move || {
        for seed in 0..SEEDS {
            std::hint::black_box(generate(&recipe, seed).expect("the preset keeps its promises"));
        }
    })
}

fn cellular(playable: bool) -> mapgen::MapBuffer {
    let mut builder = MapBuilder::new(SIDE, SIDE);
    builder.with(NoiseGenerator::uniform()).with(CellularAutomata::new());
    if playable {
        builder.with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER));
        builder.with(CullUnreachable::new()).with(DistantExit::new());
    }
    builder.build_with_rng(&mut StdRng::seed_from_u64(1))
}
