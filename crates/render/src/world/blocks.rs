//! The blocks of a map's window, for the views that show more than the ground's top.

use mapwright_map::{Color, Entry, Map, MapError};

use crate::View;

/// How a block is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Air,
    Cube,
    Fluid,
    Plant,
    /// A plant that stands in fluid.
    Weed,
}

impl Form {
    fn of(entry: &Entry) -> Self {
        match entry.text("class") {
            Some("air") => Self::Air,
            Some("fluid") => Self::Fluid,
            Some("plant") if entry.flag("waterlogged") => Self::Weed,
            Some("plant") => Self::Plant,
            _ => Self::Cube,
        }
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Fluid | Self::Weed)
    }
}

/// How much white is mixed into fluid that flows.
const FOAM: f32 = 0.45;
/// The color of air that has none.
const DARKNESS: Color = Color::hex(0x14161a);

/// A box of blocks. Places are x, y and z from its lowest corner, and all outside it is air.
pub(super) struct Blocks {
    pub size: [i32; 3],
    /// The layer of each column's ground, with x running fastest.
    pub ground: Vec<i32>,
    /// The layer from which a world under a roof is seen.
    pub roof: Option<i32>,
    /// The color of its air, which is what lies behind everything.
    pub backdrop: Color,
    looks: Vec<(Form, Color)>,
    cells: Vec<u16>,
}

impl Blocks {
    pub fn new(map: &Map, view: &View) -> Result<Self, MapError> {
        let volume = map.volume.as_ref().ok_or_else(|| {
            MapError::new(format!("the view `{}` needs a map with blocks", view.name))
                .help("generate it with `--blocks`")
        })?;
        let (grid, [width, height, depth]) = (map.grid()?, volume.size);
        if [width, depth] != [grid.width, grid.height] {
            return Err(MapError::new("the volume is not as wide and as deep as the map"));
        }
        if volume.legend.len() > 1 << u16::BITS {
            return Err(MapError::new("the volume has more than 65536 kinds of block"));
        }
        let [left, top, columns, rows] = view.window_in(width, depth)?.map(|n| n as usize);
        let spans = (top..top + rows)
            .map(|row| row * width as usize + left)
            .map(|start| start..start + columns);
        let (mut cells, ground) =
            (Vec::with_capacity(columns * rows * height as usize), map.whole("ground")?);
        for level in volume.levels(|block| block as u16) {
            view.cancel.check()?;
            spans.clone().for_each(|span| cells.extend_from_slice(&level[span]));
        }
        let layer =
            |y: i64| y.saturating_sub(volume.origin[1]).min(i64::from(height) - 1).max(0) as i32;
        let look = |entry: &Entry| {
            let foam = if entry.flag("flowing") { FOAM } else { 0.0 };
            (Form::of(entry), entry.shown_color().mix(Color::WHITE, foam))
        };
        let air = volume.legend.iter().find(|entry| Form::of(entry) == Form::Air);
        Ok(Self {
            size: [columns as i32, height as i32, rows as i32],
            ground: spans.flat_map(|span| &ground[span]).map(|&y| layer(y.into())).collect(),
            roof: super::roof(map).map(layer),
            backdrop: air.and_then(|air| air.color).unwrap_or(DARKNESS),
            looks: volume.legend.iter().map(look).collect(),
            cells,
        })
    }

    /// The same with all above its roof taken off.
    pub fn unroofed(mut self) -> Self {
        if let Some(roof) = self.roof {
            self.size[1] = roof + 1;
            self.cells.truncate(self.size.iter().map(|&side| side as usize).product());
        }
        self
    }

    #[inline]
    pub fn look(&self, [x, y, z]: [i32; 3]) -> (Form, Color) {
        let [width, height, depth] = self.size;
        if !((0..width).contains(&x) && (0..height).contains(&y) && (0..depth).contains(&z)) {
            return (Form::Air, Color::BLACK);
        }
        self.looks[usize::from(self.cells[((y * depth + z) * width + x) as usize])]
    }

    #[inline]
    pub fn form(&self, at: [i32; 3]) -> Form {
        self.look(at).0
    }

    /// The highest layer that holds anything but air.
    pub fn highest(&self) -> i32 {
        let filled = |&block: &u16| self.looks[usize::from(block)].0 != Form::Air;
        let cell = self.cells.iter().rposition(filled).unwrap_or(0);
        cell as i32 / (self.size[0] * self.size[2])
    }
}

/// A slight and fixed change of brightness, by which blocks of one kind can be told apart.
pub(super) fn grain([x, y, z]: [i32; 3]) -> f32 {
    0.97 + 0.06 * mapwright_core::Stream::new(0).at(x).at(y).at(z).unit() as f32
}
