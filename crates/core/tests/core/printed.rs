//! Boards as other people's programs print them.

use ninefold_core::{GAMES, Game, Params};
use proptest::prelude::*;

use crate::helpers::{assert_refused, import};

/// SameGame's rules leave the marbles of these boards where they are. Other games ignore them.
const OPTIONS: &str = "rules=samegame";

#[track_caller]
fn assert_read(game: &str, board: &str, texts: &[&str]) {
    for text in texts {
        let reading = import(Game::named(game).unwrap(), text, OPTIONS);
        assert_eq!(reading.current().unwrap().to_string(), board, "{text:?}");
    }
}

#[test]
fn a_sliding_board_is_found_in_its_wrapping() {
    assert_read(
        "sliding",
        "8 6 7/3 4 2/0 1 5",
        &[
            "array([[8, 6, 7],\n       [3, 4, 2],\n       [0, 1, 5]], dtype=int8)",
            "tensor([[8., 6., 7.],\n        [3., 4., 2.],\n        [0., 1., 5.]])",
            "start = np.array([8, 6, 7, 3, 4, 2, 0, 1, 5]).reshape(3, 3)",
            "int[][] tiles = new int[][] {\n  {8, 6, 7},\n  {3, 4, 2},\n  {0, 1, 5}\n};",
            "int a[3][3] = {{8,6,7}, // top\n{3,4,2},\n{0,1,5}};",
            "let b = vec![vec![8, 6, 7], vec![3, 4, 2], vec![0, 1, 5]];",
            "{\"size\": 3, \"board\": [[8,6,7],[3,4,2],[0,1,5]], \"moves\": 0}",
            "{\n  \"size\": 3,\n  \"board\": [\n    [8, 6, 7],\n    [3, 4, 2],\n    [0, 1, 5]\n  ]\n}",
            "A = [8 6 7;\n     3 4 2;\n     0 1 5];",
            "A =\n\n     8     6     7\n     3     4     2\n     0     1     5\n",
            "Start: 8 6 7\n       3 4 2\n       0 1 5",
            "Start state: [8, 6, 7, 3, 4, 2, 0, 1, 5]\nBlank: (2, 0)\nMoves: 21",
            "puzzle = \"867342015\"",
            "EightPuzzle((8, 6, 7, 3, 4, 2, 0, 1, 5))",
            "Row 1: 8 6 7\nRow 2: 3 4 2\nRow 3: 0 1 5",
            "Size: 3 x 3\n8 6 7\n3 4 2\n0 1 5\nEND OF FILE",
            "Case #1:\n8 6 7\n3 4 2\n0 1 5\n0",
            "1\n3\n8 6 7\n3 4 2\n0 1 5",
            "8\n8 6 7\n3 4 2\n0 1 5",
            "12  8 6 7 3 4 2 0 1 5",
            "   0  1  2\n0  8  6  7\n1  3  4  2\n2  0  1  5",
            "   a  b  c\n0  8  6  7\n1  3  4  2\n2  0  1  5",
            ",0,1,2\n0,8,6,7\n1,3,4,2\n2,0,1,5",
            "0,1,2\n8,6,7\n3,4,2\n0,1,5",
            "     0    1    2\n0  8.0  6.0  7.0\n1  3.0  4.0  2.0\n2  NaN  1.0  5.0",
            "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 | 8 | 6 | 7 |\n|  1 | 3 | 4 | 2 |\n|  2 | 0 | 1 | 5 |",
            "     [,1] [,2] [,3]\n[1,]    8    6    7\n[2,]    3    4    2\n[3,]    0    1    5",
            "8. 6. 7.\n3. 4. 2.\n0. 1. 5.",
            "8.000e+00 6.000e+00 7.000e+00\n3.000e+00 4.000e+00 2.000e+00\n0.000e+00 1.000e+00 5.000e+00",
            "$\\begin{bmatrix} 8 & 6 & 7 \\\\ 3 & 4 & 2 \\\\ 0 & 1 & 5 \\end{bmatrix}$",
            "\\begin{array}{|c|c|c|}\\hline\n8&6&7\\\\\\hline\n3&4&2\\\\\\hline\n&\\textbf{1}&5\\\\\\hline\n\\end{array}",
            "+---+---+---+\n| 8 | 6 | 7 |\n+---+---+---+\n| 3 | 4 | 2 |\n+---+---+---+\n|   | 1 | 5 |\n+---+---+---+",
            "┌───┬───┬───┐\n│ 8 │ 6 │ 7 │\n├───┼───┼───┤\n│ 3 │ 4 │ 2 │\n│   │ 1 │ 5 │\n└───┴───┴───┘",
            "-------------\n| 8 | 6 | 7 |\n-------------\n| 3 | 4 | 2 |\n-------------\n|   | 1 | 5 |\n-------------",
            "8 | 6 | 7\n3 | 4 | 2\n  | 1 | 5",
            "8-6-7\n3-4-2\n_-1-5",
            "8-6-7-3-4-2-0-1-5",
            "8 - 6 - 7\n3 - 4 - 2\n0 - 1 - 5",
            "3\n3\n8 6 7\n3 4 2\n0 1 5",
            "867-342-015",
            "8:6:7\n3:4:2\n0:1:5",
            "Game ID: 3x3:8,6,7,3,4,2,0,1,5\nGood luck",
        ],
    );
}

