//! Ninefold's own text is read strictly, and other people's by `import`.

use ninefold_core::pieces::{PartialPiece, PieceError, classic};
use ninefold_core::{Game, Link, Params};

#[test]
fn only_an_import_skips_or_guesses() {
    for (game, text, options) in [
        ("sliding", "Week 2\n1 2/0 3", ""),
        ("sliding", "123456708", ""),
        ("sliding", "1 2/_ 3", ""),
        ("sliding", "1 2/0 3", "goal=0,1,2,3"),
        ("puzzler", "abb/cde", ""),
        ("puzzler", "AB/..", ""),
        ("lightup", "3:a", ""),
        ("lightup", "3:z", ""),
        ("pieces", "B1G1S1O1 B1O1G1G2 S2B1O1O1 B2G2O1S1", ""),
        ("grades", "62 90", ""),
        ("laundry", "#000000", ""),
        ("lab", "123456708 and 123456078", "quiz=heuristic"),
        ("lab", "1 2/0 3", "quiz=heuristic&goal=0,1,2,3"),
    ] {
        let (game, options) = (Game::named(game).unwrap(), Params::parse(options));
        assert!(game.parse(text, &options).is_err(), "{text}");
        let written = game.import(text, &options).expect(text).start.to_params();
        assert_eq!(game.restore(&written).unwrap().to_params(), written);
    }
}

#[test]
fn a_links_goal_may_be_in_any_form() {
    for goal in ["1+2+3/8+0+4/7+6+5", "123804765", "[1,2,3,8,_,4,7,6,5]", "3x3:1,2,3,8,0,4,7,6,5"] {
        for page in ["sliding?", "lab?quiz=heuristic&"] {
            let link = Link::parse(&format!("#/{page}goal={goal}")).unwrap();
            let dealt = link.game().deal(&link.options(), "a").unwrap().unwrap();
            let given = link.game().import("123456708", link.params()).unwrap().start;
            for position in [dealt, given] {
                assert_eq!(position.options().get("goal"), Some("1 2 3/8 0 4/7 6 5"), "{link}");
            }
        }
    }
}

#[test]
fn a_piece_reads_at_every_stage_of_being_entered() {
    let piece = classic().pieces()[0];
    for blanks in 0..16 {
        let side = |at: usize| (blanks >> at & 1 == 0).then_some(piece.0[at]);
        let partial = PartialPiece(std::array::from_fn(side));
        let word = partial.to_string();
        assert_eq!(word.parse(), Ok(partial));
        assert_eq!(partial.whole(), (blanks == 0).then_some(piece));
        for end in 0..=word.len() {
            let typed = std::array::from_fn(|at| side(at).filter(|_| at < end / 2));
            assert_eq!(PartialPiece::from_prefix(&word[..end]), Ok(PartialPiece(typed)));
        }
    }
    assert_eq!(PartialPiece::from_prefix("S3"), Err(PieceError::Half('3')));
    assert_eq!(PartialPiece::from_prefix("S2G2B1G2S2"), Err(PieceError::Length));
    assert_eq!(PartialPiece::from_prefix("S2_1"), Err(PieceError::Letter('_')));
}
