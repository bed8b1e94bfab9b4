//! From an instructor's choices to the link that holds them.

use std::rc::Rc;

use ninefold_app::games::sliding::{Crop, Pictured};
use ninefold_app::store::settings::Setting;
use ninefold_core::{Game, Link, Params, Position, Refusal, Status, Verdict};
use ninefold_protocol::{Problem, Question, Request};
use ninefold_solve::{Flow, SLICE};

use super::form::{Form, Puzzle, Source};
use super::site::{self, SiteError};

/// The longest link that all common browsers and course platforms keep whole.
const LONGEST_LINK: usize = 32_000;

/// Why the form makes no assignment.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FormError {
    /// The game refuses the board or the options.
    #[error("{0}")]
    Refused(Refusal),
    #[error("This board has no moves left to make.")]
    Over,
    #[error("An endless game earns no marks. Choose a round.")]
    Endless,
    /// With the solver's reason.
    #[error("No student could win this board. {0}")]
    Unwinnable(String),
    #[error("Give the deal a seed: any word will do.")]
    NoSeed,
    #[error(transparent)]
    Site(#[from] SiteError),
}

impl From<Refusal> for FormError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A puzzle with its terms.
#[derive(Clone, PartialEq)]
pub struct Assignment {
    pub link: Link,
    pub title: String,
    /// Where students find Ninefold. It ends in `/`.
    pub site: String,
    /// The id of the instructor's own picture, if it shows one. Only a file can hold that.
    pub own_picture: Option<String>,
}

impl Assignment {
    /// The assignment that `form` describes.
    pub fn new(form: &Form) -> Result<Self, FormError> {
        let puzzle = &form.puzzle;
        let game = puzzle.view.profile().game;
        let mut board = match puzzle.source {
            Source::Text => given_board(puzzle)?,
            Source::Deal | Source::DealEach => dealt_board(puzzle, &form.seed)?,
        };
        if form.asks_id || puzzle.source == Source::DealEach {
            board.set("student", "ask");
        }
        if form.asks_id && puzzle.source == Source::Deal {
            board.set("shared", 1);
        }
        let link = Link::new(game, board.and(&terms(form)))?;
        Ok(Self {
            title: link.terms().title.clone().unwrap_or_else(|| game.title.into()),
            link,
            site: site::folder(&form.site)?,
            own_picture: match &puzzle.picture {
                Pictured::Own { id } => Some(id.clone()),
                Pictured::No | Pictured::BuiltIn(_) => None,
            },
        })
    }

    /// Whether a link to it may be cut short on its way.
    pub fn is_long(&self) -> bool {
        self.address().len() > LONGEST_LINK
    }

    /// The parameters for a hosted copy, which hasn't the instructor's picture.
    fn hosted(&self) -> Params {
        let params = self.link.params().clone();
        if self.own_picture.is_some() {
            params.without(Pictured::NAME).without(Crop::NAME)
        } else {
            params
        }
    }

    /// The whole link.
    pub fn address(&self) -> String {
        format!("{}#/{}?{}", self.site, self.link.game().name, self.hosted())
    }

    /// The link by which the instructor's page keeps it, with their own picture if it has one.
    pub fn kept_address(&self) -> String {
        format!("{}{}", self.site, self.link)
    }

    /// The attributes of its `<ninefold-puzzle>`, each with its value.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let all =
            Params::new().with("game", self.link.game().name).and(&self.hosted()).without("embed");
        all.iter().map(|(name, value)| (name.into(), value.into())).collect()
    }

    /// The fragment that shows it as a student gets it. It has an id of its own, so that trying it
    /// leaves no moves in the real one.
    pub fn preview(&self) -> String {
        let mut params = self.link.params().clone().with("id", "preview");
        if self.link.asks_student() {
            params.set("student", "example");
        }
        format!("#/{}?{params}", self.link.game().name)
    }
}

/// The parameters that follow the board's.
fn terms(Form { puzzle, hints, solve, title, id, .. }: &Form) -> Params {
    let mut params = Params::new();
    for (name, is_allowed) in [("hints", hints), ("solve", solve)] {
        if puzzle.view.profile().has_solver() && !is_allowed {
            params.set(name, 0);
        }
    }
    if let Some(within) = puzzle.within {
        params.set("within", within);
    }
    if puzzle.picture != Pictured::No {
        params.set(Pictured::NAME, puzzle.picture.write());
    }
    if !title.trim().is_empty() {
        params.set("title", title.trim());
    }
    if !id.is_empty() {
        params.set("id", id);
    }
    if puzzle.picture.is_own() && puzzle.crop != Crop::default() {
        params.set(Crop::NAME, puzzle.crop.write());
    }
    params.with("embed", 1)
}

fn dealt_board(puzzle: &Puzzle, seed: &str) -> Result<Params, FormError> {
    let seed = seed.trim();
    if seed.is_empty() {
        return Err(FormError::NoSeed);
    }
    let options = puzzle.options.params();
    puzzle.view.profile().game.deal(options, seed)?;
    Ok(options.clone().with("seed", seed).with("deal", Game::DEAL_VERSION))
}

