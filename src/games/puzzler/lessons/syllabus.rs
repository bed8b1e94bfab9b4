//! What each lesson says, and its board. A is red, B blue, C yellow and D green.

use ninefold_language::{id, t};

use super::{clear, earn};
use crate::view::lessons::Lesson;

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("puzzler-lesson-1-title"),
        idea: id!("puzzler-lesson-1-idea"),
        query: "board=AAB/ABB",
        task: id!("puzzler-lesson-1-task"),
        judge: |attempt| clear(attempt, t!("puzzler-dead-end")),
        moral: id!("puzzler-lesson-1-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-2-title"),
        idea: id!("puzzler-lesson-2-idea"),
        query: "board=BCD/AAA/BCD",
        task: id!("puzzler-lesson-2-task"),
        judge: |attempt| clear(attempt, t!("puzzler-dead-end")),
        moral: id!("puzzler-lesson-2-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-3-title"),
        idea: id!("puzzler-lesson-3-idea"),
        query: "board=BAB/CAC/DAD",
        task: id!("puzzler-lesson-3-task"),
        judge: |attempt| clear(attempt, t!("puzzler-dead-end")),
        moral: id!("puzzler-lesson-3-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-4-title"),
        idea: id!("puzzler-lesson-4-idea"),
        query: "board=CBC/ABC/AAB",
        task: id!("puzzler-lesson-4-task"),
        judge: |attempt| clear(attempt, t!("puzzler-lesson-4-wrong")),
        moral: id!("puzzler-lesson-4-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-5-title"),
        idea: id!("puzzler-lesson-5-idea"),
        query: "board=ACAA/BACC/AAAB",
        task: id!("puzzler-lesson-5-task"),
        judge: |attempt| clear(attempt, t!("puzzler-lesson-5-wrong")),
        moral: id!("puzzler-lesson-5-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-6-title"),
        idea: id!("puzzler-lesson-6-idea"),
        query: "board=AABAA/AABAA&hints=0",
        task: id!("puzzler-lesson-6-task"),
        judge: |attempt| earn(attempt, 36, t!("puzzler-lesson-6-wrong")),
        moral: id!("puzzler-lesson-6-moral"),
    },
    Lesson {
        title: id!("puzzler-lesson-7-title"),
        idea: id!("puzzler-lesson-7-idea"),
        query: "board=DAAD/DDAB/BCDC/CCDD",
        task: id!("puzzler-lesson-7-task"),
        judge: |attempt| clear(attempt, t!("puzzler-dead-end")),
        moral: id!("puzzler-lesson-7-moral"),
    },
];
