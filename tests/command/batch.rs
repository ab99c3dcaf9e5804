//! `--batch`.

use std::io::{BufRead, BufReader, Write};

use slidewise::{GoalName, Size, shuffle, shuffle_to_distance, solve};

use crate::{BOARD, answer, as_saved, finish, object, run, start};

/// The lines of output, with only the place of each error.
fn lines(options: &[&str], input: impl AsRef<[u8]>) -> (i32, Vec<String>) {
    let outcome = run(&[&["--batch"], options].concat(), input);
    let brief = |line: &str| line.split(": ").take(2).last().unwrap().to_owned();
    (outcome.status, outcome.stdout.lines().map(brief).collect())
}

#[test]
fn each_board_gets_one_line_and_the_status_is_the_worst() {
    for (input, status, expected) in [
        ("", 0, &[][..]),
        ("1234567x8\n12345678x\n1 2 0 3", 0, &["r", "", "r"]),
        ("# boards\nFirst:\n1 2 0 3\n\n\n1 0 3 2\n2 1 3 0\n", 1, &["r", "d", "unsolvable"]),
        ("oops\n123456788\n1234567x8\n213456780\n", 2, &["line 1", "line 2", "r", "unsolvable"]),
        ("1 2 3 4 5 6 7 0\n1 2 3 4 5 6 0 7\n", 2, &["line 1", "line 2"]),
        ("```csv\n#N/A,2,0,3\n1,2,0,3\n1,0,3,2\n```\n", 2, &["line 2", "r", "d"]),
        ("id,board\n1,1234567x8\n2,123456x78\n", 0, &["r", "rr"]),
        ("board\n1234567x8\n123456x78\n", 0, &["r", "rr"]),
        (
            "Set 1;\n;\nID;Start\n# easy\n#1;1203\n;\n2;oops\n3;\"1 0\n3 2\"\n4;",
            2,
            &["r", "line 7", "d", "line 10"],
        ),
        ("board,goal,width\n1203,1023,\n1203,,\n123405,,3\n", 1, &["unsolvable", "r", "r"]),
        ("board,width\n1203,two\n", 2, &["line 2"]),
        ("a,\"1,2,0,3\",7\nb,\"1,0,3,2\",7\n", 0, &["r", "d"]),
        ("Puzzle, easy\n1 2\n0 3\n", 0, &["r"]),
        ("a\t1 2 3 4 5 6 7 0 8\t1\t1\nb\t1 2 3 4 5 6 7 7 0\t2\t1\n", 2, &["r", "line 2"]),
        ("1234567x8\noops\n", 2, &["r", "line 2"]),
        ("1 2 3\n4 0 5\n\n1 2 3\n4 4 0\n,,\nPuzzle 3\n2\n1,\n3,2", 2, &["r", "line 4", "d"]),
        // The first row of this grid is a board too.
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n\n1 2 3 4\n5 6 0 7\n", 0, &["r", "r"]),
        ("[[1,2,3],[4,0,5]]\n{\"tiles\": [1,0,3,2]}\n", 0, &["r", "d"]),
    ] {
        for bytes in as_saved(input) {
            let (got_status, got) = lines(&[], bytes);
            assert_eq!((got_status, got.join("|")), (status, expected.join("|")), "{input}");
            assert_eq!(got.len(), expected.len());
        }
    }
}

#[test]
fn a_column_that_changes_the_puzzle_is_used() {
    for (table, expected) in [
        ("#,board,goal\n1,1023,blank-first", "l"),
        ("id,start_state,goalState\na,1023,0123", "l"),
        ("Student ID,Initial board,Target\nAnn,1023,0123", "l"),
        ("start,end\n1023,0123", "l"),
        ("id,board,goal distance\na,1203,1", "r"),
        ("id,board,alike\na,2 1 3/4 5 6/0 7 8,1 2", "rr"),
        ("id,board,blank\na,0 1/3 2,3", "r"),
        // Here it can only be the blank's place.
        ("id,board,blank\na,1 2 3/4 5 6/0 7 8,6", "rr"),
        ("id,board,height\na,1 2 3 0 5 6 7 4,2.0", "d"),
    ] {
        assert_eq!(lines(&[], table), (0, vec![expected.to_owned()]), "{table}");
    }
    let row = object(&answer(&["--batch", "--json"], "Name,Board,Metric\nAnn,123456078,Slides"));
    assert_eq!((row["id"].as_str(), row["cost"].as_u64()), (Some("Ann"), Some(1)));
}

