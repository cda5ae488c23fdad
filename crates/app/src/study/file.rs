//! The position in a file, which is a screenshot or a text.

use saolei_formats::MAX_FILE_BYTES;
use saolei_vision::{DecodeError, Picture};

use super::Edited;
use crate::text::{Lang, files, t};

impl Edited {
    /// The error is in words.
    pub fn from_file(bytes: &[u8], lang: Lang) -> Result<Self, String> {
        match bytes.len() <= MAX_FILE_BYTES && Picture::is_picture(bytes) {
            true => Self::from_picture_file(bytes, lang),
            false => Self::from_text_file(bytes, lang),
        }
    }

    /// The error is in words.
    pub fn from_text_file(bytes: &[u8], lang: Lang) -> Result<Self, String> {
        let found =
            saolei_formats::find_position(bytes).map_err(|it| files::describe(&it, lang))?;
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
