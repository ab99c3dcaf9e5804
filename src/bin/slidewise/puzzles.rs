//! The puzzles in the command's input: each board with its goal.

use std::{
    io::{self, Read},
    path::Path,
};

use slidewise::{Error, Puzzle, ReadError, ReadErrorKind, Reader};

use crate::{
    arguments::Arguments,
    failure::Failure,
    input,
    lines::{self, Lines},
    records::{self, Record, Records},
    table::{self, Header},
};

/// How many lines of titles may put the end of a start off the middle of its text.
const MOST_TITLES: usize = 8;

/// A puzzle or what is wrong with it.
pub struct Entry {
    pub puzzle: Result<Puzzle, ReadError>,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// How far the input had been read at its end.
    pub bytes_read: u64,
    /// What a table calls it.
    pub id: Option<String>,
}

/// The one puzzle on the command line or in the input.
pub fn only(arguments: &Arguments) -> Result<Puzzle, Failure> {
    let text = match arguments.board() {
        Some(text) => text,
        None => input::open(arguments.file.as_deref())?.text(lines::MOST_BYTES)?,
    };
    let puzzle = if arguments.is_goal_next() {
        only_pair(&text, arguments)
    } else {
        arguments.reader().read(&text, arguments.goal())
    };
    puzzle.map_err(|ReadError { error, kind }| {
        let is_file = arguments.board().is_some() && Path::new(&text).is_file();
        Failure::Puzzle(Error::InvalidBoard(match kind {
            _ if is_file => format!("\"{text}\" is a file: put --file before it"),
            ReadErrorKind::SeveralBoards => format!("{error}, or use --batch or --goal next"),
            ReadErrorKind::UnclearWidth => format!("{error}. Or give its --width"),
            _ => return error.into(),
        }))
    })
}

fn only_pair(text: &str, arguments: &Arguments) -> Result<Puzzle, ReadError> {
    let mut puzzles = Vec::new();
    // A text in memory is always read to its end.
    _ = each(text.as_bytes(), arguments, |entry| puzzles.push(entry.puzzle));
    match &puzzles[..] {
        [] => arguments.reader().read(text, None),
        [puzzle @ Ok(_)] => puzzle.clone(),
        [Err(error), ..] => {
            in_halves(text, &arguments.reader()).and_then(Result::ok).ok_or(error.clone())
        }
        _ => Err(invalid("there is more than a board and its goal: use --batch")),
    }
}

/// Gives `visit` each puzzle as soon as it is read.
pub fn each(
    input: impl Read,
    arguments: &Arguments,
    mut visit: impl FnMut(Entry),
) -> io::Result<()> {
    let mut records = Records::new(input, arguments.reader());
    let mut puzzles = Puzzles {
        reader: arguments.reader(),
        goal: arguments.goal(),
        model: String::new(),
        count: 0,
    };
    while let Some(Record { text, line }) = records.next()? {
        let puzzle = if !arguments.is_goal_next() {
            puzzles.with_common_goal(text)
        } else if let Some(pair) = in_halves(&text, &puzzles.reader) {
            pair
        } else if records::words_in_title(&text, &puzzles.reader) > usize::from(puzzles.count > 0) {
            // A title that was taken for a start would pair each later goal with the next start.
            // After the first pair, one word is more likely a start that has gone wrong.
            continue;
        } else if let Some(goal) = records.next()? {
            puzzles.reader.read(&text, Some(&goal.text))
        } else {
            Err(no_goal())
        };
        puzzles.count += 1;
        visit(Entry { puzzle, line, bytes_read: records.lines.bytes_read, id: None });
    }
    records.header.map_or(Ok(()), |header| each_row(records.lines, &header, arguments, visit))
}

