//! Solves a stream of boards on every core, and prints the answers in order.
//!
//! One thread reads the boards and deals them into jobs. The workers take jobs from a queue, and
//! share one solver, whose own threads fill the cores when few jobs are left. Each job also leaves a
//! ticket in a second queue, and the main thread prints the tickets' results in turn. That queue is
//! bounded, so memory stays flat.

use std::{
    io::{self, IsTerminal, Write},
    mem,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::Instant,
};

use indicatif::{HumanCount, ProgressBar};
use serde_json::json;
use slidewise::{Error, Puzzle, Solver};

use crate::{
    answer::{self, Answer},
    arguments::Arguments,
    failure::{self, Failure, Status, tell},
    input::{self, Input},
    machine, progress,
    puzzles::Puzzles,
};

/// So many instant boards make one job. Any other board is a job of its own.
const INSTANT_BOARDS: usize = 256;

/// How many jobs each worker may be ahead of the output.
const JOBS_AHEAD: usize = 32;

/// A puzzle or what is wrong with it, and the line on which it starts.
type Entry = (u64, Result<Puzzle, Error>);

struct BatchJob {
    entries: Vec<Entry>,
    reports: Sender<Report>,
}

struct Ticket {
    reports: Receiver<Report>,
    /// How far the input had been read when the job was made.
    bytes_read: u64,
}

enum Report {
    Progress(String),
    Done(Printout),
}

#[derive(Default)]
struct Printout {
    lines: String,
    boards: u64,
    status: Status,
    /// What is known about a search that Ctrl+C ended.
    remark: Option<String>,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<Status, Failure> {
    check_options(&arguments)?;
    let input = input::open(arguments.file.as_deref())?;
    let bar = if input.is_typed { ProgressBar::hidden() } else { progress::bar(input.length) };
    let (solver, threads) = (machine::solver(&arguments), machine::threads(&arguments).get());
    let arguments = Arc::new(arguments);
    let (jobs, queue) = mpsc::channel();
    let (tickets, turns) = mpsc::sync_channel(JOBS_AHEAD * threads);
    let queue = Arc::new(Mutex::new(queue));
    machine::catch_interrupts();
    // No thread is joined: if the output is closed, the command ends without waiting for a search.
    for _ in 0..threads {
        let (queue, solver, arguments) = (queue.clone(), solver.clone(), arguments.clone());
        spawn(move || work(&queue, &solver, &arguments))?;
    }
    spawn(move || deal(input, &arguments, &jobs, &tickets))?;
    Printer { output, bar, boards: 0, bytes_read: 0, shown_at: Instant::now() }.print(&turns)
}

/// Refuses a width or a goal's name once, and not again for each board.
fn check_options(arguments: &Arguments) -> Result<(), Error> {
    let mut reader = arguments.reader();
    if let Err(error @ (Error::InvalidOption(_) | Error::TooLarge(_))) = reader.board("") {
        return Err(error);
    }
    reader = slidewise::Reader::default();
    match reader.puzzle("1 2/3 0", arguments.goal().filter(|_| !arguments.is_goal_next())) {
        Err(error @ Error::InvalidOption(_)) => Err(error),
        _ => Ok(()),
    }
}

fn spawn(task: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    thread::Builder::new().spawn(task).map(drop).map_err(Failure::Thread)
}

fn deal(
    input: Input,
    arguments: &Arguments,
    jobs: &Sender<BatchJob>,
    tickets: &SyncSender<Result<Ticket, Failure>>,
) {
    let send = |entries: &mut Vec<Entry>, bytes_read| {
        if !entries.is_empty() {
            let (sender, reports) = mpsc::channel();
            // These fail only when the command is ending.
            _ = jobs.send(BatchJob { entries: mem::take(entries), reports: sender });
            _ = tickets.send(Ok(Ticket { reports, bytes_read }));
        }
    };
    let mut puzzles = Puzzles::new(input.bytes, arguments);
    let mut entries = Vec::new();
    loop {
        let bytes_read = puzzles.records.bytes_read;
        // No board is held back while the command waits for more.
        match puzzles.next(&mut || send(&mut entries, bytes_read)) {
            Ok(Some(entry)) => {
                let is_instant = entry.1.as_ref().map_or(true, answer::is_instant);
                if !is_instant {
                    send(&mut entries, bytes_read);
                }
                entries.push(entry);
                if !is_instant || entries.len() == INSTANT_BOARDS {
                    send(&mut entries, puzzles.records.bytes_read);
                }
            }
            Ok(None) => return send(&mut entries, bytes_read),
            Err(error) => {
                send(&mut entries, bytes_read);
                return drop(tickets.send(Err(Failure::Input(input.name, error))));
            }
        }
    }
}

fn work(queue: &Mutex<Receiver<BatchJob>>, solver: &Solver, arguments: &Arguments) {
    let next = || queue.lock().ok()?.recv().ok();
    let is_watched = io::stderr().is_terminal();
    while let Some(BatchJob { entries, reports }) = next() {
        if machine::is_interrupted() {
            continue;
        }
        let mut outcome = Printout::default();
        let show = &mut |progress| _ = is_watched.then(|| reports.send(Report::Progress(progress)));
        for (line, puzzle) in entries {
            let answer = puzzle.and_then(|puzzle| {
                // Asked first, because the error for an unsolvable board works out advice.
                if !puzzle.goal.is_reachable_from(&puzzle.start)? {
                    return Ok(None);
                }
                let answer = Answer::find(solver, &puzzle, arguments, show)?;
                Ok(Some((answer.line(&puzzle, arguments)?, answer)))
            });
            outcome.add(line, answer, arguments);
        }
        _ = reports.send(Report::Done(outcome));
    }
}

impl Printout {
    fn add(
        &mut self,
        line: u64,
        answer: Result<Option<(String, Answer)>, Error>,
        arguments: &Arguments,
    ) {
        let json = |code, message: &str| {
            let mut object = failure::error_json(code, message);
            object["error"]["line"] = json!(line);
            object.to_string()
        };
        let (text, status) = match answer {
            Ok(Some((text, answer))) if answer.is_cut_short => {
                let bounds = answer.bounds();
                self.remark = Some(format!("line {line}: stopped at {bounds}"));
                (text, Status::Interrupted)
            }
            Ok(Some((text, _))) => (text, Status::Solved),
            Ok(None) if arguments.json => {
                (json("unsolvable", "unsolvable: no moves lead to the goal"), Status::Unsolvable)
            }
            Ok(None) => ("unsolvable".to_owned(), Status::Unsolvable),
            Err(error) if arguments.json => {
                (json(error.code(), &error.to_string()), Status::BadInput)
            }
            Err(error) => {
                (failure::printable(&format!("error: line {line}: {error}")), Status::BadInput)
            }
        };
        self.lines.extend([&text, "\n"]);
        self.boards += 1;
        self.status = self.status.max(status);
    }
}

struct Printer<'a, W> {
    output: &'a mut W,
    bar: ProgressBar,
    boards: u64,
    bytes_read: u64,
    shown_at: Instant,
}

