//! A start and a goal that are read together. The examples are model-labelled.
#![cfg(not(target_arch = "wasm32"))]

use slidewise::{Board, Error, Metric, Move, Notation, Puzzle, ReadErrorKind, Reader};

const BOARD: &str = "2 3 4/1 5 0/7 6 8";

fn reader(blank: Option<i32>, alike: &[&[i32]]) -> Reader {
    let mut reader = Reader::default();
    (reader.blank, reader.alike) = (blank, alike.iter().map(|group| group.to_vec()).collect());
    reader
}

fn read(start: &str, goal: &str) -> Result<Puzzle, Error> {
    Reader::default().puzzle(start, Some(goal))
}

#[track_caller]
fn assert_refused(result: Result<Puzzle, Error>, code: &str, words: &str) {
    let error = result.unwrap_err();
    assert!(error.code() == code && error.to_string().contains(words), "{error:?}");
}

/// Every way to put the tiles of a 3x2 board.
fn all_boards() -> impl Iterator<Item = Board> {
    let digits = |code: u32| (0..6).map(move |cell| (code / 6u32.pow(cell) % 6) as u16).collect();
    let size = slidewise::Size::new(3, 2).unwrap();
    (0..6u32.pow(6)).filter_map(move |code| Board::new(size, digits(code)).ok())
}

#[test]
fn open_cells_in_any_form() {
    for goal in [
        "1 2 3/? ? ?/? ? ?",
        "1 2 3 ? ? ? ? ? ?",
        "123??????",
        "123\n???\n???",
        "What is the goal?\n3\n1,2,3\n?,?,?\n?,?,?",
        r#"[[1, 2, 3], ["?", "?", "?"], ["?", "?", "?"]]"#,
        "A B C/? ? ?/? ? ?",
        "１ ２ ３/？ ？ ？/？ ？ ？",
    ] {
        assert_eq!(read(BOARD, goal).unwrap().goal.to_string(), "1 2 3/? ? ?/? ? ?", "{goal}");
    }
    for (goal, expected) in [
        ("? ? ?\n? x ?\n? ? 8", "? ? ?/? 0 ?/? ? 8"),
        ("????9????", "? ? ?/? 0 ?/? ? ?"),
        ("?????????", "? ? ?/? ? ?/? ? ?"),
    ] {
        assert_eq!(read(BOARD, goal).unwrap().goal.to_string(), expected);
    }
    let from_zero = read("1 2 3/0 4 -1/6 5 7", "0 1 2/? ? ?/? ? x").unwrap();
    assert_eq!(from_zero.goal.to_string(), "1 2 3/? ? ?/? ? 0");
}

#[test]
fn goals_that_make_no_sense() {
    for (start, goal, words) in [
        (BOARD, "1 1 3/? ? ?/? ? ?", "in the goal, 1 is repeated"),
        (BOARD, "1 2 12/? ? ?/? ? ?", "in the goal, 12 is out of range"),
        (BOARD, "1 2 x/? ? x/? ? ?", "several blanks"),
        (BOARD, "1 2 3/? ? ?/? ?", "row 3 has 2 cells"),
        (BOARD, "1 2 3/? ? ?", "the goal is 3x2"),
        ("2 3 4/1 5 0/7 6 ?", "standard", "\"?\" in row 3"),
        ("2 3 4/1 5 0/7 6 6", "standard", "6 appears twice"),
        ("2 3 4/1 5 0/7 6 6", "1 2 3/4 5 6/7 8 0", "6 appears twice"),
        ("2 3 4/1 5 0/7 6 6", "1 2 3/? ? ?/? ? ?", "6 appears twice"),
        ("1 1 1/2 2 0", "1 1 2/2 2 0", "the goal has 2 more often than the board"),
        ("1 1 x/2 2 x", "x 1 1/x 2 2", "several blanks"),
        ("1 1 1/2 2 x", "x 1 1/x 2 2", "the goal has the blank more often"),
        ("1 1 1/2 2 2", "2 2 2/1 1 1", "the blank is missing"),
        ("1 1 -2/2 2 0", "2 2 -2/1 1 0", "walls"),
        ("1 1 W/2 2 0", "2 2 W/1 1 0", "\"W\" in row 1"),
    ] {
        assert_refused(read(start, goal), "invalid-board", words);
    }
    assert_refused(read(BOARD, "circle"), "invalid-option", "no goal named");
}

