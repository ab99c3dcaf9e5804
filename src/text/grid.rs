//! From numbers as they were written to tiles: the size, and which number is the blank.

use super::{OPEN, ReadError, reader::Rules};
use crate::puzzle::{Board, Error, Size};

/// Numbers that fill a rectangle, row by row. They may not be a board yet.
#[derive(PartialEq)]
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) numbers: Vec<i32>,
    /// The blank's number, if the caller or the text gives it.
    pub(super) blank: Option<i32>,
    /// The number that an A stands for, if tiles were written as letters.
    pub(super) letter_a: Option<u16>,
    pub(super) rules: Rules,
}

impl Grid {
    /// Without a `width` the numbers must fill a square.
    pub(super) fn new(
        numbers: Vec<i32>,
        width: Option<usize>,
        blank: Option<i32>,
    ) -> Result<Self, ReadError> {
        let size = size_of_list(numbers.len(), width)?;
        Ok(Self { size, numbers, blank, letter_a: None, rules: Rules::default() })
    }

    pub(super) fn has(&self, number: i32) -> bool {
        self.numbers.contains(&number)
    }

    /// Unless it is given, the blank is -1 if that is there, else 0, else the highest number.
    pub(super) fn numbering(&self) -> Numbering {
        let has = |&number: &i32| self.has(number);
        let blank =
            self.blank.or([-1, 0].into_iter().find(has)).unwrap_or(self.size.cells() as i32);
        Numbering { blank, first: i32::from(blank == 0 || !has(&0)) }
    }

    pub(super) fn board(&self) -> Result<Board, ReadError> {
        let numbering = self.numbering();
        if let Some(cell) = self.numbers.iter().position(|&number| number == OPEN) {
            return Err(not_a_tile("\"?\"", Some(cell / self.size.width())));
        }
        if self.blank.is_some() && !self.has(numbering.blank) {
            return Err(invalid!("the blank is given as {}, which no cell holds", numbering.blank));
        }
        let mut tiles = vec![0; self.numbers.len()];
        // A board's own messages say more, but only in its own numbers.
        let mut is_plain = numbering.first == 1 && self.blank.is_none();
        for (cell, &number) in tiles.iter_mut().zip(&self.numbers) {
            *cell = numbering.tile(number).unwrap_or(u16::MAX);
            is_plain &= *cell < u16::MAX;
        }
        if !is_plain {
            self.cells(numbering)?;
        }
        Ok(Board::new(self.size, tiles)?)
    }

    /// The tile in each cell that is not open. None may be repeated.
    pub(super) fn cells(&self, numbering: Numbering) -> Result<Vec<Option<u16>>, ReadError> {
        let mut cells = vec![None; self.numbers.len()];
        let mut is_seen = vec![false; cells.len()];
        for (cell, &number) in cells.iter_mut().zip(&self.numbers).filter(|pair| *pair.1 != OPEN) {
            *cell = numbering.tile(number);
            let fault = match cell.and_then(|tile| is_seen.get_mut(usize::from(tile))) {
                Some(is_seen @ false) => {
                    *is_seen = true;
                    continue;
                }
                Some(_) if number == numbering.blank => return Err(several_blanks()),
                Some(_) => "is repeated",
                None => "is out of range",
            };
            let [first, last] =
                [1, self.size.cells() as u16 - 1].map(|tile| numbering.number(tile));
            return Err(invalid!(
                "{number} {fault}: the tiles of this {} board are {first} to {last}, once each",
                self.size
            ));
        }
        Ok(cells)
    }
}

/// How a text numbers its tiles: upwards from 0 or 1, passing over the blank's number.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub(super) blank: i32,
    pub(super) first: i32,
}

impl Numbering {
    fn tile(self, number: i32) -> Option<u16> {
        if number == self.blank {
            return Some(0);
        }
        let passed = i32::from((self.first..number).contains(&self.blank));
        u16::try_from(number.checked_add(1 - self.first - passed)?).ok().filter(|&tile| tile > 0)
    }

    pub(super) fn number(self, tile: u16) -> i32 {
        let number = i32::from(tile) + self.first - 1;
        let passed = i32::from((self.first..=number).contains(&self.blank));
        if tile == 0 { self.blank } else { number + passed }
    }
}

/// The 8-puzzle in `12345678x`, `2 3 4 1 5 x 7 6 8` or `2 3 4/1 5 0/7 6 8`, if it is valid. The
/// whole reader gives the same board, but takes many times as long as solving it does.
pub(super) fn single_digits(text: &str) -> Option<Board> {
    let bytes = text.as_bytes();
    let stride = match bytes.len() {
        9 => 1,
        17 if matches!(
            &std::array::from_fn(|gap| bytes[2 * gap + 1]),
            b"        " | b"  /  /  "
        ) =>
        {
            2
        }
        _ => return None,
    };
    let tiles: [u16; 9] = std::array::from_fn(|cell| match bytes[cell * stride] {
        b'x' | b'X' => 0,
        digit => u16::from(digit.wrapping_sub(b'0').min(9)),
    });
    let seen = tiles.iter().fold(0, |seen, tile| seen | 1 << tile);
    (seen == (1 << 9) - 1).then(|| Board::of(Size::of(3, 3), tiles.to_vec()))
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
pub(super) fn check_one_board(numbers: &[i32]) -> Result<(), ReadError> {
    let boards = numbers.iter().filter(|&&number| number == 0).count();
    let cells = numbers.len() / boards.max(1);
    let is_board = |board: &[i32]| board.contains(&0) && board.contains(&(cells as i32 - 1));
    if boards > 1 && cells >= 4 && numbers.chunks(cells).all(is_board) {
        let advice = "each with a blank: give one at a time";
        return Err(invalid!(SeveralBoards: "there are {boards} boards here, {advice}"));
    }
    Ok(())
}

fn size_of_list(cells: usize, width: Option<usize>) -> Result<Size, ReadError> {
    if cells > Size::MAX_SIDE * Size::MAX_SIDE {
        let advice = format!("each side may be at most {}", Size::MAX_SIDE);
        return Err(Error::TooLarge(format!("{cells} cells are too many: {advice}")).into());
    }
    let (side, count) = (width.unwrap_or(cells.isqrt()), count_of_cells(cells));
    let hint = format!(". A {0}x{0} board has one more, counting the blank", side + 1);
    let hint = if (side + 1).pow(2) == cells + 1 { &hint } else { "" };
    Err(match width {
        _ if cells < 4 => invalid!("{count}: a board has at least 4"),
        Some(_) if cells.is_multiple_of(side) => return Ok(Size::new(side, cells / side)?),
        None if side * side == cells => return Ok(Size::new(side, side)?),
        Some(_) => invalid!("{count}: they do not fill rows of width {side}"),
        None if (2..=side).any(|height| cells.is_multiple_of(height)) => invalid!(
            UnclearWidth: "{count}: that does not tell the width, so write the board in rows{hint}"
        ),
        None => invalid!("{count}: no width fits them, so look for a missing or extra tile{hint}"),
    })
}

/// `1 cell`, `2 cells` and so on.
pub(super) fn count_of_cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// `row` counts from 0.
pub(super) fn not_a_tile(quoted: &str, row: Option<usize>) -> ReadError {
    let place = row.map_or(String::new(), |row| format!(" in row {}", row + 1));
    invalid!("{quoted}{place} is not a tile: use whole numbers, and 0 or x for the blank")
}

pub(super) fn several_blanks() -> ReadError {
    invalid!("the blank appears more than once: several blanks are not supported")
}
