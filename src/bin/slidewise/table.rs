//! CSV and its kin, with a puzzle in each row.

use std::io::Read;

use csv::{Reader, ReaderBuilder, StringRecord};

pub const SEPARATORS: [u8; 3] = *b"\t;,";

/// What each column may be called, from the likeliest.
pub const BOARD_NAMES: [&str; 6] = ["board", "start", "initial", "tiles", "state", "puzzle"];
pub const GOAL_NAMES: [&str; 4] = ["goal", "target", "final", "end"];
pub const ID_NAMES: [&str; 4] = ["id", "name", "#", "no"];

/// What a column's name may end in and mean the same, as in `Goal state`.
const ENDINGS: [&str; 5] = ["state", "board", "tiles", "position", "configuration"];

pub struct Header {
    pub separator: u8,
    names: Vec<String>,
    board: usize,
}

impl Header {
    /// `None` unless `line` names a column of boards, and is no title such as `Puzzle, easy`.
    pub fn of(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let names: Vec<String> = fields(line, separator).iter().map(plain_name).collect();
            let place = |wanted: &str| names.iter().position(|name| name == wanted);
            let board = BOARD_NAMES.into_iter().find_map(place)?;
            let is_name = |name: &&String| *name == "#" || name.contains(char::is_alphabetic);
            let is_header = names.iter().filter(is_name).count() > 1
                && ["board", "id", "#"].into_iter().chain(GOAL_NAMES).find_map(place).is_some();
            is_header.then_some(Self { separator, names, board })
        })
    }

    /// Whether it has two columns of boards, or of goals, with nothing to choose between them.
    pub fn is_ambiguous(&self) -> bool {
        let is_twice = |column: usize| self.names[column + 1..].contains(&self.names[column]);
        is_twice(self.board) || self.column(&GOAL_NAMES).is_some_and(is_twice)
    }

    /// Whether `row` is this header once more.
    pub fn is_repeated_in(&self, row: &StringRecord) -> bool {
        row.get(self.board).is_some_and(|name| plain_name(name) == self.names[self.board])
    }

    /// What `row` holds in the column that has one of these names, if there is such a column.
    pub fn cell<'a>(&self, row: &'a StringRecord, names: &[&str]) -> Option<&'a str> {
        let column = self.column(names)?;
        let column = if column > self.board { column + self.surplus(row) } else { column };
        Some(row.get(column).unwrap_or_default().trim())
    }

    pub fn board(&self, row: &StringRecord) -> String {
        let parts: Vec<_> = row.iter().skip(self.board).take(1 + self.surplus(row)).collect();
        parts.join(&char::from(self.separator).to_string())
    }

    fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|wanted| self.names.iter().position(|name| name == wanted))
    }

    /// A row has more fields than the header if its board holds separators and lacks quotes.
    fn surplus(&self, row: &StringRecord) -> usize {
        row.len().saturating_sub(self.names.len())
    }
}

/// `goal` for `Goal state` or `goalState`, and `id` for `Student ID`.
fn plain_name(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|next: char| !next.is_alphanumeric() && next != '#');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let joined = if words.last() == Some(&"id") { "id".to_owned() } else { words.concat() };
    let stem = ENDINGS.iter().find_map(|ending| joined.strip_suffix(ending));
    let is_known = |stem: &&str| BOARD_NAMES.contains(stem) || GOAL_NAMES.contains(stem);
    stem.filter(is_known).unwrap_or(&joined).to_owned()
}

pub fn rows<R: Read>(input: R, separator: u8) -> Reader<R> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(input)
}

/// The fields of one line, or none if it lacks the separator.
pub fn fields(line: &str, separator: u8) -> StringRecord {
    let first = || rows(line.as_bytes(), separator).into_records().next()?.ok();
    line.as_bytes().contains(&separator).then(first).flatten().unwrap_or_default()
}
