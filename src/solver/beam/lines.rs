//! The method that cannot fail: finish one outer line, and leave a smaller puzzle.
//!
//! Each tile of the line is walked home by leading the blank around it, never through a tile that
//! is already placed. The last one cannot be brought in that way, so it is fetched to the corner,
//! and a breadth-first search over the last two tiles and the blank turns them into place. The
//! moves number at most a constant times the cube of the side (Parberry 1995), and so does the time.
//! Where several tiles would do, the nearest is fetched.

use super::assignment::Assignment;
use crate::{puzzle::Move, solver::region::Region};

/// Finishes one of the shorter outer lines, the one farthest from the blank's home, and returns the
/// rest of the puzzle. The last four cells are finished together.
pub fn peel(mut rest: Assignment, moves: &mut Vec<Move>) -> Assignment {
    let problem = &mut rest.board;
    let size = problem.size;
    if size.cells() == 4 {
        return rotate(rest, moves);
    }
    let sides = [size.width(), size.height()];
    let inward = usize::from(sides[1] >= sides[0]);
    let [blank, home] =
        [problem.blank, problem.blank_home].map(|cell| <[usize; 2]>::from(size.locate(cell)));

    // The line is seen as the top row, and filled from the end that is nearer to the blank.
    let mut flips = [0, 1].map(|axis| 2 * blank[axis] >= sides[axis]);
    flips[inward] = 2 * home[inward] < sides[inward];
    let see = |cell: usize| {
        let point: [usize; 2] = size.locate(cell).into();
        let part =
            |axis: usize| if flips[axis] { sides[axis] - 1 - point[axis] } else { point[axis] };
        [part(1 - inward) as i32, part(inward) as i32]
    };
    let mut line = Line::new([sides[1 - inward], sides[inward]], see(problem.blank));
    let points: Vec<Point> = (0..size.cells()).map(see).collect();
    let mut cells = vec![0; size.cells()];
    for (cell, &point) in points.iter().enumerate() {
        line.put(point, points[problem.home(cell)]);
        cells[line.index(point)] = cell as u16;
    }
    if rest.is_loose {
        line.colours = cells.iter().map(|&cell| rest.colours[usize::from(cell)]).collect();
    }
    line.fill();

    moves.extend(line.steps.iter().map(|&step| {
        let axis = if step < 2 { inward } else { 1 - inward };
        Move::ALL[2 * (1 - axis) + (usize::from(step % 2) ^ usize::from(flips[axis]))]
    }));
    problem.blank = cells[line.index(line.blank)].into();
    for (home, &point) in problem.homes.iter_mut().zip(&points) {
        *home = cells[line.index(line.home(point))];
    }
    let mut region = Region::whole(size);
    if flips[inward] {
        region.last[inward] -= 1;
    } else {
        region.first[inward] += 1;
    }
    rest.crop(region)
}

/// Solves a 2x2 puzzle, whose twelve boards lie on one ring, by the shorter way around.
fn rotate(mut rest: Assignment, moves: &mut Vec<Move>) -> Assignment {
    use Move::{Down, Left, Right, Up};
    let mut ways = [[Right, Down, Up, Left], [Down, Left, Right, Up]]
        .map(|step_from| (step_from, rest.clone(), Vec::new()));
    while !rest.is_met() {
        for (step_from, there, way) in &mut ways {
            let step = step_from[there.board.blank];
            there.board.play(&[step]);
            way.push(step);
            if there.is_met() {
                moves.append(way);
                rest = there.clone();
                break;
            }
        }
    }
    rest
}

/// A column and a row, in the view that has the line on top.
type Point = [i32; 2];

fn beside(point: Point, step: u8) -> Point {
    let [right, down] = Move::ALL[usize::from(step % 4)].offset();
    [point[0] + i32::from(right), point[1] + i32::from(down)]
}

fn apart(first: Point, second: Point) -> i32 {
    (first[0] - second[0]).abs() + (first[1] - second[1]).abs()
}

