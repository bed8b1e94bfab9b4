use crate::games::sliding::Sliding;
use crate::games::sliding::text::rows::number;
use crate::text::{excerpt, has_word, plain, words};
use crate::{Direction, Position, Refusal, Status, refuse};

/// How an answer names its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// By the number of the tile that slides.
    Tiles,
    /// By the way that the tile goes, as Tatham and slidysim do.
    TileDirections,
    /// By the way that the gap goes, as AIMA and Berkeley do.
    GapDirections,
}

impl Notation {
    /// The notation in words that can follow “read as”.
    pub(super) fn describe(self) -> &'static str {
        ["tile numbers", "the way the tile goes", "the way the gap goes"][self as usize]
    }
}

/// Somebody's moves, played on a puzzle for as long as they are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlidingAnswer {
    /// The reading that was taken. Of the two for directions, it is the one that solves the puzzle
    /// or else stays legal for longer.
    pub notation: Notation,
    /// How many moves the answer has, legal or not.
    pub length: usize,
    /// The tiles that slid, up to the first illegal move.
    pub tiles: Vec<u8>,
    /// Why the move after those can't be made, if there is one.
    pub illegal: Option<Refusal>,
    /// Whether every move is legal and the last leaves the goal.
    pub solves: bool,
}

impl SlidingAnswer {
    /// How many moves an answer may have once its repeats are written out.
    pub(crate) const MOST_MOVES: usize = 1_000_000;

    /// Reads tile numbers, or directions such as `U D L R`, `URDL2` and `up`, and plays them.
    pub fn read(puzzle: &Sliding, text: &str) -> Result<Self, Refusal> {
        let text = plain(text)?;
        let (tiles, directions) = read_moves(unlabelled(&text), puzzle.board().size().area())?;
        if directions.is_empty() {
            return Ok(Self::play(puzzle, Notation::Tiles, tiles.len(), |_, step| {
                let tile = tiles[step];
                u8::try_from(tile).or_else(|_| refuse!("There is no tile {tile}."))
            }));
        }
        Ok(Self::by_either(puzzle, &directions))
    }

    pub(crate) fn by_either(puzzle: &Sliding, ways: &[Direction]) -> Self {
        let by_tile = Self::play(puzzle, Notation::TileDirections, ways.len(), |now, step| {
            let way = ways[step];
            now.tile_going(way)
                .ok_or_else(|| Refusal::new(format!("No tile can go {}.", way.name())))
        });
        let by_gap = Self::by_gap(puzzle, ways);
        let merit = |answer: &Self| (answer.solves, answer.tiles.len());
        if merit(&by_gap) > merit(&by_tile) { by_gap } else { by_tile }
    }

    pub(crate) fn by_gap(puzzle: &Sliding, ways: &[Direction]) -> Self {
        Self::play(puzzle, Notation::GapDirections, ways.len(), |now, step| {
            let stopped = || Refusal::new(format!("The gap can't go {}.", ways[step].name()));
            now.tile_going(ways[step].opposite()).ok_or_else(stopped)
        })
    }

    pub(crate) fn play(
        puzzle: &Sliding,
        notation: Notation,
        length: usize,
        tile_of: impl Fn(&Sliding, usize) -> Result<u8, Refusal>,
    ) -> Self {
        let (mut now, mut tiles) = (puzzle.clone(), Vec::new());
        let played = (0..length).try_for_each(|step| {
            let tile = tile_of(&now, step)?;
            now.slide(tile)?;
            tiles.push(tile);
            Ok(())
        });
        let solves = played.is_ok() && now.status() == Status::Won;
        Self { notation, length, tiles, illegal: played.err(), solves }
    }
}

/// Drops a label such as `Solution in 4 moves:`.
fn unlabelled(text: &str) -> &str {
    text.split_once(':').filter(|(label, _)| has_word(label)).map_or(text, |(_, moves)| moves)
}

/// The moves of an answer for a board of `area` cells. One of the two lists is empty.
fn read_moves(text: &str, area: usize) -> Result<(Vec<usize>, Vec<Direction>), Refusal> {
    let (mut tiles, mut directions) = (Vec::new(), Vec::new());
    let parts = words(text).flat_map(|word| word.split(['-', '>', '*', '.']));
    for word in parts.filter(|word| !word.is_empty()) {
        let step = tiles.len() + directions.len() + 1;
        let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
        // With no tile above 9, digits need no spaces; but 12 among other numbers is a wrong tile.
        if is_digits && area <= 10 && word.len() == text.trim().len() {
            tiles.extend(word.bytes().map(|digit| usize::from(digit - b'0')));
        } else if let Some(tile) = number(word) {
            tiles.push(tile);
        } else if read_directions(word, &mut directions).is_none() {
            refuse!("Move {step}, “{}”, is neither a tile nor a direction.", excerpt(word));
        }
        if tiles.len() + directions.len() > SlidingAnswer::MOST_MOVES {
            refuse!("The answer is too long: the limit is 1,000,000 moves.");
        }
        if !tiles.is_empty() && !directions.is_empty() {
            refuse!("Move {step}, “{}”, mixes tile numbers with directions.", excerpt(word));
        }
    }
    Ok((tiles, directions))
}

/// Adds the directions of one word, each a name, an initial or an arrow, perhaps with a count.
pub(crate) fn read_directions(word: &str, directions: &mut Vec<Direction>) -> Option<()> {
    let word = word.to_ascii_lowercase();
    let mut rest = word.as_str();
    while !rest.is_empty() && directions.len() <= SlidingAnswer::MOST_MOVES {
        let mut ways = Direction::ALL.into_iter().zip(["↑", "→", "↓", "←"]);
        let (way, after) = ways.find_map(|(way, arrow)| {
            let spellings = [way.name(), &way.name()[..1], arrow];
            Some((way, spellings.into_iter().find_map(|name| rest.strip_prefix(name))?))
        })?;
        rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = match &after[..after.len() - rest.len()] {
            "" => 1,
            digits => number(digits).filter(|&count| count > 0)?,
        };
        directions.extend(std::iter::repeat_n(way, count.min(SlidingAnswer::MOST_MOVES + 1)));
    }
    Some(())
}
