//! What the command takes.

use std::{env, ffi::OsString, num::NonZero, path::PathBuf, time::Duration};

use clap::{Parser, ValueEnum};
use slidewise::{
    Metric, Notation, Options, Order, Puzzle, Reader, Size, Tables,
    picture::Reading,
    textbook::{self, Algorithm, Heuristic},
};

const EXAMPLES: &str = "\
Examples:
  slidewise 2 3 4 1 5 x 7 6 8
  slidewise 283104765 --goal spiral --notation numbers
  slidewise --file board.csv --time-limit 10
  slidewise --picture screenshot.png --notation numbers
  slidewise --shuffle 4x4 --count 100 | slidewise --batch --json
  slidewise 123405786 --review left,right,right,down
  slidewise 283104765 --goal spiral --lesson
  slidewise --batch --csv --algorithm astar --heuristic misplaced < boards.txt
  slidewise --judge hdu3567 < cases.txt

Exit status: 0 solved, 1 unsolvable, 2 bad input, 130 stopped by Ctrl+C.";

const SEARCH: &str = "Search";
const TEXTBOOK: &str = "Textbook searches";
const OTHER_JOBS: &str = "Other jobs";

/// Solves a sliding-tile puzzle, and prints where the blank goes: u, d, l or r for each move.
#[derive(Parser)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
#[command(name = "slidewise", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The board, such as "2 3 4/1 5 x/7 6 8" [default: read standard input]
    #[arg(conflicts_with = "file")]
    board: Vec<String>,

    /// Read from a file
    #[arg(long)]
    pub file: Option<PathBuf>,

    /// Read the board from a screenshot or a photo: PNG, JPEG or WebP
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = NO_PICTURE)]
    pub picture: Option<PathBuf>,

    /// With --picture: the whole picture, for tiles that have no numbers
    #[arg(long, value_name = "FILE", requires = "picture")]
    #[arg(conflicts_with_all = NO_PICTURE)]
    pub finished: Option<PathBuf>,

    /// The cells of the picture that are in doubt, once it has been read.
    #[arg(skip)]
    pub doubtful: Option<Vec<usize>>,

    /// standard (blank last, the default), blank-first, spiral, a board with ? for any tile, or
    /// next if each board is followed by its goal
    #[arg(long)]
    pub goal: Option<String>,

    /// The width, for a flat list that is not square
    #[arg(long, value_name = "N")]
    width: Option<usize>,

    /// The number that stands for the blank
    #[arg(long, value_name = "N", value_parser = whole::<i32>)]
    blank: Option<i32>,

    /// Tiles that look the same, such as 1,2,3. Give it again for another group
    #[arg(long, value_name = "TILES", value_parser = groups)]
    alike: Vec<Groups>,

    /// What is counted: moves, or slides of a whole run of tiles [default: a link's, or moves]
    #[arg(long)]
    metric: Option<Metric>,

    /// The order of the four letters that picks among shortest answers
    #[arg(long, default_value_t)]
    order: Order,

    /// blank (rrd, the default), tile (L2U) or numbers (4 5 6)
    #[arg(long)]
    pub notation: Option<Notation>,

    /// Print the answer, or the error, as JSON
    #[arg(long)]
    pub json: bool,

    /// With --batch: print a table with a header, and a row for each board under its id or line
    #[arg(long, requires = "batch", conflicts_with_all = ["board", "picture", "from", "json"])]
    #[arg(conflicts_with_all = NO_BATCH)]
    pub csv: bool,

    /// Search each board for at most this long, then print the best answer so far.
    /// With --time-limit inf, search until the answer is proven shortest
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = SEARCH)]
    pub time_limit: Option<Duration>,

    /// Start from this answer, and print one that costs no more. It may be in any notation, or -
    /// for standard input
    #[arg(long, value_name = "MOVES", conflicts_with = "job", help_heading = SEARCH)]
    pub from: Option<String>,

    /// The number of threads, up to one a core [default: every core]
    #[arg(long, value_name = "N", value_parser = threads, help_heading = SEARCH)]
    pub threads: Option<NonZero<usize>>,

    /// auto (larger tables as they are needed), small, or large at once
    #[arg(long, default_value = "auto", help_heading = SEARCH)]
    tables: Tables,

    /// The most that the tables, or a textbook search, may take, such as 500M or 4G [default: 128M,
    /// a quarter of the machine's memory with --time-limit inf, or 256M with --algorithm]
    #[arg(long, value_name = "SIZE", value_parser = bytes, help_heading = SEARCH)]
    pub memory: Option<usize>,

    /// Run bfs, dfs, ids, greedy, astar or idastar, and print its counts
    #[arg(long, value_name = "NAME", help_heading = TEXTBOOK)]
    #[arg(conflicts_with_all = NO_BATCH, conflicts_with_all = NO_TEXTBOOK)]
    algorithm: Option<Algorithm>,

    /// For greedy, astar and idastar: misplaced, manhattan (the default) or linear-conflict
    #[arg(long, value_name = "NAME", requires = "algorithm", help_heading = TEXTBOOK)]
    #[arg(conflicts_with_all = NO_BATCH, conflicts_with_all = NO_TEXTBOOK)]
    heuristic: Option<Heuristic>,

    /// Give up after generating this many nodes [default: 2000000, or what fits in --memory]
    #[arg(long, value_name = "N", value_parser = whole::<u64>, requires = "algorithm")]
    #[arg(conflicts_with_all = NO_BATCH, conflicts_with_all = NO_TEXTBOOK, help_heading = TEXTBOOK)]
    max_nodes: Option<u64>,

    /// Solve many boards: one a line, or grids with empty lines between
    #[arg(long, group = "job", conflicts_with = "board", help_heading = OTHER_JOBS)]
    pub batch: bool,

    /// Print every shortest answer, one a line
    #[arg(long, group = "job", conflicts_with = "time_limit", help_heading = OTHER_JOBS)]
    pub all: bool,

    /// Say where these moves lost ground. They may be in any notation, or - for standard input
    #[arg(long, value_name = "MOVES", group = "job", help_heading = OTHER_JOBS)]
    pub review: Option<String>,

    /// Print the way that a person solves it, a stage a line
    #[arg(long, group = "job", help_heading = OTHER_JOBS)]
    #[arg(conflicts_with_all = ["metric", "order", "time_limit", "threads", "tables", "memory"])]
    #[arg(conflicts_with_all = ["count", "distance", "seed"])]
    pub lesson: bool,

    /// Print boards of this size, such as 4x4, no two the same
    #[arg(long, value_name = "SIZE", value_parser = size, group = "job", help_heading = OTHER_JOBS)]
    #[arg(conflicts_with_all = ONE_PUZZLE, conflicts_with = "file")]
    pub shuffle: Option<Size>,

    /// With --shuffle: how many [default: 1]
    #[arg(long, value_name = "N", requires = "shuffle", help_heading = OTHER_JOBS)]
    pub count: Option<usize>,

    /// With --shuffle: the moves in each board's shortest answer
    #[arg(long, value_name = "N", requires = "shuffle", help_heading = OTHER_JOBS)]
    pub distance: Option<usize>,

    /// With --shuffle: a whole number that gives the same boards each time
    #[arg(long, value_name = "N", value_parser = whole::<i64>, requires = "shuffle")]
    #[arg(help_heading = OTHER_JOBS)]
    pub seed: Option<i64>,

    /// Answer cases in an online judge's format
    #[arg(long, ignore_case = true, group = "job", help_heading = OTHER_JOBS)]
    #[arg(conflicts_with_all = ONE_PUZZLE, conflicts_with = "goal")]
    pub judge: Option<Judge>,
}

