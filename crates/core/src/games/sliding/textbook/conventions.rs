//! What courses settle in different ways.

use std::fmt;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Direction, Refusal, refuse};

/// The ways that the gap goes, in the order in which children are generated. It displays as `udlr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChildOrder(pub [Direction; 4]);

impl Default for ChildOrder {
    fn default() -> Self {
        Self([Direction::Up, Direction::Down, Direction::Left, Direction::Right])
    }
}

impl ChildOrder {
    /// All 24, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let ways = Self::default().0;
        let orders = (0..256).map(move |code| Self([6, 4, 2, 0].map(|at| ways[code >> at & 3])));
        orders.filter(move |order| ways.iter().all(|way| order.0.contains(way)))
    }
}

impl FromStr for ChildOrder {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text.trim())) {
            Some(order) => Ok(order),
            None => {
                refuse!("“order” must have each of u, d, l and r once, not “{}”.", excerpt(text))
            }
        }
    }
}

impl fmt::Display for ChildOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|way| f.write_str(&way.name()[..1]))
    }
}

/// Which node is taken, of those that the algorithm ranks alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The one with the lowest h, and of those the oldest.
    LowestH,
    /// The one that was generated first.
    Oldest,
    /// The one that was generated last.
    Newest,
}

impl Ties {
    /// Each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 3] =
        [("h", Self::LowestH), ("oldest", Self::Oldest), ("newest", Self::Newest)];

    /// Which node wins, for people.
    pub fn phrase(self) -> &'static str {
        ["the lowest h, then the oldest", "the oldest", "the newest"][self as usize]
    }
}

/// When a node is tested for the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalTest {
    /// When it is taken from the frontier.
    #[default]
    Taken,
    /// As soon as it is generated.
    Generated,
}

impl GoalTest {
    /// Each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 2] = [("taken", Self::Taken), ("generated", Self::Generated)];
}

#[test]
fn every_order_reads_as_it_is_written() {
    let orders: Vec<ChildOrder> = ChildOrder::all().collect();
    assert_eq!((orders.len(), orders[0]), (24, ChildOrder::default()));
    assert!(orders.iter().all(|order| order.to_string().to_uppercase().parse() == Ok(*order)));
    assert!(
        ["udl", "udll", "udlrr", "üdl", "nsew"].iter().all(|it| it.parse::<ChildOrder>().is_err())
    );
}