impl<W: Write> Printer<'_, W> {
    fn print(mut self, turns: &Receiver<Result<Ticket, Failure>>) -> Result<Status, Failure> {
        let mut status = Status::Solved;
        while let Some(ticket) = self.wait_for(turns, machine::is_interrupted)? {
            let ticket = ticket?;
            let Some(outcome) = self.outcome_of(&ticket)? else { break };
            self.write(&outcome).map_err(Failure::Output)?;
            status = status.max(outcome.status);
            (self.boards, self.bytes_read) = (self.boards + outcome.boards, ticket.bytes_read);
            self.show("");
        }
        if !machine::is_interrupted() {
            return Ok(status);
        }
        self.bar.finish_and_clear();
        tell(&format!("stopped after {} of the boards", self.boards));
        Ok(Status::Interrupted)
    }

    /// `None` if Ctrl+C came before the job's turn.
    fn outcome_of(&mut self, ticket: &Ticket) -> Result<Option<Printout>, Failure> {
        loop {
            match self.wait_for(&ticket.reports, || false)? {
                Some(Report::Progress(progress)) => self.show(&progress),
                Some(Report::Done(outcome)) => return Ok(Some(outcome)),
                None => return Ok(None),
            }
        }
    }

    /// The next message, unless there are no more. No answer is held back during the wait.
    fn wait_for<T>(
        &mut self,
        messages: &Receiver<T>,
        gives_up: fn() -> bool,
    ) -> Result<Option<T>, Failure> {
        if let Ok(message) = messages.try_recv() {
            return Ok(Some(message));
        }
        self.output.flush().map_err(Failure::Output)?;
        loop {
            match messages.recv_timeout(progress::INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !gives_up() => {}
                message => return Ok(message.ok()),
            }
        }
    }

    fn write(&mut self, outcome: &Printout) -> io::Result<()> {
        let is_drawn = !self.bar.message().is_empty() && !self.bar.is_hidden();
        let shares_the_terminal = is_drawn && io::stdout().is_terminal();
        let mut write = || {
            outcome.remark.iter().for_each(|remark| tell(remark));
            self.output.write_all(outcome.lines.as_bytes())?;
            if shares_the_terminal || outcome.remark.is_some() {
                self.output.flush()
            } else {
                Ok(())
            }
        };
        if shares_the_terminal || (is_drawn && outcome.remark.is_some()) {
            self.bar.suspend(write)
        } else {
            write()
        }
    }

    fn show(&mut self, search: &str) {
        if self.shown_at.elapsed() >= progress::INTERVAL / 2 {
            self.shown_at = Instant::now();
            let gap = if search.is_empty() { "" } else { "; " };
            self.bar.set_position(self.bytes_read);
            self.bar.set_message(format!("{} done{gap}{search}", HumanCount(self.boards)));
        }
    }
}
