//! Reading pictures. It is a module of its own, which runs in a worker for one picture at a time.

use saolei_app::study::Edited;
use saolei_core::Size;
use saolei_vision::{Area, Picture, read, read_grid};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, to_bytes};

/// The position for the editor, if one is found. `id` names the picture. `grid` is empty, or has the
/// left, top, width and height of the board and then its columns and rows.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(rgba: Vec<u8>, width: usize, id: u32, grid: &[f32]) -> Result<Option<Vec<u8>>> {
    let picture = Picture::from_rgba(width, rgba).context("whole rows of pixels")?;
    let reading = match *grid {
        [left, top, width, height, columns, rows] => {
            let size = Size::new(columns as usize, rows as usize).context("a size")?;
            read_grid(&picture, Area { left, top, width, height }, size)
        }
        _ => read(&picture),
    };
    reading.map(|reading| to_bytes(&Edited::from_picture(reading, id))).transpose()
}
