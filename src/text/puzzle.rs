//! A start and a goal that are read together: with open cells, repeated tiles or other numbers.

use std::collections::BTreeMap;

use super::{
    Notation, OPEN, ReadError, Reader, Written,
    grid::{self, Grid, Numbering},
    link,
    reader::Wanted,
};
use crate::{
    Problem,
    puzzle::{Board, Error, Goal, GoalName, Metric, Moves, Size, excerpt},
};

/// Tiles that repeat may have any number below this.
const NUMBERS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// All that a text or a link says: a start, a goal, and the numbers that their writer knows the
/// tiles by. It may be unsolvable.
///
/// ```
/// use slidewise::{Metric, Options, Reader, Solver};
///
/// let puzzle = Reader::default().puzzle("1 1 1/2 2 2/3 3 0", Some("3 3 2/2 2 1/1 1 0"))?;
/// assert_eq!(puzzle.start.to_string(), "1 2 3/4 5 6/7 8 0");
/// assert_eq!(puzzle.number(8), 3);
/// let problem = puzzle.into_problem(Metric::Moves)?;
/// assert_eq!(Solver::shared().solve(&problem, Options::default())?.cost, 24);
/// # Ok::<(), slidewise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The start. Tiles that were written the same are different ones here.
    pub start: Board,
    /// The goal, which knows the tiles that look alike.
    pub goal: Goal,
    /// What the text or the share link says is counted.
    pub metric: Option<Metric>,
    /// The moves that came with a share link. They can be made from the start.
    pub moves: Moves,
    /// By tile. It is empty if each tile has its own number.
    numbers: Vec<i32>,
    /// The number that an A stands for, if tiles were written as letters.
    pub(super) letter_a: Option<u16>,
}

impl Puzzle {
    pub(crate) fn of(start: Board, goal: Goal) -> Self {
        let (moves, numbers) = Default::default();
        Self { start, goal, metric: None, moves, numbers, letter_a: None }
    }

    /// The number that a tile was written as. The blank's is 0, unless another was given for it or
    /// 0 is a tile, as in `0 1/-1 2`.
    #[must_use]
    pub fn number(&self, tile: u16) -> i32 {
        self.numbers.get(usize::from(tile)).copied().unwrap_or(i32::from(tile))
    }

    /// The problem of solving this puzzle.
    ///
    /// # Errors
    ///
    /// [`Error::Unsolvable`], which names tiles as [`number`](Self::number) does.
    pub fn into_problem(self, metric: Metric) -> Result<Problem, Error> {
        Problem::new(self.start, self.goal, metric).map_err(|mut error| {
            if let (Error::Unsolvable(why), [_, ..]) = (&mut error, &self.numbers[..]) {
                why.swap = why.swap.map(|tile| self.numbers[usize::from(tile)] as u16);
            }
            error
        })
    }

    /// Makes alike the tiles in each group of numbers, and those that share a number.
    fn with_alike(mut self, groups: &[Vec<i32>]) -> Result<Self, Error> {
        let mut tiles_of = BTreeMap::<i32, Vec<u16>>::new();
        for &tile in self.start.tiles() {
            tiles_of.entry(self.number(tile)).or_default().push(tile);
        }
        let mut alike = vec![Vec::new(); groups.len()];
        for (tiles, group) in alike.iter_mut().zip(groups) {
            for number in group {
                tiles.extend(tiles_of.get(number).ok_or_else(|| {
                    Error::in_alike(&format!("{number} is not a tile of this board"))
                })?);
            }
        }
        for number in groups.iter().flatten() {
            tiles_of.remove(number);
        }
        alike.extend(tiles_of.into_values().filter(|tiles| tiles.len() > 1));
        self.goal = self.goal.clone().with_numbered_alike(&alike, |tile| self.number(tile))?;
        Ok(self)
    }
}

impl Reader {
    /// Reads a start and its goal: a [`GoalName`], or a board in which `?` may hold anything. The two
    /// may repeat tiles if they hold the same ones. With no `goal` it is the one that the text names,
    /// or else the standard one.
    ///
    /// A share link as the `start` brings its goal, alike tiles, metric and moves. A `goal` or
    /// [`alike`](Self::alike) tiles that are given take the place of the link's.
    ///
    /// # Errors
    ///
    /// As for [`Board::parse_goal`], and [`Error::InvalidOption`] for a group of alike tiles that
    /// holds the blank, a number that no tile has, or one that is in a group already. A damaged part
    /// of a link is refused as it would be on its own.
    pub fn puzzle(&self, start: &str, goal: Option<&str>) -> Result<Puzzle, Error> {
        self.written_puzzle(Written::Text(start), goal.map(Written::Text))
    }

