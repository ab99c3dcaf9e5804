//! CSV and its kin, with a puzzle in each row.

use std::io::Read;

use csv::{Reader, ReaderBuilder, StringRecord};

pub const SEPARATORS: [u8; 3] = *b"\t;,";

/// What the column of boards may be called, from the likeliest.
pub const BOARD_NAMES: [&str; 5] = ["board", "start", "tiles", "state", "puzzle"];

pub struct Header {
    pub separator: u8,
    names: Vec<String>,
    board: usize,
}

impl Header {
    /// `None` unless `line` names a column of boards, and is no title such as `Puzzle, easy`.
    pub fn of(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let fields = fields(&line.to_lowercase(), separator);
            let names: Vec<String> =
                fields.iter().map(|name| name.trim_matches([' ', '"']).into()).collect();
            let place = |wanted: &str| names.iter().position(|name| name == wanted);
            let board = BOARD_NAMES.into_iter().find_map(place)?;
            let is_header = names.iter().filter(|name| name.contains(char::is_alphabetic)).count()
                > 1
                && ["board", "id", "goal"].into_iter().find_map(place).is_some();
            is_header.then_some(Self { separator, names, board })
        })
    }

    /// What `row` holds in the column of this name, unless that is empty.
    pub fn cell<'a>(&self, row: &'a StringRecord, name: &str) -> Option<&'a str> {
        let column = self.names.iter().position(|other| other == name)?;
        let column = if column > self.board { column + self.surplus(row) } else { column };
        row.get(column).map(str::trim).filter(|cell| !cell.is_empty())
    }

    pub fn board(&self, row: &StringRecord) -> String {
        let parts: Vec<_> = row.iter().skip(self.board).take(1 + self.surplus(row)).collect();
        parts.join(&char::from(self.separator).to_string())
    }

    /// A row has more fields than the header if its board holds separators and lacks quotes.
    fn surplus(&self, row: &StringRecord) -> usize {
        row.len().saturating_sub(self.names.len())
    }
}

pub fn rows<R: Read>(input: R, separator: u8) -> Reader<R> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(input)
}

/// The fields of one line, or none if it lacks the separator.
pub fn fields(line: &str, separator: u8) -> StringRecord {
    let first = || rows(line.as_bytes(), separator).into_records().next()?.ok();
    line.as_bytes().contains(&separator).then(first).flatten().unwrap_or_default()
}
