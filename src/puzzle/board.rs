//! A valid arrangement of tiles.

use std::fmt;

use super::{Error, Move, Size};

/// Tiles on a board: each of 1 to `cells - 1` once, and 0 for the blank.
///
/// It prints as `2 3 4/1 5 0/7 6 8`, and parses from that and from most other ways of writing a
/// board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
}

impl Board {
    /// Checks a list of tiles, given row by row with 0 for the blank.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`], naming the tile that is repeated, missing or out of range.
    pub fn new(size: Size, tiles: Vec<u16>) -> Result<Self, Error> {
        // Small boards are checked in a register: they are made millions of times a second.
        let cells = size.cells();
        let seen = || tiles.iter().fold(0u64, |seen, &tile| seen | 1 << tile.min(63));
        if tiles.len() == cells && cells < 63 && seen() == (1 << cells) - 1 {
            return Ok(Self { size, tiles });
        }
        match fault(size, &tiles) {
            Some(message) => Err(Error::InvalidBoard(message)),
            None => Ok(Self { size, tiles }),
        }
    }

    /// A board whose tiles are known to be valid.
    pub(crate) fn of(size: Size, tiles: Vec<u16>) -> Self {
        debug_assert_eq!(fault(size, &tiles), None);
        Self { size, tiles }
    }

    /// The width and the height.
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the blank.
    #[must_use]
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The index of the blank in [`tiles`](Self::tiles).
    #[must_use]
    pub fn blank(&self) -> usize {
        self.tiles.iter().enumerate().map(|(cell, &tile)| if tile == 0 { cell } else { 0 }).sum()
    }

    /// The moves that the blank can make, in the order up, down, left, right.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (size, blank) = (self.size, self.blank());
        Move::ALL.into_iter().filter(move |&step| size.neighbour(blank, step).is_some())
    }

    /// Moves the blank one cell, in place, and gives the tile that slid. It looks for the blank each
    /// time, so [`apply`](Self::apply) is faster for many moves on a large board.
    ///
    /// ```
    /// use slidewise::{Board, Move};
    ///
    /// let mut board: Board = "1 2/0 3".parse()?;
    /// assert_eq!(board.slide(Move::Right)?, 3);
    /// assert!(board.moves().eq([Move::Up, Move::Left]));
    /// assert!(board.slide(Move::Right).is_err());
    /// assert_eq!(board.to_string(), "1 2/3 0");
    /// # Ok::<(), slidewise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`] if the move leaves the board, which then stays as it was.
    pub fn slide(&mut self, step: Move) -> Result<u16, Error> {
        let blank = self.blank();
        let next = self.size.neighbour(blank, step).ok_or_else(|| {
            Error::InvalidMoves(format!("\"{}\" would take the blank off the board", step.letter()))
        })?;
        self.tiles.swap(blank, next);
        Ok(self.tiles[blank])
    }

    /// The board after the blank has made `moves`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidMoves`], with the position of the first move that leaves the board.
    pub fn apply(&self, moves: &[Move]) -> Result<Self, Error> {
        let mut board = self.clone();
        let mut blank = self.blank();
        for (index, &step) in moves.iter().enumerate() {
            let next = self.size.neighbour(blank, step).ok_or_else(|| {
                Error::InvalidMoves(format!(
                    "\"{}\" at position {} would take the blank off the board",
                    step.letter(),
                    index + 1
                ))
            })?;
            board.tiles.swap(blank, next);
            blank = next;
        }
        Ok(board)
    }

    /// Whether any moves lead from this board to `goal`. It takes linear time.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`] if the two differ in size.
    pub fn can_reach(&self, goal: &Self) -> Result<bool, Error> {
        self.check_same_size(goal)?;
        Ok(self.parity() == goal.parity())
    }

    pub(crate) fn check_same_size(&self, goal: &Self) -> Result<(), Error> {
        if self.size == goal.size {
            return Ok(());
        }
        Err(Error::InvalidBoard(format!(
            "the board is {} but the goal is {}: give both the same size",
            self.size, goal.size
        )))
    }

    /// Writes the rows, with `?` on the cells that are open.
    pub(super) fn write(
        &self,
        out: &mut fmt::Formatter<'_>,
        is_open: impl Fn(usize) -> bool,
    ) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            if cell > 0 {
                out.write_str(if cell % self.size.width() == 0 { "/" } else { " " })?;
            }
            if is_open(cell) { out.write_str("?") } else { write!(out, "{tile}") }?;
        }
        Ok(())
    }

    /// The one thing that moves cannot change.
    ///
    /// A move exchanges two cells, which flips the parity of the permutation, and takes the blank
    /// to the other colour of a chessboard. So the sum of the two is fixed. Johnson and Story
    /// (1879) showed that all boards with the same sum can reach each other.
    pub(super) fn parity(&self) -> bool {
        (exchanges(&self.tiles) + self.size.apart(0, self.blank())) % 2 == 1
    }
}

/// The length of some series of exchanges that sorts a permutation. All have the same parity.
fn exchanges(tiles: &[u16]) -> usize {
    let mut count = 0;
    if tiles.len() <= 32 {
        // Inversions, which need neither memory nor branches.
        let mut seen = 0u32;
        for &tile in tiles {
            count += (seen >> tile).count_ones() as usize;
            seen |= 1 << tile;
        }
        return count;
    }
    let mut tiles = tiles.to_vec();
    for cell in 0..tiles.len() {
        while usize::from(tiles[cell]) != cell {
            let other = usize::from(tiles[cell]);
            tiles.swap(cell, other);
            count += 1;
        }
    }
    count
}

/// What is wrong with `tiles`, if anything.
fn fault(size: Size, tiles: &[u16]) -> Option<String> {
    let cells = size.cells();
    if tiles.len() != cells {
        return Some(format!("a {size} board has {cells} cells, but {} were given", tiles.len()));
    }
    let mut counts = vec![0usize; cells];
    for &tile in tiles {
        if let Some(count) = counts.get_mut(usize::from(tile)) {
            *count += 1;
        }
    }
    let missing = match counts.iter().position(|&count| count == 0)? {
        0 => "the blank is missing".to_owned(),
        tile => format!("{tile} is missing"),
    };
    if let Some(tile) = tiles.iter().find(|&&tile| usize::from(tile) >= cells) {
        return Some(format!(
            "{tile} is out of range and {missing}: a {size} board has the tiles 1 to {} and a blank",
            cells - 1
        ));
    }
    let repeated = counts.iter().position(|&count| count > 1)?;
    let how_often = match counts[repeated] {
        2 => "twice".to_owned(),
        count => format!("{count} times"),
    };
    Some(if repeated == 0 {
        format!("the blank appears {how_often} and {missing}: several blanks are not supported")
    } else {
        format!("{repeated} appears {how_often} and {missing}: each tile may appear only once")
    })
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(out, |_| false)
    }
}
