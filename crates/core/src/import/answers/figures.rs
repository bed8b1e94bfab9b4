//! The figures that a program prints beside its answer.

/// How many nodes `text` says were expanded: `nodes_expanded: 41`, or `41 states explored`.
pub fn expanded(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    let parts = text.lines().flat_map(|line| line.split(", ")).flat_map(|it| it.split(",\""));
    let count = |part: &str, word: &str| {
        let (before, after) = part.split_once(word)?;
        let numbers = |text: &str| {
            let runs = text.split(|c: char| !c.is_ascii_digit() && c != ',');
            Vec::from_iter(runs.filter_map(|run| run.replace(',', "").parse::<u64>().ok()))
        };
        // In “41 nodes expanded in 2 s” the number stands before, beside what it counts.
        let is_before =
            before.trim_end().ends_with('s') && !after.trim_start().starts_with([':', '=']);
        let [before, after] = [numbers(before).last().copied(), numbers(after).first().copied()];
        if is_before { before.or(after) } else { after.or(before) }
    };
    ["expanded", "expansions", "explored"]
        .into_iter()
        .find_map(|word| parts.clone().filter_map(|it| count(it, word)).last())
}
