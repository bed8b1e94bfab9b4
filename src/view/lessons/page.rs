use ninefold_language::{sentences, t};
use yew::prelude::*;

use super::contents::{all_lessons, lessons_of, next_lesson, numbers};
use super::{Lesson, Verdict, href};
use crate::browser::clock;
use crate::browser::dom::{self, use_title};
use crate::browser::pointer::REPEATS;
use crate::browser::storage::STORES;
use crate::controls::text::with_english_marked;
use crate::controls::{
    Alert, Button, ButtonStyle, Icon, LinkButton, SettingsProvider, use_settings,
};
use crate::session::{Action, Activity, Cue};
use crate::store::lessons::LessonsDone;
use crate::store::settings::Preferences;
use crate::view::{
    ANIMATION, AnyView, GameContext, Games, TypedInput, keys, read_button, use_session_solver,
    use_sounds, use_typed_lines,
};

#[derive(PartialEq, Properties)]
pub struct LessonsProps {
    pub games: Games,
    /// A game that has lessons.
    pub view: &'static dyn AnyView,
    /// The lesson's number, from 1. Without one it is the first that isn't done.
    pub number: Option<usize>,
    /// The fragment that the last lesson leads on to.
    pub levels: AttrValue,
}

/// The page of any game's lessons.
#[component]
pub fn Lessons(&LessonsProps { games, view, number, ref levels }: &LessonsProps) -> Html {
    let (game, lessons) = (view.profile().game, lessons_of(view));
    let preferences = Preferences::load(STORES.device);
    let asked = number.filter(|number| (1..=lessons.len()).contains(number));
    let number = asked.unwrap_or_else(|| next_lesson(view, &preferences.get()));
    let first = preferences.under(&lessons[number - 1].link(view));
    let key = href(game, Some(number));
    html! {
        <SettingsProvider {first}><><LessonPage {key} {games} {view} {number} {levels} /></></SettingsProvider>
    }
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    games: Games,
    view: &'static dyn AnyView,
    number: usize,
    levels: AttrValue,
}

#[component]
fn LessonPage(&LessonProps { games, view, number, ref levels }: &LessonProps) -> Html {
    let (game, lesson) = (view.profile().game, &lessons_of(view)[number - 1]);
    use_title(&t!("lessons-page-title", title = lesson.title));
    let session = use_reducer(|| lesson.begin(view));
    let dispatcher = session.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, clock::now())));
    let verdict = use_memo(session.timeline.revision, |_| lesson.verdict(&session));
    let is_done = *verdict == Verdict::Done;
    let is_wrong = matches!(*verdict, Verdict::WrongTry(_));

    let settings = use_settings();
    let done: LessonsDone = settings.get();
    let learn = settings.setter().reform({
        let done = done.clone();
        move |()| done.clone().and(game, number)
    });
    use_effect_with(is_done, move |&is_done| {
        if is_done {
            learn.emit(())
        }
    });
    use_effect_with((), |()| dom::focus(".lesson h1"));

    // A lesson has no How to play, so the keys are said in the status line.
    let say_keys = act.reform(move |_| {
        let line = |(key, effect)| t!("lessons-key", key, effect);
        Action::Say(sentences(keys(view.profile()).into_iter().map(line)))
    });
    let context = GameContext::new(view, &session, act.clone(), say_keys);
    let hear = use_typed_lines(&context);
    use_session_solver(&session, &act);
    use_sounds(&session.announcement);

    let shows_all = use_state_eq(|| false);
    let setter = shows_all.setter();
    let show_all = Callback::from(move |is_shown| setter.set(is_shown));
    let (onward, address) = match number < lessons_of(view).len() {
        true => (t!("lessons-next"), href(game, Some(number + 1)).into()),
        false => (t!("lessons-play-levels"), levels.clone()),
    };
    let state = if is_done { context.stage.clone().without_hint() } else { context.stage.clone() };
    let has_hints = context.link_settings().hints && !session.help.is_coached;
    let disabled = !session.timeline.can_undo();
    let is_still = !settings.is_on(ANIMATION);
    html! {
        <main
            class={classes!("puzzle", "lesson", is_done.then_some("done"), is_wrong.then_some("wrong-try"), is_still.then_some("still"))}
            data-board={session.play().current().to_string()}
        >
            <div class="lesson-heading">
                <h1 tabindex="-1">{ t!("lessons-numbered", number, title = lesson.title) }</h1>
                <Button label={t!("lessons-all")} kind={ButtonStyle::Small} onclick={show_all.reform(|()| true)} />
            </div>
            <p class="idea">{ lesson.idea.text() }</p>
            <div class="stage">{ view.stage(state) }</div>
            <div class="lesson-panel">
                <div class="lesson-words" data-room-for={lesson.moral.text()}>
                    <div class="messages" tabindex="0" role="group" aria-label={t!("lessons-coach")}>
                        <TypedInput {view} hear={&hear} has_ended={is_done} />
                        { read_button(&hear) }
                        // A board without a solution is no fault where that is the lesson.
                        if !session.ending.is_unsolvable { <Alert problem={session.announcement.alert.clone()} /> }
                        { status(&context, lesson, &verdict) }
                    </div>
                </div>
                <div class="lesson-buttons">
                    <Button label={t!("label-undo")} icon={Icon::Undo} class={classes!(REPEATS, "way-back")} {disabled} onclick={context.doing(Action::Undo)} />
                    <Button label={t!("label-restart")} icon={Icon::Restart} {disabled} onclick={context.doing(Action::Restart)} />
                    if has_hints {
                        <Button label={t!("label-hint")} icon={Icon::Hint} disabled={is_done} onclick={context.doing(Action::Hint)} />
                    }
                    <LinkButton label={onward} icon={Icon::Right} href={address} />
                </div>
                { numbers(view, number, &done) }
            </div>
            if *shows_all { { all_lessons(games, &done, levels, show_all.reform(|()| false)) } }
        </main>
    }
}

/// The status line: the answer to a question, a refusal or a hint, or else the lesson's own words.
fn status(context: &GameContext, lesson: &Lesson, verdict: &Verdict) -> Html {
    let own = match verdict {
        Verdict::Open => lesson.task.text(),
        Verdict::Remark(remark) => remark,
        Verdict::WrongTry(reason) => reason,
        Verdict::Done => lesson.moral.text(),
    };
    let (session, said) = (&context.session, context.status_text());
    let is_helping = !matches!(session.help.activity, Activity::Idle);
    // What a screen reader hears, and what is shown if that is something else.
    let (heard, shown) = match (session.announcement.cue, context.in_place_of_narration(), verdict)
    {
        (Cue::Answer | Cue::Refusal, None, _) => (said, None),
        (Cue::Answer, Some(""), _) => (said, Some(own)),
        (Cue::Answer, Some(news), _) => (said, Some(news)),
        (.., Verdict::Done) => (own.into(), None),
        _ if is_helping => (said, None),
        (.., Verdict::Open) => (said, Some(own)),
        _ => (own.into(), None),
    };
    html! {
        <div class="status advice">
            <p role="status" class={shown.is_some().then_some("sr-only")}>{ context.announced(heard) }</p>
            if let Some(shown) = shown { <p>{ with_english_marked(shown) }</p> }
        </div>
    }
}
