use rand::Rng;
use rand_pcg::Pcg32;

/// The random numbers behind every deal.
///
/// A seed must deal the same board on every platform and in every release. So the generator is a
/// named one (PCG XSH RR 64/32), and ranges and shuffles are drawn here: rand's own may change in
/// a minor release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The sequence that `seed` stands for.
    pub fn from_seed(seed: &str) -> Self {
        Self(Pcg32::new(digest(1, seed), digest(2, seed)))
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`, each as likely as any other.
    ///
    /// # Panics
    /// If `bound` is 0 or doesn't fit 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("the bound fits 32 bits");
        let biased = bound.wrapping_neg() % bound;
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            if product as u32 >= biased {
                return (product >> 32) as usize;
            }
        }
    }

    /// Puts `items` in an order that is as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A hash of `text` that is the same on every platform and in every release.
pub(crate) fn digest(salt: u64, text: &str) -> u64 {
    text.bytes().fold(salt, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// One round of SplitMix64, so that seeds which differ in one letter share nothing.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
