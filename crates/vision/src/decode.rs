//! PNG, JPEG and WebP files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};

use crate::picture::Picture;

/// Why a file gives no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It has more than [`Picture::MAX_PIXELS`].
    #[error("the picture has more than {} megapixels", Picture::MAX_PIXELS / 1_000_000)]
    TooLarge,
    /// It is no PNG, JPEG or WebP.
    #[error("the picture is no PNG, JPEG or WebP")]
    OtherFormat,
    /// It is cut short, or makes no sense.
    #[error("the picture is damaged")]
    Damaged,
}

impl From<image::ImageError> for DecodeError {
    fn from(error: image::ImageError) -> Self {
        match error {
            image::ImageError::Limits(_) => Self::TooLarge,
            image::ImageError::Unsupported(_) => Self::OtherFormat,
            _ => Self::Damaged,
        }
    }
}

impl Picture {
    /// Whether a file begins as a PNG, a JPEG or a WebP does.
    pub fn is_picture(bytes: &[u8]) -> bool {
        image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
    }

    /// Decodes a file, and turns it upright if it says how. Its size is checked first.
    ///
    /// # Errors
    /// If it is too large, damaged or in another format.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder = reader.map_err(|_| DecodeError::Damaged)?.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > Self::MAX_PIXELS {
            return Err(DecodeError::TooLarge);
        }
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let width = image.width() as usize;
        match image.color().has_alpha() {
            true => Self::from_rgba(width, image.into_rgba8().into_raw()),
            false => Self::from_rgb(width, image.into_rgb8().into_raw()),
        }
        .ok_or(DecodeError::Damaged)
    }
}
