//! Numbers at the edge of a board that are no tiles: the headings of a spreadsheet or a data frame,
//! and the number before a benchmark's line or the length after it.

use super::{Row, spacing, table, word};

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
    let above = table::filled(&rows[..1]);
    let body = &rows[top..];
    let beside: Vec<&str> = body.iter().map(|row| row.cells[0]).collect();
    let is_bullets = beside.iter().all(|cell| matches!(*cell, "-" | "*" | "."));
    let is_heading = counts_up(&above) && above.len() + left >= rows[1].cells.len();
    let fits = (top == 0 || is_heading) && (left == 0 || is_bullets || counts_up(&beside));
    let cut = |row: &Row<'a>| Row::of(row.line, &row.cells[left..]);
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
    let is_apart = |end: usize| gaps.iter().filter(|&&gap| gap >= gaps[end]).count() == 1;
    // A number that the widest gap sets apart is no tile. Any other that could be one may be a slip
    // of the keys, or a wider board's highest. Only a large board's number in front is common enough
    // to be trusted, and the same number at the end makes a rival reading.
    let fits = |is_cut: usize, cell: usize, is_apart: bool| match word::number(cells[cell]) {
        Some(number) if is_cut == 1 => {
            let (number, highest) = (number as usize, cells.len() - 1);
            let is_large = highest == 16 || (highest > 16 && number < highest);
            is_apart || number > highest || (is_large && cells[cell] == cells[0])
        }
        _ => is_cut == 0 && !is_apart,
    };
    let is_margin = fits(front, 0, is_apart(0)) && fits(back, gaps.len(), is_apart(gaps.len() - 1));
    let is_needed = table::fills_rows(kept.len(), width) && !table::fills_rows(cells.len(), width);
    (is_margin && is_needed).then(|| vec![Row::of("", kept)])
}
