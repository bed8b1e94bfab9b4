//! How several jobs share one round of a proof, with nothing in common but messages.
//!
//! Each job searches the first few moves itself, and sorts the nodes at that depth into lots by
//! their moves, so that all agree on what a lot is. Each takes the lots in an order of its own, and
//! skips those that it hears are done. None waits for another, so any may come late or go away.

/// The depth at which nodes are sorted into lots.
pub(super) const DEPTH: u16 = 12;

const LOTS: usize = Done::BITS as usize;

/// The lots of a round that have been searched, a bit each.
pub(super) type Done = u128;

/// One job's view of a round.
pub(super) struct Lots<Node> {
    /// The job's number among those that share the proof.
    pub seat: usize,
    waiting: Vec<Vec<Node>>,
    current: Option<usize>,
    pub done: Done,
}

impl<Node: Clone> Lots<Node> {
    pub fn new(seat: usize) -> Self {
        Self { seat, waiting: vec![Vec::new(); LOTS], current: None, done: 0 }
    }

    /// Sets aside the `node` that the gap reaches by these `ways`.
    pub fn put(&mut self, ways: u64, node: Node) {
        let hash = ways.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.waiting[(hash >> (u64::BITS - LOTS.ilog2())) as usize].push(node);
    }

    /// Counts the current lot as done, and gives the nodes of the next, unless the round is over.
    pub fn take(&mut self) -> Option<Vec<Node>> {
        self.done |= self.current.map_or(0, |lot| 1 << lot);
        // The first two seats work towards each other. Any odd stride comes to every lot.
        let lot = |turn: usize| (turn + (LOTS - 1) * self.seat * (2 * turn + 1)) % LOTS;
        self.current = (0..LOTS).map(lot).find(|&lot| self.done >> lot & 1 == 0);
        self.current.map(|lot| std::mem::take(&mut self.waiting[lot]))
    }

    /// Learns what another job has `done`, and says whether that includes the current lot.
    pub fn hear(&mut self, done: Done) -> bool {
        self.done |= done;
        self.current.is_some_and(|lot| done >> lot & 1 == 1)
    }
}
