use ninefold_core::sorter::{SortMove, SortedItem, Sorter, SorterKind};
use ninefold_language::{id, t};
use web_sys::Element;
use yew::prelude::*;

use super::art::{describe, dye, face, fallen, picture, scale, tag};
use super::input::{Carrying, carry, target_of};
use super::nav::siblings;
use crate::browser::pointer::{Gesture, Point, use_gestures};
use crate::controls::use_settings;
use crate::session::Change;
use crate::store::settings::Toggle;
use crate::view::Stage;

pub const VALUES: Toggle = Toggle { name: "values", label: id!("sorter-values"), default: false };

/// How many garments show in a basket.
const HEAP: usize = 7;

/// The item, the baskets or bins, and the scoreboard.
#[component]
pub fn SorterStage(stage: &Stage<Sorter>) -> Html {
    let sorter = stage.position();
    let (kind, item) = (sorter.kind(), sorter.item());
    let table = use_node_ref();
    let held = use_state_eq(|| Carrying::Empty);
    let (carrying, setter) = (*held, held.setter());
    let hold = Callback::from(move |carrying| setter.set(carrying));
    let is_played = stage.change() == Change::Played;
    use_effect_with(stage.revision(), move |_| {
        if !is_played {
            held.set(Carrying::Empty);
        }
    });

    let (area, holding) = (table.clone(), hold.clone());
    let hear = stage.callback(move |stage, gesture| {
        if let (Gesture::Drag(drag), Some(table)) = (gesture, area.cast::<Element>()) {
            carry(stage, &table, drag).inspect(|&carrying| holding.emit(carrying));
        }
    });
    use_gestures(&table, false, hear);

    let holding = hold.clone();
    let put = stage.callback(move |stage, target| {
        holding.emit(Carrying::Empty);
        stage.play(&[SortMove::new(Some(target), None)]);
    });
    let (putting, holding) = (put.clone(), hold.clone());
    let onkeydown = move |event: KeyboardEvent| match target_of(kind, &event) {
        Some(target) => putting.emit(target),
        None if event.key() == "Escape" => holding.emit(Carrying::Empty),
        None => {}
    };
    let pick =
        hold.reform(
            move |_| if carrying == Carrying::Picked { Carrying::Empty } else { Carrying::Picked },
        );

    let latest = if is_played { sorter.placings().last() } else { None };
    let missed = sorter.placings().last().is_some_and(|last| last.index == sorter.done());
    let (state, shift, over) = match carrying {
        Carrying::Empty => ("", Point::default(), None),
        Carrying::Picked => ("picked", Point::default(), None),
        Carrying::Dragged(shift, over) => ("dragged", shift, over),
        Carrying::Returned => ("returned", Point::default(), None),
    };
    let (x, y) = (shift.x as i32, shift.y as i32);
    let label = match (item, kind) {
        (Some(item), SorterKind::Laundry) => t!("sorter-swatch", color = describe(item)),
        (Some(item), SorterKind::Grades) => t!("sorter-score", score = item.value()),
        (None, _) => String::new(),
    };
    let shows_values = use_settings().is_on(VALUES) && kind == SorterKind::Laundry;
    let name = stage.round().play.game().name;
    html! {
        <>
            if !stage.link_settings().is_embedded { { siblings(name) } }
            <div class={classes!("sorter", name, state)} dir="ltr" ref={table} {onkeydown}>
                { scoreboard(sorter) }
                <div class="place">
                    if let Some(item) = item {
                        <button
                            type="button"
                            tabindex="0"
                            data-item={item.to_string()}
                            aria-label={label.clone()}
                            aria-pressed={(carrying == Carrying::Picked).to_string()}
                            ~style={format!("{}translate:{x}px {y}px", dye(item))}
                            onclick={pick}
                        >
                            // A new key makes a new element, whose entrance plays.
                            <span key={sorter.done()}>{ face(item, sorter.done()) }</span>
                        </button>
                        if shows_values {
                            <p class="values" dir="ltr">{ item.to_string().replace(',', ", ") }</p>
                        }
                    }
                </div>
                <p class="sr-only" aria-live="polite">{ label }</p>
                <div class="targets">
                    for target in 0..kind.targets().len() {
                        { basket(sorter, target, over == Some(target), latest, &put) }
                    }
                </div>
                <div aria-hidden="true">{ contents(sorter, None, latest) }</div>
                if let (Some(item), true) = (item, missed) { { scale(item) } }
            </div>
        </>
    }
}

fn scoreboard(sorter: &Sorter) -> Html {
    let figures = [
        Some(t!("sorter-correct", count = sorter.correct())),
        sorter
            .round()
            .map(|items| t!("sorter-progress", number = items.min(sorter.done() + 1), items)),
        Some(t!("sorter-incorrect", count = sorter.incorrect())),
    ];
    html! {
        <p class="scoreboard">
            for figure in figures.into_iter().flatten() { <span dir="auto">{ figure }{ " " }</span> }
        </p>
    }
}

fn basket(
    sorter: &Sorter,
    target: usize,
    is_under: bool,
    latest: Option<&SortedItem>,
    put: &Callback<usize>,
) -> Html {
    let (name, tag) = (sorter.kind().targets()[target], tag(sorter.kind(), target));
    // Two names for one animation, so that it starts again at each drop.
    let jolt = latest.filter(|placing| placing.target == Some(target)).map(|placing| {
        let names = if placing.is_right() { ["fed", "fed-again"] } else { ["no", "no-again"] };
        names[(sorter.correct() + sorter.incorrect()) % 2]
    });
    html! {
        <button
            type="button"
            class={classes!(jolt, is_under.then_some("under"))}
            data-target={name}
            aria-label={tag}
            onclick={put.reform(move |_| target)}
        >
            <span class="contents" aria-hidden="true">
                { contents(sorter, Some(target), latest) }
            </span>
            if sorter.kind() == SorterKind::Laundry { { picture("basket") } }
            <span class="tag">{ tag }</span>
        </button>
    }
}

/// What lies in `target`, or outside them all.
fn contents(sorter: &Sorter, target: Option<usize>, latest: Option<&SortedItem>) -> Html {
    let is_laundry = sorter.kind() == SorterKind::Laundry;
    let lies =
        |placing: &&SortedItem| placing.target == target && (placing.is_right() || !is_laundry);
    let all = || sorter.placings().iter().filter(lies);
    let buried = if is_laundry { all().count().saturating_sub(HEAP) } else { 0 };
    all().skip(buried).map(|placing| fallen(placing, latest == Some(placing))).collect()
}
