//! Which board the lab is about: the link's, a pasted one, or a new deal.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::components::{alert, button, icon, select, use_dropped};
use ninefold_app::games::Field;
use ninefold_app::platform::{events, files, page};
use ninefold_core::{Game, Params, Position, Refusal, Size};
use ninefold_solve::{Flow, Job, SLICE};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::playback::{for_a_frame, use_ticks};

/// A board, or the work towards one.
enum Found {
    Board(Rc<dyn Position>),
    Dealing(Box<dyn Job>),
    Fault(Refusal),
}

impl From<Result<Box<dyn Position>, Refusal>> for Found {
    fn from(result: Result<Box<dyn Position>, Refusal>) -> Self {
        result.map_or_else(Self::Fault, |position| Self::Board(position.into()))
    }
}

fn find(game: &'static Game, params: &Params, example: &str) -> Found {
    if params.get("board").is_some() {
        return game.restore(params).into();
    }
    let asks_deal = ["seed", "rows", "cols", "difficulty", "distance", "goal"];
    if !example.is_empty() && asks_deal.iter().all(|name| params.get(name).is_none()) {
        return game.restore(&params.clone().with("board", example)).into();
    }
    let seed = params.get("seed").unwrap_or("lab");
    game.deal(params, seed).transpose().map(Found::from).unwrap_or_else(|| {
        let request =
            params.clone().with("game", game.name).with("task", "deal").with("seed", seed);
        ninefold_solve::start(&request).map_or_else(Found::Fault, Found::Dealing)
    })
}

/// The position that `params` ask for, once it is dealt, or else why there is none.
#[hook]
pub(super) fn use_position(
    game: &'static Game,
    params: &Params,
    example: &'static str,
) -> (Option<Rc<dyn Position>>, String) {
    let about_board = params.clone().without("algorithm").without("heuristic");
    let found =
        use_memo((game, about_board), |(game, params)| RefCell::new(find(game, params, example)));
    let (dealing, redraw) = (found.clone(), use_force_update());
    let deal = move |()| {
        let mut found = dealing.borrow_mut();
        let Found::Dealing(job) = &mut *found else { return };
        if for_a_frame(|| job.step(SLICE)) == Flow::Done {
            let reply = job.reply();
            let is_dealt = reply.is_solved();
            *found = if is_dealt {
                game.restore(&reply.details)
            } else {
                Err(Refusal::new(reply.message))
            }
            .into();
            drop(found);
            redraw.force_update();
        }
    };
    let is_dealing = matches!(*found.borrow(), Found::Dealing(_));
    use_ticks(is_dealing.then_some(0), deal.into());
    match &*found.borrow() {
        Found::Board(position) => (Some(position.clone()), String::new()),
        Found::Dealing(_) => (None, String::new()),
        Found::Fault(refusal) => (None, format!("This board can't be opened. {refusal}")),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SourceProps {
    pub game: &'static Game,
    pub params: Params,
    /// The position that is shown.
    pub shown: Option<Params>,
    /// Its size.
    pub size: Option<Size>,
    /// Why none is.
    pub fault: String,
    /// Whether there may be a link to the game.
    pub can_leave: bool,
    /// Hears the part's new parameters.
    pub onload: Callback<Params>,
}

/// What was typed, and what came of loading it. It lasts until another board is shown.
#[derive(Clone, Default)]
struct Draft {
    shown: Option<Params>,
    text: Option<String>,
    fault: String,
    notices: String,
}

#[component]
pub(super) fn Source(
    SourceProps { game, params, shown, size, fault, can_leave, onload }: &SourceProps,
) -> Html {
    let (game, state) = (*game, use_state(Draft::default));
    let blank = Draft { shown: shown.clone(), ..Draft::default() };
    let draft = if state.shown == *shown { (*state).clone() } else { blank.clone() };
    let current = shown.as_ref().unwrap_or(params);
    let text = draft.text.clone().unwrap_or_else(|| current.get("board").unwrap_or("").into());
    let only = |params: &Params, names: &[&str]| {
        let kept = params.iter().filter(|(name, _)| names.contains(name));
        kept.fold(Params::new(), |all, (name, value)| all.with(name, value))
    };
    let (method, goal) = (only(params, &["algorithm", "heuristic"]), only(current, &["goal"]));

    // Takes a text, and options in place of those in force. A bad text changes nothing.
    let load = Callback::from({
        let (state, blank, method, goal, onload) =
            (state.clone(), blank.clone(), method.clone(), goal.clone(), onload.clone());
        move |(text, options): (String, Params)| {
            let reading = game.read(&text, &goal.clone().and(&options));
            match reading.and_then(|reading| Ok((reading.current()?.to_params(), reading.notices)))
            {
                Ok((position, notices)) => {
                    let (shown, notices) = (Some(position.clone()), notices.join(" "));
                    state.set(Draft { shown, notices, ..Draft::default() });
                    onload.emit(position.and(&method));
                }
                Err(refusal) => {
                    state.set(Draft {
                        text: Some(text),
                        fault: refusal.to_string(),
                        ..blank.clone()
                    });
                }
            }
        }
    });
    let ontext = load.reform(|text| (text, Params::new()));
    let onfile = Callback::from({
        let (ontext, state, blank) = (ontext.clone(), state.clone(), blank.clone());
        move |file| {
            let (ontext, state, blank) = (ontext.clone(), state.clone(), blank.clone());
            spawn_local(async move {
                match files::read_board(&file).await {
                    Ok(text) => ontext.emit(text),
                    Err(refusal) => state.set(Draft { fault: refusal.to_string(), ..blank }),
                }
            });
        }
    });
    use_dropped(onfile, ontext);

    let oninput = move |event: InputEvent| {
        state.set(Draft { text: Some(events::value(&event)), ..blank.clone() });
    };
    let typed = text.clone();
    let onoptions = load.reform(move |options| (typed.clone(), options));
    let another = only(params, &["difficulty", "distance"]).and(&goal).and(&method);
    let another = size.iter().fold(another, |all, it| all.and(&it.to_options()));
    let deal = onload.reform(move |_| another.clone().with("seed", page::fresh_seed()));
    html! {
        <section class="lab-source" aria-label="The board">
            <div class="field lab-text">
                <label for="lab-board">{ "Board, in any format" }</label>
                <textarea id="lab-board" rows="1" spellcheck="false" value={text} {oninput} />
            </div>
            if game.options.contains(&"goal") { { select(&goals(&goal), &goal, &onoptions) } }
            <div class="row">
                { button("open", "Load", "", Some(onoptions.reform(|_| Params::new()))) }
                { button("restart", "Deal another", "", Some(deal)) }
                if let Some(shown) = shown.as_ref().filter(|_| *can_leave) {
                    <a class="button" href={format!("#/{}?{shown}", game.name)}>
                        { icon("play") }{ "Play" }
                    </a>
                }
            </div>
            { alert(if draft.fault.is_empty() { fault } else { &draft.fault }) }
            <p class="note" aria-live="polite">
                if shown.is_none() && fault.is_empty() { { "Dealing…" } } else { { draft.notices } }
            </p>
        </section>
    }
}

fn goals(options: &Params) -> Field {
    let named = [("last", "Gap last"), ("first", "Gap first"), ("snail", "Snail")];
    let mut field = Field::choice("goal", "Goal", &named);
    if let Some(own) = options.get("goal").filter(|&goal| field.value(options) != goal) {
        field.choices.push((own.into(), "The link's own".into()));
    }
    field
}
