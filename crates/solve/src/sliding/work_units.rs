//! How several jobs share one round of a proof, with nothing in common but messages.
//!
//! Each job searches the first few moves itself, and sorts the nodes at that depth into work units by
//! their moves, so that all agree on what a unit is. Each takes the units in an order of its own, and
//! skips those that it hears are done. None waits for another, so any may come late or go away.

/// The depth at which nodes are sorted into units.
pub(super) const DEPTH: u16 = 12;

const UNITS: usize = DoneUnits::BITS as usize;

/// The units of a round that have been searched, a bit each.
pub(super) type DoneUnits = u128;

/// One job's view of a round.
pub(super) struct WorkUnits<Node> {
    /// The job's number among those that share the proof.
    pub seat: usize,
    waiting: Vec<Vec<Node>>,
    current: Option<usize>,
    pub done: DoneUnits,
}

impl<Node: Clone> WorkUnits<Node> {
    pub fn new(seat: usize) -> Self {
        Self { seat, waiting: vec![Vec::new(); UNITS], current: None, done: 0 }
    }

    /// Sets aside the `node` that the gap reaches by these `ways`.
    pub fn put(&mut self, ways: u64, node: Node) {
        let hash = ways.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.waiting[(hash >> (u64::BITS - UNITS.ilog2())) as usize].push(node);
    }

    /// Counts the current unit as done, and gives the nodes of the next, unless the round is over.
    pub fn take(&mut self) -> Option<Vec<Node>> {
        self.done |= self.current.map_or(0, |unit| 1 << unit);
        // The first two seats work towards each other. Any odd stride comes to every unit.
        let unit = |turn: usize| (turn + (UNITS - 1) * self.seat * (2 * turn + 1)) % UNITS;
        self.current = (0..UNITS).map(unit).find(|&unit| self.done >> unit & 1 == 0);
        self.current.map(|unit| std::mem::take(&mut self.waiting[unit]))
    }

    /// Learns what another job has `done`, and says whether that includes the current unit.
    pub fn hear(&mut self, done: DoneUnits) -> bool {
        self.done |= done;
        self.current.is_some_and(|unit| done >> unit & 1 == 1)
    }
}
