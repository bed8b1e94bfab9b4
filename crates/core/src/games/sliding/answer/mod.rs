//! Answers to a sliding puzzle: tiles, directions, both together, or the boards along the way.

mod boards;
mod moves;

pub use moves::{Notation, SlidingAnswer};

use super::{Board, Sliding};
use crate::answers::{AnswerForm, AnswerMoves, Grammar, drop_count};
use crate::import::table::whole;
use crate::text::{CleanText, normalize, plain};
use crate::{Direction, Refusal, refuse};
use moves::read_directions;

/// What a sentence may call the gap.
const GAP: [&str; 6] = ["blank", "gap", "empty", "space", "hole", "zero"];

/// Reads an answer in any form, and plays it for as long as it is legal.
pub fn read_answer(puzzle: &Sliding, text: &str) -> Result<(SlidingAnswer, AnswerForm), Refusal> {
    let bare = SlidingAnswer::read(puzzle, text);
    if bare.as_ref().is_ok_and(|answer| answer.solves) && !plain(text)?.contains(':') {
        return bare.map(in_its_notation);
    }
    let normal = normalize(text)?;
    let lines = Vec::from_iter(CleanText::new(&normal, |_| false).lines());
    let (mut boards, rest) = boards::take(puzzle.board().size(), &lines);
    let is_move = |word: &str| tokens(word).is_some();
    let grammar = Grammar { is_move: &is_move, is_filler: &|_| false, has_commas: false };
    // In “Move 7 from (2, 1) to (2, 0)”, the tile says it all.
    let rest =
        Vec::from_iter(rest.lines().map(|line| line.split(" from (").next().unwrap_or(line)))
            .join("\n");
    let mut lists = grammar.moves(&rest);
    if lines.iter().all(|line| !line.raw.trim_start().starts_with(line.text)) && boards.is_empty() {
        // The items of a list are all moves, and none is their count.
        lists = vec![lists.concat()];
    }

    // A program may first repeat what it was asked.
    let (start, goal) = (puzzle.board(), puzzle.target());
    let is_echo = boards.iter().all(|board| board == start || board == goal);
    if boards.len() > 2 && boards[0] == *start && boards[1] == *goal {
        boards.remove(1);
    }
    let has_boards = !boards.is_empty();
    boards.drain(..boards.iter().take_while(|board| *board == start).count());
    let walk = (along(puzzle, &boards), AnswerForm::Other("a sequence of boards"));

    // Sizes and the numbers of steps stand between boards. Anything more is moves, or a faulty board.
    let size = start.size();
    let is_aside = |list: &Vec<&str>| {
        let numbers: Option<Vec<usize>> = list.iter().copied().map(whole).collect();
        numbers.is_some_and(|it| it.len() == 1 || it == [size.rows, size.cols])
            || tokens(list[0]).is_none()
    };
    if has_boards && lists.iter().all(is_aside) && (walk.0.solves || !is_echo || lists.is_empty()) {
        return Ok(walk);
    }
    let listed = from_lists(puzzle, lists);
    let is_wrong = !listed.as_ref().is_ok_and(|(answer, _)| answer.solves);
    if is_echo || is_wrong && walk.0.solves { listed } else { Ok(walk) }
}

pub(super) fn moves(puzzle: &Sliding, text: &str) -> Result<AnswerMoves, Refusal> {
    let (answer, _) = read_answer(puzzle, text)?;
    Ok(AnswerMoves::new(answer.tiles, answer.illegal))
}

fn in_its_notation(answer: SlidingAnswer) -> (SlidingAnswer, AnswerForm) {
    let form = if answer.notation == Notation::Tiles { AnswerForm::Own } else { AnswerForm::Other };
    let form = form(answer.notation.describe());
    (answer, form)
}

/// The moves that lead through `boards`.
fn along(puzzle: &Sliding, boards: &[Board]) -> SlidingAnswer {
    SlidingAnswer::play(puzzle, Notation::Tiles, boards.len(), |now, step| {
        let (next, mut after) = (&boards[step], now.clone());
        let tile = next.tiles()[now.board().gap()];
        if after.slide(tile).is_err() || after.board() != next {
            refuse!("{next} isn't one move from {}.", now.board());
        }
        Ok(tile)
    })
}

/// One thing that a word of an answer says.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(usize),
    Way(Direction),
    Gap,
}