#[test]
fn a_goal_with_repeats_is_met_by_the_boards_that_look_like_it() {
    for (start, goal, alike, wanted) in [
        ("7 7 20/20 20 x", "20 7 x/20 7 20", &[][..], "20 7 0 20 7 20"),
        ("1 1 1/2 2 0", "1 ? 1/? ? ?", &[], "1 ? 1 ? ? ?"),
        ("A A B/B C _", "_ C B/B A A", &[], "0 3 2 2 1 1"),
        ("1 1 2/3 3 0", "3 3 0/2 1 1", &[&[1, 2][..]], "3 3 0 1|2 1|2 1|2"),
    ] {
        let puzzle = reader(None, alike).puzzle(start, Some(goal)).unwrap();
        for board in all_boards() {
            let fits = |(&tile, wanted): (&u16, &str)| {
                wanted.split('|').any(|one| one == "?" || one == puzzle.number(tile).to_string())
            };
            let looks_solved = board.tiles().iter().zip(wanted.split(' ')).all(fits);
            assert_eq!(puzzle.goal.is_met_by(&board), looks_solved, "{board} for {goal}");
        }
    }
    let puzzle = read("7 7 20/20 20 x", "20 7 x/20 7 20").unwrap();
    let numbers: Vec<_> = puzzle.start.tiles().iter().map(|&tile| puzzle.number(tile)).collect();
    assert_eq!(numbers, [7, 7, 20, 20, 20, 0]);
    assert_eq!(puzzle.read_moves("7", None).unwrap_err().code(), "invalid-moves");
    assert!(puzzle.read_moves("20", None).unwrap_err().to_string().contains("either of two"));
}

#[test]
fn the_blank_option() {
    for (blank, text) in [
        (3, "0 1/3 2"),
        (0, "1 2/0 3"),
        (1, "0 2/1 3"),
        (2, "1 3/2 4"),
        (99, "1 2/99 3"),
        (-1, "0 1/-1 2"),
        (3, "0 1/x 2"),
    ] {
        assert_eq!(reader(Some(blank), &[]).board(text).unwrap().to_string(), "1 2/0 3", "{text}");
    }
    let from_zero = reader(Some(5), &[]);
    for (text, words) in [
        ("0 1 2/3 3 5", "3 is repeated"),
        ("0 1 2/3 6 5", "6 is out of range: the tiles of this 3x2 board are 0 to 4"),
        ("0 1 2/3 4 6", "the blank is given as 5"),
        ("0 1 2/3 x 5", "several blanks"),
    ] {
        assert_refused(from_zero.puzzle(text, None), "invalid-board", words);
    }
    let goal = |text| from_zero.puzzle("0 1 2/3 5 4", Some(text)).unwrap().goal.to_string();
    assert_eq!([goal("5 0 1/2 3 4"), goal("? 1 ?/? ? 5")], ["0 1 2/3 4 5", "? 2 ?/? ? 0"]);
}

#[test]
fn tiles_keep_the_numbers_that_they_were_given() {
    let swapped = "1 0 2/3 4 5";
    let puzzle = reader(Some(5), &[]).puzzle(swapped, None).unwrap();
    assert_eq!(puzzle.read_moves("4 0", None).unwrap().to_string(), "lu");
    let Err(Error::Unsolvable(why)) = puzzle.into_problem(Metric::Moves) else { panic!() };
    assert_eq!(why.swap, [0, 1]);
    let puzzle = reader(Some(5), &[&[0, 1]]).puzzle(swapped, None).unwrap();
    assert!(puzzle.goal.is_met_by(&puzzle.start));
    for (alike, words) in [
        (&[&[0, 5][..]][..], "5 is the blank"),
        (&[&[0, 6]], "6 is not a tile"),
        (&[&[0, -1]], "-1 is not a tile"),
        (&[&[0, 1], &[1, 2]], "1 is named twice"),
    ] {
        assert_refused(reader(Some(5), alike).puzzle(swapped, None), "invalid-option", words);
    }
}

