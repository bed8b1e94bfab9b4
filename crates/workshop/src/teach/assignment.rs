//! From an instructor's choices to the link that holds them.

use ninefold_app::components::chosen;
use ninefold_app::games::{Field, View};
use ninefold_core::{GAMES, Game, Link, Params, Position, Refusal, Status, Verdict, refuse};
use ninefold_solve::{Flow, SLICE};

/// The longest link that all common browsers and course platforms keep whole.
const LONGEST_LINK: usize = 32_000;

/// A puzzle with its terms.
#[derive(Clone, PartialEq)]
pub struct Assignment {
    pub link: Link,
    pub title: String,
    /// Where students find Ninefold. It ends in `/`.
    pub site: String,
}

/// The choices to begin with, given the game and board that the page was opened from.
pub fn first_choices(opened: &Params, fresh: &str, site: &str) -> Params {
    let game = Game::named(opened.get("game").unwrap_or_default()).unwrap_or(GAMES[0]);
    let choices = Params::new()
        .with("game", game.name)
        .with("seed", &fresh[..6])
        .with("id", &fresh[6..12])
        .with("site", site)
        .with("hints", 1)
        .with("solve", 0);
    match opened.get("board").filter(|_| !is_sorter(View::for_game(game))) {
        Some(board) => choices.with("source", "board").with("board", board).with("with", opened),
        None => choices,
    }
}

/// The choices after a `change`. What belongs to one game isn't carried over to another.
pub fn changed(old: &Params, change: &Params) -> Params {
    let mut choices = old.clone();
    if change.get("game").is_some() {
        let own = ["source", "board", "within", "picture"].iter().chain(view(old).game.options);
        choices = own.fold(choices, |choices, name| choices.without(name));
    }
    if change.get("game").or(change.get("board")).is_some() {
        choices = choices.without("with");
    }
    choices.and(change)
}

pub fn view(choices: &Params) -> &'static View {
    View::for_game(Game::named(choices.get("game").unwrap_or_default()).unwrap_or(GAMES[0]))
}

/// Whether the game is played in rounds, which are marked by the share right and have no solver.
pub fn is_sorter(view: &View) -> bool {
    view.game.options.contains(&"round")
}

/// The options to choose among, for a deal or for a pasted board.
pub fn fields(choices: &Params) -> Vec<Field> {
    let view = view(choices);
    if choices.get("source") == Some("board") {
        let mut fields =
            if choices.get("with").is_some() { Vec::new() } else { (view.open_fields)() };
        fields.iter_mut().for_each(|field| field.choices.retain(|(value, _)| value != "board"));
        return fields;
    }
    // An endless game has no result, so a sorter gets a round. Its other defaults depend on that.
    let has_round = choices.get("round").is_some_and(|round| !round.is_empty());
    let options = if !is_sorter(view) || has_round {
        choices.clone()
    } else {
        choices.clone().with("round", 10)
    };
    let mut fields = (view.fields)(&options);
    for field in fields.iter_mut().filter(|field| field.name == "round") {
        field.choices.retain(|(value, _)| value.parse().is_ok_and(|items: usize| items > 0));
        field.default = "10".into();
    }
    fields
}

impl Assignment {
    /// The assignment that `choices` describe, or what is wrong with them.
    pub fn new(choices: &Params) -> Result<Self, Refusal> {
        let view = view(choices);
        let choice = |name| choices.get(name).unwrap_or_default().trim();
        let mut params = board(view, choices)?;
        for help in ["hints", "solve"] {
            if choice(help) == "0" && !is_sorter(view) {
                params.set(help, 0);
            }
        }
        for name in ["within", "picture", "title", "id"] {
            if !choice(name).is_empty() {
                params.set(name, choice(name));
            }
        }
        if choice("picture") == "own" && !choice("crop").is_empty() {
            params.set("crop", choice("crop"));
        }

        let site = choice("site").split(['#', '?']).next().unwrap_or_default();
        if !site.starts_with("https://") && !site.starts_with("http://") {
            refuse!("The address of Ninefold must start with https:// or http://.");
        }
        Ok(Self {
            link: Link::new(view.game, params.with("embed", 1))?,
            title: Some(choice("title"))
                .filter(|title| !title.is_empty())
                .unwrap_or(view.game.title)
                .into(),
            site: format!("{}/", site.trim_end_matches("index.html").trim_end_matches('/')),
        })
    }