/// The arguments that take their boards from elsewhere, or say how a text is read.
const NO_PICTURE: [&str; 6] = ["board", "file", "blank", "batch", "shuffle", "judge"];

/// The arguments of the jobs other than a batch. clap waives what an argument `requires` if that is
/// in conflict with another, so such an argument has to repeat the conflicts.
const NO_BATCH: [&str; 8] =
    ["all", "review", "lesson", "shuffle", "count", "distance", "seed", "judge"];

/// The arguments that only the solver's own search can honour.
const NO_TEXTBOOK: [&str; 3] = ["time_limit", "from", "tables"];

/// The arguments that say how to read, solve or print a puzzle of the user's own.
const ONE_PUZZLE: [&str; 9] =
    ["board", "width", "blank", "alike", "metric", "order", "notation", "time_limit", "json"];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Judge {
    #[value(alias = "hdu1043")]
    Poj1077,
    Hdu3567,
    Uva652,
    Uva10181,
}

#[derive(Clone)]
pub struct Groups(pub Vec<Vec<i32>>);

impl Arguments {
    /// Takes the board of a picture as if it had been typed, and its alike tiles unless some were.
    pub fn take(&mut self, reading: Reading) {
        self.board = vec![reading.board.to_string()];
        self.doubtful = Some(reading.doubtful);
        if self.alike.is_empty() {
            let numbers = |tiles: Vec<u16>| tiles.into_iter().map(i32::from).collect();
            self.alike.push(Groups(reading.alike.into_iter().map(numbers).collect()));
        }
    }

