//! What a text says about its own size, and whether that agrees with its cells.

use super::{
    invalid,
    table::{self, Row},
    word::{self, GAPS},
};
use crate::{
    puzzle::{Error, Size},
    text::numbers::count_of_cells,
};

/// Everything that is said about the size, other than by the rows.
#[derive(Default)]
pub(super) struct Stated {
    /// From `width: 4`, or from a declaration.
    width: Option<usize>,
    /// From `height: 3`.
    height: Option<usize>,
    /// From `4x3`, `4 3` or `4`. Above rows, either may be the width.
    sides: Option<[usize; 2]>,
    /// Whether the sides were written as `4 3`, which even above a flat list may be rows first.
    is_unordered: bool,
    /// The number of cells on each line of a flat literal.
    cells_per_line: Option<usize>,
}

impl Stated {
    /// A width that a flat list may be expected to fill.
    pub(super) fn width(&self) -> Option<usize> {
        self.width.or(self.sides.map(|[width, _]| width))
    }

    /// Takes in any `4x3`, `width: 4` or `rows = 3` from a title, a label or code.
    pub(super) fn read_note(&mut self, note: &str) {
        let names = word::names(note);
        for (index, name) in names.iter().enumerate() {
            self.sides = word::sides(name).or(self.sides);
            let after = &note[word::offset(note, name) + name.len()..];
            let is_key = matches!(after.trim_ascii_start().as_bytes(), [b':' | b'=', ..]);
            let Some(value) = names.get(index + 1).filter(|_| is_key) else { continue };
            if !after[..word::offset(after, value)].trim_ascii().ends_with([':', '=']) {
                continue;
            }
            if word::is_one_of(name, &["width", "columns", "cols"]) {
                self.width = word::natural(value);
            } else if word::is_one_of(name, &["height", "rows"]) {
                self.height = word::natural(value);
            }
        }
    }

    /// Takes in the layout of a literal that is a single list, and the width that its code declares.
    pub(super) fn read_list(&mut self, list: &str, declared_width: Option<usize>) {
        let cells = word::words(list, GAPS).len();
        // An array may be declared larger than the board that it holds.
        self.width = declared_width.filter(|&width| 1 < width && width < cells);
        let lines = word::fields(list, b'\n');
        let mut counts: Vec<usize> =
            lines.iter().map(|line| word::words(line, GAPS).len()).collect();
        counts.retain(|&count| count > 0);
        if counts.len() > 1 && counts.iter().all(|&count| count == counts[0] && count > 1) {
            self.cells_per_line = Some(counts[0]);
        }
    }

    /// The rows in `lines`, of which the first may be a size.
    ///
    /// The numbers of a size occur again as tiles, which those of a row never do.
    pub(super) fn rows_below_size_line<'a>(&mut self, lines: &[&'a str]) -> Vec<Row<'a>> {
        let [first, rest @ ..] = lines else { return Vec::new() };
        let words = word::words(first, GAPS);
        let sides = match words[..] {
            [one] => word::natural(one).map(|side| [side; 2]).or_else(|| word::sides(one)),
            [one, other] | [one, "x" | "X" | "*", other] => {
                word::natural(one).zip(word::natural(other)).map(Into::into)
            }
            _ => None,
        };
        let Some(sides) = sides.filter(|sides| sides[0].min(sides[1]) > 1) else {
            return table::rows(lines);
        };
        let rows = table::rows(rest);
        let recurs = |side: &usize| {
            let mut cells = rows.iter().flat_map(|row| &row.cells);
            cells.any(|cell| word::number(cell) == Some(*side as i32))
        };
        // One word above several is no row, even if the board lacks that tile.
        let is_narrow =
            words.len() == 1 && word::words(rest.first().unwrap_or(&""), GAPS).len() > 2;
        if !is_narrow && !sides.iter().all(recurs) {
            return table::rows(lines);
        }
        self.sides = Some(sides);
        self.is_unordered = words.len() == 2;
        rows
    }

    /// The one width that agrees with the rows, the caller and the text, if any of them gives one.
    pub(super) fn settle_width(
        &self,
        cells: usize,
        of_rows: Option<usize>,
        given: Option<usize>,
    ) -> Result<Option<usize>, Error> {
        let mut width = of_rows;
        if let Some(width) = width {
            Size::new(width, cells / width)?;
        }
        let by_height =
            self.height.filter(|&height| height > 0).map(|height| cells.div_ceil(height));
        if let (Some(width), Some(height)) = (self.width, self.height) {
            check_cells([width, height], cells)?;
        }
        for claim in [self.width, by_height, given].into_iter().flatten() {
            agree(&mut width, claim)?;
        }
        if let Some(sides @ [first, second]) = self.sides {
            check_cells(sides, cells)?;
            let may_turn = self.is_unordered || of_rows.is_some();
            if may_turn && width.is_none() && first != second {
                return ask_for_width(first, second);
            }
            let claim = if may_turn && width == Some(second) { second } else { first };
            agree(&mut width, claim)?;
        }
        match self.cells_per_line {
            Some(per_line) if width.is_none() => match cells.isqrt() {
                side if side * side == cells && side != per_line => ask_for_width(side, per_line),
                _ => Ok(Some(per_line)),
            },
            _ => Ok(width),
        }
    }
}

fn check_cells([width, height]: [usize; 2], cells: usize) -> Result<(), Error> {
    let size = Size::new(width, height)?;
    if size.cells() == cells {
        return Ok(());
    }
    invalid(format!(
        "the size is given as {size}, which has {} cells, but the board has {}: correct one of them",
        size.cells(),
        count_of_cells(cells)
    ))
}

fn agree(width: &mut Option<usize>, claim: usize) -> Result<(), Error> {
    match *width.get_or_insert(claim) {
        known if known == claim && claim > 1 => Ok(()),
        known if known == claim => invalid(format!("a board cannot have a width of {claim}")),
        known => invalid(format!(
            "the board is written {known} wide, but its size is given as {claim} wide: \
             correct the width or leave it out"
        )),
    }
}

fn ask_for_width<T>(first: usize, second: usize) -> Result<T, Error> {
    invalid(format!("the board could be {first} or {second} wide: give the width"))
}

/// Refuses `4x4#307905346810973`, which only the game that wrote it can turn into a board.
pub(super) fn refuse_seed(text: &str) -> Result<(), Error> {
    match word::fields(text.trim_ascii(), b'#')[..] {
        [size, seed]
            if word::sides(size).is_some() && seed.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            invalid(
                "a random seed holds no board: copy the game ID, such as 2x2:1,2,0,3".to_owned(),
            )
        }
        _ => Ok(()),
    }
}
