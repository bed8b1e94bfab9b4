//! `start`, `deal`, and the solvers' own types.

use ninefold_core::{Game, Params, Reply, Verdict, lightup, pieces, puzzler, sliding};
use ninefold_solve::sliding::lab::{Algorithm, Heuristic, Search};
use ninefold_solve::{Job, deal, start};

use crate::games::OPTIONS;
use crate::recorded::{Transcript, describe};

const SET: &str = "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1";

/// For each game, requests without their task. The boards are so small that any solver agrees.
const REQUESTS: &[(&str, &[&str])] = &[
    (
        "sliding",
        &[
            "board=123056478",
            "board=1+2/3+0",
            "board=2+1/3+0",
            "board=1+0/2+3&goal=first&known=+",
            "board=123456078&known=4+4+7+8",
            "board=123456078&known=7",
            "board=123456078&known=1",
            "board=1+1/3+0&known=1",
            "",
        ],
    ),
    (
        "puzzler",
        &[
            "board=AABBA",
            "board=AABBA&aim=Points&earned=5",
            "board=AAB&aim=points&rules=samegame",
            "board=AAB",
            "board=ABAB",
            "board=AABB&known=0,2+0,3",
            "board=AABBA&known=nonsense",
            "board=AABBA&played=0,0",
            "board=AABBA&played=0,2&known=0,2+0,4",
            "board=AABBA&played=0,4",
            "board=?&aim=x",
            "",
        ],
    ),
    (
        "lightup",
        &[
            "board=3:d4d",
            "board=3:Lc4d",
            "board=3:d4d&marks=X0,1",
            "board=3:aLaL4LaLa",
            "board=3:4h",
            "",
        ],
    ),
    (
        "pieces",
        &[
            "board=B1G1S1O1+B1O1G1G2/S2B1O1O1+B2G2O1S1",
            "board=B1G1S1O1+B1O1G1G2/S2B1O1O1+B2G2O1S1&pins=1,1",
            "board=A1A1A1A1+A1A1A1A1/A1A1A1A1+A1A1A1A1",
            "",
        ],
    ),
    ("laundry", &["board=0,0,0"]),
    ("grades", &["board=62"]),
];

/// The final reply. A faster solver may count other `nodes`, so only their presence is recorded.
fn answer(mut job: Box<dyn Job>) -> String {
    job.finish();
    let reply = job.reply();
    assert_eq!(Reply::from_params(&reply.to_params()), reply);
    let Reply { verdict, moves, cells, message, mut details } = reply;
    if let Some(nodes) = details.get("nodes") {
        assert!(nodes.parse::<u64>().is_ok());
        details.set("nodes", "N");
    }
    format!("{verdict:?} {moves:?} {cells:?} {message:?} [{details}]")
}

#[test]
fn every_task_replies_and_refuses_as_released() {
    let mut transcript = Transcript::default();
    for (game, requests) in REQUESTS {
        for request in *requests {
            for task in ["solve", "hint", "count", "rewind"] {
                let request = format!("game={game}&task={task}&{request}");
                transcript.note_result(&request, start(&Params::parse(&request)).map(answer));
            }
        }
        for task in ["", "&task=Solve", &format!("&task=%09{}", "long".repeat(11))] {
            let request = format!("game={game}{task}");
            transcript.note_result(&request, start(&Params::parse(&request)).map(answer));
        }
    }
    transcript.assert_is("tasks");
    assert!(start(&Params::parse("task=solve&board=1+2/0+3")).is_err());
}

#[test]
fn the_solver_deals_and_refuses_as_released() {
    let mut transcript = Transcript::default();
    for (name, _) in REQUESTS {
        for options in OPTIONS {
            let request = format!("game={name}&task=deal&seed=week2&{options}");
            transcript.note_result(&request, start(&Params::parse(&request)).map(answer));
            let dealt = deal(Game::named(name).unwrap(), &Params::parse(options), "week2");
            transcript.note_result("  deal", dealt.map(|position| describe(&*position)));
        }
        let request = format!("game={name}&task=deal&rows=3");
        transcript.note_result(&request, start(&Params::parse(&request)).map(answer));
    }
    let large = deal(&puzzler::GAME, &Params::parse("rows=9&task=x&seed=x&game=x"), "week2");
    transcript.note_result("a large Puzzler", large);
    transcript.assert_is("solver-deals");
}

#[test]
fn a_reply_is_written_and_read_as_named_values() {
    let details = Params::parse("a=1&b=2");
    let reply = Reply {
        moves: "7 8".into(),
        cells: vec![1, 2],
        details,
        ..Reply::new(Verdict::Best, "Hi.")
    };
    let text = "verdict=best&moves=7+8&cells=1+2&message=Hi.&details=a%3D1%26b%3D2";
    assert_eq!(reply.to_params().to_string(), text);
    let odd = Reply::from_params(&Params::parse("verdict=x&cells=1+x+3"));
    assert_eq!(odd, Reply { cells: vec![1, 3], ..Reply::default() });
}

#[test]
fn the_lab_counts_and_explains_as_released() {
    let mut transcript = Transcript::default();
    let puzzle = sliding::GAME.read("4 1 3/7 2 6/0 5 8", &Params::new()).unwrap().start;
    for (name, algorithm) in Algorithm::NAMED {
        let mut search = Search::new(puzzle.of(), algorithm, Heuristic::Manhattan).unwrap();
        search.finish();
        let question = format!("{name}, {}", algorithm.title());
        transcript.note(question, format!("{} {:?}", search.reply().moves, search.counts()));
    }
    let puzzle = sliding::GAME.read("8 6 7/2 5 4/3 0 1", &Params::new()).unwrap().start;
    for (name, heuristic) in Heuristic::NAMED {
        let mut search =
            Search::new(puzzle.of(), Algorithm::AStar, heuristic).unwrap().with_budget(1);
        search.finish();
        transcript.note(format!("{name}, {}", heuristic.title()), search.reply().message);
        for term in search.explain(&search.path(0, 1)[0]) {
            transcript
                .note(format!("  {:?}", term.tiles), format!("{}: {}", term.moves, term.reason));
        }
    }
    transcript.assert_is("lab");
}

#[test]
fn the_solvers_own_types_give_their_answers() {
    let puzzle = sliding::GAME.read("123056478", &Params::new()).unwrap().start;
    let mut solver = ninefold_solve::sliding::Solver::new(puzzle.of());
    solver.finish();
    assert_eq!(
        (solver.solution(), solver.minimum(), solver.bound()),
        (Some(&[4, 7, 8][..]), Some(3), 3)
    );

    let deal = lightup::Deal::from_options(&Params::new()).unwrap();
    let mut generator = ninefold_solve::lightup::Generator::new(deal, "week2");
    generator.finish();
    let board = generator.puzzle().unwrap();
    assert_eq!(board.to_string(), "7:j2Ba2cBm2c2aB1j");
    assert_eq!(ninefold_solve::lightup::grade(board), Some(deal.difficulty()));

    let mut census = ninefold_solve::pieces::Census::new(&pieces::classic());
    census.finish();
    let counts = census.counts();
    assert_eq!([counts.raw, counts.up_to_rotation, counts.distinct].map(|it| it.value), [4, 1, 1]);

    let set = pieces::GAME.read(SET, &Params::new()).unwrap().start;
    let mut nearest = ninefold_solve::pieces::Nearest::new(set.of());
    nearest.finish();
    assert_eq!(nearest.solution().unwrap().to_string(), "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2");
}
