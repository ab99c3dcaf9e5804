//! Lessons: they reach the goal, say what they do, and can be taken up after any move.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;
use slidewise::{Board, Error, GoalName, Move, Reader, Size, Stage, StageKind, lesson, shuffle};

fn standard(width: usize, height: usize) -> Board {
    GoalName::Standard.board(Size::new(width, height).unwrap())
}

fn neighbours(board: &Board) -> Vec<Board> {
    board.moves().map(|step| board.apply(&[step]).unwrap()).collect()
}

/// The column and the row of a tile.
fn place(board: &Board, tile: u16) -> [usize; 2] {
    let cell = board.tiles().iter().position(|&other| other == tile).unwrap();
    [cell % board.size().width(), cell / board.size().width()]
}

/// Checks that a stage, made from `before`, does what its sentence says.
fn check_sentence(stage: &Stage, before: &Board, goal: &Board) {
    let Stage { kind, tiles, moves, text, .. } = stage;
    let words: Vec<&str> = text.split([' ', ',', '.', ':']).collect();
    let numbers: Vec<u16> = words.iter().filter_map(|word| word.parse().ok()).collect();
    assert_eq!(&numbers, tiles, "{text}");
    let after = before.apply(moves).unwrap();
    let says = |word| words.contains(&word);
    let way = |[x, y]: [usize; 2], [to_x, to_y]: [usize; 2], names: [&'static str; 4]| {
        let ways = [(x, y.wrapping_sub(1)), (x, y + 1), (x.wrapping_sub(1), y), (x + 1, y)];
        ways.iter().position(|&to| to == (to_x, to_y)).map(|index| names[index])
    };
    let are_home = tiles.iter().all(|&tile| place(&after, tile) == place(goal, tile));
    let is_true = match kind {
        StageKind::Fetch => {
            let ([x, y], size) = (place(goal, tiles[0]), goal.size());
            let edges = [y == 0, y + 1 == size.height(), x == 0, x + 1 == size.width()];
            let mut sides = ["top", "bottom", "left", "right"].into_iter().zip(edges);
            are_home && sides.any(|(side, is_edge)| says(side) && is_edge != says("unsolved"))
        }
        StageKind::Clear => place(&after, tiles[0]) != place(before, tiles[0]),
        StageKind::Park => place(&after, tiles[0]) == place(goal, tiles[1]),
        StageKind::Join => {
            let names = ["above", "below", "left", "right"];
            way(place(&after, tiles[1]), place(&after, tiles[0]), names).is_some_and(says)
        }
        _ if *kind == StageKind::TurnIn || moves.len() == 1 => {
            let names = ["up", "down", "left", "right"];
            let slid = |&tile: &u16| way(place(before, tile), place(goal, tile), names);
            let told = words.iter().copied().filter(|word| names.contains(word));
            are_home && tiles.iter().filter_map(slid).eq(told)
        }
        _ => {
            // A tile that goes clockwise along the top of the square takes the blank to the left.
            let [x, y] = place(before, 0);
            let is_top = tiles.iter().any(|&tile| place(before, tile)[1] > y);
            let is_left = tiles.iter().any(|&tile| place(before, tile)[0] > x);
            let clockwise = [[Move::Up, Move::Right], [Move::Left, Move::Down]];
            let is_clockwise = moves[0] == clockwise[usize::from(is_top)][usize::from(is_left)];
            are_home && moves.len() <= 6 && says("clockwise") == is_clockwise
        }
    };
    assert!(is_true, "{before} to {goal}: {text} {moves}");
}

/// Checks the first stage, and that the lesson after its first move is the rest. Gives that board.
fn check_first_move(board: &Board, goal: &Board) -> Board {
    let outline = |stage: &Stage, skipped: usize| {
        (stage.kind, stage.tiles.clone(), stage.moves[skipped..].to_vec(), stage.finished.clone())
    };
    let stages = lesson(board, goal).unwrap();
    check_sentence(&stages[0], board, goal);
    let next = board.apply(&stages[0].moves[..1]).unwrap();
    let rest = stages.iter().enumerate().map(|(index, stage)| outline(stage, (index == 0).into()));
    let again = lesson(&next, goal).unwrap();
    let again = again.iter().map(|stage| outline(stage, 0));
    assert!(rest.filter(|stage| !stage.2.is_empty()).eq(again), "{board} to {goal}");
    next
}

