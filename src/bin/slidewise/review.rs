//! Says where a game lost ground.

use std::{io::Write, time::Instant};

use serde_json::{Value, json};
use slidewise::{Error, Metric, Mistake, Move, Puzzle, Review};

use crate::{answer, arguments::Arguments, failure::Failure, input, machine, progress, puzzles};

/// Enough for the most moves that the library takes, in any notation that it writes.
const MOST_BYTES: usize = 101 << 20;

pub fn run(moves: &str, arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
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
    let spelled = spelled(&puzzle, &game, &review.mistakes, arguments)?;
    let report = if arguments.json {
        as_json(&review, &spelled, &answer::solution_json(&puzzle, &review.best, arguments)?)
    } else {
        as_lines(&review, &spelled, &game, arguments.metric(&puzzle))
    };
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

fn as_lines(review: &Review, spelled: &[[String; 2]], game: &[Move], metric: Metric) -> String {
    let unit = if metric == Metric::Slides { "slide" } else { "move" };
    let (best, mut lines) = (&review.best, Vec::new());
    for (Mistake { index, lost, .. }, [turn, better]) in review.mistakes.iter().zip(spelled) {
        let number = metric.cost(&game[..*index]) + 1;
        let better = if better.is_empty() { "to stop here" } else { better };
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
    lines.join("\n")
}

fn as_json(review: &Review, spelled: &[[String; 2]], best: &Value) -> String {
    let mistakes = review.mistakes.iter().zip(spelled).map(|(mistake, [_, better])| {
        json!({ "index": mistake.index, "lost": mistake.lost, "better": better })
    });
    let object = json!({
        "solved": review.solved,
        "cost": review.cost,
        "best": best,
        "mistakes": mistakes.collect::<Vec<_>>(),
        "proven": review.proven,
    });
    object.to_string()
}
