//! MagicaVoxel and Luanti.

use std::collections::BTreeSet;

use dot_vox::SceneNode;
use mapwright_formats::vox;

use crate::{plain, world};

#[test]
fn a_large_vox_is_several_models_that_fit_together() {
    let block =
        |x: u32, y: u32, z: u32| if (x + 3 * z + 7 * y).is_multiple_of(41) { 1 + x % 3 } else { 0 };
    let file = dot_vox::load_bytes(&plain(&world([0; 3], [301, 3, 259], block), vox::write).bytes)
        .unwrap();
    let mut found = BTreeSet::new();
    for node in &file.scenes {
        let SceneNode::Transform { frames, child, .. } = node else { continue };
        let SceneNode::Shape { models, .. } = &file.scenes[*child as usize] else { continue };
        let (model, middle) =
            (&file.models[models[0].model_id as usize], frames[0].position().unwrap());
        for voxel in &model.voxels {
            let x = middle.x - model.size.x as i32 / 2 + i32::from(voxel.x) + 150;
            let north = middle.y - model.size.y as i32 / 2 + i32::from(voxel.y) + 129;
            let y = middle.z - model.size.z as i32 / 2 + i32::from(voxel.z);
            let color = file.palette[usize::from(voxel.i)];
            found.insert(([x, y, 258 - north].map(|along| along as u32), color.b));
        }
    }
    let places = (0..301 * 3 * 259).map(|index| [index % 301, index / 301 % 3, index / 903]);
    let blue =
        |[x, y, z]: [u32; 3]| [None, Some(0x80), Some(0xff), Some(0)][block(x, y, z) as usize];
    assert_eq!(file.models.len(), 4);
    assert!(found == places.filter_map(|at| Some((at, blue(at)?))).collect());
}

#[cfg(feature = "luanti")]
mod luanti {
    use std::collections::BTreeMap;
    use std::io::Read;

    use mapwright_formats::luanti::write;

    use mapwright_map::Map;
    use mapwright_render::Looks;
    use serde_json::json;

    use crate::{LOG, STONE, WATER, with_export, world, written};

    /// The name, light and `param2` of a node.
    fn node(files: &BTreeMap<String, Vec<u8>>, at: [i64; 3]) -> (String, u8, u8) {
        let (folder, [x, y, z]) = (tempfile::tempdir().unwrap(), at.map(|along| along >> 4));
        std::fs::write(folder.path().join("map"), &files["map.sqlite"]).unwrap();
        let database = rusqlite::Connection::open(folder.path().join("map")).unwrap();
        let (query, key) = ("SELECT data FROM blocks WHERE pos = ?", z * 16_777_216 + y * 4096 + x);
        let blob: Vec<u8> = database.query_row(query, [key], |row| row.get(0)).unwrap();
        let (mut rest, mut data) = (&blob[6..], Vec::new());
        for _ in ["nodes", "metadata"] {
            flate2::bufread::ZlibDecoder::new(&mut rest).read_to_end(&mut data).unwrap();
        }
        let index = ((at[2] & 15) * 256 + (at[1] & 15) * 16 + (at[0] & 15)) as usize;
        let mut names = &rest[10..];
        while names[1] != data[2 * index + 1] {
            names = &names[4 + usize::from(names[3])..];
        }
        let name = String::from_utf8(names[4..][..usize::from(names[3])].to_vec()).unwrap();
        (name, data[8192 + index], data[12288 + index])
    }

    /// A floor, a roof over x from 0 to 9, a lamp of a log beneath it, and a pool beside it.
    fn porch(table: serde_json::Value) -> Map {
        let block = |x, y, z| match (x, y, z) {
            (_, 0, _) | (..10, 5, _) => STONE,
            (0, 1, 0) => LOG,
            (20.., 1..=3, _) => WATER,
            _ => 0,
        };
        with_export(world([-5, -2, 3], [30, 8, 4], block), json!({"luanti": table}))
    }

    #[test]
    fn nodes_keep_their_places_with_north_along_z_and_are_lit() {
        let table = json!({"nodes": {"stone": "default:stone"}, "param2": {"*[axis=x]": 12}, "glow": {"*log": 5}});
        let files =
            BTreeMap::from_iter(written(&porch(table), &Looks::flat("top"), write).unwrap());
        let at = |x: i64, y: i64, z: i64| node(&files, [x - 5, y - 2, -1 - (z + 3)]);
        assert_eq!(at(3, 0, 3), ("default:stone".to_owned(), 0, 0));
        assert_eq!(at(0, 1, 0), ("mapwright:oak_log".to_owned(), 0, 12));
        assert_eq!(
            [at(12, 1, 1).1, at(7, 2, 1).1, at(28, 1, 1).1, at(30, 1, 1).1],
            [15, 12, 12, 15]
        );
        assert_eq!(at(1, 1, 0).1, 4 << 4 | 6);
        assert!(files.contains_key("worldmods/mapwright/textures/mapwright_water.png"));
    }

    #[test]
    fn an_area_beyond_the_edge_of_luanti_is_refused_with_the_offset_that_fits() {
        let far = |table| with_export(world([90_000, 0, 0], [1; 3], |_, _, _| STONE), table);
        let error = written(&far(json!({})), &Looks::flat("top"), write).unwrap_err();
        assert_eq!(error.help.unwrap(), "move it with `export.luanti.offset = [-90000, 0, 0]`");
        let moved = far(json!({"luanti": {"offset": [-90_000, 0, 0]}}));
        let files = BTreeMap::from_iter(written(&moved, &Looks::flat("top"), write).unwrap());
        assert_eq!(node(&files, [0, 0, -1]).0, "mapwright:stone");
    }
}
