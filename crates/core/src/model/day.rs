use std::fmt;
use std::str::FromStr;

use time::{Date, Month};

use super::refusal::excerpt;
use crate::{Refusal, refuse};

/// A day of the calendar, in no time zone. It reads and displays as `2027-01-15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The day of this `number` in a month, if there is one. January is 1.
    pub fn new(year: i32, month: u8, number: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, number).ok().map(Self)
    }

    /// The year, the month from 1, and the number in the month.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, number) = self.0.to_calendar_date();
        (year, month.into(), number)
    }

    /// How many days after a Monday it is.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The day that is so many `days` later. At the calendar's ends it is this one.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day() + days).map_or(self, Self)
    }

    /// The first day of its month.
    #[must_use]
    pub fn month(self) -> Self {
        self.plus(1 - i32::from(self.0.day()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, number) = self.parts();
        write!(f, "{year:04}-{month:02}-{number:02}")
    }
}

impl FromStr for Day {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = || {
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, number) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, number.parse().ok()?)
        };
        match read() {
            Some(day) => Ok(day),
            None => refuse!("“{}” isn't a date like 2027-01-15.", excerpt(text)),
        }
    }
}
