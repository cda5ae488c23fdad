//! Times `read` on new screenshots, the size of a 4K desktop.

use image::{ImageFormat, RgbImage, imageops};
use saolei_core::Level;
use saolei_skins::{Random, position, screenshot};

use crate::common::Home;
use crate::measure::once;

pub fn all() {
    let home = Home::new();
    let random = &mut Random::new(jiff::Timestamp::now().as_second().cast_unsigned());
    let view = position(Level::Expert.spec().size(), random);
    // Noise that is scaled up has as many edges as a photograph.
    let noise =
        RgbImage::from_fn(480, 270, |_, _| [(); 3].map(|()| random.0.below(256) as u8).into());
    let mut desktop = imageops::resize(&noise, 3840, 2160, imageops::FilterType::Triangle);
    imageops::replace(&mut desktop, &screenshot(&view, "", random).picture, 900, 500);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        desktop.save_with_format(home.path("desktop"), format).expect("a file");
        once(&format!("read, a 4K {format:?}"), "1 s, 300 MB", &home, "read desktop");
    }
}
