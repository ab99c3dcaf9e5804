//! Whatever is printed reads back the same, damage is never misread, and no text panics.
#![cfg(not(target_arch = "wasm32"))]

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use slidewise::{Board, Move, Notation, Reader, Size};

const NOTATIONS: [Notation; 3] = [Notation::Blank, Notation::Tile, Notation::Numbers];

/// What goes before the first row, between cells, between rows and after the last row; and the blank.
const LAYOUTS: [[&str; 5]; 14] = [
    ["", " ", "\n", "\n", "0"],
    ["", " ", "/", "", "x"],
    ["", ",", ";", "", "_"],
    ["", "-", "\n", "", "_"],
    ["Puzzle 3\n", " ", " # a row\r\n", "", "."],
    ["", "\t", "\r\n", "\r\n", ""],
    [",,,\n,", ",", ",,\n,", ",,\n,,,", ""],
    ["\"", "\";\"", "\"\n\"", "\"", ""],
    ["| ", " | ", " |\n+---+\n| ", " |", " "],
    ["board2 = [[", ", ", "], [", "]]", "None"],
    ["array([[", "., ", ".],\n       [", ".]], dtype=float32)", "0"],
    ["int[][] b = new int[][] {{", ", ", "},\n{", "}};", "0"],
    ["A = [", " ", "; ", "];", "*"],
    ["[['", "', '", "'], ['", "']]", ""],
];

/// Pieces of text, with `~` between them.
const FRAGMENTS: &str = "0~1~2~3~12~-1~x~a~0x~2x2~1.0e+01~999999999~ ~  ~\n~\t~,~;~/~|~-~[~]~(~)~\"~'~:~#~/*~*/~\
                         width=~rows:~np.~reshape~é~│~２~L~?~[]~blank=~#board=~r~=~cost~goal:~\\begin{~}";

fn boards(longest_side: usize) -> impl Strategy<Value = Board> {
    (2..=longest_side, 2..=longest_side).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        let tiles: Vec<u16> = (0..size.cells() as u16).collect();
        Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(size, tiles).unwrap())
    })
}

fn written(board: &Board, [open, gap, row_gap, close, blank]: [&str; 5], padding: usize) -> String {
    let cell = |&tile: &u16| {
        format!("{:>padding$}", if tile == 0 { blank.to_owned() } else { tile.to_string() })
    };
    let rows = board.tiles().chunks(board.size().width());
    let rows: Vec<_> = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect();
    format!("{open}{}{close}", rows.join(row_gap))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boards_read_back(board in prop_oneof![50 => boards(4), 50 => boards(12), 1 => boards(40)]) {
        let (width, height) = (board.size().width(), board.size().height());
        let flat = written(&board, ["", ",", ",", "", "0"], 0);
        let aligned = written(&board, ["", " ", "\n", "", " "], board.size().cells().ilog10() as usize + 1);
        let mut texts = LAYOUTS.map(|layout| written(&board, layout, 0)).to_vec();
        texts.push(board.to_string());
        texts.push(format!("{width}x{height}:{flat}"));
        texts.push(format!("{height} {width}\n{aligned}"));
        texts.push(aligned);
        texts.push(written(&board, ["", " ", "\n", "", " "], 0));
        texts.push(written(&board, ["", " ", "\n", "", &board.size().cells().to_string()], 0));
        if board.size().cells() <= 10 {
            texts.push(written(&board, ["", "", "\n", "", "x"], 0));
            texts.push(written(&board, ["", "", "/", "", "0"], 0));
        }
        for text in texts {
            prop_assert_eq!(text.parse(), Ok(board.clone()), "{:?}", text);
        }
        prop_assert_eq!(Board::parse(&flat, Some(width)), Ok(board));
    }

    #[test]
    fn a_slip_of_one_character_is_never_misread(
        board in boards(4),
        layout in select(&LAYOUTS[..]),
        place: prop::sample::Index,
        slip in select(&["", "", "1", "q", " "][..]),
    ) {
        let mut text = written(&board, layout, 0);
        let place = place.index(text.len());
        // Where empty cells are both the margin and the blank, a lost comma makes another true board.
        prop_assume!(!(layout[0].starts_with(',') && slip.is_empty()));
        text.replace_range(place..place + usize::from(slip.is_empty()), slip);
        if let Ok(read) = text.parse::<Board>() {
            prop_assert_eq!(read, board, "{:?}", text);
        }
    }

    /// A line end after them takes these forms past the reader's first rule.
    #[test]
    fn the_commonest_forms_read_as_any_other(
        tiles in Just(b"12345678x".to_vec()).prop_shuffle(),
        gaps in select(&["", "        ", "  /  /  "][..]),
        slip in prop::option::of((any::<prop::sample::Index>(), 0..128u8)),
    ) {
        let cells = tiles.iter().enumerate().map(|(cell, tile)| [Some(tile), gaps.as_bytes().get(cell)]);
        let mut bytes: Vec<u8> = cells.flatten().flatten().copied().collect();
        if let Some((place, byte)) = slip {
            *place.get_mut(&mut bytes) = byte;
        }
        let text = String::from_utf8(bytes).unwrap();
        prop_assert_eq!(text.parse::<Board>().ok(), format!("{text}\n").parse().ok(), "{:?}", text);
    }

    #[test]
    fn moves_read_back(
        board in boards(12),
        steps in prop::collection::vec((select(&[Move::Up, Move::Down, Move::Left, Move::Right][..]), 1..12), 0..20),
    ) {
        let mut moves = Vec::new();
        let mut now = board.clone();
        for step in steps.into_iter().flat_map(|(step, count)| (0..count).map(move |_| step)) {
            if let Ok(next) = now.apply(&[step]) {
                now = next;
                moves.push(step);
            }
        }
        for notation in NOTATIONS {
            let text = notation.format(&board, &moves).unwrap();
            prop_assert_eq!(&*notation.parse(&board, &text).unwrap(), &moves);
            prop_assert_eq!(&*board.read_moves(&text, Some(notation)).unwrap(), &moves);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_short_message(
        fragments in prop::collection::vec(select(FRAGMENTS.split('~').collect::<Vec<_>>()), 0..24),
        width in prop::option::of(2..5usize),
    ) {
        let text = fragments.concat();
        let start: Board = "1 2/0 3".parse().unwrap();
        let mut errors = vec![Board::parse(&text, width).err(), start.parse_goal(&text).err()];
        errors.extend(NOTATIONS.map(|notation| notation.parse(&start, &text).err()));
        errors.push(start.read_moves(&text, None).err());
        errors.push(Reader::default().puzzle(&text, Some(&text)).err());
        for error in errors.into_iter().flatten() {
            prop_assert!((10..250).contains(&error.to_string().len()), "{}", error);
        }
    }
}
