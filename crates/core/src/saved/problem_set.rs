use std::fmt;

use super::link::{Link, flag};
use crate::model::random::digest;
use crate::text::excerpt;
use crate::{Params, Refusal, refuse};

/// The page of a problem set.
const PAGE: &str = "set";

/// The most points that one puzzle may have.
const MOST_POINTS: usize = 1000;

/// The puzzles of an assignment, each with its points. A link to one puzzle is a set of one.
///
/// ```
/// # use ninefold_core::ProblemSet;
/// let set = ProblemSet::parse("#/set?p1=sliding%3Fseed%3Da&p2=lightup%3Fseed%3Db&points=1+3&hints=0")?;
/// assert!(set.puzzles().iter().all(|puzzle| !puzzle.settings().hints));
/// assert_eq!(set.points(), [1, 3]);
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct ProblemSet {
    page: &'static str,
    params: Params,
    puzzles: Vec<Link>,
    points: Vec<usize>,
}

impl ProblemSet {
    /// How many puzzles a set may have.
    pub const MOST: usize = 20;

    /// Reads the address of a set or of one puzzle, or only its fragment with the `#`.
    pub fn parse(address: &str) -> Result<Self, Refusal> {
        match Link::split(address) {
            (PAGE, params) => Self::of_several(params),
            _ => Link::parse(address).map(Self::from),
        }
    }

    fn of_several(params: Params) -> Result<Self, Refusal> {
        let is_puzzle =
            |name: &str| name.strip_prefix('p').is_some_and(|n| n.parse::<u32>().is_ok());
        let count = params.iter().filter(|(name, _)| is_puzzle(name)).count();
        if !(1..=Self::MOST).contains(&count) {
            refuse!("A set has 1 to {} puzzles, from “p1” on. This has {count}.", Self::MOST);
        }
        flag(&params, "embed")?;
        let puzzle = |number| {
            let link = puzzle(&params, number);
            link.map_err(|fault| Refusal::new(format!("Puzzle {number}: {fault}")))
        };
        let puzzles = (1..=count).map(puzzle).collect::<Result<_, _>>()?;
        Ok(Self { page: PAGE, puzzles, points: points(&params, count)?, params })
    }

    /// The name of the page that shows it: `set`, or the game of a single puzzle.
    pub fn page(&self) -> &'static str {
        self.page
    }

    /// The puzzle, if this is the link of a single one.
    pub fn single(&self) -> Option<&Link> {
        self.puzzles.first().filter(|_| self.page != PAGE)
    }

    /// The puzzles, with the settings that hold for all of them.
    pub fn puzzles(&self) -> &[Link] {
        &self.puzzles
    }

    /// What each puzzle is worth.
    pub fn points(&self) -> &[usize] {
        &self.points
    }

    /// The share of all points, from 0 to 1, that these `marks` on each puzzle earn.
    pub fn share(&self, marks: &[Option<usize>]) -> f64 {
        let earned =
            marks.iter().zip(&self.points).map(|(marks, points)| marks.unwrap_or(0) * points);
        earned.sum::<usize>() as f64 / (100 * self.points.iter().sum::<usize>()) as f64
    }

    /// That share in whole hundredths. It is 100 only for all points.
    pub fn percent(&self, marks: &[Option<usize>]) -> usize {
        match self.share(marks) {
            1.0 => 100,
            share => ((share * 100.0).round() as usize).min(99),
        }
    }

    /// The link's own parameters.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// Whether the student's id is still to be found.
    pub fn asks_student(&self) -> bool {
        self.puzzles.iter().any(Link::asks_student)
    }

    /// This set for the student `id`.
    #[must_use]
    pub fn for_student(&self, id: &str) -> Self {
        let own =
            |link: &Link| if link.asks_student() { link.for_student(id) } else { link.clone() };
        Self { puzzles: self.puzzles.iter().map(own).collect(), ..self.clone() }
    }

    /// The name under which work on the whole set is saved.
    pub fn slot(&self) -> String {
        let slots: Vec<String> = self.puzzles.iter().map(Link::slot).collect();
        match self.single() {
            Some(link) => link.slot(),
            None => format!("{PAGE}-{:016x}", digest(0, &slots.join(" "))),
        }
    }
}

/// The puzzle with this `number`, from 1.
fn puzzle(set: &Params, number: usize) -> Result<Link, Refusal> {
    let Some(fragment) = set.get(&format!("p{number}")) else {
        refuse!("It is missing: there is no “p{number}”.");
    };
    let own = Link::parse(&format!("#{}", fragment.trim_start_matches('#')))?;
    if !own.is_fixed() {
        refuse!("It names no board: it has no “board” or “seed”.");
    }
    let mut params = own.params().clone().with("embed", 1);
    for name in ["student", "hints", "solve"] {
        if let Some(value) = set.get(name) {
            params.set(name, value);
        }
    }
    // Its place in the set is no part of this, so that saves outlast a new order.
    let id =
        [PAGE, set.get("id").unwrap_or_default(), params.get("id").unwrap_or_default()].join("/");
    Link::new(own.game(), params.with("id", id))
}

fn points(set: &Params, count: usize) -> Result<Vec<usize>, Refusal> {
    let Some(text) = set.get("points") else { return Ok(vec![1; count]) };
    let words = text.split([' ', ',', '+']).filter(|word| !word.is_empty());
    let read = |word: &str| word.parse().ok().filter(|&points| points <= MOST_POINTS);
    match words.map(read).collect::<Option<Vec<usize>>>() {
        Some(points) if points.len() == count && points.iter().any(|&it| it > 0) => Ok(points),
        _ => refuse!(
            "“points” must be {count} whole numbers up to {MOST_POINTS}, not all 0. It is “{}”.",
            excerpt(text)
        ),
    }
}

impl From<Link> for ProblemSet {
    fn from(link: Link) -> Self {
        let (page, params) = (link.game().name, link.params().clone());
        Self { page, params, puzzles: vec![link], points: vec![1] }
    }
}

/// The fragment, with its `#`.
impl fmt::Display for ProblemSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}?{}", self.page, self.params)
    }
}
