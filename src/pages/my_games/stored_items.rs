//! From what is stored to the items that show it.

use ninefold_core::{Game, Link, Record, SaveError, Status};
use ninefold_language::{Words, in_english, t};
use yew::prelude::*;

use super::item::{Item, Opens, Section, Snapshot};
use crate::controls::{Glyph, Icon, PictureThumbnail};
use crate::format;
use crate::session::AnyOptions;
use crate::store::code::{self, Author, StoredCode};
use crate::store::drafts::{self, StoredDraft};
use crate::store::games::{self, Stored};
use crate::store::pictures::{self, PictureEntry};
use crate::store::set_aside::{self, SetAside};
use crate::store::{SavedGame, Store, settings, student};
use crate::view::{AnyView, Counter, Games, Preview};

/// An item for all that `device` holds. Of the work under students' ids, only that of `student` shows.
pub fn all(device: &dyn Store, views: Games, student: Option<&str>) -> Vec<Item> {
    let guarded = |item: Item, id: Option<&str>| match id {
        Some(id) if student.is_none_or(|own| !student::is_same(own, id)) => hidden(item, id),
        _ => item,
    };
    let mut items = Vec::new();
    for Stored { key, saved } in games::all(device) {
        if saved.is_listed()
            && let Some(view) = views.of(saved.round().play.game())
        {
            let id = saved.link.as_ref().and_then(Link::student);
            items.push(guarded(game(key, &saved, view), id));
        }
    }
    let mut versions = code::all(device);
    versions.retain(|it| !matches!(it.version.author, Author::Named(_)));
    versions.sort_by_cached_key(|it| it.version.stem());
    for versions in versions.chunk_by(|one, next| one.version.stem() == next.version.stem()) {
        items
            .push(guarded(exercise(&versions[0], &versions[1..]), versions[0].version.author.id()));
    }
    items.extend(drafts::all(device).into_iter().filter_map(|stored| draft(stored, views)));
    items.extend(pictures::all(device).into_iter().filter_map(|entry| picture(entry, views)));
    items.extend(set_aside::all(device).into_iter().map(|kept| set_aside(kept, views)));
    items
}

fn game(key: String, saved: &SavedGame, view: &'static dyn AnyView) -> Item {
    let play = &saved.round().play;
    let section = if saved.is_assigned {
        Section::Assignments
    } else if saved.is_own_board() {
        Section::OwnPuzzles
    } else {
        Section::InProgress
    };
    let own_title = saved.link.as_ref().and_then(|link| link.settings().title.as_deref());
    let day = saved.link.as_ref().and_then(|link| link.settings().daily);
    let level = saved.link.as_ref().and_then(|link| link.settings().level);
    let title = view.heading(&**play.puzzle(), own_title, day, level);
    let mut facts = vec![kind(saved, view), progress(saved, view)];
    facts.extend(play.is_assisted().then(|| t!("my-games-with-help").into()));
    let mut record = None;
    if saved.is_assigned {
        facts.extend(
            saved.link.as_ref().and_then(Link::student).map(|id| t!("my-games-student", id)),
        );
    }
    if saved.is_assigned && saved.is_won() {
        facts.push(marks(saved));
        let link = saved.link.as_ref().filter(|_| play.words().count() == play.moves());
        record = link.map(|link| Record::new(link, play).to_string());
    }
    Item {
        facts,
        date: saved.played,
        thumbnail: view.thumbnail(play),
        snapshot: Some(snapshot(saved)),
        record,
        ..Item::new(key, section, title, Opens::Game(saved.clone()))
    }
}

/// `item` for anyone who hasn't typed the `id` that it was done under.
fn hidden(item: Item, id: &str) -> Item {
    Item {
        facts: vec![t!("my-games-hidden").into(), t!("my-games-hidden-press").into()],
        thumbnail: html! { <Glyph icon={Icon::Eye} /> },
        record: None,
        hidden_for: Some(id.into()),
        ..item
    }
}

fn snapshot(saved: &SavedGame) -> Snapshot {
    let play = &saved.round().play;
    Snapshot { game: play.game().name, board: play.current().to_string(), moves: play.moves() }
}

/// What sort of board it is. One that wasn't dealt has only a size, or else its own options.
fn kind(saved: &SavedGame, view: &'static dyn AnyView) -> String {
    let has_board = saved.link.as_ref().is_none_or(|link| link.get("board").is_some());
    let (is_given, puzzle) = (has_board || saved.is_own_board(), saved.round().play.puzzle());
    match puzzle.size() {
        Some(size) if is_given => size.to_string(),
        None if is_given => {
            view.describe(&saved.round().options.clone().and(&puzzle.options()).into())
        }
        _ => view.describe(&AnyOptions::of_round(saved.round())),
    }
}

