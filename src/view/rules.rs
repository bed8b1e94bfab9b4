//! A game's rules in pictures, and the strip that shows them to a newcomer.

use std::cell::RefCell;

use ninefold_core::{Game, Size};
use ninefold_language::{MessageId, t};
use yew::prelude::*;

use super::context::GameContext;
use super::lessons;
use super::profile::Profile;
use crate::board::Face;
use crate::browser::dom;
use crate::browser::host::use_host;
use crate::browser::storage::STORES;
use crate::controls::{Button, ButtonStyle};
use crate::session::{Activity, Message, Session};
use crate::store::lessons::{knows_rules, note_rules_seen};

/// One rule of a game.
pub struct RulePicture {
    /// The rule in a few words, which must also make sense without the picture.
    pub caption: MessageId,
    /// Draws it in a square, whose side is `100cqw`.
    pub draw: fn() -> Html,
}

/// A board that is only looked at. `class` names the game whose styles its faces take.
pub fn miniature(class: &'static str, size: Size, face: impl Fn(usize) -> Face) -> Html {
    html! {
        <div class={classes!("miniature", class)} dir="ltr" ~style={format!("--rows:{};--cols:{}", size.rows, size.cols)}>
            for Face { class, content, .. } in (0..size.area()).map(face) {
                <div><span class={format!("face {class}")}>{ content }</span></div>
            }
        </div>
    }
}

/// The game's rules as a list of pictures. A screen reader says only their captions.
pub fn rule_pictures(profile: &Profile) -> Html {
    html! {
        <ul class="rule-pictures">
            for RulePicture { caption, draw } in profile.rule_pictures {
                <li><div class="rule-picture" dir="ltr" aria-hidden="true">{ draw() }</div>{ *caption }</li>
            }
        </ul>
    }
}

thread_local! {
    /// The games whose rules were put away since the page was loaded. Storage may be blocked.
    static PUT_AWAY: RefCell<Vec<&'static Game>> = const { RefCell::new(Vec::new()) };
}

/// The rules, for somebody who has never played the game, until they say so or make a move.
///
/// It goes before the status line, and covers that for as long as it has no news.
#[component]
pub fn RulesStrip(context: &GameContext) -> Html {
    let (session, profile) = (&context.session, context.view.profile());
    let (game, is_hosted) = (profile.game, use_host().is_present());
    let is_new = use_state_eq(|| {
        !is_hosted
            && !profile.rule_pictures.is_empty()
            && is_casual(session)
            && !PUT_AWAY.with_borrow(|games| games.contains(&game))
            && !knows_rules(STORES.device, game)
    });
    let setter = is_new.setter();
    let put_away = Callback::from(move |()| {
        PUT_AWAY.with_borrow_mut(|games| games.push(game));
        let _ = note_rules_seen(STORES.device, game);
        setter.set(false);
    });
    let (has_moved, play_on) = (session.play().moves() > 0, put_away.clone());
    use_effect_with(*is_new && has_moved, move |&plays_on| {
        if plays_on {
            play_on.emit(());
        }
    });
    html! {
        if *is_new && !has_moved && is_quiet(context) {
            <section class="rules-strip" aria-label={t!("game-rules")}>
                <div>
                    { rule_pictures(profile) }
                    <div class="rules-actions">
                        if profile.lessons.is_some() {
                            <a href={lessons::href(game, None)}>{ t!("label-lessons") }</a>
                        }
                        <Button label={t!("game-got-it")} kind={ButtonStyle::Small} onclick={put_away.reform(|()| dom::focus_board())} />
                    </div>
                </div>
            </section>
        }
    }
}

/// Whether the game is the player's own affair: nobody has set it, embedded it or added a note.
fn is_casual(session: &Session) -> bool {
    !session.is_assignment() && !session.has_terms() && session.link().settings().note.is_none()
}

/// Whether the status line has nothing to say that the player would miss.
fn is_quiet(context: &GameContext) -> bool {
    let session = &context.session;
    (session.announcement.message == Message::Aim || context.in_place_of_narration() == Some(""))
        && matches!(session.help.activity, Activity::Idle)
        && session.announcement.alert.is_none()
        && !session.ending.is_shown
}
