//! Jobs that share a hard search. Here they take turns on one thread, so every run is the same.

use ninefold_core::{Params, Random, Reply, Status, Verdict, puzzler, sliding};
use ninefold_solve::{Flow, Job, SLICE};

/// The hardest of some random boards, with the minimum that the first release proves.
const FIFTEEN: (&str, usize) = ("13 11 10 12/15 8 6 3/9 14 5 4/1 7 2 0", 64);

fn start(request: &Params) -> Box<dyn Job> {
    ninefold_solve::start(request).unwrap()
}

fn fifteen(task: &str) -> Params {
    Params::new().with("game", "sliding").with("task", task).with("board", FIFTEEN.0)
}

/// Steps `job` until it wants a helper, and starts that.
fn hire(job: &mut dyn Job) -> Box<dyn Job> {
    loop {
        if let Some(request) = job.helper() {
            return start(&request);
        }
        assert_eq!(job.step(SLICE), Flow::Working, "the work is hard enough to share");
    }
}

/// Runs the fifteen with so many `helpers`, who work on the turns for which `is_there` is true.
/// Gives the reply, and how many turns the first job needed.
fn shared(helpers: usize, is_there: impl Fn(usize) -> bool) -> (Reply, usize) {
    let mut lead = start(&fifteen("solve"));
    let mut helpers: Vec<_> = (0..helpers).map(|_| hire(&mut *lead)).collect();
    let mut turns = 0;
    while lead.step(SLICE) == Flow::Working {
        for helper in helpers.iter_mut().filter(|_| is_there(turns)) {
            helper.hear(&lead.reply());
            helper.step(SLICE);
            lead.hear(&helper.reply());
        }
        turns += 1;
    }
    let reply = lead.reply();
    let mut position = sliding::GAME.restore(&fifteen("solve")).unwrap();
    position.play_all(&reply.moves).unwrap();
    let length = reply.moves.split(' ').count();
    assert_eq!((reply.verdict, position.status(), length), (Verdict::Best, Status::Won, FIFTEEN.1));
    (reply, turns)
}

#[test]
fn helpers_shorten_a_proof_and_never_change_the_minimum() {
    let [alone, two, five] =
        [(1, false), (1, true), (4, true)].map(|(helpers, come)| shared(helpers, |_| come).1);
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
    for request in [fifteen("solve").with("effort", 200), fifteen("hint")] {
        let mut job = start(&request);
        while job.step(SLICE) == Flow::Working {
            assert_eq!(job.helper(), None);
        }
    }
}

#[test]
fn a_search_for_points_takes_its_helpers_better_line_and_no_worse_one() {
    let mut random = Random::from_seed("sharing");
    let mut row = || String::from_iter([(); 15].map(|()| char::from(b'A' + random.below(5) as u8)));
    let board = Params::new().with("board", [(); 15].map(|()| row()).join("/"));
    let request = board.clone().with("game", "puzzler").with("task", "solve").with("aim", "points");
    let mut lead = start(&request);
    let mut helper = hire(&mut *lead);
    let score = |reply: &Reply| {
        let mut position = puzzler::GAME.restore(&board).unwrap();
        position.play_all(&reply.moves).unwrap();
        position.of::<puzzler::Puzzler>().score()
    };
    let own = lead.reply();
    helper.step(10 * SLICE);
    assert!(score(&helper.reply()) < score(&own));
    lead.hear(&helper.reply());
    assert_eq!(lead.reply(), own);

    helper.hear(&own);
    assert_eq!(helper.reply(), own);
    while helper.reply().details == own.details {
        helper.step(SLICE);
    }
    lead.hear(&helper.reply());
    assert!(score(&lead.reply()) > score(&own));
    assert_eq!(lead.reply(), helper.reply());
}
