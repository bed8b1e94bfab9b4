use ninefold_core::{BoardOrigin, Status};
use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::pointer::REPEATS;
use crate::browser::storage::STORES;
use crate::controls::text::with_english_marked;
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::dialogs::lessons_link;
use crate::session::{Action, Activity, Purpose, Query};
use crate::store::lessons::LessonsDone;
use crate::store::results;
use crate::view::{DialogId, GameContext};

/// What the game or the solver has to say, with the buttons that answer it.
#[component]
pub fn StatusLine(context: &GameContext) -> Html {
    let session = &context.session;
    let is_between_games =
        session.play().status() != Status::Playing || session.play().moves() == 0;
    let offers_result = is_between_games && session.last_result().is_some();
    let lessons = use_lessons_offer(context);
    let class =
        classes!("status", matches!(session.help.activity, Activity::Hint(_)).then_some("advice"));
    let needs_aim =
        session.play().status() == Status::Playing && context.link_settings().note.is_none();
    let shown = context.in_place_of_narration().map(|news| match news {
        "" if needs_aim => context.view.profile().aim.text(),
        news => news,
    });
    html! {
        <div {class}>
            <p role="status" class={shown.is_some().then_some("sr-only")}>
                { context.announced(context.status_text()) }
            </p>
            if let Some(shown) = shown { <p aria-hidden="true">{ with_english_marked(shown) }</p> }
            <div class="answers">
                { for solver_controls(context) }
                if !session.ending.is_shown {
                    { context.view.ways_out(context.stage.clone()) }
                    if session.help.is_coached { { stop_coach(context) } }
                    if !offers_result && matches!(session.help.activity, Activity::Idle) { { lessons } }
                    if offers_result && matches!(session.help.activity, Activity::Idle) {
                        <Button
                            label={t!("game-last-result")}
                            icon={Icon::Trophy}
                            kind={ButtonStyle::Small}
                            onclick={context.opening(DialogId::LastResult)}
                        />
                    }
                }
            </div>
        </div>
    }
}

fn stop_coach(context: &GameContext) -> Html {
    // The button goes with the press.
    let onclick = context.doing(Action::Coach(false)).reform(|()| dom::focus_board());
    html! { <Button label={t!("game-stop-coach")} kind={ButtonStyle::Small} class="narrow" {onclick} /> }
}

/// The link to the lessons, over an untouched game of somebody who has yet to finish a game or a lesson.
#[hook]
fn use_lessons_offer(context: &GameContext) -> Html {
    let session = &context.session;
    let is_untouched = session.play().moves() == 0 && session.round().origin == BoardOrigin::Dealt;
    let has_won = use_memo(is_untouched, |_| results::any(STORES.device));
    let is_new = use_settings().get::<LessonsDone>().count(session.game()) == 0 && !*has_won;
    // An alert leaves no room for it.
    let is_offered = is_new && is_untouched && session.announcement.alert.is_none();
    html! { if is_offered && !session.is_assignment() { { lessons_link(context) } } }
}

/// The controls of what the solver is doing. They are one list, so that a button which takes
/// another's place in it takes its focus too.
fn solver_controls(context: &GameContext) -> Vec<Html> {
    let kind = ButtonStyle::Small;
    let does = |action| context.doing(action);
    match &context.session.help.activity {
        Activity::Idle | Activity::Asking(Query { purpose: Purpose::Minimum, .. }) => Vec::new(),
        Activity::Asking(_) => {
            let mut controls = vec![
                html! { <progress aria-label={t!("game-solver-working")} /> },
                html! { <Button label={t!("label-cancel")} {kind} onclick={does(Action::Stop)} /> },
            ];
            if context.session.help.solution_so_far().is_some() {
                let onclick = does(Action::Accept);
                controls.push(
                    html! { <Button label={t!("game-play-this-one")} icon={Icon::Play} {kind} {onclick} /> },
                );
            }
            controls
        }
        Activity::Hint(_) => {
            let offered = context.stage.hint().filter(|hint| !hint.moves.is_empty());
            let onclick = offered.map(|hint| does(Action::Play(hint.moves.clone())));
            Vec::from_iter(onclick.map(
                |onclick| html! { <Button label={t!("game-do-it")} icon={Icon::Check} {kind} {onclick} /> },
            ))
        }
        Activity::Playing(playback) => {
            let tool = |label: &'static str, icon: Icon, action| {
                let class = classes!(matches!(action, Action::Step).then_some(REPEATS));
                let onclick = does(action);
                html! { <Button {label} {icon} icon_only=true {kind} {class} {onclick} /> }
            };
            let (speed, speed_up) =
                (t!("game-speed", speed = playback.speed()), does(Action::Speed));
            vec![
                match playback.is_paused {
                    true => tool(t!("game-play"), Icon::Play, Action::Pause),
                    false => tool(t!("game-pause"), Icon::Pause, Action::Pause),
                },
                tool(t!("game-step"), Icon::Step, Action::Step),
                html! { <Button label={speed} {kind} class={REPEATS} onclick={speed_up} /> },
                tool(t!("game-stop"), Icon::Stop, Action::Stop),
            ]
        }
    }
}
