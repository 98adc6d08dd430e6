//! Maps as files.

use std::ffi::c_char;

use binding::input_error;
use mapwright::{write_files, OutputFile};

use crate::boundary::*;
use crate::map::{map_of, MwMap};
use crate::play::MwFog;
use crate::value::MwValue;

/// The files of an export, in memory.
pub struct MwOutput(Vec<OutputFile>);

/// The file for `path`, followed by any that its format needs beside it. Nothing is written.
/// The options are `format`, `view`, `layer`, `pixels` and `window`. With a fog, which may be
/// NULL, a picture shows only what was explored.
#[no_mangle]
pub unsafe extern "C" fn mw_map_export(
    map: Option<&MwMap>,
    path: *const c_char,
    options: *const c_char,
    fog: Option<&MwFog>,
) -> Option<Box<MwOutput>> {
    give_handle(|| {
        let export = binding::export(json_object(options)?)?;
        let export = fog.into_iter().fold(export, |export, fog| export.fog(&fog.fog));
        map_of(map)?.export(text(path, "path")?, &export).map(MwOutput)
    })
}

/// A list of the files' paths.
#[no_mangle]
pub extern "C" fn mw_output_paths(files: Option<&MwOutput>) -> Option<Box<MwValue>> {
    give_value(|| Ok(Vec::from_iter(given(files, "files")?.0.iter().map(|file| &file.path))))
}

/// The contents of the file at an index of that list.
#[no_mangle]
pub unsafe extern "C" fn mw_output_bytes(
    files: Option<&MwOutput>,
    index: usize,
    out: *mut u8,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let files = &given(files, "files")?.0;
        let file = files.get(index).ok_or_else(|| {
            input_error(format!("there is no file {index}"), format!("keep below {}", files.len()))
        })?;
        Ok(Out::new(out, capacity)?.fill(file.bytes.iter().copied()))
    })
}

/// Writes all of the files to their paths, or none.
#[no_mangle]
pub extern "C" fn mw_output_write(files: Option<&MwOutput>) -> bool {
    give_success(|| aside(|| write_files(&given(files, "files")?.0)))
}

/// Frees the files in memory.
#[no_mangle]
pub extern "C" fn mw_output_free(files: Option<Box<MwOutput>>) {
    drop(files);
}
