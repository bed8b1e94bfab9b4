use yew::prelude::*;

use crate::browser::storage::STORES;
use crate::controls::{Dialog, Note, pairs};
use crate::format;
use crate::store::bests::{self, Best};
use crate::view::GameContext;

/// The game's personal bests, a line for each kind of deal.
pub fn bests(context: &GameContext) -> Html {
    let view = context.view;
    let mut categories: Vec<(bests::Category, Vec<String>)> = Vec::new();
    for best in bests::list(STORES.device, view.profile().game, &view.metrics()) {
        let fine = bests::fine_time(STORES.device, view.profile().game, &best);
        let figure = figure(&best, fine);
        match categories.iter_mut().find(|(category, _)| *category == best.category) {
            Some((_, figures)) => figures.push(figure),
            None => categories.push((best.category.clone(), vec![figure])),
        }
    }
    let remark = match categories.is_empty() {
        true => "None yet. Win a new game without help to set one.",
        false => "A game with help, or a second win of the same game, doesn't count.",
    };
    let lines = categories
        .iter()
        .map(|(category, figures)| (view.describe_category(category), figures.join(" · ")));
    html! {
        <Dialog title="Personal bests" onclose={context.close()}>
            { pairs(lines) }
            <Note text={remark} />
        </Dialog>
    }
}

fn figure(Best { metric, value, .. }: &Best, hundredths: Option<i32>) -> String {
    let value = match (*metric == bests::TIME, hundredths) {
        (true, Some(hundredths)) => format::stopwatch((hundredths as usize).saturating_mul(10)),
        (true, None) => format::clock((*value as usize).saturating_mul(1000)),
        (false, _) => value.to_string(),
    };
    format!("{} {value}", metric.label)
}