    /// The board on the command line, if there is one. Quoted parts of it are its rows.
    pub fn board(&self) -> Option<String> {
        let is_in_rows = self.board.iter().any(|part| part.trim().contains(' '));
        let board = self.board.join(if is_in_rows { "\n" } else { " " });
        (!self.board.is_empty() && board != "-").then_some(board)
    }

    /// Whether each board is followed by its goal.
    pub fn is_goal_next(&self) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.eq_ignore_ascii_case("next"))
    }

    /// The goal of every board.
    pub fn goal(&self) -> Option<&str> {
        self.goal.as_deref().filter(|_| !self.is_goal_next())
    }

    pub fn reader(&self) -> Reader {
        let mut reader = Reader::default();
        (reader.width, reader.blank) = (self.width, self.blank);
        reader.alike = self.alike.iter().flat_map(|groups| groups.0.clone()).collect();
        reader
    }

    pub fn metric(&self, puzzle: &Puzzle) -> Metric {
        self.metric.or(puzzle.metric).unwrap_or_default()
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.order, options.tables) = (self.order, self.tables);
        options
    }

    /// The textbook search that was asked for, if one was.
    pub fn textbook(&self) -> Option<textbook::Options> {
        let mut options = textbook::Options::new(self.algorithm?);
        (options.heuristic, options.order) = (self.heuristic, self.order);
        (options.max_nodes, options.memory) =
            (self.max_nodes, self.memory.unwrap_or(options.memory));
        Some(options)
    }
}

/// The words of the command line. A board that starts with a dash, such as `-13425786`, gets a space
/// in front, so that it is not taken for an option.
pub fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = Vec::new();
    for word in env::args_os() {
        let takes_path = |option: &OsString| {
            ["--file", "--picture", "--finished"].iter().any(|name| option == name)
        };
        let is_path = words.last().is_some_and(takes_path);
        let board = word.to_str().filter(|word| !is_path && starts_like_an_option(word));
        words.push(board.map(|board| format!(" {board}").into()).unwrap_or(word));
    }
    words
}

fn starts_like_an_option(word: &str) -> bool {
    let after_dashes = word.trim_start_matches('-').chars().next();
    word.starts_with('-') && after_dashes.is_some_and(|next| !next.is_ascii_alphabetic())
}

fn whole<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number")
}

/// `1,2,3`, or a link's `1,2,3/7,8`.
pub fn groups(text: &str) -> Result<Groups, &'static str> {
    let tiles = |group: &str| {
        let tiles = group.split([',', ' ']).filter(|tile| !tile.is_empty()).map(whole);
        tiles.collect::<Result<Vec<i32>, _>>().ok().filter(|tiles| !tiles.is_empty())
    };
    let groups: Option<_> = text.split('/').map(tiles).collect();
    groups.map(Groups).ok_or("give the numbers of tiles, such as 1,2,3")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 2 or 0.5, or inf")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn threads(text: &str) -> Result<NonZero<usize>, &'static str> {
    let threads = text.parse().ok().filter(|threads: &NonZero<usize>| threads.get() <= 1024);
    threads.ok_or("give a number from 1 to 1024")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_lowercase().as_str() {
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let number = number.trim().parse().ok().filter(|&number: &f64| number >= 0.0);
    let (number, shift) = number.zip(shift).ok_or("give a size in M or G, such as 500M or 4G")?;
    Ok((number * f64::from(1 << shift)) as usize)
}

/// `4x3`, or `4` for a square.
fn size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = whole(width).ok().zip(whole(height).ok());
    let (width, height) = sides.ok_or("give a width and a height, such as 4x4")?;
    Size::new(width, height).map_err(|error| error.to_string())
}
