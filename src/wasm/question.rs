//! Reads boards and options from a request.

use super::mailbox::{Request, Value};
use crate::{
    Board, Error, Metric, Options, Problem, Puzzle, Reader,
    text::{OPEN, Written},
};

/// A start, a goal and the options, in the order of `Question` in `js/options.ts`.
pub(super) struct Question<'a> {
    start: Value<'a>,
    goal: Value<'a>,
    reader: Reader,
    metric: Metric,
    pub options: Options,
}

impl<'a> Question<'a> {
    #[inline]
    pub fn read(request: &mut Request<'a>) -> Result<Self, Error> {
        let mut question = Self {
            start: request.value(),
            goal: Value::Absent,
            reader: Reader::default(),
            metric: Metric::default(),
            options: Options::default(),
        };
        if !request.is_empty() {
            question.read_rest(request)?;
        }
        Ok(question)
    }

    #[inline(never)]
    fn read_rest(&mut self, request: &mut Request<'a>) -> Result<(), Error> {
        self.goal = request.value();
        self.reader.width = request.count();
        self.reader.blank = request.number().map(|blank| blank as i32);
        if let Value::List(groups, _) = request.value() {
            self.reader.alike = groups.split(|&tile| tile == OPEN).map(Vec::from).collect();
        }
        if let Some(metric) = request.text() {
            self.metric = metric.parse()?;
        }
        if let Some(order) = request.text() {
            self.options.order = order.parse()?;
        }
        if let Some(tables) = request.text() {
            self.options.tables = tables.parse()?;
        }
        Ok(())
    }

    /// The start alone, which may not repeat a tile.
    pub fn board(&self) -> Result<Board, Error> {
        self.reader.written_board(written(&self.start).unwrap_or(Written::Text("")))
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        let start = written(&self.start).unwrap_or(Written::Text(""));
        self.reader.written_puzzle(start, written(&self.goal))
    }

    pub fn problem(&self) -> Result<Problem, Error> {
        self.puzzle()?.into_problem(self.metric)
    }
}

/// Reads a goal that is one whole board of the size of `usual`, which it is if none was given.
pub(super) fn whole_goal(usual: Board, goal: &Value) -> Result<Board, Error> {
    match written(goal) {
        None => Ok(usual),
        Some(Written::Text(text)) => usual.parse_goal(text),
        Some(Written::List(numbers, width)) => {
            let list = Written::List(numbers, width.or(Some(usual.size().width())));
            let goal = Reader::default().written_board(list).map_err(Error::in_goal)?;
            usual.check_same_size(&goal)?;
            Ok(goal)
        }
    }
}

#[inline]
fn written<'a>(value: &'a Value) -> Option<Written<'a>> {
    match value {
        Value::Text(text) => Some(Written::Text(text)),
        Value::List(numbers, width) => Some(Written::List(numbers, *width)),
        Value::Absent | Value::Number(_) => None,
    }
}
