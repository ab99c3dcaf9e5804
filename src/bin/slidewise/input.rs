//! Reads a file or standard input, in the encodings that editors and spreadsheets save.

use std::{
    cmp::Ordering,
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, tell};

/// Reading stops here, which is past the length at which the library refuses a text.
const MOST_BYTES: u64 = 2 << 20;

/// A stream with its byte order mark removed, and any UTF-16 turned into UTF-8.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read>,
}

/// Opens `path`, or standard input if there is none or it is `-`.
pub fn open(path: Option<&Path>) -> Result<Input, Failure> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".to_owned(), |path| path.display().to_string());
    let bytes = if let Some(path) = path {
        File::open(path).and_then(|file| decoded(BufReader::new(file)))
    } else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(&format!("type or paste the input, then press {end} on a new line"));
        }
        decoded(io::stdin().lock())
    };
    match bytes {
        Ok(bytes) => Ok(Input { name, bytes }),
        Err(error) => Err(Failure::Input(name, error)),
    }
}

impl Input {
    /// The whole text. What is not UTF-8 is taken as Windows-1252, in which Excel saves.
    pub fn text(self) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        let read = self.bytes.take(MOST_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| Failure::Input(self.name, error))?;
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()))
    }
}

fn decoded(mut source: impl BufRead + 'static) -> io::Result<Box<dyn Read>> {
    let start = source.fill_buf()?;
    if start.is_empty() {
        // A terminal would wait for a second end of input.
        return Ok(Box::new(io::empty()));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked_utf16(start)).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(Box::new(decoder.build(source)))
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
