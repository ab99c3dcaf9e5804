//! The `slidewise` command, run as a user runs it.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

mod batch;
mod judges;
mod lesson;
mod picture;
mod textbook;

use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use slidewise::{Board, GoalName, Moves, Notation};

const BOARD: &str = "2 3 4 1 5 x 7 6 8";
const ANSWER: &str = "dlurullddrurdllurdr\n";

/// The status of a command that a signal ended.
const KILLED: i32 = -1;

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidewise"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap_or(KILLED),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly exit before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

#[track_caller]
fn answer(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{arguments:?}");
    outcome.stdout
}

/// A text as Unix, old Macs and Windows save it.
fn as_saved(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), text.replace('\n', "\r").into(), windows.into(), utf16]
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn takes_a_board_from_arguments_or_standard_input() {
    assert_eq!(answer(&[BOARD], ""), ANSWER);
    assert_eq!(answer(&[], BOARD), ANSWER);
    assert_eq!(answer(&["-"], BOARD), ANSWER);
    assert_eq!(answer(&["--file", "-"], BOARD), ANSWER);
    assert_eq!(answer(&["1 2 3", "4 0 5"], ""), "r\n");
    assert_eq!(answer(&["1", "2", "-", "3"], ""), "r\n");
    assert_eq!(answer(&["12345678x"], ""), "\n");
}

#[test]
fn options() {
    assert_eq!(answer(&[BOARD, "--order", "udlr"], ""), "ullddrurdllurdruldr\n");
    assert_eq!(answer(&["123405", "--width", "3"], ""), "r\n");
    assert_eq!(answer(&["564178X23", "--goal", "7568X4123"], ""), "urrulldr\n");
    assert_eq!(answer(&["102345678", "--goal", "blank-first"], ""), "l\n");
}

#[test]
fn boards_may_start_with_a_dash() {
    assert_eq!(answer(&["-13425786", "--notation", "numbers"], ""), "1 2 5 6\n");
    assert_eq!(answer(&["-1", "0", "2", "1"], ""), "rd\n");
    assert_eq!(answer(&["--- 1\n  3 2"], ""), "rd\n");
    assert_eq!(answer(&["1-2345678", "--goal", "-12345678"], ""), "l\n");
}

#[test]
fn files_in_each_encoding() {
    let text = "Départ\r\n2\u{a0}3\u{a0}4\r\n1 5 x\r\n7 6 8\r\n";
    let mut files = vec![text.chars().map(|character| character as u8).collect()];
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("board.txt");
    let name = path.to_str().unwrap();
    for bytes in files {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(answer(&["--file", name], ""), ANSWER, "{bytes:?}");
    }
    assert!(run(&[name], "").stderr.contains("put --file before it"));
}

#[test]
fn refusals_have_a_status_a_cause_and_a_json_form() {
    for (arguments, status, code, words) in [
        (&["213456780"][..], 1, "unsolvable", "1 and 2"),
        (&["23415x766"], 2, "invalid-board", "6 appears twice"),
        (&[], 2, "invalid-board", "no board"),
        (&["1 2 3 4 5 6 7 0"], 2, "invalid-board", "--width"),
        (&["1 2 0 3", "1 2 3 0"], 2, "invalid-board", "--batch"),
        (&["200x2:1,2,3,0"], 2, "too-large", "at most 100"),
        (&[BOARD, "--goal", "circle"], 2, "invalid-option", "spiral"),
        (&[BOARD, "--order", "uudd"], 2, "invalid-option", "each of u, d, l and r"),
        (&[BOARD, "--time-limit", "-1"], 2, "invalid-option", "number of seconds"),
        (&[BOARD, "--time-limit", "nan"], 2, "invalid-option", "number of seconds"),
        (&[BOARD, "--judge", "poj1077"], 2, "invalid-option", "cannot be used with"),
        (&[BOARD, "--alike", "1,9"], 2, "invalid-option", "9 is not a tile"),
        (&[BOARD, "--alike", "one"], 2, "invalid-option", "such as 1,2,3"),
        (&[BOARD, "--threads", "0"], 2, "invalid-option", "from 1"),
        (&[BOARD, "--memory", "4"], 2, "invalid-option", "such as 500M"),
        (&["--batch", "--all"], 2, "invalid-option", "cannot be used with"),
        (&["--gaol", "spiral"], 2, "invalid-option", "--gaol"),
        (&["--file", "no-such-file"], 2, "io", "cannot read no-such-file"),
    ] {
        let plain = run(arguments, "");
        assert_eq!((plain.status, plain.stdout.as_str()), (status, ""), "{arguments:?}");
        assert!(plain.stderr.contains(words), "{}", plain.stderr);

        let outcome = run(&[arguments, &["--json"]].concat(), "");
        let error = &serde_json::from_str::<Value>(&outcome.stdout).unwrap()["error"];
        assert_eq!((outcome.status, &error["code"]), (status, &json!(code)));
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
        assert_eq!(error["swap"], if status == 1 { json!([1, 2]) } else { Value::Null });
    }
}

