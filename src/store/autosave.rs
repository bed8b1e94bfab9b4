//! Storing the game that one tab plays, beside whatever other tabs store.

use std::rc::Rc;

use ninefold_core::{BoardOrigin, GameState, Save, SaveError};

use super::games::{self, Stored};
use super::help;
use super::key_value::{Store, Stores, Unsaved};
use super::move_history::{MoveHistory, board_name, redone};
use super::saved_game::SavedGame;
use super::tab::{self, Shown};

/// Stores one tab's games.
///
/// It replaces a stored game only if the new one continues it, or if this tab alone has led from
/// the one to the other. Anything else gets a key of its own.
#[derive(Default)]
pub struct Autosave {
    held: Option<Held>,
}

/// The game as this tab last stored or loaded it.
struct Held {
    key: String,
    saved: SavedGame,
    text: String,
    history: MoveHistory,
}

/// What has become of a held game on the device.
enum Fate {
    /// Its moves are as this tab left them.
    Intact,
    /// Another tab has moved along it, forwards or back.
    Followed(Box<Stored>),
    /// Another tab has gone a different way.
    Overwritten,
    /// It was deleted, or its continuation has another key.
    Gone,
}

impl Held {
    fn new(Stored { key, saved }: Stored) -> Self {
        Self { key, text: saved.to_text(), history: MoveHistory::of(saved.round()), saved }
    }

    /// Whether `round` came from this game by moves, undo and redo.
    fn led_to(&self, round: &GameState) -> bool {
        Rc::ptr_eq(self.saved.round().play.puzzle(), round.play.puzzle())
    }

    fn is_as_stored(&self, device: &dyn Store) -> bool {
        device.get(&self.key).as_ref() == Some(&self.text)
    }

    fn fate(&self, device: &dyn Store) -> Fate {
        if self.is_as_stored(device) {
            return Fate::Intact;
        }
        match games::get(device, &self.key) {
            None => Fate::Gone,
            Some(Err(_)) => Fate::Overwritten,
            Some(Ok(stored)) => match MoveHistory::of(stored.saved.round()) {
                history if history == self.history => Fate::Intact,
                history if history.contains(&self.history) => Fate::Followed(Box::new(stored)),
                _ => Fate::Overwritten,
            },
        }
    }

    /// Whether this is a win that no later try may replace.
    fn is_lasting_win(&self) -> bool {
        self.saved.is_won() && !self.saved.is_casual()
    }
}

impl Autosave {
    /// The autosave of a tab that has loaded `game`.
    pub fn of(game: Option<&Shown>) -> Self {
        let stored =
            |game: &Shown| Some(Stored { key: game.key.clone()?, saved: game.saved.clone() });
        Self { held: game.and_then(stored).map(Held::new) }
    }

    /// Stores `saved` as the game that this tab now shows.
    pub fn write(&mut self, stores: Stores, saved: SavedGame) -> Result<(), Unsaved> {
        let device = stores.device;
        self.write_the_game_before(device, &saved);
        // Merely looking at a link's board leaves nothing behind.
        if saved.is_blank()
            && saved.round().origin == BoardOrigin::Linked
            && !saved.is_helped_level()
        {
            return games::note(device, &saved);
        }
        let slot = saved.slot.clone();
        let is_another_game = self.holding(saved.round()).is_none();
        let saved = self.with_its_origins(saved);
        if is_another_game && saved.is_blank() {
            // If this fails, so does storing the game.
            let _ = help::note_deal(device, saved.round());
        }
        let outcome = self.store(device, saved.clone());
        let shown = match (&self.held, outcome) {
            (Some(held), Ok(())) => Shown { saved, key: Some(held.key.clone()) },
            _ => Shown { saved, key: None },
        };
        // The device's copy is the one that counts.
        let _ = tab::remember(stores.tab, &slot, &shown);
        if is_another_game && let Some(key) = &shown.key {
            games::tidy(device, key);
        }
        outcome
    }

