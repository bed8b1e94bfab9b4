//! A plot of counts on a logarithmic scale. It is a picture only: each has its table.

use yew::prelude::*;

/// One line for each of `rows`, with a mark for each of the `series` that has a value above 0.
pub(super) fn plot(name: &str, series: &[&str], rows: &[(String, Vec<u64>)]) -> Html {
    let most = rows.iter().flat_map(|(_, values)| values).copied().max().unwrap_or(0);
    let decades = most.max(99).ilog10() + 1;
    let at = |value: u64| {
        let thousandths = (value.max(1) as f32).log10() / decades as f32 * 1000.0;
        format!("--at:{}", thousandths as u32)
    };
    let line = |(label, values): &(String, Vec<u64>)| {
        html! {
            <>
                <span class="plot-label">{ label }</span>
                <span class="plot-line" ~style={at(values.iter().copied().max().unwrap_or(0))}>
                    for (index, &value) in values.iter().enumerate().filter(|it| *it.1 > 0) {
                        <i class={format!("mark mark-{index}")} ~style={at(value)} />
                    }
                </span>
            </>
        }
    };
    let label = format!("{name}, on a logarithmic scale. The table has the same numbers.");
    let style = format!("--decades:{decades};--lines:{}", rows.len());
    html! {
        <div class="plot" role="img" aria-label={label} ~style={style}>
            <p class="lab-legend">
                for (index, &name) in series.iter().enumerate() {
                    <span><i class={format!("mark mark-{index}")} />{ name }</span>
                }
            </p>
            { for rows.iter().map(line) }
            <span class="plot-axis">
                for power in 0..=decades { <span><span>{ power_of_ten(power) }</span></span> }
            </span>
        </div>
    }
}

fn power_of_ten(power: u32) -> Html {
    match power {
        ..3 => 10_u32.pow(power).into(),
        _ => html! { <>{ "10" }<sup>{ power }</sup></> },
    }
}
