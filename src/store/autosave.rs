//! Storing the game that one tab plays, beside whatever other tabs store.

use std::rc::Rc;

use ninefold_core::{BoardOrigin, GameState, Save, SaveError};

use super::games::{self, Stored};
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
    entry: SavedGame,
    text: String,
    line: MoveHistory,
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
    fn new(Stored { key, entry }: Stored) -> Self {
        Self { key, text: entry.to_text(), line: MoveHistory::of(entry.round()), entry }
    }

    /// Whether `round` came from this game by moves, undo and redo.
    fn led_to(&self, round: &GameState) -> bool {
        Rc::ptr_eq(self.entry.round().play.puzzle(), round.play.puzzle())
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
            Some(Ok(stored)) => match MoveHistory::of(stored.entry.round()) {
                line if line == self.line => Fate::Intact,
                line if line.contains(&self.line) => Fate::Followed(Box::new(stored)),
                _ => Fate::Overwritten,
            },
        }
    }

    /// Whether this is a win that no later try may replace.
    fn is_lasting_win(&self) -> bool {
        self.entry.is_won() && !self.entry.is_casual()
    }
}

impl Autosave {
    /// The autosave of a tab that has loaded `game`.
    pub fn of(game: Option<&Shown>) -> Self {
        let stored =
            |game: &Shown| Some(Stored { key: game.key.clone()?, entry: game.entry.clone() });
        Self { held: game.and_then(stored).map(Held::new) }
    }

