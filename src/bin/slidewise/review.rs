//! Says where a game lost ground.

use std::{io::Write, time::Instant};

use serde_json::json;
use slidewise::{Error, Metric, Mistake, Move, Puzzle, Review, Shortcut};

use crate::{answer, arguments::Arguments, failure::Failure, machine, progress, puzzles};

pub fn run(moves: &str, arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let (puzzle, game) = puzzles::with_moves(moves, arguments)?;
    machine::catch_interrupts();
    let review = review(&puzzle, &game, arguments)?;
    let report = if arguments.json { as_json } else { as_lines };
    let report = report(&puzzle, &game, &review, arguments)?;
    writeln!(output, "{report}").map_err(Failure::Output)
}

fn review(puzzle: &Puzzle, game: &[Move], arguments: &Arguments) -> Result<Review, Error> {
    let (started, metric) = (Instant::now(), arguments.metric(puzzle));
    let problem = puzzle.clone().into_problem(metric)?;
    let solver = machine::solver(arguments);
    let mut reviewer = solver.review(&problem, game, arguments.options(), arguments.time_limit)?;
    let (line, mut next_showing) = (progress::line(), progress::INTERVAL);
    while reviewer.advance(started.elapsed()) && !machine::is_interrupted() {
        if started.elapsed() >= next_showing {
            next_showing = started.elapsed() + progress::INTERVAL;
            line.set_message(progress::of_search(reviewer.best(), metric, started.elapsed()));
        }
    }
    reviewer.review()
}

/// Says something of each mistake, given the puzzle as it stood just before.
fn each_mistake<T>(
    puzzle: &Puzzle,
    game: &[Move],
    review: &Review,
    say: impl Fn(&Puzzle, &Mistake) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let (mut position, mut played) = (puzzle.clone(), 0);
    let visit = |mistake: &Mistake| {
        position.start = position.start.apply(&game[played..mistake.index])?;
        played = mistake.index;
        say(&position, mistake)
    };
    review.mistakes.iter().map(visit).collect()
}

fn as_lines(
    puzzle: &Puzzle,
    game: &[Move],
    review: &Review,
    arguments: &Arguments,
) -> Result<String, Error> {
    let (metric, best) = (arguments.metric(puzzle), &review.best);
    let unit = if metric == Metric::Slides { "slide" } else { "move" };
    let mut lines = each_mistake(puzzle, game, review, |position, mistake| {
        let &Mistake { index, lost, .. } = mistake;
        let first = metric.cost(&game[..=index]);
        let written = |moves: &[Move], none: &str| match moves {
            [] => Ok(none.to_owned()),
            _ => answer::written(position, moves, arguments),
        };
        if let Some(Shortcut { end, moves, .. }) = &mistake.shortcut {
            let (last, better) = (metric.cost(&game[..*end]), written(moves, "to leave them out")?);
            return Ok(format!("{unit}s {first} to {last} lost {lost}; better: {better}"));
        }
        let run = game[index..].chunk_by(Move::eq).next().unwrap_or_default();
        let turn = written(if metric == Metric::Slides { run } else { &run[..1] }, "")?;
        let better = written(&mistake.better, "to stop here")?;
        Ok(format!("{unit} {first} ({turn}) lost {lost}; better: {better}"))
    })?;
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
    let mistakes = each_mistake(puzzle, game, review, |position, mistake| {
        let better = answer::written(position, &mistake.better, arguments)?;
        let mut object = json!({ "index": mistake.index, "lost": mistake.lost, "better": better });
        if let Some(Shortcut { end, moves, .. }) = &mistake.shortcut {
            let moves = answer::written(position, moves, arguments)?;
            object["shortcut"] = json!({ "end": end, "moves": moves });
        }
        Ok(object)
    })?;
    let object = json!({
        "solved": review.solved,
        "cost": review.cost,
        "best": answer::solution_json(puzzle, &review.best, arguments)?,
        "mistakes": mistakes,
        "proven": review.proven,
    });
    Ok(object.to_string())
}
