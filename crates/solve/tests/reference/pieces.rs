#[path = "../helpers/pieces.rs"]
mod helpers;

use helpers::{exact_counts, read};

pub fn published_sets_give_their_counts() {
    for row in ninefold_reference::table("pieces/sets.tsv") {
        let expected = ["raw", "up_to_rotation", "distinct"].map(|name| row[name].parse().unwrap());
        assert_eq!(exact_counts(&read(&row["pieces"])), expected, "{}", row["name"]);
    }
}