    /// [`puzzle`](Self::puzzle), for a program that acts on the kind of fault.
    ///
    /// # Errors
    ///
    /// The same, each with its kind.
    pub fn read(&self, start: &str, goal: Option<&str>) -> Result<Puzzle, ReadError> {
        self.any_puzzle(Written::Text(start), goal.map(Written::Text))
    }

    pub(crate) fn written_puzzle(
        &self,
        start: Written,
        goal: Option<Written>,
    ) -> Result<Puzzle, Error> {
        Ok(self.any_puzzle(start, goal)?)
    }

    /// A start alone, with its numbers, to the standard goal. It may not repeat a tile.
    #[cfg_attr(not(all(target_arch = "wasm32", feature = "bindings")), allow(dead_code))]
    pub(crate) fn written_start(&self, start: Written) -> Result<Puzzle, Error> {
        match self.single_digits(start) {
            Some(start) => Ok(Puzzle::of(start, GoalName::Standard.board(Size::of(3, 3)).into())),
            None => Ok(with_distinct_tiles(&self.grid(start)?, Some(Written::Text("standard")))?),
        }
    }

    fn any_puzzle(&self, start: Written, goal: Option<Written>) -> Result<Puzzle, ReadError> {
        if self.alike.is_empty()
            && let Some(start) = self.single_digits(start)
            && let Some(goal) = match goal.map_or(Some(Ok(GoalName::Standard)), Written::name) {
                Some(Ok(name)) => Some(name.board(start.size())),
                _ => goal.and_then(|goal| self.single_digits(goal)),
            }
        {
            return Ok(Puzzle::of(start, goal.into()));
        }
        let linked = |name| match start {
            Written::Text(text) => link::field(text, name),
            Written::List(..) => Ok(None),
        };
        let linked_goal = linked("goal")?;
        let goal = goal.or(linked_goal.as_deref().map(Written::Text));
        let (mut puzzle, has_repeats) = match self.grid(start) {
            Ok(start) if start.rules.names_alike_tiles && self.alike.is_empty() => {
                let cause = "alike tiles are not read from a text: use the option, or a share link";
                return Err(Error::InvalidOption(cause.to_owned()).into());
            }
            Ok(start) => (with_distinct_tiles(&start, goal)?, false),
            Err(error) => {
                (goal.and_then(|goal| self.with_repeats(start, goal)).ok_or(error)??, true)
            }
        };
        if let Some(metric) = linked("metric")? {
            puzzle.metric = Some(unpunctuated(&metric).parse().map_err(Error::in_link)?);
        }
        if let Some(moves) = linked("moves")? {
            let moves = puzzle.parse_moves(unpunctuated(&moves), Notation::Blank);
            puzzle.moves = moves.map_err(Error::in_link)?;
        }
        Ok(match linked("alike")? {
            Some(groups) if self.alike.is_empty() => groups_in(unpunctuated(&groups))
                .and_then(|groups| puzzle.with_alike(&groups))
                .map_err(Error::in_link)?,
            _ if self.alike.is_empty() && !has_repeats => puzzle,
            _ => puzzle.with_alike(&self.alike)?,
        })
    }

    /// `None` unless both repeat a tile. One that does so alone is mistyped.
    fn with_repeats(&self, start: Written, goal: Written) -> Option<Result<Puzzle, ReadError>> {
        let check = &|grid: &Grid| if repeats_a_tile(grid) { Ok(()) } else { Err(invalid!("")) };
        let start = start.read(&Wanted { width: self.width, blank: self.blank, check }).ok()?;
        let goal = goal.read_goal(start.size, goal_blank(&start, goal), check).ok()?;
        (!start.has(OPEN)).then(|| told_apart(&start, &goal))
    }
}

