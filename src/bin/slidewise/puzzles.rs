//! The puzzles in the command's input: each board with its goal.

use std::{
    io::{self, Read},
    path::PathBuf,
};

use image::ImageFormat;
use slidewise::{Error, Moves, Puzzle, ReadError, ReadErrorKind, Reader};

use crate::{
    arguments::Arguments,
    columns,
    extras::{Extras, words},
    failure::Failure,
    input, lines,
    records::{self, Record, Records},
};

/// How many lines of titles may put the end of a start off the middle of its text.
const MOST_TITLES: usize = 8;

/// A puzzle or what is wrong with it.
pub struct Entry {
    pub puzzle: Result<Puzzle, ReadError>,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// How far the input had been read by then.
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
        let named = arguments.board().map(PathBuf::from).filter(|path| path.is_file());
        let file = named.as_ref().or(arguments.file.as_ref());
        let is_picture = file.is_some_and(|file| ImageFormat::from_path(file).is_ok());
        Failure::Puzzle(Error::InvalidBoard(match kind {
            _ if is_picture => "that file is a picture: put --picture before it".to_owned(),
            _ if named.is_some() => format!("\"{text}\" is a file: put --file before it"),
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
    let (reader, mut count) = (arguments.reader(), 0);
    let mut extras = Extras { reader: &reader, goal: arguments.goal(), model: String::new() };
    let mut records = Records::new(input, arguments);
    while let Some(Record { text, line, bytes_read }) = records.next()? {
        if records::states_rules(&text, arguments) {
            let cause = "names a goal or a metric apart from any board: use --goal or --metric";
            return Err(io::Error::other(format!("line {line} {cause}")));
        }
        let puzzle = if !arguments.is_goal_next() {
            extras.read(text, count)
        } else if let Some(pair) = in_halves(&text, &reader) {
            pair
        } else if records::words_in_title(&text, &reader) > usize::from(count > 0) {
            // A title that was taken for a start would pair each later goal with the next start.
            // After the first pair, one word is more likely a start that has gone wrong.
            continue;
        } else if let Some(goal) = records.next()? {
            reader.read(&text, Some(&goal.text))
        } else {
            Err(no_goal())
        };
        count += 1;
        visit(Entry { puzzle, line, bytes_read, id: None });
    }
    records
        .header
        .map_or(Ok(()), |header| columns::each_row(records.lines, &header, arguments, visit))
}

/// A start and a goal with nothing between them, on one line or on several.
fn in_halves(text: &str, reader: &Reader) -> Option<Result<Puzzle, ReadError>> {
    let (gap, reach) = if text.trim().contains('\n') { ("\n", MOST_TITLES / 2) } else { (" ", 0) };
    let parts = if gap == " " { words(text.trim()) } else { text.lines().collect() };
    let middle = parts.len() / 2;
    let ends = (middle..=middle + reach).chain(middle.saturating_sub(reach)..middle);
    let halves = ends.filter_map(|end| parts.split_at_checked(end));
    let halves = halves.map(|(start, goal)| [start.join(gap), goal.join(gap)]);
    let read = |[start, goal]: [String; 2]| reader.read(&start, Some(&goal));
    let is_mistyped_pair = |halves: &[String; 2]| {
        halves.iter().any(|half| reader.board(half).is_ok())
            && halves.iter().all(|half| records::looks_whole(half, reader))
    };
    let pair = halves.clone().map(read).find(Result::is_ok);
    pair.or_else(|| halves.take(1).find(is_mistyped_pair).map(read))
}

pub fn no_goal() -> ReadError {
    invalid("no goal follows the board")
}

pub fn invalid(cause: &str) -> ReadError {
    Error::InvalidBoard(cause.to_owned()).into()
}

/// The only puzzle, and `moves` from its start. They are `-` if standard input holds them.
pub fn with_moves(moves: &str, arguments: &Arguments) -> Result<(Puzzle, Moves), Failure> {
    /// Enough for the most moves that the library takes, in any notation that it writes.
    const MOST_BYTES: usize = 101 << 20;
    let is_board_piped = arguments.board().is_none()
        && arguments.file.as_ref().is_none_or(|file| file.as_os_str() == "-");
    if moves == "-" && is_board_piped {
        let cause = "standard input holds the moves, so give the board or its --file";
        return Err(Error::InvalidOption(cause.to_owned()).into());
    }
    let puzzle = only(arguments)?;
    let text = if moves == "-" { &input::open(None)?.text(MOST_BYTES)? } else { moves };
    let moves = puzzle.read_moves(text, arguments.notation)?;
    Ok((puzzle, moves))
}