fn square(first: Point, second: Point) -> i32 {
    (first[0] - second[0]).pow(2) + (first[1] - second[1]).pow(2)
}

/// The first of the cheapest steps among those that are allowed.
fn cheapest(is_allowed: impl Fn(&u8) -> bool, cost: impl Fn(&u8) -> i32) -> Option<u8> {
    let (mut best, mut least) = (None, i32::MAX);
    for step in 0..4 {
        if is_allowed(&step) && cost(&step) < least {
            (best, least) = (Some(step), cost(&step));
        }
    }
    best
}

struct Line {
    sides: Point,
    homes: Vec<Point>,
    /// The colour that belongs on each cell, or nothing if no two tiles have the same.
    colours: Vec<u16>,
    /// Where the tile that belongs in each column of the line is.
    tiles: Vec<Point>,
    blank: Point,
    /// The tiles of the line that must stay where they are.
    placed: i32,
    steps: Vec<u8>,
    /// The queue of a breadth-first search: what was reached, from which entry, by which step.
    queue: Vec<([Point; 3], usize, u8)>,
}

impl Line {
    fn new(sides: [usize; 2], blank: Point) -> Self {
        Self {
            sides: sides.map(|side| side as i32),
            homes: vec![[0; 2]; sides[0] * sides[1]],
            colours: Vec::new(),
            tiles: vec![[0; 2]; sides[0]],
            blank,
            placed: 0,
            steps: Vec::new(),
            queue: Vec::new(),
        }
    }

    fn index(&self, [column, row]: Point) -> usize {
        (row * self.sides[0] + column) as usize
    }

    fn home(&self, point: Point) -> Point {
        self.homes[self.index(point)]
    }

    fn put(&mut self, point: Point, home: Point) {
        let index = self.index(point);
        self.homes[index] = home;
        if home[1] == 0 {
            self.tiles[home[0] as usize] = point;
        }
    }

    fn is_open(&self, [column, row]: Point) -> bool {
        (0..self.sides[0]).contains(&column)
            && (0..self.sides[1]).contains(&row)
            && (row > 0 || column >= self.placed)
    }

    fn slide(&mut self, step: u8) {
        let from = beside(self.blank, step);
        let (tile, blank) = (self.home(from), self.home(self.blank));
        self.put(self.blank, tile);
        self.put(from, blank);
        self.blank = from;
        self.steps.push(step);
    }

    fn fill(&mut self) {
        let last = self.sides[0] - 1;
        for column in 0..last {
            self.choose_tile(column);
            while self.tiles[column as usize] != [column, 0] {
                self.nudge(self.tiles[column as usize], [column, 0]);
            }
            self.placed += 1;
        }
        self.choose_tile(last);
        if self.tiles[last as usize] == [last, 0] {
            return;
        }
        let in_corner = |[column, row]: Point| column >= last - 1 && row <= 2;
        while !in_corner(self.tiles[last as usize]) {
            self.nudge(self.tiles[last as usize], [last, 1]);
        }
        let tile = self.tiles[last as usize];
        if !in_corner(self.blank) {
            self.lead(if tile == [last - 1, 2] { [last - 1, 1] } else { [last - 1, 2] }, tile);
        }
        self.placed -= 1;
        let homes = [[last - 1, 0], [last, 0]];
        let is_near = |[column, row]: Point| column >= last - 2 && row <= 2;
        self.search([homes[0], tile], is_near, |[_, first, second]| [first, second] == homes);
    }

