//! The form for an assignment, by where that comes from.

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::browser::storage::STORES;
use ninefold_app::browser::{address, clock};
use ninefold_app::store::assignments::{self, HandedOut};
use ninefold_app::view::Games;
use ninefold_core::Refusal;

use super::form::AssignmentForm;
use super::handout::Handout;
use super::import::{self, ImportedAssignment};
use super::link::TeachLink;
use super::versions::Original;

/// What the page's own `link` asks for. A bare one goes on with the latest assignment.
pub fn first(link: &TeachLink, games: Games) -> Result<AssignmentForm, Refusal> {
    match (&link.assignment, &link.draft) {
        (Some(address), _) => stored(address, games),
        (None, Some(address)) => Ok(draft(&import::from_text(address)?, games)),
        (None, None) if link.is_bare() => latest(link, games),
        (None, None) => Ok(blank(link)),
    }
}

pub fn blank(link: &TeachLink) -> AssignmentForm {
    AssignmentForm::new(link, &fresh_seed(), address::site())
}

/// The assignment that was opened or changed last, or else a blank one.
pub fn latest(link: &TeachLink, games: Games) -> Result<AssignmentForm, Refusal> {
    match assignments::all(STORES.device).first() {
        Some(latest) => stored(&latest.address, games),
        None => Ok(blank(link)),
    }
}

/// Something to start from, which no student has.
pub fn draft(imported: &ImportedAssignment, games: Games) -> AssignmentForm {
    let mut form = AssignmentForm::of(imported, games, address::site());
    // An exercise that was being practised has no id yet, and boards that anyone can see.
    if form.is_exercise && form.id.is_empty() {
        let fresh = fresh_seed();
        (form.exercise.seed, form.id, form.asks_id) =
            (fresh[..6].into(), fresh[6..12].into(), true);
    }
    AssignmentForm { is_untouched: true, ..form }
}

/// An assignment that students may have.
pub fn handed_out(imported: &ImportedAssignment, games: Games) -> AssignmentForm {
    let form = AssignmentForm::of(imported, games, address::site());
    let made = Handout::new(&form).map(|made| made.saved_address());
    let original =
        original(&made.unwrap_or_else(|_| format!("{}{}", imported.site, imported.link)));
    AssignmentForm { original, ..form }
}

/// The assignment at `address`. Unless this device knows it for a draft, students may have it.
pub fn stored(address: &str, games: Games) -> Result<AssignmentForm, Refusal> {
    let imported = import::from_text(address)?;
    let draft = assignments::get(STORES.device, address).filter(|it| it.handed_out.is_none());
    let Some(draft) = draft else { return Ok(handed_out(&imported, games)) };
    let form = AssignmentForm::of(&imported, games, address::site());
    Ok(match draft.earlier.as_deref().and_then(original) {
        Some(original) => form.changed_from(original),
        None => form,
    })
}

/// The assignment at `address`, which is known to have been handed out by now.
pub fn original(address: &str) -> Option<Original> {
    let known = assignments::get(STORES.device, address).and_then(|it| it.handed_out);
    Original::new(address, known.unwrap_or(HandedOut::By(clock::today())), &fresh_seed())
}
