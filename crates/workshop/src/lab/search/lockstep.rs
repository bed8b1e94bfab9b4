//! One search, or two on the same board, of which a step is a step of each that hasn't ended.

use ninefold_solve::sliding::lab::TextbookSearch;
use ninefold_solve::{Flow, SLICE};

use crate::lab::stepping::Steppable;

pub(super) struct Lockstep(pub Vec<TextbookSearch>);

impl Steppable for Lockstep {
    fn steps(&self) -> u64 {
        self.0.iter().map(|search| search.counts().steps).max().unwrap_or(0)
    }

    fn work(&mut self, last: u64, _may_pause: bool) -> Flow {
        // Neither gets a head start while the other builds its tables.
        let is_ready = self.0.iter().all(|search| search.remembered() > 0);
        let mut flow = if is_ready { Flow::Done } else { Flow::Working };
        for search in &mut self.0 {
            if search.run_to(if is_ready { last } else { 0 }, SLICE) == Flow::Working {
                flow = Flow::Working;
            }
        }
        flow
    }

    fn has_ended(&self) -> bool {
        self.0.iter().all(TextbookSearch::has_ended)
    }
}

#[test]
fn both_keep_step_until_one_ends_and_the_other_goes_on() {
    use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
    use ninefold_core::{Params, sliding};
    let start = sliding::GAME.import("8 4 5/3 1 2/7 6 0", &Params::new()).unwrap().start;
    let methods = [
        Method { heuristic: Heuristic::Patterns, ..Method::default() },
        Method { strategy: Strategy::BreadthFirst, ..Method::default() },
    ];
    let mut both = Lockstep(methods.map(|it| TextbookSearch::new(start.of(), it).unwrap()).into());
    for (last, expanded) in [(0, [0, 0]), (9, [9, 9]), (99, [36, 99]), (u64::MAX, [36, 52_773])] {
        while both.work(last, false) == Flow::Working {}
        assert_eq!([0, 1].map(|side| both.0[side].counts().expanded), expanded);
    }
    assert!(both.has_ended());
}