    /// The game to show in place of `shown`, if another tab or an import has taken it further. The
    /// autosave then holds that one.
    pub fn follow(&mut self, device: &dyn Store, shown: &GameState) -> Option<SavedGame> {
        let held = self.holding(shown).filter(|held| held.history == MoveHistory::of(shown))?;
        let current = games::current(device, &held.saved.slot).and_then(Result::ok);
        let further = match (held.fate(device), current) {
            (_, Some(current)) if tab::gives_way(&held.saved, &current.saved) => current,
            (Fate::Followed(stored), _) => *stored,
            (Fate::Gone, _) => tab::continuation(device, &held.saved)?,
            (Fate::Intact | Fate::Overwritten, _) => return None,
        };
        let saved = further.saved.clone();
        self.held = Some(Held::new(further));
        Some(saved)
    }

    /// The latest game on the linked board of `shown`, if it has moves that `shown` lacks. The
    /// autosave then holds that one. Where first tries count, no tab may go on without the others'.
    pub fn follow_attempt(&mut self, device: &dyn Store, shown: &SavedGame) -> Option<SavedGame> {
        if shown.is_won() || shown.round().origin != BoardOrigin::Linked {
            return None;
        }
        let latest = games::siblings(device, shown).into_iter().max_by_key(|it| it.saved.played)?;
        let saved = latest.saved.clone();
        if MoveHistory::of(shown.round()).contains(&MoveHistory::of(saved.round())) {
            return None;
        }
        self.held = Some(Held::new(latest));
        Some(saved)
    }

    /// The picture that `saved` was stored with, if the tab is just going back to it from another game.
    pub fn former_picture(&self, device: &dyn Store, saved: &SavedGame) -> Option<String> {
        if self.holding(saved.round()).is_some() || saved.is_blank() {
            return None;
        }
        let history = MoveHistory::of(saved.round());
        let mut siblings = games::siblings(device, saved).into_iter().map(|stored| stored.saved);
        siblings.find(|other| MoveHistory::of(other.round()) == history).map(|same| same.picture)
    }

    /// Looks at what other tabs have stored, and says whether one has gone a different way in this
    /// tab's game. Writing again then keeps both.
    pub fn must_write_again(&mut self, device: &dyn Store) -> bool {
        let Some(held) = self.held.as_mut().filter(|held| held.saved.is_listed()) else {
            return false;
        };
        match held.fate(device) {
            Fate::Overwritten => return true,
            Fate::Gone => {
                if let Some(heir) = tab::continuation(device, &held.saved) {
                    held.key = heir.key;
                }
            }
            Fate::Intact | Fate::Followed(_) => {}
        }
        false
    }

    fn holding(&self, round: &GameState) -> Option<&Held> {
        self.held.as_ref().filter(|held| held.led_to(round))
    }

    /// The last moves of the game that `saved` replaces may not have been stored yet.
    fn write_the_game_before(&mut self, device: &dyn Store, saved: &SavedGame) {
        if let Some(round) = saved.save.previous.clone()
            && let Some(held) = self.holding(&round)
        {
            let save = Save { current: round, previous: None };
            let left = SavedGame { save, played: saved.played, ..held.saved.clone() };
            // If this fails, so does storing `saved`, which holds it for undo.
            let _ = self.store(device, left);
        }
    }

    /// A game that was opened by another link than its own still belongs to its own.
    fn with_its_origins(&self, saved: SavedGame) -> SavedGame {
        match self.holding(saved.round()) {
            Some(Held { saved: own, .. }) if own.slot != saved.slot => SavedGame {
                slot: own.slot.clone(),
                link: own.link.clone(),
                is_assigned: own.is_assigned,
                ..saved
            },
            _ => saved,
        }
    }

