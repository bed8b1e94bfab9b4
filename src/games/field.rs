use std::ops::RangeInclusive;

use ninefold_core::Params;

/// One choice to make about a new game: an option, and the values that it may take.
#[derive(Clone, PartialEq)]
pub struct Field {
    /// The option's name.
    pub name: &'static str,
    /// What the player reads.
    pub label: &'static str,
    /// The value that stands where the option is left out. It may be empty.
    pub default: String,
    /// Each value, with what the player reads.
    pub choices: Vec<(String, String)>,
}

impl Field {
    /// A choice among `choices`, of which the first is the default.
    pub fn choice(name: &'static str, label: &'static str, choices: &[(&str, &str)]) -> Self {
        let choices: Vec<(String, String)> =
            choices.iter().map(|&(value, text)| (value.into(), text.into())).collect();
        let default = choices.first().map(|(value, _)| value.clone()).unwrap_or_default();
        Self { name, label, default, choices }
    }

    /// A choice among the numbers of `range`.
    pub fn number(
        name: &'static str,
        label: &'static str,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Self {
        let choices = range.map(|number| (number.to_string(), number.to_string())).collect();
        Self { name, label, default: default.to_string(), choices }
    }

    /// The rows and the columns. As in a link, one of them alone stands for a square.
    pub fn size(options: &Params, sides: RangeInclusive<usize>, default: usize) -> Vec<Self> {
        let given = options.get("rows").or(options.get("cols")).and_then(|side| side.parse().ok());
        let side = |name, label| Self::number(name, label, sides.clone(), given.unwrap_or(default));
        vec![side("rows", "Rows"), side("cols", "Columns")]
    }

    /// The value that `options` give this field, or else its default.
    pub fn value<'a>(&'a self, options: &'a Params) -> &'a str {
        let offered = |value: &&str| self.choices.iter().any(|(choice, _)| choice == value);
        options.get(self.name).filter(offered).unwrap_or(&self.default)
    }
}
