//! The promises about tiles: that they agree with the other layers, and that their seams match.
//!
//! `seam_error` is the mean RGB distance between the two side colors that meet at a seam.
//! `seam_ratio` divides it by that of random tiles of the same biomes in random turns.

use mapwright_core::Cancelable;
use mapwright_map::{Cell, Color, Entry, MapError, Report};

use super::Cave;

/// Seams of random tiles are measured on about this many pairs of neighbors.
const RANDOM_PAIRS: usize = 16_384;

type Sides = [Color; 4];

pub(super) fn check(cave: &Cave, report: &mut Report) -> Result<(), MapError> {
    let fault = mislaid(cave);
    let is_sound = fault.is_none();
    report.promise_unless("tiles", fault);
    if !is_sound {
        return Ok(());
    }
    let sides = cave.tile.0.iter().skip(1).map(sides_of);
    let sides: Vec<_> =
        [Ok(Sides::default())].into_iter().chain(sides).collect::<Result<_, _>>()?;
    let (error, random) = errors(cave, &sides);
    let ratio = if random > 0.0 { error / random } else { 0.0 };
    report.metric("seam_error", error);
    report.metric("seam_ratio", ratio);
    if let Some(most) = cave.settings.tiling.max_seam_ratio {
        let detail = format!(
            "the seam error is {ratio:.3} of that of random tiles; `tiling.max_seam_ratio` is {most}"
        );
        report.promise("matched_seams", ratio <= most, detail);
    }
    Ok(())
}

fn sides_of(entry: &Entry) -> Result<Sides, MapError> {
    let sides =
        entry.fields.get("sides").and_then(|sides| serde_json::from_value(sides.clone()).ok());
    sides.ok_or_else(|| {
        MapError::new(format!("the tile `{}` lacks its four colors in `sides`", entry.name))
    })
}

fn mislaid(cave: &Cave) -> Option<String> {
    let (legend, tiles) = cave.tile;
    let is_open: Vec<_> = legend.iter().map(|entry| entry.flag("walkable")).collect();
    let mut cells = tiles
        .iter()
        .zip(cave.open)
        .zip(cave.walkable)
        .zip(cave.rotation)
        .until_canceled(cave.cancel);
    let wrong = cells.position(|(((&tile, &open), &walkable), rotation)| {
        let is_laid = tile != 0;
        (open != i32::from(is_laid))
            | (walkable != i32::from(is_laid & is_open[tile as usize]))
            | !(0..4).contains(rotation)
    })?;
    Some(format!(
        "`open`, `walkable`, `tile` and `rotation` disagree at {}",
        cave.place(Cell(wrong as u32))
    ))
}

/// The mean distance between the colors that meet at a seam: as laid, and with each cell given a
/// random turn of a random tile from among those laid in its biome.
fn errors(cave: &Cave, sides: &[Sides]) -> (f64, f64) {
    let (tiles, biomes, width) = (cave.tile.1, cave.biome.1, cave.width());
    let facing = |index: usize, side: i32| {
        sides[tiles[index] as usize][((side - cave.rotation[index]) & 3) as usize]
    };
    let mut in_biome = vec![Vec::new(); cave.biome.0.len()];
    let stride = 2 * tiles.iter().filter(|&&tile| tile != 0).count() / RANDOM_PAIRS;
    let (mut sum, mut seams, mut sample, mut skip) = (0.0, 0, Vec::new(), 0);
    for index in
        (0..tiles.len() - width).until_canceled(cave.cancel).filter(|&index| tiles[index] != 0)
    {
        in_biome[biomes[index] as usize].push(tiles[index]);
        for (other, side) in [(index + 1, 1), (index + width, 2)] {
            if tiles[other] != 0 {
                sum += distance(facing(index, side), facing(other, side + 2));
                seams += 1;
                if skip == 0 {
                    sample.push([biomes[index], biomes[other]]);
                }
                skip = if skip == 0 { stride } else { skip - 1 };
            }
        }
    }
    let mut rng = mapwright_core::Stream::new(0).rng();
    let mut random_side = |biome: i32| {
        let tile = rng.pick(&in_biome[biome as usize]).map_or(0, |&tile| tile as usize);
        sides[tile][rng.below(4) as usize]
    };
    let errors = sample.iter().map(|&[one, other]| distance(random_side(one), random_side(other)));
    (sum / f64::from(seams.max(1)), errors.sum::<f64>() / sample.len().max(1) as f64)
}

fn distance(Color(one): Color, Color(other): Color) -> f64 {
    let squares =
        (0..3).map(|channel| (i32::from(one[channel]) - i32::from(other[channel])).pow(2));
    (squares.sum::<i32>() as f32).sqrt().into()
}
