//! Marking a Python exercise: each student's file runs on boards that they haven't seen.

mod batch;
mod marks;
mod progress;
mod result;
mod results;
mod run;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, Note, TextField};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_app::store::marking;
use ninefold_core::Refusal;
use ninefold_exercise::Exercise;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::STALE;
use super::gradebook::GradebookChoice;
use super::uploads::Uploads;
use batch::{ProgramBatch, Results};
use progress::RunProgress;
use results::ProgramResults;
use run::Pass;

const UNSEEN: &str = "The class is marked on boards that only this seed deals. This browser keeps \
                      it from the first check on. On another computer, type the same one.";

const OWN_BOARDS: &str = "This exercise has your own boards, so it is marked on the very boards that \
                          students have seen. A program that only knows their answers passes.";

const UNSAVED: &str = "This browser's storage is blocked or full. Write the secret seed down, if \
                       you want the same boards another time.";

#[derive(PartialEq, Properties)]
pub struct ProgramMarkingProps {
    /// As students have it. One with another slot needs a new component.
    pub exercise: Exercise,
    pub uploads: Uploads,
    pub gradebook: GradebookChoice,
}

/// What the instructor last asked to have checked.
#[derive(Clone, PartialEq)]
struct Order {
    /// On its unseen boards.
    exercise: Exercise,
    uploads: Uploads,
    pass: Pass,
    /// Which press of a button this is.
    number: u32,
    is_seed_unsaved: bool,
}

#[component]
pub fn ProgramMarking(
    ProgramMarkingProps { exercise, uploads, gradebook }: &ProgramMarkingProps,
) -> Html {
    let (typed, fresh) = (use_state_eq(String::new), use_memo((), |()| fresh_seed()));
    let is_edited = use_state_eq(|| false);
    let order = use_state_eq(|| None::<Order>);
    let check = use_node_ref();
    // Read at each use, since another tab may have been the first to keep one.
    let secret = {
        let (typed, slot) = (typed.trim().to_string(), exercise.slot());
        move || match typed.as_str() {
            "" => marking::seed(STORES.device, &slot).unwrap_or_else(|| (*fresh).clone()),
            typed => typed.into(),
        }
    };

    let ordering = |pass| {
        let (order, secret, check) = (order.clone(), secret.clone(), check.clone());
        let (exercise, uploads, is_edited) =
            (exercise.clone(), uploads.clone(), is_edited.setter());
        Callback::from(move |()| {
            let secret = secret();
            let kept = marking::keep_seed(STORES.device, &exercise.slot(), &secret);
            order.set(Some(Order {
                exercise: exercise.for_marking(&secret),
                uploads: uploads.clone(),
                pass,
                number: order.as_ref().map_or(0, |it| it.number + 1),
                is_seed_unsaved: kept.is_err(),
            }));
            is_edited.set(false);
            // The button for the second pass goes away.
            check.cast::<HtmlElement>().filter(|_| pass == Pass::Second).map(|row| row.focus());
        })
    };
    let (write, edit) = (typed.setter(), is_edited.setter());
    let oninput = move |text| {
        write.set(text);
        edit.set(true);
    };
    let seed = if *is_edited { (*typed).clone() } else { secret() };
    let unseen = exercise.for_marking(&secret());
    html! {
        <>
            <h3>{ "The boards" }</h3>
            if exercise.has_own_boards() {
                <p class="note warning">{ OWN_BOARDS }</p>
            } else {
                <div class="row secret-seed">
                    <TextField label="Secret seed" value={seed} {oninput} />
                    <Note text={UNSEEN} />
                </div>
                <Alert problem={order.as_ref().filter(|it| it.is_seed_unsaved).map(|_| Refusal::new(UNSAVED))} />
            }
            <div class="row" ref={&check} tabindex="-1">
                <Button label="Check the programs" icon={Icon::Check} kind={ButtonStyle::Primary} onclick={ordering(Pass::First)} />
            </div>
            if let Some(order) = &*order {
                <OrderOutcome
                    order={order.clone()}
                    is_stale={(&order.exercise, &order.uploads) != (&unseen, uploads)}
                    gradebook={gradebook.clone()}
                    onagain={ordering(Pass::Second)}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OrderOutcomeProps {
    order: Order,
    is_stale: bool,
    gradebook: GradebookChoice,
    onagain: Callback<()>,
}

/// The run while a program has no result, and then the marks.
#[component]
fn OrderOutcome(
    OrderOutcomeProps { order, is_stale, gradebook, onagain }: &OrderOutcomeProps,
) -> Html {
    let Order { exercise, uploads, pass, number, .. } = order;
    let results = PtrEq(use_memo(exercise.clone(), Results::new));
    let batch =
        use_memo((exercise.clone(), uploads.clone(), gradebook.file.clone()), |(.., file)| {
            let class = file.as_ref().map(|it| it.book.class().clone()).unwrap_or_default();
            ProgramBatch::new(exercise, uploads, class).map(|it| PtrEq(Rc::new(it)))
        });
    let redraw = use_force_update();
    match &*batch {
        _ if *is_stale => html! { <p class="note warning" role="alert">{ STALE }</p> },
        Err(problem) => html! { <Alert problem={problem.clone()} /> },
        Ok(batch) if batch.to_run(&results, *pass == Pass::Second).is_empty() => html! {
            <ProgramResults key={*number} batch={batch.clone()} {results} gradebook={gradebook.clone()} {onagain} />
        },
        Ok(batch) => html! {
            <RunProgress key={*number} batch={batch.clone()} {results} pass={*pass} ondone={move |()| redraw.force_update()} />
        },
    }
}
