//! Drops the numbers that a spreadsheet or a data frame prints above and beside a grid.

use super::{table::Row, word};

/// On a smaller grid, a few mistyped tiles could pass for headings.
const FEWEST_CELLS: usize = 8;

/// Each way to drop the top row, the left column or both, if they look like headings.
///
/// Headings repeat tiles, so at most one of these is a board, and only if `rows` is not.
pub(super) fn without<'a>(rows: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let mut grids = Vec::new();
    for (top, left) in [(1, 0), (0, 1), (1, 1)] {
        let Some(body) = rows.get(top..).filter(|body| body.len() > 1) else { continue };
        let mut above = rows[0].cells.clone();
        above.retain(|cell| !word::is_empty(cell));
        let beside: Vec<&str> = body.iter().filter_map(|row| row.cells.first().copied()).collect();
        let is_bullets = beside.iter().all(|cell| matches!(*cell, "-" | "*" | "."));
        if (top == 1 && !counts_up(&above)) || (left == 1 && !is_bullets && !counts_up(&beside)) {
            continue;
        }
        let mut grid = Vec::new();
        for row in body {
            let cells = row.cells.get(left..).unwrap_or(&[]).to_vec();
            grid.push(Row { line: row.line, cells, is_spaced: false });
        }
        if grid.len() * grid[0].cells.len() >= FEWEST_CELLS && grid.iter().any(Row::has_blank) {
            grids.push(grid);
        }
    }
    grids
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, …
fn counts_up(cells: &[&str]) -> bool {
    let starts_at =
        |first| cells.iter().zip(first..).all(|(cell, n)| word::number(cell) == Some(n));
    starts_at(0) || starts_at(1)
}
