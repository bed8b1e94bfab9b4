//! Drawing a puzzle in the editor.

use ninefold_core::Size;
use ninefold_core::lightup::{Board, Field};

use super::stroke::Stroke;
use crate::board::Input;

/// What can be drawn, each with the key that draws it.
pub const BRUSHES: [(Field, &str); 7] = [
    (Field::Block, "b"),
    (Field::Clue(0), "0"),
    (Field::Clue(1), "1"),
    (Field::Clue(2), "2"),
    (Field::Clue(3), "3"),
    (Field::Clue(4), "4"),
    (Field::Empty, "delete"),
];

/// How the player draws.
#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    pub field: Field,
    /// Whether a block is also drawn or wiped where half a turn brings it.
    pub is_symmetric: bool,
}

impl Brush {
    /// What `input` makes of `board`, where `stroke` is the drag that is under way.
    pub fn hear(self, board: &Board, stroke: &mut Stroke, input: Input) -> Option<Board> {
        match input {
            Input::Activate(cell) => {
                let is_there = board.fields()[cell] == self.field;
                self.draw(board, &[cell], if is_there { Field::Empty } else { self.field })
            }
            Input::Key(cell, key) => {
                let key = if key == "Backspace" { "delete" } else { &key };
                let (field, _) = BRUSHES.iter().find(|(_, own)| own.eq_ignore_ascii_case(key))?;
                self.draw(board, &[cell], *field)
            }
            Input::Drag { from, over, drag } => {
                self.trace(board, &stroke.follow(board.size(), from, over, drag)?)
            }
            Input::Cursor(_) | Input::Arrow(_) | Input::Hover(_) => None,
        }
    }

    /// What `stroke` makes of `board`, if it changes it.
    pub fn trace(self, board: &Board, stroke: &Stroke) -> Option<Board> {
        self.draw(board, &stroke.cells, if stroke.is_alternate { Field::Empty } else { self.field })
    }

    fn draw(self, board: &Board, cells: &[usize], field: Field) -> Option<Board> {
        let mut fields = board.fields().to_vec();
        for &cell in cells {
            let opposite = fields.len() - 1 - cell;
            if self.is_symmetric && fields[opposite].is_block() != field.is_block() {
                fields[opposite] = if field.is_block() { Field::Block } else { Field::Empty };
            }
            fields[cell] = field;
        }
        Board::from_fields(board.size(), fields).ok().filter(|drawn| drawn != board)
    }
}

/// The text of a board of `size` with `field(row, col)` on each cell.
pub fn filled(size: Size, field: impl Fn(usize, usize) -> Option<Field>) -> String {
    let fields = (0..size.area()).map(|cell| {
        let (row, col) = size.row_col(cell);
        field(row, col).unwrap_or(Field::Empty)
    });
    Board::from_fields(size, fields.collect()).map(|board| board.to_string()).unwrap_or_default()
}

#[test]
fn a_symmetric_brush_draws_and_wipes_a_block_opposite() {
    let brush = Brush { field: Field::Block, is_symmetric: true };
    let mut board: Board = "3:i".parse().unwrap();
    let inputs = [
        (Input::Key(0, "2".into()), "3:2gB"),
        (Input::Key(8, "1".into()), "3:2g1"),
        (Input::Activate(0), "3:Bg1"),
        (Input::Activate(0), "3:i"),
    ];
    for (input, drawn) in inputs {
        board = brush.hear(&board, &mut Stroke::default(), input).unwrap();
        assert_eq!(board.to_string(), drawn);
    }
}

#[test]
fn a_resized_board_keeps_what_fits() {
    let board: Board = "3:2g1".parse().unwrap();
    assert_eq!(filled(Size::new(2, 4), |row, col| board.field(row, col).ok()), "4x2:2g");
}
