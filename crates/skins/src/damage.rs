//! What happens to a screenshot on its way: scaling, blur and compression.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use crate::random::Random;

/// `picture` after it was saved as a JPEG of that quality.
pub fn jpeg(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut bytes = Vec::new();
    let saved = JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(picture);
    saved.and_then(|()| image::load_from_memory(&bytes)).expect("a JPEG reads back").into_rgb8()
}

/// Scales `picture` by `scale`, and perhaps blurs its colours and compresses it.
pub fn damage(mut picture: RgbImage, scale: f32, random: &mut Random) -> RgbImage {
    if scale != 1.0 {
        let [width, height] =
            [picture.width(), picture.height()].map(|it| (it as f32 * scale) as u32);
        let sharp = if scale > 1.0 { FilterType::Nearest } else { FilterType::CatmullRom };
        picture =
            imageops::resize(&picture, width, height, random.pick(&[FilterType::Triangle, sharp]));
    }
    if random.chance(0.2) {
        halve_colour(&mut picture);
    }
    if random.chance(0.3) {
        picture = jpeg(&picture, random.range(45.0, 95.0) as u8);
    }
    picture
}

/// Gives each two by two pixels one hue, as most JPEG and WebP encoders do.
fn halve_colour(picture: &mut RgbImage) {
    let brightness = |[r, g, b]: [f32; 3]| 0.299 * r + 0.587 * g + 0.114 * b;
    for y in (0..picture.height() - 1).step_by(2) {
        for x in (0..picture.width() - 1).step_by(2) {
            let places = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let colours = places.map(|place| picture[place].0.map(f32::from));
            let mean = [0, 1, 2].map(|at| colours.iter().map(|it| it[at]).sum::<f32>() / 4.0);
            for (place, colour) in places.into_iter().zip(colours) {
                picture[place].0 =
                    mean.map(|it| (it + brightness(colour) - brightness(mean)) as u8);
            }
        }
    }
}
