use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::column::Column;
use super::evaluator::ColorCounts;

const NOWHERE: u32 = u32::MAX;

/// How a position was reached: its parent's slot in the layer before, and a marble of the group.
#[derive(Clone, Copy, Default)]
pub(super) struct ParentLink {
    pub parent: u32,
    pub col: u8,
    pub row: u8,
}

/// What is kept of a position beside its columns.
#[derive(Clone, Copy, Default)]
pub(super) struct BeamNode {
    pub promise: i32,
    pub earned: i32,
    /// What the evaluator makes of the moves so far.
    pub worth: i32,
    pub counts: ColorCounts,
    pub link: ParentLink,
}

/// The most promising positions after some number of moves, each once.
pub(super) struct Layer<C> {
    room: usize,
    stride: usize,
    columns: Vec<C>,
    nodes: Vec<BeamNode>,
    /// Each slot once, the least promising on top. An entry may understate its slot's promise.
    queue: BinaryHeap<Reverse<(i32, u32)>>,
    /// What a newcomer has to beat.
    floor: i32,
    /// A hash table: the first slot of each bucket, and for each slot its hash and the next slot.
    buckets: Vec<u32>,
    chain: Vec<(u32, u32)>,
    /// Whether any position may have been lost for lack of room.
    pub overflowed: bool,
}

impl<C: Column> Layer<C> {
    /// How many bytes a position of `stride` columns takes.
    pub(super) fn bytes_each(stride: usize) -> usize {
        stride * size_of::<C>() + size_of::<BeamNode>() + 24
    }

    /// A layer for `room` positions of `stride` columns.
    pub(super) fn new(room: usize, stride: usize) -> Self {
        Self {
            room,
            stride,
            columns: Vec::with_capacity(room * stride),
            nodes: Vec::with_capacity(room),
            queue: BinaryHeap::with_capacity(room),
            floor: i32::MIN,
            buckets: vec![NOWHERE; room.next_power_of_two()],
            chain: Vec::with_capacity(room),
            overflowed: false,
        }
    }

    pub(super) fn clear(&mut self) {
        self.columns.clear();
        self.nodes.clear();
        self.queue.clear();
        self.buckets.fill(NOWHERE);
        self.chain.clear();
        (self.floor, self.overflowed) = (i32::MIN, false);
    }

    pub(super) fn nodes(&self) -> &[BeamNode] {
        &self.nodes
    }

    pub(super) fn columns(&self, slot: usize) -> &[C] {
        &self.columns[slot * self.stride..][..self.stride]
    }

    /// Whether a position of this promise is worth offering.
    #[inline]
    pub(super) fn wants(&self, promise: i32) -> bool {
        promise > self.floor
    }

    /// Keeps a position in place of the least promising, or of itself with fewer points.
    pub(super) fn offer(&mut self, columns: &[C], node: BeamNode) {
        let hash = (C::hash(columns) >> 32) as u32;
        let bucket = self.bucket(hash);
        let mut slot = self.buckets[bucket];
        while slot != NOWHERE {
            let (other, next) = self.chain[slot as usize];
            // The whole position is compared, so that a proof never rests on a hash.
            if other == hash && self.columns(slot as usize) == columns {
                let twin = &mut self.nodes[slot as usize];
                if node.earned > twin.earned {
                    *twin = BeamNode { promise: node.promise.max(twin.promise), ..node };
                }
                return;
            }
            slot = next;
        }
        let slot = if self.nodes.len() < self.room {
            let slot = self.nodes.len();
            self.columns.extend_from_slice(columns);
            self.nodes.push(node);
            self.chain.push((hash, NOWHERE));
            self.queue.push(Reverse((node.promise, slot as u32)));
            slot
        } else {
            self.overflowed = true;
            let Some(slot) = self.evict(node.promise) else { return };
            self.columns[slot * self.stride..][..self.stride].copy_from_slice(columns);
            self.nodes[slot] = node;
            slot
        };
        self.chain[slot] = (hash, std::mem::replace(&mut self.buckets[bucket], slot as u32));
    }

    /// Frees the least promising slot for a position of `promise`, if that is an improvement.
    fn evict(&mut self, promise: i32) -> Option<usize> {
        let slot = loop {
            let mut least = self.queue.peek_mut()?;
            let Reverse((listed, slot)) = *least;
            let actual = self.nodes[slot as usize].promise;
            if listed == actual {
                self.floor = actual;
                if promise <= actual {
                    return None;
                }
                *least = Reverse((promise, slot));
                break slot;
            }
            *least = Reverse((actual, slot));
        };
        let (hash, after) = self.chain[slot as usize];
        let bucket = self.bucket(hash);
        let mut pointer = self.buckets[bucket];
        if pointer == slot {
            self.buckets[bucket] = after;
        } else {
            while self.chain[pointer as usize].1 != slot {
                pointer = self.chain[pointer as usize].1;
            }
            self.chain[pointer as usize].1 = after;
        }
        Some(slot as usize)
    }

    fn bucket(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.buckets.len() as u64) >> 32) as usize
    }
}
