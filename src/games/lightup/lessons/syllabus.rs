//! What each lesson says, and its board. From the third on, each begins with one of the hints'
//! deductions, and needs no later one.

use ninefold_language::{id, t};

use super::light_all;
use crate::view::lessons::Lesson;

pub static LESSONS: [Lesson; 10] = [
    Lesson {
        title: id!("lightup-lesson-1-title"),
        idea: id!("lightup-lesson-1-idea"),
        // A hint would lead to another solution than the one that the task speaks of.
        query: "board=3:BaBcBaB&hints=0",
        task: id!("lightup-lesson-1-task"),
        judge: |attempt| light_all(attempt, t!("lightup-dead-end")),
        moral: id!("lightup-lesson-1-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-2-title"),
        idea: id!("lightup-lesson-2-idea"),
        query: "board=3:dBd",
        task: id!("lightup-lesson-2-task"),
        judge: |attempt| light_all(attempt, t!("lightup-dead-end")),
        moral: id!("lightup-lesson-2-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-3-title"),
        idea: id!("lightup-lesson-3-idea"),
        query: "board=3:c1a3c",
        task: id!("lightup-lesson-3-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-3-wrong")),
        moral: id!("lightup-lesson-3-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-4-title"),
        idea: id!("lightup-lesson-4-idea"),
        query: "board=3:0a1c1b",
        task: id!("lightup-lesson-4-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-4-wrong")),
        moral: id!("lightup-lesson-4-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-5-title"),
        idea: id!("lightup-lesson-5-idea"),
        query: "board=3:a0dBb&marks=X0,0+X0,2+X1,1",
        task: id!("lightup-lesson-5-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-5-wrong")),
        moral: id!("lightup-lesson-5-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-6-title"),
        idea: id!("lightup-lesson-6-idea"),
        query: "board=3:a1BcBBa",
        task: id!("lightup-lesson-6-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-6-wrong")),
        moral: id!("lightup-lesson-6-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-7-title"),
        idea: id!("lightup-lesson-7-idea"),
        query: "board=3:a0Bb0c&marks=X0,0+X1,1+X2,2",
        task: id!("lightup-lesson-7-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-7-wrong")),
        moral: id!("lightup-lesson-7-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-8-title"),
        idea: id!("lightup-lesson-8-idea"),
        query: "board=4:d1a1b2cBb",
        task: id!("lightup-lesson-8-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-8-wrong")),
        moral: id!("lightup-lesson-8-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-9-title"),
        idea: id!("lightup-lesson-9-idea"),
        query: "board=4x3:bBb1b1c",
        task: id!("lightup-lesson-9-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-9-wrong")),
        moral: id!("lightup-lesson-9-moral"),
    },
    Lesson {
        title: id!("lightup-lesson-10-title"),
        idea: id!("lightup-lesson-10-idea"),
        query: "board=3:a1bBc1",
        task: id!("lightup-lesson-10-task"),
        judge: |attempt| light_all(attempt, t!("lightup-lesson-10-wrong")),
        moral: id!("lightup-lesson-10-moral"),
    },
];