#[test]
fn the_gap_may_be_blank_or_have_any_name() {
    for gap in ["9", "-1", "b", "B", "#", "?", "blank", "□", " "] {
        for board in
            ["0 1 5/4 8 2/7 6 3", "4 1 5/8 0 2/7 6 3", "4 1 5/8 2 0/7 6 3", "4 1 5/7 8 2/6 3 0"]
        {
            let rows = board.replace('/', "\n").replace('0', gap);
            let trimmed = Vec::from_iter(rows.lines().map(str::trim_end)).join("\n");
            let list = format!(
                "{:?}",
                Vec::from_iter(board.split([' ', '/']).map(|it| it.replace('0', gap)))
            );
            assert_read("sliding", board, &[&rows, &trimmed, &format!("3\n{rows}"), &list]);
        }
    }
    assert_read("sliding", "1 2 3/4 0 5/6 7 8", &["1234b5678", "123495678", "123\n4 5\n678"]);
}

#[test]
fn marbles_are_found_in_their_wrapping() {
    assert_read(
        "puzzler",
        "CCCB/BDDB/DBCC",
        &[
            "[[2,2,2,1],[1,3,3,1],[3,1,2,2]]",
            "[['C', 'C', 'C', 'B'], ['B', 'D', 'D', 'B'], ['D', 'B', 'C', 'C']]",
            "[\"CCCB\", \"BDDB\", \"DBCC\"]",
            "['2221', '1331', '3122']",
            "{{2,2,2,1},{1,3,3,1},{3,1,2,2}}",
            "[2 2 2 1; 1 3 3 1; 3 1 2 2]",
            "2,2,2,1;1,3,3,1;3,1,2,2",
            "CCCB;BDDB;DBCC",
            "2221;1331;3122",
            "CCCB|BDDB|DBCC",
            "level = [[2, 2, 2, 1],\n         [1, 3, 3, 1],\n         [3, 1, 2, 2]]",
            "array([[2, 2, 2, 1],\n       [1, 3, 3, 1],\n       [3, 1, 2, 2]])",
            "[[2. 2. 2. 1.]\n [1. 3. 3. 1.]\n [3. 1. 2. 2.]]",
            "board = [\"CCCB\",\n  \"BDDB\",\n  \"DBCC\"]",
            "Board: CCCB\nBDDB\nDBCC\nEND",
            "Level: 3\nCCCB\nBDDB\nDBCC\nScore: 0",
            "3 4\n2 2 2 1\n1 3 3 1\n3 1 2 2",
            "4 3 3\n2221\n1331\n3122",
            "3x4\nCCCB\nBDDB\nDBCC",
            "3\n4\n3\n2 2 2 1\n1 3 3 1\n3 1 2 2",
            "3 4\n2 2 2 1 1 3 3 1 3 1 2 2",
            "1\n\nCCCB\nBDDB\nDBCC",
            "   0  1  2  3\n0  2  2  2  1\n1  1  3  3  1\n2  3  1  2  2",
            ",0,1,2,3\n0,2,2,2,1\n1,1,3,3,1\n2,3,1,2,2",
        ],
    );
    assert_read(
        "puzzler",
        "..C/A.B/ABB",
        &[
            "-1 -1 2\n0 -1 1\n0 1 1",
            "-1,-1,2\n0,-1,1\n0,1,1",
            "[[-1, -1, 2], [0, -1, 1], [0, 1, 1]]",
            "[[None, None, 2],\n [0, None, 1],\n [0, 1, 1]]",
            "3 3\n-1 -1 2\n0 -1 1\n0 1 1",
        ],
    );
    assert_read(
        "puzzler",
        "RGY/YGR",
        &["[['R','G','Y'],['Y','G','R']]", "[\"RGY\", \"YGR\"]", "2 3\nRGY\nYGR"],
    );
    assert_read("puzzler", "DCD/DCB/BCB/BDC", &["4 3 3\n3 2 3\n3 2 1\n1 2 1\n1 3 2"]);
}

