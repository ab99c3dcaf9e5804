//! Runs a textbook search on one puzzle, and writes its counts.

use std::{io::Write, time::Instant};

use indicatif::HumanCount;
use serde_json::{Value, json};
use slidewise::{
    Error, Puzzle,
    textbook::{Exploration, Explorer, Heuristic, Options},
};

use crate::{
    answer,
    arguments::Arguments,
    failure::{Failure, tell},
    machine, progress, puzzles,
};

pub struct Counts {
    found: Exploration,
    options: Options,
    /// Whether Ctrl+C ended the search.
    is_cut_short: bool,
}

pub fn run(
    options: Options,
    arguments: &Arguments,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let puzzle = puzzles::only(arguments)?;
    machine::catch_interrupts();
    let counts = {
        let line = progress::line();
        Counts::find(&puzzle, options, arguments, &mut |progress| line.set_message(progress))?
    };
    if let Some(remark) = counts.remark() {
        tell(&remark);
    }
    let line = if arguments.json {
        counts.json(&puzzle, arguments)?.to_string()
    } else {
        counts.line(&puzzle, arguments)?
    };
    writeln!(output, "{line}").map_err(Failure::Output)
}

impl Counts {
    /// Searches to the goal, the limit or Ctrl+C. `show` gets a line of progress now and then.
    pub fn find(
        puzzle: &Puzzle,
        options: Options,
        arguments: &Arguments,
        show: &mut impl FnMut(String),
    ) -> Result<Self, Error> {
        let problem = puzzle.clone().into_problem(arguments.metric(puzzle))?;
        let mut explorer = Explorer::new(&problem, options)?;
        let (mut shown_at, mut is_cut_short) = (Instant::now(), false);
        while !is_cut_short && explorer.advance() {
            is_cut_short = machine::is_interrupted();
            if shown_at.elapsed() >= progress::INTERVAL {
                shown_at = Instant::now();
                show(format!("{} generated", HumanCount(explorer.so_far().generated)));
            }
        }
        Ok(Self { found: explorer.finish(), options, is_cut_short })
    }

    /// What to say of a search that Ctrl+C ended.
    pub fn remark(&self) -> Option<String> {
        self.is_cut_short.then(|| format!("stopped at {} nodes", self.found.generated))
    }

    /// The moves, a tab and the counts.
    pub fn line(&self, puzzle: &Puzzle, arguments: &Arguments) -> Result<String, Error> {
        let Exploration { moves, expanded, generated, frontier, branching, .. } = &self.found;
        let opening = match moves {
            Some(moves) => {
                format!("{}\tlength {}, ", answer::written(puzzle, moves, arguments)?, moves.len())
            }
            None => "no answer\t".to_owned(),
        };
        let end = branching.map(|factor| format!(", branching {factor:.2}")).unwrap_or_default();
        Ok(format!("{opening}expanded {expanded}, generated {generated}, frontier {frontier}{end}"))
    }

    pub fn json(&self, puzzle: &Puzzle, arguments: &Arguments) -> Result<Value, Error> {
        let Exploration { moves, expanded, generated, frontier, branching, .. } = &self.found;
        let mut object = match moves {
            Some(moves) => answer::moves_json(puzzle, moves, arguments)?,
            None => answer::puzzle_json(puzzle, arguments),
        };
        for (name, value) in [
            ("algorithm", json!(self.options.algorithm.name())),
            ("heuristic", json!(self.options.guide().map(Heuristic::name))),
            ("expanded", json!(expanded)),
            ("generated", json!(generated)),
            ("frontier", json!(frontier)),
            ("branching", json!(branching)),
        ] {
            if !value.is_null() {
                object[name] = value;
            }
        }
        Ok(object)
    }
}
