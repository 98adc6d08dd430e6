//! The kinds of file, and their names.

use std::path::Path;
use std::str::FromStr;

use mapwright_core::suggest;

use crate::Error;

/// A kind of file that a map can become. All but the first three need the feature `formats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The map document.
    Json,
    /// A picture in pixels.
    Png,
    /// A picture in shapes, where the view has them.
    Svg,
    /// A graph for Graphviz.
    Dot,
    /// One layer as comma-separated rows.
    Csv,
    /// One layer in characters.
    Text,
    /// A Tiled map in XML, with its tileset's image.
    Tmx,
    /// A Tiled map in JSON, with its tileset's image.
    Tmj,
    /// An LDtk project, with its tileset's image.
    Ldtk,
    /// A Godot 4 scene, with its tile set's image.
    Godot,
    /// A mesh in binary glTF.
    Glb,
    /// Heights as a 16-bit PNG, with masks.
    Heightmap,
    /// Heights as bare 16-bit numbers, with masks.
    Raw,
    /// A MagicaVoxel scene.
    Vox,
    /// A Sponge schematic, for Minecraft.
    Schem,
    /// The folder of a Luanti world.
    Luanti,
    /// A Freeciv scenario.
    Freeciv,
}

/// Each format with its name, the extensions that stand for it, and what it is, in the order of
/// the variants.
const ALL: &[(Format, &str, &[&str], &str)] = &[
    (Format::Json, "json", &["json"], "Map document"),
    (Format::Png, "png", &["png"], "PNG picture"),
    (Format::Svg, "svg", &["svg"], "SVG picture"),
    (Format::Dot, "dot", &["dot"], "Graphviz graph"),
    (Format::Csv, "csv", &["csv"], "One layer as CSV"),
    (Format::Text, "text", &["txt"], "One layer as plain text"),
    (Format::Tmx, "tmx", &["tmx"], "Tiled map in XML"),
    (Format::Tmj, "tmj", &["tmj"], "Tiled map in JSON"),
    (Format::Ldtk, "ldtk", &["ldtk"], "LDtk project"),
    (Format::Godot, "godot", &["tscn"], "Godot 4 scene"),
    (Format::Glb, "glb", &["glb"], "glTF mesh"),
    (Format::Heightmap, "heightmap", &["height.png"], "16-bit PNG heightmap"),
    (Format::Raw, "raw", &["raw", "r16"], "16-bit RAW heightmap"),
    (Format::Vox, "vox", &["vox"], "MagicaVoxel scene"),
    (Format::Schem, "schem", &["schem"], "Minecraft schematic"),
    (Format::Luanti, "luanti", &["luanti"], "Luanti world"),
    (Format::Freeciv, "freeciv", &["sav", "sav.gz"], "Freeciv scenario"),
];

impl Format {
    /// The format that a file's extension stands for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let fitting =
            Self::extensions().filter(|(_, ending)| name.ends_with(&format!(".{ending}")));
        fitting.max_by_key(|(_, ending)| ending.len()).map(|(format, _)| format).ok_or_else(|| {
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            let help = suggest(&extension, Self::extensions().map(|(_, ending)| ending));
            Error::advice(format!("the extension of `{}` names no format", path.display()), help)
        })
    }

    /// Whether it holds a world's blocks, and so needs [`Options::blocks`](crate::Options::blocks).
    pub fn needs_blocks(self) -> bool {
        matches!(self, Self::Vox | Self::Schem | Self::Luanti)
    }

    /// Whether the choice of an [`Export`](crate::Export) with this name changes its files.
    #[doc(hidden)]
    pub fn heeds(self, choice: &str) -> bool {
        match self {
            Self::Png | Self::Svg => true,
            Self::Tmx | Self::Tmj | Self::Ldtk | Self::Godot => {
                matches!(choice, "layer" | "window" | "pixels")
            }
            Self::Csv | Self::Text | Self::Heightmap | Self::Raw => {
                matches!(choice, "layer" | "window")
            }
            Self::Glb => choice == "layer",
            Self::Json | Self::Dot | Self::Vox | Self::Schem | Self::Luanti | Self::Freeciv => {
                false
            }
        }
    }

    /// Its name, as `--format` takes it.
    pub fn name(self) -> &'static str {
        ALL[self as usize].1
    }

    /// Its usual extension, without the first dot.
    pub fn extension(self) -> &'static str {
        ALL[self as usize].2[0]
    }

    /// What it is, in a few words.
    pub fn description(self) -> &'static str {
        ALL[self as usize].3
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.iter().map(|&(format, ..)| format)
    }

    fn extensions() -> impl Iterator<Item = (Self, &'static str)> {
        ALL.iter().flat_map(|&(format, _, endings, _)| {
            endings.iter().map(move |&ending| (format, ending))
        })
    }
}

/// Reads a format's name or its extension.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let names = Self::all().map(|format| (format, format.name()));
        let known = names
            .clone()
            .chain(Self::extensions())
            .find(|(_, known)| known.eq_ignore_ascii_case(name));
        known.map(|(format, _)| format).ok_or_else(|| {
            let help = suggest(name, names.map(|(_, known)| known));
            Error::advice(format!("unknown format `{name}`"), help)
        })
    }
}
