//! The puzzle's formula in batsat, worked on in slices.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, Var, lbool};
use ninefold_core::lightup::{Board, cnf};

/// How many conflicts one slice of search may meet. It is fixed, so that a caller's budget has no
/// say in which solution is found.
const CONFLICTS: u32 = 100;

/// How many literals are handed to the solver in one slice.
const LITERALS: u64 = 10_000;

/// Stops a search once it has learnt a slice's worth of clauses.
struct ConflictLimit(u32);

impl Callbacks for ConflictLimit {
    fn on_start(&mut self) {
        self.0 = 0;
    }

    fn on_new_clause(&mut self, _clause: &[Lit], kind: ClauseKind) {
        self.0 += u32::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0 >= CONFLICTS
    }
}

/// The answer to "is there a solution like this?".
pub(super) enum SatAnswer {
    /// Yes: for each cell, whether it has a light.
    Found(Vec<bool>),
    /// No, and these cells' assumptions are enough to rule it out.
    None(Vec<usize>),
}

/// Answers questions about one puzzle's solutions, and keeps what it learns between them.
pub(super) struct Sat {
    pub puzzle: Board,
    solver: batsat::Solver<ConflictLimit>,
    /// How many cells' clauses the solver has.
    loaded: usize,
    /// Literals loaded and propagated: the measure of a job's work.
    pub work: u64,
}

fn literal(cell: usize, light: bool) -> Lit {
    Lit::new(Var::unsafe_from_idx(cell as u32), light)
}

impl Sat {
    pub fn new(puzzle: &Board) -> Self {
        let mut sat = Self { loaded: 0, ..Self::without_rules(puzzle, 0) };
        for _ in puzzle.fields() {
            // Always guess a light. Guessing its lack, or what a cell had last, leads on an open
            // board to more dark rows than free columns, which a SAT solver takes ages to refute.
            sat.solver.new_var(lbool::TRUE, true);
        }
        sat
    }

    /// A solver for another formula than the puzzle's, with so many `variables`, the cells first.
    pub fn without_rules(puzzle: &Board, variables: usize) -> Self {
        // Each slice starts the limit on learnt clauses afresh, so it would never grow by itself.
        let options = SolverOpts { min_learnts_lim: 10_000, ..SolverOpts::default() };
        let solver = batsat::Solver::new(options, ConflictLimit(0));
        let mut sat =
            Self { puzzle: puzzle.without_lights(), solver, loaded: puzzle.size().area(), work: 0 };
        (0..variables).for_each(|_| _ = sat.new_variable());
        sat
    }

    /// A variable beyond the cells, which is false unless it must be true.
    pub fn new_variable(&mut self) -> usize {
        self.solver.new_var(lbool::FALSE, true).idx() as usize
    }

    pub fn add(&mut self, clause: &[(usize, bool)]) {
        self.solver
            .add_clause_reuse(&mut clause.iter().map(|&(it, value)| literal(it, value)).collect());
    }

    /// Whether a variable has this value in what was found last.
    pub fn holds(&self, (variable, value): (usize, bool)) -> bool {
        self.solver.value_lit(literal(variable, value)) == lbool::TRUE
    }

    /// Works for a slice on finding a solution in which each cell of `assumed` has a light or none.
    /// Until it gives an outcome, ask the same again.
    pub fn ask(&mut self, assumed: &[(usize, bool)]) -> Option<SatAnswer> {
        let area = self.puzzle.size().area();
        if self.loaded < area {
            self.load();
            return None;
        }
        let assumed: Vec<Lit> = assumed.iter().map(|&(cell, light)| literal(cell, light)).collect();
        let before = self.solver.num_propagations();
        let result = self.solver.solve_limited(&assumed);
        // A propagation visits a clause for each cell in sight.
        let cost = 2 + self.solver.num_clauses() / area as u64;
        self.work += (self.solver.num_propagations() - before) * cost + area as u64;
        if result == lbool::TRUE {
            Some(SatAnswer::Found((0..area).map(|cell| self.holds((cell, true))).collect()))
        } else if result == lbool::FALSE {
            let core = self.solver.unsat_core().iter();
            Some(SatAnswer::None(core.map(|literal| literal.var().idx() as usize).collect()))
        } else {
            None
        }
    }

    fn load(&mut self) {
        let (end, mut clause) = (self.work + LITERALS, Vec::new());
        while self.loaded < self.puzzle.size().area() && self.work < end {
            cnf::visit_cell(&self.puzzle, self.loaded, &mut |_, literals| {
                clause.clear();
                clause.extend(literals.iter().map(|&it| literal(cnf::cell_of(it), it > 0)));
                self.solver.add_clause_reuse(&mut clause);
                self.work += literals.len() as u64;
            });
            self.loaded += 1;
        }
    }

    /// Rules out `solution`. No solution has all the lights of another and more, since those would
    /// be shone on, so it is enough to say that one of its lights must go.
    pub fn exclude(&mut self, solution: &[bool]) {
        let lights = (0..solution.len()).filter(|&cell| solution[cell]);
        self.add(&Vec::from_iter(lights.map(|cell| (cell, false))));
    }
}
