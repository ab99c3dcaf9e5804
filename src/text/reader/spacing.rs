//! What spaces alone say: where an undrawn blank is, and where the rows of a flat list end.

use super::{GAPS, Row};
use crate::text::words::{around, words};

/// How wide each gap in a flat list is, if its cells are the words of its line.
pub(super) fn gaps(list: &Row) -> Option<Vec<usize>> {
    let words = words(list.line, GAPS);
    let width = |pair: &[&str]| {
        let gap = around(around(list.line, pair[0]).1, pair[1]).0;
        let spaces = gap.matches(' ').count() + 8 * gap.matches('\t').count();
        if gap.contains('\n') { usize::MAX } else { spaces }
    };
    (words.len() > 1 && words == list.cells).then(|| words.windows(2).map(width).collect())
}

/// The length of the equal groups into which its widest gaps cut a flat list: a square's, if it fits.
pub(super) fn group_length(list: &Row) -> Option<usize> {
    let (gaps, cells) = (gaps(list)?, list.cells.len());
    let lengths = [cells.isqrt()].into_iter().chain((2..cells).rev());
    lengths.filter(|&length| length > 1 && cells.is_multiple_of(length)).find(|&length| {
        let narrowest_end = gaps.iter().skip(length - 1).step_by(length).min();
        gaps.iter().filter(|&gap| Some(gap) >= narrowest_end).count() == cells / length - 1
    })
}

/// Puts an empty cell in the one row that is a cell short, if the spacing shows where it goes.
pub(super) fn insert_blank(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut short = (0..rows.len()).filter(|&index| rows[index].cells.len() < width);
    let (Some(short), None) = (short.next(), short.next()) else { return };
    if rows[short].cells.len() + 1 < width || !rows[short].is_spaced {
        return;
    }
    let column = wide_gap(rows, short).or_else(|| empty_column(rows, short, true));
    if let Some(column) = column.or_else(|| empty_column(rows, short, false)) {
        rows[short].cells.insert(column, "");
    }
}

/// Where each cell ends in its line, or else where it starts.
fn edges(row: &Row, ends: bool) -> Vec<usize> {
    let edge = |cell: &&str| around(row.line, cell).0.len() + usize::from(ends) * cell.len();
    row.cells.iter().map(edge).collect()
}

/// In a grid whose cells line up at their `ends`, or else their starts, the column that the short row leaves out.
fn empty_column(rows: &[Row], short: usize, ends: bool) -> Option<usize> {
    let edges = |row| edges(row, ends);
    let full = &rows[usize::from(short == 0)];
    let (columns, taken) = (edges(full), edges(&rows[short]));
    let blank = taken.iter().zip(&columns).take_while(|(cell, column)| cell == column).count();
    let lines_up = (0..rows.len()).all(|index| index == short || edges(&rows[index]) == columns);
    if !lines_up || taken[blank..] != columns[blank + 1..] {
        return None;
    }
    if blank < taken.len() {
        return Some(blank);
    }
    // A row that merely stops short may have had its gap collapsed by a web page or, if it is the
    // first, its leading spaces trimmed. So some spacing must be seen to have survived.
    let line = rows[short].line;
    let is_kept = line.len() >= full.line.trim_ascii_end().len();
    let is_padded = rows.iter().any(|row| row.line.trim_ascii().contains("  "));
    let may_be_trimmed = short == 0 && !line.starts_with(' ');
    (is_kept || (is_padded && !may_be_trimmed)).then_some(blank)
}

/// In rows joined by single spaces, the place of the only wider gap.
fn wide_gap(rows: &[Row], short: usize) -> Option<usize> {
    let row = &rows[short];
    if rows.iter().filter(|row| row.line.contains("  ")).count() != 1 {
        return None;
    }
    let (starts, ends) = (edges(row, false), edges(row, true));
    // A space for the blank, and one on each side that has a neighbour.
    let mut places = (0..=starts.len()).filter(|&place| {
        let earliest = place.checked_sub(1).map_or(0, |before| ends[before] + 1);
        starts.get(place).map_or(row.line.len() > earliest, |&start| start > earliest + 1)
    });
    places.next().filter(|_| places.next().is_none())
}
