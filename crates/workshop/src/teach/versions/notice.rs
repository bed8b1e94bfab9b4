use ninefold_app::browser::clock;
use ninefold_app::controls::{Button, ButtonStyle, Checkbox, Icon};
use ninefold_app::store::assignments::HandedOut;
use ninefold_core::ProblemSet;
use yew::prelude::*;

use super::{Original, describe, kept_boards, lost_work};
use crate::teach::assignment_link::AssignmentLink;
use crate::teach::form::FormEdit;

/// When the assignment at `address` was handed out, and how it differs from an `earlier` version.
pub fn status(address: &str, handed_out: Option<HandedOut>, earlier: Option<&str>) -> String {
    let when = match handed_out {
        None => "not handed out yet".into(),
        Some(HandedOut::On(date)) => format!("handed out {}", clock::written(date)),
        Some(HandedOut::By(date)) => format!("handed out by {}", clock::written(date)),
    };
    match earlier.and_then(|earlier| describe(earlier, address)) {
        Some(changes) => format!("{when}; {changes}"),
        None => when,
    }
}

#[derive(PartialEq, Properties)]
pub struct VersionNoticeProps {
    pub original: Original,
    /// Whether the form has become a copy of it.
    pub is_copy: bool,
    /// What the form makes, if it makes an assignment.
    pub link: Option<AssignmentLink>,
    pub onedit: Callback<FormEdit>,
}

/// The choice between a copy and a correction, and what it means for students.
#[component]
pub fn VersionNotice(
    VersionNoticeProps { original, is_copy, link, onedit }: &VersionNoticeProps,
) -> Html {
    let name = original.link.title();
    let changed = link.as_ref().filter(|link| **link != original.link);
    let sets = original.link.puzzles().zip(changed.and_then(AssignmentLink::puzzles));
    let mut warning = None;
    let text = if *is_copy {
        warning = sets.and_then(|(old, new)| puzzles(new, &kept_boards(old, new))).map(|which| {
            format!("Old records still earn marks for {which}, until you give another board.")
        });
        format!(
            "This is a copy, which students start afresh. “{name}” stays in your list as it was."
        )
    } else if let (true, AssignmentLink::Exercise(old)) = (original.is_correction, &original.link) {
        let slot = old.exercise.slot();
        let keeps_code =
            |new: &_| matches!(new, AssignmentLink::Exercise(it) if it.exercise.slot() == slot);
        warning = changed.filter(|new| !keeps_code(new)).map(|_| {
            "With these changes, students start afresh. Their code stays in My games.".into()
        });
        format!(
            "Hand this out in place of “{name}”. Students keep their code if the task, the boards, \
             the marking and the starter are the same."
        )
    } else if original.is_correction {
        warning = sets
            .and_then(|(old, new)| puzzles(new, &lost_work(old, new)))
            .map(|which| format!("With these changes, students start {which} afresh."));
        format!(
            "Hand this out in place of “{name}”. Students keep their work on each puzzle whose \
             board, help and marking are the same."
        )
    } else {
        "Students may have this assignment, so a change makes a copy with new boards.".into()
    };
    html! {
        <div class="version" role="group" aria-label="Changing what was handed out">
            <div class="row">
                <Button
                    label="Copy with new boards"
                    icon={Icon::Copy}
                    kind={ButtonStyle::Small}
                    disabled={*is_copy}
                    onclick={onedit.reform(|()| FormEdit::Renew)}
                />
                <Checkbox
                    label="This is a correction: keep the boards"
                    checked={original.is_correction}
                    onchange={onedit.reform(FormEdit::Correct)}
                />
            </div>
            <div aria-live="polite">
                <p>{ text }</p>
                if let Some(warning) = warning { <p class="warning">{ warning }</p> }
            </div>
        </div>
    }
}

/// `puzzles 1, 3`, if there are any `numbers`.
fn puzzles(set: &ProblemSet, numbers: &[usize]) -> Option<String> {
    let listed = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match numbers {
        [] => None,
        [_] if set.single().is_some() => Some("this puzzle".into()),
        [_] => Some(format!("puzzle {listed}")),
        _ => Some(format!("puzzles {listed}")),
    }
}
