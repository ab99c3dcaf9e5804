//! The `slidewise` command, run as a user runs it.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use slidewise::{Board, GoalName, Notation};

const BOARD: &str = "2 3 4 1 5 x 7 6 8";
const ANSWER: &str = "dlurullddrurdllurdr\n";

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
        status: output.status.code().unwrap(),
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
        (&["200x2:1,2,3,0"], 2, "too-large", "at most 100"),
        (&[BOARD, "--goal", "circle"], 2, "invalid-option", "spiral"),
        (&[BOARD, "--order", "uudd"], 2, "invalid-option", "each of u, d, l and r"),
        (&[BOARD, "--time-limit", "-1"], 2, "invalid-option", "number of seconds"),
        (&[BOARD, "--time-limit", "nan"], 2, "invalid-option", "number of seconds"),
        (&[BOARD, "--judge", "poj1077"], 2, "invalid-option", "cannot be used with"),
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
fn endless_input_is_refused() {
    let mut child = start(&[]);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while stdin.write_all(&[b'1'; 4096]).is_ok() {});
    let outcome = finish(child);
    assert!(outcome.status == 2 && outcome.stderr.contains("over 1 MB"), "{}", outcome.stderr);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["--judge", "poj1077"]);
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while writeln!(stdin, "{BOARD}").is_ok() {});
    let outcome = finish(child);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
}

#[test]
fn judges() {
    let fifteen =
        "2\n1 2 3 4\n5 6 7 8\n9 10 11 0\n13 14 15 12\n\n2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
    for (judge, input, expected) in [
        (
            "poj1077",
            " 1  2  3  4  5  6  7  x  8 \n12345678x\n2 1 3\n4 5 6\n7 8 x\n",
            "r\n\nunsolvable\n",
        ),
        ("hdu1043", "1234567x8 12345x786 12345678x", "r\nd\n\n"),
        ("poj1077", "", ""),
        (
            "hdu3567",
            "2\n12345678X\n21345678X\n12X453786 12345678X",
            "Case 1: unsolvable\n\nCase 2: 2\ndd\n",
        ),
        ("hdu3567", "1\n12345678X\n12345678X\n", "Case 1: 0\n\n"),
        ("uva652", "3\n\n1234567x8\n\n12345678x\n\n21345678x\n", "r\n\n\n\nunsolvable\n"),
        ("uva652", "0\n", ""),
        ("uva10181", fifteen, "D\nThis puzzle is not solvable.\n"),
    ] {
        let windows = format!("\u{feff}{}", input.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [input.into(), windows.into_bytes(), utf16] {
            assert_eq!(answer(&["--judge", judge], bytes), expected, "{input}");
        }
    }
}

#[test]
fn a_malformed_case_is_named_and_earlier_answers_are_kept() {
    for (judge, input, kept, words) in [
        ("poj1077", "1234567x8\n1234567x7\n", "r\n", "case 2, line 2: 7 appears twice"),
        (
            "poj1077",
            "1234567x8\n1234567x\n81234567x\n",
            "r\n",
            "case 2, line 2: the board does not have",
        ),
        (
            "poj1077",
            "1234567x8\n1234567x88\n1234567x8",
            "r\n",
            "case 2, line 2: the board does not have",
        ),
        ("uva652", "2\n\n1234567x8\n\n1234?67x8\n", "r\n", "case 2, line 5: \"?\" is not a tile"),
        (
            "hdu3567",
            "2\n1234567X8\n12345678X\n1234567X8",
            "Case 1: 1\nr\n",
            "case 2, line 4: the input ends",
        ),
        (
            "uva10181",
            "1\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 0",
            "",
            "case 1, line 2: 16 is out of range",
        ),
        ("hdu3567", "12X453786\n12345678X", "", "number of cases"),
        ("uva652", "\n", "", "the input is empty"),
    ] {
        let outcome = run(&["--judge", judge], input);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, kept), "{input}");
        assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
    }
}

#[test]
fn cases_beyond_the_count_are_mentioned() {
    let outcome = run(&["--judge", "uva652"], "1\n1234567x8\n1234567x8\n");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "r\n"));
    assert!(outcome.stderr.contains("more input than the count"));
}

#[test]
fn a_judge_answers_before_its_input_ends() {
    let mut child = start(&["--judge", "poj1077"]);
    child.stdin.as_mut().unwrap().write_all(b"1234567x8\n").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!((line.as_str(), finish(child).status), ("r\n", 0));
}

#[test]
fn the_examples_in_the_manual() {
    let manual = include_str!("../docs/command-line.md").replace('\r', "");
    let blocks = manual.split("```").filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        let (pipe, arguments) = command.split_once("slidewise ").unwrap();
        let input = pipe.split('\'').nth(1).unwrap_or("").replace("\\n", "\n");
        let arguments: Vec<_> = arguments.split(' ').collect();
        assert_eq!(run(&arguments, input).stdout, expected, "{command}");
    }
}