#[test]
fn echoed_text_cannot_steer_the_terminal() {
    let escape = "\u{1b}[H\u{9b}\u{7}\r.";
    for arguments in
        [["1 2 3", "0\u{1b}"], ["--goal", escape], ["--order", escape], ["--file", escape]]
    {
        let outcome = run(&arguments, BOARD);
        assert_eq!(outcome.status, 2);
        assert!(
            !outcome.stderr.replace('\n', "").contains(char::is_control),
            "{:?}",
            outcome.stderr
        );
    }
}

#[test]
fn a_time_limit_gives_a_valid_answer() {
    let hardest = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    let output = answer(&[hardest, "--time-limit", "0", "--json"], "");
    let result: Value = serde_json::from_str(&output).unwrap();
    let board: Board = hardest.parse().unwrap();
    let moves = Notation::Blank.parse(&board, result["moves"].as_str().unwrap()).unwrap();
    assert_eq!(board.apply(&moves).unwrap(), GoalName::Standard.board(board.size()));
    assert_eq!((&result["length"], &result["shortest"]), (&json!(moves.len()), &json!(false)));
    assert!(result["lowerBound"].as_u64().unwrap() <= 80);
}

#[test]
fn a_closed_pipe_ends_endless_input_quietly() {
    for arguments in [&["--batch"][..], &["--judge", "poj1077"]] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while writeln!(stdin, "{BOARD}").is_ok() {});
        let outcome = finish(child);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = start(&[]);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while stdin.write_all(&[b'1'; 4096]).is_ok() {});
    let outcome = finish(child);
    assert!(outcome.status == 2 && outcome.stderr.contains("over 1 MB"), "{}", outcome.stderr);
}

#[test]
fn the_metric_alike_tiles_and_open_cells() {
    let result = object(&answer(&["1 2 3/0 4 5/7 8 6", "--metric", "slides", "--json"], ""));
    assert_eq!([&result["length"], &result["cost"], &result["lowerBound"]], [3, 2, 2]);
    let link = "#board=1,2,3/0,4,5/7,8,6&metric=slides";
    assert_eq!(object(&answer(&[link, "--json"], ""))["cost"], 2);
    assert_eq!(object(&answer(&[link, "--json", "--metric", "moves"], ""))["cost"], 3);
    assert!(result["nodes"].is_u64() && result["milliseconds"].is_number());
    assert_eq!(answer(&["213 456 870", "--alike", "1,2", "--alike", "7,8"], "").trim(), "");
    assert_eq!(answer(&["1 2 0/5 4 3", "--goal", "1 2 3/? ? ?"], ""), "d\n");
}

