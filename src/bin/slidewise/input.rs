//! Reads a file or standard input, in the encodings that editors and spreadsheets save.

use std::{
    cmp::Ordering,
    fs::{self, File, Metadata},
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use slidewise::Error;

use crate::{
    failure::{Failure, tell},
    lines,
};

/// A stream with its byte order mark removed, and any UTF-16 turned into UTF-8.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// About how many bytes there are, if it is a file.
    pub length: Option<u64>,
    /// Whether it comes from a terminal.
    pub is_typed: bool,
}

/// Opens `path`, or standard input if there is none or it is `-`.
pub fn open(path: Option<&Path>) -> Result<Input, Failure> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".to_owned(), |path| path.display().to_string());
    let is_typed = path.is_none() && io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("type or paste the input, then press {end} on a new line"));
    }
    let decoded = match path {
        Some(path) => File::open(path).and_then(decoded),
        None => decoded(io::stdin()),
    };
    let (bytes, bytes_per_letter) = decoded.map_err(|error| Failure::Input(name.clone(), error))?;
    let file = fs::metadata(path.unwrap_or(Path::new("/dev/stdin"))).ok().filter(Metadata::is_file);
    Ok(Input { name, bytes, length: file.map(|file| file.len() / bytes_per_letter), is_typed })
}

impl Input {
    /// The whole text. One of `most` bytes or more is refused.
    pub fn text(self, most: usize) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        let read = self.bytes.take(most as u64).read_to_end(&mut bytes);
        read.map_err(|error| Failure::Input(self.name, error))?;
        if bytes.len() == most {
            let cause = format!("the input is over {} MB", (most >> 20) - 1);
            return Err(Error::TooLarge(cause).into());
        }
        Ok(lines::decoded(bytes))
    }
}

/// The stream, and how many of the source's bytes make an ASCII letter.
fn decoded(source: impl Read + Send + 'static) -> io::Result<(Box<dyn Read + Send>, u64)> {
    let mut source = BufReader::new(source);
    let start = source.fill_buf()?;
    if start.is_empty() {
        // A terminal would wait for a second end of input.
        return Ok((Box::new(io::empty()), 1));
    }
    let (mut decoder, utf16) = (DecodeReaderBytesBuilder::new(), unmarked_utf16(start));
    decoder.encoding(utf16).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok((Box::new(decoder.build(source)), if utf16.is_some() { 2 } else { 1 }))
}

/// In UTF-16, each ASCII character has a zero byte, on the side that tells the byte order.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| start.chunks_exact(2).filter(|unit| unit[side] == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    match first.cmp(&second) {
        _ if 8 * first.max(second) < start.len() => None,
        Ordering::Less => Some(UTF_16LE),
        Ordering::Greater => Some(UTF_16BE),
        Ordering::Equal => None,
    }
}
