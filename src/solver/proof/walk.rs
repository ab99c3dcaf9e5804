//! Boards of up to nine cells: no search, only a walk down a table of exact distances.
//!
//! From each board the walk takes the first move or slide in the order that leads nearer to the goal,
//! which spells the first answer of the least cost.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::turns::{self, Span, Turn};
use crate::{
    puzzle::{Board, Goal, Metric, Move, Moves, Order, Size},
    solver::{
        Problem, Solver,
        tables::{
            Key,
            colour::{Address, ColourTable, Palette, Shift},
        },
        threads::lock,
    },
};

/// The most walks that are kept: more than one for each cell of an 8-puzzle goal's blank.
const KEPT: usize = 12;

/// The ordinary puzzles that are searched before any table is built, which takes longer than they do.
const SEARCHES: usize = 8;

/// The 8-puzzles that make do with one table for all goals, before each kind of goal gets its own.
const DETOURS: usize = 500;

/// The walks that a solver has set up, the latest first. Setting one up takes longer than an answer.
#[derive(Default)]
pub struct Walks {
    kept: Mutex<Vec<Arc<TableWalk>>>,
    /// The ordinary puzzles that have been asked for, up to the last detour.
    asked: AtomicUsize,
}

impl Walks {
    /// The first answer of the least cost, unless the table is not worth building yet, or there is no
    /// memory for it.
    pub fn answer(&self, solver: &Solver, problem: &Problem, order: Order) -> Option<Moves> {
        if self.asked.load(Relaxed) < DETOURS
            && let Some(goal) = problem.ordinary_goal()
        {
            if self.asked.fetch_add(1, Relaxed) < SEARCHES {
                return None;
            } else if goal.size() == Size::of(3, 3)
                && goal.blank() % 2 == 0
                && goal != problem.start()
            {
                return self.by_neighbours(solver, problem.start(), goal, order);
            }
        }
        self.walk(solver, problem, order)
    }

    /// The first answer to an 8-puzzle whose blank ends in a corner or the centre. Its last move comes
    /// from a board with the blank on an edge, and all those share one table.
    fn by_neighbours(
        &self,
        solver: &Solver,
        start: &Board,
        goal: &Board,
        order: Order,
    ) -> Option<Moves> {
        let by_way_of = |step: Move| {
            let before =
                Problem::of(start.clone(), goal.apply(&[step]).ok()?.into(), Metric::Moves);
            Some([&self.walk(solver, &before, order)?[..], &[step.opposite()]].concat())
        };
        let answers: Vec<_> = goal.moves().map(by_way_of).collect::<Option<_>>()?;
        let key = |moves: &Vec<Move>| (moves.len(), Metric::Moves.sort_key(order, moves));
        answers.into_iter().min_by_key(key).map(Moves::from)
    }

    fn walk(&self, solver: &Solver, problem: &Problem, order: Order) -> Option<Moves> {
        let serves = |walk: &&Arc<TableWalk>| {
            walk.order == order
                && walk.palette.colouring.metric == problem.metric()
                && walk.goal == *problem.goal()
        };
        let latest = lock(&self.kept).first().filter(serves).cloned();
        Some(latest.or_else(|| self.set_up(solver, problem, order))?.answer(problem.start()))
    }

    /// Goals that differ only in their tiles' names share everything but their palettes.
    fn set_up(&self, solver: &Solver, problem: &Problem, order: Order) -> Option<Arc<TableWalk>> {
        let (palette, mut walks) = (Palette::exact(problem), lock(&self.kept));
        let is_kin = |walk: &Arc<TableWalk>| {
            (walk.palette.colouring, walk.palette.frame, walk.order)
                == (palette.colouring, palette.frame, order)
        };
        let graph = match walks.iter().position(is_kin) {
            Some(index) => walks.remove(index).graph.clone(),
            None => Arc::new(Graph::new(solver, problem, &palette, order)?),
        };
        walks.truncate(KEPT - 1);
        walks
            .insert(0, Arc::new(TableWalk { goal: problem.goal().clone(), order, palette, graph }));
        walks.first().cloned()
    }
}

/// A table, and the turns that lead from entry to entry.
struct Graph {
    table: Arc<ColourTable>,
    edges: Vec<(Turn, Shift, Address)>,
    starts: Vec<Span>,
}

impl Graph {
    fn new(solver: &Solver, problem: &Problem, palette: &Palette, order: Order) -> Option<Self> {
        let slot = solver.store.slot(Key::Colour(palette.colouring));
        while !slot.is_built() {
            solver.store.build(std::slice::from_ref(&slot), u64::MAX, &solver.threads).ok()?;
        }
        let table = slot.colour.get()?.clone();
        let (turns, starts) = turns::list(problem.size(), problem.metric(), order);
        let edge = |&turn: &Turn| {
            (turn, palette.shift(turn.from, turn.to), palette.address(&table, turn.to, turn.step))
        };
        Some(Self { edges: turns.iter().map(edge).collect(), table, starts })
    }
}

struct TableWalk {
    goal: Goal,
    order: Order,
    palette: Palette,
    graph: Arc<Graph>,
}

impl TableWalk {
    fn answer(&self, start: &Board) -> Moves {
        let (Graph { table, edges, starts }, frame) = (&*self.graph, &self.palette.frame);
        let (mut board, blank) = (self.palette.paint(start), start.blank());
        let (mut span, mut moves) = (starts[blank], Vec::with_capacity(40));
        let is_slides = table.colouring.metric == Metric::Slides;
        let distance = |axis| table.distance(board, frame.cell(blank), axis);
        for left in (0..if is_slides { distance(0).min(distance(1)) } else { distance(0) }).rev() {
            // Some turn leads nearer, so the last needs no lookup. A branch on each of the others
            // would be mispredicted.
            let choices = &edges[span.0.into()..span.1.into()];
            let mut nearer = 1 << (choices.len() - 1);
            for (index, (turn, shift, address)) in choices[..choices.len() - 1].iter().enumerate() {
                let next = shift.apply(board);
                let is_nearer = if is_slides && left == 0 {
                    table.colouring.is_goal(next, frame.cell(turn.to.into()))
                } else {
                    usize::from(table.distances[table.entry(next, address)])
                        + usize::from(is_slides)
                        <= left
                };
                nearer |= u32::from(is_nearer) << index;
            }
            let (turn, shift, _) = &choices[nearer.trailing_zeros() as usize];
            for _ in 0..turn.length {
                moves.push(turn.step);
            }
            (board, span) = (shift.apply(board), turn.next);
        }
        moves.into()
    }
}
