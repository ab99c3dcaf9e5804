//! What a text says about its own size and blank, and whether that agrees with its cells.

use super::{GAPS, ReadError, Row, Size, grid, spacing, table};
use crate::text::words::{around, is_one_of, names, natural, sides, words};

const WIDTH_KEYS: &str = "width columns cols ncol ncols numcols";
const HEIGHT_KEYS: &str = "height rows nrow nrows numrows";
const BLANK_KEYS: &str = "blank empty hole";

/// The words that may stand between a number and the blank's name.
const JOINING_WORDS: &str = "is as for by the means marks stands represents represented denotes \
                             tile cell space square value val number id";

/// Everything that is said about the board, other than by its rows.
#[derive(Clone, Default)]
pub(super) struct Stated {
    /// From `width: 4`, or from a declaration.
    width: Option<usize>,
    /// From `height: 3`.
    height: Option<usize>,
    /// From `4x3`, `4 3` or `4`. Above rows, either may be the width.
    sides: Option<[usize; 2]>,
    /// Whether the sides were written as `4 3`, which even above a flat list may be rows first.
    is_unordered: bool,
    /// Every number in the notes. Two of them may give the size in words that are not known here.
    numbers: Vec<usize>,
    /// From `blank: 8`.
    pub(super) blank: Option<usize>,
}

impl Stated {
    /// A width that a flat list may be expected to fill.
    pub(super) fn width(&self) -> Option<usize> {
        self.width.or(self.sides.filter(|sides| sides[0] != sides[1]).map(|[width, _]| width))
    }

    /// Takes in any `4x3`, `width: 4` or `rows = 3` from a title, a label or code.
    pub(super) fn read_note(&mut self, note: &str) {
        for words in words(note, &[' ', '\t', ':', '(', ')']).windows(3) {
            self.sides = sides(words).or(self.sides);
        }
        let names: Vec<_> = names(note).collect();
        for (index, name) in names.iter().enumerate() {
            self.sides = sides(&[name]).or(self.sides);
            self.numbers.extend(natural(name));
            let Some(value) = names.get(index + 1) else { break };
            let between = around(around(note, name).1, value).0.trim_ascii();
            let is_key = between.starts_with([':', '=']) && between.ends_with([':', '=']);
            if is_key && is_one_of(name, WIDTH_KEYS) {
                self.width = natural(value);
            } else if is_key && is_one_of(name, HEIGHT_KEYS) {
                self.height = natural(value);
            }
        }
    }

    /// Takes in the shape that code declares for a flat list. An array may be larger than its board.
    pub(super) fn declare(&mut self, [height, width]: [Option<usize>; 2], cells: usize) {
        self.width = width.filter(|&width| 1 < width && width < cells);
        self.height = height.filter(|&height| height > 1);
    }

    /// This and what `lines` say, if they could be a header: one or two sides, or a count of tiles.
    pub(super) fn with_header(&self, lines: &[&str]) -> Option<Self> {
        let (mut stated, mut numbers) = (self.clone(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            let words = words(line, GAPS);
            match words[..] {
                // A judge's count of cases, and a course's way to put the goal's blank last.
                ["1"] if index == 0 => {}
                ["-1"] if index == 1 => {}
                [one, "*", other] => numbers.extend([natural(one)?, natural(other)?]),
                [_] | [_, _, _] if sides(&words).is_some() => {
                    numbers.extend(sides(&words)?);
                }
                [_] | [_, _] => {
                    stated.is_unordered = numbers.len() + words.len() > 1;
                    for word in words {
                        numbers.push(natural(word)?);
                    }
                }
                _ => return None,
            }
        }
        if let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) {
            stated.sides = Some([first, last]);
        }
        // A longer number is cells run together, as in `1234x5678`.
        let is_size =
            matches!(numbers[..], [] | [2..10_000] | [2..1000, 2..1000] | [8..1000, 0 | 1]);
        is_size.then_some(stated)
    }

    /// The one width that agrees with the rows, the caller and the text, if any of them gives one.
    pub(super) fn settle_width(
        &self,
        rows: &[Row],
        cells: usize,
        given: Option<usize>,
    ) -> Result<Option<usize>, ReadError> {
        let mut width = None;
        if rows.len() > 1 {
            width = Some(Size::new(table::common_width(rows)?, rows.len())?.width());
        }
        if let (Some(width), Some(height)) = (self.width, self.height) {
            check_cells([width, height], cells)?;
        }
        let by_height = self.height.filter(|&height| height > 0).map(|rows| cells.div_ceil(rows));
        for claim in [self.width, by_height, given].into_iter().flatten() {
            agree(&mut width, claim)?;
        }
        if let Some([count @ (8..), cell]) = self.sides
            && self.is_unordered
            && count + 1 == cells
            && cell < count
        {
            return Err(invalid!(
                "the {cell} after the count of {count} tiles may be the goal's cell for the blank: \
                 leave both out, and give the goal itself"
            ));
        }
        // The 15 of "15-puzzle" counts the tiles.
        let sides = self.sides.filter(|&sides| cells < 9 || sides != [cells - 1; 2]);
        if let Some(sides @ [first, second]) = sides {
            check_cells(sides, cells)?;
            let may_turn = self.is_unordered || rows.len() > 1;
            if may_turn && width.is_none() && first != second {
                return Err(either_width(first, second));
            }
            let claim = if may_turn && width == Some(second) { second } else { first };
            agree(&mut width, claim)?;
        }
        if width.is_none() { self.hinted_width(rows, cells) } else { Ok(width) }
    }

