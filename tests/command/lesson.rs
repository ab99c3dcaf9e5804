//! `--lesson`.

use serde_json::json;

use crate::{answer, object, run};

#[test]
fn each_stage_is_a_line_in_the_chosen_notation() {
    let expected = "Bring 1 to its place in the top row.\t1\n\
        With 3 in its place, slide 2 up to finish the row.\t2\n\
        Slide 5, 6 and 8 round anticlockwise until all three are home.\t5 6\n";
    assert_eq!(answer(&["013425786", "--lesson", "--notation", "numbers"], ""), expected);
    assert_eq!(answer(&["--lesson"], "1 2/3 0"), "");
}

#[test]
fn json_is_a_stage_a_line() {
    let output = answer(&["-1 0 2/3 1 4/6 7 5", "--lesson", "--json"], "");
    let text = "Bring 0 to its place in the top row.";
    let first =
        json!({ "kind": "fetch", "tiles": [0], "moves": "r", "finished": [0], "text": text });
    assert_eq!(output.lines().map(object).next(), Some(first));
}

#[test]
fn options_that_a_lesson_cannot_honour_are_refused() {
    for option in ["--order=udlr", "--metric=slides", "--time-limit=1", "--from=r", "--alike=1,2"] {
        assert_eq!(run(&["1234567x8", "--lesson", option], "").status, 2, "{option}");
    }
    assert_eq!(run(&["21345678x", "--lesson"], "").status, 1);
}
