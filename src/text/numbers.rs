//! From a list of numbers to a board: its size, and which number is the blank.

use crate::puzzle::{Board, Error, Size};

/// A board from its numbers, row by row. Without a `width` it must be square.
pub(crate) fn board_from_numbers(numbers: &[i32], width: Option<usize>) -> Result<Board, Error> {
    check_width(width)?;
    check_one_board(numbers)?;
    let size = size_of_list(numbers.len(), width)?;
    let cells = numbers.len() as i32;
    // The blank is -1 if that is there, else 0 if that is there, else the highest number.
    let blank = [-1, 0].into_iter().find(|blank| numbers.contains(blank)).unwrap_or(cells);
    let from_zero = blank == -1 && numbers.contains(&0);
    if from_zero {
        check_counted_from_zero(numbers)?;
    }
    let mut tiles = Vec::with_capacity(numbers.len());
    for &number in numbers {
        let tile = if number == blank { 0 } else { number + i32::from(from_zero) };
        tiles.push(u16::try_from(tile).map_err(|_| {
            Error::InvalidBoard(format!(
                "{number} is out of range: a {size} board has the tiles 1 to {} and a blank",
                cells - 1
            ))
        })?);
    }
    Board::new(size, tiles)
}

/// Refuses a width that no board can have.
pub(super) fn check_width(width: Option<usize>) -> Result<(), Error> {
    let Some(width) = width.filter(|width| !(2..=Size::MAX_SIDE).contains(width)) else {
        return Ok(());
    };
    let message = format!("the width must be from 2 to {}, not {width}", Size::MAX_SIDE);
    Err(if width < 2 { Error::InvalidOption(message) } else { Error::TooLarge(message) })
}

/// Tells several boards in a row from one board with repeated tiles.
pub(super) fn check_one_board(numbers: &[i32]) -> Result<(), Error> {
    let boards = numbers.iter().filter(|&&number| number == 0).count();
    let cells = numbers.len() / boards.max(1);
    let is_board = |board: &[i32]| board.contains(&0) && board.contains(&(cells as i32 - 1));
    if boards > 1 && cells >= 4 && numbers.chunks(cells).all(is_board) {
        return Err(Error::InvalidBoard(format!(
            "there are {boards} boards here, each with a blank: give one at a time"
        )));
    }
    Ok(())
}

fn size_of_list(cells: usize, width: Option<usize>) -> Result<Size, Error> {
    if cells > Size::MAX_SIDE * Size::MAX_SIDE {
        return Err(Error::TooLarge(format!(
            "{cells} cells are too many: each side may be at most {}",
            Size::MAX_SIDE
        )));
    }
    let side = width.unwrap_or(cells.isqrt());
    let advice = match width {
        _ if cells < 4 => "a board has at least 4".to_owned(),
        Some(_) if cells.is_multiple_of(side) => return Size::new(side, cells / side),
        None if side * side == cells => return Size::new(side, side),
        Some(_) => format!("they do not fill rows of width {side}"),
        None => {
            let rectangle = (2..=side).any(|height| cells.is_multiple_of(height));
            let advice = if rectangle {
                "give the width, or put each row on a line of its own"
            } else {
                "no width fits them, so look for a missing or extra tile"
            };
            if (side + 1) * (side + 1) == cells + 1 {
                format!("{advice}. A {0}x{0} board has one more, counting the blank", side + 1)
            } else {
                advice.to_owned()
            }
        }
    };
    Err(Error::InvalidBoard(format!("{}: {advice}", count_of_cells(cells))))
}

/// `1 cell`, `2 cells` and so on.
pub(super) fn count_of_cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// Finds a fault before the tiles are renumbered, so that it is told in the numbers as written.
fn check_counted_from_zero(numbers: &[i32]) -> Result<(), Error> {
    let highest = numbers.len() as i32 - 2;
    let mut seen = vec![false; numbers.len()];
    for &number in numbers {
        let fault = if !(-1..=highest).contains(&number) {
            "is out of range"
        } else if std::mem::replace(&mut seen[(number + 1) as usize], true) {
            "is repeated, which is not supported"
        } else {
            continue;
        };
        return Err(Error::InvalidBoard(format!(
            "{number} {fault}: with -1 as the blank, the tiles are 0 to {highest}, once each"
        )));
    }
    Ok(())
}
