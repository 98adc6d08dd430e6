//! A world of Minecraft Java Edition: `level.dat`, and for each dimension its regions of chunks and of entities.

mod blocks;
mod chunk;
mod contents;
mod fit;
mod legend;
mod level;
mod plants;
mod region;
mod state;

use blocks::Blocks;
use legend::{Legend, Nameless};
use mapwright_formats::MinecraftDimension;
use mapwright_formats::minecraft::names::Release;
use mapwright_map::MapError;

use crate::folder::Folder;
use crate::land::{Column, Frame};
use crate::{Beyond, Chunks, Error, Exported, Job, Land};

/// The release that worlds are written for, and the number of its formats.
const RELEASE_NAME: &str = "1.21.1";
const DATA_VERSION: i32 = 3955;

/// The lowest and the highest y.
const OVERWORLD: [i32; 2] = [-64, 319];
const NETHER_AND_END: [i32; 2] = [0, 255];
/// The farthest x and z.
const BORDER: i64 = 29_999_984;

/// A dimension in its place.
struct Home<'a> {
    land: &'a Land,
    id: String,
    /// The start of its files' paths.
    folder: String,
    legend: Legend,
    frame: Frame,
}

/// Writes the job's first dimension as the overworld, and the others where the settings put them.
pub fn write(job: &Job) -> Result<Exported, Error> {
    let release = Release::new(DATA_VERSION);
    if job.chunks.corners().as_flattened().iter().any(|along| !(-BORDER..BORDER).contains(along)) {
        let error =
            MapError::new(format!("the area reaches past {BORDER}, where a Minecraft world ends"));
        return Err(error.help("choose an area nearer to 0").into());
    }
    let homes = homes(job, &release)?;
    let spawn = homes[0].land.arrival(job.spawn, &job.chunks, &homes[0].frame, job.run)?;

    let lands = Vec::from_iter(homes.iter().map(|home| home.land));
    let mut folder = Folder::open(job, &format!("anvil {:?}", job.beyond), &lands)?;
    let (written, kept) = job.each_tile(&lands, &mut folder, |index, tile, folder, progress| {
        homes[index].write_region(job, tile, folder, &release, progress)
    })?;
    folder.write_new("level.dat", &level::file(job, &homes, spawn))?;
    folder.finish()?;
    Ok(Exported {
        written,
        kept,
        dimensions: lands.iter().map(|land| land.name.clone()).collect(),
        spawn,
    })
}

/// Finds all that is wrong with the names and the heights, before anything is written.
fn homes<'a>(job: &'a Job, release: &Release) -> Result<Vec<Home<'a>>, MapError> {
    let (settings, mut nameless, mut homes) =
        (&job.settings.minecraft, Nameless::default(), Vec::<Home>::new());
    for land in &job.lands {
        let own = String::from_iter(
            land.name
                .chars()
                .map(|it| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase() } else { '_' }),
        );
        let (id, folder, heights) = match settings.dimensions.get(&land.name) {
            _ if homes.is_empty() => ("minecraft:overworld".to_owned(), String::new(), OVERWORLD),
            Some(MinecraftDimension::None) => continue,
            Some(MinecraftDimension::TheNether) => {
                ("minecraft:the_nether".to_owned(), "DIM-1/".to_owned(), NETHER_AND_END)
            }
            Some(MinecraftDimension::TheEnd) => {
                ("minecraft:the_end".to_owned(), "DIM1/".to_owned(), NETHER_AND_END)
            }
            None => (format!("mapwright:{own}"), format!("dimensions/mapwright/{own}/"), OVERWORLD),
        };
        if let Some(other) = homes.iter().find(|home| home.id == id) {
            let message = format!(
                "the dimensions `{}` and `{}` would both become `{id}`",
                other.land.name, land.name
            );
            return Err(MapError::new(message).help("change one in `export.minecraft.dimensions`"));
        }
        let ([bottom, top], [lowest, highest]) = (land.heights(), heights);
        if bottom < lowest || top > highest {
            let message = format!(
                "the dimension `{}` runs from y = {bottom} to {top}, and `{id}` only from {lowest} to {highest}",
                land.name
            );
            return Err(MapError::new(message).help("keep its `bottom` and `top` within that"));
        }
        let legend = Legend::new(&land.legends, settings, release, &mut nameless)?;
        let frame = Frame::new(
            heights,
            legend.ids.clone(),
            legend.blocks.iter().map(|it| it.state.light()),
        );
        homes.push(Home { land, id, folder, legend, frame });
    }
    nameless.add_things(settings, release);
    nameless.refuse().map(|()| homes)
}

impl Home<'_> {
    fn write_region(
        &self,
        job: &Job,
        tile: &Chunks,
        folder: &Folder,
        release: &Release,
        progress: &dyn Fn(u64),
    ) -> Result<(), Error> {
        let settings = &job.settings.minecraft;
        let entries = |column: &Column| {
            let position @ [x, z] = column.chunk.position;
            let is_inner =
                [[x - 1, z - 1], [x + 1, z + 1]].into_iter().all(|it| job.chunks.holds(it));
            let blends = job.beyond == Beyond::Minecraft && self.folder.is_empty() && !is_inner;
            let mut blocks = Blocks::new(column, &self.legend);
            fit::fit(&mut blocks);
            let containers = contents::block_entities(&blocks, settings, release)?;
            let chunk =
                region::entry(&chunk::tag(&blocks, &self.legend.biomes, containers, blends))?;
            let entities = contents::entities(&blocks, &self.id, settings, release)?;
            Ok((position, [Some(chunk), entities.as_ref().map(region::entry).transpose()?]))
        };
        let (chunks, [x, z]) =
            (self.land.map(tile, &self.frame, job.run, progress, entries)?, tile.region());
        for (part, kind) in ["region", "entities"].into_iter().enumerate() {
            let name = format!("{}{kind}/r.{x}.{z}.mca", self.folder);
            let earlier = folder.read(&name)?;
            let file = region::with(
                &earlier,
                chunks.iter().map(|(at, entries)| (*at, entries[part].as_deref())),
            );
            let damaged = || {
                let message = format!("`{}` is damaged", folder.path(&name).display());
                Error::Occupied(MapError::new(message).help("move it away, and export again"))
            };
            folder.write(&name, &file.ok_or_else(damaged)?)?;
        }
        Ok(())
    }
}