fn given_board(puzzle: &Puzzle) -> Result<Params, FormError> {
    let game = puzzle.view.profile().game;
    let start: Rc<dyn Position> =
        game.read(&puzzle.board, puzzle.setup.options().params())?.start.into();
    if let Some(fault) = puzzle.view.fault(&*start) {
        return Err(fault.into());
    }
    if start.status() != Status::Playing {
        return Err(FormError::Over);
    }
    if start.is_endless() {
        return Err(FormError::Endless);
    }
    match why_unwinnable(game, start.clone()) {
        Some(reason) => Err(FormError::Unwinnable(reason)),
        None => Ok(start.to_params()),
    }
}

/// The solver's reason, if a short search proves that `start` can't be won.
fn why_unwinnable(game: &'static Game, start: Rc<dyn Position>) -> Option<String> {
    /// Some 50 ms at most, since this runs at each change of the form.
    const SLICES: usize = 50;
    let request = Request::solve(game, Problem::new(start));
    let mut job = ninefold_solve::start(&request.to_params()).ok()?;
    for _ in 0..SLICES {
        if job.step(SLICE) == Flow::Done || job.reply().is_solved() {
            break;
        }
    }
    let reply = job.reply();
    (reply.verdict == Verdict::Impossible).then_some(reply.message)
}

#[cfg(test)]
mod tests {
    use ninefold_app::games;
    use yew::Reducible;

    use super::*;
    use crate::teach::form::Edit;
    use crate::teach::link::TeachLink;

    fn made<const N: usize>(opened: &str, edits: [Edit; N]) -> Result<String, FormError> {
        let link = TeachLink::read(&Params::parse(opened), games::ALL);
        let first = Form::new(&link, "abcdef123456", "https://example.edu/n/index.html".into());
        let form = edits.into_iter().fold(Rc::new(first), Form::reduce);
        Assignment::new(&form).map(|made| made.address())
    }

    fn typed(board: &str) -> Result<String, FormError> {
        made("", [Edit::Source(Source::Text), Edit::Board(board.into())])
    }

    #[test]
    fn choices_become_a_link() {
        let size = Edit::Options(Params::parse("rows=4&cols=3").into());
        assert_eq!(
            made("", [Edit::Source(Source::DealEach), size, Edit::Within(Some(6))]).unwrap(),
            "https://example.edu/n/#/sliding?rows=4&cols=4&seed=abcdef&deal=1&student=ask&solve=0&within=6&id=123456&embed=1"
        );
    }

    #[test]
    fn the_id_is_asked_by_default_and_one_deal_stays_the_same_for_everyone() {
        let link = Link::parse(&made("", []).unwrap()).unwrap();
        assert!(link.asks_student());
        assert_eq!(link.for_student("s1").seed().as_deref(), Some("abcdef"));
        assert!(!made("", [Edit::AsksId(false)]).unwrap().contains("student"));
    }

    #[test]
    fn one_side_makes_a_square_until_the_other_is_picked() {
        let pick = |options| Edit::Options(Params::parse(options).into());
        let link = made("", [pick("rows=3&cols=5"), pick("rows=5&cols=6")]).unwrap();
        assert!(link.contains("?rows=6&cols=6&"), "{link}");
        let link = made("", [pick("rows=3&cols=5"), pick("rows=2&cols=5")]).unwrap();
        assert!(link.contains("?rows=2&cols=5&"), "{link}");
    }

    #[test]
    fn every_game_can_be_set_as_one_that_ends_and_keeps_nothing_of_the_game_before() {
        for view in games::ALL.iter() {
            let link = made("", [Edit::Within(Some(2)), Edit::Game(view)]).unwrap();
            let link = Link::parse(&link).unwrap();
            let start = ninefold_solve::deal(link.game(), &link.options(), "abcdef").unwrap();
            assert!(!start.is_endless() && link.within().is_none(), "{link}");
            assert_eq!(link.terms().solve, !view.profile().has_solver(), "{link}");
        }
    }

    #[test]
    fn the_current_board_keeps_its_goal_until_it_is_changed() {
        let opened = "game=sliding&board=1+0/2+3&goal=first";
        let link = made(opened, []).unwrap();
        assert!(link.contains("?board=1+0%2F2+3&goal=first&"), "{link}");
        let link = made(opened, [Edit::Board("1 2/0 3".into())]).unwrap();
        assert!(!link.contains("goal"), "{link}");
    }

    #[test]
    fn a_board_that_cant_be_won_isnt_set() {
        assert!(typed("2 1/3 0").unwrap_err().to_string().contains("can't be solved"));
        assert_eq!(typed("1 2/3 0"), Err(FormError::Over));
        let pieces = "game=pieces&board=B1B1B1B1+B1B1B1B1/B1B1B1B1+B1B1B1B1";
        for opened in ["game=lightup&board=2:4c", "game=puzzler&board=AAB", pieces] {
            assert!(matches!(made(opened, []), Err(FormError::Unwinnable(_))), "{opened}");
        }
    }

    #[test]
    fn a_seed_and_a_web_address_are_needed() {
        assert_eq!(made("", [Edit::Seed(" ".into())]), Err(FormError::NoSeed));
        assert_eq!(
            made("", [Edit::Site("javascript:alert(1)".into())]),
            Err(SiteError::NoScheme.into())
        );
    }
}
