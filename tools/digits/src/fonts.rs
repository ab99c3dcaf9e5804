//! Outlines of digits and letters, from font files.

use std::path::Path as FilePath;

use anyhow::{Result, ensure};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::chance::Chance;

/// Letters and signs that no font's digit looks like.
const LETTERS: &str = "ACEFHKLMNPRUVWXYacdefhkmnprtuvwxy#%&*+<=>?@×÷←↑→↓ДЖИПЯ";

/// The fonts of each package. A package is picked first, so that one with many weights of one
/// design counts no more than another.
pub struct Fonts(Vec<Vec<Font>>);

/// Outlines with y downwards, in which an 8 is one unit high and centred on y = 0.
pub struct Font {
    pub digits: Vec<Path>,
    pub letters: Vec<Path>,
}

impl Fonts {
    /// Reads a folder that has a folder for each package.
    pub fn load(folder: &str) -> Result<Self> {
        let mut packages = Vec::new();
        for package in glob::glob(&format!("{folder}/*"))? {
            let mut fonts = Vec::new();
            for file in glob::glob(&format!("{}/**/*.[ot]tf", package?.display()))? {
                fonts.extend(Font::load(&file?)?);
            }
            packages.extend((!fonts.is_empty()).then_some(fonts));
        }
        ensure!(!packages.is_empty(), "there are no fonts in {folder}");
        Ok(Self(packages))
    }

    pub fn pick(&self, chance: &mut Chance) -> &Font {
        let package = chance.pick(&self.0);
        chance.pick(package)
    }
}

impl Font {
    /// `None` for a link to another font, and for a font that lacks digits or letters.
    fn load(file: &FilePath) -> Result<Option<Self>> {
        if file.is_symlink() {
            return Ok(None);
        }
        let bytes = std::fs::read(file)?;
        Ok(Self::from_face(&Face::parse(&bytes, 0)?))
    }

    fn from_face(face: &Face) -> Option<Self> {
        let outline = |character| {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(face.glyph_index(character)?, &mut outline)?;
            outline.0.finish()
        };
        let eight = outline('8')?.compute_tight_bounds()?;
        let to_unit = Transform::from_translate(0.0, -eight.top().midpoint(eight.bottom()))
            .post_scale(1.0 / eight.height(), -1.0 / eight.height());
        let glyph = |character| outline(character)?.transform(to_unit);
        let digits = ('0'..='9').map(glyph).collect::<Option<_>>()?;
        let letters: Vec<_> = LETTERS.chars().filter_map(glyph).collect();
        (!letters.is_empty()).then_some(Self { digits, letters })
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
