//! Numbers at the edge of a board that are no tiles: the headings of a spreadsheet or a data frame,
//! and the number before a benchmark's line or the length after it.

use super::{
    spacing,
    table::{self, Row},
    word,
};

pub(super) const UNCLEAR: &str =
    "there is one number too many, and it could be the first or the last: remove it";

/// On a smaller board, a few mistyped tiles could pass for a margin.
const FEWEST_CELLS: usize = 8;

/// The rows as they stand, and then each way to cut off what looks like a margin.
pub(super) fn readings(rows: Vec<Row<'_>>, width: Option<usize>) -> Vec<Vec<Row<'_>>> {
    let mut readings = Vec::new();
    for (first, second) in [(1, 0), (0, 1), (1, 1)] {
        let cut = match &rows[..] {
            [] => return readings,
            [list] => without_ends(list, first, second, width),
            _ => without_headings(&rows, first, second),
        };
        let is_board =
            |cut: &Vec<Row>| table::cells(cut).len() >= FEWEST_CELLS && table::has_blank(cut);
        readings.extend(cut.filter(is_board));
    }
    readings.insert(0, rows);
    readings
}

fn without_headings<'a>(rows: &[Row<'a>], top: usize, left: usize) -> Option<Vec<Row<'a>>> {
    let mut above = rows[0].cells.clone();
    above.retain(|cell| !word::is_empty(cell));
    let body = &rows[top..];
    let beside: Vec<&str> = body.iter().filter_map(|row| row.cells.first().copied()).collect();
    let is_bullets = beside.iter().all(|cell| matches!(*cell, "-" | "*" | "."));
    let fits = (top == 0 || counts_up(&above)) && (left == 0 || is_bullets || counts_up(&beside));
    let cut = |row: &Row<'a>| Row::of(row.line, row.cells.get(left..).unwrap_or(&[]));
    (fits && body.len() > 1).then(|| body.iter().map(cut).collect())
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, …
fn counts_up(cells: &[&str]) -> bool {
    let starts_at =
        |first| cells.iter().zip(first..).all(|(cell, n)| word::number(cell) == Some(n));
    starts_at(0) || starts_at(1)
}

fn without_ends<'a>(
    list: &Row<'a>,
    front: usize,
    back: usize,
    width: Option<usize>,
) -> Option<Vec<Row<'a>>> {
    let (cells, gaps) = (&list.cells, spacing::gaps(list)?);
    let kept = cells.get(front..cells.len() - back)?;
    let [head, tail] = [0, cells.len() - 1].map(|end| word::number(cells[end]));
    // A number that the widest gap sets apart is no tile.
    let is_apart = |end: Option<&usize>| gaps.iter().filter(|&gap| Some(gap) >= end).count() == 1;
    let (is_first_apart, is_last_apart) = (is_apart(gaps.first()), is_apart(gaps.last()));
    // `9 1 2 3 4 5 6 7 8 0` may as well be a board of ten cells.
    let highest = Some(cells.len() as i32 - 1);
    let may_be_whole = (head == highest && !is_first_apart || tail == highest && !is_last_apart)
        && (2..cells.len()).any(|width| cells.len().is_multiple_of(width));
    let fits = (if front == 1 { head.is_some() } else { !is_first_apart })
        && (if back == 1 { tail.is_some() } else { !is_last_apart })
        && table::fills_rows(kept.len(), width)
        && !table::fills_rows(cells.len(), width);
    (fits && !may_be_whole).then(|| vec![Row::of("", kept)])
}
