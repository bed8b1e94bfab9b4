//! What each lesson says, and its board.

use ninefold_language::{MessageId, id};

use super::match_all;
use crate::view::lessons::Lesson;

const SWAPPED_BACK: MessageId = id!("pieces-lesson-swapped");

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("pieces-lesson-1-title"),
        idea: id!("pieces-lesson-1-idea"),
        query: "board=B1B2G2S1+O1O2G2B1/G1O1G2S2+O1S1O2G1&pins=0,0+0,1+1,0",
        task: id!("pieces-lesson-1-task"),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("pieces-lesson-1-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-2-title"),
        idea: id!("pieces-lesson-2-idea"),
        query: "board=S2G1O2S1+S2S1B1G2/O1S1O2G2+B1S2B2S1&pins=0,0+0,1+1,0",
        task: id!("pieces-lesson-2-task"),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("pieces-lesson-2-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-3-title"),
        idea: id!("pieces-lesson-3-idea"),
        query: "board=G1S2B2O1+S1B1G2B2/G1O2B2O1+S1B1G2O2&pins=0,1+1,0",
        task: id!("pieces-lesson-3-task"),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("pieces-lesson-3-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-4-title"),
        idea: id!("pieces-lesson-4-idea"),
        query: "board=S2B2G2O1+G2O2B2B1+O1G1G2B1/S2O1O2B2+B1S1B2G1+S1G1O2S2&pins=0,0+0,1+1,1+1,2",
        task: id!("pieces-lesson-4-task"),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("pieces-lesson-4-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-5-title"),
        idea: id!("pieces-lesson-5-idea"),
        query: "board=G1G2O2B2+B1S2O2G1+O2S2G2S1/O1S1B1S2+O1G1S1S2+B1O2S2S1&pins=0,0+0,1+1,0+1,1",
        task: id!("pieces-lesson-5-task"),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("pieces-lesson-5-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-6-title"),
        idea: id!("pieces-lesson-6-idea"),
        query: "board=O2B1B2G1+G2B2S1G1+S2B2O2G2/S1O1S2G2+S2S1G1O2+O2G1G2S2/\
                B1S1G1O1+G2B1G1O2+S1O1G1B1&pins=0,1+1,0+1,1+1,2+2,1",
        task: id!("pieces-lesson-6-task"),
        judge: |attempt| match_all(attempt, id!("pieces-lesson-6-wrong")),
        moral: id!("pieces-lesson-6-moral"),
    },
    Lesson {
        title: id!("pieces-lesson-7-title"),
        idea: id!("pieces-lesson-7-idea"),
        query: "board=S1O2B2S2+S1B1S1B2+G1S1G1B1/S2B1O2B2+O2S1G2G1+O2G1S1B1/\
                G1S1O1S2+S2S2G1O2+B2G2S2B2&pins=1,1",
        task: id!("pieces-lesson-7-task"),
        judge: |attempt| match_all(attempt, id!("pieces-lesson-7-wrong")),
        moral: id!("pieces-lesson-7-moral"),
    },
];