#[test]
fn light_up_grids_are_read_in_any_symbols() {
    let drawn = "#  1\n 2  \n    \n0# #";
    for (empty, block) in [
        (" ", "#"),
        (" ", "X"),
        (".", "#"),
        (".", "x"),
        (".", "B"),
        (".", "-"),
        (".", "*"),
        (".", "5"),
        ("-", "#"),
        ("-", "5"),
        ("_", "X"),
    ] {
        let packed = drawn.replace(' ', empty).replace('#', block);
        let rows: Vec<&str> = packed.lines().collect();
        let cells: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let divided = |divider: &str| {
            let row =
                |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string)).join(divider);
            Vec::from_iter(cells.iter().map(row)).join("\n")
        };
        let mut texts = vec![
            packed.clone(),
            format!("Puzzle 7\n{packed}\nEND OF FILE"),
            format!("4 4\n{packed}"),
            format!("4\n{packed}"),
            format!("{rows:?}"),
            format!("grid = {rows:#?}"),
            format!("{cells:?}"),
            format!("+----+\n|{}|\n+----+", rows.join("|\n|")),
            format!("| {} |", rows.join(" |\n| ")),
            divided(","),
        ];
        if empty != " " {
            texts.extend([divided(" "), format!("4x4\n{}", divided(" ")), rows.join("/")]);
        }
        assert_read("lightup", "4:Bb1a2f0BaB", &Vec::from_iter(texts.iter().map(String::as_str)));
    }
    assert_read(
        "lightup",
        "4:Bb1a2f0BaB",
        &[
            "[[5,-1,-1,1],[-1,2,-1,-1],[-1,-1,-1,-1],[0,5,-1,5]]",
            "-2 -1 -1 1\n-1 2 -1 -1\n-1 -1 -1 -1\n0 -2 -1 -2",
            "Bb1a2f0BaB",
            "4\n4\n#..1\n.2..\n....\n0#.#",
            "var task = 'Bb1a2f0BaB';",
            "4x4\nBb1a2f0BaB",
            "id: 4x4:Bb1a2f0BaB\nThat is all",
        ],
    );
    assert_read(
        "lightup",
        "3:1Ba1BaBBB",
        &["1#.\n1#.\n###", "1# \n1# \n###", "1 # -\n1 # -\n# # #"],
    );
    assert_read("lightup", "3:a1g", &["- 1 -\n- - -\n- - -", "-1-\n---\n---"]);
}

#[test]
fn pieces_are_read_by_their_sides() {
    assert_read(
        "pieces",
        "B1G2G1B2 G1G1B2B1/B2B2G1G2 G2B1B1G2",
        &[
            "B1 G2 G1 B2\nG1 G1 B2 B1\nB2 B2 G1 G2\nG2 B1 B1 G2",
            "4\nB1,G2,G1,B2\nG1,G1,B2,B1\nB2,B2,G1,G2\nG2,B1,B1,G2",
            "[['B1','G2','G1','B2'],['G1','G1','B2','B1'],['B2','B2','G1','G2'],['G2','B1','B1','G2']]",
            "set = [['B1G2G1B2', 'G1G1B2B1'], ['B2B2G1G2', 'G2B1B1G2']]",
            "BgGb\nGGbB\nbbGg\ngBBg",
            "BgGb GGbB/bbGg gBBg",
            "B g G b\nG G b B\nb b G g\ng B B g",
            "+B -G +G -B\n+G +G -B +B\n-B -B +G -G\n-G +B +B -G",
            "B+G-G+B-\nG+G+B-B+\nB-B-G+G-\nG-B+B+G-",
            "1 -2 2 -1\n2 2 -1 1\n-1 -1 2 -2\n-2 1 1 -2",
            "[(1, -2, 2, -1), (2, 2, -1, 1), (-1, -1, 2, -2), (-2, 1, 1, -2)]",
            "ID,Top,Right,Bottom,Left\n0,ant/top,cat/bottom,cat/top,ant/bottom\n1,cat/top,cat/top,ant/bottom,ant/top\n2,ant/bottom,ant/bottom,cat/top,cat/bottom\n3,cat/bottom,ant/top,ant/top,cat/bottom",
            "N,S,E,W\nB1,G1,G2,B2\nG1,B2,G1,B1\nB2,G1,B2,G2\nG2,B1,B1,G2",
            "ant head, cat tail, cat head, ant tail\ncat head, cat head, ant tail, ant head\nant tail, ant tail, cat head, cat tail\ncat tail, ant head, ant head, cat tail",
            "Card 1: AntTop CatBottom CatTop AntBottom\nCard 2: CatTop CatTop AntBottom AntTop\nCard 3: AntBottom AntBottom CatTop CatBottom\nCard 4: CatBottom AntTop AntTop CatBottom",
        ],
    );
}