fn progress(saved: &SavedGame, view: &'static dyn AnyView) -> String {
    let play = &saved.round().play;
    let moves = play.moves();
    let mut parts = vec![match (play.status(), play.current().counts_tries()) {
        (Status::Won, false) => t!("my-games-finished", moves),
        (Status::Won, true) => t!("my-games-finished-tries", tries = moves),
        (Status::Stuck, false) => t!("my-games-stuck", moves),
        (Status::Stuck, true) => t!("my-games-stuck-tries", tries = moves),
        (Status::Playing, _) => format::made(play),
    }];
    if !saved.is_won() {
        let counters = view.counters(&**play.current()).into_iter();
        parts.extend(counters.map(|Counter { label, value }| t!("my-games-figure", label, value)));
    }
    parts.join(" · ")
}

fn marks(saved: &SavedGame) -> String {
    let round = saved.round();
    let Some(link) = &saved.link else {
        return t!("my-games-marks-no-link").into();
    };
    if link.settings().within.is_some() && round.minimum.is_none() {
        return t!("my-games-marks-unknown").into();
    }
    let marks = link.grade(round.play.current().marks(), round.play.moves(), round.minimum);
    t!("my-games-marks", marks)
}

/// The code of one exercise: its latest version, and the `earlier` ones.
fn exercise(StoredCode { key, version }: &StoredCode, earlier: &[StoredCode]) -> Item {
    let mut facts = vec![t!("my-games-code-lines", lines = version.code.text.lines().count())];
    if !earlier.is_empty() {
        facts.push(t!("my-games-code-versions", versions = earlier.len()));
    }
    let id = version.author.id();
    facts.extend(id.map(|id| t!("my-games-student", id)));
    let section = if id.is_some() { Section::Assignments } else { Section::Code };
    // Unless its instructor named it, an exercise has the title that its English page gives it.
    let title = match Link::split(&version.link).1.get("title") {
        Some(_) => version.title.clone(),
        None => in_english(&version.title),
    };
    Item {
        facts,
        date: Some(version.code.edited),
        thumbnail: html! { <Glyph icon={Icon::Code} /> },
        earlier_keys: earlier.iter().map(|it| it.key.clone()).collect(),
        ..Item::new(key.clone(), section, title, Opens::Page(version.way_in()))
    }
}

fn draft(StoredDraft { draft, key, .. }: StoredDraft, views: Games) -> Option<Item> {
    let game = Game::named(&draft.game).ok()?;
    let Preview { thumbnail, board, progress } =
        (views.of(game)?.profile().editor?.preview)(&draft.text)?;
    Some(Item {
        facts: vec![t!("my-games-editor", game = game.words()), progress],
        date: draft.edited,
        thumbnail,
        snapshot: Some(Snapshot { game: game.name, board, moves: 0 }),
        ..Item::new(key?, Section::OwnPuzzles, draft.title(), Opens::Editor(Link::to(game)))
    })
}

fn picture(entry: PictureEntry, views: Games) -> Option<Item> {
    let view = views.iter().find(|view| view.profile().picture.is_some())?;
    let (game, id) = (view.profile().game.name, &entry.id);
    let page = format!("#/{game}?{}={}{id}", settings::PICTURE, pictures::OWN);
    Some(Item {
        date: entry.date,
        thumbnail: html! { <PictureThumbnail id={id.clone()} /> },
        ..Item::new(pictures::key(id), Section::Pictures, entry.title(), Opens::Page(page))
    })
}

/// Its board isn't drawn, since drawing it may be what crashed.
fn set_aside(SetAside { key, text, game }: SetAside, views: Games) -> Item {
    let item = match game {
        Ok(saved) => {
            let play = &saved.round().play;
            let title = views.of(play.game()).map(|view| view.title(&**play.puzzle()));
            let title = title.unwrap_or_else(|| play.game().words());
            Item {
                facts: vec![format::made(play), t!("my-games-try-again").into()],
                date: saved.played,
                snapshot: Some(snapshot(&saved)),
                ..Item::new(key, Section::SetAside, title, Opens::Again(saved.clone()))
            }
        }
        Err(fault) => {
            let (title, advice) = match fault {
                SaveError::Newer => (t!("my-games-newer"), t!("my-games-newer-advice")),
                SaveError::Damaged => (t!("my-games-damaged"), t!("my-games-damaged-advice")),
            };
            Item {
                facts: vec![advice.into(), t!("my-games-download").into()],
                ..Item::new(key, Section::SetAside, title, Opens::Download(text))
            }
        }
    };
    Item { thumbnail: html! { <Glyph icon={Icon::Help} /> }, ..item }
}

#[test]
fn a_question_on_given_boards_is_described_by_their_number() {
    use crate::tests::session::{context, open};
    let session = open("#/lab?quiz=heuristic&board=845312760+and+123456078");
    let view = context(&session).view;
    assert_eq!(
        kind(&session.saved_game(&Default::default(), "", 0), view),
        "Manhattan distance, 2 boards"
    );
}
