//! The board reader. Each step is a fixed number of passes over the text.
//!
//! | Step | Job |
//! |---|---|
//! | `clean` | one spelling for each character; no comments or quotes |
//! | `literal`, or else `prose` | which lines hold tiles, and which are notes |
//! | `table`, `spacing` | those lines as rows of cells |
//! | `margins` | the ways to leave out numbers that are no tiles |
//! | `stated` | what the rest of the text says about the size and the blank |
//! | `rules` | what it says about the goal, the metric and alike tiles |
//! | `word`, `letters` | what each cell stands for |
//!
//! A board holds each tile once, so a wrong reading is almost never a valid board. Two rules follow.
//!
//! 1. If the rows are a board as they stand, that is the board. Otherwise a reading that leaves
//!    something out counts only if it alone gives one.
//! 2. If none does, the error is that of the reading which lacks the fewest tiles.
//!
//! What validity cannot catch is a wrong shape, a misplaced blank, or a lost row of the highest
//! tiles. On those the reader refuses rather than guesses.

mod clean;
mod letters;
mod literal;
mod margins;
mod prose;
mod rules;
mod spacing;
mod stated;
mod table;
mod word;

pub(super) use self::rules::Rules;
use self::{stated::Stated, table::Row};
use super::{OPEN, ReadError, ReadErrorKind::SeveralBoards, grid, grid::Grid, link};
use crate::puzzle::{Error, Size, excerpt};

/// The longest text that is read as a board.
const MAX_BYTES: usize = 1 << 20;

/// Everything that can stand between two cells. The dash is last, as it is usually a blank or a sign.
const GAPS_AND_DASH: &[char] =
    &[' ', '\t', '\n', ',', ';', '|', '/', '(', ')', '[', ']', '{', '}', '-'];
const GAPS: &[char] = GAPS_AND_DASH.split_at(GAPS_AND_DASH.len() - 1).0;

/// What a caller knows about the board in a text.
pub(super) struct Wanted<'a> {
    pub(super) width: Option<usize>,
    pub(super) blank: Option<i32>,
    pub(super) check: Check<'a>,
}

/// Refuses a reading whose tiles are not valid.
pub(super) type Check<'a> = &'a dyn Fn(&Grid) -> Result<(), ReadError>;

/// A text, sorted by what its parts are for.
#[derive(Default)]
struct Parts<'a> {
    /// The lines or lists that hold tiles.
    lines: Vec<&'a str>,
    /// The titles, labels and code around them.
    notes: Vec<&'a str>,
    /// The only word in a note that is otherwise tiles: the likely cause if there is no board.
    suspect: Option<&'a str>,
    stated: Stated,
}

pub(super) fn read(text: &str, wanted: &Wanted) -> Result<Grid, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(
            Error::TooLarge("the text is over 1 MB, which no board needs".to_owned()).into()
        );
    }
    grid::check_width(wanted.width)?;
    let whole = clean::respelled(link::board(text)?.as_deref().unwrap_or(text));
    let bare = clean::without_comments_and_quotes(&whole);
    let grid = read_bare(&bare, &whole, wanted).or_else(|error| {
        let grid = read_bare(&letters::as_numbers(&bare).ok_or(error)?, &whole, wanted);
        grid.map(|grid| Grid { letter_a: Some(1), ..grid })
            .map_err(|error| error.within("with A as 1, B as 2 and so on"))
    })?;
    Ok(Grid { rules: Rules::of(&whole, &bare), ..grid })
}

/// Reads `bare`, which is `whole` without its comments.
fn read_bare(bare: &str, whole: &str, wanted: &Wanted) -> Result<Grid, ReadError> {
    let mut parts = literal::parts(bare)?.unwrap_or_else(|| prose::parts(bare));
    parts.stated.blank = stated::blank_in(whole);
    for note in &parts.notes {
        parts.stated.read_note(note);
    }
    let grid = prose::refuse_second_board(&parts).and_then(|()| only_reading(&parts, wanted));
    grid.and_then(|grid| prose::refuse_lost_row(grid, &parts, whole)).map_err(|refusal| {
        let is_vague =
            matches!(refusal.error, Error::InvalidBoard(_)) && refusal.kind != SeveralBoards;
        parts
            .suspect
            .filter(|_| is_vague)
            .map_or(refusal, |word| grid::not_a_tile(&quoted(word), None))
    })
}

