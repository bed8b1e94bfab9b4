//! Long work on the page itself, in slices between which it draws and listens.

use ninefold_app::browser::clock;
use ninefold_solve::Flow;

/// How many milliseconds the page works before it draws and listens again.
const FRAME: f64 = 25.0;

/// Does `slice` until it is done or a frame has passed.
pub fn for_a_frame(mut slice: impl FnMut() -> Flow) -> Flow {
    let began = clock::now();
    while slice() == Flow::Working {
        if clock::now() - began > FRAME {
            return Flow::Working;
        }
    }
    Flow::Done
}