#[test]
fn no_item_goes_missing_from_a_list() {
    assert_read(
        "laundry",
        "240,240,240/12,12,12/255,0,0",
        &[
            "#f0f0f0\n12,12,12\n#F00",
            "Colours\n- #f0f0f0\n- #0c0c0c\n- #ff0000  # red",
            "rgb(240, 240, 240), #0c0c0c, 0xff0000",
            "[\"#f0f0f0\", \"#0c0c0c\", \"#ff0000\"]",
            "240,240,240 #f0f0f0\n12,12,12 #0c0c0c\n255,0,0",
            "name,B,G,R\nwhite,240,240,240\nblack,12,12,12\nred,0,0,255",
            "id,Red,Green,Blue,Alpha\n1,240,240,240,255\n2,12,12,12,255\n3,255,0,0,255",
            "     R    G    B\n0  240  240  240\n1   12   12   12\n2  255    0    0",
            "3\n240 240 240\n12 12 12\n255 0 0",
            "colors = [Color(240, 240, 240), Color(12, 12, 12), Color(255, 0, 0)]",
        ],
    );
    assert_read(
        "grades",
        "62/90/79",
        &[
            "62.0\n90.0\n79.0",
            "array([62., 90., 79.])",
            "Scores: 62, 90, 79",
            "Grades\nWeek 2\n62\n90\n79",
            "Average: 77\n62\n90\n79\nEND",
            "Name,Id,Mark\nAda,61,62\nGrace Hopper,70,90\nAlan,99,79",
            "   Mark\n0    62\n1    90\n2    79",
            "3\n62 90 79",
        ],
    );
}

#[test]
fn what_is_left_out_is_named() {
    for (game, text, notice) in [
        ("sliding", "1\n1 2\n3 0", "the number 1"),
        ("sliding", "1 2\n3 0\nSolved in 0 moves", "“Solved in 0 moves” on line 3"),
        ("sliding", "1 2\n3 4", "“4” was taken for the gap"),
        ("sliding", "Ada\nWeek 2\n1 2\n3 0", "“Week 2”"),
        ("sliding", "{\"size\": 2, \"tiles\": [1, 2, 3, 0]}", "\"size\": 2"),
        ("puzzler", "#BB\nCDE\nCDE", "“#BB” on line 1"),
        ("puzzler", "2 3\nABB\nCDE", "the size, 2×3"),
        ("grades", "#88\n62\n90", "“#88” on line 1"),
        ("lightup", "--5\n-1-\n---", "“5” was taken for a block"),
        ("pieces", "1 -2 2 -1\n2 2 -1 1\n-1 -1 2 -2\n-2 1 1 -2", "1 is B, 2 is G"),
    ] {
        let notices = import(Game::named(game).unwrap(), text, OPTIONS).notices.join(" ");
        assert!(notices.contains(notice), "{text:?}: {notices}");
    }
}

