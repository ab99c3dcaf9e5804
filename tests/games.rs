//! The rules, shuffles, and what is said about unsolvable boards.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::collections::HashMap;

use fastrand::Rng;
use oracle::{distance, distances, random_board, random_walk, size};
use slidewise::{
    Board, Error, GoalName, Moves, Size, Unsolvable, shuffle, shuffle_to_distance, solve,
    solve_between,
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn swapped(board: &Board, [first, second]: [u16; 2]) -> Board {
    let other = |&tile: &u16| {
        if tile == first {
            second
        } else if tile == second {
            first
        } else {
            tile
        }
    };
    Board::new(board.size(), board.tiles().iter().map(other).collect()).unwrap()
}

fn refusal(start: &Board, goal: &Board) -> Unsolvable {
    match solve_between(start, goal) {
        Err(Error::Unsolvable(unsolvable)) => unsolvable,
        other => panic!("{start} gave {other:?}"),
    }
}

#[test]
fn named_goals_are_as_described() {
    let goal = |name: GoalName, width, height| name.board(size(width, height)).to_string();
    assert_eq!(goal(GoalName::Standard, 3, 2), "1 2 3/4 5 0");
    assert_eq!(goal(GoalName::BlankFirst, 2, 3), "0 1/2 3/4 5");
    assert_eq!(goal(GoalName::Spiral, 3, 3), "1 2 3/8 0 4/7 6 5");
    assert_eq!(goal(GoalName::Spiral, 4, 3), "1 2 3 4/10 11 0 5/9 8 7 6");
    assert_eq!(goal(GoalName::Spiral, 2, 3), "1 2/0 3/5 4");
}

#[test]
fn bad_boards_and_moves_are_refused_with_their_cause() {
    let fault = |tiles: &[u16]| Board::new(size(2, 2), tiles.to_vec()).unwrap_err().to_string();
    assert!(fault(&[1, 1, 2, 0]).starts_with("1 appears twice and 3 is missing"));
    assert!(fault(&[1, 2, 9, 0]).starts_with("9 is out of range and 3 is missing"));
    assert!(fault(&[1, 0, 0, 2]).contains("several blanks"));
    assert!(fault(&[1, 2, 0]).contains("has 4 cells, but 3"));
    assert_eq!(Size::new(101, 2).unwrap_err().code(), "too-large");
    assert_eq!(Size::new(1, 5).unwrap_err().code(), "invalid-board");
    let error = board("1 2/3 0").apply(&"ulu".parse::<Moves>().unwrap()).unwrap_err();
    assert!(error.to_string().contains("position 3"), "{error}");
    let error = solve_between(&board("1 2/3 0"), &board("12345678x")).unwrap_err();
    assert!(error.to_string().contains("2x2 but the goal is 3x3"), "{error}");
}

#[test]
fn parity_agrees_with_breadth_first_search() {
    let mut random = Rng::with_seed(1);
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)] {
        let goal = random_board(size(width, height), &mut random);
        let distances = distances(&goal);
        for _ in 0..2000 {
            let start = random_board(goal.size(), &mut random);
            assert_eq!(start.can_reach(&goal), Ok(distances.contains_key(start.tiles())));
        }
    }
}

#[test]
fn moves_keep_a_large_board_solvable_and_an_exchange_does_not() {
    let mut random = Rng::with_seed(2);
    for _ in 0..200 {
        let goal = random_board(size(random.usize(2..20), random.usize(2..20)), &mut random);
        let start = random_walk(&goal, random.usize(..300), &mut random);
        assert_eq!(start.can_reach(&goal), Ok(true));
        assert_eq!(swapped(&start, [1, 3]).can_reach(&goal), Ok(false));
    }
}

#[test]
fn the_swap_leaves_a_small_board_nearest_its_goal() {
    let mut random = Rng::with_seed(3);
    let goal = random_board(size(3, 3), &mut random);
    let distances = distances(&goal);
    for seed in 0..200 {
        let start = swapped(&shuffle(&goal, seed), [1, 2]);
        let after = |pair| distances[swapped(&start, pair).tiles()];
        let pairs = (1..9).flat_map(|first| (1..first).map(move |second| [first, second]));
        assert_eq!(Some(after(refusal(&start, &goal).swap)), pairs.map(after).min());
    }
}

