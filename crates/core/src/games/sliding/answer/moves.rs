//! The words of a list of moves, and playing them.

use crate::answers::{AnswerForm, Fit, Reading};
use crate::games::sliding::Sliding;
use crate::import::table::whole;
use crate::text::excerpt;
use crate::{Direction, Position, Refusal, Status, refuse};

/// How many moves an answer may have once its repeats are written out.
const MOST_MOVES: usize = 1_000_000;

/// What a sentence may call the gap.
const GAP: [&str; 6] = ["blank", "gap", "empty", "space", "hole", "zero"];

/// Somebody's moves, played on a puzzle for as long as they are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlidingAnswer {
    /// How many moves the answer has, legal or not.
    pub length: usize,
    /// The tiles that slid, up to the first illegal move.
    pub tiles: Vec<u8>,
    /// Why the move after those can't be made, if there is one.
    pub illegal: Option<Refusal>,
    /// Whether every move is legal and the last leaves the goal.
    pub solves: bool,
}

/// Plays an answer of `length` moves in some `form`, whose tiles `tile_of` gives.
pub(super) fn play(
    puzzle: &Sliding,
    length: usize,
    form: AnswerForm,
    tile_of: impl Fn(&Sliding, usize) -> Result<u8, Refusal>,
) -> (SlidingAnswer, AnswerForm, Fit) {
    let (mut now, mut tiles) = (puzzle.clone(), Vec::new());
    let played = (0..length).try_for_each(|step| {
        let tile = tile_of(&now, step)?;
        now.slide(tile)?;
        tiles.push(tile);
        Ok(())
    });
    let solves = played.is_ok() && now.status() == Status::Won;
    let fit = Fit { solves, legal_moves: tiles.len() };
    (SlidingAnswer { length, tiles, illegal: played.err(), solves }, form, fit)
}

/// One thing that a word of an answer says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Number(usize),
    /// A direction, so many times.
    Way(Direction, usize),
    Gap,
}

/// What a word says: `7`, `left`, `7L`, `UL2`, `4-7-8`, `north` or `blank`.
pub(super) fn tokens(word: &str) -> Option<Vec<Token>> {
    if let Some(number) = whole(word) {
        return Some(vec![Token::Number(number)]);
    }
    let mut all = Vec::new();
    for piece in word.split(['-', '>', '*', '.', '_']).filter(|it| {
        !["", "move", "action", "direction"].iter().any(|name| it.eq_ignore_ascii_case(name))
    }) {
        let (number, name) = leading_number(piece);
        all.extend(number.map(Token::Number));
        let name = name.trim_end_matches("wards").trim_end_matches("ward");
        let is = |other: &&str| name.eq_ignore_ascii_case(other);
        let point = |c| "NESW".find(c).map(|at| Token::Way(Direction::ALL[at], 1));
        if let Some(at) = ["north", "east", "south", "west"].iter().position(is) {
            all.push(Token::Way(Direction::ALL[at], 1));
        } else if GAP.iter().any(is) {
            all.push(Token::Gap);
        } else {
            all.extend(directions(name).or_else(|| name.chars().map(point).collect())?);
        }
    }
    (!all.is_empty() && word != "-1").then_some(all)
}

fn leading_number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX) as usize), rest)
}

/// The directions of one word, each a name, an initial or an arrow, perhaps with a count.
fn directions(word: &str) -> Option<Vec<Token>> {
    let (word, mut all) = (word.to_ascii_lowercase(), Vec::new());
    let mut rest = word.as_str();
    while !rest.is_empty() {
        let mut ways = Direction::ALL.into_iter().zip(["↑", "→", "↓", "←"]);
        let (way, (count, after)) = ways.find_map(|(way, arrow)| {
            let spellings = [way.name(), &way.name()[..1], arrow];
            Some((way, leading_number(spellings.iter().find_map(|it| rest.strip_prefix(it))?)))
        })?;
        all.push(Token::Way(way, Some(count.unwrap_or(1)).filter(|&count| count > 0)?));
        rest = after;
    }
    Some(all)
}

