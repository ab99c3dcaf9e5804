//! What the command takes.

use std::{env, ffi::OsString, path::PathBuf, time::Duration};

use clap::Parser;
use slidewise::{Notation, Order};

use crate::judge::Judge;

const EXAMPLES: &str = "\
Examples:
  slidewise 2 3 4 1 5 x 7 6 8
  slidewise 283104765 --goal spiral --notation numbers
  slidewise --file board.csv --time-limit 10
  slidewise --judge hdu3567 < cases.txt

Exit status: 0 solved, 1 unsolvable, 2 bad input.";

/// Solves a sliding-tile puzzle, and prints where the blank goes: u, d, l or r for each move.
#[derive(Parser)]
#[command(name = "slidewise", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The board, such as "2 3 4/1 5 x/7 6 8" [default: read standard input]
    #[arg(conflicts_with = "file")]
    board: Vec<String>,

    /// Read from a file
    #[arg(long)]
    pub file: Option<PathBuf>,

    /// standard (blank last), blank-first, spiral, or a board
    #[arg(long, default_value = "standard")]
    pub goal: String,

    /// The width, for a flat list that is not square
    #[arg(long, value_name = "N")]
    pub width: Option<usize>,

    /// The order of the four letters that picks among shortest answers
    #[arg(long, default_value_t)]
    pub order: Order,

    /// blank (rrd), tile (L2U) or numbers (4 5 6)
    #[arg(long, default_value = "blank")]
    pub notation: Notation,

    /// Search for at most this long, then print the best answer so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,

    /// Print the answer, or the error, as JSON
    #[arg(long)]
    pub json: bool,

    /// Answer cases in an online judge's format
    #[arg(long, ignore_case = true)]
    #[arg(conflicts_with_all = ["board", "goal", "width", "order", "notation", "time_limit", "json"])]
    pub judge: Option<Judge>,
}

impl Arguments {
    /// The board on the command line, if there is one. Quoted parts of it are its rows.
    pub fn board(&self) -> Option<String> {
        let is_in_rows = self.board.iter().any(|part| part.trim().contains(' '));
        let board = self.board.join(if is_in_rows { "\n" } else { " " });
        (!self.board.is_empty() && board != "-").then_some(board)
    }
}

/// The words of the command line. A board that starts with a dash, such as `-13425786`, gets a space
/// in front, so that it is not taken for an option.
pub fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = Vec::new();
    for word in env::args_os() {
        let is_path = words.last().is_some_and(|option| option == "--file");
        let board = word.to_str().filter(|word| !is_path && starts_like_an_option(word));
        words.push(board.map(|board| format!(" {board}").into()).unwrap_or(word));
    }
    words
}

fn starts_like_an_option(word: &str) -> bool {
    let after_dashes = word.trim_start_matches('-').chars().next();
    word.starts_with('-') && after_dashes.is_some_and(|next| !next.is_ascii_alphabetic())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 2 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
