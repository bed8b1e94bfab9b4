//! Random players, in several tabs, on two devices whose writes fail at any point.
//!
//! The test keeps its own account of what was made, and shares no comparison with the store.

use std::rc::Rc;

use ninefold_core::{BoardOrigin, GameState, Params, Playthrough, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{ASSIGNED, CLOCK, Tab, listed};
use crate::session::Action;
use crate::store::backup::{export, import};
use crate::store::fake::FakeStore;
use crate::store::games::Stored;
use crate::store::{help, results};

/// Small boards, so that lines cross and games are won by chance.
const LINKS: [&str; 4] =
    ["#/sliding?rows=2&cols=2", ASSIGNED, "#/sliding?board=123456078", "#/sliding?rows=2&cols=3"];

/// How many tabs a device has. On the second device only one of them plays.
const TABS: usize = 3;

#[derive(Clone, Debug)]
enum Deed {
    Slide(usize),
    Undo,
    Redo,
    Restart,
    Help,
    Deal,
    Enter,
    Reload,
    /// Closes the tab, and opens a new one on this link.
    Replace(usize),
    Choose(usize),
    Follow,
    Export,
    Import(usize),
    /// Lets only so many more writes succeed, or all.
    Fail(Option<usize>),
}

fn deeds() -> impl Strategy<Value = Vec<(usize, Deed)>> {
    let deed = prop_oneof![
        14 => (0..4_usize).prop_map(Deed::Slide),
        3 => Just(Deed::Undo),
        1 => Just(Deed::Redo),
        1 => Just(Deed::Restart),
        1 => Just(Deed::Help),
        2 => Just(Deed::Deal),
        1 => Just(Deed::Enter),
        2 => Just(Deed::Reload),
        2 => (0..LINKS.len()).prop_map(Deed::Replace),
        1 => any::<usize>().prop_map(Deed::Choose),
        2 => Just(Deed::Follow),
        2 => Just(Deed::Export),
        2 => any::<usize>().prop_map(Deed::Import),
        1 => (0..4_usize).prop_map(|writes| Deed::Fail(Some(writes))),
        2 => Just(Deed::Fail(None)),
    ];
    // Too few for a game to age out.
    prop::collection::vec((0..=TABS, deed), 0..90)
}

/// A position that was reached and saved.
#[derive(Clone, Debug, PartialEq)]
struct Made {
    board: String,
    moves: Vec<String>,
    is_won: bool,
    is_assigned: bool,
}

impl Made {
    fn of(round: &GameState, is_assigned: bool) -> Self {
        Self {
            board: round.play.puzzle().to_string(),
            moves: round.play.words().map(String::from).collect(),
            is_won: round.play.status() == Status::Won,
            is_assigned,
        }
    }

    fn is_on_the_way_of(&self, round: &GameState) -> bool {
        let mut end = round.clone();
        while end.play.redo() {}
        let end = Self::of(&end, false);
        end.board == self.board && end.moves.starts_with(&self.moves)
    }
}

/// All that must be on one device.
#[derive(Clone, Default)]
struct Account {
    made: Vec<Made>,
    helped: Vec<GameState>,
    wins: Vec<Made>,
}

impl Account {
    /// A player who takes moves back and makes others has given those up, unless they had won.
    fn give_up(&mut self, player: &Player) {
        for earlier in &player.way {
            let is_same_game =
                |it: &&GameState| Rc::ptr_eq(it.play.puzzle(), earlier.play.puzzle());
            let all = player.way.iter().chain([player.tab.round()]);
            let latest = all.rev().find(is_same_game).unwrap();
            let is_given_up =
                |made: &Made| made.is_on_the_way_of(earlier) && !made.is_on_the_way_of(latest);
            self.made.retain(|made| made.is_won || !is_given_up(made));
        }
    }

    /// Has the tab save, and notes what it shows if it says that this worked.
    fn save(&mut self, player: &mut Player) {
        let is_saved = player.tab.save().is_ok();
        let round = player.tab.round();
        let made = Made::of(round, player.tab.session.is_assigned());
        if made.is_won && !self.wins.contains(&made) {
            self.wins.push(made.clone());
        }
        if is_saved {
            player.way.clear();
            self.helped.extend(round.play.is_assisted().then(|| round.clone()));
            if !made.moves.is_empty() && !self.made.contains(&made) {
                self.made.push(made);
            }
        }
        player.way.push(round.clone());
    }

    fn check(&self, device: &FakeStore) -> Result<(), TestCaseError> {
        let (games, results) = (listed(device), results::all(device));
        let has_result = |win: &Made| results.iter().any(|result| result.moves == win.moves.len());
        for made in &self.made {
            let is_in = |game: &Stored| {
                made.is_on_the_way_of(game.saved.round()) && (game.saved.is_won() || !made.is_won)
            };
            let ended_in =
                |win: &Made| win.board == made.board && win.moves.starts_with(&made.moves);
            let is_over = self.wins.iter().any(|win| ended_in(win) && has_result(win));
            prop_assert!(
                games.iter().any(is_in) || is_over && !made.is_assigned,
                "{made:?} is lost"
            );
        }
        for round in &self.helped {
            let play = Playthrough::new(round.play.game(), round.play.puzzle().boxed());
            let chosen_again = GameState::new(play, BoardOrigin::Linked, Params::new());
            prop_assert!(help::is_news_to(device, &chosen_again));
        }
        Ok(())
    }
}

struct Player<'a> {
    tab: Tab<'a>,
    /// The tab's game as it was last saved, and each that it has shown since.
    way: Vec<GameState>,
}

