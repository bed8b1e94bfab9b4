use ninefold_core::Random;
use ninefold_core::sorter::{Mix, Shade, SorterItem};
use ninefold_language::{Hundredths, MessageId, id, t};
use yew::prelude::*;

use super::art::{describe, dye, picture, scale};
use super::nav::siblings;
use crate::browser::dom::use_title;
use crate::browser::pointer::REPEATS;
use crate::browser::random_seed::fresh_seed;
use crate::controls::text::t_html;
use crate::controls::{Button, ButtonStyle, Icon};

/// Each mix, with the names of its button and of its chart.
const MIXES: [(Mix, MessageId, MessageId); 2] = [
    (Mix::Uniform, id!("sorter-use-uniform"), id!("sorter-chart-uniform")),
    (Mix::Balanced, id!("sorter-use-balanced"), id!("sorter-chart-balanced")),
];

/// How many of the latest colours a mix's ribbon shows.
const STRIPES: usize = 50;

/// What one mix has drawn.
#[derive(Clone, Default)]
struct ColorCount {
    counts: [usize; 3],
    latest: Vec<[u8; 3]>,
}

/// What both mixes have drawn, and which of them the swatch comes from.
#[derive(Default)]
struct Draws {
    counters: [ColorCount; 2],
    chosen: usize,
}

impl Draws {
    fn draw(&mut self, mix: usize, count: usize) {
        let mut random = Random::from_seed(&fresh_seed());
        let ColorCount { counts, latest } = &mut self.counters[mix];
        for _ in 0..count {
            let color = MIXES[mix].0.draw(&mut random);
            counts[Shade::of(color) as usize] += 1;
            latest.insert(0, color);
            latest.truncate(STRIPES);
        }
    }
}

pub fn page(is_embedded: bool) -> Html {
    html! {
        <main class="colors">
            <h1>{ t!("sorter-random-colors") }</h1>
            if !is_embedded { { siblings("colors") } }
            <RandomColors />
        </main>
    }
}

/// A swatch that takes a random colour at each click, with the counts of each class.
#[component]
fn RandomColors() -> Html {
    use_title(t!("sorter-random-colors"));
    let (state, redraw) = (use_mut_ref(Draws::default), use_force_update());
    let doing = |change: fn(&mut Draws)| {
        let (state, redraw) = (state.clone(), redraw.clone());
        Callback::from(move |()| {
            change(&mut state.borrow_mut());
            redraw.force_update();
        })
    };
    let choices = [doing(|draws| draws.chosen = 0), doing(|draws| draws.chosen = 1)];
    let thousand = doing(|draws| draws.draw(draws.chosen, 1000));
    let reset = doing(|draws| draws.counters = Default::default());
    let compare = doing(|draws| (0..MIXES.len()).for_each(|mix| draws.draw(mix, 1000)));

    let Draws { counters, chosen } = &*state.borrow();
    let color = counters[*chosen].latest.first().copied();
    let item = color.map(SorterItem::Swatch);
    let reading = color.zip(item).map_or(t!("sorter-draw-prompt").into(), |(color, item)| {
        let total = t!("sorter-draw-total", sum = item.value(), shade = Shade::of(color).name());
        format!("{}\n{total}", describe(item))
    });
    html! {
        <>
            <div class={classes!("sample", REPEATS)}>
                <button
                    type="button"
                    aria-label={t!("sorter-draw-one")}
                    data-item={item.map(|item| item.to_string())}
                    ~style={item.map(dye).unwrap_or_default()}
                    onclick={doing(|draws| draws.draw(draws.chosen, 1)).reform(drop)}
                >
                    { picture("towel") }
                </button>
                <p role="status">{ reading }</p>
                if let Some(item) = item { { scale(item) } }
            </div>
            <div class="stage-tools">
                for (mix, onclick) in choices.into_iter().enumerate() {
                    <Button
                        label={MIXES[mix].1.text()}
                        kind={ButtonStyle::Small}
                        pressed={mix == *chosen}
                        {onclick}
                    />
                }
            </div>
            <div class={classes!("stage-tools", REPEATS)}>
                <Button label={t!("sorter-draw-many")} onclick={thousand} />
                <Button label={t!("sorter-draw-both")} onclick={compare} />
                <Button
                    label={t!("sorter-draw-reset")}
                    icon={Icon::Restart}
                    icon_only=true
                    onclick={reset}
                />
            </div>
            <div class="charts">for mix in 0..MIXES.len() { { chart(mix, &counters[mix]) } }</div>
        </>
    }
}

/// One mix's counts as bars, each beside the share that is expected.
fn chart(mix: usize, ColorCount { counts, latest }: &ColorCount) -> Html {
    let (mix, _, title) = MIXES[mix];
    let total: usize = counts.iter().sum();
    let mut stripes = String::new();
    for (&color, end) in latest.iter().zip(1..) {
        stripes += &format!("rgb({}) 0 {}%,", SorterItem::Swatch(color), end * 100 / STRIPES);
    }
    let row = |shade: Shade| {
        let (count, expected) = (counts[shade as usize], mix.expected(shade));
        let share = (count as u64 * 10_000 / total.max(1) as u64) as i64;
        let tally = t!("sorter-chart-count", shade = shade.name(), count);
        let text = t_html!(
            "sorter-chart-bar", share = Hundredths(share), expected = Hundredths(expected as i64);
            tally = html! { <b>{ tally }</b> }
        );
        html! {
            <li class={shade.name()} ~style={format!("--share:{share};--expected:{expected}")}>
                { text }
            </li>
        }
    };
    html! {
        <section aria-label={title.text()} ~style={format!("--stripes:{stripes}transparent 0")}>
            <h2>{ t!("sorter-chart-heading", mix = title, count = total) }</h2>
            <ul>for shade in [Shade::Dark, Shade::Color, Shade::White] { { row(shade) } }</ul>
        </section>
    }
}
