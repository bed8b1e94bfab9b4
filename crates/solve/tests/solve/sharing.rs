//! Jobs that share a hard search. Here they take turns on one thread, so every run is the same.

use ninefold_core::Random;
use ninefold_core::sliding::Sliding;
use ninefold_protocol::{Aim, Hint, Problem, Question, Reply, Request, Solve};
use ninefold_solve::{BoxedJob, Flow, SLICE};

use crate::helpers::puzzler::{end, puzzler};
use crate::helpers::sliding::{problem, replayed, sliding, solution};
use crate::helpers::through_json;

/// The hardest of some random boards. Its minimum is 72.
fn fifteen() -> Sliding {
    sliding("12 9 13 10/15 8 14 7/5 3 6 2/4 11 1 0", "last")
}

fn start(request: &Request) -> BoxedJob<Reply> {
    ninefold_solve::start(&through_json(request)).unwrap()
}

fn tell(listener: &mut BoxedJob<Reply>, speaker: &BoxedJob<Reply>) {
    listener.hear(&through_json(&speaker.news().unwrap()));
}

/// Steps `job` until it wants a helper, and starts that.
fn hire(job: &mut BoxedJob<Reply>) -> BoxedJob<Reply> {
    loop {
        if let Some(request) = job.helper() {
            return start(&request);
        }
        assert_eq!(job.step(SLICE), Flow::Working, "the work is hard enough to share");
    }
}

/// Runs the fifteen with so many `helpers`, who work on the turns for which `is_there` is true.
/// Gives how many turns the first job needed.
fn shared(helpers: usize, is_there: impl Fn(usize) -> bool) -> usize {
    let mut lead = start(&Solve(problem(&fifteen())).request());
    let mut helpers: Vec<_> = (0..helpers).map(|_| hire(&mut lead)).collect();
    let mut turns = 0;
    while lead.step(SLICE) == Flow::Working {
        for helper in helpers.iter_mut().filter(|_| is_there(turns)) {
            tell(helper, &lead);
            helper.step(SLICE);
            tell(&mut lead, helper);
        }
        turns += 1;
    }
    let found = solution(Solve::finding(lead.finding()).unwrap());
    assert_eq!((found.is_best, replayed(&fifteen(), &found)), (true, 72));
    turns
}

#[test]
fn helpers_shorten_a_proof_and_never_change_the_minimum() {
    let [alone, two, five] =
        [(1, false), (1, true), (4, true)].map(|(helpers, come)| shared(helpers, |_| come));
    assert!(two < alone * 2 / 3 && five < two * 2 / 3, "{alone}, {two} and {five} turns");
}

#[test]
fn helpers_may_come_late_be_slow_or_go_away() {
    shared(2, |turn| turn > 30);
    shared(2, |turn| turn % 7 == 0);
    shared(2, |turn| turn < 30);
}

#[test]
fn a_search_for_marks_or_a_hint_has_no_helpers() {
    for request in [
        Solve(Problem { effort: Some(200), ..problem(&fifteen()) }).request(),
        Hint(problem(&fifteen())).request(),
    ] {
        let mut job = start(&request);
        while job.step(SLICE) == Flow::Working {
            assert!(job.helper().is_none());
        }
    }
}

#[test]
fn a_search_for_points_takes_its_helpers_better_line_and_no_worse_one() {
    let mut random = Random::from_seed("sharing");
    let mut row = || String::from_iter([(); 15].map(|()| char::from(b'A' + random.below(5) as u8)));
    let board = puzzler(&[(); 15].map(|()| row()).join("/"), "puzzler");
    let problem =
        Problem { aim: Aim::Points, ..Problem::new(&ninefold_core::puzzler::GAME, &board) };
    let mut lead = start(&Solve(problem).request());
    let mut helper = hire(&mut lead);
    let score = |reply: &Reply| end(&board, &Solve::finding(reply.clone()).unwrap()).score();
    let own = lead.finding();
    helper.step(10 * SLICE);
    assert!(score(&helper.finding()) < score(&own));
    tell(&mut lead, &helper);
    assert_eq!(lead.finding(), own);

    tell(&mut helper, &lead);
    assert_eq!(helper.finding(), own);
    while score(&helper.finding()) == score(&own) {
        helper.step(SLICE);
    }
    tell(&mut lead, &helper);
    assert!(score(&lead.finding()) > score(&own));
    assert_eq!(lead.finding(), helper.finding());
}