    /// Whether it shows the instructor's own picture, which only a file can hold.
    pub fn has_own_picture(&self) -> bool {
        self.link.get("picture") == Some("own")
    }

    /// Whether a link to it may be cut short on its way.
    pub fn is_long(&self) -> bool {
        self.address().len() > LONGEST_LINK
    }

    /// The parameters for a hosted copy, which hasn't the instructor's picture.
    pub fn hosted(&self) -> Params {
        let params = self.link.params().clone();
        if self.has_own_picture() { params.without("picture").without("crop") } else { params }
    }

    /// The whole link.
    pub fn address(&self) -> String {
        format!("{}#/{}?{}", self.site, self.link.game().name, self.hosted())
    }
}

/// The parameters that name the board.
fn board(view: &View, choices: &Params) -> Result<Params, Refusal> {
    let options = chosen(&fields(choices), choices);
    if choices.get("source") == Some("board") {
        let options = Params::parse(choices.get("with").unwrap_or_default()).and(&options);
        let start = view.game.read(choices.get("board").unwrap_or_default(), &options)?.start;
        if let Some(fault) = (view.fault)(&*start) {
            return Err(Refusal::new(fault));
        }
        if start.status() != Status::Playing {
            refuse!("This board has no moves left to make.");
        }
        if start.is_endless() {
            refuse!("An endless game earns no marks. Choose a round.");
        }
        if let Some(reason) = why_unwinnable(view.game, &*start) {
            refuse!("No student could win this board. {reason}");
        }
        return Ok(start.to_params());
    }
    let seed = choices.get("seed").unwrap_or_default().trim();
    if seed.is_empty() {
        refuse!("Give the deal a seed: any word will do.");
    }
    view.game.deal(&options, seed)?;
    let params = options.with("seed", seed).with("deal", Game::DEAL_VERSION);
    Ok(if choices.get("source") == Some("student") {
        params.with("student", "ask")
    } else {
        params
    })
}

/// The solver's reason, if a short search proves that `start` can't be won.
fn why_unwinnable(game: &Game, start: &dyn Position) -> Option<String> {
    /// Some 50 ms at most, since this runs at each change of the form.
    const SLICES: usize = 50;
    let request = start.to_params().with("game", game.name).with("task", "solve");
    let mut job = ninefold_solve::start(&request).ok()?;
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
    use super::*;

    fn made(opened: &str, change: &str) -> Result<String, String> {
        let first = first_choices(
            &Params::parse(opened),
            "abcdef123456",
            "https://example.edu/n/index.html",
        );
        let made = Assignment::new(&changed(&first, &Params::parse(change)));
        made.map(|made| made.address()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn choices_become_a_link() {
        assert_eq!(
            made("", "source=student&rows=4&within=6").unwrap(),
            "https://example.edu/n/#/sliding?rows=4&cols=4&seed=abcdef&deal=1&student=ask&solve=0&within=6&id=123456&embed=1"
        );
    }

    #[test]
    fn the_current_board_keeps_its_goal() {
        let link = made("game=sliding&board=1+0/2+3&goal=first", "").unwrap();
        assert!(link.contains("?board=1+0%2F2+3&goal=first&"), "{link}");
    }

    #[test]
    fn a_board_that_cant_be_won_isnt_set() {
        assert!(made("", "source=board&board=2+1/3+0").unwrap_err().contains("can't be solved"));
        assert!(made("", "source=board&board=1+2/3+0").unwrap_err().contains("no moves left"));
        let pieces = "game=pieces&board=B1B1B1B1+B1B1B1B1/B1B1B1B1+B1B1B1B1";
        for opened in ["game=lightup&board=2:4c", "game=puzzler&board=AAB", pieces] {
            assert!(made(opened, "").unwrap_err().starts_with("No student could win"), "{opened}");
        }
        assert!(made("", "site=javascript:alert(1)").unwrap_err().contains("https://"));
    }
}
