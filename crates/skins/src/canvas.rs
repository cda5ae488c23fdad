//! Shapes and their drawing, in units of a cell.

use image::RgbImage;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use crate::random::Colour;

pub(crate) type Point = (f32, f32);

/// A filled outline. One that came out empty draws nothing.
#[derive(Clone, Default)]
pub(crate) struct Shape(pub Option<Path>);

impl Shape {
    pub fn polygon(points: &[Point]) -> Self {
        let mut path = polyline(points);
        path.close();
        Self(path.finish())
    }

    pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self::polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    /// A square `inset` from the cell's sides, with round corners.
    pub fn tile(inset: f32, radius: f32) -> Self {
        let (a, b) = (inset, 1.0 - inset);
        let r = radius.min(0.5 - inset);
        let mut path = PathBuilder::new();
        path.move_to(a + r, a);
        for (from, corner, to) in [
            ((b - r, a), (b, a), (b, a + r)),
            ((b, b - r), (b, b), (b - r, b)),
            ((a + r, b), (a, b), (a, b - r)),
            ((a, a + r), (a, a), (a + r, a)),
        ] {
            path.line_to(from.0, from.1);
            path.quad_to(corner.0, corner.1, to.0, to.1);
        }
        path.close();
        Self(path.finish())
    }

    pub fn circle((x, y): Point, radius: f32) -> Self {
        Self(PathBuilder::from_circle(x, y, radius))
    }

    pub fn line(points: &[Point], width: f32) -> Self {
        Self(polyline(points).finish()).stroked(width, false)
    }

    /// What a pen of that width draws along this outline.
    pub fn stroked(&self, width: f32, is_round: bool) -> Self {
        let (line_cap, line_join) = match is_round {
            true => (LineCap::Round, LineJoin::Round),
            false => (LineCap::Square, LineJoin::Miter),
        };
        let stroke = Stroke { width, line_cap, line_join, miter_limit: 1.6, dash: None };
        Self(self.0.as_ref().and_then(|path| path.stroke(&stroke, 40.0)))
    }

    pub fn transformed(self, transform: Transform) -> Self {
        Self(self.0.and_then(|path| path.transform(transform)))
    }

    pub fn moved(self, (x, y): Point) -> Self {
        self.transformed(Transform::from_translate(x, y))
    }

    /// Scaled to `height`, made `stretch` times as wide, and centred in the cell.
    pub fn fitted(self, height: f32, stretch: f32) -> Self {
        let Some(bounds) = self.0.as_ref().map(Path::bounds) else { return self };
        let down = height / bounds.height();
        let across = (down * stretch).min(0.8 / bounds.width());
        let middle = (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0);
        let scale = Transform::from_scale(across, down).post_translate(0.5, 0.5);
        self.moved((-middle.0, -middle.1)).transformed(scale)
    }
}

fn polyline(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub(crate) struct Canvas {
    pixmap: Pixmap,
    /// From the current cell's units to pixels.
    cell: Transform,
    pub is_smooth: bool,
}

impl Canvas {
    pub fn new(width: u32, height: u32, background: Colour) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a picture has pixels");
        pixmap.fill(opaque(background));
        Self { pixmap, cell: Transform::identity(), is_smooth: true }
    }

    /// Later shapes go in the cell with this corner and size, in pixels.
    pub fn go_to(&mut self, (left, top): Point, (width, height): Point) {
        self.cell = Transform::from_scale(width, height).post_translate(left, top);
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color(opaque(colour));
        if let Some(path) = &shape.0 {
            self.pixmap.fill_path(path, &paint, FillRule::Winding, self.cell, None);
        }
    }

    /// Fills with hard edges, so that shapes which touch leave no seam.
    pub fn fill_sharp(&mut self, shape: &Shape, colour: Colour) {
        let is_smooth = std::mem::replace(&mut self.is_smooth, false);
        self.fill(shape, colour);
        self.is_smooth = is_smooth;
    }

    pub fn finish(self) -> RgbImage {
        let pixels = self.pixmap.data().chunks_exact(4).flat_map(|it| [it[0], it[1], it[2]]);
        RgbImage::from_vec(self.pixmap.width(), self.pixmap.height(), pixels.collect())
            .expect("each pixel has three bytes")
    }
}

fn opaque([red, green, blue]: Colour) -> Color {
    Color::from_rgba8(red as u8, green as u8, blue as u8, 255)
}
