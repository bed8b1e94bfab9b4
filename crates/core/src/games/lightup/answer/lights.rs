use std::collections::BTreeSet;

use crate::games::lightup::import::IMPORTER;
use crate::games::lightup::{Board, BrokenRule, Field, LightUp, Lighting, cnf};
use crate::play::typed;
use crate::text::{excerpt, plain};
use crate::{Params, Position, Refusal, refuse};

/// What someone says of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LightUpAnswer {
    /// The lights go on these cells.
    Lights(Vec<usize>),
    /// It has no solution.
    Unsolvable,
}

impl LightUpAnswer {
    /// Reads an answer to `puzzle`: a SAT solver's output, a list of moves, or the same board with
    /// its lights, in any format.
    pub fn read(puzzle: &Board, text: &str) -> Result<Self, Refusal> {
        let (puzzle, cleaned) = (puzzle.without_lights(), plain(text)?);
        if let Some(answer) = read_model(&puzzle, &cleaned) {
            return answer;
        }
        if cleaned.contains('-')
            && let Some(answer) = Self::read_list(&puzzle, text)
        {
            return answer;
        }
        let first = cleaned.split_ascii_whitespace().next().unwrap_or_default();
        let answered = if first.starts_with(['L', 'X', 'E']) && first.contains(',') {
            let mut position: Box<dyn Position> = Box::new(LightUp::new(puzzle.clone()));
            position.play_all(&cleaned)?;
            position
        } else {
            match IMPORTER.read(text, &Params::new()) {
                Ok(reading) => reading.current()?,
                Err(fault) => return Self::read_list(&puzzle, text).ok_or(fault)?,
            }
        };
        let board = typed::<LightUp>(&*answered)?.board();
        if board.size() != puzzle.size() {
            // A few small numbers look like a row of clues.
            if let Some(answer) = Self::read_list(&puzzle, text) {
                return answer;
            }
            refuse!("The answer is {} but the puzzle is {}.", board.size(), puzzle.size());
        }
        let changed = |&cell: &usize| {
            let field = board.fields()[cell];
            field != Field::Light && field != puzzle.fields()[cell]
        };
        if let Some(cell) = (0..puzzle.size().area()).find(changed) {
            refuse!(
                "The answer is to another puzzle: they differ at {}.",
                board.size().place(cell)
            );
        }
        Ok(Self::Lights(board.lights().collect()))
    }

    /// Reads literals as a program prints a list, `[-1, 2, -3]`, or the true ones up to a 0.
    pub(crate) fn read_list(puzzle: &Board, text: &str) -> Option<Result<Self, Refusal>> {
        let cleaned = plain(text).ok()?;
        let words =
            || cleaned.split([' ', '\n', ',', '[', ']', '(', ')']).filter(|it| !it.is_empty());
        let numbers: Vec<i32> = words().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let literals = numbers.strip_suffix(&[0]).unwrap_or(&numbers);
        let is_marked = literals.len() < numbers.len() || cleaned.contains(['[', '-']);
        // The rows of a board have the same number many times.
        let variables: BTreeSet<u32> = literals.iter().map(|it| it.unsigned_abs()).collect();
        let is_list = is_marked && variables.len() == literals.len() && !variables.contains(&0);
        is_list.then(|| read_literals(puzzle, words()))
    }
}

impl Board {
    /// This puzzle with `lights` in place of its own, and every rule that they break. Cells that
    /// aren't on the board are ignored.
    pub fn judge(&self, lights: &[usize]) -> (Self, Vec<BrokenRule>) {
        let (mut board, mut faults) = (self.without_lights(), Vec::new());
        for &cell in lights.iter().filter(|&&cell| cell < self.size().area()) {
            let (row, col) = self.size().row_col(cell);
            if board.set_light(row, col).is_err() {
                faults.push(BrokenRule::OnBlock(cell));
            }
        }
        faults.extend(Lighting::of(&board).faults());
        (board, faults)
    }
}

/// Reads the competitions' `s` and `v` lines, MiniSat's result file, or bare literals.
fn read_model(puzzle: &Board, text: &str) -> Option<Result<LightUpAnswer, Refusal>> {
    let lines = text.lines().filter(|line| *line != "c" && !line.starts_with("c "));
    let mut words = lines
        .flat_map(str::split_ascii_whitespace)
        .filter(|word| !matches!(*word, "s" | "v"))
        .peekable();
    let is_number = |word: &str| word.parse::<i32>().is_ok();
    match words.peek()?.to_ascii_uppercase().as_str() {
        "SAT" | "SATISFIABLE" => drop(words.next()),
        "UNSAT" | "UNSATISFIABLE" | "UNSOLVABLE" => return Some(Ok(LightUpAnswer::Unsolvable)),
        "UNKNOWN" | "INDET" | "INDETERMINATE" => {
            return Some(Err(Refusal::new("The solver gave up without an answer.")));
        }
        _ if text.lines().any(|line| line.starts_with("v ")) => {}
        // Without a minus sign, numbers are more likely a console print-out.
        _ if words.clone().all(is_number) && text.contains('-') => {}
        _ => return None,
    }
    Some(read_literals(puzzle, words))
}

/// Variables beyond the board are ignored: an encoding of one's own may have helpers.
fn read_literals<'a>(
    puzzle: &Board,
    words: impl Iterator<Item = &'a str>,
) -> Result<LightUpAnswer, Refusal> {
    let mut values = vec![None; puzzle.size().area()];
    let mut is_empty = true;
    for word in words.take_while(|word| *word != "0") {
        let Some(literal) = word.parse::<i32>().ok().filter(|&literal| literal != 0) else {
            refuse!("“{}” in the solver's output isn't a literal.", excerpt(word));
        };
        is_empty = false;
        if let Some(value) = values.get_mut(cnf::cell_of(literal))
            && value.replace(literal > 0) == Some(literal < 0)
        {
            refuse!("The solver's output makes variable {} both true and false.", literal.abs());
        }
    }
    if is_empty {
        refuse!(
            "The solver's output has no model. Run it so that it prints the variables' values."
        );
    }
    let lights = (0..values.len()).filter(|&cell| values[cell] == Some(true));
    Ok(LightUpAnswer::Lights(lights.collect()))
}
