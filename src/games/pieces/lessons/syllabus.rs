//! What each lesson says, and its board.

use ninefold_language::id;

use super::match_all;
use crate::view::lessons::Lesson;

const SWAPPED_BACK: &str = "Those two were in their places. Undo the swap, and only turn them.";

pub static LESSONS: [Lesson; 7] = [
    Lesson {
        title: id!("Turn a piece"),
        idea: id!(
            "Each side shows half a picture, and a cross marks a seam whose halves don't match. \
               The three pinned pieces are right already."
        ),
        query: "board=B1B2G2S1+O1O2G2B1/G1O1G2S2+O1S1O2G1&pins=0,0+0,1+1,0",
        task: id!("Press the bottom right piece, and then Turn right."),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!(
            "Every seam shows a whole picture, and that is how you win. The rim doesn't matter."
        ),
    },
    Lesson {
        title: id!("Tops meet bottoms"),
        idea: id!(
            "The same picture on both sides isn't enough. Here a balloon's top meets another \
               top, and so does a strawberry's."
        ),
        query: "board=S2G1O2S1+S2S1B1G2/O1S1O2G2+B1S2B2S1&pins=0,0+0,1+1,0",
        task: id!("Turn the bottom right piece until each top meets its bottom."),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("Look for the other half, and not only for the same picture."),
    },
    Lesson {
        title: id!("Swap two pieces"),
        idea: id!(
            "Drag one piece onto another to swap them, or press one and then the other. A swap \
               doesn't turn them."
        ),
        query: "board=G1S2B2O1+S1B1G2B2/G1O2B2O1+S1B1G2O2&pins=0,1+1,0",
        task: id!("Swap the two pieces that have no pin."),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("Swaps and turns are all the moves there are."),
    },
    Lesson {
        title: id!("Read the neighbours"),
        idea: id!(
            "Name the two halves that a place needs. Then find the piece that has both, side by \
               side, however it is turned."
        ),
        query: "board=S2B2G2O1+G2O2B2B1+O1G1G2B1/S2O1O2B2+B1S1B2G1+S1G1O2S2&pins=0,0+0,1+1,1+1,2",
        task: id!("Swap the two free pieces, and turn each until it fits."),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!("First the place, then the turn."),
    },
    Lesson {
        title: id!("A fit can be false"),
        idea: id!(
            "The top right piece makes a whole strawberry. But the bottom row needs a gecko's \
               bottom half, and no other free piece has one."
        ),
        query: "board=G1G2O2B2+B1S2O2G1+O2S2G2S1/O1S1B1S2+O1G1S1S2+B1O2S2S1&pins=0,0+0,1+1,0+1,1",
        task: id!("Give up the strawberry, and match every seam."),
        judge: |attempt| match_all(attempt, SWAPPED_BACK),
        moral: id!(
            "One matching seam proves little. When nothing fits, take back the piece before."
        ),
    },
    Lesson {
        title: id!("Corners come last"),
        idea: id!(
            "Once the middle cross is laid, each corner has two neighbours, and few pieces fit \
               both. Here only one does."
        ),
        query: "board=O2B1B2G1+G2B2S1G1+S2B2O2G2/S1O1S2G2+S2S1G1O2+O2G1G2S2/\
                B1S1G1O1+G2B1G1O2+S1O1G1B1&pins=0,1+1,0+1,1+1,2+2,1",
        task: id!("Put each corner in its place."),
        judge: |attempt| {
            match_all(
                attempt,
                "Neither piece belongs there. Undo, and find the one with both halves that a \
                 corner needs.",
            )
        },
        moral: id!("A corner is a quick test of the two pieces beside it."),
    },
    Lesson {
        title: id!("Start in the middle"),
        idea: id!("The middle has the most seams, so begin there. Fit two neighbours, then the \
               corner between them, and go on round."),
        query: "board=S1O2B2S2+S1B1S1B2+G1S1G1B1/S2B1O2B2+O2S1G2G1+O2G1S1B1/\
                G1S1O1S2+S2S2G1O2+B2G2S2B2&pins=1,1",
        task: id!("Match every seam. Pin the pieces that you are sure of."),
        judge: |attempt| {
            match_all(
                attempt,
                "Neither piece belongs there, even if it fits for now. Undo, and try another with \
                 the half that you need.",
            )
        },
        moral: id!(
            "Solved. In a game, if no neighbours work out, try another piece in the middle."
        ),
    },
];
