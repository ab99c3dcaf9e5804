//! The puzzles in a table that has a header: each row's board, with what its other columns say.

use std::io::{self, Read};

use csv::StringRecord;
use slidewise::{Puzzle, ReadError};

use crate::{
    arguments::{self, Arguments},
    lines::Lines,
    puzzles::{Entry, invalid, no_goal},
    records,
    table::{self, GOAL_NAMES, Header, ID_NAMES},
};

/// Gives `visit` each row's puzzle as soon as it is read.
pub fn each_row(
    lines: Lines<impl Read>,
    header: &Header,
    arguments: &Arguments,
    mut visit: impl FnMut(Entry),
) -> io::Result<()> {
    if header.is_ambiguous() {
        return Err(io::Error::other("the table has two columns of boards, or two of goals"));
    }
    let (mut rows, mut row) = (table::rows(lines, header.separator), StringRecord::new());
    while rows.read_record(&mut row)? {
        let text = row.as_slice().trim();
        let is_lone = row.get(0).map(str::trim) == Some(text) && !text.contains('\n');
        if text.is_empty() || (is_lone && records::is_remark(text)) || header.is_repeated_in(&row) {
            continue;
        }
        let Lines { count, bytes_read, .. } = *rows.get_ref();
        let line = count - row.as_slice().trim_end().matches('\n').count() as u64;
        let id = header.cell(&row, &ID_NAMES).map(str::to_owned);
        visit(Entry { puzzle: puzzle_in(&row, header, arguments), line, bytes_read, id });
    }
    Ok(())
}

/// An option takes the place of its column.
fn puzzle_in(
    row: &StringRecord,
    header: &Header,
    arguments: &Arguments,
) -> Result<Puzzle, ReadError> {
    let cell = |names: &[&str]| header.cell(row, names).filter(|cell| !cell.is_empty());
    let (mut text, mut reader) = (header.board(row), arguments.reader());
    if text.trim().is_empty() && row.as_slice().ends_with('\n') {
        return Err(invalid("a quotation mark is never closed, and takes in the rest of the file"));
    }
    if let (None, Some(width)) = (reader.width, cell(&["width"])) {
        let width = width.trim_end_matches(".0").parse();
        reader.width = Some(width.map_err(|_| invalid("the width is no whole number"))?);
    }
    if let (true, Some(alike)) = (reader.alike.is_empty(), cell(&["alike"])) {
        reader.alike =
            arguments::groups(alike).map_err(|how| invalid(&format!("for alike, {how}")))?.0;
    }
    // As notes, which the reader weighs against the tiles: a `blank` may be a number or a place.
    for name in ["height", "blank"] {
        text.extend(
            cell(&[name]).map(|value| format!("\n{name}: {}", value.trim_end_matches(".0"))),
        );
    }
    let goal = arguments.goal().or(cell(&GOAL_NAMES));
    let mut puzzle = reader.read(&text, goal)?;
    let metric = cell(&["metric"]).map(|metric| metric.to_lowercase().parse());
    puzzle.metric = metric.transpose()?.or(puzzle.metric);
    if arguments.is_goal_next() && goal.is_none() { Err(no_goal()) } else { Ok(puzzle) }
}
