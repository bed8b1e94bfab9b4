use ninefold_language::t;
use yew::prelude::*;

/// Links among the three programs, which share one tab.
pub fn siblings(current: &str) -> Html {
    let pages = [
        ("laundry", t!("sorter-tab")),
        ("grades", t!("game-grades")),
        ("colors", t!("sorter-random-colors")),
    ];
    html! {
        <nav class="siblings" aria-label={t!("sorter-nav")}>
            for (name, title) in pages {
                <a href={format!("#/{name}")} aria-current={(name == current).then_some("page")}>
                    { title }
                </a>
            }
        </nav>
    }
}