/// How many directions `words` have, or else how many numbers.
pub(super) fn count(words: &[&str]) -> usize {
    let all = Vec::from_iter(words.iter().filter_map(|word| tokens(word)).flatten());
    let ways =
        all.iter().filter_map(|it| if let Token::Way(_, times) = it { Some(*times) } else { None });
    ways.reduce(usize::saturating_add).unwrap_or(all.iter().filter(|&&it| it != Token::Gap).count())
}

/// Plays tile numbers, directions, or both. Of two readings it takes the one that gets further.
pub(super) fn read(puzzle: &Sliding, words: &[&str]) -> Reading<SlidingAnswer> {
    if count(words) > MOST_MOVES {
        refuse!("The answer is too long: the limit is 1,000,000 moves.");
    }
    // `4 → 7 → 8`
    let is_chain = words.len() % 2 == 1 && words.iter().skip(1).step_by(2).all(|it| *it == "→");
    let (mut numbers, mut ways, mut said) = (Vec::new(), Vec::new(), Vec::new());
    for word in words.iter().step_by(if is_chain && words[0].is_ascii() { 2 } else { 1 }) {
        let unknown = || format!("“{}” is neither a tile nor a direction.", excerpt(word));
        for token in tokens(word).ok_or_else(|| Refusal::new(unknown()))? {
            match token {
                Token::Number(number) => numbers.push(number),
                Token::Way(way, times) => ways.extend(std::iter::repeat_n(way, times)),
                Token::Gap => {}
            }
            said.push(token);
        }
    }
    if ways.is_empty() {
        return by_number(puzzle, words, numbers);
    }
    let has_tiles = numbers.len() == ways.len() && !numbers.contains(&0);
    let is_gap = said.contains(&Token::Gap) || numbers == vec![0; ways.len()];
    // Other numbers count the steps, or are figures before and after all the directions.
    let counts = |first, more| numbers.iter().copied().eq(first..ways.len() + more);
    let runs = said.split(|it| matches!(it, Token::Number(_))).filter(|it| !it.is_empty()).count();
    let is_alone =
        counts(1, 1) || counts(0, 0) || counts(0, 1) || !has_tiles && (is_gap || runs == 1);

    let by = |how, going: &dyn Fn(&Sliding, Direction, usize) -> Result<u8, String>| {
        let tile_of = |now: &Sliding, step| going(now, ways[step], step).map_err(Refusal::new);
        play(puzzle, ways.len(), AnswerForm::Other(how), tile_of)
    };
    let by_gap = is_alone.then(|| {
        by("the way the gap goes", &|now, way, _| {
            now.tile_going(way.opposite())
                .ok_or_else(|| format!("The gap can't go {}.", way.name()))
        })
    });
    let by_tile = (is_alone && !is_gap).then(|| {
        by("the way the tile goes", &|now, way, _| {
            now.tile_going(way).ok_or_else(|| format!("No tile can go {}.", way.name()))
        })
    });
    let by_both = has_tiles.then(|| {
        by("tiles and the way each goes", &|now, way, step| {
            let going = now.tile_going(way).filter(|&it| usize::from(it) == numbers[step]);
            going.ok_or_else(|| format!("Tile {} can't go {}.", numbers[step], way.name()))
        })
    });
    let mixed = "The answer mixes tile numbers with directions, and not one of each a move.";
    let best = [by_gap, by_tile, by_both].into_iter().flatten().max_by_key(|&(.., fit)| fit);
    best.ok_or_else(|| Refusal::new(mixed))
}

fn by_number(puzzle: &Sliding, words: &[&str], mut tiles: Vec<usize>) -> Reading<SlidingAnswer> {
    let size = puzzle.board().size();
    // With no tile above 9, digits need no spaces; but 12 among other numbers is a wrong tile.
    if size.area() <= 10 && words.len() == 1 && words[0].bytes().all(|it| it.is_ascii_digit()) {
        tiles = words[0].bytes().map(|digit| usize::from(digit - b'0')).collect();
    }
    if tiles.contains(&0) {
        refuse!("These numbers are no tiles to slide, since one is 0, and no {size} boards.");
    }
    Ok(play(puzzle, tiles.len(), AnswerForm::Own("tile numbers"), |_, step| {
        u8::try_from(tiles[step]).or_else(|_| refuse!("There is no tile {}.", tiles[step]))
    }))
}
