//! What stands in the way of clearing a column, in sixteenths of a point.

use super::column::Column;

/// The colours that a round holds back for large groups, or 0 if points don't matter.
#[derive(Clone, Copy, Default)]
pub(super) struct SavedColors {
    /// It is to go in one group, with all its marbles.
    pub first: u8,
    pub second: u8,
}

impl SavedColors {
    /// The first two of `colors`.
    pub fn of(mut colors: impl Iterator<Item = u8>) -> Self {
        Self { first: colors.next().unwrap_or(0), second: colors.next().unwrap_or(0) }
    }
}

/// What each feature of a column costs. A negative one is a gain.
///
/// Unless it says otherwise, a weight is for the marbles that aren't of the first saved colour. A
/// *loner* is such a marble with none of its colour beside it.
#[derive(Default)]
pub(super) struct ColumnCosts {
    /// A column that isn't empty.
    column: i32,
    /// A row by which it differs in height from the next.
    step: i32,
    marble: i32,
    /// A marble under a saved one.
    covered: i32,
    /// By the square of the marbles, and by their number times that of the saved ones: emptying
    /// some columns beats thinning all.
    heap: [i32; 2],
    /// A group or a loner.
    piece: i32,
    /// A colour that the column has; one that neither neighbour has too; and one that it has once.
    color: [i32; 3],
    /// A run of marbles with another of its colour just one marble away.
    split: i32,
    /// A run of the second saved colour.
    second_run: i32,

    /// A loner; one with none of its colour within a row either; nor within two; nor four.
    apart: [i32; 4],
    /// A loner in the lowest row, and in the lowest three, where little can come to it.
    low: [i32; 2],
    /// A loner under a saved marble.
    buried: i32,
    /// A loner in the first or last column.
    outermost: i32,
    /// By the square of the loners, which are best dealt with together.
    crowd: i32,

    /// A group or a single marble of the saved colour.
    saved_piece: i32,
    /// A run of it.
    saved_run: i32,
    /// A single marble of it; and one with no other within two rows.
    saved_apart: [i32; 2],
    /// A saved marble in the lowest row.
    saved_low: i32,
    /// A column whose saved marbles touch none in the next.
    unlinked: i32,
}

impl ColumnCosts {
    /// Asks for each `weight` by its name.
    pub fn new(weight: impl Fn(&str) -> i32) -> Self {
        Self {
            column: weight("column"),
            step: weight("step"),
            marble: weight("marble"),
            covered: weight("covered"),
            heap: ["heap", "heap_saved"].map(&weight),
            piece: weight("piece"),
            color: ["color", "color_cut_off", "color_once"].map(&weight),
            split: weight("split"),
            second_run: weight("second_run"),
            apart: ["loner", "loner_1", "loner_2", "loner_4"].map(&weight),
            low: ["loner_lowest", "loner_low"].map(&weight),
            buried: weight("loner_buried"),
            outermost: weight("loner_outermost"),
            crowd: weight("crowd"),
            saved_piece: weight("saved_piece"),
            saved_run: weight("saved_run"),
            saved_apart: ["saved_single", "saved_far"].map(&weight),
            saved_low: weight("saved_lowest"),
            unlinked: weight("unlinked"),
        }
    }

    /// What the middle one of three columns costs.
    #[inline]
    pub fn weigh<C: Column>(&self, saving: SavedColors, [before, column, after]: [C; 3]) -> i32 {
        if column == C::NONE {
            return 0;
        }
        let saved = column.like(C::filled(saving.first));
        let others = column.occupied() & !saved;
        let (up, across) = (column.like(column >> 4), column.like(after));
        // Euler's formula: pieces are marbles, less links, plus squares of four.
        let (tops, forks) = (column.occupied() & !up, up & across & !(across >> 4));
        let pieces = |among: C| (tops & !across & among).count() - (forks & among).count();
        let single = tops & !(across | up << 4 | column.like(before));

        // The marbles that have one of their colour so many rows away.
        let beside = |rows: u32| {
            let near =
                |other: C| column.like(other >> (4 * rows)) | column.like(other << (4 * rows));
            near(before) | near(after)
        };
        let within = |rows: u32| {
            let lower = column.like(column >> (4 * rows));
            lower | lower << (4 * rows)
        };
        let near = beside(1) | within(2);
        let farther = near | beside(2) | within(3);
        let farthest = farther | beside(3) | beside(4);

        let covered = others & C::below(saved.height());
        let (marbles, loners) = (others.count(), single & others);
        // The weights suit columns of some fifteen marbles. On a tall board, squares would swamp them.
        let tallness = (size_of::<C>() / size_of::<u64>()) as i32;
        let heap = (self.heap[0] * marbles + self.heap[1] * saved.count()) / tallness;
        let of_column = self.column
            + self.step * column.height().abs_diff(after.height()) as i32
            + marbles * (self.marble + heap)
            + self.covered * covered.count()
            + self.piece * pieces(others)
            + self.colors(others, [before, column, after])
            + self.split * (tops & others & within(2)).count()
            + self.second_run * (tops & column.like(C::filled(saving.second))).count();

        let is_outermost = before == C::NONE || after == C::NONE;
        let each = self.apart[0] + self.outermost * i32::from(is_outermost);
        let of_loners = loners.count() * (each + self.crowd * loners.count() / tallness)
            + self.apart[1] * (loners & !near).count()
            + self.apart[2] * (loners & !farther).count()
            + self.apart[3] * (loners & !farthest).count()
            + self.low[0] * (loners & C::below(1)).count()
            + self.low[1] * (loners & C::below(3)).count()
            + self.buried * (loners & covered).count();

        let is_unlinked = saved != C::NONE && after != C::NONE && saved & across == C::NONE;
        let of_saved = self.saved_piece * pieces(saved)
            + self.saved_run * (tops & saved).count()
            + self.saved_apart[0] * (single & saved).count()
            + self.saved_apart[1] * (single & saved & !farther).count()
            + self.saved_low * (saved & C::below(1)).count()
            + self.unlinked * i32::from(is_unlinked);

        of_column + of_loners + of_saved
    }

    /// What the colours of these `marbles` of the middle column cost.
    fn colors<C: Column>(&self, mut marbles: C, [before, column, after]: [C; 3]) -> i32 {
        let mut cost = 0;
        while marbles != C::NONE {
            let color = C::filled(column.color(marbles.lowest()));
            let is_cut_off = before.like(color) | after.like(color) == C::NONE;
            let own = column.like(color);
            cost += self.color[0]
                + self.color[1] * i32::from(is_cut_off)
                + self.color[2] * i32::from(own.count() == 1);
            marbles = marbles & !own;
        }
        cost
    }
}
