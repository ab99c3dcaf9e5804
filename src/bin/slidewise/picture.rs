//! The puzzle in a screenshot or a photo.

use std::{
    fs::File,
    io::{self, BufReader, IsTerminal},
    path::Path,
};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, Rgba, RgbaImage,
};
use slidewise::{
    Error, GoalName, Reader, Size,
    picture::{Options, Pixels, Reading, check_dimensions, read_picture},
};
use zune_jpeg::JpegDecoder;

use crate::{
    arguments::Arguments,
    failure::{Failure, printable, tell},
};

/// A file is held in memory while it is decoded. The largest picture takes so much uncompressed.
const MOST_BYTES: u64 = 256_000_000;

/// What shows through a transparent picture, as on a page.
const BACKDROP: Rgba<u8> = Rgba([255; 4]);

/// Reads the picture at `path`, and tells the user of any doubts.
pub fn read(path: &Path, arguments: &Arguments) -> Result<Reading, Failure> {
    let (picture, goal) = (open(path)?, arguments.goal.as_deref());
    let finished = arguments.finished.as_deref().map(open).transpose()?;
    let goal_at = |size: Size| {
        let standard = GoalName::Standard.board(size);
        Reader::default().puzzle(&standard.to_string(), goal)?;
        // A goal with open cells does not say how the finished picture is numbered.
        Ok(goal.and_then(|goal| standard.parse_goal(goal).ok()).unwrap_or(standard))
    };
    let (finished, width) = (finished.as_ref().map(pixels), arguments.reader().width);
    let options = Options { finished, width, goal: &goal_at, ..Options::default() };
    let reading = read_picture(&pixels(&picture), &options)?;

    if !reading.doubtful.is_empty() {
        tell(&format!("read {}, but check {}", reading.board, doubts(&reading)));
    } else if io::stderr().is_terminal() {
        tell(&format!("read {}", reading.board));
    }
    Ok(reading)
}

/// The cells that are in doubt, in words.
fn doubts(Reading { board, doubtful, .. }: &Reading) -> String {
    if doubtful.len() == board.tiles().len() {
        return "every cell against the picture".into();
    }
    let width = board.size().width();
    let name = |&cell: &usize| {
        let tile = match board.tiles()[cell] {
            0 => "blank".into(),
            tile => tile.to_string(),
        };
        format!("the {tile} in row {}, column {}", cell / width + 1, cell % width + 1)
    };
    doubtful.iter().map(name).collect::<Vec<_>>().join("; ")
}

fn pixels(picture: &RgbaImage) -> Pixels<'_> {
    Pixels::from_raw(picture.width(), picture.height(), picture).expect("the size is its own")
}

/// Decodes a file, and turns it upright as its camera says.
fn open(path: &Path) -> Result<RgbaImage, Failure> {
    let name = path.display().to_string();
    let unreadable = |error| Failure::Input(name.clone(), error);
    let undecodable = |error| {
        unreadable(io::Error::other(match error {
            ImageError::Unsupported(_) => "it is no PNG, JPEG or WebP picture".into(),
            error => format!("the picture is damaged ({})", printable(error.to_string().trim())),
        }))
    };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MOST_BYTES {
        let cause = format!("{name} is too large: it may have {} MB", MOST_BYTES / 1_000_000);
        return Err(Error::TooLarge(cause).into());
    }
    let reader =
        ImageReader::new(BufReader::new(file)).with_guessed_format().map_err(unreadable)?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder().map_err(undecodable)?;
    check_dimensions(&name, decoder.dimensions())?;
    if is_jpeg && is_cut_short(File::open(path).map_err(unreadable)?) {
        return Err(unreadable(io::Error::other("the picture is damaged (it ends too soon)")));
    }
    let orientation = decoder.orientation().map_err(undecodable)?;
    let decoded = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
    let mut upright = DynamicImage::from(decoded.into_rgba8());
    upright.apply_orientation(orientation);
    let mut picture = upright.into_rgba8();
    for pixel in picture.pixels_mut().filter(|pixel| pixel.alpha() < u8::MAX) {
        let shown = std::mem::replace(pixel, BACKDROP);
        pixel.blend(&shown);
    }
    Ok(picture)
}

/// Whether a JPEG ends before its picture does. `image` would paint the rest grey without a word.
fn is_cut_short(jpeg: File) -> bool {
    let mut decoder = JpegDecoder::new(BufReader::new(jpeg));
    decoder.set_incremental_mode(true);
    decoder.decode().is_err_and(|error| error.is_recoverable_eof())
}