#[test]
fn tiles_are_named_as_the_user_wrote_them() {
    let numbers = ["--notation", "numbers"];
    assert_eq!(answer(&[&["3 0/2 1", "--blank", "3"], &numbers[..]].concat(), ""), "0 1\n");
    assert_eq!(answer(&["0 1 2/3 4 5/6 -1 7", numbers[0], numbers[1]], ""), "7\n");
    let repeats = ["7 7 9/0 9 9", "--goal", "0 7 9/7 9 9", "--json"];
    let result = object(&answer(&[&repeats[..], &numbers].concat(), ""));
    assert_eq!(
        [&result["board"], &result["goal"], &result["moves"]],
        [repeats[0], repeats[2], "7"]
    );
}

#[test]
fn a_goal_may_follow_its_board() {
    for input in [
        "564178X23\n7568X4123\n",
        "564178X23 7568X4123",
        "My puzzle\nfrom week 3\nto be solved\n5 6 4\n1 7 8\n0 2 3\n7 5 6\n8 0 4\n1 2 3\n",
        "My puzzle\nfrom class\nto be solved\n\n564178X23\n7568X4123\n",
        "Homework\n\n5 6 4\n1 7 8\n0 2 3\n\n7 5 6\n8 0 4\n1 2 3\n",
        "5 6 4\n1 7 8\n0 2 3\n\n7 5 6\n8 0 4\n1 2 3\n",
        "Start:\n5 6 4\n1 7 8\n0 2 3\nGoal:\n7 5 6\n8 0 4\n1 2 3\n",
    ] {
        assert_eq!(answer(&["--goal", "next"], input), "urrulldr\n", "{input}");
    }
    assert!(run(&["--goal", "next"], BOARD).stderr.contains("no goal follows"));
    assert!(run(&["--goal", "next"], [BOARD; 4].join("\n")).stderr.contains("--batch"));
}

#[test]
fn every_shortest_answer() {
    // The board opposite the goal on the ring of 2x2 boards is as far either way round.
    assert_eq!(answer(&["--all", "0 3/2 1"], ""), "druldr\nrdlurd\n");
    assert_eq!(answer(&["--all", "0 3/2 1", "--order", "rdul"], ""), "rdlurd\ndruldr\n");
}

#[test]
fn a_review_names_each_mistake() {
    let board = "1 2 3/0 4 5/7 8 6";
    assert_eq!(
        answer(&[board, "--review", "-", "--metric", "slides", "--notation", "numbers"], "5 4 5"),
        "slide 2 (5 4) lost 2; better: 6\nnot solved after 3 slides; the shortest has 2\n"
    );
    let review = object(&answer(&[board, "--review", "r u d r d", "--json"], ""));
    assert_eq!(review["mistakes"], json!([{ "index": 1, "lost": 2, "better": "rd" }]));
    assert_eq!([&review["cost"], &review["best"]["cost"]], [5, 3]);
    assert_eq!([&review["solved"], &review["proven"]], [true, true]);
    assert_eq!(run(&[board, "--review", "r r r"], "").status, 2);
    assert_eq!(run(&["--review", "-"], board).status, 2);
}

#[test]
fn a_large_game_is_reviewed_by_stretches_and_shortened() {
    let board = answer(&["--shuffle", "8x8", "--seed", "1"], "");
    let good = answer(&[&board], "");
    let (before, after) = good.trim().split_at(100 + good[100..].find("rd").unwrap());
    // Three laps of a 2x2 square change nothing.
    let game = format!("{before}{}{after}", "rdlu".repeat(3));
    let lines = answer(&[&board, "--review", &game, "--time-limit", "0"], "");
    let [stretch, _] = lines.lines().collect::<Vec<_>>()[..] else { panic!("{lines}") };
    assert!(
        stretch.starts_with("moves ") && stretch.ends_with("lost 12; better: to leave them out")
    );
    let review = object(&answer(&[&board, "--review", &game, "--time-limit", "0", "--json"], ""));
    let end = review["mistakes"][0]["index"].as_u64().unwrap() + 12;
    assert_eq!(review["mistakes"][0]["shortcut"], json!({ "end": end, "moves": "" }));

    for threads in ["1", "2"] {
        let arguments = [&board, "--from", "-", "--time-limit", "0.1", "--threads", threads];
        let (shortened, start) = (answer(&arguments, &game), board.parse::<Board>().unwrap());
        let end = |moves: &str| start.apply(&moves.parse::<slidewise::Moves>().unwrap()).unwrap();
        assert!(shortened.trim().len() <= game.len() && end(&shortened) == end(&game));
    }
    assert_eq!(run(&[&board, "--from", before], "").status, 2);
    assert_eq!(run(&["--batch", "--from", "r"], "1234567x8").status, 2);
}

