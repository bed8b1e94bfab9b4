//! Constants, names and the errors' sentences.

use ninefold_core::lightup::{self, Field, cnf};
use ninefold_core::sorter::{Kind, Mix, Shade};
use ninefold_core::{Difficulty, Direction, Game, Random, SaveError, Size, Status};
use ninefold_core::{pieces, puzzler, sliding, text};

use crate::recorded::Transcript;

#[test]
fn constants_keep_their_values() {
    assert_eq!((Game::DEAL_VERSION, text::LIMIT, ninefold_solve::SLICE), (1, 1_048_576, 20_000));
    let sides =
        [sliding::SIDES, puzzler::SIDES, lightup::SIDES, lightup::Deal::SIDES, pieces::SIDES];
    assert_eq!(sides, [2..=16, 1..=30, 1..=128, 1..=40, 2..=8]);
    assert_eq!((sliding::GAP, puzzler::EMPTY, pieces::Side::COUNT), (0, b'.', 52));
    assert_eq!((puzzler::MAX_COLORS, puzzler::CLEARING_BONUS), (9, 1000));
    assert_eq!((Shade::DARK_BELOW, Shade::WHITE_ABOVE), (230, 675));
}

#[test]
fn names_and_lists_stay_as_released() {
    let mut transcript = Transcript::default();
    let mut note =
        |name: &str, value: &dyn std::fmt::Debug| transcript.note(name, format!("{value:?}"));
    note("difficulties", &(Difficulty::NAMED, Difficulty::default()));
    note("directions", &Direction::ALL.map(|way| (way, way.name(), way.opposite())));
    note("statuses", &[Status::Playing, Status::Won, Status::Stuck].map(Status::name));
    note("goals", &sliding::Goal::NAMED.map(|goal| goal.to_string()));
    note("bands", &Difficulty::NAMED.map(|(_, it)| *sliding::band(it, Size::new(4, 4)).start()));
    use sliding::Notation::{GapDirections, TileDirections, Tiles};
    note("notations", &[Tiles, TileDirections, GapDirections].map(sliding::Notation::describe));
    note("rules", &[puzzler::Rules::default(), puzzler::Rules::SameGame].map(puzzler::Rules::name));
    note("clauses", &cnf::Rule::ALL.map(|rule| (rule, rule.title())));
    note("shades", &Shade::ALL.map(|it| (it, it.name(), Mix::Uniform.expected(it))));
    note("targets", &[Kind::Laundry, Kind::Grades].map(Kind::targets));
    note("classic", &pieces::classic().to_string());
    note("ready", &lightup::ready("a").map(|puzzle| puzzle.to_string()));
    let (mut random, mut items) = (Random::from_seed("a"), [1, 2, 3, 4, 5]);
    random.shuffle(&mut items);
    note("random", &(items, random.bits(), random.below(1000)));
    transcript.assert_is("names");
}

#[test]
fn errors_and_faults_say_the_same() {
    let mut transcript = Transcript::default();
    let size = Size::new(2, 3);
    let errors: &[&dyn std::error::Error] = &[
        &SaveError::Newer,
        &SaveError::Damaged,
        &sliding::BoardError::Size(size),
        &sliding::BoardError::Count(size, 1),
        &sliding::BoardError::NoSuchTile(size, 9),
        &sliding::BoardError::Repeated { twice: 1, missing: 2 },
        &sliding::SlideError::NoSuchTile(9),
        &sliding::SlideError::NotBesideGap(1),
        &puzzler::BoardError::Size(size),
        &puzzler::BoardError::Count(size, 1),
        &puzzler::BoardError::NotAMarble(size.place(4)),
        &puzzler::BoardError::Colors(10),
        &puzzler::RemoveError::OffBoard(4, 5, size),
        &puzzler::RemoveError::Empty(0, 1),
        &puzzler::RemoveError::Lone(0, 1),
        &lightup::BoardError::Size(size),
        &lightup::BoardError::Count(size, 1),
        &lightup::BoardError::Outside(4, 5),
        &lightup::BoardError::Constraint(5),
        &lightup::BoardError::Holds(0, 1, Field::Empty),
        &lightup::BoardError::Holds(0, 1, Field::Light),
        &lightup::BoardError::Holds(0, 1, Field::Block),
        &lightup::BoardError::Holds(0, 1, Field::Clue(2)),
        &pieces::BoardError::Size(size),
        &pieces::BoardError::Count(size, 1),
        &pieces::PieceError::Letter('0'),
        &pieces::PieceError::Letter('?'),
        &pieces::PieceError::Half('3'),
        &pieces::PieceError::Length,
    ];
    for error in errors {
        transcript.note(format!("{error:?}"), error);
    }
    let board: lightup::Board = "3:3b2a0aBa".parse().unwrap();
    for fault in board.judge(&[0, 1, 2]).1 {
        transcript.note(format!("{fault:?}"), fault.describe(board.size()));
    }
    let board: lightup::Board = "3:3c2bB1".parse().unwrap();
    for clause in [0, 1, 4, 8].into_iter().flat_map(|cell| cnf::clauses_of(&board, cell)) {
        transcript.note(format!("{:?}", clause.literals), clause.describe(&board));
    }
    transcript.assert_is("errors");
}