fn act(tab: &mut Tab, deed: Deed, account: &mut Account, backups: &mut Vec<(String, Account)>) {
    let device = tab.device;
    match deed {
        Deed::Slide(which) => drop(tab.slide(which)),
        Deed::Undo => drop(tab.act(Action::Undo)),
        Deed::Redo => drop(tab.act(Action::Redo)),
        Deed::Restart => drop(tab.act(Action::Restart)),
        Deed::Help => drop(tab.act(Action::Assist)),
        Deed::Deal => drop(tab.deal()),
        Deed::Enter => {
            let imported = tab.session.game().import("1 2/0 3", &Params::new()).unwrap();
            let _ = tab.act(Action::Open(imported));
        }
        Deed::Reload => tab.reload(),
        Deed::Replace(link) => *tab = Tab::open(device, LINKS[link]),
        Deed::Choose(which) => {
            if let Some(game) = one_of(&listed(device), which) {
                tab.choose(game.clone());
            }
        }
        Deed::Follow => tab.follow(),
        Deed::Export => backups.push((export(device), account.clone())),
        Deed::Import(which) => {
            if let Some((text, brought)) = one_of(backups, which).cloned()
                && import(device, &text).is_ok()
                // While writes fail, a tab may yet have to save that it gave some of these up.
                && device.writes_left.get().is_none()
            {
                account.made.extend(brought.made);
                account.helped.extend(brought.helped);
                account.wins.extend(brought.wins);
            }
        }
        Deed::Fail(writes) => device.writes_left.set(writes),
    }
}

fn one_of<T>(all: &[T], which: usize) -> Option<&T> {
    all.get(which % all.len().max(1))
}

fn run(deeds: Vec<(usize, Deed)>) -> Result<(), TestCaseError> {
    // Deals come from the clock, and a case must play the same way each time.
    CLOCK.set(0);
    let devices = [FakeStore::default(), FakeStore::default()];
    let mut accounts = [Account::default(), Account::default()];
    let player = |device| Player { tab: Tab::open(device, LINKS[0]), way: Vec::new() };
    let mut players = devices.each_ref().map(|device| [device; TABS].map(player));
    let mut backups = Vec::new();

    for (index, deed) in deeds {
        let (home, seat) = (index / TABS, index % TABS);
        let (account, players) = (&mut accounts[home], &mut players[home]);
        act(&mut players[seat].tab, deed, account, &mut backups);
        players.iter().for_each(|player| account.give_up(player));
        // What couldn't be stored before may find room now.
        for player in players.iter_mut() {
            let _ = player.tab.save();
        }
        for player in players {
            // Each tab hears of the change, as it does in a browser.
            player.tab.autosave.must_write_again(&devices[home]);
            account.save(player);
        }
        account.check(&devices[home])?;
    }
    Ok(())
}

proptest! {
    // The same cases at each run. `PROPTEST_CASES` asks for more.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_was_saved_stays(deeds in deeds()) {
        run(deeds)?;
    }
}