#[test]
fn what_is_doubtful_is_refused_with_its_line_and_an_example() {
    for (game, text, cause) in [
        (
            "puzzler",
            "2 2\n1 1\n2 1",
            "with a size above it, it is BB/CB; as marbles alone, it is CC/BB/CB",
        ),
        ("lightup", "3 3\n B \n1  \n   ", "two ways"),
        ("sliding", "4\n1 2 3\n4 5 6\n7 8 0", "4 doesn't fit the 3×3 board"),
        ("sliding", "3\n1 2 3\n4 5 0", "Line 1"),
        (
            "sliding",
            "Mine\n1 2 3\n4 5 5\n7 8 0",
            "Line 3 is “4 5 5”. A form that works is “2 8 7/5 3 4/6 1 0”.",
        ),
        ("sliding", "Level: 2\n1 2 3\n4 5 5\n7 8 0", "5 appears twice"),
        ("sliding", "{\"start\": [1, 2, 0, 3], \"goal\": [1, 2, 3, 0]}", "several"),
        ("puzzler", "[[[1,1],[2,2]],[[1,2],[1,2]]]", "several"),
        ("puzzler", "[[1,1,2],\n [2,2],\n [1,2,1]]", "Line 2"),
        ("lightup", "..1\n.Z.\n...", "Line 2"),
        ("lightup", "#.#.\n...\n....\n....", "Line 2"),
        ("lightup", ".-#\n...\n...", "“-”"),
        ("lightup", "a111b1", "7 cells"),
        ("pieces", "B1 G2 G1\nG1 G1 B2 B1\nB2 B2 G1 G2\nG2 B1 B1 G2", "Line 1"),
        ("grades", "Mark\nn/a\n88\n71", "“n/a”"),
        ("grades", "Score\nsick\n88\n71", "“sick”"),
        ("grades", "Marks\n88%\n71", "“88%”"),
        ("grades", "88\n71\nabsent today", "“absent”"),
        ("grades", "Name,Mark\nAda,\nAlan,71", "Line 2"),
        ("grades", "62.5\n90", "“62.5”"),
        ("laundry", "R,G\n10,20\n240,240\n90,100", "three"),
        ("laundry", "10,20\n240,240\n90,100", "three"),
        ("laundry", "9,9,9,255\n8,8,8,255\n7,7,7,255", "three"),
        ("laundry", "R,G,B\nred\n1,2,3", "“red”"),
        ("laundry", "1,2,3\n#ff00zz", "“#ff00zz”"),
        ("laundry", "hsl(120, 50, 50)", "hsl"),
    ] {
        assert_refused(Game::named(game).unwrap(), text, OPTIONS, cause);
    }
}

