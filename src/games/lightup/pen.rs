//! Drawing a puzzle in the editor.

use ninefold_core::Size;
use ninefold_core::lightup::{Board, Field};

use super::hand::line;
use crate::components::{Edit, Input};
use crate::platform::pointer::Phase;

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
pub struct Pen {
    pub brush: Field,
    /// Whether a block is also drawn or wiped where half a turn brings it.
    pub is_symmetric: bool,
}

/// A drag that is under way.
#[derive(Default)]
pub struct Stroke {
    /// The cell that it has come to.
    cell: usize,
    /// Whether it has changed the board, and so is a step already.
    has_drawn: bool,
}

impl Pen {
    /// What `input` makes of `board`, if it changes it.
    pub fn hear(self, board: &Board, stroke: &mut Stroke, input: Input) -> Option<Edit> {
        let mut fields = board.fields().to_vec();
        let mut extends = false;
        match input {
            Input::Activate(cell) if fields.get(cell) != Some(&self.brush) => {
                self.draw(&mut fields, cell, self.brush);
            }
            Input::Activate(cell) | Input::Alternate(cell) => {
                self.draw(&mut fields, cell, Field::Empty);
            }
            Input::Key(cell, key) => {
                let key = if key == "Backspace" { "delete" } else { &key };
                let (field, _) = BRUSHES.iter().find(|(_, own)| own.eq_ignore_ascii_case(key))?;
                self.draw(&mut fields, cell, *field);
            }
            Input::Drag { from, over, drag } if drag.phase != Phase::Cancel => {
                if drag.phase == Phase::Start {
                    *stroke = Stroke { cell: from, has_drawn: false };
                }
                let over = over?;
                let field = if drag.is_alternate { Field::Empty } else { self.brush };
                for cell in line(board.size(), stroke.cell, over) {
                    self.draw(&mut fields, cell, field);
                }
                extends = stroke.has_drawn;
                *stroke = Stroke { cell: over, has_drawn: extends || fields != board.fields() };
            }
            _ => {}
        }
        let drawn = Board::from_fields(board.size(), fields).ok().filter(|drawn| drawn != board)?;
        Some(if extends {
            Edit::Extend(drawn.to_string())
        } else {
            Edit::Change(drawn.to_string())
        })
    }

    fn draw(self, fields: &mut [Field], cell: usize, field: Field) {
        // Undo can shrink the board in the middle of a drag.
        let Some(opposite) = fields.len().checked_sub(cell + 1) else { return };
        if self.is_symmetric && fields[opposite].is_block() != field.is_block() {
            fields[opposite] = if field.is_block() { Field::Block } else { Field::Empty };
        }
        fields[cell] = field;
    }
}

/// The text of a board of `size` with `field(row, col)` on each cell.
pub fn filled(size: Size, field: &dyn Fn(usize, usize) -> Option<Field>) -> String {
    let fields = (0..size.area()).map(|cell| {
        let (row, col) = size.row_col(cell);
        field(row, col).unwrap_or(Field::Empty)
    });
    Board::from_fields(size, fields.collect()).map(|board| board.to_string()).unwrap_or_default()
}

#[test]
fn a_symmetric_pen_draws_and_wipes_a_block_opposite() {
    let pen = Pen { brush: Field::Block, is_symmetric: true };
    let mut board: Board = "3:i".parse().unwrap();
    let inputs = [
        (Input::Key(0, "2".into()), "3:2gB"),
        (Input::Key(8, "1".into()), "3:2g1"),
        (Input::Activate(0), "3:Bg1"),
        (Input::Activate(0), "3:i"),
    ];
    for (input, drawn) in inputs {
        let Some(Edit::Change(text)) = pen.hear(&board, &mut Stroke::default(), input) else {
            panic!("no step led to {drawn}");
        };
        assert_eq!(text, drawn);
        board = text.parse().unwrap();
    }
    assert!(pen.hear(&board, &mut Stroke::default(), Input::Activate(99)).is_none());
}

#[test]
fn a_resized_board_keeps_what_fits() {
    let board: Board = "3:2g1".parse().unwrap();
    assert_eq!(filled(Size::new(2, 4), &|row, col| board.field(row, col).ok()), "4x2:2g");
}
