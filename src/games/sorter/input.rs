//! From pointers and keys to moves.

use ninefold_core::sorter::{SortMove, Sorter, SorterKind};
use ninefold_language::t;
use web_sys::{Element, KeyboardEvent};

use crate::browser::dom::find_in;
use crate::browser::events::key_name;
use crate::browser::pointer::{Drag, Phase, Point};
use crate::view::Stage;

#[derive(Clone, Copy, PartialEq)]
pub enum Carrying {
    Empty,
    /// It was tapped, and waits for a tap on a target.
    Picked,
    /// It is this far from its place, and perhaps over a target.
    Dragged(Point, Option<usize>),
    /// It is on its way back to its place.
    Returned,
}

/// Follows a drag that began on the item, and drops it where the pointer is let go.
pub fn carry(stage: &Stage<Sorter>, table: &Element, drag: Drag) -> Option<Carrying> {
    let sorter = stage.position();
    let item = sorter.item()?;
    let place = find_in(table, ".place")?;
    drag.from.within(&place)?;
    let hit = sorter.kind().targets().iter().enumerate().find_map(|(target, name)| {
        let basket = find_in(table, &format!("[data-target={name}]"))?;
        Some((target, drag.to.within(&basket)?))
    });
    let target = hit.map(|(target, _)| target);
    let is_laundry = sorter.kind() == SorterKind::Laundry;
    Some(match drag.phase {
        Phase::Start | Phase::Move => Carrying::Dragged(drag.to.minus(drag.from), target),
        Phase::Cancel => Carrying::Returned,
        Phase::Drop if drag.to.within(&place).is_some() => Carrying::Returned,
        Phase::Drop if is_laundry && target.is_none() => {
            stage.refuse(t!("sorter-laundry-outside"));
            Carrying::Returned
        }
        Phase::Drop => {
            let Point { x, y } = hit.map_or(drag.to.share_of(table), |(_, spot)| spot);
            let hundredths = |share: f64| ((share * 100.0) as u8).min(99);
            stage.play(&[SortMove::new(target, Some((hundredths(x), hundredths(y))))]);
            if is_laundry && target != Some(item.target()) {
                Carrying::Returned
            } else {
                Carrying::Empty
            }
        }
    })
}

/// The target whose number or English initial was typed. The keys are the same in every language.
pub fn target_of(kind: SorterKind, event: &KeyboardEvent) -> Option<usize> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() {
        return None;
    }
    let key = key_name(event);
    let named = |(name, digit): (&&str, &str)| key == digit || name[..1].eq_ignore_ascii_case(&key);
    kind.targets().iter().zip(["1", "2", "3", "4"]).position(named)
}
