//! Solves a stream of boards on every core, and prints the answers in order.
//!
//! One thread reads the boards and deals them into jobs. The workers take jobs from a queue, and
//! share one solver, whose own threads fill the cores when few jobs are left. Each job also leaves a
//! ticket in a second queue, and the main thread prints the tickets' results in turn. That queue is
//! bounded, so memory stays flat.

use std::{
    cell::RefCell,
    io::{self, IsTerminal, Read, Write},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::Instant,
};

use indicatif::{HumanCount, ProgressBar};
use slidewise::{Error, Reader, Solver, textbook::Explorer};

use crate::{
    answer,
    arguments::Arguments,
    failure::{Failure, Status, tell},
    input::{self, Input},
    machine, progress,
    puzzles::{self, Entry},
    rows::{self, Row},
};

/// So many instant boards make one job. Any other board is a job of its own.
const INSTANT_BOARDS: usize = 256;

/// How many jobs each worker may be ahead of the output.
const JOBS_AHEAD: usize = 32;

struct BatchJob {
    entries: Vec<Entry>,
    reports: Sender<Report>,
}

type Ticket = Result<Receiver<Report>, Failure>;

enum Report {
    Progress(String),
    Done(Printout),
}

#[derive(Default)]
struct Printout {
    lines: String,
    boards: usize,
    /// How far the input had been read after the last of them.
    bytes_read: u64,
    status: Status,
    /// What is known about a search that Ctrl+C ended.
    remark: Option<String>,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<Status, Failure> {
    check_options(&arguments)?;
    let input = input::open(arguments.file.as_deref())?;
    if arguments.csv {
        let header = writeln!(output, "{}", rows::csv_header(&arguments));
        header.and_then(|()| output.flush()).map_err(Failure::Output)?;
    }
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
    print(&turns, &bar, output)
}

/// Refuses a width, a goal's name or a textbook search's options once, and not again for each board.
fn check_options(arguments: &Arguments) -> Result<(), Error> {
    if let Some(options) = arguments.textbook() {
        let puzzle = Reader::default().puzzle("1 2/3 0", None)?;
        let metric = arguments.metric(&puzzle);
        Explorer::new(&puzzle.into_problem(metric)?, options)?;
    }
    match (arguments.reader().board(""), Reader::default().puzzle("1 2/3 0", arguments.goal())) {
        (Err(error @ (Error::InvalidOption(_) | Error::TooLarge(_))), _)
        | (_, Err(error @ Error::InvalidOption(_))) => Err(error),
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
    tickets: &SyncSender<Ticket>,
) {
    let waiting = RefCell::new(Vec::<Entry>::new());
    let send = || {
        let entries = waiting.take();
        if !entries.is_empty() {
            let (sender, reports) = mpsc::channel();
            // These fail only when the command is ending.
            _ = jobs.send(BatchJob { entries, reports: sender });
            _ = tickets.send(Ok(reports));
        }
    };
    // No board is held back while the command waits for more.
    let read = puzzles::each(BeforeEachRead(&send, input.bytes), arguments, |entry| {
        let is_instant = arguments.textbook().is_none()
            && entry.puzzle.as_ref().map_or(true, answer::is_instant);
        if !is_instant {
            send();
        }
        waiting.borrow_mut().push(entry);
        if !is_instant || waiting.borrow().len() == INSTANT_BOARDS {
            send();
        }
    });
    send();
    _ = read.map_err(|error| tickets.send(Err(Failure::Input(input.name, error))));
}

/// Calls a function whenever a stream is asked for more.
struct BeforeEachRead<F, R>(F, R);

impl<F: Fn(), R: Read> Read for BeforeEachRead<F, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0();
        self.1.read(buffer)
    }
}

fn work(queue: &Mutex<Receiver<BatchJob>>, solver: &Solver, arguments: &Arguments) {
    let next = || queue.lock().ok()?.recv().ok();
    let is_watched = io::stderr().is_terminal();
    while let Some(BatchJob { entries, reports }) = next() {
        if machine::is_interrupted() {
            continue;
        }
        let mut outcome = Printout { boards: entries.len(), ..Printout::default() };
        let show = &mut |progress| _ = is_watched.then(|| reports.send(Report::Progress(progress)));
        for entry in entries {
            outcome.bytes_read = entry.bytes_read;
            let Row { text, status, remark } = rows::solve(entry, solver, arguments, show);
            outcome.lines.push_str(&text);
            outcome.status = outcome.status.max(status);
            outcome.remark = remark.or(outcome.remark);
        }
        _ = reports.send(Report::Done(outcome));
    }
}

fn print(
    turns: &Receiver<Ticket>,
    bar: &ProgressBar,
    output: &mut impl Write,
) -> Result<Status, Failure> {
    let (mut done, mut shown_at) = (Printout::default(), Instant::now());
    let mut show = |done: &Printout, search: &str| {
        if shown_at.elapsed() >= progress::INTERVAL / 2 {
            shown_at = Instant::now();
            bar.set_position(done.bytes_read);
            bar.set_message(format!("{} done{search}", HumanCount(done.boards as u64)));
        }
    };
    'turns: loop {
        let reports = match turns.recv_timeout(progress::INTERVAL) {
            Ok(ticket) => ticket?,
            Err(RecvTimeoutError::Timeout) if !machine::is_interrupted() => continue,
            Err(_) => break,
        };
        let Printout { lines, boards, bytes_read, status, remark } = loop {
            match reports.recv() {
                Ok(Report::Progress(search)) => show(&done, &format!("; {search}")),
                Ok(Report::Done(printout)) => break printout,
                // Ctrl+C came before the job's turn.
                Err(_) => break 'turns,
            }
        };
        let mut write = || {
            _ = remark.as_deref().map(tell);
            output
                .write_all(lines.as_bytes())
                .and_then(|()| output.flush())
                .map_err(Failure::Output)
        };
        let is_on_the_terminal = remark.is_some() || io::stdout().is_terminal();
        if is_on_the_terminal && !bar.message().is_empty() { bar.suspend(write) } else { write() }?;
        (done.boards, done.bytes_read) = (done.boards + boards, bytes_read);
        done.status = done.status.max(status);
        show(&done, "");
    }
    if machine::is_interrupted() {
        bar.finish_and_clear();
        tell(&format!("stopped after {} of the boards", done.boards));
    }
    Ok(done.status)
}