    fn store(&mut self, device: &dyn Store, mut saved: SavedGame) -> Result<(), Unsaved> {
        let history = MoveHistory::of(saved.round());
        let Some(held) = self.holding(saved.round()) else {
            return self.place(device, saved, None, true);
        };
        let fate = held.fate(device);
        if history == held.history {
            saved.played = held.saved.played;
            saved.is_brought = held.saved.is_brought;
            let has_news = saved.to_text() != held.text;
            // A win that another tab stored stays as that tab has it.
            let is_own_to_change = !saved.is_won() || held.is_as_stored(device);
            return match fate {
                Fate::Intact if has_news && is_own_to_change => {
                    self.put(device, held.key.clone(), saved)
                }
                Fate::Overwritten if saved.is_listed() => self.place(device, saved, None, false),
                // A tab that only stands open sets nothing back, and brings nothing back.
                _ => games::note(device, &saved),
            };
        }
        let may_replace = matches!(fate, Fate::Intact) && !held.is_lasting_win();
        if may_replace && history.drops_much_of(&held.history) {
            keep_at_its_end(device, held)?;
            return self.place(device, saved, None, true);
        }
        let own_key = may_replace.then(|| held.key.clone());
        self.place(device, saved, own_key, true)
    }

    /// Stores `saved` in place of the game under `own_key`, or of any games that it continues.
    fn place(
        &mut self,
        device: &dyn Store,
        saved: SavedGame,
        own_key: Option<String>,
        has_moved: bool,
    ) -> Result<(), Unsaved> {
        let has_seen_a_win = self.holding(saved.round()).is_some_and(|held| held.saved.is_won());
        let mut outdated = Vec::new();
        let mut same_win = None;
        if own_key.is_none() || saved.is_won() {
            let history = MoveHistory::of(saved.round());
            for other in games::siblings(device, &saved) {
                if !history.continues(&MoveHistory::of(other.saved.round())) {
                    continue;
                }
                match other.saved.is_won() {
                    true => same_win = Some(other.key),
                    false => outdated.push(other.key),
                }
            }
        }
        let key = match same_win {
            // The first win stands, with its date and perhaps without help.
            Some(key) => {
                games::note(device, &saved)?;
                self.held = Some(Held::new(Stored { key: key.clone(), saved: saved.clone() }));
                key
            }
            None => {
                let key = own_key.or_else(|| outdated.first().cloned());
                let key = key.unwrap_or_else(|| games::new_key(device, &saved));
                self.put(device, key.clone(), saved.clone())?;
                key
            }
        };
        games::retire(device, &outdated, &key, &saved.slot)?;
        if has_moved && may_become_current(device, &key, &saved, has_seen_a_win) {
            games::make_current(device, &saved.slot, &key)?;
        }
        Ok(())
    }

    fn put(&mut self, device: &dyn Store, key: String, saved: SavedGame) -> Result<(), Unsaved> {
        games::note(device, &saved)?;
        let held = Held::new(Stored { key, saved });
        device.set(&held.key, &held.text)?;
        self.held = Some(held);
        Ok(())
    }
}

/// Leaves a line of play that was undone as a game of its own, as far as it had come.
fn keep_at_its_end(device: &dyn Store, held: &Held) -> Result<(), Unsaved> {
    let mut round = held.saved.round().clone();
    round.play = redone(&round.play).unwrap_or(round.play);
    let saved =
        SavedGame { save: Save { current: Rc::new(round), previous: None }, ..held.saved.clone() };
    games::note(device, &saved)?;
    device.set(&held.key, &saved.to_text())
}

/// Whether the slot should now point at `key`. It stays with a newer release's game, and with a win
/// on this board that the tab knows nothing of.
fn may_become_current(
    device: &dyn Store,
    key: &str,
    saved: &SavedGame,
    has_seen_a_win: bool,
) -> bool {
    if games::current_key(device, &saved.slot).as_deref() == Some(key) {
        return false;
    }
    match games::current(device, &saved.slot) {
        Some(Err(SaveError::Newer)) => false,
        Some(Ok(Stored { saved: other, .. })) if other.is_won() && !saved.is_own_board() => {
            has_seen_a_win || board_name(&other.round().play) != board_name(&saved.round().play)
        }
        _ => true,
    }
}
