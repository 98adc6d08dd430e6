//! Where a map goes: to files, to standard output, or onto the terminal.

use std::path::{Path, PathBuf};

use clap::Args;
use mapwright::internal::{export_in_place, require_replaceable};
use mapwright::{Export, Fog, Format, Map, OutputFile};

use crate::arguments::numbers;
use crate::failure::{Failure, Outcome};
use crate::interrupt::write_files;
use crate::{progress, terminal};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// A file to write, in the format of its extension; `-` writes JSON to standard output
    #[arg(short, long = "output", value_name = "FILE")]
    outputs: Vec<PathBuf>,

    /// The format of every output, whatever its extension
    #[arg(long, value_name = "NAME", requires = "outputs")]
    format: Option<String>,

    /// Draw another of the views that the map's kind offers
    #[arg(long, value_name = "NAME", conflicts_with = "layer")]
    view: Option<String>,

    /// Show one layer alone
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,

    /// Pixels across one cell
    #[arg(long, value_name = "N")]
    pixels: Option<u32>,

    /// Draw or write only these cells
    #[arg(long, value_name = "COLUMN,ROW,WIDTH,HEIGHT", value_parser = numbers::<u32, 4>)]
    window: Option<[u32; 4]>,

    /// Draw only what a saved fog of war has explored of a cave
    #[arg(long, value_name = "FILE", conflicts_with = "layer")]
    fog: Option<PathBuf>,

    /// The files that the command reads.
    #[arg(skip)]
    inputs: Vec<PathBuf>,
}

impl Output {
    /// Finds the mistakes that need no map, so that no long run ends in one. No output may
    /// replace one of `inputs`, now or when it is delivered.
    pub fn check(&mut self, inputs: &[PathBuf]) -> Outcome {
        self.inputs.extend(inputs.iter().chain(&self.fog).cloned());
        for path in &self.outputs {
            self.format_of(path)?;
            if !is_standard_output(path) {
                check_folder(path)?;
                require_replaceable(path, &self.inputs)?;
            }
        }
        let formats = Vec::from_iter(self.outputs.iter().flat_map(|path| self.format_of(path)));
        let choices = [
            ("view", self.view.is_some()),
            ("layer", self.layer.is_some()),
            ("pixels", self.pixels.is_some()),
            ("window", self.window.is_some()),
            ("fog", self.fog.is_some()),
        ];
        let is_idle =
            |name| !formats.is_empty() && !formats.iter().any(|format| format.heeds(name));
        match choices.into_iter().find(|&(name, is_made)| is_made && is_idle(name)) {
            Some((name, _)) => Err(Failure::usage(
                format!("`--{name}` has no effect on these outputs"),
                "leave it out",
            )),
            None => Ok(()),
        }
    }

    /// Whether some output holds a world's blocks.
    pub fn needs_blocks(&self) -> bool {
        self.outputs.iter().any(|path| self.format_of(path).is_ok_and(Format::needs_blocks))
    }

    /// Shows this layer, unless the user has chosen what to show.
    pub fn prefer_layer(&mut self, layer: Option<&String>) {
        if self.view.is_none() && self.layer.is_none() {
            self.layer = layer.cloned();
        }
    }

    /// Writes every output, or none. Without outputs, shows the map and its report.
    pub fn deliver(&self, map: &Map) -> Outcome {
        if self.outputs.is_empty() {
            return self.show(map);
        }
        let (mut files, mut printed) = (Vec::new(), Vec::new());
        let mut notes = Vec::new();
        for path in &self.outputs {
            let format = self.format_of(path)?;
            let export = self.export(map, format)?.format(format);
            let (exported, warning) = progress::during("exporting", || {
                export_in_place(map, path, &export, &self.outputs)
            })?;
            warning.iter().for_each(|warning| terminal::warning(warning));
            match (is_standard_output(path), exported.len()) {
                (false, _) => {
                    notes.push(note(path, &exported));
                    files.extend(exported);
                }
                (true, 1) => printed.extend(exported),
                (true, _) => {
                    return Err(Failure::usage("this format is several files", "give `-o` a path"));
                }
            }
        }
        files.iter().try_for_each(|file| require_replaceable(&file.path, &self.inputs))?;
        write_files(&files)?;
        notes.iter().for_each(|note| terminal::note(note));
        printed.into_iter().try_for_each(|file| terminal::print(file.bytes))
    }

    fn show(&self, map: &Map) -> Outcome {
        let (columns, rows) = terminal::size();
        let export = self.export(map, Format::Png)?;
        let preview =
            progress::during("drawing", || map.preview(columns, rows.saturating_sub(2), &export))?;
        // A picture made of half blocks says nothing without its colors.
        if terminal::has_colour() || !preview.contains('▀') {
            terminal::print_coloured(&preview)?;
        }
        let title = format!("{} map, seed {}, digest {}", map.kind(), map.seed(), map.digest());
        terminal::print(format!("{title}\n\n{}", map.report()))
    }

    fn format_of(&self, path: &Path) -> Outcome<Format> {
        Ok(match &self.format {
            Some(name) => name.parse()?,
            None if is_standard_output(path) => Format::Json,
            None => Format::of_path(path)?,
        })
    }

    /// The choices that a format heeds.
    fn export(&self, map: &Map, format: Format) -> Outcome<Export> {
        let export =
            self.view.iter().filter(|_| format.heeds("view")).fold(Export::new(), Export::view);
        let export =
            self.layer.iter().filter(|_| format.heeds("layer")).fold(export, Export::layer);
        let export =
            self.pixels.into_iter().filter(|_| format.heeds("pixels")).fold(export, Export::pixels);
        let fog =
            self.fog.as_ref().filter(|_| format.heeds("fog")).map(|path| Fog::open(map, path));
        let export = fog.transpose()?.iter().fold(export, Export::fog);
        let window = self.window.into_iter().filter(|_| format.heeds("window"));
        Ok(window.fold(export, |export, [x, y, width, height]| export.window(x, y, width, height)))
    }
}

fn note(path: &Path, files: &[OutputFile]) -> String {
    let name = path.display();
    match files {
        [first, ..] if first.path != path => format!("wrote the folder {name}"),
        [_, second] => format!("wrote {name} and {}", second.path.display()),
        [_, _, ..] => format!("wrote {name} and {} files beside it", files.len() - 1),
        _ => format!("wrote {name}"),
    }
}

/// Refuses a file whose folder is not there.
pub fn check_folder(path: &Path) -> Outcome {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    if folder.is_none_or(Path::exists) {
        return Ok(());
    }
    let message = format!("cannot write `{}`: its folder does not exist", path.display());
    Err(Failure::usage(message, "create the folder first"))
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}
