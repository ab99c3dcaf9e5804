//! The puzzles in the command's input: each board with its goal.

use std::{
    io::{self, Read},
    path::Path,
};

use slidewise::{Error, Puzzle, Reader};

use crate::{
    arguments::Arguments,
    failure::Failure,
    input,
    records::{self, Record, Records},
};

/// The one puzzle on the command line or in the input.
pub fn only(arguments: &Arguments) -> Result<Puzzle, Failure> {
    let text = match arguments.board() {
        Some(text) => text,
        None => input::open(arguments.file.as_deref())?.text(records::MOST_BYTES)?,
    };
    let puzzle = if arguments.is_goal_next() {
        only_pair(&text, arguments)
    } else {
        arguments.reader().puzzle(&text, arguments.goal())
    };
    Ok(puzzle.map_err(|error| match error {
        Error::InvalidBoard(_) if arguments.board().is_some() && Path::new(&text).is_file() => {
            Error::InvalidBoard(format!("\"{text}\" is a file: put --file before it"))
        }
        Error::InvalidBoard(cause) if cause.ends_with("give one at a time") => {
            Error::InvalidBoard(format!("{cause}, or use --batch or --goal next"))
        }
        Error::InvalidBoard(cause) if cause.ends_with("in rows") => {
            Error::InvalidBoard(format!("{cause}, or use --width"))
        }
        error => error,
    })?)
}

fn only_pair(text: &str, arguments: &Arguments) -> Result<Puzzle, Error> {
    let mut puzzles = Puzzles::new(text.as_bytes(), arguments);
    let mut next = || puzzles.next(&mut || ()).ok().flatten();
    match (next(), next()) {
        (Some((_, puzzle)), None) | (Some((_, puzzle @ Err(_))), _) => puzzle,
        (None, _) => arguments.reader().puzzle(text, None),
        _ => {
            Err(Error::InvalidBoard("there is more than a board and its goal: use --batch".into()))
        }
    }
}

pub struct Puzzles<R> {
    pub records: Records<R>,
    reader: Reader,
    goal: Option<String>,
    is_goal_next: bool,
    /// The last board that was read without help.
    model: String,
    /// The number of puzzles before this one.
    count: u64,
}

impl<R: Read> Puzzles<R> {
    pub fn new(input: R, arguments: &Arguments) -> Self {
        Self {
            records: Records::new(input, arguments.reader()),
            reader: arguments.reader(),
            goal: arguments.goal().map(str::to_owned),
            is_goal_next: arguments.is_goal_next(),
            model: String::new(),
            count: 0,
        }
    }

    /// The line on which the next puzzle starts, and the puzzle or what is wrong with it.
    pub fn next(
        &mut self,
        before_waiting: &mut dyn FnMut(),
    ) -> io::Result<Option<(u64, Result<Puzzle, Error>)>> {
        let Some(Record { text, line }) = self.records.next(before_waiting)? else {
            return Ok(None);
        };
        let puzzle = if !self.is_goal_next {
            self.with_common_goal(text)
        } else if let Some(pair) = self.in_halves(&text) {
            pair
        } else if let Some(goal) = self.records.next(before_waiting)? {
            self.reader.puzzle(&text, Some(&goal.text))
        } else {
            Err(Error::InvalidBoard("no goal follows the board".to_owned()))
        };
        self.count += 1;
        Ok(Some((line, puzzle)))
    }

    fn with_common_goal(&mut self, text: String) -> Result<Puzzle, Error> {
        let read = |text: &str| self.reader.puzzle(text, self.goal.as_deref());
        match read(&text) {
            Ok(puzzle) => {
                self.model = text;
                Ok(puzzle)
            }
            Err(error) if text.contains('\n') => Err(error),
            Err(error) => {
                match self.cut_like_the_model(&text).or_else(|| self.only_column(&text)) {
                    Some(board) => read(&board),
                    None => self
                        .without_its_number(&text)
                        .and_then(|board| read(&board).ok())
                        .ok_or(error),
                }
            }
        }
    }

    /// The board in a row of a table, if every other column is one word.
    fn only_column(&self, text: &str) -> Option<String> {
        ['\t', ';', ','].into_iter().find_map(|separator| {
            let (boards, others): (Vec<_>, Vec<_>) =
                text.split(separator).partition(|column| self.reader.board(column).is_ok());
            let is_alone =
                boards.len() == 1 && others.iter().all(|column| words(column).len() <= 1);
            is_alone.then(|| boards[0].to_owned())
        })
    }

    /// A line without the number in front or behind that the lines before it had. Alone, a line that
    /// starts and ends with the same number does not tell which is the tile.
    fn cut_like_the_model(&self, text: &str) -> Option<String> {
        let (model, line) = (words(&self.model), words(text));
        if line.len() != model.len() {
            return None;
        }
        let board = self.reader.board(&self.model).ok()?;
        let cells = board.size().cells();
        let cut = |words: &[&str], front: usize| Some(words.get(front..front + cells)?.join(" "));
        let gives_board = |&front: &usize| {
            cut(&model, front).is_some_and(|tiles| self.reader.board(&tiles).as_ref() == Ok(&board))
        };
        cut(&line, (0..2).find(gives_board)?).filter(|_| line.len() > cells)
    }

    /// A line without its place in the file, from 0 or 1, which may be a tile as well.
    fn without_its_number(&self, text: &str) -> Option<String> {
        let line = words(text);
        let (first, tiles) = line.split_first()?;
        let is_place =
            first.parse().is_ok_and(|place| (self.count..=self.count + 1).contains(&place));
        let may_be_a_length = self.count == 0 && tiles.last() == Some(first);
        (is_place && !may_be_a_length).then(|| tiles.join(" "))
    }

    /// A start and a goal with nothing between them, on one line or in one paragraph.
    fn in_halves(&self, text: &str) -> Option<Result<Puzzle, Error>> {
        let gap = if text.contains('\n') { "\n" } else { " " };
        let parts: Vec<&str> = if gap == " " { words(text) } else { text.lines().collect() };
        let (start, goal) = parts.split_at(parts.len() / 2);
        let (start, goal) = (start.join(gap), goal.join(gap));
        let is_board = |text: &str| self.reader.board(text).is_ok();
        let looks_whole = |text: &str| records::looks_whole(text, &self.reader);
        let pair = self.reader.puzzle(&start, Some(&goal));
        let is_mistyped_pair =
            || (is_board(&start) && looks_whole(&goal)) || (looks_whole(&start) && is_board(&goal));
        (pair.is_ok() || is_mistyped_pair()).then_some(pair)
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect()
}
