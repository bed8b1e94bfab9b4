//! The student's calls of `moves`, beside those of two textbook searches.

use ninefold_exercise::Baseline;
use ninefold_solve::sliding::lab::grouped;
use yew::prelude::*;

/// A bar for each search, if the code made any `calls`.
pub(super) fn expansions(calls: Option<u64>, baseline: Option<Baseline>) -> Html {
    let Some(calls) = calls.filter(|&calls| calls > 0) else { return Html::default() };
    let Some(Baseline { breadth_first, a_star }) = baseline else {
        return html! { <p class="note">{ format!("Calls of moves: {}", grouped(calls)) }</p> };
    };
    let counts = [("Yours", Some(calls)), ("Breadth-first", breadth_first), ("Our A*", a_star)];
    let length = |count: Option<u64>| count.unwrap_or(Baseline::LIMIT);
    let most = counts.iter().map(|&(_, count)| length(count)).max().unwrap_or(calls);
    html! {
        <table class="code-expansions">
            <caption>{ "Calls of " }<code>{ "moves" }</code></caption>
            <tbody>
                for (name, count) in counts {
                    <tr ~style={format!("--share:{}", length(count) as f64 / most as f64)}>
                        <th scope="row">{ name }</th>
                        <td>{ count.map_or(format!("over {}", grouped(Baseline::LIMIT)), grouped) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
