//! Reviews, against breadth-first search and against games whose waste is known.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use oracle::{options, random_order, random_walk, reaches, size, slide};
use slidewise::{
    Board, Error, Goal, GoalName, Metric, Mistake, Notation, Options, Problem, Review, Solver,
    shuffle,
};

type Distances = HashMap<Vec<u16>, usize>;

/// Reviews a game by a clock that ticks a millisecond for each slice.
fn review(problem: &Problem, game: &str, options: Options, limit: Option<u64>) -> Review {
    let game = Notation::Blank.parse(problem.start(), game).unwrap();
    let limit = limit.map(Duration::from_millis);
    let mut reviewer = Solver::shared().review(problem, &game, options, limit).unwrap();
    let mut elapsed = Duration::ZERO;
    while reviewer.advance(elapsed) {
        assert!(limit.is_none_or(|limit| elapsed <= limit));
        elapsed += Duration::from_millis(1);
    }
    reviewer.review().unwrap()
}

/// What can be done at a cost of 1, in order: the letters, and the tiles after them.
fn turns(tiles: &[u16], width: usize, metric: Metric, order: &str) -> Vec<(String, Vec<u16>)> {
    let mut all = Vec::new();
    for letter in order.chars() {
        let (mut letters, mut here) = (String::new(), tiles.to_vec());
        while let Some(next) = slide(&here, width, letter) {
            letters.push(letter);
            all.push((letters.clone(), next.clone()));
            here = next;
            if metric == Metric::Moves {
                break;
            }
        }
    }
    all
}