/// What a word says: `7`, `left`, `7L`, `UL2`, `4-7-8`, `north` or `blank`.
fn tokens(word: &str) -> Option<Vec<Token>> {
    if let Some(number) = whole(word) {
        return Some(vec![Token::Number(number)]);
    }
    let mut all = Vec::new();
    for piece in word.split(['-', '>', '*', '.', '_']).filter(|it| {
        !["", "move", "action", "direction"].iter().any(|name| it.eq_ignore_ascii_case(name))
    }) {
        let (digits, name) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        if !digits.is_empty() {
            all.push(Token::Number(digits.parse().unwrap_or(usize::MAX)));
        }
        let name = name.trim_end_matches("wards").trim_end_matches("ward");
        let is = |other: &&str| name.eq_ignore_ascii_case(other);
        let point = |c| "NESW".find(c).map(|at| Direction::ALL[at]);
        let mut ways = Vec::new();
        if let Some(at) = ["north", "east", "south", "west"].iter().position(is) {
            ways.push(Direction::ALL[at]);
        } else if GAP.iter().any(is) {
            all.push(Token::Gap);
        } else if read_directions(name, &mut ways).is_none() {
            ways = name.chars().map(point).collect::<Option<_>>()?;
        }
        all.extend(ways.into_iter().map(Token::Way));
    }
    (!all.is_empty()).then_some(all)
}

fn from_lists(
    puzzle: &Sliding,
    mut lists: Vec<Vec<&str>>,
) -> Result<(SlidingAnswer, AnswerForm), Refusal> {
    for list in &mut lists {
        // `4 → 7 → 8`
        let is_chain = list.len() % 2 == 1 && list.iter().skip(1).step_by(2).all(|it| *it == "→");
        if is_chain && list[0].is_ascii() {
            list.retain(|word| *word != "→");
        }
    }
    let as_written = |lists: &[Vec<&str>]| {
        SlidingAnswer::read(puzzle, &lists.concat().join(" ")).map(in_its_notation)
    };
    let (mut said, mut figures) = (Vec::new(), Vec::new());
    for list in &lists {
        let mut own = Vec::new();
        for word in list {
            let Some(more) =
                tokens(word).filter(|_| said.len() + own.len() <= SlidingAnswer::MOST_MOVES)
            else {
                // That names the word at fault, or the limit.
                return as_written(&lists);
            };
            own.extend(more);
        }
        match own[..] {
            [Token::Number(number)] => figures.push(number),
            _ => said.extend(own),
        }
    }
    let (mut numbers, mut ways) = (Vec::new(), Vec::new());
    for token in &said {
        match *token {
            Token::Number(number) => numbers.push(number),
            Token::Way(way) => ways.push(way),
            Token::Gap => {}
        }
    }
    if ways.is_empty() || ways.len() > SlidingAnswer::MOST_MOVES {
        lists
            .iter_mut()
            .for_each(|list| list.retain(|word| tokens(word) != Some(vec![Token::Gap])));
        let whole = as_written(&lists);
        if whole.as_ref().is_ok_and(|(answer, _)| answer.solves) {
            return whole;
        }
        drop_count(&mut lists, |count, rest| count == rest);
        return as_written(&lists);
    }

    if numbers.is_empty() && figures.len() >= ways.len().max(2) {
        // `tile: 7, direction: left`
        numbers = figures.split_off(figures.len() - ways.len());
    }
    if !figures.is_empty() && !figures.contains(&ways.len()) {
        refuse!(
            "The answer mixes the number {} with directions, of which it has {}.",
            figures[0],
            ways.len()
        );
    }
    let is_steps =
        [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + ways.len()));
    let is_gap = said.contains(&Token::Gap)
        || numbers.len() == ways.len() && numbers.iter().all(|&it| it == 0);
    let is_count = numbers == [ways.len()]
        && [said.first(), said.last()].contains(&Some(&Token::Number(ways.len())));
    let has_tiles = numbers.len() == ways.len() && !numbers.contains(&0);

    let both = has_tiles.then(|| with_tiles(puzzle, &numbers, &ways));
    // With one move, a count can't be told from a tile.
    let is_alone =
        numbers.is_empty() || is_count && ways.len() > 1 || is_steps || is_gap && !has_tiles;
    let play = if is_gap { SlidingAnswer::by_gap } else { SlidingAnswer::by_either };
    let alone = is_alone.then(|| play(puzzle, &ways));
    match (both, alone) {
        (Some(both), alone)
            if both.solves || !alone.as_ref().is_some_and(|it| it.solves) && !is_steps =>
        {
            Ok((both, AnswerForm::Other("tiles and the way each goes")))
        }
        (_, Some(alone)) => Ok(in_its_notation(alone)),
        _ => refuse!("The answer mixes tile numbers with directions, and not one of each a move."),
    }
}

fn with_tiles(puzzle: &Sliding, tiles: &[usize], ways: &[Direction]) -> SlidingAnswer {
    SlidingAnswer::play(puzzle, Notation::Tiles, tiles.len(), |now, step| {
        let (tile, way) = (tiles[step], ways[step]);
        let going = now.tile_going(way).filter(|&it| usize::from(it) == tile);
        going.ok_or_else(|| Refusal::new(format!("Tile {tile} can't go {}.", way.name())))
    })
}
