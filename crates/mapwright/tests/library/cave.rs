//! Caves.

mod checker;
mod contents;
mod fog;
mod levels;
mod pool;
mod shape;

use std::io::Cursor;

use mapwright::{Error, Export, Loader, Map, MemoryFiles, Recipe, generate};

/// The side of the caves in these tests.
const SIDE: usize = 96;

/// `caves` at a small size and with two shrines, with some lines of TOML laid over it.
fn load(files: MemoryFiles, lines: &str) -> Result<Recipe, Error> {
    let small = format!(
        "extends = 'caves'\nwidth = {SIDE}\nheight = {SIDE}\nregions.spacing = 24\npieces.shrine.count = 2"
    );
    Loader::new(files.with("small.toml", small))
        .load_text("cave.toml", &format!("extends = 'small.toml'\n{lines}"))
}

fn recipe(lines: &str) -> Recipe {
    load(MemoryFiles::new(), lines).unwrap()
}

fn cave(lines: &str, seed: u32) -> Map {
    generate(&recipe(lines), seed).unwrap()
}

fn refusal(lines: &str) -> String {
    load(MemoryFiles::new(), lines).unwrap_err().to_string()
}

fn flags(map: &Map, layer: &str) -> Vec<bool> {
    map.layer(layer).unwrap().values().map(|value| value != 0.0).collect()
}

fn name_at<'a>(map: &'a Map, layer: &str, cell: usize) -> &'a str {
    map.layer(layer).unwrap().entry(cell).unwrap().name
}

fn cells_of(map: &Map, kind: &str) -> Vec<usize> {
    map.markers().filter(|marker| marker.kind == kind).map(|marker| marker.cell).collect()
}

fn metric(map: &Map, name: &str) -> f64 {
    map.report().metrics().find(|&(known, _)| known == name).unwrap().1
}

/// The cells that can be reached from one through those that are set.
fn reached(map: &Map, from: usize, mut set: Vec<bool>) -> Vec<usize> {
    let (mut cells, mut next) = (vec![from], 0);
    set[from] = false;
    while let Some(&cell) = cells.get(next) {
        cells.extend(map.neighbours(cell).filter(|&other| std::mem::take(&mut set[other])));
        next += 1;
    }
    cells
}

fn png(width: u32, height: u32, color: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<_> = (0..width * height).flat_map(|at| color(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// A picture as rows of pixels.
fn picture(map: &Map, export: &Export) -> Vec<Vec<[u8; 3]>> {
    let file = map.export("cave.png", export).unwrap().remove(0).bytes;
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    bytes.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
}