    /// The width of a flat list by its spacing. Any hint that it is not the square it seems is refused.
    fn hinted_width(&self, list: &[Row], cells: usize) -> Result<Option<usize>, ReadError> {
        let side = cells.isqrt();
        // On one line with no blank, a wide gap may be the blank.
        let may_be_rows = table::has_blank(list) || list[0].line.contains('\n');
        let is_size = |pair: &&[usize]| {
            pair[0] != pair[1]
                && pair[0].min(pair[1]) > 1
                && pair[0].checked_mul(pair[1]) == Some(cells)
        };
        match (spacing::group_length(&list[0]), self.numbers.windows(2).find(is_size)) {
            (Some(length), _) if side * side == cells && side != length => {
                Err(either_width(side, length))
            }
            (Some(length), _) if may_be_rows => Ok(Some(length)),
            (_, pair) => pair.map_or(Ok(None), |pair| Err(either_width(pair[0], pair[1]))),
        }
    }

    /// The number that the text calls the blank, unless it means the place of a 0 or a -1.
    pub(super) fn settle_blank(&self, numbers: &[i32]) -> Result<Option<i32>, ReadError> {
        let has = |number| numbers.contains(&number);
        let Some(blank) = self.blank.filter(|&blank| blank > 0 && has(blank as i32) && !has(-1))
        else {
            return Ok(None);
        };
        // Tools that count tiles from 0 take the highest for the blank.
        let is_highest = blank + 1 == numbers.len();
        match numbers.iter().position(|&number| number == 0) {
            Some(zero) if !is_highest && (blank == zero || blank == zero + 1) => Ok(None),
            Some(zero) if !is_highest || blank == zero => Err(invalid!(
                "the blank could be 0 or {blank}: write it as x, or leave out what is said of it"
            )),
            _ => Ok(Some(blank as i32)),
        }
    }
}

/// The 8 of `"blank": 8`, `EMPTY_TILE = 8` or `# 8 is the blank`.
pub(super) fn blank_in(text: &str) -> Option<usize> {
    let is_joining = |name: &str| name.is_empty() || is_one_of(name, JOINING_WORDS);
    let is_key = |name: &&str| {
        let halves = [4, 5].map(|length| name.split_at(length.min(name.len())));
        name.len() > 3
            && halves.iter().any(|(key, rest)| is_one_of(key, BLANK_KEYS) && is_joining(rest))
    };
    text.split(['\r', '\n']).find_map(|line| {
        let names: Vec<_> = names(line).collect();
        let key = names.iter().position(is_key)?;
        let mut after = names[key + 1..].iter().skip_while(|name| is_joining(name));
        if let Some(number) = after.next().and_then(|name| natural(name)) {
            // Two numbers are a row and a column.
            return after.next().is_none_or(|name| natural(name).is_none()).then_some(number);
        }
        let before = names[..key].iter().rposition(|name| !is_joining(name))?;
        let is_equated = around(line, names[before]).1.trim_ascii().starts_with('=');
        natural(names[before]).filter(|_| before + 1 < key || is_equated)
    })
}

fn check_cells([width, height]: [usize; 2], cells: usize) -> Result<(), ReadError> {
    let (size, count) = (Size::new(width, height)?, grid::count_of_cells(cells));
    let error =
        || invalid!("the size is given as {size}, but there are {count}: correct one of them");
    (size.cells() == cells).then_some(()).ok_or_else(error)
}

fn agree(width: &mut Option<usize>, claim: usize) -> Result<(), ReadError> {
    match *width.get_or_insert(claim) {
        known if known == claim && claim > 1 => Ok(()),
        known if known == claim => Err(invalid!("a board cannot have a width of {claim}")),
        known => Err(invalid!(
            "the board is written {known} wide, but its size is given as {claim} wide: \
             correct the width or leave it out"
        )),
    }
}

fn either_width(first: usize, second: usize) -> ReadError {
    invalid!(UnclearWidth: "the board could be {first} or {second} wide: write it in rows")
}
