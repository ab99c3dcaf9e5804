//! What a batch prints for one board: a plain line, a line of JSON or a row of CSV.

use csv::{QuoteStyle, WriterBuilder};
use serde_json::{Value, json};
use slidewise::{Error, Solver};

use crate::{
    answer::{self, Answer},
    arguments::Arguments,
    failure::{self, Status},
    puzzles::Entry,
    textbook::Counts,
};

/// The columns of `--csv`, named as in JSON: for an ordinary solve, and for a textbook search.
const SOLVED: &str = "id,board,goal,moves,length,cost,shortest,lowerBound,nodes,milliseconds,error";
const EXPLORED: &str =
    "id,board,goal,algorithm,heuristic,moves,length,expanded,generated,frontier,branching,error";

pub struct Row {
    /// With its line end.
    pub text: String,
    pub status: Status,
    /// What is known about a search that Ctrl+C ended.
    pub remark: Option<String>,
}

pub fn csv_header(arguments: &Arguments) -> &'static str {
    if arguments.textbook().is_some() { EXPLORED } else { SOLVED }
}

/// Solves a board. `show` gets a line of progress now and then.
pub fn solve(
    Entry { puzzle, line, id, .. }: Entry,
    solver: &Solver,
    arguments: &Arguments,
    show: &mut impl FnMut(String),
) -> Row {
    let is_plain = !arguments.json && !arguments.csv;
    let written = |mut object: Value| {
        if arguments.csv {
            object["id"] = id.as_ref().map_or(json!(line), |id| json!(id));
            return csv_row(&object, csv_header(arguments));
        } else if let Some(id) = &id {
            object["id"] = json!(id);
        }
        object.to_string()
    };
    let refusal = |code, message: &str| {
        let mut object = failure::error_json(code, message);
        object["error"]["line"] = json!(line);
        written(object)
    };
    let (mut status, mut remark) = (Status::Solved, None);
    let text = puzzle.map_err(Error::from).and_then(|puzzle| {
        // Asked first, because the error for an unsolvable board works out advice.
        if !puzzle.goal.is_reachable_from(&puzzle.start)? {
            status = Status::Unsolvable;
            let (code, message) = ("unsolvable", "unsolvable: no moves lead to the goal");
            Ok(if is_plain { code.to_owned() } else { refusal(code, message) })
        } else if let Some(options) = arguments.textbook() {
            let counts = Counts::find(&puzzle, options, arguments, show)?;
            remark = counts.remark();
            if is_plain {
                counts.line(&puzzle, arguments)
            } else {
                counts.json(&puzzle, arguments).map(written)
            }
        } else {
            let answer = Answer::find(solver, &puzzle, None, arguments, show)?;
            remark = answer.is_cut_short.then(|| format!("stopped at {}", answer.bounds()));
            if is_plain {
                answer::written(&puzzle, &answer.solution.moves, arguments)
            } else {
                answer.json(&puzzle, arguments).map(written)
            }
        }
    });
    let text = text.unwrap_or_else(|error| {
        status = Status::BadInput;
        let plain = || failure::printable(&format!("error: line {line}: {error}"));
        if is_plain { plain() } else { refusal(error.code(), &error.to_string()) }
    });
    Row { text: text + "\n", status, remark: remark.map(|remark| format!("line {line}: {remark}")) }
}

/// The fields of `object` that the `header` names, without a line end.
fn csv_row(object: &Value, header: &str) -> String {
    let cell = |name: &str| match object[name].get("message").unwrap_or(&object[name]) {
        Value::Null => String::new(),
        // A spreadsheet would run it as a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let cells: Vec<String> = header.split(',').map(cell).collect();
    // Some spreadsheets split at these too, which could put a formula at the start of a cell.
    let may_be_split = cells.iter().any(|cell| cell.contains([';', '\t']));
    let quoting = if may_be_split { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    writer.write_record(cells).expect("memory can be written to");
    let row = writer.into_inner().expect("memory can be written to");
    String::from_utf8_lossy(&row[..row.len() - 1]).into_owned()
}
