//! What counts as solved: one board, or many if cells are open or tiles look alike.

use std::fmt;

use super::{Board, Error, Size};

/// The boards of a 2x2 puzzle. A goal that more boards meet has two tiles that can trade places.
const FEW: usize = 24;

/// Where the tiles must end. Cells may be open, and tiles may look alike.
///
/// It prints like a [`Board`], with `?` for an open cell.
///
/// ```
/// use slidewise::{Goal, Size};
///
/// let top_row = Goal::new(Size::new(3, 2)?, &[Some(1), Some(2), Some(3), None, None, None])?;
/// let goal = top_row.with_alike(&[vec![1, 2]])?;
/// assert!(goal.is_met_by(&"2 1 3/0 5 4".parse()?));
/// # Ok::<(), slidewise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// One board that meets the goal.
    board: Board,
    /// `None` if no other does.
    freedom: Option<Box<Freedom>>,
}

/// What lets several boards meet a goal. A list may be empty if it would say nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Freedom {
    /// By cell.
    open: Vec<bool>,
    /// By tile: the lowest tile that looks like it.
    looks: Vec<u16>,
    /// By tile: its look, or [`Self::FREE`].
    colours: Vec<u16>,
}

impl Goal {
    /// The colour of the tiles that no cell asks for.
    pub(crate) const FREE: u16 = u16::MAX;

    /// Checks a goal's cells, given row by row with 0 for the blank. `None` may hold anything, the
    /// blank too if no cell asks for it.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`], naming the tile that is repeated or out of range.
    pub fn new(size: Size, cells: &[Option<u16>]) -> Result<Self, Error> {
        let open: Vec<bool> = cells.iter().map(Option::is_none).collect();
        if !open.contains(&true) || cells.len() != size.cells() {
            let tiles = cells.iter().map(|tile| tile.unwrap_or(0)).collect();
            return Board::new(size, tiles).map(Self::from).map_err(Error::in_goal);
        }
        let mut is_shown = vec![false; size.cells()];
        for &tile in cells.iter().flatten() {
            let cause = match is_shown.get_mut(usize::from(tile)) {
                Some(is_shown @ false) => {
                    *is_shown = true;
                    continue;
                }
                Some(true) if tile == 0 => "several blanks are not supported".to_owned(),
                Some(true) => format!("{tile} appears more than once"),
                None => out_of_range(tile, size),
            };
            return Err(Error::InvalidBoard(cause).in_goal());
        }
        let mut others = (1..size.cells()).chain([0]).filter(|&tile| !is_shown[tile]);
        let fill = |tile: &Option<u16>| tile.unwrap_or_else(|| others.next().unwrap_or(0) as u16);
        let board = Board::of(size, cells.iter().map(fill).collect());
        Ok(Self { board, freedom: Some(Box::new(Freedom { open, ..Freedom::default() })) }
            .coloured())
    }

    /// Lets any tile of a group end in the place of another.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidOption`] if a group holds the blank, a tile that is out of range, or one that
    /// is in a group already.
    pub fn with_alike(self, groups: &[Vec<u16>]) -> Result<Self, Error> {
        self.with_numbered_alike(groups, i32::from)
    }

    /// [`with_alike`](Self::with_alike), whose errors call a tile by its `number`.
    pub(crate) fn with_numbered_alike(
        mut self,
        groups: &[Vec<u16>],
        number: impl Fn(u16) -> i32,
    ) -> Result<Self, Error> {
        if groups.is_empty() {
            return Ok(self);
        }
        let size = self.size();
        let mut looks: Vec<u16> = (0..size.cells() as u16).map(|tile| self.look(tile)).collect();
        let mut is_grouped = vec![false; size.cells()];
        for tile in self.alike().into_iter().flatten() {
            is_grouped[usize::from(tile)] = true;
        }
        for group in groups {
            let lowest = group.iter().copied().min().unwrap_or(0);
            for &tile in group {
                let number = number(tile);
                let cause = match is_grouped.get_mut(usize::from(tile)) {
                    _ if tile == 0 => {
                        format!("{number} is the blank, which cannot look like a tile")
                    }
                    Some(is_grouped @ false) => {
                        (*is_grouped, looks[usize::from(tile)]) = (true, lowest);
                        continue;
                    }
                    Some(true) => format!("{number} is named twice: put each tile in one group"),
                    None => out_of_range(tile, size),
                };
                return Err(Error::in_alike(&cause));
            }
        }
        self.freedom.get_or_insert_default().looks = looks;
        Ok(self.coloured())
    }

