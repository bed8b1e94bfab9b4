//! What each lesson says, and its board.

use ninefold_language::id;

use super::{count_inversions, finish};
use crate::view::lessons::Lesson;

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("sliding-lesson-1"),
        idea: id!("sliding-lesson-1-idea"),
        query: "board=4,7,2/6,3,8/5,0,1&coach=1",
        task: id!("sliding-lesson-1-task"),
        judge: |attempt| finish(attempt, 1),
        moral: id!("sliding-lesson-1-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-2"),
        idea: id!("sliding-lesson-2-idea"),
        query: "board=1,5,7/8,2,0/4,3,6&coach=1",
        task: id!("sliding-task-row"),
        judge: |attempt| finish(attempt, 3),
        moral: id!("sliding-lesson-2-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-3"),
        idea: id!("sliding-lesson-3-idea"),
        query: "board=1,3,2/5,0,8/4,7,6&coach=1",
        task: id!("sliding-task-row"),
        judge: |attempt| finish(attempt, 3),
        moral: id!("sliding-lesson-3-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-4"),
        idea: id!("sliding-lesson-4-idea"),
        query: "board=1,2,3,4/7,10,5,8/6,0,11,9&coach=1",
        task: id!("sliding-task-all"),
        judge: |attempt| finish(attempt, 12),
        moral: id!("sliding-lesson-4-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-5"),
        idea: id!("sliding-lesson-5-idea"),
        query: "board=7,2,4/5,0,6/8,3,1&coach=1",
        task: id!("sliding-task-all"),
        judge: |attempt| finish(attempt, 9),
        moral: id!("sliding-lesson-5-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-6"),
        idea: id!("sliding-lesson-6-idea"),
        query: "board=5,1,7,3/10,14,2,8/0,6,12,4/13,9,15,11&coach=1",
        task: id!("sliding-task-all"),
        judge: |attempt| finish(attempt, 16),
        moral: id!("sliding-lesson-6-moral"),
    },
    Lesson {
        title: id!("sliding-lesson-7"),
        idea: id!("sliding-lesson-7-idea"),
        query: "board=1,2,3/4,5,6/8,7,0&hints=0",
        task: id!("sliding-lesson-7-task"),
        judge: |attempt| count_inversions(attempt, 8),
        moral: id!("sliding-lesson-7-moral"),
    },
];
