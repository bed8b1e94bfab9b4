use yew::prelude::*;

/// Links among the three programs, which share one tab.
pub fn siblings(current: &str) -> Html {
    let pages = [("laundry", "Laundry"), ("grades", "Drag Grades"), ("colors", "Random Colors")];
    html! {
        <nav class="siblings" aria-label="Sorters">
            for (name, title) in pages {
                <a href={format!("#/{name}")} aria-current={(name == current).then_some("page")}>
                    { title }
                </a>
            }
        </nav>
    }
}
