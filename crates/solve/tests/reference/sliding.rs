use ninefold_protocol::SolveResult;

use crate::helpers::sliding::{bound, minimum, replayed, sliding, solution, start};

pub fn korfs_hundred_get_their_published_minimums() {
    for row in ninefold_reference::table("sliding/korf100.tsv") {
        let position = sliding(&row["board"], &row["goal"]);
        assert_eq!(minimum(&position).to_string(), row["minimum"], "{position}");
    }
}

pub fn princetons_files_get_their_published_minimums() {
    for row in ninefold_reference::table("sliding/princeton.tsv") {
        let text = ninefold_reference::text(&format!("sliding/princeton/{}", row["file"]));
        let position = sliding(&text, "last");
        match row["minimum"].parse::<usize>() {
            Err(_) => assert!(matches!(start(&position).finding(), SolveResult::Unsolvable(_))),
            Ok(published @ 78..) => {
                let mut job = start(&position);
                job.step(3_000_000);
                let found = solution(job.finding());
                assert!(!found.is_best);
                assert!(replayed(&position, &found) >= published);
                assert!(bound(&found) < published);
            }
            Ok(published) => assert_eq!(minimum(&position), published, "{row:?}"),
        }
    }
}

pub fn bounds_stay_below_the_published_minimums_of_five_by_fives() {
    let rows = ninefold_reference::table("sliding/korf-felner-5x5.tsv");
    for row in rows.iter().take(6) {
        let position = sliding(&row["board"], &row["goal"]);
        let mut job = start(&position);
        job.step(4_000_000);
        let (found, published) = (solution(job.finding()), row["minimum"].parse().unwrap());
        assert!(bound(&found) <= published);
        assert!((published..published * 5 / 4).contains(&replayed(&position, &found)), "{row:?}");
    }
}
