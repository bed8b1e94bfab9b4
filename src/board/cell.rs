use ninefold_core::Size;
use ninefold_language::t;
use yew::prelude::*;

/// What is on a cell, as plain data.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    /// What a screen reader says. The cell adds its row and column.
    pub label: AttrValue,
    /// Classes for the face.
    pub class: AttrValue,
    /// Inline styles for the face, mostly custom properties.
    pub style: AttrValue,
    /// What is drawn.
    pub content: Html,
    /// When this changes, the face gets a new node, which restarts its animation. With 0 it keeps
    /// the node that it has.
    pub key: u32,
    /// Whether a hint points at it.
    pub is_hinted: bool,
    /// The trial in which it came there, counted from the outermost. It is 0 for none.
    pub trial: usize,
}

impl Face {
    /// A face with nothing drawn on it.
    pub fn new(label: impl Into<AttrValue>, class: impl Into<AttrValue>) -> Self {
        Self { label: label.into(), class: class.into(), ..Self::default() }
    }

    /// This face, gliding from the cell `from` to the cell `to`. Its `key` must have changed too.
    #[must_use]
    pub fn arriving(self, size: Size, from: usize, to: usize) -> Self {
        if from == to {
            return self;
        }
        let (from, to) = (size.row_col(from), size.row_col(to));
        let (down, across) = (from.0 as i32 - to.0 as i32, from.1 as i32 - to.1 as i32);
        Self {
            class: format!("{} arriving", self.class).into(),
            style: format!("--dx:{across};--dy:{down};{}", self.style).into(),
            ..self
        }
    }

    /// All that a screen reader says of its cell. That is one message, since a board may have
    /// 10,000 to make.
    fn label_at(&self, row: usize, column: usize) -> String {
        let face = self.label.as_str();
        match (self.trial, self.is_hinted) {
            (0, false) => t!("board-cell", face, row, column),
            (0, true) => t!("board-cell-hinted", face, row, column),
            (trial, false) => t!("board-cell-tried", face, trial, row, column),
            (trial, true) => t!("board-cell-tried-hinted", face, trial, row, column),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CellProps {
    pub row: usize,
    pub col: usize,
    pub face: Face,
    /// Whether this is the board's one tab stop.
    pub has_cursor: bool,
}

/// One place on the board. The button stays where it is, and keeps the focus, while faces change.
#[component]
pub fn Cell(CellProps { row, col, face, has_cursor }: &CellProps) -> Html {
    let class = format!("face {}", face.class);
    let key = use_mut_ref(|| 0);
    if face.key != 0 {
        key.replace(face.key);
    }
    html! {
        // The button is itself the cell. Were it inside one, Orca's table keys would end browse mode.
        <button
            type="button"
            role="gridcell"
            class="cell"
            data-hinted={face.is_hinted.then_some("")}
            data-row={row.to_string()}
            data-col={col.to_string()}
            tabindex={if *has_cursor { "0" } else { "-1" }}
            aria-label={face.label_at(row + 1, col + 1)}
        >
            // `~style` sets the property, since a strict policy refuses the attribute.
            <span key={*key.borrow()} {class} aria-hidden="true" ~style={face.style.as_str()}>
                { face.content.clone() }
                if face.trial > 0 { <small class="on-trial">{ face.trial }</small> }
            </span>
        </button>
    }
}