#[test]
fn shuffles_are_different_repeatable_and_at_their_distance() {
    let deal = |size, options: &str| {
        let arguments: Vec<_> = ["--shuffle", size].into_iter().chain(options.split(' ')).collect();
        let boards = answer(&arguments, "");
        assert_eq!(boards, answer(&arguments, ""));
        boards.lines().map(|line| line.parse().unwrap()).collect::<Vec<Board>>()
    };
    // 39 is every board at that distance on 3x3, and 11 every one on 2x2.
    for (size, distance, count) in [("3x3", 6, 39), ("3x3", 20, 10), ("4x3", 3, 5), ("3x2", 21, 1)]
    {
        let boards = deal(size, &format!("--distance {distance} --count {count} --seed -7"));
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), count);
        assert!(boards.iter().all(|board| slidewise::solve(board).unwrap().len() == distance));
    }
    let boards = deal("2", "--count 11 --seed 5");
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 11);
    assert_eq!(boards[0], slidewise::shuffle(&GoalName::Standard.board(boards[0].size()), 5));
    for (options, words) in [
        (&["2", "--count", "12"][..], "has 11"),
        (&["3", "--distance", "6", "--count", "40"], "has 39"),
        (&["3", "--distance", "31", "--count", "3"], "has 2"),
    ] {
        let outcome = run(&[&["--shuffle"], options].concat(), "");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""));
        assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_answer_so_far_and_then_kills() {
    let goal = GoalName::Standard.board(slidewise::Size::new(7, 7).unwrap());
    let board = slidewise::shuffle(&goal, 1);
    let mut child = start(&["--batch", "--json", "--time-limit", "inf", "--threads", "1"]);
    write!(child.stdin.as_mut().unwrap(), "{BOARD}\n{board}\n").unwrap();
    // The first answer shows that the command is ready for the signal, and about to search.
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    thread::sleep(std::time::Duration::from_millis(300));
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let outcome = finish(child);
    let moves = object(&outcome.stdout)["moves"].as_str().unwrap().parse::<Moves>().unwrap();
    assert_eq!((outcome.status, board.apply(&moves).unwrap()), (KILLED, goal));
    assert!(outcome.stderr.contains("the shortest has at least"), "{}", outcome.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_ordinary_failure() {
    let script =
        r#"ulimit -v 60000; exec "$0" --shuffle 30 --distance 16 --count 99999999 > /dev/null"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_slidewise")]).stderr(Stdio::piped());
    let outcome = finish(shell.spawn().unwrap());
    assert!(outcome.status == 2 && outcome.stderr.contains("memory"), "{}", outcome.stderr);
}

#[test]
fn the_examples_in_the_manual() {
    let untimed = |text: &str| {
        // In a row of CSV, the time is the one number with a fraction.
        let is_time = |field: &str| {
            field.starts_with("\"milliseconds")
                || (field.contains('.') && field.parse::<f64>().is_ok())
        };
        text.split(',').filter(|field| !is_time(field)).collect::<String>()
    };
    let manual =
        [include_str!("../../docs/command-line.md"), include_str!("../../docs/lessons.md")]
            .concat()
            .replace('\r', "");
    let blocks = manual.split("```").filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        let (pipe, arguments) = command.split_once("slidewise ").unwrap();
        let input = pipe.split('\'').nth(1).unwrap_or("").replace("\\n", "\n");
        let arguments: Vec<_> = arguments.split(' ').collect();
        assert_eq!(untimed(&run(&arguments, input).stdout), untimed(expected), "{command}");
    }
}
