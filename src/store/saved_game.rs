use ninefold_core::{BoardOrigin, GameState, Link, Save, SaveError, Status};

use super::envelope::{self, Timestamp};

#[derive(Clone)]
pub struct SavedGame {
    pub save: Save,
    /// Where its link looks for it.
    pub slot: String,
    /// The link that it is played under. Version 1 didn't store that.
    pub link: Option<Link>,
    pub is_assigned: bool,
    /// Whether it came from a backup or from version 1, and hasn't been played since.
    pub is_brought: bool,
    /// The setting `picture` that it is played with. It is empty for numbers only.
    pub picture: String,
    /// When its last move was made.
    pub played: Option<Timestamp>,
}

/// How long a game stays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Retention {
    /// Until the player deletes it.
    Always,
    /// Until enough later games were left for new ones.
    WhileRecent,
    /// Until another game takes its slot.
    WhileCurrent,
}

impl Retention {
    /// In the order of the variants.
    const NAMES: [(&str, Self); 3] =
        [("always", Self::Always), ("recent", Self::WhileRecent), ("current", Self::WhileCurrent)];

    /// The retention and the date of a stored game, without replaying its moves.
    pub(super) fn in_text(text: &str) -> Option<(Self, Option<Timestamp>)> {
        let (head, _) = envelope::split(text).ok()?;
        let retention = head.choice("stay", &Self::NAMES).ok()?;
        Some((retention?, envelope::date(&head)))
    }
}

impl SavedGame {
    pub fn round(&self) -> &GameState {
        &self.save.current
    }

    pub fn is_won(&self) -> bool {
        self.round().play.status() == Status::Won
    }

    /// Whether the player drew or entered the board.
    pub fn is_own_board(&self) -> bool {
        self.round().origin == BoardOrigin::Opened
    }

    /// Whether it is played for its own sake, on a board that was dealt or linked to.
    pub fn is_casual(&self) -> bool {
        !self.is_assigned && !self.is_own_board()
    }

    /// Whether the player has put nothing into it yet.
    pub fn is_blank(&self) -> bool {
        let play = &self.round().play;
        play.moves() == 0 && !play.can_redo() && play.trials().len() == 0 && !self.is_own_board()
    }

    /// Whether it is a level that has had help. Only the try itself remembers that, since a new try
    /// at a level starts without.
    pub(super) fn is_helped_level(&self) -> bool {
        let is_level = self.link.as_ref().is_some_and(|link| link.settings().level.is_some());
        is_level && self.round().play.is_assisted()
    }

    /// Whether there is something to lose. A casual game that is won leaves only its result.
    pub fn is_listed(&self) -> bool {
        !(self.is_blank() || self.is_casual() && self.is_won())
    }

    pub(super) fn retention(&self) -> Retention {
        if !self.is_listed() {
            Retention::WhileCurrent
        } else if self.is_casual() && !self.is_brought {
            Retention::WhileRecent
        } else {
            Retention::Always
        }
    }

    /// A link that can show this game, in a page with the site's navigation.
    pub fn way_in(&self) -> Link {
        let play = &self.round().play;
        let params = match &self.link {
            Some(link) => link.params().clone().without("embed").without("page-query"),
            None if self.round().origin == BoardOrigin::Linked => play.puzzle().to_params(),
            None => return Link::to(play.game()),
        };
        Link::new(play.game(), params).unwrap_or(Link::to(play.game()))
    }

    pub(super) fn to_text(&self) -> String {
        let head = envelope::head(self.played)
            .with("stay", Retention::NAMES[self.retention() as usize].0)
            .with("slot", &self.slot)
            .with("link", self.link.as_ref().map(Link::to_string).unwrap_or_default())
            .with("assigned", u8::from(self.is_assigned))
            .with("brought", u8::from(self.is_brought))
            .with("picture", &self.picture);
        envelope::join(&head, &self.save.to_text())
    }

    pub(super) fn from_text(text: &str) -> Result<Self, SaveError> {
        let (head, body) = envelope::split(text)?;
        let save = Save::from_text(body)?;
        let link = head.get("link").filter(|link| !link.is_empty());
        let link = link.and_then(|link| Link::parse(link).ok());
        Ok(Self {
            link: link.filter(|link| link.game() == save.current.play.game()),
            save,
            slot: envelope::text(&head, "slot"),
            is_assigned: head.get("assigned") == Some("1"),
            is_brought: head.get("brought") == Some("1"),
            picture: envelope::text(&head, "picture"),
            played: envelope::date(&head),
        })
    }
}
