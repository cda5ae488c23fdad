//! The position in a file, which is a screenshot or a text.

use saolei_formats::MAX_FILE_BYTES;
use saolei_vision::{DecodeError, Picture};

use super::Edited;
use crate::text::{Lang, t};

/// Why a file gave no position.
#[derive(Debug)]
pub enum FileError {
    /// Not yet in words, so that each front end can add its own way to open such a file.
    Format(saolei_formats::Error),
    /// What is wrong with a screenshot, in words.
    Picture(String),
}

impl Edited {
    pub fn from_file(bytes: &[u8], lang: Lang) -> Result<Self, FileError> {
        if bytes.len() <= MAX_FILE_BYTES && Picture::is_picture(bytes) {
            return Self::from_picture_file(bytes, lang).map_err(FileError::Picture);
        }
        let found = saolei_formats::find_position(bytes).map_err(FileError::Format)?;
        Ok(Self::from_text(found, lang))
    }

    fn from_picture_file(bytes: &[u8], lang: Lang) -> Result<Self, String> {
        let picture = Picture::decode(bytes).map_err(|error| match error {
            DecodeError::TooLarge => {
                t!(lang, "picture-too-large", limit = Picture::MAX_PIXELS / 1_000_000)
            }
            _ => t!(lang, "picture-damaged"),
        })?;
        let reading = saolei_vision::read(&picture).ok_or_else(|| t!(lang, "picture-no-board"))?;
        Ok(Self::from_picture(reading, 0))
    }
}