    /// The groups of two or more tiles that look the same, in rising order.
    pub(crate) fn alike(&self) -> Vec<Vec<u16>> {
        let mut groups = vec![Vec::new(); self.size().cells()];
        for tile in 1..self.size().cells() as u16 {
            groups[usize::from(self.look(tile))].push(tile);
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    /// Works out the colours, and drops the freedom if only one board meets the goal.
    fn coloured(mut self) -> Self {
        let cells = self.size().cells();
        let mut shown = vec![Self::FREE; cells];
        for cell in (0..cells).filter(|&cell| !self.is_open(cell)) {
            let look = self.look(self.board.tiles()[cell]);
            shown[usize::from(look)] = look;
        }
        shown[0] = 0;
        let colours = (0..cells as u16).map(|tile| shown[usize::from(self.look(tile))]).collect();
        self.freedom.get_or_insert_default().colours = colours;
        if self.boards(1).is_some() { self.board.into() } else { self }
    }

    /// The width and the height.
    #[must_use]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether `board` counts as solved.
    #[must_use]
    pub fn is_met_by(&self, board: &Board) -> bool {
        let fits = |(cell, &tile)| self.fits(tile, cell);
        board.size() == self.size() && board.tiles().iter().enumerate().all(fits)
    }

    /// Whether any moves lead from `board` to this goal. It takes linear time.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidBoard`] if the two differ in size.
    pub fn is_reachable_from(&self, board: &Board) -> Result<bool, Error> {
        let is_reachable = board.can_reach(&self.board)?;
        Ok(is_reachable || (self.only_board().is_none() && self.board_for(board).is_some()))
    }

    /// The board that meets the goal, if no other does.
    pub(crate) fn only_board(&self) -> Option<&Board> {
        self.freedom.is_none().then_some(&self.board)
    }

    /// [`only_board`](Self::only_board), or why `user`, such as "a lesson", cannot take this goal.
    pub(crate) fn whole(&self, user: &str) -> Result<&Board, Error> {
        self.only_board().ok_or_else(|| {
            let is_open = (0..self.size().cells()).any(|cell| self.is_open(cell));
            let cause = if is_open { "this one has open cells" } else { "some tiles look alike" };
            Error::InvalidOption(format!(
                "{user} needs a goal with one place for each tile, but {cause}"
            ))
        })
    }

    /// Some board that meets the goal.
    pub(crate) fn any_board(&self) -> &Board {
        &self.board
    }

    /// Some board that meets the goal and that `start` can reach.
    pub(crate) fn board_for(&self, start: &Board) -> Option<Board> {
        let parity = start.parity();
        if self.board.parity() == parity {
            return Some(self.board.clone());
        } else if let Some(boards) = self.boards(FEW) {
            return boards.into_iter().find(|board| board.parity() == parity);
        }
        let mut tiles = self.board.tiles().to_vec();
        let mut cell_of = vec![None; tiles.len()];
        let (first, second) = tiles.iter().enumerate().find_map(|(cell, &tile)| {
            let colour = self.colour(tile);
            let slot = if colour == Self::FREE { 0 } else { usize::from(colour) };
            if tile == 0 { None } else { Some((cell_of[slot].replace(cell)?, cell)) }
        })?;
        tiles.swap(first, second);
        Some(Board::of(self.size(), tiles))
    }

    /// All that matters about a tile: tiles of one colour can trade places. The blank's is 0.
    #[inline]
    pub(crate) fn colour(&self, tile: u16) -> u16 {
        self.freedom
            .as_ref()
            .and_then(|freedom| freedom.colours.get(usize::from(tile)))
            .map_or(tile, |&colour| colour)
    }

    /// The colour that must end on `cell`, unless that is open. A colour may have more tiles than
    /// cells that want it, and then the rest end on open cells.
    #[inline]
    pub(crate) fn wanted(&self, cell: usize) -> Option<u16> {
        (!self.is_open(cell)).then(|| self.colour(self.board.tiles()[cell]))
    }

    /// The cell where the blank must end, unless any open one will do.
    pub(crate) fn blank_home(&self) -> Option<usize> {
        Some(self.board.blank()).filter(|&cell| !self.is_open(cell))
    }

    /// Every board that meets the goal, unless they are more than `most`.
    pub(crate) fn boards(&self, most: usize) -> Option<Vec<Board>> {
        let tiles = self.board.tiles();
        let mut counts = vec![0usize; tiles.len()];
        for &tile in tiles {
            counts[usize::from(self.look(tile))] += 1;
        }
        // The cells that have a choice. The open ones come last, and take what the others leave.
        let count_of = |cell: usize| counts[usize::from(self.look(tiles[cell]))];
        let shown = (0..tiles.len()).filter(|&cell| !self.is_open(cell) && count_of(cell) > 1);
        let mut loose: Vec<usize> = shown.collect();
        let mut total = 1usize;
        for &cell in &loose {
            let left = &mut counts[usize::from(self.look(tiles[cell]))];
            total = total.saturating_mul(*left);
            *left -= 1;
        }
        for (earlier, cell) in (0..tiles.len()).filter(|&cell| self.is_open(cell)).enumerate() {
            total = total.saturating_mul(earlier + 1);
            loose.push(cell);
        }
        (total <= most).then(|| {
            let mut boards = Vec::with_capacity(total);
            self.permute(&mut tiles.to_vec(), &loose, &mut boards);
            boards
        })
    }

    /// Lists the ways to share the tiles on the `loose` cells among those cells.
    fn permute(&self, tiles: &mut [u16], loose: &[usize], boards: &mut Vec<Board>) {
        let Some((&cell, rest)) = loose.split_first() else {
            return boards.push(Board::of(self.size(), tiles.to_vec()));
        };
        for &other in loose {
            if self.fits(tiles[other], cell) {
                tiles.swap(cell, other);
                self.permute(tiles, rest, boards);
                tiles.swap(cell, other);
            }
        }
    }

    fn fits(&self, tile: u16, cell: usize) -> bool {
        self.wanted(cell).is_none_or(|colour| colour == self.colour(tile))
    }

    fn look(&self, tile: u16) -> u16 {
        self.freedom
            .as_ref()
            .and_then(|freedom| freedom.looks.get(usize::from(tile)))
            .map_or(tile, |&look| look)
    }

    #[inline]
    fn is_open(&self, cell: usize) -> bool {
        self.freedom.as_ref().is_some_and(|freedom| freedom.open.get(cell) == Some(&true))
    }
}

fn out_of_range(tile: u16, size: Size) -> String {
    format!("{tile} is out of range: a {size} board has the tiles 1 to {}", size.cells() - 1)
}

impl From<Board> for Goal {
    fn from(board: Board) -> Self {
        Self { board, freedom: None }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.write(out, |cell| self.is_open(cell))
    }
}