fn breadth_first(from: Vec<Vec<u16>>, width: usize, metric: Metric) -> Distances {
    let mut found: Distances = from.iter().map(|tiles| (tiles.clone(), 0)).collect();
    let mut queue = std::collections::VecDeque::from(from);
    while let Some(tiles) = queue.pop_front() {
        for (_, next) in turns(&tiles, width, metric, "udlr") {
            if !found.contains_key(&next) {
                found.insert(next.clone(), found[&tiles] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

/// Plays random games, some of which pass the goal or stop short of it, and checks their reviews.
fn check_exactly(goal: &Goal, some_board: &Board, metric: Metric, random: &mut Rng) {
    let (size, width) = (goal.size(), goal.size().width());
    let board = |tiles: &[u16]| Board::new(size, tiles.to_vec()).unwrap();
    let every = breadth_first(vec![some_board.tiles().to_vec()], width, metric).into_keys();
    let ends = every.filter(|tiles| goal.is_met_by(&board(tiles))).collect();
    let distances = breadth_first(ends, width, metric);
    for _ in 0..25 {
        let (start, order) =
            (random_walk(some_board, random.usize(..40), random), random_order(random));
        let nearer = |tiles: &[u16]| {
            let all = turns(tiles, width, metric, &order);
            all.into_iter().find(|(_, next)| distances[next] < distances[tiles])
        };
        let first_shortest = |tiles: &[u16]| -> String {
            std::iter::successors(nearer(tiles), |(_, next)| nearer(next))
                .map(|turn| turn.0)
                .collect()
        };
        let (mut tiles, mut game, mut expected) =
            (start.tiles().to_vec(), String::new(), Vec::new());
        for _ in 0..random.usize(..30) {
            let any = random.choice(turns(&tiles, width, metric, &order)).unwrap();
            let (letters, next) = nearer(&tiles).filter(|_| random.u8(..3) > 0).unwrap_or(any);
            if metric == Metric::Slides && game.ends_with(&letters[..1]) {
                continue;
            }
            let lost = 1 + distances[&next] - distances[&tiles];
            if lost > 0 {
                expected.push((game.len(), lost, first_shortest(&tiles)));
            }
            game += &letters;
            tiles = next;
        }
        let problem = Problem::new(start.clone(), goal.clone(), metric).unwrap();
        let found = review(&problem, &game, options(&order), None);
        let listed: Vec<_> = found
            .mistakes
            .iter()
            .map(|one| (one.index, one.lost, one.better.to_string()))
            .collect();
        assert_eq!(listed, expected, "{start} to {goal} in {metric}, {game}");
        assert_eq!(found.best.moves.to_string(), first_shortest(start.tiles()));
        assert!(found.proven && found.best.is_shortest());
        assert_eq!(found.solved, distances[&tiles] == 0);
        assert_eq!(found.cost, metric.cost(&Notation::Blank.parse(&start, &game).unwrap()));
    }
}

#[test]
fn small_games_are_reviewed_exactly_for_any_metric_and_goal() {
    let mut random = Rng::with_seed(1);
    for size in [size(2, 2), size(3, 2), size(2, 4)] {
        let standard = GoalName::Standard.board(size);
        let mut cells = vec![None; size.cells()];
        (cells[0], cells[1]) = (Some(1), Some(2));
        let goals = [
            standard.clone().into(),
            Goal::from(standard.clone()).with_alike(&[vec![1, 3]]).unwrap(),
            Goal::new(size, &cells).unwrap(),
        ];
        for goal in &goals {
            for metric in [Metric::Moves, Metric::Slides] {
                check_exactly(goal, &standard, metric, &mut random);
            }
        }
    }
}

/// A large board, its goal, and the solver's own answer.
fn large() -> (Problem, Board, String) {
    let goal = GoalName::Standard.board(size(7, 7));
    let problem = Problem::new(shuffle(&goal, 1), goal.clone(), Metric::Moves).unwrap();
    let answer = Solver::shared().solve(&problem, Options::default()).unwrap().moves.to_string();
    (problem, goal, answer)
}

#[test]
fn a_large_game_loses_its_detours_and_is_blamed_only_with_a_shorter_way() {
    let (problem, goal, answer) = large();
    let start = problem.start();
    // Three laps of a 2x2 square change nothing, and no move in them undoes the one before.
    let mut game = String::new();
    for (index, letter) in answer.char_indices() {
        let lap = format!("{game}rdlu");
        if index % 50 == 25 && Notation::Blank.parse(start, &lap).is_ok() {
            game += &"rdlu".repeat(3);
        }
        game.push(letter);
    }
    assert!(game.len() >= answer.len() + 36);
    for limit in [0, 150] {
        let found = review(&problem, &game, Options::default(), Some(limit));
        assert!(found.solved && !found.proven && found.best.cost <= answer.len());
        assert!(reaches(start, &found.best.moves.to_string(), &goal));
        let lost: usize = found.mistakes.iter().map(|mistake| mistake.lost).sum();
        assert!(lost >= game.len() - answer.len() && lost <= game.len() - found.best.cost);
        check_shortcuts(&problem, &game, &found);
    }
}

/// Each mistake is a stretch of its own, with a way to the same board that saves what it says.
fn check_shortcuts(problem: &Problem, game: &str, found: &Review) {
    let moves = |text: &str| Notation::Blank.parse(problem.start(), text).unwrap();
    let end_of = |text: &str| problem.start().apply(&moves(text)).unwrap();
    let (cost, mut last_end) = (|text: &str| problem.metric().cost(&moves(text)), 0);
    for mistake in &found.mistakes {
        let (before, shortcut) = (&game[..mistake.index], mistake.shortcut.as_ref().unwrap());
        let mended = format!("{before}{}{}", shortcut.moves, &game[shortcut.end..]);
        assert_eq!((end_of(&mended), cost(&mended) + mistake.lost), (end_of(game), cost(game)));
        let better = format!("{before}{}", mistake.better);
        assert!(better.starts_with(&mended) && problem.goal().is_met_by(&end_of(&better)));
        assert!(
            mistake.lost > 0 && std::mem::replace(&mut last_end, shortcut.end) <= mistake.index
        );
    }
}

#[test]
fn a_planted_detour_that_is_no_loop_is_found_whether_or_not_the_game_is_finished() {
    let (problem, _, answer) = large();
    // Round a 2x2 square, ten moves one way end where two do the other way.
    let index = 60 + answer[60..].find("rd").unwrap();
    let whole = format!("{}druldruldr{}", &answer[..index], &answer[index + 2..]);
    for (metric, game) in [Metric::Moves, Metric::Slides].into_iter().zip([&whole[..150], &whole]) {
        let problem =
            Problem::new(problem.start().clone(), problem.goal().clone(), metric).unwrap();
        let found = review(&problem, game, Options::default(), Some(300));
        check_shortcuts(&problem, game, &found);
        let covers =
            |one: &&Mistake| (one.index..one.shortcut.as_ref().unwrap().end).contains(&(index + 5));
        assert!(found.mistakes.iter().find(covers).is_some_and(|one| one.lost >= 6), "{metric}");
    }
}

#[test]
fn random_games_on_large_boards_have_sound_shortcuts() {
    let (mut random, goal) = (Rng::with_seed(2), GoalName::Standard.board(size(6, 5)));
    for (seed, metric) in (0..6).zip([Metric::Moves, Metric::Slides].into_iter().cycle()) {
        let problem = Problem::new(shuffle(&goal, seed), goal.clone(), metric).unwrap();
        let (mut tiles, mut game) = (problem.start().tiles().to_vec(), String::new());
        for _ in 0..120 {
            let (letters, next) = random.choice(turns(&tiles, 6, metric, "udlr")).unwrap();
            (tiles, game) = (next, game + &letters);
        }
        let found = review(&problem, &game, Options::default(), Some(10 * seed));
        assert!(!found.mistakes.is_empty() && !found.proven);
        check_shortcuts(&problem, &game, &found);
    }
}

#[test]
fn a_game_that_is_beaten_only_as_a_whole_is_one_stretch() {
    let (problem, _, answer) = large();
    let first = Solver::shared().search(&problem, Options::default(), None).unwrap().best().clone();
    let mut game = first.moves.to_string();
    // With no time for windows, and the loops cut out, only the search of the start can beat it.
    game = review(&problem, &game, Options::default(), Some(0)).best.moves.to_string();
    let moves = Notation::Blank.parse(problem.start(), &game).unwrap();
    let mut reviewer = Solver::shared().review(&problem, &moves, Options::default(), None).unwrap();
    while reviewer.best().cost > answer.len() + 50 && reviewer.advance(Duration::ZERO) {}
    let found = reviewer.review().unwrap();
    assert_eq!((found.mistakes.len(), found.mistakes[0].lost), (1, game.len() - found.best.cost));
    check_shortcuts(&problem, &game, &found);
}

#[test]
fn a_light_game_on_a_large_board_is_still_reviewed_exactly() {
    let goal = GoalName::Standard.board(size(9, 9));
    let start = goal.apply(&Notation::Blank.parse(&goal, "uullu").unwrap()).unwrap();
    let found = review(
        &Problem::new(start, goal, Metric::Moves).unwrap(),
        "dlrrrdd",
        Options::default(),
        None,
    );
    let [mistake] = &found.mistakes[..] else { panic!("{:?}", found.mistakes) };
    assert_eq!((mistake.index, mistake.lost, mistake.better.to_string()), (1, 2, "rrdd".into()));
    assert!(found.proven && found.solved && mistake.shortcut.is_none());
}

#[test]
fn an_answer_that_no_search_beats_has_no_mistakes() {
    let (problem, _, answer) = large();
    let found = review(&problem, &answer, Options::default(), Some(0));
    assert_eq!((found.mistakes, found.best.cost), (vec![], answer.len()));
}

#[test]
fn a_move_off_the_board_is_refused() {
    let goal = GoalName::Standard.board(size(3, 3));
    let problem = Problem::new(goal.clone(), goal, Metric::Moves).unwrap();
    let refusal =
        Solver::shared().review(&problem, &[slidewise::Move::Down], Options::default(), None);
    assert!(matches!(refusal, Err(Error::InvalidMoves(_))));
}
