use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::refusal::excerpt;
use crate::{Refusal, refuse};

/// Named values, written as `URLSearchParams` writes them.
///
/// A game's options, links, saves and messages to the solver all take this one form.
///
/// ```
/// # use ninefold_core::Params;
/// let params = Params::new().with("board", "1 2/3 0").with("rows", 2);
/// assert_eq!(params.to_string(), "board=1+2%2F3+0&rows=2");
/// assert_eq!(Params::parse(&params.to_string()), params);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// No values.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Reads `name=value&…`. Where a name stands twice, the first counts.
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    /// The value of `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The value of `name` as a whole number within `range`.
    pub fn number(
        &self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Refusal> {
        let Some(text) = self.get(name) else {
            return Ok(None);
        };
        match text.trim().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => refuse!(
                "“{name}” must be a whole number from {} to {}, not “{}”.",
                range.start(),
                range.end(),
                excerpt(text)
            ),
        }
    }

    /// The one of `choices` that the value of `name` names, in any letter case.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Refusal> {
        let Some(text) = self.get(name) else {
            return Ok(None);
        };
        let Some((_, choice)) =
            choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()))
        else {
            let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
            refuse!("“{name}” must be one of {}, not “{}”.", words.join(", "), excerpt(text));
        };
        Ok(Some(*choice))
    }

    /// Gives `name` a value, in place of any that it had.
    pub fn set(&mut self, name: &str, value: impl Display) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.into(), value.to_string())),
        }
    }

    /// These values, with `name` set.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    /// These values, without `name`.
    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(key, _)| key != name);
        self
    }

    /// These values, with all of `others` set.
    #[must_use]
    pub fn and(self, others: &Self) -> Self {
        others.iter().fold(self, |all, (name, value)| all.with(name, value))
    }

    /// The names and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = form_urlencoded::Serializer::new(String::new());
        f.write_str(&text.extend_pairs(self.iter()).finish())
    }
}