/// What stands before a table, before a row, between cells, after a row, between rows and after all.
const WRAPPINGS: [[&str; 6]; 12] = [
    ["", "", " ", "", "\n", "\n"],
    ["", "", ",", "", "\r\n", ""],
    ["", "  ", "\t", "", "\n", ""],
    ["[", "[", ", ", "]", ", ", "]"],
    ["board = np.array([", "[", ", ", "]", ",\n    ", "])"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["{\"board\": [", "[\"", "\", \"", "\"]", ",", "]}"],
    ["int[][] cells = {\n", "    {", ", ", "}", ",\n", "\n};"],
    ["A = [", "", " ", "", "; ", "];"],
    ["Start state: ", "", " ", "", "\n", ""],
    ["", "| ", " | ", " |", "\n|---|---|\n", ""],
    ["\\begin{tabular}{ccc}\n", "", " & ", " \\\\ \\hline", "\n", "\n\\end{tabular}"],
];

/// A dealt board of `game`, and a word for each of its cells.
fn dealt(game: &Game, (rows, cols): (usize, usize), seed: &str) -> (String, Vec<Vec<String>>) {
    let options = Params::new().with("rows", rows).with("cols", cols).with("round", rows);
    let start = match game.name {
        "lightup" => ninefold_core::lightup::ready(seed).map(|it| Box::new(it) as _),
        "pieces" => game.deal(&Params::new(), seed).unwrap(),
        _ => game.deal(&options, seed).unwrap(),
    };
    let start = start.unwrap();
    let text = match game.write("console", &*start).filter(|_| game.name == "lightup") {
        Some(console) => console.replace(' ', ".").replace('B', "#"),
        None => start.to_string(),
    };
    let cells = |row: &str| match game.name {
        "lightup" | "puzzler" => row.chars().map(String::from).collect(),
        _ => row.split([' ', ',']).map(String::from).collect(),
    };
    (start.to_string(), text.split(['/', '\n']).map(cells).collect())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn any_board_reads_the_same_in_any_wrapping(
        game in 0..GAMES.len(),
        size in (3..7_usize, 3..7_usize),
        seed in "[a-z]{4}",
        [before, opener, divider, closer, between, after] in prop::sample::select(&WRAPPINGS[..]),
        title in prop::sample::select(&["", "Puzzle of week 2\n", "# as printed\n\n", "Input:\n"][..]),
        closing in prop::sample::select(&["", "\n", "\nEND OF FILE\n", "\n\nTime: 0.25 s\n"][..]),
    ) {
        let (board, cells) = dealt(GAMES[game], size, &seed);
        // In a list, one number after a label is taken for a total.
        prop_assume!(!before.starts_with("Start") || cells[0].len() > 1);
        let rows = cells.iter().map(|row| [opener, &row.join(divider), closer].concat());
        let text = [title, before, &Vec::from_iter(rows).join(between), after, closing].concat();
        let read = GAMES[game].import(&text, &Params::new()).map(|it| it.start.to_string());
        prop_assert_eq!(read, Ok(board), "{}", text);
    }
}

#[test]
fn a_space_in_quotes_is_an_empty_cell() {
    assert_read(
        "lightup",
        "3:a1dBb",
        &[
            "[' ', '1', ' '],\n[' ', ' ', ' '],\n['W', ' ', ' ']",
            "[[' ', 1, ' '], [' ', ' ', ' '], ['X', ' ', ' ']]",
            r##"{"grid": [[" ", "1", " "], [" ", " ", " "], ["#", " ", " "]]}"##,
            r##"[["", "1", ""], ["", "", ""], ["#", "", ""]]"##,
            "[[' ' '1' ' ']\n [' ' ' ' ' ']\n ['#' ' ' ' ']]",
            "char[][] b = {\n  {' ', '1', ' '},\n  {' ', ' ', ' '},\n  {'B', ' ', ' '}\n};",
            "\" \",\"1\",\" \"\n\" \",\" \",\" \"\n\"#\",\" \",\" \"",
            "' ', '1', ' '\n' ', ' ', ' '\n'#', ' ', ' '",
            "board = '''\n.1.\n...\n#..\n'''",
            "\".\",\"1\",\".\"\n\".\",\".\",\".\"\n\"#\",\".\",\".\"\n\"\",\"\",\"\"",
            "-1-\n---\nW--",
            " 1 \n   \nW  ",
            "W1W\nWWW\nBWW",
            &serde_json::to_string_pretty(&[[" ", "1", " "], [" "; 3], ["X", " ", " "]]).unwrap(),
            "[\" 1 \", \"   \", \"#  \"]",
        ],
    );
}

#[test]
fn cells_in_one_run_take_the_size_that_is_given() {
    let game = Game::named("lightup").unwrap();
    for text in
        [".1...X", ". 1 . . . X", "['.', '1', '.', '.', '.', '#']", " 1   B", ".\n1\n.\n.\n.\nX"]
    {
        for options in ["rows=2", "cols=3", "rows=2&cols=3"] {
            assert_eq!(import(game, text, options).start.to_string(), "3x2:a1cB", "{text:?}");
        }
        assert_refused(game, text, "rows=4", "6 cells");
    }
    assert_read("lightup", "3x2:a1cB", &["2 3\n.1...X"]);
}

#[test]
fn a_size_above_cells_that_are_not_known_is_no_board() {
    for (game, text) in [
        ("lightup", "3 4 0\nbbwb\nbbbb\nwbbb"),
        ("lightup", "3 4\nbbwb\nbbbb\nwbbb"),
        ("lightup", "3\neew\neee\nwee"),
        ("lightup", "2\n3\ne e w\nw e e"),
        ("lightup", "2 2\nempty wall\nwall empty"),
        ("puzzler", "2 3 2\nred red blue\nblue red blue"),
    ] {
        assert_refused(Game::named(game).unwrap(), text, OPTIONS, "size");
    }
}

#[test]
fn terminal_codes_old_line_ends_and_exponents_change_no_board() {
    for (game, board, texts) in [
        (
            "sliding",
            "4 1 2/5 0 3",
            [
                "\x1b[2J\x1b[1m4\x1b[0m 1 2 \x08\n5 0 3",
                "4 1 2\r5 0 3\r",
                "4E+00,1E+00,2E+00\n5e+00,0E+00,3E+0",
            ],
        ),
        (
            "puzzler",
            "BCC/CBB",
            [
                "\x1b[31mB\x1b[32mCC\nC\x1b[31mBB\x1b[m",
                "BCC\rCBB",
                "1E+00 2E+00 2E+00\n2E+00 1E+00 1E+00",
            ],
        ),
        ("lightup", "2:1bB", ["\x1b[7m1\x1b[0m.\n.#", "1.\r.#\r", "1\t.\x07\n.\t#"]),
        ("grades", "60/95", ["\x1b[31m60\x1b[0m\n95", "60\r95", "6E+01\n9.5E+01"]),
        (
            "laundry",
            "16,14,0/4,0,0",
            ["\x1b[1m16,14,0\n4,0,0", "16,14,0\r4,0,0", "100e00\n4E+00,0,0"],
        ),
    ] {
        assert_read(game, board, &texts);
    }
}
