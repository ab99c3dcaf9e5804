//! Says where a game lost ground.

use std::{io::Write, time::Instant};

use serde_json::json;
use slidewise::{Error, Metric, Mistake, Move, Puzzle, Review};

use crate::{
    answer,
    arguments::Arguments,
    failure::{Failure, Status},
    input, machine, progress, puzzles,
};

/// Enough for the most moves that the library takes, in any notation that it writes.
const MOST_BYTES: usize = 101 << 20;

pub fn run(moves: &str, arguments: &Arguments, output: &mut impl Write) -> Result<Status, Failure> {
    let is_board_piped = arguments.board().is_none()
        && arguments.file.as_ref().is_none_or(|file| file.as_os_str() == "-");
    if moves == "-" && is_board_piped {
        let cause = "standard input holds the moves, so give the board or its --file";
        return Err(Error::InvalidOption(cause.to_owned()).into());
    }
    let puzzle = puzzles::only(arguments)?;
    let moves = if moves == "-" { &input::open(None)?.text(MOST_BYTES)? } else { moves };
    let game = puzzle.read_moves(moves, arguments.notation)?;
    machine::catch_interrupts();
    let review = review(&puzzle, &game, arguments)?;
    let report = if arguments.json { as_json } else { as_lines };
    writeln!(output, "{}", report(&puzzle, &game, &review, arguments)?).map_err(Failure::Output)?;
    Ok(if machine::is_interrupted() { Status::Interrupted } else { Status::Solved })
}

fn review(puzzle: &Puzzle, game: &[Move], arguments: &Arguments) -> Result<Review, Error> {
    let started = Instant::now();
    let problem = puzzle.clone().into_problem(arguments.metric(puzzle))?;
    let solver = machine::solver(arguments);
    let mut reviewer = solver.review(&problem, game, arguments.options(), arguments.time_limit)?;
    let (line, mut next_showing) = (progress::line(), progress::INTERVAL);
    while reviewer.advance(started.elapsed()) && !machine::is_interrupted() {
        if started.elapsed() >= next_showing {
            next_showing = started.elapsed() + progress::INTERVAL;
            line.set_message(progress::of_search(
                reviewer.best(),
                arguments.metric(puzzle),
                started.elapsed(),
            ));
        }
    }
    reviewer.review()
}

/// The move or slide of each mistake and its better answer, in the notation that was asked for.
fn spelled(
    puzzle: &Puzzle,
    game: &[Move],
    mistakes: &[Mistake],
    arguments: &Arguments,
) -> Result<Vec<[String; 2]>, Error> {
    let (mut position, mut played) = (puzzle.clone(), 0);
    let spell = |mistake: &Mistake| {
        position.start = position.start.apply(&game[played..mistake.index])?;
        played = mistake.index;
        let run = game[played..].chunk_by(Move::eq).next().unwrap_or_default();
        let turn = if arguments.metric(puzzle) == Metric::Slides { run } else { &run[..1] };
        Ok([
            answer::written(&position, turn, arguments)?,
            answer::written(&position, &mistake.better, arguments)?,
        ])
    };
    mistakes.iter().map(spell).collect()
}

fn as_lines(
    puzzle: &Puzzle,
    game: &[Move],
    review: &Review,
    arguments: &Arguments,
) -> Result<String, Error> {
    let (metric, best) = (arguments.metric(puzzle), &review.best);
    let unit = if metric == Metric::Slides { "slide" } else { "move" };
    let spelled = spelled(puzzle, game, &review.mistakes, arguments)?;
    let mut lines = Vec::new();
    for (Mistake { index, lost, .. }, [turn, better]) in review.mistakes.iter().zip(spelled) {
        let number = metric.cost(&game[..*index]) + 1;
        let better = if better.is_empty() { "to stop here" } else { &better };
        lines.push(format!("{unit} {number} ({turn}) lost {lost}; better: {better}"));
    }
    lines.push(format!(
        "{} {} {unit}{}; the {} has {}{}",
        if review.solved { "solved in" } else { "not solved after" },
        review.cost,
        if review.cost == 1 { "" } else { "s" },
        if best.is_shortest() { "shortest" } else { "best answer found" },
        best.cost,
        if review.proven { "" } else { ". A longer --time-limit may find more mistakes" }
    ));
    Ok(lines.join("\n"))
}

fn as_json(
    puzzle: &Puzzle,
    game: &[Move],
    review: &Review,
    arguments: &Arguments,
) -> Result<String, Error> {
    let mistakes = review.mistakes.iter().zip(spelled(puzzle, game, &review.mistakes, arguments)?);
    let mistakes = mistakes.map(|(mistake, [_, better])| {
        json!({ "index": mistake.index, "lost": mistake.lost, "better": better })
    });
    let object = json!({
        "solved": review.solved,
        "cost": review.cost,
        "best": answer::solution_json(puzzle, &review.best, arguments)?,
        "mistakes": mistakes.collect::<Vec<_>>(),
        "proven": review.proven,
    });
    Ok(object.to_string())
}
