//! Reads the boards and settings that JavaScript gives.

use serde::Deserialize;
use tsify::{Ts, Tsify};

use crate::{
    Board, Error, GoalName, Options, Problem, Puzzle, Reader, Size,
    text::{OPEN, Written},
    wasm::Input,
};

impl Input {
    /// Reads a board to make moves on, and keeps its writer's numbers.
    pub(super) fn start(&self) -> Result<Puzzle, Error> {
        self.read(|start| Reader::default().written_start(start))
    }

    pub(super) fn has_open_cells(&self) -> bool {
        self.open().is_some_and(|open| !open.is_empty())
    }

    /// Reads a goal that is one whole board of this size.
    pub(super) fn whole_goal(&self, size: Size) -> Result<Board, Error> {
        let standard = GoalName::Standard.board(size);
        self.read(|goal| match goal {
            Written::Text(text) => standard.parse_goal(text),
            Written::List(numbers, width) => {
                let list = Written::List(numbers, width.or(Some(size.width())));
                let goal = Reader::default().written_board(list).map_err(Error::in_goal)?;
                standard.check_same_size(&goal).map(|()| goal)
            }
        })
    }

    /// Reads a puzzle with this as its goal.
    fn puzzle_from(&self, start: Written, reader: &Reader) -> Result<Puzzle, Error> {
        let is_renumbered = |open: &Vec<usize>| !open.is_empty() || reader.blank.is_some();
        let Some(open) = self.open().filter(is_renumbered) else {
            return self.read(|goal| reader.written_puzzle(start, Some(goal)));
        };
        // A parsed goal counts tiles from 1, whereas with `?` or `blank` the start's numbers hold.
        let numbered = reader.written_start(start)?;
        let number = |tile: i32| u16::try_from(tile).map_or(tile, |tile| numbered.number(tile));
        let mut numbers: Vec<i32> = self.numbers().into_iter().map(number).collect();
        for cell in open {
            numbers[cell] = OPEN;
        }
        reader.written_puzzle(start, Some(Written::List(&numbers, self.width())))
    }
}

/// How to read a question, and which answer to give.
#[derive(Default, Deserialize, Tsify)]
pub struct Settings {
    width: Option<usize>,
    blank: Option<i32>,
    alike: Option<Vec<Vec<i32>>>,
    metric: Option<String>,
    order: Option<String>,
    tables: Option<String>,
}

impl Settings {
    pub(super) fn of(given: Option<Ts<Self>>) -> Self {
        given.map_or_else(Self::default, |given| given.to_rust().expect("settings are checked"))
    }

    pub(super) fn reader(&self) -> Reader {
        let alike = self.alike.clone().unwrap_or_default();
        Reader { width: self.width, blank: self.blank, alike }
    }
}

/// A puzzle, and how to solve it.
pub(super) struct Question {
    pub puzzle: Puzzle,
    options: Options,
}

impl Question {
    pub fn read(
        start: &Input,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
    ) -> Result<Self, Error> {
        start.read(|start| Self::of(start, goal, settings))
    }

    pub fn of(
        start: Written,
        goal: Option<Input>,
        settings: Option<Ts<Settings>>,
    ) -> Result<Self, Error> {
        let settings = Settings::of(settings);
        let metric = settings.metric.as_deref().map(str::parse).transpose()?;
        let options = Options {
            order: settings.order.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            tables: settings.tables.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
        };
        let reader = settings.reader();
        let mut puzzle = match goal {
            Some(goal) => goal.puzzle_from(start, &reader),
            None => reader.written_puzzle(start, None),
        }?;
        puzzle.metric = metric.or(puzzle.metric);
        Ok(Self { puzzle, options })
    }

    pub fn into_problem(self) -> Result<(Problem, Options), Error> {
        let metric = self.puzzle.metric.unwrap_or_default();
        Ok((self.puzzle.into_problem(metric)?, self.options))
    }
}
