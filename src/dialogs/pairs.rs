use yew::prelude::*;

/// A list of terms, each with its text.
pub fn pairs(pairs: Vec<(String, String)>) -> Html {
    html! {
        <dl class="pairs">
            for (term, text) in pairs {
                <div><dt>{ term }</dt><dd>{ text }</dd></div>
            }
        </dl>
    }
}
