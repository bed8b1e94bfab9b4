//! What can be chosen for a new game.

use ninefold_core::puzzler::{DealOptions, MAX_COLORS, Rules, SIDES};
use ninefold_language::t;

use crate::controls::Choice;
use crate::view::DealFor;

pub fn for_deal(now: &DealOptions, _: DealFor) -> Vec<Choice<DealOptions>> {
    let with_size = |size| {
        let mut deal = DealOptions::of_size(size);
        deal.rules = now.rules;
        if now.colors <= most_colors(&deal) {
            deal.colors = now.colors;
        }
        deal
    };
    let [rows, cols] = Choice::sides(now.size, SIDES).map(|side| side.map(with_size));
    let colors = Choice::numbers("colors", t!("puzzler-colors-label"), 2..=most_colors(now));
    let colors = colors.selecting(&now.colors).map(|colors| DealOptions { colors, ..*now });
    let rules = Choice::new("rules", t!("puzzler-rules-label"))
        .or("", t!("puzzler-rules-own"), Rules::Puzzler)
        .or("samegame", t!("puzzler-rules-samegame"), Rules::SameGame);
    let rules = rules.selecting(&now.rules).map(|rules| DealOptions { rules, ..*now });
    vec![rows, cols, colors, rules]
}

/// Each colour needs two marbles.
fn most_colors(deal: &DealOptions) -> usize {
    (deal.size.area() / 2).clamp(2, MAX_COLORS)
}

pub fn for_opening() -> Choice<Option<Rules>> {
    let rules =
        Choice::new("rules", t!("puzzler-rules-label")).or("", t!("puzzler-rules-implied"), None);
    rules.or("samegame", t!("puzzler-rules-samegame"), Some(Rules::SameGame))
}

pub fn describe(DealOptions { size, colors, rules, .. }: &DealOptions) -> String {
    match rules {
        Rules::Puzzler => t!("puzzler-deal", size, colors),
        Rules::SameGame => t!("puzzler-deal-samegame", size, colors),
    }
}