    /// Stores `entry` as the game that this tab now shows.
    pub fn write(&mut self, stores: Stores, entry: SavedGame) -> Result<(), Unsaved> {
        let device = stores.device;
        self.write_the_game_before(device, &entry);
        // Merely looking at a link's board leaves nothing behind.
        if entry.is_blank() && entry.round().origin == BoardOrigin::Linked {
            return games::note(device, &entry);
        }
        let slot = entry.slot.clone();
        let is_another_game = self.holding(entry.round()).is_none();
        let entry = self.with_its_origins(entry);
        let outcome = self.store(device, entry.clone());
        let shown = match (&self.held, outcome) {
            (Some(held), Ok(())) => Shown { entry, key: Some(held.key.clone()) },
            _ => Shown { entry, key: None },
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
        let held = self.holding(shown).filter(|held| held.line == MoveHistory::of(shown))?;
        let current = games::current(device, &held.entry.slot).and_then(Result::ok);
        let further = match (held.fate(device), current) {
            (_, Some(current)) if tab::gives_way(&held.entry, &current.entry) => current,
            (Fate::Followed(stored), _) => *stored,
            (Fate::Gone, _) => tab::continuation(device, &held.entry)?,
            (Fate::Intact | Fate::Overwritten, _) => return None,
        };
        let entry = further.entry.clone();
        self.held = Some(Held::new(further));
        Some(entry)
    }

    /// Looks at what other tabs have stored, and says whether one has gone a different way in this
    /// tab's game. Writing again then keeps both.
    pub fn must_write_again(&mut self, device: &dyn Store) -> bool {
        let Some(held) = self.held.as_mut().filter(|held| held.entry.is_listed()) else {
            return false;
        };
        match held.fate(device) {
            Fate::Overwritten => return true,
            Fate::Gone => {
                if let Some(heir) = tab::continuation(device, &held.entry) {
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

    /// The last moves of the game that `entry` replaces may not have been stored yet.
    fn write_the_game_before(&mut self, device: &dyn Store, entry: &SavedGame) {
        if let Some(round) = entry.save.previous.clone()
            && let Some(held) = self.holding(&round)
        {
            let save = Save { current: round, previous: None };
            let left = SavedGame { save, played: entry.played, ..held.entry.clone() };
            // If this fails, so does storing `entry`, which holds it for undo.
            let _ = self.store(device, left);
        }
    }

    /// A game that was opened by another link than its own still belongs to its own.
    fn with_its_origins(&self, entry: SavedGame) -> SavedGame {
        match self.holding(entry.round()) {
            Some(Held { entry: own, .. }) if own.slot != entry.slot => SavedGame {
                slot: own.slot.clone(),
                link: own.link.clone(),
                is_assigned: own.is_assigned,
                ..entry
            },
            _ => entry,
        }
    }

    fn store(&mut self, device: &dyn Store, mut entry: SavedGame) -> Result<(), Unsaved> {
        let line = MoveHistory::of(entry.round());
        let Some(held) = self.holding(entry.round()) else {
            return self.place(device, entry, None, true);
        };
        let fate = held.fate(device);
        if line == held.line {
            entry.played = held.entry.played;
            entry.is_brought = held.entry.is_brought;
            let has_news = entry.to_text() != held.text;
            // A win that another tab stored stays as that tab has it.
            let is_own_to_change = !entry.is_won() || held.is_as_stored(device);
            return match fate {
                Fate::Intact if has_news && is_own_to_change => {
                    self.put(device, held.key.clone(), entry)
                }
                Fate::Overwritten if entry.is_listed() => self.place(device, entry, None, false),
                // A tab that only stands open sets nothing back, and brings nothing back.
                _ => games::note(device, &entry),
            };
        }
        let may_replace = matches!(fate, Fate::Intact) && !held.is_lasting_win();
        if may_replace && line.drops_much_of(&held.line) {
            keep_at_its_end(device, held)?;
            return self.place(device, entry, None, true);
        }
        let own_key = may_replace.then(|| held.key.clone());
        self.place(device, entry, own_key, true)
    }

    /// Stores `entry` in place of the game under `own_key`, or of any games that it continues.
    fn place(
        &mut self,
        device: &dyn Store,
        entry: SavedGame,
        own_key: Option<String>,
        has_moved: bool,
    ) -> Result<(), Unsaved> {
        let has_seen_a_win = self.holding(entry.round()).is_some_and(|held| held.entry.is_won());
        let mut outdated = Vec::new();
        let mut same_win = None;
        if own_key.is_none() || entry.is_won() {
            let line = MoveHistory::of(entry.round());
            for other in games::siblings(device, &entry) {
                if !line.continues(&MoveHistory::of(other.entry.round())) {
                    continue;
                }
                match other.entry.is_won() {
                    true => same_win = Some(other.key),
                    false => outdated.push(other.key),
                }
            }
        }
        let key = match same_win {
            // The first win stands, with its date and perhaps without help.
            Some(key) => {
                games::note(device, &entry)?;
                self.held = Some(Held::new(Stored { key: key.clone(), entry: entry.clone() }));
                key
            }
            None => {
                let key = own_key.or_else(|| outdated.first().cloned());
                let key = key.unwrap_or_else(|| games::new_key(device, &entry));
                self.put(device, key.clone(), entry.clone())?;
                key
            }
        };
        games::retire(device, &outdated, &key, &entry.slot)?;
        if has_moved && may_become_current(device, &key, &entry, has_seen_a_win) {
            games::make_current(device, &entry.slot, &key)?;
        }
        Ok(())
    }

    fn put(&mut self, device: &dyn Store, key: String, entry: SavedGame) -> Result<(), Unsaved> {
        games::note(device, &entry)?;
        let held = Held::new(Stored { key, entry });
        device.set(&held.key, &held.text)?;
        self.held = Some(held);
        Ok(())
    }
}

/// Leaves a line of play that was undone as a game of its own, as far as it had come.
fn keep_at_its_end(device: &dyn Store, held: &Held) -> Result<(), Unsaved> {
    let mut round = held.entry.round().clone();
    round.play = redone(&round.play).unwrap_or(round.play);
    let entry =
        SavedGame { save: Save { current: Rc::new(round), previous: None }, ..held.entry.clone() };
    games::note(device, &entry)?;
    device.set(&held.key, &entry.to_text())
}

/// Whether the slot should now point at `key`. It stays with a newer release's game, and with a win
/// on this board that the tab knows nothing of.
fn may_become_current(
    device: &dyn Store,
    key: &str,
    entry: &SavedGame,
    has_seen_a_win: bool,
) -> bool {
    if games::current_key(device, &entry.slot).as_deref() == Some(key) {
        return false;
    }
    match games::current(device, &entry.slot) {
        Some(Err(SaveError::Newer)) => false,
        Some(Ok(Stored { entry: other, .. })) if other.is_won() && !entry.is_own_board() => {
            has_seen_a_win || board_name(&other.round().play) != board_name(&entry.round().play)
        }
        _ => true,
    }
}
