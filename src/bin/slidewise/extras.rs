//! Finds the board in a line of a batch that has more in it: its number, its length or other columns.

use slidewise::{GoalName, Puzzle, ReadError, Reader};

use crate::{puzzles::invalid, table};

/// Reads lines that share a goal, with what those before them have shown.
pub struct Extras<'a> {
    pub reader: &'a Reader,
    pub goal: Option<&'a str>,
    /// The last line that was read as it stood.
    pub model: String,
}

impl Extras<'_> {
    /// Reads the puzzle that `count` others came before.
    pub fn read(&mut self, text: String, count: u64) -> Result<Puzzle, ReadError> {
        let read = |text: &str| self.reader.read(text, self.goal);
        let puzzle = read(&text);
        if puzzle.is_ok() {
            self.model = text;
        } else if !text.contains('\n') {
            let (line, reader) = (words(&text), self.reader);
            if self.goal.is_none() && names_a_goal(&text) {
                return Err(invalid("a column may name a goal: give the table a header"));
            }
            let board = cut_like(&self.model, &line, reader).or_else(|| only_column(&text, reader));
            let likely =
                || without_an_end(&line, count).map(|board| read(&board)).find(Result::is_ok);
            return board.map(|board| read(&board)).or_else(likely).unwrap_or(puzzle);
        }
        puzzle
    }
}

/// A line without the number in front or behind that the `model` had. Alone, a line that starts and
/// ends with the same number does not tell which is the tile.
fn cut_like(model: &str, line: &[&str], reader: &Reader) -> Option<String> {
    let board = reader.board(model).ok()?;
    let (model, cells) = (words(model), board.size().cells());
    let cut = |words: &[&str], front: usize| Some(words.get(front..front + cells)?.join(" "));
    let gives_board = |&front: &usize| {
        cut(&model, front).is_some_and(|tiles| reader.board(&tiles).as_ref() == Ok(&board))
    };
    cut(line, (0..2).find(gives_board)?).filter(|_| line.len() == model.len() && line.len() > cells)
}

/// The board in a row of a table with no header, if every other column is one word.
fn only_column(text: &str, reader: &Reader) -> Option<String> {
    table::SEPARATORS.into_iter().find_map(|separator| {
        let columns = table::fields(text, separator);
        let (boards, others): (Vec<_>, Vec<_>) =
            columns.iter().partition(|column| reader.board(column).is_ok());
        let is_alone = boards.len() == 1 && others.iter().all(|column| words(column).len() <= 1);
        is_alone.then(|| boards[0].to_owned())
    })
}

/// Whether a column of a row is the name of another goal than the standard one.
fn names_a_goal(row: &str) -> bool {
    words(row)
        .iter()
        .any(|word| word.parse().is_ok_and(|name: GoalName| name != GoalName::Standard))
}

/// A line without its place in the file, from 0 or 1, and a long one without its answer's length.
fn without_an_end(line: &[&str], count: u64) -> impl Iterator<Item = String> {
    let place = line.first().and_then(|first| first.parse().ok());
    let is_clear = line.first() != line.last();
    let has_place = place.is_some_and(|place| (count..=count + 1).contains(&place));
    let without_place = (has_place && (is_clear || count > 0)).then(|| line[1..].join(" "));
    let without_length = (line.len() > 16 && is_clear).then(|| line[..line.len() - 1].join(" "));
    without_place.into_iter().chain(without_length)
}

pub fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect()
}