fn only_reading(parts: &Parts, wanted: &Wanted) -> Result<Grid, ReadError> {
    let mut found = None;
    let mut nearest =
        (usize::MAX, invalid!("there is no board here: write one such as 2 3 4/1 5 x/7 6 8"));
    for header in 0..parts.lines.len() {
        let Some(stated) = parts.stated.with_header(&parts.lines[..header]) else { break };
        let width = wanted.width.or(stated.width());
        let readings = margins::readings(table::rows(&parts.lines[header..], width), width);
        for (index, rows) in readings.iter().enumerate() {
            match grid_in(rows, &stated, wanted) {
                Ok(grid) if header + index == 0 => return Ok(grid),
                Ok(grid) if found.as_ref().is_none_or(|other| *other == grid) => found = Some(grid),
                Ok(_) => return Err(invalid!("the extra number could be the first or the last")),
                Err(error) if lacking(rows) < nearest.0 => nearest = (lacking(rows), error),
                Err(_) => {}
            }
        }
    }
    found.ok_or(nearest.1)
}

/// How many of the tiles that so many cells should hold are not there. Far from a board, all are equal.
fn lacking(rows: &[Row]) -> usize {
    let cells = table::cells(rows);
    let mut is_there = vec![false; cells.len()];
    for number in cells.iter().filter_map(|cell| word::number(cell)) {
        if let Some(is_there) = is_there.get_mut(number as usize) {
            *is_there = true;
        }
    }
    let lacking = is_there.into_iter().skip(1).filter(|is_there| !is_there).count();
    if 4 * lacking.max(1) <= cells.len() { lacking } else { MAX_BYTES }
}

fn grid_in(rows: &[Row], stated: &Stated, wanted: &Wanted) -> Result<Grid, ReadError> {
    let cells = table::cells(rows);
    let has_mark = cells.iter().any(|cell| word::is_mark(cell));
    let mut numbers = Vec::with_capacity(cells.len());
    let mut is_hex = false;
    for (index, row) in rows.iter().enumerate() {
        for &cell in &row.cells {
            numbers.push(match (word::number(cell), word::letter(cell)) {
                // Beside a mark, -1 is a second blank, and no sign that the tiles count from 0.
                (Some(number), _) if number != -1 || !has_mark => number,
                (number, _) if number.is_some() || word::is_mark(cell) => wanted.blank.unwrap_or(0),
                (_, Some(letter @ ..=6)) if cells.len() == 16 => {
                    is_hex = true;
                    letter + 9
                }
                _ => return Err(grid::not_a_tile(&quoted(cell), rows.get(1).map(|_| index))),
            });
        }
    }
    grid::check_one_board(&numbers)?;
    let width = stated.settle_width(rows, numbers.len(), wanted.width)?;
    let mut grid = Grid::new(numbers, width, wanted.blank)?;
    if is_hex && grid.size.width() != 4 {
        return Err(invalid!("hex is for 4x4 only, and this is {}", grid.size));
    }
    grid.letter_a = is_hex.then_some(10);
    if wanted.blank.is_none() && !has_mark {
        grid.blank = stated.settle_blank(&grid.numbers)?;
    }
    // Tiles that count from 0, with a mark for the blank, look just like a slip on the highest tile.
    let has_zero = || cells.iter().any(|cell| word::number(cell) == Some(0));
    let highest = cells.len() as i32 - 1;
    if has_mark && wanted.blank.is_none() && has_zero() && (1..highest).all(|tile| grid.has(tile)) {
        return Err(invalid!(
            "there is both a 0 and a blank: if 0 is a tile, write the blank as -1. \
             If not, {highest} is missing, and several blanks are not supported"
        ));
    }
    (wanted.check)(&grid).map(|()| grid)
}

/// A part of the cleaned text, for a message.
fn quoted(text: &str) -> String {
    excerpt(&text.trim_ascii().replace(word::EMPTY_STRING, ""))
}
