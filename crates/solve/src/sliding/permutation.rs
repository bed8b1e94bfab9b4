//! Permutations by their rank in dictionary order.

pub(super) fn rank_of(list: &[u8]) -> usize {
    list.iter().enumerate().fold(0, |rank, (place, item)| {
        rank * (list.len() - place) + list[place..].iter().filter(|later| *later < item).count()
    })
}

/// The permutation of `0..length` that has this `rank`.
pub(super) fn list_of(mut rank: usize, length: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..length as u8).collect();
    let mut block: usize = (1..=length).product();
    let pick = |left| {
        block /= left;
        let item = unused.remove(rank / block);
        rank %= block;
        item
    };
    (1..=length).rev().map(pick).collect()
}