    /// Gives the home in `column` to the nearest tile of its colour. Three tiles pass their homes
    /// around, since an exchange between two would leave no answer.
    fn choose_tile(&mut self, column: i32) {
        let Some(&colour) = self.colours.get(column as usize) else { return };
        let (owner, mut nearest) = (self.tiles[column as usize], None);
        for radius in 0..self.sides[0] + self.sides[1] {
            for aside in (-radius).max(-column)..=radius.min(self.sides[0] - 1 - column) {
                let point = [column + aside, radius - aside.abs()];
                if !self.is_open(point)
                    || point == self.blank
                    || self.colours[self.index(self.home(point))] != colour
                {
                    continue;
                }
                match nearest {
                    None if point == owner => return,
                    None => nearest = Some(point),
                    Some(_) if point == owner => {}
                    Some(nearest) => {
                        self.put(owner, self.home(point));
                        self.put(point, self.home(nearest));
                        return self.put(nearest, [column, 0]);
                    }
                }
            }
        }
    }

    /// Moves a tile one step nearer to `target`, whichever way the blank is sooner in front of it.
    fn nudge(&mut self, tile: Point, target: Point) {
        let is_onward = |&step: &u8| {
            let next = beside(tile, step);
            self.is_open(next) && apart(next, target) < apart(tile, target)
        };
        let cost = |&step: &u8| {
            let next = beside(tile, step);
            (square(self.blank, next) << 15) + square(next, target)
        };
        let step = cheapest(is_onward, cost).expect("a tile can always get nearer");
        self.lead(beside(tile, step), tile);
        self.slide(step ^ 1);
    }

    /// Takes the blank to `target` without moving `tile`. Of two equally short ways it takes the
    /// one that does the other tiles more good.
    fn lead(&mut self, target: Point, tile: Point) {
        while self.blank != target {
            let blank = self.blank;
            let is_onward = |&step: &u8| self.leads_onward(step, target, tile);
            let harm = |&step: &u8| self.harm(step);
            let is_opposite = apart(blank, tile) == 1
                && [0, 1].map(|axis| 2 * tile[axis] - blank[axis]) == target;
            let is_around = |&step: &u8| {
                let is_sideways = square(beside(blank, step), tile) == 2;
                is_sideways
                    && [blank, tile, target].iter().all(|&cell| self.is_open(beside(cell, step)))
            };
            match cheapest(|step| if is_opposite { is_around(step) } else { is_onward(step) }, harm)
            {
                Some(step) => self.slide(step),
                None => self.search([tile; 2], |cell| cell != tile, |[blank, ..]| blank == target),
            }
        }
    }

    /// Whether a step takes the blank nearer to `target`, and neither onto `tile` nor behind it.
    fn leads_onward(&self, step: u8, target: Point, tile: Point) -> bool {
        let next = beside(self.blank, step);
        apart(next, target) < apart(self.blank, target)
            && next != tile
            && self.is_open(next)
            && !(square(next, target) == 4 && apart(next, tile) == 1 && apart(tile, target) == 1)
    }

    /// How much farther from home a step puts the tile that it moves.
    fn harm(&self, step: u8) -> i32 {
        let next = beside(self.blank, step);
        square(self.blank, self.home(next)) - square(next, self.home(next))
    }

    /// Makes the fewest moves after which the blank and two tiles are as `is_done` wants them. It
    /// is only ever asked for a few steps, so the queue can serve as the set of what was seen.
    fn search(
        &mut self,
        [first, second]: [Point; 2],
        may_enter: impl Fn(Point) -> bool,
        is_done: impl Fn([Point; 3]) -> bool,
    ) {
        self.queue.clear();
        self.queue.push(([self.blank, first, second], 0, 0));
        let mut index = 0;
        while !is_done(self.queue[index].0) {
            let [blank, first, second] = self.queue[index].0;
            for step in 0..4 {
                let next = beside(blank, step);
                let after = |tile: Point| if tile == next { blank } else { tile };
                let state = [next, after(first), after(second)];
                if self.is_open(next)
                    && may_enter(next)
                    && self.queue.iter().all(|seen| seen.0 != state)
                {
                    self.queue.push((state, index, step));
                }
            }
            index += 1;
        }
        self.retrace(index);
    }

    fn retrace(&mut self, index: usize) {
        if index > 0 {
            let (_, parent, step) = self.queue[index];
            self.retrace(parent);
            self.slide(step);
        }
    }
}
