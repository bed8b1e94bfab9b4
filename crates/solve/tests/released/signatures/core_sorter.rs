//! `ninefold_core::sorter`.

use std::fmt::{Debug, Display};

use ninefold_core::sorter::{GRADES, Item, Kind, LAUNDRY, Mix, Placing, Shade, Sorter};
use ninefold_core::{Game, Position, Random};

const _: &Game = &LAUNDRY;
const _: &Game = &GRADES;

variants!(Mix: Uniform, Balanced);
implements!(Mix: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Mix, &mut Random) -> [u8; 3] = Mix::draw;
const _: fn(Mix, Shade) -> usize = Mix::expected;

const _: fn(Item) = |value| match value {
    Item::Swatch(..) | Item::Score(..) => {}
};
const _: fn([u8; 3]) -> Item = Item::Swatch;
const _: fn(u8) -> Item = Item::Score;
implements!(Item: Clone + Copy + Debug + PartialEq + Eq + Display + Send + Sync);
const _: fn(Item) -> usize = Item::value;
const _: fn(Item) -> usize = Item::target;

variants!(Kind: Laundry, Grades);
implements!(Kind: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Kind) -> &'static [&'static str] = Kind::targets;

variants!(Shade: White, Dark, Color);
implements!(Shade: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: [Shade; 3] = Shade::ALL;
const _: usize = Shade::DARK_BELOW;
const _: usize = Shade::WHITE_ABOVE;
const _: fn([u8; 3]) -> Shade = Shade::of;
const _: fn(Shade) -> &'static str = Shade::name;

fields!(Placing { index: usize, item: Item, target: Option<usize>, spot: Option<(u8, u8)> });
implements!(Placing: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Placing) -> bool = Placing::is_right;

implements!(Sorter: Clone + Debug + PartialEq + Eq + Position + Display + Send + Sync);
const _: fn(&Sorter) -> Kind = Sorter::kind;
const _: fn(&Sorter) -> Option<Item> = Sorter::item;
const _: fn(&Sorter) -> usize = Sorter::done;
const _: fn(&Sorter) -> Option<usize> = Sorter::round;
const _: fn(&Sorter) -> usize = Sorter::correct;
const _: fn(&Sorter) -> usize = Sorter::incorrect;
const _: fn(&Sorter) -> &[Placing] = Sorter::placings;
const _: fn(&Sorter, Option<usize>, Option<(u8, u8)>) -> String = Sorter::word;
fn sorter_mistakes(this: &Sorter) -> impl Iterator<Item = &Placing> {
    Sorter::mistakes(this)
}
