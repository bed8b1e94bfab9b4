//! From what is stored to the items that show it.

use ninefold_core::{Game, Link, Record, SaveError, Status};
use yew::prelude::*;

use super::item::{Item, Opens, Section, Snapshot};
use crate::controls::{Glyph, Icon, PictureThumbnail};
use crate::format;
use crate::session::AnyOptions;
use crate::store::drafts::{self, StoredDraft};
use crate::store::games::{self, Stored};
use crate::store::pictures::{self, PictureEntry};
use crate::store::set_aside::{self, SetAside};
use crate::store::{SavedGame, Store, settings};
use crate::view::{AnyView, Counter, Games, Preview};

/// An item for all that `device` holds.
pub fn all(device: &dyn Store, views: Games) -> Vec<Item> {
    let mut items = Vec::new();
    for Stored { key, entry } in games::all(device) {
        if entry.is_listed()
            && let Some(view) = views.of(entry.round().play.game())
        {
            items.push(game(key, &entry, view));
        }
    }
    items.extend(drafts::all(device).into_iter().filter_map(|sheet| draft(sheet, views)));
    items.extend(pictures::all(device).into_iter().filter_map(|listing| picture(listing, views)));
    items.extend(set_aside::all(device).into_iter().map(set_aside));
    items
}

fn game(key: String, entry: &SavedGame, view: &'static dyn AnyView) -> Item {
    let play = &entry.round().play;
    let section = if entry.is_assigned {
        Section::Assignments
    } else if entry.is_own_board() {
        Section::OwnPuzzles
    } else {
        Section::InProgress
    };
    let own_title = entry.link.as_ref().and_then(|link| link.settings().title.as_deref());
    let title = own_title.map_or_else(|| view.title(&**play.puzzle()), String::from);
    let mut facts = vec![kind(entry, view), progress(entry, view)];
    facts.extend(play.is_assisted().then(|| "With help".into()));
    let mut record = None;
    if entry.is_assigned {
        facts.extend(entry.link.as_ref().and_then(Link::student).map(|id| format!("Student {id}")));
    }
    if entry.is_assigned && entry.is_won() {
        facts.push(marks(entry));
        let link = entry.link.as_ref().filter(|_| play.words().count() == play.moves());
        record = link.map(|link| Record::new(link, play).to_string());
    }
    Item {
        facts,
        date: entry.played,
        thumbnail: view.thumbnail(play),
        snapshot: Some(snapshot(entry)),
        record,
        ..Item::new(key, section, title, Opens::Game(entry.clone()))
    }
}

fn snapshot(entry: &SavedGame) -> Snapshot {
    let play = &entry.round().play;
    Snapshot { game: play.game().name, board: play.current().to_string(), moves: play.moves() }
}

/// What sort of board it is. One that wasn't dealt has only a size.
fn kind(entry: &SavedGame, view: &'static dyn AnyView) -> String {
    let has_board = entry.link.as_ref().is_none_or(|link| link.get("board").is_some());
    match entry.round().play.puzzle().size() {
        Some(size) if has_board || entry.is_own_board() => size.to_string(),
        _ => view.describe(&AnyOptions::of_round(entry.round())),
    }
}

fn progress(entry: &SavedGame, view: &'static dyn AnyView) -> String {
    let play = &entry.round().play;
    let moves = format::moves(play.moves());
    let mut parts = vec![match play.status() {
        Status::Won => format!("Finished in {moves}"),
        Status::Stuck => format!("Stuck after {moves}"),
        Status::Playing => moves,
    }];
    if !entry.is_won() {
        let counters = view.counters(&**play.current()).into_iter();
        parts.extend(counters.map(|Counter { label, value }| format!("{label} {value}")));
    }
    parts.join(" · ")
}

fn marks(entry: &SavedGame) -> String {
    let round = entry.round();
    let Some(link) = &entry.link else {
        return "Open its own link again for the marks and the record.".into();
    };
    if link.settings().within.is_some() && round.minimum.is_none() {
        return "The marks depend on the minimum, which isn't known yet.".into();
    }
    let marks = link.grade(round.play.current().marks(), round.play.moves(), round.minimum);
    format!("Marks: {marks}%")
}

fn draft(StoredDraft { draft, key, .. }: StoredDraft, views: Games) -> Option<Item> {
    let game = Game::named(&draft.game).ok()?;
    let Preview { thumbnail, board, progress } =
        (views.of(game)?.profile().editor?.preview)(&draft.text)?;
    Some(Item {
        facts: vec![format!("{} editor", game.title), progress],
        date: draft.edited,
        thumbnail,
        snapshot: Some(Snapshot { game: game.name, board, moves: 0 }),
        ..Item::new(key?, Section::OwnPuzzles, draft.title(), Opens::Editor(Link::to(game)))
    })
}

fn picture(listing: PictureEntry, views: Games) -> Option<Item> {
    let view = views.iter().find(|view| view.profile().picture.is_some())?;
    let (game, id) = (view.profile().game.name, &listing.id);
    let page = format!("#/{game}?{}={}{id}", settings::PICTURE, pictures::OWN);
    Some(Item {
        date: listing.date,
        thumbnail: html! { <PictureThumbnail id={id.clone()} /> },
        ..Item::new(pictures::key(id), Section::Pictures, listing.title(), Opens::Page(page))
    })
}

/// Its board isn't drawn, since drawing it may be what crashed.
fn set_aside(SetAside { key, text, game }: SetAside) -> Item {
    let item = match game {
        Ok(entry) => {
            let play = &entry.round().play;
            Item {
                facts: vec![format::moves(play.moves()), "Press to try it again.".into()],
                date: entry.played,
                snapshot: Some(snapshot(&entry)),
                ..Item::new(key, Section::SetAside, play.game().title, Opens::Again(entry.clone()))
            }
        }
        Err(fault) => {
            let (title, advice) = match fault {
                SaveError::Newer => ("From a newer version", "Reload while online to open it."),
                SaveError::Damaged => ("A damaged save", "It can't be read."),
            };
            Item {
                facts: vec![advice.into(), "Press to download it.".into()],
                ..Item::new(key, Section::SetAside, title, Opens::Download(text))
            }
        }
    };
    Item { thumbnail: html! { <Glyph icon={Icon::Help} /> }, ..item }
}