#[test]
fn a_share_link_brings_its_goal_unless_another_is_given() {
    let link = "https://example.org/#board=2,1,3/4,0,5&goal=1,2,3/?,?,?&alike=1,2&moves=l";
    let puzzle = Reader::default().puzzle(link, None).unwrap();
    assert_eq!(puzzle.goal.to_string(), "1 2 3/? ? ?");
    assert!(puzzle.goal.is_met_by(&puzzle.start));
    assert_eq!(read(link, "standard").unwrap().goal.to_string(), "1 2 3/4 5 0");
}

#[test]
fn a_share_link_brings_all_that_it_says() {
    for link in [
        "#board=2,1,3/4,0,5&metric=slides&alike=1,2&moves=lu",
        "https://example.org/?metric=moves#alike=1%2C2&board=2+1+3%2F4+0+5&moves=LU&metric=slides",
        "Try https://example.org/?board=2,1,3/4,0,5&amp;alike=1,2&amp;metric=slides&amp;moves=lu.",
    ] {
        let puzzle = read(link, "2 1 3/4 0 5").unwrap();
        assert_eq!((puzzle.metric, puzzle.moves.to_string()), (Some(Metric::Slides), "lu".into()));
        assert!(puzzle.goal.is_met_by(&"1 2 3/4 0 5".parse().unwrap()), "{link}");
        let given = reader(None, &[&[4, 5]]).puzzle(link, None).unwrap();
        assert!(given.goal.is_met_by(&"1 2 3/5 4 0".parse().unwrap()));
        assert!(!given.goal.is_met_by(&"2 1 3/4 5 0".parse().unwrap()));
    }
    let plain = Reader::default().puzzle("#board=1,2/0,3&metric=&other=7", None).unwrap();
    assert_eq!((plain.metric, plain.moves.len()), (None, 0));
}

#[test]
fn a_goal_that_a_text_names_is_used_unless_another_is_given() {
    for text in [r#"{"board": "1 0/2 3", "goal": "blank-first"}"#, "1 0\n2 3\nGoal: Blank-First."] {
        assert_eq!(Reader::default().puzzle(text, None).unwrap().goal.to_string(), "0 1/2 3");
        assert_eq!(read(text, "standard").unwrap().goal.to_string(), "1 2/3 0");
    }
}

