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

const WIDTH_KEYS: [&str; 6] = ["width", "columns", "cols", "ncol", "ncols", "numcols"];
const HEIGHT_KEYS: [&str; 5] = ["height", "rows", "nrow", "nrows", "numrows"];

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
    /// Every number in the notes. Two of them may give the size in words that are not known here.
    numbers: Vec<usize>,
}

impl Stated {
    /// A width that a flat list may be expected to fill.
    pub(super) fn width(&self) -> Option<usize> {
        self.width.or(self.sides.map(|[width, _]| width))
    }

    /// Takes in any `4x3`, `width: 4` or `rows = 3` from a title, a label or code.
    pub(super) fn read_note(&mut self, note: &str) {
        for words in word::words(note, " \t:()").windows(3) {
            self.sides = spaced_sides(words).or(self.sides);
        }
        let names = word::names(note);
        for (index, name) in names.iter().enumerate() {
            self.sides = word::sides(name).or(self.sides);
            self.numbers.extend(word::natural(name));
            let after = word::around(note, name).1;
            let is_key = matches!(after.trim_ascii_start().as_bytes(), [b':' | b'=', ..]);
            let Some(value) = names.get(index + 1).filter(|_| is_key) else { continue };
            if !word::trim(word::around(after, value).0).ends_with([':', '=']) {
                continue;
            }
            if word::is_one_of(name, &WIDTH_KEYS) {
                self.width = word::natural(value);
            } else if word::is_one_of(name, &HEIGHT_KEYS) {
                self.height = word::natural(value);
            }
        }
    }

    /// Takes in the layout of a literal that is a single list, and the shape that its code declares.
    pub(super) fn read_list(&mut self, list: &str, [height, width]: [Option<usize>; 2]) {
        let cells = word::words(list, GAPS).len();
        // An array may be declared larger than the board that it holds.
        self.width = width.filter(|&width| 1 < width && width < cells);
        self.height = height.filter(|&height| height > 1);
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
        let lines = self.below_lone_numbers(lines);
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
        // The 15 of "15-puzzle" counts the tiles.
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        if words.len() > 1 || cells < 9 || sides != [cells - 1; 2] {
            self.sides = Some(sides);
            self.is_unordered = words.len() == 2;
        }
        rows
    }

    /// Passes over a judge's count of one case, or a size on two lines.
    fn below_lone_numbers<'a, 'b>(&mut self, lines: &'b [&'a str]) -> &'b [&'a str] {
        let lone = |index: usize| match word::words(lines.get(index)?, GAPS)[..] {
            [word] => word::natural(word).filter(|&number| number <= Size::MAX_SIDE),
            _ => None,
        };
        let is_wide = |index: usize| {
            let words = word::words(lines.get(index).unwrap_or(&""), GAPS);
            words.len() > 2 || matches!(words[..], [run] if run.len() > 8)
        };
        match (lone(0), lone(1)) {
            (Some(1), None) if is_wide(1) => &lines[1..],
            (Some(1), Some(_)) if is_wide(2) => &lines[1..],
            (Some(first), Some(second)) if is_wide(2) => {
                (self.sides, self.is_unordered) = (Some([first, second]), true);
                &lines[2..]
            }
            _ => lines,
        }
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
            None if width.is_none() => {
                let is_size = |pair: &&[usize]| {
                    pair[0] != pair[1]
                        && pair[0].min(pair[1]) > 1
                        && pair[0].checked_mul(pair[1]) == Some(cells)
                };
                self.numbers
                    .windows(2)
                    .find(is_size)
                    .map_or(Ok(None), |pair| ask_for_width(pair[0], pair[1]))
            }
            _ => Ok(width),
        }
    }
}

/// The sides, if `words` start with `4 x 3` or `4 by 3`.
pub(super) fn spaced_sides(words: &[&str]) -> Option<[usize; 2]> {
    let [first, "x" | "X" | "by", second, ..] = words else { return None };
    Some([word::natural(first)?, word::natural(second)?])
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
    match word::fields(word::trim(text), b'#')[..] {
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