#[test]
fn the_swap_undoes_a_slip_on_a_large_board() {
    let mut random = Rng::with_seed(4);
    for side in [4, 5, 9, 40] {
        let goal = GoalName::Standard.board(size(side, side));
        let last = (side * side - 1) as u16;
        assert_eq!(refusal(&swapped(&goal, [last - 1, last]), &goal).swap, [last - 1, last]);
        let start = swapped(&random_walk(&goal, 6, &mut random), [2, last]);
        assert!(distance(&swapped(&start, refusal(&start, &goal).swap), &goal) <= 6);
    }
}

#[test]
fn an_unsolvable_board_is_told_its_goal_and_those_it_can_reach() {
    let message = solve(&board("123/804/765")).unwrap_err().to_string();
    assert!(message.contains("no moves lead to the standard goal"), "{message}");
    assert!(message.contains("can reach the spiral goal") && !message.contains("blank-first"));
    assert_eq!(refusal(&board("12345678x"), &board("21345678x")).goal, None);
}

/// These boards are part of the interface: a later release must give the same.
#[test]
fn seeds_give_the_boards_that_they_always_gave() {
    let [eight, fifteen, large] = [3, 4, 5].map(|side| GoalName::Standard.board(size(side, side)));
    let boards = [
        shuffle(&eight, 0),
        shuffle(&fifteen, 2026),
        shuffle(&GoalName::Spiral.board(size(5, 2)), u64::MAX),
        shuffle_to_distance(&eight, 31, 1).unwrap(),
        shuffle_to_distance(&fifteen, 40, 2).unwrap(),
        shuffle_to_distance(&large, 20, 3).unwrap(),
    ];
    assert_eq!(
        boards.map(|board| board.to_string()),
        [
            "2 1 4/6 7 0/3 5 8",
            "7 4 5 13/11 14 12 3/6 9 1 15/8 0 2 10",
            "4 5 3 8 0/1 7 2 6 9",
            "8 6 7/2 5 4/3 0 1",
            "6 2 3 11/5 8 1 12/9 10 13 4/14 7 15 0",
            "1 2 3 4 5/6 7 8 9 10/12 13 14 19 15/21 11 18 23 20/17 22 0 16 24"
        ]
    );
}

#[test]
fn shuffles_are_uniform_over_the_other_solvable_boards() {
    let goal = GoalName::Spiral.board(size(3, 2));
    let mut counts: HashMap<_, f64> =
        distances(&goal).into_keys().map(|tiles| (tiles, 0.0)).collect();
    counts.remove(goal.tiles());
    for seed in 0..359 * 100 {
        *counts.get_mut(shuffle(&goal, seed).tiles()).unwrap() += 1.0;
    }
    // With 358 degrees of freedom, chance falls outside this range about once in 10,000 times.
    let chi_square: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    assert!((260.0..475.0).contains(&chi_square), "{chi_square}");
}

#[test]
fn a_small_board_can_be_shuffled_to_every_distance_there_is() {
    let mut random = Rng::with_seed(5);
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (3, 3)] {
        let goal = random_board(size(width, height), &mut random);
        let distances = distances(&goal);
        let largest = *distances.values().max().unwrap();
        for wanted in 0..=largest {
            let start = shuffle_to_distance(&goal, wanted, random.u64(..)).unwrap();
            assert_eq!(distances[start.tiles()], wanted);
        }
        let error = shuffle_to_distance(&goal, largest + 1, 0).unwrap_err();
        assert!(error.to_string().ends_with(&format!("is {largest}")), "{error}");
    }
}

#[test]
fn a_large_board_is_shuffled_to_the_exact_distance_up_to_its_limit() {
    let mut random = Rng::with_seed(6);
    for (width, height, limit) in
        [(2, 5, 40), (4, 3, 40), (4, 4, 50), (2, 8, 40), (5, 5, 40), (30, 30, 40)]
    {
        let goal = random_board(size(width, height), &mut random);
        assert_eq!(distance(&shuffle_to_distance(&goal, 24, 1).unwrap(), &goal), 24);
        let farthest = shuffle_to_distance(&goal, limit, 1).unwrap();
        assert_eq!(solve_between(&farthest, &goal).unwrap().len(), limit);
        let error = shuffle_to_distance(&goal, limit + 1, 1).unwrap_err();
        assert_eq!(error.code(), "invalid-option");
        assert!(error.to_string().ends_with(&format!("is {limit}")), "{error}");
    }
}
