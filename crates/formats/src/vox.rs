//! MagicaVoxel files. A model is at most 256 voxels each way, so a scene places several.
//!
//! MagicaVoxel has x to the east, y to the north and z up.

use dot_vox::{Dict, DotVoxData, Frame, Layer, SceneNode, ShapeModel, Size, Voxel};
use mapwright_core::{CancelToken, Canceled, write_or_cancel};
use mapwright_map::{Class, Color, MapError, Volume};

use crate::job::too_large;
use crate::{Job, Written};

const MODEL_SIDE: u32 = 256;

/// Color 0 is empty space.
const MOST_COLORS: usize = 255;

/// Four bytes each, and a file states its length in 31 bits.
const MOST_VOXELS: u64 = 1 << 28;

/// Every block that is not air, in its color.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let volume = job.volume()?;
    let (palette, colors) = palette(volume);
    let filled = volume.pairs().iter().filter(|&&[block, _]| colors[block as usize] != 0);
    let voxels: u64 = filled.map(|&[_, count]| u64::from(count)).sum();
    if voxels > MOST_VOXELS {
        return Err(too_large(format!("the file would have {voxels} voxels"), MOST_VOXELS));
    }
    let mut models = models(volume, &colors, job.cancel)?;
    // A file needs one model, even if that is empty.
    models.retain(|model| !model.voxels.is_empty() || (voxels == 0 && model.corner == [0; 3]));
    let slots = palette.into_iter().chain(std::iter::repeat(Color::BLACK)).take(MOST_COLORS + 1);
    let model =
        |Model { size: [x, y, z], voxels, .. }| dot_vox::Model { size: Size { x, y, z }, voxels };
    let data = DotVoxData {
        version: 150,
        index_map: Vec::new(),
        palette: slots.map(|Color([r, g, b])| dot_vox::Color { r, g, b, a: u8::MAX }).collect(),
        materials: Vec::new(),
        scenes: scene(&models, volume),
        layers: vec![Layer { attributes: Dict::new() }],
        models: models.into_iter().map(model).collect(),
    };
    Ok(Written::alone(write_or_cancel(job.cancel, |file| data.write_vox(file))?))
}

/// The most common colors, and for each block the number of the one nearest to its own.
fn palette(volume: &Volume) -> (Vec<Color>, Vec<u8>) {
    let color = |entry| (Class::of(entry) != Class::Air).then(|| entry.shown_color());
    let colors: Vec<Option<Color>> = volume.legend.iter().map(color).collect();
    let mut counts = vec![0u64; colors.len()];
    volume.pairs().iter().for_each(|&[block, count]| counts[block as usize] += u64::from(count));
    let mut blocks: Vec<usize> = (0..colors.len()).filter(|&block| counts[block] > 0).collect();
    blocks.sort_by_key(|&block| std::cmp::Reverse(counts[block]));
    let mut palette = Vec::new();
    for color in blocks.into_iter().filter_map(|block| colors[block]) {
        if palette.len() < MOST_COLORS && !palette.contains(&color) {
            palette.push(color);
        }
    }
    let nearest = |Color(own): Color| {
        let distance = |Color(other): Color| -> u32 {
            own.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        (0..palette.len()).min_by_key(|&slot| distance(palette[slot])).map(|slot| slot as u8 + 1)
    };
    let numbers = colors.iter().map(|color| color.and_then(nearest).unwrap_or(0)).collect();
    (palette, numbers)
}

/// In MagicaVoxel's axes.
struct Model {
    corner: [u32; 3],
    size: [u32; 3],
    voxels: Vec<Voxel>,
}

fn models(volume: &Volume, colors: &[u8], cancel: &CancelToken) -> Result<Vec<Model>, Canceled> {
    let whole @ [width, depth, _] = [0, 2, 1].map(|axis| volume.size[axis]);
    let [across, along, up] = whole.map(|side| side.div_ceil(MODEL_SIDE));
    let empty = |index: u32| {
        let place = [index % across, index / across % along, index / across / along];
        let corner = place.map(|models| models * MODEL_SIDE);
        let size = [0, 1, 2].map(|axis| (whole[axis] - corner[axis]).min(MODEL_SIDE));
        Model { corner, size, voxels: Vec::new() }
    };
    let mut models: Vec<_> = (0..across * along * up).map(empty).collect();
    for (z, level) in (0u32..).zip(volume.levels(|block| colors[block as usize])) {
        for (y, row) in (0..depth).rev().zip(level.chunks(width as usize)) {
            cancel.check()?;
            let first = (z / MODEL_SIDE * along + y / MODEL_SIDE) * across;
            for (model, part) in
                models[first as usize..].iter_mut().zip(row.chunks(MODEL_SIDE as usize))
            {
                for (x, &color) in part.iter().enumerate() {
                    if color != 0 {
                        model.voxels.push(Voxel {
                            x: x as u8,
                            y: y as u8,
                            z: z as u8,
                            i: color - 1,
                        });
                    }
                }
            }
        }
    }
    Ok(models)
}

/// A transform over a group, which has a transform over a shape for each model. The whole stands
/// on the ground in the middle of the scene.
fn scene(models: &[Model], volume: &Volume) -> Vec<SceneNode> {
    let transform = |child, layer_id, frame| {
        let frames = vec![Frame::new(frame)];
        SceneNode::Transform { attributes: Dict::new(), frames, child, layer_id }
    };
    let children = (0..models.len() as u32).map(|model| 2 + 2 * model).collect();
    let group = SceneNode::Group { attributes: Dict::new(), children };
    let mut nodes = vec![transform(1, u32::MAX, Dict::new()), group];
    let middle = [volume.size[0] / 2, volume.size[2] / 2, 0];
    for (model_id, model) in (0..).zip(models) {
        let [x, y, z] = [0, 1, 2].map(|axis| {
            i64::from(model.corner[axis] + model.size[axis] / 2) - i64::from(middle[axis])
        });
        let place = Dict::from([("_t".to_owned(), format!("{x} {y} {z}"))]);
        let models = vec![ShapeModel { model_id, attributes: Dict::new() }];
        nodes.push(transform(nodes.len() as u32 + 1, 0, place));
        nodes.push(SceneNode::Shape { attributes: Dict::new(), models });
    }
    nodes
}
