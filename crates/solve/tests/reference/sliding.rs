#[path = "../helpers/sliding.rs"]
mod helpers;

use ninefold_core::Verdict;

use helpers::{ask, board, detail, minimum, replayed, sliding, start};

pub fn korfs_hundred_get_their_published_minimums() {
    for row in ninefold_reference::table("sliding/korf100.tsv") {
        let position = sliding(&board(&row["board"]).with("goal", &row["goal"]));
        assert_eq!(minimum(&position).to_string(), row["minimum"], "{position}");
    }
}

pub fn princetons_files_get_their_published_minimums() {
    for row in ninefold_reference::table("sliding/princeton.tsv") {
        let text = ninefold_reference::text(&format!("sliding/princeton/{}", row["file"]));
        let params = board(&text);
        match row["minimum"].parse::<usize>() {
            Err(_) => assert_eq!(ask("solve", &params).verdict, Verdict::Impossible),
            Ok(published @ 78..) => {
                let mut job = start("solve", &params);
                job.step(3_000_000);
                let reply = job.reply();
                assert_eq!(reply.verdict, Verdict::Solved);
                assert!(replayed(&params, &reply) >= published);
                assert!(detail(&reply, "bound").unwrap() < published);
            }
            Ok(published) => assert_eq!(minimum(&sliding(&params)), published, "{row:?}"),
        }
    }
}

pub fn bounds_stay_below_the_published_minimums_of_five_by_fives() {
    let rows = ninefold_reference::table("sliding/korf-felner-5x5.tsv");
    for row in rows.iter().take(6) {
        let params = board(&row["board"]).with("goal", &row["goal"]);
        let mut job = start("solve", &params);
        job.step(4_000_000);
        let (reply, published) = (job.reply(), row["minimum"].parse().unwrap());
        assert!(detail(&reply, "bound").unwrap() <= published);
        assert!((published..published * 5 / 4).contains(&replayed(&params, &reply)), "{row:?}");
    }
}
