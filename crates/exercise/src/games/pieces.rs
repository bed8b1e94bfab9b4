use ninefold_core::pieces::{self, Board, DealOptions, GAME, Piece, Pieces, Side};
use ninefold_core::play::Options;
use ninefold_core::{Difficulty, Params, Position, Random, Refusal, Size};
use serde_json::Value;

use super::{Checked, PythonGame, TaskText};
use crate::deal::{Recipe, climbing, growing};
use crate::{BadReturn, Shape, Task, TestKind, check};

const SMALLEST: Size = Size::new(2, 2);

pub(super) static PIECES: PythonGame = PythonGame {
    game: &GAME,
    tasks: &[TaskText {
        task: Task::Solve,
        starter: include_str!("../../python/pieces/solve.py"),
        statement: &[
            "Write `solve(board)`. Move and turn the pieces until every seam shows a whole picture. \
             Return the finished board, in the same form as `board`, or `None` if there is no \
             solution. A list of moves from `moves` will do too.",
            "`board` is a tuple of rows, each a tuple of pieces. A piece is its top, right, bottom \
             and left sides: `(\"S2\", \"G2\", \"B1\", \"G2\")`. A side is half a picture, so `B1` \
             matches `B2`. The rim needn't match anything.",
            "`from puzzle import matches, turned, is_goal, moves` gives you the rules. \
             `matches(side, other)` says whether two sides match, and `turned(piece)` is a piece \
             after a quarter turn clockwise. `is_goal(board)` says whether a board is solved, and \
             `moves(board)` lists each `(move, next_board)` for a swap or a turn.",
        ],
    }],
    module: |_| include_str!("../../python/pieces/puzzle.py").into(),
    explain_options: |_| None,
    argument: |position| {
        let board = position.of::<Pieces>().board();
        let piece = |piece: &Piece| Value::from_iter(piece.0.map(|side| side.to_string()));
        board
            .pieces()
            .chunks(board.size().cols)
            .map(|row| Value::from_iter(row.iter().map(piece)))
            .collect()
    },
    climb,
    edge_cases: |_| {
        let wide = DealOptions::New(Size::new(2, 3), Difficulty::Easy);
        let solved = |random: &mut _| loop {
            let board = scattered(random, 2)?;
            if board.board().is_solved() {
                return Ok(board);
            }
        };
        vec![
            (TestKind::NotSquare, Recipe::Deal(wide.to_params())),
            (TestKind::Unsolvable, Recipe::unsolvable(&GAME, |random| scattered(random, 6))),
            (TestKind::AlreadySolved, Recipe::make(solved)),
        ]
    },
    check: check_pieces,
};

fn check_pieces(position: &dyn Position, value: &Value) -> Result<Checked, BadReturn> {
    if !value[0].is_array() {
        let moves = Shape::Pieces.list(value, |it| it.as_str().map(String::from))?;
        return Ok(Checked { result: check::moves(position, &moves), moves });
    }
    let rows = Shape::Pieces.list(value, |row| {
        let row: Vec<Piece> = row.as_array()?.iter().map(piece).collect::<Option<_>>()?;
        (Some(row.len()) == value[0].as_array().map(Vec::len)).then_some(row)
    })?;
    let laid = Board::new(Size::new(rows.len(), rows[0].len()), rows.concat());
    let laid = laid.map_err(|_| Shape::Pieces.refusing(value))?;
    let moves = pieces::GAME.answer_moves(position, &laid.to_string()).moves;
    Ok(Checked { moves, result: check::arrangement(position.of::<Pieces>().board(), &laid) })
}

fn piece(sides: &Value) -> Option<Piece> {
    let word: String = sides.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?;
    word.parse().ok()
}

fn climb(options: &Params, count: usize) -> Result<Vec<Recipe>, Refusal> {
    let hardest = DealOptions::from_params(options)?;
    let size = match hardest {
        DealOptions::Classic => pieces::classic().size(),
        DealOptions::New(size, _) => size,
    };
    let sizes = growing(SMALLEST, size, climbing(count));
    let smaller = sizes.map(|size| DealOptions::New(size, Difficulty::Easy));
    let all = smaller.chain(std::iter::repeat(hardest)).take(count);
    Ok(all.map(|it| Recipe::Deal(it.to_params())).collect())
}

/// Four pieces with any halves of so many `pictures`.
fn scattered(random: &mut Random, pictures: usize) -> Result<Pieces, Refusal> {
    let piece = |_| Piece([(); 4].map(|()| Side::from_index(random.below(2 * pictures))));
    Ok(Pieces::new(Board::new(SMALLEST, (0..SMALLEST.area()).map(piece).collect())?))
}