/// Each move leaves a lesson that is one shorter, so there is no cycle.
#[test]
fn every_small_board_goes_on_after_any_move() {
    for (width, height) in [(2, 2), (3, 2), (2, 3)] {
        let goals = bfs_reach(standard(width, height), neighbours);
        let mut blanks = HashSet::new();
        for goal in goals.filter(|goal| blanks.insert(goal.blank())) {
            for board in bfs_reach(goal.clone(), neighbours).skip(1) {
                check_first_move(&board, &goal);
            }
        }
    }
    for goal in [standard(2, 4), standard(4, 2)] {
        for board in bfs_reach(goal.clone(), neighbours).skip(1) {
            check_first_move(&board, &goal);
        }
    }
}

/// Only the blank and the two tiles matter, so this is every case of a line's end on these sizes.
#[test]
fn the_last_two_of_a_row_go_in_from_anywhere() {
    for (width, height) in [(2, 6), (3, 3), (3, 5), (4, 4), (5, 5)] {
        let goal = standard(width, height);
        let pair = [0, width as u16 - 1, width as u16];
        let mut seen = HashSet::new();
        let onward = |board: &Board| {
            let mut boards = neighbours(board);
            boards.retain(|board| board.tiles()[..width - 2] == goal.tiles()[..width - 2]);
            boards.retain(|board| seen.insert(pair.map(|tile| place(board, tile))));
            boards
        };
        let mut start = goal.tiles().to_vec();
        start[width - 2..=width].rotate_left(1);
        for board in bfs_reach(Board::new(goal.size(), start).unwrap(), onward) {
            if board != goal {
                check_first_move(&board, &goal);
            }
        }
    }
}

#[test]
fn any_goal_is_reached_and_finished_tiles_stay() {
    for (seed, (width, height)) in (0..).zip([(4, 4), (5, 3), (2, 7), (6, 5)].repeat(8)) {
        let goal = shuffle(&standard(width, height), seed);
        let mut board = shuffle(&goal, seed + 100);
        let mut finished = Vec::new();
        for stage in lesson(&board, &goal).unwrap() {
            for _ in 0..stage.moves.len() {
                board = check_first_move(&board, &goal);
                assert!(finished.iter().all(|&tile| place(&board, tile) == place(&goal, tile)));
            }
            assert!(stage.finished.starts_with(&finished));
            finished = stage.finished;
        }
        assert_eq!((finished.len(), board), (width * height - 1, goal));
    }
}

#[test]
fn a_board_near_its_goal_goes_straight_there() {
    for (seed, (width, height)) in (0..).zip([(3, 3), (4, 4), (5, 3)].repeat(30)) {
        let goal = shuffle(&standard(width, height), seed);
        assert_eq!(lesson(&goal, &goal), Ok(Vec::new()));
        let mut boards = vec![goal.clone()];
        for distance in 1..=3 {
            boards = boards.iter().flat_map(neighbours).collect();
            for board in &boards {
                let stages = lesson(board, &goal).unwrap();
                let length: usize = stages.iter().map(|stage| stage.moves.len()).sum();
                assert!(length <= distance, "{board} to {goal}");
            }
        }
    }
}

#[test]
fn tiles_keep_their_writers_numbers() {
    let stages = Reader::default().puzzle("-1 0 2/3 1 4/6 7 5", None).unwrap().lesson().unwrap();
    assert_eq!(stages[0].text, "Bring 0 to its place in the top row.");
    assert_eq!((&stages[1].tiles[..], &stages[1].finished[..3]), (&[2, 1][..], &[0, 1, 2][..]));
}

#[test]
fn what_has_no_lesson_is_refused_with_its_cause() {
    let refusal =
        |start, goal| Reader::default().puzzle(start, goal).unwrap().lesson().unwrap_err();
    assert!(matches!(refusal("2 1/3 0", None), Error::Unsolvable(_)));
    assert!(refusal("1 2/0 3", Some("1 ?/? ?")).to_string().ends_with("has open cells"));
    assert!(refusal("1 1/0 3", Some("1 1/3 0")).to_string().ends_with("look alike"));
    assert!(refusal("#board=1,2/0,3&alike=1,2", None).to_string().ends_with("look alike"));
    let (large, larger) = (standard(50, 50), standard(51, 50));
    assert!(lesson(&shuffle(&large, 1), &large).is_ok());
    assert!(matches!(lesson(&larger, &larger), Err(Error::TooLarge(_))));
}