#[test]
fn a_rule_in_a_text_is_used_or_refused() {
    let with = |note: &str| Reader::default().puzzle(&format!("1 0\n2 3\n{note}"), None);
    for note in ["goal: blank_first", "goal = \"Blank first\"", "target: blankFirst"] {
        assert_eq!(with(note).unwrap().goal.to_string(), "0 1/2 3", "{note}");
    }
    for note in ["Goal: put them in order", "is_goal: false", "# goal: speed", "metric: manhattan"]
    {
        assert_eq!(with(note), with(""), "{note}");
    }
    assert_eq!(with("Metric: Slides").unwrap().metric, Some(Metric::Slides));
    for (text, words) in [
        ("1 0/2 3\ngoal: sprial", "no goal named \"sprial\""),
        (r#"{"board": [1, 0, 2, 3], "goal": "snake"}"#, "no goal named \"snake\""),
        (r#"{"board": [2, 1, 3, 4, 5, 6, 0, 7, 8], "alike": [[1, 2]]}"#, "alike tiles"),
    ] {
        let error = Reader::default().puzzle(text, None).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
        assert!(Reader::default().board(text).is_ok());
    }
    assert!(read("1 0/2 3\ngoal: sprial", "spiral").is_ok());
}

#[test]
fn a_refusal_has_a_kind() {
    for (start, goal, kind) in [
        ("1 2 0 3\n1 2 3 0", None, ReadErrorKind::SeveralBoards),
        (BOARD, Some("123456780\n123456708"), ReadErrorKind::SeveralBoards),
        ("1 2 3 4 5 6 7 0", None, ReadErrorKind::UnclearWidth),
        ("A B C D E _", None, ReadErrorKind::UnclearWidth),
        ("2 3\n4 1 2 5 0 3", None, ReadErrorKind::UnclearWidth),
        ("1 2 2 0", None, ReadErrorKind::Other),
    ] {
        let refusal = Reader::default().read(start, goal).unwrap_err();
        assert_eq!((refusal.kind, refusal.error.code()), (kind, "invalid-board"), "{start}");
    }
}

#[test]
fn letters_that_could_be_tiles_are_not_taken_for_directions() {
    for (board, moves) in
        [("ABC/_DE/GHF", "D E"), ("ABC/_DE/GHF", "D"), ("1234/5678/9AB0/DEFC", "C")]
    {
        let error = read(board, "standard").unwrap().read_moves(moves, None).unwrap_err();
        assert!(error.to_string().contains("could be tiles"), "{error}");
    }
    let puzzle = read("ABC/_DE/GHF", "standard").unwrap();
    assert_eq!(puzzle.read_moves("r r d", None).unwrap().to_string(), "rrd");
    assert_eq!(puzzle.read_moves("D", Some(Notation::Blank)).unwrap().to_string(), "d");
}

#[test]
fn a_damaged_part_of_a_link_is_refused() {
    for (part, code, words) in [
        ("metric=slid", "invalid-option", "in the link, the metric must be"),
        ("moves=rx", "invalid-moves", "in the link's moves, \"x\" at position 2"),
        ("moves=rr", "invalid-moves", "off the board"),
        ("alike=1,,2", "invalid-option", "\"1,,2\" is damaged"),
        ("alike=1,7", "invalid-option", "7 is not a tile"),
        ("goal=1,2/3", "invalid-board", "in the goal"),
        ("goal=spiral&goal=standard", "invalid-board", "its goal twice"),
    ] {
        let link = format!("#board=1,2/0,3&{part}");
        assert_refused(Reader::default().puzzle(&link, None), code, words);
    }
}

#[test]
fn tiles_that_count_from_zero_keep_their_numbers() {
    let puzzle = Reader::default().puzzle("0 1 2/3 4 5/6 -1 7", None).unwrap();
    assert_eq!(puzzle.format_moves(&[Move::Right, Move::Up], Notation::Numbers).unwrap(), "7 5");
    assert_eq!(puzzle.read_moves("7 5", None).unwrap().to_string(), "ru");
    let swapped = "1 0 2/3 4 5/6 7 -1";
    let problem = Reader::default().puzzle(swapped, None).unwrap().into_problem(Metric::Moves);
    assert!(matches!(problem, Err(Error::Unsolvable(why)) if why.swap == [0, 1]));
    let puzzle = reader(None, &[&[0, 1]]).puzzle(swapped, None).unwrap();
    assert!(puzzle.goal.is_met_by(&puzzle.start));
}

#[test]
fn one_move_in_place_agrees_with_apply() {
    for board in all_boards() {
        for step in [Move::Up, Move::Down, Move::Left, Move::Right] {
            let (mut moved, expected) = (board.clone(), board.apply(&[step]).ok());
            let tile = moved.slide(step).ok();
            assert_eq!(tile, expected.as_ref().map(|next| next.tiles()[board.blank()]));
            assert_eq!(board.moves().any(|legal| legal == step), expected.is_some());
            assert_eq!(moved, expected.unwrap_or_else(|| board.clone()));
        }
    }
}
