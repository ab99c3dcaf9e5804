//! Finds a blank that is drawn as nothing but spaces.

use std::ops::Range;

use super::{table::Row, word};

/// Puts an empty cell in the one row that is a cell short, if the spacing shows where it goes.
pub(super) fn insert_blank(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut short = (0..rows.len()).filter(|&index| rows[index].cells.len() < width);
    let (Some(short), None) = (short.next(), short.next()) else { return };
    if rows[short].cells.len() + 1 < width || !rows[short].is_spaced {
        return;
    }
    if let Some(column) = empty_column(rows, short).or_else(|| wide_gap(rows, short)) {
        rows[short].cells.insert(column, "");
    }
}

fn spans<'a>(row: &'a Row) -> impl Iterator<Item = Range<usize>> + 'a {
    row.cells.iter().map(|cell| {
        let start = word::offset(row.line, cell);
        start..start + cell.len()
    })
}

fn has_wide_gap(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair == b"  ")
}

/// In a grid whose columns line up, the column that the short row leaves out.
fn empty_column(rows: &[Row], short: usize) -> Option<usize> {
    let mut columns: Vec<_> = spans(&rows[usize::from(short == 0)]).collect();
    for row in rows.iter().filter(|row| row.cells.len() > rows[short].cells.len()) {
        for (column, span) in columns.iter_mut().zip(spans(row)) {
            if !overlap(column, &span) {
                return None;
            }
            *column = column.start.min(span.start)..column.end.max(span.end);
        }
    }
    let row = &rows[short];
    let in_place = spans(row).zip(&columns).take_while(|(span, column)| overlap(span, column));
    let blank = in_place.count();
    let mut after = spans(row).skip(blank).zip(&columns[blank + 1..]);
    if !after.all(|(span, column)| overlap(&span, column)) {
        return None;
    }
    if blank < row.cells.len() {
        return Some(blank);
    }
    // A row that merely stops short may have had its gap collapsed by a web page or, if it is the
    // first, its leading spaces trimmed. So some spacing must be seen to have survived.
    let reaches_column = row.line.len() > columns[blank].start;
    let is_padded = rows.iter().any(|row| has_wide_gap(row.line.trim_ascii()));
    let may_be_trimmed = short == 0 && !row.line.starts_with(' ');
    (reaches_column || (is_padded && !may_be_trimmed)).then_some(blank)
}

fn overlap(first: &Range<usize>, second: &Range<usize>) -> bool {
    first.start < second.end && second.start < first.end
}

/// In rows joined by single spaces, the place of the only wider gap.
fn wide_gap(rows: &[Row], short: usize) -> Option<usize> {
    let row = &rows[short];
    if rows.iter().filter(|row| has_wide_gap(row.line)).count() != 1 {
        return None;
    }
    let starts = spans(row).map(|span| span.start).chain([row.line.len()]);
    let ends = std::iter::once(0).chain(spans(row).map(|span| span.end));
    // A space for the blank, and one on each side that has a neighbour.
    let is_wide = |place: usize, gap: Range<usize>| {
        gap.len() > usize::from(place > 0) + usize::from(place < row.cells.len())
    };
    let gaps = ends.zip(starts).enumerate();
    let mut places = gaps.filter(|&(place, (end, start))| is_wide(place, end..start));
    let (Some((place, _)), None) = (places.next(), places.next()) else { return None };
    Some(place)
}