#[test]
fn no_row_of_a_table_is_lost() {
    let table =
        "id,board\na,#NULL!\nb,########\n# a comment,\nc,see:\nID,Board\nd,1203\n\"e,1203\nf,1203";
    assert_eq!(lines(&[], table).1, ["line 2", "line 3", "line 5", "r", "line 8"]);
    assert!(run(&["--batch"], table).stdout.contains("quotation mark is never closed"));
}

#[test]
fn a_goal_that_would_be_passed_over_is_refused() {
    for (input, cause) in [
        ("# goal: blank-first\n1023\n1023\n", "line 1 names a goal"),
        ("goal: spiral\n\n1 2\n0 3\n", "line 1 names a goal"),
        ("Week 1\nmetric: slides\nid,board\na,1203\n", "line 1 names a goal or a metric"),
        ("id,board,goal,goal\na,1023,0123,1230\n", "two of goals"),
        ("id,board,board\na,1023,1203\n", "two columns of boards"),
    ] {
        let outcome = run(&["--batch"], input);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{input}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    assert_eq!(lines(&[], "Ann,1 2 3/4 5 6/7 0 8,spiral\n").1, ["line 1"]);
    assert_eq!(lines(&["--goal", "blank-first"], "# goal: blank-first\n1023\n1023").1, ["l", "l"]);
    assert_eq!(lines(&[], "# goal: standard\n# Goal: speed\n1203\n1203").1, ["r", "r"]);
    assert_eq!(lines(&[], "goal: blank-first\n1 0\n2 3\n\n1 2\n0 3").1, ["l", "r"]);
}

#[test]
fn the_lines_before_tell_which_number_is_no_tile() {
    assert_eq!(lines(&[], "1 1 2 3 4 5 6 7 0 8\n2 1 2 3 4 5 6 0 7 8\n").1, ["r", "rr"]);
    assert_eq!(lines(&[], "10 1 2 3 4 5 6 7 0 8\n8 1 2 3 4 5 6 0 7 8\n").1, ["r", "rr"]);
    assert_eq!(lines(&[], "1,2,3,4,5,6,0,7,8,20\n1,2,3,4,5,6,7,0,8,1\n").1, ["rr", "r"]);
    assert_eq!(lines(&[], "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15 2\n").1, ["rr"]);
}

#[test]
fn goals_may_follow_their_boards() {
    let input = "564178X23\n7568X4123\n1 1/2 0\n1 0/2 1\n1203 1230\n1204\n1230\n1203\n";
    assert_eq!(lines(&["--goal", "next"], input).1, ["urrulldr", "u", "r", "line 6", "line 8"]);
    assert_eq!(lines(&["--goal", "next"], "My two pairs\n1203\n1230\n1032\n1230").1, ["r", "d"]);
}

#[test]
fn a_bad_option_is_refused_once() {
    for options in [["--goal", "circle"], ["--width", "1"]] {
        assert_eq!(lines(&options, [BOARD; 3].join("\n")), (2, vec![]));
    }
}

#[test]
fn json_is_one_object_a_line() {
    let outcome = run(&["--batch", "--json"], "1234567x8\n213456780\n123456788\n");
    let objects: Vec<_> = outcome.stdout.lines().map(object).collect();
    assert_eq!([&objects[0]["moves"], &objects[1]["error"]["code"]], ["r", "unsolvable"]);
    assert_eq!([&objects[0]["cost"], &objects[2]["error"]["line"]], [1, 3]);
}

#[test]
fn json_keeps_the_id_of_each_row() {
    let table = "board,id,metric\n123456x78,007,slides\n1,2,0,3,\"a, \"\"b\"\"\",\n1202,c,\n";
    let objects: Vec<_> = run(&["--batch", "--json"], table).stdout.lines().map(object).collect();
    assert!(objects.iter().map(|object| &object["id"]).eq(["007", "a, \"b\"", "c"]));
    assert_eq!([&objects[0]["cost"], &objects[1]["cost"], &objects[2]["error"]["line"]], [1, 1, 4]);
}

#[test]
fn csv_has_a_row_for_each_board_under_its_id_or_line() {
    let table = "id,board\n\"a, \"\"b\"\"\",1234567x8\n,213456780\nc,oops\n";
    for bytes in as_saved(table) {
        let outcome = run(&["--batch", "--csv"], bytes);
        let mut reader = csv::Reader::from_reader(outcome.stdout.as_bytes());
        let header = reader.headers().unwrap().clone();
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        let column = |name| {
            let index = header.iter().position(|other| other == name).unwrap();
            rows.iter().map(|row| row[index].split(':').next().unwrap()).collect::<Vec<_>>()
        };
        assert_eq!(column("id"), ["a, \"b\"", "", "c"]);
        assert_eq!([column("moves"), column("shortest")], [["r", "", ""], ["true", "", ""]]);
        assert_eq!(column("error"), ["", "unsolvable", "there is no board here"]);
        assert_eq!(outcome.status, 2);
    }
    assert_eq!(answer(&["--batch", "--csv"], "").lines().count(), 1);
    assert!(answer(&["--batch", "--csv"], "\n\n1203").contains("\n3,1 2/0 3,"));
}

#[test]
fn csv_keeps_text_from_being_a_formula() {
    let table = "id,board\n=1+1,1203\n+1,1203\n-1,1203\n@a,1203\n\"\t=a\",1203\nb,-1 0/2 1\n";
    let output = answer(&["--batch", "--csv"], table);
    let starts = ["id,", "'=1+1,", "'+1,", "'-1,", "'@a,", "'=a,", "b,'-1 0/2 1,"];
    assert!(output.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{output}");
    assert_eq!(answer(&["--batch"], output), "r\nr\nr\nr\nr\nrd\n");
    // Where a spreadsheet splits at semicolons, only quotes keep this in one cell.
    assert!(answer(&["--batch", "--csv"], "id,board\na;=1+1,1203").contains("\n\"a;=1+1\","));
}

#[test]
fn csv_is_for_a_batch_alone() {
    for options in [&[][..], &["1203"], &["--all"], &["--lesson"], &["--batch", "--json"]] {
        assert_eq!(run(&[&["--csv"], options].concat(), "1203").status, 2, "{options:?}");
    }
}

#[test]
fn answers_come_in_order_on_any_number_of_threads() {
    let [small, large] =
        [3, 4].map(|side| GoalName::Standard.board(Size::new(side, side).unwrap()));
    let board = |seed| match seed % 500 {
        0 => shuffle_to_distance(&large, 25, seed).unwrap(),
        _ => shuffle(&small, seed),
    };
    let boards: Vec<_> = (0..5000).map(board).collect();
    let input: Vec<_> = boards.iter().map(ToString::to_string).collect();
    let expected: Vec<_> = boards.iter().map(|board| solve(board).unwrap().to_string()).collect();
    for threads in ["1", "5"] {
        let output = answer(&["--batch", "--threads", threads], input.join("\n"));
        assert!(output.lines().eq(&expected), "on {threads} threads");
    }
}

#[test]
fn each_answer_comes_before_the_next_board_is_written() {
    let mut child = start(&["--batch"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, expected) in [("1234567x8\n", "r"), ("1 0/3 2\n\n", "d"), ("1 2\n0 3\n\n", "r")] {
        child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    assert_eq!(finish(child).status, 0);
}
