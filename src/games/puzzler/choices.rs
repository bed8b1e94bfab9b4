//! What can be chosen for a new game.

use ninefold_core::puzzler::{DealOptions, MAX_COLORS, Rules, SIDES};

use crate::controls::Choice;
use crate::view::DealFor;

const SAME_GAME: &str = "SameGame: empty columns close to the left";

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
    let colors = Choice::numbers("colors", "Colours", 2..=most_colors(now));
    let colors = colors.selecting(&now.colors).map(|colors| DealOptions { colors, ..*now });
    let rules = Choice::new("rules", "Rules")
        .or("", "Puzzler: rows close to the right", Rules::Puzzler)
        .or("samegame", SAME_GAME, Rules::SameGame);
    let rules = rules.selecting(&now.rules).map(|rules| DealOptions { rules, ..*now });
    vec![rows, cols, colors, rules]
}

/// Each colour needs two marbles.
fn most_colors(deal: &DealOptions) -> usize {
    (deal.size.area() / 2).clamp(2, MAX_COLORS)
}

pub fn for_opening() -> Choice<Option<Rules>> {
    let rules = Choice::new("rules", "Rules").or("", "As the text implies, or else Puzzler", None);
    rules.or("samegame", SAME_GAME, Some(Rules::SameGame))
}

pub fn describe(DealOptions { size, colors, rules, .. }: &DealOptions) -> String {
    match rules {
        Rules::Puzzler => format!("{size}, {colors} colours"),
        Rules::SameGame => format!("{size}, {colors} colours, SameGame"),
    }
}
