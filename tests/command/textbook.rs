//! `--algorithm`.

use serde_json::json;

use crate::{BOARD, answer, object, run};

#[test]
fn a_line_has_the_moves_and_the_counts() {
    let line = answer(&["123045786", "--algorithm", "astar", "--notation", "numbers"], "");
    assert_eq!(line, "4 5 6\tlength 3, expanded 3, generated 10, frontier 6, branching 1.74\n");
    let line = answer(&["123045786", "--algorithm", "bfs", "--max-nodes", "3"], "");
    assert_eq!(line, "no answer\texpanded 1, generated 3, frontier 3\n");
}

#[test]
fn json_leaves_out_what_there_is_not() {
    let found = answer(&["1203", "--algorithm=ids", "--order=udlr", "--max-nodes=1", "--json"], "");
    let expected = json!({
        "algorithm": "ids", "board": "1 2/0 3", "goal": "1 2/3 0",
        "expanded": 1, "generated": 1, "frontier": 2,
    });
    assert_eq!(object(&found), expected);
}

#[test]
fn a_batch_is_a_table_of_counts() {
    let options = ["--batch", "--csv", "--algorithm", "astar", "--heuristic", "misplaced"];
    let outcome = run(&options, "1 2/0 3\n2 1/3 0\n");
    let expected = "\
        id,board,goal,algorithm,heuristic,moves,length,expanded,generated,frontier,branching,error\n\
        1,1 2/0 3,1 2/3 0,astar,misplaced,r,1,1,2,2,2.0,\n\
        2,,,,,,,,,,,unsolvable: no moves lead to the goal\n";
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, expected));
}

#[test]
fn options_that_a_search_cannot_honour_are_refused_once() {
    for options in [
        "--heuristic=manhattan",
        "--all --max-nodes=5",
        "--algorithm=bfs --time-limit=1",
        "--algorithm=bfs --lesson",
        "--algorithm=bfs --batch --metric=slides",
        "--algorithm=bfs --batch --heuristic=manhattan",
    ] {
        let outcome = run(&options.split(' ').collect::<Vec<_>>(), BOARD);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{options}");
    }
}
