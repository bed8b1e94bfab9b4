//! What each lesson says, and its board.

use ninefold_language::id;

use super::{count_inversions, finish};
use crate::view::lessons::Lesson;

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("Move one tile"),
        idea: id!(
            "Bring 1 to the top left, and never mind the rest. A tile only moves into the gap, so \
               take the gap round to the front of it before each step."
        ),
        query: "board=4,7,2/6,3,8/5,0,1&coach=1",
        task: id!("Bring 1 to the top left."),
        judge: |attempt| finish(attempt, 1),
        moral: id!(
            "1 is home. Any tile can go anywhere in this way. From now on the gap stays clear of it."
        ),
    },
    Lesson {
        title: id!("Finish a row"),
        idea: id!(
            "If 2 went home first, 3 couldn't get past it. So park 2 in the corner, line 3 up below \
               it, and turn both in together."
        ),
        query: "board=1,5,7/8,2,0/4,3,6&coach=1",
        task: id!("Finish the top row."),
        judge: |attempt| finish(attempt, 3),
        moral: id!(
            "The top row is finished, and never has to move again. Every row ends with this trick."
        ),
    },
    Lesson {
        title: id!("Free a tile"),
        idea: id!(
            "Here 2 is parked, but 3 is shut in beside it. Take 3 well away, and then begin the \
               pair again."
        ),
        query: "board=1,3,2/5,0,8/4,7,6&coach=1",
        task: id!("Finish the top row."),
        judge: |attempt| finish(attempt, 3),
        moral: id!(
            "That is the only trap there is. When a pair stands in the wrong order, part it first."
        ),
    },
    Lesson {
        title: id!("The last two rows"),
        idea: id!(
            "Neither of the last two rows can be finished alone. Finish them a column at a time, \
               with the same trick turned on its side."
        ),
        query: "board=1,2,3,4/7,10,5,8/6,0,11,9&coach=1",
        task: id!("Put all the tiles in order."),
        judge: |attempt| finish(attempt, 12),
        moral: id!(
            "After the columns, the last three tiles only need turning. That is the whole method."
        ),
    },
    Lesson {
        title: id!("A whole 8-Puzzle"),
        idea: id!(
            "The top row, then the left column, then the last turn. Try to guess each aim before \
               you read it."
        ),
        query: "board=7,2,4/5,0,6/8,3,1&coach=1",
        task: id!("Put all the tiles in order."),
        judge: |attempt| finish(attempt, 9),
        moral: id!("Solved. This way is seldom the shortest, but it always works."),
    },
    Lesson {
        title: id!("A whole 15-Puzzle"),
        idea: id!(
            "A larger board needs nothing new: two rows, then two columns, then the last turn."
        ),
        query: "board=5,1,7,3/10,14,2,8/0,6,12,4/13,9,15,11&coach=1",
        task: id!("Put all the tiles in order."),
        judge: |attempt| finish(attempt, 16),
        moral: id!(
            "Solved. You can now solve a board of any size, and Coach is there if you get stuck."
        ),
    },
    Lesson {
        title: id!("Why half can't be solved"),
        idea: id!(
            "Read the tiles like a text. Each pair with the higher number first is an inversion, \
               as 8 and 7 are here. The goal has none. Make eight moves, and watch the count."
        ),
        query: "board=1,2,3/4,5,6/8,7,0&hints=0",
        task: id!("Make eight moves."),
        judge: |attempt| count_inversions(attempt, 8),
        moral: id!(
            "It is still odd. A move up or down takes a tile past two others, and one sideways \
                past none, so odd never gets to 0. Swapping two tiles turns even into odd, so half \
                of all boards are odd. (At an even width, add the gap's row to the count.)"
        ),
    },
];
