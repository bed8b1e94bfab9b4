//! The puzzle that is being drawn in the editor.

use std::rc::Rc;

use ninefold_core::Size;
use ninefold_core::lightup::{Board, Field};
use yew::prelude::*;

use super::hand::line;
use crate::components::Input;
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

/// How many changes can be undone.
const HISTORY: usize = 200;

/// What the player did in the editor.
pub enum Edit {
    Input(Input),
    Brush(Field),
    Symmetric(bool),
    Resize(Size),
    Replace(Rc<Board>),
    Clear,
    Undo,
}

#[derive(Clone)]
pub struct Draft {
    pub board: Rc<Board>,
    pub earlier: Vec<Rc<Board>>,
    pub brush: Field,
    /// Whether a block is also drawn or wiped where half a turn brings it.
    pub is_symmetric: bool,
    /// The cell that a drag has come to, and whether it has changed the board.
    stroke: (usize, bool),
}

impl Draft {
    pub fn new(board: Board) -> Self {
        let (board, brush) = (Rc::new(board), Field::Block);
        Self { board, earlier: Vec::new(), brush, is_symmetric: false, stroke: (0, false) }
    }

    fn apply(&mut self, edit: Edit) {
        let (size, old) = (self.board.size(), self.board.clone());
        let mut continues = false;
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Symmetric(is_symmetric) => self.is_symmetric = is_symmetric,
            Edit::Replace(board) => self.board = board,
            Edit::Clear => self.fill(size, &|_| Field::Empty),
            Edit::Resize(new) => self.fill(new, &|cell| {
                let (row, col) = new.row_col(cell);
                old.field(row, col).unwrap_or(Field::Empty)
            }),
            Edit::Undo => return self.board = self.earlier.pop().unwrap_or(old),
            Edit::Input(Input::Activate(cell)) if old.fields()[cell] != self.brush => {
                self.draw(cell, self.brush);
            }
            Edit::Input(Input::Activate(cell) | Input::Alternate(cell)) => {
                self.draw(cell, Field::Empty);
            }
            Edit::Input(Input::Key(cell, key)) => {
                let key = if key == "Backspace" { "delete" } else { &key };
                if let Some((field, _)) = BRUSHES.iter().find(|it| it.1.eq_ignore_ascii_case(key)) {
                    self.draw(cell, *field);
                }
            }
            Edit::Input(Input::Drag { from, over, drag }) => {
                if drag.phase == Phase::Start {
                    self.stroke = (from, false);
                }
                let (Some(over), false) = (over, drag.phase == Phase::Cancel) else { return };
                let field = if drag.is_alternate { Field::Empty } else { self.brush };
                line(size, self.stroke.0, over).for_each(|cell| self.draw(cell, field));
                continues = self.stroke.1;
                self.stroke = (over, continues || self.board != old);
            }
            Edit::Input(_) => {}
        }
        if self.board != old && !continues {
            if self.earlier.len() == HISTORY {
                self.earlier.remove(0);
            }
            self.earlier.push(old);
        }
    }

    fn fill(&mut self, size: Size, field: &dyn Fn(usize) -> Field) {
        if let Ok(board) = Board::from_fields(size, (0..size.area()).map(field).collect()) {
            self.board = Rc::new(board);
        }
    }

    fn draw(&mut self, cell: usize, field: Field) {
        let (old, is_symmetric) = (self.board.clone(), self.is_symmetric);
        let opposite = old.fields().len() - 1 - cell;
        self.fill(old.size(), &|at| match old.fields()[at] {
            _ if at == cell => field,
            other if is_symmetric && at == opposite && other.is_block() != field.is_block() => {
                if field.is_block() {
                    Field::Block
                } else {
                    Field::Empty
                }
            }
            other => other,
        });
    }
}

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.apply(edit);
        Rc::new(next)
    }
}

#[test]
fn a_draft_is_drawn_resized_and_undone() {
    let mut draft = Draft::new("3:".parse().unwrap());
    let edits = [
        (Edit::Symmetric(true), "3:i"),
        (Edit::Input(Input::Key(0, "2".into())), "3:2gB"),
        (Edit::Input(Input::Key(8, "1".into())), "3:2g1"),
        (Edit::Resize(Size::new(2, 4)), "4x2:2g"),
        (Edit::Undo, "3:2g1"),
        (Edit::Input(Input::Activate(0)), "3:Bg1"),
        (Edit::Input(Input::Activate(0)), "3:i"),
    ];
    for (edit, board) in edits {
        draft.apply(edit);
        assert_eq!(draft.board.to_string(), board);
    }
}
