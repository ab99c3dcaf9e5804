//! The way that a person solves a board: one outer line after another, and then the last 2x2.
//!
//! `line` puts the lines in order, `area` steers one tile, `pair` deals with the last two of a line,
//! and `technique` has the words. Each move depends on the board alone, and not on how it came about.
//! So after any move of a lesson, the lesson for the new board is the rest of it.

mod area;
mod line;
mod pair;
mod technique;

pub use self::technique::StageKind;
use self::{area::Area, line::Line, pair::Pair, technique::Technique};
use crate::{Board, Error, Metric, Move, Moves, Puzzle};

/// Each stage lists the finished tiles, so a lesson grows with the square of this.
const MOST_CELLS: usize = 2500;

/// One step of a [`lesson`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Which technique it is.
    pub kind: StageKind,
    /// The one to three tiles that it is about, in the order that the text names them.
    pub tiles: Vec<u16>,
    /// At least one move.
    pub moves: Moves,
    /// Every tile that is home for good once the moves are made.
    pub finished: Vec<u16>,
    /// One plain sentence.
    pub text: String,
}

/// The stages by which a person would take `start` to `goal`. After any of their moves, the lesson
/// for the new board is the rest of this one.
///
/// ```
/// use slidewise::{StageKind, lesson};
///
/// let stages = lesson(&"0 1 3/4 2 5/7 8 6".parse()?, &"1 2 3/4 5 6/7 8 0".parse()?)?;
/// assert_eq!(stages[0].text, "Bring 1 to its place in the top row.");
/// assert_eq!((stages[1].kind, &stages[1].tiles[..]), (StageKind::TurnIn, &[3, 2][..]));
/// # Ok::<(), slidewise::Error>(())
/// ```
///
/// # Errors
///
/// As for [`solve_between`](crate::solve_between), and [`Error::TooLarge`] for over 2,500 cells.
pub fn lesson(start: &Board, goal: &Board) -> Result<Vec<Stage>, Error> {
    Puzzle::of(start.clone(), goal.clone().into()).lesson()
}

impl Puzzle {
    /// The [`lesson`] for this puzzle, with tiles named by their [numbers](Self::number).
    ///
    /// # Errors
    ///
    /// As for [`lesson`], and [`Error::InvalidOption`] if cells are open or tiles look alike.
    pub fn lesson(&self) -> Result<Vec<Stage>, Error> {
        let (goal, size) = (self.goal.whole("a lesson")?, self.start.size());
        if size.cells() > MOST_CELLS {
            return Err(Error::TooLarge(format!(
                "a {size} board is too large for a lesson, which may have {MOST_CELLS} cells, as 50x50 has"
            )));
        }
        self.clone().into_problem(Metric::Moves)?;
        let mut teacher = Teacher {
            puzzle: self,
            goal,
            board: self.start.clone(),
            area: Area::new(size),
            finished: Vec::new(),
            stages: Vec::new(),
        };
        let (lines, square) = line::in_order(goal);
        for line in &lines {
            teacher.solve_line(line);
        }
        teacher.solve_square(square);
        Ok(teacher.stages)
    }
}

/// A lesson in the making. A tile is known here by its home, the cell where it belongs.
struct Teacher<'a> {
    puzzle: &'a Puzzle,
    goal: &'a Board,
    /// The board after the stages so far.
    board: Board,
    area: Area,
    finished: Vec<u16>,
    stages: Vec<Stage>,
}

impl Teacher<'_> {
    fn solve_line(&mut self, line: &Line) {
        let (singles, &homes) = line.cells.split_last_chunk().expect("a side is at least 2");
        self.area.face(line);
        for &home in singles {
            let moves = self.area.bring(self.board.blank(), self.cell_of(home), home, None);
            self.add(Technique::Fetch(line), &[home], moves);
            self.finish(&[home]);
        }
        while homes.map(|home| self.cell_of(home)) != homes {
            let pair = Pair { area: &self.area, line, homes };
            let (technique, about, moves) =
                pair.next_stage(self.board.blank(), homes.map(|home| self.cell_of(home)));
            self.add(technique, &about, moves);
        }
        self.finish(&homes);
    }

    /// The 12 boards of a 2x2 form a ring, so the goal is at most 6 moves away in one direction.
    /// The cells of the `square` are in clockwise order.
    fn solve_square(&mut self, square: [usize; 4]) {
        let size = self.board.size();
        let blank = square.iter().take_while(|&&cell| cell != self.board.blank()).count();
        let circle = |stride: usize| {
            let (mut tiles, mut moves) = (self.board.tiles().to_vec(), Vec::new());
            while tiles != self.goal.tiles() {
                let [from, to] = [0, 1].map(|i| square[(blank + (moves.len() + i) * stride) % 4]);
                tiles.swap(from, to);
                moves.push(area::direction(size, from, to));
            }
            moves
        };
        // The tiles go round against the blank.
        let is_clockwise = circle(3).len() <= 6;
        let moves = circle(if is_clockwise { 3 } else { 1 });
        let mut homes = vec![square[0], square[1], square[3], square[2]];
        homes.retain(|&home| home != self.goal.blank());
        self.add(Technique::Rotate { is_clockwise }, &homes, moves);
        self.finish(&homes);
    }

    /// Makes `moves` a stage about the tiles of these `homes`, unless there are none to make.
    fn add(&mut self, technique: Technique, homes: &[usize], moves: Vec<Move>) {
        if moves.is_empty() {
            return;
        }
        self.board = self.board.apply(&moves).expect("the moves stay on the board");
        let tiles = self.numbers(homes);
        let (kind, text) = (technique.kind(), technique.sentence(&tiles, &moves));
        let finished = self.finished.clone();
        self.stages.push(Stage { kind, tiles, moves: moves.into(), finished, text });
    }

    /// Sets aside tiles that are home, which they have been since the last stage.
    fn finish(&mut self, homes: &[usize]) {
        let tiles = self.numbers(homes);
        if let Some(stage) = self.stages.last_mut() {
            stage.finished.extend(&tiles);
        }
        self.finished.extend(&tiles);
        self.area.close(homes);
    }

    fn cell_of(&self, home: usize) -> usize {
        self.board.tiles().iter().take_while(|&&tile| tile != self.goal.tiles()[home]).count()
    }

    fn numbers(&self, homes: &[usize]) -> Vec<u16> {
        homes.iter().map(|&home| self.puzzle.number(self.goal.tiles()[home]) as u16).collect()
    }
}
