//! Boards, goals and moves as text.

/// An [`Error::InvalidBoard`] with a formatted cause, and perhaps a [`ReadErrorKind`] before it.
macro_rules! invalid {
    ($kind:ident: $($cause:tt)*) => {
        crate::ReadError {
            error: crate::Error::InvalidBoard(format!($($cause)*)),
            kind: crate::ReadErrorKind::$kind,
        }
    };
    ($($cause:tt)*) => { invalid!(Other: $($cause)*) };
}

mod error;
mod grid;
mod link;
mod moves;
mod notation;
mod puzzle;
mod reader;
mod replay;
mod tokens;
mod words;

use std::{fmt::Display, str::FromStr};

pub use self::{
    error::{ReadError, ReadErrorKind},
    notation::Notation,
    puzzle::Puzzle,
};
use self::{
    grid::Grid,
    reader::{Check, Wanted},
};
use crate::puzzle::{Board, Error, GoalName, Size};

/// The number that stands for `?` in a goal's list.
pub(crate) const OPEN: i32 = i32::MIN;

/// Reads boards and goals as people type or paste them. Start from `Reader::default()` and set the
/// fields that matter.
///
/// ```
/// use slidewise::Reader;
///
/// let mut reader = Reader::default();
/// reader.blank = Some(3);
/// assert_eq!(reader.board("0 1/3 2")?.to_string(), "1 2/0 3");
/// # Ok::<(), slidewise::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reader {
    /// The width, which only a flat list that is not square needs.
    pub width: Option<usize>,
    /// The number that stands for the blank. The other tiles are numbered from 1 in their order.
    pub blank: Option<i32>,
    /// Groups of tiles that look the same, by the numbers that [`Puzzle::number`] gives.
    pub alike: Vec<Vec<i32>>,
}

/// A board or a goal that has yet to be read.
#[derive(Clone, Copy)]
pub(crate) enum Written<'a> {
    Text(&'a str),
    /// Numbers row by row, with their width if they came in rows.
    #[cfg_attr(not(feature = "bindings"), allow(dead_code))]
    List(&'a [i32], Option<usize>),
}

impl Reader {
    /// Reads a board.
    ///
    /// # Errors
    ///
    /// As for [`Board::parse`].
    pub fn board(&self, text: &str) -> Result<Board, Error> {
        self.written_board(Written::Text(text))
    }

    pub(crate) fn written_board(&self, board: Written) -> Result<Board, Error> {
        Ok(self.single_digits(board).map_or_else(|| self.grid(board)?.board(), Ok)?)
    }

    fn single_digits(&self, board: Written) -> Option<Board> {
        match (board, self.width, self.blank) {
            (Written::Text(text), None | Some(3), None) => grid::single_digits(text),
            _ => None,
        }
    }

    /// The numbers of a valid board.
    fn grid(&self, board: Written) -> Result<Grid, ReadError> {
        let check = &|grid: &Grid| grid.board().map(drop);
        board.read(&Wanted { width: self.width, blank: self.blank, check })
    }
}

impl Written<'_> {
    fn read(self, wanted: &Wanted) -> Result<Grid, ReadError> {
        let (numbers, width) = match self {
            Self::Text(text) => return reader::read(text, wanted),
            Self::List(numbers, width) => (numbers, width.or(wanted.width)),
        };
        grid::check_width(width)?;
        grid::check_one_board(numbers)?;
        let grid = Grid::new(numbers.to_vec(), width, wanted.blank)?;
        (wanted.check)(&grid).map(|()| grid)
    }

    /// The goal's name, if this is written like one. Such a text may still be a board of letters.
    fn name(self) -> Option<Result<GoalName, Error>> {
        let Self::Text(text) = self else { return None };
        let name = text.trim_ascii();
        let fits = |byte: u8| !matches!(byte, b'0'..=b'9' | b'/' | b'?' | b'\n' | 0x80..);
        let starts_well = name.as_bytes().first()?.is_ascii_alphabetic();
        (starts_well && name.len() <= 32 && name.bytes().all(fits)).then(|| name.parse())
    }

    /// Reads the goal for a board of this `size`.
    fn read_goal(self, size: Size, blank: Option<i32>, check: Check) -> Result<Grid, ReadError> {
        let other_size = |goal: &dyn Display| {
            invalid!("the board is {size} but the goal {goal}: give both the same size")
        };
        if let Self::List(numbers, None) = self
            && numbers.len() != size.cells()
        {
            return Err(other_size(&format_args!("has {} cells", numbers.len())));
        }
        // A goal that is valid at some other width is refused for its size, which says more.
        let read = |width| self.read(&Wanted { width, blank, check });
        let grid = read(Some(size.width())).or_else(|error| read(None).map_err(|_| error));
        match (grid, self.name()) {
            (Ok(grid), _) if grid.size == size => Ok(grid),
            (Ok(grid), _) => Err(other_size(&format_args!("is {}", grid.size))),
            (_, Some(Err(unknown_name))) => Err(unknown_name.into()),
            (Err(error), _) => Err(error.within("in the goal")),
        }
    }
}

impl Board {
    /// Reads a board as people type or paste it. `width` is needed only for a flat list that is
    /// not square. A [`Reader`] has more options.
    ///
    /// ```
    /// use slidewise::Board;
    ///
    /// let board = Board::parse("4 1 2 5 x 3", Some(3))?;
    /// assert_eq!(board.to_string(), "4 1 2/5 0 3");
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`], naming the row or tile at fault, if the text has no reading or more
    /// than one. [`Error::TooLarge`] for text over 1 MB or a side over 100.
    /// [`Error::InvalidOption`] for a width under 2.
    pub fn parse(text: &str, width: Option<usize>) -> Result<Self, Error> {
        Reader { width, ..Reader::default() }.board(text)
    }

    /// Reads a goal for this board: a [`GoalName`], or a board. A flat list takes this board's size.
    /// [`Reader::puzzle`] also reads goals with open cells or repeated tiles.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidOption`] for an unknown name, [`Error::InvalidBoard`] for a goal of another
    /// size, and otherwise as [`parse`](Self::parse).
    pub fn parse_goal(&self, text: &str) -> Result<Self, Error> {
        let goal = Written::Text(text);
        if let Some(Ok(name)) = goal.name() {
            return Ok(name.board(self.size()));
        }
        Ok(goal.read_goal(self.size(), None, &|grid| grid.board().map(drop))?.board()?)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}