fn with_distinct_tiles(start: &Grid, goal: Option<Written>) -> Result<Puzzle, ReadError> {
    let (size, numbering) = (start.size, start.numbering());
    let goal = match (goal, goal.and_then(Written::name)) {
        (None, _) => start.rules.goal.clone().transpose()?.unwrap_or_default().board(size).into(),
        (_, Some(Ok(name))) => name.board(size).into(),
        (Some(goal), _) => {
            let check = &|grid: &Grid| goal_cells(grid, numbering).map(drop);
            let grid = goal.read_goal(size, goal_blank(start, goal), check)?;
            Goal::new(size, &goal_cells(&grid, numbering)?)?
        }
    };
    let (letter_a, metric) = (start.letter_a, start.rules.metric);
    let mut puzzle = Puzzle { metric, letter_a, ..Puzzle::of(start.board()?, goal) };
    if start.blank.is_some() || numbering.first == 0 {
        puzzle.numbers = (0..size.cells() as u16).map(|tile| numbering.number(tile)).collect();
    }
    Ok(puzzle)
}

fn goal_cells(goal: &Grid, of_start: Numbering) -> Result<Vec<Option<u16>>, ReadError> {
    let mut numbering = goal.numbering();
    if goal.has(OPEN) {
        // Such a goal may show too little to tell where its numbers start.
        numbering.first = of_start.first;
    } else {
        goal.board()?;
    }
    goal.cells(numbering)
}

/// The blank's number in a goal, if it must be taken from the start. A whole goal tells its own.
fn goal_blank(start: &Grid, goal: Written) -> Option<i32> {
    let is_open = match goal {
        Written::Text(text) => text.contains('?'),
        Written::List(numbers, _) => numbers.contains(&OPEN),
    };
    start.blank.or((is_open && start.numbering().first == 0).then_some(-1))
}

fn repeats_a_tile(grid: &Grid) -> bool {
    let (blank, mut is_seen) = (grid.numbering().blank, vec![false; NUMBERS]);
    grid.numbers.iter().filter(|&&number| number != blank).any(|&number| {
        is_seen.get_mut(number as usize).is_some_and(|is_seen| std::mem::replace(is_seen, true))
    })
}

/// Gives each cell of a start with repeats a tile of its own, and deals the same tiles to the goal.
fn told_apart(start: &Grid, goal: &Grid) -> Result<Puzzle, ReadError> {
    let mut numbers = vec![start.numbering().blank];
    // By number, and in the last place for the blank: the tiles that the goal has yet to take.
    let mut tiles_of = vec![Vec::new(); NUMBERS + 1];
    let slot = |number: i32, blank: i32| match number as usize {
        _ if number == blank => Ok(NUMBERS),
        slot @ ..NUMBERS => Ok(slot),
        _ => Err(invalid!("{number} is out of range: walls and blocks are not supported")),
    };
    let mut tiles = Vec::new();
    for &number in &start.numbers {
        let tile = if number == numbers[0] { 0 } else { numbers.len() as u16 };
        numbers.extend((tile > 0).then_some(number));
        tiles_of[slot(number, numbers[0])?].push(tile);
        tiles.push(tile);
    }
    match tiles_of[NUMBERS].len() {
        0 => return Err(invalid!("the blank is missing: write it as 0 or x")),
        1 => {}
        _ => return Err(grid::several_blanks()),
    }
    let (blank, mut cells) = (goal.numbering().blank, Vec::new());
    for &number in &goal.numbers {
        let surplus = || {
            let tile: &dyn std::fmt::Display = if number == blank { &"the blank" } else { &number };
            invalid!("the goal has {tile} more often than the board: give both the same tiles")
        };
        cells.push(match number {
            OPEN => None,
            _ => Some(tiles_of[slot(number, blank)?].pop().ok_or_else(surplus)?),
        });
    }
    let goal = Goal::new(start.size, &cells)?;
    Ok(Puzzle {
        numbers,
        letter_a: start.letter_a,
        metric: start.rules.metric,
        ..Puzzle::of(Board::of(start.size, tiles), goal)
    })
}

/// The last field of a link, without the end of the sentence that the link stands in.
fn unpunctuated(field: &str) -> &str {
    field.trim_end_matches(['.', ',', ';', '!', '?'])
}

/// The groups in a link's `1,2,3/7,8`.
fn groups_in(text: &str) -> Result<Vec<Vec<i32>>, Error> {
    let numbers = |group: &str| group.split(',').map(str::parse).collect();
    text.split('/').map(numbers).collect::<Result<_, _>>().map_err(|_| {
        Error::in_alike(&format!("{} is damaged: write groups like 1,2,3/7,8", excerpt(text)))
    })
}
