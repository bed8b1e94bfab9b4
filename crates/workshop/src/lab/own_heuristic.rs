//! A student's own heuristic, which the Python page hands to the lab. It is kept for the tab.

use std::sync::Arc;

use ninefold_app::browser::storage::STORES;
use ninefold_core::play::Options;
use ninefold_core::sliding::textbook::{Heuristic, Method};
use ninefold_core::sliding::{Board, GAME, Goal};
use ninefold_core::{Link, Params, Refusal, refuse};
use ninefold_solve::sliding::lab::OwnHeuristic;

const KEY: &str = "lab-heuristic";

/// The key of the fragment of the exercise that the heuristic was written in.
const SOURCE: &str = "lab-heuristic-source";

/// Keeps a heuristic in this tab in place of any other, and gives the fragment of the lab that it
/// guides. `values` has each position that can reach the 3×3 `goal`, in any order. `source` is the
/// fragment of its exercise.
pub fn take_heuristic_to_lab<'a>(
    goal: &Board,
    values: impl IntoIterator<Item = (&'a Board, f64)>,
    source: &str,
) -> Result<String, Refusal> {
    let table = OwnHeuristic::new(goal, values)?.to_string();
    if STORES.tab.set(KEY, &table).and_then(|()| STORES.tab.set(SOURCE, source)).is_err() {
        refuse!(
            "The browser has no room for your heuristic in this tab, or its storage is blocked."
        );
    }
    let embed = if Link::embeds(&Link::split(source).1) { "&embed=1" } else { "" };
    Ok(guided_by_own(goal) + embed)
}

/// The fragment of the exercise that this tab's heuristic came from, if it has one.
pub(super) fn source() -> Option<String> {
    STORES.tab.get(SOURCE)
}

/// The fragment of A* with the student's heuristic, on a board with this `goal`.
fn guided_by_own(goal: &Board) -> String {
    let is_it = |named: &Goal| named.board(goal.size()).is_ok_and(|board| board == *goal);
    let goal = Goal::NAMED.into_iter().find(is_it).unwrap_or(Goal::Custom(goal.clone()));
    let method = Method { heuristic: Heuristic::Own, ..Method::default() };
    let params = Params::new().with("game", GAME.name).and(&goal.to_params());
    format!("#/lab?{}", params.and(&method.to_params()))
}

/// The heuristic that this tab has, if any.
pub(super) fn kept() -> Option<Arc<OwnHeuristic>> {
    STORES.tab.get(KEY)?.parse().ok().map(Arc::new)
}

#[test]
fn the_link_opens_a_board_with_the_heuristics_goal() {
    use super::{LabLink, board_loading};
    use ninefold_core::sliding::Sliding;
    for goal in ["1 2 3/4 5 6/7 8 0", "0 1 2/3 4 5/6 7 8", "1 2 3/8 0 4/7 6 5", "8 7 6/5 0 3/2 4 1"]
    {
        let goal: Board = goal.parse().unwrap();
        let link = LabLink::read(&Link::split(&guided_by_own(&goal)).1);
        let Ok(board_loading::LoadingState::Board(position)) =
            board_loading::load(link.part, link.spec())
        else {
            panic!("{goal}")
        };
        assert_eq!(position.of::<Sliding>().target(), &goal);
        assert_eq!(link.method.unwrap().unwrap().guide(), Some(Heuristic::Own));
    }
}
