use std::ops::RangeInclusive;

use ninefold_core::Size;
use ninefold_language::t;
use yew::AttrValue;

use crate::browser::language;

/// What a list shows of a choice, whatever the type of its values.
#[derive(Clone, PartialEq)]
pub(super) struct ListBox {
    pub id: &'static str,
    pub label: &'static str,
    pub entries: Vec<Alternative>,
    pub selected: usize,
    /// Whether each entry's name is the tag of the language that its label is in.
    pub is_of_languages: bool,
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
/// # use ninefold_app::controls::Choice;
/// let choice = Choice::new("pace", "Pace").or("slow", "Slow", 1).or("fast", "Fast", 4);
/// assert_eq!(choice.selecting(&4).map(|pace| pace * 10).into_selected(), 40);
/// ```
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub(super) list: ListBox,
    pub(super) values: Vec<T>,
}

impl<T> Choice<T> {
    /// A choice with no values yet. `id` tells it from the others on the page.
    pub fn new(id: &'static str, label: &'static str) -> Self {
        let list = ListBox { id, label, entries: Vec::new(), selected: 0, is_of_languages: false };
        Self { list, values: Vec::new() }
    }

    /// This choice with one more value, which scripts know as `name` and people as `label`.
    #[must_use]
    pub fn or(mut self, name: impl Into<AttrValue>, label: impl Into<AttrValue>, value: T) -> Self {
        self.list.entries.push(Alternative { name: name.into(), label: label.into() });
        self.values.push(value);
        self
    }

    /// The same for several values, each with its name and label.
    #[must_use]
    pub fn or_any<N: Into<AttrValue>, L: Into<AttrValue>>(
        self,
        more: impl IntoIterator<Item = (N, L, T)>,
    ) -> Self {
        more.into_iter().fold(self, |choice, (name, label, value)| choice.or(name, label, value))
    }

    /// This choice with `value` selected, if it is one of its values.
    #[must_use]
    pub fn selecting(mut self, value: &T) -> Self
    where
        T: PartialEq,
    {
        let index = self.values.iter().position(|offered| offered == value);
        self.list.selected = index.unwrap_or(self.list.selected);
        self
    }

    /// The same choice under another `id` and `label`, for a page that has it twice.
    #[must_use]
    pub fn renamed(mut self, id: &'static str, label: &'static str) -> Self {
        (self.list.id, self.list.label) = (id, label);
        self
    }

    /// The same choice, with each value changed by `change`.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Choice<U> {
        Choice { list: self.list, values: self.values.into_iter().map(change).collect() }
    }

    /// What tells it from the others on the page.
    pub fn id(&self) -> &'static str {
        self.list.id
    }

    /// All the values.
    pub fn into_values(self) -> Vec<T> {
        self.values
    }

    /// The value that is selected.
    ///
    /// # Panics
    /// If the choice has no values.
    pub fn into_selected(mut self) -> T {
        self.values.swap_remove(self.list.selected)
    }
}

impl Choice<usize> {
    /// A choice among the numbers of `range`.
    pub fn numbers(id: &'static str, label: &'static str, range: RangeInclusive<usize>) -> Self {
        Self::new(id, label).or_any(range.map(|it| (it.to_string(), it.to_string(), it)))
    }
}

impl Choice<Size> {
    /// The choices of the rows and of the columns, for a board that now has `size`.
    pub fn sides(size: Size, sides: RangeInclusive<usize>) -> [Self; 2] {
        let rows = Choice::numbers("rows", t!("label-rows"), sides.clone()).selecting(&size.rows);
        let cols = Choice::numbers("cols", t!("label-columns"), sides).selecting(&size.cols);
        [rows.map(|rows| Size { rows, ..size }), cols.map(|cols| Size { cols, ..size })]
    }
}

impl Choice<String> {
    /// The choice of a language by its tag, each under its name for itself. The empty tag is called `any`.
    pub fn languages(label: &'static str, any: &'static str) -> Self {
        let all = language::all().into_iter().map(|(tag, name)| (tag.clone(), name, tag));
        let mut choice = Self::new("language", label).or("", any, String::new()).or_any(all);
        choice.list.is_of_languages = true;
        choice
    }
}
