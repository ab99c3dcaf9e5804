//! `--judge`.

use std::io::{BufRead, BufReader, Write};

use crate::{answer, as_saved, finish, run, start};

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
        for bytes in as_saved(input) {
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
