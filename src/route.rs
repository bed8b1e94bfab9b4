//! From a fragment to what it asks for, and the fragments that the page links to.

use std::rc::Rc;

use ninefold_core::{Game, Link, Position, Refusal};
use ninefold_language::{Words, refusal};

use crate::view::{AnyView, Games, Page};

/// The pages of the workshop binary.
const WORKSHOP: [&str; 4] = ["lab", "teach", "worksheet", "code"];

pub const MY_GAMES: &str = "#/games";

pub const DAILY: &str = "#/daily";

pub const LEVELS: &str = "#/levels";

pub const HISTORY: &str = "#/history";

pub const BESTS: &str = "#/bests";

pub const LAB: &str = "#/lab";

pub const TEACH: &str = "#/teach";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MyGamesTab {
    Saved,
    History,
    Bests,
}

pub enum Route {
    Game {
        view: &'static dyn AnyView,
        link: Rc<Link>,
    },
    /// A page that a game brings beside its puzzle.
    Page {
        view: &'static dyn AnyView,
        page: &'static Page,
    },
    MyGames(MyGamesTab),
    Daily,
    /// The levels of all games, perhaps opened at those of one.
    Levels(Option<&'static Game>),
    /// The game's lesson with this number, or else its next one.
    Lesson {
        view: &'static dyn AnyView,
        number: Option<usize>,
    },
    Set,
    About,
    /// The lab or the instructor's page, which another binary draws.
    Workshop,
    /// Nothing that can be opened. `view` is the game that was meant, or else the first.
    Broken {
        view: &'static dyn AnyView,
        fault: Refusal,
    },
}

impl Route {
    /// Reads `fragment`, for a page that has `games`.
    pub fn parse(fragment: &str, games: Games) -> Self {
        let (name, params) = Link::split(fragment);
        let is_question = Link::is_question(fragment);
        let own_page = games.iter().find_map(|view| {
            let page = view.profile().pages.iter().find(|page| page.name == name)?;
            Some(Route::Page { view, page })
        });
        match own_page {
            Some(page) => page,
            None if name == "games" => Route::MyGames(MyGamesTab::Saved),
            None if name == "history" => Route::MyGames(MyGamesTab::History),
            None if name == "bests" => Route::MyGames(MyGamesTab::Bests),
            None if name == "daily" => Route::Daily,
            None if name == "levels" => {
                Route::Levels(params.get("game").and_then(|name| Game::named(name).ok()))
            }
            None if name == "learn" => lesson(games, params.get("game"), params.get("lesson")),
            None if name == "set" => Route::Set,
            None if name == "about" => Route::About,
            None if WORKSHOP.contains(&name) && !is_question => Route::Workshop,
            None => {
                let view = games.named(name).unwrap_or(games.first());
                match Link::parse(fragment) {
                    Ok(link) if link.game() == view.profile().game => {
                        Route::Game { view, link: Rc::new(link) }
                    }
                    Ok(link) => {
                        let missing = refusal!("game-not-here", title = link.game().words());
                        Route::Broken { view, fault: bad_link(&missing) }
                    }
                    Err(fault) => Route::Broken { view, fault: bad_link(&fault) },
                }
            }
        }
    }
}

/// The lesson with this `number`. It is the first game's, unless another `game` is named.
fn lesson(games: Games, game: Option<&str>, number: Option<&str>) -> Route {
    let name = game.unwrap_or(games.first().profile().game.name);
    match games.named(name).filter(|view| view.profile().lessons.is_some()) {
        Some(view) => Route::Lesson { view, number: number.and_then(|it| it.parse().ok()) },
        None => {
            let missing = refusal!("lessons-none", name);
            Route::Broken { view: games.first(), fault: bad_link(&missing) }
        }
    }
}

/// Whether the page of `fragment` leaves out the site's navigation.
pub fn is_embedded(fragment: &str) -> bool {
    Link::embeds(&Link::split(fragment).1)
}

/// The fragment of `text`, if that is one of Ninefold's links and not just to a board of `game`.
pub fn elsewhere(game: &Game, text: &str) -> Option<Result<String, Refusal>> {
    let (site, page) = text.trim().split_once("#/")?;
    let (name, params) = Link::split(text);
    let is_game =
        Game::named(name).is_ok() && (Link::is_question(text) || !WORKSHOP.contains(&name));
    // A row of a Light Up grid may end in `#`, and a slash may part it from the next.
    let is_link = !page.contains('\n') && (site.contains("://") || (is_game && !page.is_empty()));
    if !is_link || (name == game.name && params.get("board").is_some()) {
        return None;
    }
    Some(match Link::parse(text) {
        Ok(link) => Ok(link.to_string()),
        Err(fault) if is_game => Err(bad_link(&fault)),
        Err(_) => Ok(format!("#/{page}")),
    })
}

/// The error for a link that is refused with `fault`.
pub fn bad_link(fault: &Refusal) -> Refusal {
    refusal!("game-bad-link", detail = fault)
}

/// The fragment that opens `position`, with the bans on help that `link` has.
pub fn to_board(link: &Link, position: &dyn Position) -> String {
    format!("#/{}?{}", link.game().name, position.to_params().and(&link.bans()))
}

/// The fragment of the page of levels, opened at those of `game`.
pub fn to_levels(game: &Game) -> String {
    format!("{LEVELS}?game={}", game.name)
}

/// The fragment of the workshop's `page`, on `position`.
pub fn to_workshop(page: &str, game: &Game, position: &dyn Position) -> String {
    format!("#/{page}?{}", position.to_params().with("game", game.name))
}

#[test]
fn a_link_leads_elsewhere_unless_it_is_to_a_board_of_the_game() {
    let [game, other] = [&ninefold_core::GAMES[0], &ninefold_core::GAMES[1]];
    let led = |text: String| elsewhere(game, &text).map(Result::ok);
    for fragment in
        [format!("#/{}?seed=q7", game.name), format!("#/{}", other.name), "#/lab".into()]
    {
        assert_eq!(led(format!(" https://example.org/play/{fragment}\n")), Some(Some(fragment)));
    }
    assert_eq!(led(format!("#/{}?hints=perhaps", other.name)), Some(None));
    assert_eq!(led(format!("https://example.org/#/{}?board=1", game.name)), None);
    assert_eq!(led(".#/#./..".into()), None);
    assert_eq!(led(".#/".into()), None);
}
