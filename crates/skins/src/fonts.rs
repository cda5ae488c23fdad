//! Outlines from open fonts: DejaVu, Noto Sans, Noto Emoji, Ubuntu and Hack.

use std::sync::LazyLock;

use tiny_skia::PathBuilder;
use ttf_parser::{Face, OutlineBuilder};

use crate::canvas::Shape;
use crate::random::Random;

pub(crate) type Font = &'static Face<'static>;

static FONTS: LazyLock<Vec<Face<'static>>> = LazyLock::new(|| {
    let files = [
        dejavu::sans::regular(),
        dejavu::sans::bold(),
        dejavu::sans::extra_light(),
        dejavu::sans_mono::regular(),
        dejavu::sans_mono::bold(),
        dejavu::serif::regular(),
        dejavu::serif::bold(),
        notosans::REGULAR_TTF,
        notosans::BOLD_TTF,
        epaint_default_fonts::UBUNTU_LIGHT,
        epaint_default_fonts::HACK_REGULAR,
        epaint_default_fonts::NOTO_EMOJI_REGULAR,
        epaint_default_fonts::EMOJI_ICON,
    ];
    files.into_iter().filter_map(|file| Face::parse(file, 0).ok()).collect()
});

/// One of the fonts that have `symbol`.
pub(crate) fn font_with(symbol: char, random: &mut Random) -> Font {
    let fonts: Vec<Font> = FONTS.iter().filter(|font| font.glyph_index(symbol).is_some()).collect();
    random.pick(&fonts)
}

/// A font that has letters and digits.
pub(crate) fn text_font(random: &mut Random) -> Font {
    font_with('é', random)
}

/// The outline of `text`, with an em of 1, from the origin on its baseline.
pub(crate) fn outline(font: Font, text: &str) -> Shape {
    let scale = 1.0 / f32::from(font.units_per_em());
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0, scale };
    for glyph in text.chars().filter_map(|symbol| font.glyph_index(symbol)) {
        font.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
    }
    Shape(pen.path.finish())
}

struct Pen {
    path: PathBuilder,
    left: f32,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        ((self.left + x) * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.0, to.1);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.0, to.1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (by, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(by.0, by.1, to.0, to.1);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (a, b, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
