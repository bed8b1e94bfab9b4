use std::ops::RangeInclusive;

use ninefold_core::Size;
use yew::AttrValue;

/// What a list shows of a choice, whatever the type of its values.
#[derive(Clone, PartialEq)]
pub(super) struct ListBox {
    pub id: &'static str,
    pub label: &'static str,
    pub entries: Vec<Alternative>,
    pub selected: usize,
}

/// One line of a list.
#[derive(Clone, PartialEq)]
pub(super) struct Alternative {
    /// The `value` of its `<option>`.
    pub name: AttrValue,
    pub label: AttrValue,
}

/// Values to choose one of. Until another is selected, the first is.
///
/// ```
/// # use ninefold_app::controls::{Choice};
/// let choice = Choice::new("pace", "Pace").or("slow", "Slow", 1).or("fast", "Fast", 4);
/// assert_eq!(choice.selecting(&4).map(|pace| pace * 10).into_selected(), 40);
/// ```
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub(super) listing: ListBox,
    pub(super) values: Vec<T>,
}

impl<T> Choice<T> {
    /// A choice with no values yet. `id` tells it from the others on the page.
    pub fn new(id: &'static str, label: &'static str) -> Self {
        Self {
            listing: ListBox { id, label, entries: Vec::new(), selected: 0 },
            values: Vec::new(),
        }
    }

    /// This choice with one more value, which scripts know as `name` and people as `label`.
    #[must_use]
    pub fn or(mut self, name: impl Into<AttrValue>, label: impl Into<AttrValue>, value: T) -> Self {
        self.listing.entries.push(Alternative { name: name.into(), label: label.into() });
        self.values.push(value);
        self
    }

    /// This choice with `value` selected, if it is one of its values.
    #[must_use]
    pub fn selecting(mut self, value: &T) -> Self
    where
        T: PartialEq,
    {
        let index = self.values.iter().position(|offered| offered == value);
        self.listing.selected = index.unwrap_or(self.listing.selected);
        self
    }

    /// The same choice, with each value changed by `change`.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Choice<U> {
        Choice { listing: self.listing, values: self.values.into_iter().map(change).collect() }
    }

    /// All the values.
    pub fn into_values(self) -> Vec<T> {
        self.values
    }

    /// What scripts know the selected value as.
    pub(crate) fn selected_name(&self) -> String {
        self.listing.entries[self.listing.selected].name.to_string()
    }

    /// The value that scripts know as `name`, or else the one that is selected.
    pub(crate) fn into_named(mut self, name: &str) -> T {
        let index = self.listing.entries.iter().position(|entry| entry.name == name);
        self.values.swap_remove(index.unwrap_or(self.listing.selected))
    }

    /// The value that is selected.
    ///
    /// # Panics
    /// If the choice has no values.
    pub fn into_selected(mut self) -> T {
        self.values.swap_remove(self.listing.selected)
    }
}

impl Choice<usize> {
    /// A choice among the numbers of `range`.
    pub fn numbers(id: &'static str, label: &'static str, range: RangeInclusive<usize>) -> Self {
        range.fold(Self::new(id, label), |choice, number| {
            let text = AttrValue::from(number.to_string());
            choice.or(text.clone(), text, number)
        })
    }
}

impl Choice<Size> {
    /// The choices of the rows and of the columns, for a board that now has `size`.
    pub fn sides(size: Size, sides: RangeInclusive<usize>) -> [Self; 2] {
        let rows = Choice::numbers("rows", "Rows", sides.clone()).selecting(&size.rows);
        let cols = Choice::numbers("cols", "Columns", sides).selecting(&size.cols);
        [rows.map(|rows| Size { rows, ..size }), cols.map(|cols| Size { cols, ..size })]
    }
}
