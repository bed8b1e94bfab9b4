//! Small things that the lab's parts share.

pub(super) use ninefold_solve::sliding::lab::grouped;
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

/// A count or a limit that is shown under its name.
pub(super) type Figure = (&'static str, String);

pub(super) fn counted(counts: impl IntoIterator<Item = (&'static str, u64)>) -> Vec<Figure> {
    counts.into_iter().map(|(name, count)| (name, grouped(count))).collect()
}

pub(super) fn figures(figures: &[Figure]) -> Html {
    html! {
        <dl class="lab-figures">
            for (name, number) in figures { <div><dt>{ *name }</dt><dd>{ number }</dd></div> }
        </dl>
    }
}

/// The listener that tells `onchange` whether a `<details>` is now open.
pub(super) fn ontoggle(onchange: Callback<bool>) -> Callback<Event> {
    onchange.reform(|event: Event| event.target_unchecked_into::<HtmlDetailsElement>().open())
}

pub(super) fn card(title: &str, class: &'static str, content: Html) -> Html {
    html! {
        <section class={classes!("card", class)} aria-label={title.to_string()}>
            <h2>{ title }</h2>
            { content }
        </section>
    }
}

/// A table that can be scrolled by keyboard. The first cell of each row is its heading.
pub(super) fn table(name: &str, columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Html {
    let row = |cells: Vec<String>| {
        html! {
            <tr>
                for (index, cell) in cells.into_iter().enumerate() {
                    if index == 0 { <th scope="row">{ cell }</th> } else { <td>{ cell }</td> }
                }
            </tr>
        }
    };
    html! {
        <div class="table" role="group" aria-label={name.to_string()} tabindex="0">
            <table aria-label={name.to_string()}>
                <thead><tr>for &column in columns { <th scope="col">{ column }</th> }</tr></thead>
                <tbody>{ for rows.map(row) }</tbody>
            </table>
        </div>
    }
}
