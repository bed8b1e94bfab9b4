use crate::helpers::pieces::{exact_counts, read};

pub fn published_sets_give_their_counts() {
    for row in ninefold_reference::table("pieces/sets.tsv") {
        let expected: [u64; 3] =
            ["raw", "up_to_rotation", "distinct"].map(|name| row[name].parse().unwrap());
        assert_eq!(exact_counts(&read(&row["pieces"])), expected, "{}", row["name"]);
    }
}