fn each_row(
    lines: Lines<impl Read>,
    header: &Header,
    arguments: &Arguments,
    mut visit: impl FnMut(Entry),
) -> io::Result<()> {
    let (mut rows, mut row) = (table::rows(lines, header.separator), csv::StringRecord::new());
    while rows.read_record(&mut row)? {
        let (board, cell) = (header.board(&row), |name| header.cell(&row, name));
        let is_comment = board.trim().is_empty() && records::is_remark(&row[0]);
        if is_comment
            || records::is_remark(&board) && !board.contains('\n')
            || row.as_slice().trim().is_empty()
        {
            continue;
        }
        let read = || {
            let goal = arguments.goal().or(cell("goal"));
            let mut reader = arguments.reader();
            reader.width = reader.width.or_else(|| cell("width")?.parse().ok());
            let mut puzzle = reader.read(&board, goal)?;
            puzzle.metric = cell("metric").map(str::parse).transpose()?.or(puzzle.metric);
            if arguments.is_goal_next() && goal.is_none() { Err(no_goal()) } else { Ok(puzzle) }
        };
        let Lines { count, bytes_read, .. } = *rows.get_ref();
        let line = count - row.as_slice().trim_end().matches('\n').count() as u64;
        visit(Entry { puzzle: read(), line, bytes_read, id: cell("id").map(str::to_owned) });
    }
    Ok(())
}

/// Reads boards that share a goal, with what the lines before them have shown.
struct Puzzles<'a> {
    reader: Reader,
    goal: Option<&'a str>,
    /// The last board that was read without help.
    model: String,
    /// The number of puzzles before this one.
    count: u64,
}

impl Puzzles<'_> {
    fn with_common_goal(&mut self, text: String) -> Result<Puzzle, ReadError> {
        let read = |text: &str| self.reader.read(text, self.goal);
        match read(&text) {
            Ok(puzzle) => {
                self.model = text;
                Ok(puzzle)
            }
            Err(error) if text.contains('\n') => Err(error),
            Err(error) => {
                match self.cut_like_the_model(&text).or_else(|| self.only_column(&text)) {
                    Some(board) => read(&board),
                    None => {
                        self.without_an_end(&text).find_map(|board| read(&board).ok()).ok_or(error)
                    }
                }
            }
        }
    }

    /// The board in a row of a table with no header, if every other column is one word.
    fn only_column(&self, text: &str) -> Option<String> {
        table::SEPARATORS.into_iter().find_map(|separator| {
            let columns = table::fields(text, separator);
            let (boards, others): (Vec<_>, Vec<_>) =
                columns.iter().partition(|column| self.reader.board(column).is_ok());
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

    /// A line without its place in the file, from 0 or 1, and a long one without its answer's length.
    /// Either may be a tile as well.
    fn without_an_end(&self, text: &str) -> impl Iterator<Item = String> {
        let line = words(text);
        let place = line.first().and_then(|first| first.parse().ok());
        let is_unclear = line.first() == line.last();
        let has_place = place.is_some_and(|place| (self.count..=self.count + 1).contains(&place))
            && !(is_unclear && self.count == 0);
        let without_length =
            (line.len() > 16 && !is_unclear).then(|| line[..line.len() - 1].join(" "));
        has_place.then(|| line[1..].join(" ")).into_iter().chain(without_length)
    }
}

/// A start and a goal with nothing between them, on one line or on several.
fn in_halves(text: &str, reader: &Reader) -> Option<Result<Puzzle, ReadError>> {
    let (gap, reach) = if text.trim().contains('\n') { ("\n", MOST_TITLES / 2) } else { (" ", 0) };
    let parts = if gap == " " { words(text.trim()) } else { text.lines().collect() };
    let middle = parts.len() / 2;
    let halves = (middle..=middle + reach)
        .chain((middle.saturating_sub(reach)..middle).rev())
        .filter_map(|end| parts.split_at_checked(end))
        .map(|(start, goal)| [start.join(gap), goal.join(gap)]);
    let read = |[start, goal]: [String; 2]| reader.read(&start, Some(&goal));
    let is_mistyped_pair = |halves: &[String; 2]| {
        halves.iter().any(|half| reader.board(half).is_ok())
            && halves.iter().all(|half| records::looks_whole(half, reader))
    };
    halves
        .clone()
        .map(read)
        .find(Result::is_ok)
        .or_else(|| halves.take(1).find(is_mistyped_pair).map(read))
}

fn no_goal() -> ReadError {
    invalid("no goal follows the board")
}

fn invalid(cause: &str) -> ReadError {
    Error::InvalidBoard(cause.to_owned()).into()
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect()
}
