//! What each lesson says, and its board. From the third on, each begins with one of the hints'
//! deductions, and needs no later one.

use ninefold_language::id;

use super::light_all;
use crate::view::lessons::Lesson;

const DEAD_END: &str = "No solution has that light. Undo, and try another cell.";

pub static LESSONS: [Lesson; 10] = [
    Lesson {
        title: id!("Light every cell"),
        idea: id!(
            "Press a cell to put a light on it, and again to take it away. A light shines along \
               its row and its column."
        ),
        // A hint would lead to another solution than the one that the task speaks of.
        query: "board=3:BaBcBaB&hints=0",
        task: id!("Light all five cells. One light is enough."),
        judge: |attempt| light_all(attempt, DEAD_END),
        moral: id!("Every cell is lit, and that is how you win."),
    },
    Lesson {
        title: id!("Keep lights apart"),
        idea: id!(
            "No light may shine on another, so a new one always goes on a dark cell. A block \
               stops the beam."
        ),
        query: "board=3:dBd",
        task: id!("Light every cell around the block."),
        judge: |attempt| light_all(attempt, DEAD_END),
        moral: id!("Beams may cross. Two lights may even share a row, if a block is between them."),
    },
    Lesson {
        title: id!("Numbers count lights"),
        idea: id!(
            "A number says how many lights stand beside its block: above, below, left or right. \
               This 3 has only three such cells."
        ),
        query: "board=3:c1a3c",
        task: id!("Give the 3 its lights."),
        judge: |attempt| {
            light_all(
                attempt,
                "That shines on a cell where the 3 needs a light. Undo, and stay beside the 3.",
            )
        },
        moral: id!("Begin any puzzle with the numbers that need all their free neighbours."),
    },
    Lesson {
        title: id!("Mark what can't be"),
        idea: id!("A 0 allows no light beside it, and nor does a number that has all its lights. \
               Cross such cells out with Mark."),
        query: "board=3:0a1c1b",
        task: id!("Mark the two cells beside the 0. Then choose Light: each 1 has one cell left."),
        judge: |attempt| {
            light_all(
                attempt,
                "That shines on the only cell that a 1 has left. Undo, and put the light beside \
                 the 1.",
            )
        },
        moral: id!("Marks are only your notes, but each one leaves a number fewer choices."),
    },
    Lesson {
        title: id!("Only one way to light it"),
        idea: id!(
            "The cells beside the 0 are marked, but they must still be lit. Only one free cell \
               can shine on the top left corner."
        ),
        query: "board=3:a0dBb&marks=X0,0+X0,2+X1,1",
        task: id!("Light the top left corner, and then the top right."),
        judge: |attempt| {
            light_all(
                attempt,
                "Now the top corners can't both be lit. Undo, and see which cells can reach them.",
            )
        },
        moral: id!(
            "When the numbers don't help, ask of a dark cell where its light could come from."
        ),
    },
    Lesson {
        title: id!("Don't starve a number"),
        idea: id!(
            "A light at row 2, column 1 would shine on both free neighbours of the 1, which \
               could then get no light. So mark that cell."
        ),
        query: "board=3:a1BcBBa",
        task: id!("Mark row 2, column 1. What can light the top left corner then?"),
        judge: |attempt| {
            light_all(
                attempt,
                "Now the 1 goes short, or a cell stays dark. Undo, and see what the light shone \
                 on.",
            )
        },
        moral: id!("Check the cells diagonal to a number. Those of a 3 never have a light."),
    },
    Lesson {
        title: id!("Don't strand a cell"),
        idea: id!("The marked centre can be lit only from its left or from below. A light in the \
               bottom left corner would shine on both of those cells."),
        query: "board=3:a0Bb0c&marks=X0,0+X1,1+X2,2",
        task: id!("Mark the bottom left corner, and finish."),
        judge: |attempt| {
            light_all(
                attempt,
                "That leaves the centre dark, with no cell to light it from. Undo, and mark the \
                 corner.",
            )
        },
        moral: id!(
            "A light is wrong if it takes away every place from which a dark cell could be lit."
        ),
    },
    Lesson {
        title: id!("Two numbers share"),
        idea: id!(
            "The 2 shares two cells with the 1 on the right, which allows only one light on \
               them. So the 2 needs its third neighbour too."
        ),
        query: "board=4:d1a1b2cBb",
        task: id!("Put a light to the left of the 2, and go on from there."),
        judge: |attempt| {
            light_all(
                attempt,
                "No solution has that light. Undo, and count what each number still allows.",
            )
        },
        moral: id!("Numbers that touch at a corner share two cells. Count what each allows there."),
    },
    Lesson {
        title: id!("A light for both"),
        idea: id!(
            "The 1 in the corner has two neighbours, and both are beside the other 1. Whichever \
               gets the light, the other 1 is met too."
        ),
        query: "board=4x3:bBb1b1c",
        task: id!("Mark the cells above the upper 1 and to its right, and finish."),
        judge: |attempt| {
            light_all(
                attempt,
                "No solution has that light. Undo, and ask what can light each cell that you \
                 ruled out.",
            )
        },
        moral: id!("You can rule cells out before you know where the light goes."),
    },
    Lesson {
        title: id!("Suppose, and follow"),
        idea: id!(
            "Suppose a light in the bottom left corner. The upper 1 would need the top right \
               corner, and the lower 1 would then have no dark neighbour."
        ),
        query: "board=3:a1bBc1",
        task: id!("Mark the bottom left corner, and finish."),
        judge: |attempt| {
            light_all(
                attempt,
                "Follow that light through, and a 1 goes short or a cell stays dark. Undo, and \
                 mark its cell.",
            )
        },
        moral: id!(
            "That is the last deduction, and enough for any hard puzzle. In a game, Try lets \
                you follow a guess and take it all back."
        ),
    },
];
