//! The kinds of file, and their names.

use std::fmt;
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
}

impl Format {
    /// Each format with its name, and the extensions that stand for it.
    pub(super) const ALL: &[(Self, &str, &[&str])] = &[
        (Self::Json, "json", &["json"]),
        (Self::Png, "png", &["png"]),
        (Self::Svg, "svg", &["svg"]),
        (Self::Dot, "dot", &["dot"]),
        (Self::Csv, "csv", &["csv"]),
        (Self::Text, "text", &["txt"]),
        (Self::Tmx, "tmx", &["tmx"]),
        (Self::Tmj, "tmj", &["tmj"]),
        (Self::Ldtk, "ldtk", &["ldtk"]),
        (Self::Godot, "godot", &["tscn"]),
        (Self::Glb, "glb", &["glb"]),
        (Self::Heightmap, "heightmap", &["height.png"]),
        (Self::Raw, "raw", &["raw", "r16"]),
        (Self::Vox, "vox", &["vox"]),
        (Self::Schem, "schem", &["schem"]),
        (Self::Luanti, "luanti", &["luanti"]),
    ];

    /// The format that a file's extension stands for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let fitting = Self::extensions().filter(|(_, ending)| name.ends_with(&format!(".{ending}")));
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

    fn extensions() -> impl Iterator<Item = (Self, &'static str)> {
        Self::ALL.iter().flat_map(|&(format, _, endings)| endings.iter().map(move |&ending| (format, ending)))
    }
}

/// Reads a format's name or its extension.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let names = Self::ALL.iter().map(|&(format, name, _)| (format, name));
        let known = names.clone().chain(Self::extensions()).find(|(_, known)| known.eq_ignore_ascii_case(name));
        known.map(|(format, _)| format).ok_or_else(|| {
            let help = suggest(name, names.map(|(_, known)| known));
            Error::advice(format!("unknown format `{name}`"), help)
        })
    }
}

/// Shows the format's name.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::ALL.iter().filter(|(format, ..)| format == self).try_for_each(|(_, name, _)| f.pad(name))
    }
}
