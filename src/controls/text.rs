//! Messages with more than plain text in them.

use ninefold_language::split_english;
use yew::prelude::*;

/// `text`, with a `lang` on each part that is English in a page of another language.
pub fn with_english_marked(text: &str) -> Html {
    match split_english(text) {
        Some((before, english, after)) => html! {
            <>{ before }<span lang="en" dir="ltr">{ english }</span>{ with_english_marked(after) }</>
        },
        None => text.into(),
    }
}

/// A message with links or other elements in it: `t_html!("id", moves = 3; link = html! { … })`.
/// Plain values stand before the semicolon, and elements after it.
macro_rules! t_html {
    ($id:literal $(, $name:ident $(= $value:expr)?)* ; $($slot:ident = $element:expr),+ $(,)?) => {
        $crate::controls::text::fill(
            &ninefold_language::t!(
                $id $(, $name $(= $value)?)*
                $(, $slot = concat!('\0', stringify!($slot), '\0'))+
            ),
            &[$((stringify!($slot), $element)),+],
        )
    };
}

pub(crate) use t_html;

/// `text` with each of the `elements` where its name stands between two null characters.
pub(crate) fn fill(text: &str, elements: &[(&str, Html)]) -> Html {
    let part = |(at, part): (usize, &str)| match elements.iter().find(|(name, _)| *name == part) {
        Some((_, element)) if at % 2 == 1 => element.clone(),
        _ => with_english_marked(part),
    };
    text.split('\0').enumerate().map(part).collect()
}
