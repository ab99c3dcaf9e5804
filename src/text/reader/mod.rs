//! The board reader. Each step is a fixed number of passes over the text.
//!
//! | Step | Job |
//! |---|---|
//! | `clean` | one spelling for each character; no comments or quotes |
//! | `literal`, or else `prose` | which parts of the text hold tiles |
//! | `table`, `aligned`, `headings` | those parts as rows of cells |
//! | `stated` | what the rest of the text says about the size |
//! | `word` | what each cell stands for |
//!
//! A board holds each tile once, so a word that is wrongly taken for a tile ends in an error. What
//! that cannot catch is a wrong shape, a misplaced blank, or a lost row of the highest tiles. On
//! those the reader refuses rather than guesses.

mod aligned;
mod clean;
mod headings;
mod literal;
mod prose;
mod stated;
mod table;
mod word;

use self::{stated::Stated, table::Row};
use super::{MAX_TEXT_BYTES, board_from_numbers, excerpt, numbers};
use crate::puzzle::{Board, Error, Size};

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

pub(super) fn read(text: &str, width: Option<usize>) -> Result<Board, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::TooLarge("the text is over 1 MB, which no board needs".to_owned()));
    }
    numbers::check_width(width)?;
    stated::refuse_seed(text)?;
    let cleaned = clean::clean(text);
    let parts = literal::parts(&cleaned)?.unwrap_or_else(|| prose::parts(&cleaned));
    let suspect = parts.suspect;
    assemble(parts, width, text).map_err(|error| match (suspect, error) {
        (Some(word), Error::InvalidBoard(_)) => not_a_tile(word, ""),
        (_, error) => error,
    })
}

fn assemble(parts: Parts, width: Option<usize>, text: &str) -> Result<Board, Error> {
    let Parts { lines, notes, mut stated, suspect } = parts;
    for note in &notes {
        prose::refuse_board_in(note)?;
        stated.read_note(note);
    }
    let mut rows = stated.rows_below_size_line(&lines);
    if rows.is_empty() {
        return invalid("there is no board here: write one such as 2 3 4/1 5 x/7 6 8".to_owned());
    }
    if let [row] = &mut rows[..] {
        row.drop_padding(width.or(stated.width()));
    }
    if !rows.iter().any(Row::has_blank) {
        aligned::insert_blank(&mut rows);
    }
    let board = board_in(&rows, &stated, width).or_else(|error| {
        let grids = headings::without(&rows);
        grids.iter().find_map(|grid| board_in(grid, &stated, width).ok()).ok_or(error)
    })?;
    if !rows.iter().any(Row::has_blank) {
        refuse_lost_row(board.size(), text)?;
    }
    for note in notes {
        prose::refuse_row_in(note, board.size(), suspect.is_some())?;
    }
    Ok(board)
}

fn board_in(rows: &[Row], stated: &Stated, width: Option<usize>) -> Result<Board, Error> {
    let (numbers, is_hex) = numbers_in(rows)?;
    let row_width = if rows.len() > 1 { Some(common_width(rows, &numbers)?) } else { None };
    let width = stated.settle_width(numbers.len(), row_width, width)?;
    let board = board_from_numbers(&numbers, width)?;
    if is_hex && board.size().width() != 4 {
        return invalid(format!("letters are tiles on 4x4 only, and this is {}", board.size()));
    }
    Ok(board)
}

/// The number in each cell, and whether any was a hex letter.
fn numbers_in(rows: &[Row]) -> Result<(Vec<i32>, bool), Error> {
    let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
    let mut numbers = Vec::with_capacity(cells);
    let (mut is_hex, mut has_mark) = (false, false);
    for (index, row) in rows.iter().enumerate() {
        for &cell in &row.cells {
            numbers.push(if let Some(number) = word::number(cell) {
                number
            } else if word::is_mark(cell) {
                has_mark = true;
                0
            } else if let Some(number) = word::hex_letter(cell).filter(|_| cells == 16) {
                is_hex = true;
                number
            } else if rows.len() > 1 {
                return Err(not_a_tile(cell, &format!(" in row {}", index + 1)));
            } else {
                return Err(not_a_tile(cell, ""));
            });
        }
    }
    if has_mark {
        // Beside a mark, -1 is a second blank, and no sign that the tiles count from 0.
        numbers.iter_mut().filter(|number| **number == -1).for_each(|number| *number = 0);
    }
    Ok((numbers, is_hex))
}

/// The length that all the rows share.
fn common_width(rows: &[Row], numbers: &[i32]) -> Result<usize, Error> {
    numbers::check_one_board(numbers)?;
    let length = |index: usize| rows[index].cells.len();
    let mut rows_of_length = vec![0usize; numbers.len() + 1];
    for row in rows {
        rows_of_length[row.cells.len()] += 1;
    }
    let commonest = |&index: &usize| (rows_of_length[length(index)], length(index));
    let usual = (0..rows.len()).rev().max_by_key(commonest).unwrap_or(0);
    let describe =
        |index| format!("row {} has {}", index + 1, numbers::count_of_cells(length(index)));
    let mut odd = (0..rows.len()).filter(|&index| length(index) != length(usual));
    let Some(first) = odd.next() else { return Ok(length(usual)) };
    let second = odd.next().map_or(String::new(), |index| format!(" and {}", describe(index)));
    let advice = if rows.iter().any(Row::has_blank) {
        "make the rows equally long"
    } else {
        "write 0 or x where the blank is"
    };
    invalid(format!("{}{second}, but {}: {advice}", describe(first), describe(usual)))
}

/// `1 2 3/4 5 6` is a board whose blank is 6. But if 7 and 8 are in the text too, then its row with
/// the blank was taken for a title or a comment.
fn refuse_lost_row(size: Size, text: &str) -> Result<(), Error> {
    let mut seen = vec![false; size.width() - 1];
    for number in word::names(text).into_iter().filter_map(word::natural) {
        if let Some(seen) = seen.get_mut(number.wrapping_sub(size.cells() + 1)) {
            *seen = true;
        }
    }
    if seen.contains(&false) {
        return Ok(());
    }
    let tile = size.cells() + 1;
    invalid(format!("{tile} is not in a row of tiles, and no blank is: write the blank as 0 or x"))
}

fn not_a_tile(word: &str, place: &str) -> Error {
    Error::InvalidBoard(format!(
        "{}{place} is not a tile: use whole numbers, and 0 or x for the blank",
        excerpt(word)
    ))
}

fn invalid<T>(message: String) -> Result<T, Error> {
    Err(Error::InvalidBoard(message))
}
