//! What each lesson says, and its board. A is red, B blue, C yellow and D green.

use ninefold_language::id;

use super::{clear, earn};
use crate::view::lessons::Lesson;

const DEAD_END: &str = "The board can't be cleared from here. Undo, and try another group first.";

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("Remove a group"),
        idea: id!("Marbles of one colour that touch side by side, or one above the other, are a \
               group. Press a group to select it, and again to remove it."),
        query: "board=AAB/ABB",
        task: id!("Remove both groups."),
        judge: |attempt| clear(attempt, DEAD_END),
        moral: id!("The board is clear, and that is how you win."),
    },
    Lesson {
        title: id!("Marbles fall"),
        idea: id!(
            "A lone marble can't be removed. But when a group goes, the marbles above it fall, \
               and may land on their own colour."
        ),
        query: "board=BCD/AAA/BCD",
        task: id!("Remove the red row, and watch the others."),
        judge: |attempt| clear(attempt, DEAD_END),
        moral: id!(
            "Six lone marbles became three pairs. Look at what lies above and below a group."
        ),
    },
    Lesson {
        title: id!("Rows close up"),
        idea: id!(
            "After the fall, each row slides to the right until it has no gaps. That brings \
               marbles together too."
        ),
        query: "board=BAB/CAC/DAD",
        task: id!("Remove the red column, and watch the others."),
        judge: |attempt| clear(attempt, DEAD_END),
        moral: id!("The marbles on either side of a group can become neighbours."),
    },
    Lesson {
        title: id!("Leave none alone"),
        idea: id!(
            "There are three blues and three yellows. Remove a pair of either, and the third is \
               alone for good. Bring all three together first."
        ),
        query: "board=CBC/ABC/AAB",
        task: id!("Clear the board."),
        judge: |attempt| {
            clear(
                attempt,
                "That left the last marble of a colour alone. Undo, and try another group.",
            )
        },
        moral: id!("Before you remove a group, see what would be left of its colour."),
    },
    Lesson {
        title: id!("Work from the top"),
        idea: id!("A move at the bottom shifts everything above it, and one at the top hardly \
               anything. So a small group at the top is often the better start."),
        query: "board=ACAA/BACC/AAAB",
        task: id!("Clear the board."),
        judge: |attempt| {
            clear(
                attempt,
                "The board can't be cleared now. Undo, and take the highest group first.",
            )
        },
        moral: id!("From the top down, you can see what each move will do."),
    },
    Lesson {
        title: id!("Let a group grow"),
        idea: id!(
            "A group of n marbles scores (n − 2)². Four score 4 points, but eight score 36. So \
               remove what keeps a colour apart, and take that colour last."
        ),
        query: "board=AABAA/AABAA&hints=0",
        task: id!("Clear the board with one group of eight."),
        judge: |attempt| {
            earn(
                attempt,
                36,
                "Four reds score only 4. Undo, and remove the blues between them first.",
            )
        },
        moral: id!(
            "That group scored 36, where its halves would have scored 8. Clearing adds 1,000."
        ),
    },
    Lesson {
        title: id!("A whole board"),
        idea: id!(
            "Only one order clears this board. Find the colour with the fewest marbles, and \
               work out what brings them together."
        ),
        query: "board=DAAD/DDAB/BCDC/CCDD",
        task: id!("Clear the board."),
        judge: |attempt| clear(attempt, DEAD_END),
        moral: id!("Cleared. Every board that Ninefold deals can be, and Undo is always there."),
    },
];
